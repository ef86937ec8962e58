"""The page's first request, which tells a browser who it is."""

from typing import Annotated

from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import JSONResponse

from lamogen.ui.server import visitors
from lamogen.ui.server.conversations import Caller
from lamogen.ui.server.sessions import Session

router = APIRouter(prefix="/api")
_YEAR_S = 365 * 86400


@router.post("/session")
async def greet(request: Request, session: Caller, key: Annotated[str, Body(embed=True)] = "") -> Response:
    """Only the key makes a browser the owner's. Any other becomes a guest, with a corner of its own."""
    cookies: dict[str, str] = {}
    guest = None if visitors.users() else visitors.guest_of(request.headers)
    if key and not visitors.users() and visitors.opens_home(key):
        session, cookies = Session(visitors.OWNER, session.model), {visitors.owner_cookie(): visitors.home_key()}
    elif not session.owner:
        cookies = {visitors.GUEST_COOKIE: visitors.new_secret()}
    adopts = session.owner == visitors.OWNER and guest not in (None, visitors.OWNER)

    def described() -> Response:
        if adopts:
            session.adopt(Session(guest, session.model))
        return JSONResponse(
            {
                "composer": session.model,
                "guest": not visitors.users() and session.owner != visitors.OWNER,
                "rig": session.rig is not None,
                "rigUnshown": session.has_rig and session.rig is None,
            }
        )

    response = await session.fetch(None, described)
    for name, secret in cookies.items():
        response.set_cookie(name, secret, _YEAR_S, httponly=True, samesite="strict")
    return response

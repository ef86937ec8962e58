"""What every request must pass before it reaches the page, the API or Gradio."""

import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lamogen.generator.errors import UserError
from lamogen.generator.limits import MAX_FILE_BYTES
from lamogen.ui.server.visitors import Unknown, owner_of, users

_MAX_BODY_BYTES = dict.fromkeys(("imports", "rig", "surveys"), MAX_FILE_BYTES) | {
    "edits": 32 * 2**20,
    "tracks": 8 * 2**20,
}
"""By the last word of a path. These go to disk, and any other body is small."""
_SMALL_BODY_BYTES = 2**20


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _refusal(scope: Scope) -> tuple[int, str] | None:
    headers, path = Headers(scope=scope), scope["path"]
    host, origin = headers.get("host", ""), headers.get("origin")
    try:
        named, source = urlsplit(f"//{host}").hostname or "", origin and urlsplit(origin).netloc
    except ValueError:
        return 400, "The Host or Origin header is malformed."
    if not users() and not is_loopback(named):
        return 403, "Without LAMOGEN_USERS this server answers only at a loopback address."
    opens_page = headers.get("sec-fetch-mode") == "navigate" and path == "/" and scope.get("method") == "GET"
    foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site") and not opens_page
    if foreign or (origin and source != host):
        return 403, "A page on another origin may not use this server."
    try:
        owner_of(headers)
    except UserError as error:
        return 401 if isinstance(error, Unknown) else 503, str(error)
    # Gradio's other routes hold files and results where every visitor could read them, or call other hosts.
    if path.startswith("/gradio_api/") and path.split("/")[2] not in ("mcp", "info"):
        return 404, "Not found."
    limit = _MAX_BODY_BYTES.get(path.rpartition("/")[2] * path.startswith("/api/"), _SMALL_BODY_BYTES)
    limit = _SMALL_BODY_BYTES if scope["method"] == "PATCH" else limit
    size = headers.get("content-length", "0")
    if "transfer-encoding" in headers or not size.isdecimal():
        return 411, "Send a Content-Length."
    return (413, f"That is over the limit of {limit // 2**20} MB.") if int(size) > limit else None


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def unframed(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update({"x-frame-options": "DENY", "x-content-type-options": "nosniff"})
            await send(message)

        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        elif scope["type"] == "http" and (refusal := _refusal(scope)):
            scheme = 'Basic realm="LaMoGen", charset="UTF-8"' if users() else 'Bearer realm="LaMoGen"'
            challenge = {"www-authenticate": scheme} if refusal[0] == 401 else None
            await JSONResponse({"error": refusal[1]}, refusal[0], challenge)(scope, receive, send)
        else:
            await self.app(scope, receive, unframed)

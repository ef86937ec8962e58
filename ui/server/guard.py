"""What every request must pass before it reaches the page, the API or Gradio."""

import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lamogen.generator.formats.limits import MAX_FILE_BYTES
from lamogen.ui.server.visitors import owner_of, users

MAX_BODY_BYTES = 32 * 2**20
"""Of anything but an uploaded file."""
_UPLOADS = ("/imports", "/rig")
_UNUSED = ("upload", "file", "proxy", "stream/", "component_server", "deep_link", "process_recording", "dev/")
"""Gradio's own routes for files and other hosts. What they hold would be readable by every visitor."""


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
    if users() and not owner_of(headers):
        return 401, "Log in with a name and password from LAMOGEN_USERS."
    if path.removeprefix("/gradio_api/").startswith(_UNUSED):
        return 404, "Not found."
    limit, size = MAX_FILE_BYTES if path.endswith(_UPLOADS) else MAX_BODY_BYTES, headers.get("content-length", "0")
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
            challenge = {"www-authenticate": 'Basic realm="LaMoGen", charset="UTF-8"'} if refusal[0] == 401 else None
            await JSONResponse({"error": refusal[1]}, refusal[0], challenge)(scope, receive, send)
        else:
            await self.app(scope, receive, unframed)

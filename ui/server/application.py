"""Putting the server together, and starting it."""

import errno
import gc
import logging
import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import TYPE_CHECKING

from lamogen.generator.errors import UserError
from lamogen.generator.jobs import Busy
from lamogen.ui.server import visitors
from lamogen.ui.server.guard import Guard, is_loopback

if TYPE_CHECKING:
    from fastapi import FastAPI

_SWITCH_S = 0.0005
"""A short turn lets go of the interpreter thousands of times, and beside a long one waits this long at each."""

logger = logging.getLogger(__name__)


def application(model: str | None = None) -> "FastAPI":
    os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
    import gradio as gr
    from fastapi import FastAPI, Request, Response
    from fastapi.exceptions import RequestValidationError
    from fastapi.responses import JSONResponse
    from fastapi.staticfiles import StaticFiles
    from starlette.requests import ClientDisconnect

    from lamogen.agent.models import BUILT_IN, model_name
    from lamogen.agent.store.archive import Missing
    from lamogen.agent.store.database import StoreError, configured_database
    from lamogen.ui.server import conversations, entry, page, rigs, takes
    from lamogen.ui.server.lanes import TooLarge

    app = FastAPI(openapi_url=None)
    app.state.model = name = model_name(model)
    if name != BUILT_IN:
        from lamogen.agent.llm.client import settings

        settings(name)
    configured_database()
    statuses = ((Missing, 404), (TooLarge, 413), (Busy, 429), (StoreError, 503), (UserError, 400))

    @app.exception_handler(UserError)
    def refuse(request: Request, error: UserError) -> Response:
        if request.headers.get("x-errors") == "inline":
            return JSONResponse({"error": str(error)}, headers={"x-refused": "yes"})
        return JSONResponse({"error": str(error)}, next(code for kind, code in statuses if isinstance(error, kind)))

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> Response:
        faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        return JSONResponse({"error": f"The request is malformed. {'; '.join(faults)}."}, 400)

    @app.exception_handler(OSError)
    def unwritable(request: Request, error: OSError) -> Response:
        return refuse(request, StoreError(f"The server cannot use its disk: {error.strerror}."))

    app.add_exception_handler(ClientDisconnect, lambda *_: Response(status_code=400))
    app.add_exception_handler(Exception, lambda *_: JSONResponse({"error": conversations.FAILED}, 500))
    for routes in (entry, conversations, takes, rigs):
        app.include_router(routes.router)
    app.mount("/studio", StaticFiles(directory=page.STATIC))
    theme = gr.themes.Base(font=["sans-serif"], font_mono=["monospace"])
    options = {
        "mcp_server": True,
        "ssr_mode": False,
        "footer_links": [],
        "enable_monitoring": False,
        "run_history": False,
    }
    app = gr.mount_gradio_app(app, page.blocks(name), "", theme=theme, head=page.HEAD, **options)
    app.add_middleware(Guard)
    return app


def _listening(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise UserError(
                f"Port {port} is in use. Stop what is using it, or run: lamogen --port {port + 1}"
            ) from None
        raise UserError(f"Cannot listen on {host}:{port}: {error}.") from None


def _warm_up() -> None:
    """So that the first message is as quick as the rest."""
    from lamogen.agent.chat import passing_chat
    from lamogen.generator.networks.running import may_have_gpu
    from lamogen.knowledge_base.library import Library

    with suppress(UserError):
        chat = passing_chat("built-in")
        chat.say("walk while waving")
        chat.delete()
        gc.freeze()
        gc.set_threshold(5000, 10, 10)
    try:
        Library("").warm()
    except UserError as error:
        logger.warning("%s", error)
    if may_have_gpu():
        from lamogen.generator.networks.batches import use_gpu

        use_gpu()


def _open_browser(address: str) -> None:
    """Without a display, Python would start a text browser in the server's own terminal."""
    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        webbrowser.open(address)


def run(host: str, port: int, model: str | None, browser: bool) -> None:
    if not is_loopback(host) and not visitors.users():
        raise UserError(f"Serving on {host} needs a login. Set LAMOGEN_USERS=ann:PASSWORD,bob:PASSWORD.")
    import uvicorn

    from lamogen.ui.server.lanes import stop_all

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            stop_all()
            await super().shutdown(sockets)

    key = "" if visitors.users() else visitors.home_key()
    with _listening(host, port) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        app = application(model)
        sys.setswitchinterval(_SWITCH_S)
        threading.Thread(target=_warm_up, daemon=True).start()
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
        print(f"LaMoGen is at {address}" + f"#key={key}" * bool(key), flush=True)
        if key and browser:
            threading.Thread(target=_open_browser, args=[f"{address}#key={visitors.ticket()}"], daemon=True).start()
        config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=3, timeout_keep_alive=75)
        Server(config).run([listener])

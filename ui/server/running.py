"""Putting the server together, and starting it."""

import errno
import gc
import logging
import os
import socket
import threading
from contextlib import suppress
from typing import TYPE_CHECKING

from lamogen.generator.errors import UserError
from lamogen.ui.server import visitors
from lamogen.ui.server.guard import Guard, is_loopback

if TYPE_CHECKING:
    from fastapi import FastAPI

_YEAR_S = 365 * 86400

logger = logging.getLogger(__name__)


def application(model: str | None = None) -> "FastAPI":
    os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
    import gradio as gr
    from fastapi import Body, FastAPI, Request, Response
    from fastapi.exceptions import RequestValidationError
    from fastapi.responses import JSONResponse
    from fastapi.staticfiles import StaticFiles

    from lamogen.agent.models import composer, model_name
    from lamogen.agent.store.archive import Missing
    from lamogen.agent.store.database import StoreError, configured_database
    from lamogen.ui.server import conversations, page, takes
    from lamogen.ui.server.sessions import Busy, Session

    app = FastAPI(openapi_url=None)
    app.state.model = name = model_name(model)
    composer(name)
    configured_database()

    @app.exception_handler(UserError)
    def refuse(request: Request, error: UserError) -> Response:
        if request.headers.get("x-errors") == "inline":
            return JSONResponse({"error": str(error)}, headers={"x-refused": "yes"})
        return JSONResponse({"error": str(error)}, {Missing: 404, Busy: 429, StoreError: 503}.get(type(error), 400))

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> Response:
        faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        return JSONResponse({"error": f"The request is malformed. {'; '.join(faults)}."}, 400)

    @app.post("/api/session")
    def greet(request: Request, key: str = Body("", embed=True, pattern=r"^[\w-]*$")) -> Response:
        """The page's first request, which gives a browser its secret."""
        secret = "" if visitors.users() else key or visitors.secret_of(request.headers) or visitors.new_secret()
        session = Session.of({"authorization": f"Bearer {secret}"} if secret else request.headers, name)
        response = JSONResponse({"composer": name, "rig": session.rig is not None})
        if secret:
            response.set_cookie(visitors.COOKIE, secret, _YEAR_S, httponly=True, samesite="strict")
        return response

    app.include_router(conversations.router)
    app.include_router(takes.router)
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

    with suppress(UserError):
        chat = passing_chat("built-in")
        chat.say("walk while waving")
        chat.delete()
        gc.freeze()
        gc.set_threshold(5000, 10, 10)
    try:
        chat.library.warm()
    except UserError as error:
        logger.warning("%s", error)


def run(host: str, port: int, model: str | None) -> None:
    if not is_loopback(host) and not visitors.users():
        raise UserError(f"Serving on {host} needs a login. Set LAMOGEN_USERS=ann:PASSWORD,bob:PASSWORD.")
    import uvicorn

    with _listening(host, port) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        app = application(model)
        threading.Thread(target=_warm_up, daemon=True).start()
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
        print(f"LaMoGen is at {address}" + ("" if visitors.users() else f"#key={visitors.home_key()}"), flush=True)
        config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=3, timeout_keep_alive=75)
        uvicorn.Server(config).run([listener])

"""The Gradio app: the studio, and the tools of its MCP server."""

import base64
import json
from collections.abc import Awaitable
from pathlib import Path
from tempfile import TemporaryDirectory

import gradio as gr

from lamogen.generator.errors import UserError
from lamogen.ui.server.files import exported
from lamogen.ui.server.sessions import Session

STATIC = Path(__file__).parents[1] / "static"
HEAD = '<link rel="stylesheet" href="/studio/studio.css"><link rel="icon" href="/studio/icon.svg">'
# The origin is spelled out: Chromium caches this snippet in a tab, with the address of the server that first sent it.
_START = "import(location.origin + '/studio/js/main.js').then((studio) => studio.start(element));"
_LARGEST_EXPORT_BYTES = 16 * 2**20


async def _answer(work: Awaitable[str]) -> str:
    try:
        return await work
    except UserError as error:
        raise gr.Error(str(error), print_exception=False) from None


def blocks(model: str) -> gr.Blocks:
    async def animate(text: str, conversation: str = "", request: gr.Request = None) -> str:  # type: ignore[assignment]
        """Make a 3D human motion from words, or edit the last one.

        Args:
            text: A request such as "walk five steps, then jump", an edit such as "slower", or one of the last offers.
            conversation: The id that an earlier call returned, to edit its motion. Empty starts a new conversation.
        """
        session = Session.of(request.headers, model)

        def work() -> str:
            chat = session.chat(conversation or session.create())
            turn = chat.say(text)
            url = f"/api/conversations/{chat.id}/turns/{turn.number}/motion.glb" if turn.take else None
            said = {"status": turn.status, "reply": turn.reply, "offers": [offer.label for offer in turn.offers]}
            return json.dumps({"conversation": chat.id, "turn": turn.number, **said, "url": url})

        return await _answer(session.turn(conversation, text, work))

    async def export(conversation: str, format: str = "bvh", request: gr.Request = None) -> str:  # type: ignore[assignment]
        """The conversation's current motion as a file: text for bvh, csv, txt, json and svg, and otherwise base64.

        Args:
            conversation: The id that animate returned.
            format: bvh, glb, fbx, npz, npy or csv for the motion; png for a picture; txt, json or svg for its plan.
        """
        session = Session.of(request.headers, model)

        def work() -> str:
            with TemporaryDirectory() as folder:
                path, *_ = exported(session.chat(conversation).take(), Path(folder), "take", format)
                if path.stat().st_size > _LARGEST_EXPORT_BYTES:
                    raise UserError(f"That file is over {_LARGEST_EXPORT_BYTES // 2**20} MB. Fetch it by its url.")
                text = path.suffix.lower() in (".bvh", ".csv", ".txt", ".json", ".svg", ".html")
                return (path.read_bytes() if text else base64.b64encode(path.read_bytes())).decode()

        return await _answer(session.fetch(None, work, conversation))

    with gr.Blocks(title="LaMoGen", analytics_enabled=False, fill_width=True) as app:
        gr.HTML(html_template=(STATIC / "studio.html").read_text("utf-8"), js_on_load=_START, apply_default_css=False)
        for tool in (animate, export):
            # Gradio reaches a queued tool by calling itself over HTTP, at the address that its first caller used.
            gr.api(tool, queue=False)
    return app

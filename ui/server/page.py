"""The Gradio app: the studio, and the tools of its MCP server."""

import base64
import json
from pathlib import Path

import gradio as gr

from lamogen.generator.errors import UserError
from lamogen.ui.server.sessions import MAX_QUEUE, Session, file_of, queued

STATIC = Path(__file__).parents[1] / "static"
HEAD = '<link rel="stylesheet" href="/studio/studio.css"><link rel="icon" href="/studio/icon.svg">'
_START = "import('/studio/js/main.js').then((studio) => studio.start(element));"


def blocks(model: str) -> gr.Blocks:
    def session(request: gr.Request) -> Session:
        return Session.of(request.headers, model)

    def animate(text: str, conversation: str = "", request: gr.Request = None) -> str:  # type: ignore[assignment]
        """Make a 3D human motion from words, or edit the last one.

        Args:
            text: A request such as "walk five steps, then jump twice", or an edit such as "slower".
            conversation: The id that an earlier call returned, to edit its motion. Empty starts a new conversation.
        """
        try:
            with queued():
                chat = session(request).chat(conversation or session(request).create())
                turn = chat.say(text)
        except UserError as error:
            raise gr.Error(str(error), print_exception=False) from None
        url = f"/api/conversations/{chat.id}/turns/{turn.number}/motion.glb" if turn.take else None
        return json.dumps(
            {"conversation": chat.id, "turn": turn.number, "status": turn.status, "reply": turn.reply, "url": url}
        )

    def export(conversation: str, format: str = "bvh", request: gr.Request = None) -> str:  # type: ignore[assignment]
        """The conversation's current motion as a file: text for bvh, csv, txt, json and svg, and otherwise base64.

        Args:
            conversation: The id that animate returned.
            format: bvh, glb, npz, npy or csv for the motion; txt, json or svg for its plan.
        """
        try:
            with queued():
                data = file_of(session(request).chat(conversation).take(), format)
        except UserError as error:
            raise gr.Error(str(error), print_exception=False) from None
        return (data if format in ("bvh", "csv", "txt", "json", "svg") else base64.b64encode(data)).decode()

    with gr.Blocks(title="LaMoGen", analytics_enabled=False, fill_width=True) as app:
        gr.HTML(html_template=(STATIC / "studio.html").read_text("utf-8"), js_on_load=_START, apply_default_css=False)
        for tool in (animate, export):
            gr.api(tool, concurrency_limit=8)
    return app.queue(max_size=MAX_QUEUE)

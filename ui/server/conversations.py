"""The HTTP API's conversations and turns. docs/api.md is its manual."""

import dataclasses
import logging
import threading
from collections.abc import Iterator
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory
from typing import Annotated, Any, Literal

import msgspec
from fastapi import APIRouter, Body, Depends, Request, Response
from fastapi.responses import StreamingResponse

from lamogen.agent.chat import Chat
from lamogen.generator.errors import UserError
from lamogen.generator.formats.files import READABLE, read_motion, suffix_of
from lamogen.generator.labanlite.storage import from_json
from lamogen.generator.labanlite.text import from_text
from lamogen.generator.labanlite.validation import plain
from lamogen.tools.by_hand import EventEdit, edit_event
from lamogen.tools.draft import Draft
from lamogen.tools.toolbox import run_tool
from lamogen.ui.server.sessions import Session, queued

logger = logging.getLogger(__name__)
router = APIRouter(prefix="/api/conversations")
_encoder = msgspec.json.Encoder(enc_hook=plain)


async def _session(request: Request) -> Session:
    return Session.of(request.headers, request.app.state.model)


async def _bytes(request: Request) -> bytes:
    return await request.body()


Caller = Annotated[Session, Depends(_session)]
Upload = Annotated[bytes, Depends(_bytes)]


def as_json(value: Any) -> Response:
    return Response(_encoder.encode(value), media_type="application/json")


@router.get("")
def summaries(session: Caller) -> Response:
    return as_json([summary for summary in session.archive().summaries() if summary.turns])


@router.post("")
def create(session: Caller) -> Response:
    return as_json({"id": session.create()})


@router.get("/{id}")
def turns(id: str, session: Caller, after: int = 0) -> Response:
    archive = session.archive(id)
    return as_json({"title": archive.summary(id).title, "turns": archive.turns(id, max(min(after, 2**31), 0))})


@router.patch("/{id}")
def rename(id: str, title: Annotated[str, Body(embed=True)], session: Caller) -> Response:
    session.archive(id).rename(id, title)
    return as_json({})


@router.delete("/{id}")
def delete(id: str, session: Caller) -> Response:
    session.archive(id).delete(id)
    return as_json({})


def _updates(chat: Chat, text: str, key: str | None) -> Iterator[bytes]:
    """The turn runs in a thread of its own, so that it is stored even if the caller goes away."""
    lines: SimpleQueue[Any] = SimpleQueue()

    def run() -> None:
        try:
            with queued():
                lines.put({"kind": "turn", "turn": chat.say(text, key=key, tell=lines.put)})
        except UserError as error:
            lines.put({"error": str(error)})
        except Exception:
            logger.exception("A turn failed.")
            lines.put({"error": "That failed inside LaMoGen; the server's log has the cause. Earlier turns are kept."})

    threading.Thread(target=run).start()
    while True:
        yield _encoder.encode(line := lines.get()) + b"\n"
        if isinstance(line, dict):
            return


@router.post("/{id}/turns")
def say(
    id: str,
    session: Caller,
    text: Annotated[str, Body()],
    key: Annotated[str | None, Body(max_length=100, pattern=r"^[\w-]*$")] = None,
    seed: Annotated[int, Body(ge=0, lt=2**31)] = 0,
    stream: Annotated[bool, Body()] = False,
) -> Response:
    chat = session.chat(id, seed)
    if stream:
        return StreamingResponse(_updates(chat, text, key or None), media_type="application/x-ndjson")
    with queued():
        return as_json(chat.say(text, key=key or None))


class Edit(msgspec.Struct, forbid_unknown_fields=True):
    """One of a plan's text, an event's edit, or a tool call. `take` is the take that the editor was looking at."""

    text: str | None = None
    event: EventEdit | None = None
    tool: Literal["add", "change", "arrange", "adjust"] | None = None
    arguments: dict[str, Any] = {}
    take: int | None = None
    key: Annotated[str, msgspec.Meta(max_length=100)] | None = None
    title: Annotated[str, msgspec.Meta(max_length=200)] = "Edit by hand"


@router.post("/{id}/edits")
def edit(id: str, body: Upload, session: Caller) -> Response:
    try:
        asked = msgspec.json.decode(body, type=Edit)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise UserError(f"The edit is malformed: {error}.") from None
    chat = session.chat(id)

    def change(draft: Draft) -> Draft:
        if asked.take is not None and [turn.take for turn in chat.turns(-1)] != [asked.take]:
            raise UserError("The conversation has moved on from that take. Branch from it first, or edit the latest.")
        if asked.text is not None:
            plan = from_json(asked.text) if asked.text.lstrip().startswith("{") else from_text(asked.text, draft.plan)
            return dataclasses.replace(draft, plan=plan)
        return edit_event(draft, asked.event) if asked.event else run_tool(draft, asked.tool or "", asked.arguments)

    with queued():
        return as_json(chat.perform(change, asked.title, asked.key))


@router.post("/{id}/moves")
def move(
    id: str, session: Caller, do: Annotated[Literal["undo", "redo", "go"], Body()], n: Annotated[int, Body(ge=1)] = 1
) -> Response:
    return as_json(session.chat(id).move(do, n))


@router.post("/{id}/imports")
def bring(id: str, name: str, body: Upload, session: Caller) -> Response:
    chat, given = session.chat(id), Path(name.replace("\\", "/").replace("\0", "")[-200:])
    with queued(), TemporaryDirectory() as folder:
        path = Path(folder, "upload" + suffix_of(given, READABLE, "read"))
        path.write_bytes(body)
        try:
            motion = read_motion(path)
        except UserError as error:
            raise UserError(str(error).replace(path.name, given.name, 1)) from None
        return as_json(chat.bring(motion, given.stem))

"""The HTTP API's conversations and turns. docs/api.md is its manual."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Annotated, Any, Literal

import msgspec
from fastapi import APIRouter, Body, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse

from lamogen.agent.limits import MAX_TITLE_CHARS
from lamogen.agent.turns import Stage, Turn
from lamogen.generator.errors import UserError
from lamogen.generator.formats.imports import READABLE, import_all
from lamogen.generator.jobs import job
from lamogen.generator.labanlite.model.plan import MAX_COUNT
from lamogen.generator.labanlite.model.validation import plain
from lamogen.generator.labanlite.text.files import PLAN_SUFFIXES, read_plan
from lamogen.tools.draft import Draft
from lamogen.tools.edits.by_hand import EventEdit, edit_event
from lamogen.tools.edits.by_text import edit_text
from lamogen.tools.edits.keys import KeyEdit, edit_key
from lamogen.tools.scene.wholes import whole_plan
from lamogen.tools.toolbox import run_tool
from lamogen.ui.server.files import PARSED_GROWTH, Upload, bone_map_of, given_name, under_its_name
from lamogen.ui.server.lanes import ServerJob, stop_turns, under_way
from lamogen.ui.server.sessions import Session
from lamogen.ui.server.strokes import Stroke, walking

FAILED = "That failed inside LaMoGen; the server's log has the cause. Earlier turns are kept."

logger = logging.getLogger(__name__)
router = APIRouter(prefix="/api/conversations")
_encoder = msgspec.json.Encoder(enc_hook=plain)


async def _session(request: Request) -> Session:
    return Session.of(request.headers, request.app.state.model)


Caller = Annotated[Session, Depends(_session)]


def as_json(value: Any) -> Response:
    return Response(_encoder.encode(value), media_type="application/json")


@router.get("")
def summaries(session: Caller) -> Response:
    """A conversation is listed from the moment that its first turn is under way."""
    listed = []
    for summary in session.archive().summaries():
        if summary.turns:
            listed.append(summary)
        elif asked := under_way(summary.id):
            listed.append(msgspec.structs.replace(summary, title=summary.title or asked[0][:MAX_TITLE_CHARS]))
    return as_json(listed)


@router.post("")
def create(session: Caller) -> Response:
    return as_json({"id": session.create()})


@router.get("/{id}")
def turns(id: str, session: Caller, after: int = 0) -> Response:
    archive, pending = session.archive(id), under_way(id)  # First, so that a turn that ends now is in one or the other.
    turns = archive.turns(id, max(min(after, 2**31), 0))
    return as_json({"title": archive.summary(id).title, "turns": turns, "pending": pending})


@router.patch("/{id}")
def rename(id: str, title: Annotated[str, Body(embed=True)], session: Caller) -> Response:
    session.archive(id).rename(id, title)
    return as_json({})


@router.delete("/{id}")
def delete(id: str, session: Caller) -> Response:
    chat = session.chat(id)
    stop_turns(id)
    chat.delete()
    return as_json({})


@router.post("/{id}/stop")
def stop(id: str, session: Caller) -> Response:
    stop_turns(session.archive(id).summary(id).id)
    return as_json({})


def _streamed(queued: ServerJob, say: Callable[[Callable[[Any], None]], Turn]) -> StreamingResponse:
    """JSON lines: each update, and last the turn or an error."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[Any]()

    def tell(line: Any) -> None:
        with suppress(RuntimeError):  # The server is shutting down.
            loop.call_soon_threadsafe(lines.put_nowait, line)

    def run() -> None:
        try:
            tell({"kind": "turn", "turn": queued.run(lambda: say(tell))})
        except UserError as error:
            tell({"error": str(error)})
        except Exception:
            logger.exception("A turn failed.")
            tell({"error": FAILED})

    async def updates() -> AsyncIterator[bytes]:
        while not isinstance(line := await lines.get(), dict):
            yield _encoder.encode(line) + b"\n"
        yield _encoder.encode(line) + b"\n"

    threading.Thread(target=run).start()
    return StreamingResponse(updates(), media_type="application/x-ndjson")


@router.post("/{id}/turns")
async def say(
    id: str,
    session: Caller,
    text: Annotated[str, Body()],
    on: Annotated[Stage, Body()] = None,
    key: Annotated[str | None, Body(max_length=100, pattern=r"^[\w-]*$")] = None,
    seed: Annotated[int, Body(ge=0, lt=2**31)] = 0,
    stream: Annotated[bool, Body()] = False,
) -> Response:
    chat = await run_in_threadpool(session.chat, id, seed)
    if stream:
        return _streamed(session.turn_job(id, text), lambda tell: chat.say(text, on=on, key=key or None, tell=tell))
    return as_json(await session.turn(id, text, lambda: chat.say(text, on=on, key=key or None)))


def _with_event(draft: Draft, event: EventEdit) -> Draft:
    edited = edit_event(draft, event)
    if draft.scene and draft.whole and edited.plan != draft.plan and whole_plan(edited) == draft.whole.plan:
        raise UserError("That move is worked out from the scene. Move the thing, or change the action that it serves.")
    return edited


class Edit(msgspec.Struct, forbid_unknown_fields=True):
    """One of a plan's text, an event's edit, a key, a drawn path, or a tool call."""

    text: str | None = None
    event: EventEdit | None = None
    pose: KeyEdit | None = None
    path: Stroke | None = None
    tool: Literal["add", "move", "change", "clip", "tempo", "arrange", "adjust", "place"] | None = None
    arguments: dict[str, Any] = {}
    on: Stage = None
    key: Annotated[str, msgspec.Meta(max_length=100, pattern=r"^[\w-]*$")] | None = None
    title: Annotated[str, msgspec.Meta(max_length=200)] = "Edit by hand"

    def __call__(self, draft: Draft) -> Draft:
        if self.text is not None:
            return edit_text(draft, self.text)
        if self.pose:
            return edit_key(draft, self.pose)
        if self.path:
            return walking(draft, self.path)
        return _with_event(draft, self.event) if self.event else run_tool(draft, self.tool or "", self.arguments)


@router.post("/{id}/edits")
async def edit(id: str, body: Upload, session: Caller) -> Response:
    def work() -> Turn:
        chat = session.chat(id)
        with chat.lock:  # Before any memory is reserved, or two edits could each wait for what the other has.
            job().reserve(PARSED_GROWTH * body.stat().st_size)
            try:
                asked = msgspec.json.decode(body.read_bytes(), type=Edit)
            except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
                raise UserError(f"The edit is malformed: {error}.") from None
            return chat.perform(asked, asked.title, asked.key, asked.on)

    return as_json(await session.turn(id, "Edit by hand", work))


@router.post("/{id}/moves")
async def move(
    id: str,
    session: Caller,
    do: Annotated[Literal["undo", "redo", "go"], Body()],
    n: Annotated[int, Body(ge=1, le=MAX_COUNT)] = 1,
    on: Annotated[Stage, Body()] = None,
) -> Response:
    return as_json(await session.turn(id, do.capitalize(), lambda: session.chat(id).move(do, n, on)))


@router.post("/{id}/imports")
async def bring(id: str, name: str, body: Upload, session: Caller, clip: str = "", map: str = "") -> Response:
    title = given_name(name).stem

    def work() -> Turn:
        chat = session.chat(id)
        with chat.lock, under_its_name(body, name, (*READABLE, *PLAN_SUFFIXES), "read") as path:
            if path.suffix in PLAN_SUFFIXES:
                job().reserve(PARSED_GROWTH * path.stat().st_size)
                return chat.perform(read_plan(path), f"Import {title}", fresh=True)
            (found,) = import_all(path, (clip,) * bool(clip), bone_map_of(map))
            return chat.bring(found.motion, found.clip or title, found.remarks)

    return as_json(await session.turn(id, f"Import {title}", work))

"""The HTTP API's takes and move sets: as files, and as the page draws them. Also the library."""

import io
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import FileResponse

from lamogen.agent.move_sets import move_set, played_through, save_move_set
from lamogen.generator.body.bones import Bones
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.text.parser import to_text
from lamogen.generator.lingo.curves import curves
from lamogen.generator.performing.scene.props import props_of
from lamogen.generator.performing.take import Take
from lamogen.generator.render.sketch import sketch_pose
from lamogen.knowledge_base.catalogue import key_of
from lamogen.knowledge_base.library import Library
from lamogen.tools.takes import preview
from lamogen.ui.server import views
from lamogen.ui.server.conversations import Caller, as_json
from lamogen.ui.server.files import Scratch, Upload, exported, figure_of, named, zipped

router = APIRouter(prefix="/api")
_TAKE = "/conversations/{id}/turns/{number}"
_SET = "/conversations/{id}/move-set"
_SEARCHED = 24
_EXPORT_OPTIONS = ("fps", "bones", "layout", "rig", "figure", "metronome", "music_from")
_KEEP = {"cache-control": "private, max-age=86400"}


def _still(take: Take) -> bytes:
    others = [own.motion for own in take.cast[1:]]
    sketch_pose(take.motion, size=160, others=others, props=props_of(take)).save(picture := io.BytesIO(), "PNG")
    return picture.getvalue()


def _options(
    request: Request,
    session: Caller,
    fps: float | None = None,
    bones: Bones | None = None,
    layout: str = "",
    rig: bool = False,
    metronome: bool = False,
    music_from: float = 0,
) -> dict[str, Any]:
    if unknown := sorted(request.query_params.keys() - {*_EXPORT_OPTIONS}):
        raise UserError(f"An export has no option {unknown[0][:40]!r}. There are: {', '.join(_EXPORT_OPTIONS)}.")
    if rig and not session.has_rig:
        raise UserError("You have no rig. Upload one first.")
    sound = {"metronome": metronome, "music_from": music_from}
    return {"fps": fps, "bones": bones, "layouts": layout.split(), "rig": session.rig_path if rig else None, **sound}


Chosen = Annotated[dict[str, Any], Depends(_options)]


def _sent(path: Path) -> Response:
    return FileResponse(path, media_type="application/octet-stream", filename=path.name)


@router.get(_TAKE + "/motion.{suffix}")
async def export(
    id: str,
    number: int,
    suffix: str,
    request: Request,
    session: Caller,
    folder: Scratch,
    options: Chosen,
    figure: str = "",
) -> Response:
    def work() -> Response:
        paths = exported(figure_of(session.chat(id).take(number), figure), folder, f"take-{number}", suffix, **options)
        return _sent(zipped(paths) if figure == "all" and len(paths) > 1 else paths[0])

    return await session.fetch(request, work, id)


@router.post(_TAKE + "/motion.mp4")
async def export_with_music(
    id: str, number: int, body: Upload, session: Caller, folder: Scratch, options: Chosen
) -> Response:
    def work() -> Response:
        music = body.rename(body.with_name("that music"))
        return _sent(
            exported(session.chat(id).take(number), folder, f"take-{number}", "mp4", music=music, **options)[0]
        )

    return await session.fetch(None, work, id)


@router.get(_SET + ".{suffix}")
async def export_set(
    id: str, suffix: str, request: Request, session: Caller, folder: Scratch, options: Chosen
) -> Response:
    def work() -> Response:
        save_move_set(session.chat(id).move_set(), path := named(folder, "move-set", suffix), **options)
        return _sent(path)

    return await session.fetch(request, work, id)


@router.get(_SET)
async def moves(id: str, request: Request, session: Caller) -> Response:
    def work() -> Response:
        takes = session.chat(id).move_set()
        numbers = {name: number for turn in session.chat(id).turns(-1) for name, number in turn.moves.items()}
        return as_json([views.move_view(each, numbers.get(each.name)) for each in (move_set(takes) if takes else ())])

    return await session.fetch(request, work, id)


@router.get(_SET + "/view")
async def set_view(id: str, request: Request, session: Caller) -> Response:
    def work() -> Response:
        return as_json(views.set_view(played_through(move_set(session.chat(id).move_set())), session.rig))

    return await session.fetch(request, work, id)


@router.get(_TAKE + "/view")
async def view(id: str, number: int, request: Request, session: Caller) -> Response:
    def work() -> Response:
        archive, chat, before = session.archive(id), session.chat(id), None
        made = archive.turn(id, archive.turn(id, number).take or number)
        with suppress(UserError):  # A take that is damaged must not hide those after it.
            before = chat.take(made.parent) if made.parent and made.changed else None
        return as_json(views.take_view(chat.take(number), made, session.rig, before))

    return await session.fetch(request, work, id)


@router.get(_TAKE + "/still.png")
async def still(id: str, number: int, request: Request, session: Caller) -> Response:
    picture = await session.fetch(request, lambda: _still(session.chat(id).take(number)), id)
    return Response(picture, media_type="image/png", headers=_KEEP)


_PANELS = {
    "staff": views.staff_view,
    "details": views.detail_view,
    "text": lambda take: {"text": to_text(take.plan)},
    "curves": lambda take: curves(take.motion),
}


@router.get(_TAKE + "/{panel}")
async def panel(id: str, number: int, panel: str, request: Request, session: Caller) -> Response:
    if panel not in _PANELS:
        return Response(status_code=404)
    return await session.fetch(request, lambda: as_json(_PANELS[panel](session.chat(id).take(number))), id)


@router.get("/actions")
def actions(session: Caller, q: Annotated[str, Query(max_length=200)] = "", category: str = "") -> Response:
    """By name first, and then by meaning. A category leaves out all others."""
    library, words = session.library, key_of(q)
    exact = library.find(q)
    found = {exact.name: exact} if exact else {}
    found |= {name: each for name, each in library.records.items() if words in key_of(name)}
    search = library.suggestions if found else library.search  # With no name found, a silent index is the answer.
    hits = search(q, _SEARCHED * (4 if category else 1))
    found |= {hit.record.name: hit.record for hit in hits if hit.score > 0.35}
    kept = (each for each in found.values() if category in ("", each.category))
    return as_json([{"name": r.name, "category": r.category, "caption": next(iter(r.captions), "")} for r in kept])


@lru_cache(maxsize=512)
def _shipped_still(name: str) -> bytes:
    return _still(preview(Library(""), name))


@router.get("/actions/view")
async def action_view(name: str, request: Request, session: Caller) -> Response:
    def work() -> Response:
        return as_json(views.take_view(preview(session.library, name), None, session.rig))

    return await session.fetch(request, work)


@router.get("/actions/still.png")
async def action_still(name: str, request: Request, session: Caller) -> Response:
    def work() -> Response:
        if (record := session.library.get(name)).category == "taught":
            return Response(_still(preview(session.library, name)), media_type="image/png")
        return Response(_shipped_still(record.name), media_type="image/png", headers=_KEEP)

    return await session.fetch(request, work)

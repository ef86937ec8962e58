"""The HTTP API's takes: as files, and as the page draws them. Also the library and the caller's rig."""

import io
from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Query, Response

from lamogen.generator.errors import UserError
from lamogen.generator.formats.bones import Bones
from lamogen.generator.formats.glb import body_glb
from lamogen.generator.formats.rigged import Rigged
from lamogen.generator.home import writing
from lamogen.generator.labanlite.text import to_text
from lamogen.generator.lingo.curves import curves
from lamogen.generator.motion import Motion
from lamogen.generator.performing.perform import perform
from lamogen.generator.performing.performance import Performance
from lamogen.generator.render.sketch import sketch_pose
from lamogen.knowledge_base.library import Library
from lamogen.tools.draft import Draft
from lamogen.tools.toolbox import run_tool
from lamogen.ui.server import views
from lamogen.ui.server.conversations import Caller, Upload, as_json
from lamogen.ui.server.sessions import file_of, queued

router = APIRouter(prefix="/api")
_TAKE = "/conversations/{id}/turns/{number}"
_SEARCHED = 24
_KEEP = {"cache-control": "private, max-age=86400"}


def _still(motion: Motion) -> bytes:
    sketch_pose(motion, size=160).save(picture := io.BytesIO(), "PNG")
    return picture.getvalue()


@router.get(_TAKE + "/motion.{suffix}")
def export(
    id: str,
    number: int,
    suffix: str,
    session: Caller,
    fps: float | None = None,
    bones: Bones = "smpl",
    layout: str = "",
    rig: bool = False,
) -> Response:
    take = session.chat(id).take(number)
    with queued():
        data = file_of(
            take, suffix, fps=fps, bones=bones, layouts=layout.split(), rig=session.rig_path if rig else None
        )
    named = {"content-disposition": f'attachment; filename="take-{number}.{"".join(filter(str.isalnum, suffix))}"'}
    return Response(data, media_type="application/octet-stream", headers=named)


@router.get(_TAKE + "/view")
def view(id: str, number: int, session: Caller) -> Response:
    archive, take = session.archive(id), session.chat(id).take(number)
    return as_json(views.take_view(take, archive.turn(id, archive.turn(id, number).take or number), session.rig))


@router.get(_TAKE + "/still.png")
def still(id: str, number: int, session: Caller) -> Response:
    return Response(_still(session.chat(id).take(number).motion), media_type="image/png", headers=_KEEP)


_PANELS = {
    "staff": views.staff_view,
    "details": views.detail_view,
    "text": lambda take: {"text": to_text(take.plan)},
    "curves": lambda take: curves(take.motion),
}


@router.get(_TAKE + "/{panel}")
def panel(id: str, number: int, panel: str, session: Caller) -> Response:
    if panel not in _PANELS:
        return Response(status_code=404)
    return as_json(_PANELS[panel](session.chat(id).take(number)))


@router.get("/actions")
def actions(session: Caller, q: Annotated[str, Query(max_length=200)] = "") -> Response:
    library, words = session.library, q.lower().strip()
    found = {name: record for name, record in library.records.items() if words in name or words == record.category}
    found |= {hit.record.name: hit.record for hit in library.search(q, _SEARCHED) if hit.score > 0.35}
    return as_json(
        [{"name": r.name, "category": r.category, "caption": next(iter(r.captions), "")} for r in found.values()]
    )


def _preview(library: Library, name: str) -> Performance:
    return perform(run_tool(Draft(library), "add", {"action": name}).current)


@lru_cache(maxsize=512)
def _shipped_still(name: str) -> bytes:
    return _still(_preview(Library(""), name).motion)


@router.get("/actions/view")
def preview(name: str, session: Caller) -> Response:
    return as_json(views.take_view(_preview(session.library, name), rig=session.rig))


@router.get("/actions/still.png")
def action_still(name: str, session: Caller) -> Response:
    if (record := session.library.get(name)).category == "taught":
        return Response(_still(_preview(session.library, name).motion), media_type="image/png")
    return Response(_shipped_still(record.name), media_type="image/png", headers=_KEEP)


@router.get("/body.glb")
def body(session: Caller) -> Response:
    return Response(session.rig_path.read_bytes() if session.rig else body_glb(), media_type="model/gltf-binary")


@router.put("/rig")
def set_rig(body: Upload, session: Caller) -> Response:
    with queued(), writing(session.rig_path) as scratch:
        scratch.write_bytes(body)
        try:
            Rigged(scratch)
        except UserError as error:
            raise UserError(str(error).replace(scratch.name, "that rig", 1)) from None
    return as_json({})


@router.delete("/rig")
def drop_rig(session: Caller) -> Response:
    session.rig_path.unlink(missing_ok=True)
    return as_json({})

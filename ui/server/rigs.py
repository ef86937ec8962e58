"""The HTTP API's rigs: the caller's own, what a file holds, and a take on another program's armature."""

from typing import Annotated

import msgspec
from fastapi import APIRouter, Body, Request, Response

from lamogen.agent.exports import as_animation
from lamogen.generator.errors import UserError
from lamogen.generator.formats.gltf.mannequin import body_gltf
from lamogen.generator.formats.gltf.rigged import Rigged
from lamogen.generator.formats.imports import READABLE, RIGS, read_rig, survey_of, surveyed
from lamogen.generator.home import writing
from lamogen.generator.jobs import job
from lamogen.ui.blender.package import add_on_zip
from lamogen.ui.server.armatures import Armature, tracks_view
from lamogen.ui.server.conversations import Caller, as_json
from lamogen.ui.server.files import PARSED_GROWTH, Upload, bone_map_of, under_its_name
from lamogen.ui.server.sessions import Session

router = APIRouter(prefix="/api")


def _described(rig: Rigged) -> Response:
    return as_json(survey_of(rig.character.rig, rig.character.body))


def _stored(rig: Rigged, session: Session) -> Response:
    with writing(session.rig_path) as scratch:
        scratch.write_bytes(rig.gltf.packed())
    return _described(rig)


@router.get("/body.glb")
async def body(request: Request, session: Caller) -> Response:
    def work() -> Response:
        gltf = read_rig(session.rig_path).for_the_page() if session.rig else body_gltf()
        return Response(gltf.packed(), headers={"cache-control": "no-store"}, media_type="model/gltf-binary")

    return await session.fetch(request, work)


@router.get("/rig")
async def rig(request: Request, session: Caller) -> Response:
    return await session.fetch(request, lambda: _described(own) if (own := session.rig) else as_json(None))


@router.put("/rig")
async def set_rig(body: Upload, session: Caller, name: str = "that rig.glb", map: str = "") -> Response:
    """The stored rig is replaced only by one that works."""

    def work() -> Response:
        with under_its_name(body, name, RIGS, "use as a rig") as path:
            return _stored(read_rig(path, bone_map_of(map)), session)

    return await session.fetch(None, work)


@router.patch("/rig")
async def map_rig(bones: Annotated[dict[str, str], Body(embed=True)], session: Caller) -> Response:
    def work() -> Response:
        if not session.has_rig:
            raise UserError("You have no rig. Upload one first.")
        try:
            return _stored(read_rig(session.rig_path, bones), session)
        except UserError as error:
            error.args = (str(error).replace(f"read {session.rig_path.name}", "map that rig", 1),)
            raise

    return await session.fetch(None, work)


@router.delete("/rig")
def drop_rig(session: Caller) -> Response:
    session.rig_path.unlink(missing_ok=True)
    return as_json({})


@router.post("/surveys")
async def survey(name: str, body: Upload, session: Caller) -> Response:
    def work() -> Response:
        with under_its_name(body, name, READABLE, "read") as path:
            return as_json(surveyed(path))

    return await session.fetch(None, work)


@router.post("/conversations/{id}/turns/{number}/tracks")
async def tracks(id: str, number: int, body: Upload, session: Caller) -> Response:
    def work() -> Response:
        job().reserve(PARSED_GROWTH * body.stat().st_size)
        try:
            armature = msgspec.json.decode(body.read_bytes(), type=Armature)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise UserError(f"The armature is malformed: {error}.") from None
        return as_json(tracks_view(as_animation(session.chat(id).take(number)), armature))

    return await session.fetch(None, work, id)


@router.get("/lamogen_blender.zip")
def add_on() -> Response:
    return Response(add_on_zip(), media_type="application/zip")

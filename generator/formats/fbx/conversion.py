"""An FBX file, binary or text, as a glTF document in metres with +Y up. ufbx parses it, and bakes its curves.

It is run as a program, with the file's path, and prints a GLB.
"""

import ctypes
import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import ufbx

from lamogen.generator.errors import UserError
from lamogen.generator.formats.fbx.reading import REFUSED
from lamogen.generator.formats.fbx.records import NOTES, SETTING_PROPERTY
from lamogen.generator.formats.gltf.container import HAD_SHAPES, PATHS, SETTING, VERTICES, Gltf
from lamogen.generator.formats.gltf.reading import beside
from lamogen.generator.limits import MAX_JOINTS, check_length, check_size, tidy_fps

_CORNER_BYTES, _EVER_ENOUGH = 40, 2**28
_PICTURES = {b"\x89P": "image/png", b"\xff\xd8": "image/jpeg"}
_CAUSES = {
    ufbx.TruncatedFileError: "it is truncated",
    ufbx.UnrecognizedFileFormatError: "it is not an FBX file",
    ufbx.EmptyFileError: "it is empty",
}


def _table(rows: Iterable[Any], width: int) -> np.ndarray:
    return np.fromiter(chain.from_iterable(rows), np.float32).reshape(-1, width)


def _matrix(own: Any) -> np.ndarray:
    """(4, 4), column by column."""
    return np.column_stack([np.array(own), (0, 0, 0, 1)])


def _is_free(node: Any) -> bool:
    """A skinned mesh is taken out of the tree, with its vertices in the world, as glTF would have it."""
    return bool(node.mesh and len(node.mesh.skin_deformers) and not len(node.children))


def _children(node: Any) -> list[int]:
    return [child.typed_id - 1 for child in node.children if not _is_free(child)]


def _material(gltf: Gltf, material: Any, path: Path) -> None:
    base, finish = material.pbr.base_color, dict[str, Any](metallicFactor=0.0, roughnessFactor=0.75)
    texture = base.texture
    picture = texture and (bytes(texture.content or b"") or beside(path, texture.relative_filename))
    if picture and picture[:2] in _PICTURES:
        image = gltf.append("images", bufferView=gltf.add_bytes(picture), mimeType=_PICTURES[picture[:2]])
        finish["baseColorTexture"] = {"index": gltf.append("textures", source=image)}
    elif base.has_value:
        finish["baseColorFactor"] = [*np.clip(base.value_vec4[:3], 0, 1).tolist(), 1.0]
    gltf.append("materials", name=material.name, pbrMetallicRoughness=finish)


def _skin(gltf: Gltf, mesh: Any, world: np.ndarray) -> tuple[int, np.ndarray, np.ndarray] | None:
    """With each vertex's four strongest joints, and their weights."""
    clusters = [each for skin in mesh.skin_deformers for each in skin.clusters if each.bone_node]
    if not (clusters := list({each.bone_node.typed_id: each for each in clusters}.values())):
        return None
    check_size(mesh.num_vertices * len(clusters))
    table = np.zeros((mesh.num_vertices, max(len(clusters), 4)), np.float32)
    for slot, each in enumerate(clusters):
        table[np.fromiter(each.vertices, int), slot] = np.fromiter(each.weights, float)
    slots = np.argsort(-table, 1, kind="stable")[:, :4]
    weights = np.take_along_axis(table, slots, 1).clip(0)
    weights[:, 0] += weights.sum(1) == 0
    unbinds = gltf.add(
        np.array([np.linalg.pinv(world) @ _matrix(each.geometry_to_bone) for each in clusters], np.float32).reshape(
            -1, 16
        )
    )
    skin = gltf.append("skins", joints=[each.bone_node.typed_id - 1 for each in clusters], inverseBindMatrices=unbinds)
    return skin, (slots * (weights > 0)).astype(np.uint16), weights / weights.sum(1, keepdims=True)


def _fans(mesh: Any) -> tuple[np.ndarray, np.ndarray]:
    """(F, 3) corners of triangles, and the face that each is of."""
    starts, sizes = np.array([(face.index_begin, face.num_indices) for face in mesh.faces]).T
    faces = np.repeat(np.arange(len(starts)), counts := (sizes - 2).clip(0))
    steps = np.arange(len(faces)) - np.repeat(np.cumsum(counts) - counts, counts)
    return starts[faces, None] + np.column_stack([0 * steps, steps + 1, steps + 2]), faces


def _mesh(gltf: Gltf, node: Any) -> dict[str, int]:
    mesh, channels = node.mesh, {"POSITION": node.mesh.vertex_position, "NORMAL": node.mesh.vertex_normal}
    check_size(_CORNER_BYTES * mesh.num_indices)
    channels |= {"TEXCOORD_0": mesh.vertex_uv} if mesh.vertex_uv.exists else {}
    columns = [np.fromiter(mesh.vertex_indices, np.float32)[:, None]]
    columns += [
        _table(own.values, 2 if "TEX" in name else 3)[np.fromiter(own.indices, int)] for name, own in channels.items()
    ]
    corners = np.ascontiguousarray(np.hstack(columns))
    _, firsts, shared = np.unique(corners.view(f"V{corners.strides[0]}")[:, 0], True, True)
    own, places, normals, *uvs = list[np.ndarray](each[firsts] for each in columns)
    world = _matrix(node.geometry_to_world) if _is_free(node) else np.eye(4)
    places, normals = places @ world[:3, :3] + world[3, :3], normals @ np.linalg.pinv(world[:3, :3]).T
    normals = np.where(normals.any(1, keepdims=True), normals, (0, 1, 0))
    attributes = gltf.surface(places, normals / np.linalg.norm(normals, axis=1, keepdims=True))
    if uvs:
        attributes["TEXCOORD_0"] = gltf.add(
            uvs[0] * np.array([1, -1], np.float32) + np.array([0, 1], np.float32), VERTICES
        )
    if skin := _skin(gltf, mesh, world):
        attributes |= {
            name: gltf.add(each[own[:, 0].astype(int)], VERTICES)
            for name, each in zip(("JOINTS_0", "WEIGHTS_0"), skin[1:], strict=True)
        }
    (triangles, faces), materials = _fans(mesh), [each.typed_id for each in node.materials]
    triangles = triangles[:, :: -1 if np.linalg.det(world) < 0 else 1]
    slots = np.fromiter(mesh.face_material, int)[faces] if len(mesh.face_material) else 0 * faces
    primitives = [
        {"attributes": attributes, "indices": gltf.triangles(shared[triangles[slots == slot]].astype(np.uint32))}
        | ({"material": materials[slot]} if slot < len(materials) else {})
        for slot in np.unique(slots).tolist()
    ]
    more = {"extras": HAD_SHAPES} if len(mesh.blend_deformers) else {}
    return {"mesh": gltf.append("meshes", name=node.name, primitives=primitives, **more)} | (
        {"skin": skin[0]} if skin else {}
    )


def _tracks(baked: Any) -> Iterator[tuple[int, str, np.ndarray, np.ndarray]]:
    for node in (each for each in baked.nodes if each.typed_id):
        for path, width in PATHS.items():
            own = getattr(node, f"{path}_keys")
            keys = [own[0], own[len(own) - 1]] if getattr(node, f"constant_{path}") else list(own)
            times_s, kept = np.unique(np.array([key.time for key in keys], np.float32).clip(0), return_index=True)
            yield node.typed_id - 1, path, times_s[:, None], _table((key.value for key in keys), width)[kept]


def _animation(gltf: Gltf, scene: Any, stack: Any) -> None:
    fps, notes = tidy_fps(scene.settings.frames_per_second) or 30.0, {}
    with suppress(ValueError, TypeError, AttributeError):
        notes = dict(json.loads(stack.props.find_prop(NOTES).value_str))
    fps = notes.setdefault("fps", fps)
    check_length(max(round((stack.time_end - stack.time_begin) * fps), 1), fps, len(scene.nodes))
    samplers, channels = [], list[dict[str, Any]]()
    baked = ufbx.bake_anim(scene, stack.anim, trim_start_time=True, resample_rate=fps)
    for node, path, times_s, values in (
        each for each in _tracks(baked) if "skin" not in gltf.document["nodes"][each[0]]
    ):
        samplers.append({"input": gltf.add(times_s, bounded=True), "output": gltf.add(values)})
        channels.append({"sampler": len(channels), "target": {"node": node, "path": path}})
    if channels:
        gltf.append("animations", name=stack.name, samplers=samplers, channels=channels, extras=notes)


def _loaded(path: Path, meshes: bool) -> Any:
    try:
        scene = ufbx.load_memory(
            path.read_bytes(),
            ignore_geometry=not meshes,
            ignore_embedded=not meshes,
            generate_missing_normals=meshes,
            file_format=ufbx.FileFormat.FBX,
            target_axes=ufbx.axes_right_handed_y_up,
            target_unit_meters=1.0,
            space_conversion=ufbx.SpaceConversion.MODIFY_GEOMETRY,
            geometry_transform_handling=ufbx.GeometryTransformHandling.HELPER_NODES,
            inherit_mode_handling=ufbx.InheritModeHandling.COMPENSATE,
        )
    except ufbx.UfbxError as error:
        raise UserError(_CAUSES.get(type(error), "it is not an FBX file, or is truncated or damaged")) from None
    # The binding hands out its elements without counting the references, so each would be freed while it is in use.
    for element in scene.elements:
        ctypes.c_ssize_t.from_address(id(element)).value += _EVER_ENOUGH
    return scene


def _converted(path: Path, meshes: bool) -> Gltf:
    """Node i is ufbx's i + 1, whose first is the world."""
    scene, gltf = _loaded(path, meshes), Gltf({"asset": {"version": "2.0", "generator": "LaMoGen, from an FBX"}})
    if len(scene.nodes) > MAX_JOINTS:
        raise UserError(f"it has more than {MAX_JOINTS} nodes")
    for material in scene.materials if meshes else ():
        _material(gltf, material, path)
    free = [node.typed_id - 1 for node in scene.nodes if _is_free(node)]
    for node in list(scene.nodes)[1:]:
        own: dict[str, Any] = {name: list(getattr(node.local_transform, name)) for name in PATHS if not _is_free(node)}
        own |= {"children": children} if (children := _children(node)) else {}
        own |= {"extras": SETTING} if node.props.find_prop(SETTING_PROPERTY) else {}
        gltf.append(
            "nodes",
            name=node.name,
            **own,
            **(_mesh(gltf, node) if meshes and node.mesh and node.mesh.num_triangles else {}),
        )
    if bones := [node.typed_id - 1 for node in scene.nodes if node.bone and node.typed_id]:
        gltf.append("skins", joints=bones)
    gltf.show(*_children(scene.root_node), *free)
    for stack in scene.anim_stacks:
        _animation(gltf, scene, stack)
    return gltf


if __name__ == "__main__":
    try:
        printed, status = _converted(Path(sys.argv[1]), "meshes" in sys.argv[2:]).packed(), 0
    except UserError as error:
        printed, status = str(error).encode(errors="replace"), REFUSED
    sys.stdout.buffer.write(printed)
    sys.stdout.flush()
    os._exit(status)  # Nothing of ufbx's is freed.

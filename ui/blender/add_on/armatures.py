"""An armature as the server needs to know it, and the server's tracks as an action on it."""

from collections.abc import Iterator
from math import pi
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import bpy
from mathutils import Matrix, Quaternion

from .client import Refused

_Y_UP = Matrix.Rotation(-pi / 2, 4, "X")
_MOST_POINTS, _LINEAR = 20_000, 1


def selected(context: Any) -> Any:
    """The active armature, or that of the active mesh, or the first that is selected."""
    for each in filter(None, (context.view_layer.objects.active, *context.view_layer.objects.selected)):
        if each.select_get() and (own := each if each.type == "ARMATURE" else each.find_armature()):
            return own
    return None


def added(context: Any, glb: bytes) -> Any:
    """A figure's armature, which is left selected."""
    with TemporaryDirectory() as folder:
        (path := Path(folder) / "LaMoGen.glb").write_bytes(glb)
        bpy.ops.import_scene.gltf(filepath=str(path), disable_bone_shape=True)
    return selected(context)


def _points(armature: Any, frame: Matrix, numbers: dict[str, int]) -> Iterator[list[float]]:
    """Of its meshes, each with the bone that moves it most."""
    meshes = [each for each in bpy.data.objects if each.type == "MESH" and each.find_armature() == armature]
    step = sum(len(each.data.vertices) for each in meshes) // _MOST_POINTS + 1
    for mesh in meshes:
        into = frame @ armature.matrix_world.inverted() @ mesh.matrix_world
        bones = {group.index: numbers[group.name] for group in mesh.vertex_groups if group.name in numbers}
        for vertex in mesh.data.vertices[:][::step]:
            if groups := [each for each in vertex.groups if each.group in bones]:
                yield [*(into @ vertex.co), bones[max(groups, key=lambda each: each.weight).group]]


def _is_held(bone: Any) -> bool:
    return any(each.enabled and each.influence and "LIMIT" not in each.type for each in bone.constraints)


def described(armature: Any) -> dict[str, Any]:
    """At rest, in its own units, with +Y up. Each bone comes after its parent."""
    deforming = [bone for bone in armature.pose.bones if bone.bone.use_deform]
    if 2 * sum(map(_is_held, deforming)) > len(deforming):
        raise Refused(
            f"{armature.name} is a control rig, whose constraints would overrule the action. "
            "Select its metarig, or a copy with only the deforming bones, and retarget from that."
        )
    bones = sorted(armature.data.bones, key=lambda bone: len(bone.parent_recursive))
    frame, numbers = (
        _Y_UP @ armature.matrix_world.to_quaternion().to_matrix().to_4x4(),
        {bone.name: at for at, bone in enumerate(bones)},
    )
    return {
        "names": [*numbers],
        "parents": [numbers[bone.parent.name] if bone.parent else -1 for bone in bones],
        "matrices": [[value for row in frame @ bone.matrix_local for value in row] for bone in bones],
        "points": list(_points(armature, frame, numbers)),
        "bones": dict(armature.get("lamogen_bones", {})),
    }


def _rotations(bone: Any, quaternions: list[list[float]]) -> tuple[str, list[Any]]:
    """In the bone's own way of storing them, so that its other actions keep working."""
    turns = [Quaternion((w, x, y, z)) for x, y, z, w in quaternions]
    if bone.rotation_mode == "QUATERNION":
        return "rotation_quaternion", turns
    if bone.rotation_mode == "AXIS_ANGLE":
        return "rotation_axis_angle", [(turn.angle, *turn.axis) for turn in turns]
    angles = [turns[0].to_euler(bone.rotation_mode)]
    for turn in turns[1:]:
        angles.append(turn.to_euler(bone.rotation_mode, angles[-1]))
    return "rotation_euler", angles


def _keyed(action: Any, armature: Any, bone: Any, name: str, frames: list[float], values: list[Any]) -> None:
    for index, column in enumerate(zip(*values, strict=True)):
        keys = action.fcurve_ensure_for_datablock(armature, bone.path_from_id(name), index=index).keyframe_points
        keys.add(len(frames))
        keys.foreach_set("co", [each for pair in zip(frames, column, strict=True) for each in pair])
        keys.foreach_set("interpolation", [_LINEAR] * len(frames))
        keys.handles_recalc()


def animated(scene: Any, armature: Any, name: str, take: dict[str, Any]) -> list[str]:
    """With a new action. The one that it had is kept in the file. Returns what the user should know."""
    data, action, first = armature.animation_data_create(), bpy.data.actions.new(name), scene.frame_start
    for each in filter(None, (data.action, action)):
        each.use_fake_user = True
    data.action = action
    bones = [armature.pose.bones[track["bone"]] for track in take["tracks"]]
    for bone, track in zip(bones, take["tracks"], strict=True):
        frames = [first + key for key in track["keys"] or range(len(track["rotations"]))]
        path, turns = _rotations(bone, track["rotations"])
        _keyed(action, armature, bone, path, frames, turns)
        _keyed(action, armature, bone, "location", frames[: len(track["locations"])], track["locations"])
    for marker in take["markers"]:
        action.pose_markers.new(marker["name"]).frame = first + round(marker["time_s"] * take["fps"])
    action.use_frame_range, action.use_cyclic = True, take["loop"]
    action.frame_start, action.frame_end = first, first + take["frames"] - 1
    scene.frame_end = max(scene.frame_end, first + take["frames"] - 1)
    held = sum(map(_is_held, bones))
    return take["remarks"] + [f"{held} of its bones have constraints, which overrule it. Mute them."] * bool(held)

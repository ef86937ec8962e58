"""A take as keys for an armature that another program describes, such as the Blender add-on."""

from typing import Annotated, Any

import msgspec
import numpy as np

from lamogen.generator.body.loops import closed
from lamogen.generator.errors import UserError
from lamogen.generator.formats.animation import Animation
from lamogen.generator.formats.imports import doubt_text
from lamogen.generator.formats.rates import scene_at_rate
from lamogen.generator.jobs import WRITTEN_FRAME_BYTES, job
from lamogen.generator.limits import MAX_FPS, MAX_JOINTS, MIN_FPS
from lamogen.generator.retarget.capture import Rig, rigid
from lamogen.generator.retarget.character import Character, Flesh
from lamogen.generator.rotations import to_quaternions

_Number = Annotated[float, msgspec.Meta(ge=-1e9, le=1e9)]
_KEYED_FRAME_BYTES = 5 * WRITTEN_FRAME_BYTES


class Armature(msgspec.Struct, forbid_unknown_fields=True):
    names: Annotated[list[str], msgspec.Meta(min_length=1, max_length=MAX_JOINTS)]
    parents: list[int]
    matrices: list[Annotated[list[_Number], msgspec.Meta(min_length=16, max_length=16)]]
    """At rest in a world with +Y up, row by row."""
    fps: Annotated[float, msgspec.Meta(ge=MIN_FPS, le=MAX_FPS)]
    points: list[tuple[_Number, _Number, _Number, int]] = []
    """Of its meshes, each with the bone that moves it most."""
    bones: dict[str, str] = {}


def _character(own: Armature) -> Character:
    points, count = np.array(own.points).reshape(-1, 4), len(own.names)
    ordered = all(-1 <= parent < at for at, parent in enumerate(own.parents))
    if not (ordered and count == len(own.parents) == len(own.matrices) and np.isin(points[:, 3], range(count)).all()):
        raise UserError(
            "The armature is malformed: each bone needs a name, a matrix, and a parent that comes before it."
        )
    turns, shifts = map(np.concatenate, rigid(own.parents, list(np.reshape(own.matrices, (-1, 1, 4, 4)))))
    rig = Rig(own.names, own.parents, shifts, turns, frozenset(range(count)), modelled=True)
    try:
        return Character(rig, Flesh(points[:, :3], points[:, 3].astype(int)), own.bones)
    except UserError as error:
        raise UserError(f"Cannot animate that armature: {error}.") from None


def tracks_view(animation: Animation, armature: Armature) -> dict[str, Any]:
    """Each bone's rotations and locations are from its own rest, in its own axes."""
    job().reserve(_KEYED_FRAME_BYTES * animation.motion.duration_s * armature.fps)
    character, animation = _character(armature), scene_at_rate(animation, armature.fps)
    rig, motion = (
        character.rig,
        closed(character.fitted(animation.motion, animation.props, [*animation.others.values()])),
    )
    notes = animation.notes()
    return {
        "fps": armature.fps,
        "frames": len(motion),
        "loop": motion.loops,
        "markers": notes["sections"]
        + [{"name": f"{each['foot']} foot", "time_s": each["time_s"]} for each in notes["footfalls"]],
        "remarks": doubt_text(character.body.doubts) + ["It plays the first figure."] * bool(animation.others),
        "tracks": [
            {
                "bone": rig.names[joint],
                "keys": None if keys is None else keys.tolist(),
                "rotations": to_quaternions((rig.turns[joint].T @ turns)[:, None])[:, 0].round(6).tolist(),
                "locations": [[0, 0, 0]]
                if shifts is None
                else ((shifts - rig.offsets[joint]) @ rig.turns[joint]).tolist(),
            }
            for joint, turns, shifts, keys in character.tracks(motion)
        ],
    }

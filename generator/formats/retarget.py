"""Motion from another rig, onto the skeleton."""

import numpy as np

from lamogen.generator.errors import UserError
from lamogen.generator.formats.bones import BONE_NAMES
from lamogen.generator.formats.capture import Capture
from lamogen.generator.motion import Motion
from lamogen.generator.skeleton import OFFSETS_M, PARENTS


def onto_skeleton(capture: Capture) -> Motion:
    if motion := _untouched(capture):
        return motion
    raise UserError("it is on another skeleton")


def _untouched(capture: Capture) -> Motion | None:
    """The file's own numbers, if it is on this very skeleton, in metres or centimetres."""
    rig = capture.rig
    index = {name: joint for joint, name in enumerate(rig.names)}
    names = next((names for names in BONE_NAMES.values() if index.keys() >= set(names)), None)
    if not names:
        return None
    joints = [index[name] for name in names]
    if [rig.parents[joint] for joint in joints[1:]] != [joints[parent] for parent in PARENTS[1:]]:
        return None
    metres = 0.01 if np.abs(rig.offsets[joints[1:]]).max() > 5 else 1.0
    if np.abs(metres * rig.offsets[joints[1:]] - OFFSETS_M[1:]).max() > 2e-4:
        return None
    rotations = np.empty((capture.frames, len(joints), 3, 3))
    for ours, theirs in enumerate(joints):
        rotations[:, ours] = capture.turns[theirs]
    rotations[:, :1], root = capture.posed(joints[:1])
    return Motion(metres * root[:, 0], rotations, capture.fps)

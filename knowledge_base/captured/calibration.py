"""Undoing a capture's accidents: a pelvis that is always tipped, a head that looks aside, the way that it faces."""

from typing import Literal

import numpy as np
from scipy.spatial.transform import Rotation

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import JOINT
from lamogen.generator.rotations import from_rotvec, inverse, length, unit, yaw

_PELVIS, _CHEST, _NECK, _HEAD = (JOINT[name] for name in ("pelvis", "spine3", "neck", "head"))
_FEWEST_FRAMES = 4

Aim = Literal["left_wrist", "right_wrist", "left_ankle", "right_ankle", "head", "pelvis", "travel", "clip"]
"""A limb's way at its furthest, the mean way of the head or the pelvis, the way gone, or the clip's own +Z."""


def recentred(motion: Motion, rest: Motion) -> Motion:
    """Take out whatever tilt `rest`, a clip of the same performer, keeps on average while upright."""
    spine = unit(rest.positions[:, _NECK] - rest.positions[:, _PELVIS])
    upright = (spine[:, 1] > np.cos(np.radians(16))) & (rest.root[:, 1] > 0.8)
    if upright.sum() < _FEWEST_FRAMES:
        return motion
    ahead = yaw(-rest.heading[upright])[:, None] @ rest.world[upright]
    pelvis, chest, head = (
        Rotation.from_matrix(ahead[:, joint]).mean().as_rotvec() for joint in (_PELVIS, _CHEST, _HEAD)
    )
    # The trunk's lean is the performer's own. Only the pelvis's disagreement with it is an error.
    lean = np.array([chest[0], 0, 0])
    errors = {_PELVIS: (pelvis - lean) * (1, 0, 1), _CHEST: (chest - lean) * (0, 0, 1), _NECK: head / 2, _HEAD: head}
    world = motion.world.copy()
    for joint, error in errors.items():
        world[:, joint] = world[:, joint] @ inverse(from_rotvec(error))
    return Motion.from_world(motion.root, world)


def aimed(motion: Motion, aim: Aim, bearing_deg: float) -> Motion:
    """Turned so that its aim is this far to the left of +Z."""
    if aim in ("head", "pelvis"):
        way = motion.world[:, JOINT[aim], :, 2].mean(0)
    elif aim in JOINT:
        reaches = motion.positions[:, JOINT[aim]] - motion.root
        way = reaches[length(reaches[:, ::2]).argmax()]
    else:
        way = motion.root[-1] - motion.root[0] if aim == "travel" else np.array([0, 0, 1])
    return motion.moved(np.radians(bearing_deg) - np.arctan2(way[0], way[2]), np.zeros(3))

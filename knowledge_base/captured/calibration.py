"""Undoing a capture's calibration errors: a pelvis that is always tipped, or a head that always looks aside."""

import numpy as np
from scipy.spatial.transform import Rotation

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import JOINT
from lamogen.generator.rotations import from_rotvec, inverse, unit, yaw

_PELVIS, _CHEST, _NECK, _HEAD = (JOINT[name] for name in ("pelvis", "spine3", "neck", "head"))
_FEWEST_FRAMES = 4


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

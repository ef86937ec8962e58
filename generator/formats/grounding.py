"""Standing an imported motion upright, and on the floor."""

import numpy as np

from lamogen.generator.motion import Motion
from lamogen.generator.rotations import from_rotvec, unit
from lamogen.generator.skeleton import JOINT, REST_M, pair

Z_UP = from_rotvec(np.array([-np.pi / 2, 0, 0])).round()
"""Takes Z-up to Y-up."""
_UPRIGHTS = np.array([np.eye(3), Z_UP, Z_UP.T, Z_UP @ Z_UP, *from_rotvec(np.outer([1, -1], [0, 0, np.pi / 2])).round()])
_ON_FLOOR_M = 0.015


def upright(motion: Motion, expected: np.ndarray) -> Motion:
    """Turn it so that the axis that the body stands along is +Y. For one that lies down, the `expected` up decides."""
    some = motion[:: max(len(motion) // 200, 1)].positions
    standing = unit(some[:, JOINT["neck"]] - some[:, pair("ankle")].mean(1)).mean(0)
    ups = _UPRIGHTS[:, 1]
    wander = (some @ ups.T).min(1).std(0)
    turn = _UPRIGHTS[np.argmax(ups @ (standing + 1.05 * expected) - wander + 0.2 * (ups[:, 1] == 1))]
    if ups[np.argmax(ups @ standing)] @ standing > 0.9 and abs(np.median((some @ turn[1]).min(1))) > 0.15:
        turn = _UPRIGHTS[np.argmax(ups @ standing)]
    rotations = motion.rotations.copy()
    rotations[:, 0] = turn @ rotations[:, 0]
    return Motion(motion.root @ turn.T, rotations, motion.fps)


def on_floor(motion: Motion) -> Motion:
    """Lower or raise it until it usually touches the floor, unless it does so already."""
    some = motion[:: max(len(motion) // 600, 1)]
    clearance = np.minimum(REST_M[:, 1], 0.07) + 0.008 * (REST_M[:, 1] == REST_M[JOINT["left_ankle"], 1])
    lowest = (some.positions[..., 1] - clearance).min(1)
    floor_m = float(np.percentile(lowest, 20))
    return motion if abs(floor_m) < _ON_FLOOR_M else Motion(motion.root - (0, floor_m, 0), motion.rotations, motion.fps)

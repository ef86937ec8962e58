"""Standing an imported motion upright, and on the floor."""

from dataclasses import replace

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import HUMAN, JOINT, pair
from lamogen.generator.rotations import from_rotvec, unit

Z_UP = from_rotvec(np.array([-np.pi / 2, 0, 0])).round()
"""Takes Z-up to Y-up."""
_UPRIGHTS = np.array([np.eye(3), Z_UP, Z_UP.T, Z_UP @ Z_UP, *from_rotvec(np.outer([1, -1], [0, 0, np.pi / 2])).round()])
_ON_FLOOR_M, _LOWEST_LYING_M = 0.015, 0.03
_STEEPEST = 0.02


def upright(motion: Motion, expected: np.ndarray) -> Motion:
    """Turn it so that the axis that the body stands along is +Y. For one that lies down, the `expected` up decides."""
    some = motion[:: max(len(motion) // 200, 1)].positions
    standing = unit(some[:, JOINT["neck"]] - some[:, pair("ankle")].mean(1)).mean(0)
    ups = _UPRIGHTS[:, 1]
    wander = (some @ ups.T).min(1).std(0)
    turn = _UPRIGHTS[np.argmax(ups @ (standing + 1.05 * expected) - wander + 0.2 * (ups[:, 1] == 1))]
    # A body that is straight lies down only if it is on the floor: neither over it, nor half inside it.
    heights = some @ turn[1]
    off_floor = abs(np.median(heights.min(1))) > 0.15 or np.median(heights) < _LOWEST_LYING_M
    if ups[np.argmax(ups @ standing)] @ standing > 0.9 and off_floor:
        turn = _UPRIGHTS[np.argmax(ups @ standing)]
    rotations = motion.rotations.copy()
    rotations[:, 0] = turn @ rotations[:, 0]
    return replace(motion, root=motion.root @ turn.T, rotations=rotations)


def on_floor(motion: Motion) -> Motion:
    """Lower or raise it until it usually touches the floor, unless it does so already.

    A capture's floor is often tilted by a centimetre or so in a metre, and that is taken out too.
    """
    some = motion[:: max(len(motion) // 600, 1)]
    clearance = np.minimum(HUMAN.rest_m[:, 1], 0.07) + 0.008 * (
        HUMAN.rest_m[:, 1] == HUMAN.rest_m[JOINT["left_ankle"], 1]
    )
    lowest = (some.positions[..., 1] - clearance).min(1)
    if abs(np.percentile(lowest, [10, 40])).max() < _ON_FLOOR_M:
        return motion
    ground = some.root[:, ::2] - some.root[:, ::2].mean(0)
    near = lowest < np.percentile(lowest, 20) + 0.08
    slope = np.linalg.solve(
        ground[near].T @ ground[near] + 0.2 * near.sum() * np.eye(2),
        ground[near].T @ (lowest[near] - lowest[near].mean()),
    )
    slope = slope.clip(-_STEEPEST, _STEEPEST)
    floor_m = np.percentile(lowest - some.root[:, ::2] @ slope, 20) + motion.root[:, ::2] @ slope
    return replace(motion, root=motion.root - np.outer(floor_m, (0, 1, 0)))

"""Standing an imported motion upright, and on the floor."""

from dataclasses import replace

import numpy as np

from lamogen.generator.body.flesh import lowest_points
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import ARMS, HUMAN, JOINT, LEGS, pair
from lamogen.generator.retarget.stances import with_ends
from lamogen.generator.rotations import from_rotvec, unit
from lamogen.generator.signals import smoothed, smoothstep

Z_UP = from_rotvec(np.array([-np.pi / 2, 0, 0])).round()
"""Takes Z-up to Y-up."""
_UPRIGHTS = np.array([np.eye(3), Z_UP, Z_UP.T, Z_UP @ Z_UP, *from_rotvec(np.outer([1, -1], [0, 0, np.pi / 2])).round()])
_ON_FLOOR_M, _LOWEST_LYING_M = 0.015, 0.03
_STEEPEST, _NEARLY_M, _LYING_M, _EVEN_S = 0.02, 0.015, 0.06, 0.03
_SEAT_M, _JOINT_M = 0.13, 0.1


def upright(motion: Motion, expected: np.ndarray) -> Motion:
    """Turned so that +Y is up: the way that has a floor at zero, that the body stands along, or is `expected`."""
    some = motion[:: max(len(motion) // 200, 1)].positions
    ups = _UPRIGHTS[:, 1]
    standing = ups @ unit(some[:, JOINT["neck"]] - some[:, pair("ankle")].mean(1)).mean(0)
    heights = some @ ups.T
    lowest = heights.min(1)
    floored = (abs(np.percentile(lowest, 30, 0) - 0.03) < 0.1) & (np.median(heights, (0, 1)) > _LOWEST_LYING_M)
    floored &= (lowest.min(0) > -0.2) & ((standing > 0.5) | (np.arange(len(ups)) < 2))  # Only +Y and +Z are lain on.
    scores = standing + 1.05 * ups @ expected + 0.2 * (ups[:, 1] == 1) - lowest.std(0)
    # With no floor to go by, a body that is straight is standing.
    scores += 2.5 * floored * (1 + standing.clip(0)) if floored.any() else 2 * (standing > 0.9)
    if (turn := _UPRIGHTS[scores.argmax()])[1, 1] == 1:
        return motion
    rotations = motion.rotations.copy()
    rotations[:, 0] = turn @ rotations[:, 0]
    return replace(motion, root=motion.root @ turn.T, rotations=rotations)


def over_its_floor(motion: Motion, ankle_m: float, heightless: bool) -> Motion:
    """From a rig that stands on its file's floor with its ankles this high. What was in the air stays there.

    A thicker body lies and sits higher than the skeleton does, by about twice what its ankles are higher. A clip is
    `heightless` if it only turns the joints, and then stays on the floor throughout.
    """
    thicker_m = ankle_m - HUMAN.rest_m[LEGS[2][0], 1]
    motion = motion.shifted(np.array([0, -thicker_m, 0]))
    joints, aloft_m = motion.positions, motion.positions[..., 1].min(1)
    clear_m = aloft_m + lowest_points(motion.shifted(-np.outer(aloft_m, (0, 1, 0))))[0].min(1)
    legs = unit(joints[:, LEGS[0]] - joints[:, LEGS[2]])[..., 1].max(1)
    lying = 1 - smoothstep((np.minimum(legs, unit(joints[:, JOINT["neck"]] - joints[:, 0])[:, 1] + 0.4) - 0.6) / 0.3)
    spare_m = _NEARLY_M + 0.15 * max(thicker_m, 0) + lying * (_LYING_M + 2 * max(thicker_m, 0))
    drop_m = clear_m if heightless else np.minimum(clear_m, spare_m)
    motion = motion.shifted(-np.outer(smoothed(drop_m, _EVEN_S * motion.fps), (0, 1, 0)))
    return _seated(motion, lying, thicker_m) if thicker_m > _NEARLY_M else motion


def _seated(motion: Motion, lying: np.ndarray, thicker_m: float) -> Motion:
    """A thick body that sits or lies back has its hips well above its heels. The skeleton's come down to the floor."""
    heights_m, face_up = motion.positions[..., 1], smoothstep(1 + motion.world[:, JOINT["spine3"], 1, 2] / 0.5)
    near = 1 - smoothstep((heights_m[:, 0] - _SEAT_M - 2 * thicker_m) / 0.15)
    room_m = heights_m[:, [0, JOINT["spine3"], JOINT["head"]]].min(1) - _SEAT_M
    room_m = np.minimum(room_m, heights_m[:, [*ARMS[0], *ARMS[1], *LEGS[0]]].min(1) - _JOINT_M)
    lower_m = smoothed(lying * face_up * near * room_m.clip(0), _EVEN_S * motion.fps)
    if lower_m.max() < 0.01:
        return motion
    lowered = with_ends(motion.shifted(-np.outer(lower_m, (0, 1, 0))), LEGS, motion.positions[:, LEGS[2]])
    wrists = lowered.positions[:, ARMS[2]]
    return with_ends(lowered, ARMS, np.maximum(wrists, (-np.inf, _JOINT_M, -np.inf)))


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

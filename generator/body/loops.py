"""Closing a loop's seam, and taking the travel out of a motion."""

from dataclasses import replace

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.rotations import from_rotvec, inverse, to_rotvec, yaw

_SEAM_S = 0.4
_DRIFT_RAD = (0.02, 0.5)


def seam_share(motion: Motion) -> np.ndarray:
    """(T,) how much of the gap at the seam each frame takes up."""
    width = min(max(round(_SEAM_S * motion.fps), 2), len(motion) // 2)
    ramp = 0.5 * (np.arange(1, width + 1) / max(width, 1)) ** 2
    return np.r_[-ramp[::-1], np.zeros(len(motion) - 2 * width), ramp]


def _gap(steps: np.ndarray) -> np.ndarray:
    """How much longer the step over the seam is than those before and after it."""
    return steps[1] - (steps[0] + steps[2]) / 2


def looped(motion: Motion) -> Motion:
    """The last pose runs on into the first at the pace that the two have. Travel and turn are left as they are."""
    if len(motion) < 4:
        return motion
    ends, facing = [-2, -1, 0, 1], yaw(motion.heading)
    rotations = motion.rotations.copy()
    rotations[:, 0] = inverse(facing) @ rotations[:, 0]
    turns = to_rotvec(inverse(rotations[ends[:-1]]) @ rotations[ends[1:]])
    rises = np.diff(motion.root[ends, 1])
    share = seam_share(motion)
    rotations = rotations @ from_rotvec(share[:, None, None] * _gap(turns))
    rotations[:, 0] = facing @ rotations[:, 0]
    lift = np.outer(share * _gap(rises), (0, 1, 0))
    if (fingers := motion.fingers) is not None:
        fingers = fingers + np.multiply.outer(share, _gap(np.diff(fingers[ends], axis=0)))
    return replace(motion, root=motion.root + lift, rotations=rotations, loops=True, fingers=fingers)


def unturned(motion: Motion) -> Motion:
    """A loop on the spot, without the slight turn that would make it snap round at each lap."""
    if len(motion) < 4:
        return motion
    drift = motion.lapped(1).facing[-1] - motion.lapped(1).facing[1]
    if not _DRIFT_RAD[0] < abs(drift) < _DRIFT_RAD[1]:
        return motion
    rotations = motion.rotations.copy()
    rotations[:, 0] = yaw(-drift * np.arange(len(motion)) / len(motion)) @ rotations[:, 0]
    return replace(motion, rotations=rotations)


def travel_within(places: np.ndarray, frames: np.ndarray | bool) -> np.ndarray:
    """(T, 3) how far some (T, 3) places have gone over the floor, counting only the moves into the chosen frames."""
    return np.cumsum(np.diff(places * (1, 0, 1), axis=0, prepend=0) * np.reshape(frames, (-1, 1)), axis=0)


def in_place(motion: Motion, frames: np.ndarray | bool = True) -> Motion:
    """The pelvis stays over one spot during these frames."""
    return replace(motion, root=motion.root - travel_within(motion.root, frames))

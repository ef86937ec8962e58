"""Closing a loop's seam, and taking the travel out of a motion."""

from dataclasses import replace

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.rotations import from_rotvec, inverse, rotate, to_rotvec, yaw
from lamogen.generator.signals import smoothed

_LAP_S, _SEAM_S, _SWAY_S, _AHEAD_RAD = 1.5, 0.4, 0.3, 1.4
_SWAY_M, _TWIST_RAD, _TURN_RAD = 0.25, 1.6, 0.35
_DRIFT_RAD, _STRAIGHT_RAD = (0.002, 0.5), 0.2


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
    """A loop without the slight turn that would make it snap round at each lap. Its way is straightened with it."""
    if len(motion) < 4:
        return motion
    facing = motion.lapped(1).facing
    drift = facing[-1] - facing[1]
    if not _DRIFT_RAD[0] < abs(drift) < _DRIFT_RAD[1]:
        return motion
    rotations = motion.rotations.copy()
    rotations[:, 0] = (back := yaw(-drift * np.arange(len(motion)) / len(motion))) @ rotations[:, 0]
    steps = rotate(back, np.diff(motion.root, axis=0, prepend=motion.root[:1]))
    return replace(motion, root=motion.root[0] + np.cumsum(steps, 0), rotations=rotations)


def travel_within(places: np.ndarray, frames: np.ndarray | bool) -> np.ndarray:
    """(T, 3) how far some (T, 3) places have gone over the floor, counting only the moves into the chosen frames."""
    return np.cumsum(np.diff(places * (1, 0, 1), axis=0, prepend=0) * np.reshape(frames, (-1, 1)), axis=0)


def in_place(motion: Motion, frames: np.ndarray | bool = True) -> Motion:
    """The pelvis stays over one spot during these frames."""
    return replace(motion, root=motion.root - travel_within(motion.root, frames))


def closed(motion: Motion) -> Motion:
    """A loop with the first frame of its next lap, which a player needs to play its last frame for a frame's time."""
    return replace(motion.lapped(1)[1:], loops=True) if motion.loops and len(motion) > 3 else motion


def root_path(motion: Motion) -> tuple[np.ndarray, np.ndarray]:
    """(T, 3) places on the floor and (T,) headings that carry the travel and the turning, and not a stride's sway.

    From the first frame to the last, they go and turn as far as the pelvis does.
    """
    own = np.column_stack([motion.root * (1, 0, 1), motion.facing])
    share, margin = np.linspace(0, 1, len(own))[:, None], len(own) - 1
    trend = own[0] + share * (own[-1] - own[0])
    # Mirrored about both ends, the smoothed curve keeps them.
    around = np.pad(own - trend, ((margin, margin), (0, 0)), "reflect", reflect_type="odd") if margin else own - trend
    path = trend + smoothed(around, _SWAY_S * motion.fps)[margin : margin + len(own)]
    # To sway or twist and come back, as a punch does, is no travel and no turn.
    sways = abs(own - own[0])[:, :3].max() < _SWAY_M
    twists = abs(own - own[0])[:, 3].max() < _TWIST_RAD and abs(own[-1, 3] - own[0, 3]) < _TURN_RAD
    path = np.where([sways] * 3 + [twists], trend, path)
    if twists and not motion.loops and abs(own[-1, 3] - own[0, 3]) < _STRAIGHT_RAD:  # It ends within a stride's twist.
        path[:, 3] = own[0, 3]
    return path[:, :3], path[:, 3] - path[0, 3] * (abs(path[0, 3]) < _AHEAD_RAD)


def lap_margin(motion: Motion) -> int:
    """The frames to give `Motion.lapped`, so that work on a loop can treat its seam as any other moment."""
    return min(len(motion), round(_LAP_S * motion.fps))

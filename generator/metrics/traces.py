"""Every track at every frame, in one form for what a score asks and for what a motion does.

A trace is (T, columns). Limbs and the pelvis's height are in metres, as in `plan.Point`. A tilt is its rotation matrix,
whose numbers have no seam where a rotation vector has one.
"""

from itertools import accumulate, pairwise

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import JOINT, other_side
from lamogen.generator.labanlite.detect.symbols import limb_places
from lamogen.generator.labanlite.layout.guide import Guide
from lamogen.generator.labanlite.model.plan import LIMBS, Track
from lamogen.generator.rotations import inverse, length, yaw

_WIDTHS: dict[Track, int] = dict.fromkeys(LIMBS, 3) | {"pelvis": 10, "torso": 9, "head": 9}
TRACED = tuple(_WIDTHS)
COLUMNS = {t: slice(*ends) for t, ends in zip(TRACED, pairwise(accumulate(_WIDTHS.values(), initial=0)), strict=True)}
HEIGHT = COLUMNS["pelvis"].start
_TILTS = slice(HEIGHT + 1, None)
_FLIP = np.array([-1, 1, 1])
_OTHER_SIDE = np.r_[tuple(COLUMNS[other_side(track)] for track in TRACED)]  # type: ignore[index]
_SIGNS = np.r_[np.tile(_FLIP, len(LIMBS)), 1, np.tile(np.outer(_FLIP, _FLIP).ravel(), 3)]
_SINES = [7, 2, 3], [5, 6, 1]
"""Half the difference of these numbers of a matrix is its axis, times the sine of its angle."""


def asked_trace(guide: Guide) -> np.ndarray:
    return np.hstack([guide.lanes[track].places for track in TRACED])


def measured_trace(motion: Motion, heading: np.ndarray) -> np.ndarray:
    """Left and forward are those of the (T,) `heading`, in radians."""
    limbs = limb_places(motion, np.column_stack([motion.root[:, ::2], heading]))
    joints = motion.world[:, [JOINT["pelvis"], JOINT["spine3"], JOINT["head"]]]
    bases = np.concatenate([yaw(-heading)[:, None], inverse(joints[:, :2])], 1)
    return np.hstack([*limbs.values(), motion.root[:, 1:2], (bases @ joints).reshape(len(motion), -1)])


def mirrored(trace: np.ndarray) -> np.ndarray:
    return trace[:, _OTHER_SIDE] * _SIGNS


def gaps(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """(T, 8) metres for each limb and for the pelvis's height, and then degrees for each tilt."""
    apart = first - second
    limbs, tilts = (length(apart[:, at].reshape(len(apart), n, -1)) for at, n in ((slice(HEIGHT), 4), (_TILTS, 3)))
    return np.column_stack([limbs, abs(apart[:, HEIGHT]), np.degrees(2 * np.arcsin(np.minimum(tilts / 8**0.5, 1)))])


def curve(trace: np.ndarray, track: Track, axis: int) -> np.ndarray:
    """(T,) one number of a track's `Point`. An angle is given as its sine, which is in degrees while it is small."""
    own = trace[:, COLUMNS[track]]
    if track in LIMBS or (axis := axis - (track == "pelvis")) < 0:
        return own[:, max(axis, 0)]
    return np.degrees(own[:, _SINES[0][axis] - 9] - own[:, _SINES[1][axis] - 9]) / 2


def clearance(trace: np.ndarray) -> np.ndarray:
    """(T,) the height of the lower foot."""
    return np.minimum(curve(trace, "left_foot", 1), curve(trace, "right_foot", 1))


def swings(values: np.ndarray, least: float) -> int:
    """How many times a curve goes one way by `least` or more, whatever smaller wavering there is on the way."""
    moves = values[1:] - values[:-1]
    turns = values[1:-1][moves[1:] * moves[:-1] <= 0].tolist()
    low = high = float(values[0])
    count = way = 0
    for value in (*turns, float(values[-1])):
        if way <= 0 and value - low >= least:
            count, way, high = count + 1, 1, value
        elif way >= 0 and high - value >= least:
            count, way, low = count + 1, -1, value
        elif value > high:
            high = value
        elif value < low:
            low = value
    return count

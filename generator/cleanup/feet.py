"""Locking each planted foot to one spot of the floor, and keeping a swinging one off it."""

import numpy as np
from scipy.ndimage import gaussian_filter1d, maximum_filter1d

from lamogen.generator.cleanup.reaching import LEGS, longest_m, reaching
from lamogen.generator.labanlite.path import sample
from lamogen.generator.labanlite.segmentation import runs
from lamogen.generator.motion import Motion
from lamogen.generator.rotations import from_rotvec, length, rotate, to_rotvec, yaw
from lamogen.generator.skeleton import OFFSETS_M, REST_M, pair

_HIPS, _ANKLES, _TOES = pair("hip"), pair("ankle"), pair("foot")
_ANKLE_M, _TOE_M = REST_M[_ANKLES[0], 1], REST_M[_TOES[0], 1]
_SWING_CLEARANCE_M = 0.012
_FLIGHT_CLEARANCE_M = 0.035
_HEEL_UP_M = 0.006
_HELD_YAW_RAD = 0.3
"""A planted foot ignores this much swivel. More than that is a pivot, and is kept."""
_DEEPEST_DROP_M = 0.1
_WIDEST_ANKLE_RAD = 0.9


def envelope(needed: np.ndarray, frames: int = 2) -> np.ndarray:
    """A smooth curve that is hardly ever under the given one."""
    return gaussian_filter1d(maximum_filter1d(needed, 2 * frames + 1), 0.6 * frames, mode="nearest")


def _bridged(values: np.ndarray, known: np.ndarray) -> np.ndarray:
    """(T, N) values where they are known, and straight lines between."""
    at = np.flatnonzero(known)
    return sample(np.arange(len(known)), at, values[at]) if len(at) else np.zeros_like(values)


def _locked(
    ankle: np.ndarray, turn: np.ndarray, planted: np.ndarray, clearance_m: np.ndarray
) -> tuple[np.ndarray, ...]:
    """One foot's ankle positions, its swivel about the vertical, and the frames in which it bears on the floor."""
    stances = [slice(start, stop + 1) for start, stop in runs(planted)]
    down, swivel, shift = np.zeros(len(ankle), bool), np.zeros(len(ankle)), np.zeros_like(ankle)
    facing = np.unwrap(np.arctan2(-turn[:, 2, 0], turn[:, 0, 0]))
    for stance in stances:
        down[stance] = True
        swivel[stance] = _HELD_YAW_RAD * np.tanh((facing[stance].mean() - facing[stance]) / _HELD_YAW_RAD)
    swivel = _bridged(swivel[:, None], down)[:, 0]
    toe = rotate(yaw(swivel), turn @ OFFSETS_M[_TOES[0]])
    floor = np.maximum(_ANKLE_M, _TOE_M - toe[:, 1])
    # While the heel is up the toe stays put, and the ankle rolls over it.
    on_toe = np.maximum(floor[1:], floor[:-1]) > _ANKLE_M + _HEEL_UP_M
    rolled = np.vstack([np.zeros(3), np.cumsum(-np.diff(toe, axis=0) * on_toe[:, None], axis=0)])
    for stance in stances:
        stray = ankle[stance] - rolled[stance]
        shift[stance] = stray.mean(0) - stray
    shift[:, 1] = floor - ankle[:, 1]
    places = ankle + _bridged(shift, down)
    places[:, 1] = np.maximum(places[:, 1], floor + clearance_m * ~down)
    return places, swivel, down


def feet_locked(motion: Motion, ankles: np.ndarray, planted: np.ndarray) -> Motion:
    """The feet go near the (T, 2, 3) `ankles`. `planted` (T, 2) is whether each stays put from a frame to the next."""
    turns = motion.world[:, _ANKLES]
    planted, clearance_m = planted.copy(), np.full(len(motion), _SWING_CLEARANCE_M)
    for start, stop in runs(~planted[:, 0] & ~planted[:, 1]):
        clearance_m[start + 1 : stop] = _FLIGHT_CLEARANCE_M
        if stop - start == 1:  # Too short a flight to be seen as anything but a slip.
            planted[start] = planted[start - 1]
    both = (_locked(ankles[:, side], turns[:, side], planted[:, side], clearance_m) for side in range(2))
    places, swivel, down = (np.stack(column, 1) for column in zip(*both, strict=True))
    # The pelvis takes up the slow part of the correction, and sinks where a leg would be too short.
    pull = ((places - ankles) * down[..., None]).sum(1) / np.maximum(down.sum(1), 1)[:, None]
    shift = gaussian_filter1d(_bridged(pull, down[:, 0] | down[:, 1]), 3, axis=0, mode="nearest")
    legs = places - motion.positions[:, _HIPS] - shift[:, None]
    upright = np.sqrt(np.maximum(longest_m(motion, LEGS) ** 2 - length(legs[..., ::2]) ** 2, 0))
    drop = envelope(np.clip((-legs[..., 1] - upright) * down, 0, _DEEPEST_DROP_M).max(1) * (motion.root[:, 1] > 0.4))
    shift[:, 1] -= drop
    legs[..., 1] += drop[:, None]
    world = reaching(motion, LEGS, legs)
    world[:, _ANKLES] = world[:, _TOES] = yaw(swivel) @ turns
    return Motion.from_world(motion.root + shift, world, motion.fps)


def ankles_eased(motion: Motion) -> Motion | None:
    """The motion with no ankle bent past its range, or None if none is."""
    bends = to_rotvec(motion.rotations[:, _ANKLES])
    excess = np.maximum(length(bends) / _WIDEST_ANKLE_RAD, 1)
    if excess.max() < 1.15:
        return None
    rotations = motion.rotations.copy()
    rotations[:, _ANKLES] = from_rotvec(bends / excess[..., None])
    return Motion(motion.root, rotations, motion.fps)

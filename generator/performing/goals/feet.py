"""Where the feet belong: a planted one keeps one spot, and a swinging one clears the floor."""

from typing import NamedTuple

import numpy as np

from lamogen.generator.body.flesh import hulls
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import Skeleton, pair
from lamogen.generator.rotations import from_rotvec, length, yaw
from lamogen.generator.signals import bridged, runs, smoothstep
from lamogen.generator.solver.goals import SOLE_GIVE_M

_ANKLES, _TOES = pair("ankle"), pair("foot")
_SWING_CLEARANCE_M, _FLIGHT_CLEARANCE_M = 0.012, 0.035
_SHORTEST_FLIGHT_S = 0.06
"""A shorter one would be seen as a slip."""
_HEEL_UP_M, _CREEP_M = 0.006, 0.015
_TOE_M, _MOST_TOE_RAD = 0.09, 1.45
_HELD_YAW_RAD = 0.3
"""A planted foot ignores this much swivel. More than that is a pivot, and is kept."""


class Feet(NamedTuple):
    """Each is (T, 2, ...), and of the ankles."""

    places: np.ndarray
    turns: np.ndarray
    down: np.ndarray
    """Whether the foot bears on the floor."""
    lowest_m: np.ndarray


def _without_creep(rolls: np.ndarray, on_toe: np.ndarray) -> np.ndarray:
    """A heel that comes down near where it rose comes down there, or else repeats would walk the foot away."""
    for start, stop in runs(on_toe):
        if start and stop < len(on_toe) and length(rolls[start:stop].sum(0)) < _CREEP_M:
            rolls[start:stop] -= rolls[start:stop].mean(0)
    return rolls


def _locked(
    skeleton: Skeleton,
    side: int,
    ankle: np.ndarray,
    turn: np.ndarray,
    planted: np.ndarray,
    clearance_m: np.ndarray,
    kept: np.ndarray,
) -> tuple[np.ndarray, ...]:
    """One foot of `Feet`. Where some of a stance is `kept` from an earlier take, the rest of it takes that spot."""
    stances, votes = [slice(start, stop + 1) for start, stop in runs(planted)], 1 + 1e6 * (kept == 1)
    ankle_m, toe_m = skeleton.rest_m[[_ANKLES[side], _TOES[side]], 1]
    down, swivel, shift = np.zeros(len(ankle), bool), np.zeros(len(ankle)), np.zeros_like(ankle)
    facing = np.unwrap(np.arctan2(-turn[:, 2, 0], turn[:, 0, 0]))
    for stance in stances:
        down[stance] = True
        swivel[stance] = votes[stance] @ facing[stance] / votes[stance].sum() - facing[stance]
    swivel = bridged(_HELD_YAW_RAD * np.tanh(swivel[:, None] / _HELD_YAW_RAD), down)[:, 0]
    turn = yaw(swivel * (1 - kept)) @ turn
    toe = turn @ skeleton.offsets_m[_TOES[side]]
    floor = np.maximum(ankle_m, toe_m - toe[:, 1])
    # While the heel is up the toe stays put, and the ankle rolls over it.
    on_toe = np.maximum(floor[1:], floor[:-1]) > ankle_m + _HEEL_UP_M
    rolls = _without_creep(-np.diff(toe, axis=0) * on_toe[:, None], on_toe)
    rolled = np.vstack([np.zeros(3), np.cumsum(rolls, axis=0)])
    for stance in stances:
        stray = ankle[stance] - rolled[stance]
        shift[stance] = votes[stance] @ stray / votes[stance].sum() - stray
    floor = np.maximum(floor, -(turn[:, 1] @ hulls(skeleton)[_ANKLES[side]].T).min(1) - SOLE_GIVE_M + 1e-4)
    shift[:, 1] = floor - ankle[:, 1]
    places = ankle + bridged(shift, down)
    floor = floor + clearance_m * ~down
    places[:, 1] = np.maximum(places[:, 1], floor)
    return places + kept[:, None] * (ankle - places), turn, down, floor


def locked(motion: Motion, ankles: np.ndarray, planted: np.ndarray, kept: np.ndarray) -> Feet:
    """Near the (T, 2, 3) `ankles`. `planted` (T, 2) is whether each foot stays put from a frame to the next."""
    planted, clearance_m = planted.copy(), np.full(len(motion), _SWING_CLEARANCE_M)
    for start, stop in runs(~planted[:, 0] & ~planted[:, 1]):
        clearance_m[start + 1 : stop] = _FLIGHT_CLEARANCE_M
        if stop - start < _SHORTEST_FLIGHT_S * motion.fps:
            planted[start:stop] = planted[start - 1]
    both = (
        _locked(motion.skeleton, side, ankles[:, side], motion.world[:, joint], planted[:, side], clearance_m, kept)
        for side, joint in enumerate(_ANKLES)
    )
    return Feet(*(np.stack(column, 1) for column in zip(*both, strict=True)))


def toes(skeleton: Skeleton, ankles: np.ndarray, turns: np.ndarray) -> np.ndarray:
    """(T, 2, 3, 3) toes that bend up just as far as keeps them out of the floor."""
    room = (
        ankles[..., 1] + np.einsum("tsi,si->ts", turns[:, :, 1], skeleton.offsets_m[_TOES]) - skeleton.rest_m[_TOES, 1]
    )
    pitch = np.arctan2(-turns[:, :, 1, 2], turns[:, :, 1, 1])
    bend = pitch - np.arcsin(np.clip(room / _TOE_M, 0, 1))
    bend = np.clip(bend, 0, _MOST_TOE_RAD) * smoothstep(2 * (1 - room / _TOE_M)) * smoothstep(2 * (np.pi - pitch) - 0.5)
    return from_rotvec(bend[..., None] * (-1, 0, 0))

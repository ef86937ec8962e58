"""Feet on things that are climbed, and clear of those that are stepped or jumped over."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import LEGS, pair
from lamogen.generator.rotations import length
from lamogen.generator.scene.things import Thing, points_of, spots_of
from lamogen.generator.signals import bridged, envelope, runs, smoothed, smoothstep
from lamogen.generator.solver.limbs import longest_m

_ANKLES = pair("ankle")
_SOLE_M = np.array([-0.09, -0.01, 0.11, 0.23])
"""Along a foot from its ankle. The middle two bear it, and the ends may overhang."""
_SHIFTS_M = np.array(sorted(np.arange(-0.4, 0.41, 0.01), key=abs))
_CLEAR_M, _FLIGHT_S, _RISE_S, _TUCK = 0.05, 0.25, 0.11, 0.5
_LEAN_RAD_A_METRE, _RISEN = 1.3, 0.55


class Footing(NamedTuple):
    """Changes to a motion on a level floor."""

    root: np.ndarray
    """(T, 3)"""
    ankles: np.ndarray
    """(T, 2, 3)"""
    lean_rad: np.ndarray
    """(T,)"""


def heights_m(things: Sequence[Thing], spots: np.ndarray) -> np.ndarray:
    return np.max([np.zeros(np.shape(spots)), *(thing.heights_m(spots) for thing in things)], 0)


def _foothold(spot: complex, way: complex, trodden: Sequence[Thing], passed: Sequence[Thing]) -> np.ndarray:
    """The least shift that puts a foot wholly on one level, with that level's height."""
    soles = spot + way * (_SHIFTS_M[:, None] + _SOLE_M)
    under = heights_m(trodden, soles)
    faults = 2 * (under[:, 1] != under[:, 2]) + (under[:, [0, 3]] > under[:, 1:2]).sum(1)
    best = (faults + 4 * heights_m(passed, soles + way * np.sign(_SOLE_M) * _CLEAR_M).any(1)).argmin()
    return points_of(way * _SHIFTS_M[best], under[best, 1])


def _stepped(ankle: np.ndarray, ends: np.ndarray, peak_m: float) -> np.ndarray:
    """A swing that rises before it goes on, and is there before it comes down. `ends` are its first and last shift."""
    share, (first, last) = np.linspace(0, 1, len(ankle)), ankle[[0, -1]] + ends
    up_m, down_m = peak_m - ends[:, 1]
    early, late = np.minimum((up_m, down_m), 0.4) * 0.5
    way = first + smoothstep((share - early) / (1 - early - late))[:, None] * (last - first)
    way[:, 1] = np.linspace(ankle[0, 1], ankle[-1, 1], len(ankle)) + ends[0, 1]
    way[:, 1] += (up_m + _CLEAR_M) * smoothstep(share / 0.55) - (down_m + _CLEAR_M) * smoothstep((share - 0.45) / 0.55)
    return way - ankle


def _foot(
    motion: Motion, side: int, planted: np.ndarray, trodden: Sequence[Thing], passed: Sequence[Thing]
) -> tuple[np.ndarray, ...]:
    """Its (T, 3) shifts, the (T,) level that it is on or between, and how far a jump must lift it."""
    ankle, ways = motion.positions[:, _ANKLES[side]], np.exp(1j * motion.heading)
    shifts, down, lift = np.zeros_like(ankle), np.zeros(len(ankle), bool), np.zeros(len(ankle))
    stances, things = (
        [(first, min(stop, len(ankle) - 1)) for first, stop in runs(planted[:, side])],
        (*trodden, *passed),
    )
    near = heights_m(things, spots_of(ankle)[:, None] + ways[:, None] * np.linspace(-0.2, 0.35, 12)).max(1) > 0
    for first, last in stances:
        flat, down[first : last + 1] = first + ankle[first : last + 1, 1].argmin(), True
        if near[flat]:
            shifts[first : last + 1] = _foothold(complex(spots_of(ankle[flat])), ways[flat], trodden, passed)
    shifts = bridged(shifts, down)
    levels = shifts[:, 1].copy()
    for (_, first), (last, _) in pairwise(stances):
        swing, ends = slice(first, last + 1), shifts[[first, last]]
        if not near[swing].any() or last < first + 2:
            continue

        def under_m(swing: slice = swing) -> np.ndarray:
            return heights_m(things, spots_of(ankle + shifts)[swing, None] + ways[swing, None] * _SOLE_M).max(1)

        line = np.linspace(spots_of(ankle[first] + ends[0]), spots_of(ankle[last] + ends[1]), 24)
        if (peak_m := max(heights_m(things, line).max(), *ends[:, 1])) == ends[:, 1].min():
            continue
        aloft = np.flatnonzero(~planted[swing].any(1))
        if len(aloft) > _FLIGHT_S * motion.fps:
            arc = np.sin(np.linspace(0, np.pi, last + 1 - first))
            short_m = (under_m() + _CLEAR_M) * (under_m() > ends[:, 1].min()) - motion.sole_heights[swing, side]
            lift[swing] = arc * np.clip((short_m - levels[swing]) / np.maximum(arc, 0.45), 0, None)[1:-1].max()
            shifts[swing, 1] += lift[swing]
        else:
            shifts[swing] = _stepped(ankle[swing], ends, peak_m)
            if ends[1, 1] > ends[0, 1]:  # The other leg straightens while this one is still on its way up.
                levels[swing] = np.interp(np.linspace(0, 1, last + 1 - first), (0, _RISEN), ends[:, 1])
            short_m = under_m() - motion.sole_heights[swing, side] - shifts[swing, 1]
            shifts[first + 1 : last, 1] += short_m[1:-1].clip(0)
    return shifts, levels, lift


def footing(motion: Motion, planted: np.ndarray, trodden: Sequence[Thing], passed: Sequence[Thing]) -> Footing:
    """The pelvis goes with the lower foot, and the trunk leans over the higher."""
    both = (_foot(motion, side, planted, trodden, passed) for side in range(2))
    ankles, levels, lifts = (np.stack(column, 1) for column in zip(*both, strict=True))
    feet = planted.sum(1)
    root = smoothed(bridged((ankles * planted[..., None]).sum(1) / feet.clip(1)[:, None], feet > 0), 4)
    root[:, 1] = smoothed(levels.min(1) + (1 - _TUCK) * lifts.min(1), _RISE_S * motion.fps)
    legs = motion.positions[:, _ANKLES] + ankles - motion.positions[:, LEGS[0]] - root[:, None]
    upright = np.sqrt(np.maximum(longest_m(motion, LEGS) ** 2 - length(legs[..., ::2]) ** 2, 0))
    root[:, 1] -= envelope(np.clip((-legs[..., 1] - upright) * planted, 0, 0.2).max(1), _RISE_S * motion.fps)
    rising = smoothed(np.gradient(levels.mean(1)), 2 * _RISE_S * motion.fps) > 0 if len(motion) > 1 else 0
    lean = smoothed(np.ptp(levels, axis=1) * (0.3 + 0.7 * rising), 2 * _RISE_S * motion.fps)
    return Footing(root, ankles, _LEAN_RAD_A_METRE * lean)

"""Gravity and the floor: a flight is a parabola, and nothing is underground."""

import numpy as np

from lamogen.generator.cleanup.feet import envelope
from lamogen.generator.labanlite.segmentation import runs
from lamogen.generator.motion import Motion
from lamogen.generator.skeleton import NAMES, pair

GRAVITY_M_S2 = 9.81
_FLIGHT_FRAMES = (5, 25)
_LARGEST_LIFT_M = 0.2


def _by_part(table: dict[str, float], otherwise: float) -> np.ndarray:
    return np.array([table.get(name.rpartition("_")[2], otherwise) for name in NAMES])


_MASS = _by_part(
    {"pelvis": 8, "spine1": 9, "spine2": 9, "spine3": 12, "head": 7, "hip": 6, "knee": 7, "ankle": 3, "elbow": 2}, 1.3
)
_MASS /= _MASS.sum()
FLESH_M = _by_part({"pelvis": 0.08, "hip": 0.06, "knee": 0.045, "elbow": 0.025, "head": 0.08, "spine3": 0.07}, 0.0)
"""How close each joint may come to the floor."""


def centre_of_mass(motion: Motion) -> np.ndarray:
    return np.einsum("j,tji->ti", _MASS, motion.positions)


def raised(motion: Motion, lift_m: np.ndarray) -> Motion:
    if not lift_m.any():
        return motion
    return Motion.from_world(motion.root + np.outer(lift_m, (0, 1, 0)), motion.world, motion.fps)


def ballistic(motion: Motion, planted: np.ndarray) -> Motion:
    heights, lift = centre_of_mass(motion)[:, 1], np.zeros(len(motion))
    borne = motion.positions[:, [*pair("wrist"), *pair("knee"), 0], 1].min(1) < 0.25
    for start, stop in runs(~planted[:, 0] & ~planted[:, 1]):
        if start and stop < len(motion) and _FLIGHT_FRAMES[0] <= stop - start <= _FLIGHT_FRAMES[1]:
            aloft = slice(start + 1, stop)
            times = np.arange(stop - start - 1) / motion.fps
            chord = np.linspace(heights[start + 1], heights[stop - 1], len(times))
            change = chord + GRAVITY_M_S2 / 2 * times * (times[-1] - times) - heights[aloft]
            if abs(change).max() < _LARGEST_LIFT_M and not borne[aloft].any():
                lift[aloft] = change
    return raised(motion, lift)


def above_floor(motion: Motion, feet: bool) -> Motion:
    """Lift the whole body wherever a part of it is too low. Hands, and feet unless asked, are left to their limbs."""
    depth = FLESH_M - motion.positions[..., 1]
    if not feet:
        depth[:, [*pair("ankle"), *pair("foot"), *pair("wrist"), *pair("elbow")]] = 0
    else:
        depth -= FLESH_M
    return raised(motion, envelope(np.maximum(depth.max(1), 0)))

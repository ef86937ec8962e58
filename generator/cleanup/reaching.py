"""Two-bone inverse kinematics, for legs and arms."""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lamogen.generator.motion import Motion
from lamogen.generator.rotations import between, from_rotvec, inverse, length, rotate, unit
from lamogen.generator.skeleton import OFFSETS_M, pair

LEGS = (pair("hip"), pair("knee"), pair("ankle"))
ARMS = (pair("shoulder"), pair("elbow"), pair("wrist"))
Chain = tuple[list[int], list[int], list[int]]

_STRAIGHTEST = 0.99
"""A limb is not pulled straighter than this share of its length, past which its middle joint would snap."""
# The left and right hinge in the upper bone's frame. They decide the bend only where the limb is nearly straight.
KNEE_AXES = 0.5 * np.array([(1.0, 0, 0), (1.0, 0, 0)])
ELBOW_AXES = 0.2 * np.array([(0, -0.87, 0.5), (0, 0.87, -0.5)])


def _dot(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return np.einsum("...i,...i->...", a, b)


def longest_m(motion: Motion, chain: Chain) -> np.ndarray:
    """(T, 2) how far each limb may be asked to reach."""
    top, middle, end = chain
    full = length(OFFSETS_M[middle]) + length(OFFSETS_M[end])
    return np.maximum(length(motion.positions[:, end] - motion.positions[:, top]), _STRAIGHTEST * full)


def reaching(motion: Motion, chain: Chain, wanted: np.ndarray) -> np.ndarray:
    """World rotations that put the chain's end at (T, 2, 3) offsets from its top, or as near as it reaches."""
    top, middle, end = chain
    world = motion.world.copy()
    upper, lower = rotate(world[:, top], OFFSETS_M[middle]), rotate(world[:, middle], OFFSETS_M[end])
    bent = rotate(inverse(world[:, top]), np.cross(unit(upper), unit(lower)))
    hinge = gaussian_filter1d(bent, 1.5, axis=0, mode="nearest") + (KNEE_AXES if chain is LEGS else ELBOW_AXES)
    axis = rotate(world[:, top], unit(hinge))
    distance = np.clip(length(wanted), 0.15, longest_m(motion, chain))
    along = _dot(upper, axis) * _dot(lower, axis)
    cosine, sine = _dot(upper, lower) - along, _dot(upper, np.cross(axis, lower))
    needed = (distance**2 - _dot(upper, upper) - _dot(lower, lower)) / 2 - along
    angle = np.arctan2(sine, cosine) + np.arccos(np.clip(needed / np.hypot(cosine, sine), -1, 1))
    bend = from_rotvec(axis * angle[..., None])
    aim = between(upper + rotate(bend, lower), wanted)
    world[:, top] = aim @ world[:, top]
    for joint in (middle, end):
        world[:, joint] = aim @ bend @ world[:, joint]
    return world

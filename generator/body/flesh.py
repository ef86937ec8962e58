"""The body round the joints: its mass, and the points of its surface that can touch the floor."""

from functools import lru_cache
from itertools import product

import numpy as np

from lamogen.generator.body.figure import mannequin
from lamogen.generator.body.hands import FINGERED, both
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import HUMAN, NAMES, Skeleton
from lamogen.generator.rotations import length, unit

GRAVITY_M_S2 = 9.81
_WELL_ABOVE_M = 0.15
_MASSES = {"pelvis": 8, "spine1": 9, "spine2": 9, "spine3": 12, "head": 7, "hip": 6, "knee": 7, "ankle": 3, "elbow": 2}
_MASS = np.array([_MASSES.get(name.rpartition("_")[2], 1.3) for name in NAMES])
_WAYS = unit(np.array([way for way in product((-1.0, 0, 1), repeat=3) if any(way)]))


def centre_of_mass(motion: Motion) -> np.ndarray:
    return _MASS / _MASS.sum() @ motion.positions[:, : len(NAMES)]


@lru_cache(maxsize=8)
def hulls(skeleton: Skeleton) -> np.ndarray:
    """(J, 26, 3) in each joint's frame, the outermost of the mannequin's vertices that go mostly with that joint.

    A wrist's are those of the whole hand, both relaxed and flat.
    """
    body, points = mannequin(), np.zeros((len(skeleton.names), len(_WAYS), 3))
    owners = (FINGERED.ancestry * np.arange(len(FINGERED.names)))[:, : len(NAMES)].argmax(1)
    carriers = np.tile(owners[body.joints[np.arange(len(body.joints)), body.weights.argmax(1)]], 2)
    rest = np.tile(HUMAN.rest_m[0], (2, 1)), np.tile(np.eye(3), (2, len(NAMES), 1, 1))
    poses = Motion(*rest, fingers=np.stack([both("relaxed"), both("flat")]))
    vertices = np.vstack([body.posed(poses, frame)[0] for frame in range(2)])
    for joint in np.unique(carriers):
        own = vertices[carriers == joint] - HUMAN.rest_m[joint]
        points[joint] = own[(own @ _WAYS.T).argmax(0)]
    return points * skeleton.leg_m / HUMAN.leg_m


def lowest_points(motion: Motion) -> tuple[np.ndarray, np.ndarray]:
    """(T, J) the height of the lowest point of each joint's flesh, and which of its hull's points that is.

    A joint that stays well above the floor is given the least height that its flesh could have.
    """
    hull = hulls(motion.skeleton)
    lowest = motion.positions[..., 1] - length(hull).max(1)
    near, which = np.flatnonzero(lowest.min(0) < _WELL_ABOVE_M), np.zeros(lowest.shape, int)
    heights = np.ascontiguousarray(motion.world[:, near, 1].swapaxes(0, 1)) @ hull[near].swapaxes(1, 2)
    which[:, near] = heights.argmin(2).T
    lowest[:, near] = np.take_along_axis(heights, which.T[near, :, None], 2)[..., 0].T + motion.positions[:, near, 1]
    return lowest, which

"""Steering the trunk and the feet onto the plan's waypoints. Between waypoints the decoder's own curve is kept."""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lamogen.generator.labanlite.extraction import limb_places
from lamogen.generator.labanlite.guide import Guide, Lane
from lamogen.generator.labanlite.path import sample
from lamogen.generator.labanlite.plan import FEET, Track
from lamogen.generator.motion import Motion
from lamogen.generator.rotations import from_rotvec, inverse, rotate, to_rotvec, yaw
from lamogen.generator.skeleton import JOINT, PARENTS, pair

_CHEST, _HEAD = JOINT["spine3"], JOINT["head"]
_TRUNK: tuple[Track, ...] = ("pelvis", "torso", "head")
# How much of the pelvis's, the chest's and the head's correction each joint takes. The legs take none.
_SHARES = np.zeros((len(PARENTS), 3))
_SHARES[[0, JOINT["spine1"], JOINT["spine2"], JOINT["neck"], _HEAD]] = (
    (1, 0, 0),
    (0.5, 0.5, 0),
    (0.2, 0.8, 0),
    (0, 0.5, 0.5),
    (0, 0, 1),
)
_SHARES[[_CHEST, *(joint for part in ("collar", "shoulder", "elbow", "wrist") for joint in pair(part))], 1] = 1


def before_keys(lane: Lane) -> np.ndarray:
    """The frame from which each waypoint is reached."""
    return np.clip(np.ceil(lane.keys - 1e-3).astype(int) - 1, 0, len(lane.event) - 1)


def spread(misses: np.ndarray, keys: np.ndarray, frames: int) -> np.ndarray:
    """(frames, N) a smooth correction from the misses at some waypoints."""
    return gaussian_filter1d(sample(np.arange(frames), keys, misses), 0.7, axis=0, mode="nearest")


def _at_waypoints(misses: np.ndarray, lane: Lane, counted: np.ndarray | None = None) -> np.ndarray:
    before = before_keys(lane)
    kept = slice(None) if counted is None else counted[before] | (lane.keys == 0)
    at = sample(lane.keys, np.arange(len(misses)), misses) * lane.exact[before, None]
    return spread(at[kept], lane.keys[kept], len(misses))


def steered_ankles(motion: Motion, guide: Guide) -> np.ndarray:
    """(T, 2, 3) where the ankles belong. A planted foot is placed by where it landed."""
    places, facing = limb_places(motion, guide.path), yaw(guide.path[:, 2])
    misses = [
        _at_waypoints(
            rotate(facing, guide.lanes[foot].places - places[foot]), guide.lanes[foot], ~guide.planted[:, side]
        )
        for side, foot in enumerate(FEET)
    ]
    return motion.positions[:, pair("ankle")] + np.stack(misses, 1)


def trunk_steered(motion: Motion, guide: Guide) -> Motion:
    world, lanes = motion.world, [guide.lanes[track] for track in _TRUNK]
    parents = np.stack([yaw(guide.path[:, 2]), world[:, 0], world[:, _CHEST]], 1)
    wanted = parents @ np.stack([lane.places[:, -9:].reshape(-1, 3, 3) for lane in lanes], 1)
    misses = to_rotvec(wanted @ inverse(world[:, [0, _CHEST, _HEAD]]))
    turns = np.cumsum([_at_waypoints(misses[:, index], lane) for index, lane in enumerate(lanes)], axis=0)
    lift = _at_waypoints(lanes[0].places[:, :1] - motion.root[:, 1:2], lanes[0])
    shares, rows = np.unique(_SHARES, axis=0, return_inverse=True)
    corrections = from_rotvec(np.einsum("jk,kti->tji", shares, turns))[:, rows.ravel()]
    return Motion.from_world(motion.root + lift * (0, 1, 0), corrections @ world, motion.fps)

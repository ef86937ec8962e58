"""Bringing each hand to its targets, and keeping it out of the body and the floor."""

import numpy as np

from lamogen.generator.cleanup.reaching import ARMS, reaching
from lamogen.generator.cleanup.steering import before_keys, spread
from lamogen.generator.labanlite.cells import cell_box
from lamogen.generator.labanlite.codebook import CONCEPTS
from lamogen.generator.labanlite.extraction import CHEST
from lamogen.generator.labanlite.guide import Guide
from lamogen.generator.labanlite.meanings import CELLS
from lamogen.generator.labanlite.path import sample
from lamogen.generator.labanlite.plan import HANDS, Track
from lamogen.generator.motion import Motion
from lamogen.generator.rotations import inverse, length, rotate, yaw
from lamogen.generator.skeleton import JOINT, pair

# What a wrist stays outside: a joint, the centre of an ellipsoid in its frame, and the ellipsoid's half-axes.
_SOLIDS = (
    (JOINT["pelvis"], np.array([0, 0.02, 0.0]), np.array([0.17, 0.24, 0.14])),
    (CHEST, np.array([0, 0.03, 0.035]), np.array([0.16, 0.24, 0.135])),
    (JOINT["head"], np.array([0, 0.04, 0.01]), np.array([0.1, 0.13, 0.125])),
)
_LOWEST_WRIST_M = 0.035
_INSIDE_CELL_M = 0.025
_BOXES = {
    hand: np.array([cell_box(hand, cell) for cell in sorted(CELLS, key=lambda c: (-c[0], c[2], c[1]))])
    for hand in HANDS
}
"""Each cell's corners, in the order of its side, depth and level symbols."""


def _misses(guide: Guide, hand: Track, places: np.ndarray) -> np.ndarray:
    """(T, 3) what takes a hand to each waypoint, or without a target just into the cell that its event names."""
    lane, frames = guide.lanes[hand], np.arange(len(places))
    keys, before = lane.keys, before_keys(lane)
    at = sample(keys, frames, places)
    low, high = _BOXES[hand][guide.symbols[before][:, CONCEPTS[hand][:3]].clip(0) @ (9, 3, 1)].swapaxes(0, 1)
    loose = np.clip(at, low + _INSIDE_CELL_M, high - _INSIDE_CELL_M)
    loose[0] = at[0]
    wanted = np.where(lane.exact[before, None], sample(keys, frames, lane.places), loose)
    return spread((wanted - at) * lane.planned[before, None], keys, len(places))


def hands_placed(motion: Motion, guide: Guide) -> Motion:
    joints, facing = motion.positions, yaw(guide.path[:, 2])[:, None]
    wrists = joints[:, pair("wrist")]
    places = rotate(inverse(facing), wrists - joints[:, [CHEST]])
    misses = np.stack([_misses(guide, hand, places[:, side]) for side, hand in enumerate(HANDS)], 1)
    wanted = wrists + rotate(facing, misses)
    for joint, centre, radii in _SOLIDS:
        frame = motion.world[:, [joint]]
        local = rotate(inverse(frame), wanted - joints[:, [joint]]) - centre
        depth = np.clip(length(local / radii), 0.5, 1)
        wanted = wanted + rotate(frame, local * (1 / depth - 1)[..., None])
    wanted[..., 1] = np.maximum(wanted[..., 1], _LOWEST_WRIST_M)
    return Motion.from_world(motion.root, reaching(motion, ARMS, wanted - joints[:, pair("shoulder")]), motion.fps)

"""The trunk and the hands pass through the score's waypoints. Between waypoints the decoder's own curve is kept."""

from dataclasses import dataclass

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import JOINT, pair
from lamogen.generator.labanlite.detect.symbols import CHEST
from lamogen.generator.labanlite.layout.guide import Guide, Lane
from lamogen.generator.labanlite.model.cells import cell_box
from lamogen.generator.labanlite.model.codebook import CONCEPTS
from lamogen.generator.labanlite.model.meanings import CELLS
from lamogen.generator.labanlite.model.plan import HANDS, Track
from lamogen.generator.rotations import from_rotvec, inverse, length, rotate, to_rotvec, yaw
from lamogen.generator.signals import sample, smoothed, smoothstep
from lamogen.generator.solver.goals import CLOSE, ROUGH, Direction, Goal, Orientation, Place

_HEAD, _WRISTS = JOINT["head"], pair("wrist")
_TRUNK: dict[Track, tuple[int, int | None]] = {"pelvis": (0, None), "torso": (CHEST, 0), "head": (_HEAD, CHEST)}
"""Each track's joint, and the joint that it is measured on."""
_SMOOTH_S = 0.035
# What a wrist stays outside: a joint, the centre of an ellipsoid in its frame, and the ellipsoid's half-axes.
_SOLIDS = (
    (0, np.array([0, 0.02, 0.0]), np.array([0.17, 0.24, 0.14])),
    (CHEST, np.array([0, 0.03, 0.035]), np.array([0.16, 0.24, 0.135])),
    (_HEAD, np.array([0, 0.04, 0.01]), np.array([0.1, 0.13, 0.125])),
)
_LOWEST_WRIST_M, _FLAT_HAND_M = 0.04, (0.07, 0.25)
_INSIDE_CELL_M = 0.025
_DOWN = np.array([0, -1.0, 0])
_BOXES = {
    hand: np.array([cell_box(hand, cell) for cell in sorted(CELLS, key=lambda c: (-c[0], c[2], c[1]))])
    for hand in HANDS
}
"""Each cell's corners, in the order of its side, depth and level symbols."""


@dataclass(frozen=True)
class Steering:
    """A goal is the guess moved by what the decoder missed, so whatever was done to the guess since is kept."""

    guide: Guide
    decoded: Motion
    guess: Motion
    fresh: np.ndarray
    """(T, J) how much of each joint is the decoder's, and not an earlier take's."""

    def before(self, lane: Lane) -> np.ndarray:
        """The frame from which each waypoint is reached."""
        return np.clip(np.ceil(lane.keys - 1e-3).astype(int) - 1, 0, len(lane.event) - 1)

    def at_keys(self, values: np.ndarray, lane: Lane) -> np.ndarray:
        return sample(lane.keys, np.arange(len(values)), values)

    def spread(self, misses: np.ndarray, keys: np.ndarray, joint: int) -> np.ndarray:
        """(T, N) a smooth correction from the misses at some waypoints."""
        frames, loops = np.arange(len(self.guess)), self.guess.loops
        if loops and len(keys) > 1:  # A loop's first waypoint is its last.
            misses = np.vstack([misses[-1:], misses[1:]])
        return smoothed(sample(frames, keys, misses), _SMOOTH_S * self.guess.fps, loops) * self.fresh[:, [joint]]

    def correction(self, misses: np.ndarray, lane: Lane, joint: int, counted: np.ndarray | None = None) -> np.ndarray:
        """From (T, N) misses, of which only those at the lane's targets count."""
        before = self.before(lane)
        kept = slice(None) if counted is None else counted[before] | (lane.keys == 0)
        return self.spread((self.at_keys(misses, lane) * lane.exact[before, None])[kept], lane.keys[kept], joint)

    def lift(self) -> np.ndarray:
        """(T,) how much higher the pelvis belongs."""
        lane = self.guide.lanes["pelvis"]
        return self.correction(lane.places[:, :1] - self.decoded.root[:, 1:2], lane, 0)[:, 0]


def trunk_goals(steering: Steering, holding: np.ndarray) -> list[Goal]:
    """`holding` (T, J) is how much each joint's waypoints still count, beside the plan's constraints."""
    facing, goals = yaw(steering.guide.path[:, 2]), list[Goal]()
    for track, (joint, reference) in _TRUNK.items():
        lane = steering.guide.lanes[track]
        decoded, guess = (
            inverse(facing if reference is None else motion.world[:, reference]) @ motion.world[:, joint]
            for motion in (steering.decoded, steering.guess)
        )
        misses = to_rotvec(inverse(decoded) @ lane.places[:, -9:].reshape(-1, 3, 3))
        wanted = guess @ from_rotvec(steering.correction(misses, lane, joint))
        wanted = facing @ wanted if reference is None else wanted
        goals.append(Orientation(ROUGH * holding[:, [joint]], [joint], wanted[:, None], reference, firm=False))
    return goals


def _hand_misses(steering: Steering, side: int, places: np.ndarray) -> np.ndarray:
    """(T, 3) what takes a hand to each waypoint, or without a target just into the cell that its event names."""
    hand, guide = HANDS[side], steering.guide
    before, at = steering.before(lane := guide.lanes[hand]), steering.at_keys(places, lane)
    low, high = _BOXES[hand][guide.symbols[before][:, CONCEPTS[hand][:3]].clip(0) @ (9, 3, 1)].swapaxes(0, 1)
    loose = np.clip(at, low + _INSIDE_CELL_M, high - _INSIDE_CELL_M)
    loose[0] = at[0]
    wanted = np.where(lane.exact[before, None], steering.at_keys(lane.places, lane), loose)
    return steering.spread((wanted - at) * lane.planned[before, None], lane.keys, _WRISTS[side])


def hand_goals(steering: Steering, holding: np.ndarray, lift: np.ndarray) -> list[Goal]:
    """Each wrist from the chest, outside the body. A hand that comes down to the floor lies flat on it."""
    guess, decoded, facing = steering.guess, steering.decoded, yaw(steering.guide.path[:, 2])[:, None]
    places = rotate(inverse(facing), decoded.positions[:, _WRISTS] - decoded.positions[:, [CHEST]])
    misses = np.stack([_hand_misses(steering, side, places[:, side]) for side in range(2)], 1)
    joints, fresh = guess.positions, steering.fresh[:, _WRISTS]
    wanted = joints[:, _WRISTS] + rotate(facing, misses)
    for joint, centre, radii in _SOLIDS:
        frame = guess.world[:, [joint]]
        local = rotate(inverse(frame), wanted - joints[:, [joint]]) - centre
        depth = np.clip(length(local / radii), 0.5, 1)
        wanted = wanted + rotate(frame, local * (fresh * (1 / depth - 1))[..., None])
    heights = wanted[..., 1] + lift[:, None]
    wanted[..., 1] += np.maximum(_LOWEST_WRIST_M - heights, 0) * fresh
    flat = smoothstep((_FLAT_HAND_M[1] - heights) / np.ptp(_FLAT_HAND_M)) * fresh * holding[:, _WRISTS]
    goals: list[Goal] = [Place(CLOSE * holding[:, _WRISTS], _WRISTS, wanted - joints[:, [CHEST]], CHEST, False)]
    if flat.any():
        palms = guess.world[:, _WRISTS] @ _DOWN
        targets = palms + flat[..., None] * (_DOWN - palms)
        goals.append(Direction(ROUGH / 5 * (flat > 0), _WRISTS, np.tile(_DOWN, (2, 1)), targets))
    return goals

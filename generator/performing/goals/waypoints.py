"""The body passes through the score's waypoints. Between waypoints the decoder's own curve is kept."""

from dataclasses import dataclass

import numpy as np

from lamogen.generator.body.landmarks import SOLIDS
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import ARMS, HUMAN, JOINT, pair
from lamogen.generator.labanlite.detect.symbols import CHEST, limb_places
from lamogen.generator.labanlite.layout.guide import Guide, Lane
from lamogen.generator.labanlite.model.cells import cell_box, reaches_out
from lamogen.generator.labanlite.model.codebook import CONCEPTS
from lamogen.generator.labanlite.model.meanings import CELLS
from lamogen.generator.labanlite.model.plan import FEET, HANDS, Track
from lamogen.generator.rotations import between, dot, from_rotvec, inverse, length, mix, rotate, to_rotvec, unit, yaw
from lamogen.generator.signals import sample, smoothed, smoothstep
from lamogen.generator.solver.goals import CLOSE, ROUGH, Direction, Goal, Place
from lamogen.generator.solver.limbs import within_reach

_NECK, _HEAD, _WRISTS = JOINT["neck"], JOINT["head"], pair("wrist")
_TRUNK: tuple[Track, ...] = ("pelvis", "torso", "head")
_TURN_OF = 4 * HUMAN.ancestry[:, CHEST].astype(int)
"""Which correction each joint takes. The legs take none, and the arms the chest's."""
_TURN_OF[[JOINT[name] for name in ("pelvis", "spine1", "spine2", "neck", "head")]] = 1, 2, 3, 5, 6
_FURTHEST_RAD, _FURTHEST_M = 0.25, 0.25
"""How far the decoder may stray from the score between two waypoints, as it does in poses that it hardly knows."""
_LOST_RAD = 1.0
"""A head that the decoder has this far off, as in a flip, tells nothing of the neck."""
_FIRM_RAD, _FIRM_S = 0.05, 0.1
_SMOOTH_S = 0.035
_LOWEST_WRIST_M, _FLAT_HAND_M = 0.04, (0.07, 0.25)
_FOLDED_M = (0.13, 0.25)
_INSIDE_CELL_M = 0.025
_DOWN = np.array([0, -1.0, 0])
_CELLS = sorted(CELLS, key=lambda cell: (-cell[0], cell[2], cell[1]))
"""In the order of their side, depth and level symbols."""
_BOXES = {hand: np.array([cell_box(hand, cell) for cell in _CELLS]) for hand in HANDS}
_REACHES = {hand: np.array([reaches_out(hand, cell) for cell in _CELLS]) for hand in HANDS}


def _before(lane: Lane) -> np.ndarray:
    """The frame from which each waypoint is reached."""
    return np.clip(np.ceil(lane.keys - 1e-3).astype(int) - 1, 0, len(lane.event) - 1)


def _at_keys(values: np.ndarray, lane: Lane) -> np.ndarray:
    return sample(lane.keys, np.arange(len(values)), values)


def _spread(motion: Motion, misses: np.ndarray, keys: np.ndarray) -> np.ndarray:
    """(T, N) a smooth correction from the misses at some waypoints."""
    if motion.loops and len(keys) > 1:  # A loop's first waypoint is its last.
        misses = np.vstack([misses[-1:], misses[1:]])
    return smoothed(sample(np.arange(len(motion)), keys, misses), _SMOOTH_S * motion.fps, motion.loops)


def _correction(motion: Motion, misses: np.ndarray, lane: Lane, counted: np.ndarray | None = None) -> np.ndarray:
    """From (T, N) misses, of which only those at the lane's targets count."""
    before = _before(lane)
    kept = slice(None) if counted is None else counted[before] | (lane.keys == 0)
    return _spread(motion, (_at_keys(misses, lane) * lane.exact[before, None])[kept], lane.keys[kept])


def _beyond(misses: np.ndarray, allowed: float | np.ndarray) -> np.ndarray:
    return misses * (1 - allowed / np.maximum(length(misses), allowed))[:, None]


def trunk_steered(motion: Motion, guide: Guide) -> Motion:
    """The decoder's motion with its pelvis, chest and head turned onto their waypoints."""
    world, lanes = motion.world, [guide.lanes[track] for track in _TRUNK]
    parents = np.stack([yaw(guide.path[:, 2]), world[:, 0], world[:, CHEST]], 1)
    wanted = parents @ np.stack([lane.places[:, -9:].reshape(-1, 3, 3) for lane in lanes], 1)
    misses = to_rotvec(wanted @ inverse(world[:, [0, CHEST, _HEAD]]))
    found = []
    for own, lane in zip(misses.swapaxes(0, 1), lanes, strict=True):
        turn = _correction(motion, own, lane)
        allowed = _FURTHEST_RAD + (_FIRM_RAD - _FURTHEST_RAD) * smoothed(1.0 * lane.firm, _FIRM_S * motion.fps)
        found.append(turn + _beyond(own - turn, allowed) * lane.exact[:, None])
    # The spine shares the chest's turn on the pelvis, and the neck the head's on the chest.
    turns = from_rotvec(np.stack(found, 1)[:, [0, 0, 1, 1, 1, 2, 2]] * np.array([0, 1, 0.5, 0.8, 1, 0.5, 1])[:, None])
    turns[:, 2:5] = turns[:, [1]] @ turns[:, 2:5]
    turns[:, 5:] = turns[:, [4]] @ turns[:, 5:]
    world = turns[:, _TURN_OF] @ world
    if (lost := length(misses[:, 2]) > _LOST_RAD).any():
        world[lost, _NECK] = mix(world[lost, CHEST], world[lost, _HEAD], np.full(lost.sum(), 0.5))
    return Motion.from_world(motion.root, world, motion.fps, motion.skeleton, motion.loops)


@dataclass(frozen=True)
class Steering:
    """A goal is the guess moved by what the decoder missed, so whatever was done to the guess since is kept."""

    guide: Guide
    decoded: Motion
    guess: Motion
    fresh: np.ndarray
    """(T, J) how much of each joint is the decoder's, and not an earlier take's."""
    carried_off: np.ndarray | float = 0.0
    """(T, 2, 3) how far from the chest's own place an earlier take's trunk has carried each new hand."""


def support_misses(steering: Steering) -> np.ndarray:
    """(T, 3, 3) what takes each foot, and last the pelvis, onto its waypoints."""
    guide, decoded = steering.guide, steering.decoded
    places, lane = limb_places(decoded, guide.path), guide.lanes["pelvis"]
    feet = [
        _correction(decoded, guide.lanes[foot].places - places[foot], guide.lanes[foot], ~guide.planted[:, side])
        for side, foot in enumerate(FEET)
    ]
    lift = _correction(decoded, lane.places[:, :1] - decoded.root[:, 1:2], lane) * (0, 1, 0)
    return np.stack([*feet, lift], 1) * steering.fresh[:, :1, None]


def _hand_misses(steering: Steering, side: int, places: np.ndarray) -> np.ndarray:
    """(T, 3) what takes a hand to each waypoint, or without a target into the cell that its event names."""
    hand, guide = HANDS[side], steering.guide
    before, at = _before(lane := guide.lanes[hand]), _at_keys(places, lane)
    cells = guide.symbols[before][:, CONCEPTS[hand][:3]].clip(0) @ (9, 3, 1)
    low, high = _BOXES[hand][cells].swapaxes(0, 1)
    loose = np.clip(at, low + _INSIDE_CELL_M, high - _INSIDE_CELL_M)
    loose[0] = at[0]
    wanted = np.where((lane.exact[before] | _REACHES[hand][cells])[:, None], _at_keys(lane.places, lane), loose)
    misses = _spread(steering.decoded, (wanted - at) * lane.planned[before, None], lane.keys)
    return misses + _beyond(lane.places - places - misses, _FURTHEST_M) * lane.exact[:, None]


def hands_of(motion: Motion) -> np.ndarray:
    """(T, 2, 3) from the chest."""
    return motion.positions[:, _WRISTS] - motion.positions[:, [CHEST]]


def hand_goals(steering: Steering, holding: np.ndarray) -> list[Goal]:
    """Each wrist from the chest, outside the body. A hand that comes down to the floor lies flat on it."""
    guess, decoded, facing = steering.guess, steering.decoded, yaw(steering.guide.path[:, 2])[:, None]
    places = rotate(inverse(facing), hands_of(decoded))
    misses = np.stack([_hand_misses(steering, side, places[:, side]) for side in range(2)], 1)
    joints, fresh = guess.positions, steering.fresh[:, _WRISTS]
    # A hand that is folded up to its shoulder is pushed no further in, as that would fling the elbow about.
    arms = joints[:, _WRISTS] - joints[:, ARMS[0]]
    unfolded = smoothstep((length(arms) - _FOLDED_M[0]) / np.ptp(_FOLDED_M))
    moves = rotate(facing, misses) - steering.carried_off
    moves -= unit(arms) * ((1 - unfolded) * np.minimum(dot(moves, unit(arms)), 0))[..., None]
    wanted = joints[:, _WRISTS] + moves * fresh[..., None]
    for joint, centre, radii in SOLIDS:
        frame = guess.world[:, [joint]]
        local = rotate(inverse(frame), wanted - joints[:, [joint]]) - centre
        depth = np.clip(length(local / radii), 0.5, 1)
        wanted = wanted + rotate(frame, local * (fresh * unfolded * (1 / depth - 1))[..., None])
    heights = wanted[..., 1].copy()
    wanted[..., 1] += np.maximum(_LOWEST_WRIST_M - heights, 0) * holding[:, _WRISTS]
    flat = smoothstep((_FLAT_HAND_M[1] - heights) / np.ptp(_FLAT_HAND_M)) * fresh * holding[:, _WRISTS]
    wanted = joints[:, ARMS[0]] + within_reach(guess, ARMS, wanted - joints[:, ARMS[0]])
    goals: list[Goal] = [Place(CLOSE * holding[:, _WRISTS], _WRISTS, wanted - joints[:, [CHEST]], CHEST, False)]
    if flat.any():
        palms = guess.world[:, _WRISTS] @ _DOWN
        targets = rotate(from_rotvec(to_rotvec(between(palms, _DOWN)) * flat[..., None]), palms)
        targets = rotate(inverse(guess.world[:, [CHEST]]), targets)
        goals.append(Direction(ROUGH / 5 * flat, _WRISTS, np.tile(_DOWN, (2, 1)), targets, CHEST))
    return goals

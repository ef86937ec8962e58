"""Moving a hand or a foot elsewhere without making it slide."""

from dataclasses import replace

import numpy as np

from lamogen.generator.body.loops import lap_margin, unturned
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import LEGS, pair
from lamogen.generator.rotations import length, rotate
from lamogen.generator.signals import bridged, envelope, runs
from lamogen.generator.solver.goals import EXACT, Orientation, Place
from lamogen.generator.solver.limbs import Limbs, longest_m, reached

STILL_M_S = 0.3
_EASE_S, _CREEP_M = 0.1, 0.04


def held(wanted: np.ndarray, steps: np.ndarray, still: np.ndarray, rolls: np.ndarray | None = None) -> np.ndarray:
    """(T, 3) places near to the `wanted`, which stay put wherever the (T - 1,) flags say that they are `still`.

    They go by the (T - 1, 3) `rolls` there, and by the source's own `steps` only if those are more than a creep.
    """
    corrections, known = np.zeros_like(wanted), np.zeros(len(wanted), bool)
    for start, stop in runs(still):
        moves = steps[start:stop] * (length(np.cumsum(steps[start:stop], 0)).max() > _CREEP_M)
        own = np.cumsum(np.vstack([np.zeros(3), moves + (0 if rolls is None else rolls[start:stop])]), 0)
        own -= wanted[start : stop + 1]
        corrections[start : stop + 1], known[start : stop + 1] = own - own.mean(0), True
    return wanted + bridged(corrections, known)


def planted_ankles(source: Motion, motion: Motion, wanted: np.ndarray) -> np.ndarray:
    """(T, 2, 3) for a motion's feet, so that they stand, and roll on heel and toe, when the source's do."""
    heels, toes = (np.diff(source.positions[:, joints], axis=0) for joints in (LEGS[2], pair("foot")))
    on_the_toe = (length(toes) < length(heels))[..., None]
    steps, rolls = (
        np.where(on_the_toe, toes, heels),
        -np.diff(rotate(motion.world[:, LEGS[2]], motion.skeleton.offsets_m[pair("foot")]), axis=0) * on_the_toe,
    )
    still = length(steps) * source.fps < STILL_M_S
    return np.stack([held(*(each[:, side] for each in (wanted, steps, still, rolls))) for side in range(2)], 1)


def with_ends(motion: Motion, limbs: Limbs, places: np.ndarray, turns: np.ndarray | None = None) -> Motion:
    """With the hands or the feet at (T, 2, 3) places, or as near as they reach. By default they turn as they did."""
    weights, ends = np.full((len(motion), 2), EXACT), limbs[2]
    goals = [
        Place(weights, ends, places),
        Orientation(weights, ends, motion.world[:, ends] if turns is None else turns),
    ]
    rotations = reached(motion, goals, np.ones(motion.rotations.shape[:2]))
    return Motion(motion.root, rotations, motion.fps, motion.skeleton, motion.loops, motion.fingers)


def standing_on(motion: Motion, ankles: np.ndarray) -> Motion:
    """With the pelvis lowered where the legs would not reach."""
    ways = motion.positions[:, LEGS[0]] - ankles
    room = longest_m(motion, LEGS) ** 2 - ways[..., 0] ** 2 - ways[..., 2] ** 2
    short_m = np.where(ways[..., 1] > 0.6 * length(ways), ways[..., 1] - np.sqrt(room.clip(0)), 0).max(1).clip(0)
    drop_m = np.maximum(envelope(short_m, _EASE_S * motion.fps), short_m)
    return with_ends(motion.shifted(-np.outer(drop_m, (0, 1, 0))), LEGS, ankles)


def straightened(loop: Motion) -> Motion:
    """`unturned`, with its feet as planted as they were."""
    if (made := unturned(loop)) is loop:
        return loop
    margin = lap_margin(loop)
    source, made = loop.lapped(margin), made.lapped(margin)
    ankles = planted_ankles(source, made, made.positions[:, LEGS[2]])
    return replace(standing_on(made, ankles)[margin:-margin], loops=True)

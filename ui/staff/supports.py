"""The support columns: what bears the weight, where it is put, and how high the body is over it.

A sign starts as the weight arrives. A hold keeps it there, and a gap in both columns is a spring into the air.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, get_args

import numpy as np
from scipy.ndimage import median_filter

from lamogen.generator.body.contacts import planted
from lamogen.generator.body.skeleton import HUMAN, JOINT, SIDES
from lamogen.generator.labanlite.model.meanings import Cell
from lamogen.generator.signals import runs
from lamogen.ui.staff.signs import OPENING_S, Bearer, Seen, Sign

BEARERS: tuple[Bearer, ...] = get_args(Bearer)
NONE, FOOT, KNEE, SEAT, TRUNK, HAND = range(-1, len(BEARERS))
_STEP_S, _LONGEST_STEP_S, _TOGETHER_S, _HELD_S, _CHANGE_S = 0.45, 1.6, 0.11, 0.3, 0.3
_LYING_M, _FLOOR_SEAT_M, _SEAT_M, _KNEEL_M, _HAND_M, _OFF_THE_FLOOR_M = 0.27, 0.24, 0.68, 0.13, 0.12, 0.015
_BENT_DEG, _STRAIGHT_DEG, _RISEN_M, _STEP_M = 48, 30, 0.04, 0.14
_STEADY, _PRONE_M = 5, 0.215


class _Contact(NamedTuple):
    start: int
    stop: int
    bearer: int


def _steady(values: np.ndarray) -> np.ndarray:
    return median_filter(values.astype(int), _STEADY, mode="nearest")


def hands_down(seen: Seen, side: str) -> np.ndarray:
    return _steady(np.minimum(*(seen.at(f"{side}_{joint}")[:, 1] for joint in ("wrist", "elbow"))) < _HAND_M) > 0


def bearers(seen: Seen) -> np.ndarray:
    """(T, 2) what bears each side."""
    motion, take, hips_m = seen.motion, seen.take, seen.at("pelvis")[:, 1]
    seated = np.zeros(len(motion), bool)
    for section in (each for each in take.plan.sections if "sit" in (each.action.starts, each.action.ends)):
        seated[take.score.spans[section.id].frames(seen.fps)] = True
    found = np.where(planted(motion), FOOT, NONE)
    for side, name in enumerate(SIDES):
        on_toes = (found[:, side] == FOOT) & (seen.bend_deg(name, "hip", "knee", "ankle") < _STRAIGHT_DEG)
        found[_steady((seen.at(f"{name}_knee")[:, 1] < _KNEEL_M) & ~on_toes) > 0, side] = KNEE
    pushed_up = (
        hands_down(seen, SIDES[0])
        & (motion.world[:, JOINT["spine3"], 1, 2] < -0.5)
        & (np.minimum(hips_m + 0.03, seen.at("spine3")[:, 1]) > _PRONE_M)
    )
    found[_steady((hips_m < _FLOOR_SEAT_M) & ~pushed_up | seated & (hips_m < _SEAT_M)) > 0] = SEAT
    found[_steady((seen.at("spine3")[:, 1] < _LYING_M) & ~pushed_up) > 0] = TRUNK
    unborne = (found == NONE).all(1)
    for side, name in enumerate(SIDES):
        found[unborne & hands_down(seen, name), side] = HAND
    lowest_m = np.minimum(motion.sole_heights.min(1), motion.positions[:, [0, 9, 12, 15], 1].min(1) - 0.15)
    for start, stop in runs((found == NONE).all(1)):  # To slide or roll is no spring.
        if lowest_m[start:stop].max() < _OFF_THE_FLOOR_M and stop - start < len(found):
            found[start:stop] = found[start - 1 if start else stop]
    return found


def _levels(seen: Seen, side: str, borne: np.ndarray) -> np.ndarray:
    """(T,) a foot's is low over a bent knee and high on the toes. A knee's is high under an upright thigh."""
    bend_deg, ankle = seen.bend_deg(side, "hip", "knee", "ankle"), f"{side}_ankle"
    thigh = seen.way(f"{side}_knee", f"{side}_hip")
    upright = thigh[:, 1] > 0.8 * np.linalg.norm(thigh, axis=1)
    risen = (seen.at(ankle)[:, 1] > HUMAN.rest_m[JOINT[ankle], 1] + _RISEN_M) & (bend_deg < _STRAIGHT_DEG) & upright
    of_a_foot = np.where(bend_deg > _BENT_DEG, -1, risen * (seen.at("pelvis")[:, 1] > HUMAN.rest_m[0, 1]))
    return _steady(np.select([borne == FOOT, borne == KNEE], [of_a_foot, np.where(upright, 1, -1)], 0))


def _step(seen: Seen, borne: np.ndarray, side: int, frame: int) -> tuple[int, int]:
    """Left and forward, from where the weight last was: the other foot, or where a spring left the floor."""
    before = frame - 1
    while before > 0 and (borne[before] == NONE).all():
        before -= 1
    since = max(before - 2 * (before < frame - 1), 0)  # Two feet seldom leave in the very same frame.
    feet = [own for own in range(2) if (borne[since : before + 1, own] == FOOT).any()]
    if not feet:
        return 0, 0
    ankles = [seen.at(f"{name}_ankle") for name in SIDES]
    left, _, forward = seen.to_front[frame] @ (ankles[side][frame] - np.mean([ankles[own][before] for own in feet], 0))
    left -= HUMAN.rest_m[JOINT["left_ankle"], 0] * ((1 - 2 * side) - np.mean([1 - 2 * own for own in feet]))
    least = max(_STEP_M, 0.42 * max(abs(left), abs(forward)))
    return int(np.sign(left) * (abs(left) >= least)), int(np.sign(forward) * (abs(forward) >= least))


def _contacts(borne: np.ndarray) -> list[_Contact]:
    edges = [0, *(np.flatnonzero(np.diff(borne)) + 1).tolist(), len(borne)]
    return [_Contact(start, stop, int(borne[start])) for start, stop in pairwise(edges) if borne[start] != NONE]


def _held(sign: Sign, start: int, stop: int, levels: np.ndarray, fps: float) -> Iterator[Sign]:
    """It stays, but for a sign in place wherever it sinks or rises."""
    level, ease = sign.cell[1], round(_CHANGE_S * fps)
    changes = (start + np.flatnonzero(np.diff(np.r_[level, levels[start:stop]]))).tolist()
    # A heel that rises to leave is part of the next step.
    changes = [at for at in changes if stop - at >= ease or stop == len(levels)]
    for at, following in pairwise([*changes, stop + ease]):
        first, last = max(at - ease, start), min(at + ease // 2, (at + following + 1) // 2, stop)
        if last > first:
            yield from [sign._replace(shape="hold", start_s=start / fps, end_s=first / fps)] * (first > start)
            yield sign._replace(start_s=first / fps, end_s=last / fps, cell=(0, int(levels[at]), 0))
            start = last
    yield from [sign._replace(shape="hold", start_s=start / fps, end_s=stop / fps)] * (stop > start)


def supports(seen: Seen, borne: np.ndarray) -> Iterator[Sign]:
    fps, contacts = seen.fps, [_contacts(borne[:, side]) for side in range(2)]
    for side, name in enumerate(SIDES):
        levels, others = _levels(seen, name, borne[:, side]), contacts[1 - side]
        landings = [each.start for each in others]
        for start, stop, bearer in contacts[side]:
            after = bisect_left(landings, start + _TOGETHER_S * fps)
            relieved = min([stop, *landings[after : after + 1]])
            passes_on = relieved - start <= _LONGEST_STEP_S * fps and relieved < len(borne)
            passes_on &= (
                np.ptp(levels[start : max(relieved - 4, start + 1)]) == 0 or relieved - start < _STEP_S * 1.5 * fps
            )
            end = 0 if not start else relieved if passes_on else min(relieved, start + round(_STEP_S * fps))
            left, forward = _step(seen, borne, side, start) if start and bearer == FOOT else (0, 0)
            cell: Cell = (left, int(levels[(start + end) // 2]), forward)
            times_s = (start / fps, end / fps) if start else (-OPENING_S, 0.0)
            yield (sign := Sign(f"{name}_support", "direction", *times_s, cell, bearer=BEARERS[bearer]))
            taker = others[bisect_right(landings, end) - 1] if others else None
            # The moment that a walk has on both feet is understood.
            if stop - end > _HELD_S * fps or not (taker and start < taker.start <= end < stop <= taker.stop):
                yield from _held(sign, end, stop, levels, fps)

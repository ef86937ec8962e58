"""Figures whose ways cross keep clear of each other, on the side and by the gap that are asked for."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import Figure, Plan, Via
from lamogen.generator.scene.paths import way_of
from lamogen.tools.scene.staging.likes import start_of
from lamogen.tools.scene.staging.measures import stands_at

_BUMP_M, _PASSING_M, _ALONGSIDE_M, _LEAVING_M, _ARRIVING_M, _TICK_S = 0.6, 0.8, 0.45, 0.3, 0.7, 0.1

Dodges = dict[str, list[complex]]


class _Leg(NamedTuple):
    """A gait that can bend its course."""

    id: str
    ticks: np.ndarray
    """Those in which it is far enough from its ends."""
    ends: np.ndarray
    asked: Via | None


def _legs(figure: Figure, plan: Plan, path: np.ndarray, other: str) -> list[_Leg]:
    start, spans, times_s, found = start_of(figure), compile_plan(plan).spans, _TICK_S * np.arange(len(path)), []
    for each in plan.sections:
        if each.action.gait and each.fit and each.fit.course and not each.fit.count:
            ends = start.spot + start.ahead * (np.array(each.fit.course)[[0, -1]] @ (1j, 1))
            ticks = (spans[each.id].start_s < times_s) & (times_s < spans[each.id].end_s)
            ticks &= (abs(path - ends[0]) > _LEAVING_M) & (abs(path - ends[1]) > _ARRIVING_M)
            asked = next((via for via in (each.aim.via if each.aim else ()) if via.target == other), None)
            found.append(_Leg(each.id.rpartition("a")[0] if each.bridge else each.id, ticks, ends, asked))
    return found


def _way_at(path: np.ndarray, at: int) -> complex:
    return complex(path[min(at + 2, len(path) - 1)] - path[max(at - 2, 0)])


def _spots(leg: _Leg, path: np.ndarray, other: np.ndarray, at: int, share: float) -> list[complex]:
    """Where it is to be as it draws level, and as it is by. `share` is its own part of making room."""
    way, asked = way_of(_way_at(path, at)), leg.asked or Via("")
    offsets = (other - path) / way
    left = asked.side == "left" if asked.side else offsets[at].imag < -0.05
    gap_m = asked.gap_m or max(_PASSING_M, -offsets[at].imag if left else offsets[at].imag)
    aside_m = (offsets[at].imag + gap_m * (1 if left else -1)) * share
    level = ((path[leg.ticks & (abs(offsets.real) < _PASSING_M)] - path[at]) / way).real
    first_m, last_m = ((leg.ends - path[at]) / way).real + np.array([_LEAVING_M, -_LEAVING_M])
    along = np.clip((level.min(initial=-_ALONGSIDE_M), level.max(initial=_ALONGSIDE_M)), first_m, last_m)
    spots = 1 if np.ptp(along) <= _LEAVING_M else 3 if asked.gap_m else 2  # A curve through only two bulges.
    return [path[at] + way * complex(each, aside_m) for each in np.linspace(along[0], along[1], spots)]


def dodge(figures: Sequence[Figure], plans: Sequence[Plan], dodges: Sequence[Dodges]) -> bool:
    """Whether a way has been bent. Two that meet head-on both make room, and else the one that overtakes."""
    times_s, found = np.arange(0, max(compile_plan(plan).duration_s for plan in plans), _TICK_S), False
    starts = list(map(start_of, figures))
    paths = [at.spot + at.ahead * stands_at(plan, times_s)[:, 0] for at, plan in zip(starts, plans, strict=True)]
    for pair in combinations(range(len(plans)), 2):
        others, gaps = dict((pair, pair[::-1])), abs(paths[pair[0]] - paths[pair[1]])
        legs = [
            (who, leg) for who in pair for leg in _legs(figures[who], plans[who], paths[who], figures[others[who]].name)
        ]
        legs = [(who, leg) for who, leg in legs if leg.id not in dodges[who]]
        asked = [
            (who, leg) for who, leg in legs if leg.asked and np.ptp(abs(paths[others[who]] - starts[others[who]].spot))
        ]
        ticks = np.any([np.zeros(len(gaps), bool), *(leg.ticks for _, leg in asked or legs)], 0)
        at = int(np.where(ticks, gaps, np.inf).argmin())
        nearest = gaps[at] <= gaps[max(at - 1, 0) : at + 2].min()
        walkers = [
            (who, leg) for who, leg in asked or legs if leg.ticks[at] and nearest and (asked or gaps[at] < _BUMP_M)
        ]
        if len(walkers) == 2 and (_way_at(paths[pair[0]], at) * _way_at(paths[pair[1]], at).conjugate()).real > 0:
            walkers = [max(walkers, key=lambda each: abs(_way_at(paths[each[0]], at)))]
        for who, leg in walkers:
            dodges[who][leg.id], found = _spots(leg, paths[who], paths[others[who]], at, 1 / len(walkers)), True
    return found

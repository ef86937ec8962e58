"""Where the 27 cells of a limb lie, and so which meaning goes with which place."""

from collections.abc import Sequence
from math import hypot, inf

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.model.meanings import Cell, Kind, cell_of, holds, kind_of, meaning_of
from lamogen.generator.labanlite.model.plan import FEET, STANDING, Event, Point, Track

ON_FLOOR_M = 0.04
"""A foot that holds lower than this is planted."""

# The middle cell's edges for a left limb. A foot's level is its sole's height less the pelvis's, so the middle level
# (standing) is the lowest: above it comes low (knee-flexed), and then high (above the pelvis).
_FOOT_EDGES = ((-0.05, 0.25), (-0.82, -0.08), (-0.16, 0.08))
_HAND_EDGES = ((-0.1, 0.3), (-0.15, 0.2), (-0.1, 0.2))
_FOOT_LEVELS = (0, -1, 1)

# Where a left limb usually is, for each of -1, 0 and 1 along each axis.
_FOOT_PLACES = ((-0.12, 0.115, 0.33), (0.28, 0.08, 0.95), (-0.35, -0.04, 0.26))
_HAND_PLACES = ((-0.17, 0.2, 0.5), (-0.33, 0.05, 0.45), (-0.2, 0.09, 0.36))
_SHOULDER_M, _ARM_M = (0.19, 0.13, 0.07), 0.46
_RELATIVE_STEP_M = 0.11
_NOTICED_M = 0.04


def _outward(track: Track) -> int:
    return 1 if track.startswith("left") else -1


def cell_at(track: Track, place: Sequence[float], pelvis_m: float = STANDING["pelvis"][0]) -> Cell:
    foot, outward = track in FEET, _outward(track)
    (x0, x1), (y0, y1), (z0, z1) = _FOOT_EDGES if foot else _HAND_EDGES
    x, y, z = place[0] * outward, place[1] - pelvis_m * foot, place[2]
    level = (y > y0) + (y > y1)
    return outward * ((x > x1) - (x < x0)), _FOOT_LEVELS[level] if foot else level - 1, (z > z1) - (z < z0)


def cell_box(track: Track, cell: Cell) -> np.ndarray:
    """(2, 3) the cell's lower and upper corner. A foot's heights are from the pelvis."""
    foot, outward = track in FEET, _outward(track)
    slots = (cell[0] * outward + 1, _FOOT_LEVELS.index(cell[1]) if foot else cell[1] + 1, cell[2] + 1)
    edges = _FOOT_EDGES if foot else _HAND_EDGES
    box = np.array([(-inf, *pair, inf)[slot : slot + 2] for pair, slot in zip(edges, slots, strict=True)]).T
    return np.sort(box * (outward, 1, 1), axis=0)


def meaning_for(track: Track, start: Sequence[float], end: Sequence[float], hold: bool, pelvis_m: float) -> int:
    """The meaning of going, or holding, from one place to another."""
    cell = cell_at(track, end, pelvis_m)
    if hold or track in FEET or cell != cell_at(track, start):
        return meaning_of(Kind.HOLD if hold else Kind.MOVE, cell)
    left, up, forward = ((b - a > _NOTICED_M) - (a - b > _NOTICED_M) for a, b in zip(start, end, strict=True))
    return meaning_of(Kind.RELATIVE, (left, up, forward))


def reaches_out(hand: Track, cell: Cell) -> bool:
    """Whether a cell is one that an arm is stretched into: up, forward or out. The others are passed in any gait."""
    return cell[1] >= 0 and cell[2] >= 0 and cell[0] * _outward(hand) >= 0 and any(cell)


def _usual_place(event: Event, start: Point, lands: bool) -> Point:
    track, cell = event.track, cell_of(event.meaning)
    if kind_of(event.meaning) is Kind.RELATIVE:
        return tuple(value + sign * _RELATIVE_STEP_M for value, sign in zip(start, cell, strict=True))
    foot, outward = track in FEET, _outward(track)
    if holds(event) and not foot and cell_at(track, start) == cell:
        return start
    xs, ys, zs = _FOOT_PLACES if foot else _HAND_PLACES
    x, y, z = outward * xs[cell[0] * outward + 1], ys[cell[1] + 1], zs[cell[2] + 1]
    if foot and cell[1] == 1:
        return (x + 0.35 * cell[0], y, z + 0.35 * cell[2] + 0.4 * (cell[0] == cell[2] == 0))
    if foot:
        return (x, 0.0 if lands else y, z)
    if reaches_out(track, cell):
        level = _ARM_M / hypot(1, cell[1]) / hypot(cell[0], cell[2]) if cell[0] or cell[2] else 0
        up = _ARM_M * cell[1] / hypot(1, bool(level))
        return (outward * _SHOULDER_M[0] + level * cell[0], _SHOULDER_M[1] + up, _SHOULDER_M[2] + level * cell[2])
    return (x, y, z + 0.06 * (cell[1] == cell[2] == 0))


def ends(events: Sequence[Event], start: Point) -> list[Point]:
    """Where each of a limb's events arrives: at its target or, if it has none, at the usual place for its meaning."""
    places = []
    for event, following in zip(events, [*events[1:], None], strict=False):
        if event.target is None:
            rests = following is None or holds(following) or following.start_s > event.end_s + 1e-3
            start = _usual_place(event, start, lands=rests or holds(event))
        else:
            start = event.target
        places.append(start)
    return places


def restated(events: Sequence[Event], start: Point, pelvis: Sequence[Event], pelvis_m: float) -> list[Event]:
    """A limb's events with the meanings that their targets call for, the pelvis starting `pelvis_m` high."""
    keys = [(0.0, pelvis_m), *((event.end_s, event.target[0]) for event in pelvis if event.target)]
    heights = np.interp([event.end_s for event in events], [time for time, _ in keys], [at for _, at in keys]).tolist()
    stated = []
    for event, end, height in zip(events, ends(events, start), heights, strict=True):
        meaning = meaning_for(event.track, start, end, holds(event), height) if event.target else event.meaning
        stated.append(event if meaning == event.meaning else replace(event, meaning=meaning))
        start = end
    return stated

"""Which Labanotation signs a score is written with.

LabanLite times a step by its swing. Labanotation writes the weight: a support sign starts as the foot lands, and a gap
in both support columns is a spring into the air. The staff follows Labanotation.
"""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

import numpy as np

from lamogen.generator.labanlite.model.cells import ON_FLOOR_M, cell_at, ends
from lamogen.generator.labanlite.model.meanings import Cell, Kind, cell_of, holds, kind_of
from lamogen.generator.labanlite.model.path import corners
from lamogen.generator.labanlite.model.phrases import is_exact
from lamogen.generator.labanlite.model.plan import FEET, HANDS, STANDING, Form, Point, Score, Track
from lamogen.generator.labanlite.model.routes import along

Shape = Literal["direction", "hold", "pin", "turn"]

OPENING_S = 0.35
"""The starting position takes this much of the staff, before time begins."""

_SUPPORT_S = 0.45
_LONGEST_SUPPORT_S = 1.6
_LOW_GESTURE_M = 0.55
_SWING_M = 0.25
_TURN_DEG = 30
_TURNING_DEG_S = 8
_TILT_DEG = (20, 65, 115)
"""From these angles on, a tilt is high, middle and low."""
_TWIST_DEG = 30
_SHIFT_M = 0.03
_PIN_COLUMNS: dict[Track, str] = {
    "left_hand": "left_arm", "right_hand": "right_arm", "left_foot": "left_leg", "right_foot": "right_leg",
    "pelvis": "body", "torso": "body", "head": "head",
}  # fmt: skip


class Sign(NamedTuple):
    column: str
    """Such as "left_support", "right_leg", "left_arm", "body", "head" or "turn"."""
    shape: Shape
    start_s: float
    end_s: float
    cell: Cell = (0, 0, 0)
    turn_left_deg: float = 0.0
    source: tuple[Track, int] | None = None
    """The event that it writes: a track of the score and an index."""


class _Contact(NamedTuple):
    start_s: float
    end_s: float
    landing: int | None
    """The index of the step that began it; None when the foot starts on the floor."""


def _opening(score: Score, track: Track) -> Point:
    return score.opening.get(track, STANDING[track])


def _side(track: Track) -> str:
    return track.partition("_")[0]


def _contacts(score: Score, foot: Track) -> list[_Contact]:
    events, start = score.tracks.get(foot, ()), _opening(score, foot)
    contacts = []
    standing = _Contact(0.0, score.duration_s, None) if start[1] < ON_FLOOR_M else None
    for index, (event, end) in enumerate(zip(events, ends(events, start), strict=True)):
        down = end[1] < ON_FLOOR_M
        if standing and holds(event) and down:
            continue
        if standing:
            contacts.append(standing._replace(end_s=event.start_s))
        standing = _Contact(event.end_s, score.duration_s, index) if down else None
    return [*contacts, standing] if standing else contacts


def _supports(score: Score, foot: Track, own: list[_Contact], other: list[_Contact]) -> Iterator[Sign]:
    column = f"{_side(foot)}_support"
    landings = [contact.start_s for contact in other]
    for start_s, end_s, landing in own:
        written_s = start_s
        if landing is not None:
            after = bisect_left(landings, start_s + 0.11)
            stop_s = min([end_s, *landings[after : after + 1]])
            passes_on = stop_s - start_s <= _LONGEST_SUPPORT_S and stop_s < score.duration_s
            written_s = stop_s if passes_on else min(stop_s, start_s + _SUPPORT_S)
            left, level, forward = cell_of(score.tracks[foot][landing].meaning)
            if written_s > start_s:
                yield Sign(column, "direction", start_s, written_s, (left, level, forward), source=(foot, landing))
            if passes_on:
                continue
        if end_s > written_s + 0.1:
            yield Sign(column, "hold", written_s, end_s)


def _sinks_and_rises(score: Score, written: list[Sign]) -> Iterator[Sign]:
    """A change of level on both feet, as in a squat: signs in place, wherever both columns only hold."""
    held = {
        side: [s for s in written if s.shape == "hold" and s.column == f"{side}_support"] for side in map(_side, FEET)
    }
    starts = {side: [sign.start_s for sign in signs] for side, signs in held.items()}
    level = cell_at("left_foot", STANDING["left_foot"], _opening(score, "pelvis")[0])[1]
    for index, event in enumerate(score.tracks.get("pelvis", ())):
        before, level = (
            level,
            min(0, cell_at("left_foot", STANDING["left_foot"], (event.target or STANDING["pelvis"])[0])[1]),
        )
        under = [
            signs[at - 1] for side, signs in held.items() if (at := bisect_left(starts[side], event.start_s + 1e-3))
        ]
        if level != before and len(under) == 2 and all(sign.end_s >= event.end_s - 1e-3 for sign in under):
            for sign in under:
                yield Sign(
                    sign.column, "direction", event.start_s, event.end_s, (0, level, 0), source=("pelvis", index)
                )
                if sign.end_s > event.end_s + 0.3:
                    yield sign._replace(start_s=event.end_s)


def _leg_gestures(score: Score, foot: Track) -> Iterator[Sign]:
    events = score.tracks.get(foot, ())
    for index, (event, end) in enumerate(zip(events, ends(events, _opening(score, foot)), strict=True)):
        stays = index + 1 == len(events) or holds(events[index + 1])
        if holds(event) or end[1] < (ON_FLOOR_M if stays else _SWING_M):
            continue
        # A gesture's level is that of the leg from the hip: low until it nears the horizontal.
        left, level, forward = cell_of(event.meaning)
        level = 1 if level == 1 else 0 if end[1] > _LOW_GESTURE_M else -1
        yield Sign(
            f"{_side(foot)}_leg", "direction", event.start_s, event.end_s, (left, level, forward), 0, (foot, index)
        )


def _arm(score: Score, hand: Track) -> Iterator[Sign]:
    column, cell = f"{_side(hand)}_arm", cell_at(hand, _opening(score, hand))
    yield Sign(column, "direction", -OPENING_S, 0, cell)
    for index, event in enumerate(score.tracks.get(hand, ())):
        kind, meant = kind_of(event.meaning), cell_of(event.meaning)
        if kind is Kind.RELATIVE and any(meant):
            yield Sign(column, "pin", event.start_s, event.end_s, meant, source=(hand, index))
        elif kind is not Kind.RELATIVE and (kind is Kind.MOVE or meant != cell):
            cell = meant
            yield Sign(column, "direction", event.start_s, event.end_s, cell, source=(hand, index))
        elif kind is Kind.HOLD and event.duration_s >= 0.5:
            yield Sign(column, "hold", event.start_s, event.end_s, source=(hand, index))


def _tilt(place: Point) -> Cell:
    """Where an upright part points: place high until it leans."""
    pitch, _, roll = place[-3:]
    steps = sum(max(abs(pitch), abs(roll)) >= edge for edge in _TILT_DEG)
    if not steps:
        return (0, 1, 0)
    least = max(abs(pitch), abs(roll)) / 2
    return ((roll < -least) - (roll > least), 2 - steps, (pitch > least) - (pitch < -least))


def _tilts_and_twists(score: Score, track: Track, column: str) -> Iterator[Sign]:
    place = _opening(score, track)
    cell, twist = _tilt(place), place[1]
    for index, event in enumerate(score.tracks.get(track, ())):
        place = event.target or STANDING[track]
        if _tilt(place) != cell:
            cell = _tilt(place)
            yield Sign(column, "direction", event.start_s, event.end_s, cell, source=(track, index))
        elif abs(place[1] - twist) >= _TWIST_DEG:
            yield Sign(column, "turn", event.start_s, event.end_s, cell, place[1] - twist, (track, index))
            twist = place[1]


def _turns(score: Score) -> Iterator[Sign]:
    """One sign for each run of travel that turns the same way."""
    events = score.tracks.get("travel", ())
    angles = [event.target[2] if event.target else 0.0 for event in events]

    def sense(index: int) -> int:
        rate = angles[index] / events[index].duration_s
        return (rate > _TURNING_DEG_S) - (rate < -_TURNING_DEG_S)

    for turning, group in groupby(range(len(events)), sense):
        run = list(group)
        angle = sum(angles[index] for index in run)
        if turning and abs(angle) >= _TURN_DEG:
            yield Sign(
                "turn", "turn", events[run[0]].start_s, events[run[-1]].end_s, (0, 0, 0), angle, ("travel", run[0])
            )


def _small_moves(score: Score, written: list[Sign]) -> Iterator[Sign]:
    """A pin for each exact move that has no other sign: a shift, a shrug, a turn of the palm."""
    signed = {sign.source for sign in written if sign.shape != "hold"}
    travel = corners(score.tracks.get("travel", ()))
    for track, column in _PIN_COLUMNS.items():
        place, form = _opening(score, track), Form()
        for index, event in enumerate(score.tracks.get(track, ())):
            before, was, place, form = place, form, event.target or place, event.form or Form()
            if not is_exact(event) or (track, index) in signed:
                continue
            way = np.subtract(_displacement(form), _displacement(was))
            if track == "pelvis":
                left, forward, _ = np.diff(along(travel, (event.start_s, event.end_s)), axis=0)[0]
                way = np.array([left, place[0] - before[0], forward])
            elif track not in HANDS + FEET:
                pitch, twist, roll = np.radians(np.subtract(place, before))
                way = way + 0.3 * np.array([twist - roll, 0, pitch])
            if (cell := np.sign(way) * (abs(way) > max(_SHIFT_M, abs(way).max() / 2))).any():
                yield Sign(
                    column, "pin", event.start_s, event.end_s, tuple(cell.astype(int).tolist()), source=(track, index)
                )


def _displacement(form: Form) -> np.ndarray:
    angles = (0, (form.shrug_deg or 0) - (form.ankle_deg or 0), form.hunch_deg or 0)
    return np.add(form.slide or 0, 0.1 * np.array(form.palm or 0)) + 0.2 * np.radians(angles)


def signs_of(score: Score) -> list[Sign]:
    """Every sign, the starting position included, in order of time."""
    contacts = {foot: _contacts(score, foot) for foot in FEET}
    signs = []
    for foot, other in zip(FEET, FEET[::-1], strict=True):
        place = _opening(score, foot)
        column = f"{_side(foot)}_{'support' if place[1] < ON_FLOOR_M else 'leg'}"
        signs.append(Sign(column, "direction", -OPENING_S, 0, cell_at(foot, place, _opening(score, "pelvis")[0])))
        signs += [*_supports(score, foot, contacts[foot], contacts[other]), *_leg_gestures(score, foot)]
    signs += list(_sinks_and_rises(score, signs))
    for hand in HANDS:
        signs += _arm(score, hand)
    signs += [*_tilts_and_twists(score, "torso", "body"), *_tilts_and_twists(score, "head", "head"), *_turns(score)]
    signs += list(_small_moves(score, signs))
    return sorted(signs, key=lambda sign: (sign.start_s, sign.shape != "hold"))

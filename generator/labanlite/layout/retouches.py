"""Carrying out a part's retouches on events that have been laid out. Nothing else moves in time."""

from collections.abc import Sequence
from math import dist
from typing import Any

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.model.cells import ends, restated
from lamogen.generator.labanlite.model.meanings import Kind, holds, meaning_of
from lamogen.generator.labanlite.model.path import waypoints
from lamogen.generator.labanlite.model.phrases import INSTANT_S, arrivals, carried_on, hold, place_at, through, within
from lamogen.generator.labanlite.model.plan import (
    HANDS,
    LIMBS,
    STANDING,
    Event,
    Form,
    Layer,
    Part,
    Point,
    Pose,
    Retouch,
    Span,
    Track,
)
from lamogen.generator.labanlite.model.poses import reach

SHORTEST_S, RETURN_S = 0.1, 0.5
_ADDED_S, _NEAR_M = 0.6, 0.03


class Clock:
    """Between seconds, and shares of a part's entry, counts and exit. A layer's exit has its move back too."""

    def __init__(self, part: Part, span: Span, counts_s: np.ndarray) -> None:
        self.end_s = span.end_s + RETURN_S * isinstance(part, Layer)
        self._edges = np.r_[span.start_s, counts_s[:, 0], counts_s[-1:, 1], self.end_s]

    def anchor(self, time_s: float) -> dict[str, Any]:
        """A retouch's fields."""
        index = min(max(int(np.searchsorted(self._edges, time_s, "right")) - 1, 0), len(self._edges) - 2)
        first_s, last_s = self._edges[index : index + 2].tolist()
        phrase = "exit" if index == len(self._edges) - 2 else "cycle" if index else "entry"
        at = min(max((time_s - first_s) / max(last_s - first_s, INSTANT_S), 0), 1)
        return {"phrase": phrase, "count": index if phrase == "cycle" else 1, "at": round(at, 4)}

    def times_s(self, retouch: Retouch) -> tuple[float, float] | None:
        """When it falls and how long its count lasts, if the part still has that count."""
        last = len(self._edges) - 2
        index = {"entry": 0, "exit": last}.get(retouch.phrase, retouch.count if retouch.count < last else -1)
        first_s, last_s = self._edges[[index, index + 1]].tolist() if index >= 0 else (0, 0)
        return (first_s + retouch.at * (last_s - first_s), last_s - first_s) if last_s - first_s > INSTANT_S else None


def index_at(events: Sequence[Event], time_s: float) -> int | None:
    return next((at for at, event in enumerate(events) if event.start_s <= time_s < event.end_s), None)


def _rejoined(done: list[Event], rest: list[Event], was: Point, last_s: float) -> list[Event]:
    """A hand that is not where its next events expect it gets back onto their way, and they keep their times."""
    track, place, first_s = done[-1].track, done[-1].target or was, done[-1].end_s
    next_s, back_s = rest[0].start_s if rest else last_s, min(first_s + RETURN_S, last_s)
    if track not in HANDS or dist(place, was) < _NEAR_M or back_s - first_s < SHORTEST_S:
        return done + rest
    if next_s - first_s > SHORTEST_S or not rest:
        return [*done, reach(track, first_s, min(back_s, next_s) - first_s, place, was), *rest]
    goal = tuple(place_at(rest, was, [back_s])[0].tolist())
    way = reach(track, first_s, back_s - first_s, place, goal)
    if holds(rest[0]) and rest[0].end_s > back_s - INSTANT_S:
        return [*done, replace(way, form=rest[0].form), *within(rest, was, back_s, np.inf)]

    def on_the_way(event: Event) -> Event:
        keys = waypoints(event)
        if not keys or keys[0][0] > back_s - INSTANT_S:
            return event
        places = [place_at([way], place, [time_s])[0] if time_s < back_s else own for time_s, own in keys]
        return through(replace(event, meaning=0), np.array(places))

    return [*done, *map(on_the_way, rest)]


def _arriving(done: list[Event], rest: list[Event], was: Point, until_s: float, last_s: float) -> list[Event]:
    """The holds that follow stay at the new place: a hand's until its part ends, and a foot's until it steps."""
    hand, place = done[-1].track in HANDS, done[-1].target or was
    stays = (holds(each) and not (hand and each.start_s > until_s - INSTANT_S) for each in rest)
    count = next((at for at, own in enumerate(stays) if not own), len(rest))
    held = [hold(each.track, each.start_s, each.end_s, place) for each in rest[:count]]
    return _rejoined(done + held, rest[count:], [was, *arrivals(rest[:count], was)][-1], last_s)


def _retimed(events: list[Event], index: int, by_s: float, last_s: float) -> list[Event]:
    """Its end moves, and the next event gives or takes the time."""
    event, following = events[index], events[index + 1 : index + 2]
    latest_s = following[0].end_s - SHORTEST_S if following else last_s
    end_s = max(min(event.end_s + by_s, max(latest_s, event.end_s)), min(event.start_s + SHORTEST_S, event.end_s))
    touching = [
        replace(e, start_s=end_s, duration_s=e.end_s - end_s) if e.start_s < max(end_s, event.end_s + INSTANT_S) else e
        for e in following
    ]
    return [*events[:index], replace(event, duration_s=end_s - event.start_s), *touching, *events[index + 2 :]]


def _with(events: list[Event], start: Point, retouch: Retouch, clock: Clock, last_s: float) -> list[Event]:
    if not (times_s := clock.times_s(retouch)):
        return events
    (time_s, count_s), track = times_s, retouch.track
    if retouch.do == "add" and (end_s := min(time_s + _ADDED_S, last_s)) - time_s >= SHORTEST_S:
        taken = index_at(events, end_s) is not None
        passed = hold(
            track, time_s, end_s, tuple(place_at(events, start, [end_s])[0].tolist()) if taken else STANDING[track]
        )
        events = [*within(events, start, 0, time_s), passed, *within(events, start, end_s, np.inf)]
        time_s = (time_s + end_s) / 2
    if (index := index_at(events, time_s)) is None:
        return events
    if retouch.do == "retime":
        return _retimed(events, index, retouch.by * count_s, last_s)
    if track == "travel":
        return [*events[:index], *events[index + 1 :]]
    event, (before, was) = events[index], [start, *arrivals(events[: index + 2], start)][index : index + 2]
    if retouch.do == "delete":
        new = hold(track, event.start_s, event.end_s, before)
    else:
        left, up, forward = map(round, retouch.cell)
        (goal,) = ends([Event(track, 0, 1, meaning_of(Kind.MOVE, (left, up, forward)))], before)
        form = event.form and Form(shape=event.form.shape, ankle_deg=event.form.ankle_deg)
        new = replace(reach(track, event.start_s, event.duration_s, before, goal), form=form)
    return _arriving([*events[:index], new], events[index + 1 :], was, clock.end_s, last_s)


def retouched(
    tracks: dict[Track, list[Event]], opening: Pose, part: Part, clock: Clock, last_s: float
) -> dict[Track, list[Event]]:
    tracks, opening = dict(tracks), STANDING | opening
    for retouch in part.retouches:
        own = old = tracks.get(track := retouch.track, [])
        own = _with(own, opening[track], retouch, clock, last_s)
        if track in LIMBS:
            stated, known = (
                restated(own, opening[track], tracks.get("pelvis", ()), opening["pelvis"][0]),
                {*map(id, old)},
            )
            own = [each if id(each) in known else new for each, new in zip(own, stated, strict=True)]
        tracks[track] = own if track == "travel" else carried_on(own)
    return tracks

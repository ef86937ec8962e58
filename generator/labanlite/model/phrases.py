"""Cutting, joining and retiming runs of events."""

from collections.abc import Iterable, Sequence
from math import dist

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.model.cells import ends
from lamogen.generator.labanlite.model.meanings import Kind, holds, meaning_of
from lamogen.generator.labanlite.model.path import waypoints
from lamogen.generator.labanlite.model.plan import HANDS, LIMBS, STANDING, Event, Form, Phrase, Point, Track
from lamogen.generator.signals import sample

INSTANT_S = 1e-3
"""Times closer than this are the same."""
_STRAYS_M = 0.01
_HOLD = meaning_of(Kind.HOLD, (0, 0, 0))


def by_track(events: Iterable[Event]) -> dict[Track, list[Event]]:
    tracks: dict[Track, list[Event]] = {}
    for event in events:
        tracks.setdefault(event.track, []).append(event)
    return tracks


def shifted(events: Iterable[Event], by_s: float) -> list[Event]:
    return [replace(event, start_s=event.start_s + by_s) for event in events]


def joined(phrases: Iterable[Phrase]) -> Phrase:
    time, events = 0.0, []
    for phrase in phrases:
        events += shifted(phrase.events, time)
        time += phrase.duration_s
    return Phrase(time, tuple(events))


def warped(phrase: Phrase, old_s: Sequence[float] | np.ndarray, new_s: Sequence[float] | np.ndarray) -> Phrase:
    """Each time in `old_s` moves to its match in `new_s`, and those between move in proportion."""
    edges = np.interp([(event.start_s, event.end_s) for event in phrase.events], old_s, new_s).tolist()
    events = (replace(event, start_s=a, duration_s=b - a) for event, (a, b) in zip(phrase.events, edges, strict=True))
    return Phrase(float(new_s[-1]), tuple(events))


def hold(track: Track, start_s: float, end_s: float, place: Point) -> Event:
    return Event(track, start_s, end_s - start_s, _HOLD if track in LIMBS else 0, place)


def is_exact(event: Event) -> bool:
    """Whether it means its target exactly. A hand's shape alone does not."""
    return bool(event.form and (not event.form.shape or event.form != Form(shape=event.form.shape)))


def carried_on(events: Sequence[Event]) -> list[Event]:
    """One track's events, each hold that has no form of its own keeping the one before it, if it stays put."""
    whole = list(events)
    for index in range(1, len(whole)):
        before, event = whole[index - 1], whole[index]
        if not before.form or event.form:
            continue
        strays = (
            event.track in HANDS and event.target and before.target and dist(event.target, before.target) > _STRAYS_M
        )
        if (holds(event) and not strays) or (not event.meaning and event.target == before.target):
            whole[index] = replace(event, form=before.form)
    return whole


def through(event: Event, places: np.ndarray | Sequence[Point]) -> Event:
    """The event by way of other places, the last of them its target. Its detail symbols no longer apply."""
    *via, target = map(tuple, np.round(places, 4).tolist())
    return replace(event, target=target, via=tuple(via), detail=())


def unarrived(event: Event) -> Event:
    """For a move that ends somewhere else: it touches nothing there."""
    if not (event.form and event.form.touch):
        return event
    return replace(event, form=replace(event.form, touch=None, using=None, gap_m=0.0))


def arrivals(events: Sequence[Event], start: Point) -> list[Point]:
    """Where each event of one track ends."""
    if events and events[0].track in LIMBS:
        return ends(events, start)
    return [event.target or STANDING[event.track] for event in events]


def place_at(events: Sequence[Event], start: Point, times_s: Sequence[float] | np.ndarray) -> np.ndarray:
    """Where one track is at some times, going straight between its waypoints."""
    keys = [(0.0, start)]
    for event, end in zip(events, arrivals(events, start), strict=True):
        keys += [(event.start_s, keys[-1][1]), *(waypoints(event) or [(event.end_s, end)])]
    known, places = zip(*keys, strict=True)
    return sample(np.asarray(times_s), np.array(known), np.array(places))


def retraced(events: Sequence[Event], start: Point, first_s: float, last_s: float) -> Event:
    """One event that follows some events of a track from one time to another."""
    if events[-1].target is None:
        return replace(events[-1], start_s=first_s, duration_s=last_s - first_s, detail=())
    keys = [
        (time, event.detail[index] if event.detail else None)
        for event in events
        for index, (time, _) in enumerate(waypoints(event))
    ]
    count = 1 + sum(first_s + INSTANT_S < time < last_s - INSTANT_S for time, _ in keys)
    times = [first_s + (last_s - first_s) * (index + 1) / count for index in range(count)]
    details = [min(keys, key=lambda key: abs(key[0] - time))[1] for time in times]
    known = tuple(detail for detail in details if detail)
    event = through(events[-1], place_at(events, start, times))
    return replace(event, start_s=first_s, duration_s=last_s - first_s, detail=known if len(known) == count else ())


def within(events: Sequence[Event], start: Point, first_s: float, last_s: float) -> list[Event]:
    """One track's events from one time to another, cut where they run over either."""
    kept = []
    for event, before in zip(events, [start, *arrivals(events, start)], strict=False):
        a, b = max(event.start_s, first_s), min(event.end_s, last_s)
        if b - a > INSTANT_S:
            event = event if holds(event) or b > event.end_s - INSTANT_S else unarrived(event)
            kept.append(event if b - a > event.duration_s - INSTANT_S else retraced([event], before, a, b))
    return kept

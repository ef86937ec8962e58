"""Moving a phrase's accents to other times, and bringing it to an exact length."""

import dataclasses
from collections.abc import Collection, Sequence
from itertools import pairwise

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.edit.clocks import piece
from lamogen.generator.labanlite.layout.holds import completed
from lamogen.generator.labanlite.layout.setting import Laid
from lamogen.generator.labanlite.model.path import waypoints
from lamogen.generator.labanlite.model.phrases import (
    INSTANT_S,
    by_track,
    carried_on,
    shifted,
    unarrived,
    warped,
)
from lamogen.generator.labanlite.model.plan import LIMBS, Event, Phrase, Pose, Track
from lamogen.generator.labanlite.model.poses import pose_after
from lamogen.generator.labanlite.model.routes import flights

_ASTRAY_S = 0.003
"""A waypoint may be this far off the time that it is bent to."""


def _parted(event: Event, old: np.ndarray, new: np.ndarray) -> list[Event]:
    """An event's waypoints are evenly spaced, so it is cut at those that are nearest to where time bends."""
    first, last = old.searchsorted((event.start_s + INSTANT_S, event.end_s - INSTANT_S))
    if first >= last:
        return [event]
    keys = [(event.start_s, ()), *waypoints(event)]
    moved_s = np.interp([time for time, _ in keys], old, new)
    if abs(moved_s - np.linspace(moved_s[0], moved_s[-1], len(keys))).max() < _ASTRAY_S:
        return [event]
    cuts = {round((time - event.start_s) / event.duration_s * (len(keys) - 1)) for time in old[first:last].tolist()}
    ends = sorted({0, *cuts, len(keys) - 1})
    pieces = [
        replace(
            event,
            start_s=keys[a][0],
            duration_s=keys[b][0] - keys[a][0],
            target=keys[b][1],
            via=event.via[a : b - 1],
            detail=event.detail[a:b],
        )
        for a, b in pairwise(ends)
    ]
    return [*(replace(unarrived(each), meaning=0) for each in pieces[:-1]), pieces[-1]]


def _with_flights(old: np.ndarray, new: np.ndarray, airborne: list[tuple[float, float]]) -> tuple[np.ndarray, ...]:
    """The same knots, and more at each take-off and landing. The ground takes up what gravity will not."""
    edges = np.ravel(airborne)
    times = np.union1d(
        old, edges[abs(edges - old[old.searchsorted(edges - INSTANT_S).clip(max=len(old) - 1)]) > INSTANT_S]
    )
    times = times[(times >= old[0]) & (times <= old[-1])]
    spans, middles = np.diff(times), (times[1:] + times[:-1]) / 2
    aloft, gap = edges.searchsorted(middles) % 2 == 1, old.searchsorted(middles) - 1
    factor = np.diff(new) / np.diff(old)
    air, ground = (np.bincount(gap, spans * each, len(factor)) for each in (aloft, ~aloft))
    # In haste a jump is lower, so its flight is shorter, but the push-off keeps a share of the time.
    in_air = np.minimum(air * np.sqrt(factor).clip(max=1), np.diff(new) - 0.7 * factor * ground)
    in_air = np.where(ground > INSTANT_S, in_air, np.diff(new) * (air > 0))
    rates = np.where(aloft, (in_air / air.clip(1e-9))[gap], ((np.diff(new) - in_air) / ground.clip(1e-9))[gap])
    return times, new[0] + np.r_[0, np.cumsum(spans * rates)]


def wrapped(first: Laid, last: Laid, end_s: float) -> tuple[Laid, Laid]:
    """The two ends of a loop, with what the last part does after `end_s` put in the time that the first has left."""
    if last.phrase.duration_s < end_s + INSTANT_S:
        return first, last
    rest = piece(last.phrase, last.before, end_s, last.phrase.duration_s)
    phrase = piece(last.phrase, last.before, 0, end_s)
    cut = dataclasses.replace(last, phrase=phrase, after=pose_after(phrase, last.before))
    own = (cut if first is last else first).phrase
    phrase = Phrase(own.duration_s, rest.events + own.events)
    opened = dataclasses.replace(cut if first is last else first, phrase=phrase, before=cut.after)
    return opened, opened if first is last else cut


def on_knots(laid: Laid, knots: Sequence[tuple[float, float]]) -> Laid:
    """Each knot is an old time and its new one. What comes before the first and after the last is dropped."""
    (old, new), phrase = np.array(knots).T, laid.phrase
    if len(knots) > 1 and (airborne := flights(phrase, laid.before)):
        old, new = _with_flights(old, new, airborne)
    if old[-1] < phrase.duration_s - INSTANT_S:
        phrase = piece(phrase, laid.before, 0, old[-1])
    events = tuple(
        each
        for event in phrase.events
        if event.end_s > old[0] + INSTANT_S
        for each in (_parted(event, old, new) if event.via and event.track != "travel" else [event])
    )
    phrase = warped(Phrase(old[-1], events), old, new) if events else Phrase(float(new[-1]))
    if any(event.track in LIMBS and not event.meaning for event in events):
        stated = completed(phrase, laid.before, (), (), verbatim=True)
        phrase = Phrase(phrase.duration_s, tuple(event for own in stated.values() for event in own))
    after, counts_s = pose_after(phrase, laid.before), np.interp(laid.counts_s, old, new)
    return dataclasses.replace(laid, phrase=phrase, after=after, counts_s=counts_s)


def stillness(pose: Pose, tracks: Collection[Track], start_s: float, end_s: float) -> list[Event]:
    found = completed(Phrase(end_s - start_s), pose, tracks, (), False) if end_s > start_s + INSTANT_S else {}
    return shifted((event for events in found.values() for event in events), start_s)


def held_until(laid: Laid, tracks: Collection[Track], end_s: float) -> Laid:
    if end_s < laid.phrase.duration_s + INSTANT_S:
        return laid
    found = by_track((*laid.phrase.events, *stillness(laid.after, tracks, laid.phrase.duration_s, end_s)))
    return dataclasses.replace(laid, phrase=Phrase(end_s, tuple(e for own in found.values() for e in carried_on(own))))

"""Changing some limbs of an action against the others: to the other side, or to another time."""

from collections.abc import Collection
from itertools import accumulate, pairwise

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.edit.shapes import merged, only, with_phrases
from lamogen.generator.labanlite.model.meanings import holds
from lamogen.generator.labanlite.model.phrases import INSTANT_S, by_track, hold, joined, shifted, within
from lamogen.generator.labanlite.model.plan import TRACKS, Action, Event, Phrase, Point, Track
from lamogen.generator.labanlite.model.poses import apart, poses_of

_STILL = 0.1
"""An event that gets no further than this from where it began, by `apart`, is no move."""


def crossed(action: Action, other: Action, tracks: Collection[Track]) -> Action:
    """The action with some tracks taken from another that has the same phrases, such as its mirror image."""
    both = merged(only(action, [track for track in TRACKS if track not in tracks]), only(other, tracks))
    return replace(both, gait=action.gait)


def still_s(action: Action, tracks: Collection[Track]) -> tuple[float, float]:
    """How long some tracks wait before their first move, and after their last."""
    whole, times = joined(action.phrases), []
    for track, events in by_track(event for event in whole.events if event.track in tracks).items():
        place = poses_of(action)[0][track]
        for event in events:
            places = (*event.via, event.target) if event.target else ()
            if not holds(event) and (event.form or not places or max(apart(track, place, p) for p in places) > _STILL):
                times += [event.start_s, event.end_s]
            place = event.target or place
    return min(times, default=whole.duration_s), whole.duration_s - max(times, default=0)


def _dealt(events: list[Event], start: Point, edges_s: list[float]) -> list[list[Event]]:
    """One track's events between each two times, timed from the first of the two."""
    return [
        [replace(event, start_s=max(event.start_s, 0)) for event in shifted(within(events, start, a, b), -a)]
        for a, b in pairwise(edges_s)
    ]


def lagging(action: Action, tracks: Collection[Track], by_s: float) -> Action:
    """Some tracks come later, or earlier if `by_s` is negative. The action grows only if their moves need the room."""
    before_s, after_s = still_s(action, tracks)
    head_s, tail_s = max(-by_s - before_s, 0), max(by_s - after_s, 0)
    phrases, poses = list(action.phrases), poses_of(action)
    if head_s > INSTANT_S:
        waits = [hold(track, 0, head_s, poses[0][track]) for track in action.tracks if track != "travel"]
        phrases[0] = joined([Phrase(head_s, tuple(waits)), phrases[0]])
    phrases[-1] = replace(phrases[-1], duration_s=phrases[-1].duration_s + tail_s)
    edges_s = [0.0, *accumulate(phrase.duration_s for phrase in phrases)]
    kept = [[event for event in phrase.events if event.track not in tracks] for phrase in phrases]
    for track, events in by_track(event for event in joined(action.phrases).events if event.track in tracks).items():
        late_s = by_s + head_s
        events = [hold(track, 0, late_s, poses[0][track])] * (late_s > INSTANT_S) + shifted(events, late_s)
        for own, dealt in zip(kept, _dealt(events, poses[0][track], edges_s), strict=True):
            own += dealt
    return with_phrases(action, [Phrase(each.duration_s, tuple(own)) for each, own in zip(phrases, kept, strict=True)])


def out_of_phase(action: Action, tracks: Collection[Track], by_s: float) -> Action:
    """For a gait, which has no start or end: some tracks come later in the cycle, round and round."""
    once, start = joined(action.cycle), poses_of(action)[bool(action.entry)]
    edges_s = -by_s % once.duration_s + np.cumsum([0, *(phrase.duration_s for phrase in action.cycle)])
    kept = [[event for event in phrase.events if event.track not in tracks] for phrase in action.cycle]
    opening = dict(action.opening)
    for track, events in by_track(event for event in joined([once, once]).events if event.track in tracks).items():
        passed, *dealt = _dealt(events, start[track], [0.0, *edges_s.tolist()])
        opening[track] = (passed and passed[-1].target) or start[track]
        for own, more in zip(kept, dealt, strict=True):
            own += more
    cycle = (Phrase(phrase.duration_s, tuple(own)) for phrase, own in zip(action.cycle, kept, strict=True))
    return replace(action, cycle=tuple(cycle), opening=opening)

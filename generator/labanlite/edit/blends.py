"""Starting a phrase from a pose that is not quite its own, without stopping to get there."""

from collections.abc import Collection

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.model.cells import ON_FLOOR_M
from lamogen.generator.labanlite.model.path import waypoints
from lamogen.generator.labanlite.model.phrases import by_track, through, warped
from lamogen.generator.labanlite.model.plan import FEET, HANDS, Event, Phrase, Pose, Track
from lamogen.generator.labanlite.model.poses import apart

_BLEND_S, _LEISURE, _LAG = 0.4, 1.35, 0.13
_NEAR, _SAME_SPOT = 2.8, 1.3
"""By `apart`: for the tracks that are blended, and for a planted foot, which stays where it is."""


def eased(event: Event, offset: np.ndarray, duration_s: float) -> Event:
    """The event, off by an amount that dwindles to nothing in this time."""
    if event.target is None or waypoints(event)[0][0] >= duration_s:
        return event
    places = np.array([place + offset * max(1 - time / duration_s, 0) for time, place in waypoints(event)])
    if event.track in FEET:
        heights = np.array([place[1] for _, place in waypoints(event)])
        places[:, 1] = np.maximum(places[:, 1], np.minimum(heights, 2 * ON_FLOOR_M)) * (heights > 0)
    return replace(through(event, places), detail=event.detail)


def blended_into(phrase: Phrase, pose: Pose, wanted: Pose, duration_s: float, but: Collection[Track] = FEET) -> Phrase:
    """A phrase that was to start from the `wanted` pose, started from another."""
    offsets = {track: np.subtract(pose[track], at) for track, at in wanted.items() if track not in (*but, "travel")}
    events = (eased(e, offsets[e.track], duration_s) if e.track in offsets else e for e in phrase.events)
    return Phrase(phrase.duration_s, tuple(events))


def unhurried(way: Phrase, pose: Pose) -> Phrase:
    """A link to or from rest, made at leisure: the head is there first, and the hand with less far to go is last."""
    way = warped(way, (0, way.duration_s), (0, way.duration_s * _LEISURE))
    far = {
        e.track: round(apart(e.track, pose[e.track], e.target), 2) for e in way.events if e.track in HANDS and e.target
    }

    def in_turn(event: Event) -> Event:
        trails = event.track in far and far[event.track] < max(far.values())
        first, last = (_LAG, 1) if trails else (0, 1 - _LAG * (1 + (event.track == "head")))
        timed = {"start_s": first * way.duration_s, "duration_s": (last - first) * way.duration_s}
        return replace(event, **timed) if event.track in (*HANDS, "head") else event

    return Phrase(way.duration_s, tuple(map(in_turn, way.events)))


def blended(phrase: Phrase, pose: Pose, wanted: Pose) -> Phrase | None:
    """A captured phrase that takes up a small gap in its first moments. None if the gap needs a move of its own."""
    tracks = by_track(phrase.events)
    for track in (track for track in wanted if track != "travel"):
        gap, own = apart(track, pose[track], wanted[track]), tracks.get(track, [])
        if track in FEET:
            if gap > _SAME_SPOT or max(pose[track][1], wanted[track][1]) >= ON_FLOOR_M:
                return None
        elif gap > (_NEAR if own and own[0].detail else 1):
            return None
    return blended_into(phrase, pose, wanted, _BLEND_S) if any(event.detail for event in phrase.events) else None

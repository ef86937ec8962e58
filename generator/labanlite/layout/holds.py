"""What a laid-out phrase leaves unsaid: the holds between its moves, their meanings, and a bare plan's travel."""

from collections.abc import Collection, Sequence

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.model.cells import ON_FLOOR_M, ends, restated
from lamogen.generator.labanlite.model.meanings import holds
from lamogen.generator.labanlite.model.phrases import INSTANT_S, arrivals, by_track, hold, retraced
from lamogen.generator.labanlite.model.plan import (
    FEET,
    LIMBS,
    STANDING,
    TRACKS,
    Event,
    Phrase,
    Point,
    Pose,
    Section,
    Track,
)
from lamogen.generator.labanlite.model.routes import carried, route_of, stances, with_route


def travels_by_guess(section: Section) -> bool:
    """Whether it has steps, and says of them only what the paper's symbols do."""
    events = [event for phrase in section.action.phrases for event in phrase.events if event.track in (*FEET, "travel")]
    bare = section.action.verbatim and not any(event.target for event in events) and section.distance_m is None
    return bare and not all(map(holds, events))


def with_travel(phrase: Phrase, pose: Pose) -> Phrase:
    """Travel for the paper's four tracks, which have none: as a foot lands, the pelvis is midway between the feet."""
    tracks = by_track(phrase.events)
    if "travel" in tracks or any(event.target for foot in FEET for event in tracks.get(foot, ())):
        return phrase
    steps = sorted(
        (event.end_s, event.start_s, foot, np.subtract(place, STANDING[foot])[::2].tolist())
        for foot in FEET
        for event, place in zip(tracks.get(foot, ()), ends(tracks.get(foot, ()), pose[foot]), strict=True)
        if place[1] < ON_FLOOR_M and not holds(event)
    )
    spots = {foot: np.subtract(pose[foot], STANDING[foot])[::2] for foot in FEET}
    route: list[tuple[float, ...]] = [(0.0, 0.0, 0.0, 0.0)]
    for end_s, start_s, foot, offset in steps:
        together = end_s < route[-1][0] + INSTANT_S
        pelvis = np.array(route[-1][1:3]) if together else spots[FEET[foot == FEET[0]]] + offset
        spots[foot] = pelvis + offset
        if start_s > route[-1][0] + 0.3:
            route.append((start_s, *route[-1][1:]))
        if not together:
            route.append((end_s, *pelvis, 0.0))
    return with_route(phrase, np.array(route))


def _runs_on(before: Event, after: Event, source: Point) -> bool:
    """Whether two moves are halves of one, cut apart where a phrase ended."""
    if not (before.target and after.target) or holds(before) or holds(after) or (before.form and before.form.touch):
        return False
    if before.track in FEET:
        return before.target[1] >= ON_FLOOR_M
    coming = np.subtract(before.target, (source, *before.via)[-1])
    going = np.subtract((*after.via, after.target)[0], before.target)
    return bool(coming @ going > 0.6 * np.sqrt((coming @ coming) * (going @ going)))


def _unbroken(track: Track, events: Sequence[Event], start: Point, duration_s: float, seams: set[int]) -> list[Event]:
    """A track with holds in its gaps, and with what was cut apart at the seams, in milliseconds, made whole."""
    whole: list[Event] = []
    source = place = start

    def add(event: Event, end: Point) -> None:
        nonlocal source, place
        last = whole[-1] if whole else None
        planted = track in FEET and max(place[1], end[1]) < ON_FLOOR_M
        at_seam = track in LIMBS and round(event.start_s * 1000) in seams
        if last and holds(last) and holds(event) and event.target and (end == place or planted) and not last.via:
            if (at_seam or not event.detail) and event.form in (None, last.form):
                whole[-1] = replace(event, start_s=last.start_s, duration_s=event.end_s - last.start_s, via=())
                whole[-1] = replace(whole[-1], detail=event.detail[-1:], form=last.form)
                place = end
                return
        elif last and at_seam and last.duration_s < 1 and _runs_on(last, event, source):
            whole[-1], place = retraced([last, event], source, last.start_s, event.end_s), end
            return
        whole.append(event)
        source, place = place, end

    for event, end in zip(events, arrivals(events, start), strict=True):
        if event.start_s > (time := whole[-1].end_s if whole else 0) + INSTANT_S:
            add(hold(track, time, event.start_s, place), place)
        add(event, end)
    if duration_s > (time := whole[-1].end_s if whole else 0) + INSTANT_S:
        add(hold(track, time, duration_s, place), place)
    return whole


def _left_behind(events: list[Event], start: Point, phrase: Phrase, route: np.ndarray) -> list[Event]:
    """A foot's events, each planted hold's target being where the pelvis's travel leaves that foot."""
    down = stances(events, start, phrase.duration_s)
    if not down:
        return events
    since, until, spots = (np.array(column) for column in zip(*down, strict=True))
    times = np.array([event.end_s for event in events])
    which = np.maximum(np.searchsorted(since, times - INSTANT_S) - 1, 0)
    planted = ((since[which] < times - INSTANT_S) & (times < until[which] + INSTANT_S)).tolist()
    places = (carried(spots[which], route, since[which], times) * (1, 0, 1)).round(3).tolist()
    return [
        replace(event, target=tuple(place), via=(), detail=event.detail[-1:]) if stays else event
        for event, place, stays in zip(events, places, planted, strict=True)
    ]


def completed(
    phrase: Phrase, pose: Pose, tracks: Collection[Track], seams_s: Sequence[float], verbatim: bool
) -> dict[Track, list[Event]]:
    """Each track's events: without gaps for `tracks`, and with meanings that follow from their targets.

    What a verbatim action notates or types keeps its own meaning.
    """
    found, route = by_track(phrase.events), route_of(phrase)
    seams = {round(time * 1000) + slip for time in seams_s for slip in (-1, 0, 1)}
    for track in TRACKS:
        if track in tracks and track != "travel":
            found[track] = _unbroken(track, found.get(track, ()), pose[track], phrase.duration_s, seams)
    for track in LIMBS:
        if events := found.get(track):
            placed = _left_behind(events, pose[track], phrase, route) if track in FEET else events
            stated = restated(placed, pose[track], found.get("pelvis", ()), pose["pelvis"][0])
            found[track] = [
                old if verbatim and old.meaning and (old.detail or not old.target) else new
                for old, new in zip(events, stated, strict=True)
            ]
    return found

"""Taking some of an action's counts out of the rest, and giving each count a phrase of its own."""

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.model.cells import ON_FLOOR_M
from lamogen.generator.labanlite.model.meanings import holds
from lamogen.generator.labanlite.model.path import waypoints
from lamogen.generator.labanlite.model.phrases import by_track, hold, joined, through
from lamogen.generator.labanlite.model.plan import FEET, Action, Event, Phrase, Point, Pose, Track
from lamogen.generator.labanlite.model.poses import link, poses_of
from lamogen.generator.signals import smoothstep


def taken(action: Action, pose: Pose) -> Pose:
    """The places of the tracks that an action has a say in."""
    return {track: pose[track] for track in dict.fromkeys((*action.tracks, *action.opening)) if track != "travel"}


def _way_back(action: Action) -> Phrase | None:
    """From the end of the cycle to its start, if those differ."""
    poses, first = poses_of(action), bool(action.entry)
    return link(poses[first + len(action.cycle)], taken(action, poses[first]))


def some_counts(action: Action, skipped: int, opens: bool, closes: bool) -> Action:
    """The action from a later count on. It has its entry only if it `opens`, and its exit only if it `closes`."""
    back = _way_back(action) if len(action.cycle) == 1 else None
    part = action if closes else replace(action, exit=back, held=False, ends=action.starts)
    if not opens and (action.entry or skipped % len(action.cycle)):
        at = skipped % len(action.cycle)
        opening = taken(action, poses_of(action)[bool(action.entry) + at])
        part = replace(part, entry=None, cycle=action.cycle[at:] + action.cycle[:at], opening=opening)
    # What only the entry or the exit moved, such as a boxer's feet, stays in its place.
    first, pose = part.cycle[0], poses_of(part)[bool(part.entry)]
    still = (track for track in action.tracks if track not in (*part.tracks, "travel"))
    first = Phrase(first.duration_s, (*first.events, *(hold(t, 0, first.duration_s, pose[t]) for t in still)))
    return replace(part, cycle=(first, *part.cycle[1:]))


def flush_with(action: Action, plain: Action) -> Action:
    """One count that was resized, starting and ending where the plain count does, so that it needs no link.

    A foot on the floor is left where it is, since only a step can move it.
    """
    start, end = (poses_of(plain)[bool(plain.entry) + after] for after in (0, 1))
    tracks, opening = by_track(action.cycle[0].events), dict(action.opening)
    for track, events in tracks.items():
        moves = [index for index, event in enumerate(events) if not holds(event)]
        if track == "travel" or not moves:
            continue
        if not action.entry and track in opening and (track in FEET or not moves[0]):
            opening[track] = opening[track] if _planted(track, start[track]) else start[track]
        if not (action.exit or _planted(track, end[track])):
            events[moves[-1] :] = (replace(event, target=event.target and end[track]) for event in events[moves[-1] :])
    first = Phrase(action.cycle[0].duration_s, tuple(event for events in tracks.values() for event in events))
    return replace(action, cycle=(first, *action.cycle[1:]), opening=opening)


def stands_throughout(action: Action) -> bool:
    """Whether it is one phrase, on feet that it places and never lifts."""
    feet = [event for event in action.cycle[0].events if event.track in FEET]
    down = all(_planted(foot, poses_of(action)[0][foot]) for foot in FEET)
    return len(action.phrases) == 1 and bool(feet) and down and all(map(holds, feet))


def in_stance_of(action: Action, plain: Action, peak_s: float) -> Action:
    """One count on the feet of another, and from its pose and back to it. Only at its peak is it wholly itself.

    So the mirror image of a boxer's cross becomes a jab, with no change of stance before or after it.
    """
    phrase, (start, end), own = action.cycle[0], poses_of(plain), poses_of(action)

    def moved(event: Event) -> Event:
        if event.track == "travel" or not event.target:
            return event
        times, places = map(np.array, zip(*waypoints(event), strict=True))
        shares = 1 - smoothstep(times / peak_s), smoothstep((times - peak_s) / (phrase.duration_s - peak_s))
        for share, wanted, had in zip(shares, (start, end), own, strict=True):
            places = places + np.outer(share, np.subtract(wanted[event.track], had[event.track]))
        return replace(through(event, places), detail=event.detail)

    events = (replace(each, target=None, via=()) if each.track in FEET else moved(each) for each in phrase.events)
    return replace(action, cycle=(Phrase(phrase.duration_s, tuple(events)),), opening=taken(action, start))


def _planted(track: Track, place: Point) -> bool:
    return track in FEET and place[1] < ON_FLOOR_M


def unrolled(action: Action, count: int) -> Action:
    """With a phrase for every count. Each holds the way back to its start, if the one before leaves off elsewhere."""
    back, period = _way_back(action), len(action.cycle)
    again = joined([back, action.cycle[0]]) if back else action.cycle[0]
    cycle = (again if index and not index % period else action.cycle[index % period] for index in range(count))
    return replace(action, cycle=tuple(cycle), count=count)

"""An action's entry, counts and exit, one after another."""

from collections.abc import Hashable
from functools import reduce
from math import dist

from msgspec.structs import replace

from lamogen.generator.labanlite.edit.blends import blended
from lamogen.generator.labanlite.edit.clocks import piece, pose_at
from lamogen.generator.labanlite.layout.setting import Built, Setting
from lamogen.generator.labanlite.model.meanings import holds
from lamogen.generator.labanlite.model.phrases import by_track, is_exact
from lamogen.generator.labanlite.model.plan import (
    HANDS,
    Action,
    Event,
    Form,
    Phrase,
    Pose,
)
from lamogen.generator.labanlite.model.poses import FAR_M, UPPER, link, pose_after, poses_of, reach

_RELEASE_S = 0.4


def opening_for(action: Action, pose: Pose) -> Pose:
    """Where an action needs its tracks to be. A gesture's first move starts from wherever the limb is."""
    wanted, first = poses_of(action)[0], by_track(action.phrases[0].events)
    wanted = {track: wanted[track] for track in (*action.tracks, *action.opening)}
    if action.clipped and action.verbatim and action.starts == "any":
        return {track: pose[track] for track in wanted}
    for move in () if action.verbatim else (first[track][0] for track in UPPER if track in first):
        if not holds(move) and (is_exact(move) or (action.starts == "any" and move.duration_s > 0.25)):
            wanted[move.track] = pose[move.track]
    return wanted


def _from(pose: Pose, expected: Pose, phrase: Phrase) -> Phrase:
    """A hand's first move, if it has a form and starts far from where it was written to, finds its own way."""
    first = [events[0] for track, events in by_track(phrase.events).items() if track in HANDS]
    ways = {
        event: replace(reach(event.track, event.start_s, event.duration_s, pose[event.track], target), form=event.form)
        for event in first
        if event.form
        and (target := event.target)
        and not holds(event)
        and dist(pose[event.track], expected[event.track]) > FAR_M / 3
    }
    return Phrase(phrase.duration_s, tuple(ways.get(event, event) for event in phrase.events)) if ways else phrase


def _released(phrase: Phrase, pose: Pose) -> Phrase | None:
    """Between repeats of a pose that is all form, such as a fist, the limb lets go where it is."""
    tracks = {event.track for event in phrase.events if event.form and event.track in HANDS and not holds(event)}
    once = len(by_track(phrase.events)) == len(phrase.events)
    return (
        Phrase(_RELEASE_S, tuple(Event(t, 0, _RELEASE_S, 0, pose[t], form=Form()) for t in sorted(tracks)))
        if tracks and once
        else None
    )


def repeats(action: Action, count: int, pause_s: float, setting: Setting) -> Built:
    """Entry, counts and exit, linked wherever one does not end as the next expects."""
    expected, first = poses_of(action), bool(action.entry)
    order = [0] * first + [first + index % len(action.cycle) for index in range(count)]
    order += [first + len(action.cycle)] * bool(action.exit)
    phrases, pose, wanted = list[Phrase](), setting.pose, setting.rest | opening_for(action, setting.pose)
    begun = pose_at(action.phrases[0], expected[0], setting.skip_s)
    wanted |= {track: begun[track] for track in action.tracks if setting.skip_s}
    known: dict[Hashable, tuple[list[Phrase], Pose]] = {}
    counted = []
    for position, index in enumerate(order):
        if position:
            follows = index == order[position - 1] + 1
            wanted = {} if follows else {track: expected[index][track] for track in action.tracks}
        if (key := (index, *pose.values(), *wanted.values())) not in known:
            way, own = link(pose, wanted) if wanted else None, [action.phrases[index]]
            if not position and setting.skip_s:
                own = [piece(own[0], expected[0], setting.skip_s, own[0].duration_s)]
            if way and setting.flows and not action.verbatim and (smooth := blended(own[0], pose, wanted)):
                way, own = None, [smooth]
            elif not position:
                own = [_from(pose_after(way, pose) if way else pose, begun, own[0])]
            own[:0] = filter(None, [way or (_released(own[0], pose) if position and wanted and action.held else None)])
            known[key] = own, reduce(lambda pose, phrase: pose_after(phrase, pose), own, pose)
        own, pose = known[key]
        phrases += own
        counted.append(len(phrases) - 1)
        if pause_s and position == first + count - 1:
            phrases.append(Phrase(pause_s))
    return Built(phrases + setting.finish(pose), counted[first : first + count], setting.pose)

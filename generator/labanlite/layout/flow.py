"""How one section passes into the next. The figure stops only where a person would, or where a pause says so."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.edit.clocks import pose_at
from lamogen.generator.labanlite.edit.counts import some_counts
from lamogen.generator.labanlite.edit.fits import OWN_TURN_DEG
from lamogen.generator.labanlite.edit.sizes import TRAVELS_M, travel_m
from lamogen.generator.labanlite.layout.gaits import other_foot
from lamogen.generator.labanlite.layout.paces import pace_of
from lamogen.generator.labanlite.layout.parts import steps_like_a_gait
from lamogen.generator.labanlite.model.meanings import holds
from lamogen.generator.labanlite.model.path import waypoints
from lamogen.generator.labanlite.model.phrases import by_track, is_exact, joined
from lamogen.generator.labanlite.model.plan import FEET, HANDS, STANDING, Action, Phrase, Pose, Section, Track
from lamogen.generator.labanlite.model.poses import apart, poses_of
from lamogen.generator.labanlite.model.routes import flights, route_of

_SHARPEST_DEG, _SLOWEST_TURN, _SHORTEST_LEG_M = 185, 0.6, 0.9
_RUN_M_S, _SHORTEST_LEAP_M, _TUMBLE_DEG = 1.9, 1.7, 70
_OVERLAP_S, _OVERLAP_SHARE, _CHAMBER_M, _KICK_M, _KICK_SHARE = 0.3, 0.3, 0.22, 0.4, 0.7
_SHORT_CUT, _ON_ITS_WAY = 0.6, 1.5


class Flow(Enum):
    STOPS = auto()
    RUNS_ON = auto()
    CORNERS = auto()
    JUMPS = auto()


class Arrival(NamedTuple):
    skip_s: float
    """How much of the action is done by then."""
    pose: Pose


def way_rad(section: Section) -> float:
    return float(np.arctan2(*travel_m(section.action)) + np.radians(section.bearing_deg))


def runs_into(section: Section, following: Section) -> bool:
    """Whether one gait can pass into the next without stopping."""
    gaits = steps_like_a_gait(section.action) and steps_like_a_gait(following.action)
    return gaits and bool(np.cos(way_rad(section) - way_rad(following)) > 0.6)


def is_a_run(gait: Section) -> bool:
    return (gait.pace_m_s or pace_of(gait.action)) * gait.speed > _RUN_M_S


def _as_it_comes(section: Section) -> bool:
    """Whether nobody has timed or written it out, so that its start can give way."""
    action = section.action
    timed = (
        section.duration_s or (section.fit and section.fit.duration_s) or section.pace_m_s or section.anticipation != 1
    )
    return not (timed or action.verbatim or action.clipped or action.in_place)


def _is_a_corner(turn: Section, gait: Section) -> bool:
    action = turn.action
    if not turn.turn_deg or abs(turn.turn_deg) > _SHARPEST_DEG or turn.speed < _SLOWEST_TURN * gait.speed:
        return False
    plain = not ({*HANDS} & {*action.tracks} or any(event.form for each in action.phrases for event in each.events))
    return plain and not action.gait and abs(np.degrees(route_of(joined(action.cycle))[-1, 3])) > OWN_TURN_DEG


def _is_a_leap(jump: Section, gait: Section) -> bool:
    """One plain jump: any after a run, and after a walk one that goes forward."""
    action = jump.action
    once = len(action.cycle) == (jump.count or action.count) == 1 and action.starts == action.ends == "stand"
    if not once or jump.direction not in ("up", "forward") or jump.bearing_deg or jump.turn_deg:
        return False
    whole = joined(action.phrases)
    tilts = (place[1:] for event in whole.events if event.track == "pelvis" for _, place in waypoints(event))
    if len(flights(whole, poses_of(action)[0])) != 1 or np.abs(list(tilts)).max(initial=0) > _TUMBLE_DEG or jump.side:
        return False
    return (is_a_run(gait) or travel_m(action)[1] > TRAVELS_M) and (jump.distance_m or np.inf) > _SHORTEST_LEAP_M


def flow_after(section: Section, ahead: Sequence[Section], freely: bool) -> Flow:
    """`ahead` has the next one or two. On counts, nothing flows `freely`: each action has its own."""
    following = ahead[0]
    if runs_into(section, following):
        return Flow.RUNS_ON
    forward = steps_like_a_gait(section.action) and np.cos(way_rad(section)) > 0.95 and not section.action.in_place
    if not (freely and forward and _as_it_comes(following)):
        return Flow.STOPS
    roomy = all((each.distance_m or np.inf) > _SHORTEST_LEG_M and not each.fit for each in (section, *ahead[1:]))
    if ahead[1:] and roomy and runs_into(section, ahead[1]) and _is_a_corner(following, section):
        return Flow.CORNERS
    return Flow.JUMPS if _is_a_leap(following, section) else Flow.STOPS


def _gathering_s(phrase: Phrase, pose: Pose) -> float:
    """How long it is before any track is well on its way."""
    found = [phrase.duration_s]
    for track, events in by_track(event for event in phrase.events if event.track != "travel").items():
        before = (0.0, 0.0)
        for time_s, place in (key for event in events for key in waypoints(event)):
            if (gone := apart(track, pose[track], place)) > _ON_ITS_WAY:
                found.append(float(np.interp(_ON_ITS_WAY, (before[1], gone), (before[0], time_s))))
                break
            before = time_s, gone
    return min(found)


def arrival(gait: Section, section: Section, landed: Track) -> Arrival:
    """How far into an action a gait's closing step goes. From a run, the foot behind swings on into a kick."""
    action, rear = section.action, other_foot(landed)
    phrase, opening = action.phrases[0], poses_of(action)[0]
    if not _as_it_comes(section) or action.gait or action.starts not in ("stand", "any") or not action.tracks:
        return Arrival(0.0, {})
    if any(is_exact(event) and not event.detail for event in phrase.events) or section.turn_deg is not None:
        return Arrival(0.0, {})
    whole, skip_s = joined(action.phrases[:2]), min(_OVERLAP_S, _OVERLAP_SHARE * phrase.duration_s)
    lifts = {foot: [e for e in by_track(whole.events).get(foot, ()) if not holds(e)] for foot in FEET}
    first_s = {foot: own[0].start_s if own else np.inf for foot, own in lifts.items()}
    way = [(time, place[1]) for event in lifts[rear] for time, place in waypoints(event) if time < first_s[landed]]
    chamber_s = next((time for time, height in way if height > _CHAMBER_M), np.inf)
    kicks = (
        is_a_run(gait)
        and max((height for _, height in way), default=0) > _KICK_M
        and chamber_s < _KICK_SHARE * phrase.duration_s
    )
    skip_s = chamber_s if kicks else min(skip_s, _gathering_s(phrase, opening), *first_s.values())
    pose = pose_at(phrase, opening, skip_s)
    # The closing step does not pass the other foot, or it would be one step more than was asked for.
    onward = -1 if travel_m(gait.action)[1] < -TRAVELS_M else 1
    passes = not kicks and onward * (pose[rear][2] - pose[landed][2]) > 0.08
    tracks = (track for track in action.tracks if track != "travel" and not (passes and track in FEET))
    return Arrival(0.0 if passes else skip_s, {track: (opening if passes else pose)[track] for track in tracks})


def _only_links(phrase: Phrase) -> bool:
    """Whether an entry or an exit does nothing but get from one pose to another."""
    moves = [event for event in phrase.events if not holds(event) and event.track in (*FEET, *HANDS)]
    return len({event.track for event in moves}) == len(moves) and not any(e.form and e.form.touch for e in moves)


def _cuts_short(one: Action, other: Action) -> bool:
    """Whether the hands' straight way from one action to the next is much shorter than that by way of rest."""
    kinds = {one.starts, one.ends, other.starts, other.ends}
    if (
        not one.exit
        or kinds - {"stand", "any"}
        or any(each.gait or each.verbatim or each.held for each in (one, other))
    ):
        return False
    last, first = poses_of(one)[-2], poses_of(other)[bool(other.entry)]
    straight = sum(apart(hand, last[hand], first[hand]) for hand in HANDS)
    round_about = sum(apart(hand, pose[hand], STANDING[hand]) for hand in HANDS for pose in (last, first))
    return straight < _SHORT_CUT * round_about and all(map(_only_links, filter(None, (one.exit, other.entry))))


def _walks_into(gait: Action, action: Action) -> bool:
    """Whether a gait's closing step can stand for an entry."""
    if not (action.entry and steps_like_a_gait(gait)) or action.held or action.starts not in ("stand", "any"):
        return False
    return _only_links(action.entry) and all(holds(event) for event in action.entry.events if event.track in FEET)


def joined_up(sections: Sequence[Section]) -> list[Section]:
    """Without the exit and the entry between two actions whose hands are nearly in place, as in a boxer's guard."""
    sections = list(sections)
    for index in range(1, len(sections)):
        one, other = sections[index - 1 : index + 1]
        if one.action.clipped or other.action.clipped or any(each.fit and each.fit.point for each in (one, other)):
            continue
        if _cuts_short(one.action, other.action) or (_as_it_comes(other) and _walks_into(one.action, other.action)):
            sections[index - 1] = replace(one, action=replace(one.action, exit=None))
            sections[index] = replace(other, action=some_counts(other.action, 0, False, True))
    return sections

"""What kind of thing an action is, read from its events."""

from math import dist

import numpy as np

from lamogen.generator.body.flesh import GRAVITY_M_S2
from lamogen.generator.body.skeleton import SIDES, Side
from lamogen.generator.labanlite.edit.fits import OWN_TURN_DEG
from lamogen.generator.labanlite.edit.sizes import TRAVELS_M, travel_m
from lamogen.generator.labanlite.model.meanings import holds
from lamogen.generator.labanlite.model.phrases import joined
from lamogen.generator.labanlite.model.plan import FEET, HANDS, STANDING, Action, Phrase, Track
from lamogen.generator.labanlite.model.poses import UPPER, poses_of
from lamogen.generator.labanlite.model.routes import flights, route_of
from lamogen.generator.rotations import length

_BUSY_M, _TIPTOE_M = 0.25, 0.07


def own_turn_deg(action: Action) -> float:
    """How far one count turns to the left, or 0 if it only drifts."""
    turn = float(np.degrees(route_of(joined(action.cycle))[-1, 3])) / len(action.cycle)
    return turn if abs(turn) > OWN_TURN_DEG else 0.0


def travels(action: Action) -> bool:
    return not action.in_place and bool(length(travel_m(action)) > TRAVELS_M)


def flight_m(action: Action) -> float:
    """How far the body rises in its longest flight, or 0 if it is no jump."""
    if action.gait or {action.starts, action.ends} != {"stand"}:
        return 0.0
    spans = (end - start for each in map(flights, action.phrases, poses_of(action)) for start, end in each)
    by_time = GRAVITY_M_S2 * max(spans, default=0) ** 2 / 8
    # A captured foot is loose for a moment before it leaves the floor, so there the hips tell more.
    by_hips = extremes(action, ("pelvis",), 0)[1] - _TIPTOE_M
    return min(by_time, by_hips) if by_hips > _TIPTOE_M else by_time


def extremes(action: Action, tracks: tuple[Track, ...], axis: int) -> tuple[float, float]:
    """The least and the greatest that some tracks' targets go along an axis, from their standing places."""
    events = (event for phrase in action.phrases for event in phrase.events if event.track in tracks and event.target)
    values = [place[axis] - STANDING[e.track][axis] for e in events for place in (*e.via, e.target) if place]
    return min(values, default=0.0), max(values, default=0.0)


def moves_feet(action: Action) -> bool:
    return any(event.track in FEET and not holds(event) for phrase in action.phrases for event in phrase.events)


def led_by_legs(action: Action) -> bool:
    """Whether it is something that the legs do, as a kick is. A punch only takes a stance."""
    return not {*HANDS} & {*action.tracks} or max(_path_m(action, foot, action.cycle) for foot in FEET) > _BUSY_M


def _path_m(action: Action, track: Track, phrases: tuple[Phrase, ...]) -> float:
    """How far a limb moves of itself in some phrases."""
    place, far_m = poses_of(action)[0][track], 0.0
    for phrase in action.phrases:
        for event in (event for event in phrase.events if event.track == track and event.target):
            way = [place, *event.via, place := event.target or place]
            far_m += sum(map(dist, way, way[1:])) if phrase in phrases and not holds(event) else 0
    return far_m


def busier_side(action: Action, pair: tuple[Track, ...]) -> Side | None:
    """Of the hands or the feet, the one that does clearly more."""
    left_m, right_m = (_path_m(action, track, action.phrases) for track in pair)
    return SIDES[right_m > left_m] if max(left_m, right_m) > 1.5 * min(left_m, right_m) + _BUSY_M else None


def lame_side(action: Action) -> Side:
    """The foot that a limp lifts less."""
    left_m, right_m = (extremes(action, (foot,), 1)[1] for foot in FEET)
    return SIDES[right_m < left_m]


def layerable(action: Action) -> bool:
    """Whether its hands, torso and head are enough to make it what it is."""
    upright = action.starts in ("any", "stand") and extremes(action, ("pelvis",), 0)[0] > -0.13
    return bool(set(action.tracks) & set(UPPER)) and upright and not moves_feet(action)


def is_gesture(action: Action) -> bool:
    return action.starts == "any" and bool(action.tracks)

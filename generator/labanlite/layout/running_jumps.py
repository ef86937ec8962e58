"""A jump that keeps a gait's momentum. Its flight and landing are its own, and its take-off is from the last step."""

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.edit.clocks import piece, pose_at
from lamogen.generator.labanlite.layout.gaits import Stride, other_foot
from lamogen.generator.labanlite.model.phrases import by_track, joined, place_at, through, warped
from lamogen.generator.labanlite.model.plan import FEET, Action, Event, Phrase, Pose, Section, Track
from lamogen.generator.labanlite.model.poses import UPPER, eased_route, poses_of, reach
from lamogen.generator.labanlite.model.routes import flights, route_of, travel_of
from lamogen.generator.rotations import length

LANDING_SHARE = 0.75
"""Of the approach's speed, what is left after the landing."""
_FASTEST_M_S = 4.0
_PUSH_M, _REACH_M, _PAST_M = 0.33, 0.28, 0.12
"""The take-off foot ends this far behind the pelvis. The feet land this far ahead, and are passed by this much."""
_GROUND_S, _LEAST_FLIGHT_S, _ABSORB_S = (0.17, 0.5), 0.48, 0.2
_DIP_M, _TUCK_M = 0.85, 0.12
_OWN_TRAVEL = 0.35
"""A jump that goes forward by itself adds this share of that to the run's."""


def _above(phrase: Phrase, duration_s: float, route: np.ndarray, feet: list[Event]) -> Phrase:
    """The phrase in another time, on other feet and along another route."""
    own = warped(phrase, (0, phrase.duration_s), (0, duration_s)).events
    return Phrase(duration_s, (*(e for e in own if e.track not in (*FEET, "travel")), *feet, *travel_of(route)))


def _even(metres: float, duration_s: float) -> np.ndarray:
    return np.array([(0, 0, 0, 0), (duration_s, 0, metres, 0)])


def _swing(foot: Track, duration_s: float, places: list[tuple[float, float, float]]) -> Event:
    return through(Event(foot, 0, duration_s), places)


def _take_off(pose: Pose, aloft: Pose, stride: Stride, speed_m_s: float) -> Phrase:
    free, far_m = other_foot(stride.landed), pose[stride.landed][2] + _PUSH_M
    duration_s, (left, _, behind) = float(np.clip(far_m / speed_m_s, *_GROUND_S)), pose[free]
    dip = (min(pose["pelvis"][0], _DIP_M), *np.add(pose["pelvis"], aloft["pelvis"])[1:] / 2)
    events = [
        *(reach(track, 0, duration_s, pose[track], aloft[track]) for track in UPPER),
        through(Event("pelvis", 0, duration_s), [dip, (min(aloft["pelvis"][0], 0.96), *aloft["pelvis"][1:])]),
        _swing(free, duration_s, [(left, 0.24, behind / 2), (left, 0.2, 0.0)]),
    ]
    return Phrase(duration_s, (*events, *travel_of(_even(far_m, duration_s))))


def _flight(own: Phrase, aloft: Pose, down: Pose, support: Track, speed_m_s: float) -> Phrase:
    duration_s, tracks, feet = max(own.duration_s, _LEAST_FLIGHT_S), by_track(own.events), []
    for foot in FEET:
        heights = place_at(tracks[foot], aloft[foot], own.duration_s * np.array([0.25, 0.5, 0.75]))[:, 1] + _TUCK_M
        ahead = (-0.14 if foot == support else 0.0, 0.1, 0.26, _REACH_M)
        feet.append(
            _swing(foot, duration_s, [(down[foot][0], y, z) for y, z in zip((*heights, 0), ahead, strict=True)])
        )
    far_m = speed_m_s * duration_s + _OWN_TRAVEL * float(length(route_of(own)[-1, 1:3]))
    return _above(own, duration_s, _even(far_m, duration_s), feet)


def on_the_run(jump: Section, pose: Pose, stride: Stride, goes_on: bool) -> Section:
    """If it `goes_on`, it ends in the depth of its landing, with the body passing over the feet."""
    whole, opening = joined(jump.action.phrases), poses_of(jump.action)[0]
    ((up_s, down_s),), speed_m_s = flights(whole, opening), min(stride.speed_m_s, _FASTEST_M_S)
    aloft, down = pose_at(whole, opening, up_s), pose_at(whole, opening, down_s)
    landing = piece(whole, opening, down_s, min(down_s + _ABSORB_S, whole.duration_s) if goes_on else whole.duration_s)
    if goes_on:
        duration_s = float(np.clip((_REACH_M + _PAST_M) / (LANDING_SHARE * speed_m_s), *_GROUND_S))
        route = _even(_REACH_M + _PAST_M, duration_s)
    else:
        duration_s, far_m = landing.duration_s, _REACH_M - poses_of(jump.action)[-1][FEET[0]][2]
        route = eased_route(np.array([0, far_m]), min(duration_s, 2.5 * far_m / speed_m_s), speed_m_s)
    phrases = (
        _take_off(pose, aloft, stride, speed_m_s),
        _flight(piece(whole, opening, up_s, down_s), aloft, down, stride.landed, speed_m_s),
        _above(landing, duration_s, route, []),
    )
    return replace(jump, action=Action((joined(phrases),), opening=pose), count=1)

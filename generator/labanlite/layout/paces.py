"""An action at a stated pace, and a gait that travels off the way that it faces."""

from functools import partial
from math import cos, radians, sin

import numpy as np

from lamogen.generator.labanlite.edit.fits import bent
from lamogen.generator.labanlite.edit.shapes import each_phrase
from lamogen.generator.labanlite.edit.sizes import changed, resized, travel_m
from lamogen.generator.labanlite.model.phrases import by_track, warped
from lamogen.generator.labanlite.model.plan import FEET, STANDING, Action, Phrase, Pose
from lamogen.generator.labanlite.model.poses import poses_of
from lamogen.generator.labanlite.model.routes import flights, route_of, stances, with_corners, with_route
from lamogen.generator.rotations import length, unit

_AIRBORNE_S = 0.06
_LONGEST_WALKED, _LONGEST_CONTACT_M = 1.3, 0.75
"""A walk's step grows by this factor at most, and a runner passes this far over a planted foot."""
_RUN_M, _RUN_S = 0.75, 0.17
"""A runner's step is no longer than the first, and the way that the second covers at the pace."""
_FIRST_M_S, _GAIN_M_S = 4.0, 1.3
"""The pace that one step reaches from a stand, and what each one after it adds."""
_HIPS_SHARE, _MOST_HIPS_DEG = 0.4, 30.0
_SIDEWAYS_STRIDE, _CLEARANCE_M = 0.72, 0.055


def pace_of(action: Action) -> float:
    """Metres a second, as it is written."""
    return float(length(travel_m(action))) * len(action.cycle) / sum(phrase.duration_s for phrase in action.cycle)


def _flights(step: Phrase, pose: Pose) -> list[tuple[float, float]]:
    return flights(step, pose, _AIRBORNE_S)


def _runs(action: Action) -> bool:
    return action.gait and all(map(_flights, action.cycle, poses_of(action)))


def step_m(action: Action, pace_m_s: float) -> float:
    """How far a count goes at this pace, unasked. A walker shares a change with the cadence, and a runner less so."""
    own_m, haste = float(length(travel_m(action))), pace_m_s / pace_of(action)
    if _runs(action):
        return min(own_m * haste**0.75, max(_RUN_M + _RUN_S * pace_m_s, own_m * min(haste, 1)))
    return own_m * min(haste**0.5, _LONGEST_WALKED)


def _flown(step: Phrase, pose: Pose, factor: float, pace_m_s: float) -> Phrase:
    """A step that goes further by a factor, all of it in the air, at an even pace."""
    times = np.array([0, *np.ravel(_flights(step, pose)), step.duration_s])
    route = with_corners(route_of(step), times)
    aloft = np.searchsorted(times, (route[1:, 0] + route[:-1, 0]) / 2) % 2 == 0
    legs = np.diff(route[:, 1:3], axis=0)
    ahead = np.maximum(legs @ unit(route[-1, 1:3]), 1e-4)
    scale = np.where(aloft, max(1 + (factor - 1) * ahead.sum() / max(ahead[aloft].sum(), 1e-4), 0.3), 1)
    route[1:, 1:3] = np.cumsum(legs * scale[:, None], axis=0)
    clock = np.r_[0, np.cumsum(ahead * scale)] / (ahead @ scale) * length(route[-1, 1:3]) / pace_m_s
    return warped(with_route(step, route), route[:, 0], clock)


def _contact_m(action: Action) -> tuple[float, float]:
    """How far the body passes over the planted foot in the first step, and how far ahead that foot is halfway."""
    step, pose, way = action.cycle[0], poses_of(action)[0], unit(travel_m(action))
    tracks = by_track(step.events)
    down = (stance for foot in FEET for stance in stances(tracks.get(foot, ()), pose[foot], step.duration_s))
    start_s, end_s, place = max(down, key=lambda stance: stance.end_s - stance.start_s)
    passed_m = max(pace_of(action) * (end_s - start_s), 0.1)
    return passed_m, float(np.array(place[::2]) @ way) - passed_m / 2


def paced(action: Action, pace_m_s: float, count_m: float) -> Action:
    """The action with counts of this length, at this pace. Past a point, a runner's feet reach no further."""
    factor = count_m / float(length(travel_m(action)))
    if not _runs(action):
        action = resized(action, stride=factor)
        slower = pace_of(action) / pace_m_s
        return each_phrase(action, lambda step, _: warped(step, (0, step.duration_s), (0, step.duration_s * slower)))
    passed_m, middle_m = _contact_m(action)
    reach = min(factor, max(min(factor**0.6, _LONGEST_CONTACT_M / passed_m), 1))
    action = resized(action, stride=reach)
    # A longer contact grows about its middle, so that the leg is long enough to push off.
    shift = np.insert(unit(travel_m(action)), 1, 0) * middle_m * min(1 - reach, 0)
    for foot in FEET:
        action = changed(action, foot, partial(np.add, shift))
    return each_phrase(action, partial(_flown, factor=factor / reach, pace_m_s=pace_m_s))


def run_up(pace_m_s: float) -> list[float]:
    """The paces of the steps that it takes to reach this one."""
    return np.arange(_FIRST_M_S, pace_m_s - _GAIN_M_S / 2, _GAIN_M_S).tolist()


def eased_to(step: Phrase, pose: Pose, pace_m_s: float) -> Phrase:
    """A running step at a lower pace, between the same poses."""
    own_m_s = float(length(route_of(step)[-1, 1:3])) / step.duration_s
    return _flown(step, pose, (pace_m_s / own_m_s) ** 0.7, pace_m_s)


def strafing(action: Action, bearing_deg: float) -> Action:
    """A gait whose travel is swung to the left. The hips go part of the way, and the chest keeps its facing.

    Each foot keeps to its own side of the line of travel, so one leg crosses in front of the other.
    """
    c, s = cos(radians(bearing_deg)), sin(radians(bearing_deg))
    action = resized(action, stride=1 - (1 - _SIDEWAYS_STRIDE) * s**2)
    swing, middle = np.array([[c, 0, -s], [0, 1, 0], [s, 0, c]]), np.array([0, 0, STANDING[FEET[0]][2]])
    for foot in FEET:
        apart = np.array([np.sign(STANDING[foot][0]) * _CLEARANCE_M * abs(s), 0, 0]) - middle
        action = changed(action, foot, lambda at, apart=apart: (at + apart) @ swing + middle)  # type: ignore[misc]
    hips_deg = float(np.clip(_HIPS_SHARE * bearing_deg, -_MOST_HIPS_DEG, _MOST_HIPS_DEG))
    action = changed(action, "pelvis", partial(np.add, (0, 0, hips_deg, 0)))
    action = changed(action, "torso", partial(np.add, (0, -hips_deg, 0)))
    return each_phrase(action, lambda step, _: with_route(step, bent(route_of(step), np.radians(bearing_deg))))

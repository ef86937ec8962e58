"""A turn on the move. It takes no step of its own: the body pivots as it passes over the foot that has just landed.

The step is cut in three. Its start ends the gait before, its middle is the turn, and its end begins the gait after.
In a sharp turn, or into a run, the free foot is set down under the body, and the other steps off in the new direction.
"""

import numpy as np
from msgspec.structs import replace

from lamogen.generator.body.skeleton import Side
from lamogen.generator.labanlite.edit.blends import blended_into
from lamogen.generator.labanlite.edit.clocks import piece, pose_at
from lamogen.generator.labanlite.edit.fits import bent
from lamogen.generator.labanlite.layout.gaits import Stride, other_foot, stride_of
from lamogen.generator.labanlite.model.phrases import by_track, through, warped
from lamogen.generator.labanlite.model.plan import FEET, STANDING, Action, Event, Phrase, Pose, Section
from lamogen.generator.labanlite.model.poses import pose_after
from lamogen.generator.labanlite.model.routes import route_of, stances, with_route
from lamogen.generator.rotations import length
from lamogen.generator.signals import smoothstep

_MIDDLE = (0.28, 0.66)
"""Of the time that the foot bears the body."""
_TURN_S, _S_A_DEGREE = 0.26, 0.0023
_SHARP_DEG, _AHEAD_M, _PASSING_M = 60, 0.06, 0.3
_LEAST_S, _ROWS = 0.02, 9


def _middle_s(step: Phrase, pose: Pose) -> tuple[float, float]:
    support = other_foot(stride_of(step, pose).landed)
    down = stances(by_track(step.events).get(support, ()), pose[support], step.duration_s)
    borne_s = max(down[0].end_s if down else 0, 0.4 * step.duration_s)
    # A runner's foot lands nearly under the body, which leaves no time before the turn.
    spare_s = (pose[support][2] - _PASSING_M / 2) * step.duration_s / max(route_of(step)[-1, 2], 0.1)
    return float(np.clip(spare_s, _LEAST_S, _MIDDLE[0] * borne_s + _LEAST_S)), _MIDDLE[1] * borne_s + _LEAST_S


def _at_pace(phrase: Phrase, speed_m_s: float) -> Phrase:
    """It is only ever slowed, and to half at most."""
    duration_s = float(
        np.clip(length(route_of(phrase)[-1, 1:3]) / max(speed_m_s, 0.1), *phrase.duration_s * np.r_[1, 2])
    )
    return warped(phrase, (0, phrase.duration_s), (0, duration_s))


def into_corner(step: Phrase, pose: Pose, speed_m_s: float) -> tuple[Phrase, Phrase]:
    """A step's start, and its middle."""
    first_s, last_s = _middle_s(step, pose)
    return _at_pace(piece(step, pose, 0, first_s), speed_m_s), piece(step, pose, first_s, last_s)


def cornering(turn: Section, pose: Pose, stride: Stride, lead: Side | None, runs: bool) -> tuple[Section, Stride]:
    """The turn as the middle of a step, and how the gait is going after it. `lead` is the foot to go on with."""
    assert stride.passing
    degrees, share = turn.turn_deg or 0, np.linspace(0, 1, _ROWS)
    duration_s = max(_TURN_S + _S_A_DEGREE * abs(degrees), stride.passing.duration_s)
    far_m, heading = _PASSING_M, np.radians(degrees) * smoothstep(share)
    route = np.column_stack([share * duration_s, 0 * share, share * far_m, heading])
    phrase = warped(stride.passing, (0, stride.passing.duration_s), (0, duration_s))
    phrase = with_route(phrase, bent(route, (heading[1:] + heading[:-1]) / 2))
    stride = stride._replace(speed_m_s=far_m / duration_s)
    if runs or abs(degrees) > _SHARP_DEG or (lead and stride.landed.startswith(lead)):
        free = other_foot(stride.landed)
        left, ahead = STANDING[free][0], min(pose_after(phrase, pose)[stride.landed][2] + _AHEAD_M, _AHEAD_M / 2)
        way = [(pose[free][0], 0.1, pose[free][2] / 3), (left, 0.07, ahead), (left, 0, ahead)]
        events = (*(event for event in phrase.events if event.track != free), through(Event(free, 0, duration_s), way))
        phrase, stride = Phrase(duration_s, events), Stride(FEET[lead == "left"] if lead else free, stride.speed_m_s)
    return replace(turn, action=Action((phrase,), opening=pose), count=1, turn_deg=None), stride


def out_of_corner(step: Phrase, expected: Pose, pose: Pose, speed_in: float) -> Phrase:
    """A step's end, from wherever the turn has left the body."""
    (swinging, speed, _), last_s = stride_of(step, expected), _middle_s(step, expected)[1]
    expected, step = pose_at(step, expected, last_s), piece(step, expected, last_s, step.duration_s)
    step = blended_into(step, pose, expected, step.duration_s, [other_foot(swinging)])
    return _at_pace(step, (speed_in + speed) / 2)

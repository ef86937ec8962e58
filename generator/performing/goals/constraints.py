"""A plan's constraints as goals, eased in before their spans and out after them."""

from typing import NamedTuple

import numpy as np

from lamogen.generator.body.angles import JOINTS, ways_of
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import JOINT
from lamogen.generator.labanlite.layout.guide import Guide
from lamogen.generator.labanlite.model.path import to_world
from lamogen.generator.labanlite.model.plan import Constraint, Score
from lamogen.generator.rotations import unit, yaw
from lamogen.generator.signals import frames_from, smoothstep
from lamogen.generator.solver.goals import EXACT, Angle, Direction, Goal, Place

_FIRM = EXACT / 3
"""A planted foot is firmer."""
EASE_S = (0.4, 1.2)
_PACE_M_S, _PACE_RAD_S = 0.8, 2.0
"""It takes longer to ease into what is far."""


class Held(NamedTuple):
    constraint: Constraint
    goal: Goal
    presence: np.ndarray
    """(T,) 1 within the span, and falling to 0 outside."""


def times_of(constraint: Constraint, score: Score) -> tuple[float, float]:
    spans = [score.spans[id] for id in constraint.over]
    first = min((span.start_s for span in spans), default=0.0)
    last = max((span.end_s for span in spans), default=score.duration_s)
    return first + constraint.start_s, last if constraint.end_s is None else first + constraint.end_s


def held(constraint: Constraint, score: Score, guide: Guide, motion: Motion) -> Held | None:
    """None if the motion has ended before the span begins."""
    first, last = (round(time * motion.fps) for time in times_of(constraint, score))
    frames, joint, reference = np.arange(len(motion)), JOINT[constraint.joint], JOINT.get(constraint.reference)
    inside = (frames >= min(first, len(motion) - (first == len(motion)))) & (frames <= last)
    if not inside.any():
        return None

    path, weights = guide.path * (constraint.reference == "body"), _FIRM * inside[:, None]
    goal: Goal
    if constraint.place:
        targets = to_world(np.tile(constraint.place, (len(path), 1)), path)[:, None]
        goal = Place(weights, [joint], targets, reference, points=np.array([constraint.point]))
    elif constraint.direction:
        axis = unit(np.array(constraint.point) if any(constraint.point) else motion.skeleton.pointing(joint))
        goal = Direction(weights / 3, [joint], axis[None], (yaw(path[:, 2]) @ constraint.direction)[:, None], reference)
    else:
        channels = 3 * np.flatnonzero(joint == JOINTS) + ways_of(constraint.joint).index(constraint.way)
        goal = Angle(weights / 3, channels, np.full(weights.shape, constraint.angle_deg))
    far_s = goal.misses(motion)[inside][[0, -1]].max() / (_PACE_M_S if constraint.place else _PACE_RAD_S)
    return Held(constraint, goal, smoothstep(1 - frames_from(inside) / (np.clip(far_s, *EASE_S) * motion.fps)))

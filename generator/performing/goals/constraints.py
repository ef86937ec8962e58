"""A plan's constraints as goals, eased in before their spans and out after them."""

from typing import NamedTuple

import numpy as np

from lamogen.generator.body.angles import JOINTS, angles_of, ways_of
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import JOINT
from lamogen.generator.labanlite.layout.guide import Guide
from lamogen.generator.labanlite.model.path import to_world
from lamogen.generator.labanlite.model.plan import Constraint, Score
from lamogen.generator.rotations import between, from_rotvec, inverse, length, rotate, to_rotvec, unit, yaw
from lamogen.generator.signals import frames_from, sample, smoothstep
from lamogen.generator.solver.goals import EXACT, Angle, Direction, Goal, Place

_EASE_S = 0.4
_PACE_M_S, _PACE_DEG_S = 0.8, 120.0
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

    def eased(misses: np.ndarray, pace: float) -> tuple[np.ndarray, np.ndarray]:
        """The misses within the span, and outside it those of its ends, dwindling; and that share."""
        misses = sample(frames, frames[inside], misses[inside])
        presence = smoothstep(1 - frames_from(inside) / (np.maximum(length(misses) / pace, _EASE_S) * motion.fps))
        return misses * presence[:, None], presence

    axes = np.eye(3) if reference is None else inverse(motion.world[:, reference])
    path = guide.path * (constraint.reference == "body")
    goal: Goal
    if constraint.place:
        point = motion.positions[:, joint] + motion.world[:, joint] @ constraint.point
        now = rotate(axes, point - (0 if reference is None else motion.positions[:, reference]))
        misses, presence = eased(to_world(np.array(constraint.place), path) - now, _PACE_M_S)
        points = np.array([constraint.point])
        goal = Place(EXACT * presence[:, None], [joint], (now + misses)[:, None], reference, points=points)
    elif constraint.direction:
        axis = unit(np.array(constraint.point) if any(constraint.point) else motion.skeleton.pointing(joint))
        now, wanted = rotate(axes, motion.world[:, joint] @ axis), yaw(path[:, 2]) @ constraint.direction
        misses, presence = eased(to_rotvec(between(now, wanted)), np.radians(_PACE_DEG_S))
        targets = rotate(from_rotvec(misses), now)[:, None]
        goal = Direction(EXACT / 3 * presence[:, None], [joint], axis[None], targets, reference)
    else:
        channels = 3 * np.flatnonzero(joint == JOINTS) + ways_of(constraint.joint).index(constraint.way)
        now = angles_of(motion)[:, channels]
        misses, presence = eased((constraint.angle_deg or 0) - now, _PACE_DEG_S)
        goal = Angle(EXACT / 3 * presence[:, None], channels, now + misses)
    return Held(constraint, goal, presence)

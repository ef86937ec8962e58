"""Meeting goals with the least change of pose, within the joints' ranges, and smoothly.

Hands and feet are first put in place in closed form, and what holds only for a span is met in key poses that the
frames between and around them follow. Frames that still miss a goal then take steps: early ones that are smoothed over
time and shared by the whole body, and late ones that fall mostly to the limbs.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.rotations import from_rotvec, inverse, length, to_rotvec
from lamogen.generator.signals import bridged, envelope, runs, smoothed
from lamogen.generator.solver.goals import EXACT, Floor, Goal, Place
from lamogen.generator.solver.limbs import reached
from lamogen.generator.solver.steps import Solution, give_of

_SMOOTH_S, _KEY_S = 0.05, 0.4
_LONGEST_STEP_RAD, _LARGE_STEP_RAD, _SETTLED_RAD = 0.6, 0.15, 0.02
_KEY_STEPS, _SMOOTH_STEPS, _EXACT_STEPS = 24, 6, 8
_KEY_STEPS_RAD, _LATE_STEPS_RAD = (0.4, 0.05), (0.2, 0.04)
"""The longest first and last one. They shrink, so that a frame whose goals conflict comes to rest."""


class Span(NamedTuple):
    """A goal that holds for a time, and is eased into and out of."""

    goal: Goal
    presence: np.ndarray
    """(T,) 1 while it holds, and 0 where it changes nothing."""


def _key_poses(solution: Solution, spans: Sequence[Span], effort: int) -> None:
    before, presence = solution.motion[np.arange(len(solution.root))], np.array([s.presence for s in spans])
    keyed = np.arange(len(before)) % round(_KEY_S * before.fps) == 0
    keyed &= presence.any(0) & (presence % 1 == 0).all(0)
    for first, stop in (run for each in presence for run in runs(each == 1)):
        keyed[[first, stop - 1]] = True
    keys, start = np.flatnonzero(keyed), before
    for goal in (span.goal for span in spans):
        if isinstance(goal, Place) and goal.joints == [0]:
            start = start.shifted(
                (goal.wanted(start)[:, 0] - start.root) * (goal.weights * solution.freedom[:, :1] > 0)
            )
    solution.root[keys] = start.root[keys]
    solution.turn(keys, reached(start, solution.goals, solution.freedom)[keys])
    for index, longest in enumerate(np.geomspace(*_KEY_STEPS_RAD, _KEY_STEPS * effort)):
        solution.blocked &= index % 4 > 0
        if not (step := solution.steps(keys, give_of(before.skeleton)[0], longest)).any():
            break
        solution.take(keys, step, True)
    solution.blocked[:] = False
    turns, shifts = to_rotvec(inverse(before.rotations) @ solution.rotations), solution.root - before.root
    change = bridged(np.hstack([turns.reshape(len(before), -1), shifts]), keyed | ~presence.any(0))
    change = change.reshape(len(before), -1, 3) * _movable(solution)
    solution.root[:] = before.root + change[:, -1]
    frames = np.flatnonzero(presence.any(0))
    solution.turn(frames, before.rotations[frames] @ from_rotvec(change[frames, :-1]))


def _movable(solution: Solution) -> np.ndarray:
    return np.hstack([solution.freedom, solution.freedom[:, :1]])[..., None] > 0


def _early_steps(solution: Solution, effort: int) -> np.ndarray:
    """Returns the (T,) frames that missed a goal or were moved."""
    motion, (give, _) = solution.start, give_of(solution.start.skeleton)
    due = free = solution.freedom.any(1)
    touched = np.zeros(len(motion), bool)
    for _ in range(_SMOOTH_STEPS * effort):
        if not due.any():
            break
        step = np.zeros((len(motion), *give.shape))
        step[due] = solution.steps(np.flatnonzero(due), give, _LONGEST_STEP_RAD)
        sizes = length(step).max(1)
        touched |= sizes > 0
        # A small step is no pop, and is left to the late ones.
        due = (smoothed(1.0 * (sizes > _LARGE_STEP_RAD), _SMOOTH_S * motion.fps, motion.loops) > 0) & free
        if due.any():
            step = smoothed(step * due[:, None, None], _SMOOTH_S * motion.fps, motion.loops) * _movable(solution)
            moved = step.any((1, 2))
            solution.take(np.flatnonzero(moved), step[moved])
            touched |= solution.calm() | moved
    return touched


def _late_steps(solution: Solution, due: np.ndarray, effort: int) -> None:
    _, give = give_of(solution.start.skeleton)
    for longest in np.geomspace(*_LATE_STEPS_RAD, _EXACT_STEPS * effort):
        if not len(frames := np.flatnonzero(due)) or not (step := solution.steps(frames, give, longest)).any():
            break
        moved = step.any((1, 2))
        frames, step = frames[moved], step[moved]
        stopped = solution.take(frames, step, True)
        due = solution.calm()
        due[frames] |= stopped | (length(step).max(1) > _SETTLED_RAD)


def solved(
    motion: Motion,
    goals: Sequence[Goal],
    freedom: np.ndarray | None = None,
    effort: int = 1,
    spans: Sequence[Span] = (),
) -> Motion:
    """`freedom` (T, J) scales each joint's give: 0 keeps its rotation, and for the pelvis its place too.

    `effort` multiplies the steps that may be taken. What is still missed at the end is for each goal to say.
    """
    freedom = np.ones(motion.rotations.shape[:2]) if freedom is None else freedom
    solution = Solution(motion, [*goals, *(span.goal for span in spans)], freedom)
    solution.turn(np.arange(len(motion)), reached(motion, goals, freedom))
    if spans:
        _key_poses(solution, spans, effort)
    solution.calm()
    touched = _early_steps(solution, effort)
    _late_steps(solution, touched, effort)
    motion = solution.motion
    # Where the goals still conflict, the floor wins.
    for floor in (goal for goal in goals if isinstance(goal, Floor) and touched.any()):
        depth = ((floor.misses(motion) - floor.slack / EXACT) * (freedom > 0)).max(1).clip(0)
        lift = envelope(depth * touched * (freedom[:, 0] > 0), _SMOOTH_S * motion.fps)
        motion = motion.shifted(np.outer(lift, (0, 1, 0)))
    return motion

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
from lamogen.generator.solver.goals import EXACT, Floor, Goal, Height, Place
from lamogen.generator.solver.limbs import reached
from lamogen.generator.solver.steps import Solution, give_of

_SMOOTH_S, _KEY_S = 0.05, 0.4
_LONGEST_STEP_RAD, _LARGE_STEP_RAD, _SETTLED_RAD = 0.6, 0.15, 0.03
_KEY_STEPS, _SMOOTH_STEPS, _EXACT_STEPS = 24, 6, 8
_KEY_STEPS_RAD, _LATE_STEPS_RAD = (0.4, 0.05), (0.2, 0.04)
"""The longest first and last one. They shrink, so that a frame whose goals conflict comes to rest."""


class Span(NamedTuple):
    """A goal that holds for a time, and is eased into and out of."""

    goal: Goal
    presence: np.ndarray
    """(T,) 1 while it holds, and 0 where it changes nothing."""


def _key_poses(solution: Solution, spans: Sequence[Span], effort: int) -> None:
    before, presence = solution.motion, np.array([s.presence for s in spans])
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


def _early_steps(solution: Solution, large: np.ndarray, effort: int) -> np.ndarray:
    """Round the (T,) frames that need a `large` step. Returns those that were moved."""
    motion, (give, _) = solution.start, give_of(solution.start.skeleton)
    moved, width = np.zeros(len(motion), bool), _SMOOTH_S * motion.fps
    for _ in range(_SMOOTH_STEPS * effort):
        if not (due := (smoothed(1.0 * large, width, motion.loops) > 0) & solution.freedom.any(1)).any():
            break
        step = np.zeros((len(motion), *give.shape))
        step[due] = solution.steps(np.flatnonzero(due), give, _LONGEST_STEP_RAD)
        large = length(step).max(1) > _LARGE_STEP_RAD
        step = smoothed(step, width, motion.loops) * _movable(solution)
        if len(frames := np.flatnonzero(step.any((1, 2)))):
            solution.take(frames, step[frames])
        moved |= solution.calm() | step.any((1, 2))
    return moved


def _steps(solution: Solution, effort: int) -> np.ndarray:
    """Returns the (T,) frames that were moved."""
    (_, give), due = give_of(solution.start.skeleton), solution.freedom.max(1) > 0
    touched = np.zeros(len(due), bool)
    for index, longest in enumerate(np.geomspace(*_LATE_STEPS_RAD, _EXACT_STEPS * effort)):
        if not len(frames := np.flatnonzero(due)) or not (step := solution.steps(frames, give, longest)).any():
            break
        sizes = np.zeros(len(due))
        sizes[frames] = length(step).max(1)
        touched |= sizes > 0
        if not index and sizes.max() > _LARGE_STEP_RAD:  # Taken in a frame alone, it could be a pop.
            due = touched = touched | _early_steps(solution, sizes > _LARGE_STEP_RAD, effort)
            continue
        stopped = solution.take(np.flatnonzero(sizes), step[sizes[frames] > 0], True)
        due = solution.calm() | (sizes > _SETTLED_RAD)
        due[sizes > 0] |= stopped
    return touched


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
    for height in (goal for goal in goals if isinstance(goal, Height) and goal.weights.any()):
        solution.lift(height.rows(solution.motion, slice(None)).misses[:, 0] * (height.weights[:, 0] > 0))
    if spans:
        _key_poses(solution, spans, effort)
    solution.calm()
    touched = _steps(solution, effort)
    # Where the goals still conflict, the floor wins.
    for floor in (goal for goal in goals if isinstance(goal, Floor) and touched.any()):
        depth = ((floor.misses(solution.motion) - floor.slack / EXACT) * (freedom > 0)).max(1).clip(0)
        solution.lift(envelope(depth * touched, _SMOOTH_S * motion.fps))
    return solution.motion

"""Meeting goals with the least change of pose, within the joints' ranges, and smoothly.

Hands and feet are first put in place in closed form, and what holds only for a span is met in key poses that the
frames between and around them follow. Frames that still miss a goal then take steps: early ones that are smoothed over
time and shared by the whole body, and late ones that fall mostly to the limbs.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import LEGS
from lamogen.generator.rotations import from_rotvec, inverse, length, to_rotvec
from lamogen.generator.signals import bridged, envelope, runs, smoothed
from lamogen.generator.solver.goals import EXACT, Floor, Goal, Height, Place
from lamogen.generator.solver.limbs import reached
from lamogen.generator.solver.steps import Solution, give_of

_SMOOTH_S, _KEY_S, _FAR_RAD = 0.05, 0.4, 0.15
_LONGEST_STEP_RAD, _LARGE_STEP_RAD, _SETTLED_RAD = 0.6, 0.15, 0.03
_KEY_STEPS, _SMOOTH_STEPS, _EXACT_STEPS = 24, 6, 8
_KEY_STEPS_RAD, _LATE_STEPS_RAD = (0.4, 0.05), (0.2, 0.04)
"""The longest first and last one. They shrink, so that a frame whose goals conflict comes to rest."""


class Span(NamedTuple):
    """A goal that holds for a time, and is eased into and out of."""

    goal: Goal
    presence: np.ndarray
    """(T,) 1 while it holds, and 0 where it changes nothing."""


def _settle(solution: Solution, keys: np.ndarray, effort: int) -> None:
    """Each of some frames by itself."""
    give, _ = give_of(solution.start.skeleton)
    for index, longest in enumerate(np.geomspace(*_KEY_STEPS_RAD, _KEY_STEPS * effort)):
        solution.blocked &= index % 4 > 0
        if not (step := solution.steps(keys, give, longest)).any():
            break
        solution.take(keys, step, True)
    solution.blocked[:] = False


def _follow(solution: Solution, before: Motion, known: np.ndarray, frames: np.ndarray) -> None:
    """Some frames change from how they were `before` as the (T,) `known` ones on either side of them have."""
    turns, shifts = to_rotvec(inverse(before.rotations) @ solution.rotations), solution.root - before.root
    change = bridged(np.hstack([turns.reshape(len(before), -1), shifts]), known)
    change = (change.reshape(len(before), -1, 3) * _movable(solution))[frames]
    solution.root[frames] = before.root[frames] + change[:, -1]
    solution.turn(frames, before.rotations[frames] @ from_rotvec(change[:, :-1]))


def _key_poses(solution: Solution, spans: Sequence[Span], effort: int) -> None:
    """Each span's first pose is found afresh, and the others begin from it, so that all choose the same way."""
    before, presence = solution.motion, np.array([span.presence for span in spans])
    edges = np.array([(first, stop - 1) for each in presence for first, stop in runs(each == 1)])
    keyed = (np.arange(len(before)) % round(_KEY_S * before.fps) == 0) & presence.any(0) & (presence % 1 == 0).all(0)
    keyed[edges] = True
    firsts, keys, start = np.unique(edges[:, 0]), np.flatnonzero(keyed), before
    for goal in (span.goal for span in spans):
        if isinstance(goal, Place) and goal.joints == [0]:
            moves = goal.weights * solution.freedom[:, :1] > 0
            start = start.shifted((goal.wanted(start)[:, 0] - start.root) * moves)
    solution.root[firsts] = start.root[firsts]
    solution.turn(firsts, reached(start, solution.goals, solution.freedom)[firsts])
    _settle(solution, firsts, effort)
    # A joint that the first pose turned far begins as it is there, and the others as they were.
    leaders = firsts[np.searchsorted(firsts, keys, "right") - 1]
    led = solution.rotations[leaders]
    turned = length(to_rotvec(inverse(before.rotations[leaders]) @ led)) * (solution.freedom[keys] > 0) > _FAR_RAD
    turned[:, [0, *np.ravel(LEGS)]] = False
    rotations = before.rotations.copy()
    rotations[keys] = np.where(turned[..., None, None], led, rotations[keys])
    if len(later := np.setdiff1d(keys, firsts)):
        solution.root[later] = start.root[later]
        solution.turn(later, reached(replace(start, rotations=rotations), solution.goals, solution.freedom)[later])
    _settle(solution, keys, effort)
    _follow(solution, before, keyed | ~presence.any(0), np.flatnonzero(presence.any(0)))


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
    solution.turn(np.arange(len(motion)), reached(motion, goals, freedom, always=True))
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

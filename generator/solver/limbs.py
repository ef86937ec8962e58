"""The solver's first step, in closed form: an arm or a leg is two bones and a hinge."""

from collections.abc import Sequence

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import ARMS, JOINT, LEGS
from lamogen.generator.rotations import between, cross, dot, from_rotvec, inverse, length, rotate, to_rotvec, unit
from lamogen.generator.signals import smoothed, smoothstep
from lamogen.generator.solver.goals import Direction, Goal, Orientation, Place

Limbs = tuple[list[int], list[int], list[int]]
"""The left and right top, middle and end joints."""

_STRAIGHTEST = 0.99
"""A limb is not pulled straighter than this share of its length, past which its middle joint would snap."""
_HINGE_S = 0.075
# The left and right hinge in the upper bone's frame. They decide the bend only where the limb is nearly straight.
_KNEE_AXES = 0.5 * np.array([(1.0, 0, 0), (1.0, 0, 0)])
_ELBOW_AXES = 0.2 * np.array([(0, -0.87, 0.5), (0, 0.87, -0.5)])
_ELBOW_POLES = np.array([(1.0, -0.7, -0.1), (-1.0, -0.7, -0.1)])
_FAR_M = (0.15, 0.35)
"""A hand that is sent this far alone no longer goes by where its elbow was."""


def _full_m(motion: Motion, limbs: Limbs) -> np.ndarray:
    return length(motion.skeleton.offsets_m[limbs[1]]) + length(motion.skeleton.offsets_m[limbs[2]])


def longest_m(motion: Motion, limbs: Limbs) -> np.ndarray:
    """(T, 2) how far each limb may be asked to reach."""
    now = length(motion.positions[:, limbs[2]] - motion.positions[:, limbs[0]])
    return np.maximum(now, _STRAIGHTEST * _full_m(motion, limbs))


def within_reach(motion: Motion, limbs: Limbs, wanted: np.ndarray) -> np.ndarray:
    """The nearest to (T, 2, 3) offsets from the limbs' tops."""
    return wanted * np.minimum(longest_m(motion, limbs) / np.maximum(length(wanted), 1e-9), 1)[..., None]


def evened(motion: Motion, limbs: Limbs, wanted: np.ndarray, over_s: float) -> np.ndarray:
    """Offsets in the same directions, at which the middle joints bend and straighten without a jolt."""
    full = _full_m(motion, limbs)
    bend = np.arccos(np.minimum(length(within_reach(motion, limbs, wanted)) / full, 1))
    return unit(wanted) * (full * np.cos(smoothed(bend, over_s * motion.fps, motion.loops)))[..., None]


def _bent_to(motion: Motion, limbs: Limbs, places: np.ndarray) -> np.ndarray:
    """(T, 2, 2, 3, 3) world rotations of the top and middle joints that put the ends at, or near, these places."""
    top, middle, end = limbs
    wanted, offsets = within_reach(motion, limbs, places - motion.positions[:, top]), motion.skeleton.offsets_m
    upper, lower = offsets[middle], rotate(motion.rotations[:, middle], offsets[end])
    bent = smoothed(cross(unit(upper), unit(lower)), _HINGE_S * motion.fps, motion.loops)
    open_ = smoothstep(1.2 + dot(unit(upper), unit(lower)))[..., None]  # A folded limb has a hinge of its own.
    axis = unit(
        open_ * (bent + (_KNEE_AXES if limbs is LEGS else _ELBOW_AXES)) + (1 - open_) * unit(cross(upper, lower))
    )
    along = dot(upper, axis) * dot(lower, axis)
    cosine, sine = dot(upper, lower) - along, dot(upper, cross(axis, lower))
    needed = (dot(wanted, wanted) - dot(upper, upper) - dot(lower, lower)) / 2 - along
    angle = np.arctan2(sine, cosine) + np.arccos(np.clip(needed / np.hypot(cosine, sine), -1, 1))
    bend, world = from_rotvec(axis * angle[..., None]), motion.world[:, top]
    world = world @ between(upper + rotate(bend, lower), rotate(inverse(world), wanted))
    return np.stack([world, world @ bend @ motion.rotations[:, middle]], 1)


def _swivelled(motion: Motion, bones: np.ndarray, share: np.ndarray) -> np.ndarray:
    """Arms turned about the line from shoulder to wrist, so that the elbows point out and down."""
    offsets = motion.skeleton.offsets_m
    elbow = rotate(bones[:, 0], offsets[ARMS[1]])
    line = unit(elbow + rotate(bones[:, 1], offsets[ARMS[2]]))
    pole = rotate(motion.world[:, [JOINT["spine3"]]], _ELBOW_POLES)
    angle = np.arctan2(dot(line, cross(elbow, pole)), dot(cross(line, elbow), cross(line, pole)))
    return from_rotvec(line * (angle * share)[..., None])[:, None] @ bones


def _places(motion: Motion, goals: Sequence[Goal], end: list[int], always: bool) -> np.ndarray | None:
    """(T, 2, 3) where the hands or the feet belong, if any goal says. A later goal comes before an earlier one."""
    own = [goal for goal in goals if isinstance(goal, Place) and {*goal.joints} <= {*end}]
    places = motion.positions[:, end]
    for goal in own:
        sides, wanted = [end.index(joint) for joint in goal.joints], goal.wanted(motion)
        if goal.points is not None:
            wanted = wanted - rotate(motion.world[:, goal.joints], goal.points)
        share = (goal.weights[..., None] > 0) | (always and len(sides) == 2)
        places[:, sides] += share * (wanted - places[:, sides])
    return places if own else None


def _end(motion: Motion, goals: Sequence[Goal], end: list[int], carried: np.ndarray) -> np.ndarray:
    """(T, 2, 3, 3) world rotations of the hands or the feet, which without a goal are `carried` by their limbs."""
    for goal in goals:
        if isinstance(goal, Orientation) and goal.joints == end:
            return goal.targets
        if isinstance(goal, Direction) and goal.joints == end:
            turn = to_rotvec(between(rotate(carried, goal.axes), goal.wanted(motion)))
            return from_rotvec(turn * (goal.weights / goal.weights.max())[..., None]) @ carried
    return carried


def reached(motion: Motion, goals: Sequence[Goal], freedom: np.ndarray, always: bool = False) -> np.ndarray:
    """The motion's rotations, changed so that free limbs meet the goals that are set for their ends.

    With `always`, a pair is also placed in frames where its goal gives way, so that it does not jump there.
    """
    rotations = motion.rotations.copy()
    for limbs in (LEGS, ARMS):
        top, middle, end = limbs
        if (places := _places(motion, goals, end, always)) is not None:
            bones = _bent_to(motion, limbs, places)
            if limbs is ARMS and any(isinstance(goal, Place) and len(goal.joints) == 1 for goal in goals):
                sent_m = length(places - motion.positions[:, end])
                bones = _swivelled(motion, bones, smoothstep((sent_m - _FAR_M[0]) / np.ptp(_FAR_M)))
            upper, lower = bones.swapaxes(0, 1)
            bases = motion.world[:, [motion.skeleton.parents[joint] for joint in top]]
            chain = np.stack([bases, upper, lower, _end(motion, goals, end, lower @ rotations[:, end])], 1)
            free = ((freedom[:, top] > 0) & (freedom[:, middle] > 0))[:, None, :, None, None]
            rotations[:, limbs] = np.where(free, inverse(chain[:, :-1]) @ chain[:, 1:], rotations[:, limbs])
    return rotations

"""One step of Gauss and Newton's method on the whole body, in many frames at once, within the joints' ranges."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from lamogen.generator.body.angles import JOINTS, angles_of, channel_axes, rotations_at
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.ranges import FASTEST_DEG_S, HIGHEST_DEG, LOWEST_DEG, steady, turns_rad
from lamogen.generator.body.skeleton import Skeleton
from lamogen.generator.jobs import job
from lamogen.generator.rotations import cross, from_rotvec, length
from lamogen.generator.solver.goals import Goal, Rows

_GIVE_RAD = {
    "pelvis": (0.1, 0.1, 0.1),
    "neck": (0.2, 0.2, 0.2),
    "head": (0.25, 0.25, 0.25),
    "collar": (0.12, 0.12, 0.03),
    "shoulder": (0.5, 0.5, 0.4),
    "elbow": (0.7, 0.04, 0.4),
    "wrist": (1.0, 0.3, 0.4),
    "hip": (0.4, 0.3, 0.3),
    "knee": (0.6, 0.03, 0.08),
    "ankle": (0.5, 0.4, 0.4),
    "foot": (0, 0, 0),
}
"""How readily each joint turns about its three axes. A change costs the sum of squares of each turn over its give."""
_OTHER_GIVE_RAD, _ROOT_GIVE_LEGS = 0.14, 0.07
_TRUNK = ("pelvis", "spine1", "spine2", "spine3")
_LATE_TRUNK_GIVE = 0.3
_LARGEST_MISS, _DAMPING = 30, 0.4
"""A weighted miss counts up to this, so a goal that is out of reach cannot pull the others away."""
_FRAMES_AT_ONCE = 512


def give_of(skeleton: Skeleton) -> tuple[np.ndarray, np.ndarray]:
    """(J + 1, 3) for the early steps and for the late ones. The last row is the pelvis's place."""
    parts = [name.rpartition("_")[2] for name in skeleton.names]
    early = np.array(
        [*(_GIVE_RAD.get(part, [_OTHER_GIVE_RAD] * 3) for part in parts), [_ROOT_GIVE_LEGS * skeleton.leg_m] * 3]
    )
    return early, early * np.where([*(part in _TRUNK for part in parts), True], _LATE_TRUNK_GIVE, 1)[:, None]


class Solution:
    """A motion on its way to its goals. Each array has a row for every frame."""

    def __init__(self, motion: Motion, goals: Sequence[Goal], freedom: np.ndarray) -> None:
        self.start, self.goals, self.freedom = motion, goals, freedom
        self.root, self.rotations = motion.root.copy(), motion.rotations.copy()
        self.angles = angles_of(motion, unwrapped=False)
        # What the motion has already is allowed, so that a capture is not changed for being past a limit.
        self.lowest, self.highest = np.minimum(self.angles, LOWEST_DEG), np.maximum(self.angles, HIGHEST_DEG)
        self.fastest = np.maximum(turns_rad(motion.rotations) + 1e-6, np.radians(FASTEST_DEG_S) / motion.fps)
        self.fastest[:, 0] = np.inf
        self.blocked = np.zeros(self.angles.shape, bool)
        """The channels that have reached the end of their range."""
        self.pushing = {goal: np.zeros(goal.weights.shape, bool) for goal in goals if goal.one_sided}

    @cached_property
    def motion(self) -> Motion:
        """As it stands now."""
        return replace(self.start, root=self.root.copy(), rotations=self.rotations.copy())

    def _rows(self, pose: Motion, frames: np.ndarray) -> tuple[np.ndarray, Rows, list[tuple[Goal, np.ndarray]]] | None:
        """Which of the frames miss a goal, the rows that hold in those, and which of each goal's they are."""
        every, needy = [], np.zeros(len(frames), bool)
        for goal in self.goals:
            if goal.weights[frames].any():
                rows = goal.rows(pose, frames)
                if goal.one_sided:
                    rows = rows._replace(weights=rows.weights * ((rows.misses > 0) | self.pushing[goal][frames]))
                missed = rows.misses * rows.weights
                needy |= ((missed if goal.one_sided else abs(missed)) > goal.slack).any(1)
                sizes = length(missed.reshape(len(frames), goal.weights.shape[1], -1))
                shrink = np.repeat(_LARGEST_MISS / np.maximum(sizes, _LARGEST_MISS), missed.size // sizes.size, 1)
                every.append((goal, rows._replace(misses=rows.misses * shrink)))
        if not needy.any():
            return None
        chosen = [(goal, np.flatnonzero(rows.weights[needy].any(0))) for goal, rows in every]
        found = [
            (*(part[needy][:, own] for part in rows[:-1]), rows.movers[own].T)
            for (_, rows), (_, own) in zip(every, chosen, strict=True)
        ]
        misses, weights, moments, forces, movers = (np.concatenate(part, 1) for part in zip(*found, strict=True))
        return needy, Rows(misses, weights, moments, forces, movers.T), chosen

    def _step(self, frames: np.ndarray, give: np.ndarray) -> np.ndarray:
        """(N, J + 1, 3) each joint's turn in its own frame, and last the pelvis's shift."""
        whole = len(frames) == len(self.root)
        pose = self.motion if whole else replace(self.start, root=self.root[frames], rotations=self.rotations[frames])
        steps = np.zeros((len(frames), *give.shape))
        if not (found := self._rows(pose, frames)):
            return steps
        needy, rows, chosen = found
        frames, world, arms = frames[needy], pose.world[needy], pose.positions[needy] - pose.root[needy, None]
        count, joints = world.shape[:2]
        axes = np.tile(np.eye(3), (count, joints, 1, 1))
        axes[:, JOINTS] = channel_axes(self.angles[frames]) * ~self.blocked[frames].reshape(count, -1, 1, 3)
        freedom = self.freedom[frames]
        axes *= (give[:-1] * freedom[..., None])[:, :, None]
        # A turn about an axis moves a push's point by the work that the push does in it.
        turns = (world @ axes).swapaxes(2, 3)
        twists = np.zeros((count, joints + 1, 3, 6), np.float32)
        twists[:, :-1, :, :3] = turns
        twists[:, :-1, :, 3:] = cross(arms[:, :, None], turns)
        twists[:, -1, :, 3:] = np.diag(give[-1]) * freedom[:, :1, None]
        pushes = (np.concatenate([rows.moments, rows.forces], 2) * rows.weights[..., None]).astype(np.float32)
        jacobian = pushes @ twists.reshape(count, -1, 6).swapaxes(1, 2)
        jacobian *= np.repeat(rows.movers[:, [*range(joints), 0]], 3, 1).astype(np.float32)
        jacobian = jacobian.astype(float)
        missed = (rows.misses * rows.weights)[..., None]
        # As Sugihara has it, a step is damped by the miss, so that a limb does not flail at what it cannot reach.
        damping = 1 + _DAMPING * np.square(missed).sum(1, keepdims=True)
        strengths = np.linalg.solve(jacobian @ jacobian.swapaxes(1, 2) + damping * np.eye(jacobian.shape[1]), missed)
        amounts = (strengths.swapaxes(1, 2) @ jacobian).reshape(count, -1, 3)
        ends = np.cumsum([len(own) for _, own in chosen])
        for (goal, own), end in zip(chosen, ends, strict=True):
            if goal.one_sided:
                self.pushing[goal][frames[:, None], own] = strengths[:, end - len(own) : end, 0] > 0
        shift = amounts[:, -1:] * give[-1] * freedom[:, :1, None]
        step = np.concatenate([np.einsum("njab,njb->nja", axes, amounts[:, :-1]), shift], 1)
        steps[needy] = step
        return steps

    def steps(self, frames: np.ndarray, give: np.ndarray, longest_rad: float) -> np.ndarray:
        """As `_step`, and zero in frames that meet their goals."""
        job().go_on()
        pieces = np.array_split(frames, -(-len(frames) // _FRAMES_AT_ONCE))
        steps = np.concatenate([self._step(piece, give) for piece in pieces])
        return steps / np.maximum(length(steps).max(1) / longest_rad, 1)[:, None, None]

    def take(self, frames: np.ndarray, step: np.ndarray, blocking: bool = False) -> np.ndarray:
        self.root[frames] += step[:, -1]
        return self.turn(frames, self.rotations[frames] @ from_rotvec(step[:, :-1]), blocking)

    def turn(self, frames: np.ndarray, turned: np.ndarray, blocking: bool = False) -> np.ndarray:
        """Returns which of the frames met the end of a range. With `blocking`, those channels then stay there."""
        angles = angles_of(replace(self.start, rotations=turned), unwrapped=False)
        allowed = angles.clip(self.lowest[frames], self.highest[frames])
        past = abs(allowed - angles) > 0.1
        rows, columns = np.nonzero(past.reshape(len(frames), -1, 3).any(2))
        if len(rows):
            turned[rows, JOINTS[columns]] = rotations_at(allowed.reshape(len(frames), -1, 3)[rows, columns], columns)
        self.rotations[frames], self.angles[frames] = turned, allowed
        self.blocked[frames] |= past & blocking
        vars(self).pop("motion", None)
        return past.any(1)

    def lift(self, heights: np.ndarray) -> None:
        """The whole body, wherever the pelvis is free."""
        self.motion = self.motion.shifted(np.outer(heights * (self.freedom[:, 0] > 0), (0, 1, 0)))
        self.root = self.motion.root.copy()

    def calm(self) -> np.ndarray:
        """Spreads every turn that is too fast. Returns the (T,) frames that changed."""
        met = steady(self.rotations, self.fastest, self.freedom > 0)
        if met.any():
            vars(self).pop("motion", None)
            self.angles[met] = angles_of(replace(self.start, rotations=self.rotations[met]), unwrapped=False)
        return met

"""What the solver can be asked for. A goal is data for every frame, and says how far a pose is from it.

A weight is one over the miss that hardly matters, in metres or radians, and 0 in frames where the goal does not hold.
Where goals conflict, their weighted misses are made least in the mean square.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.angles import JOINTS, angles_of, channel_axes
from lamogen.generator.body.flesh import centre_of_mass, hulls, lowest_points
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import pair
from lamogen.generator.rotations import angle_between, cross, dot, inverse, rotate, to_rotvec, unit

EXACT, CLOSE, ROUGH = 1000.0, 200.0, 50.0
"""Weights: a millimetre, half a centimetre and two centimetres."""
SOLE_GIVE_M = 0.008
"""How far a shoe may press into the floor."""
_AXES = np.eye(3)

Frames = np.ndarray | slice


class Rows(NamedTuple):
    """R scalar conditions in each of N frames. Each is a push on the body, whose joints give way to it."""

    misses: np.ndarray
    """(N, R) what must be added to meet each."""
    weights: np.ndarray
    moments: np.ndarray
    """(N, R, 3) about the pelvis, in the world's axes."""
    forces: np.ndarray
    movers: np.ndarray
    """(R, J) 1 for the joints that move the point, -1 for those that move what it is measured from."""


@dataclass(frozen=True, eq=False)
class Goal:
    weights: np.ndarray
    """(T, K) for each of the goal's K joints or channels."""

    one_sided = False
    """It is met by anything on its far side."""
    slack = 0.3
    """A weighted miss that is not worth a step."""

    def rows(self, pose: Motion, frames: Frames) -> Rows:
        """`pose` holds just those frames."""
        raise NotImplementedError

    def misses(self, motion: Motion) -> np.ndarray:
        """(T, K) in metres or radians, and 0 where it does not hold."""
        rows = self.rows(motion, slice(None))
        missed = (rows.misses.clip(0) if self.one_sided else rows.misses) * (rows.weights > 0)
        return np.linalg.norm(missed.reshape(*self.weights.shape, -1), axis=2)


def _movers(pose: Motion, joints: Sequence[int], reference: int | None) -> np.ndarray:
    ancestry = pose.skeleton.ancestry
    movers = ancestry[joints] - (0 if reference is None else ancestry[reference])
    # A limb comes to meet another, but the head and the trunk do not.
    meets = reference is not None and pose.skeleton.mirrored[reference] != reference
    return np.repeat(movers if meets else movers.clip(0), 3, 0)


def _each_axis(pose: Motion, joints: Sequence[int]) -> np.ndarray:
    return np.broadcast_to(np.tile(_AXES, (len(joints), 1)), (len(pose), 3 * len(joints), 3))


@dataclass(frozen=True, eq=False)
class Place(Goal):
    joints: Sequence[int]
    targets: np.ndarray
    """(T, K, 3) in the world, or from the `reference` joint."""
    reference: int | None = None
    turns_with: bool = True
    """The targets are in the reference's own axes, and not in the world's."""
    points: np.ndarray | None = None
    """(K, 3) in each joint's frame, if it is not the joint itself that is placed."""

    def wanted(self, pose: Motion, frames: Frames = slice(None)) -> np.ndarray:
        """In the world."""
        wanted = self.targets[frames]
        if self.reference is None:
            return wanted
        wanted = rotate(pose.world[:, [self.reference]], wanted) if self.turns_with else wanted
        return wanted + pose.positions[:, [self.reference]]

    def rows(self, pose: Motion, frames: Frames) -> Rows:
        at, wanted = pose.positions[:, self.joints], self.wanted(pose, frames)
        if self.points is not None:
            at = at + rotate(pose.world[:, self.joints], self.points)
        forces = _each_axis(pose, self.joints)
        moments = cross(np.repeat(at - pose.root[:, None], 3, 1), forces)
        weights = np.repeat(self.weights[frames], 3, 1)
        movers = _movers(pose, self.joints, self.reference)
        return Rows((wanted - at).reshape(len(pose), -1), weights, moments, forces, movers)


@dataclass(frozen=True, eq=False)
class Orientation(Goal):
    joints: Sequence[int]
    targets: np.ndarray
    """(T, K, 3, 3) in the world."""

    def rows(self, pose: Motion, frames: Frames) -> Rows:
        misses = to_rotvec(self.targets[frames] @ inverse(pose.world[:, self.joints])).reshape(len(pose), -1)
        moments, weights = _each_axis(pose, self.joints), np.repeat(self.weights[frames], 3, 1)
        return Rows(misses, weights, moments, np.zeros_like(moments), _movers(pose, self.joints, None))


@dataclass(frozen=True, eq=False)
class Direction(Goal):
    """An axis of each joint points somewhere, and the joint is free to turn about it."""

    joints: Sequence[int]
    axes: np.ndarray
    """(K, 3) in each joint's frame."""
    targets: np.ndarray
    """(T, K, 3) in the world, or in the `reference` joint's axes."""
    reference: int | None = None

    def wanted(self, pose: Motion, frames: Frames = slice(None)) -> np.ndarray:
        """In the world."""
        targets = self.targets[frames]
        return targets if self.reference is None else rotate(pose.world[:, [self.reference]], targets)

    def rows(self, pose: Motion, frames: Frames) -> Rows:
        now, wanted = rotate(pose.world[:, self.joints], unit(self.axes)), self.wanted(pose, frames)
        moments = (_AXES - now[..., None] * now[..., None, :]).reshape(len(pose), -1, 3)
        # What lies behind is turned to sideways, and not by going over the top.
        axis, upright = cross(now, wanted), _AXES[1] - now * now[..., 1:2]
        axis += upright * (np.maximum(-dot(now, wanted), 0) * np.where(axis[..., 1] < -0.3, -1, 1))[..., None]
        misses = (unit(axis) * angle_between(now, wanted)[..., None]).reshape(len(pose), -1)
        weights = np.repeat(self.weights[frames], 3, 1)
        return Rows(misses, weights, moments, np.zeros_like(moments), _movers(pose, self.joints, self.reference))


@dataclass(frozen=True, eq=False)
class Angle(Goal):
    channels: np.ndarray
    """(K,) indices of `angles.CHANNELS`."""
    targets_deg: np.ndarray

    def rows(self, pose: Motion, frames: Frames) -> Rows:
        angles, joints = angles_of(pose, unwrapped=False), JOINTS[self.channels // 3]
        axes = channel_axes(angles).swapaxes(2, 3).reshape(len(pose), -1, 3)[:, self.channels]
        moments, misses = rotate(pose.world[:, joints], axes), self.targets_deg[frames] - angles[:, self.channels]
        movers = np.eye(len(pose.skeleton.names))[joints]
        return Rows(np.radians((misses + 180) % 360 - 180), self.weights[frames], moments, 0 * moments, movers)


@dataclass(frozen=True, eq=False)
class Height(Goal):
    """Of the centre of mass, which the pelvis carries."""

    targets_m: np.ndarray

    def rows(self, pose: Motion, frames: Frames) -> Rows:
        now, up = centre_of_mass(pose), np.tile(_AXES[1], (len(pose), 1, 1))
        misses = self.targets_m[frames] - now[:, 1]
        return Rows(misses[:, None], self.weights[frames], 0 * up, up, pose.skeleton.ancestry[:1])


@dataclass(frozen=True, eq=False)
class Floor(Goal):
    """No joint's flesh is under it."""

    one_sided, slack = True, 6

    @classmethod
    def under(cls, motion: Motion) -> "Floor":
        return cls(np.broadcast_to(EXACT, motion.rotations.shape[:2]))

    def rows(self, pose: Motion, frames: Frames) -> Rows:
        heights, which = lowest_points(pose)
        heights[:, [*pair("ankle"), *pair("foot")]] += SOLE_GIVE_M
        points = hulls(pose.skeleton)[np.arange(which.shape[1]), which]
        arms = pose.positions - pose.root[:, None] + rotate(pose.world, points)
        up = np.broadcast_to(_AXES[1], arms.shape)
        return Rows(-heights, self.weights[frames], cross(arms, up), up, pose.skeleton.ancestry)

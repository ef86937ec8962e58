"""A whole arm or leg in closed form, and the most comfortable way for an arm to put its hand somewhere.

A limb is its end's place, a swivel of the elbow or knee about the line to that place, and three angles of the hand.
All of them can be interpolated. A swivel of 0 is the easy one in every direction, much as Listing's law has it for
the eye. The work is done for a left limb, in the frame of the joint that it hangs from.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.landmarks import SOLIDS
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import ARMS, HUMAN, LEGS, PARENTS
from lamogen.generator.rotations import cross, dot, frame_of, from_rotvec, inverse, length, rotate, unit
from lamogen.generator.solver.limbs import Limbs

_FLIPS = np.array([(1.0, 1, 1), (-1.0, 1, 1)])
_X = np.array([1.0, 0, 0])
_BEND_RAD = np.radians((4, 153))
_SWIVELS, _SPINS = np.radians(np.arange(-130, 121, 21)), np.radians(np.arange(0, 360, 30))
_EASY_TWIST_RAD, _FOREARM_SHARE = 0.15, 0.55
_FLESH = 1.17
"""The solids grow by this much, to keep an arm's own thickness out of them."""


@dataclass(frozen=True)
class Limb:
    joints: Limbs
    bends: tuple[float, float, float]
    """The way that the lower bone goes from the T-pose."""
    middle: tuple[float, float, float]
    """The middle of the directions that it can take. The opposite one is singular."""
    pole: tuple[float, float, float]
    """Where the elbow or the knee points most easily, when the limb is there."""

    @cached_property
    def _offsets(self) -> np.ndarray:
        return HUMAN.offsets_m[[self.joints[1][0], self.joints[2][0]]]

    @cached_property
    def lengths_m(self) -> np.ndarray:
        return length(self._offsets)

    @cached_property
    def _rest(self) -> np.ndarray:
        return inverse(frame_of(self._offsets, np.array(self.bends)))

    def span_m(self, bend_rad: np.ndarray | float) -> np.ndarray:
        """From its top to its end."""
        upper, lower = self.lengths_m
        return np.sqrt(upper**2 + lower**2 + 2 * upper * lower * np.cos(np.clip(bend_rad, *_BEND_RAD)))

    def base(self, pose: Motion, side: int) -> np.ndarray:
        """(N, 3, 3) from the frame that is worked in to the world's. For a right limb it reflects."""
        return pose.world[:, PARENTS[self.joints[0][side]]] * _FLIPS[side]

    def easy_pole(self, line: np.ndarray) -> np.ndarray:
        return _carried(unit(np.array(self.pole)), unit(np.array(self.middle)), line)

    def swivel_to(self, offset: np.ndarray, pole: np.ndarray) -> np.ndarray:
        easy = self.easy_pole(line := unit(offset))
        return np.arctan2(dot(cross(line, easy), pole), dot(easy, pole))

    def bones(self, offset: np.ndarray, swivel: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The directions of the upper bone, the lower one, and the hinge between them."""
        (upper_m, lower_m), line = self.lengths_m, unit(offset)
        span_m = np.clip(length(offset), *self.span_m(_BEND_RAD[::-1]))[..., None]
        easy, swivel = self.easy_pole(line), swivel[..., None]
        across = cross(line, easy)
        pole = np.cos(swivel) * easy + np.sin(swivel) * across
        along = (upper_m**2 + span_m**2 - lower_m**2) / (2 * upper_m * span_m)
        upper = along * line + np.sqrt(1 - along**2) * pole
        return upper, (span_m * line - upper_m * upper) / lower_m, np.sin(swivel) * easy - np.cos(swivel) * across

    def frames(self, offset: np.ndarray, swivel: np.ndarray) -> np.ndarray:
        """(N, 2, 3, 3) of the two bones."""
        upper, lower, hinge = self.bones(offset, swivel)
        bones, hinge = np.stack([upper, lower], 1), np.stack([hinge, hinge], 1)
        return np.stack([bones, cross(hinge, bones), hinge], -1) @ self._rest

    def rotations(
        self, side: int, offset: np.ndarray, swivel: np.ndarray, hand: np.ndarray | None = None
    ) -> np.ndarray:
        """(N, 3, 3, 3) of its three joints. The forearm takes some of a `hand`'s twist."""
        upper, lower = self.frames(offset, swivel).swapaxes(0, 1)
        middle, end = inverse(upper) @ lower, np.broadcast_to(np.eye(3), upper.shape)
        if hand is not None:
            twist, swing = -hand[:, :1] * _X, hand * (0, 1, 1)
            own, swung, whole = from_rotvec(np.stack([_FOREARM_SHARE * twist, swing, twist]))
            middle, end = middle @ own, inverse(own) @ swung @ whole
        return np.stack([upper, middle, end], 1) * np.outer(_FLIPS[side], _FLIPS[side])


ARM = Limb(ARMS, (0, 0.5, 0.866), (0.8, 0, 0.6), (0.42, -0.714, -0.56))
LEG = Limb(LEGS, (0, 0, -1), (0, -0.8, 0.6), (0.06, 0.6, 0.8))
EASY_HAND = np.array([_EASY_TWIST_RAD, 0, 0])


def _carried(vector: np.ndarray, source: np.ndarray, target: np.ndarray) -> np.ndarray:
    """A vector at right angles to `source`, turned as little as takes that to `target`."""
    return vector - (dot(vector, target) / np.maximum(1 + dot(source, target), 1e-6))[..., None] * (source + target)


def _hand(forearm: np.ndarray, hinge: np.ndarray, palm: np.ndarray, tip: np.ndarray) -> tuple[np.ndarray, ...]:
    """The twist toward palm up, and the bends toward the palm and the thumb."""
    inner, unbent = cross(hinge, forearm), _carried(palm, tip, forearm)
    twist = (np.arctan2(dot(unbent, inner), dot(unbent, hinge)) + np.pi) % (2 * np.pi) - np.pi + np.pi / 6
    along = np.clip(dot(tip, forearm), -0.999, 0.999999)
    per_sine = np.arccos(along) / np.sqrt(1 - along**2)
    return twist, per_sine * dot(tip, unbent), per_sine * dot(tip, cross(unbent, forearm))


def hand_angles(offset: np.ndarray, swivel: np.ndarray, palm: np.ndarray, tip: np.ndarray) -> np.ndarray:
    """(N, 3) for `Limb.rotations`: the twist, and the rest of the wrist's rotation vector. They stay within range."""
    twist, flexion, deviation = _hand(*ARM.bones(offset, swivel)[1:], palm, tip)
    twist, flexion, deviation = twist.clip(-1.75, 2.5), flexion.clip(-1.55, 1.45), deviation.clip(-0.9, 0.7)
    sine, cosine = np.sin(twist), np.cos(twist)
    return np.column_stack([twist, -flexion * sine - deviation * cosine, deviation * sine - flexion * cosine])


class Wish(NamedTuple):
    """N things for an arm to do, in the frame of `Limb.base` and from the shoulder. A direction of 0 is free."""

    place: np.ndarray
    point: np.ndarray
    """(N, 2) what is put there: how far it is from the wrist along the fingers, and toward the palm."""
    palm: np.ndarray
    tip: np.ndarray
    pole: np.ndarray
    lie: np.ndarray
    """The way that the fingers had best point, if it is no trouble."""

    def wrist(self, palm: np.ndarray, tip: np.ndarray) -> np.ndarray:
        return self.place - self.point[..., :1] * tip - self.point[..., 1:] * palm


def _spun(wish: Wish, spin: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The palm and the fingers, turned about whichever of them is given."""
    has_palm, has_tip = wish.palm.any(-1, keepdims=True), wish.tip.any(-1, keepdims=True)
    axis = unit(np.where(has_palm, wish.palm, np.where(has_tip, wish.tip, _X)))
    first = unit(cross(axis, np.where(has_palm & has_tip, wish.tip, 0) + np.array([0.013, 0.021, 0.017])))
    spin = spin[..., None] * ~(has_palm & has_tip)
    other = np.cos(spin) * cross(first, axis) + np.sin(spin) * first
    return np.where(has_palm, axis, other), np.where(has_palm, other, axis)


def _beyond(values: np.ndarray, lowest: float, highest: float) -> np.ndarray:
    return np.square(values - values.clip(lowest, highest))


def _in_solids(pose: Motion, side: int, points: np.ndarray) -> np.ndarray:
    """(N, ...) the squared depths of (N, ..., 3) points, as shares of each solid's size."""
    joints, centres, radii = (np.array(column) for column in zip(*SOLIDS, strict=True))
    into = inverse(pose.world[:, joints]) / (_FLESH * radii[..., None])
    shoulder = rotate(into, pose.positions[:, [ARMS[0][side]]] - pose.positions[:, joints]) - centres / _FLESH / radii
    local = points.reshape(len(pose), -1, 3) @ inverse(into.reshape(len(pose), -1, 3) @ ARM.base(pose, side))
    sizes = np.square(local + shoulder.reshape(len(pose), 1, -1)) @ np.repeat(np.eye(len(SOLIDS)), 3, 0)
    return (np.square(1 - np.sqrt(sizes.clip(max=1))) @ np.ones(len(SOLIDS))).reshape(points.shape[:-1])


def easiest(pose: Motion, side: int, wish: Wish) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The swivel, the palm and the fingers with which each of N poses meets its wish most comfortably."""
    grid = Wish(*(each[:, None, None] for each in wish))
    turned = grid.palm.any(-1) | grid.tip.any(-1)
    spins = _SPINS if turned.any() else _SPINS[:1]
    palm, tip = _spun(grid, spins)
    wrist = grid.wrist(palm, tip)
    swivels = np.where(grid.pole.any(-1), ARM.swivel_to(wrist, grid.pole), _SWIVELS[:, None])
    upper, lower, hinge = ARM.bones(wrist, swivels)
    twist, flexion, deviation = _hand(lower, hinge, palm, tip)
    cost = np.square((twist - 0.4) / 1.3) + np.square(flexion / 0.9) + np.square(deviation / 0.45)
    cost += 20 * (_beyond(twist, -1.2, 2.1) + _beyond(flexion, -1.3, 1.2) + _beyond(deviation, -0.7, 0.45))
    cost = cost * turned + np.square(swivels / 0.8) + 8000 * _beyond(length(wrist), *ARM.span_m(_BEND_RAD[::-1]))
    # An elbow hangs if it can, and does not go far behind the back.
    cost += 1.5 * upper[..., 1] + 14 * _beyond(upper[..., 2], -0.3, 1) - 2.5 * dot(tip, grid.lie)
    elbow = ARM.lengths_m[0] * upper
    cost += 90 * _in_solids(pose, side, np.stack([elbow, (elbow + wrist) / 2], -2)).sum(-1)
    # The mean of the best and its neighbours varies smoothly with the wish, as the best alone would not.
    rows, columns = np.divmod(cost.reshape(len(cost), -1).argmin(1), len(spins))
    steps = np.arange(len(_SWIVELS)) - rows[:, None]
    turns = (spins - spins[columns, None] + np.pi) % (2 * np.pi) - np.pi
    weights = np.exp(2 * (cost.min((1, 2), keepdims=True) - cost))
    weights *= (abs(steps) < 2)[..., None] & (abs(turns) < 0.6)[:, None]
    weights /= weights.sum((1, 2), keepdims=True)
    palm, tip = _spun(wish, spins[columns] + dot(weights.sum(1), turns))
    asked = ARM.swivel_to(wish.wrist(palm, tip), wish.pole)
    return np.where(wish.pole.any(-1), asked, weights.sum(2) @ _SWIVELS), palm, tip

"""A body's proportions and flesh, in the skeleton's own axes and metres."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from lamogen.generator.body.flesh import hulls
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import ARMS, HUMAN, JOINT, LEGS, Skeleton, pair
from lamogen.generator.rotations import length

_WAYS = 150
_TRUNK = {0: (JOINT["spine1"],), JOINT["spine3"]: (JOINT["spine2"], *pair("collar"))}
"""The trunk is touched as two parts, since rigs divide it as they please."""
PARTS = [*_TRUNK, JOINT["head"], *np.ravel(LEGS).tolist(), *ARMS[0], *ARMS[1]]
"""Those that a hand may touch."""


@cache
def _ways() -> np.ndarray:
    """Directions spread evenly over a sphere, and the axes."""
    rises, turns = np.linspace(-1, 1, _WAYS), np.pi * (3 - 5**0.5) * np.arange(_WAYS)
    rings = np.sqrt(1 - rises**2)
    return np.vstack([np.column_stack([rings * np.cos(turns), rises, rings * np.sin(turns)]), np.eye(3), -np.eye(3)])


def outermost(points: np.ndarray) -> np.ndarray:
    return points[np.unique((points @ _ways().T).argmax(0))] if len(points) else np.zeros((1, 3))


@dataclass(frozen=True, eq=False)
class Physique:
    skeleton: Skeleton
    flesh: list[np.ndarray]
    """For each joint, (N, 3) outermost points in its frame."""

    @classmethod
    def bare(cls, skeleton: Skeleton) -> "Physique":
        """With the mannequin's flesh, which fits the limbs' lengths and stands on the floor."""
        flesh = list(hulls(HUMAN).copy())
        for joint, child in zip(np.ravel([LEGS[:2], ARMS[:2]]), np.ravel([LEGS[1:], ARMS[1:]]), strict=True):
            along = abs(HUMAN.offsets_m[child]).argmax()
            flesh[joint][:, along] *= length(skeleton.offsets_m[child]) / length(HUMAN.offsets_m[child])
        for joint in (*LEGS[2], *pair("foot")):
            flesh[joint][:, 1] -= (flesh[joint][:, 1] < 0) * (skeleton.rest_m[joint, 1] - HUMAN.rest_m[joint, 1])
        return cls(skeleton, flesh)

    @cached_property
    def boxes(self) -> tuple[np.ndarray, np.ndarray]:
        """The (N, 3) middles and half sizes of `PARTS`, each in its joint's frame."""
        rest = self.skeleton.rest_m
        parts = [
            np.vstack([self.flesh[own] + rest[own] - rest[joint] for own in (joint, *_TRUNK.get(joint, ()))])
            for joint in PARTS
        ]
        low, high = (np.array([bound(each, 0) for each in parts]) for bound in (np.min, np.max))
        return (low + high) / 2, ((high - low) / 2).clip(0.02)

    @cached_property
    def palms(self) -> np.ndarray:
        """(2, 3) in the wrists' frames: the middle of each hand, on its palm's side."""
        ends = np.array([np.percentile(self.flesh[wrist], (0, 100), 0) for wrist in ARMS[2]])
        along = ends[..., 0].sum(1) * 0.45
        return np.column_stack([along, -abs(along) * 0.25, np.zeros(2)])

    @cached_property
    def height_m(self) -> float:
        return max(float(own[:, 1].max() + self.skeleton.rest_m[joint, 1]) for joint, own in enumerate(self.flesh))

    def lowest_m(self, motion: Motion, joints: list[int]) -> np.ndarray:
        """(T, N) the height of the lowest point of each of some joints' flesh."""
        below = [(motion.world[:, joint, 1] @ self.flesh[joint].T).min(1) for joint in joints]
        return motion.positions[:, joints, 1] + np.column_stack(below)


@cache
def mannequin_physique() -> Physique:
    return Physique.bare(HUMAN)

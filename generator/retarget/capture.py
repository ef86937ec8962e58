"""A skeleton and its movement as a file gives them: any joints, units and axes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from lamogen.generator.rotations import inverse, rotate

_GLIMPSES = 12


def turns_in(matrices: np.ndarray) -> np.ndarray:
    """The rotations of (T, 3, 3) matrices that may also scale, shear and mirror. No size is no turn."""
    sizes = np.linalg.norm(matrices, axis=-2, keepdims=True)
    turns = np.where(sizes.min(-1, keepdims=True) > 1e-12, matrices / sizes.clip(1e-12), np.eye(3))
    if abs(inverse(turns) @ turns - np.eye(3)).max() > 1e-6:
        left, _, right = np.linalg.svd(turns)
        turns = left @ right
    return turns * np.sign(np.linalg.det(turns))[..., None, None]


@dataclass(frozen=True, eq=False)
class Rig:
    names: list[str]
    parents: list[int]
    """A parent comes before its children; -1 is no parent."""
    offsets: np.ndarray
    """(J, 3), each joint at rest in its parent's frame."""
    turns: np.ndarray
    """(J, 3, 3), each joint's rotation at rest in its parent's frame."""
    bones: frozenset[int] = frozenset()
    """Those that the file says are bones, if it says."""
    declared: Mapping[str, int] = field(default_factory=dict)
    """Those that it says are the skeleton's joints."""
    modelled: bool = False
    """Its format has +Y up, and its rest is a pose that the body was modelled in."""

    @cached_property
    def children(self) -> list[list[int]]:
        children: list[list[int]] = [[] for _ in self.parents]
        for joint, parent in enumerate(self.parents):
            if parent >= 0:
                children[parent].append(joint)
        return children

    def ancestry(self, joint: int) -> list[int]:
        """From the root down to a joint."""
        line = [joint]
        while self.parents[line[-1]] >= 0:
            line.append(self.parents[line[-1]])
        return line[::-1]

    def fork(self, one: int, other: int) -> int:
        """The last joint that carries both, or -1."""
        return max({*self.ancestry(one)} & {*self.ancestry(other)}, default=-1)

    @cached_property
    def at_rest(self) -> "Capture":
        """The rest pose, as one frame."""
        return Capture(self, list(self.turns[:, None]), list(self.offsets[:, None]), 1, 1.0)

    @cached_property
    def rest(self) -> tuple[np.ndarray, np.ndarray]:
        """Each joint's (J, 3, 3) rotation and (J, 3) place in the world."""
        turns, places = self.at_rest.posed()
        return turns[0], places[0]


def rigid(parents: list[int], worlds: list[np.ndarray]) -> tuple[list[np.ndarray], list[np.ndarray]]:
    """A capture's turns and shifts, from each joint's (T or 1, 4, 4) matrices in the world, whatever they scale."""
    turns = {-1: np.eye(3)[None]} | {joint: turns_in(own[:, :3, :3]) for joint, own in enumerate(worlds)}
    places = {-1: np.zeros((1, 3))} | {joint: own[:, :3, 3] for joint, own in enumerate(worlds)}
    return (
        [inverse(turns[parent]) @ turns[joint] for joint, parent in enumerate(parents)],
        [rotate(inverse(turns[parent]), places[joint] - places[parent]) for joint, parent in enumerate(parents)],
    )


@dataclass(frozen=True, eq=False)
class Capture:
    rig: Rig
    turns: list[np.ndarray]
    """For each joint, (T, 3, 3) in its parent's frame, or (1, 3, 3) if it never changes."""
    shifts: list[np.ndarray]
    """For each joint, (T, 3) or (1, 3) in its parent's frame."""
    frames: int
    fps: float

    @cached_property
    def glimpses(self) -> tuple[np.ndarray, np.ndarray]:
        """`posed` at rest, and then at a few frames."""
        (turns, places), some = self.rig.rest, self.posed(step=max(self.frames // _GLIMPSES, 1))
        return np.vstack([turns[None], some[0]]), np.vstack([places[None], some[1]])

    def posed(self, joints: list[int] | None = None, step: int = 1) -> tuple[np.ndarray, np.ndarray]:
        """World rotations (T, N, 3, 3) and positions (T, N, 3) of some joints, or all, at every `step`th frame."""
        parents = self.rig.parents
        joints = list(range(len(parents))) if joints is None else joints
        needed = set(joints)
        for joint in reversed(range(len(parents))):
            if joint in needed and parents[joint] >= 0:
                needed.add(parents[joint])
        frames = len(range(0, self.frames, step))
        turns, places = {-1: np.tile(np.eye(3), (frames, 1, 1))}, {-1: np.zeros((frames, 3))}
        for joint in sorted(needed):
            parent = parents[joint]
            turns[joint] = turns[parent] @ self.turns[joint][::step]
            places[joint] = places[parent] + rotate(turns[parent], self.shifts[joint][::step])
        return np.stack([turns[joint] for joint in joints], 1), np.stack([places[joint] for joint in joints], 1)

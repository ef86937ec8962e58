"""A skeleton and its movement as a file gives them: any joints, units and axes."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lamogen.generator.rotations import rotate

_GLIMPSES = 12


@dataclass(frozen=True, eq=False)
class Rig:
    names: list[str]
    parents: list[int]
    """A parent comes before its children; -1 is no parent."""
    offsets: np.ndarray
    """(J, 3), each joint at rest in its parent's frame."""
    turns: np.ndarray
    """(J, 3, 3), each joint's rotation at rest in its parent's frame."""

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

    @cached_property
    def at_rest(self) -> "Capture":
        """The rest pose, as one frame."""
        return Capture(self, list(self.turns[:, None]), list(self.offsets[:, None]), 1, 1.0)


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
        rest, some = self.rig.at_rest.posed(), self.posed(step=max(self.frames // _GLIMPSES, 1))
        return np.vstack([rest[0], some[0]]), np.vstack([rest[1], some[1]])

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

"""A skeleton, and the 22 joints that every one begins with: SMPL's body joints, in a T-pose.

Everywhere in the package, lengths are metres and +Y is up, with the floor at 0. At rest the body faces +Z and +X is
its left, so a point reads (left, up, forward) and a positive turn about +Y is to the left.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

Side = Literal["left", "right"]
SIDES: tuple[Side, Side] = ("left", "right")
CORPUS_FPS = 20
"""The rate of the networks, and so of a score's frames and a new motion's. Every motion carries its own."""

# Name, parent and rest position. A right joint mirrors the left one before it.
_TABLE = (
    ("pelvis", None, (0.0, 0.935, 0.01)),
    ("{}_hip", "pelvis", (0.112, 0.92, 0.004)),
    ("spine1", "pelvis", (0.0, 1.02, -0.02)),
    ("{}_knee", "{}_hip", (0.112, 0.516, 0.014)),
    ("spine2", "spine1", (0.0, 1.14, -0.015)),
    ("{}_ankle", "{}_knee", (0.112, 0.078, -0.006)),
    ("spine3", "spine2", (0.0, 1.25, -0.01)),
    ("{}_foot", "{}_ankle", (0.112, 0.009, 0.127)),
    ("neck", "spine3", (0.0, 1.488, 0.015)),
    ("{}_collar", "spine3", (0.024, 1.411, 0.03)),
    ("head", "neck", (0.0, 1.587, 0.049)),
    ("{}_shoulder", "{}_collar", (0.179, 1.39, 0.026)),
    ("{}_elbow", "{}_shoulder", (0.447, 1.39, 0.026)),
    ("{}_wrist", "{}_elbow", (0.685, 1.39, 0.026)),
)
_ROWS = [
    (name.format(side), parent and parent.format(side), (x if side == "left" else -x, y, z))
    for name, parent, (x, y, z) in _TABLE
    for side in (SIDES if "{}" in name else SIDES[:1])
]

NAMES = tuple(name for name, _, _ in _ROWS)
JOINT = {name: index for index, name in enumerate(NAMES)}
PARENTS = tuple(JOINT[parent] if parent else -1 for _, parent, _ in _ROWS)


def other_side(name: str) -> str:
    """Swap a leading "left" or "right": "left_hand" gives "right_hand", and "head" itself."""
    first, bar, rest = name.partition("_")
    return {"left": "right", "right": "left"}.get(first, first) + bar + rest


def pair(part: str) -> list[int]:
    """The left and right joint of a part, such as "ankle"."""
    return [JOINT[f"{side}_{part}"] for side in SIDES]


LEGS = (pair("hip"), pair("knee"), pair("ankle"))
ARMS = (pair("shoulder"), pair("elbow"), pair("wrist"))


@dataclass(frozen=True, eq=False)
class Skeleton:
    """Its first joints are `NAMES`, with any lengths. Others, such as fingers, follow them, each after its parent."""

    rest_m: np.ndarray
    """(J, 3) each joint's place in the T-pose, in which every rotation is the identity."""
    names: tuple[str, ...] = NAMES
    parents: tuple[int, ...] = PARENTS

    @cached_property
    def offsets_m(self) -> np.ndarray:
        """(J, 3) each joint from its parent; zero for the pelvis."""
        return np.vstack([np.zeros(3), self.rest_m[1:] - self.rest_m[list(self.parents[1:])]])

    @cached_property
    def leg_m(self) -> float:
        """From hip to ankle."""
        return float(np.linalg.norm(self.offsets_m[[LEGS[1][0], LEGS[2][0]]], axis=1).sum())

    @cached_property
    def mirrored(self) -> list[int]:
        return [self.names.index(other_side(name)) for name in self.names]

    @cached_property
    def ancestry(self) -> np.ndarray:
        """(J, J) 1 where the column's joint is the row's, or carries it."""
        table = np.eye(len(self.names))
        for joint, parent in enumerate(self.parents[1:], 1):
            table[joint] += table[parent]
        return table

    @cached_property
    def kinematics(self) -> np.ndarray:
        """Positions are linear in the joints' world rotations: flattened (J * 9) rotations times this give the
        flattened (J * 3) positions from the pelvis, in NumPy and in torch alike."""
        count = len(self.names)
        matrix = np.zeros((count, 3, 3, count, 3))
        for joint, parent in enumerate(self.parents[1:], 1):
            matrix[..., joint, :] = matrix[..., parent, :]
            matrix[parent, :, :, joint, :] += np.einsum("ac,b->abc", np.eye(3), self.offsets_m[joint])
        return matrix.reshape(9 * count, 3 * count)

    def pointing(self, joint: int) -> np.ndarray:
        """What a joint points with, in its own frame: a limb along itself, and the trunk, head and feet forward."""
        side, _, part = self.names[joint].rpartition("_")
        if not side or part in ("ankle", "foot"):
            return np.array([0, 0, 1.0])
        return self.offsets_m[self.parents.index(joint) if joint in self.parents else joint]


HUMAN = Skeleton(np.array([position for _, _, position in _ROWS]))
"""The corpus's skeleton, on which the networks perform and a score's places are measured."""

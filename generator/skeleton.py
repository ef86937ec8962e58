"""The one skeleton: SMPL's 22 body joints in a T-pose.

Everywhere in the package, lengths are metres and +Y is up, with the floor at 0. At rest the body faces +Z and +X is
its left, so a point reads (left, up, forward) and a positive turn about +Y is to the left.
"""

from typing import Literal

import numpy as np

Side = Literal["left", "right"]
SIDES: tuple[Side, Side] = ("left", "right")
FPS = 20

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
REST_M = np.array([position for _, _, position in _ROWS])
OFFSETS_M = np.vstack([np.zeros(3), REST_M[1:] - REST_M[list(PARENTS[1:])]])
"""Each joint from its parent; zero for the pelvis."""


def other_side(name: str) -> str:
    """Swap a leading "left" or "right": "left_hand" gives "right_hand", and "head" itself."""
    first, bar, rest = name.partition("_")
    return {"left": "right", "right": "left"}.get(first, first) + bar + rest


def pair(part: str) -> list[int]:
    """The left and right joint of a part, such as "ankle"."""
    return [JOINT[f"{side}_{part}"] for side in SIDES]


MIRRORED = [JOINT[other_side(name)] for name in NAMES]


def _kinematics() -> np.ndarray:
    matrix = np.zeros((len(NAMES), 3, 3, len(NAMES), 3))
    for joint, parent in enumerate(PARENTS[1:], 1):
        matrix[..., joint, :] = matrix[..., parent, :]
        matrix[parent, :, :, joint, :] += np.einsum("ac,b->abc", np.eye(3), OFFSETS_M[joint])
    return matrix.reshape(9 * len(NAMES), 3 * len(NAMES))


KINEMATICS = _kinematics()
"""Positions are linear in the joints' world rotations: flattened (22 * 9) rotations times this give the flattened
(22 * 3) positions from the pelvis, in NumPy and in torch alike."""

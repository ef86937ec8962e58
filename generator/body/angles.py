"""Named joint angles, in degrees, from a motion and back.

Each joint has three channels: its bone's swing in two directions, and its twist. Unlike Euler angles these have a
single singular direction, which is put opposite the middle of the joint's range, where no bone can point. The pelvis
has no channel: its place and orientation are the root's path, so no angle depends on where the body is or faces.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS, JOINT, NAMES, SIDES, pair
from lamogen.generator.rotations import from_rotvec, inverse

_LEFT, _UP, _FORWARD = np.eye(3)
_ELBOW_TILT = np.radians(30)  # In captures the forearm bends forward and a little up from the T-pose.
_BENDS = np.cos(_ELBOW_TILT) * _FORWARD + np.sin(_ELBOW_TILT) * _UP
_BARELY_BENT = 0.05
_TRUNK = {"flexion": "forward", "bend": "to the left", "rotation": "turned to the left"}


class _Joint(NamedTuple):
    joint: str
    positive: dict[str, str]
    """Its three channels, each with what a positive angle is."""
    axes: tuple[np.ndarray, ...]
    """Where the two swings take the bone, and the bone at rest; of a left limb. Twist takes the first to the second."""
    middle_deg: tuple[float, float] = (0, 0)
    rest_deg: tuple[float, float] = (0, 0)


_TABLE = {
    "lumbar": _Joint("spine1", _TRUNK, (_FORWARD, _LEFT, _UP)),
    "thoracic": _Joint("spine2", _TRUNK, (_FORWARD, _LEFT, _UP)),
    "chest": _Joint("spine3", _TRUNK, (_FORWARD, _LEFT, _UP)),
    "neck": _Joint("neck", _TRUNK, (_FORWARD, _LEFT, _UP)),
    "head": _Joint("head", _TRUNK, (_FORWARD, _LEFT, _UP)),
    "{}_collar": _Joint(
        "{}_collar",
        {"protraction": "shoulder forward", "elevation": "shoulder up", "rotation": "rolled back"},
        (_FORWARD, _UP, _LEFT),
    ),
    "{}_shoulder": _Joint(
        "{}_shoulder",
        {"flexion": "arm forward", "abduction": "arm out and up", "rotation": "turned outward"},
        (_FORWARD, _UP, _LEFT),
        middle_deg=(0, 30),
        rest_deg=(0, 90),
    ),
    "{}_elbow": _Joint(
        "{}_elbow",
        {"flexion": "bent", "deviation": "forearm outward", "supination": "palm turned up"},
        (_BENDS, np.cross(_BENDS, _LEFT), _LEFT),
        middle_deg=(60, 0),
    ),
    "{}_wrist": _Joint(
        "{}_wrist",
        {"flexion": "toward the palm", "deviation": "toward the thumb", "supination": "palm turned up"},
        (-_UP, _FORWARD, _LEFT),
    ),
    "{}_hip": _Joint(
        "{}_hip",
        {"flexion": "thigh forward", "abduction": "thigh out", "rotation": "toes out"},
        (_FORWARD, _LEFT, -_UP),
        middle_deg=(30, 0),
    ),
    "{}_knee": _Joint(
        "{}_knee",
        {"flexion": "bent", "deviation": "shin inward", "rotation": "toes out"},
        (-_FORWARD, -_LEFT, -_UP),
        middle_deg=(60, 0),
    ),
    "{}_ankle": _Joint(
        "{}_ankle", {"flexion": "toes up", "eversion": "sole outward", "rotation": "toes out"}, (_FORWARD, _LEFT, -_UP)
    ),
}
_ROWS = [(part, side, row) for part, row in _TABLE.items() for side in (SIDES if "{}" in part else SIDES[:1])]

MEANINGS = {f"{part.format(side)}_{way}": text for part, side, row in _ROWS for way, text in row.positive.items()}
"""Each channel, and what a positive angle is."""
CHANNELS = tuple(MEANINGS)
CHANNEL = {name: index for index, name in enumerate(CHANNELS)}
JOINTS = np.array([JOINT[row.joint.format(side)] for _, side, row in _ROWS])
"""Channels 3i to 3i + 2 belong to joint `JOINTS[i]`."""

MAIN = tuple(
    name.format(side)
    for name in (
        *(f"{part}_{way}" for part in ("lumbar", "head") for way in _TRUNK),
        *(f"{{}}_{part}_{way}" for part in ("shoulder", "hip") for way in ("flexion", "abduction", "rotation")),
        *(f"{{}}_{part}_flexion" for part in ("elbow", "knee", "ankle")),
        "{}_ankle_rotation",
        "{}_collar_elevation",
    )
    for side in (SIDES if "{}" in name else SIDES[:1])
)
"""The 28 channels that carry most of a motion."""


def _swing(degrees: np.ndarray) -> np.ndarray:
    """Rotations that tip +Z toward +X and +Y by these (..., 2) angles."""
    x, y = np.moveaxis(np.radians(degrees), -1, 0)
    return from_rotvec(np.stack([-y, x, np.zeros_like(x)], -1))


_MIDDLE_DEG = np.array([row.middle_deg for _, _, row in _ROWS], float)
_BONE = np.array([(np.array(row.axes) * (1 if side == "left" else (-1, 1, 1))).T for _, side, row in _ROWS])
_SOCKET = _BONE @ _swing(_MIDDLE_DEG - [row.rest_deg for _, _, row in _ROWS])


_SEEN = np.einsum("nai,nbj->nabij", _SOCKET, _BONE).reshape(-1, 9, 3, 3)
_SEEN = np.stack(
    [*np.moveaxis(_SEEN[..., 2], -1, 0), _SEEN[..., 1, 0] - _SEEN[..., 0, 1], _SEEN[..., 0, 0] + _SEEN[..., 1, 1]], 1
)
"""(19, 5, 9) from a joint's flattened rotation to its bone in its socket, and its twist's sine and cosine."""
_HANDED_BONE = _BONE * np.linalg.det(_BONE)[:, None, None]


def ways_of(joint: str) -> list[str]:
    """The last words of a joint's three channels, or none if it has no channels."""
    return [name.rpartition("_")[2] for index, name in enumerate(CHANNELS) if NAMES[JOINTS[index // 3]] == joint]


def angles_of(motion: Motion, unwrapped: bool = True) -> np.ndarray:
    """(T, 57) degrees, in the order of `CHANNELS`. Twists that are `unwrapped` over time may pass 180."""
    frames = len(motion.rotations)
    x, y, z, sine, cosine = (_SEEN @ motion.rotations[:, JOINTS].reshape(frames, -1, 9).transpose(1, 2, 0)).swapaxes(
        0, 1
    )
    tipped, twist = np.sqrt(x * x + y * y), np.arctan2(sine, cosine)
    if unwrapped:
        twist = np.unwrap(twist)
        twist -= 2 * np.pi * np.round(np.median(twist, 1, keepdims=True) / (2 * np.pi))
    scale = np.arctan2(tipped, z) / np.maximum(tipped, 1e-12)
    angles = np.degrees(np.stack([(x * scale).T, (y * scale).T, twist.T], -1))
    angles[..., :2] += _MIDDLE_DEG
    return angles.reshape(frames, -1)


def channel_axes(angles: np.ndarray) -> np.ndarray:
    """(T, 19, 3, 3) as columns in each joint's own frame, the axes about which its three channels grow."""
    twist = np.radians(angles[:, 2::3])[..., None]
    sine, cosine, (x, y, bone) = np.sin(twist), np.cos(twist), np.moveaxis(_HANDED_BONE, -1, 0)
    return np.stack(
        [sine * x + cosine * y, sine * y - cosine * x, np.broadcast_to(bone, (len(angles), *bone.shape))], -1
    )


def rotations_at(triples: np.ndarray, rows: np.ndarray | slice) -> np.ndarray:
    """(..., N, 3, 3) rotations of the joints `JOINTS[rows]`, from their (..., N, 3) angles."""
    twist = from_rotvec(np.radians(triples[..., 2:]) * (0, 0, 1))
    return _SOCKET[rows] @ _swing(triples[..., :2] - _MIDDLE_DEG[rows]) @ twist @ inverse(_BONE[rows])


def rotations_of(angles: np.ndarray, rows: np.ndarray | slice = slice(None)) -> np.ndarray:
    """(T, N, 3, 3) rotations of the joints `JOINTS[rows]`, from all (T, 57) angles."""
    return rotations_at(angles.reshape(len(angles), -1, 3)[:, rows], rows)


def motion_of(angles: np.ndarray, root: np.ndarray, pelvis: np.ndarray, fps: float = CORPUS_FPS) -> Motion:
    """From the angles and the root's path: (T, 3) positions and (T, 3, 3) orientations. The toes stay flat."""
    rotations = np.tile(np.eye(3), (len(angles), len(NAMES), 1, 1))
    rotations[:, 0], rotations[:, JOINTS] = pelvis, rotations_of(angles)
    return Motion(root, rotations, fps)


def hinged(motion: Motion) -> Motion:
    """The same joint positions, with each upper arm rolled so that the elbow bends in its channel's plane.

    Rigs differ on that plane, which would otherwise pass for a difference between their motions.
    """
    rotations = motion.rotations.copy()
    for shoulder, elbow in zip(pair("shoulder"), pair("elbow"), strict=True):
        axes = _BONE[elbow == JOINTS][0]
        bends, aside, _ = (rotations[:, elbow] @ axes[:, 2]).mean(0) @ axes
        roll = axes @ from_rotvec(np.array([0, 0, np.arctan2(aside, bends + _BARELY_BENT)])) @ axes.T
        rotations[:, shoulder], rotations[:, elbow] = rotations[:, shoulder] @ roll, roll.T @ rotations[:, elbow]
    return replace(motion, rotations=rotations)


def sideless(channel: str) -> str:
    return channel.removeprefix("left_").removeprefix("right_")


def lopsided(channel: str) -> bool:
    """Whether a mirror changes the angle's sign, as it does a twist of the spine's."""
    return channel.partition("_")[0] in ("trunk", *_TABLE) and not channel.endswith("flexion")


def label(channel: str) -> str:
    return channel.replace("_", " ")

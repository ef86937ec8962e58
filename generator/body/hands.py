"""The fingers: their joints, and the shapes that a hand can make.

A hand's pose is (15, 3) rotation vectors in SMPL-H's order, from a flat hand with straight fingers and its palm down.
"""

from functools import lru_cache

import numpy as np

from lamogen.generator.body.skeleton import HUMAN, JOINT, NAMES, SIDES, Skeleton, pair
from lamogen.generator.rotations import between, from_rotvec, length, to_rotvec, unit

FINGERS = ("index", "middle", "pinky", "ring", "thumb")
FINGER_NAMES = tuple(f"{side}_{finger}{bone}" for side in SIDES for finger in FINGERS for bone in (1, 2, 3))
MIRROR = np.array([1.0, -1, -1])
"""Times a rotation vector of one hand, it gives the other hand's."""

_OUT, _THUMB_OUT = (1.0, 0, 0), unit(np.array([0.76, -0.2, 0.62]))
# Each left finger's first joint from the wrist, the way that it points, and the lengths of its bones.
_BUILD = (
    ((0.1108, -0.0047, 0.0277), _OUT, (0.0276, 0.0247, 0.0286)),
    ((0.1099, 0.0, 0.0), _OUT, (0.036, 0.0293, 0.0276)),
    ((0.0935, -0.0047, -0.0405), _OUT, (0.0228, 0.0166, 0.0219)),
    ((0.1036, 0.0004, -0.0208), _OUT, (0.0317, 0.0265, 0.029)),
    ((0.0405, -0.0042, 0.0259), _THUMB_OUT, (0.0327, 0.0389, 0.0314)),
)
_LEFT_M = np.array([first + np.outer(np.cumsum((0, *bones)), way) for first, way, bones in _BUILD]).round(4)
POINTS_M = np.stack([_LEFT_M, -MIRROR * _LEFT_M])
"""(2, 5, 4, 3) each finger's three joints and its tip, from the wrist, at rest."""

_THUMB_HINGE = unit(np.cross(_THUMB_OUT, (0.5, -0.45, -0.75)))


def _shape(*fingers: tuple[float, ...], thumb: tuple[float, ...]) -> np.ndarray:
    """In degrees, from the index finger to the little one: each joint's bend, and the finger's lean to the thumb.

    The thumb's first bone points away from the fingers and under the palm, and rolls. Then come its two bends.
    """
    angles = np.radians([fingers[finger] for finger in (0, 1, 3, 2)])
    turns = from_rotvec(angles[:, :3, None] * (0, 0, -1))
    turns[:, 0] = turns[:, 0] @ from_rotvec(angles[:, 3:] * (0, -1, 0))
    away, under, roll, *bends = np.radians(thumb)
    way = np.array([np.cos(away) * np.cos(under), -np.sin(under), np.sin(away) * np.cos(under)])
    base = to_rotvec(between(_THUMB_OUT, way) @ from_rotvec(roll * _THUMB_OUT))
    return np.vstack([*to_rotvec(turns), base, np.outer(bends, _THUMB_HINGE)])


_STRAIGHT = (0, 0, 0, 0)
_SHUT = _INDEX, _MIDDLE, _RING, _PINKY = (78, 96, 52, -8), (82, 98, 55, 0), (84, 98, 55, 4), (84, 96, 55, 10)
_FANNED = (0, 0, 0, 14), (0, 0, 0, 1), (0, 0, 0, -12), (0, 0, 0, -27)
_THUMB_OVER, _THUMB_ACROSS, _THUMB_UP = (18, 50, 15, 38, 58), (0, 54, 20, 45, 40), (62, 12, 0, -8, -15)
SHAPES = {
    "relaxed": _shape((9, 20, 8, 2), (12, 23, 9, 0), (16, 23, 9, -2), (18, 22, 9, -5), thumb=(35, 20, 0, 18, 8)),
    "fist": _shape(*_SHUT, thumb=_THUMB_OVER),
    "flat": _shape((0, 0, 0, -4), _STRAIGHT, (0, 0, 0, 1), (0, 0, 0, 2), thumb=(30, 4, -25, 18, 4)),
    "spread": _shape(*_FANNED, thumb=(58, 8, 0, -5, -8)),
    "point": _shape(_STRAIGHT, _MIDDLE, _RING, _PINKY, thumb=_THUMB_OVER),
    "grip": _shape((50, 70, 40, -4), (55, 72, 40, 0), (58, 72, 40, 2), (60, 68, 40, 5), thumb=(25, 52, 25, 20, 40)),
    "cup": _shape((28, 25, 12, -6), (30, 25, 12, 0), (32, 25, 12, 3), (34, 22, 12, 7), thumb=(28, 25, 0, 22, 10)),
    "claw": _shape((-8, 60, 50, 12), (-8, 62, 50, 1), (-6, 62, 50, -10), (-4, 60, 50, -22), thumb=(55, 25, 0, 20, 55)),
    "pinch": _shape((50, 40, 20, 0), (65, 85, 45, 0), (75, 90, 50, 3), (80, 90, 50, 8), thumb=(20, 45, 20, 15, 15)),
    "ok": _shape((42, 55, 32, 0), (15, 14, 6, 0), (5, 10, 5, -9), (-4, 6, 4, -22), thumb=(27, 48, 20, 15, 30)),
    "thumb": _shape(*_SHUT, thumb=_THUMB_UP),
    "peace": _shape((0, 0, 0, 12), (0, 0, 0, -10), _RING, _PINKY, thumb=_THUMB_ACROSS),
    "three": _shape(*_FANNED[:3], _PINKY, thumb=_THUMB_ACROSS),
    "four": _shape(*_FANNED, thumb=(5, 35, 10, 55, 45)),
    "gun": _shape(_STRAIGHT, _MIDDLE, _RING, _PINKY, thumb=_THUMB_UP),
    "horns": _shape((0, 0, 0, 6), _MIDDLE, _RING, (0, 0, 0, -12), thumb=_THUMB_ACROSS),
    "call": _shape(_INDEX, _MIDDLE, _RING, _FANNED[3], thumb=_THUMB_UP),
}
"""The left hand's poses."""


def is_shape(name: str) -> bool:
    """One of `SHAPES`, or the fingers that are out while the others are shut, as in "thumb-index-pinky"."""
    return name in SHAPES or {*name.split("-")} <= {*FINGERS}


def shaped(name: str, side: int) -> np.ndarray:
    """(15, 3) for the left hand (0) or the right (1)."""
    if name in SHAPES:
        return SHAPES[name] * MIRROR**side
    out = np.repeat(np.isin(FINGERS, name.split("-")), 3)[:, None]
    return np.where(out, SHAPES["spread"], np.vstack([SHAPES["fist"][:12], SHAPES["peace"][12:]])) * MIRROR**side


def both(name: str) -> np.ndarray:
    """(2, 15, 3)."""
    return np.stack([shaped(name, side) for side in range(2)])


def fingers_or_relaxed(fingers: np.ndarray | None, frames: int) -> np.ndarray:
    """(T, 2, 15, 3), to be read and not written."""
    return np.broadcast_to(both("relaxed"), (frames, 2, 15, 3)) if fingers is None else fingers


def unless_relaxed(fingers: np.ndarray) -> np.ndarray | None:
    """A file's fingers as a motion keeps them. Joints that all stay at zero were not captured."""
    return None if min(abs(fingers).max(), abs(fingers - both("relaxed")).max()) < 1e-3 else fingers


def fingers_at(fingers: np.ndarray, frames: np.ndarray) -> np.ndarray:
    """At fractional frames. A straight line between frames keeps a held shape exact, where a spline would ring."""
    frames = np.clip(frames, 0, len(fingers) - 1)
    before, after = fingers[np.floor(frames).astype(int)], fingers[np.ceil(frames).astype(int)]
    return before + (frames % 1)[:, None, None, None] * (after - before)


def keyed(fingers: np.ndarray | None) -> tuple[np.ndarray, np.ndarray]:
    """The first frame and those on either side of a change, and their (K, 2, 15, 3) poses. The others are held."""
    fingers = fingers_or_relaxed(fingers, 1)
    changes = (fingers[1:] != fingers[:-1]).any((1, 2, 3))
    keys = np.flatnonzero(np.r_[True, changes] | np.r_[changes, False])
    return keys, fingers[keys]


def held_keys(keys: np.ndarray, frames: int) -> np.ndarray:
    """(T,) which of the `keyed` poses each frame has."""
    return np.searchsorted(keys, np.arange(frames), "right") - 1


def bone_turns(poses: np.ndarray) -> np.ndarray:
    """(..., 5, 3, 3, 3) each finger's three rotations in the hand's frame, from (..., 15, 3) poses."""
    turns = from_rotvec(poses).reshape(*poses.shape[:-2], 5, 3, 3, 3)
    for bone in (1, 2):
        turns[..., bone, :, :] = turns[..., bone - 1, :, :] @ turns[..., bone, :, :]
    return turns


def curls_deg(poses: np.ndarray) -> np.ndarray:
    """(..., 5) how far each finger's middle bone has turned from its rest on the hand."""
    return np.degrees(length(to_rotvec(bone_turns(poses)[..., 1, :, :])))


def nearest(fingers: np.ndarray) -> np.ndarray:
    """(..., 2) the name of the shape that each hand is most like, from (..., 2, 15, 3) poses."""

    def ways(poses: np.ndarray) -> np.ndarray:
        return (bone_turns(poses) @ unit(np.diff(_LEFT_M, axis=1))[..., None]).reshape(*poses.shape[:-2], -1)

    likeness = ways(fingers * MIRROR ** np.arange(2)[:, None, None]) @ ways(np.array([*SHAPES.values()])).T
    return np.array([*SHAPES])[likeness.argmax(-1)]


@lru_cache(maxsize=8)
def with_fingers(skeleton: Skeleton) -> Skeleton:
    """Its 22 joints and then `FINGER_NAMES`, with hands as large as its forearms call for."""
    wrists, body = pair("wrist"), len(NAMES)
    sizes = length(skeleton.offsets_m[wrists]) / length(HUMAN.offsets_m[wrists])
    places = skeleton.rest_m[wrists, None] + sizes[:, None, None] * POINTS_M[:, :, :3].reshape(2, -1, 3)
    parents = [
        JOINT[f"{name.partition('_')[0]}_wrist"] if name.endswith("1") else joint - 1
        for joint, name in enumerate(FINGER_NAMES, body)
    ]
    rest_m = np.vstack([skeleton.rest_m[:body], *places])
    return Skeleton(rest_m, NAMES + FINGER_NAMES, (*skeleton.parents[:body], *parents))


FINGERED = with_fingers(HUMAN)
"""The skeleton that the figure is skinned to, and that files hold."""

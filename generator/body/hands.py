"""The fingers, and the shapes that a hand can make."""

import numpy as np

FINGERS = ("index", "middle", "pinky", "ring", "thumb")
MIRROR = np.array([1.0, -1, -1])
"""Times a rotation vector of one hand, it gives the other hand's."""

_OPEN, _SHUT = (0, 0, 0), (85, 100, 60)
_BENDS = {
    "relaxed": [(15, 20, 10)] * 4, "fist": [_SHUT] * 4, "flat": [_OPEN] * 4, "spread": [_OPEN] * 4,
    "point": [_OPEN, _SHUT, _SHUT, _SHUT], "grip": [(55, 70, 40)] * 4, "cup": [(30, 25, 15)] * 4,
    "claw": [(0, 65, 50)] * 4, "pinch": [(45, 40, 20)] * 4, "ok": [(45, 60, 30), _OPEN, _OPEN, _OPEN],
    "thumb": [_SHUT] * 4, "peace": [_OPEN, _OPEN, _SHUT, _SHUT], "three": [_OPEN, _OPEN, _SHUT, _OPEN],
    "four": [_OPEN] * 4, "gun": [_OPEN, _SHUT, _SHUT, _SHUT], "horns": [_OPEN, _SHUT, _OPEN, _SHUT],
    "call": [_SHUT, _SHUT, _OPEN, _SHUT],
}  # fmt: skip
SHAPES = {name: np.outer(np.radians([*bends, _OPEN]), (0, 0, -1)) for name, bends in _BENDS.items()}
"""(15, 3) rotation vectors of the left hand's joints."""


def shaped(name: str, side: int) -> np.ndarray:
    """(15, 3) for the left hand (0) or the right (1)."""
    return SHAPES[name] * MIRROR**side


def fingers_at(fingers: np.ndarray, frames: np.ndarray) -> np.ndarray:
    """At fractional frames. A straight line between frames keeps a held shape exact, where a spline would ring."""
    frames = np.clip(frames, 0, len(fingers) - 1)
    before, after = fingers[np.floor(frames).astype(int)], fingers[np.ceil(frames).astype(int)]
    return before + (frames % 1)[:, None, None, None] * (after - before)

"""The fingers' shapes over time."""

import numpy as np

from lamogen.generator.body.hands import shaped
from lamogen.generator.labanlite.model.plan import HANDS, Track
from lamogen.generator.performing.forms.keys import Keys


def fingers_of(keys: dict[Track, Keys], frames: int, own: np.ndarray | None, share: np.ndarray) -> np.ndarray | None:
    """As `Motion.fingers`. Where the score names no shape they are relaxed, or by (T, 2) `share` a capture's `own`."""
    found = [
        hand in keys and keys[hand].curve(lambda form, side=side: form.shape and shaped(form.shape, side).ravel())  # type: ignore[misc]
        for side, hand in enumerate(HANDS)
    ]
    if own is None and not any(found):
        return None
    fingers = np.tile([shaped("relaxed", side) for side in range(2)], (frames, 1, 1, 1))
    if own is not None:
        fingers += share[..., None, None] * (own - fingers)
    for side, curve in enumerate(found):
        if curve:
            fingers[:, side] += curve[0][:, None, None] * (curve[1].reshape(frames, -1, 3) - fingers[:, side])
    return fingers

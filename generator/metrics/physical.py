"""How physical a motion is, and how near to another."""

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import pair
from lamogen.generator.rotations import length

_DOWN_M = 0.03


def _posed(motion: Motion) -> np.ndarray:
    return motion.positions - motion.root[:, None] * (1, 0, 1)


def joint_error_cm(truth: Motion, made: Motion) -> float:
    """Without the root's travel over the floor."""
    frames = min(len(truth), len(made))
    return 100 * float(length(_posed(truth)[:frames] - _posed(made)[:frames]).mean())


def physics(motion: Motion) -> dict[str, float]:
    """Slide is that of the stillest heel or toe while a foot is down. A knee pop is a spike in its acceleration."""
    joints, lowest = motion.positions, motion.sole_heights.min(1)
    slide = length(np.diff(joints[:, [*pair("ankle"), *pair("foot")], ::2], axis=0)).min(1)
    down = np.maximum(lowest[1:], lowest[:-1]) < _DOWN_M
    return {
        "slide cm/s": 100 * motion.fps * float(slide[down].mean()) if down.any() else float("nan"),
        "under floor cm": 100 * max(0.0, -float(joints[..., 1].min())),
        "jitter m/s3": motion.fps**3 * float(length(np.diff(joints, 3, axis=0)).mean()),
        "peak knee m/s2": motion.fps**2 * float(length(np.diff(joints[:, pair("knee")], 2, axis=0)).max()),
        "joint speed m/s": motion.fps * float(length(np.diff(_posed(motion), axis=0)).mean()),
    }

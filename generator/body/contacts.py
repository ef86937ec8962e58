"""When each foot stands on the floor, read from the motion alone."""

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS, pair
from lamogen.generator.rotations import length
from lamogen.generator.signals import runs

# In leg lengths.
_PLANTED_A_SECOND, _HIGHEST_SOLE, _SHORTEST_STEP, _GLIDE = 0.356, 0.0712, 0.0534, 0.095
_SHORTEST_STEP_S = 0.15


def speed_of(points: np.ndarray, fps: float) -> np.ndarray:
    """From each frame to the next. The last frame repeats the one before."""
    steps = length(np.diff(points, axis=0)) * fps
    return np.concatenate([steps, steps[-1:]]) if len(steps) else np.zeros(points.shape[:-1])


def planted(motion: Motion) -> np.ndarray:
    """(T, 2) whether each foot stays on one spot of the floor from this frame to the next."""
    if motion.fps > CORPUS_FPS:  # Over a shorter time, a capture's noise is as fast as a step.
        down = planted(motion.resampled(CORPUS_FPS))
        return down[np.minimum(np.arange(len(motion)) * CORPUS_FPS / motion.fps + 1e-6, len(down) - 1).astype(int)]
    feet = motion.positions[:, [pair("ankle"), pair("foot")]] / motion.skeleton.leg_m
    low, last = motion.sole_heights / motion.skeleton.leg_m < _HIGHEST_SOLE, len(motion) - 1
    down = (speed_of(feet, motion.fps).min(1) < _PLANTED_A_SECOND) & low & np.r_[low[1:], low[-1:]]
    for side in range(2):
        foot = feet[:, :, side]
        for start, stop in runs(~down[:, side]):
            moved = length(foot[start : stop + 1] - foot[start]).min(1).max()
            down[start:stop, side] = moved < _SHORTEST_STEP and low[start, side]
        # A foot that creeps, too slowly to be seen as moving, is given a short step each time that it has got far.
        for start, stop in runs(down[:, side]):
            while (far := length(foot[start : min(stop, last)] - foot[start]).min(1) > _GLIDE).any():
                start += int(far.argmax())
                down[max(start - round(_SHORTEST_STEP_S * motion.fps), 0) : start, side] = False
    return down

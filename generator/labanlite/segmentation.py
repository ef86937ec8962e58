"""The detector's first step: cutting each track into intervals. Interval `t` of a signal runs from frame t to t + 1."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from lamogen.generator.labanlite.cells import ON_FLOOR_M
from lamogen.generator.labanlite.path import sample
from lamogen.generator.motion import Motion
from lamogen.generator.rotations import length
from lamogen.generator.skeleton import FPS, pair

Interval = tuple[int, int, bool]
"""First frame, last frame, and whether the limb holds."""

_PLANTED_M_S = 0.3
_RAISED_HOLD_M_S = 0.2
_HAND_HOLD_M_S = 0.2
_SHORTEST_STEP_M = 0.045
_GLIDE_M = 0.08
_SHORTEST_FRAMES = 3


def runs(flags: np.ndarray) -> list[tuple[int, int]]:
    """The start and stop of each stretch of true values."""
    edges = np.flatnonzero(np.diff(flags.astype(np.int8), prepend=0, append=0)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def _speed(points: np.ndarray) -> np.ndarray:
    steps = length(np.diff(points, axis=0)) * FPS
    return np.concatenate([steps, steps[-1:]]) if len(steps) else np.zeros(points.shape[:-1])


def _lasting(flags: np.ndarray, frames: int) -> np.ndarray:
    kept = np.zeros_like(flags)
    for start, stop in runs(flags):
        kept[start:stop] = stop - start >= frames
    return kept


def planted(motion: Motion) -> np.ndarray:
    """(T, 2) whether each foot stays on one spot of the floor from this frame to the next."""
    feet = motion.positions[:, [pair("ankle"), pair("foot")]]
    soles = motion.sole_heights
    last = len(motion) - 1
    down = (_speed(feet).min(1) < _PLANTED_M_S) & (np.maximum(soles, np.r_[soles[1:], soles[-1:]]) < 1.5 * ON_FLOOR_M)
    for side in range(2):
        foot = feet[:, :, side]
        for start, stop in runs(~down[:, side]):
            moved = length(foot[start : stop + 1] - foot[start]).min(1).max()
            down[start:stop, side] = moved < _SHORTEST_STEP_M and soles[start, side] < 1.5 * ON_FLOOR_M
        # A foot that creeps, too slowly to be seen as moving, is given a short step each time that it has got far.
        for start, stop in runs(down[:, side]):
            while (far := length(foot[start : min(stop, last)] - foot[start]).min(1) > _GLIDE_M).any():
                start += int(far.argmax())
                down[max(start - _SHORTEST_FRAMES, 0) : start, side] = False
    return down


def _intervals(holding: np.ndarray, speed: np.ndarray, cuts: Iterable[int]) -> list[Interval]:
    """Holds, and the moves between them, which are cut again wherever the limb slows to turn."""
    from scipy.signal import find_peaks  # It takes most of a second to import, and generating does not need it.

    edges = {0, len(holding), *cuts, *(edge for run in runs(holding) for edge in run)}
    troughs, found = find_peaks(-speed, prominence=0.15, distance=_SHORTEST_FRAMES)
    for trough, depth in zip(troughs.tolist(), found["prominences"].tolist(), strict=True):
        turn = trough + int(speed[trough + 1] < speed[trough - 1])
        if not holding[trough] and depth > 0.5 * speed[trough] and edges.isdisjoint(range(turn - 1, turn + 2)):
            edges.add(turn)
    return [(start, stop, bool(holding[start])) for start, stop in pairwise(sorted(edges))]


def foot_intervals(motion: Motion, side: int, down: np.ndarray, cuts: Iterable[int]) -> list[Interval]:
    speed = _speed(motion.positions[:, pair("ankle")[side]])
    raised = (speed < _RAISED_HOLD_M_S) & ~down & (motion.sole_heights[:, side] > 1.5 * ON_FLOOR_M)
    return _intervals(down | _lasting(raised, 2 * _SHORTEST_FRAMES), speed, cuts)


def hand_intervals(places: np.ndarray, cuts: Iterable[int]) -> list[Interval]:
    speed = _speed(places)
    holding = ~_lasting(speed >= _HAND_HOLD_M_S, _SHORTEST_FRAMES - 1)
    return _intervals(_lasting(holding, _SHORTEST_FRAMES + 1), speed, cuts)


def key_frames(signal: np.ndarray, cuts: Iterable[int]) -> list[int]:
    """Frames between which straight lines stay within 1 of a (T + 1, N) signal (Douglas and Peucker's method)."""
    keys = {0, len(signal) - 1, *cuts}
    pending = list(pairwise(sorted(keys)))
    while pending:
        start, stop = pending.pop()
        if stop - start < 2:
            continue
        share = np.arange(stop - start)[:, None] / (stop - start)
        errors = length(signal[start:stop] - signal[start] - share * (signal[stop] - signal[start]))
        if errors.max() > 1:
            worst = start + int(errors.argmax())
            keys.add(worst)
            pending += [(start, worst), (worst, stop)]
    return sorted(keys)


def via_frames(places: np.ndarray, start: int, stop: int, tolerance_m: float) -> np.ndarray:
    """The fewest evenly spaced, fractional frames after `start`, the last at `stop`, that trace the places closely."""
    frames, span = np.arange(start, stop + 1), places[start : stop + 1]
    count = 1
    while 2 * (count + 1) <= stop - start:
        keys = np.linspace(start, stop, count + 1)
        if length(sample(frames, keys, sample(keys, frames, span)) - span).max() < tolerance_m:
            break
        count += 1 + count // 4
    return np.linspace(start, stop, count + 1)[1:]

"""The detector's first step: cutting each track into intervals. Interval `t` of a signal runs from frame t to t + 1."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from lamogen.generator.body.contacts import speed_of
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS, pair
from lamogen.generator.labanlite.model.cells import ON_FLOOR_M
from lamogen.generator.rotations import length
from lamogen.generator.signals import runs, sample

Interval = tuple[int, int, bool]
"""First frame, last frame, and whether the limb holds."""

_RAISED_HOLD_M_S = 0.2
_HAND_HOLD_M_S = 0.2
_SHORTEST_FRAMES = 3


def _lasting(flags: np.ndarray, frames: int) -> np.ndarray:
    kept = np.zeros_like(flags)
    for start, stop in runs(flags):
        kept[start:stop] = stop - start >= frames
    return kept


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
    speed = speed_of(motion.positions[:, pair("ankle")[side]], motion.fps)
    raised = (speed < _RAISED_HOLD_M_S) & ~down & (motion.sole_heights[:, side] > 1.5 * ON_FLOOR_M)
    return _intervals(down | _lasting(raised, 2 * _SHORTEST_FRAMES), speed, cuts)


def hand_intervals(places: np.ndarray, cuts: Iterable[int]) -> list[Interval]:
    speed = speed_of(places, CORPUS_FPS)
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

"""Curves over time: sampling, smoothing and finding stretches. The first axis is always time."""

from functools import lru_cache

import numpy as np
from scipy.ndimage import correlate1d, maximum_filter1d


def sample(times: np.ndarray, known: np.ndarray, values: np.ndarray) -> np.ndarray:
    """Linear interpolation of each column."""
    return np.array([np.interp(times, known, column) for column in values.T]).T


def ease_through(times: np.ndarray, known: np.ndarray, values: np.ndarray) -> np.ndarray:
    """A cubic through (N, K) values that never overshoots them, and so rests wherever they repeat or turn back.

    It is Fritsch and Butland's, and differs from SciPy's in not being slow to set up.
    """
    if len(known) < 2:
        return np.repeat(values, len(times), 0)
    spans = np.maximum(known[1:] - known[:-1], 1e-6)[:, None]
    rates = (values[1:] - values[:-1]) / spans
    before, after = rates[:-1], rates[1:]
    slopes = np.zeros_like(values)
    np.divide(2 * before * after, before + after, out=slopes[1:-1], where=before * after > 0)
    slopes[0], slopes[-1] = rates[0], rates[-1]
    at = np.searchsorted(known[1:-1], times, side="right")
    span, rate, (first, last) = spans.take(at, 0), rates.take(at, 0), slopes.take([at, at + 1], 0)
    u = np.minimum(np.maximum((times - known[at])[:, None] / span, 0), 1)
    bulge = (first - rate) * (1 - u) - (last - rate) * u
    return values.take(at, 0) + span * u * (rate + (1 - u) * bulge)


def bridged(values: np.ndarray, known: np.ndarray) -> np.ndarray:
    """(T, N) values where they are known, and easy curves between."""
    at = np.flatnonzero(known)
    return ease_through(np.arange(len(known)), at, values[at]) if len(at) else np.zeros_like(values)


@lru_cache(maxsize=64)
def _gaussian(frames: float) -> np.ndarray:
    reach = int(4 * frames + 0.5)
    weights = np.exp(-0.5 * (np.arange(-reach, reach + 1) / frames) ** 2)
    return weights / weights.sum()


def smoothed(values: np.ndarray, frames: float, loops: bool = False) -> np.ndarray:
    """By a Gaussian with this deviation."""
    return correlate1d(values, _gaussian(frames), axis=0, mode="wrap" if loops else "nearest")


def envelope(values: np.ndarray, frames: float) -> np.ndarray:
    """A smooth curve that is hardly ever under the given one."""
    return smoothed(maximum_filter1d(values, 2 * round(frames) + 1, axis=0), 0.6 * frames)


def smoothstep(share: np.ndarray) -> np.ndarray:
    share = np.minimum(np.maximum(share, 0), 1)
    return share * share * (3 - 2 * share)


def frames_from(flags: np.ndarray) -> np.ndarray:
    """(T,) how far each frame is from the nearest true one; infinite if there is none."""
    frames = np.arange(len(flags))
    since = frames - np.maximum.accumulate(np.where(flags, frames, -np.inf))
    return np.minimum(since, np.minimum.accumulate(np.where(flags, frames, np.inf)[::-1])[::-1] - frames)


def runs(flags: np.ndarray) -> list[tuple[int, int]]:
    """The start and stop of each stretch of true values."""
    padded = np.zeros(len(flags) + 2, bool)
    padded[1:-1] = flags
    edges = np.flatnonzero(padded[1:] != padded[:-1]).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))

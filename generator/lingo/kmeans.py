"""K-means with a weight on each point, which SciPy's does not take."""

import numpy as np

_ROUNDS = 20


def distances(points: np.ndarray, centres: np.ndarray) -> np.ndarray:
    """(N, K), squared."""
    return np.maximum(np.square(points).sum(1)[:, None] - 2 * points @ centres.T + np.square(centres).sum(1), 0)


def cluster(points: np.ndarray, weights: np.ndarray, count: int, seed: int = 0) -> np.ndarray:
    """(count, D) centres, from a k-means++ start."""
    random = np.random.default_rng(seed)
    centres = np.empty((count, points.shape[1]), points.dtype)
    nearest = np.full(len(points), 1e6)
    for index in range(count):
        odds = weights * nearest + 1e-12
        centres[index] = points[random.choice(len(points), p=odds / odds.sum())]
        nearest = np.minimum(nearest, np.square(points - centres[index]).sum(1))
    for _ in range(_ROUNDS):
        owner = (points @ centres.T - np.square(centres).sum(1) / 2).argmax(1)
        members = (owner == np.arange(count)[:, None]) * weights
        used = members.any(1)
        centres[used] = members[used] @ points / members[used].sum(1, keepdims=True)
    return centres

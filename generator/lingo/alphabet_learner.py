"""Learning the alphabet: cut, normalise, cluster."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from lamogen.generator.body.angles import CHANNEL, CHANNELS, lopsided
from lamogen.generator.body.skeleton import other_side
from lamogen.generator.lingo.alphabet import POINTS, Alphabet
from lamogen.generator.lingo.kmeans import cluster, distances
from lamogen.generator.lingo.letters import segments, turning_points

SIZES = (12, 14, 16, 18, 20)
_SMALLEST_SCALE_DEG = 3.0
_SCALE_CAP_DEG = 60.0
_MOST_SEGMENTS = 4000
_WORTH_A_PAIR = 0.06
_TIME = np.linspace(0, 1, POINTS)
# Eased rises, early to late. They carry almost no weight, and give letters to a channel that the corpus never moves.
_PRIOR = np.array([(1 - np.cos(np.pi * _TIME**power)) / 2 for power in np.geomspace(0.3, 3.3, 26)])


@dataclass(frozen=True, eq=False)
class Segments:
    """A corpus, cut at its turning points."""

    clip: np.ndarray
    channel: np.ndarray
    falls: np.ndarray
    progress: np.ndarray
    """(N, POINTS) from 0 at the segment's start to 1 at its end."""
    weight: np.ndarray
    """What a squared error in its shape costs in squared degrees."""

    @classmethod
    def of(cls, clips: Iterable[np.ndarray]) -> "Segments":
        """From each clip's angles."""
        parts = []
        for clip, angles in enumerate(clips):
            channel, length, points = segments(angles, turning_points(angles))
            change = points[:, -1] - points[:, 0]
            kept = (np.abs(change) >= np.maximum(_SMALLEST_SCALE_DEG, 0.8 * np.ptp(points, axis=1))) & (length > 1)
            progress = ((points[kept] - points[kept, :1]) / change[kept, None]).astype(np.float32)
            weight = np.minimum(np.abs(change), _SCALE_CAP_DEG) ** 2 * np.minimum(length, 20)
            parts.append((np.full(kept.sum(), clip), channel[kept], change[kept] < 0, progress, weight[kept]))
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def of_clips(self, clips: np.ndarray) -> "Segments":
        kept = np.isin(self.clip, clips)
        return Segments(*(column[kept] for column in vars(self).values()))


def learn_alphabet(corpus: Segments, sizes: tuple[int, ...] = SIZES, seed: int = 0) -> Alphabet:
    """Each channel gets the first of `sizes` after which more letters no longer pay.

    Left and right share their letters, so a mirrored motion is spelled alike.
    """
    shapes = np.full((len(CHANNELS), max(sizes), POINTS), np.nan, np.float32)
    for channel, name in enumerate(CHANNELS):
        if (twin := CHANNEL[other_side(name)]) < channel:
            shapes[channel] = shapes[twin]
            continue
        ours = (corpus.channel == channel) | (corpus.channel == twin)
        ways = [ours] if lopsided(name) else [ours & ~corpus.falls, ours & corpus.falls]
        samples = [_sample(corpus, way, seed) for way in ways]
        last_error = np.inf
        for size in sizes:
            centres = [cluster(*sample, size // 2, seed) for sample in samples]
            error = sum(distances(p, c).min(1) @ weights for (p, weights), c in zip(samples, centres, strict=True))
            if error > (1 - _WORTH_A_PAIR) * last_error:
                break
            last_error = error
            rises, falls = (way[np.argsort(-way.mean(1))] for way in (centres[0], centres[-1]))
            shapes[channel, 0:size:2], shapes[channel, 1:size:2] = rises, 1 - falls
    return Alphabet(shapes.astype(np.float16).astype(np.float32))


def _sample(corpus: Segments, chosen: np.ndarray, seed: int) -> tuple[np.ndarray, np.ndarray]:
    rows = np.random.default_rng(seed).permutation(np.flatnonzero(chosen))[:_MOST_SEGMENTS]
    return np.r_[corpus.progress[rows], _PRIOR], np.r_[corpus.weight[rows], np.ones(len(_PRIOR))]

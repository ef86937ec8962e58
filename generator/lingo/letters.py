"""Spelling angle curves as letters, and reading them back."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lamogen.generator.body.angles import CHANNELS, sideless
from lamogen.generator.lingo.alphabet import POINTS, Alphabet

_ROUNDS = 8
# The smallest turn that cuts a curve, and the largest miss that a letter is allowed. It is finer where a joint
# carries much of the body or hardly moves.
_GRAINS = {
    1.0: ("thoracic", "chest", "collar", "knee_deviation", "wrist_flexion", "wrist_deviation"),
    2.5: ("lumbar", "knee_rotation"),
    3.5: ("hip", "neck", "ankle_eversion"),
    6.0: ("head", "wrist", "ankle"),
    4.5: ("shoulder", "elbow", "knee"),
}
_GRAIN_DEG = np.array(
    [next(grain for grain, parts in _GRAINS.items() if sideless(name).startswith(parts)) for name in CHANNELS]
)


@dataclass(frozen=True, eq=False)
class Letters:
    """Every letter of a clip, channel by channel and in order of time. Each starts where the last one ends."""

    channel: np.ndarray
    letter: np.ndarray
    scale: np.ndarray
    """Degrees between its ends."""
    bias: np.ndarray
    """Degrees at its lower end."""
    length: np.ndarray
    """Frames from its first to its last; a channel's lengths add up to one less than the clip's frames."""

    def __len__(self) -> int:
        return len(self.letter)

    @cached_property
    def frames(self) -> int:
        return int(self.length.sum()) // len(CHANNELS) + 1

    @cached_property
    def start(self) -> np.ndarray:
        return np.cumsum(self.length) - self.length - self.channel * (self.frames - 1)

    @cached_property
    def active(self) -> np.ndarray:
        """(T, channels) which letter is under way."""
        last = np.diff(self.channel, append=len(CHANNELS))
        return np.repeat(np.arange(len(self)), self.length + last).reshape(len(CHANNELS), -1).T

    @cached_property
    def phase(self) -> np.ndarray:
        """(T, channels) how far through that letter, from 0 to 1."""
        return (np.arange(self.frames)[:, None] - self.start[self.active]) / np.maximum(self.length, 1)[self.active]


def turning_points(angles: np.ndarray) -> np.ndarray:
    """(channels, T) true at both ends and at each extremum that stands out."""
    from scipy.signal import find_peaks

    cuts = np.zeros(angles.shape[::-1], bool)
    cuts[:, [0, -1]] = True
    for channel in np.flatnonzero(np.ptp(angles, axis=0) >= _GRAIN_DEG):
        for curve in (angles[:, channel], -angles[:, channel]):
            cuts[channel, find_peaks(curve, prominence=_GRAIN_DEG[channel])[0]] = True
    return cuts


def segments(angles: np.ndarray, cuts: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each segment's channel, its length, and its (N, POINTS) evenly spaced angles."""
    channel, frame = np.nonzero(cuts)
    inner = np.flatnonzero((np.diff(channel) == 0) if len(angles) > 1 else np.ones(len(channel)))
    length = np.diff(frame, append=0)[inner]
    at = (channel * len(angles) + frame)[inner, None] + length[:, None] * np.linspace(0, 1, POINTS)
    return channel[inner], length, np.interp(at, np.arange(angles.size), angles.T.ravel())


def _fit(angles: np.ndarray, cuts: np.ndarray, alphabet: Alphabet) -> Letters:
    channel, length, points = segments(angles, cuts)
    first, last = points[:, 0].round(2), points[:, -1].round(2)
    bias, scale, falls = np.minimum(first, last), np.abs(last - first), last < first
    letter = falls.astype(int)
    for rows in np.array_split(np.arange(len(channel)), 1 + len(channel) // 8192):
        shapes = alphabet.shapes.reshape(len(CHANNELS), -1, 2, POINTS)[channel[rows], :, letter[rows]]
        misses = scale[rows, None, None] * shapes - (points[rows] - bias[rows, None])[:, None]
        letter[rows] += 2 * np.nan_to_num(np.einsum("nkp,nkp->nk", misses, misses), nan=np.inf).argmin(1)
    return Letters(channel, letter, scale.round(2), bias, length)


def spell(angles: np.ndarray, alphabet: Alphabet) -> Letters:
    """Cut at the turning points, and again wherever no letter fits: at the edge of a hold, as a rule."""
    cuts = turning_points(angles)
    for _ in range(_ROUNDS):
        letters = _fit(angles, cuts, alphabet)
        missed = np.abs(read(letters, alphabet) - angles) > _GRAIN_DEG
        if not missed.any():
            break
        for poor in np.unique(letters.active[missed]):
            channel, start = letters.channel[poor], letters.start[poor]
            curve = angles[start : start + letters.length[poor] + 1, channel]
            chord = curve[0] + (curve[-1] - curve[0]) / (len(curve) - 1) * np.arange(len(curve))
            cuts[channel, start + np.abs(curve - chord).argmax()] = True
    return letters


def read(letters: Letters, alphabet: Alphabet) -> np.ndarray:
    """(T, channels) the angles that the letters spell."""
    firsts = (letters.channel * alphabet.shapes.shape[1] + letters.letter) * POINTS
    at = letters.phase * (POINTS - 1)
    below = np.minimum(at.astype(int), POINTS - 2)
    share, index, points = at - below, firsts[letters.active] + below, alphabet.shapes.ravel()
    shape = points[index] * (1 - share) + points[index + 1] * share
    return letters.bias[letters.active] + letters.scale[letters.active] * shape

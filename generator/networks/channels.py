"""What the accompanist reads and writes: every track's place as plain numbers, of which any may be left open."""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import minimum_filter1d

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.labanlite.layout.guide import Guide
from lamogen.generator.labanlite.model.path import floor_points, to_body
from lamogen.generator.labanlite.model.plan import FEET, HANDS, LIMBS, STANDING, TRACKS
from lamogen.generator.rotations import to_rotvec
from lamogen.generator.signals import smoothed

# For each channel: how far it usually strays from its slow trend, and the furthest that is still no action of its own.
_TABLE: dict[str, tuple[tuple[float, float], ...]] = {
    **dict.fromkeys(FEET, ((0.04, 0),) * 3),
    **dict.fromkeys(HANDS, ((0.04, 0.16),) * 3),
    "travel": ((0.15, 0), (0.15, 0), (0.3, 0)),
    "pelvis": ((0.015, 0.07), (3, 15), (8, 45), (3, 12)),
    "torso": ((4, 22), (5, 28), (4, 18)),
    "head": ((6, 30), (8, 40), (5, 25)),
    "sway": ((0.035, 0.2),) * 2,
}
"""Travel is its pace to the left, forward and round, and sway the pelvis's place to the left of the path and ahead."""
_ENDS = np.cumsum([len(rows) for rows in _TABLE.values()]).tolist()
COLUMNS = {name: slice(end - len(rows), end) for (name, rows), end in zip(_TABLE.items(), _ENDS, strict=True)}
CHANNELS = _ENDS[-1]
USUAL, FURTHEST = np.concatenate(list(_TABLE.values())).T
GROUP_OF = np.repeat(np.arange(len(_TABLE)), [len(rows) for rows in _TABLE.values()])
AT_REST = np.concatenate([*(STANDING[track] for track in TRACKS), (0, 0)])
TWIST = COLUMNS["pelvis"].start + 2

UNKNOWN_GAIN = 3.0
"""A track of which a plan has only symbols, or nothing, is this much further from its base than one at rest."""
_FADE_S = 0.2
PATCH = 2
"""The network takes this many frames at a time."""
INPUTS = 3 * CHANNELS + 2 * len(_TABLE) + len(FEET)
_NOISE_S = {2.5: 4, 1.2: 8, 0.5: 8, 0.2: 4}
"""How slowly each kind of noise changes, and how many of that kind there are."""
NOISE = sum(_NOISE_S.values())
NOISE_MARGIN = round(3 * max(_NOISE_S) * CORPUS_FPS / PATCH)


class Question(NamedTuple):
    """Each is (..., T, N)."""

    base: np.ndarray
    """What the plan has in each channel."""
    open: np.ndarray
    """How far each channel is the accompanist's to move, from 0 to 1."""
    vague: np.ndarray
    """By group: the plan has no target for it."""
    absent: np.ndarray
    """By group: it has not even a symbol."""
    planted: np.ndarray

    @property
    def scale(self) -> np.ndarray:
        """What the network's answer is multiplied by."""
        return USUAL * (1 + (UNKNOWN_GAIN - 1) * self.vague[..., GROUP_OF])

    @property
    def inputs(self) -> np.ndarray:
        """(..., T, INPUTS)"""
        places = (self.base - AT_REST) / (5 * USUAL)
        rates = 4 * np.diff(places, axis=-2, prepend=places[..., :1, :])
        columns = np.arcsinh(places), np.arcsinh(rates), self.open, self.vague, self.absent, self.planted
        return np.concatenate(columns, -1, dtype=np.float32)


def faded(flags: np.ndarray) -> np.ndarray:
    """A share that is 1 only well inside the frames that are true."""
    frames = _FADE_S * CORPUS_FPS
    return smoothed(1.0 * minimum_filter1d(flags, round(4 * frames) + 1, axis=0, mode="nearest"), frames)


def pace_of(path: np.ndarray) -> np.ndarray:
    """(T, 3) to the left, forward and round, a second."""
    moves = np.diff(path, axis=0, append=2 * path[-1:] - path[-2:][:1]) * CORPUS_FPS
    return np.column_stack([to_body(floor_points(moves), path * (0, 0, 1))[:, ::2], moves[:, 2]])


def channels_of(guide: Guide) -> np.ndarray:
    """(T, CHANNELS)"""
    columns = []
    for track in TRACKS:
        places = guide.lanes[track].places
        if track == "travel":
            places = pace_of(guide.path)
        elif track not in LIMBS:
            places = np.hstack([places[:, :-9], np.degrees(to_rotvec(places[:, -9:].reshape(-1, 3, 3)))])
        columns.append(places)
    return np.hstack([*columns, np.zeros((len(guide.path), 2))])


def coloured(white: np.ndarray) -> np.ndarray:
    """(N, NOISE) white noise, a row for each patch, as noise that changes as slowly as a body's whims do."""
    kinds = np.split(white, np.cumsum(list(_NOISE_S.values()))[:-1], axis=1)
    widths = (seconds * CORPUS_FPS / PATCH for seconds in _NOISE_S)
    return np.hstack(
        [smoothed(own, width) * (4 * np.pi * width**2) ** 0.25 for own, width in zip(kinds, widths, strict=True)]
    )

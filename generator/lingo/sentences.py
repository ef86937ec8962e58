"""A motion's sentence: its words in order, each as a phrase with its time, count, size and tempo."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.angles import CHANNEL
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS, other_side
from lamogen.generator.lingo.letters import Letters
from lamogen.generator.lingo.words import Lexicon, spelled

_CHANGE_COST = 14.0
"""How much likelier, in nats summed over frames, another word must be before the sentence moves on to it."""


class Phrase(NamedTuple):
    """A word as it was performed. Its size and tempo are 1 where its letters have their usual scale and length."""

    word: str
    start_s: float
    end_s: float
    strokes: int
    """How often its telling letter comes."""
    size: float
    tempo: float


def spans_of(chances: np.ndarray) -> list[tuple[int, int, int]]:
    """The likeliest words, each with its first and last frame, by Viterbi's method."""
    totals, stayed, leaders = np.zeros(chances.shape[1]), np.empty(chances.shape, bool), np.empty(len(chances), int)
    for frame, row in enumerate(np.maximum(chances, -6)):
        leaders[frame] = totals.argmax()
        stayed[frame] = totals >= totals[leaders[frame]] - _CHANGE_COST
        totals = np.maximum(totals, totals[leaders[frame]] - _CHANGE_COST) + row
    words = np.full(len(chances), totals.argmax())
    for frame in range(len(chances) - 1, 0, -1):
        words[frame - 1] = words[frame] if stayed[frame, words[frame]] else leaders[frame]
    edges = [0, *(np.flatnonzero(np.diff(words)) + 1).tolist(), len(words)]
    return [(int(words[start]), start, stop) for start, stop in pairwise(edges)]


def strokes_in(letters: Letters, channel: str, start: int, stop: int) -> np.ndarray:
    """The large letters within some frames, of the channel or of its mirror image, whichever moves more."""
    middle = letters.start + letters.length / 2
    sides = [
        np.flatnonzero((letters.channel == CHANNEL[name]) & (start <= middle) & (middle < stop))
        for name in (channel, other_side(channel))
    ]
    own = max(sides, key=lambda rows: letters.scale[rows].sum())
    return own[letters.scale[own] >= 0.45 * letters.scale[own].max(initial=0)]


def sentence_of(motion: Motion, lexicon: Lexicon) -> list[Phrase]:
    letters, features = spelled(motion)
    phrases = []
    for word, start, stop in spans_of(lexicon.chances(features)):
        name, strokes, size, tempo = lexicon.names[word], 1, 1.0, 1.0
        for channel, letter, scale, _, length in lexicon.letters.get(name, ())[:1]:
            rows = strokes_in(letters, channel, start, stop)
            if len(rows := rows[letters.letter[rows] % 2 == letter.islower()]):
                size, tempo = np.median(letters.scale[rows]) / scale, length / max(np.median(letters.length[rows]), 1)
                strokes = len(rows)
        phrases.append(Phrase(name, start / CORPUS_FPS, stop / CORPUS_FPS, strokes, float(size), float(tempo)))
    return phrases


def ranked(motion: Motion, lexicon: Lexicon) -> list[str]:
    """Every word, by how much of the motion it accounts for."""
    shares = np.exp(lexicon.chances(spelled(motion)[1])).mean(0)
    return [lexicon.names[word] for word in np.argsort(-shares)]

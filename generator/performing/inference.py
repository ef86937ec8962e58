"""Running the networks on a guide."""

from collections.abc import Sequence

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.labanlite.layout.guide import Guide
from lamogen.generator.labanlite.model.codebook import CODES, FIELDS, FIRST_CODES, SIZES, UNKNOWN, one_hot
from lamogen.generator.labanlite.model.plan import TRACKS
from lamogen.generator.networks.arrays import Layers
from lamogen.generator.networks.channels import CHANNELS, PATCH, Question
from lamogen.generator.networks.features import CUES, motion_of, word_ids
from lamogen.generator.networks.passes import text_of
from lamogen.generator.networks.running import layers, run
from lamogen.generator.rotations import frame_of, inverse

_MARGIN = 8
_LONGEST_FROM_TEXT, _SHORTEST_FROM_TEXT = 300, 20
_UNMASKING_ROUNDS = 8
_FACING = next(index for index, field in enumerate(FIELDS) if (field.track, field.name) == ("travel", "facing"))
_SLOTS = np.arange(SIZES.max())
_CODE_OF_SLOT = np.where(SIZES[:, None] > _SLOTS, FIRST_CODES[:, None] + _SLOTS, CODES)
_FIELDS_OF = {track: [i for i, field in enumerate(FIELDS) if field.track == track] for track in TRACKS}


def _read(words: Layers, texts: Sequence[str], text_at: np.ndarray) -> np.ndarray:
    ids = np.array([word_ids(text, len(words.weight)) for text in texts])
    return text_of(words.weight[ids], ids)[text_at]


def accompaniment(question: Question, texts: Sequence[str], text_at: np.ndarray, noise: np.ndarray) -> np.ndarray:
    """(T, CHANNELS) offsets from the question's base. `noise` has a row for each patch."""
    frames = len(text_at)
    inputs = question.inputs[np.arange(PATCH * len(noise)).clip(max=frames - 1)].reshape(len(noise), -1)
    answer = run("accompanist", inputs, _read(layers("accompanist").words, texts, text_at[::PATCH]), noise)
    return answer.reshape(-1, CHANNELS)[:frames] * question.scale


def _logits(
    symbols: np.ndarray, cues: np.ndarray, texts: Sequence[str], text_at: np.ndarray, clock: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """(T, fields, values) logits, and (T,) those of the end of the sequence."""
    text = _read(layers("augmentor").augmentor.words, texts, text_at)
    logits = run("augmentor", one_hot(symbols), cues, text, clock[:, None])
    end, logits[:, CODES] = logits[:, CODES].copy(), -1e4
    return logits[:, _CODE_OF_SLOT], end


def augmented(guide: Guide, cues: np.ndarray, texts: Sequence[str], text_at: np.ndarray) -> np.ndarray:
    """The guide's symbols with every unknown one filled in. Frame t is described by `texts[text_at[t]]`.

    As in a notated capture, a detail symbol lasts from one waypoint to the next.
    """
    logits, _ = _logits(guide.symbols, cues, texts, text_at, np.zeros(len(cues)))
    guesses = np.empty_like(guide.symbols)
    for track, fields in _FIELDS_OF.items():
        lane = guide.lanes[track]
        begins = np.r_[True, np.diff(lane.piece) != 0] | ~lane.planned
        pooled = np.add.reduceat(logits[:, fields], np.flatnonzero(begins))
        guesses[:, fields] = pooled.argmax(-1)[np.cumsum(begins) - 1]
    guesses[:, _FACING] = np.rint(guide.path[:, 2] / (np.pi / 4)) % 8
    return np.where(guide.symbols == UNKNOWN, guesses, guide.symbols)


def imagined(text: str, seed: int) -> np.ndarray:
    """(T, 37) symbols from text alone. The augmentor picks the length, then fills in frames over a few rounds."""
    random, frames = np.random.default_rng(seed), _LONGEST_FROM_TEXT
    symbols = np.full((frames, len(FIELDS)), UNKNOWN, np.int8)
    for done in range(_UNMASKING_ROUNDS):
        clock = np.arange(frames)
        logits, end = _logits(symbols, np.zeros((frames, CUES)), [text], 0 * clock, clock)
        if not done:
            frames = max(int((end < random.logistic(scale=0.3)).sum()), _SHORTEST_FROM_TEXT)
            symbols, logits, rank = symbols[:frames], logits[:frames], random.permutation(frames) / frames
        noise = random.gumbel(size=logits.shape[1:]) * (1 - done / _UNMASKING_ROUNDS) ** 2
        due = (rank < ((done + 1) / _UNMASKING_ROUNDS) ** 2) & (symbols[:, 0] == UNKNOWN)
        symbols[due] = (logits[due] + noise).argmax(-1)
    return symbols


def decoded(symbols: np.ndarray, cues: np.ndarray, path: np.ndarray, loop: bool = False) -> Motion:
    frames = np.arange(-_MARGIN, len(symbols) + _MARGIN)
    frames = frames % len(symbols) if loop else frames.clip(0, len(symbols) - 1)
    pose = run("decoder", one_hot(symbols)[frames], cues[frames])[_MARGIN:-_MARGIN].astype(float)
    rows = pose[:, 3:].reshape(len(pose), -1, 2, 3)
    return motion_of(pose[:, :3], inverse(frame_of(rows[:, :, 0], rows[:, :, 1])), path)

"""Running the networks on a guide."""

from collections.abc import Sequence

import numpy as np
import torch

from lamogen.generator.body.motion import Motion
from lamogen.generator.labanlite.layout.guide import Guide
from lamogen.generator.labanlite.model.codebook import CODES, FIELDS, FIRST_CODES, SIZES, UNKNOWN, one_hot
from lamogen.generator.labanlite.model.plan import TRACKS
from lamogen.generator.networks import weights
from lamogen.generator.networks.channels import PATCH, Question
from lamogen.generator.networks.features import CUES, motion_of, word_ids
from lamogen.generator.networks.models import Accompanist, Networks, Words, rotations_of

_MARGIN = 8
_LONGEST_FROM_TEXT, _SHORTEST_FROM_TEXT = 300, 20
_UNMASKING_ROUNDS = 8
_FACING = next(index for index, field in enumerate(FIELDS) if (field.track, field.name) == ("travel", "facing"))
_SLOTS = np.arange(SIZES.max())
_CODE_OF_SLOT = np.where(SIZES[:, None] > _SLOTS, FIRST_CODES[:, None] + _SLOTS, CODES)
_FIELDS_OF = {track: [i for i, field in enumerate(FIELDS) if field.track == track] for track in TRACKS}


def networks() -> Networks:
    return weights.load(weights.weights_path(), Networks)


def _tensor(values: np.ndarray) -> torch.Tensor:
    return torch.from_numpy(values).to(networks().decoder.stack.head.weight)[None]


def _read(words: Words, texts: Sequence[str], text_at: np.ndarray) -> torch.Tensor:
    ids = np.array([word_ids(text, words.num_embeddings) for text in texts])
    return words(torch.from_numpy(ids).to(words.weight.device))[text_at][None]


@torch.inference_mode()
def accompaniment(question: Question, texts: Sequence[str], text_at: np.ndarray, noise: np.ndarray) -> np.ndarray:
    """(T, CHANNELS) offsets from the question's base. `noise` has a row for each patch."""
    model, frames = weights.load(weights.accompanist_path(), Accompanist), len(text_at)
    inputs = question.inputs[np.arange(PATCH * len(noise)).clip(max=frames - 1)]
    answer = model(_tensor(inputs), _read(model.words, texts, text_at[::PATCH]), _tensor(noise)[None])
    return answer[0, 0, :frames].cpu().numpy() * question.scale


@torch.inference_mode()
def _logits(
    symbols: np.ndarray, cues: np.ndarray, texts: Sequence[str], text_at: np.ndarray, clock: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """(T, fields, values) logits, and (T,) those of the end of the sequence."""
    model = networks()
    text = _read(model.augmentor.words, texts, text_at)
    logits = model.augmentor(_tensor(one_hot(symbols)), _tensor(cues), text, _tensor(clock))[0].cpu().numpy()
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


@torch.inference_mode()
def decoded(symbols: np.ndarray, cues: np.ndarray, path: np.ndarray, loop: bool = False) -> Motion:
    frames = np.arange(-_MARGIN, len(symbols) + _MARGIN)
    frames = frames % len(symbols) if loop else frames.clip(0, len(symbols) - 1)
    pose = networks().decoder(_tensor(one_hot(symbols[frames])), _tensor(cues[frames]))[0, _MARGIN:-_MARGIN]
    pose = pose.cpu().double()
    return motion_of(pose[:, :3].numpy(), rotations_of(pose).contiguous().numpy(), path)

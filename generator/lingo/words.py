"""Words: reading, from the letters that are under way together, which action each frame belongs to."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from lamogen.generator.body.angles import CHANNEL, MAIN, angles_of, hinged
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.labanlite.detect.symbols import own_path
from lamogen.generator.labanlite.model.path import to_body
from lamogen.generator.lingo.alphabet import current_alphabet
from lamogen.generator.lingo.grammar import Grammar
from lamogen.generator.lingo.learned import in_use, read_learned, write_learned
from lamogen.generator.lingo.letters import Letters, read, spell
from lamogen.generator.networks.models import Block

SHIPPED = Path(__file__).with_name("words.safetensors")
COLUMNS = [CHANNEL[name] for name in MAIN]
FEATURES = 4 * len(MAIN) + 9
_WIDTH, _DILATIONS = 128, (1, 2, 4, 8, 16)


def spelled(motion: Motion) -> tuple[Letters, np.ndarray]:
    """The letters, and (T, FEATURES): each main channel's angle, pace, and letter's scale and length; then the root."""
    motion, alphabet = hinged(motion.resampled(CORPUS_FPS)), current_alphabet()
    letters = spell(angles_of(motion), alphabet)
    angles, active = read(letters, alphabet)[:, COLUMNS], letters.active[:, COLUMNS]
    path = own_path(motion)
    moves = np.diff(np.column_stack([angles, motion.root, motion.heading]), axis=0, prepend=np.nan)
    moves[0] = np.nan_to_num(moves[min(1, len(moves) - 1)])
    columns = (
        angles / 40,
        moves[:, : len(MAIN)] / 6,
        letters.scale[active] * (1 - 2 * (letters.letter[active] % 2)) / 40,
        np.log(np.clip(letters.length[active], 1, 60) / 15),
        to_body(moves[:, -4:-1], path * (0, 0, 1)) * CORPUS_FPS,
        moves[:, -1] * CORPUS_FPS / 1.5,
        (motion.root[:, 1] - 0.9) * 5,
        motion.rotations[:, 0, 1, ::2] * 2,
        np.minimum(motion.sole_heights, 0.5) * 5,
    )
    return letters, np.column_stack(columns).clip(-6, 6).astype(np.float32)


class Reader(nn.Module):
    def __init__(self, words: int) -> None:
        super().__init__()
        blocks = (layer for dilation in _DILATIONS for layer in (Block(_WIDTH, dilation), nn.Dropout(0.1)))
        self.layers = nn.Sequential(
            nn.Linear(FEATURES, _WIDTH), *blocks, nn.LayerNorm(_WIDTH), nn.Linear(_WIDTH, words)
        )

    def forward(self, features: Tensor) -> Tensor:
        """(B, T, words) log-probabilities."""
        return self.layers(features).log_softmax(-1)


@dataclass(frozen=True, eq=False)
class Lexicon:
    names: list[str]
    """Those of the knowledge base's records."""
    reader: Reader
    grammar: Grammar
    letters: dict[str, list[tuple[str, str, float, float, float]]]
    """Each word's group of letters, the telling one first: channel, letter, and usual scale, bias and length."""

    @torch.inference_mode()
    def chances(self, features: np.ndarray) -> np.ndarray:
        """(T, words) log-probabilities."""
        return self.reader(torch.from_numpy(features)[None])[0].numpy()

    def save(self, path: Path) -> None:
        both = nn.ModuleDict({"reader": self.reader, "grammar": self.grammar})
        arrays = {name: tensor.numpy() for name, tensor in both.state_dict().items()}
        write_learned(path, arrays, names=self.names, letters=self.letters)


@cache
def load_lexicon(path: Path) -> Lexicon:
    arrays, header = read_learned(path)
    reader, grammar = Reader(len(header["names"])), Grammar(len(header["names"]))
    both = nn.ModuleDict({"reader": reader, "grammar": grammar}).eval()
    both.load_state_dict({name: torch.from_numpy(array) for name, array in arrays.items()})
    return Lexicon(header["names"], reader, grammar, header["letters"])


def current_lexicon() -> Lexicon:
    return load_lexicon(in_use(SHIPPED))

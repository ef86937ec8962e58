"""The alphabet: for each channel, the shapes that an angle takes from one turning point to the next."""

import hashlib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from string import ascii_uppercase

import numpy as np

from lamogen.generator.lingo.learned import in_use, read_learned, write_learned

SHIPPED = Path(__file__).with_name("alphabet.safetensors")
POINTS = 17


@dataclass(frozen=True, eq=False)
class Alphabet:
    shapes: np.ndarray
    """(channels, letters, POINTS). Even letters rise from 0 to 1 and odd ones fall from 1 to 0, the earliest movers
    first. Letters that a channel does not have are NaN."""

    @cached_property
    def sizes(self) -> np.ndarray:
        return np.isfinite(self.shapes[..., 0]).sum(1)

    @cached_property
    def name(self) -> str:
        """Differs whenever any shape does."""
        return "alphabet-" + hashlib.sha256(self.shapes.astype("<f2").tobytes()).hexdigest()[:10]

    def save(self, path: Path) -> None:
        write_learned(path, {"shapes": self.shapes})


def symbol(letter: int) -> str:
    """Capitals rise and small letters fall: A, a, B, b..."""
    capital = ascii_uppercase[letter // 2]
    return capital.lower() if letter % 2 else capital


@cache
def load_alphabet(path: Path) -> Alphabet:
    return Alphabet(read_learned(path)[0]["shapes"])


def current_alphabet() -> Alphabet:
    return load_alphabet(in_use(SHIPPED))

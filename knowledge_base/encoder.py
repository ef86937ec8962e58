"""The text encoder: all-MiniLM-L6-v2, tuned by `lamogen train-reader`. It serves the search and the reader alike."""

import os
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, chain
from pathlib import Path
from typing import Any

import numpy as np

from lamogen.generator.errors import UserError

SHIPPED, TOKENIZER = Path(__file__).with_name("encoder.onnx"), Path(__file__).with_name("tokenizer.json")
WIDTH = 384
_OPENS, _CLOSES, _STRANGE = 101, 102, 100
_MOST_PIECES, _MOST_TOKENS = 6, 512


def trained(shipped: Path) -> Path:
    """One of the package's trained files, or the user's own in its place."""
    return _in_folder(shipped, os.environ.get("LAMOGEN_READER"))


@cache
def _in_folder(shipped: Path, folder: str | None) -> Path:
    path = Path(folder or shipped.parent).expanduser() / shipped.name
    if not path.is_file():
        raise UserError(f"There is no {path}. LAMOGEN_READER must be a folder that `lamogen train-reader` wrote.")
    return path


@cache
def _tokenizer() -> Any:
    from tokenizers import Tokenizer

    return Tokenizer.from_file(str(TOKENIZER)).compile()


@cache
def _session(path: Path) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # A sentence is too little work to share, and idle threads spin.
    try:
        return onnxruntime.InferenceSession(path, options)
    except Exception as error:  # The library has no error class of its own to catch.
        raise UserError(f"{path} is damaged. Install or train it again.") from error


@lru_cache(maxsize=65536)
def _pieces(word: str) -> list[int]:
    return _tokenizer().encode(word, add_special_tokens=False).ids[:_MOST_PIECES] or [_STRANGE]


def tokens_of(words: Sequence[str]) -> tuple[list[int], list[int]]:
    """The tokens, and where each word's begin, with one more for the end of the last."""
    pieces = list(map(_pieces, words))
    return [_OPENS, *chain(*pieces), _CLOSES], list(accumulate(map(len, pieces), initial=1))


def is_common_word(word: str) -> bool:
    """Whether it is one of the twenty thousand or so that the encoder knows whole."""
    return len(_pieces(word)) == 1


def run(ids: Sequence[int]) -> tuple[np.ndarray, np.ndarray]:
    """Each token's (T, 384) meaning, and the reader's logits for it."""
    meanings, logits = _session(trained(SHIPPED)).run(None, {"ids": np.array([ids[:_MOST_TOKENS]], np.int64)})
    return meanings[0], logits[0]


def encoder_name() -> str:
    """Vectors made under one name compare only with each other."""
    return _session(trained(SHIPPED)).get_modelmeta().custom_metadata_map["name"]


def encode(texts: Sequence[str]) -> np.ndarray:
    """(N, 384) unit vectors. Each text runs alone, as 8-bit scaling would let a batch's texts shift each other."""
    vectors = np.array([run(tokens_of(text.split())[0])[0].mean(0) for text in texts], np.float32).reshape(-1, WIDTH)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

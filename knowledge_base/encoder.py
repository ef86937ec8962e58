"""The sentence encoder: all-MiniLM-L6-v2 in ONNX, fetched from Hugging Face on first use."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from lamogen.generator.errors import UserError

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
WIDTH = 384
_FILES = ("tokenizer.json", "onnx/model_quantized.onnx")


def encoder_name() -> str:
    """Vectors made under one name compare only with each other."""
    return os.environ.get("LAMOGEN_ENCODER") or REPOSITORY


def encode(texts: Sequence[str]) -> np.ndarray:
    """(N, 384) unit vectors. Each text runs alone, as 8-bit scaling would let a batch's texts shift each other."""
    tokenizer, session = _model(encoder_name())
    vectors = np.empty((len(texts), WIDTH), np.float32)
    for row, text in enumerate(texts):
        ids = np.array([tokenizer.encode(text, padding=None).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vectors[row] = session.run(None, inputs)[0][0].mean(0)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def is_common_word(word: str) -> bool:
    """Whether it is one of the twenty thousand or so that the encoder knows whole."""
    return len(_model(encoder_name())[0].encode(word, padding=None).ids) == 3


@cache
def _model(name: str) -> tuple[Any, Any]:
    import onnxruntime
    from tokenizers import Tokenizer

    words, weights = (_fetched(file) if name == REPOSITORY else _local(name, file) for file in _FILES)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # A sentence is too little work to share, and idle threads spin.
    return Tokenizer.from_file(words).compile(), onnxruntime.InferenceSession(weights, options)


def _local(folder: str, file: str) -> str:
    path = Path(folder).expanduser() / file
    if not path.is_file():
        raise UserError(f"LAMOGEN_ENCODER is {folder}, which has no {file}: copy it there from {REPOSITORY}.")
    return str(path)


def _fetched(file: str) -> str:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(REPOSITORY, file), str):
        return cached
    try:
        return hf_hub_download(REPOSITORY, file)
    except Exception as error:  # The hub passes on the errors of whichever HTTP library it uses.
        raise UserError(
            f"Searching by meaning needs a one-time download of {REPOSITORY} (24 MB) from Hugging Face, which failed "
            f"({type(error).__name__}). Connect to the internet and try again, or set LAMOGEN_ENCODER to a copy of it. "
            "Actions asked for by their own names work without it."
        ) from error

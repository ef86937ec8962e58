"""The sentence encoder: all-MiniLM-L6-v2 in ONNX, fetched from Hugging Face on first use."""

import os
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from lamogen.generator.errors import UserError
from lamogen.generator.home import writing

REPOSITORY, REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
FILES = ("tokenizer.json", "onnx/model_quantized.onnx")
WIDTH = 384
PATIENCE_S = 5
"""How long another machine may be silent."""
_RESPITE_S = 30


class Unavailable(UserError):
    """There is no searching by meaning at present. Names still work."""


class Remote:
    """Something that is fetched by one caller at a time. After it fails, it fails at once for a while."""

    def __init__(self, waiting: str) -> None:
        self._waiting, self._lock = waiting, threading.Lock()
        self._failure, self._until = "", 0.0

    @contextmanager
    def trying(self) -> Iterator[None]:
        if not self._lock.acquire(timeout=PATIENCE_S):
            raise Unavailable(self._waiting)
        try:
            if time.monotonic() < self._until:
                raise Unavailable(self._failure)
            try:
                yield
            except Unavailable as error:
                self._failure, self._until = str(error), time.monotonic() + _RESPITE_S
                raise
        finally:
            self._lock.release()


_hub = Remote("The encoder for searching by meaning is still downloading. Try again in a moment.")


def encoder_name() -> str:
    """Vectors made under one name compare only with each other."""
    return os.environ.get("LAMOGEN_ENCODER") or f"{REPOSITORY}@{REVISION}"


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
    words, weights = (_local(name, file) if os.environ.get("LAMOGEN_ENCODER") else _fetched(file) for file in FILES)
    import onnxruntime
    from tokenizers import Tokenizer

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # A sentence is too little work to share, and idle threads spin.
    try:
        return Tokenizer.from_file(str(words)).compile(), onnxruntime.InferenceSession(weights, options)
    except Exception as error:  # Neither library has an error class of its own to catch.
        raise Unavailable(f"The encoder in {words.parent} is damaged. Delete it, or copy it there again.") from error


def _local(folder: str, file: str) -> Path:
    path = Path(folder).expanduser() / file
    if not path.is_file():
        raise Unavailable(f"LAMOGEN_ENCODER is {folder}, which has no {file}: copy it there from {REPOSITORY}.")
    return path


def _fetched(file: str) -> Path:
    """The hub's own download waits for minutes on a server that says nothing, so this streams the file itself."""
    import huggingface_hub as hub

    if isinstance(cached := hub.try_to_load_from_cache(REPOSITORY, file, revision=REVISION), str):
        return Path(cached)
    with _hub.trying():
        try:
            path = hub.cached_assets_path("lamogen", "encoder", REVISION) / file
            if not path.is_file():
                url = hub.hf_hub_url(REPOSITORY, file, revision=REVISION)
                with hub.get_session().stream("GET", url, timeout=PATIENCE_S) as reply, writing(path) as scratch:
                    scratch.write_bytes(reply.raise_for_status().read())
        except Exception as error:  # The hub passes on the errors of whichever HTTP library it uses.
            raise Unavailable(
                f"Searching by meaning needs a one-time download of {REPOSITORY} (24 MB) from Hugging Face, which "
                f"failed ({type(error).__name__}). Connect to the internet, or set LAMOGEN_ENCODER to a copy of it."
            ) from error
    return path

"""What training leaves beside the encoder: the actions' vectors, the words that it met, and how far to trust it."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import msgspec
import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from lamogen.agent.reader.schema import LINKS, OPS, SMALL_WORDS, TAGS
from lamogen.generator.errors import UserError
from lamogen.knowledge_base.encoder import trained

SHIPPED = Path(__file__).with_name("reader.safetensors")
_VERSION = "1"


class Tables(msgspec.Struct, frozen=True):
    actions: tuple[str, ...]
    """The records that the messages name. `schema.UNKNOWN` comes after them."""
    cues: dict[str, frozenset[str]]
    """For each of those, how the words that have been used for it begin."""
    words: dict[str, int]
    """How often each word is used, if more than by a slip."""
    idle: frozenset[str]
    """The words that messages have with no tag."""
    plain: frozenset[str]
    """Those that nearly always ask for something, or are in every other message."""
    temperatures: dict[str, float]
    """What each kind of logit is divided by, to be as sure as it is right on writers that it was not trained on."""
    labels: tuple[str, ...] = (*TAGS, *OPS, *LINKS)


def cues_of(words: Iterable[str]) -> frozenset[str]:
    return frozenset(word[:4].removesuffix("s") for word in words if word not in SMALL_WORDS and word.isalpha())


def save(path: Path, tables: Tables, vectors: np.ndarray) -> None:
    said = {"version": _VERSION, "tables": msgspec.json.encode(tables, order="sorted").decode()}
    save_file({"actions": vectors.astype(np.float16)}, path, said)


@cache
def _loaded(path: Path) -> tuple[Tables, np.ndarray]:
    try:
        with safe_open(path, "numpy") as file:
            said, vectors = file.metadata(), file.get_tensor("actions")
    except SafetensorError:
        raise UserError(f"{path} is damaged. Install or train it again.") from None
    tables = msgspec.json.decode(said["tables"], type=Tables) if said["version"] == _VERSION else None
    if not tables or tables.labels != (*TAGS, *OPS, *LINKS):
        raise UserError(f"{path} was trained for another release. Run `lamogen train-reader` again.")
    return tables, vectors.astype(np.float32)


def current() -> tuple[Tables, np.ndarray]:
    """With the (actions, 384) unit vectors."""
    return _loaded(trained(SHIPPED))

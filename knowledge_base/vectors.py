"""The vectors of the records' texts. They ship, since making them takes a first search several seconds."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors import safe_open
from safetensors.numpy import save_file

from lamogen.knowledge_base.encoder import encode, encoder_name

SHIPPED = Path(__file__).with_name("vectors.safetensors")


def save_vectors(texts: Sequence[str]) -> None:
    said = {"version": "1", "encoder": encoder_name(), "texts": json.dumps(texts)}
    save_file({"vectors": encode(texts).astype(np.float16)}, SHIPPED, said)


def shipped_vectors() -> dict[str, np.ndarray]:
    """None if they are another encoder's."""
    with safe_open(SHIPPED, "numpy") as file:
        said = file.metadata()
        pairs = zip(json.loads(said["texts"]), file.get_tensor("vectors"), strict=True)
    return dict(pairs) if said["encoder"] == encoder_name() else {}


def vectors_of(texts: Sequence[str]) -> np.ndarray:
    """As `encode`, which makes only those that do not ship."""
    known = shipped_vectors()
    new = [text for text in texts if text not in known]
    known |= dict(zip(new, encode(new), strict=True))
    return np.array([known[text] for text in texts], np.float32)

"""A training run's folder, which belongs to one corpus."""

import json
from pathlib import Path

from lamogen.generator.corpus import corpus_digest
from lamogen.generator.errors import UserError
from lamogen.generator.home import writing


def claim(folder: Path, corpus: Path) -> None:
    """Refuse a folder that has another corpus's results, which would be resumed or written over."""
    label, own = folder / "run.json", json.dumps({"version": 1, "corpus": corpus_digest(corpus)}).encode()
    if label.is_file() and label.read_bytes() == own:
        return
    if any(folder.glob("[!.]*.safetensors")) or (folder / "captured.json").exists():
        whose = (
            "another corpus, or this one before it was changed" if label.is_file() else "a corpus that it does not name"
        )
        raise UserError(f"{folder} holds a run on {whose}. Train into another folder, with -o.")
    with writing(label) as scratch:
        scratch.write_bytes(own)

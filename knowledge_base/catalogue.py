"""A fixed set of records, arranged for looking up."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, cached_property

import numpy as np

from lamogen.knowledge_base.encoder import encode
from lamogen.knowledge_base.index import Index
from lamogen.knowledge_base.record import Record
from lamogen.knowledge_base.storage import CAPTURED, from_json


def key_of(name: str) -> str:
    """What is left of a name without its case, punctuation and articles."""
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", unicodedata.normalize("NFKC", name).casefold()))
    return " ".join([word for word in words if word not in ("a", "an", "the")] or words)


class Catalogue:
    """A later record replaces an earlier one of its name, and takes any alias that they share."""

    def __init__(self, records: Iterable[Record]) -> None:
        self.records = {record.name: record for record in records}
        self.names = {alias: record for record in self.records.values() for alias in record.aliases} | self.records
        self.keys = {key_of(name): record for name, record in (*self.names.items(), *self.records.items())}
        self.keys |= {name: record for name, record in self.records.items() if name in self.keys}  # Not "the twist".
        self.families: dict[str, list[Record]] = {}
        for record in sorted(self.records.values(), key=lambda record: bool(record.family)):
            self.families.setdefault(record.family or record.name, []).append(record)
        self.styles = {record.manner: record for record in self.records.values() if record.manner}
        self.manners = {word: name for name, record in self.styles.items() for word in (*record.manner_words, name)}

    @cached_property
    def texts(self) -> list[tuple[str, Record]]:
        return [
            (text, record)
            for record in self.records.values()
            for text in dict.fromkeys((record.name, *record.aliases, *record.captions))
        ]

    @cached_property
    def index(self) -> Index:
        return Index([text for text, _ in self.texts])

    @cached_property
    def vectors(self) -> np.ndarray:
        """For a set that is too small, or too private, for the shared index."""
        return encode([text for text, _ in self.texts])


@cache
def shipped() -> Catalogue:
    from lamogen.knowledge_base.written import written_records

    return Catalogue([*from_json(CAPTURED.read_bytes()), *written_records()])

"""The knowledge base as one owner sees it: the shipped records, and the actions that they have taught."""

import difflib
import logging
from collections import deque
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.plan import Plan
from lamogen.generator.motion import Motion
from lamogen.knowledge_base.catalogue import Catalogue, key_of, shipped
from lamogen.knowledge_base.encoder import encode
from lamogen.knowledge_base.record import POSTURES, Record
from lamogen.knowledge_base.shelf import FileShelf, Shelf
from lamogen.knowledge_base.storage import from_json, to_json
from lamogen.knowledge_base.variants import variant_of

MAX_NAME_CHARS = 60
MAX_TAUGHT = 500
_TEXTS_A_RECORD = 16

logger = logging.getLogger(__name__)


class Hit(NamedTuple):
    record: Record
    score: float
    """The cosine similarity of the query and the caption."""
    caption: str


class Library:
    """It is cheap to make, and reads the owner's shelf once: make one for each request."""

    def __init__(self, owner: str = "local", shelf: Shelf | None = None) -> None:
        self.owner, self._shelf = owner, shelf or FileShelf()

    @cached_property
    def _own(self) -> Catalogue:
        return _shelved(tuple(self._shelf.read(self.owner).items()))

    @property
    def taught(self) -> Mapping[str, Record]:
        return self._own.records

    @property
    def records(self) -> Mapping[str, Record]:
        return shipped().records | self._own.records if self.taught else shipped().records

    @property
    def names(self) -> Mapping[str, Record]:
        """Every name and alias."""
        return shipped().names | self._own.names if self.taught else shipped().names

    @property
    def manners(self) -> Mapping[str, str]:
        """Every word for a manner, with the manner's own name."""
        return shipped().manners

    def find(self, name: str) -> Record | None:
        """The record with this name or alias, whatever its case, punctuation and articles."""
        key = key_of(name)
        return self._own.keys.get(key) or shipped().keys.get(key)

    def get(self, name: str) -> Record:
        if record := self.find(name):
            return record
        near = difflib.get_close_matches(name.lower()[:MAX_NAME_CHARS], self.records, 5, cutoff=0)
        raise UserError(f"No action is called {name[:MAX_NAME_CHARS]!r}. The nearest names are: {', '.join(near)}.")

    def search(self, text: str, k: int = 3) -> list[Hit]:
        """The records nearest in meaning, best first. It cannot tell left from right, or one number from another."""
        if k < 1 or not (query := key_of(text)):
            return []
        (vector,), base = encode([" ".join(text.split()) if text.isprintable() else query]), shipped()
        scored = [(score, *base.texts[row]) for row, score in base.index.nearest(vector, k * _TEXTS_A_RECORD)]
        scored = [found for found in scored if found[2].name not in self.taught]
        if self.taught:
            scores = (self._own.vectors @ vector).tolist()
            scored += [(score, *found) for score, found in zip(scores, self._own.texts, strict=True)]
        best: dict[str, Hit] = {}
        for score, caption, record in sorted(scored, key=lambda found: (-round(found[0], 5), found[1])):
            best.setdefault(record.name, Hit(record, score, caption))
        return list(best.values())[:k]

    def warm(self) -> None:
        """Load the encoder and the index, so that the first search is as quick as the rest."""
        self.search("walk")

    def variants(self, record: Record) -> tuple[Record, ...]:
        """The record's family, the plain one first."""
        family = shipped().families.get(record.family or record.name) if record.category != "taught" else None
        return tuple(family or (record,))

    def variant(
        self, record: Record, direction: str | None = None, side: str | None = None, manner: str | None = None
    ) -> Record | None:
        """The record in another direction, on another side or in another manner ("" for none), ready to perform.

        What is not given stays as it is. None means that its family has nothing in that direction.
        """
        if manner and manner not in self.manners:
            raise UserError(f"There is no manner {manner!r}. There are: {', '.join(sorted(shipped().styles))}.")
        manner = record.manner if manner is None else self.manners.get(manner)
        return variant_of(record, self.variants(record), direction, side, shipped().styles.get(manner or ""))

    def bridge(self, starts: str, ends: str) -> tuple[Record, ...]:
        """The fewest records that take the body from one posture to another."""
        if starts == ends or "any" in (starts, ends):
            return ()
        bridges = [record for record in shipped().records.values() if record.bridge]
        ways: dict[str, tuple[Record, ...]] = {starts: ()}
        reached = deque([starts])
        while reached:
            posture = reached.popleft()
            for record in bridges:
                if record.action.starts == posture and record.action.ends not in ways:
                    ways[record.action.ends] = (*ways[posture], record)
                    reached.append(record.action.ends)
        if ends not in ways:
            raise UserError(f"Nothing leads from {starts!r} to {ends!r}. The postures are: {', '.join(POSTURES)}.")
        return ways[ends]

    def teach(self, name: str, source: Motion | Plan, captions: Sequence[str] = ()) -> Record:
        """Keep a motion or a plan as an action of this owner's. It replaces one of theirs that has the same name."""
        from lamogen.knowledge_base.teaching import taught_record

        name = " ".join(name.lower().split()).strip("\"'“”‘’.! ")
        key = key_of(name)
        if not any(map(str.isalpha, key)) or len(name) > MAX_NAME_CHARS or not name.isprintable():
            raise UserError(f"A name needs a letter and at most {MAX_NAME_CHARS} characters, unlike {name[:80]!r}.")
        if key not in self._own.keys and len(self.taught) >= MAX_TAUGHT:
            raise UserError(f"You have taught {MAX_TAUGHT} actions, which is the limit. Forget one first.")
        record = taught_record(name, source, tuple(captions))
        self._shelf.write(self.owner, key, to_json([record]))
        del self._own
        return record

    def forget(self, name: str) -> None:
        if key_of(name) not in self._own.keys:
            known = ", ".join(self.taught) or "nothing yet"
            raise UserError(f"You have not taught {name[:MAX_NAME_CHARS]!r}. You have taught: {known}.")
        self._shelf.remove(self.owner, key_of(name))
        del self._own


@lru_cache(maxsize=32)
def _shelved(items: tuple[tuple[str, bytes], ...]) -> Catalogue:
    records = []
    for key, data in items:
        try:
            records += from_json(data)
        except UserError as error:
            logger.warning("Skipped the taught action %s. %s", key, error)
    return Catalogue(records)

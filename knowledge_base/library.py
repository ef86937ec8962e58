"""The knowledge base as one owner sees it: the shipped records, and the actions that they have taught."""

import difflib
import logging
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import count
from typing import NamedTuple

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Action
from lamogen.knowledge_base.catalogue import Catalogue, key_of, shipped
from lamogen.knowledge_base.encoder import encode
from lamogen.knowledge_base.index import Unavailable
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


class Lesson(NamedTuple):
    """A change to an owner's actions, with what it takes to undo it."""

    record: Record
    """What was taught, or forgotten."""
    kept: str = ""
    """The new name of the action that had this one's."""
    forgot: bool = False

    @property
    def name(self) -> str:
        return self.record.name

    @property
    def text(self) -> str:
        if self.forgot:
            return f'I have forgotten "{self.name}".'
        return f'I will remember this as "{self.name}".' + f' The earlier one is now "{self.kept}".' * bool(self.kept)


class _Shelved(NamedTuple):
    catalogue: Catalogue
    renamed: Mapping[str, str]
    """The name of each action whose stored one would hide a meaning, by the key that it is stored under."""


@dataclass(frozen=True, eq=False)
class Library:
    """It is cheap to make, and reads the owner's shelf once: make one for each request.

    Teaching and forgetting return another library, and the shelf changes only when that one is committed.
    """

    owner: str = "local"
    shelf: Shelf = field(default_factory=FileShelf)
    reserved: Callable[[str], bool] = lambda name: False
    """Whether a name already means something to whoever reads the user's messages."""
    lessons: Mapping[str, Record | None] = field(default_factory=dict)
    """What is still to be written to the shelf, or removed from it, by key."""

    @cached_property
    def _stored(self) -> _Shelved:
        return _shelved(tuple(self.shelf.read(self.owner).items()), self.reserved)

    @cached_property
    def _own(self) -> Catalogue:
        stored = self._stored.catalogue
        if not self.lessons:
            return stored
        records = {key_of(name): record for name, record in stored.records.items()} | dict(self.lessons)
        return Catalogue(filter(None, records.values()))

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
        return self._own.keys.get(key) or shipped().records.get(name) or shipped().keys.get(key)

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

    def suggestions(self, text: str, k: int) -> list[Hit]:
        """As `search`, for a caller that can do without: none if the index's server does not answer."""
        try:
            return self.search(text, k)
        except Unavailable:
            return []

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

    def _with(self, *lessons: tuple[str, Record | None]) -> "Library":
        named = {key_of(name): record and replace(record, name=name) for name, record in lessons}
        moved = {key: None for key, name in self._stored.renamed.items() if key_of(name) in named}
        return replace(self, lessons={**self.lessons, **moved, **named})

    def _spare(self, name: str) -> str:
        return _numbered(name, self.find)

    def _taught_as(self, name: str) -> Record | None:
        return self._own.keys.get(key_of(self._stored.renamed.get(key_of(name), name)))

    def has_taught(self, name: str) -> bool:
        return self._taught_as(name) is not None

    def own(self, name: str) -> Record:
        if not (record := self._taught_as(name)):
            known = ", ".join(self.taught) or "nothing yet"
            raise UserError(f"You have not taught {name[:MAX_NAME_CHARS]!r}. You have taught: {known}.")
        return record

    def teaching(self, name: str, action: Action, captions: Sequence[str] = ()) -> tuple["Library", Lesson]:
        """With one more action of the owner's. An earlier one of that name is kept, as "NAME v1"."""
        name = " ".join(name.lower().split()).strip("\"'“”‘’.! ")
        key = key_of(name)
        if not any(map(str.isalpha, key)) or len(name) > MAX_NAME_CHARS or not name.isprintable():
            raise UserError(f"A name needs a letter and at most {MAX_NAME_CHARS} characters, unlike {name[:80]!r}.")
        earlier = self._own.keys.get(key)
        if key in shipped().keys or self.reserved(key):
            raise UserError(f'"{name}" already has a meaning, which this would hide. Try a name such as "{key} combo".')
        record = Record(name=name, load=lambda: action, category="taught", captions=tuple(captions), source="taught")
        if earlier and earlier.action == action:
            return self._with((name, replace(record, captions=record.captions or earlier.captions))), Lesson(record)
        if len(self.taught) >= MAX_TAUGHT:
            raise UserError(f"You have taught {MAX_TAUGHT} actions, which is the limit. Forget one first.")
        if not earlier:
            return self._with((name, record)), Lesson(record)
        return self._with((kept := self._spare(name), earlier), (name, record)), Lesson(record, kept)

    def forgetting(self, name: str) -> tuple["Library", Lesson]:
        record = self.own(name)
        return self._with((record.name, None)), Lesson(record, forgot=True)

    def retracing(self, lesson: Lesson, undo: bool) -> tuple["Library", str]:
        """With a lesson undone or redone, and a sentence about it. Nothing that was taught elsewhere since is lost."""
        name, kept, record = lesson.name, lesson.kept, lesson.record
        if kept and self.has_taught(name) and self.has_taught(kept):
            said = f'"{name}" is the {"earlier" if undo else "later"} action again, and the other is "{kept}".'
            return self._with((kept, self.own(name)), (name, self.own(kept))), said
        if lesson.forgot == undo:
            library, again = self.teaching(name, record.action, record.captions)
            return library, f'I know "{name}" again.' + f' The other is now "{again.kept}".' * bool(again.kept)
        if kept or not self.has_taught(name) or self.own(name).action != record.action:
            return self, f'"{name}" has been changed since, so I have left it as it is.'
        library, forgotten = self.forgetting(name)
        return library, forgotten.text

    def adopt(self, other: "Library") -> None:
        """Move another owner's actions to this one's shelf. A name that both have gets a number."""
        own = self
        for name, record in other.taught.items():
            own = own._with((own._spare(name) if own.find(name) else name, record))
        own.commit()
        other._with(*((name, None) for name in other.taught)).commit()

    def commit(self) -> None:
        for key, record in self.lessons.items():
            if record:
                self.shelf.write(self.owner, key, to_json([record]))
            else:
                self.shelf.remove(self.owner, key)


def _numbered(name: str, taken: Callable[[str], object]) -> str:
    return next(each for n in count(1) if not taken(each := f"{name[: MAX_NAME_CHARS - 5]} v{n}"))


@lru_cache(maxsize=32)
def _shelved(items: tuple[tuple[str, bytes], ...], reserved: Callable[[str], bool]) -> _Shelved:
    records = []
    for key, data in items:
        try:
            records += from_json(data)
        except UserError as error:
            logger.warning("Skipped the taught action %s. %s", key, error)
    names = {key_of(record.name): record.name for record in records}
    hiding = (key for key in names if key in shipped().keys or reserved(key))
    renamed = {key: _numbered(names[key], lambda each: key_of(each) in names) for key in hiding}
    shown = (replace(record, name=renamed.get(key_of(record.name), record.name)) for record in records)
    return _Shelved(Catalogue(shown), renamed)

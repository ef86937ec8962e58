"""One owner's conversations. Turns are only ever appended, each with its take and lessons, in one transaction."""

import time
import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import msgspec
import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load, save

from lamogen.agent.limits import MAX_TITLE_CHARS
from lamogen.agent.store.database import Database, Run, StoreError
from lamogen.agent.turns import Status, Summary, Turn
from lamogen.generator.body.hands import held_keys, keyed
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import NAMES
from lamogen.generator.errors import UserError
from lamogen.generator.jobs import PERFORMED_FRAME_BYTES, job
from lamogen.generator.labanlite.model.plan import Plan
from lamogen.generator.labanlite.model.validation import plain
from lamogen.generator.labanlite.text.files import from_json, to_json
from lamogen.generator.performing.take import Take
from lamogen.knowledge_base import storage
from lamogen.knowledge_base.library import Lesson

_encoder, _decoder = msgspec.json.Encoder(enc_hook=plain), msgspec.json.Decoder(Turn)
_STORED_FRAME_BYTES = 3 * 8 + 9 * 4 * len(NAMES)


class Missing(UserError):
    """No such conversation or turn."""


class Damaged(StoreError):
    """One stored take cannot be read. The others can."""


def _turns(run: Run, id: str, after: int, last: int) -> list[Turn]:
    """A turn that cannot be read says so, and still shows its take if it has one."""
    where = "WHERE conversation = ? AND number > ? AND number <= ?"
    stored, turns = {n: turn for n, turn in run(f"SELECT number, turn FROM lamogen_turns {where}", id, after, last)}, []  # noqa: C416
    for number in range(after + 1, last + 1):
        try:
            turns.append(_decoder.decode(stored[number]))
        except (msgspec.DecodeError, LookupError, TypeError, UnicodeError):
            ((take,),) = run(f"SELECT max(number) FROM lamogen_takes {where}", id, 0, number)
            status: Status = "partial" if take == number else "declined"
            said = "The stored text of this turn is damaged."
            turns.append(Turn(number=number, request="?", reply=said, status=status, composer="", take=take))
    return turns


def as_stored(take: Take) -> Take:
    """Rounded as the archive rounds it, so that a take is the same when it is made and when it is opened."""
    bare, others = take.bare and _rounded(take.bare), tuple(map(as_stored, take.others))
    return take.changed(motion=_rounded(take.motion), bare=bare, others=others, gaps={})


def _rounded(motion: Motion) -> Motion:
    fingers = None if motion.fingers is None else motion.fingers.astype(np.float32).astype(float)
    return replace(motion, rotations=motion.rotations.astype(np.float32).astype(float), fingers=fingers)


def _packed(motion: Motion) -> dict[str, np.ndarray]:
    rotations = np.ascontiguousarray(motion.rotations, np.float32)
    arrays = {"root": np.ascontiguousarray(motion.root, float), "rotations": rotations, "fps": np.array([motion.fps])}
    if motion.fingers is not None:
        keys, poses = keyed(motion.fingers)
        arrays |= {"finger_keys": keys, "fingers": np.ascontiguousarray(poses, np.float32)}
    return arrays


def _unpacked(arrays: dict[str, np.ndarray]) -> Motion:
    if not all(np.isfinite(array).all() for array in arrays.values()):
        raise ValueError("The motion holds a NaN.")
    motion = Motion(arrays["root"], arrays["rotations"].astype(float), arrays["fps"].item())
    if "fingers" not in arrays:
        return motion
    return replace(motion, fingers=arrays["fingers"].astype(float)[held_keys(arrays["finger_keys"], len(motion))])


def _all_packed(take: Take) -> dict[str, np.ndarray]:
    """A scene's further motions have their figure's number, and "bare", before the names of their arrays."""
    motions = {f"{who}.": own.motion for who, own in enumerate(take.cast)}
    motions |= {f"{who}.bare.": own.bare for who, own in enumerate(take.cast) if own.bare}
    return {f"{of}{name}".removeprefix("0."): each for of in motions for name, each in _packed(motions[of]).items()}


def _all_unpacked(plan: Plan, arrays: dict[str, np.ndarray], seed: int) -> Take:
    def motion(of: str, own: Plan) -> Motion:
        return replace(
            _unpacked({name.removeprefix(of): arrays[name] for name in arrays if name.startswith(of)}), loops=own.loop
        )

    first, *others = (
        Take(own, motion(of, own), seed, bare=motion(f"{of}bare.", own) if plan.scene else None)
        for who, own in enumerate(plan.cast)
        for of in [f"{who}." * bool(who)]
    )
    return replace(first, plan=plan, others=tuple(others))


def _title(text: str) -> str:
    line = " ".join("".join(char if char.isprintable() else " " for char in text).split())
    return line if len(line) <= MAX_TITLE_CHARS else line[: MAX_TITLE_CHARS - 1] + "…"


@dataclass(frozen=True)
class Archive:
    database: Database
    owner: str

    def _own(self, run: Run, id: str) -> Summary:
        """Every access to a conversation passes here. Another owner's looks like one that does not exist."""
        query = "SELECT id, title, updated, turns FROM lamogen_conversations WHERE id = ? AND owner = ?"
        if not (isinstance(id, str) and id.isalnum() and (rows := run(query, id, self.owner))):
            raise Missing("There is no such conversation. It may have been deleted; start a new one.")
        return Summary(*rows[0])

    def summaries(self) -> list[Summary]:
        query = "SELECT id, title, updated, turns FROM lamogen_conversations WHERE owner = ? ORDER BY updated DESC"
        with self.database.transaction() as run:
            return [Summary(*row) for row in run(query, self.owner)]

    def summary(self, id: str) -> Summary:
        with self.database.transaction() as run:
            return self._own(run, id)

    def create(self, title: str, id: str = "") -> str:
        id = id or uuid.uuid4().hex
        with self.database.transaction(write=True) as run:
            run("INSERT INTO lamogen_conversations VALUES (?, ?, ?, ?, 0)", id, self.owner, _title(title), time.time())
        return id

    def rename(self, id: str, title: str) -> None:
        if not _title(title):
            raise UserError("A conversation's name cannot be empty.")
        with self.database.transaction(write=True) as run:
            run("UPDATE lamogen_conversations SET title = ? WHERE id = ?", _title(title), self._own(run, id).id)

    def delete(self, id: str) -> None:
        with self.database.transaction(write=True) as run:
            run("DELETE FROM lamogen_conversations WHERE id = ?", self._own(run, id).id)
        with self.database.explaining():
            self.database.checkpointer.delete_thread(id)
            self.database.erase()

    def turns(self, id: str, after: int = 0) -> list[Turn]:
        """Those that follow turn number `after`. A negative one counts from the end: -3 gives the last three."""
        with self.database.transaction() as run:
            count = self._own(run, id).turns
            return _turns(run, id, min(after, count) if after >= 0 else max(count + after, 0), count)

    def turn(self, id: str, number: int) -> Turn:
        with self.database.transaction() as run:
            count = self._own(run, id).turns
            if number not in range(1, count + 1):
                raise Missing(f"There is no turn {number}; this conversation has {count}.")
            return _turns(run, id, number - 1, number)[0]

    def keyed(self, id: str, key: str) -> Turn | None:
        with self.database.transaction() as run:
            query = "SELECT number FROM lamogen_turns WHERE conversation = ? AND key = ?"
            rows = run(query, self._own(run, id).id, key)
        return self.turn(id, rows[0][0]) if rows else None

    def take(self, id: str, number: int) -> Take:
        seed, where = self.turn(id, number).seed, "FROM lamogen_takes WHERE conversation = ? AND number = ?"
        with self.database.transaction() as run:
            sizes = run(f"SELECT length(motion) {where}", self._own(run, id).id, number)
        job().reserve(sum(size for (size,) in sizes) / _STORED_FRAME_BYTES * PERFORMED_FRAME_BYTES)
        with self.database.transaction() as run:
            rows = run(f"SELECT plan, motion {where}", id, number)
        try:
            return _all_unpacked(from_json(rows[0][0]), load(rows[0][1]), seed)
        except (UserError, SafetensorError, LookupError, TypeError, ValueError):
            raise Damaged(f"The stored motion of turn {number} is damaged. Undo, or describe a new one.") from None

    def lessons(self, id: str, number: int) -> list[Lesson]:
        query = "SELECT record, kept, forgot FROM lamogen_lessons WHERE conversation = ? AND number = ? ORDER BY place"
        with self.database.transaction() as run:
            rows = run(query, self._own(run, id).id, number)
        return [Lesson(storage.from_json(record)[0], kept, bool(forgot)) for record, kept, forgot in rows]

    def append(
        self,
        id: str,
        turn: Turn,
        take: Take | None,
        key: str | None,
        lessons: Sequence[Lesson],
        also: Callable[[], None],
    ) -> bool:
        """False, with nothing written, if another process has stored a turn of that number.

        `also` writes the turn's other effects. If it fails, the turn is not stored.
        """
        blobs = take and (to_json(take.plan).encode(), save(_all_packed(take)))
        claim = "UPDATE lamogen_conversations SET turns = ?, updated = ? WHERE id = ? AND turns = ? RETURNING title"
        with self.database.transaction(write=True) as run:
            claimed = run(claim, turn.number, turn.created, self._own(run, id).id, turn.number - 1)
            if not claimed:
                return False
            if not claimed[0][0]:
                run("UPDATE lamogen_conversations SET title = ? WHERE id = ?", _title(turn.request), id)
            run("INSERT INTO lamogen_turns VALUES (?, ?, ?, ?)", id, turn.number, key, _encoder.encode(turn))
            if blobs:
                run("INSERT INTO lamogen_takes VALUES (?, ?, ?, ?)", id, turn.number, *blobs)
            for place, (record, kept, forgot) in enumerate(lessons):
                row = (id, turn.number, place, storage.to_json([record]), kept, forgot)
                run("INSERT INTO lamogen_lessons VALUES (?, ?, ?, ?, ?, ?)", *row)
            also()
        return True

    def give(self, owner: str) -> None:
        """Every conversation becomes another owner's."""
        with self.database.transaction(write=True) as run:
            run("UPDATE lamogen_conversations SET owner = ? WHERE owner = ?", owner, self.owner)

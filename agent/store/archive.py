"""One owner's conversations. Turns are only ever appended, each with its take, in one transaction."""

import time
import uuid
from dataclasses import dataclass

import msgspec
import numpy as np
from safetensors.numpy import load, save

from lamogen.agent.limits import MAX_TITLE_CHARS
from lamogen.agent.store.database import Database, Run
from lamogen.agent.turns import Summary, Turn
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.plan import Plan
from lamogen.generator.labanlite.storage import from_json, to_json
from lamogen.generator.motion import Motion

_read_turn = msgspec.json.Decoder(Turn).decode


class Missing(UserError):
    """No such conversation or turn."""


def as_stored(motion: Motion) -> Motion:
    """Rounded as the archive rounds it, so that a take is the same when it is made and when it is opened."""
    return _unpacked(_packed(motion))


def _packed(motion: Motion) -> dict[str, np.ndarray]:
    rotations = np.ascontiguousarray(motion.rotations, np.float32)
    return {"root": np.ascontiguousarray(motion.root, float), "rotations": rotations, "fps": np.array([motion.fps])}


def _unpacked(arrays: dict[str, np.ndarray]) -> Motion:
    return Motion(arrays["root"], arrays["rotations"].astype(float), arrays["fps"].item())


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

    def turns(self, id: str, after: int = 0) -> list[Turn]:
        """Those that follow turn number `after`. A negative one counts from the end: -3 gives the last three."""
        query = "SELECT turn FROM lamogen_turns WHERE conversation = ? AND number > ? ORDER BY number"
        with self.database.transaction() as run:
            count = self._own(run, id).turns
            return [_read_turn(row[0]) for row in run(query, id, min(after, count) if after >= 0 else count + after)]

    def turn(self, id: str, number: int) -> Turn:
        with self.database.transaction() as run:
            count = self._own(run, id).turns
            if number not in range(1, count + 1):
                raise Missing(f"There is no turn {number}; this conversation has {count}.")
            query = "SELECT turn FROM lamogen_turns WHERE conversation = ? AND number = ?"
            return _read_turn(run(query, id, number)[0][0])

    def keyed(self, id: str, key: str) -> Turn | None:
        with self.database.transaction() as run:
            rows = run("SELECT turn FROM lamogen_turns WHERE conversation = ? AND key = ?", self._own(run, id).id, key)
        return _read_turn(rows[0][0]) if rows else None

    def _of_take(self, column: str, id: str, number: int) -> bytes:
        query = f"SELECT {column} FROM lamogen_takes WHERE conversation = ? AND number = ?"
        with self.database.transaction() as run:
            return run(query, self._own(run, id).id, number)[0][0]

    def plan(self, id: str, take: int) -> Plan:
        return from_json(self._of_take("plan", id, take))

    def motion(self, id: str, take: int) -> Motion:
        return _unpacked(load(self._of_take("motion", id, take)))

    def append(self, id: str, turn: Turn, take: tuple[Plan, Motion] | None, key: str | None) -> bool:
        """False, with nothing written, if another process has stored a turn of that number."""
        blobs = take and (to_json(take[0]).encode(), save(_packed(take[1])))
        claim = "UPDATE lamogen_conversations SET turns = ?, updated = ? WHERE id = ? AND turns = ? RETURNING title"
        with self.database.transaction(write=True) as run:
            claimed = run(claim, turn.number, turn.created, self._own(run, id).id, turn.number - 1)
            if not claimed:
                return False
            if not claimed[0][0]:
                run("UPDATE lamogen_conversations SET title = ? WHERE id = ?", _title(turn.request), id)
            run("INSERT INTO lamogen_turns VALUES (?, ?, ?, ?)", id, turn.number, key, msgspec.json.encode(turn))
            if blobs:
                run("INSERT INTO lamogen_takes VALUES (?, ?, ?, ?)", id, turn.number, *blobs)
        return True

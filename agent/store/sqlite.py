"""The default database: one SQLite file, which several processes may share."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock

from lamogen.agent.store.database import Database, Run, StoreError
from lamogen.generator.home import private

if TYPE_CHECKING:
    from langgraph.checkpoint.base import BaseCheckpointSaver

_PATIENCE_S = 60


class Sqlite(Database):
    errors = sqlite3.Error

    def __init__(self, path: str) -> None:
        self._path = path
        self._lock = threading.Lock()
        try:
            with self.explaining(), self._setting_up():
                if path != ":memory:":  # SQLite gives a new log the permissions of its database.
                    with suppress(FileExistsError):
                        Path(path).touch(0o600, exist_ok=False)
                    for ending in ("", "-wal", "-shm"):
                        private(Path(path + ending))
                self._connection = self._connect()
                self._create_tables()
        except OSError as error:
            raise StoreError(self._explain(error)) from None

    def _setting_up(self) -> AbstractContextManager[object]:
        """SQLite does not wait for its turn when two processes switch a new file to the write-ahead log."""
        return nullcontext() if self._path == ":memory:" else FileLock(f"{self._path}.lock")

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._path, _PATIENCE_S, isolation_level=None, check_same_thread=False)
        connection.executescript(
            "PRAGMA page_size=16384; PRAGMA auto_vacuum=FULL; PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL;"
            "PRAGMA journal_size_limit=33554432; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON;"
        )
        return connection

    @contextmanager
    def _transaction(self, write: bool) -> Iterator[Run]:
        with self._lock, self._connection as connection:
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield lambda statement, *values: connection.execute(statement, values).fetchall()

    def erase(self) -> None:
        """Rebuilding the file drops the copies that moved rows leave in its pages, and the log is then emptied."""
        if self._path != ":memory:":
            with self._lock:
                with suppress(sqlite3.OperationalError):  # It needs free space, and deleting must work without.
                    self._connection.execute("VACUUM")
                self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _explain(self, error: Exception) -> str:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return f"{self._path} is damaged ({error}). Restore it from a backup, or move it away to start afresh."
        return (
            f"Cannot use {self._path}: {error}. Free some disk space, or set LAMOGEN_HOME to a folder that can be "
            "written. Earlier turns are kept."
        )

    @cached_property
    def checkpointer(self) -> "BaseCheckpointSaver":
        from langgraph.checkpoint.sqlite import SqliteSaver

        with self.explaining(), self._setting_up():
            saver = SqliteSaver(self._connect())
            saver.setup()
        return saver

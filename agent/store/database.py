"""The tables, and what the store needs of a database. SQL is written once, in what SQLite and PostgreSQL share."""

import os
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from lamogen.generator.errors import UserError
from lamogen.generator.home import home

if TYPE_CHECKING:
    from langgraph.checkpoint.base import BaseCheckpointSaver

    from lamogen.knowledge_base.shelf import Shelf

Run = Callable[..., list[tuple[Any, ...]]]
"""Runs a statement, with a value for each `?`, and returns its rows."""

VERSION = 1
_TABLES = (
    """lamogen_conversations (
        id TEXT PRIMARY KEY, owner TEXT NOT NULL, title TEXT NOT NULL,
        updated DOUBLE PRECISION NOT NULL, turns INTEGER NOT NULL)""",
    """lamogen_turns (
        conversation TEXT REFERENCES lamogen_conversations ON DELETE CASCADE, number INTEGER,
        key TEXT, turn BYTEA NOT NULL, PRIMARY KEY (conversation, number), UNIQUE (conversation, key))""",
    """lamogen_takes (
        conversation TEXT REFERENCES lamogen_conversations ON DELETE CASCADE, number INTEGER,
        plan BYTEA NOT NULL, motion BYTEA NOT NULL, PRIMARY KEY (conversation, number))""",
    """lamogen_lessons (
        conversation TEXT REFERENCES lamogen_conversations ON DELETE CASCADE, number INTEGER, place INTEGER,
        record BYTEA NOT NULL, kept TEXT NOT NULL, forgot BOOLEAN NOT NULL,
        PRIMARY KEY (conversation, number, place))""",
)


class StoreError(UserError):
    """The database could not be read or written."""


class Database(ABC):
    errors: type[Exception]
    """What its driver raises."""
    shelf: "Shelf | None" = None
    """Where taught actions go, if not in the knowledge base's own files."""

    @abstractmethod
    def _transaction(self, write: bool) -> AbstractContextManager[Run]: ...

    @abstractmethod
    def _explain(self, error: Exception) -> str: ...

    @property
    @abstractmethod
    def checkpointer(self) -> "BaseCheckpointSaver":
        """LangGraph's own checkpointer for this database."""

    def erase(self) -> None:  # noqa: B027
        """Leave no trace of deleted rows, as far as this database can be told to."""

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Turn the driver's errors into a line for the user."""
        try:
            yield
        except self.errors as error:
            raise StoreError(self._explain(error)) from None

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[Run]:
        with self.explaining(), self._transaction(write) as run:
            yield run

    def _create_tables(self) -> None:
        with self.transaction(write=True) as run:
            run("CREATE TABLE IF NOT EXISTS lamogen_format (version INTEGER NOT NULL)")
            found = run("SELECT version FROM lamogen_format")
            if found and found[0][0] != VERSION:
                raise StoreError(
                    f"The stored conversations have version {found[0][0]}, and this LaMoGen reads version {VERSION}. "
                    "Upgrade it, or set LAMOGEN_HOME to another folder."
                )
            for table in _TABLES:
                run(f"CREATE TABLE IF NOT EXISTS {table}")
            if not found:
                run("CREATE INDEX lamogen_owners ON lamogen_conversations (owner, updated)")
                run("INSERT INTO lamogen_format VALUES (?)", VERSION)


_opening = threading.Lock()


@lru_cache(maxsize=16)
def _open(address: str, _process: int) -> Database:
    """A connection does not survive a fork, so each process has its own."""
    if "://" in address:
        from lamogen.agent.store.postgres import Postgres

        return Postgres(address)
    from lamogen.agent.store.sqlite import Sqlite

    return Sqlite(address)


def configured_database() -> Database:
    """The server that LAMOGEN_DATABASE_URL names, or a file under LAMOGEN_HOME."""
    url = os.environ.get("LAMOGEN_DATABASE_URL")
    if url and not url.startswith(("postgresql://", "postgres://")):
        raise UserError("LAMOGEN_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/DATABASE.")
    with _opening:
        return _open(url or str(home() / "conversations.sqlite"), os.getpid())


def memory_database() -> Database:
    """One that ends with the process."""
    with _opening:
        return _open(":memory:", os.getpid())

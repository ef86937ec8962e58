"""A PostgreSQL server, which replicas share. It holds their taught actions too."""

import atexit
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from lamogen.agent.store.database import Database, Run
from lamogen.generator.errors import UserError

try:
    import psycopg
    from langgraph.checkpoint.postgres import PostgresSaver
    from psycopg_pool import ConnectionPool
except ImportError:
    raise UserError("LAMOGEN_DATABASE_URL needs the postgres extra. In the clone: uv sync --extra postgres") from None

_SETUP_LOCK = 0x1A4060
_PATIENCE_S = 10


class TableShelf:
    def __init__(self, database: Database) -> None:
        self._database = database
        with database.transaction(write=True) as run:
            run(
                "CREATE TABLE IF NOT EXISTS lamogen_taught "
                "(owner TEXT, name TEXT, record BYTEA NOT NULL, PRIMARY KEY (owner, name))"
            )

    def read(self, owner: str) -> Mapping[str, bytes]:
        with self._database.transaction() as run:
            return {name: data for name, data in run("SELECT name, record FROM lamogen_taught WHERE owner = ?", owner)}  # noqa: C416

    def write(self, owner: str, name: str, data: bytes) -> None:
        with self._database.transaction(write=True) as run:
            upsert = "INSERT INTO lamogen_taught VALUES (?, ?, ?) ON CONFLICT (owner, name) DO UPDATE SET record = ?"
            run(upsert, owner, name, data, data)

    def remove(self, owner: str, name: str) -> None:
        with self._database.transaction(write=True) as run:
            run("DELETE FROM lamogen_taught WHERE owner = ? AND name = ?", owner, name)


class Postgres(Database):
    errors = psycopg.Error

    def __init__(self, url: str) -> None:
        options: dict[str, Any] = {"autocommit": True, "connect_timeout": _PATIENCE_S}
        with self.explaining(), psycopg.connect(url, **options) as first:
            # Replicas that start together take turns. They poll, because the checkpointer builds its indexes
            # concurrently, which waits for every running statement, a blocked lock among them.
            while first.execute("SELECT pg_try_advisory_lock(%s)", [_SETUP_LOCK]).fetchone() != (True,):
                time.sleep(0.1)
            self._pool: ConnectionPool[Any] = ConnectionPool(
                url,
                kwargs=options,
                min_size=1,
                max_size=8,
                timeout=_PATIENCE_S,
                check=ConnectionPool.check_connection,
                open=True,
            )
            atexit.register(self._pool.close)
            self._create_tables()
            self.shelf = TableShelf(self)
            self._saver = PostgresSaver(self._pool)
            self._saver.setup()

    @contextmanager
    def _transaction(self, write: bool) -> Iterator[Run]:
        with self._pool.connection() as connection, connection.transaction():

            def run(statement: str, *values: Any) -> list[tuple[Any, ...]]:
                cursor = connection.execute(statement.replace("?", "%s"), values, binary=True)
                return cursor.fetchall() if cursor.description else []

            yield run

    def _explain(self, error: Exception) -> str:
        # The driver quotes an address that it cannot parse, password and all.
        unparsed = isinstance(error, psycopg.ProgrammingError) and not error.sqlstate
        cause = "the address is malformed" if unparsed else str(error).strip().partition("\n")[0]
        return f"Cannot use the database of LAMOGEN_DATABASE_URL: {cause}. Earlier turns are kept."

    @property
    def checkpointer(self) -> PostgresSaver:
        return self._saver

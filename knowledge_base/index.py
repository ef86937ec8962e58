"""The Chroma index of the shipped records' texts. It is only a cache, and is named after a digest of what it holds.

Chroma's own files do not survive damage or two writers, so the embedded index lives in memory. What is kept on disk is
the slow part, the vectors, in one file that is checked when read and replaced whole.
"""

import hashlib
import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar
from urllib.parse import urlsplit

import numpy as np

from lamogen.generator.errors import UserError
from lamogen.generator.home import home, replacing
from lamogen.knowledge_base.encoder import WIDTH, encoder_name
from lamogen.knowledge_base.vectors import vectors_of

_GRAPH: Any = {"hnsw": {"space": "cosine", "ef_construction": 48, "ef_search": 200}}
_BATCH = 500
_WANTED = ["distances"]

T = TypeVar("T")
PATIENCE_S = 5
"""How long another machine may be silent."""
_RESPITE_S = 30


class Unavailable(UserError):
    """There is no searching by meaning at present. Names still work."""


class Remote:
    """A server that is asked by one caller at a time. After it fails, it fails at once for a while.

    The others wait for as long as it answers, as they must while the first caller fills it.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._failure, self._until = "", 0.0

    @contextmanager
    def trying(self) -> Iterator[None]:
        with self._lock:
            if time.monotonic() < self._until:
                raise Unavailable(self._failure)
            try:
                yield
            except Unavailable as error:
                self._failure, self._until = str(error), time.monotonic() + _RESPITE_S
                raise


class Index:
    def __init__(self, texts: Sequence[str]) -> None:
        self._texts = texts
        self._lock = threading.Lock()
        self._vectors: dict[str, np.ndarray] = {}
        self._collections: dict[tuple[str, str], Any] = {}
        self._servers: dict[str, Remote] = {}

    def nearest(self, vector: np.ndarray, count: int) -> list[tuple[int, float]]:
        """The positions of the nearest texts, best first, each with its cosine similarity."""
        server, count = os.environ.get("LAMOGEN_CHROMA", ""), min(count, len(self._texts))
        digest = hashlib.sha256("\n".join([encoder_name(), *self._texts]).encode()).hexdigest()[:24]
        with self._lock:
            if digest not in self._vectors:
                self._vectors[digest] = _vectors(self._texts, digest)
            if not server:
                return self._query(server, digest, vector, count)
        url = urlsplit(server)
        if url.scheme not in ("http", "https") or not url.hostname:
            raise UserError("LAMOGEN_CHROMA must be the address of a Chroma server, such as http://localhost:8000.")
        silent = (
            f"The Chroma server at {url.netloc.rpartition('@')[2]} did not answer. "
            "Start it, or unset LAMOGEN_CHROMA to use the embedded index."
        )
        with self._servers.setdefault(server, Remote()).trying():
            try:
                return self._query(server, digest, vector, count)
            except Exception as error:  # The client raises its own errors, and its HTTP library's.
                raise Unavailable(silent) from error

    def _query(self, server: str, digest: str, vector: np.ndarray, count: int) -> list[tuple[int, float]]:
        def ask(work: Callable[[], T]) -> T:
            return _patiently(work) if server else work()

        def found() -> list[tuple[int, float]]:
            rows = ask(lambda: self._collections[server, digest].query(vector[None], n_results=count, include=_WANTED))
            if len(rows["ids"][0]) < count:
                raise LookupError("The index has lost some of its texts.")
            return [(int(id), 1 - distance) for id, distance in zip(rows["ids"][0], rows["distances"][0], strict=True)]

        try:
            return found()
        except TimeoutError:
            raise
        except Exception:  # It is not made yet, or was dropped, or its server has restarted.
            import chromadb

        settings = chromadb.Settings(anonymized_telemetry=False)
        client = ask(lambda: chromadb.HttpClient(server, settings=settings) if server else chromadb.Client(settings))
        collection = self._collections[server, digest] = ask(
            lambda: client.get_or_create_collection(f"lamogen-{digest}", configuration=_GRAPH, embedding_function=None)
        )
        ids, vectors = [str(row) for row in range(len(self._texts))], self._vectors[digest]
        for start in range(0, len(ids) * (ask(collection.count) < len(ids)), _BATCH):
            # Replicas that do this at once write the same rows.
            ask(partial(collection.upsert, ids[start : start + _BATCH], vectors[start : start + _BATCH]))
        return found()


def _patiently(work: Callable[[], T]) -> T:
    """Chroma's client has no time limit, so its calls are made in a thread that can be left behind."""
    result: Future[T] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return result.result(PATIENCE_S)


def _vectors(texts: Sequence[str], digest: str) -> np.ndarray:
    path = home() / "index.f32"

    def seal(data: bytes) -> bytes:
        return hashlib.sha256(digest.encode() + data).digest()

    with suppress(OSError):
        stored = path.read_bytes()
        if stored[:32] == seal(stored[32:]):
            return np.frombuffer(stored, "<f4", offset=32).reshape(-1, WIDTH)
    vectors = vectors_of(texts)
    data = vectors.astype("<f4").tobytes()
    with suppress(OSError), replacing(path) as scratch:  # On a full disk the search still works.
        scratch.write_bytes(seal(data) + data)
    return vectors

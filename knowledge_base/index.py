"""The Chroma index of the shipped records' texts. It is only a cache, and is named after a digest of what it holds.

Chroma's own files do not survive damage or two writers, so the embedded index lives in memory. What is kept on disk is
the slow part, the vectors, in one file that is checked when read and replaced whole.
"""

import hashlib
import os
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import numpy as np

from lamogen.generator.errors import UserError
from lamogen.generator.home import home, replacing
from lamogen.knowledge_base.encoder import WIDTH, encode, encoder_name

_GRAPH = {"hnsw": {"space": "cosine", "ef_construction": 48, "ef_search": 200}}
_BATCH = 2000


class Index:
    def __init__(self, texts: Sequence[str]) -> None:
        self._texts = texts
        self._lock = threading.Lock()
        self._collections: dict[tuple[str, str], Any] = {}

    def nearest(self, vector: np.ndarray, count: int) -> list[tuple[int, float]]:
        """The positions of the nearest texts, best first, each with its cosine similarity."""
        server = os.environ.get("LAMOGEN_CHROMA", "")
        with suppress(Exception):
            return self._query(server, vector, count)
        # The collection was dropped or damaged, or its server has restarted: make it again.
        try:
            return self._query(server, vector, count, afresh=True)
        except UserError:
            raise
        except Exception as error:
            if not server:
                raise
            where = urlsplit(server).netloc.rpartition("@")[2]
            raise UserError(
                f"The Chroma server at {where} did not answer ({type(error).__name__}). "
                "Start it, or unset LAMOGEN_CHROMA to use the embedded index."
            ) from error

    def _query(self, server: str, vector: np.ndarray, count: int, afresh: bool = False) -> list[tuple[int, float]]:
        key, count = (server, encoder_name()), min(count, len(self._texts))
        with self._lock:
            if afresh or key not in self._collections:
                self._collections[key] = self._filled(server, afresh)
            collection = self._collections[key]
        found = collection.query(vector[None], n_results=count, include=["distances"])
        if len(found["ids"][0]) < count:
            raise LookupError("The index has lost some of its texts.")
        return [(int(id), 1 - distance) for id, distance in zip(found["ids"][0], found["distances"][0], strict=True)]

    def _filled(self, server: str, afresh: bool) -> Any:
        digest = hashlib.sha256("\n".join([encoder_name(), *self._texts]).encode()).hexdigest()[:24]
        collection = _client(server).get_or_create_collection(
            f"lamogen-{digest}", configuration=_GRAPH, embedding_function=None
        )
        if afresh or collection.count() < len(self._texts):
            vectors, ids = _vectors(self._texts, digest), [str(row) for row in range(len(self._texts))]
            for start in range(0, len(ids), _BATCH):  # Replicas that do this at once write the same rows.
                collection.upsert(ids[start : start + _BATCH], vectors[start : start + _BATCH])
        return collection


def _client(server: str) -> Any:
    url = urlsplit(server)
    if server and (url.scheme not in ("http", "https") or not url.hostname):
        raise UserError("LAMOGEN_CHROMA must be the address of a Chroma server, such as http://localhost:8000.")
    import chromadb

    settings = chromadb.Settings(anonymized_telemetry=False)
    return chromadb.HttpClient(server, settings=settings) if server else chromadb.EphemeralClient(settings)


def _vectors(texts: Sequence[str], digest: str) -> np.ndarray:
    path = home() / "index.f32"

    def seal(data: bytes) -> bytes:
        return hashlib.sha256(digest.encode() + data).digest()

    with suppress(OSError):
        stored = path.read_bytes()
        if stored[:32] == seal(stored[32:]):
            return np.frombuffer(stored, "<f4", offset=32).reshape(-1, WIDTH)
    vectors = encode(texts)
    data = vectors.astype("<f4").tobytes()
    with suppress(OSError), replacing(path) as scratch:  # On a full disk the search still works.
        scratch.write_bytes(seal(data) + data)
    return vectors

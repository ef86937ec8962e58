"""What the HTTP API and the MCP tools share: a caller's conversations, their rig, and the queue."""

import hashlib
import threading
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from lamogen.agent.chat import Chat
from lamogen.agent.store.archive import Archive
from lamogen.agent.store.database import configured_database
from lamogen.generator.errors import UserError
from lamogen.generator.formats.rigged import Rigged
from lamogen.generator.home import home
from lamogen.generator.performing.performance import Performance
from lamogen.knowledge_base.library import Library
from lamogen.ui.saving import save
from lamogen.ui.server.visitors import owner_of

MAX_QUEUE = 32
"""Turns and exports under way or waiting."""
_places = threading.BoundedSemaphore(MAX_QUEUE)


class Busy(UserError):
    pass


@contextmanager
def queued() -> Iterator[None]:
    if not _places.acquire(blocking=False):
        raise Busy(f"The server has {MAX_QUEUE} requests waiting, which is its limit. Try again in a moment.")
    try:
        yield
    finally:
        _places.release()


@lru_cache(maxsize=4)
def _rigged(path: Path, _changed_ns: int) -> Rigged:
    return Rigged(path)


@dataclass(frozen=True)
class Session:
    """A caller with no credentials owns nothing but the conversations whose ids it was given."""

    owner: str | None
    model: str

    @classmethod
    def of(cls, headers: Mapping[str, str], model: str) -> "Session":
        return cls(owner_of(headers), model)

    def archive(self, id: str = "") -> Archive:
        return Archive(configured_database(), self.owner or f"guest:{id}")

    def create(self) -> str:
        id = uuid.uuid4().hex
        return self.archive(id).create("", id)

    def chat(self, id: str, seed: int = 0) -> Chat:
        return Chat(self.archive(id).summary(id).id, owner=self.archive(id).owner, model=self.model, seed=seed)

    @property
    def library(self) -> Library:
        return Library(self.archive().owner, configured_database().shelf)

    @property
    def rig_path(self) -> Path:
        if not self.owner:
            raise UserError("A rig needs an owner: send an Authorization header.")
        return home() / "rigs" / f"{hashlib.sha256(self.owner.encode()).hexdigest()}.glb"

    @property
    def rig(self) -> Rigged | None:
        return _rigged(path, path.stat().st_mtime_ns) if self.owner and (path := self.rig_path).is_file() else None


def file_of(take: Performance, suffix: str, **options: Any) -> bytes:
    with TemporaryDirectory() as folder:
        save(
            take,
            path := Path(folder, "take").with_suffix(f".{''.join(filter(str.isalnum, suffix))[:8] or 'none'}"),
            **options,
        )
        return path.read_bytes()

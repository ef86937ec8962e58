"""What the HTTP API and the MCP tools share: a caller's conversations, their rig, and their place in the queue."""

import hashlib
import uuid
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from starlette.requests import Request

from lamogen.agent.library import library_of
from lamogen.agent.limits import MAX_MESSAGE_CHARS
from lamogen.agent.store.archive import Archive
from lamogen.agent.store.database import configured_database
from lamogen.generator.errors import UserError
from lamogen.generator.formats.gltf.rigged import Rigged
from lamogen.generator.formats.imports import read_rig
from lamogen.generator.home import home
from lamogen.knowledge_base.library import Library
from lamogen.ui.server.lanes import ServerJob, in_thread
from lamogen.ui.server.visitors import owner_of

if TYPE_CHECKING:
    from lamogen.agent.chat import Chat

T = TypeVar("T")


@lru_cache(maxsize=16)
def _rigged(path: Path, _changed_ns: int) -> Rigged | None:
    """Without its file's contents, which can be large."""
    try:
        rig = read_rig(path)
    except UserError as error:
        if type(error) is not UserError:
            raise
        return None
    rig.gltf.document.clear()
    rig.gltf.buffer = bytearray()
    return rig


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

    def chat(self, id: str, seed: int = 0) -> "Chat":
        from lamogen.agent.chat import Chat  # The page is served before LangGraph has loaded.

        return Chat(self.archive(id).summary(id).id, owner=self.archive(id).owner, model=self.model, seed=seed)

    def turn_job(self, id: str, request: str) -> ServerJob:
        """A turn goes on, and is stored, even if its caller goes away. It ends early only when it is stopped."""
        return ServerJob(self.archive(id).owner, id, request[:MAX_MESSAGE_CHARS].encode(errors="replace").decode())

    async def turn(self, id: str, request: str, work: Callable[[], T]) -> T:
        return await in_thread(self.turn_job(id, request), work)

    async def fetch(self, request: Request | None, work: Callable[[], T], id: str = "") -> T:
        """Work whose only result is its answer stops when nobody waits for that."""
        return await in_thread(ServerJob(self.archive(id).owner), work, request)

    @property
    def library(self) -> Library:
        return library_of(self.archive().owner, configured_database())

    @property
    def rig_path(self) -> Path:
        if not self.owner:
            raise UserError("A rig needs an owner: send an Authorization header.")
        return home("rigs") / f"{hashlib.sha256(self.owner.encode()).hexdigest()}.glb"

    @property
    def has_rig(self) -> bool:
        return bool(self.owner) and self.rig_path.is_file()

    @property
    def rig(self) -> Rigged | None:
        """None, too, if the stored one cannot be shown."""
        return _rigged(self.rig_path, self.rig_path.stat().st_mtime_ns) if self.has_rig else None

    def adopt(self, guest: "Session") -> None:
        """What a browser made before it was given the key stays with it."""
        guest.archive().give(self.archive().owner)
        self.library.adopt(guest.library)
        if guest.has_rig and not self.has_rig:
            guest.rig_path.replace(self.rig_path)

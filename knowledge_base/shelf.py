"""Where each owner's taught actions are kept."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Protocol

from lamogen.generator.errors import UserError
from lamogen.generator.home import home, replacing


class Shelf(Protocol):
    def read(self, owner: str) -> Mapping[str, bytes]:
        """Everything that this owner has written, each under a key that tells it from the rest."""

    def write(self, owner: str, name: str, data: bytes) -> None: ...

    def remove(self, owner: str, name: str) -> None: ...


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:32]


class FileShelf:
    """A file an action, under the home folder. Paths are digests, so that no text of a user's picks one."""

    def read(self, owner: str) -> Mapping[str, bytes]:
        found = {}
        for path in sorted(self._folder(owner).glob("[!.]*.json")):
            try:
                found[str(path)] = path.read_bytes()
            except FileNotFoundError:  # Another process has just forgotten it.
                continue
        return found

    def write(self, owner: str, name: str, data: bytes) -> None:
        try:
            self._folder(owner).mkdir(exist_ok=True)
            with replacing(self._file(owner, name)) as scratch:
                scratch.write_bytes(data)
        except OSError as error:
            raise UserError(f"Could not store {name!r}: {error.strerror}.") from error

    def remove(self, owner: str, name: str) -> None:
        self._file(owner, name).unlink(missing_ok=True)

    def _folder(self, owner: str) -> Path:
        return home("taught") / _digest(owner)

    def _file(self, owner: str, name: str) -> Path:
        return self._folder(owner) / f"{_digest(name)}.json"

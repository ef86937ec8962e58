"""Where the product keeps its files, and how it reads and writes one."""

import os
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lamogen.generator.errors import UserError

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def home(*inside: str) -> Path:
    """The home folder, or a folder in it that only this user can open.

    An existing home folder is the user's own, and keeps its permissions; so what is put straight into it is `private`.
    """
    top = Path(os.environ.get("LAMOGEN_HOME") or "~/.lamogen").expanduser()
    try:
        for folder in (top, top.joinpath(*inside)):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise UserError(f"Cannot keep files in {folder}: {cause}. Set LAMOGEN_HOME to a folder.") from None
    return private(folder) if inside else top


def private(path: Path) -> Path:
    """Take away every permission but the owner's, if there is such a file and it is ours to change."""
    with suppress(OSError):
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)
    return path


def read_text(path: Path) -> str:
    """As an editor or a shell saves it: UTF-8, UTF-16 or Windows-1252."""
    import chardet

    data = path.read_bytes()
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    return data.decode(found["encoding"] or "utf-8", "replace")


def check_apart(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    """Refuse to write over a file that is being read, under any of its names."""
    sources = [path for path in inputs if path.is_file()]
    for output in filter(Path.is_file, outputs):
        if any(map(output.samefile, sources)):
            raise UserError(f"Cannot write {output}: it is also an input, and would be lost. Choose another name.")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path with the same extension, which becomes `path` only if the block succeeds."""
    scratch = path.with_name(f".{uuid.uuid4().hex[:12]}{path.suffix}")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


@contextmanager
def writing(path: Path) -> Iterator[Path]:
    """As `replacing`, for a file that the user named: its folder is made, and a failure is explained."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as scratch:
            yield scratch
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror or error}.") from None

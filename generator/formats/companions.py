"""The files of further figures, beside that of the first: NAME.2.bvh and NAME.3.bvh beside NAME.bvh.

The user did not name them, so one is replaced or deleted only if it is as an export wrote it. A hidden note tells.
"""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path

import msgspec

from lamogen.generator.errors import UserError
from lamogen.generator.home import writing
from lamogen.generator.scene.things import MAX_FIGURES

_Hashes = dict[int, list[str]]
"""By a figure's number. A file that is being replaced has two."""


def file_hash(path: Path) -> str:
    """Empty if there is no such file."""
    if not path.is_file():
        return ""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def companion(path: Path, number: int) -> Path:
    """The first figure is number 1, and has `path` itself."""
    return path.with_suffix(f".{number}{path.suffix}") if number > 1 else path


def _note(path: Path) -> Path:
    return path.with_name(f".{path.name}.figures")


def _noted(path: Path) -> _Hashes:
    try:
        found = msgspec.json.decode(_note(path).read_bytes(), type=_Hashes)
    except (OSError, ValueError, msgspec.DecodeError):
        return {}
    return {number: hashes for number, hashes in found.items() if 1 < number <= MAX_FIGURES}


def _write(path: Path, content: bytes) -> None:
    with writing(path) as scratch:
        scratch.write_bytes(content)


def write_figures(path: Path, contents: Sequence[bytes]) -> list[Path]:
    """A file for each figure. If one would replace a file of the user's own, none is written."""
    hashes = {number: [hashlib.sha256(content).hexdigest()] for number, content in enumerate(contents[1:], 2)}
    noted = _noted(path)
    for number, new in hashes.items():
        noted[number] = [*dict.fromkeys(noted.get(number, []) + new)]
        if os.path.lexists(own := companion(path, number)) and file_hash(own) not in noted[number]:
            raise UserError(
                f"Figure {number} goes in {own}, which is there and is not as an export wrote it. "
                "Move it, or choose another name."
            )
    paths = [companion(path, number + 1) for number in range(len(contents))]
    if hashes:  # Both exports' files are noted first, so that an interruption leaves none that is unknown.
        _write(_note(path), msgspec.json.encode(noted))
    for own, content in zip(paths, contents, strict=True):
        _write(own, content)
    if hashes:
        _write(_note(path), msgspec.json.encode(noted | hashes))
    return paths


def drop_stale(path: Path, figures: int) -> None:
    """Delete what an earlier export wrote for more figures than these."""
    noted = _noted(path)
    try:
        for number, hashes in noted.items():
            if number > figures and file_hash(companion(path, number)) in hashes:
                companion(path, number).unlink(missing_ok=True)
        if noted and figures == 1:
            _note(path).unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"Cannot delete {error.filename}, which an earlier export wrote: {error.strerror}.") from None

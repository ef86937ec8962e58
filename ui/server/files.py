"""Uploads and exports pass through a private scratch folder, never through memory or a served one."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from fastapi import Depends, Request

from lamogen.generator.errors import UserError
from lamogen.generator.formats.imports import suffix_of
from lamogen.generator.performing.take import Take
from lamogen.ui.outputs import save

PARSED_GROWTH = 30
"""JSON takes this many times its size, once it is parsed."""


async def _scratch() -> AsyncIterator[Path]:
    with TemporaryDirectory() as folder:
        yield Path(folder)


Scratch = Annotated[Path, Depends(_scratch)]
"""A folder that lasts until the response has been sent."""


async def _upload(request: Request, folder: Scratch) -> Path:
    with (path := folder / "upload").open("wb") as file:
        async for piece in request.stream():
            file.write(piece)
    return path


Upload = Annotated[Path, Depends(_upload)]


@contextmanager
def under_its_name(upload: Path, name: str, valid: Sequence[str], verb: str) -> Iterator[Path]:
    """An upload, with the extension of the name that the user knows it by. An error has that name."""
    given = given_name(name)
    path = upload.rename(upload.with_suffix(suffix_of(given, valid, verb)))
    try:
        yield path
    except UserError as error:
        error.args = (str(error).replace(str(path), path.name).replace(path.name, given.name, 1),)
        raise


def given_name(name: str) -> Path:
    return Path(name.replace("\\", "/").replace("\0", "")[-200:])


def bone_map_of(text: str) -> dict[str, str]:
    try:
        return msgspec.json.decode(text or "{}", type=dict[str, str])
    except (msgspec.DecodeError, UnicodeError):
        raise UserError('A map is JSON with a bone for each joint, such as {"head": "Skull"}.') from None


def named(folder: Path, name: str, suffix: str) -> Path:
    return folder / f"{name}.{''.join(filter(str.isalnum, suffix))[:8] or 'none'}"


def exported(take: Take, folder: Path, name: str, suffix: str, **options: Any) -> list[Path]:
    """The files written, the first figure's first."""
    return save(take, named(folder, name, suffix), **options)


def figure_of(take: Take, figure: str) -> Take:
    """One figure's own take, by its number from 1. "all", or nothing, is the whole."""
    choices = {"all": take} | {str(number): own for number, own in enumerate(take.cast, 1)}
    if figure and figure not in choices:
        raise UserError(f"That take has no figure {figure[:40]!r}. Choose from: {', '.join(choices)}.")
    return choices.get(figure, take)


def zipped(paths: list[Path]) -> Path:
    with ZipFile(whole := paths[0].with_suffix(".zip"), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for each in paths:
            archive.write(each, each.name)
    return whole

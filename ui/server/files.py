"""Uploads and exports pass through a private scratch folder, never through memory or a served one."""

from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any
from zipfile import ZIP_DEFLATED, ZipFile

from fastapi import Depends, Request

from lamogen.generator.errors import UserError
from lamogen.generator.performing.take import Take
from lamogen.ui.outputs import save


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


def exported(take: Take, folder: Path, name: str, suffix: str, **options: Any) -> list[Path]:
    """The files written, the first figure's first."""
    return save(take, folder / f"{name}.{''.join(filter(str.isalnum, suffix))[:8] or 'none'}", **options)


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

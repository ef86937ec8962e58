"""Uploads and exports pass through a private scratch folder, never through memory or a served one."""

from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from fastapi import Depends, Request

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


def exported(take: Take, folder: Path, name: str, suffix: str, **options: Any) -> Path:
    path = folder / f"{name}.{''.join(filter(str.isalnum, suffix))[:8] or 'none'}"
    save(take, path, **options)
    return path

"""Folders of captioned motions: the layout in docs/files.md, and HumanML3D and KIT-ML as they are distributed."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lamogen.generator.errors import UserError
from lamogen.generator.formats.files import READABLE, read_motion
from lamogen.generator.motion import Motion
from lamogen.generator.skeleton import FPS

_MOTION_FOLDERS = ("motions", "new_joint_vecs", "new_joints")

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Clip:
    id: str
    motion: Motion
    """At 20 fps."""
    captions: tuple[str, ...]
    sentences: tuple[str, ...]
    """For evaluation only."""


def clip_ids(folder: Path, split: str | None = None) -> list[str]:
    """The ids that `split`.txt lists, or without a split all of them. A folder with no lists is all "train"."""
    files = _motion_files(folder)
    if split is None:
        return list(files)
    if (listing := folder / f"{split}.txt").is_file():
        return list(dict.fromkeys(_lines(listing)))
    if split == "train":
        held_out = {name for other in ("val", "test") for name in _lines(folder / f"{other}.txt")}
        return [name for name in files if name not in held_out]
    return []


def read_corpus(folder: Path, split: str | None = None) -> Iterator[Clip]:
    """Each clip of a split, in order. One that cannot be read is named in a warning and skipped."""
    files = _motion_files(folder)
    for name in clip_ids(folder, split):
        try:
            yield _clip(folder, name, files.get(name))
        except UserError as error:
            logger.warning("Skipped %s. %s", name, error)


def read_clip(folder: Path, clip_id: str) -> Clip:
    guesses = (folder / motions / f"{clip_id}{suffix}" for motions in _MOTION_FOLDERS for suffix in READABLE)
    return _clip(folder, clip_id, next(filter(Path.is_file, guesses), None) or _motion_files(folder).get(clip_id))


def _motion_files(folder: Path) -> dict[str, Path]:
    for motions in (folder / name for name in _MOTION_FOLDERS):
        paths = sorted(path for path in motions.rglob("[!.]*") if path.suffix.lower() in READABLE)
        if paths:
            return {path.relative_to(motions).with_suffix("").as_posix(): path for path in paths}
    raise UserError(f"{folder} is not a corpus: it has no motion files in any of {', '.join(_MOTION_FOLDERS)}.")


def _clip(folder: Path, name: str, path: Path | None) -> Clip:
    if path is None:
        raise UserError(f"{folder} has no motion file for {name!r}.")
    captions = [caption for line in _lines(folder / "texts" / f"{name}.txt") if (caption := _caption(line))]
    sentences = _lines(folder / "sentences" / f"{name}.txt")
    return Clip(name, read_motion(path).resampled(FPS), tuple(captions), tuple(sentences))


def _caption(line: str) -> str:
    """HumanML3D writes caption#tagged words#from#to. A caption of only a span is not one of the clip."""
    fields = line.rsplit("#", 3)
    if len(fields) < 4:
        return line
    whole = all(time.strip().lower() in ("0", "0.0", "nan", "") for time in fields[2:])
    return fields[0].strip() if whole else ""


def _lines(path: Path) -> list[str]:
    text = path.read_text(encoding="utf-8-sig", errors="replace") if path.is_file() else ""
    return [line.strip() for line in text.splitlines() if line.strip()]

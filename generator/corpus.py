"""Folders of captioned motions: the layout in docs/files.md, and HumanML3D and KIT-ML as they are distributed."""

import hashlib
import logging
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.errors import UserError
from lamogen.generator.formats.imports import READABLE, read_motion
from lamogen.generator.home import read_text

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
    """The ids that `split`.txt lists, or without a split all of them. A folder with no lists is all "train".

    A clip that is held out is never in "train".
    """
    files = _motion_files(folder)
    if split is None:
        return list(files)
    listed = {name: _ids(folder / f"{name}.txt") for name in {split, "val", "test"}}
    if split != "train":
        return listed[split]
    for other in ("val", "test"):
        if listed[other] and files.keys().isdisjoint(listed[other]):
            raise UserError(f"No id in {folder / other}.txt has a motion file: {listed[other][0][:40]!r}, for one.")
    held_out = {name.casefold() for name in (*listed["val"], *listed["test"])}
    ids = _ids(folder / "train.txt") if (folder / "train.txt").is_file() else files
    return [name for name in ids if name.casefold() not in held_out]


def corpus_digest(folder: Path) -> str:
    """Of all that training learns from."""
    files, digest = _motion_files(folder), hashlib.sha256()
    for name in clip_ids(folder, "train"):
        digest.update("\n".join([name, *_lines(folder / "texts" / f"{name}.txt")]).encode(errors="replace"))
        with suppress(KeyError, OSError):
            digest.update(files[name].read_bytes())
    return digest.hexdigest()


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
    return Clip(name, read_motion(path).resampled(CORPUS_FPS), tuple(captions), tuple(sentences))


def _caption(line: str) -> str:
    """HumanML3D writes caption#tagged words#from#to. A caption of only a span is not one of the clip."""
    fields = line.rsplit("#", 3)
    if len(fields) < 4:
        return line
    whole = all(time.strip().lower() in ("0", "0.0", "nan", "") for time in fields[2:])
    return fields[0].strip() if whole else ""


def _ids(path: Path) -> list[str]:
    """A list that was made from a folder's listing has extensions, and on Windows backslashes."""
    names = (line.replace("\\", "/") for line in _lines(path))
    return list(dict.fromkeys(name[:-4] if name.lower().endswith(READABLE) else name for name in names))


def _lines(path: Path) -> list[str]:
    text = read_text(path) if path.is_file() else ""
    return [line.strip() for line in text.splitlines() if line.strip()]

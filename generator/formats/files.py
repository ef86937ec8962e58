"""Read and write motion files. The extension picks the format."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from lamogen.generator.errors import UserError
from lamogen.generator.formats.amass import amass_bytes, read_amass
from lamogen.generator.formats.bones import BONES, Bones
from lamogen.generator.formats.bvh import bvh_bytes, read_bvh
from lamogen.generator.formats.glb import body_glb
from lamogen.generator.formats.gltf import Gltf
from lamogen.generator.formats.humanml import humanml_bytes, read_humanml
from lamogen.generator.formats.limits import MAX_FPS, MAX_FRAMES, MIN_FPS, reading
from lamogen.generator.formats.retarget import onto_skeleton
from lamogen.generator.formats.rigged import Rigged
from lamogen.generator.formats.scene import Scene
from lamogen.generator.formats.table import csv_bytes
from lamogen.generator.formats.take import Take
from lamogen.generator.home import writing
from lamogen.generator.motion import Motion

_READERS = {
    ".bvh": lambda path: onto_skeleton(read_bvh(path)),
    ".glb": lambda path: onto_skeleton(Scene(Gltf.read(path)).capture(), np.array([0, 1.0, 0])),
    ".npz": read_amass,
    ".npy": read_humanml,
}
_FILMS = {".mp4": "write_mp4", ".gif": "write_gif", ".png": "write_sheet"}
READABLE = tuple(_READERS)
WRITABLE = (*READABLE, ".csv", *_FILMS)
LAYOUTS = {".npz": ("smpl", "smplx"), ".npy": ("joints", "features")}


@dataclass(frozen=True)
class Options:
    fps: float | None = None
    bones: Bones = "smpl"
    rig: Path | None = None
    """A rigged humanoid .glb, to carry the motion in place of the mannequin."""
    layouts: Sequence[str] = ()
    """Of `LAYOUTS`. Each format takes the one that is its own, or else its first."""

    def __post_init__(self) -> None:
        if self.fps is not None and not MIN_FPS <= self.fps <= MAX_FPS:
            raise UserError(f"The frame rate must be from {MIN_FPS} to {MAX_FPS}, not {self.fps:g}.")
        layouts = [layout for own in LAYOUTS.values() for layout in own]
        for value, valid in ((self.bones, BONES), *((layout, layouts) for layout in self.layouts)):
            if value not in valid:
                raise UserError(f"{value!r} is not one of {', '.join(valid)}.")


def suffix_of(path: Path, valid: Sequence[str], verb: str) -> str:
    if path.suffix.lower() not in valid:
        raise UserError(f"Cannot {verb} {path.name}: its name must end in one of {' '.join(valid)}.")
    return path.suffix.lower()


def read_motion(path: Path | str) -> Motion:
    """The motion on the skeleton, upright and on the floor, at the file's own frame rate."""
    path = Path(path)
    read = _READERS[suffix_of(path, READABLE, "read")]
    with reading(path):
        return read(path)


def _encoded(takes: Sequence[Take], suffix: str, options: Options) -> bytes:
    layout = next(
        (each for each in (*options.layouts, *LAYOUTS.get(suffix, ())) if each in LAYOUTS.get(suffix, ())), ""
    )
    if suffix == ".glb":
        return Rigged(Path(options.rig)).glb(takes) if options.rig else body_glb(takes, options.bones)
    if suffix == ".npz":
        return amass_bytes(takes[0], layout)
    if suffix == ".npy":
        return humanml_bytes(takes[0].motion, layout)
    return bvh_bytes(takes[0].motion, options.bones) if suffix == ".bvh" else csv_bytes(takes[0].motion)


def write_motion(what: Motion | Take | Sequence[Take], path: Path | str, options: Options | None = None) -> None:
    """Only a .glb holds several takes."""
    path, options = Path(path), options or Options()
    suffix = suffix_of(path, WRITABLE, "write")
    takes = [Take(what)] if isinstance(what, Motion) else [what] if isinstance(what, Take) else list(what)
    if len(takes) != 1 and suffix != ".glb":
        raise UserError(f"Cannot write {len(takes)} takes to {path.name}: only a .glb holds several.")
    fps = options.fps or (20 if suffix == ".npy" else None)
    if fps and max(take.motion.duration_s for take in takes) * fps > MAX_FRAMES:
        raise UserError(f"At {fps:g} fps that is more than {MAX_FRAMES:,} frames, which is the limit.")
    takes = [replace(take, motion=take.motion.resampled(fps or take.motion.fps)) for take in takes]
    with writing(path) as scratch:
        if suffix in _FILMS:
            from lamogen.generator.render import films

            getattr(films, _FILMS[suffix])(takes[0].motion, scratch)
        else:
            scratch.write_bytes(_encoded(takes, suffix, options))

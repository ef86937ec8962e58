"""Read and write motion files. The extension picks the format.

This is the front door, and stands above the solver and the renderer. The formats themselves import neither.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lamogen.generator.body.bones import BONES, Bones
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.errors import UserError
from lamogen.generator.formats.animation import Animation
from lamogen.generator.formats.arrays.amass import amass_bytes, read_amass
from lamogen.generator.formats.arrays.humanml import humanml_bytes, read_humanml
from lamogen.generator.formats.bvh import bvh_bytes, read_bvh
from lamogen.generator.formats.companions import write_figures
from lamogen.generator.formats.gltf.container import Gltf
from lamogen.generator.formats.gltf.mannequin import body_glb
from lamogen.generator.formats.gltf.nodes import Scene
from lamogen.generator.formats.gltf.rigged import Rigged
from lamogen.generator.formats.rates import scene_at_rate
from lamogen.generator.formats.table import csv_bytes
from lamogen.generator.home import check_apart, writing
from lamogen.generator.jobs import WRITTEN_FRAME_BYTES, job
from lamogen.generator.limits import MAX_FILM_FRAMES, MAX_FPS, MAX_FRAMES, MIN_FPS, reading
from lamogen.generator.retarget.transfer import onto_skeleton

_READERS = {
    ".bvh": lambda path: onto_skeleton(read_bvh(path)),
    ".glb": lambda path: onto_skeleton(Scene(Gltf.read(path)).capture(), np.array([0, 1.0, 0])),
    ".npz": read_amass,
    ".npy": read_humanml,
}
_FILMS = {".mp4": "write_mp4", ".gif": "write_gif", ".png": "write_sheet"}
READABLE = tuple(_READERS)
WRITABLE = (*READABLE, ".csv", *_FILMS)
ONE_FIGURE = (".bvh", ".npz", ".npy", ".csv")
"""Each further figure gets a file of its own."""
LAYOUTS = {".npz": ("smpl", "smplx"), ".npy": ("joints", "features")}
_TAKERS = {"fps": (*READABLE, ".csv", ".mp4", ".gif"), "bones": (".bvh", ".glb"), "rig": (".glb",)}
_FASTEST_GIF_FPS = 50
_PROP_FRAME_BYTES = 500


@dataclass(frozen=True)
class Options:
    fps: float | None = None
    bones: Bones | None = None
    rig: Path | None = None
    """A rigged humanoid .glb, to carry the motion in place of the mannequin."""
    layouts: Sequence[str] = ()
    """Of `LAYOUTS`. Each format takes the one that is its own, or else its first."""

    def __post_init__(self) -> None:
        if self.fps is not None and not MIN_FPS <= self.fps <= MAX_FPS:
            raise UserError(f"The frame rate must be from {MIN_FPS} to {MAX_FPS}, not {self.fps:g}.")
        layouts = [layout for own in LAYOUTS.values() for layout in own]
        for value, valid in ((self.bones or "smpl", BONES), *((layout, layouts) for layout in self.layouts)):
            if value not in valid:
                raise UserError(f"{value!r} is not one of {', '.join(valid)}.")
        if self.rig and self.bones:
            raise UserError("A rig keeps its own bone names. Choose either the rig or the bones.")

    def each(self, paths: Sequence[Path]) -> list["Options"]:
        """The options for each of some files. One that none of them has, or that one would belie, is refused."""
        check_apart(paths, [Path(self.rig)] if self.rig else [])
        suffixes = [path.suffix.lower() for path in paths]
        if ".npy" in suffixes and self.fps not in (None, CORPUS_FPS):
            raise UserError(
                f"An .npy has no frame rate, and is always {CORPUS_FPS} fps. For {self.fps:g}, write an .npz."
            )
        if ".gif" in suffixes and (self.fps or 0) > _FASTEST_GIF_FPS:
            raise UserError(f"A GIF plays at up to {_FASTEST_GIF_FPS} fps. For {self.fps:g}, write an .mp4.")
        if self.rig and (other := next((each for each in suffixes if each in (".bvh", *_FILMS)), None)):
            raise UserError(f"Only a .glb can carry a rig, and the {other} would not. Write it without the rig.")
        for name, own in _TAKERS.items():
            if getattr(self, name) and {*own}.isdisjoint(suffixes):
                raise UserError(f"The {name} option applies only to {' '.join(own)}, not to {' '.join(suffixes)}.")
        for suffix, own in LAYOUTS.items():
            if (asked := {*own} & {*self.layouts}) and (len(asked) > 1 or suffix not in suffixes):
                raise UserError(f"The layouts {' and '.join(own)} are for an {suffix}, which takes one of them.")
        return [
            Options(
                **{name: getattr(self, name) for name, own in _TAKERS.items() if suffix in own},
                layouts=[layout for layout in self.layouts if layout in LAYOUTS.get(suffix, ())],
            )
            for suffix in suffixes
        ]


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


def _encoded(animations: Sequence[Animation], suffix: str, options: Options) -> bytes:
    layout, bones = next(iter(options.layouts or LAYOUTS.get(suffix, ())), ""), options.bones or "smpl"
    if suffix == ".glb":
        return Rigged(Path(options.rig)).glb(animations) if options.rig else body_glb(animations, bones)
    if suffix == ".npz":
        return amass_bytes(animations[0], layout)
    if suffix == ".npy":
        return humanml_bytes(animations[0].motion, layout)
    return bvh_bytes(animations[0].motion, bones) if suffix == ".bvh" else csv_bytes(animations[0].motion)


def check_takes(count: int, path: Path) -> None:
    if count != 1 and not (count and path.suffix.lower() == ".glb"):
        raise UserError(f"Cannot write {count} takes to {path.name}: only a .glb holds several.")


def check_figures(count: int, options: Options) -> None:
    if count > 1 and "features" in options.layouts:
        raise UserError(f"Features do not say where a figure starts, so {count} would not share a world. Write joints.")


def write_motion(
    what: Motion | Animation | Sequence[Animation], path: Path | str, options: Options | None = None
) -> list[Path]:
    """Returns the files written, the first figure's first. Only a .glb holds several animations."""
    suffix = suffix_of(path := Path(path), WRITABLE, "write")
    (options,) = (options or Options()).each([path])
    animations = (
        [Animation(what)] if isinstance(what, Motion) else [what] if isinstance(what, Animation) else list(what)
    )
    check_takes(len(animations), path)
    check_figures(1 + len(animations[0].others), options)
    fps = options.fps or {".npy": CORPUS_FPS, ".gif": min(animations[0].motion.fps, _FASTEST_GIF_FPS)}.get(suffix)
    frames = [round(animation.motion.duration_s * (fps or animation.motion.fps)) for animation in animations]
    most = MAX_FILM_FRAMES if suffix in (".mp4", ".gif") else MAX_FRAMES
    if max(frames) > most + 1:
        raise UserError(
            f"That is {max(frames):,} frames, and the limit for {suffix} is {most:,}. Shorten it, or lower the fps."
        )
    sizes = (
        WRITTEN_FRAME_BYTES * (1 + len(each.others)) + _PROP_FRAME_BYTES * sum(prop.moves for prop in each.props)
        for each in animations
    )
    job().reserve(sum(size * count for size, count in zip(sizes, frames, strict=True)))
    if fps:
        animations = [scene_at_rate(each, fps) for each in animations]
    job().go_on()
    if suffix in ONE_FIGURE:
        return write_figures(path, [_encoded([each], suffix, options) for each in animations[0].apart()])
    with writing(path) as scratch:
        if suffix in _FILMS:
            from lamogen.generator.render import films

            shown = animations[0]
            getattr(films, _FILMS[suffix])([shown.motion, *shown.others.values()], shown.props, scratch)
        else:
            scratch.write_bytes(_encoded(animations, suffix, options))
    return [path]

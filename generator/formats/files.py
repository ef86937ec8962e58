"""Writing a motion to a file. The extension picks the format."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from lamogen.generator.body.bones import BONES, Bones
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.errors import UserError
from lamogen.generator.formats.animation import Animation
from lamogen.generator.formats.arrays.amass import amass_bytes
from lamogen.generator.formats.arrays.humanml import humanml_bytes
from lamogen.generator.formats.bvh import bvh_bytes
from lamogen.generator.formats.companions import write_figures
from lamogen.generator.formats.fbx.writing import fbx_bytes
from lamogen.generator.formats.gltf.container import Gltf
from lamogen.generator.formats.gltf.mannequin import body_gltf, vrm_animation
from lamogen.generator.formats.imports import doubt_text, read_motion, recent_rig, suffix_of
from lamogen.generator.formats.rates import scene_at_rate
from lamogen.generator.formats.table import csv_bytes
from lamogen.generator.home import check_apart, writing
from lamogen.generator.jobs import WRITTEN_FRAME_BYTES, job
from lamogen.generator.limits import MAX_FILM_FRAMES, MAX_FPS, MAX_FRAMES, MIN_FPS, reading
from lamogen.generator.retarget.humanoid import BoneMap

__all__ = ["Options", "read_motion", "write_motion"]

_FILMS = {".mp4": "write_mp4", ".gif": "write_gif", ".png": "write_sheet"}
SKINNED = (".glb", ".gltf", ".fbx")
"""These hold a whole scene, and several takes."""
_TIMED = (".bvh", *SKINNED, ".vrma", ".npz", ".npy", ".csv")
WRITABLE = (*_TIMED, *_FILMS)
ONE_FIGURE = (".bvh", ".vrma", ".npz", ".npy", ".csv")
"""Each further figure gets a file of its own."""
LAYOUTS = {".npz": ("smpl", "smplx"), ".npy": ("joints", "features")}
_TAKERS = {"fps": (*_TIMED, ".mp4", ".gif"), "bones": (".bvh", *SKINNED), "rig": (*SKINNED, *_FILMS)}
_TAKERS |= {"bone_map": _TAKERS["rig"], **dict.fromkeys(("music", "music_from", "metronome"), (".mp4",))}
_SMPLX_FPS = 30
"""SMPL-X's Blender add-on refuses a lower rate, and plays one that is no multiple of it at the wrong speed."""
_NO_SHAPES = "The rig's blend shapes are left out, as they are not carried to or from an FBX."
_ONLY_NAMES = (
    "Those bones have {}'s names and not its axes, so the engine must retarget the take. To play it on a character "
    "as it is, export it onto that rig."
)
_FASTEST_GIF_FPS = 50
_PROP_FRAME_BYTES = 500


@dataclass(frozen=True)
class Options:
    fps: float | None = None
    bones: Bones | None = None
    rig: Path | None = None
    """A rigged humanoid, to carry the motion in place of the mannequin."""
    layouts: Sequence[str] = ()
    """Of `LAYOUTS`. Each format takes the one that is its own, or else its first."""
    bone_map: BoneMap | None = None
    """Corrects where the human is found in the rig."""
    music: Path | None = None
    music_from: float = 0
    """The seconds into the music at which the motion starts."""
    metronome: bool = False

    def __post_init__(self) -> None:
        if self.fps is not None and not MIN_FPS <= self.fps <= MAX_FPS:
            raise UserError(f"The frame rate must be from {MIN_FPS} to {MAX_FPS}, not {self.fps:g}.")
        layouts = [layout for own in LAYOUTS.values() for layout in own]
        for value, valid in ((self.bones or "smpl", BONES), *((layout, layouts) for layout in self.layouts)):
            if value not in valid:
                raise UserError(f"{value!r} is not one of {', '.join(valid)}.")
        if not 0 <= self.music_from < 86_400 or (self.music_from and not self.music):
            raise UserError("The music's start is a number of seconds from 0 up, and needs the music.")
        if self.bone_map and not self.rig:
            raise UserError("A bone map is for a rig. Give the rig too.")
        if self.rig and self.bones:
            raise UserError("A rig keeps its own bone names. Choose either the rig or the bones.")

    def remarks(self, paths: Sequence[Path]) -> list[str]:
        """What whoever writes these files should know."""
        said = [_ONLY_NAMES.format(self.bones.title())] if self.bones in ("mixamo", "unreal") else []
        rig = self.rig and recent_rig(Path(self.rig), self.bone_map)
        if not rig:
            return said
        loses = any(path.suffix.lower() == ".fbx" for path in paths) or Path(self.rig or "").suffix.lower() == ".fbx"
        return doubt_text(rig.character.body.doubts) + [_NO_SHAPES] * (loses and rig.has_shapes)

    def each(self, paths: Sequence[Path]) -> list["Options"]:
        """The options for each of some files. One that none of them has, or that one would belie, is refused."""
        check_apart(paths, [Path(each) for each in (self.rig, self.music) if each])
        suffixes = [path.suffix.lower() for path in paths]
        if ".npy" in suffixes and self.fps not in (None, CORPUS_FPS):
            raise UserError(
                f"An .npy has no frame rate, and is always {CORPUS_FPS} fps. For {self.fps:g}, write an .npz."
            )
        if ".gif" in suffixes and (self.fps or 0) > _FASTEST_GIF_FPS:
            raise UserError(f"A GIF plays at up to {_FASTEST_GIF_FPS} fps. For {self.fps:g}, write an .mp4.")
        if self.rig and (other := next((each for each in suffixes if each in (".bvh", ".vrma")), None)):
            raise UserError(f"A {other} cannot carry a rig. Write it without the rig, or write a .glb or an .fbx.")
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


def _skinned(animations: Sequence[Animation], suffix: str, options: Options) -> bytes:
    names = [each.name for each in animations]
    animations = [
        replace(each, name=f"{each.name} ({at + 1})") if each.name in names[:at] else each
        for at, each in enumerate(animations)
    ]
    encode = {".fbx": fbx_bytes, ".gltf": Gltf.text, ".glb": Gltf.packed}[suffix]
    if not options.rig:
        return encode(body_gltf(animations, options.bones or "smpl"))
    rig = recent_rig(path := Path(options.rig), options.bone_map)
    with reading(path):  # Parts of it are first looked at now.
        return encode(rig.animated(animations))


def _encoded(animation: Animation, suffix: str, options: Options) -> bytes:
    layout = next(iter(options.layouts or LAYOUTS.get(suffix, ())), "")
    if suffix == ".vrma":
        return vrm_animation(animation).packed()
    if suffix == ".npz":
        return amass_bytes(animation, layout)
    if suffix == ".npy":
        return humanml_bytes(animation.motion, layout)
    return bvh_bytes(animation.motion, options.bones or "smpl") if suffix == ".bvh" else csv_bytes(animation.motion)


def _film(shown: Animation, path: Path, options: Options) -> None:
    from lamogen.generator.render import films
    from lamogen.generator.render.sound import sound_track

    rig = options.rig and recent_rig(Path(options.rig), options.bone_map)
    shown = rig.wearing(shown) if rig else shown
    figures, costume = [shown.motion, *shown.others.values()], rig.costume(shown.motion) if rig else None
    if options.metronome and "bpm" not in shown.metadata:
        raise UserError('The motion has no tempo for a metronome. Give it one, as in "at 120 bpm".')
    music, bpm = options.music and Path(options.music), float(shown.metadata["bpm"]) if options.metronome else None
    sound = [sound_track(shown.motion.duration_s, music, options.music_from, bpm)] if music or bpm else []
    getattr(films, _FILMS[path.suffix.lower()])(figures, shown.props, path, costume, *sound)


def _rate(motion: Motion, suffix: str, options: Options) -> float | None:
    if "smplx" in options.layouts and not options.fps:
        return _SMPLX_FPS * max(round(motion.fps / _SMPLX_FPS), 1)
    return options.fps or {".npy": CORPUS_FPS, ".gif": min(motion.fps, _FASTEST_GIF_FPS)}.get(suffix)


def check_takes(count: int, path: Path) -> None:
    if count != 1 and not (count and path.suffix.lower() in SKINNED):
        raise UserError(f"Cannot write {count} takes to {path.name}: only {' '.join(SKINNED)} hold several.")


def check_figures(count: int, options: Options) -> None:
    if count > 1 and "features" in options.layouts:
        raise UserError(f"Features do not say where a figure starts, so {count} would not share a world. Write joints.")


def write_motion(
    what: Motion | Animation | Sequence[Animation], path: Path | str, options: Options | None = None
) -> list[Path]:
    """Returns the files written, the first figure's first. Only the `SKINNED` hold several animations."""
    suffix = suffix_of(path := Path(path), WRITABLE, "write")
    (options,) = (options or Options()).each([path])
    animations = (
        [Animation(what)] if isinstance(what, Motion) else [what] if isinstance(what, Animation) else list(what)
    )
    check_takes(len(animations), path)
    check_figures(1 + len(animations[0].others), options)
    fps = _rate(animations[0].motion, suffix, options)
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
        return write_figures(path, [_encoded(each, suffix, options) for each in animations[0].apart()])
    with writing(path) as scratch:
        if suffix in _FILMS:
            _film(animations[0], scratch, options)
        else:
            scratch.write_bytes(_skinned(animations, suffix, options))
    return [path]

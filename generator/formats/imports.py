"""Reading a motion or a rig from a file. The extension picks the format."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import msgspec

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import NAMES
from lamogen.generator.errors import UserError
from lamogen.generator.formats.arrays.amass import read_amass
from lamogen.generator.formats.arrays.humanml import read_humanml
from lamogen.generator.formats.bvh import read_bvh
from lamogen.generator.formats.fbx.reading import read_fbx
from lamogen.generator.formats.gltf.container import Gltf
from lamogen.generator.formats.gltf.nodes import Nodes
from lamogen.generator.formats.gltf.reading import read_gltf
from lamogen.generator.formats.gltf.rigged import Rigged
from lamogen.generator.home import read_text
from lamogen.generator.limits import reading
from lamogen.generator.retarget.capture import Capture, Rig
from lamogen.generator.retarget.humanoid import BoneMap, Humanoid, NoHuman, humanoid_of
from lamogen.generator.retarget.transfer import onto_skeleton

RIGS = (".glb", ".gltf", ".fbx", ".vrm")
_ARRAYS = {".npz": read_amass, ".npy": read_humanml}
READABLE = (".bvh", *RIGS, ".vrma", *_ARRAYS)
_MOST_NAMED = 12


class Survey(msgspec.Struct):
    """What a file holds, and where the human was found in it."""

    bones: dict[str, str]
    """For each of the skeleton's joints, the file's bone, or "". A format with no rig of its own has none."""
    by: str = ""
    doubts: Sequence[str] = ()
    choices: Sequence[str] = ()
    """All of its bones."""
    clips: Sequence[str] = ()


class _MapFile(msgspec.Struct):
    bones: dict[str, str]
    version: int = 1


@dataclass(frozen=True)
class Imported:
    motion: Motion
    clip: str = ""
    """Its name, if the file has several."""
    remarks: Sequence[str] = ()


def suffix_of(path: Path, valid: Sequence[str], verb: str) -> str:
    if path.suffix.lower() not in valid:
        raise UserError(f"Cannot {verb} {path.name}: its name must end in one of {' '.join(valid)}.")
    return path.suffix.lower()


def read_bone_map(path: Path) -> dict[str, str]:
    with reading(path):
        try:
            found = msgspec.json.decode(read_text(path), type=_MapFile)
        except msgspec.DecodeError as error:
            raise UserError(
                f'it is no bone map, such as {{"version": 1, "bones": {{"head": "Skull"}}}}: {error}'
            ) from None
        if found.version != 1:
            raise UserError(f"it is of version {found.version}, which needs a later LaMoGen")
    return found.bones


def bone_map_bytes(bones: BoneMap) -> bytes:
    return msgspec.json.format(msgspec.json.encode({"version": 1, "bones": bones})) + b"\n"


def _document(path: Path, meshes: bool) -> Gltf:
    return (read_fbx if path.suffix.lower() == ".fbx" else read_gltf)(path, meshes)


def survey_of(rig: Rig, body: Humanoid, clips: Sequence[str] = ()) -> Survey:
    bones = {name: rig.names[body.joints[name]] if name in body.joints else "" for name in NAMES}
    choices = [
        name
        for joint, name in enumerate(rig.names)
        if name and (joint in rig.bones or not rig.bones or joint in body.joints.values())
    ]
    return Survey(bones, body.by, body.doubts, list(dict.fromkeys(choices)), clips)


def surveyed(path: Path, bones: BoneMap | None = None) -> Survey:
    """A file in which no human is found has that as its doubt."""
    if (suffix := suffix_of(path, READABLE, "read")) in _ARRAYS:
        return Survey({})
    with reading(path):
        nodes = None if suffix == ".bvh" else Nodes(_document(path, False))
        capture = read_bvh(path) if not nodes else nodes.capture() if nodes.clips else nodes.rig.at_rest
        try:
            body = humanoid_of(capture.rig, capture.glimpses[1], bones)
        except NoHuman as error:
            body = Humanoid({}, "", (str(error),))
        return survey_of(capture.rig, body, [*nodes.clips] if nodes else ())


def doubt_text(doubts: Sequence[str]) -> list[str]:
    return [f"Check its bone map, as {' and '.join(doubts)}."] * bool(doubts)


def _imported(capture: Capture, bones: BoneMap | None, loops: bool = False) -> Imported:
    motion, body = onto_skeleton(capture, bones)
    motion = replace(motion[:-1], loops=True) if loops and len(motion) > 4 else motion  # Its last key only closes it.
    return Imported(motion, remarks=doubt_text(body.doubts if body else ()))


def import_all(path: Path, clips: Sequence[str] | None = (), bones: BoneMap | None = None) -> list[Imported]:
    """Some of a file's animations by name, or with None all. With no names it is the first, with a remark."""
    suffix = suffix_of(path, READABLE, "read")
    with reading(path):
        if suffix in (".bvh", *_ARRAYS):
            if clips or (bones and suffix in _ARRAYS):
                raise UserError(
                    "it holds one motion, which has no name"
                    if clips
                    else "its joints are fixed, so it takes no bone map"
                )
            return [Imported(_ARRAYS[suffix](path)) if suffix in _ARRAYS else _imported(read_bvh(path), bones)]
        nodes = Nodes(_document(path, False))
        names = list(map(nodes.clip_named, clips or ([*nodes.clips] * (clips is None)) or [None]))  # type: ignore[list-item]
        found = [_imported(nodes.capture(name), bones, nodes.notes(name).get("loop") is True) for name in names]
    if len(nodes.clips) == 1:
        return found
    rest = [name.rpartition("|")[2] for name in nodes.clips][1:]
    listed = ", ".join(rest[:_MOST_NAMED]) + ", …" * (len(rest) > _MOST_NAMED)
    others = [f"That is the first of its {len(nodes.clips)} animations; the others are {listed}."] * (clips == ())
    return [
        Imported(each.motion, name.rpartition("|")[2], [*others, *each.remarks])
        for name, each in zip(names, found, strict=True)
    ]


def read_motion(path: Path | str, clip: str | None = None, bone_map: BoneMap | None = None) -> Motion:
    """On the skeleton, upright and on the floor, at the file's own frame rate. `clip` names one of several."""
    return import_all(Path(path), (clip,) if clip else (), bone_map)[0].motion


def read_rig(path: Path, bones: BoneMap | None = None) -> Rigged:
    suffix_of(path, RIGS, "use as a rig")
    with reading(path):
        return Rigged(_document(path, True), bones)


@lru_cache(maxsize=2)
def _kept_rig(path: Path, bones: tuple[tuple[str, str], ...], *_stamps: int) -> Rigged:
    return read_rig(path, dict(bones))


def recent_rig(path: Path, bones: BoneMap | None = None) -> Rigged:
    """It is read again only if its file has changed. A .gltf may have more files than one."""
    if not path.is_file() or path.suffix.lower() == ".gltf":
        return read_rig(path, bones)
    stamp = path.stat()
    return _kept_rig(path.absolute(), tuple((bones or {}).items()), stamp.st_mtime_ns, stamp.st_size, stamp.st_ino)

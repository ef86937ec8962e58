"""The joints of a rig that have well-known names, whatever their prefix, case and way of saying left."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.retarget.capture import Rig

# For each of the skeleton's joints, its names, the surest first. A name that one has taken is lost to those after it.
_SIDED = {
    "knee": "knee calf shin lowerleg lowleg leglower tibia foreleg",
    "hip": "thigh upleg upperleg legupper femur leg hip",
    "ankle": "ankle foot",
    "foot": "toebase ball toes toe foot",
    "elbow": "forearm lowerarm lowarm armlower elbow radius",
    "shoulder": "upperarm uparm armupper humerus shldr arm shoulder",
    "wrist": "wrist hand palm",
    "collar": "clavicle collar collarbone clav shoulder scapula",
}
_MIDDLE = {"pelvis": "pelvis hips hip", "neck": "neck necklower", "head": "head"}
_TRUNK = "spine chest upperchest chestupper chestlower torso abdomen abdomenlower abdomenupper lowerback thorax waist"
_NOISE = frozenset("def bend jnt joint bone bind bip biped mixamorig cc base j b c m sh skin".split())  # noqa: SIM905
_SIDE_WORDS = {"l": "left", "left": "left", "lf": "left", "r": "right", "right": "right", "rt": "right"}
_LOOSE = re.compile(r"cape|cloak|tail|hair|skirt|cloth|wing|coat|scarf|weapon|sword|shield|slot|^sec$")
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_COMMON = 0.45


def _words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(re.split("[:|]", name)[-1])]


def is_loose(name: str) -> bool:
    """Whether a bone carries something that hangs from the body, or that it holds."""
    return any(map(_LOOSE.search, _words(name)))


def _meanings(names: Sequence[str], joints: Sequence[int]) -> Iterator[tuple[str, str, int]]:
    """The side and the part of each joint. Those that say that they deform the mesh come first."""
    words = {joint: _words(names[joint]) for joint in joints if names[joint]}
    parts = {*" ".join((*_SIDED.values(), *_MIDDLE.values(), _TRUNK)).split(), *_SIDE_WORDS}
    counts = Counter(word for own in words.values() for word in {*own})
    noise = _NOISE | {word for word, count in counts.items() if count > _COMMON * len(words)} - parts
    for joint in sorted(words, key=lambda joint: "def" not in words[joint]):
        side = next((_SIDE_WORDS[word] for word in words[joint] if word in _SIDE_WORDS), "")
        yield side, "".join(word for word in words[joint] if word not in noise and word not in _SIDE_WORDS), joint


def named_joints(rig: Rig) -> tuple[dict[str, int], list[int]]:
    """By the skeleton's names, and also all that are named as parts of the trunk."""
    meanings = list(_meanings(rig.names, sorted(rig.bones) or range(len(rig.names))))
    deforming = [each for each in meanings if "def" in _words(rig.names[each[2]])]
    meanings, found = deforming if len(deforming) > len(_SIDED) else meanings, dict[str, int]()

    def first(side: str, parts: str) -> int | None:
        own = (joint for part in parts.split() for *meaning, joint in meanings if meaning == [side, part])
        return next((joint for joint in own if joint not in found.values()), None)

    for side, table in (*((side, _SIDED) for side in SIDES), ("", _MIDDLE)):
        for part, parts in table.items():
            if (joint := first(side, parts)) is not None:
                found[f"{side}_{part}".lstrip("_")] = joint
        if side and f"{side}_knee" not in found and (joint := first(side, "leg")) is not None:
            found[f"{side}_knee"] = joint  # The shin is "leg" where the thigh has a name of its own.
    for side in (side for side in SIDES if f"{side}_knee" not in found and f"{side}_hip" in found):
        if (joint := first(side, "hip")) is not None:
            found |= {f"{side}_knee": found[f"{side}_hip"], f"{side}_hip": joint}
    return found, [joint for side, part, joint in meanings if not side and part in _TRUNK.split()]

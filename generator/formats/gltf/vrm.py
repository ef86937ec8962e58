"""The bone maps that a file declares: a VRM's, a VRM animation's, and that which a user has corrected."""

from collections.abc import Mapping
from typing import Any

from lamogen.generator.body.hands import FINGERED, FINGERS
from lamogen.generator.body.skeleton import NAMES
from lamogen.generator.formats.gltf.container import Gltf

_PARTS = {
    "pelvis": "hips", "spine1": "spine", "spine2": "chest", "spine3": "upperChest", "neck": "neck", "head": "head",
    "hip": "UpperLeg", "knee": "LowerLeg", "ankle": "Foot", "foot": "Toes",
    "collar": "Shoulder", "shoulder": "UpperArm", "elbow": "LowerArm", "wrist": "Hand",
}  # fmt: skip
_PARTS |= {
    f"{finger}{number}": finger.replace("pinky", "little").title() + bone
    for finger in FINGERS
    for number, bone in enumerate(
        ("Metacarpal", "Proximal", "Distal") if finger == "thumb" else ("Proximal", "Intermediate", "Distal"), 1
    )
}
VRM_NAMES = {name: name.rpartition("_")[0] + _PARTS[name.rpartition("_")[2]] for name in FINGERED.names}
_ANIMATION, _OWN = "VRMC_vrm_animation", "lamogen_bones"


def declared_bones(document: Mapping[str, Any]) -> dict[str, int]:
    """The node of each of the body's joints."""
    if isinstance(extras := document.get("extras"), dict) and _OWN in extras:
        names = [node.get("name") for node in document["nodes"]]
        return {joint: names.index(bone) for joint, bone in extras[_OWN]["bones"].items() if bone in names}
    extensions = document.get("extensions", {})
    own: Any = next((extensions[name] for name in ("VRMC_vrm", _ANIMATION, "VRM") if name in extensions), {})
    bones = own.get("humanoid", {}).get("humanBones", {})
    bones = bones if isinstance(bones, dict) else {each["bone"]: each for each in bones}
    return {name: bones[VRM_NAMES[name]]["node"] for name in NAMES if VRM_NAMES[name] in bones}


def declare_bones(gltf: Gltf, bones: Mapping[str, str]) -> None:
    extras = gltf.document.get("extras")
    gltf.document["extras"] = (extras if isinstance(extras, dict) else {}) | {_OWN: {"version": 1, "bones": bones}}


def as_vrm_animation(gltf: Gltf) -> None:
    """Node i is joint i, in a T-pose."""
    bones = {vrm: {"node": node} for node, vrm in enumerate(VRM_NAMES.values())}
    gltf.document["extensionsUsed"] = [_ANIMATION]
    gltf.document["extensions"] = {_ANIMATION: {"specVersion": "1.0", "humanoid": {"humanBones": bones}}}

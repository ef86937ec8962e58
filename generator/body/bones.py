"""What other tools call the skeleton's joints."""

from typing import Literal, get_args

from lamogen.generator.body.hands import FINGERED, FINGERS
from lamogen.generator.body.skeleton import SIDES

Bones = Literal["smpl", "mixamo", "unreal"]
BONES: tuple[Bones, ...] = get_args(Bones)

_MIXAMO_AND_UNREAL = {
    "pelvis": ("Hips", "pelvis"),
    "spine1": ("Spine", "spine_01"),
    "spine2": ("Spine1", "spine_02"),
    "spine3": ("Spine2", "spine_03"),
    "neck": ("Neck", "neck_01"),
    "head": ("Head", "head"),
    "hip": ("UpLeg", "thigh"),
    "knee": ("Leg", "calf"),
    "ankle": ("Foot", "foot"),
    "foot": ("ToeBase", "ball"),
    "collar": ("Shoulder", "clavicle"),
    "shoulder": ("Arm", "upperarm"),
    "elbow": ("ForeArm", "lowerarm"),
    "wrist": ("Hand", "hand"),
}
_MIXAMO_AND_UNREAL |= {
    f"{finger}{bone}": (f"Hand{finger.title()}{bone}", f"{finger}_0{bone}") for finger in FINGERS for bone in (1, 2, 3)
}


def _spellings(name: str) -> tuple[str, str, str]:
    side, _, part = name.rpartition("_")
    mixamo, unreal = _MIXAMO_AND_UNREAL[part]
    return name, f"mixamorig:{side.title()}{mixamo}", f"{unreal}_{side[0]}" if side else unreal


BONE_NAMES: dict[Bones, tuple[str, ...]] = dict(
    zip(BONES, zip(*map(_spellings, FINGERED.names), strict=True), strict=True)
)
"""Of the body's joints, and then the fingers'."""

TIPS_M = {"head": (0.0, 0.13, 0.0)}
"""Where the last bone of each of the body's chains ends, from its joint."""
for _side, _outward in zip(SIDES, (1, -1), strict=True):
    TIPS_M |= {f"{_side}_foot": (0.0, 0.0, 0.06), f"{_side}_wrist": (0.17 * _outward, 0.0, 0.0)}

"""The figure, skinned and animated."""

from collections.abc import Sequence

from lamogen.generator.body.bones import Bones
from lamogen.generator.body.figure import figure
from lamogen.generator.body.hands import FINGERED, with_fingers
from lamogen.generator.body.loops import closed
from lamogen.generator.formats.animation import Animation
from lamogen.generator.formats.gltf.container import Gltf
from lamogen.generator.formats.gltf.setting import Setting
from lamogen.generator.formats.gltf.skins import Skins, add_joints, figure_channels
from lamogen.generator.formats.gltf.tracks import animate
from lamogen.generator.formats.gltf.vrm import VRM_NAMES, as_vrm_animation


def body_gltf(animations: Sequence[Animation] = (), bones: Bones = "smpl") -> Gltf:
    """The figure on the animations' skeleton. Node i is joint i, and every rest rotation is the identity."""
    skeleton = with_fingers(animations[0].motion.skeleton) if animations else FINGERED
    gltf = Gltf({"asset": {"version": "2.0", "generator": "LaMoGen", "copyright": figure().credit}})
    skins = Skins(gltf, bones)
    pelvis, *tops = skins.add(skeleton, name=next((each.figure for each in animations if each.others), ""))
    gltf.show(*tops)
    setting = Setting(gltf, animations, skins)
    for animation in animations:
        animate(gltf, animation, [*figure_channels(closed(animation.motion), pelvis), *setting.channels(animation)])
    return gltf


def vrm_animation(animation: Animation) -> Gltf:
    """Only the joints, with the hips carrying the travel."""
    gltf = Gltf({"asset": {"version": "2.0", "generator": "LaMoGen"}})
    gltf.show(add_joints(gltf, with_fingers(animation.motion.skeleton), [*VRM_NAMES.values()]))
    animate(gltf, animation, [*figure_channels(closed(animation.motion), 0, rooted=False)])
    as_vrm_animation(gltf)
    return gltf

"""Skinned, animated GLB files of the figure."""

from collections.abc import Sequence

from lamogen.generator.body.bones import Bones
from lamogen.generator.body.figure import figure
from lamogen.generator.body.hands import FINGERED, with_fingers
from lamogen.generator.formats.animation import Animation
from lamogen.generator.formats.gltf.container import Gltf
from lamogen.generator.formats.gltf.setting import Setting
from lamogen.generator.formats.gltf.skins import Skins, figure_channels, finger_tracks
from lamogen.generator.formats.gltf.tracks import animate

__all__ = ["body_glb", "finger_tracks"]


def body_glb(animations: Sequence[Animation] = (), bones: Bones = "smpl") -> bytes:
    """The figure on the animations' skeleton. Node i is joint i, and every rest rotation is the identity."""
    skeleton = with_fingers(animations[0].motion.skeleton) if animations else FINGERED
    gltf = Gltf({"asset": {"version": "2.0", "generator": "LaMoGen", "copyright": figure().credit}})
    skins = Skins(gltf, bones)
    pelvis, *tops = skins.add(skeleton, name=next((each.figure for each in animations if each.others), ""))
    gltf.show(*tops)
    setting = Setting(gltf, animations, skins)
    for animation in animations:
        animate(gltf, animation, [*figure_channels(animation.motion, pelvis), *setting.channels(animation)])
    return gltf.packed()

"""A whole scene at another frame rate."""

from dataclasses import replace

import numpy as np

from lamogen.generator.formats.animation import Animation
from lamogen.generator.rotations import mix
from lamogen.generator.scene.props import Prop
from lamogen.generator.signals import ease_through
from lamogen.generator.solver.rates import at_rate


def _between(prop: Prop, frames: np.ndarray) -> Prop:
    before = frames.astype(int)
    turns = mix(prop.at(before)[1], prop.at(before + 1)[1], frames - before)
    return replace(prop, places=ease_through(frames, np.arange(len(prop.places)), prop.places), turns=turns)


def scene_at_rate(animation: Animation, fps: float) -> Animation:
    if fps == animation.motion.fps:
        return animation
    frames = animation.motion.frames_at(fps)[1]
    return replace(
        animation,
        motion=at_rate(animation.motion, fps),
        others={name: at_rate(motion, fps) for name, motion in animation.others.items()},
        props=[_between(prop, frames - frames[0]) if prop.moves else prop for prop in animation.props],
    )

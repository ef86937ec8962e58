"""The clean-up, in order."""

import numpy as np

from lamogen.generator.cleanup.feet import ankles_eased, feet_locked
from lamogen.generator.cleanup.hands import hands_placed
from lamogen.generator.cleanup.steering import steered_ankles, trunk_steered
from lamogen.generator.cleanup.weight import above_floor, ballistic
from lamogen.generator.labanlite.guide import Guide
from lamogen.generator.motion import Motion
from lamogen.generator.skeleton import pair


def grounded(motion: Motion, guide: Guide, ankles: np.ndarray | None = None) -> Motion:
    ankles = motion.positions[:, pair("ankle")] if ankles is None else ankles
    motion = feet_locked(above_floor(motion, feet=False), ankles, guide.planted)
    eased = ankles_eased(motion)
    return feet_locked(eased, ankles, guide.planted) if eased else motion


def cleaned(motion: Motion, guide: Guide) -> Motion:
    motion = grounded(trunk_steered(motion, guide), guide, steered_ankles(motion, guide))
    motion = ballistic(hands_placed(motion, guide), guide.planted)
    return above_floor(motion, feet=True)

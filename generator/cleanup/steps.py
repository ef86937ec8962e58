"""The clean-up, in order."""

from lamogen.generator.cleanup.feet import feet_locked
from lamogen.generator.cleanup.hands import hands_placed
from lamogen.generator.cleanup.weight import above_floor, ballistic
from lamogen.generator.labanlite.guide import Guide
from lamogen.generator.motion import Motion


def grounded(motion: Motion, guide: Guide) -> Motion:
    return feet_locked(above_floor(motion, feet=False), guide.planted)


def cleaned(motion: Motion, guide: Guide) -> Motion:
    motion = ballistic(hands_placed(grounded(motion, guide), guide), guide.planted)
    return above_floor(motion, feet=True)

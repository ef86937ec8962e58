"""A figure that only stands keeps its heels down and its height, whatever the decoder makes of its arms."""

from dataclasses import replace

import numpy as np
from scipy.ndimage import minimum_filter1d

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import LEGS
from lamogen.generator.labanlite.layout.guide import Guide
from lamogen.generator.labanlite.model.codebook import DETAILS, UNKNOWN
from lamogen.generator.labanlite.model.plan import FEET
from lamogen.generator.rotations import inverse, mix, yaw
from lamogen.generator.signals import smoothed

_UPRIGHT_M, _UNDER_M, _PLAY_M = (0.87, 0.94), 0.25, 0.006
_STILL_S = 0.3
"""For this long before and after, so that the push of a step or a jump is left alone."""


def standing(guide: Guide, loops: bool) -> np.ndarray:
    """(T,) how fully it only stands. What was notated from a capture has its own way of doing so."""
    height = guide.lanes["pelvis"].places[:, 0]
    stands = guide.planted.all(1) & guide.lanes["pelvis"].exact & (height > _UPRIGHT_M[0]) & (height < _UPRIGHT_M[1])
    for foot in FEET:
        stands &= (abs(guide.lanes[foot].places[:, 2]) < _UNDER_M) & (guide.symbols[:, DETAILS[foot][0]] == UNKNOWN)
    stands = minimum_filter1d(stands, 2 * round(_STILL_S * guide.fps) + 1, mode="nearest")
    return smoothed(1.0 * stands, _STILL_S * guide.fps / 2, loops)


def flat_footed(motion: Motion, guide: Guide, share: np.ndarray) -> Motion:
    if not share.any():
        return motion
    (_, knees, ankles), rotations = LEGS, motion.rotations.copy()
    turns = motion.world[:, ankles]
    flat = mix(turns, yaw(np.arctan2(-turns[..., 2, 0], turns[..., 0, 0])), share[:, None])
    rotations[:, ankles] = inverse(motion.world[:, knees]) @ flat
    miss = guide.lanes["pelvis"].places[:, 0] - motion.root[:, 1]
    lift = np.outer(share * (miss - miss.clip(-_PLAY_M, _PLAY_M)), (0, 1, 0))
    return replace(motion, root=motion.root + lift, rotations=rotations)

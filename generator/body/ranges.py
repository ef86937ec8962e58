"""How far and how fast a joint can turn."""

from dataclasses import replace

import numpy as np

from lamogen.generator.body.angles import CHANNELS, JOINTS, angles_of, rotations_of, sideless
from lamogen.generator.body.motion import Motion
from lamogen.generator.rotations import mix

FASTEST_DEG_S = 1300.0
"""Of any joint on its parent."""
_RANGES_DEG = {
    "collar_protraction": (-40, 45),
    "collar_elevation": (-25, 55),
    "shoulder_flexion": (-100, 150),
    "shoulder_abduction": (-70, 190),
    "shoulder_rotation": (-140, 140),
    "elbow_flexion": (0, 155),
    "elbow_supination": (-120, 120),
    "wrist_flexion": (-95, 85),
    "wrist_supination": (-120, 120),
    "hip_flexion": (-50, 145),
    "hip_abduction": (-40, 100),
    "hip_rotation": (-65, 80),
    "knee_flexion": (0, 160),
    "knee_deviation": (-35, 35),
    "ankle_flexion": (-65, 50),
    "ankle_eversion": (-40, 40),
    "ankle_rotation": (-50, 50),
    "lumbar_flexion": (-50, 75),
    "head_rotation": (-90, 90),
}
LOWEST_DEG, HIGHEST_DEG = np.array([_RANGES_DEG.get(sideless(name), (-60, 60)) for name in CHANNELS], float).T
"""By channel. They are wide enough for nearly every frame of the corpus."""


def within_range(motion: Motion, spare_deg: float = 0) -> Motion:
    angles = angles_of(motion, unwrapped=False)
    allowed = angles.clip(LOWEST_DEG - spare_deg, HIGHEST_DEG + spare_deg)
    rows = np.flatnonzero((allowed != angles).reshape(len(motion), -1, 3).any((0, 2)))
    if not len(rows):
        return motion
    rotations = motion.rotations.copy()
    rotations[:, JOINTS[rows]] = rotations_of(allowed, rows)
    return replace(motion, rotations=rotations)


def turns_rad(rotations: np.ndarray) -> np.ndarray:
    """(T - 1, J) how far each joint turns from one frame to the next."""
    return np.arccos(np.clip((np.einsum("tjab,tjab->tj", rotations[1:], rotations[:-1]) - 1) / 2, -1, 1))


def steady(rotations: np.ndarray, most_rad: np.ndarray, free: np.ndarray) -> np.ndarray:
    """Spread every turn of more than (T - 1, J) `most_rad` over the frames round it, in place.

    Only the (T, J) `free` ones change. Returns the (T,) frames that did.
    """
    changed = np.zeros(len(rotations), bool)
    for sweep in range(60):
        turns = turns_rad(rotations)
        frames, joints = np.nonzero((turns > most_rad) & (free[1:] | free[:-1]))
        if not len(frames):
            break
        own = frames % 2 == sweep % 2  # So that no frame is pulled two ways at once.
        frames, joints = frames[own], joints[own]
        if len(frames):
            spare = 1 - 0.9 * most_rad[frames, joints] / turns[frames, joints]
            spare /= free[frames, joints].astype(int) + free[frames + 1, joints]
            first, second = rotations[frames, joints], rotations[frames + 1, joints]
            rotations[frames, joints] = mix(first, second, spare * free[frames, joints])
            rotations[frames + 1, joints] = mix(second, first, spare * free[frames + 1, joints])
            changed[frames] = changed[frames + 1] = True
    return changed

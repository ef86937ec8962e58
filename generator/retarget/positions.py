"""Rotations from joint positions alone, in closed form. A twist that positions do not show is kept small."""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import ARMS, HUMAN, JOINT, LEGS, PARENTS, pair
from lamogen.generator.rotations import aligning, between, length, mix, rotate, unit

_SPINE1, _SPINE2, _CHEST, _NECK, _HEAD = (JOINT[name] for name in ("spine1", "spine2", "spine3", "neck", "head"))
_HIPS, _COLLARS, _TOES = pair("hip"), pair("collar"), pair("foot")
# The left and right hinge in the upper bone's frame. They decide the bend only where the limb is nearly straight.
KNEE_AXES = 0.5 * np.array([(1.0, 0, 0), (1.0, 0, 0)])
ELBOW_AXES = 0.2 * np.array([(0, -0.87, 0.5), (0, 0.87, -0.5)])
_STRAIGHT = 0.08
"""Below this sine of its bend, a limb's hinge follows the body more than the bend."""


def swung(frame: np.ndarray, rest_bone: np.ndarray, bone: np.ndarray) -> np.ndarray:
    """The frames, turned as little as brings a bone of theirs along the given one."""
    return between(rotate(frame, rest_bone), bone) @ frame


def from_positions(joints: np.ndarray, fps: float, rest: np.ndarray = HUMAN.rest_m) -> Motion:
    """From (T, 22, 3) positions. `rest` is how their trunk, collars and feet lie when they stand in a T-pose."""
    world = np.zeros((len(joints), len(PARENTS), 3, 3))

    def bones(start: int | list[int], end: int | list[int]) -> tuple[np.ndarray, np.ndarray]:
        return rest[end] - rest[start], joints[:, end] - joints[:, start]

    def block(sides: list[int], top: int, base: list[int]) -> np.ndarray:
        across, up = (
            bones(sides[1], sides[0]),
            (rest[top] - rest[base].mean(0), joints[:, top] - joints[:, base].mean(1)),
        )
        return aligning(across[0], up[0], across[1], up[1])

    world[:, 0], world[:, _CHEST] = block(_HIPS, _SPINE1, _HIPS), block(_COLLARS, _NECK, [_CHEST])
    for joint, child, share in ((_SPINE1, _SPINE2, 0.4), (_SPINE2, _CHEST, 0.75)):
        world[:, joint] = swung(mix(world[:, 0], world[:, _CHEST], np.array(share)), *bones(joint, child))
    world[:, _NECK] = world[:, _HEAD] = swung(world[:, _CHEST], *bones(_NECK, _HEAD))
    world[:, _COLLARS] = swung(world[:, [_CHEST]], *bones(_COLLARS, ARMS[0]))
    for (top, middle, end), parent, axes in ((LEGS, 0, KNEE_AXES), (ARMS, _CHEST, ELBOW_AXES)):
        upper, lower = HUMAN.rest_m[middle] - HUMAN.rest_m[top], HUMAN.rest_m[end] - HUMAN.rest_m[middle]
        above, below = bones(top, middle)[1], bones(middle, end)[1]
        usual = rotate(swung(world[:, [parent]], upper, above), unit(axes))
        bent = np.cross(unit(above), unit(below))
        bent *= np.where(((bent * usual).sum(-1) < 0) & (length(bent) < 0.25), -1, 1)[..., None]
        hinge = gaussian_filter1d(bent + _STRAIGHT * usual, 0.04 * fps, axis=0, mode="nearest")
        world[:, top] = aligning(upper, axes, above, hinge)
        world[:, middle] = world[:, end] = swung(world[:, top], lower, below)
    foot, pointing = bones(LEGS[2], _TOES)
    world[:, LEGS[2]] = world[:, _TOES] = swung(world[:, LEGS[1]], foot, pointing)
    return Motion.from_world(
        joints[:, _HIPS].mean(1) + rotate(world[:, 0], HUMAN.rest_m[0] - HUMAN.rest_m[_HIPS].mean(0)), world, fps
    )

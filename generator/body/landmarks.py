"""Named spots on the body's surface, and the solids that a limb stays outside."""

from typing import NamedTuple

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import HUMAN, JOINT, SIDES
from lamogen.generator.rotations import dot, rotate, unit

SOLIDS = (
    (0, np.array([0, 0.02, 0.0]), np.array([0.17, 0.24, 0.14])),
    (JOINT["spine3"], np.array([0, 0.03, 0.035]), np.array([0.16, 0.24, 0.135])),
    (JOINT["head"], np.array([0, 0.04, 0.01]), np.array([0.1, 0.13, 0.125])),
)
"""A joint, the centre of an ellipsoid in its frame, and the ellipsoid's half-axes."""

_FRONT, _BACK, _OUT, _TOP = (0, 0, 1), (0, 0, -1), (1, 0, 0), (0, 1, 0)
# The joint that carries each, where it is on the mannequin's left in the T-pose, and the way that the skin faces there.
# A radius in place of that means a limb's core, which is touched from whichever side the hand comes.
_TABLE: dict[str, tuple[str, tuple[float, float, float], tuple[float, float, float] | float]] = {
    "crown": ("head", (0, 1.737, 0.06), _TOP),
    "back_of_head": ("head", (0, 1.65, -0.043), (0, 0.2, -1)),
    "forehead": ("head", (0, 1.685, 0.152), (0, 0.3, 1)),
    "face": ("head", (0, 1.61, 0.168), _FRONT),
    "nose": ("head", (0, 1.6, 0.168), _FRONT),
    "mouth": ("head", (0, 1.565, 0.165), _FRONT),
    "chin": ("head", (0, 1.525, 0.15), (0, -0.6, 1)),
    "eye": ("head", (0.04, 1.635, 0.16), (0.2, 0, 1)),
    "cheek": ("head", (0.062, 1.58, 0.12), (1, -0.2, 0.5)),
    "temple": ("head", (0.07, 1.665, 0.1), (1, 0.1, 0.4)),
    "ear": ("head", (0.082, 1.615, 0.045), _OUT),
    "throat": ("neck", (0, 1.485, 0.105), _FRONT),
    "nape": ("neck", (0, 1.53, -0.025), (0, 0.3, -1)),
    "shoulder": ("{}_collar", (0.15, 1.435, 0.085), (0.1, 0.8, 0.7)),
    "chest": ("spine3", (0, 1.3, 0.153), (0, 0.15, 1)),
    "heart": ("spine3", (0.04, 1.3, 0.153), (0.1, 0.15, 1)),
    "upper_back": ("spine3", (0, 1.42, -0.075), (0, 0.3, -1)),
    "ribs": ("spine2", (0.145, 1.17, 0.09), (1, 0, 0.6)),
    "belly": ("spine1", (0, 1.07, 0.157), _FRONT),
    "waist": ("spine1", (0.162, 1.07, 0.045), _OUT),
    "lower_back": ("spine1", (0, 1.03, -0.082), _BACK),
    "hip": ("pelvis", (0.18, 0.985, 0.055), (1, 0.2, 0.15)),
    "buttock": ("pelvis", (0.09, 0.9, -0.098), (0.3, 0, -1)),
    "thigh": ("{}_hip", (0.12, 0.72, 0.127), (0.1, 0, 1)),
    "knee": ("{}_hip", (0.112, 0.54, 0.09), _FRONT),
    "shin": ("{}_knee", (0.112, 0.32, 0.06), _FRONT),
    "calf": ("{}_knee", (0.112, 0.33, -0.07), _BACK),
    "ankle": ("{}_knee", (0.112, 0.13, -0.004), 0.055),
    "heel": ("{}_ankle", (0.112, 0.04, -0.065), _BACK),
    "foot": ("{}_ankle", (0.112, 0.075, 0.09), (0, 1, 0.4)),
    "toes": ("{}_ankle", (0.112, 0.05, 0.16), _TOP),
    "upper_arm": ("{}_shoulder", (0.32, 1.39, 0.026), 0.052),
    "elbow": ("{}_shoulder", (0.44, 1.39, 0.026), 0.048),
    "forearm": ("{}_elbow", (0.56, 1.39, 0.026), 0.042),
    "wrist": ("{}_elbow", (0.665, 1.39, 0.026), 0.03),
    "hand": ("{}_wrist", (0.76, 1.37, 0.026), (0, -1, 0)),
    "fingertips": ("{}_wrist", (0.885, 1.385, 0.026), _OUT),
}
_LIES: dict[str, tuple[float, float, float]] = dict.fromkeys(
    ("mouth", "forehead", "eye", "throat", "chest", "heart"), (-1, 0.35, 0)
)
_LIES |= dict.fromkeys(("hip", "waist", "ribs"), (-0.3, -0.5, 1)) | {"lower_back": (-1, -0.6, 0), "ear": (0, 1, -0.5)}
"""The way that a left hand's fingers usually lie on some."""
_BESIDE_M = 0.04
"""A spot on the midline has a left and a right one beside it, for two hands."""


class Landmark(NamedTuple):
    joint: int
    point: np.ndarray
    """In the joint's frame, as the normal is."""
    normal: np.ndarray
    radius_m: float
    lie: np.ndarray


def _landmark(name: str, side: str) -> Landmark:
    joint, (x, y, z), facing = _TABLE[name]
    index, flip = JOINT[joint.format(side)], np.array([-1 if side == "right" else 1, 1, 1])
    point = flip * (x or _BESIDE_M * bool(side), y, z) - HUMAN.rest_m[index]
    if isinstance(facing, float):
        return Landmark(index, point, unit(HUMAN.pointing(index)), facing, np.zeros(3))
    return Landmark(index, point, unit(1.0 * flip * facing), 0.0, unit(np.array(_LIES.get(name, (0, 0, 0)), float)))


NAMED = tuple(_TABLE)
CENTRAL = tuple(name for name, (_, point, _) in _TABLE.items() if not point[0] or name == "heart")
LANDMARKS = {name: _landmark(name, "") for name in CENTRAL}
LANDMARKS |= {f"{side}_{name}": _landmark(name, side) for name in NAMED for side in SIDES}


def surface(pose: Motion, name: str, toucher: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """(T, 3) a landmark in the world, and the way that it faces. What touches it comes from `toucher`."""
    joint, point, normal, radius_m, _ = LANDMARKS[name]
    point, normal = pose.positions[:, joint] + rotate(pose.world[:, joint], point), pose.world[:, joint] @ normal
    if radius_m:
        way = unit(toucher - point) + 1.5 * pose.world[:, JOINT["spine3"], :, 2]
        normal = unit(way - normal * dot(way, normal)[:, None])
    return point + radius_m * normal, normal


def on_own_limb(name: str, top: int) -> bool:
    """Whether a landmark is carried by the limb that begins at this shoulder or hip."""
    return bool(HUMAN.ancestry[LANDMARKS[name].joint, top])

"""Forms that turn single joints of the decoder's motion: a gaze, a slide, a shoulder, a foot's point."""

from dataclasses import replace

import numpy as np

from lamogen.generator.body.angles import CHANNEL, angles_of, rotations_of
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.ranges import within_range
from lamogen.generator.body.skeleton import JOINT, SIDES
from lamogen.generator.labanlite.layout.guide import Guide
from lamogen.generator.labanlite.model.plan import FEET, HANDS, Form, Track
from lamogen.generator.performing.forms.keys import Keys
from lamogen.generator.rotations import between, from_rotvec, inverse, length, rotate, to_rotvec, yaw

SLIDES: dict[Track, tuple[int, int]] = {
    "torso": (JOINT["spine1"], JOINT["spine3"]),
    "head": (JOINT["neck"], JOINT["head"]),
}
"""The lower joint leans, and the upper one leans back."""
ANGLES: dict[str, tuple[tuple[Track, ...], str, str]] = {
    "shrug_deg": (HANDS, "collar", "elevation"),
    "hunch_deg": (HANDS, "collar", "protraction"),
    "ankle_deg": (FEET, "ankle", "flexion"),
}
"""The fields of a form that are one joint's angle."""
_NECK, _HEAD = SLIDES["head"]


def _angles(motion: Motion, keys: dict[Track, Keys], rotations: np.ndarray) -> None:
    angles = None
    for field, (tracks, part, way) in ANGLES.items():
        for side, track in zip(SIDES, tracks, strict=True):

            def value(form: Form, field: str = field) -> list[float] | None:
                return None if getattr(form, field) is None else [getattr(form, field)]

            if track in keys and (found := keys[track].curve(value)):
                angles = angles_of(motion, unwrapped=False) if angles is None else angles
                channel, joint = CHANNEL[f"{side}_{part}_{way}"], JOINT[f"{side}_{part}"]
                angles[:, channel] += found[0] * (found[1][:, 0] - angles[:, channel])
                turned = rotations_of(angles, np.array([channel // 3]))[:, 0]
                if tracks is HANDS:  # The arm hangs as it did.
                    top = JOINT[f"{side}_shoulder"]
                    rotations[:, top] = inverse(turned) @ rotations[:, joint] @ rotations[:, top]
                rotations[:, joint] = turned


def _turn(motion: Motion, rotations: np.ndarray, joint: int, turns: np.ndarray) -> None:
    """By (T, 3) rotation vectors in the world."""
    parent = motion.world[:, motion.skeleton.parents[joint]]
    rotations[:, joint] = from_rotvec(rotate(inverse(parent), turns)) @ rotations[:, joint]


def joints_formed(motion: Motion, keys: dict[Track, Keys], guide: Guide) -> Motion:
    rotations, facing = motion.rotations.copy(), yaw(guide.path[:, 2])
    _angles(motion, keys, rotations)
    for track, (lower, upper) in SLIDES.items():
        if track in keys and (found := keys[track].curve(lambda form: form.slide)):
            lever = motion.positions[:, upper] - motion.positions[:, lower]
            lean = np.cross(lever, rotate(facing, found[0][:, None] * found[1])) / length(lever)[:, None] ** 2
            _turn(motion, rotations, lower, lean)
            _turn(motion, rotations, upper, -lean)
    if "head" in keys and (found := keys["head"].curve(lambda form: form.tip)):
        turn = to_rotvec(between(motion.world[:, _HEAD, :, 2], rotate(facing, found[1]))) * found[0][:, None]
        for joint in (_NECK, _HEAD):
            _turn(motion, rotations, joint, turn / 2)
    return motion if (rotations == motion.rotations).all() else within_range(replace(motion, rotations=rotations))

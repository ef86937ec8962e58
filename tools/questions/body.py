"""The parts of the body that a question may name, and their heights and angles."""

from typing import NamedTuple

import numpy as np

from lamogen.generator.body.angles import CHANNEL, angles_of
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import JOINT, SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.rotations import length
from lamogen.tools.wording.grammar import plural

_PAIRED = {
    "hand": ("wrist", "wrist"),
    "wrist": ("wrist", "wrist"),
    "arm": ("wrist", "shoulder"),
    "elbow": ("elbow", "elbow"),
    "shoulder": ("shoulder", "shoulder"),
    "foot": ("ankle", "ankle"),
    "ankle": ("ankle", "ankle"),
    "heel": ("ankle", "ankle"),
    "toe": ("foot", "ankle"),
    "leg": ("ankle", "hip"),
    "knee": ("knee", "knee"),
    "hip": ("hip", "hip"),
}
_SINGLE = {
    "head": ("head", "head"),
    "neck": ("neck", "head"),
    **dict.fromkeys(("chest", "torso", "trunk", "back", "spine"), ("spine3", "spine3")),
    **dict.fromkeys(("pelvis", "body"), ("pelvis", "pelvis")),
}
"""The joint whose place stands for each, and the joint that bends it."""
_SINGULAR = {plural(name): name for name in _PAIRED} | {"feet": "foot"}


class BodyPart(NamedTuple):
    kind: str
    side: str = ""

    @property
    def name(self) -> str:
        return " ".join(filter(None, ("the", self.side, self.kind)))

    def joint(self, bending: bool = False) -> str:
        return f"{self.side}_{_PAIRED[self.kind][bending]}" if self.side else _SINGLE[self.kind][bending]

    @property
    def is_foot(self) -> bool:
        return self.joint().endswith(("ankle", "foot"))

    def places(self, motion: Motion) -> np.ndarray:
        """(T, 3) in the world."""
        return motion.positions[:, JOINT[self.joint()]]

    def heights_m(self, motion: Motion) -> np.ndarray:
        """(T,) over the floor. A foot's, a heel's or a toe's is that of its sole."""
        if self.kind in ("foot", "leg"):
            return motion.sole_heights[:, SIDES.index(self.side)].clip(0)
        if self.kind in ("heel", "toe"):
            return (self.places(motion)[:, 1] - motion.skeleton.rest_m[JOINT[self.joint()], 1]).clip(0)
        return self.places(motion)[:, 1]

    def reaches_m(self, motion: Motion) -> np.ndarray:
        """(T,) how far it is from where it began, as seen from the pelvis."""
        own = self.places(motion) - motion.root * (1, 0, 1)
        flat = (own @ (1j, 0, 1)) * np.exp(-1j * motion.heading)
        return np.hypot(abs(flat - flat[0]), own[:, 1] - own[0, 1])

    def angles_deg(self, motion: Motion) -> dict[str, np.ndarray]:
        """(T,) for each way in which it bends, by the words for that. The trunk's are from the upright."""
        joint = self.joint(bending=True)
        if joint in ("spine3", "pelvis"):
            spine = motion.positions[:, JOINT["neck"]] - motion.root
            return {"of lean": np.degrees(np.arccos((spine[:, 1] / length(spine)).clip(-1, 1)))}
        angles = angles_of(motion)
        if joint == "head":
            ways = {"flexion": "of forward tilt", "bend": "of tilt to the left", "rotation": "of turn to the left"}
            return {
                words: angles[:, [CHANNEL[f"neck_{way}"], CHANNEL[f"head_{way}"]]].sum(1) for way, words in ways.items()
            }
        is_ball = joint.endswith(("shoulder", "hip"))
        ways = {"flexion": "forward", "abduction": "out to the side"} if is_ball else {"flexion": "of bend"}
        return {words: angles[:, CHANNEL[f"{joint}_{way}"]] for way, words in ways.items()}


PELVIS, HEAD = BodyPart("pelvis"), BodyPart("head")
HANDS, FEET = ([BodyPart(kind, side) for side in SIDES] for kind in ("hand", "foot"))


def body_parts(words: str) -> list[BodyPart]:
    """One, or a pair: "left hand", "knees", "head"."""
    *before, kind = words.lower().replace("_", " ").split() or [""]
    kind = _SINGULAR.get(kind, kind)
    if kind in _SINGLE:
        return [BodyPart(kind)]
    if kind not in _PAIRED:
        raise UserError(f"I cannot measure {words[:40]!r}. Ask about the {', '.join([*_PAIRED, *_SINGLE])}.")
    return [BodyPart(kind, side) for side in [side for side in SIDES if side in before] or SIDES]


def leading(motion: Motion, upper: bool = False) -> BodyPart:
    """The one whose rise and fall says most about a motion. A layer has only the `upper` body."""
    pelvis, lower = PELVIS.heights_m(motion), motion.sole_heights.min(1)
    sizes = {PELVIS: 2.5 * np.ptp(pelvis), HEAD: 1.5 * np.ptp(HEAD.heights_m(motion) - pelvis)}
    sizes |= {foot: np.ptp(foot.heights_m(motion) - lower) for foot in FEET}
    sizes |= {hand: 0.4 * np.ptp(hand.heights_m(motion) - HEAD.heights_m(motion)) for hand in HANDS}
    return max((HEAD, *HANDS) if upper else sizes, key=sizes.__getitem__)

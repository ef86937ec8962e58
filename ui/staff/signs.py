"""A sign of the staff, and the figure as a notator sees it."""

from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from lamogen.generator.body.skeleton import CORPUS_FPS, JOINT
from lamogen.generator.labanlite.model.meanings import Cell
from lamogen.generator.labanlite.model.plan import Track
from lamogen.generator.performing.take import Take
from lamogen.generator.rotations import angle_between, rotate, yaw

Shape = Literal["direction", "hold", "pin", "turn", "circle", "leans"]
Bearer = Literal["foot", "knee", "seat", "trunk", "hand"]

OPENING_S = 0.2
"""The starting position takes this much of the staff, before time begins."""


class Sign(NamedTuple):
    column: str
    """Such as "left_support", "right_leg", "left_arm", "body", "head" or "turn"."""
    shape: Shape
    """A "circle" is a circular path, and "leans" is a hand's taking weight."""
    start_s: float
    end_s: float
    cell: Cell = (0, 0, 0)
    turn_left_deg: float = 0.0
    bend: int = 0
    """A limb is straight, bent or folded."""
    bearer: Bearer = "foot"
    """What a support is on."""
    source: tuple[Track, int] | None = None
    """The event of the score that it comes of: a track and an index."""


def cell_towards(way: np.ndarray) -> Cell:
    """The nearest of the 26 directions, which are 45° apart."""
    left, up, forward = way.tolist()
    rise, round_ = (
        round(float(4 / np.pi * np.arctan2(*each))) for each in ((up, np.hypot(left, forward)), (left, forward))
    )
    if abs(rise) == 2:
        return 0, rise // 2, 0
    return round(np.sin(round_ * np.pi / 4)), rise, round(np.cos(round_ * np.pi / 4))


class Seen:
    """The first figure on a flat floor, with its travel. Left and forward are those of its front, and up is up."""

    def __init__(self, take: Take) -> None:
        self.take = own = take.alone
        self.motion = own.travelling.resampled(CORPUS_FPS) if own.motion.fps != CORPUS_FPS else own.travelling
        self.fps = self.motion.fps
        frames = (np.arange(len(self.motion)) * own.motion.fps / self.fps).round().clip(0, len(own.motion) - 1)
        self.path = own.guide.path[frames.astype(int)]

    @cached_property
    def to_front(self) -> np.ndarray:
        """(T, 3, 3) from the world."""
        return yaw(-self.path[:, 2])

    def at(self, joint: str) -> np.ndarray:
        return self.motion.positions[:, JOINT[joint]]

    def way(self, start: str, end: str) -> np.ndarray:
        return rotate(self.to_front, self.at(end) - self.at(start))

    def bend_deg(self, side: str, *joints: str) -> np.ndarray:
        top, middle, end = (self.at(f"{side}_{joint}") for joint in joints)
        return np.degrees(angle_between(middle - top, end - middle))

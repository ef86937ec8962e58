"""How the body comes to rest, or back to a loop's first pose, after a plan's last section."""

from typing import NamedTuple

import numpy as np

from lamogen.generator.labanlite.edit.blends import unhurried
from lamogen.generator.labanlite.model.cells import ON_FLOOR_M
from lamogen.generator.labanlite.model.plan import FEET, STANDING, Phrase, Pose
from lamogen.generator.labanlite.model.poses import link

_LAST_REST_S = 0.2


def on_the_floor(pose: Pose) -> Pose:
    """The feet's places if they make a stance that one could rest in."""
    left, right = (pose[foot] for foot in FEET)
    easy = max(left[1], right[1]) < ON_FLOOR_M and 0.08 < left[0] - right[0] < 0.55 and abs(left[2] - right[2]) < 0.45
    middle = (np.add(left, right) - np.add(STANDING["left_foot"], STANDING["right_foot"])) * (0.5, 0, 0.5)
    return {foot: tuple(np.subtract(pose[foot], middle).tolist()) for foot in FEET} if easy else {}


class Ending(NamedTuple):
    rest: Pose
    keeps_stance: bool
    flows: bool

    def after(self, pose: Pose) -> list[Phrase]:
        way = link(pose, self.rest | (on_the_floor(pose) if self.keeps_stance and FEET[0] in self.rest else {}))
        way = unhurried(way, pose) if way and self.flows and self.keeps_stance else way
        return [*filter(None, [way]), *[Phrase(_LAST_REST_S)] * self.keeps_stance]

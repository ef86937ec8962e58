"""A plan together with the motion that performs it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lamogen.generator.cleanup.looping import travel_within
from lamogen.generator.labanlite.guide import Guide, guide_of
from lamogen.generator.labanlite.path import floor_points
from lamogen.generator.labanlite.plan import Plan, Score
from lamogen.generator.labanlite.score import compile_plan
from lamogen.generator.motion import Motion
from lamogen.generator.performing.variation import frames_of


@dataclass(frozen=True, eq=False)
class Performance:
    plan: Plan
    motion: Motion
    seed: int = 0

    @property
    def score(self) -> Score:
        return compile_plan(self.plan)

    @cached_property
    def guide(self) -> Guide:
        return guide_of(self.score)

    @cached_property
    def in_place(self) -> np.ndarray:
        """(T,) the frames whose travel is taken out."""
        frames = np.full(self.score.frames, self.plan.in_place)
        for section in self.plan.sections:
            frames[frames_of(self.score.spans[section.id])] |= section.action.in_place
        return frames

    @property
    def travelling(self) -> Motion:
        """The motion with that travel put back, so that its planted feet stay put."""
        if not self.in_place.any():
            return self.motion
        carried = travel_within(floor_points(self.guide.path), self.in_place)
        return Motion(self.motion.root + carried, self.motion.rotations, self.motion.fps)

    def with_motion(self, motion: Motion) -> "Performance":
        """It keeps whatever has been worked out from the plan."""
        other = Performance(self.plan, motion, self.seed)
        vars(other).update(vars(self) | {"motion": motion})
        return other

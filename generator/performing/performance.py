"""A plan together with the motion that performs it."""

from dataclasses import dataclass
from functools import cached_property

from lamogen.generator.labanlite.guide import Guide, guide_of
from lamogen.generator.labanlite.plan import Plan, Score
from lamogen.generator.labanlite.score import compile_plan
from lamogen.generator.motion import Motion


@dataclass(frozen=True, eq=False)
class Performance:
    plan: Plan
    motion: Motion
    seed: int = 0

    @cached_property
    def score(self) -> Score:
        return compile_plan(self.plan)

    @cached_property
    def guide(self) -> Guide:
        return guide_of(self.score)

    def with_motion(self, motion: Motion) -> "Performance":
        """It keeps whatever has been worked out from the plan."""
        other = Performance(self.plan, motion, self.seed)
        vars(other).update(vars(self) | {"motion": motion})
        return other

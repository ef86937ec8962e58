"""The take of a plan that was cut: the motion of the take before, on the new clock."""

from dataclasses import dataclass, fields, replace
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.loops import in_place
from lamogen.generator.body.skeleton import pair
from lamogen.generator.labanlite.edit.clocks import Stretch
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.path import corners, floor_points, to_body, to_world
from lamogen.generator.labanlite.model.phrases import INSTANT_S
from lamogen.generator.labanlite.model.plan import TRACKS, Plan
from lamogen.generator.labanlite.model.poses import UPPER
from lamogen.generator.labanlite.model.routes import along
from lamogen.generator.performing.take import Take
from lamogen.generator.rotations import length, yaw
from lamogen.tools.draft import Draft

_SAME_M = 0.02


class Run(NamedTuple):
    """Stretches that follow one another without a jump, and when they start in the new plan."""

    start_s: float
    stretches: list[Stretch]

    @property
    def knots(self) -> tuple[np.ndarray, np.ndarray]:
        """Old times, and new."""
        old = np.array([self.stretches[0].first_s, *(each.last_s for each in self.stretches)])
        return old, self.start_s + np.cumsum([0, *(each.lasts_s for each in self.stretches)])

    @property
    def end_s(self) -> float:
        return float(self.knots[1][-1])

    def moved(self, time_s: float, late: bool = False) -> float:
        """An old time's place in it. That of a freeze is its start, or its end if `late`."""
        return float(np.interp(time_s + INSTANT_S / 100 * (1 if late else -1), *self.knots).round(4))

    def footings(self, old: Plan, new: Plan) -> tuple[np.ndarray, np.ndarray]:
        """Where on the floor it started, and where it starts now, each as x, z and heading."""
        before, after = (corners(compile_plan(plan).tracks.get("travel", ())) for plan in (old, new))
        return along(before, [self.stretches[0].first_s])[0], along(after, [self.start_s])[0]


def _cut_together(old: Take, plan: Plan, runs: list[Run]) -> Take:
    take = Take.unperformed(plan, old.seed, old)
    clock = np.arange(len(take.motion)) / take.motion.fps
    which = (np.searchsorted([run.start_s for run in runs], clock + INSTANT_S) - 1).clip(0)
    source, gaps = np.zeros(len(clock)), np.diff(which, prepend=0) > 0
    for index, run in enumerate(runs):
        own = which == index
        # After a join it starts on the nearest frame, so that its poses are the very same.
        slip_s = round(run.start_s * take.motion.fps) / take.motion.fps - run.start_s
        source[own] = np.interp(clock[own] - slip_s, *run.knots[::-1]) * old.motion.fps
        gaps[own] |= (clock[own] < run.start_s - INSTANT_S) | (clock[own] > run.end_s + INSTANT_S)
    source = np.where(abs(source - source.round()) < 0.05, source.round(), source).clip(0, len(old.motion) - 1)
    motion = old.travelling.at(source)
    before, after = np.array([run.footings(old.plan, plan) for run in runs])[which].swapaxes(0, 1)
    rotations = motion.rotations.copy()
    rotations[:, 0] = yaw(after[:, 2] - before[:, 2]) @ rotations[:, 0]
    motion = replace(motion, root=to_world(to_body(motion.root, before), after), rotations=rotations, loops=plan.loop)
    if not any(each.place and each.reference in ("world", "body") for each in plan.constraints):
        motion = motion.shifted(floor_points(after[0]) - motion.root[0] * (1, 0, 1))
    motion = in_place(motion, take.in_place) if take.in_place.any() else motion
    if not gaps.any():
        return Take(plan, motion, old.seed)
    # Legs that stand alike on both sides of a join are left as they are.
    at = np.flatnonzero(gaps)
    legs = motion.positions[:, [0, *pair("knee"), *pair("ankle")]]
    stand = len(at) == len(runs) - 1 and length(legs[at] - legs[at - 1]).max() < _SAME_M
    return Take(plan, motion, old.seed, dict.fromkeys(UPPER if stand else TRACKS, gaps))


@dataclass(frozen=True, kw_only=True)
class Recut(Draft):
    """A draft whose plan was cut. What follows in the turn is performed against the cut motion."""

    uncut: Draft
    cut: Plan
    runs: list[Run]

    @classmethod
    def of(cls, draft: Draft, plan: Plan, runs: list[Run]) -> "Recut":
        shared = {field.name: getattr(draft, field.name) for field in fields(Draft) if field.name != "plan"}
        return cls(**shared, plan=plan, uncut=draft, cut=plan, runs=runs)

    def take(self, plan: Plan, seed: int = 0) -> Take:
        from lamogen.generator.performing.performer import perform

        if (self.fresh and not self.uncut.fresh) or self.who != self.uncut.who:
            return super().take(plan, seed)
        previous = _cut_together(self.uncut.take(self.uncut.current, seed).alone, self.cut, self.runs)
        return previous if plan == self.cut and not previous.gaps else perform(plan, previous.seed, previous)

"""A take: a plan together with the motion that performs it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from lamogen.generator.body.loops import travel_within
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS, NAMES, pair
from lamogen.generator.labanlite.layout.guide import Guide, guide_of
from lamogen.generator.labanlite.layout.score import compile_plan, counts_of
from lamogen.generator.labanlite.model.path import floor_points
from lamogen.generator.labanlite.model.plan import Plan, Score, Track
from lamogen.generator.limits import MAX_DURATION_S
from lamogen.generator.rotations import length
from lamogen.generator.signals import smoothed

MAX_TAKE_FRAMES = MAX_DURATION_S * CORPUS_FPS
_DRIFT_S, _OTHER_LAYOUT_S = 1.0, 0.12


def rate_for(duration_s: float, fps: float) -> float:
    """A take keeps its frame rate, or a whole fraction of it if there would be too many frames."""
    return max(fps / np.ceil(round(duration_s * fps) / MAX_TAKE_FRAMES).clip(1).item(), min(fps, CORPUS_FPS))


@dataclass(frozen=True, eq=False)
class Take:
    plan: Plan
    motion: Motion
    seed: int = 0
    gaps: dict[Track, np.ndarray] = field(default_factory=dict)
    """(T,) where a track is still to be performed, in a take that was cut together from another."""
    bare: Motion | None = None
    """In a scene, the motion from the origin on an empty floor, before it was brought to the things."""
    others: tuple["Take", ...] = ()
    """Those of the scene's other figures. They are as long, and in the same world."""

    @classmethod
    def unperformed(cls, plan: Plan, seed: int, previous: "Take | None") -> "Take":
        """With a blank motion of the right length and rate."""
        duration_s = compile_plan(plan).duration_s
        fps = rate_for(duration_s, plan.fps or max(previous.motion.fps if previous else 0, CORPUS_FPS))
        same = previous and previous.fits and (previous.score.duration_s, previous.motion.fps) == (duration_s, fps)
        frames = len(previous.motion) if previous and same else max(round(duration_s * fps), 1)
        blank = np.broadcast_to(0.0, (frames, 3)), np.broadcast_to(np.eye(3), (frames, len(NAMES), 3, 3))
        return cls(plan, Motion(*blank, fps), seed)

    @property
    def score(self) -> Score:
        return compile_plan(self.plan)

    @property
    def fits(self) -> bool:
        """An earlier release may have laid the plan out otherwise, and then nothing tells which frames are which."""
        return abs(self.motion.duration_s - self.score.duration_s) < _OTHER_LAYOUT_S

    @cached_property
    def guide(self) -> Guide:
        """At the motion's own frames."""
        return guide_of(self.score, self.motion.fps, len(self.motion))

    def frames(self, id: str) -> slice:
        """Of a section or a layer. The one that ends the score ends the motion."""
        span = self.score.spans[id]
        own = span.frames(self.motion.fps)
        return slice(own.start, len(self.motion) if span.end_s > self.score.duration_s - 1e-3 else own.stop)

    def names(self, guide: Guide) -> tuple[list[str], np.ndarray]:
        """What the networks are told that each section is, and (T,) the section at each of a guide's frames."""
        section_at = np.zeros(len(guide.path), int)
        for index, section in enumerate(self.plan.sections):
            section_at[self.score.spans[section.id].frames(guide.fps)] = index
        return [f"{each.manner or ''} {each.name}" for each in self.plan.sections], section_at

    @property
    def counts_s(self) -> dict[str, np.ndarray]:
        return counts_of(self.plan)

    @cached_property
    def in_place(self) -> np.ndarray:
        """(T,) the frames whose travel is taken out."""
        frames = np.full(len(self.motion), self.plan.in_place)
        for section in self.plan.sections:
            frames[self.frames(section.id)] |= section.action.in_place
        return frames

    @cached_property
    def travelling(self) -> Motion:
        """The motion with that travel put back, so that its planted feet stay put."""
        if not self.in_place.any():
            return self.motion
        path = travel_within(floor_points(self.guide.path), self.in_place)
        # The pelvis surges about the path in each step. Only the feet know by how much.
        surge = self.carried - path
        surge -= smoothed(surge, _DRIFT_S * self.motion.fps)
        return replace(self.motion, root=self.motion.root + path + surge - surge[0])

    @cached_property
    def carried(self) -> np.ndarray:
        """(T, 3) how far the planted feet would have carried the body in the frames whose travel is taken out."""
        planted = self.guide.planted[:-1]
        down = np.flatnonzero(planted.any(1))
        if not (self.in_place.any() and len(down)):
            return travel_within(floor_points(self.guide.path), self.in_place)
        heels, toes = (-np.diff(self.motion.positions[:, pair(joint)], axis=0) for joint in ("ankle", "foot"))
        # Of the two, the one that stays put on the floor goes back the faster.
        moves = np.where((length(heels[..., ::2]) > length(toes[..., ::2]))[..., None], heels, toes)
        moves = (moves * planted[..., None]).sum(1)[down] / planted.sum(1)[down, None]
        # In the air it keeps to the path.
        steps = np.diff(floor_points(self.guide.path), axis=0)
        steps[down] = moves
        return travel_within(np.cumsum(np.vstack([np.zeros(3), steps]), axis=0), self.in_place)

    def with_motion(self, motion: Motion) -> "Take":
        """Of the same length and rate."""
        return self.changed(motion=motion, gaps={})

    def changed(self, **changes: Any) -> "Take":
        """It keeps whatever has been worked out from the plan, so its own sections and its length must stay."""
        other = replace(self, **changes)
        vars(other).update({name: value for name, value in vars(self).items() if name in ("guide", "in_place")})
        return other

    @property
    def cast(self) -> tuple["Take", ...]:
        """Each figure's own take. None caches itself, or it would outlive its use until a full collection."""
        return (self._first, *self.others) if self.plan.scene else (self,)

    @cached_property
    def _first(self) -> "Take":
        return self.changed(plan=self.plan.cast[0], others=())

    @property
    def alone(self) -> "Take":
        """As its own plan has it, without the scene. That is what an edit is performed against."""
        return self._on_an_empty_floor if self.bare else self.cast[0]

    @cached_property
    def _on_an_empty_floor(self) -> "Take":
        return self.cast[0].changed(motion=self.bare, bare=None)

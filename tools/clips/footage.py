"""A plan as material to cut: each part's events, on the clock of the whole."""

from functools import cached_property

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.edit.clocks import piece, pose_at
from lamogen.generator.labanlite.edit.fits import time_map
from lamogen.generator.labanlite.layout.score import compile_plan, laid_out
from lamogen.generator.labanlite.model.phrases import INSTANT_S, shifted, warped
from lamogen.generator.labanlite.model.plan import STANDING, Layer, Part, Phrase, Plan, Pose, Span


class Footage:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.score = plan, compile_plan(plan)
        self._unfitted, self.laid = laid_out(plan)
        self.duration_s = self.score.duration_s
        self.asked = sum(not section.bridge for section in plan.sections) + len(plan.layers)
        whole = Phrase(self._unfitted.duration_s, self._unfitted.events)
        self._clock = time_map(whole, self.score.opening, self.duration_s)
        # A wait for a count belongs to the section before it.
        edges = [0.0, *(self.score.spans[section.id].start_s for section in plan.sections[1:]), self.duration_s]
        self.spans: dict[str, Span] = self.score.spans | {
            section.id: replace(self.score.spans[section.id], start_s=start_s, end_s=end_s)
            for section, start_s, end_s in zip(plan.sections, edges, edges[1:], strict=False)
        }

    @cached_property
    def _bare(self) -> Phrase:
        """The sections, without the layers."""
        bare = compile_plan(replace(self.plan, layers=(), duration_s=None)) if self.plan.layers else self._unfitted
        return warped(Phrase(self._unfitted.duration_s, bare.events), *self._clock)

    def source(self, part: Part) -> tuple[Phrase, Pose]:
        """A phrase of the whole's length that has the part's events in it, and the pose that it starts from."""
        if not isinstance(part, Layer):
            return self._bare, self.score.opening
        laid, start_s = self.laid[part.id], self._unfitted.spans[part.id].start_s
        own = Phrase(self._unfitted.duration_s, tuple(shifted(laid.phrase.events, start_s)))
        return warped(own, *self._clock), laid.before

    def pose(self, part: Part, time_s: float) -> Pose:
        phrase, opening = self.source(part)
        pose = pose_at(phrase, opening, time_s)
        if isinstance(part, Layer) or time_s < INSTANT_S:
            return pose
        # A track that a section leaves free is at rest.
        taken = {event.track for event in phrase.events if event.start_s < time_s - INSTANT_S < event.end_s}
        waits = time_s > max((event.end_s for event in phrase.events), default=0)
        return pose if waits else STANDING | {track: pose[track] for track in taken - {"travel"}}

    def own(self, part: Part) -> tuple[Phrase, Pose]:
        """The part alone, timed from its start."""
        span = self.spans[part.id]
        return piece(*self.source(part), span.start_s, span.end_s), self.pose(part, span.start_s)

    def counts_s(self, part: Part) -> list[tuple[float, float]]:
        """When each of a part's counts starts and ends."""
        times = np.interp(self._unfitted.spans[part.id].start_s + self.laid[part.id].counts_s, *self._clock)
        return [(first, last) for first, last in times.tolist()]

"""A freeze is still. Left to itself, the decoder lets a held body drift, as a living one does."""

from dataclasses import replace

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.labanlite.model.plan import FEET
from lamogen.generator.performing.take import Take
from lamogen.generator.signals import runs, smoothstep

_SHORTEST_S, _EASE_S = 0.3, 0.12
_STILL, _CREEP_M_S = 1e-5, 0.05
_CREEPING = (*FEET, "travel")
"""The path is smoothed, so it creeps on into a freeze, and the feet creep against it."""


def freezes(take: Take) -> list[slice]:
    """The frames in which the score of a clipped section stands still. A timed constraint may move a body there."""
    found: list[slice] = []
    if any(each.start_s or each.end_s is not None for each in take.plan.constraints):
        return found
    for frames in (take.frames(section.id) for section in take.plan.sections if section.action.clipped):
        moves = {track: abs(np.diff(lane.places[frames], axis=0)).max(1) for track, lane in take.guide.lanes.items()}
        creep_m = _CREEP_M_S / take.motion.fps
        still = runs(np.all([own < (creep_m if t in _CREEPING else _STILL) for t, own in moves.items()], axis=0))
        found += (
            slice(frames.start + a, frames.start + b + 1) for a, b in still if b - a > _SHORTEST_S * take.motion.fps
        )
    return found


def frozen(motion: Motion, take: Take) -> Motion:
    """Each freeze keeps its middle pose, and does its drifting in its first and last moments."""
    if not (found := freezes(take)):
        return motion
    source = np.arange(len(motion), dtype=float)
    for frames in found:
        first, last, middle = frames.start, frames.stop - 1, (frames.start + frames.stop) // 2
        edge = np.where(source[frames] < middle, first, last)
        # At an end of the whole there is nothing to ease from.
        share = smoothstep(abs(source[frames] - edge) / (_EASE_S * motion.fps)) + np.isin(edge, (0, len(motion) - 1))
        source[frames] = edge + share.clip(max=1) * (middle - edge)
    return replace(motion.at(source), loops=motion.loops)

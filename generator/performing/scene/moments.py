"""The frame on which a section's pinned moment falls, read from the score."""

from collections.abc import Sequence

import numpy as np

from lamogen.generator.labanlite.layout.guide import Guide
from lamogen.generator.labanlite.layout.score import compile_plan, counts_of
from lamogen.generator.labanlite.model.plan import FEET, HANDS, Plan, Section, Span
from lamogen.generator.performing.scene.contacts import Contact
from lamogen.generator.rotations import length
from lamogen.generator.signals import runs

_FLIGHT_S, _SINKS_M, _KICKS_M, _NEARLY = 0.17, 0.15, 0.3, 0.9


def flight_of(guide: Guide, span: Span) -> tuple[int, int] | None:
    """The first and the last frame of its first long one."""
    frames = span.frames(guide.fps)
    aloft = (run for run in runs(guide.planted[frames].sum(1) == 0) if run[1] - run[0] > _FLIGHT_S * guide.fps)
    return next(((frames.start + first, frames.start + stop) for first, stop in aloft), None)


def _accent(guide: Guide, frames: slice) -> int:
    """When the pelvis is down, or else a foot is up, or else a hand is furthest from where it began."""
    sunk = -(heights := guide.lanes["pelvis"].places[frames, 0]) + heights[0]
    lifted = np.max([guide.lanes[foot].places[frames, 1] for foot in FEET], 0)
    if sunk.max() > _SINKS_M:
        return frames.start + int((sunk > _NEARLY * sunk.max()).argmax())
    if lifted.max() > _KICKS_M:
        return frames.start + int(lifted.argmax())
    gone = np.max([length((own := guide.lanes[hand].places[frames]) - own[0]) for hand in HANDS], 0)
    bent = length((own := guide.lanes["torso"].places[frames]) - own[0])
    return frames.start + int((gone + bent >= 0.98 * (gone + bent).max()).argmax())


def moment_of(plan: Plan, section: Section, guide: Guide, contacts: Sequence[Contact]) -> int:
    span, moment = compile_plan(plan).spans[section.id], section.pin.moment if section.pin else ""
    frames, first_s = span.frames(guide.fps), counts_of(plan)[section.id][0]
    if moment == "start":
        return frames.start
    if own := [contact.first for contact in contacts if contact.section.id == section.id and not moment]:
        return own[0]
    if section.aim and section.aim.pose:
        return round(first_s[0] * guide.fps)
    if moment == "end" or section.action.gait or section.turn_deg is not None or not section.action.tracks:
        return frames.stop
    if flight := flight_of(guide, span):
        return {"takeoff": flight[0], "top": sum(flight) // 2}.get(moment, flight[1])
    return _accent(guide, slice(frames.start, min(max(round(first_s[1] * guide.fps), frames.start) + 1, frames.stop)))

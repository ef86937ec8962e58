"""Whether each track comes to its waypoints, and on the side that was asked."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.generator.labanlite.model.plan import LIMBS, Event, Part, Track
from lamogen.generator.labanlite.model.validation import spoken
from lamogen.generator.metrics.traces import HEIGHT, clearance, gaps, mirrored
from lamogen.tools.check.reading import Reading, is_capture, named, overlaid
from lamogen.tools.traits import moves_feet

_GAP_TRACKS: tuple[Track, ...] = (*LIMBS, "pelvis", "pelvis", "torso", "head")
_ALLOWED = np.array([0.225, 0.225, 0.15, 0.15, 0.15, 20, 25, 20])
"""For each of `traces.gaps`. They leave room for a seed's variation."""
_OF_TRACK = [0, 1, 2, 3, 4, 4, 5, 6]
_PASSING = 1.5
"""A place on the way to a target is passed at speed, and is allowed this much more."""
_AIRBORNE_M = 0.02
_JUMP_M, _JUMP_SHARE = 0.12, 0.3


class Miss(NamedTuple):
    event: Event
    gap: str


def misses(reading: Reading) -> list[Miss]:
    """The events with a waypoint that the motion does not come near, in order of time."""
    take, found = reading.take, {}
    apart = gaps(reading.asked, reading.measured) * ~reading.moved[:, _OF_TRACK]
    apart[clearance(reading.asked) > _AIRBORNE_M, len(LIMBS)] = 0  # Gravity has a say in flight: see `height_faults`.
    for section in take.plan.sections:
        if section.bridge and section.turn_deg and "head" not in overlaid(take, section):
            apart[reading.frames(section), -1] = 0  # The head leads a turn that nobody has asked for as it likes.
        if is_capture(section):
            layered = overlaid(take, section)
            apart[reading.frames(section)] *= [track in layered for track in _GAP_TRACKS]
    for column in np.flatnonzero(apart.max(0) > _ALLOWED).tolist():
        track = _GAP_TRACKS[column]
        lane = take.guide.lanes[track]
        keys = lane.keys[(lane.keys > 0) & (lane.keys <= len(apart) + 0.5)]
        frames, before = np.minimum([np.rint(keys), np.ceil(keys - 0.5 - 1e-3) - 1], len(apart) - 1).clip(0).astype(int)
        events = lane.event[before]
        passing = np.r_[events[1:] == events[:-1], False]
        at = lane.exact[before] & (apart[frames, column] > _ALLOWED[column] * np.where(passing, _PASSING, 1))
        for gap, index in sorted(zip(apart[frames[at], column].tolist(), events[at].tolist(), strict=True)):
            text = f"{100 * gap:.0f} cm" if column <= len(LIMBS) else f"{gap:.0f}°"
            found[track, index] = Miss(take.score.tracks[track][index], text)
    return sorted(found.values(), key=lambda miss: miss.event.start_s)


def miss_text(reading: Reading, missed: list[Miss]) -> str:
    (event, gap), plan, spans = missed[0], reading.take.plan, reading.take.score.spans
    parts = (*(layer for layer in plan.layers[::-1] if event.track in layer.action.tracks), *plan.sections[::-1])
    part = next((p for p in parts if spans[p.id].start_s - 1e-3 <= event.start_s < spans[p.id].end_s), parts[-1])
    others = f", the first of {len(missed)} such moves" * (len(missed) > 1)
    return (
        f"The {spoken(event.track)} could not quite reach its place in the {named(part)}: "
        f"it is {gap} off in the move at {event.start_s:.1f} s{others}."
    )


def side_faults(reading: Reading, part: Part) -> Iterator[str]:
    """A part is on the wrong side if its mirror image is much nearer to the score than it is."""
    if part.side not in SIDES and part.direction not in SIDES:
        return
    frames = reading.frames(part)
    own = {side for track in part.action.tracks for side in (track, other_side(track))}
    counted = ~reading.moved[frames][:, _OF_TRACK] & [track in own for track in _GAP_TRACKS]

    def misfit(trace: np.ndarray) -> np.ndarray:
        return gaps(reading.asked[frames], trace) * counted / _ALLOWED

    direct = misfit(reading.measured[frames])
    if direct.max() > 1 and misfit(mirrored(reading.measured[frames])).mean() < direct.mean() / 2:
        side = part.side if part.side in SIDES else str(part.direction)
        if side == part.side:
            limb = "leg" if moves_feet(part.action) else "arm"
            yield f"was to use the {side} {limb}, and I measure the {other_side(side)}"
        else:
            yield f"was to go {side}, and I measure {other_side(side)}"


def height_faults(reading: Reading, part: Part) -> Iterator[str]:
    """A jump's height is how far the pelvis rises above its standing height."""
    frames = reading.frames(part)
    flying = (clearance(reading.asked[frames]) > _AIRBORNE_M) & ~reading.moved[frames, len(LIMBS)]
    if flying.any():
        standing_m = reading.take.motion.skeleton.rest_m[0, 1]
        asked, rise = (t[frames, HEIGHT][flying].max() - standing_m for t in (reading.asked, reading.measured))
        if asked > _JUMP_M and abs(rise - asked) > max(_JUMP_M, _JUMP_SHARE * asked):
            yield f"was to rise {100 * asked:.0f} cm, and I measure {100 * max(rise, 0):.0f} cm"

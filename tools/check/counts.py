"""Counting a part's steps, jumps and repeats in the motion."""

from bisect import bisect
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from lamogen.generator.labanlite.model.plan import FEET, LIMBS, STANDING, Action, Part, Section, Track
from lamogen.generator.labanlite.model.poses import UPPER
from lamogen.generator.metrics.traces import TRACED, clearance, curve, swings
from lamogen.tools.check.reading import Reading, is_capture, overlaid
from lamogen.tools.check.travel import strafed_steps
from lamogen.tools.descriptions import counted
from lamogen.tools.traits import own_turn_deg

_LANDING_S = 0.07
"""A foot is seen to be down this much after its step has ended."""
_LEAST_M, _LEAST_DEG = 0.06, 8.0
"""A smaller swing cannot be told from a body's sway."""
_WIDEST = 57.0
"""Degrees: the sine of a tilt gets no further."""
_HOP_M = 0.04
_SURE, _SEEN, _DOUBTFUL = 0.7, 0.35, 0.25
"""Shares of a count's swing. Score and motion are counted at different ones, so a borderline swing is no fault."""
_LEAST_GAIN, _ADJUSTED_GAIN = 0.7, 0.3
"""The motion's swings are sized by its own extent, down to this share of the score's."""

Swing = tuple[Callable[[np.ndarray], np.ndarray], Track, float]
"""What reads a curve from a trace, its track, and how far one count moves it."""


def _steps(reading: Reading, section: Section) -> list[float]:
    """A high step looks like a kick."""
    if (steps := strafed_steps(reading, section)) is not None:
        return steps
    span, events = reading.take.score.spans[section.id], reading.facts.events
    ends_s = span.start_s + _LANDING_S, span.end_s + _LANDING_S
    return sorted(
        time for times in (events["step"], events["kick"]) for time in times[slice(*(bisect(times, s) for s in ends_s))]
    )


def _widest_swings(action: Action, tracks: set[Track]) -> list[Swing]:
    """For each phrase of the cycle, the number that it moves most, against a body's sway.

    One that goes there and back is preferred to one that only drifts, and is brought back between repeats.
    """
    pose, found = STANDING | action.opening, dict[tuple[Track, int], float]()
    for phrase in filter(None, (action.entry, *action.cycle)):
        ways = {track: [pose[track]] for track in TRACED if track in tracks}
        for event in phrase.events:
            if event.target and event.track in tracks:
                ways[event.track] += (*event.via, event.target)
        pose |= {track: places[-1] for track, places in ways.items()}
        sizes = {
            (track, axis): max(values) - min(values)
            for track, places in ways.items()
            if len(places) > 1 and phrase is not action.entry
            for axis, values in enumerate(zip(*places, strict=True))
        }
        drifts = {(track, axis): abs(ways[track][-1][axis] - ways[track][0][axis]) for track, axis in sizes}
        seen = (key for key in sizes if sizes[key] > _least(*key))
        best = max(seen, key=lambda key: (sizes[key] - drifts[key] / 2) / _least(*key), default=None)
        if best:
            found[best] = min(sizes[best], found.get(best, _WIDEST))
    return [(partial(curve, track=track, axis=axis), track, size) for (track, axis), size in found.items()]


def _least(track: Track, axis: int) -> float:
    return _LEAST_M if track in LIMBS or (track, axis) == ("pelvis", 0) else _LEAST_DEG


def _counted_by(reading: Reading, part: Part) -> list[Swing]:
    """A jump's flights, or else the widest swings that the part has to itself. Failing any, a pinned count is looked
    for under the layers that hide it."""
    frames, own = reading.frames(part), TRACED if isinstance(part, Section) else UPPER
    tracks = set(own) - {TRACED[index] for index in np.flatnonzero(reading.stilled[frames].any(0))}
    heights = clearance(reading.asked[frames])
    on_foot = FEET[0] in tracks and not part.action.gait and part.action.ends not in ("all_fours", "lie", "lie_front")
    if on_foot and heights.min() < _HOP_M < heights.max():
        return [(clearance, FEET[0], heights.max())]
    if isinstance(part, Section) and part.turn_deg is not None and own_turn_deg(part.action):
        return []  # Its angle is its count.
    hidden = overlaid(reading.take, part)
    return _widest_swings(part.action, tracks - hidden) or _widest_swings(part.action, tracks if part.count else set())


def _repeats(reading: Reading, part: Part, count: int) -> int:
    """The count, in the proportion of the motion's swings to the score's. A score with too few swings is no measure."""
    frames, fewest, most, seen, sure, entered = reading.frames(part), 0, 0, 0, 0, 0
    entry = round(part.action.entry.duration_s / part.speed * reading.take.motion.fps) if part.action.entry else 0
    for read, track, size in (counted_by := _counted_by(reading, part)):
        asked, measured = read(reading.asked[frames]), read(reading.measured[frames])
        extent = max(asked.max() - asked.min(), size * _SURE)
        lowest = _ADJUSTED_GAIN if reading.moved[frames, TRACED.index(track)].any() else _LEAST_GAIN
        size, gain = min(size, extent), max((measured.max() - measured.min()) / extent, lowest)
        fewest, most = fewest + swings(asked, _SURE * size), most + swings(asked, _DOUBTFUL * size)
        seen += swings(measured, _SEEN * size * gain)
        entered += swings(measured[min(entry, len(measured) - 1) :], _SEEN * size * gain)
        sure += swings(measured, _SURE * size * max(gain, 1))
    if counted_by and count > 1 and part.count and most < count:
        fewest, most, seen = 2 * count, 2 * count, entered  # Getting into place is no repeat.
    return round(count * seen / fewest) if seen < fewest else round(count * sure / most) if sure > most > 0 else count


def _count(reading: Reading, part: Part) -> int:
    return part.count or reading.take.score.spans[part.id].count


def measured_count(reading: Reading, part: Part) -> int:
    """Its steps or repeats."""
    if isinstance(part, Section) and part.action.gait and part.count:
        return len(_steps(reading, part))
    found = _repeats(reading, part, count := _count(reading, part))
    return min(found, 1) if count == 1 and (is_capture(part) or part.action.held) else found


def count_faults(reading: Reading, part: Part) -> Iterator[str]:
    if (found := measured_count(reading, part)) != (count := _count(reading, part)):
        asked = counted(part, count)
        yield f"was to {'have' if 'step' in asked else 'be done'} {asked}, and I measure {found}"


def lead_faults(reading: Reading, section: Section) -> Iterator[str]:
    if section.lead and section.action.gait and (steps := _steps(reading, section)):
        footfalls = reading.facts.footfalls
        if (foot := footfalls[bisect(footfalls, (steps[0],))][1]) != section.lead:
            yield f"was to start with the {section.lead} foot, and I measure the {foot}"

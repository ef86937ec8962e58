"""Where a section takes the body: its turn, its direction, its distance and its pace."""

from collections.abc import Iterator

import numpy as np

from lamogen.generator.labanlite.layout.holds import travels_by_guess
from lamogen.generator.labanlite.model.plan import Section
from lamogen.generator.performing.take import Take
from lamogen.generator.rotations import length
from lamogen.generator.signals import sample
from lamogen.tools.check.reading import Reading
from lamogen.tools.descriptions import turn_text

_TURN_DEG, _UNASKED_TURN_DEG = 10.0, 30.0
_BEARING_DEG = 15.0
_DISTANCE_M, _DISTANCE_SHARE = 0.1, 0.03
_UNASKED_M, _UNASKED_SHARE = 0.25, 0.15
_GOES_M = 0.25
_STRAFING_DEG, _LANDING_S = 40, 0.12
_PACE_M_S, _PACE_SHARE = 0.05, 0.06
_GOING_SHARE, _GOING_S = 0.4, 0.2
"""A gait that is under way goes at this share of its mean pace or more, over its first or last moments."""
_CHORD_DEG, _CHORD_S = 15.0, 0.5
"""A curve is measured in chords that turn this little, yet are long enough to pass over the sway within a step."""
_WAYS = ("forward", "left", "backward", "right")


def _way_text(degrees: float) -> str:
    degrees = (float(degrees) + 180) % 360 - 180
    quarter = round(degrees / 90)
    return _WAYS[quarter % 4] if abs(degrees - 90 * quarter) < _BEARING_DEG / 2 else f"{turn_text(degrees)} of ahead"


def _turn_text(degrees: float) -> str:
    return turn_text(degrees) if abs(degrees) >= 0.5 else "0°"


def turn_faults(reading: Reading, section: Section) -> Iterator[str]:
    """The hips' twist on the path, as in a stride, is no part of a turn."""
    frames, take = reading.frames(section), reading.take
    ends = [frames.start, frames.stop - 1]
    planned, turn = (float(np.degrees(a[ends[1]] - a[ends[0]])) for a in (take.guide.path[:, 2], take.motion.facing))
    pelvis = take.guide.lanes["pelvis"].places[ends, 1:]
    twists = np.degrees(np.arctan2(pelvis[:, 2] - pelvis[:, 6], pelvis[:, 0] + pelvis[:, 8]))
    turn -= (float(twists[1] - twists[0]) + 180) % 360 - 180
    asked = planned if section.turn_deg is None or section.fit else section.turn_deg
    allowed = _UNASKED_TURN_DEG if section.turn_deg is None else _TURN_DEG
    if abs(turn - asked) > allowed:
        yield f"was to turn {_turn_text(asked)}, and I measure {_turn_text(turn)}"


def strafed_steps(reading: Reading, section: Section) -> list[float] | None:
    """When each step of a gait that goes sideways lands; None for any other.

    A step that crosses looks like one that closes, so they are told apart by when they land.
    """
    if abs(section.bearing_deg) < _STRAFING_DEG:
        return None
    counts_s, steps = reading.take.counts_s[section.id] + _LANDING_S, list[tuple[float, str]]()
    for time_s, side in reading.facts.footfalls:
        if counts_s[0, 0] < time_s < counts_s[-1, 1] and not (steps and steps[-1][1] == side):
            steps.append((time_s, side))
    return [time_s for time_s, _ in steps]


def _pace_faults(take: Take, section: Section) -> Iterator[str]:
    """A pace is that of the middle cycle or of the fastest, since starting and stopping are slower."""
    span, fps, ground = take.score.spans[section.id], take.motion.fps, (take.motion.root + take.carried)[:, ::2]
    last_s = (len(ground) - 1) / fps

    def pace(edges_s: np.ndarray) -> np.ndarray:
        first, last = (sample(fps * times, np.arange(len(ground)), ground) for times in edges_s.clip(0, last_s).T)
        return length(last - first) / np.maximum(np.diff(edges_s.clip(0, last_s))[:, 0], 1e-3)

    if section.pace_m_s:
        counts_s, period = take.counts_s[section.id], min(len(section.action.cycle), span.count)
        edges_s = np.r_[counts_s[0, 0], counts_s[:, 1]]
        found = pace(np.column_stack([edges_s[:-period], edges_s[period:]]))
        found = found[[len(found) // 2, int(found.argmax())]]
        asked = section.pace_m_s * section.speed
        if span.count < 2 * period:  # With so few, the first is still starting and the last is followed by a stop.
            found = np.r_[found, pace(np.array([counts_s[-1], (span.start_s, span.end_s)]))]
        made = np.clip(asked, found.min(), found.max())
        if abs(made - asked) > max(_PACE_M_S, _PACE_SHARE * asked):
            yield f"was to go at {asked:.3g} m/s, and I measure {made:.2f} m/s"
    if section.action.gait:
        mean, first, last = pace(np.array([(span.start_s, span.end_s), (0, _GOING_S), (last_s - _GOING_S, last_s)]))
        if section.under_way and section is take.plan.sections[0] and first < _GOING_SHARE * mean:
            yield f"was to be under way in the first frame, and I measure {first:.2f} m/s"
        if section.unfinished and section is take.plan.sections[-1] and last < _GOING_SHARE * mean:
            yield f"was to end in its stride, and I measure {last:.2f} m/s"


def path_faults(reading: Reading, section: Section) -> Iterator[str]:
    frames, take = reading.frames(section), reading.take
    if (section.pace_m_s and not (section.fit and section.fit.duration_s)) or section.under_way or section.unfinished:
        yield from _pace_faults(take, section)
    if (
        take.plan.in_place
        or section.action.in_place
        or travels_by_guess(section)
        or (section.fit and section.fit.course)
    ):
        return
    path, root = take.guide.path[frames], take.motion.root[frames]
    curves = section.action.gait or (section.turn_deg and section.distance_m)
    turn_deg = np.degrees(abs(path[-1, 2] - path[0, 2])) if curves else 0
    chords = 1 + int(min(turn_deg / _CHORD_DEG, len(path) / take.motion.fps / _CHORD_S))
    at = np.arange(chords + 1) * (len(path) - 1) // chords
    # Forward is the real axis and left the imaginary one.
    planned, made = (np.diff(places[at] @ (1j, 1)) for places in (path[:, :2], root[:, ::2]))
    planned_m, made_m = abs(planned).sum(), abs(made).sum()
    if min(planned_m, made_m) > _GOES_M and abs(off := np.angle(made @ planned.conj(), deg=True)) > _BEARING_DEG:
        asked = np.angle(planned[0] * np.exp(-1j * (path[0, 2] + path[at[1], 2]) / 2), deg=True)
        yield f"was to go {_way_text(asked)}, and I measure {_way_text(asked + off)}"
    if section.action.gait:  # From the chords to their arcs.
        planned_m, made_m = np.divide((planned_m, made_m), np.sinc(min(turn_deg / chords / 360, 0.5)))
    asked_m = planned_m if section.distance_m is None else section.distance_m - take.score.spans[section.id].shared_m
    least_m, share = (_UNASKED_M, _UNASKED_SHARE) if section.distance_m is None else (_DISTANCE_M, _DISTANCE_SHARE)
    if abs(made_m - asked_m) > max(least_m, share * asked_m):
        yield f"was to cover {asked_m:.2f} m, and I measure {made_m:.2f} m"

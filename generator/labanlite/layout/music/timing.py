"""One part in time with the music: its repeats, its length, and the count of each of its accents."""

from dataclasses import dataclass, replace
from math import ceil, floor

from msgspec import structs

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.sizes import leaps, travel_m
from lamogen.generator.labanlite.layout.music.accents import Accent, accents_in, cycle_accents, moving
from lamogen.generator.labanlite.layout.music.rhythm import (
    NOTHING,
    first_accent,
    nearest,
    pattern,
    repeat_length,
    shared_length,
)
from lamogen.generator.labanlite.layout.music.warps import held_until, on_knots
from lamogen.generator.labanlite.layout.paces import paced, step_m
from lamogen.generator.labanlite.layout.parts import steps_like_a_gait
from lamogen.generator.labanlite.layout.setting import Laid
from lamogen.generator.labanlite.model.phrases import INSTANT_S, by_track
from lamogen.generator.labanlite.model.plan import MAX_COUNT, Action, Part, Plan, Section
from lamogen.generator.limits import MAX_DURATION_S

DEFAULT_BPM = 120.0
PHRASE_COUNTS = 8
_ON_TIME_S = 0.06
"""An accent of a part that is written out, if it is this near a half count, is taken to be meant for it."""
_MOST_HASTE, _MOST_LEISURE = 3.0, 1.5
"""Of what follows the last accent. Beyond these it is cut short, or the body waits."""
_NOTABLE_S = 0.15
_BORROWED = 0.4
"""A follow-through may take this share of the time up to the next part's first accent, or of two counts."""
_EAGER = 0.75
"""A part would rather hurry to its first accent than let a count go by, unless it has to leave the floor."""


def beat_s(plan: Plan) -> float:
    """Count n falls at n times this."""
    return 60 / (plan.bpm or DEFAULT_BPM)


def is_counted(part: Part, plan: Plan) -> bool:
    return bool(plan.bpm or part.beats or (isinstance(part, Section) and part.on_beat))


def pinned_beats(part: Part, beat_s: float) -> float | None:
    return part.beats or (part.duration_s and part.duration_s / beat_s)


def at_own_pace(section: Section, count: int | None) -> Section:
    action = structs.replace(section.action, clipped=True) if section.action.verbatim else section.action
    return structs.replace(section, action=action, count=count, duration_s=None, beats=None, speed=1.0)


def in_stride(section: Section, beat_s: float) -> Section:
    """The music sets the cadence, so a stated pace is met by the stride alone."""
    if not (section.pace_m_s and travel_m(section.action).any()):
        return section
    pace, beats = section.pace_m_s * section.speed, pinned_beats(section, beat_s)
    length = repeat_length(step_m(section.action, pace) / pace / beat_s, 1, beats)
    length = shared_length(beats, section.count) if beats and section.count else length
    return structs.replace(
        section, action=paced(section.action, pace, pace * length * beat_s), pace_m_s=None, speed=1.0
    )


def _is_a_pose(action: Action) -> bool:
    return action.starts != action.ends or (action.held and not action.entry)


def _repeat_s(action: Action) -> float:
    return sum(phrase.duration_s for phrase in action.cycle) / len(action.cycle)


def _own_length(part: Part, beat_s: float, room: float | None) -> float:
    accents = max(map(len, cycle_accents(part.action)))
    return repeat_length(round(_repeat_s(part.action) / part.speed / beat_s, 6), accents, room)


def _fills(section: Section) -> bool:
    """Whether it has as many repeats as there is time for."""
    action, turns = section.action, section.turn_deg is not None and not section.action.gait
    return not (section.count or section.distance_m or turns or _is_a_pose(action) or action.verbatim) and bool(
        action.tracks
    )


def count_for(section: Section, natural: Laid, start: float, beats: float | None, beat_s: float) -> int:
    """A gait that stops closes its feet on its last count."""
    if not beats or not (_fills(section) or (section.action.gait and not section.count)):
        return natural.count
    closes = steps_like_a_gait(section.action) and natural.stride is None
    if _fills(section):
        length = _own_length(section, beat_s, beats)
    else:
        length = repeat_length(beats / (natural.count + closes), 1, beats)
    unit = min(length, 1)  # A part that starts or ends between counts has no use for the odd ends.
    usable = nearest(start + beats - unit / 2 * (natural.stride is None), unit) - nearest(start, unit)
    count = max(floor(usable / length + NOTHING) - closes, 1)
    if count > MAX_COUNT or beats * beat_s > MAX_DURATION_S:
        raise UserError(
            f"'{section.name}' would be too long: the limits are {MAX_COUNT} repeats and {MAX_DURATION_S} s."
        )
    return count


@dataclass(frozen=True)
class Timing:
    """Times are in counts from the part's start, but for the accents' own."""

    laid: Laid
    """At its own pace."""
    beats: float
    accents: tuple[Accent, ...] = ()
    counts: tuple[float, ...] = ()
    """Where each accent falls."""
    moves_s: tuple[float, float] = (0.0, 0.0)
    """When it first stirs, and when it is still at last."""
    tail: float = 0.0
    """The time that it would like after its last accent, or for all of it if it has none."""
    exact: bool = False
    """It is in time as it is written."""

    @property
    def first(self) -> float:
        return self.counts[0] if self.counts else min(self.beats, 1)

    @property
    def last(self) -> float:
        return self.counts[-1] if self.counts else 0.0

    def spill_into(self, following: "Timing | None", wait: float = 0) -> float:
        """How far it follows through beyond its end, given a wait before the next part."""
        room = self.beats - self.last
        wanted = max(self.tail / (1 if self.exact or room < 0.25 else 2) - room, 0) * bool(self.counts or self.exact)
        return min(wanted, wait + (_BORROWED * min(following.first, 2) if following else 0))


def _as_written(part: Part, base: Timing, start: float, beats: float | None, beat_s: float) -> Timing | None:
    """A part that was written out from a counted one keeps its timing."""
    per_s = 1 / part.speed / beat_s
    length, near = base.laid.phrase.duration_s * per_s, _ON_TIME_S * per_s
    meant = bool(beats and part.action.clipped)
    beats = beats or max(nearest(start + length) - start, 0.5)
    times = [start + accent.time_s * per_s for accent in base.accents]
    found = {
        nearest(time, 0.5) - start: accent
        for time, accent in zip(times, base.accents, strict=True)
        if abs(time - nearest(time, 0.5)) < near
    }
    found = {count: accent for count, accent in found.items() if NOTHING < count < beats + NOTHING}
    if not (beats - near < length < beats + 1 + near) or (2 * len(found) < len(times) and not meant):
        return None
    tail = (base.moves_s[1] - max((accent.time_s for accent in found.values()), default=0)) * per_s
    return replace(base, beats=beats, accents=tuple(found.values()), counts=tuple(found), tail=tail, exact=True)


def timing_of(
    section: Section, laid: Laid, start: float, beats: float | None, beat_s: float, first: float | None = None
) -> Timing:
    """`start` is the count on which it starts. The `first` accent falls so long after that, if its length allows."""
    action, per_s = section.action, 1 / section.speed / beat_s
    accents, (stirs_s, still_s) = accents_in(laid, action), moving(laid.phrase, laid.before)
    base = Timing(laid, 0, tuple(accents), (), (stirs_s, still_s))
    if action.verbatim and not first and (written := _as_written(section, base, start, beats, beat_s)):
        return written
    whole = laid.phrase.duration_s * per_s
    if not accents:
        beats = beats or max(nearest(start + whole), ceil(start + 0.5)) - start
        return replace(base, beats=beats, tail=still_s / laid.phrase.duration_s * beats)

    natural, posed = _repeat_s(action) * per_s, _is_a_pose(action) and laid.count == 1
    if posed or (len(accents) == 1 and not beats):
        length = natural
    elif not beats or _fills(section):
        length = _own_length(section, beat_s, beats)
    else:
        length = shared_length(beats, laid.count + (accents[-1].repeat == laid.count and not section.count))
    placed = pattern([a.time_s * per_s for a in accents], [a.repeat for a in accents], natural, length)
    most = beats - min(length, 1) + NOTHING if beats else float("inf")
    kept = [
        (accent, at) for accent, at in zip(accents, placed, strict=True) if at is not None and (at < most or not at)
    ]
    (opening, _), (closing, span), pace = kept[0], kept[-1], length / natural
    lead, tail = (opening.time_s - stirs_s) * per_s * pace, max(still_s - closing.time_s, 0) * per_s * pace
    follows = tail / per_s / pace > _NOTABLE_S
    if not beats:
        first = first or first_accent(
            start, lead if leaps(action) and not action.gait else _EAGER * lead, lead + 2, lead + 2
        )
        rest = (laid.phrase.duration_s - closing.time_s) * per_s * min(pace, 1)
        end = start + first + span
        beats = max(nearest(end + rest), ceil(end + 0.5 * follows - NOTHING)) - start
    elif not first or first > beats - span + NOTHING:
        room = beats - span
        ideal = room * lead / max(lead + tail, NOTHING) if section.count or not posed else lead
        first = first_accent(start, ideal, room, room - 0.5 * (follows and not posed))
    counts = [first + at for _, at in kept]
    if laid.stride and closing is accents[-1]:  # A gait that runs on cannot wait, so its last step ends it.
        late = beats - counts[-1]
        counts = [count + late for count in counts] if abs(late - nearest(late, 0.5)) < NOTHING else counts[:-1]
    return replace(base, beats=beats, accents=tuple(a for a, _ in kept[: len(counts)]), counts=tuple(counts), tail=tail)


def in_time(timing: Timing, beat_s: float, delay: float, spill: float, early_s: float = 0) -> tuple[Laid, list[Accent]]:
    """It starts to move `delay` counts late, and may end `spill` late. No accent comes within `early_s` of its end."""
    laid, (stirs_s, still_s), end_s = timing.laid, timing.moves_s, timing.beats * beat_s
    times = [count * beat_s for count in timing.counts]
    if times and times[-1] > end_s - early_s > max([0, *times[:-1]]) + early_s:
        times[-1] = end_s - early_s
    # A wait that it opens with gives way to what spills into it.
    knots = [(min(stirs_s, delay * beat_s), delay * beat_s)]
    knots += zip((accent.time_s for accent in timing.accents), times, strict=True)
    (old_s, new_s), tail_s = knots[-1], timing.tail * beat_s
    room_s = end_s + spill * beat_s - new_s
    if laid.stride:
        if new_s < end_s - INSTANT_S and old_s < laid.phrase.duration_s:
            knots.append((laid.phrase.duration_s, end_s))
    elif still_s > old_s + INSTANT_S and room_s > early_s + INSTANT_S:
        cut_s = min(still_s, old_s + (still_s - old_s) * _MOST_HASTE * room_s / tail_s) if early_s else still_s
        knots.append((cut_s, new_s + min(room_s, tail_s * (1 if timing.exact else _MOST_LEISURE))))
    accents = [accent._replace(time_s=at * beat_s) for accent, at in zip(timing.accents, timing.counts, strict=True)]
    return held_until(on_knots(laid, knots), by_track(laid.phrase.events), end_s), accents

"""A plan's sections on its counts: laid out at their own pace, and then bent onto the beat."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from msgspec import structs

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.music.accents import Accent
from lamogen.generator.labanlite.layout.music.rhythm import NOTHING
from lamogen.generator.labanlite.layout.music.timing import (
    PHRASE_COUNTS,
    Timing,
    at_own_pace,
    beat_s,
    count_for,
    in_stride,
    in_time,
    is_counted,
    pinned_beats,
    timing_of,
)
from lamogen.generator.labanlite.layout.music.warps import on_knots, wrapped
from lamogen.generator.labanlite.layout.sequence import lay_out_sections
from lamogen.generator.labanlite.layout.setting import Laid
from lamogen.generator.labanlite.model.plan import Action, Phrase, Plan, Section

_STOP = Section(id="", name="pause", action=Action((Phrase(0.1),), starts="any", ends="any"))


class Placed(NamedTuple):
    """A part in the score. Its phrase may start late or run over, where one part follows through into the next."""

    laid: Laid
    start_s: float
    end_s: float
    accents: Sequence[Accent] = ()
    """Timed from its start."""


class _Slot(NamedTuple):
    timing: Timing
    start: float
    """In counts."""

    @property
    def end(self) -> float:
        return self.start + self.timing.beats


def _own_pace(plan: Plan, counts: Mapping[str, int], stops: set[str]) -> list[Laid]:
    """A gait in `stops` does not run on into the next."""
    sections: list[Section] = []
    for section in plan.sections:
        sections.append(
            at_own_pace(section, counts.get(section.id, section.count)) if is_counted(section, plan) else section
        )
        sections += [_STOP] * (section.id in stops)
    laid = lay_out_sections(structs.replace(plan, sections=tuple(sections)))
    return [each for section, each in zip(sections, laid, strict=True) if section is not _STOP]


def _due(section: Section, passed: float) -> float:
    """A count that has passed is read in the next phrase of eight; in a round, in the next that is long enough."""
    count = section.on_beat or 0
    if count > passed + NOTHING:
        return count
    if count > PHRASE_COUNTS and not section.round:
        raise UserError(
            f"The {section.name} cannot land on count {count:g}: what comes before it lasts until count {passed:.4g}. "
            f"Give a later count, or one from 1 to {PHRASE_COUNTS} for the next phrase."
        )
    phrase = PHRASE_COUNTS * ceil(count / PHRASE_COUNTS)
    return count + phrase * ceil((passed + 2 * NOTHING - count) / phrase)


def _slots(plan: Plan, laid: Sequence[Laid]) -> list[_Slot]:
    beat, slots = beat_s(plan), list[_Slot]()
    origin = 0.0  # Without a tempo there is no music to keep to, and counting starts afresh after an uncounted part.
    for section, before, each in zip(plan.sections, (None, *plan.sections), laid, strict=False):
        start, beats = round(slots[-1].end, 9) if slots else 0.0, pinned_beats(section, beat)
        if not is_counted(section, plan):
            slots.append(_Slot(Timing(each, each.phrase.duration_s / beat), start))
            origin = slots[-1].end
        elif section.on_beat:
            timing, origin, soonest = timing_of(section, each, 0, beats, beat), 0.0, start
            # A part whose length is free gives up what follows its last accent.
            if (
                before
                and not pinned_beats(before, beat)
                and slots[-1].timing.counts
                and not slots[-1].timing.laid.stride
            ):
                soonest = slots[-1].start + slots[-1].timing.last
            due = _due(section, soonest)
            slow = section.action.held and beats and start < due < start + beats - timing.last + timing.first + NOTHING
            begins = start if slow else max(due - timing.first, soonest)
            if begins < start:
                slots[-1] = _Slot(replace(slots[-1].timing, beats=begins - slots[-1].start), slots[-1].start)
            if abs(due - begins - timing.first) > NOTHING or begins % 1:
                timing = timing_of(section, each, begins, beats, beat, due - begins)
            slots.append(_Slot(timing, begins))
        else:
            if plan.bpm and section.beats and before and not before.beats:
                start = ceil(start - NOTHING)
            slots.append(_Slot(timing_of(section, each, start - origin, beats, beat), start))
    return slots


def _scheduled(plan: Plan) -> list[_Slot]:
    """It is laid out again once its repeats are known, and again if a gait turns out to have to wait."""
    beat, stops = beat_s(plan), set[str]()
    sections = tuple(in_stride(each, beat) if is_counted(each, plan) else each for each in plan.sections)
    plan = structs.replace(plan, sections=sections)
    while True:
        slots, counts = _slots(plan, _own_pace(plan, {}, stops)), {}
        for section, (timing, start) in zip(sections, slots, strict=True):
            beats = pinned_beats(section, beat) if is_counted(section, plan) else None
            counts[section.id] = count_for(section, timing.laid, start if plan.bpm else 0, beats, beat)
        if list(counts.values()) != [slot.timing.laid.count for slot in slots]:
            slots = _slots(plan, _own_pace(plan, counts, stops))
        pairs = zip(sections, slots, slots[1:], strict=False)
        waiting = {each.id for each, one, two in pairs if one.timing.laid.stride and two.start > one.end + NOTHING}
        if waiting <= stops:
            return slots
        stops |= waiting


def _delayed(laid: Laid, delay_s: float) -> Laid:
    """An uncounted part makes up the time in its first moments."""
    end_s = laid.phrase.duration_s
    knots = {0.0: delay_s, min(3 * delay_s, end_s): min(3 * delay_s, end_s), end_s: end_s}
    return on_knots(laid, list(knots.items())) if delay_s > NOTHING else laid


def placed_sections(plan: Plan) -> list[Placed]:
    placed: list[Placed] = []
    if not any(is_counted(section, plan) for section in plan.sections):
        for laid in lay_out_sections(plan):
            start_s = placed[-1].end_s if placed else 0.0
            placed.append(Placed(laid, start_s, round(start_s + laid.phrase.duration_s, 6)))
        return placed
    beat, slots = beat_s(plan), _scheduled(plan)
    wraps = plan.loop and not slots[0].start
    delay = round_trip = slots[-1].timing.spill_into(slots[0].timing) if wraps else 0
    for section, slot, then in zip(plan.sections, slots, (*slots[1:], None), strict=True):
        spill = slot.timing.spill_into(then.timing, then.start - slot.end) if then else round_trip
        if is_counted(section, plan):
            early_s = 0 if then or plan.loop else last_frame_s(plan, slot.end * beat)
            laid, accents = in_time(slot.timing, beat, delay, spill, early_s)
        else:
            laid, accents = _delayed(slot.timing.laid, delay * beat), []
        placed.append(Placed(laid, slot.start * beat, slot.end * beat, accents))
        delay = max(slot.start + laid.phrase.duration_s / beat - then.start, 0) if then else 0
    if round_trip:
        first, last = wrapped(placed[0].laid, placed[-1].laid, slots[-1].timing.beats * beat)
        placed[0], placed[-1] = placed[0]._replace(laid=first), placed[-1]._replace(laid=last)
    return placed


def last_frame_s(plan: Plan, end_s: float) -> float:
    """A motion's last frame comes this long before its end, and must show an accent on the last count."""
    fps = plan.fps or CORPUS_FPS
    return end_s - (round(end_s * fps) - 1) / fps

"""Setting, changing and removing a plan's tempo, and changing the speed of what is counted."""

import dataclasses
from collections.abc import Collection
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.music.rhythm import nearest
from lamogen.generator.labanlite.layout.music.timing import DEFAULT_BPM, beat_s, is_counted
from lamogen.generator.labanlite.layout.score import accents_of, compile_plan
from lamogen.generator.labanlite.model.plan import Part, Plan, Section
from lamogen.tools.arguments import Arguments
from lamogen.tools.draft import Draft
from lamogen.tools.edits.add import unstretched
from lamogen.tools.edits.constraints import in_step
from lamogen.tools.edits.settings import P

_BPM = (10, 400)


class Tempo(Arguments, frozen=True):
    """Set or change the music's tempo, after adding the actions. Counts and repeats are kept."""

    bpm: Annotated[float, Meta(description="0 removes it")]


def _checked(bpm: float | None) -> float | None:
    if bpm is not None and not _BPM[0] <= bpm <= _BPM[1]:
        raise UserError(f"A tempo cannot be {bpm:g} bpm: it runs from {_BPM[0]} to {_BPM[1]}.")
    return bpm


def _rhythm(plan: Plan, part: Part) -> list[float]:
    """A part's repeats, and its length and accents in counts."""
    span = compile_plan(plan).spans[part.id]
    times_s = (span.end_s, *(accent.time_s for accent in accents_of(plan)[part.id]))
    return [span.count, *(round((time_s - span.start_s) / beat_s(plan), 3) for time_s in times_s)]


def _at(plan: Plan, bpm: float | None) -> Plan:
    """A counted part that would take other counts at this tempo changes its own speed with it, and so keeps them."""
    factor = (_checked(bpm) or DEFAULT_BPM) / (plan.bpm or DEFAULT_BPM)
    counted = [part for part in (*plan.sections, *plan.layers) if is_counted(part, plan)]

    def hastening(ids: Collection[str]) -> Plan:
        def paced(part: P) -> P:
            return replace(part, speed=min(max(round(part.speed * factor, 9), 0.01), 100)) if part.id in ids else part

        layers = (replace(paced(each), delay_s=each.delay_s / (factor if plan.bpm else 1)) for each in plan.layers)
        return replace(plan, sections=tuple(map(paced, plan.sections)), layers=tuple(layers), bpm=bpm)

    ids = {part.id for part in counted if part.action.verbatim or (isinstance(part, Section) and part.pace_m_s)}
    while True:
        try:
            new = hastening(ids)
            others = {part.id for part in counted if not part.duration_s and _rhythm(new, part) != _rhythm(plan, part)}
        except UserError:  # At its own speed, something runs past a count that another part waits for.
            return hastening({part.id for part in counted})
        if others <= ids:
            return new
        ids |= others


def _with_repeats_of(old: Plan, new: Plan) -> Plan:
    """A part whose time is given in seconds keeps the time instead, as does a layer that only fills its sections."""
    before, after = compile_plan(old).spans, compile_plan(new).spans

    def kept(part: P) -> P:
        same = before[part.id].count == after[part.id].count
        return part if same or part.duration_s else replace(part, count=before[part.id].count)

    layers = tuple(kept(layer) if layer.beats else layer for layer in new.layers)
    return replace(new, sections=tuple(map(kept, new.sections)), layers=layers)


def tempo(draft: Draft, call: Tempo) -> Draft:
    old = draft.current
    if (call.bpm or None) == old.bpm:
        return draft.remarking(f"It is at {old.bpm:g} bpm already." if old.bpm else "It has no tempo.")
    if draft.fresh and not old.duration_s:  # Nobody has seen it at another tempo, so there is nothing to keep.
        return draft.with_plan(bpm=_checked(call.bpm or None))
    if old.duration_s:
        draft = draft.remarking(f"The tempo now sets its length, in place of the {old.duration_s:g} s.")
    plan = in_step(old, _with_repeats_of(old, _at(unstretched(old), call.bpm or None)))
    parts, before, after = (*plan.sections, *plan.layers), compile_plan(old).spans, compile_plan(plan).spans
    for part in (each for each in parts if before[each.id].count != after[each.id].count):
        was, now = before[part.id].count, after[part.id].count
        draft = draft.remarking(f"The {part.name} still fills its time, which now takes {now} in place of {was}.")
    if not plan.bpm and any(is_counted(part, plan) for part in parts):
        draft = draft.remarking("With no tempo, a count is half a second.")
    return dataclasses.replace(draft, plan=plan)


def whole_at_speed(plan: Plan, speed: float) -> Plan | None:
    """A counted plan, faster or slower by way of its tempo. None if nothing in it is counted."""
    if speed == 1 or not any(is_counted(part, plan) for part in (*plan.sections, *plan.layers)):
        return None
    old = unstretched(plan)

    def timed(part: P) -> P:
        speed_of_part = part.speed if is_counted(part, old) else part.speed * speed
        return replace(part, speed=speed_of_part, duration_s=part.duration_s and part.duration_s / speed)

    layers = (replace(timed(each), delay_s=each.delay_s / (1 if old.bpm else speed)) for each in old.layers)
    new = _at(replace(old, sections=tuple(map(timed, old.sections)), layers=tuple(layers)), 60 / beat_s(old) * speed)
    return in_step(plan, _with_repeats_of(old, new))


def counts_at_speed(draft: Draft, old: Plan, ids: Collection[str], speed: float) -> Draft:
    """After some parts of the `old` plan were given a speed: a counted one that it left as it was takes fewer counts
    for the same repeats, or more. If the music allows neither, that is said."""
    for part in (*draft.current.sections, *draft.current.layers) if speed != 1 else ():
        if part.id in ids and is_counted(part, old) and _rhythm(old, part) == _rhythm(draft.current, part):
            span = compile_plan(old).spans[part.id]
            beats = (span.end_s - span.start_s) / beat_s(old)
            wanted = max(nearest(beats / speed, 1 if beats / speed > 1 else 0.5), 0.5)
            if abs(wanted - beats) > 0.25 and (span.count == 1 or not (2 * wanted) % span.count):
                draft = draft.with_part(replace(part, beats=wanted, count=span.count, duration_s=None))
            else:
                was = next(each for each in (*old.sections, *old.layers) if each.id == part.id)
                draft = draft.with_part(replace(part, speed=was.speed)).leaving_out(
                    f"the {speed:g}× speed of the {part.name}, which would take it off the beat: "
                    "halve or double it, or change the tempo"
                )
    return draft

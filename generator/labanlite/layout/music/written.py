"""Keeping a counted part in its place in the music when it is written out, or cut in two."""

from typing import TypeVar

from msgspec.structs import replace

from lamogen.generator.labanlite.layout.music.timing import beat_s, is_counted
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import Part, Plan, Section

P = TypeVar("P", bound=Part)


def with_counts_of(part: P, written: P, plan: Plan) -> P:
    """Its phrase may follow through past its end, so its length cannot be read from that."""
    if not is_counted(part, plan):
        return written
    cue = {"on_beat": part.on_beat} if isinstance(part, Section) else {}
    action = replace(written.action, clipped=True)
    return replace(written, action=action, beats=part.beats, duration_s=part.duration_s, **cue)


def with_counts_shared(whole: Plan, parted: Plan, index: int) -> Plan:
    """The section at an index of the `whole` plan is two in the `parted` one, and they share its counts."""
    section, (first, second) = whole.sections[index], parted.sections[index : index + 2]
    if not is_counted(section, whole):
        return parted
    span, beat, cut_s = compile_plan(whole).spans[section.id], beat_s(whole), first.action.cycle[0].duration_s
    pin, unit_s = ("beats", beat) if section.beats or not whole.bpm else ("duration_s", 1.0)
    first = replace(first, **{"duration_s": None, pin: cut_s / unit_s})
    second = replace(second, **{"duration_s": None, pin: (span.end_s - span.start_s - cut_s) / unit_s}, on_beat=None)

    def with_first(first: Section) -> Plan:
        return replace(parted, sections=(*parted.sections[:index], first, second, *parted.sections[index + 2 :]))

    if first.on_beat:  # The accent that it waited for may be in the second half now.
        late_s = compile_plan(with_first(first)).spans[first.id].start_s - span.start_s
        first = replace(first, on_beat=round(first.on_beat - late_s / beat, 6) or None)
    return with_first(first)

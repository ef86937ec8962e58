"""The difference between two plans, a sentence for each thing that changed."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from lamogen.generator.labanlite.edit.shapes import mirrored_plan
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import Layer, Part, Plan, Section
from lamogen.tools.descriptions import counted
from lamogen.tools.reshaping import same_way_in
from lamogen.tools.scopes import rounds
from lamogen.tools.scopes.outline import recounts, rounds_text
from lamogen.tools.scopes.pieces import is_singled_out, origin, repeat_number, runs
from lamogen.tools.wording.grammar import listed, sentence
from lamogen.tools.wording.joints import adjustment_words, constraint_words, held_joint, unadjusted_words
from lamogen.tools.wording.moves import is_pose
from lamogen.tools.wording.names import STILLED, is_move, notation, the
from lamogen.tools.wording.parts import (
    doing,
    during,
    part_change,
    shape_changes,
    stated,
    thing,
    trait_changes,
    unusual,
)
from lamogen.tools.wording.plans import RATES, SWITCHES, in_sets, sequence_words

_SHARED_OUT = (
    "count",
    "length",
    "beats",
    "distance",
    "turn",
    "beat",
    "first foot",
    "start",
    "span",
    "opening",
    "ending",
)
"""The traits that differ between the pieces of an action merely because they are pieces."""
_SINGULAR = re.compile(r"(^|\bnow|\band|\bno longer|,) ([a-z]+s)\b")
"""The verbs of what is said of one part."""
_PLURALS = {"is": "are", "has": "have", "goes": "go"}


class _Line(NamedTuple):
    part: Part
    text: str
    comes_or_goes: bool = False


def _recounted(old: Part, totals: Sequence[int], before: Plan) -> str:
    was, now = (replace(old, count=total or None) for total in totals)
    said = trait_changes(was, now, before, before) or [f"is now in one piece, {counted(old, totals[1] or 1)}"]
    return stated(the(old, before, whole=True), said)


def _recut(old: Sequence[Part], new: Sequence[Part], before: Plan, after: Plan) -> Iterator[_Line]:
    """For an action that is in other pieces than it was: how each differs from the repeats that it stands for."""
    totals = [sum(piece.count or 0 for piece in run) for run in (old, new)]
    if said := all(totals) and totals[0] != totals[1]:
        yield _Line(new[0], _recounted(old[0], totals, before))
    known = {piece.id: piece for piece in old}
    for piece in new:
        number = repeat_number(piece, new)
        source = known.get(piece.id) or [each for each in old if repeat_number(each, old) <= number][-1]
        # A distance becomes a stride when a gait is cut.
        plain = next((each for each in new if each.id == source.id and getattr(source, "distance_m", None)), source)
        how = trait_changes(source, piece, before, after, _SHARED_OUT) or shape_changes(plain, piece, cycles_only=True)
        if piece.name != source.name:
            alike = tuple(replace(each, name=source.name) for each in new)
            unnamed = replace(after, **{"layers" if isinstance(piece, Layer) else "sections": alike})
            yield _Line(
                piece, stated(the(replace(piece, name=source.name), unnamed), [f"is now {thing(piece, after)}"])
            )
        elif how:
            yield _Line(piece, stated(the(piece, after), how))
        said = said or bool(how) or piece.name != source.name
    for piece in () if said else (each for each in new if is_singled_out(each) and each.id not in known):
        own = trait_changes(replace(piece, duration_s=None, beats=None), piece, after, after)
        yield _Line(piece, stated(the(piece, after), own or ["now stands on its own"]))
        said = True
    if not said:
        yield _Line(new[0], _recounted(old[0], totals, before))


def _other_way_in(old: Part, new: Part) -> bool:
    """A plank is got into from wherever the part before it ends, and may have only its hold left to do."""
    return old.action.stays and old.action.ends == new.action.ends and not same_way_in(old.action, new.action)


def _same(old: Part, new: Part) -> bool:
    """A layer that was over everything comes to name its sections when others are added, which is no change."""
    if isinstance(old, Layer) and isinstance(new, Layer):
        recut = {*map(origin, old.over)} == {*map(origin, new.over)}
        return replace(old, over=new.over if recut or not old.over else old.over) == new
    if (rounds.is_pause(old) and rounds.is_pause(new)) or _other_way_in(old, new):
        old = replace(old, action=new.action)
    return isinstance(old, Section) and isinstance(new, Section) and replace(old, round=new.round) == new


def _only_written_out(old: Part, new: Part, before: Plan, after: Plan) -> bool:
    """A cut beside a part may spell it out, so that it stays as it was."""
    if old.action.verbatim or not (new.action.verbatim and new.action.clipped) or old.name != new.name:
        return False
    was, now = (compile_plan(plan).spans[part.id] for part, plan in ((old, before), (new, after)))
    others_s = compile_plan(after).duration_s - compile_plan(before).duration_s
    return abs(now.end_s - now.start_s - was.end_s + was.start_s) < 0.01 < abs(others_s)


def _place(part: Part, plan: Plan) -> str:
    """Where a new part is. Its rounds are said apart."""
    if isinstance(part, Layer):
        return during(part.over, plan, in_rounds=False) if part.over or not (part.delay_s or part.duration_s) else ""
    sections = [each for each in plan.sections if each is part or not each.bridge]
    at = next(index for index, each in enumerate(sections) if each is part)
    earlier, own = sections[at - 1], sections[at].round
    if at and not (own and earlier.round != own):
        return "after the rounds" if earlier.round and not own else f"after {the(earlier, plan)}"
    return "at the start"


def _addition(part: Part, plan: Plan) -> str:
    place = f" {_place(part, plan)}".rstrip()
    if part.aim or (isinstance(part, Section) and part.pin):
        return f"added{place}: {doing(part, plan)}"
    if is_move(part.name):
        kind = "pose" if is_pose(notation(part)) and (part.count or 1) == 1 else "move"
        return f"added a {kind}{place}: {doing(part, plan)}"
    if (stilled := STILLED.fullmatch(part.name)) and place:
        return f"the {stilled[1]} now {'stay' if stilled[1].endswith('s') else 'stays'} still{place}"
    return f"added {thing(part, plan)}{place}{unusual(part)}"


def _cut_from(part: Section, before: Plan, after: Plan) -> Section | None:
    """A new clip that follows on from a section of its name was cut from that."""
    old = {each.id: each for each in before.sections}
    if not part.action.clipped or origin(part.id) in map(origin, old):
        return None
    earlier = takewhile(lambda each: each is not part, after.sections)
    source = next((each for each in reversed(list(earlier)) if each.id in old), None)
    return old[source.id] if source and source.name == part.name and source.action != old[source.id].action else None


def _split(whole: Section, pieces: Sequence[Part], before: Plan, after: Plan) -> Iterator[_Line]:
    for piece in pieces:
        yield _Line(piece, f"{the(whole, before)} is split into separate parts")
        if how := trait_changes(whole, piece, before, after, (*_SHARED_OUT, "clip")):
            yield _Line(piece, stated(the(piece, after), how))


def _lifted(before: Plan, after: Plan) -> Iterator[tuple[Section, Layer]]:
    """A gesture that starts earlier or later becomes a layer, and leaves a pause in its place."""
    pauses, known = {each.id for each in after.sections if rounds.is_pause(each)}, {each.id for each in before.layers}
    sections = [each for each in before.sections if each.id in pauses and not rounds.is_pause(each)]
    layers = [each for each in after.layers if each.id not in known]
    if len(sections) == len(layers) == 1 and sections[0].name == layers[0].name:
        yield sections[0], layers[0]


def _laid_over(before: Plan, after: Plan) -> Iterator[tuple[Section, Layer]]:
    """A section that is moved over another becomes a layer."""
    was, now = ({each.id for each in (*plan.sections, *plan.layers)} for plan in (before, after))
    sections = [each for each in before.sections if each.id not in now and not each.bridge]
    layers = [each for each in after.layers if each.id not in was]
    if len(sections) == len(layers) == 1 and sections[0].name == layers[0].name and not sections[0].round:
        yield sections[0], layers[0]


def _part_lines(before: Plan, after: Plan) -> Iterator[_Line]:
    old, new = (runs((*plan.sections, *plan.layers)) for plan in (before, after))
    cut = {part.id: whole for part in after.sections if (whole := _cut_from(part, before, after))}
    for section, layer in _lifted(before, after):
        yield _Line(layer, f"{the(section, before)} now starts at {compile_plan(after).spans[layer.id].start_s:.3g} s")
        old.pop(origin(section.id)), new.pop(origin(section.id)), new.pop(origin(layer.id))
    for section, layer in _laid_over(before, after):
        how = trait_changes(section, layer, before, after, _SHARED_OUT)
        yield _Line(layer, stated(the(section, before), [f"is now done {during(layer.over, after)}", *how]))
        old.pop(origin(section.id)), new.pop(origin(layer.id))
    for source, run in new.items():
        if pieces := [part for part in after.sections if part.id in cut and origin(cut[part.id].id) == source]:
            yield from _split(cut[pieces[0].id], [*run, *pieces], before, after)
        elif source not in old:
            yield from (_Line(part, _addition(part, after), True) for part in run if part.id not in cut)
        elif len(run) + len(old[source]) > 2 and {(p.id, p.count) for p in run} != {
            (p.id, p.count) for p in old[source]
        }:
            yield from _recut(old[source], run, before, after)
        else:
            known = {part.id: old[source][0] for part in run} | {part.id: part for part in old[source]}
            changed = (part for part in run if not _same(known[part.id], part))
            changed = (part for part in changed if not _only_written_out(known[part.id], part, before, after))
            lines = [_Line(part, part_change(known[part.id], part, before, after)) for part in changed]
            # A piece may be given a way in when its neighbour changes.
            worded = [line for line in lines if line.text]
            yield from worded or (_Line(part, stated(the(part, after), ["is reshaped"])) for part, *_ in lines)
    gone = (run[0] for source, run in old.items() if source not in new)
    yield from (_Line(part, f"removed {the(part, before, whole=True)}", True) for part in gone)


def _whole_lines(before: Plan, after: Plan) -> Iterator[str]:
    old, new = (
        {replace(each, over=tuple({origin(id): 0 for id in each.over})): each for each in plan.adjustments}
        for plan in (before, after)
    )
    yield from (adjustment_words(each, after) for key, each in new.items() if key not in old)
    redone = {each.channel for each in new if each not in old}
    yield from (unadjusted_words(each) for each in old if each not in new and each.channel not in redone)
    was, now = ({replace(each, over=()): each for each in plan.constraints} for plan in (before, after))
    if was.keys() != now.keys() and mirrored_plan(before).constraints == after.constraints:
        yield "what was posed or held is mirrored"
        was = now
    yield from (constraint_words(each, after) for key, each in now.items() if key not in was)
    redone = {each.joint for each in now if each not in was}
    yield from (
        f"{'removed a key of' if each.start_s == each.end_s else 'released a hold on'} {held_joint(each)}"
        for each in was
        if each not in now and each.joint not in redone
    )
    if after.duration_s and before.duration_s != after.duration_s:
        yield f"the whole now takes {after.duration_s:.3g} s"
    for name, (on, off) in SWITCHES.items():
        if getattr(before, name) != getattr(after, name):
            yield f"it {on} now" if getattr(after, name) else f"it {off}"
    if before.flow != after.flow:
        yield f"the parts {'now' if after.flow else 'no longer'} flow into one another"
    for name, (words, unit) in RATES.items():
        if (rate := getattr(after, name)) != (former := getattr(before, name)):
            instead = f" instead of {former:g}" if former else ""
            yield f"the {words} is now {rate:g} {unit}{instead}" if rate else f"it no longer keeps to {former:g} {unit}"


def _together(lines: dict[str, list[Part]], plan: Plan) -> Iterator[str]:
    """The same change to several parts is said once."""
    alike: dict[str, dict[str, list[Part]]] = {}
    for line, parts in lines.items():
        subject = the(parts[0], plan) if len(lines) > 1 else ""
        subject *= line.startswith(f"{subject} ")
        alike.setdefault(line.removeprefix(subject), {})[subject] = parts
    for change, subjects in alike.items():
        ids = {part.id for parts in subjects.values() for part in parts}
        if len(subjects) == 1:
            yield "".join([*subjects, change])
        elif all(each.id in ids or rounds.is_pause(each) for each in rounds.asked(plan)):
            yield ("everything" if change.startswith(" is ") and "now" not in change else "each part") + change
        else:
            plural = _SINGULAR.sub(lambda m: f"{m[1]} {_PLURALS.get(m[2], m[2][:-1])}", change)
            yield listed(subjects, 5) + plural.replace(" its ", " their ")


def changes(before: Plan, after: Plan) -> tuple[list[str], list[str]]:
    """A sentence for each difference, and the ids of the parts that differ. What is so in all rounds is said once."""
    lines, implied = recounts(before, after, lambda sections, depth: f"now {sequence_words(after, sections, depth)}")
    found: dict[str, list[Part]] = {}
    bridging: list[str] = []
    ids, now = [], {part.id for part in (*after.sections, *after.layers)}
    lasting = {layer.name for layer in before.layers} & {layer.name for layer in after.layers}
    for part, line, comes_or_goes in _part_lines(before, after):
        ids += [part.id] * (part.id in now)
        under = part.over if isinstance(part, Layer) and part.over else [part.id]
        is_new = isinstance(part, Layer) and part.name not in lasting
        if isinstance(part, Section) and part.bridge:
            bridging.append(line)
        elif is_new or not (comes_or_goes and implied.issuperset(under)):
            found.setdefault(line, []).append(part)
    by_rounds: dict[str, dict[str, list[Part]]] = {}
    for line, parts in found.items():
        sections = (after if parts[0].id in now else before).sections
        over = {id for part in parts if isinstance(part, Layer) for id in part.over}
        where = rounds_text([each for each in sections if each.id in over] or parts, sections).strip()
        by_rounds.setdefault(where, {})[line] = parts
    lines += (
        f"{where}, {line}" if where else line for where, own in by_rounds.items() for line in _together(own, after)
    )
    old, new = ([part.id for part in (*plan.sections, *plan.layers)] for plan in (before, after))
    if [id for id in old if id in now] != list(filter({*old}.__contains__, new)):
        same = rounds.counterparts(asked := rounds.asked(after))
        once = (each for each in asked if origin(same[each.id][0].id) == origin(each.id) and not rounds.is_rest(each))
        lines.append(
            f"the order is now {listed(the(each, after) for each in once).replace(' and the ', ', then the ')}"
        )
    said = in_sets("\n".join([*lines, *_whole_lines(before, after)] or bridging), before, after).splitlines()
    return list(dict.fromkeys(map(sentence, said))), list(dict.fromkeys(ids))

"""Singling out one repeat of an action, so that any tool can treat it as a part of its own."""

import dataclasses
import re
from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise

from msgspec.structs import replace

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.counts import some_counts
from lamogen.generator.labanlite.edit.sizes import resized
from lamogen.generator.labanlite.layout.parts import steps_like_a_gait
from lamogen.generator.labanlite.layout.score import laid_out
from lamogen.generator.labanlite.model.plan import Layer, Part, Plan, Section, Span
from lamogen.generator.labanlite.model.routes import distances_m, route_of
from lamogen.tools.descriptions import counted
from lamogen.tools.draft import Draft
from lamogen.tools.edits.scoped.upkeep import own_score, tidied
from lamogen.tools.scopes import rounds
from lamogen.tools.scopes.pieces import P, is_singled_out, origin, piece_id, repeat_number, runs
from lamogen.tools.targets import PLACES, named, targeted

_SEPARATOR = re.compile(r"(\s*,\s*|\s+(?:but|except)\s+)")
_NUMBERED = re.compile(r"(?P<name>.*?) ?# ?(?P<number>-?\d{1,6}|last)(?P<round> (?:in|of) .+)?")
_ORDINAL = re.compile(rf"(?:the )?(?P<place>{'|'.join(PLACES)}) (?P<name>.+?)(?P<round> (?:in|of) .*(?:round|set).*)?")


def _strides_kept(plan: Plan, ids: Collection[str]) -> Plan:
    """Gaits with the stride that their distance gave them, in place of the distance: one step may now change it."""
    far = {s.id for s in plan.sections if s.id in ids and s.action.gait and s.distance_m and not s.pace_m_s}
    if not far:
        return plan
    spans = own_score(plan).spans

    def striding(factors: dict[str, float]) -> Plan:
        sections = (
            replace(s, action=resized(s.action, stride=factors[s.id]), count=spans[s.id].count, distance_m=None)
            if s.id in far
            else s
            for s in plan.sections
        )
        return replace(plan, sections=tuple(sections))

    wanted, full, half = (
        {id: float(distances_m(route_of(laid.phrase))[-1]) for id, laid in laid_out(each)[1].items() if id in far}
        for each in (plan, striding(dict.fromkeys(far, 1)), striding(dict.fromkeys(far, 0.5)))
    )
    return striding({id: 1 + 0.5 * (wanted[id] - full[id]) / (full[id] - half[id]) for id in far})


def _piece(part: P, id: str, first: int, last: int, total: int) -> P:
    """Some of a part's counts, with their share of what it pins. Its length in seconds is shared out later."""
    opens, closes, share = first == 0, last == total, (last - first) / total
    action = part.action if steps_like_a_gait(part.action) else some_counts(part.action, first, opens, closes)
    part = replace(part, id=id, action=action, count=last - first, duration_s=None)
    retouches = tuple(
        replace(each, count=each.count - first) if each.phrase == "cycle" else each
        for each in part.retouches
        if {"entry": opens, "exit": closes}.get(each.phrase, first < each.count <= last)
    )
    part = replace(part, beats=part.beats and part.beats * share, retouches=retouches)
    if isinstance(part, Section):
        part = replace(part, distance_m=part.distance_m and part.distance_m * share)
        part = replace(part, turn_deg=part.turn_deg and part.turn_deg * share, unfinished=part.unfinished and closes)
        part = part if opens else replace(part, lead=None, on_beat=None, under_way=False)
    return part


def _cut(part: P, count: int, at: int, run: Sequence[Part], used: set[str]) -> list[P]:
    """The counts before one, that one, and those after. The first of the plain pieces keeps the id."""
    pieces: list[P] = []
    for first, last in pairwise(sorted({0, at, at + 1, count})):
        keeps = first != at and all(piece.id != part.id for piece in pieces)
        used.add(id := part.id if keeps else piece_id(part.id, repeat_number(part, run) + first, first == at, used))
        pieces.append(_piece(part, id, first, last, count))
    return pieces


def _lasting(draft: Draft, cuts: dict[str, list[Part]], spans: dict[str, Span]) -> Draft:
    """The pieces of some parts together last as long as those did, each in proportion to its own length."""
    natural, parts = own_score(draft.current).spans, {part.id: part for part in draft.parts}

    def length_s(piece: Part) -> float:
        if isinstance(piece, Section):
            return natural[piece.id].end_s - natural[piece.id].start_s
        action = piece.action
        counts = (action.cycle[index % len(action.cycle)] for index in range(piece.count or 1))
        return sum(phrase.duration_s for phrase in (action.entry, *counts, action.exit) if phrase)

    for id, cut in cuts.items():
        pieces = [parts[piece.id] for piece in cut]
        ends_s = [0, *accumulate(map(length_s, pieces))]
        frames = [round(end_s / ends_s[-1] * (spans[id].end_s - spans[id].start_s) * CORPUS_FPS) for end_s in ends_s]
        for piece, (first, last) in zip(pieces, pairwise(frames), strict=True):
            draft = draft.with_part(replace(piece, duration_s=max(last - first, 2) / CORPUS_FPS))
    return tidied(draft)


def _found(parts: Sequence[Part], number: int, spans: dict[str, Span]) -> tuple[Part, int]:
    """The part that has a repeat, and how many of its counts come first."""
    total = sum(spans[part.id].count for part in parts)
    if not 0 < abs(number) <= total:
        done = counted(parts[0], total)
        raise UserError(f"There is no #{number}: the {parts[0].name} {'has' if 'step' in done else 'is done'} {done}.")
    at = number - 1 if number > 0 else total + number
    for part in parts:
        if at < spans[part.id].count:
            break
        at -= spans[part.id].count
    return part, at


def _counted_together(plan: Plan, parts: Sequence[Part], number: int, spans: dict[str, Span]) -> list[list[Part]]:
    """Repeats are counted in each round, unless a round has too few to tell that one from the others."""
    paths, found = {section.id: rounds.path_of(section) for section in plan.sections}, dict[object, list[Part]]()
    parts = sorted(parts, key=lambda part: spans[part.id].start_s)
    for part in parts:
        under = part.over[0] if isinstance(part, Layer) and part.over else part.id
        found.setdefault(paths.get(under), []).append(part)
    enough = [own for own in found.values() if sum(spans[part.id].count for part in own) >= max(abs(number), 2)]
    return enough if enough and all(found) else [parts]


def singled_out(draft: Draft, parts: Sequence[Part], number: int) -> tuple[Draft, list[str]]:
    """One repeat of some parts as a part of its own, and its id in each round. -1 is the last. No motion changes."""
    plan, spans = draft.current, own_score(draft.current).spans
    found = [_found(own, number, spans) for own in _counted_together(plan, parts, number, spans)]
    if written := next((p for p, _ in found if p.action.verbatim and spans[p.id].count == 1 == len(parts)), None):
        raise UserError(f"'{written.name}' is written out as one phrase. Name a span of its time, not a repeat.")
    pieces = runs(draft.parts)
    places = {
        part.id: at
        for part, at in found
        if spans[part.id].count > 1 or (len(pieces[origin(part.id)]) > 1 and not is_singled_out(part))
    }
    plan = _strides_kept(plan, places)
    whole: list[Part] = [*plan.sections, *plan.layers]
    used = {part.id for part in whole}
    cuts = {
        part.id: _cut(part, spans[part.id].count, places[part.id], pieces[origin(part.id)], used)
        for part in whole
        if part.id in places
    }
    ids = [cuts[part.id][at > 0].id if part.id in cuts else part.id for part, at in found]
    if not cuts:
        return draft, ids
    groups: dict[str, tuple] = {
        name: tuple(piece for part in getattr(plan, name) for piece in cuts.get(part.id, [part]))
        for name in ("sections", "layers")
    }
    for name in ("layers", "adjustments", "constraints"):
        groups[name] = tuple(
            replace(each, over=tuple(new for id in each.over for new in [p.id for p in cuts.get(id, [])] or [id]))
            for each in groups.get(name, getattr(plan, name))
        )
    focus = tuple(piece for id in draft.focus for piece in [p.id for p in cuts.get(id, [])] or [id])
    draft = tidied(dataclasses.replace(draft, plan=replace(plan, **groups), focus=focus))
    timed = (part for part in whole if part.id in cuts and (part.duration_s or isinstance(part, Layer)))
    pinned = {part.id: cuts[part.id] for part in timed if not part.beats}
    return _lasting(draft, pinned, spans) if pinned else draft, ids


def _repeat_named(draft: Draft, words: str) -> tuple[list[Part], int] | None:
    """ "Second jump" is a repeat if there is no second action of that name for it to be."""
    if match := _NUMBERED.fullmatch(words):
        parts = targeted(draft, f"{match['name'] or 'it'}{match['round'] or ''}")
        return parts, -1 if match["number"] == "last" else int(match["number"])
    if not (match := _ORDINAL.fullmatch(words)) or draft.library.find(words) or not named(draft, match["name"]):
        return None
    if match["name"] == "steps":  # "The second steps" are the second action that has some.
        return None
    parts, index = targeted(draft, match["name"] + (match["round"] or "")), PLACES[match["place"]]
    spans, actions = own_score(draft.current).spans, len(runs(parts))
    total = sum(spans[part.id].count for part in parts)
    if match["name"] != "step":
        asked_for = any(part.count or part.duration_s for part in parts)
        beyond = index is not None and index >= actions
        if total == 1 or any(part.action.gait for part in parts) or not (beyond or (actions == 1 and asked_for)):
            return None
    return parts, total // 2 + 1 if index is None else index + (index >= 0)


def isolated(draft: Draft, target: str) -> tuple[Draft, str]:
    """Each repeat that a target names, as "squat #2" or "last punch" does, becomes a part, and its id takes the place
    of those words. Any other target, and the draft, come back as they were."""
    words, changed = _SEPARATOR.split(" ".join(target.lower().split())), False
    for index in range(0, len(words), 2) if draft.plan else ():
        if repeat := _repeat_named(draft, words[index]):
            draft, ids = singled_out(draft, *repeat)
            words[index], changed = ",".join(ids), True
    return draft, "".join(words) if changed else target

"""Doing some sections in rounds, changing how many there are, and resting between them."""

import dataclasses
from collections.abc import Collection, Sequence
from itertools import pairwise
from math import inf

from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Part, Plan, Section
from lamogen.tools.arguments import Change
from lamogen.tools.draft import Draft
from lamogen.tools.edits.scoped.copies import Batch, check_room, with_copies
from lamogen.tools.edits.scoped.mirrors import mirror_image
from lamogen.tools.edits.scoped.upkeep import rest, tidied, unstretched
from lamogen.tools.scopes import rounds
from lamogen.tools.scopes.pieces import origin
from lamogen.tools.scopes.rounds import Group, Path
from lamogen.tools.targets import groups_named


def _without(draft: Draft, ids: Collection[str]) -> Draft:
    plan = unstretched(draft.current)
    return dataclasses.replace(draft, plan=replace(plan, sections=tuple(s for s in plan.sections if s.id not in ids)))


def _moved(sections: Sequence[Section], round: Path, replacing: int) -> list[Section]:
    """In another round, which takes the place of this many steps of their paths."""
    return [rounds.in_round(each, (*round, *rounds.path_of(each)[replacing:])) for each in sections]


def _focused(draft: Draft, names: Collection[str]) -> Draft:
    own = (s.id for s in rounds.asked(draft.current) if {*rounds.groups_of(rounds.path_of(s))} & {*names})
    return dataclasses.replace(draft, focus=tuple(own) or draft.focus)


def in_rounds(draft: Draft, parts: Sequence[Part], times: int, rest_s: float | None, alternate: bool) -> Draft:
    """`alternate` makes every second round a mirror image. A rest takes the place of a pause that ended the round."""
    if not (chosen := [part for part in parts if isinstance(part, Section)]):
        raise UserError("A gesture over another action repeats by its count: ask for it a number of times.")
    if len(chosen) > 1 and chosen[0].under_way and chosen[0].action.starts != chosen[0].action.ends:
        del chosen[0]  # It is only the posture that the motion starts in.
    draft = dataclasses.replace(draft, plan=unstretched(draft.current))
    sections, fresh, batches = rounds.asked(draft.current), rounds.FreshGroups(draft.current), []
    order, name = {section.id: index for index, section in enumerate(sections)}, fresh[""]
    scopes = rounds.scopes(sections, chosen)
    check_room(draft.current, (times - 1) * sum(map(len, scopes.values())))
    for path, own in scopes.items():
        together = order[own[-1].id] - order[own[0].id] == len(own) - 1
        if rest_s and len(own) > 1 and rounds.is_pause(own[-1]) and rounds.path_of(own[-1]) == path:
            draft = _without(draft, [own.pop().id])
        for section in _moved(own, (*path, (name, 1)), len(path)) if together else ():
            draft = draft.with_part(section)
        own = own if together else fresh.regrouped(own, len(path))
        for number in range(2, times + 1):
            pause = (
                [rest(rest_s, (*path, (name, number - 1))[: len(path) + (together or number > 2)])] if rest_s else []
            )
            copies = _moved(own, (*path, (name, number)), len(path))
            batches.append(Batch(own[-1].id, [*pause, *copies], alternate and number % 2 == 0))
    return _focused(tidied(with_copies(draft, batches)), [name])


def recounted(draft: Draft, groups: Sequence[Group], times: int | None, more: int = 0) -> Draft:
    """New rounds are like the usual one, and a last round that differs stays the last. Mirror images go on in turn."""
    draft = dataclasses.replace(draft, plan=unstretched(draft.current))
    sections, batches, gone = rounds.asked(draft.current), [], set[str]()
    for group in groups:
        whole, depth = group.rounds(sections), len(group.within) + 1
        work = list(map(rounds.work, whole))
        if (wanted := (times or len(whole)) + more) < 1:
            raise UserError(f"There are only {len(whole)} rounds. Ask to remove them, if you want none.")
        usual = rounds.usual(work)
        in_turn = len(work) > 1 and rounds.alike(mirror_image(Plan(tuple(work[0]))).sections, work[1])
        finale = wanted > 1 and not in_turn and not rounds.alike(work[-1], usual)
        gone |= {section.id for round in whole[wanted - finale : len(whole) - finale] for section in round}
        check_room(draft.current, (wanted - len(whole)) * len(usual))
        pause = whole[0][len(work[0]) :]
        for number in range(len(whole) + 1, wanted + 1):
            # These numbers only tell the rounds apart, until they are counted anew.
            own = _moved(work[(number - 1) % 2] if in_turn else usual, (*group.within, (group.name, number)), depth)
            breaks = [replace(each, id="", round="") for each in pause]
            batches.append(Batch(whole[-2][-1].id, own + breaks) if finale else Batch(whole[-1][-1].id, breaks + own))
    return _focused(tidied(_without(with_copies(draft, batches), gone)), [group.name for group in groups])


def _rested(draft: Draft, gaps: Sequence[tuple[Section, Section]], seconds: float) -> Draft:
    """A rest, and no other pause, between each two sections."""
    sections = rounds.asked(draft.current)
    order, gone, batches = {section.id: index for index, section in enumerate(sections)}, set[str](), []
    draft = dataclasses.replace(draft, plan=unstretched(draft.current))
    for before, after in gaps:
        old = sections[order[before.id] + 1 : order[after.id]]
        if not all(map(rounds.is_pause, old)):
            continue
        new = rest(seconds, rounds.between(rounds.path_of(before), rounds.path_of(after))) if seconds else None
        if new and old:
            draft = draft.with_part(replace(new, id=old.pop().id))
        elif new:
            batches.append(Batch(before.id, [new]))
        gone |= {section.id for section in old}
    return dataclasses.replace(tidied(_without(with_copies(draft, batches), gone)), focus=draft.focus)


def resting_between_rounds(draft: Draft, groups: Sequence[Group], seconds: float) -> Draft:
    sections, gaps = rounds.asked(draft.current), []
    for group in groups:
        busy = [own for round in group.rounds(sections) if (own := [s for s in round if not rounds.is_pause(s)])]
        gaps += [(before[-1], after[0]) for before, after in pairwise(busy)]
    return _rested(draft, gaps, seconds)


def resting_between(draft: Draft, parts: Sequence[Part], seconds: float) -> Draft:
    """Between actions that follow one another; or, if there is only one, between its repeats."""
    ids = {part.id for part in parts}
    sections = [section for section in rounds.asked(draft.current) if not rounds.is_pause(section)]
    chosen = [section for section in sections if section.id in ids]
    gaps = [(a, b) for a, b in pairwise(sections) if {a.id, b.id} <= ids and origin(a.id) != origin(b.id)]
    if gaps:
        return _rested(draft, gaps, seconds)
    counts = {section.count or 1 for section in chosen if not (section.action.gait or section.duration_s)}
    if len(counts) != 1 or (times := counts.pop()) == 1 or len({origin(s.id) for s in chosen}) < len(chosen):
        raise UserError("A rest goes between rounds, between actions, or between the counted repeats of one action.")
    for section in chosen:
        shares = {
            name: value / times for name in ("distance_m", "turn_deg", "beats") if (value := getattr(section, name))
        }
        draft = draft.with_part(replace(section, count=1, **shares))
    alternate = all(len(section.action.cycle) == 2 for section in chosen)
    return in_rounds(draft, chosen, times, seconds, alternate)


def _groups_meant(draft: Draft, parts: Sequence[Part], call: Change) -> list[Group]:
    """The rounds that a call counts anew or rests between. With none, its target is repeated as it stands."""
    if groups := groups_named(draft, call.target):
        return groups
    sections, chosen = rounds.asked(draft.current), [part for part in parts if isinstance(part, Section)]
    if not call.target:
        # "Again" never takes rounds away.
        outer = {group: size for group, size in rounds.sizes(sections).items() if not group.within}
        return list(outer) if len(outer) == 1 and (call.times or inf) > max(outer.values()) else []
    depth = rounds.shared_depth(chosen)
    if call.target in ("all", "it") or not depth or not rounds.fills(sections, chosen, depth - 1):
        return []
    return list(dict.fromkeys(rounds.group_at(section, depth - 1) for section in chosen))


def repeated(draft: Draft, parts: Sequence[Part], call: Change, alternate: bool) -> Draft:
    """What a call's `times` and `rest` ask of some parts, and its `more` of some rounds."""
    if not (call.times or call.more or call.rest is not None):
        return draft
    if not alternate and (groups := _groups_meant(draft, parts, call)):
        draft = recounted(draft, groups, call.times, call.more) if call.times or call.more else draft
        return draft if call.rest is None else resting_between_rounds(draft, groups, call.rest)
    if call.times:
        return in_rounds(draft, parts, call.times, call.rest, alternate) if call.times > 1 else draft
    return resting_between(draft, parts, call.rest or 0)

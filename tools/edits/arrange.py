"""Removing and reordering parts, and adjusting a joint angle."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Adjustment, Layer, Part, Section
from lamogen.generator.lingo import adjustments as angles
from lamogen.tools.arguments import Adjust, Arrange
from lamogen.tools.draft import Draft
from lamogen.tools.edits.add import anchors_of, as_section, layer_of, layered, place_of, sections_under
from lamogen.tools.edits.keys import without_keys
from lamogen.tools.edits.scoped.copies import Batch, with_copies
from lamogen.tools.edits.scoped.repeats import isolated
from lamogen.tools.edits.scoped.runs import without
from lamogen.tools.edits.scoped.upkeep import tidied, unstretched
from lamogen.tools.scopes import rounds
from lamogen.tools.scopes.pieces import runs
from lamogen.tools.targets import targeted
from lamogen.tools.traits import layerable

_PLACES = ("remove", "start", "end", "before", "after", "swap", "during")


def _sequenced(draft: Draft, sections: list[Section], layers: list[Layer], focus: Sequence[Part]) -> Draft:
    if all(section.bridge or rounds.is_rest(section) for section in sections):
        if not layers:
            raise UserError('That would leave nothing. Describe another motion, or say "start over".')
        sections = [as_section(layers[0], draft.new_ids(Section)[0])]
        layers = [replace(layer, over=()) for layer in layers[1:]]
    draft = tidied(draft.with_plan(sections=tuple(sections), layers=tuple(layers)))
    return dataclasses.replace(draft, focus=tuple(part.id for part in focus))


def _exchanged(sections: list[Section], one: Sequence[Section], other: Sequence[Section]) -> list[Section]:
    """Two stretches change places, and rounds too if each lies within one."""
    (a, b), (c, d) = sorted((sections.index(own[0]), sections.index(own[-1]) + 1) for own in (one, other))
    first, second = sections[a:b], sections[c:d]
    if all(len({each.round for each in own}) == 1 for own in (one, other)):
        first, second = ([replace(s, round=to[0].round) for s in own] for own, to in ((first, second), (second, first)))
    return [*sections[:a], *second, *sections[b:c], *first, *sections[d:]]


def _swapped(draft: Draft, moved: Sequence[Part], others: Sequence[Part]) -> list[Section]:
    """In each round that has both. Without two things to exchange, those that there are come in reverse order."""
    sections, ids = list(draft.current.sections), [{part.id for part in parts} for parts in (moved, others)]
    chosen = [each for each in rounds.asked(draft.current) if each.id in ids[0] | ids[1] and not rounds.is_rest(each)]
    found = list(rounds.by_round(chosen, rounds.shared_depth(chosen)).values())
    apart = all(len(runs(own)) > 1 and all(side & {s.id for s in own} for side in ids if side) for own in found)
    for own in found if apart else [chosen]:
        one, other = ([each for each in own if each.id in side] for side in ids)
        if one and other and own in (one + other, other + one):
            sections = _exchanged(sections, one, other)
            continue
        actions = list(runs(own).values())
        for index in range(len(actions) // 2):
            sections = _exchanged(sections, actions[index], actions[-1 - index])
    return sections


def _laid_over(draft: Draft, moved: Sequence[Part], anchor: str) -> Draft:
    """What was done once in each round is laid over something in each."""
    if stuck := next((part for part in moved if not layerable(part.action)), None):
        raise UserError(f"'{stuck.name}' needs the legs, so it cannot be done during another action.")
    ids, plan = {part.id for part in moved}, draft.current
    over, same = tuple(id for id in sections_under(draft, anchor) if id not in ids), rounds.counterparts(plan.sections)
    paths = {section.id: rounds.path_of(section) for section in plan.sections}
    laid = []
    for part, id in zip(moved, draft.new_ids(Layer, len(moved)), strict=True):
        own = tuple(each for each in over if paths[each] and paths[each] == rounds.path_of(part))
        if own or part is next((each for each in moved if each in same.get(part.id, ())), part):
            laid.append(layer_of(part, id, own or over))
    sections, layers = without(plan.sections, ids), without(plan.layers, ids)
    if len(laid) == 1 and any(paths[id] for id in over):
        return tidied(layered(draft.with_plan(sections=tuple(sections), layers=tuple(layers)), laid[0]))
    return _sequenced(draft, sections, [*layers, *laid], laid)


def _moved(draft: Draft, moved: Sequence[Part], place: str, anchor: str) -> Draft:
    """Within each round, if it is in several. Put beside something that is in every round, it is in every one."""
    ids, plan, new_ids = {part.id for part in moved}, draft.current, iter(draft.new_ids(Section, len(moved)))
    # A layer that is moved becomes a section of its own.
    taken = [part if isinstance(part, Section) else as_section(part, next(new_ids)) for part in moved]
    rest = [section for section in plan.sections if section.id not in ids]
    homes = rounds.scopes([*rounds.asked(plan), *(each for each in taken if each.id not in ids)], taken)
    if place in ("before", "after"):
        goals = {path: [each for each in own if each.id not in ids] for path, own in anchors_of(draft, anchor).items()}
    elif len(homes) > 1:
        busy = (each for each in rest if not (each.bridge or rounds.is_rest(each)))
        found = rounds.by_round(busy, len(next(iter(homes))))
        goals = {path: found[path] for path in homes if path in found}
    else:
        goals = {(): rest}
    if place in ("before", "after") and not all(goals.values()):
        raise UserError("An action cannot be moved before or after itself.")
    depth, batches, placed = len(next(iter(homes))), [], list[Section]()
    # It keeps the inner rounds that it takes along whole.
    whole = all(each.id in ids or rounds.is_pause(each) for own in homes.values() for each in own)
    for path, anchors in goals.items():
        own = [each for each in taken if rounds.path_of(each)[: len(path)] == path or len(goals) == 1]
        again = not own and bool(placed)
        own = [rounds.in_round(each, (*path, *rounds.path_of(each)[depth:] * whole)) for each in own or taken]
        early = place in ("start", "before")
        index = (rest.index(anchors[0]) if early else rest.index(anchors[-1]) + 1) if anchors else 0
        if again:
            batches.append(Batch(rest[index - 1].id, own))
        else:
            rest[index:index] = own
            placed += own
    if lost := next((each for each in taken if each.id not in {section.id for section in placed}), None):
        raise UserError(f"The {lost.name} ({lost.id}) is in a round that has no such place. Name the round.")
    layers = [layer for layer in plan.layers if layer.id not in ids]
    if batches:
        draft = with_copies(draft.with_plan(sections=tuple(rest), layers=tuple(layers)), batches)
        rest, layers = list(draft.current.sections), list(draft.current.layers)
    return _sequenced(draft, rest, layers, placed)


def arrange(draft: Draft, call: Arrange) -> Draft:
    place, anchor = place_of(call.to, _PLACES)
    if place == "remove" and call.target in angles.ADJUSTABLE:
        return draft.with_plan(adjustments=tuple(a for a in draft.current.adjustments if a.channel != call.target))
    if place == "remove" and call.target.split()[-1:] in (["key"], ["keys"]):
        return without_keys(draft, call.target)
    draft, anchor = isolated(draft, anchor)
    # The first clap is removed alone, but it is the claps that are moved, unless one is numbered.
    draft, target = isolated(draft, call.target) if place == "remove" or "#" in call.target else (draft, call.target)
    moved = targeted(draft, target or "it")
    if place == "remove":
        plan = unstretched(draft.current) if any(isinstance(part, Section) for part in moved) else draft.current
        draft, ids = dataclasses.replace(draft, plan=plan), {part.id for part in moved}
        return _sequenced(draft, without(plan.sections, ids), without(plan.layers, ids), [])
    if place == "swap":
        sections = _swapped(draft, moved, targeted(draft, anchor) if anchor else [])
        return _sequenced(draft, sections, list(draft.current.layers), moved)
    return _laid_over(draft, moved, anchor) if place == "during" else _moved(draft, moved, place, anchor)


def adjust(draft: Draft, call: Adjust) -> Draft:
    draft, target = isolated(draft, call.target)
    adjustment = Adjustment(call.channel, call.scale, call.degrees, call.fixed, sections_under(draft, target))
    angles.check(adjustment)
    return draft.with_plan(adjustments=(*draft.current.adjustments, adjustment))

"""Putting new sections into the sequence, with copies of whatever lay over those that they were copied from."""

import dataclasses
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Layer, Plan, Section
from lamogen.tools.draft import Draft
from lamogen.tools.edits.scoped.mirrors import mirror_image
from lamogen.tools.edits.scoped.upkeep import unstretched
from lamogen.tools.scopes import rounds
from lamogen.tools.scopes.pieces import P, origin

_MOST_SECTIONS = 2000


class Batch(NamedTuple):
    after: str
    """The id of the section that they follow."""
    sections: Sequence[Section]
    """A copy has the id of its original, and a new one has none."""
    mirrored: bool = False


def check_room(plan: Plan, more: int) -> None:
    if len(plan.sections) + more > _MOST_SECTIONS:
        raise UserError(f"That would take more than {_MOST_SECTIONS} sections, which is the limit.")


def _renamer(first_id: str) -> Callable[[Iterable[P]], list[P]]:
    """Gives parts new ids from this one on. The pieces of an action stay pieces of one."""
    ids = (f"{first_id[0]}{number}" for number in count(int(first_id[1:])))

    def renamed(parts: Iterable[P]) -> list[P]:
        origins, new = dict[str, str](), []
        for part in parts:
            if not part.id or origin(part.id) not in origins:
                origins[origin(part.id)] = next(ids)
            new.append(replace(part, id=origins[origin(part.id)] + part.id.removeprefix(origin(part.id))))
        return new

    return renamed


def with_copies(draft: Draft, batches: Sequence[Batch]) -> Draft:
    """The focus is on the new sections. What spans the originals and more comes to span the copies too."""
    plan = unstretched(draft.current)
    check_room(plan, sum(len(batch.sections) for batch in batches))
    everything, bridges = tuple(s.id for s in rounds.asked(plan)), {s.id for s in plan.sections if s.bridge}
    if any({*everything} <= {section.id for section in batch.sections} for batch in batches):
        layers, held = ([replace(e, over=e.over or everything) for e in g] for g in (plan.layers, plan.constraints))
        plan = replace(plan, layers=tuple(layers), constraints=tuple(held))
        if any(batch.mirrored for batch in batches):
            plan = replace(plan, adjustments=tuple(replace(e, over=e.over or everything) for e in plan.adjustments))
    sections_renamed, layers_renamed = (_renamer(draft.new_ids(kind)[0]) for kind in (Section, Layer))
    following: dict[str, list[Section]] = {}
    spanning = {name: list(getattr(plan, name)) for name in ("layers", "adjustments", "constraints")}
    for batch in batches:
        new = sections_renamed(batch.sections)
        copies = {old.id: section.id for old, section in zip(batch.sections, new, strict=True) if old.id}
        own: dict[str, list] = {name: [] for name in spanning}
        for name, group in spanning.items():
            for index, each in enumerate(getattr(plan, name)):
                over = tuple(copies[id] for id in each.over if id in copies)
                if over and (name == "adjustments" or {*each.over} - bridges <= copies.keys()):
                    own[name].append(replace(each, over=over))
                elif over and len(over) == len(copies):
                    group[index] = replace(group[index], over=(*group[index].over, *over))
        copy = Plan(tuple(new), tuple(layers_renamed(own["layers"])), tuple(own["adjustments"]))
        copy = replace(copy, constraints=tuple(own["constraints"]))
        copy = mirror_image(copy) if batch.mirrored else copy
        following.setdefault(batch.after, []).extend(copy.sections)
        for name, group in spanning.items():
            group += getattr(copy, name)
    sections = tuple(each for section in plan.sections for each in (section, *following.get(section.id, ())))
    plan = replace(plan, sections=sections, **{name: tuple(group) for name, group in spanning.items()})
    return dataclasses.replace(draft, plan=plan, focus=tuple(s.id for new in following.values() for s in new))

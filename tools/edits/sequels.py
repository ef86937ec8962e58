"""A motion that was composed by itself goes on from the end of another."""

import dataclasses
import re

from msgspec.structs import replace

from lamogen.generator.labanlite.model.plan import Layer, Plan, Section
from lamogen.tools.draft import Draft
from lamogen.tools.edits.scoped.upkeep import tidied, unstretched
from lamogen.tools.scopes.rounds import FreshGroups

_NUMBERED = re.compile(r"^([sl])(\d+)")


def _self_contained(plan: Plan) -> Plan:
    """What is over everything, or stretches it, keeps to the sections that are there now."""
    plan, ids = unstretched(plan), tuple(section.id for section in plan.sections)
    return replace(
        plan,
        layers=tuple(replace(each, over=each.over or ids) for each in plan.layers),
        adjustments=tuple(replace(each, over=each.over or ids) for each in plan.adjustments),
        constraints=tuple(replace(each, over=each.over or ids) for each in plan.constraints),
    )


def joined(earlier: Draft, later: Draft) -> Draft:
    """`later`, with its plan renumbered to follow that of `earlier`, of which it is now an edit."""
    first, second = _self_contained(earlier.current), _self_contained(later.current)
    used = {id[0]: int(id[1:]) - 1 for id in (*earlier.new_ids(Section), *earlier.new_ids(Layer))}

    def renamed(id: str) -> str:
        return _NUMBERED.sub(lambda found: f"{found[1]}{int(found[2]) + used[found[1]]}", id)

    def over(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(map(renamed, ids))

    if first.bpm and second.bpm and first.bpm != second.bpm:
        later = later.leaving_out(f"{second.bpm:g} bpm: a motion has one tempo, and this one's is {first.bpm:g}")
    if any(section.on_beat for section in second.sections):
        later = later.leaving_out("the counts to land on: they were counted from a start of its own")
    sections = FreshGroups(first).regrouped(second.sections, 0)
    plan = replace(
        first,
        sections=(*first.sections, *(replace(each, id=renamed(each.id), on_beat=None) for each in sections)),
        layers=(*first.layers, *(replace(each, id=renamed(each.id), over=over(each.over)) for each in second.layers)),
        adjustments=(*first.adjustments, *(replace(each, over=over(each.over)) for each in second.adjustments)),
        constraints=(*first.constraints, *(replace(each, over=over(each.over)) for each in second.constraints)),
        loop=first.loop or second.loop,
        in_place=first.in_place or second.in_place,
        bpm=first.bpm or second.bpm,
        fps=second.fps or first.fps,
    )
    later = dataclasses.replace(later, shown=earlier.shown, earlier=earlier.earlier, fresh=False)
    return tidied(dataclasses.replace(later, plan=plan, focus=over(later.focus)))

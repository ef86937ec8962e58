"""A constraint's times follow an edit that makes its sections slower or faster."""

from msgspec.structs import replace

from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import Constraint, Plan


def _retimed(constraint: Constraint, old: Plan, new: Plan) -> Constraint:
    before, after = (
        [compile_plan(plan).spans[each.id] for each in plan.sections if each.id in (constraint.over or [each.id])]
        for plan in (old, new)
    )
    if not before or [span.count for span in before] != [span.count for span in after]:
        return constraint
    factor = (after[-1].end_s - after[0].start_s) / (before[-1].end_s - before[0].start_s)
    end_s = constraint.end_s and round(factor * constraint.end_s, 3)
    return replace(constraint, start_s=round(factor * constraint.start_s, 3), end_s=end_s)


def in_step(old: Plan, new: Plan) -> Plan:
    if not any(each.start_s or each.end_s for each in new.constraints):
        return new
    return replace(new, constraints=tuple(_retimed(each, old, new) for each in new.constraints))

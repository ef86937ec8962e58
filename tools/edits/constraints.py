"""Keys, holds and retouches after an edit that makes their sections slower, faster or shorter."""

from msgspec.structs import replace

from lamogen.generator.labanlite.layout.retouches import Clock
from lamogen.generator.labanlite.layout.score import compile_plan, counts_of
from lamogen.generator.labanlite.model.plan import Constraint, Plan, Span


def _spans(constraint: Constraint, plan: Plan) -> list[Span]:
    return [compile_plan(plan).spans[each.id] for each in plan.sections if each.id in (constraint.over or [each.id])]


def _length_s(spans: list[Span]) -> float:
    return spans[-1].end_s - spans[0].start_s


def _retimed(constraint: Constraint, old: Plan, new: Plan) -> Constraint | None:
    """None for a key whose sections now end before it."""
    before, after = _spans(constraint, old), _spans(constraint, new)
    if not before or [span.count for span in before] != [span.count for span in after]:
        stranded = after and constraint.start_s == constraint.end_s and constraint.start_s > _length_s(after)
        return None if stranded else constraint
    factor = _length_s(after) / _length_s(before)
    end_s = constraint.end_s and round(factor * constraint.end_s, 3)
    return replace(constraint, start_s=round(factor * constraint.start_s, 3), end_s=end_s)


def _idle_retouches(plan: Plan) -> set[str]:
    """The names of the parts that have one for a count that is not there."""
    return {
        part.name
        for part in (*plan.sections, *plan.layers)
        for each in part.retouches
        if not Clock(part, compile_plan(plan).spans[part.id], counts_of(plan)[part.id]).times_s(each)
    }


def in_step(old: Plan, new: Plan) -> Plan:
    if not any(each.start_s or each.end_s for each in new.constraints):
        return new
    return replace(new, constraints=tuple(filter(None, (_retimed(each, old, new) for each in new.constraints))))


def lost_retouches(old: Plan, new: Plan) -> list[str]:
    """A sentence for each part. It keeps them, in case it is given that count again."""
    names = sorted(_idle_retouches(new) - _idle_retouches(old))
    return [f"The {name} no longer has the repeat that was edited by hand." for name in names]

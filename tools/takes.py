"""Performing the draft's plan, and checking the result."""

from dataclasses import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import Plan
from lamogen.generator.metrics.exertion import demands
from lamogen.generator.performing.take import Take
from lamogen.knowledge_base.library import Library
from lamogen.tools.arguments import Add
from lamogen.tools.check.report import Check, checked
from lamogen.tools.draft import Draft
from lamogen.tools.edits.add import add
from lamogen.tools.scene.wholes import whole_plan


def beyond_a_body(plan: Plan, previous: Take | None) -> UserError | None:
    """The first limit that the plan passes, and by more than the take before it did, as a capture's glitch may."""
    for demand in (each for own in plan.cast for each in demands(own, compile_plan(own)) if each.share > 1):
        earlier = (each for own in previous.cast for each in demands(own.plan, own.score)) if previous else ()
        if not any(each.part.id == demand.part.id and 1.01 * each.share > demand.share for each in earlier):
            error = UserError(f"No body can do that: the {demand.part.name.removeprefix('the ')} {demand.limit}.")
            error.about = demand.part.id
            return error
    return None


def generate(draft: Draft, seed: int, insisting: bool = False) -> tuple[Take, Check] | None:
    """None if the plan is the one that is already shown.

    `insisting` performs what no body can do, with that as a mismatch, so that any stored plan opens.
    """
    previous, plan = None if draft.fresh else draft.whole, whole_plan(draft)
    if plan is None or (previous and previous.plan == plan):
        return None
    if (refusal := beyond_a_body(plan, previous)) and not insisting:
        raise refusal
    take = draft.as_figure(0).take(plan, seed)
    check = checked(take)
    return take, replace(check, mismatches=(str(refusal), *check.mismatches)) if refusal else check


def repaired(draft: Draft, take: Take, check: Check) -> tuple[Take, Check]:
    """The better of a take that missed something, and one for which the solver may do more."""
    from lamogen.generator.performing.performer import perform

    previous = None if draft.fresh else draft.whole
    if not check.mends or beyond_a_body(take.plan, previous):
        return take, check
    again = perform(take.plan, take.seed, previous, effort=2)
    both = [(take, check), (again, checked(again))]
    # With the whole body's help, a constraint that is still missed is missed by less.
    return min(reversed(both) if take.plan.constraints else both, key=lambda made: len(made[1].mismatches))


def preview(library: Library, name: str) -> Take:
    """An action as it is done when nothing more is asked."""
    draft = add(Draft(library), Add(action=name))
    return draft.take(whole_plan(draft) or draft.current)

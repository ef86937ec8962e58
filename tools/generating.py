"""Performing the draft's plan, and checking the result."""

from lamogen.generator.performing.performance import Performance
from lamogen.tools.checking import Check, checked
from lamogen.tools.draft import Draft


def generate(draft: Draft, seed: int) -> tuple[Performance, Check] | None:
    """None if the plan is the one that is already shown. An edit keeps that take's seed, so that only it shows."""
    previous = None if draft.fresh else draft.shown
    if draft.plan is None or (previous and previous.plan == draft.plan):
        return None
    from lamogen.generator.performing.perform import perform

    take = perform(draft.plan, previous.seed if previous else seed, previous)
    return take, checked(take)

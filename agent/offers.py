"""Other readings of a message: which a turn offers, and which of them the next message takes."""

from collections.abc import Iterable, Sequence
from functools import reduce
from textwrap import shorten
from typing import Any

from msgspec.structs import replace

from lamogen.agent.graph.state import State
from lamogen.agent.turns import Offer, Turn
from lamogen.generator.errors import UserError
from lamogen.tools.draft import Draft
from lamogen.tools.toolbox import run_tool
from lamogen.tools.wording.changes import changes
from lamogen.tools.wording.plans import plan_words

ADD_INSTEAD = "Add it to the last motion instead"
REPLACED = "That replaced the last motion."
_MOST_OFFERS, _LONGEST_LABEL = 12, 140
_NOT_REPLAYED = ("teach", "inspect", "history")


def _key(text: str) -> str:
    return " ".join(text.casefold().split()).rstrip(".!? ")


def offer_named(message: str, offers: Iterable[Offer]) -> Offer | None:
    return next((offer for offer in offers if _key(offer.label) == _key(message)), None)


def taken_by(message: str, last: Turn | None) -> Offer | None:
    """An answer to a question is an ordinary message, and takes nothing."""
    offer = offer_named(message, last.offers) if last else None
    return offer if offer and offer.kind != "answer" else None


def offer_of(calls: Sequence[tuple[str, dict[str, Any]]], draft: Draft) -> Offer | None:
    """Labelled with what the calls would do. None if they fail, or change no plan."""
    try:
        after = reduce(lambda each, call: run_tool(each, *call), calls, draft)
    except UserError:
        return None
    if not after.plan or after.plan == draft.plan:
        return None
    label = plan_words(after.plan) if after.fresh or not draft.plan else " ".join(changes(draft.plan, after.plan)[0])
    return Offer(shorten(label.rstrip("."), _LONGEST_LABEL, placeholder="…"), tuple(calls))


def answers_to(options: Iterable[str], state: State) -> list[Offer]:
    """One for each name among the parts that a question is about."""
    names = {part.id: part.name for part in state.draft.parts} if state.draft.plan else {}
    ids: dict[str, list[str]] = {}
    for id in filter(names.__contains__, options):
        ids.setdefault(names[id].removeprefix("the "), []).append(id)
    return [Offer(f"The {name}", kind="answer", chosen=tuple(own)) for name, own in ids.items()]


def replaces(state: State, opening: State) -> bool:
    """Whether a message's take put an end to the motion on the stage, and the message did not ask for that."""
    return bool(state.take and state.draft.fresh and opening.draft.plan and not state.anew)


def _adding_instead(state: State) -> Offer:
    """Calls that were written for a new motion say "s1" and "all" of that one, so they are not run on the old."""
    calls = tuple((c.name, c.arguments) for calls in state.applied for c in calls if c.name not in _NOT_REPLAYED)
    return Offer(ADD_INSTEAD, calls, kind="sequel", errors=state.errors, chosen=state.draft.chosen)


def offers_of(state: State, opening: State) -> tuple[Offer, ...]:
    """No two have the same label."""
    offers = [replace(offer, anew=state.anew) for offer in state.offers]
    if state.question:
        answers, taken = answers_to(state.options, state), state.taken
        # An offer that asks back is not checkpointed. Each answer is that offer again, with the choice made.
        offers[:0] = [replace(taken, label=each.label, chosen=each.chosen) if taken else each for each in answers]
    distinct = [offer for offer in offers if _key(offer.label) and offer_named(offer.label, offers) is offer]
    return (*distinct[:_MOST_OFFERS], *([_adding_instead(state)] if replaces(state, opening) else []))

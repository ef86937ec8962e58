"""The nodes that both composers reach: asking back, taking an offer, and performing and repairing the draft."""

from dataclasses import replace
from typing import Literal

from langchain_core.messages import HumanMessage, ToolCall
from langgraph.runtime import Runtime
from langgraph.types import Command, interrupt

from lamogen.agent.graph.calls import run_calls
from lamogen.agent.graph.model_nodes import sent_back
from lamogen.agent.graph.state import Context, Exchange, State
from lamogen.agent.limits import MAX_REPAIRS, MAX_REPLIES
from lamogen.agent.models import BUILT_IN
from lamogen.agent.offers import answers_to, offer_named
from lamogen.generator.errors import UserError
from lamogen.generator.jobs import Busy, Stopped
from lamogen.tools.edits.sequels import joined
from lamogen.tools.scene.wholes import whole_plan
from lamogen.tools.takes import generate, repaired

_LONGEST_EXCHANGE = 8
"""Messages. A model that keeps asking begins again after these, so that its prompt does not grow."""


def composer_node(context: Context) -> Literal["read", "consult"]:
    return "read" if context.model == BUILT_IN else "consult"


def ask(state: Exchange, runtime: Runtime[Context]) -> Command[Literal["read", "consult"]]:
    """The turn ends here. If the next message is an answer, the request goes on with it; otherwise it is dropped."""
    from lamogen.agent.reader.choices import chosen

    answer, context = interrupt(state.question), runtime.context
    now = context.opening
    if (now.number, now.stage) == (state.number + 1, state.stage):
        if context.model != BUILT_IN and len(state.messages) <= _LONGEST_EXCHANGE:
            now = replace(now, messages=state.messages)
        elif context.model == BUILT_IN and (offer := offer_named(answer, answers_to(state.options, now))):
            now = replace(now, request=state.request, draft=replace(now.draft, chosen=offer.chosen))
        elif context.model == BUILT_IN and (ids := chosen(answer, state.options, now.draft)):
            now = replace(now, request=state.request, draft=replace(now.draft, chosen=ids))
    return Command(goto=composer_node(context), update=vars(now))


def take(state: State, runtime: Runtime[Context]) -> Command[Literal["perform", "ask"]]:
    """Runs the calls of the offer that the message took."""
    offer = state.taken
    assert offer
    asked = [ToolCall(name=name, args=arguments, id=None) for name, arguments in offer.calls]
    draft, position, calls, unclear = outcome = run_calls(asked, state, runtime.context)
    if unclear and not draft.fresh and position == state.position:
        return Command(goto="ask", update={"question": str(unclear), "options": unclear.options})
    if offer.kind == "sequel" and draft.fresh:
        draft, position = joined(state.draft, draft), state.position
    applied, errors = (outcome.applied,), (*outcome.errors, *offer.errors)
    update = {"draft": draft, "position": position, "calls": calls, "applied": applied, "errors": errors}
    return Command(goto="perform", update=update)


def _may_go_back(state: State, context: Context) -> bool:
    return context.model != BUILT_IN and state.replies < MAX_REPLIES and state.objections.count("check") < MAX_REPAIRS


def perform(state: State, runtime: Runtime[Context]) -> Command[Literal["consult", "repair", "__end__"]]:
    context, opening = runtime.context, runtime.context.opening
    if state.take and state.take.plan == whole_plan(state.draft):
        return Command(goto="__end__")
    try:
        take, check = generate(state.draft, context.seed) or (None, None)
    except (Stopped, Busy):
        raise
    except UserError as error:
        # Nothing that the turn did stands without its motion, a lesson least of all.
        undone = {"draft": opening.draft, "position": opening.position, "applied": (), "take": None, "check": None}
        update = undone | {"errors": (str(error),)}
        if not _may_go_back(state, context):
            return Command(goto="__end__", update=update)
        told = HumanMessage(f"{error} None of your calls was applied. If that is your mistake, send them corrected.")
        return Command(goto="consult", update=update | sent_back(state, "check", told))
    return Command(goto="repair" if check and check.mismatches else "__end__", update={"take": take, "check": check})


def repair(state: State, runtime: Runtime[Context]) -> Command[Literal["consult", "__end__"]]:
    """A mismatch goes back to the solver, and if that does not mend it, to a model that composed the plan."""
    assert state.take and state.check
    take, check = repaired(state.draft, state.take, state.check)
    update = {"take": take, "check": check}
    if not (check.mismatches and _may_go_back(state, runtime.context)):
        return Command(goto="__end__", update=update)
    told = HumanMessage(f"Your calls were applied. {' '.join(check.mismatches)} Correct that if you can, or finish.")
    return Command(goto="consult", update=update | sent_back(state, "check", told))

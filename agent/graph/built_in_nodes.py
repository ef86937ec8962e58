"""The built-in composer's nodes. It reads a message once, and those of its calls that work are kept."""

from typing import Literal

from langchain_core.messages import AIMessage
from langgraph.runtime import Runtime
from langgraph.types import Command

from lamogen.agent.graph.calls import run_calls
from lamogen.agent.graph.state import Context, State
from lamogen.agent.offers import offer_of
from lamogen.tools.targets import Unclear


def _asking(unclear: Unclear) -> Command:
    return Command(goto="ask", update={"question": str(unclear), "options": unclear.options, "messages": []})


def read(state: State) -> Command[Literal["act", "ask"]]:
    from lamogen.agent.reader.composer import interpret

    try:
        found = interpret(state.request, state.draft)
    except Unclear as unclear:
        return _asking(unclear)
    calls = [{"name": name, "args": arguments, "id": str(n)} for n, (name, arguments) in enumerate(found.calls)]
    offers = tuple(filter(None, (offer_of(calls, state.draft) for calls in found.others)))
    update = {"messages": [AIMessage("", tool_calls=calls)], "guesses": tuple(found.guesses), "anew": found.anew}
    return Command(goto="act", update=update | {"offers": offers})


def act(state: State, runtime: Runtime[Context]) -> Command[Literal["perform", "ask"]]:
    reply = state.messages[-1]
    assert isinstance(reply, AIMessage)
    outcome = run_calls(reply.tool_calls, state, runtime.context)
    if outcome.unclear and not outcome.draft.fresh and outcome.position == state.position:
        return _asking(outcome.unclear)
    update = {"draft": outcome.draft, "position": outcome.position, "calls": outcome.calls, "errors": outcome.errors}
    return Command(goto="perform", update=update | {"applied": (outcome.applied,)})

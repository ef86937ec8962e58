"""The built-in composer's nodes. It reads a message once, and those of its calls that work are kept."""

from typing import Literal

from langchain_core.messages import AIMessage, HumanMessage
from langgraph.runtime import Runtime
from langgraph.types import Command

from lamogen.agent.graph.calls import run_calls
from lamogen.agent.graph.state import Context, State
from lamogen.agent.models import built_in
from lamogen.tools.targets import Unclear


def _asking(unclear: Unclear) -> Command:
    return Command(goto="ask", update={"question": str(unclear), "options": unclear.options, "messages": []})


def read(state: State) -> Command[Literal["act", "ask"]]:
    try:
        reply = built_in().invoke([HumanMessage(state.request)], draft=state.draft)
    except Unclear as unclear:
        return _asking(unclear)
    return Command(goto="act", update={"messages": [reply]})


def act(state: State, runtime: Runtime[Context]) -> Command[Literal["perform", "ask"]]:
    reply = state.messages[-1]
    assert isinstance(reply, AIMessage)
    outcome = run_calls(reply.tool_calls, state, runtime.context)
    if outcome.unclear and not outcome.draft.fresh and outcome.position == state.position:
        return _asking(outcome.unclear)
    update = {"draft": outcome.draft, "position": outcome.position, "calls": outcome.calls, "errors": outcome.errors}
    return Command(goto="perform", update=update)

"""The graph of a turn: compose, act, and generate. A model that slips is sent round again."""

from functools import lru_cache
from typing import Any, Literal, TypedDict

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from lamogen.agent import prompts
from lamogen.agent.limits import MAX_CALLS, MAX_ROUNDS
from lamogen.agent.models import BUILT_IN, ModelError, composer, explained
from lamogen.agent.turns import ToolCall, Update
from lamogen.agent.work import Work
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.score import compile_plan
from lamogen.tools.generating import generate
from lamogen.tools.toolbox import run_tool

RECURSION_LIMIT = 2 * MAX_ROUNDS + 4


class State(TypedDict, total=False):
    request: str
    dialogue: list[tuple[str, str]]
    """The last few requests, each with the start of its reply."""
    messages: list[BaseMessage]
    """This turn's, for the composer."""
    rounds: int
    again: bool


def _opening(state: State, work: Work) -> list[BaseMessage]:
    if work.model == BUILT_IN:
        return [HumanMessage(state["request"])]
    text, work.references = prompts.briefing(work.draft, state["request"])
    earlier = [message for asked, replied in state["dialogue"] for message in (HumanMessage(asked), AIMessage(replied))]
    return [SystemMessage(prompts.SYSTEM), *earlier, HumanMessage(text)]


def _streamed(work: Work, messages: list[BaseMessage]) -> AIMessage:
    model, whole = composer(work.model), None
    try:
        for chunk in model.stream(messages):
            whole = chunk if whole is None else whole + chunk
            if chunk.text:
                work.tell(Update("text", chunk.text))
    except Exception as error:  # The client raises its own errors, its HTTP library's and the JSON parser's.
        raise explained(error, work.model) from None
    ending = whole.response_metadata.get("finish_reason") if whole else None
    if whole is None or ending in (None, "length"):
        raise ModelError(f"The reply of {work.model} was cut off. Nothing was changed; send the message again.")
    if ending == "content_filter" or not (whole.text or whole.tool_calls or whole.invalid_tool_calls):
        raise ModelError(f"The model {work.model} refused to answer. Nothing was changed; try other words.")
    work.tokens += (whole.usage_metadata or {}).get("total_tokens", 0)
    return AIMessage(whole.text, tool_calls=whole.tool_calls, invalid_tool_calls=whole.invalid_tool_calls)


def compose(state: State, runtime: Runtime[Work]) -> State:
    work = runtime.context
    messages = state["messages"] or _opening(state, work)
    try:
        built_in = work.model == BUILT_IN
        reply = composer(BUILT_IN).invoke(messages, draft=work.draft) if built_in else _streamed(work, messages)
    except ModelError as error:
        work.broken, work.errors, reply = True, [str(error)], AIMessage("")
    work.said = reply.text
    return {"messages": [*messages, reply], "rounds": state["rounds"] + 1}


def _run(work: Work, name: str, arguments: dict[str, Any]) -> ToolCall:
    try:
        draft = run_tool(work.draft, name, arguments)
        if draft.history:
            draft = work.travel(draft, draft.history)
        news = draft.answers[len(work.draft.answers) :]
        work.draft = draft
        return ToolCall(name, arguments, " ".join(news) or f"ok {' '.join(draft.focus[:6])}".strip())
    except UserError as error:
        return ToolCall(name, arguments, str(error), failed=True)


def act(state: State, runtime: Runtime[Work]) -> State:
    """Calls are applied in order. A model's round counts only if all of them work, and it is told which did not."""
    work, reply = runtime.context, state["messages"][-1]
    assert isinstance(reply, AIMessage)
    if len(reply.tool_calls) > MAX_CALLS:
        work.errors = [f"That asks for {len(reply.tool_calls)} things at once, and the limit is {MAX_CALLS}."]
    if work.broken or len(reply.tool_calls) > MAX_CALLS or not (reply.tool_calls or reply.invalid_tool_calls):
        return {"again": False}
    before = work.draft
    calls = [_run(work, call["name"], call["args"]) for call in reply.tool_calls]
    calls += [
        ToolCall(bad["name"] or "?", {}, "The arguments are not valid JSON.", True) for bad in reply.invalid_tool_calls
    ]
    retries = work.model != BUILT_IN and state["rounds"] < MAX_ROUNDS
    if retries and work.draft.plan and work.draft.plan is not before.plan and not any(call.failed for call in calls):
        try:
            compile_plan(work.draft.plan)
        except UserError as error:
            calls[-1] = ToolCall(calls[-1].name, calls[-1].arguments, str(error), failed=True)
    for call in calls:
        work.tell(Update("call", call=call))
    work.calls += calls
    work.errors = [call.result for call in calls if call.failed]
    searched = any(call.name == "search" for call in calls)
    if not (retries and (work.errors or searched)):
        return {"again": False}
    work.draft = before
    ids = [call["id"] for call in (*reply.tool_calls, *reply.invalid_tool_calls)]
    results = [call.result for call in calls]
    results[-1] += "\nNothing was applied. Send all the calls again, corrected."
    if searched and "triplets" not in state["messages"][-2].text:
        results[-1] += f"\n{prompts.raw_notation(before, None)}"
    answers = (ToolMessage(result, tool_call_id=id or "0") for id, result in zip(ids, results, strict=True))
    return {"messages": [*state["messages"], *answers], "again": True}


def perform(state: State, runtime: Runtime[Work]) -> State:
    work = runtime.context
    try:
        if not work.broken and (made := generate(work.draft, work.seed)):
            work.take, work.check = made
    except UserError as error:
        work.errors.append(str(error))
    return {"messages": []}


def _after_acting(state: State) -> Literal["compose", "perform"]:
    return "compose" if state["again"] else "perform"


@lru_cache(maxsize=8)
def build_graph(checkpointer: BaseCheckpointSaver | None = None) -> CompiledStateGraph[State, Work, State, State]:
    graph = StateGraph(State, context_schema=Work)
    for node in (compose, act, perform):
        graph.add_node(node)
    graph.add_edge(START, "compose").add_edge("compose", "act").add_edge("perform", END)
    return graph.add_conditional_edges("act", _after_acting).compile(checkpointer)

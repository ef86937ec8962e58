"""A language model's nodes. It is asked until it has finished, and a reply counts only if all of it works."""

import re
from dataclasses import replace
from functools import partial
from typing import Literal

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage
from langgraph.runtime import Runtime
from langgraph.types import Command

from lamogen.agent.graph.calls import run_calls
from lamogen.agent.graph.state import Changes, Context, State
from lamogen.agent.limits import MAX_REPLIES, MAX_SLIPS
from lamogen.agent.turns import ToolCall, Update

_NOT_APPLIED = "Nothing in that reply was applied. Send its calls again, corrected."
_REPEATED = "That call was applied before, and has not been applied again. If nothing is left to do, call finish."
_CUT = "The arguments are not complete JSON."
_SPELLED_CALL = re.compile(r"""["']arguments["']\s*:|<tool_call>|\b(?:add|act|place|cast|change|inspect|omit)\(\w+=""")
_LOOKS = ("search", "inspect")
_talkers: set[str] = set()
"""Models that made calls only once they were shown some. These small ones also do best at a temperature of 0."""


def consult(state: State, runtime: Runtime[Context]) -> Command[Literal["review"]]:
    from lamogen.agent.llm import client, manual, prompts, quotes

    context, messages, references = runtime.context, state.messages, state.references
    topics = state.topics
    if not state.replies:  # After a question, the earlier messages are still there, and the first is the request.
        asked = " ".join([*(each.text.rpartition("Request: ")[2] for each in messages[1:2]), state.request])
        topics, dialogue = manual.topics_for(asked, state.draft.staging), [] if messages else state.dialogue
        text, references = prompts.briefing(state.draft, state.request, dialogue, "labanlite" in topics)
        messages = [SystemMessage(""), *messages[1:], HumanMessage(text)]
    shown = prompts.WORKED * ("talk" in state.objections or context.model in _talkers)
    topics = manual.known({*topics, *prompts.WORKED_TOPICS}) if shown else topics
    messages = [SystemMessage(manual.text_of(topics)), *messages[1:]]
    with quotes.by_sentence(lambda text: context.tell(Update("text", text))) as hear:
        reply = client.reply(context.model, [messages[0], *shown, *messages[1:]], topics, hear, 0 if shown else None)
    if shown and reply.tool_calls:
        _talkers.add(context.model)
    update = {
        "messages": [*messages, reply],
        "references": references,
        "topics": topics,
        "replies": state.replies + 1,
        "tokens": state.tokens + (reply.usage_metadata["total_tokens"] if reply.usage_metadata else 0),
        "said": f"{state.said} {reply.text}".strip() if reply.text not in state.said else state.said,
    }
    return Command(goto="review", update=update)


def _repeats(reply: AIMessage, state: State) -> int:
    """How many of a reply's first calls only say again what has been applied."""
    asked = [(call["name"], call["args"]) for call in reply.tool_calls if call["name"] != "finish"]
    for replies in (state.applied, state.applied[-1:]):
        done = [(call.name, call.arguments) for calls in replies for call in calls]
        if done and (asked == done or (replies is state.applied and asked[: len(done)] == done)):
            return len(done)
    return 0


def _concluded(state: State, context: Context, update: Changes) -> Command:
    """The model has nothing to add. What the request says exactly and the draft lacks is put to it, once."""
    from lamogen.agent.llm.doubts import doubts
    from lamogen.agent.llm.quotes import spoken

    state = replace(state, **update)
    calls = [call for calls in state.applied for call in calls]
    spelled = bool(_SPELLED_CALL.search(state.said))
    if not (calls or state.errors or spelled) and spoken(state.said).endswith("?"):
        return Command(goto="ask", update=update | {"question": state.said, "options": []})
    found = [] if state.errors else doubts(state.request, state.draft, calls)
    if (spelled or (found and not calls)) and "talk" not in state.objections and state.replies < MAX_REPLIES:
        update |= sent_back(state, "talk") | {
            "messages": state.messages[: -1 if state.messages[-1].type == "ai" else None]
        }
        return Command(goto="consult", update=update)
    if not found:
        return Command(goto="perform", update=update)
    listed = "; ".join(found)
    if "doubt" in state.objections or state.replies >= MAX_REPLIES:
        return Command(goto="perform", update=update | {"errors": (f"In what the model did, {listed}.",)})
    told = HumanMessage(
        f"In what you did, {listed}. Correct that with further calls, or report it with omit (met, if it is)."
    )
    return Command(goto="consult", update=update | sent_back(state, "doubt", told))


def sent_back(state: State, why: str, *told: BaseMessage) -> Changes:
    """What the model said of work that did not stand is dropped, and it may begin the motion again."""
    return {"messages": [*state.messages, *told], "objections": (*state.objections, why), "said": ""}


def _with_more(state: State, reply: AIMessage) -> Changes:
    """The topics that were asked for join the manual, and the reply is made again. An unknown one brings them all."""
    from lamogen.agent.llm import manual

    asked = {str(call["args"].get("topic")) for call in reply.tool_calls if call["name"] == manual.MORE}
    topics = manual.known({*state.topics, *asked})
    return {"topics": manual.every_topic() if topics == state.topics else topics, "messages": state.messages[:-1]}


def review(state: State, runtime: Runtime[Context]) -> Command[Literal["consult", "ask", "perform"]]:
    from lamogen.agent.llm import doubts, manual, quotes

    context, reply = runtime.context, state.messages[-1]
    assert isinstance(reply, AIMessage)
    if not (reply.tool_calls or reply.invalid_tool_calls):
        return _concluded(state, context, {})
    if any(call["name"] == manual.MORE for call in reply.tool_calls) and state.replies < MAX_REPLIES:
        return Command(goto="consult", update=_with_more(state, reply))
    skipped = _repeats(reply, state)
    asked = [quotes.harmless(call) for call in reply.tool_calls[skipped:]]
    corrects = isinstance(state.messages[-2], HumanMessage) and any(c["args"].get("where") == "new" for c in asked[:1])
    base = replace(state, draft=replace(state.draft, fresh=False), applied=()) if corrects else state
    outcome = run_calls(asked, base, context, partial(doubts.check_lessons, state.request))
    calls = (*outcome.calls, *(ToolCall(bad["name"] or "?", {}, _CUT, True) for bad in reply.invalid_tool_calls))
    errors = tuple(call.result for call in calls if call.failed)
    edits = tuple(call for call in calls if not call.failed and call.name not in ("finish", "search"))
    results = [_REPEATED] * skipped + [call.result for call in calls]
    retries = bool(errors) and state.objections.count("slip") + 1 < MAX_SLIPS and state.replies < MAX_REPLIES
    results[-1] += f"\n{_NOT_APPLIED}" * retries
    ids = [call["id"] for call in (*reply.tool_calls, *reply.invalid_tool_calls)]
    answers = [ToolMessage(result, tool_call_id=id) for id, result in zip(ids, results, strict=True)]
    update: Changes = {"calls": (*state.calls, *calls), "messages": [*state.messages, *answers]}
    if retries:
        return Command(goto="consult", update=update | sent_back(state, "slip", *answers) | {"errors": errors})

    found = {call.result for call in calls if call.name == "search"}  # Those are for the model, not for the user.
    draft = replace(outcome.draft, answers=tuple(each for each in outcome.draft.answers if each not in found))
    if edits or errors:
        applied = (*base.applied, edits)
        update |= {"draft": draft, "position": outcome.position, "applied": applied, "errors": errors}
    names = {call.name for call in calls}
    stuck = not calls and "repeat" in state.objections
    if errors or stuck or ("finish" in names and names.isdisjoint(_LOOKS)):
        return _concluded(state, context, update)
    if state.replies >= MAX_REPLIES:
        unfinished = f"The model had not finished after {MAX_REPLIES} replies, which is the limit."
        return Command(goto="perform", update=update | {"errors": (unfinished,)})
    return Command(goto="consult", update=update | {"objections": state.objections + ("repeat",) * (not calls)})

"""Running a composer's tool calls, in order, on the state's draft."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from langchain_core.messages import ToolCall as Asked

from lamogen.agent.graph.state import Context, State
from lamogen.agent.history import Position
from lamogen.agent.limits import MAX_CALLS
from lamogen.agent.turns import ToolCall, Update
from lamogen.generator.errors import UserError
from lamogen.generator.jobs import Busy, Stopped
from lamogen.tools.draft import Draft
from lamogen.tools.targets import Unclear
from lamogen.tools.toolbox import run_tool


class Outcome(NamedTuple):
    draft: Draft
    position: Position
    calls: tuple[ToolCall, ...]
    unclear: Unclear | None
    """The first question that a call raised."""

    @property
    def applied(self) -> tuple[ToolCall, ...]:
        return tuple(call for call in self.calls if not call.failed)

    @property
    def errors(self) -> tuple[str, ...]:
        return tuple(call.result for call in self.calls if call.failed)


def run_calls(
    asked: Sequence[Asked], state: State, context: Context, vet: Callable[[Draft, Draft], None] = lambda *_: None
) -> Outcome:
    """`vet` is given the draft before and after each call, and raises if the call may not stand."""
    if len(asked) > MAX_CALLS:
        raise UserError(f"That asks for {len(asked)} things at once, and the limit is {MAX_CALLS}.")
    draft, position, calls, unclear = state.draft, state.position, [], None
    for call in asked:
        try:
            after = run_tool(draft, call["name"], call["args"])
            vet(draft, after)
            if after.history:
                after, position = context.travel(after, position, after.history)
            result = " ".join(after.answers[len(draft.answers) :]) or f"ok {' '.join(after.focus[:6])}".strip()
            calls.append(ToolCall(call["name"], call["args"], result))
            draft = after
        except (Stopped, Busy):
            raise
        except UserError as error:
            calls.append(ToolCall(call["name"], call["args"], str(error), failed=True))
            unclear = unclear or (error if isinstance(error, Unclear) else None)
        context.tell(Update("call", call=calls[-1]))
    return Outcome(draft, position, tuple(calls), unclear)

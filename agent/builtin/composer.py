"""The built-in composer, as a LangChain chat model that answers with tool calls."""

from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from lamogen.agent.builtin.interpreter import interpret
from lamogen.tools.typed import typed_calls


class BuiltInComposer(BaseChatModel):
    """It reads only the last message, and is given the turn's `draft` in place of a prompt."""

    @property
    def _llm_type(self) -> str:
        return "built-in"

    def _generate(
        self, messages: list[BaseMessage], stop: list[str] | None = None, run_manager: Any = None, **kwargs: Any
    ) -> ChatResult:
        calls = typed_calls(messages[-1].text) or interpret(messages[-1].text, kwargs["draft"])
        reply = AIMessage("", tool_calls=[{"name": n, "args": a, "id": str(i)} for i, (n, a) in enumerate(calls)])
        return ChatResult(generations=[ChatGeneration(message=reply)])

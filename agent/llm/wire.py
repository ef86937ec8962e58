"""A streamed reply as one message, with what its server needs to be sent back.

LangChain drops the fields that OpenAI's own API lacks. Gemini refuses a replayed call without its `extra_content`,
which holds the thought signature, and other servers want the reasoning back. LangChain also completes arguments that
were cut off, which would run a call that the model never made.
"""

import json
from typing import Any

from langchain_core.messages import AIMessage, AIMessageChunk, InvalidToolCall, ToolCall
from langchain_core.messages.ai import add_ai_message_chunks
from langchain_core.outputs import ChatGenerationChunk
from langchain_openai import ChatOpenAI

from lamogen.agent.llm.failures import ModelError

_ECHOED = ("extra_content", "reasoning_content", "reasoning_details")
_ENDED_EARLY = (None, "length", "incomplete", "failed")


def _echoed(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: fields[name] for name in _ECHOED if fields.get(name)}


class EchoingChat(ChatOpenAI):
    def _convert_chunk_to_generation_chunk(self, chunk: dict, *more: Any, **named: Any) -> ChatGenerationChunk | None:
        if made := super()._convert_chunk_to_generation_chunk(chunk, *more, **named):
            delta = (chunk.get("choices") or [{}])[0].get("delta") or {}
            # As text, since LangChain merges the pieces' dictionaries and fails where they differ.
            made.message.additional_kwargs["delta"] = json.dumps(delta)
        return made

    def _get_request_payload(self, input_: Any, **named: Any) -> dict:
        payload = super()._get_request_payload(input_, **named)
        for message, sent in zip(input_, payload.get("messages", ()), strict=False):
            sent |= message.additional_kwargs.get("echo", {})
            for call in sent.get("tool_calls", ()):
                call |= message.additional_kwargs.get("call_echoes", {}).get(call["id"], {})
        return payload


def _gathered(pieces: list[AIMessageChunk]) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """The fields to echo, and the calls. Some servers give every call the same index, or none, or no id."""
    echo: dict[str, Any] = {}
    calls: list[dict[str, Any]] = []
    for piece in pieces:
        delta = json.loads(piece.additional_kwargs.get("delta", "{}"))
        for name, value in _echoed(delta).items():
            echo[name] = echo[name] + value if name in echo and not isinstance(value, dict) else value
        raw = delta.get("tool_calls") or [{}] * len(piece.tool_call_chunks)
        for part, fields in zip(piece.tool_call_chunks, raw, strict=False):
            call = next((each for each in reversed(calls) if each["index"] == part["index"]), None)
            renamed = call and part["id"] and call["id"] not in ("", None, part["id"])
            if not call or (part["name"] and (renamed or call["args"].rstrip().endswith("}"))):
                calls.append(call := {"index": part["index"], "id": "", "name": "", "args": "", "echo": {}})
            call["id"], call["name"] = call["id"] or part["id"], call["name"] or part["name"]
            call["args"] += part["args"] or ""
            call["echo"] |= _echoed(fields)
    return echo, calls


def _arguments(text: str) -> dict[str, Any] | None:
    try:
        found = json.loads(text or "{}", parse_constant=str)
    except (ValueError, RecursionError):
        return None
    return found if isinstance(found, dict) else None


def assembled(name: str, pieces: list[AIMessageChunk], may_be_empty: bool) -> AIMessage:
    whole = add_ai_message_chunks(AIMessageChunk(content=""), *pieces)
    ending, (echo, calls) = whole.response_metadata.get("finish_reason"), _gathered(pieces)
    if ending in _ENDED_EARLY:
        raise ModelError(name, "was cut off in its reply; send the message again")
    if ending == "content_filter" or not (whole.text.strip() or calls or may_be_empty):
        raise ModelError(name, "refused to answer; try other words")
    valid, invalid, echoes = [], [], {}
    for number, call in enumerate(calls):
        id = call["id"] if call["id"] and call["id"] not in echoes else f"call{number:05}"
        echoes[id] = call["echo"]
        if (arguments := _arguments(call["args"])) is None:  # Servers refuse a history with broken JSON in it.
            invalid.append(InvalidToolCall(type="invalid_tool_call", name=call["name"], args="{}", id=id, error=None))
        else:
            valid.append(ToolCall(name=call["name"] or "?", args=arguments, id=id))
    return AIMessage(
        whole.content,
        tool_calls=valid,
        invalid_tool_calls=invalid,
        usage_metadata=whole.usage_metadata,
        additional_kwargs={"echo": echo, "call_echoes": echoes},
    )

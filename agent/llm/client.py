"""One reply from an OpenAI-compatible server, streamed, and given up as soon as the job is stopped."""

import asyncio
import os
import threading
import time
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from queue import Empty, SimpleQueue
from typing import Any

from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage, ToolMessage
from langchain_core.runnables import Runnable
from pydantic import SecretStr

from lamogen.agent.limits import MAX_REPLY_PIECES, MODEL_RETRIES, MODEL_TIMEOUT_S
from lamogen.agent.llm.failures import ModelError, explained, server_words
from lamogen.agent.llm.manual import tools_of
from lamogen.agent.llm.wire import EchoingChat, assembled
from lamogen.generator.errors import UserError
from lamogen.generator.jobs import Stopped, job

_DIALECTS: dict[str, dict[str, Any]] = {
    "/responses": {"use_responses_api": True, "store": False, "include": ["reasoning.encrypted_content"]},
    "reasoning_effort": {"reasoning_effort": "none"},
    "stream_options": {"stream_usage": False},
}
"""What to ask for instead, when a server's refusal has these words. They are tried in this order."""
_POLL_S = 0.05
_spoken: dict[tuple[str, str | None], str] = {}
"""The dialect that last worked, by model and address."""


def settings(name: str) -> tuple[str | None, str, float]:
    """The server's address, the key, and how many seconds of silence to wait for."""
    address, key = (os.environ.get(variable) or None for variable in ("OPENAI_BASE_URL", "OPENAI_API_KEY"))
    if not (address or key):
        raise ModelError(name, "needs OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own")
    patience = os.environ.get("LAMOGEN_MODEL_TIMEOUT") or str(MODEL_TIMEOUT_S)
    if not patience.strip().replace(".", "", 1).isdecimal() or not float(patience):
        raise UserError(f"LAMOGEN_MODEL_TIMEOUT must be a number of seconds above 0, not {patience!r}.")
    return address, key or "none", float(patience)


@lru_cache(maxsize=8)
def _model(name: str, address: str | None, key: str, dialect: str, temperature: float | None) -> EchoingChat:
    options: dict[str, Any] = {
        "max_retries": MODEL_RETRIES,
        "stream_usage": True,
        "temperature": temperature,
    } | _DIALECTS.get(dialect, {})
    return EchoingChat(model=name, base_url=address, api_key=SecretStr(key), **options)


@cache
def _loop(_process: int) -> asyncio.AbstractEventLoop:
    """Only a coroutine can be cancelled while it waits on a socket."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


def _pieces(model: Runnable[Any, Any], messages: list[BaseMessage], patience_s: float) -> Iterator[AIMessageChunk]:
    pieces: SimpleQueue[AIMessageChunk | None] = SimpleQueue()

    async def listen() -> None:
        async for piece in model.astream(messages):
            pieces.put(piece)

    listening, heard = asyncio.run_coroutine_threadsafe(listen(), _loop(os.getpid())), time.monotonic()
    listening.add_done_callback(lambda _: pieces.put(None))
    try:
        while time.monotonic() < heard + patience_s:
            job().go_on()
            try:
                if (piece := pieces.get(timeout=_POLL_S)) is None:
                    return listening.result()
            except Empty:
                continue
            heard = time.monotonic()
            yield piece
        raise TimeoutError
    finally:
        listening.cancel()


def reply(
    name: str,
    messages: list[BaseMessage],
    topics: tuple[str, ...],
    tell: Callable[[str], None],
    temperature: float | None,
) -> AIMessage:
    """It is offered those topics' tools. `tell` hears each piece of its text."""
    address, key, patience_s = settings(name)
    job().idle()
    dialect, tried, refusal, first = _spoken.get((name, address), ""), set(), "", None
    while True:
        pieces = []
        try:
            model = _model(name, address, key, dialect, temperature).bind_tools(tools_of(topics))
            for piece in _pieces(model, messages, patience_s):
                pieces.append(piece)
                if piece.text:
                    tell(str(piece.text))
                if len(pieces) > MAX_REPLY_PIECES:
                    break
        except Stopped:
            raise
        except Exception as error:  # The client raises its own errors, its HTTP library's and the JSON parser's.
            tried.add(dialect)
            refused = getattr(error, "status_code", None) in (400, 404, 405, 422, 501)
            refusal, first = refusal or server_words(error), first or error
            dialect = next((words for words in _DIALECTS if words in refusal and words not in tried), "")
            if not (refused and dialect):
                raise explained(first if refused else error, name) from None
        else:
            _spoken[name, address] = dialect
            return assembled(
                name,
                pieces,
                may_be_empty=isinstance(messages[-1], ToolMessage) or isinstance(messages[-2], ToolMessage),
            )

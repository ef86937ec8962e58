"""The composer that a user has named, and its failures in plain words."""

import os
from functools import lru_cache
from typing import Any

from langchain_core.runnables import Runnable

from lamogen.agent.limits import MODEL_RETRIES, MODEL_TIMEOUT_S
from lamogen.generator.errors import UserError

BUILT_IN = "built-in"
_KEPT = "Nothing was changed."


class ModelError(UserError):
    """The same request may work later."""


def model_name(named: str | None) -> str:
    return named or os.environ.get("LAMOGEN_MODEL") or BUILT_IN


def composer(name: str) -> Runnable[Any, Any]:
    if name == BUILT_IN:
        return _built_in()
    address, key = (os.environ.get(variable) for variable in ("OPENAI_BASE_URL", "OPENAI_API_KEY"))
    if not (address or key):
        raise ModelError(f"The model {name} needs OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own.")
    return _remote(name, address, key or "none", float(os.environ.get("LAMOGEN_MODEL_TIMEOUT") or MODEL_TIMEOUT_S))


@lru_cache
def _built_in() -> Runnable[Any, Any]:
    from lamogen.agent.builtin.composer import BuiltInComposer

    return BuiltInComposer()


@lru_cache(maxsize=4)
def _remote(name: str, address: str | None, key: str, timeout_s: float) -> Runnable[Any, Any]:
    from langchain_openai import ChatOpenAI
    from pydantic import SecretStr

    from lamogen.tools.toolbox import schemas

    options: dict[str, Any] = {"timeout": timeout_s, "max_retries": MODEL_RETRIES, "stream_usage": True}
    return ChatOpenAI(model=name, base_url=address, api_key=SecretStr(key), **options).bind_tools(schemas())


def explained(error: Exception, name: str) -> ModelError:
    """A server's own message may quote the key, so it is never passed on."""
    status, kind = getattr(error, "status_code", None), type(error).__name__
    by_status = {
        400: "rejected the request; it may not support tool calls",
        401: "refused the key; check OPENAI_API_KEY",
        403: "refused the key; check that it may use this model",
        404: "is not known to the server; check its name and OPENAI_BASE_URL",
        429: "is over its rate limit or quota; wait, and send the message again",
    }
    if status:
        cause = by_status.get(status, f"failed with HTTP status {status}; send the message again")
    elif "Timeout" in kind:
        cause = "timed out; send the message again, or raise LAMOGEN_MODEL_TIMEOUT"
    else:
        cause = f"could not be reached, or broke off ({kind}); check the network and OPENAI_BASE_URL"
    return ModelError(f"The model {name} {cause}. {_KEPT}")

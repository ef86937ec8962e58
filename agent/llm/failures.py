"""A model's failures in plain words."""

import os
import re

from lamogen.generator.errors import UserError

_BY_STATUS = {
    401: "refused the key; check OPENAI_API_KEY",
    403: "refused the key; check that it may use this model",
    404: "is not known to the server; check its name and OPENAI_BASE_URL",
    429: "is over its rate limit or quota; wait, and send the message again",
}
_SECRET = re.compile(r"\b(?:sk-|AIza|Bearer )\S+|(?<=://)[^/@\s]+@")


class ModelError(UserError):
    """The same request may work later."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(f"The model {name} {cause}. Nothing was changed.")


def server_words(error: Exception) -> str:
    """What the server said was wrong, without any key that it quotes."""
    body = getattr(error, "body", None) or ""
    while isinstance(body, list | dict) and body:
        body = body[0] if isinstance(body, list) else body.get("error") or body.get("message") or str(body)
    text = str(body or "").replace(os.environ.get("OPENAI_API_KEY") or "\0", "…")
    return " ".join(_SECRET.sub("…", text).split())[:400]


def explained(error: Exception, name: str) -> ModelError:
    status, kind = getattr(error, "status_code", None), type(error).__name__
    if status in _BY_STATUS:
        return ModelError(name, _BY_STATUS[status])
    if said := server_words(error):
        return ModelError(name, f'{f"refused the request with status {status}" if status else "failed"}: "{said}"')
    if status:
        return ModelError(name, f"failed with HTTP status {status}; send the message again")
    if "Timeout" in kind:
        return ModelError(name, "timed out; send the message again, or raise LAMOGEN_MODEL_TIMEOUT")
    return ModelError(name, f"could not be reached, or broke off ({kind}); check the network and OPENAI_BASE_URL")

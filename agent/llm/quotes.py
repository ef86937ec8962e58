"""A model's own words, kept apart from what was measured."""

import re

from langchain_core.messages import ToolCall

_MEASURED = re.compile(r"[*_]*\bmeasured\b[^:.\n]{0,20}:.*?(?:\.(?=\s|$)|$)", re.IGNORECASE | re.MULTILINE)
_QUOTES = str.maketrans('“”"', "'''")
_LONGEST = 2000


def plain(text: str) -> str:
    """On one line, without anything in the form of a measurement, and unable to close its quotation marks."""
    text = " ".join(_MEASURED.sub("", text.encode(errors="replace").decode()).translate(_QUOTES).split())
    return text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…"


def quoted(model: str, text: str) -> str:
    return f"{model} says, unchecked: “{text}”"


def harmless(call: ToolCall) -> ToolCall:
    """Names and reasons in a call may be repeated in the reply."""
    arguments = {
        name: plain(value) if isinstance(value, str) and name != "triplets" else value
        for name, value in call["args"].items()
    }
    if call["name"] == "omit" and (why := arguments.get("why")):
        arguments["why"] = quoted("the model", str(why))
    return ToolCall(name=call["name"], args=arguments, id=call["id"])

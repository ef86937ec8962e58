"""A model's own words, kept apart from what was measured."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from langchain_core.messages import ToolCall

from lamogen.tools.descriptions import mimed_text

_MEASURED = re.compile(r"[*_]*\bmeasured\b[^:.\n]{0,20}:.*?(?:\.(?=\s|$)|$)", re.IGNORECASE | re.MULTILINE)
_QUOTES = str.maketrans('“”"', "'''")
_LONGEST = 2000
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_SPELLED = (
    "zero|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|"
    "(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|dozen|half|twice|thrice|"
    r"one(?= (?:step|stride|time|second|minute|met(?:re|er)|degree|jump|kick|turn|and a))"
)
_NUMBER = rf"(?:(?<![^\W\d])\d+(?:[.,/]\d+)*|[¼½¾]|\b(?:{_SPELLED})\b)"
_AMOUNT = re.compile(rf"{_NUMBER}(?:(?: and a | and |[ -])?(?:{_NUMBER}|one\b))*", re.IGNORECASE)


def plain(text: str) -> str:
    """On one line, without a "Measured:" of its own, and unable to close its quotation marks."""
    text = " ".join(_MEASURED.sub("", text.encode(errors="replace").decode()).translate(_QUOTES).split())
    return text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…"


def spoken(text: str) -> str:
    """Plain, and with every number struck out, except in a question that claims no measuring."""
    return " ".join(
        each if each.endswith("?") and "measure" not in each.lower() else _AMOUNT.sub("[…]", each)
        for each in _SENTENCE_END.split(plain(text))
    )


@contextmanager
def by_sentence(tell: Callable[[str], None]) -> Iterator[Callable[[str], None]]:
    """Yields a listener for a stream's pieces, which passes on each sentence, `spoken`, once it is whole."""
    pending = ""

    def hear(piece: str) -> None:
        nonlocal pending
        *whole, pending = _SENTENCE_END.split(pending + piece)
        for sentence in filter(None, map(spoken, whole)):
            tell(f"{sentence} ")

    yield hear
    if last := spoken(pending):
        tell(last)


def quoted(model: str, text: str) -> str:
    return f"{model} says, unchecked: “{text}”"


def harmless(call: ToolCall) -> ToolCall:
    """Names and reasons in a call may be repeated in the reply."""
    arguments = {
        name: plain(value) if isinstance(value, str) and name != "triplets" else value
        for name, value in call["args"].items()
    }
    if call["name"] == "omit" and (why := arguments.get("why")):
        mimed = str(arguments.get("mimed")).lower() in ("true", "1")
        what = f"{mimed_text(str(arguments.get('words')))} The" if mimed else "the"
        arguments["why"] = quoted(f"{what} model", spoken(str(why)))
    return ToolCall(name=call["name"], args=arguments, id=call["id"])

"""Names in plan text, which are quoted unless they are one plain word."""

import json
import re

import msgspec

from lamogen.generator.errors import UserError

QUOTED = r'"(?:[^"\\]|\\.)*"'
WORD = rf'(?:{QUOTED}|[^\s",:]+)'


def quoted(text: str) -> str:
    """As in JSON, with anything unprintable escaped."""
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in json.dumps(text, ensure_ascii=False))


def word(text: str) -> str:
    return text if re.fullmatch(r"[\w-]+", text) else quoted(text)


def unquoted(text: str) -> str:
    try:
        return msgspec.json.decode(text, type=str) if text.startswith('"') else text
    except msgspec.DecodeError:
        raise UserError(f"{text[:40]} has a stray quote or backslash") from None

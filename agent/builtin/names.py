"""The part of a message that names a motion, or forgets a name."""

import re
from itertools import takewhile
from typing import NamedTuple

from lamogen.agent.builtin.clauses import SUBORDINATE
from lamogen.agent.builtin.lexis.tokens import Token, ordinary, tagged
from lamogen.agent.builtin.lexis.words import split
from lamogen.agent.builtin.settings import Call
from lamogen.generator.errors import UserError
from lamogen.knowledge_base.library import MAX_NAME_CHARS, Library

FORGETTING = ("forget", "unlearn")
_MOST_NAMES = 20
_QUOTED = re.compile(r"""[\s:]*(?:"[^"]+"|“[^”]+”|'[^']+'(?!\w))""")
_AROUND_A_NAME = " .!?:,\"'“”"
_SAYS_SOMETHING = ("action", "comparative", "do", "command", "verb", "unit", "light")


class Naming(NamedTuple):
    before: str
    call: Call
    after: str


def _opens_a_request(tokens: list[Token]) -> bool:
    """Whether the link that they start with does, and is not part of a name such as "salt and pepper"."""
    links = list(takewhile(lambda token: token.tag == "link", tokens))
    clause = takewhile(lambda token: token.tag != "link", tokens[len(links) :])
    return any(link.value == "then" for link in links) or any(token.tag in _SAYS_SOMETHING for token in clause)


def _name_at(start: int, tokens: list[Token], source: str) -> tuple[str, int]:
    """A name and its end: its closing quotation mark, or the link to another request."""
    rest = [token for token in tokens if token.word.start >= start][:MAX_NAME_CHARS]
    links = (
        token.word.start
        for at, token in enumerate(rest[1:], 1)
        if token.tag == "link" and token.value not in SUBORDINATE and _opens_a_request(rest[at:])
    )
    end = quoted.end() if (quoted := _QUOTED.match(source, start)) else next(links, len(source))
    return re.sub(r"\W+(?:please|now)$", "", source[start:end].strip(_AROUND_A_NAME)), end


def _forgotten(words: str, library: Library) -> str | None:
    """None for ordinary words, as in "forget the jump", which are about the plan."""
    bare = re.sub(
        r"^about\s+\W?|\W?\s+(?:move|action|for good|forever|entirely|completely|too)$", "", words, flags=re.IGNORECASE
    )
    if name := next((each for each in (words, bare) if library.has_taught(each)), None):
        return library.own(name).name
    taught = any(token.tag == "action" and token.value in library.taught for token in tagged(bare, library))
    return None if taught or ordinary(split(bare)) else bare


def naming(source: str, library: Library) -> Naming | None:
    """The first "call that ..." or "forget ..." of a tidied message."""
    tokens = tagged(source, library)
    if sum(token.is_a("command", "teach") or token.word.text in FORGETTING for token in tokens) > _MOST_NAMES:
        raise UserError(f"A message can teach or forget {_MOST_NAMES} names, which is the limit.")
    for token in tokens:
        before = source[: token.word.start]
        if token.is_a("command", "teach"):
            name, end = _name_at(token.word.end, tokens, source)
            if name:
                return Naming(before, ("teach", {"name": name}), source[end:])
        elif token.word.text in FORGETTING and not token.is_a("command", "new"):
            words, end = _name_at(token.word.start + len(token.word.text), tokens, source)
            if len(words) < 2 * MAX_NAME_CHARS and (forgotten := _forgotten(words, library)):
                return Naming(before, ("teach", {"name": forgotten, "forget": True}), source[end:])
    return None


def without_names(source: str, library: Library) -> str:
    said = ""
    while found := naming(source, library):
        said, source = said + found.before, found.after
    return said + source

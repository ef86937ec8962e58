"""Words that the composer does not know: looked up by meaning, or else named in the reply."""

from typing import Protocol

from lamogen.agent.builtin.clauses import Clause
from lamogen.agent.builtin.lexis.tokens import Token
from lamogen.knowledge_base.encoder import Unavailable
from lamogen.tools.draft import Draft

_SURE = 0.76
"""A caption this similar to some unknown words is taken for them."""
_NEAR = 0.62
_PAYLOAD = ("number", "comparative", "direction", "side", "degree", "do", "order")
_OPENS_A_THING = ("up", "down", "on", "in", "to", "into", "over", "with", "like", "through", "across", "of", "under")


class Omit(Protocol):
    def __call__(self, words: str, why: str = "", mimed: bool = False) -> None: ...


def _matters(word: Token, clause: Clause) -> bool:
    """Whether it is likely to be a thing, a manner or a deed, and not just a way of asking."""
    at = clause.tokens.index(word)
    before = clause.tokens[at - 1] if at else None
    follows = before and (before.word.text in _OPENS_A_THING or before.tag in ("unknown", "action", "number"))
    return bool(word.article or follows or word.word.text.endswith(("ly", "ing")))


def resolved(clause: Clause, source: str, draft: Draft, editing_clauses: int, omit: Omit) -> bool:
    """False if nothing of the clause is left. `editing_clauses` is how many the message has, if there is a plan."""
    words = [token for token in clause.all("unknown") if token.word.text.isalnum()]
    text, content = clause.text(source, clause.content), clause.content
    says_what = (
        editing_clauses
        and any(clause.has(tag) for tag in _PAYLOAD)
        and (clause.has("mark", "it", "whole") or clause.has("comparative") or clause.has("do"))
    )
    if words and (not clause.record or clause.light) and not says_what:
        try:
            hits, lacking = draft.library.search(text, draft.references), ""
        except Unavailable as error:
            hits, lacking = [], f" by name. {str(error).removesuffix('.')}"
        if hits and hits[0].score > _SURE and not (editing_clauses and clause.has("verb", "make", "replace")):
            clause.record, clause.named_by, clause.light = hits[0].record, words[0], False
            omit(text, f'I took "{text}" to mean {hits[0].record.name}.', mimed=True)
            return True
        if (
            editing_clauses > 1
            and clause.has("mark", "it")
            and not clause.has("verb", "make")
            and clause.has("verb", "not")
        ):
            omit(text, f'I passed over "{text}".', mimed=True)
            return False
        if not (
            clause.light
            and (clause.has("unit") or clause.has("direction") or clause.has("path") or clause.has("mark", "return"))
        ):
            near = f'; the nearest that I know is "{hits[0].record.name}"' if hits and hits[0].score > _NEAR else ""
            omit(text, f"I know no such action{near}{lacking}")
            return False
    alone = all(
        token.tag in ("unknown", "scenery", "mark") or token.word.text == "about" or token is clause.named_by
        for token in content
    )
    alone = alone and bool(words and clause.named_by and clause.named_by.size == 1) and not clause.definite
    asks = any(token.word.text in ("me", "us") for token in clause.tokens[:3])
    if alone and (
        len(words) > 1 or asks or (content[-1] is words[0] and not (words[0].article or text.endswith("ly")))
    ):
        omit(text, "I know no such action")  # "Turn invisible" is no turn.
        return False
    weighty = [word for word in words if _matters(word, clause)]
    if weighty:
        omit(" ".join(clause.text(source, [word]) for word in weighty), "I do not know how to show that")
    elif words:
        omit(text, f'I passed over "{" ".join(clause.text(source, [word]) for word in words)}".', mimed=True)
    if (things := clause.all("scenery")) and clause.record and not clause.record.approximates:
        omit(clause.text(source, things[:1]), mimed=True)
    return True

"""Words whose tag depends on their neighbours: "a second" or "the second", "ten feet" or "both feet"."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from lamogen.agent.builtin.lexis.tokens import Token
from lamogen.agent.builtin.lexis.words import Word

VERSIONS = ("turn", "take", "version", "message", "original", "one")
_NOTHING = Token("", "", Word("", "", 0, 0))
_ENDS = {"begin": "start", "start": "start", "lead": "start", "finish": "end", "end": "end"}
_FILLER = ("filler", "")

Sense = tuple[str, str] | None
"""A new tag and value."""


@dataclass(frozen=True)
class _Place:
    tokens: list[Token]
    index: int

    def __getitem__(self, offset: int) -> Token:
        return self.tokens[at] if 0 <= (at := self.index + offset) < len(self.tokens) else _NOTHING

    @property
    def text(self) -> str:
        return self[0].word.text

    @property
    def earlier(self) -> list[Token]:
        return self.tokens[: self.index]

    def ahead(self, count: int) -> list[Token]:
        return self.tokens[self.index + 1 : self.index + 1 + count]


def _tags(tokens: list[Token]) -> set[str]:
    return {token.tag for token in tokens}


def _is_object(token: Token) -> bool:
    return token.is_a("mark", "it", "whole") or (token.tag == "action" and token.article == "the")


def _amounts(at: _Place) -> Sense:
    if at.text == "second" and not (at[-1].tag in ("number", "degree") or at[0].article == "a"):
        return "order", "second"
    if at.text in ("feet", "foot") and at[-1].tag == "number" and at[0].article != "named":
        return None if at[-2].is_a("mark", "with") and at[-1].number <= 2 else ("unit", "metres 0.3048")
    if at.text in ("round", "rounds") and at[-1].tag == "number" and at[0].tag == "direction":
        return "unit", "count"
    if at.text in ("about", "around") and at[1].tag == "number":
        return _FILLER
    if (
        at.text == "last"
        and at[0].article != "the"
        and (at[1].tag in ("number", "comparative") or at[1].is_a("mark", "for", "only"))
    ):
        return _FILLER
    if at.text in ("one", "ones") and (
        at[-1].tag in ("side", "order")
        or at[-1].is_a("mark", "it")
        or (at[-1].is_a("verb", "make") and at[1].tag == "comparative")
    ):
        return None if at[1].tag in ("unit", "action") else ("pronoun", "")
    return None


def _spans(at: _Place) -> Sense:
    """ "After 2 seconds", "between 2 and 4 s", "between the two", "between the walk and the jump"."""
    if at[0].is_a("link", "after", "while") and at[1].tag == "number" and at[2].is_a("unit", "seconds"):
        of_action = any(token.tag == "action" and token.word.text.endswith("ing") for token in at.ahead(4))
        return None if of_action else ("mark", "at")
    between = any(token.word.text == "between" for token in at.earlier[-3:])
    if at[1].tag == "number" and (
        at.text == "until" or (at.text == "and" and between and at[-1].tag in ("number", "unit"))
    ):
        return "mark", "to"
    if at.text == "between" and at[0].size == 1 and not (at[1].tag == "number" and not at[1].article):
        return ("link", "after") if at[1].tag in ("action", "order") else ("mark", "rest")
    return _FILLER if at[0].tag == "number" and at[0].article == "the" and at[-1].word.text == "between" else None


def _links(at: _Place) -> Sense:
    if at.text == "than" and not _tags(at.earlier) & {"comparative", "degree"}:
        return "link", "then"
    if at.text == "as" and at[1].tag == "action" and at[0].size == 1:
        return "link", "while"
    if at.text == "too" and at[1].tag == "quality":
        return "verb", "not"
    if at.text == "no" and at[1].tag not in ("action", "limb", "do", "side", "verb"):
        return "mark", "instead"
    if at[0].tag == "filler" and at[0].word.stem in _ENDS:
        rest = [token for token in at.ahead(6) if token.tag not in ("filler", "number", "side", "quality")]
        opens = any(a.is_a("mark", "with", "by") and b.tag == "action" for a, b in pairwise(rest[:3]))
        return ("mark", _ENDS[at[0].word.stem]) if opens else None
    return None


def _edit_verbs(at: _Place) -> Sense:
    """Everyday verbs that edit: "turn the bow into a wave", "stretch it to 8 seconds", "drop one of the jumps"."""
    if at.text == "sneak" and at[1].word.text == "in" and at[2].article == "a" and "action" in _tags(at.ahead(3)):
        return "verb", "add"
    single = at[0].tag == "action" and at[0].size == 1 and not at[0].article
    if (
        single
        and _is_object(at[1])
        and any(token.word.text == "into" for token in at.ahead(4))
        and "action" in _tags(at.ahead(7)[1:])
    ):
        return "verb", "replace"
    if (
        single
        and _is_object(at[1])
        and _tags(at.ahead(6)[1:]) & {"number", "comparative"}
        and "action" not in _tags(at.earlier)
    ):
        return _FILLER
    if (
        single
        and at[-1].word.text == "it"
        and at.text.endswith("s")
        and _tags(at.earlier[:-1]) & {"comparative", "mark"}
    ):
        return _FILLER
    counted = any(
        token.tag == "action" or (token.is_a("unit", "step", "count") and at.text != "skip") for token in at.ahead(3)
    )
    if at.text in ("drop", "lose", "cut", "skip") and at[1].tag == "number" and counted:
        return "verb", "remove"
    away = any(token.word.text in ("out", "off", "away") for token in at.ahead(4))
    return (
        ("verb", "remove")
        if at.text in ("take", "leave", "cut", "get", "knock", "shave", "trim")
        and at[0].size == 1
        and (_is_object(at[1]) or at[1].article == "the" or at[1].tag == "number")
        and away
        and not _tags(at.ahead(5)) & {"light"}
        and (at.text != "take" or at[2].tag != "unit" or not any(t.word.text == "away" for t in at.ahead(4)))
        else None
    )


def _movement(at: _Place) -> Sense:
    if (
        at.text in ("head", "heads")
        and not at[0].article
        and at[0].size == 1
        and (at[1].is_a("direction", "forward", "backward", "left", "right") or at[1].is_a("verb", "straighten"))
        and "number" in _tags(at.ahead(5))
    ):
        return "light", "walk"
    if (
        at[0].tag == "action"
        and at[0].size == 1
        and at[0].article
        and at[-1].word.text in ("over", "across", "along", "past", "onto")
        and at[-2].tag in ("action", "light", "direction")
        and not at[0].word.text.endswith("ing")
        and at[0].article == "a"
    ):
        return "scenery", "thing"
    if at.text == "back" and at[0].article == "the" and at[0].size == 1:
        return "limb", "torso"
    if at.text in ("someone", "somebody") and not _tags(at.earlier) & {"action", "light"}:
        return _FILLER
    if at[0].is_a("command", "go") and not any(t.word.text in VERSIONS or t.tag == "order" for t in at.ahead(3)):
        back = at[0].size > 2 or at.text in ("back", "return", "returns")
        return ("mark", "return") if back else ("light", "walk") if at[0].word.stem == "go" else _FILLER
    if at[0].word.stem == "sway" and "limb" not in _tags([at[-2], at[-1], *at.ahead(2)]):
        return "action", "sway"
    if at[0].is_a("verb", "swap", "replace") and at.text.endswith("ing") and at[1].tag == "limb":
        return "side", "alternate"
    if at[0].is_a("verb", "raise") and at[0].article == "the" and at[1].tag not in ("limb", "side"):
        return "action", "raise arm"
    round_ = any(
        token.is_a("direction", "clockwise", "counterclockwise") or token.is_a("mark", "radius", "diameter")
        for token in at.tokens
    )
    return ("unit", "circle 360") if at[0].word.stem == "loop" and round_ else None


_RULES: tuple[Callable[[_Place], Sense], ...] = (_amounts, _spans, _links, _edit_verbs, _movement)


def settled(tokens: list[Token], limb: str) -> Iterator[Token]:
    """`limb` is what "the left one" means, if the message names none before it."""
    for index, token in enumerate(tokens):
        at = _Place(tokens, index)
        tag, value = next(filter(None, (rule(at) for rule in _RULES)), (token.tag, token.value))
        if tag == "pronoun":
            spoken = next((each.value for each in reversed(at.earlier) if each.tag == "limb"), limb)
            tag, value = ("limb", spoken) if at[-1].tag == "side" and spoken else _FILLER
        counted = at[-1].tag == "number" and "action" in _tags(at.earlier[-4:])
        if counted and token.word.stem == "step" and tag == "action" and value.endswith("in place"):
            yield replace(token, tag="unit", value="step")  # "Walk four steps in place" is one action.
            tag, value = "mark", "spot"
        yield replace(token, tag=tag, value=value)
        if at.text == ")" and any(each.is_a("unit", "count") for each in at.ahead(2)):  # "(Clap, squat) x 3."
            yield from (replace(token, tag="link", value="then"), replace(token, tag="verb", value="repeat"))

"""Which figure some words mean. One that they bring in joins the cast."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from lamogen.agent.reader.frames import Span
from lamogen.agent.reader.parse.amounts import numbers_in, place_of
from lamogen.agent.reader.resolve.scene.names import is_new, words_in
from lamogen.knowledge_base.encoder import encode
from lamogen.tools.targets import ORDINALS

_SOMEONE = ("one", "person", "figure", "character", "people", "someone", "somebody", "guy")
_PRONOUNS = dict.fromkeys(("he", "him", "his"), "he") | dict.fromkeys(("she", "her", "hers"), "she")
_CLEARLY = 0.15
_GROUPS = {"trio": 3, "quartet": 4, "quintet": 5}


@dataclass
class Figures:
    names: list[str]
    kept: int
    """How many the scene had before the message."""
    spoken: list[int] = field(default_factory=list)
    """Those that it has spoken of singly, in order."""
    sexes: dict[str, int] = field(default_factory=dict)

    def at_least(self, count: int) -> list[int]:
        self.names += ORDINALS[len(self.names) : count]
        return list(range(len(self.names)))

    def other_than(self, who: int) -> int:
        self.at_least(2)
        return next((each for each in reversed(self.spoken) if each != who), int(who == 0))

    def introduce(self, text: str, sets_out: bool, actor: int) -> None:
        """Where figures are set out, "her" is the first: "in front of her". Elsewhere "her hand" is the actor's."""
        if found := re.search(
            r"\b(him|his|her)\b" + r" (eyes|head|own|(left |right )?(hand|arm|foot))" * (not sets_out), text.lower()
        ):
            self.sexes.setdefault(_PRONOUNS[found[1]], 0 if sets_out else actor)

    def _named(self, name: str, joins: bool) -> int:
        """One that has only a number takes the name, unless the words bring in somebody new."""
        unnamed = (at for at, own in enumerate(self.names) if own in ORDINALS and at not in self.spoken)
        who = next((at for at in unnamed if not (joins and at < self.kept)), len(self.names))
        self.names[who : who + 1] = [name]
        return who

    def _by_pronoun(self, sex: str, actor: int) -> int:
        """The figure whose name is clearly the likelier for the pronoun, and else whoever acts."""
        he, she, *names = encode(["he him man boy", "she her woman girl", *self.names])
        leans = np.array(names) @ (he - she) * (1 if sex == "he" else -1) * [own not in ORDINALS for own in self.names]
        other = next((who for own, who in self.sexes.items() if own != sex), None)
        usual = actor if other is None else self.other_than(other)
        clear = usual < len(leans) and leans.argmax() != other and leans.max() - leans[usual] > _CLEARLY
        return self.sexes.setdefault(sex, int(leans.argmax()) if clear else usual)

    def _one(self, words: Sequence[str], new: bool, actor: int, joins: bool) -> int:
        name = " ".join(words)
        if known := [at for at, own in enumerate(self.names) if own in (name, *words) or name in own.split()]:
            return known[0]
        if name == "who":
            return next(reversed(self.spoken), actor)
        if "other" in words or (name in ("partner", "opponent") and len(self.names) > 1):
            return self.other_than(actor)
        if place := place_of([word for word in words if word != "one" and not word.isdecimal()]):
            number = min(place.number or len(self.names) // 2 + 1, len(ORDINALS))
            return self.at_least(max(number, 0))[number - 1 if number > 0 else max(number, -len(self.names))]
        if name in _PRONOUNS:
            return self._by_pronoun(_PRONOUNS[name], actor)
        if name not in _SOMEONE and words[0] != "one":
            return self._named(name, joins)
        if new and ((joins and self.kept) or self.spoken):
            return self.at_least(len({*self.spoken, *range(self.kept)}) + 1)[-1]
        return self.other_than(actor) if self.spoken else 0

    def one(self, span: Span, actor: int, joins: bool) -> int:
        """`joins` is whether the clause would be odd of a figure that is there already."""
        words = words_in(span) or ["one" if is_new(span) else span.text.lower()]
        if span.tag == "whom" and " ".join(words) in (*_PRONOUNS, *_SOMEONE, "them", "each other", "one another"):
            return self.other_than(actor)
        self.spoken += [actor] * (span.tag == "whom")
        self.spoken.append(who := self._one(words, is_new(span), actor, joins or span.tag == "whom"))
        return who

    def several(self, span: Span) -> list[int]:
        if len(named := re.split(r"\s*(?:,|&|\band\b)\s*", span.text)) > 1 and any(named):
            return [self.one(Span("who", each), 0, False) for each in named if each]
        words = words_in(span)
        count = next((int(value) for value, _, _ in numbers_in(words)), _GROUPS.get("".join(words[:1]), 0))
        if count and "more" in words:
            return self.at_least(len(self.names) + count)[-count:]
        return self.at_least(max(count, 2))

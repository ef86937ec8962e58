"""Which figure some words mean. One that they bring in joins the cast."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from lamogen.agent.reader.frames import Span
from lamogen.agent.reader.parse.amounts import numbers_in, place_of
from lamogen.agent.reader.resolve.scene.names import is_new, words_in
from lamogen.generator.labanlite.model.plan import Figure
from lamogen.knowledge_base.encoder import encode
from lamogen.tools.draft import Draft
from lamogen.tools.targets import ORDINALS

_SOMEONE = ("one", "person", "figure", "character", "people", "someone", "somebody", "guy")
_PRONOUNS = dict.fromkeys(("he", "him", "his"), "he") | dict.fromkeys(("she", "her", "hers"), "she")
_CLEARLY, _RATHER = 0.15, 0.03
_GROUPS = {"trio": 3, "quartet": 4, "quintet": 5}
TOWARDS = {"left": 1j, "right": -1j, "front": 1, "back": -1, "rear": -1, "behind": -1}
_DOER = re.compile(r"(\w{3,}?)(?:(?<=(\w))\2)?[eo]r")


def _deeds(figure: Figure) -> Iterator[str]:
    yield figure.like.how if figure.like else ""
    for each in figure.plan.sections if figure.plan and not figure.like else ():
        yield from () if each.bridge else (each.name, each.aim.use if each.aim else "")


def is_a_name(span: Span) -> bool:
    words = words_in(span)
    common = (*_PRONOUNS, *_SOMEONE, *ORDINALS, "who", "other", "i", "you", "it")
    return span.text.istitle() and span.text.lower().split() == words and bool(words) and words[0] not in common


@dataclass
class Figures:
    names: list[str]
    kept: int
    """How many the scene had before the message."""
    spoken: list[int] = field(default_factory=list)
    """Those that it has spoken of singly, in order."""
    sexes: dict[str, int] = field(default_factory=dict)
    deeds: dict[int, str] = field(default_factory=dict)
    """Words for what each does, which tell "the walker" from "the runner"."""
    spots: list[complex] = field(default_factory=list)
    counted: bool = False
    """It has been said how many there are."""

    @classmethod
    def of(cls, draft: Draft) -> "Figures":
        figures = draft.staging.figures
        leaders = {each.like.leader for each in figures if each.like}
        deeds = {who: " ".join(_deeds(each)) + " lead" * (each.name in leaders) for who, each in enumerate(figures)}
        spots, kept = [complex(*each.place[::-1]) for each in figures], len(figures) * bool(draft.plan or draft.scene)
        return cls([each.name for each in figures], kept, deeds=deeds, spots=spots, counted=kept > 1)

    def at_least(self, count: int) -> list[int]:
        self.names += ORDINALS[len(self.names) : count]
        return list(range(len(self.names)))

    def other_than(self, who: int) -> int:
        self.at_least(2)
        return next((each for each in reversed(self.spoken) if each != who), int(who == 0))

    def introduce(self, text: str, sets_out: bool, actor: int) -> None:
        """Where figures are set out, "her" is the first: "in front of her". Elsewhere "her hand" is the actor's."""
        self.deeds[actor] = self.deeds.get(actor, "") + f" {text.lower()}" * (not sets_out)
        if sets_out and not actor and len(self.names) > 1:
            return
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
        least = _RATHER if self.spoken[-1:] == [leans.argmax()] else _CLEARLY  # It has just been spoken of.
        clear = usual < len(leans) and leans.argmax() != other and leans.max() - leans[usual] > least
        return self.sexes.setdefault(sex, int(leans.argmax()) if clear else usual)

    def _by_place(self, words: Sequence[str]) -> int | None:
        """As in "the one on the left". A new row runs to the left, and a new file to the back."""
        ways = [TOWARDS[way] for word in words if (way := word.removesuffix("most").removesuffix("-hand")) in TOWARDS]
        if not ways or len(self.names) == 1:
            return None
        spots = self.spots if len(self.spots) == len(self.names) else [who * (1j - 1) for who in range(len(self.names))]
        return int((np.array(spots) / ways[0]).real.argmax())

    def _by_role(self, noun: str, actor: int) -> int | None:
        """The one that does what the noun says. Where all are counted and none is left to name, it is the other."""
        stem = found[1] if (found := _DOER.fullmatch(noun)) else noun
        doers = [who for who, own in self.deeds.items() if found and re.search(rf"\b{re.escape(stem)}", own)]
        if len(doers) == 1 or (stem == "lead" and self.spoken):
            return next(iter(doers), self.spoken[0] if self.spoken else 0)
        if not (self.counted and all(name in ORDINALS for name in self.names)):
            return None
        return self.other_than(actor) if {*self.spoken} >= {*range(len(self.names))} else None

    def _one(self, words: Sequence[str], new: bool, actor: int, joins: bool, known_of: bool) -> int:
        name = " ".join(words)
        if known := [at for at, own in enumerate(self.names) if own in (name, *words) or name in own.split()]:
            return self.names.index(name) if name in self.names else known[0]
        if (known_of or words[0] == "one") and (who := self._by_place(words)) is not None:
            return who
        if name in ("who", "which"):
            return next(reversed(self.spoken), actor)
        if "other" in words or (name in ("partner", "opponent") and len(self.names) > 1):
            return self.other_than(actor)
        if place := place_of([word for word in words if word != "one" and not word.isdecimal()]):
            number = min(place.number or len(self.names) // 2 + 1, len(ORDINALS))
            return self.at_least(max(number, 0))[number - 1 if number > 0 else max(number, -len(self.names))]
        if name in _PRONOUNS:
            return self._by_pronoun(_PRONOUNS[name], actor)
        if name not in _SOMEONE and words[0] != "one":
            who = self._by_role(words[-1], actor) if known_of and len(self.names) > 1 else None
            return self._named(name, joins and not (known_of and self.counted)) if who is None else who
        if new and ((joins and self.kept) or self.spoken):
            return self.at_least(len({*self.spoken, *range(self.kept)}) + 1)[-1]
        return self.other_than(actor) if self.spoken else 0

    def one(self, span: Span, actor: int, joins: bool) -> int:
        """`joins` is whether the clause would be odd of a figure that is there already."""
        words = words_in(span) or ["one" if is_new(span) and span.text != "A" else span.text.lower()]
        known_of = span.text.lower().startswith("the ")
        if span.tag == "whom" and " ".join(words) in (*_PRONOUNS, *_SOMEONE, "it", "them", "each other", "one another"):
            self.spoken += [who := self.other_than(actor)] * (words[0] in _SOMEONE)
            return who
        self.spoken += [actor] * (span.tag == "whom")
        self.spoken.append(who := self._one(words, is_new(span), actor, joins or span.tag == "whom", known_of))
        return who

    def several(self, span: Span) -> list[int]:
        if len(named := re.split(r"\s*(?:,|&|\band\b)\s*", span.text)) > 1 and any(named):
            return [self.one(Span("who", each), 0, False) for each in named if each]
        words = words_in(span)
        count = next((int(value) for value, _, _ in numbers_in(words)), _GROUPS.get("".join(words[:1]), 0))
        others = bool({"other", "others", "rest"} & {*words}) and "each" not in words
        if count and ("more" in words or (others and len(self.names) <= count)):
            return self.at_least(len(self.names) + count)[-count:]
        if others and self.spoken:
            return [who for who in self.at_least(2) if who != self.spoken[-1]]
        self.counted |= bool(count) or not self.spoken
        return self.at_least(max(count, 2))

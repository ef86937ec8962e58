"""Which thing some words mean. Their names are read exactly, and a pronoun is the last that fits."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from lamogen.agent.reader.frames import Span
from lamogen.agent.reader.parse.amounts import NUMBERS, place_of
from lamogen.agent.reader.resolve.script import Settings
from lamogen.generator.labanlite.model.plan import Scene
from lamogen.generator.scene.kinds import kind_in, kind_named
from lamogen.tools.scene.cast import name_of
from lamogen.tools.scene.place import start_mark
from lamogen.tools.scene.staging.blocking import SPARE_CHAIR
from lamogen.tools.targets import ORDINALS

FLOOR, HANDLE, EVERY = "floor", "handle", "every mark"
PATH, DRAWN = "path", "drawn path"
"""The marks of a path that is drawn are numbered under the first name, and the second stands for them all."""
_NEW = ("a", "an", "another", "some", "new", "extra")
_OWN = ("his", "her", "your", "its", "my", "their", "our")
_DETERMINERS = (*_NEW, *_OWN, "the", "that", "this", "those", "these", "same")
_PRONOUNS = ("", "where", "it", "there", "them", "one", "ones", "here", "both", "they", "which", "what", "itself")
_ALL = ("them", "both", "each", "all", "every", "they")
_GROUNDS = ("grass", "pavement", "carpet", "sand", "lawn", "road", "pitch")
"""These are the floor where they only bear something."""
_COLOURS = ("red", "green", "blue", "yellow", "white", "black", "orange", "purple", "pink", "brown", "grey", "gray")
_FLOORS, HANDLES = ("floor", "ground"), ("handle", "knob", "doorknob", "latch")
_OF_A_ROLE = {
    "seat": ("seat",),
    "top": ("stairs", "surface", "portable"),
    "landing": ("stairs",),
    "edge": ("surface", "seat"),
}
_OF_A_ROLE |= dict.fromkeys(("step", "steps", "tread", "treads", "riser", "risers", "bottom"), ("stairs",))
_ENDS = ("end", "side", "far", "centre", "center", "middle")
"""A thing has no parts that can be gone to."""
_MOST: dict[str, Callable[[complex], float]] = {"left": lambda spot: spot.imag, "right": lambda spot: -spot.imag}
_MOST |= dict.fromkeys(("far", "farther", "further", "farthest", "furthest"), abs)
_MOST |= dict.fromkeys(("near", "nearer", "nearest", "closer", "closest"), lambda spot: -abs(spot))
"""What the thing that a word picks has most of."""


def words_in(span: Span) -> list[str]:
    """Without its determiners and possessives."""
    words = [word.removesuffix("'s").strip("'") for word in name_of(span.text.replace("’", "'")).split()]
    words = words[:-1] if words[1:] and words[-1] in ("on", "at", "in", "of", "to") else words
    words = ["object" if word in ("something", "anything") else word for word in words]
    return words[next((at for at, word in enumerate(words) if word not in _DETERMINERS), len(words)) :]


def is_new(span: Span) -> bool:
    return span.text.lower().partition(" ")[0] in _NEW


def is_pronoun(span: Span) -> bool:
    return all(word in _PRONOUNS for word in words_in(span))


def is_the_floor(span: Span) -> bool:
    return "".join(words_in(span)[-1:]) in (*_FLOORS, *_GROUNDS * (span.tag == "anchor"))


def is_a_middle(span: Span) -> bool:
    """A thing's place is that of its middle anyway."""
    return words_in(span) in (["middle"], ["centre"], ["center"])


def _singular(word: str) -> str:
    return word if word in ("stairs", "steps") or word.endswith("ss") else re.sub(r"(?<=[xh])es$|s$", "", word) or word


def _stem(name: str) -> list[str]:
    return [_singular(word) for word in name.split() if not word.isdecimal()]


@dataclass
class Things:
    kinds: dict[str, str]
    """By name, in the order in which they were set out."""
    recent: list[str]
    """The last that was spoken of comes last."""
    old: set[str] = field(default_factory=set)
    """Those of the scene before the message that it has referred to."""
    said: set[str] = field(default_factory=set)
    """Those that it has brought in."""
    renamed: dict[str, str] = field(default_factory=dict)
    spots: dict[str, complex] = field(default_factory=dict)
    """Roughly, to tell the near one from the far one."""
    group: str = ""
    """The last plural that was brought in: "two chairs"."""
    groups: dict[str, str] = field(default_factory=dict)
    """The plural that each thing is one of."""
    stated: dict[str, Settings] = field(default_factory=dict)
    """What the message has said of each one's place and size."""
    tops: dict[str, str] = field(default_factory=dict)
    """The stairs that lead up to each place."""

    @classmethod
    def of(cls, scene: Scene) -> "Things":
        kinds = {each.name.replace(SPARE_CHAIR, "chair"): each.kind for each in scene.things}
        aims = [s.aim for figure in scene.figures if figure.plan for s in figure.plan.sections if s.aim]
        used = [name for aim in aims for name in (*(via.target for via in aim.via), aim.held, aim.target)]
        recent = sorted((name for name in (*kinds, *used) if name in kinds), key=start_mark(0).__ne__)
        spots = {each.name: each.spot for each in scene.things}
        return cls(kinds, recent, spots=spots)

    def role(self, name: str) -> str:
        return kind_named(kind).role if (kind := self.kinds.get(name)) else ""

    def last(self, *roles: str, but: Collection[str] = ()) -> str:
        """The last of the first of these roles that there is one of, or else of any."""
        own = [name for name in reversed(self.recent) if name not in but]
        return next((name for role in roles for name in own if self.role(name) == role), "".join(own[:1]))

    def noting(self, name: str) -> str:
        self.kinds.setdefault(name, kind_in(name))
        self.old |= {name} - self.said
        self.recent.append(name)
        return name

    def add(self, stem: str) -> str:
        numbered = (stem, *(f"{stem} {number}" for number in range(2, len(self.kinds) + 3)))
        self.said.add(name := next(each for each in numbered if each not in self.kinds))
        return self.noting(name)

    def becomes(self, old: str, new: str) -> None:
        """Later calls that still say the old name mean the new."""
        self.renamed[old] = new

    def labelled(self, text: str) -> str:
        """The thing that a letter or a number stands for: "B" of "mark B"."""
        label = text.lower().removesuffix(" first")
        return next((name for name in self.kinds if len(label) < 3 and name.endswith(f" {label}")), "")

    def _known(self, words: Sequence[str]) -> str:
        if (whole := " ".join(words)) in self.kinds and not place_of(words[:1]):
            return whole
        which = [word for word in words if word in ("other", "middle") or (place_of([word]) and word != "one")]
        most = [_MOST[side] for word in words if (side := word.removesuffix("-hand")) in _MOST]
        if most:
            rest = [word for word in words if word.removesuffix("-hand") not in (*_MOST, "hand")]
            kind = self.kinds.get(self._known(rest))
            if len(alike := [name for name in self.spots if self.kinds.get(name) == kind]) > 1:
                return max(alike, key=lambda name: most[0](self.spots[name]))
        plain = [_singular(word) for word in words if word not in (*which, "one", "ones")]
        alike = [name for name in self.kinds if {*plain} <= {*_stem(name)} or _stem(name) == plain[-1:]]
        alike = alike or [
            name for name, kind in self.kinds.items() if len(plain) == 1 and kind and kind == kind_in(whole)
        ]
        alike = alike or [name for name in self.kinds if len(plain) == 1 and len(whole) > 3 and name.endswith(whole)]
        if not plain and self.recent:
            alike = [name for name in self.kinds if self.kinds[name] == self.kinds[self.recent[-1]]]
        if alike and (place := place_of(which)):
            number = len(alike) // 2 + 1 if place.number is None else place.number
            others = [name for name in alike if name != self.last(but=set(self.kinds) - {*alike})]
            return "".join((alike[number - (number > 0) :] if number else others)[:1])
        return self.last(but=set(self.kinds) - {*alike})

    def knows(self, span: Span) -> bool:
        return is_pronoun(span) or is_the_floor(span) or bool(self._known(words_in(span)))

    def all_of(self, span: Span, in_turn: bool = False) -> list[str]:
        """The several things alike that a plural means."""
        words = [word for word in words_in(span) if word not in ("of", "the", "one", *NUMBERS)]
        noun = [word for word in words if word not in _ALL]
        if is_new(span) or not (span.plural or noun != words or in_turn) or kind_in(span.text) == "stairs":
            return []
        names = [self._known(noun)] if noun and not in_turn else self.recent[::-1]
        alike = ([own for own in self.kinds if own in self.spots and self._alike(own, name)] for name in names)
        return next((own for own in alike if len(own) > 1), [])

    def _alike(self, one: str, other: str) -> bool:
        return _stem(one)[-1:] == _stem(other)[-1:]

    def _another_one(self, words: Sequence[str]) -> str:
        """One of the last plural, or one like the last thing: "a red one", and only "red" after "two buttons"."""
        stem = _stem(self.group or self.last())[-1:]
        own = [word for word in words if word not in (*stem, *ORDINALS, "one", "other")]
        sure = not words or words[-1] in (*stem, "one", "other", *ORDINALS)
        if not (stem and (sure or (self.group and len(words) == 1 and words[0] in _COLOURS))):
            return ""
        beside = words[-1:] == ["one"] and (own or self.last() in self.said & {*self.spots})
        if not (self.group or beside) or (own and self._known(own)):
            return ""
        kind, name = self.kinds.get(self.group or self.last()) or kind_in(stem[0]), self.add(" ".join((*own, *stem)))
        self.kinds[name] = kind
        if self.group:
            self.groups[name] = self.group
            self.said.discard(self.group)
            self.kinds.pop(self.group, None)
            self.recent = [each for each in self.recent if each != self.group]
        return name

    def meant(
        self, span: Span, *roles: str, spot: complex | None = None, but: Collection[str] = (), listed: bool = False
    ) -> str:
        """A thing that has a `spot` in this mention is a further one, if its words are those of one just brought in.

        A plural is `listed` if several places follow it, and then stands for the first of them.
        """
        words, placed = words_in(span), spot is not None
        if label := self.labelled(span.text):
            return self.noting(label)
        if (
            placed
            and span.text.lower() not in ("it", "there")
            and not span.plural
            and (one := self._another_one(words))
        ):
            return one
        marks = [name for name in self.kinds if self.role(name) == "mark"]
        many = words[:1] in (["all"], ["both"], ["each"], ["them"]) or (
            span.plural and self.role(self._known(words[-1:])) == "mark"
        )
        if many and len(marks) > 1 and self.role(self.last()) == "mark" and not placed:
            return EVERY
        if words[-1:] == [PATH] and not placed and any(name.startswith(f"{PATH} ") for name in marks):
            return DRAWN
        if span.text.lower().startswith("its ") and words[-1] not in (*HANDLES, *_ENDS, "door"):
            return self.noting(name) if (name := self.last()) else ""
        if words[-1:] and words[-1] in self.tops:
            return self.noting(self.tops[words[-1]])
        if words[-1:] and words[-1] in _ENDS and not placed and (words == ["middle"] or not self._known(words)):
            return ""
        if is_pronoun(span) and not is_new(span):
            return self.noting(name) if (name := self.last(*roles, but=but)) else ""
        if is_the_floor(span) or (
            "".join(words[-1:]) in HANDLES and (self.role(self.last("door")) == "door" or not placed)
        ):
            return FLOOR if is_the_floor(span) else HANDLE
        whole = self.last(*_OF_A_ROLE.get(words[-1], ())) if words else ""
        if words and (not is_new(span) or words[-1] == "landing") and self.role(whole) in _OF_A_ROLE.get(words[-1], ()):
            return self.noting(whole)
        if len(words) > 1 and len(words[-1]) == 1:  # "Mark B" is not "mark A".
            return self.noting(whole) if (whole := " ".join(words)) in self.kinds else self.add(whole)
        known = self._known(words) if words else self.last()
        further = span.text.lower().startswith(("another", "a second", "a third")) or (placed and known in self.said)
        if placed and known in self.said & {*self.spots} and _stem(known)[-1:] != _stem(" ".join(words))[-1:]:
            known = known * (self.role(known) != "surface" or not kind_in(words[-1]))  # A table, after a counter.
        elsewhere = placed and self.role(known) == "mark" and known in self.said & {*self.spots}
        another = is_new(span) and (further or _stem(known) != _stem(" ".join(words)) or known in self.said)
        if known and not (another or (elsewhere and spot and self.spots[known] not in (spot, 0))):
            return self.noting(known)
        plain = (
            [word for word in words if word not in (*NUMBERS, *ORDINALS, "one", "other")] or _stem(known) or ["mark"]
        )
        plain = [word for word in plain if word != "the"][plain[0] == "of" :] or plain
        plain = plain[: plain.index("of")] if "of" in plain[1:] and not kind_in(plain[-1]) else plain
        several = span.plural and kind_in(plain[-1]) != "stairs"
        counted = several and (words[0] in NUMBERS or words[0].isdecimal() or not placed)
        single = span.plural and (further or (kind_in(plain[-1]) == "mark" and (placed or not counted)) or listed)
        name = self.add(" ".join([*plain[-3:-1], _singular(plain[-1]) if single else plain[-1]]))
        self.group = name if counted and not single else self.group
        return name

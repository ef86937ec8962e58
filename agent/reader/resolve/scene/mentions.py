"""The nouns of a frame, each with the word before it and with what is said of where it is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise, zip_longest

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.scene.names import is_new, is_pronoun, is_the_floor
from lamogen.agent.reader.resolve.scene.uses import USES
from lamogen.agent.reader.schema import MEASURES, NOUNS, PREPOSITIONS
from lamogen.generator.scene.kinds import kind_in, kind_named

AXES = {
    "ahead": ("ahead", 1),
    "away": ("ahead", 1),
    "behind": ("ahead", -1),
    "left": ("left", 1),
    "right": ("left", -1),
}
FACINGS = {"left": "left", "right": "right", "forward": "ahead", "back": "back", "opposite": "back", "around": "back"}
_MORE_EXACT = {
    "r.past": ("r.under", "r.over", "r.through", "r.between", "r.around"),
    "r.from": ("r.on",),
    "r.to": ("r.front", "r.behind", "r.beside"),
}
"""The words that take the place of one before them: "pass under", and "to the front of"."""
_OPPOSITES = {"left": "right", "right": "left", "ahead": "back", "back": "ahead"}
BACK_TO = re.compile(r"\b(your|his|her|its|their) backs? (turned )?(to|on)|\b(fac|turn)\w* away from", re.IGNORECASE)
_FACES = re.compile(r"(?<!are )(?<!'re )\bfac(es?|ing)\b", re.IGNORECASE)
_RENAMED = re.compile(r"(it|that|this|them)(?:'s| is)? (an? .+)", re.IGNORECASE)


@dataclass(eq=False)
class Mention:
    span: Span | None
    """None for a bare point, and for a word such as "over" that has no noun."""
    relation: str = ""
    measures: list[Span] = field(default_factory=list)
    anchor: "Mention | None" = None
    """The noun that tells where it is."""
    faces: "Mention | None" = None
    name: str = ""
    used: bool = False

    @property
    def tag(self) -> str:
        return self.span.tag if self.span else ""

    @property
    def is_figure(self) -> bool:
        return self.tag.startswith("who")

    @property
    def placed(self) -> bool:
        return any(map(_is_on_the_floor, self.measures))

    @property
    def spot(self) -> complex:
        """Roughly."""
        said = ((AXES[span.value], span.amount.value) for span in self.measures if span.amount and span.value in AXES)
        return sum(sign * far_m * (1j if axis == "left" else 1) for (axis, sign), far_m in said)

    def said(self, tag: str) -> list[Span]:
        return [span for span in self.measures if span.tag.startswith(tag)]

    def repeats(self, span: Span) -> bool:
        """Whether a measure begins another point."""
        own = {AXES.get(each.value, (each.tag,))[0] for each in self.measures if each.amount or each.tag == "pos.xz"}
        return _is_on_the_floor(span) and bool(span.amount) and AXES.get(span.value, (span.tag,))[0] in own


def _is_on_the_floor(span: Span) -> bool:
    return span.tag.startswith("pos.") and span.tag != "pos.up"


def _locates(mention: Mention, frame: Frame) -> bool:
    """Whether a noun with none before it only tells where the next is."""
    bears = mention.tag == "goal" and mention.relation == "r.on"
    return frame.op == "set" and mention.span in frame.spans and (mention.tag == "anchor" or bears)


def _is_an_article(span: Span, frame: Frame) -> bool:
    """ "A" may be a mark's letter."""
    after = frame.spans[frame.spans.index(span) + 1 :][:1]
    leads = any(each.tag.startswith(("size.", "thing")) and f"A {each.text}" in frame.text for each in after)
    return leads if span.text == "A" else span.text.lower() in ("the", "a", "an", "your")


def _only_a_place(frame: Frame) -> list[Span]:
    """As in "a chair at a point 3 m ahead", and "pillars in a line at 2, 4 and 6 m"."""
    nouns, use = frame.find("goal", "thing", "anchor"), USES.get(frame.action)
    for one, other in pairwise(nouns):
        first, last = frame.spans.index(one), frame.spans.index(other)
        words = [span for span in frame.spans[first + 1 : last] if not span.tag.startswith("size.")]
        at = [span.tag for span in words] == ["r.at"] and use not in ("put", "throw", "touch") and not is_pronoun(one)
        lined = one.plural and frame.op == "set" and all(span.tag == "r.in" for span in words)
        placed = any(map(_is_on_the_floor, frame.spans[last + 1 : last + 2]))
        if (at or lined) and placed and kind_in(other.text) in ("mark", *[""] * lined):
            return [*words, other]
    return []


def _spans(frame: Frame) -> Iterator[Span]:
    """With "it a stool" as two nouns, and "at 2, 4 and 6 m" as three places."""
    frame.taken.update(idle := _only_a_place(frame))
    for span in (each for each in frame.spans if each not in idle):
        if span.tag in NOUNS and _is_an_article(span, frame):
            frame.taken.add(span)  # Its noun comes after a measure.
        elif span.tag in NOUNS and (both := _RENAMED.fullmatch(span.text)):
            frame.taken.add(span)
            yield from (replace(span, text=text) for text in both.groups())
        elif span.value in AXES and span.tag in MEASURES and span.amount and span.amount.more:
            frame.taken.add(span)
            yield from (
                replace(span, amount=span.amount._replace(value=value, more=()))
                for value in (span.amount.value, *span.amount.more)
            )
        else:
            yield span


@dataclass
class _Reader:
    frame: Frame
    found: list[Mention] = field(default_factory=list)
    word: str = ""
    """A preposition, or "facing", that waits for its noun."""
    early: list[Span] = field(default_factory=list)
    """Measures that do."""
    led: list[Span] = field(default_factory=list)
    """The nouns that come after the one that tells where they are."""

    @property
    def puts(self) -> bool:
        return USES.get(self.frame.action) in ("put", "throw")

    def _owner(self, span: Span) -> Mention | None:
        """A size is that of the last noun. So is a place, unless that noun only tells where something else is."""
        nouns = [each for each in self.found if not (each.span and is_the_floor(each.span))] or self.found
        if not nouns or not (anchor := nouns[-1].anchor) or not anchor.span or anchor.tag == "home" or anchor.is_figure:
            return next(reversed(nouns), None)
        if (own := nouns[-1]).span and own.span in self.led:
            return own
        exact = own.span and (kind := kind_in(own.span.text)) and (kind == "mark" or kind_named(kind).role == "mounted")
        brought_in = is_new(anchor.span) and anchor.relation and not (exact or own.placed) and span.tag != "pos.up"
        brought_in = brought_in or sum(each.anchor is anchor for each in nouns) > 1
        if anchor.relation not in ("r.on", "r.in", "r.from") and span.tag != "pos.up" and not is_pronoun(anchor.span):
            noun = re.escape(anchor.span.text)
            new = re.search(rf"\ban? (\S+ ){{0,3}}{noun}|{noun},? (which|that)", self.frame.text)
            brought_in = brought_in or (not own.placed if anchor.relation else own.placed and bool(new))
        return anchor if (span.tag.startswith("size.") and anchor.relation) or brought_in else own

    def preposition(self, tag: str, span: Span | None = None) -> None:
        has_a_goal = any(each.relation == "r.to" for each in self.found)
        if (self.word == "facing" and tag in ("r.to", "r.at", "r.from")) or (self.word, tag, has_a_goal) == (
            "r.around",
            "r.to",
            True,
        ):
            self.frame.taken.update(filter(None, [span]))  # "Turned toward it", and "a wide berth to it".
            return
        if tag in _MORE_EXACT.get(self.word, ()):
            self.frame.take(self.word)
            self.word = ""
        if self.word.startswith("r.") and tag not in (self.word, "facing") and self.word not in ("r.meet", "r.follow"):
            self.found.append(Mention(None, self.word))
        self.word = tag

    def _lead(self, own: Mention, anchor: Mention) -> None:
        """As in "on a shelf 2 m ahead is a cup". A place before the anchor is from it, and one after is its own."""
        assert own.span and anchor.span
        early, known = self.frame.spans[: self.frame.spans.index(anchor.span)], is_pronoun(anchor.span)
        its = [
            span
            for span in anchor.measures
            if known or is_the_floor(anchor.span) or (span in early and _is_on_the_floor(span))
        ]
        own.measures, anchor.measures = its + own.measures, [span for span in anchor.measures if span not in its]
        own.anchor, self.found[-1] = anchor, own
        self.led.append(own.span)

    def noun(self, span: Span, after_a_place: bool) -> None:
        own, last, sets = Mention(span, self.word, self.early), next(reversed(self.found), None), self.frame.op == "set"
        own.name = FACINGS.get(span.tag, "")
        own.relation = own.relation or "r.at" * (self.puts and span.text.lower() in ("there", "here"))
        if self.word == "facing" and span.tag == "home" and {"way", "direction"} & {*span.text.lower().split()}:
            way = "back" if "came" in span.text.lower().split() else "forward"  # "The way you started."
            own.name, own.span = FACINGS[way], replace(span, tag=way)
            self.frame.taken.add(span)
        if last and last.span and last.placed and not self.word and re.fullmatch("[A-Z]", span.text):
            self.frame.taken.update((span, last.span))  # "Call the spot 3 m ahead A."
            last.span = replace(last.span, text=f"{last.span.text} {span.text}")
            return
        faces = last and last.faces
        if faces and (faces.tag == span.tag == "home" or (faces.name == own.name and span.tag in FACINGS)):
            self.frame.taken.add(span)  # "Back, toward where you start", and "+X, to your left".
        elif last and self.word == "facing" and (sets or self.frame.action == "sit down"):
            last.faces = own
        elif last and self.word == "facing" and last.tag in FACINGS:
            self.frame.taken.update(filter(None, [last.span] * (last.name == own.name)))
            self.found[-1] = own
        elif last and not (self.word or last.anchor) and span.tag in ("goal", "thing") and _locates(last, self.frame):
            self._lead(own, last)
        elif last and self.puts and (last.relation, self.word) == ("r.on", "r.at") and kind_in(span.text) == "mark":
            own.anchor, self.found[-1] = last, own  # "On the table, at a spot 2 m ahead."
        elif last and (
            span.tag == "anchor"
            or (self.word and sets)
            or (self.word == "r.on" and last.span and (self.frame.action == "point" or self.frame.has("look")))
            or (after_a_place and not self.word and span.tag in ("home", "whom"))
        ):
            (last.anchor if last.anchor and self.word and span.tag != "anchor" else last).anchor = own
        else:
            self.found.append(own)
        if sets and last and last.anchor is own and own.relation == "r.on":  # "A cup and a book on a table."
            for each in (each for each in self.found if each.tag == last.tag == "thing" and not each.anchor):
                each.anchor = own
        self.word, self.early = self.word * (span.tag in FACINGS), []

    def _ends_there(self, owner: Mention) -> bool:
        """Whether a place that follows what is put or carried is where it goes: "set it down 2 m ahead"."""
        carried = USES.get(self.frame.action) == "carry" and owner.span is not None and is_pronoun(owner.span)
        elsewhere = self.word or self.frame.has("r.to", "r.on", "r.in", "r.at", "r.from", "anchor")
        return (self.puts or carried) and owner.tag == "thing" and not elsewhere

    def measure(self, span: Span, leads: bool) -> None:
        """It `leads` if its noun comes straight after it."""
        owner, sets = self._owner(span), self.frame.op == "set"
        last = next(reversed(self.found), None)
        if last and last.span and is_the_floor(last.span) and _is_on_the_floor(span) and self.puts:
            self.frame.taken.add(last.span)
            self.found[-1] = Mention(None, last.relation, [span])
        elif owner and _is_on_the_floor(span) and self._ends_there(owner):
            self.found.append(Mention(None, "r.at" if self.puts else "r.to", [span]))
        elif owner and self.word == "r.from" and len(self.found) == 1 and not (owner.relation or owner.placed or sets):
            self.frame.take(self.word)  # "Carry it from 2 m ahead."
            owner.measures, self.word = [*owner.measures, span], ""
        elif owner and sets and owner.repeats(span) and owner.span and owner.span.plural:
            sizes = [each for each in owner.measures if not _is_on_the_floor(each)]
            self.found.append(Mention(replace(owner.span, text=f"another {owner.span.text}"), measures=[*sizes, span]))
        elif (
            _is_on_the_floor(span)
            and not (sets or self.frame.has("r.follow", "edge"))
            and (not owner or self.word or owner.tag in ("who", "who.all") or owner.repeats(span))
        ):
            self.found.append(Mention(None, self.word or (owner.relation if owner else ""), [span]))
            self.word = ""
        else:
            (owner.measures if owner and not leads else self.early).append(span)


def mentions_in(frame: Frame) -> list[Mention]:
    """In order. A noun that only tells where another is, or what it faces, belongs to that one."""
    reader, spans = _Reader(frame), list(_spans(frame))
    for before, span, after in zip_longest([None, *spans[:-1]], spans, spans[1:]):
        if not span:
            continue
        if span.tag in (*PREPOSITIONS, "facing"):
            reader.preposition(span.tag, span)
        elif span.tag in NOUNS or (span.tag in FACINGS and reader.word == "facing"):
            reader.noun(span, bool(before and (before.tag.startswith("pos.") or before.tag == "inplace")))
        elif span.tag in MEASURES and span.tag != "pos.apart":
            leads = after and after.tag in ("goal", "thing", "anchor") and f"{span.text} {after.text}" in frame.text
            reader.measure(span, bool(leads and not _is_on_the_floor(span)))
    reader.preposition("")
    found = reader.found
    for way in (own for each in found for own in (each, each.faces) if own and own.tag in FACINGS):
        way.name = _OPPOSITES[way.name] if BACK_TO.search(frame.text) and not _FACES.search(frame.text) else way.name
    for one, other in pairwise(found):  # "The 5 m point."
        if one.placed and not one.span and other.span and kind_in(other.span.text) == "mark" and not other.placed:
            other.measures, other.relation, one.measures = one.measures, one.relation, []
            one.relation = "spent"
    return [
        *(each for each in found if each.relation != "spent"),
        *[Mention(None, measures=reader.early)] * bool(reader.early),
    ]

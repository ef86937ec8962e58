"""Reads the paper's sentences and triplets, in any mixture, into events that have yet to be given their times."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import FEET, HANDS, LIMBS, TRACKS, Form, Point, Track
from lamogen.generator.labanlite.model.validation import form_fault, spoken
from lamogen.generator.labanlite.text.quantities import NUMBER, TIME, read_amount, read_place
from lamogen.generator.labanlite.text.sentences import EXACT, GROUP, group_of, read_meaning
from lamogen.generator.labanlite.text.settings import read_settings
from lamogen.generator.limits import MAX_DURATION_S

_PLACE = r"\([^()]{0,200}\)"
_HEADING = rf"(?:supports?|feet|{GROUP})"
LABEL = re.compile(rf"\[ ?({_HEADING}) ?\]|({_HEADING}) ?(?::|$|(?=\(|\[[^a-z]))", re.I)
_FILLER = re.compile(r"(?:[\s,;.:&|\]{}]|-(?!>)|\[(?= ?[(\[])|and\b)+", re.I)
_CAPTION = re.compile(
    r"(?:\[caption\]|caption ?:):?([^\[]*)|\[number\]:? ?\d*|\[\d+\]|\d+(?=[.)]? ?\[[a-z])|\[ ?\]|none\b", re.I
)
_LINK = re.compile(r"(while\b)|(?:then|next|finally)\b|->|→", re.I)
_TUPLE = re.compile(
    rf"[(\[]([^()\[\]]{{0,200}})[)\]]|((?:{GROUP}|left|right) ?,[^,()]{{1,100}}, ?{NUMBER} ?(?:s\b|sec\w*)?)", re.I
)
_SENTENCE = re.compile(
    rf"(?:the )?(?P<group>{GROUP})?[ :,]*(?P<words>[\w -]{{1,100}}?),? (?:in|for|over) (?P<time>{TIME})", re.I
)
_EXTRA = re.compile(
    rf",? ?(?:(?:starting )?at (?P<at>{TIME})|to ?(?P<to>{_PLACE})|via(?P<via>(?: ?{_PLACE})+)"
    r"|with ?\((?P<form>[^()]{0,400})\))",
    re.I,
)
_ENDING = re.compile(r" ?(?:$|[,;.(\[|&→-]|(?:and|then|while)\b)", re.I)
_GROUP_NAMES = ", ".join(map(spoken, TRACKS))


Link = Literal["while", "then"] | None


@dataclass(frozen=True)
class Statement:
    track: Track
    meaning: int
    duration_s: float
    link: Link
    """Whether it starts with the statement before it, or after that one. Otherwise its own track sets the time."""
    start_s: float | None = None
    target: Point | None = None
    via: tuple[Point, ...] = ()
    form: Form | None = None


def _seconds(text: str, shortest: float = 0.001) -> float:
    seconds = read_amount(text, "s")
    if not shortest <= seconds <= MAX_DURATION_S:
        raise UserError(f"{text.strip()!r} is not a time from {shortest:g} to {MAX_DURATION_S} seconds")
    return seconds


class Scanner:
    """Remembers, from line to line, the last label, such as [Left hand], and a "while" that is still open."""

    def __init__(self) -> None:
        self.caption = ""
        self._label: tuple[Track, ...] = ()
        self._link: Link = None

    def scan(self, line: str) -> Iterator[Statement]:
        line, at = re.sub(r"""["'‘’“”*`]""", "", line), 0
        while at < len(line):
            if found := LABEL.match(line, at):
                self._label = group_of(found[1] or found[2]) or FEET
            elif found := _CAPTION.match(line, at):
                self.caption = (found[1] or self.caption).strip(" .")
            elif found := _LINK.match(line, at):
                self._link = "while" if found[1] else "then"
            elif found := _FILLER.match(line, at):
                pass
            elif found := _TUPLE.match(line, at):
                yield from self._tuple(found[0], [field.strip() for field in (found[1] or found[2] or "").split(",")])
            elif found := _SENTENCE.match(line, at):
                extras: dict[str, str] = {}
                end = found
                while (extra := _EXTRA.match(line, end.end())) and extra.lastgroup not in extras:
                    extras[str(extra.lastgroup)], end = extra[str(extra.lastgroup)], extra
                if not _ENDING.match(line, end.end()):
                    rest = line[end.end() :].strip()[:40]
                    raise UserError(
                        f"cannot read {rest!r}. After the seconds may come 'at 2 s', 'to (...)', 'via (...)' "
                        "or 'with (...)'"
                    )
                yield from self._sentence(found, extras)
                found = end
            else:
                raise UserError(
                    f"cannot read {line[at : at + 60]!r}. Write a sentence such as 'left foot steps forward in 0.5 "
                    "seconds', or a triplet such as (left, 2, 0.5)"
                )
            at = found.end()

    def _joined(self, index: int) -> Link:
        link, self._link = self._link, None
        return "while" if index else link

    def _tuple(self, text: str, fields: list[str]) -> Iterator[Statement]:
        if len(fields) == 2 and self._label and self._label != FEET:
            tracks: tuple[Track, ...] | None = self._label
        elif len(fields) == 3:
            part = "hand" if set(self._label) & set(HANDS) else "foot"
            tracks = group_of(fields[0]) or group_of(f"{fields[0]} {part}")
        else:
            raise UserError(
                f"{text[:40]} should be (left or right, meaning, seconds) after [Support], or (meaning, seconds) "
                "after [Left hand] or [Right hand]"
            )
        if not tracks or tracks[0] not in LIMBS:
            raise UserError(f"{text[:40]} should be for left, right or one of {', '.join(map(spoken, LIMBS))}")
        for index, track in enumerate(tracks):
            yield Statement(track, read_meaning(track, fields[-2]), _seconds(fields[-1]), self._joined(index))

    def _sentence(self, found: re.Match[str], extras: dict[str, str]) -> Iterator[Statement]:
        words = found["words"]
        tracks = group_of(found["group"]) if found["group"] else self._label
        if not found["group"] and tracks == FEET:
            side, _, words = words.partition(" ")
            tracks = group_of(f"{side} foot")
        if not tracks:
            raise UserError(f"{found[0][:60]!r} should begin with one of: {_GROUP_NAMES}")
        for index, track in enumerate(tracks):
            target = read_place(track, extras["to"][1:-1]) if "to" in extras else None
            via = tuple(read_place(track, place[1:-1]) for place in re.findall(_PLACE, extras.get("via", "")))
            if via and target is None:
                raise UserError("it has places on the way but none to arrive at: add 'to (...)'")
            start_s = _seconds(extras["at"], 0) if "at" in extras else None
            meaning = read_meaning(track, words, target is not None)
            form = Form(**read_settings(Form, extras["form"].replace(EXACT, ""))) if "form" in extras else None
            if form and (fault := form_fault(track, form)):
                raise UserError(fault)
            yield Statement(track, meaning, _seconds(found["time"]), self._joined(index), start_s, target, via, form)

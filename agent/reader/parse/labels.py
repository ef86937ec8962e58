"""Labelled words as frames. Whatever can be read exactly is, and overrules the label."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress, groupby, takewhile
from typing import NamedTuple

from rapidfuzz.distance import OSA

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.parse import tables
from lamogen.agent.reader.parse.amounts import UNITS, Amount, amount_of, digits, numbers_in, place_of
from lamogen.agent.reader.parse.measures import with_whole_measures
from lamogen.agent.reader.parse.words import Word
from lamogen.agent.reader.schema import (
    ACTION,
    AMOUNTS,
    MEASURES,
    NOUNS,
    PARTS,
    PREPOSITIONS,
    QUALITIES,
    SMALL_WORDS,
    TAUGHT,
    UNKNOWN,
    UNMET,
)
from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.knowledge_base.catalogue import key_of, shipped
from lamogen.knowledge_base.encoder import is_common_word

_SIDE_WORDS = {
    word: side
    for side, words in {
        "left": "left l lt lft leftward leftwards lefthand",
        "right": "right r rt rite rightward rightwards righthand",
        "both": "both two 2",
        "other": "other opposite wrong free far",
    }.items()
    for word in words.split()
}
_JOINING, _LATER = ("and", "also", "plus"), ("then", "next", "after", "afterwards", "afterward", "finally", "lastly")
_TAG_OF_UNIT = {"seconds": "time", "frames": "time", "metres": "dist", "degrees": "angle"}
_TAG_OF_UNIT |= {unit: unit for unit in ("pace", "fps", "bpm")}
_COMPARED = {word: word for word in ("faster", "slower", "higher", "wider", "narrower", "bigger", "smaller")}
_COMPARED |= {"slow": "slower", "slowly": "slower", "quicker": "faster", "quickly": "faster"}
_OPPOSED = ({"faster", "slower"}, {"higher", "lowered"}, {"wider", "narrower"}, {"bigger", "smaller"})
_REVERSING = frozenset("too not no less so dont don't never isn't it's is was looks feels seems why".split())  # noqa: SIM905
"""With one of these, "slow" may be a complaint."""
_MULTIPLIED = ("as", "faster", "quicker", "slower", "higher", "bigger", "smaller", "longer", "wider", "deeper")
_SOME = 3
_PLAIN_AMOUNTS = ("count", "num", *_TAG_OF_UNIT.values())


class Clause(NamedTuple):
    op: str
    link: str
    action: str
    words: tuple[Word, ...]
    tags: tuple[str, ...]


def _key(text: str) -> str:
    return " ".join(word for word in key_of(text).split() if word not in ("his", "her", "their", "your", "its", "my"))


def inflections(name: str) -> list[str]:
    """Of a name that begins with a verb, or ends with a noun. Not all of them are English."""
    first, space, rest = _key(name).partition(" ")
    stem = first.removesuffix("e")
    verbs = (
        first,
        f"{first}s",
        f"{stem}es",
        *(each + end for each in (stem, first + first[-1:]) for end in ("ing", "ed")),
    )
    return [*(verb + space + rest for verb in verbs), f"{first}{space}{rest}s"]


def is_named(record: str, words: str) -> bool:
    """Whether some words are a record's own name."""
    return _key(words) in inflections(record)


@cache
def _untrained_names(trained: Sequence[str]) -> dict[str, str]:
    others = [(name, record.name) for name, record in shipped().names.items() if record.name not in trained]
    own = [(name, name) for name in trained]
    return {form: record for name, record in (*others, *own) for form in inflections(name)}


def _action(words: str, likeliest: str, trained: Sequence[str]) -> str:
    """A record that the messages never name, such as a new one, is found by its names."""
    if not words or TAUGHT in words or is_named(likeliest, words):
        return words and likeliest
    named = _untrained_names(trained).get(_key(words), "")
    # The words around a name of one word may make it a kind of that action, as in "kick a ball".
    overrules = named not in trained or likeliest == UNKNOWN or " " in words
    return named if named and overrules else likeliest


def _whole_amounts(clause: Clause) -> list[str]:
    """The tags, so that a number's words and the unit after it are one span, and no number goes unlabelled."""
    words = [word.text for word in clause.words]
    tags = with_whole_measures(words, clause.tags)
    singles = ((1, at, at + 1) for at in range(1, len(words)) if words[at - 1] == "for" and words[at] in ("a", "an"))
    for _, start, end in (*numbers_in(words), *singles):
        tag = next((each for each in tags[start:end] if each in AMOUNTS), "")
        measures = UNITS.get("".join(words[end : end + 1]), ("",))[0] == "seconds" and not any(tags[end : end + 1])
        if (
            not tag
            and (measures or digits(words[start]) is not None)
            and not any(tags[start:end])
            and clause.op != "chat"
        ):
            tag = "num" if words[end : end + 1] not in ([")"], ["."], [":"]) or start else ""
        if tag and all(each in ("", *AMOUNTS) for each in tags[start:end]):
            unit = end + (words[end : end + 1] == ["-"])
            joins = unit < len(words) and UNITS.get(words[unit], ("",))[0] in _TAG_OF_UNIT
            end = unit + 1 if joins and tags[unit] in ("", *AMOUNTS) and words[unit] != "foot" else end
            tags[start:end] = [tag] * (end - start)
    return tags


def _is_english(word: str) -> bool:
    stem = re.sub(r"(?<=...)(e?s|ed|ing)$", "", word)
    return not word.isalpha() or any(each in tables.current()[0].words or is_common_word(each) for each in (word, stem))


def _side_of(word: str) -> str:
    """The messages have some slips so often that they pass for words."""
    slips = (side for side in SIDES if not is_common_word(word) and OSA.distance(word, side) == 1)
    return _SIDE_WORDS.get(word) or next(slips, "")


def _span(tag: str, words: Sequence[Word], source: str, clause: Clause) -> Span:
    texts = [word.text for word in words]
    sides = [side for text in texts if (side := _side_of(text))]
    side = "both" if {*SIDES} <= {*sides} else sides[0] if sides else ""
    side = side or "right" * (tag in PARTS and texts[:-1] == ["one"])
    if side in SIDES and tag.rpartition(".")[2] in SIDES:
        pushed = (
            tag in SIDES
            and clause.action in ("stumble", "get hit")
            and any(word.text == "from" for word in clause.words)
        )
        tag = tag.replace(tag.rpartition(".")[2], other_side(side) if pushed else side)
    amount: Amount | None = amount_of(texts) if tag in (*AMOUNTS, *MEASURES, "path.circle", "take.at") else None
    if amount:
        before = clause.words[: clause.words.index(words[0])][-1:]
        amount = amount._replace(of_whole=not {"to", "at"}.isdisjoint(word.text for word in (*before, words[0])))
    if amount and tag in _PLAIN_AMOUNTS:
        tag = _TAG_OF_UNIT.get(amount.unit, tag)
    after = [word.text for word in clause.words[clause.words.index(words[-1]) + 1 :][:1]]
    if tag == "count" and amount and amount.unit == "times" and {*after} & {*_MULTIPLIED}:
        tag = "factor"
    said = {word.text for word in clause.words}
    if len(texts) == 1 and {tag, _COMPARED.get(texts[0])} in _OPPOSED and _REVERSING.isdisjoint(said):
        tag = _COMPARED[texts[0]]
    if tag == "factor" and amount and amount.unit == "share" and "by" in said:
        amount = amount._replace(value=100 * amount.value, unit="percent")
    if tag == "at" and texts[0] == "on" and texts[-1] in ("counts", "beats"):
        tag = "time"
    plural = texts[-1] == "feet" or any(
        re.search("[^su']s$", text) for text in (texts[:2] if "." in tag else texts[-1:])
    )
    plural = plural and not (tag in PARTS and texts[-1] in ("fingers", "toes", "fingertips", "pelvis"))
    plural = plural or (tag in ("more", "less") and UNITS.get("".join(after), ("",))[0] == "times")
    place = place_of(texts) if tag == "nth" else None
    compares = tag in QUALITIES and any(text.endswith("er") or text in ("more", "less") for text in texts)
    known = any(map(_is_english, texts))
    strange = not (known or amount or place or tag in (ACTION, *UNMET, *NOUNS, "name"))
    text = source[words[0].start : words[-1].end]
    return Span(tag, text, side, plural, amount, place, "back" in texts, compares, strange)


def _says_one(clause: Clause) -> bool:
    """Whether an "a" leads up to the action or the step: "a big jump", "take a step"."""
    for at in (at for at, word in enumerate(clause.words) if word.text in ("a", "an") and clause.op in ("do", "add")):
        rest = zip(clause.words[at + 1 :], clause.tags[at + 1 :], strict=True)
        said = [tag for word, tag in takewhile(lambda pair: pair[1] or pair[0].text in "-,", rest)]
        if clause.tags[at] in ("", ACTION) and {ACTION, "step"} & {*said} and ACTION not in clause.tags[:at]:
            return True
    return False


def _says_some(clause: Clause) -> bool:
    """As in "throw some punches"."""
    texts = [word.text for word in clause.words]
    named = takewhile(lambda pair: pair[1] == ACTION, [*zip(texts, clause.tags, strict=True)][::-1])
    own = [text for text, _ in named if text != "some"]
    return bool(own) and "some" in texts[-len(own) - 1 :] and is_named(clause.action, own[0]) and own[0][-1] == "s"


def _only_places(clause: Clause) -> bool:
    return clause.op in ("do", "add") and not any(tag.startswith((ACTION, "shape.")) for tag in clause.tags)


def _with_its_unit(clause: Clause) -> Clause:
    """ "Two more seconds" is read as "two seconds more"."""
    order = list(range(len(clause.words)))
    for at in order[1:-1]:
        parted = clause.tags[at] in ("more", "less") and clause.tags[at - 1] in AMOUNTS
        if parted and UNITS.get(clause.words[at + 1].text, ("",))[0] in _TAG_OF_UNIT:
            order[at : at + 2] = at + 1, at
    return clause._replace(words=tuple(clause.words[at] for at in order), tags=tuple(clause.tags[at] for at in order))


def _spans(clause: Clause, source: str) -> Iterator[Span]:
    for tag, run in groupby(zip(clause.words, _whole_amounts(clause), strict=True), lambda pair: pair[1]):
        words = [word for word, _ in run]
        telling = (word.text not in SMALL_WORDS and (word.text[0].isalnum() or word.text[0] in "[+") for word in words)
        if tag and (tag in ("name", *AMOUNTS, *PREPOSITIONS, *NOUNS) or any(telling)):
            yield _span(tag, words, source, clause)
        if tag == "out" and [word.text for word in words].count("side") == 2 and "tilt" in clause.tags:
            yield Span("return", "")
        if tag == "hand" and words[-1].text in ("fist", "fists") and _only_places(clause):
            yield Span("shape.fist", "")
        if tag == "hand" and words[-1].text == "finger" and _only_places(clause) and "to." in " ".join(clause.tags):
            yield Span("fingertip", "")
    if "count" not in clause.tags and _says_one(clause):
        yield Span("count", "", amount=Amount(1, stated=False))
    elif "count" not in clause.tags and _says_some(clause):
        yield Span("count", "", amount=Amount(_SOME, stated=False))


def _follows(clause: Clause) -> str:
    texts = [word.text for word in clause.words]
    if texts[:2] in (["after", "that"], ["after", "this"], ["follow", "up"], ["finish", "by"], ["end", "by"]):
        return "then"
    if texts[0] not in (*_JOINING, *_LATER) or texts[0] == "after":
        return ""
    return "and" if {*_LATER}.isdisjoint(texts) else "then"


def _as_a_name(clause: Clause) -> Clause:
    """A request that is only a record's name or alias is that action, unless it tells what a part does."""
    named = [word.text not in (*_JOINING, *_LATER) for word in clause.words]
    record = shipped().keys.get(_key(" ".join(word.text for word in compress(clause.words, named))))
    of_a_part = ACTION not in clause.tags and not {*PARTS, "look"}.isdisjoint(clause.tags)
    of_a_thing = ACTION in clause.tags and "goal" in clause.tags
    if (
        not record
        or clause.op not in ("do", "add")
        or of_a_part
        or of_a_thing
        or record.manner
        or record.category == "turn"
    ):
        return clause
    tags = tuple(ACTION * (own and word.text not in ("a", "an")) for word, own in zip(clause.words, named, strict=True))
    return clause._replace(action=record.name, tags=tags)


def frame_of(clause: Clause, source: str) -> Frame:
    clause = _as_a_name(clause)
    table, text = tables.current()[0], source[clause.words[0].start : clause.words[-1].end].strip(" ,;.:!\n")
    words = [word.text for word, tag in zip(clause.words, clause.tags, strict=True) if tag == ACTION]
    action, cues = _action(" ".join(words), clause.action, table.actions), tables.cues_of(words)
    if action in table.cues and not is_named(action, " ".join(words)) and not any(map(_is_english, words)):
        action = UNKNOWN
    guessed = action in table.cues and 2 * len(cues & table.cues[action]) <= len(cues) > 0
    spans, heads = tuple(_spans(_with_its_unit(clause), source)), clause.words[-1].text == ":"
    return Frame(clause.op, clause.link, text, action, spans, guessed, _follows(clause), heads)

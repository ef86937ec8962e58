"""Text as words: split, stemmed, and with numbers read."""

import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from lamogen.knowledge_base.record import listed

_WORD = re.compile(
    r"\d{1,3}(?:,\d{3})+(?!\d)|\d+/\d+|\d+(?:st|nd|rd|th)\b|\d*\.\d+|\d+,\d{1,2}(?!\d)|\d+|[^\W\d_]+(?:['’]\w+)?|\S"
)
_SYMBOLS = str.maketrans(
    {"×": "x", "º": "°", "˚": "°", "⁄": "/", "–": "-", "—": ",", "\n": ".", "&": ",", "+": ",", "→": ","}
)
_PAIRED = ("arm", "hand", "leg", "foot", "knee", "elbow", "shoulder", "fist")


class Word(NamedTuple):
    stem: str
    text: str
    """In lower case, without apostrophes."""
    start: int
    end: int
    number: float | None = None

    @property
    def plural(self) -> bool:
        return self.text == "feet" or (self.text.endswith("s") and not self.text.endswith("ss"))

    @property
    def key(self) -> str:
        """The stem, marked if it is a pair of limbs."""
        return f"{self.stem}s" if self.plural and self.stem in _paired_stems() else self.stem


@cache
def vocabulary() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text("utf-8"))


@cache
def inverted(*table: str) -> dict[str, str]:
    """A table of the vocabulary, from each listed phrase to its key."""
    found = vocabulary()
    for name in table:
        found = found[name]
    return {phrase: key for key, phrases in found.items() for phrase in listed(phrases)}


@cache
def _paired_stems() -> frozenset[str]:
    return frozenset(map(stem, _PAIRED))


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """Crude, and the same for the vocabulary as for the text, which is all that matching needs."""
    if word in listed(vocabulary()["unstemmed"]):
        return word
    if word in (irregular := inverted("irregular")):
        word = irregular[word]
    else:
        if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
            word = word[:-3] + "y" if word.endswith("ies") and len(word) > 5 else word[:-1]
        if (found := re.fullmatch(r"(.*[aeiouy].*?)(?:ing|(?<!e)ed)", word)) and len(found[1]) > 2:
            word = re.sub(r"([^aeioulsfz])\1$", r"\1", found[1])
    return word[:-1] if len(word) > 3 and word.endswith("e") and not word.endswith("ee") else word


def tidied(text: str) -> str:
    """With each number before its unit, and with plain symbols."""
    for pattern, plain in vocabulary()["patterns"]:
        text = re.sub(pattern, plain, text, flags=re.IGNORECASE)
    return unicodedata.normalize("NFKC", re.sub(r"(?<=\d)(?=[½¼¾])", " ", text.replace("º", "°"))).translate(_SYMBOLS)


def _digits(text: str) -> float | None:
    if "/" in text[1:]:
        above, below = map(float, text.split("/"))
        return above / below if below else None
    if not re.fullmatch(r"[\d.,]*\d", text):
        return None
    return float(text.replace(",", "") if re.fullmatch(r"\d{1,3}(,\d{3})+", text) else text.replace(",", "."))


def split(text: str) -> list[Word]:
    found = []
    for match in _WORD.finditer(text):
        word = re.sub(r"['’]", "", match[0].casefold())
        if word and (word != "-" or re.match(r"\s-\d", text[max(match.start() - 1, 0) : match.end() + 1])):
            found.append(Word(stem(word), word, match.start(), match.end(), _digits(word)))
    return found


def _continued(value: float, spelled: bool, word: Word, after_and: bool) -> float | None:
    """The number so far with one more word, if that word carries it on."""
    if factor := inverted("multipliers").get(word.text):
        return (
            value + float(factor) if after_and and float(factor) < 1 else None if after_and else value * float(factor)
        )
    more = word.number if word.number is not None and word.number < 1 else inverted("numbers").get(word.text)
    if more is None or (word.number is None and not spelled):
        return None
    if value in (1, 2, 3) and float(more) >= 20 and not after_and:  # "One eighty", "three sixty".
        return 100 * value + float(more)
    fits = float(more) < 1 or (value >= 20 and value % (10 if float(more) < 10 else 100) == 0)
    return value + float(more) if fits and (not after_and or value >= 100 or float(more) < 1) else None


def with_numbers(words: list[Word]) -> list[Word]:
    """Each run of words that spells a number becomes one word: "two and a half", "a hundred and twenty"."""
    found: list[Word] = []
    at = 0
    while at < len(words):
        word = words[at]
        named = inverted("numbers").get(word.text) or inverted("multipliers").get(word.text)
        value = float(named) if named else word.number
        at += 1
        if value is None:
            found.append(word)
            continue
        end = word.end
        while True:
            skip = 0
            while [each.text for each in words[at + skip : at + skip + 1]] in (["and"], ["a"])[
                bool(skip) :
            ] and skip < 2:
                skip += 1
            after_and = bool(skip) and words[at].text == "and"
            if (
                at + skip >= len(words)
                or (longer := _continued(value, bool(named), words[at + skip], after_and)) is None
            ):
                break
            value, end, at = longer, words[at + skip].end, at + skip + 1
        found.append(Word(f"{value:g}", word.text, word.start, end, value))
    return found

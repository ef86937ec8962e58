"""A message as words, with slips of the keyboard mended."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from lamogen.knowledge_base.encoder import is_common_word

_WORD = re.compile(
    r"\d{1,3}(?:,\d{3})+(?!\d)|\d+/\d+|\d+(?:st|nd|rd|th)\b|(?<![\w.])\.\d+|\d+\.\d+|\d+,\d{1,2}(?![\d,])|\d+"
    r"|[½¼¾]|[^\W\d_½¼¾º]+(?:['’][^\W\d_]+)?|\S|\n+"
)
_SYMBOLS = str.maketrans({"×": "x", "º": "°", "˚": "°", "–": "-", "−": "-", "—": ",", "→": ",", "’": "'", "\n": "."})
_SHORTEST, _LONG = 3, 8


class Word(NamedTuple):
    text: str
    """In lower case."""
    start: int
    end: int


def words_of(text: str) -> list[Word]:
    """What cannot be seen is no word, and a mark that is repeated is one."""
    found: list[Word] = []
    for match in _WORD.finditer(text):
        word = unicodedata.normalize("NFKC", match[0].translate(_SYMBOLS)).replace("⁄", "/").casefold()
        word = word[:1] if match[0].isspace() else word
        if word.isprintable() and (any(map(str.isalnum, word)) or not found or found[-1].text != word):
            found.append(Word(word, *match.span()))
    return found


def mended(word: Word, known: Mapping[str, int]) -> list[Word]:
    """The word as it was meant, which may be two that ran together. `known` has how often each is used.

    A real word is never mended: "bump" is no slip for "jump".
    """
    typed = word.text
    if typed in known or len(typed) < _SHORTEST or not typed.isalpha():
        return [word]
    if any(is_common_word(each) for each in (typed, re.sub(r"(?<=....)(s|ed|ing|ly)$", "", typed))):
        return [word]
    near = process.extract(typed, known.keys(), scorer=OSA.distance, score_cutoff=1 + (len(typed) >= _LONG), limit=20)
    closest = [meant for meant, far, _ in near if far == near[0][1] and (meant[0] == typed[0] or far == 1)]
    # Swapped letters are the likeliest slip, then a missing one, and the first letter is seldom wrong.
    likely = {each: (sorted(each) == sorted(typed), each[0] == typed[0], len(each), known[each]) for each in closest}
    best = max(likely, key=likely.__getitem__, default="")
    halves = [(typed[:cut], typed[cut:]) for cut in range(3, len(typed) - 1)]
    halves = [pair for pair in halves if min(known.get(half, 0) for half in pair) >= 100]
    meant = halves[0] if halves and not (best and near[0][1] == 1) else (best or typed,)
    return [word._replace(text=each) for each in meant]

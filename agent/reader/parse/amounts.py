"""Numbers and units, read exactly from the words that the encoder points at."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from lamogen.knowledge_base.encoder import is_common_word
from lamogen.tools.targets import ORDINALS


def _each(table: dict[str, float]) -> dict[str, float]:
    return {word: value for words, value in table.items() for word in words.split()}


_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = _each(
    {word: n for n, word in enumerate(f"{_SMALL} seventeen eighteen nineteen".split())}
    | {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
    | {"once single": 1, "twice double doubled couple pair": 2, "thrice triple treble": 3, "quadruple": 4, "fourty": 40}
)
_SCALES = _each({"dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9})
_SHARES = _each(
    {"half halve halved halfway midway midpoint middle semi semicircle semicircular": 1 / 2, "third thirds": 1 / 3}
    | {"quarter quartercircle quarters fourth fourths": 1 / 4, "eighth eighths": 1 / 8, "tenth tenths": 1 / 10}
)
_VAGUE = _each(
    {"few some couple": 3, "several multiple repeatedly after again over continuously": 4, "many lots bunch": 6}
)
_UNITS: dict[str, dict[str, float]] = {
    "seconds": {"ms millisecond milliseconds": 0.001, "while": 3, "breath breaths": 4}
    | {"s sec secs second seconds moment instant": 1.0, "min mins minute minutes": 60, "hour hours hr h": 3600},
    "frames": {"f fr frame frames": 1},
    "beats": {"count counts beat beats cts": 1, "bar bars measure measures": 4, "eights": 8},
    "metres": {"m meter meters metre metres": 1, "cm centimeter centimeters centimetre centimetres": 0.01, "mm": 0.001}
    | {"km k kilometer kilometers kilometre kilometres": 1000, "ft foot feet '": 0.3048, 'inch inches "': 0.0254}
    | {"yd yds yard yards": 0.9144, "mile miles": 1609.344},
    "degrees": {"° deg degs degree degrees grad": 1, "rad radian radians": 57.29578},
    "turns": {"turn turns circle circles semicircle lap laps rotation rotations revolution revolutions": 1},
    "percent": {"% percent": 1},
    "pace": {"mps": 1, "kph kmh": 1 / 3.6, "mph": 0.44704},
    "fps": {"fps hz": 1},
    "bpm": {"bpm": 1},
    "times": {"x time times rep reps repetition repetitions": 1},
    "steps": {"step steps paces strides": 1},
    "rounds": {"round rounds circuit circuits": 1},
    "sets": {"set sets": 1},
}
UNITS = {word: (unit, size) for unit, table in _UNITS.items() for word, size in _each(table).items()}
_PER = {("metres", "seconds"): "pace", ("frames", "seconds"): "fps", ("beats", "seconds"): "bpm"}
_PLACES = {word: n for n, word in enumerate(ORDINALS, 1)} | _each(
    {"original initial opening former earliest beginning": 1, "last final latest latter closing previous ending": -1}
)
_KNOWN = (*NUMBERS, *_SHARES, *UNITS, *_PLACES)


class Amount(NamedTuple):
    value: float
    unit: str = ""
    """A key of `_UNITS`, in seconds, metres, degrees or m/s; "share" for "half"; "" for a bare number."""
    more: tuple[float, ...] = ()
    """Its further numbers, as in "3 m by 2 m" and "3x10"."""
    stated: bool = True
    """It is not only "a", "a few" or "a moment"."""
    onward: bool = False
    """It counts from what came before: "after 2 s"."""
    of_whole: bool = False
    """It is what something is to be, and not to change by: "shorten it to 4 s", "at 50% speed"."""


def _meant(word: str) -> str:
    if word in _KNOWN or len(word) < 4 or not word.isalpha() or is_common_word(word):
        return word
    found = process.extractOne(word, _KNOWN, scorer=OSA.distance, score_cutoff=1)
    return found[0] if found else word


def digits(word: str) -> float | None:
    if found := re.fullmatch(r"(\d+)/(\d+)", word):
        return float(found[1]) / float(found[2]) if float(found[2]) else None
    if not re.fullmatch(r"[\d.,]*\d", word):
        return None
    return float(word.replace(",", "" if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", word) else "."))


def _carried_on(value: float, word: str, after_and: bool) -> float | None:
    """The number so far with one more word, if that word belongs to it."""
    if word in _SCALES or word in _SHARES:
        part = _SCALES.get(word) or _SHARES[word]
        return value * part if not after_and else value + part if part < 1 else None
    more = NUMBERS.get(word, digits(word) if "/" in word else None)
    if more is None or (word in ("twice", "double", "triple") and value):
        return None
    if value in (1, 2, 3, 5, 7) and more >= 20 and not after_and:  # "One eighty", "three sixty".
        return 100 * value + more
    fits = more < 1 or (value >= 20 and value % (10 if more < 10 else 100) == 0 and (not after_and or value >= 100))
    return value + more if fits else None


def numbers_in(words: Sequence[str]) -> Iterator[tuple[float, int, int]]:
    """Each number, with where its words start and end: "two and a half", "a hundred and twenty"."""
    at = 0
    while at < len(words):
        start, word, at = at, words[at], at + 1
        if (value := NUMBERS.get(word, _SCALES.get(word) or _SHARES.get(word) or digits(word))) is None:
            continue
        while True:
            skipped = next(n for n in range(at, len(words) + 1) if words[n : n + 1] not in (["and"], ["a"], ["-"]))
            if words[at : at + 1] == ["point"] and words[at + 1 : at + 2] and words[at + 1] in NUMBERS:
                value, at = value + NUMBERS[words[at + 1]] / 10, at + 2
            elif skipped < len(words) and (longer := _carried_on(value, words[skipped], "and" in words[at:skipped])):
                value, at = longer, skipped + 1
            else:
                break
        negative = start and words[start - 1] in ("-", "minus", "negative") and start == 1
        yield -value if negative else value, start, at


def amount_of(said: Sequence[str]) -> Amount | None:
    """Of one span's words, in lower case. None if they have neither a number nor a unit."""
    words = list(map(_meant, said))
    if words[-2:] == ["second", "half"]:
        words = ["half"]
    if words[-1:] in (["beat"], ["count"], ["frame"]) and len(words) > 1 and (nth := place_of(words[-2:-1])):
        words[-2] = str(nth.number) if (nth.number or 0) > 0 and not words[-2].isdecimal() else words[-2]
    numbers = list(numbers_in(words))
    units = [(at, *UNITS[word]) for at, word in enumerate(words) if word in UNITS]
    units = [each for each in units if each[1] != "times"] or units
    unit, size = units[0][1:] if units else ("", 1)
    if len(units) > 1 and {"/", "per", "a", "an"} & {*words[units[0][0] : units[1][0]]}:
        unit = _PER.get((unit, units[1][1]), unit)
        size = size / units[1][2] * (60 if unit == "bpm" else 1) if unit != units[0][1] else size
    onward = "after" in words and unit != "frames"
    if not numbers:
        vague = next((_VAGUE[word] for word in words if word in _VAGUE), None)
        if unit in ("fps", "bpm", "pace", "percent"):
            return None
        if "right" in words and "angle" in words:
            return Amount(90, "degrees")
        if not (unit or vague or {"a", "an", "full", "complete", "completely", "whole", "another", "all"} & {*words}):
            return None
        one = not unit or (not vague and words[units[0][0]] not in ("moment", "instant", "while"))
        return Amount((vague or 1) * size, unit, stated=one and not vague and bool(unit), onward=onward)
    values = [value for value, _, _ in numbers]
    if len(numbers) == 2 and unit == "beats" and numbers[1][2] <= units[0][0] and numbers[0][2] == numbers[1][1]:
        values = [values[0] * values[1]]  # "Two eight-counts."
    elif units and words[units[0][0] + 1 :][:3] == ["and", "a", "half"]:
        values = [values[-1] + (values[0] if len(values) > 1 else 1)]  # "A second and a half."
    elif len(units) == len(values) == 2 and units[0][1] == units[1][1] and units[0][2] > units[1][2]:
        values = [values[0] + values[1] * units[1][2] / size]  # "1 min 30 s."
    elif len(values) == 2 and ":" in words:
        values, unit, size = [60 * values[0] + values[1]], "seconds", 1
    elif not unit and words[-1] in ("full", "complete", "whole"):
        unit = "turns"
    elif not unit and values[0] < 1 and (words[numbers[0][2] - 1] in _SHARES or "/" in words[numbers[0][2] - 1]):
        unit = "share"
    return Amount(values[0] * size, unit, tuple(value * size for value in values[1:]), onward=onward)


class Place(NamedTuple):
    """Which of several."""

    number: int | None
    """From 1, or from the end if it is negative. None is the middle one, and 0 the other one."""
    many: int = 1
    """ "The last two" is -1 and 2."""
    of: str = ""
    """ "round", "set", "step" or "rep", if the words say so."""


def place_of(said: Sequence[str]) -> Place | None:
    words = list(map(_meant, said))
    places = [
        int(_PLACES[w]) if w in _PLACES else int(w[:-2])
        for w in words
        if w in _PLACES or w[:-2].isdecimal() > w.isdecimal()
    ]
    numbers = [int(value) for value, _, _ in numbers_in([word for word in words if word not in (*_PLACES, "one")])]
    of = next((kind for kind in ("round", "set", "step", "rep") if kind in words), "")
    if "penultimate" in words or (len(places) == 2 and places[1] == -1):
        return Place(-max(places[:1] or [2]), 1, of)
    if "middle" in words or "other" in words:
        return Place(None if "middle" in words else 0, 1, of)
    if places:
        return Place(places[0], numbers[0] if numbers and numbers[0] > 0 else 1, of)
    return Place(numbers[0] if numbers else 1, 1, of) if numbers or "one" in words else None

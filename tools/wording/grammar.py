"""The little English that sentences are put together with."""

import re
from collections.abc import Iterable

from lamogen.generator.body.skeleton import SIDES
from lamogen.tools.targets import ORDINALS

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_DOUBLES = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]|squat|.*step")
_PLACE = re.compile(
    r"( back| forward)? (de|from|in|of|off|on|onto|to|under|with) | (ahead|around|aside|behind|down|up)$"
)
"""What follows the head of a noun phrase."""
_UNCOUNTED = re.compile(r"(?!.*\b(swing|\w*spring|landing)$).*\w\wing")
"""A noun such as "guitar playing", which is counted in bouts."""
_AN = re.compile(r"(?!one\b|u[^aeiounp][aeiou]|uni)[aeiouAEIOU]")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def listed(items: Iterable[str], most: int = 12) -> str:
    """As in "a, b and c"."""
    said = list(items)
    if len(said) > most:
        said[most - 1 :] = [f"{len(said) - most + 1} more"]
    return " and ".join(filter(None, (", ".join(said[:-1]), *said[-1:])))


def _countable(noun: str) -> str:
    return f"bout of {noun}" if _UNCOUNTED.fullmatch(_PLACE.split(noun)[0]) else noun


def plural(noun: str) -> str:
    noun = _countable(noun)
    if place := _PLACE.search(noun):
        return plural(noun[: place.start()]) + noun[place.start() :]
    if noun == "foot":
        return "feet"
    if noun.endswith("s") and not noun.endswith("ss"):
        return noun
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def amount(count: float, unit: str) -> str:
    return f"{count:g} {_countable(unit) if count == 1 else plural(unit)}"


def some(count: int, noun: str) -> str:
    """As in "a bow", "two bows" and "12 bows"."""
    if count == 1:
        noun = _countable(noun)
        return f"{'an' if _AN.match(noun) else 'a'} {noun}"
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} {plural(noun)}"


def ordinal(number: int) -> str:
    if number <= len(ORDINALS):
        return ORDINALS[number - 1]
    return f"{number}{'th' if number % 100 // 10 == 1 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def gerund(clause: str) -> str:
    """Of a clause that opens with its verb, or with two: "bob and weave"."""
    verb, space, rest = clause.partition(" ")
    if rest.startswith("and "):
        rest = f"and {gerund(rest.removeprefix('and '))}"
    if verb.endswith("ie"):
        verb = f"{verb[:-2]}y"
    elif verb.endswith("e") and not verb.endswith(("oe", "ee")):
        verb = verb[:-1]
    elif _DOUBLES.fullmatch(verb):
        verb += verb[-1]
    return f"{verb}ing{space}{rest}"


def turned(degrees: float) -> str:
    return f"{abs(degrees):.0f}° to the {SIDES[degrees < 0]}"


def compared(ratio: float, more: str, less: str, plain: str) -> str:
    """As in "35% higher", "20% lower" and "twice as high"."""
    if multiple := {2: "twice", 0.5: "half"}.get(round(ratio, 2), f"{ratio:.2g} times" * (ratio > 2)):
        return f"{multiple} as {plain}"
    return f"{abs(ratio - 1):.0%} {more if ratio > 1 else less}"

"""Mending a mistyped word. A real word is never mended: "bump" is not a slip for "jump"."""

from contextlib import suppress
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from lamogen.agent.builtin.lexis.words import Word, inverted, stem
from lamogen.generator.errors import UserError
from lamogen.knowledge_base.encoder import is_common_word

_SHORTEST, _LONG = 3, 8
_PLAINEST = ("steps", "step", "walk", "jump", "turn", "times", "left", "right", "then", "wave", "seconds")
"""Of equally near words, these are the likeliest to be meant."""


@cache
def _spellings(known: frozenset[str]) -> list[str]:
    plain = sorted(word for word in (*known, *inverted("numbers"), *inverted("multipliers")) if len(word) > 2)
    inflected = (
        form for word in plain for form in (word + "s", word.removesuffix("e") + "ing", word + word[-1] + "ing")
    )
    return [*plain, *inflected]


def _likelihood(typed: str, meant: str) -> tuple[bool, ...]:
    """Swapped letters are the likeliest slip, then a missing one. The first letter is seldom wrong."""
    return (
        sorted(typed) == sorted(meant),
        typed[0] == meant[0],
        meant in inverted("numbers"),
        meant in _PLAINEST,
        len(meant) > len(typed),
        typed[-1] == meant[-1],
    )


def corrected(word: Word, known: frozenset[str]) -> list[Word]:
    """The word as it was meant, which may be two that ran together, or else as it is."""
    typed = word.text
    with suppress(UserError):  # Without the encoder's word list, every unknown word may be a slip.
        if (
            len(typed) < _SHORTEST
            or is_common_word(typed)
            or (is_common_word(typed.removesuffix("s")) and len(typed) > 5)
        ):
            return [word]
    near = process.extract(
        typed, _spellings(known), scorer=OSA.distance, score_cutoff=1 + (len(typed) >= _LONG), limit=20
    )
    closest = [
        meant for meant, distance, _ in near if distance == near[0][1] and (meant[0] == typed[0] or distance == 1)
    ]
    halves = [[typed[:cut], typed[cut:]] for cut in range(2, len(typed) - 1) if {typed[:cut], typed[cut:]} <= known]
    halves = [
        pair
        for pair in halves
        if any(half in inverted("tags", tag) for half in pair for tag in ("direction", "side", "unit", "link"))
    ]
    best = [max(closest, key=lambda meant: _likelihood(typed, meant))] if closest else []
    meant = best if best and (near[0][1] == 1 or not halves) else halves[0] if halves else [typed]
    return [word._replace(stem=stem(text), text=text) for text in meant]

"""Places and sizes, read exactly: a number with its unit and its direction is one span, whose tag its words tell."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, product

from lamogen.agent.reader.parse.amounts import UNITS, digits, numbers_in
from lamogen.agent.reader.schema import MEASURES

_TAGS = {
    word: tag
    for tag, words in {
        "pos.ahead": "ahead forward forwards front",
        "pos.behind": "behind back backward backwards",
        "pos.left": "left",
        "pos.right": "right",
        "pos.apart": "apart",
        "pos.up": "up",
        "size.high": "tall high",
        "size.wide": "wide",
        "size.deep": "deep",
        "size.across": "square thick cube",
    }.items()
    for word in words.split()
}
_BETWEEN = frozenset("to on the your her his their my its in over off out straight directly dead".split())  # noqa: SIM905
_WAYS = frozenset((*_TAGS, "downstage", "upstage", "before", "rear", "hand", "dead", "straight"))
_AXES = {("+", "x"): "left", ("-", "x"): "right", ("+", "z"): "forward", ("-", "z"): "back"}


def _phrases(words: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """Where each length starts and ends, with the direction after it, and that direction's tag."""
    for _, start, end in numbers_in(words):
        if UNITS.get("".join(words[end : end + 1]), ("",))[0] == "metres":
            last = next((at for at in range(end + 1, len(words)) if words[at] not in _BETWEEN), end)
            yield (start, last + 1, _TAGS[words[last]]) if words[last] in _TAGS else (start, end + 1, "")


def _stretches(words: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """As in "from 2 m to 4 m ahead"."""
    for (_, first, gap), (start, end, tag) in product(numbers_in(words), _phrases(words)):
        joined = [word for word in words[gap:start] if word not in UNITS] if gap < start <= gap + 2 else []
        if (words[max(first - 1, 0)], *joined) in (("from", "to"), ("between", "and")) and tag.startswith("pos."):
            yield first, end, tag


def _with_their_directions(words: Sequence[str], tags: list[str]) -> None:
    """In place. A direction is in the words, and a place with neither one nor a number says nothing."""
    for tag, run in groupby(range(len(tags)), tags[:].__getitem__):
        own = [words[at] for at in rows] if (rows := list(run)) and tag in MEASURES[:4] else []
        if own and _WAYS.isdisjoint(own) and not any(numbers_in(own)):
            tags[rows[0] : rows[-1] + 1] = [""] * len(rows)
        elif own and tag == "pos.behind" and _WAYS.isdisjoint(words) and "-" not in own:
            tags[rows[0] : rows[-1] + 1] = ["pos.away"] * len(rows)


def with_whole_measures(words: Sequence[str], labels: Sequence[str]) -> list[str]:
    """A length that the labels take for a plain distance stays one. An axis such as "+X" is its direction."""
    tags = list(labels)
    for start, end, tag in _phrases(words):
        if own := [each for each in labels[start:end] if each in MEASURES]:
            either = tag == "size.high" and "pos.up" in own
            tags[start:end] = [own[0] if not tag else "pos.up" if either else tag] * (end - start)
        elif tag == "size.high" and labels[end - 1] == "tall":
            tags[start:end] = ["tall"] * (end - start)
        if own and not tag and start > 1 and words[start - 1] == "and" and digits(words[start - 2]) is not None:
            listed = tags[start - 2]  # The last of "at 2, 4 and 6 m" is of the others' kind.
            tags[start:end] = [listed if listed in MEASURES else own[0]] * (end - start)
    for start, end, tag in _stretches(words):
        tags[start:end] = [tag] * (end - start) if {*labels[start:end]} & {*MEASURES} else tags[start:end]
    _with_their_directions(words, tags)
    for at, word in enumerate(words[:-1]):  # The article tells a new thing from one that is there.
        tags[at] = tags[at] or "goal" * (word in ("a", "an", "another") and tags[at + 1] == "goal")
    placed = {*tags} & {*MEASURES} or {"up", "down", "climb"} & {*words}
    for at, word in enumerate(words[1:], 1):
        if word == "speed" and not tags[at] and tags[at - 1] == "factor":
            tags[at] = "faster"
        elif word == "steps" and (tags[at - 1], tags[at]) == ("count", "goal") and not placed:  # They are no stairs.
            tags[at] = "step"
    for _, start, end in numbers_in(words):  # "At 2 s", of another take.
        if labels[start] == "take.at":
            start -= words[start - 1 : start] == ["at"]
            end += "".join(words[end : end + 1]) in UNITS
            tags[start:end] = ["take.at"] * (end - start)
    for at, word in enumerate(words[:-3]):  # "4 m ahead of where you began."
        if word in ("of", "from") and words[at + 1] == "where" and at and tags[at - 1].startswith("pos."):
            tags[at : at + 4] = ["", "home", "home", "home"]
    for at, pair in enumerate(pairwise(words)):
        if pair in _AXES and labels[at + 1] not in MEASURES and words[at + 2 : at + 3] != ["="]:
            tags[at : at + 2] = [_AXES[pair]] * 2
    return tags

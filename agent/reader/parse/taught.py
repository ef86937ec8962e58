"""The names of a user's own actions, which the encoder is shown as one blank word."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from lamogen.agent.reader.parse import tables
from lamogen.agent.reader.parse.amounts import NUMBERS
from lamogen.agent.reader.parse.words import Word, words_of
from lamogen.agent.reader.schema import OPS, TAUGHT
from lamogen.knowledge_base.catalogue import shipped
from lamogen.knowledge_base.library import Library

_QUOTES = ('"', "'", "“", "”", "‘", "«", "»")


def _keys(words: Sequence[Word]) -> list[tuple[int, str]]:
    """The place and the text of each word that counts in a name."""
    texts = ((at, word.text.replace("'", "")) for at, word in enumerate(words))
    return [(at, text) for at, text in texts if text.isalnum() and text not in ("a", "an", "the")]


@lru_cache(maxsize=32)
def _by_words(names: tuple[str, ...]) -> dict[tuple[str, ...], str]:
    keyed = {key: name for name in names if (key := tuple(text for _, text in _keys(words_of(name))))}
    return {(*key[:-1], key[-1] + end): name for key, name in keyed.items() for end in ("s", "es")} | keyed


def with_taught(
    words: Sequence[Word], library: Library, mend: Callable[[Word], list[Word]]
) -> tuple[list[Word], dict[int, str]]:
    """The words with the longest names blanked and the others mended, and the name that each blank stands for."""
    names = _by_words(tuple(library.taught))
    keys, longest = _keys(words) if names else [], max(map(len, names), default=0)
    matches = {
        at: (keys[n + size - 1][0], name)
        for n, (at, _) in enumerate(keys)
        for size in range(1, min(longest, len(keys) - n) + 1)
        if (name := names.get(tuple(text for _, text in keys[n : n + size])))
    }
    found, named, at = list[Word](), {}, 0
    while at < len(words):
        last, name = matches.get(at, (at, ""))
        if name:
            named[len(found)] = name
        found += [Word(TAUGHT, words[at].start, words[last].end)] if name else mend(words[at])
        at = last + 1
    return found, named


def teaches(words: Sequence[Word], tags: Sequence[str]) -> bool:
    """The manual promises that "call that" does. With a place, it names a mark."""
    return [word.text for word in words[:2]] == ["call", "that"] and not any(tag.startswith("pos.") for tag in tags)


def _with_the_name(words: Sequence[Word], tags: Sequence[str]) -> list[str]:
    """What follows "call that" is a name, up to the first untagged word after one that is tagged so."""
    end = next((at for at, word in enumerate(words) if word.text in (",", ".", ";", "!", "then")), len(words))
    own = [at for at in range(2, end) if tags[at]] or list(range(2, end))
    if not (own and teaches(words, tags)):
        return list(tags)
    last = max((at for at in own if tags[at] == "name"), default=own[-1])
    while last + 1 in own and tags[last + 1]:
        last += 1
    return ["name" if own[0] <= at <= last else tag for at, tag in enumerate(tags)]


def whole_names(words: Sequence[Word], tags: Sequence[str]) -> tuple[str, ...]:
    """The tags, so that a name has its "the" or "my", its number, and all that is in quotes with it."""
    tags = _with_the_name(words, tags)
    found, quotes = list(tags), [at for at, word in enumerate(words) if word.text in _QUOTES]
    for first, last in zip(quotes[::2], quotes[1::2], strict=False):
        if "name" in tags[first:last]:
            found[first : last + 1] = ["name"] * (last + 1 - first)
    leads = {at for at, word in enumerate(words[:-1]) if word.text in ("the", "my") and found[at + 1] == "name"}
    leads |= {
        at
        for at in range(1, len(words) - 1)
        if found[at - 1 : at + 2] == ["name", "", "name"] and words[at].text != ","
    }
    leads |= {
        at for at, word in enumerate(words) if at and found[at - 1 : at + 1] == ["name", ""] and word.text in NUMBERS
    }
    return tuple("name" if at in leads else tag for at, tag in enumerate(found))


def has_a_meaning(name: str) -> bool:
    """Whether every word of it is one that messages use to ask for things, so that as a name it would hide them."""
    words = [word.text for word in words_of(name) if word.text[0].isalnum()]
    own = words[:1] == ["my"] and " ".join(words[1:]) in shipped().keys
    plain = {*tables.current()[0].plain, *OPS}
    return not own and all(word in plain or word[0].isdecimal() for word in words)

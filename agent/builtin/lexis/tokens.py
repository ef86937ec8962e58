"""Words as tagged tokens: the longest phrase of the vocabulary or the knowledge base wins."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache

from lamogen.agent.builtin.lexis.slips import corrected
from lamogen.agent.builtin.lexis.words import Word, inverted, split, stem, vocabulary, with_numbers
from lamogen.knowledge_base.catalogue import shipped
from lamogen.knowledge_base.library import Library
from lamogen.knowledge_base.record import listed

_INSIDE_A_NAME = ("left", "right", "both", "other", "1", "2", "each", "slowly", "quickly", "straight", "up", "high")
"""Words that may stand in the middle of an action's name, and keep their own meaning: "raise the left arm"."""
_INDEFINITE = ("a", "an")
_OWNED = ("limb", "side", "direction", "scenery")
"""What follows "my" in an ordinary sentence."""


@dataclass(frozen=True)
class Token:
    tag: str
    """One of the vocabulary's, or "action", "manner", "number" or "unknown"."""
    value: str
    word: Word
    """Its first word, with the end of its last."""
    article: str = ""
    size: int = 1
    """How many words it has."""

    @property
    def number(self) -> float:
        return float(self.value.rpartition(" ")[2])

    @property
    def kind(self) -> str:
        return self.value.partition(" ")[0]

    def is_a(self, tag: str, *values: str) -> bool:
        return self.tag == tag and (not values or self.value in values or self.kind in values)


@dataclass
class _Node:
    children: dict[str, "_Node"] = field(default_factory=dict)
    entry: tuple[str, str] | None = None


@cache
def _articles() -> tuple[str, ...]:
    return listed(vocabulary()["articles"])


def _keys(phrase: str) -> list[str]:
    """An article counts only at either end of a phrase, where it is what tells "slow the" from "slow"."""
    words = with_numbers(split(phrase))
    return [word.key for at, word in enumerate(words) if word.text not in _articles() or at in (0, len(words) - 1)]


class Lexicon:
    def __init__(self, entries: Iterable[tuple[str, str, str]]) -> None:
        """From phrases, tags and values. The first entry for a phrase stands."""
        self.root, self.phrases = _Node(), []
        for phrase, tag, value in entries:
            node = self.root
            for key in _keys(phrase):
                node = node.children.setdefault(key, _Node())
            node.entry = node.entry or (tag, value)
            self.phrases.append(phrase)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word.text for phrase in self.phrases for word in split(phrase))

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(map(stem, self.words))

    def matches(
        self, words: list[Word], at: int, exactly: bool = False
    ) -> Iterator[tuple[int, int, tuple[str, str], tuple[int, ...]]]:
        """How many words each matching phrase has, where it ends, its entry, and the words that it steps over."""
        pending: list[tuple[_Node, int, int, tuple[int, ...]]] = [(self.root, at, 0, ())]
        counted = words[at].number is not None
        while pending:
            node, at, size, skipped = pending.pop()
            if at == len(words):
                continue
            word = words[at]
            if size and word.text in _articles():
                pending.append((node, at + 1, size, skipped))
            elif size and len(skipped) < 2 and (word.text in _INSIDE_A_NAME or word.stem in _INSIDE_A_NAME):
                pending.append((node, at + 1, size, (*skipped, at)))
            for key in dict.fromkeys((word.key, word.key if exactly else word.stem)):
                if child := node.children.get(key):
                    pending.append((child, at + 1, size + 1, skipped))
                    if child.entry and (
                        not skipped or child.entry[0] == "action" or (child.entry[0] == "rewrite" and not counted)
                    ):
                        yield size + 1, at + 1, child.entry, skipped


@cache
def _shipped_lexicon() -> Lexicon:
    tags = [tag for tag in vocabulary()["tags"] if tag != "filler"]
    return Lexicon(
        [
            *((phrase, "rewrite", words) for phrase, words in inverted("rewrites").items()),
            *((phrase, tag, value) for tag in tags for phrase, value in inverted("tags", tag).items()),
            *((name, "action", name) for name in shipped().records),
            *((alias, "action", record.name) for alias, record in shipped().names.items()),
            *((word, "manner", manner) for word, manner in shipped().manners.items()),
            *((phrase, "filler", "") for phrase in inverted("tags", "filler")),
            *((word, "article", word) for word in _articles()),
        ]
    )


@lru_cache(maxsize=32)
def _taught_lexicon(names: tuple[str, ...]) -> Lexicon:
    """With "the" too, so that "the combo" is the user's own action and not the vocabulary's word for "it"."""
    bare = {name.removeprefix("the "): name for name in names}
    definite = {f"the {words}": name for words, name in bare.items() if words.split()[0] not in _articles()}
    return Lexicon((phrase, "action", name) for phrase, name in (bare | definite).items())


def _tokens(words: list[Word], lexicons: tuple[Lexicon, ...], rewriting: bool = True) -> Iterator[Token]:
    at, article = 0, ""
    while at < len(words):
        found = (
            match
            for exactly in (True, False)
            for lexicon in lexicons
            for match in lexicon.matches(words, at, exactly)
            # A taught "finale" has the stem of "final", which keeps its meaning.
            if lexicon is _shipped_lexicon() or not ordinary(words[at : match[1]])
        )
        usable = (match for match in found if rewriting or match[2][0] != "rewrite")
        word = words[at]
        fallback = (
            ("number", str(word.number)) if word.number is not None else ("link", "comma") if word.text == "," else None
        )
        size, end, (tag, value), skipped = max(
            usable,
            key=lambda match: (match[0], -len(match[3]), match[1]),
            default=(1, at + 1, fallback or ("unknown", ""), ()),
        )
        whole = word._replace(end=words[end - 1].end)
        if tag == "article":
            article = "a" if value in _INDEFINITE else "the"
        elif tag == "rewrite":
            others = [each._replace(start=whole.start, end=whole.end) for each in with_numbers(split(value))]
            first, *rest = _tokens(others, lexicons, rewriting=False)
            yield from (replace(first, article=article), *rest)
        else:
            yield Token(tag, value, whole, "the" if (tag, word.text) == ("action", "the") else article, size)
        if tag != "article":
            article = "the" if words[end - 1].text == "the" else "a" if words[end - 1].text in _INDEFINITE else ""
        for index in skipped:
            yield from _tokens([words[index]], lexicons)
        if tag == "action" and size > 1:
            limbs = inverted("tags", "limb")
            own = (each for each in words[at:end] if each.text.removesuffix("s") in limbs or each.text == "feet")
            # "Raise the arms" asks for both of a one-armed action; "shake hands" is that action's own name.
            named = any(
                match[:2] == (size, end) for lexicon in lexicons for match in lexicon.matches(words, at, exactly=True)
            )
            for each in own:
                single = each._replace(text=each.stem) if named else each
                yield Token("limb", limbs.get(each.text.removesuffix("s"), "leg"), single, "named")
        at = end


def ordinary(words: list[Word]) -> bool:
    """Whether the composer understands them all with nothing taught, so that as a name they would hide a meaning."""
    lexicon, words = _shipped_lexicon(), with_numbers(words[bool(words) and words[0].text == "the" :])
    tokens = list(_tokens(words, (lexicon,)))
    mine = bool(tokens) and words[0].text == "my" and tokens[0].tag not in _OWNED
    # A stem has no final e, but no inflection adds one.
    strange = any(word.number is None and word.text.endswith("e") and word.text not in lexicon.words for word in words)
    phrases = (" ".join(each.text for each in words if t.word.start <= each.start < t.word.end) for t in tokens)
    titled = not {*listed(vocabulary()["titles"])}.isdisjoint(phrases)
    return not (mine or strange or titled or any(token.tag == "unknown" for token in tokens))


def tagged(text: str, library: Library) -> list[Token]:
    """`text` is already `words.tidied`."""
    lexicons = (_taught_lexicon(tuple(library.taught)), _shipped_lexicon())

    def known(word: Word) -> bool:
        numeric = word.text in inverted("numbers") or word.text in inverted("multipliers")
        return numeric or not word.text.isalpha() or any(word.stem in lexicon.stems for lexicon in lexicons)

    words = [each for word in split(text) for each in ([word] if known(word) else corrected(word, lexicons[1].words))]
    return list(_tokens(with_numbers(words), lexicons))

"""The encoder's likeliest labels for a message, and those that come next."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.parse import tables
from lamogen.agent.reader.parse.labels import Clause, frame_of
from lamogen.agent.reader.parse.taught import teaches, whole_names, with_taught
from lamogen.agent.reader.parse.words import Word, mended, words_of
from lamogen.agent.reader.schema import ACTION, COLUMNS, LINKS, OPS, PARTS, SHARPNESS, TAGS, UNKNOWN, VERBS
from lamogen.knowledge_base import encoder
from lamogen.knowledge_base.library import Library

_LONGEST = 72
"""Words that are read at once. The messages that it learnt from are hardly longer."""
_WORTH_TRYING, _MOST_OTHERS = 0.08, 5
_ALIKE = ({"dist", "forward", "pos.ahead", "pos.away"}, {"goal", "thing", "anchor"}, {"r.to", "r.at", ""})
"""Tags that differ only in how the same thing is asked for."""
_SURELY_NAMED = 0.8
_ONE_POSE = 2
"""A pose stays, so taking two for one is the lesser mistake."""
_PROMISED = 10
"""The manual promises what "forget" with a taught name does, and "call that"."""
_TAGGED_CHAT = 0.05
"""Small talk has no tags, so a clause that has some is hardly that."""
_SURELY_IDLE = 0.9
"""A word that no message leaves untagged is left out, unless the encoder is this sure that it says nothing."""

Labels = dict[str, tuple[np.ndarray, Sequence[str]]]
"""The chances of a clause's op, link and action, with their names."""


class Reading(NamedTuple):
    frames: list[Frame]
    odds: float = 1.0
    """Against the likeliest reading."""
    words: str = ""
    """Those that it takes in another way."""
    drops: bool = False
    """It takes them to say nothing."""
    rejoins: bool = False
    """It asks for the same, and differs in whether that follows, goes with or changes what is there."""


def _chances(logits: np.ndarray) -> np.ndarray:
    powers = np.exp(logits - logits.max(-1, keepdims=True))
    return powers / powers.sum(-1, keepdims=True)


def _windows(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    """Cut after the last full stop, or else comma, that fits."""
    while len(words) > _LONGEST:
        ends = ((words[at].text in ".!?;", words[at].text == ",", at) for at in range(_LONGEST // 3, _LONGEST))
        yield words[: (cut := max(ends)[2] + 1)]
        words = words[cut:]
    yield words


@dataclass(frozen=True)
class _Heard:
    """What the encoder makes of each word."""

    source: str
    words: list[Word]
    meanings: np.ndarray
    logits: np.ndarray
    named: dict[int, str]
    """The taught action that a word stands for, by its place."""
    labels: dict[Hashable, Labels] = field(default_factory=dict)
    frames: dict[Hashable, Frame] = field(default_factory=dict)
    """Both by clause, since two readings differ in few."""

    def scaled(self, kind: str) -> np.ndarray:
        return self.logits[:, COLUMNS[kind]] / tables.current()[0].temperatures[kind]

    def text(self, first: int, end: int) -> str:
        return self.source[self.words[first].start : self.words[end - 1].end]

    def actions(self, rows: Sequence[int]) -> tuple[np.ndarray, Sequence[str]]:
        table, vectors = tables.current()
        if taught := next((self.named[row] for row in rows if row in self.named), None):
            return np.ones(1), [taught]
        meaning = self.meanings[rows].sum(0)
        unknown = self.logits[rows, COLUMNS["unknown"]].mean() + SHARPNESS / 2
        logits = np.append(vectors @ (SHARPNESS / np.linalg.norm(meaning) * meaning), unknown)
        return _chances(logits / table.temperatures["action"]), (*table.actions, UNKNOWN)


def _heard(source: str, library: Library) -> _Heard:
    known = tables.current()[0].words
    words, named = with_taught(words_of(source), library, lambda word: mended(word, known))
    meanings, logits = [], []
    for window in _windows(words):
        ids, starts = encoder.tokens_of([word.text for word in window])
        own, labels = encoder.run(ids)
        meanings.append(np.add.reduceat(own[:-1], starts[:-1]) if window else own[:0])
        logits.append(labels[starts[:-1]])
    return _Heard(source, words, np.concatenate(meanings), np.concatenate(logits), named)


@dataclass(frozen=True)
class _Choices:
    tags: tuple[str, ...]
    starts: tuple[int, ...]
    """Of the clauses."""
    second: tuple[int, str] | None = None
    """A clause's start, and which of its labels is the second likeliest."""


def _settle(words: Sequence[Word], chances: np.ndarray) -> None:
    """In place: "hold a plank" and "raise and lower the arm" are each one thing."""
    texts, tags = [word.text for word in words], [TAGS[best] for best in chances.argmax(1)]
    for row in range(len(words) - 2):
        if texts[row : row + 2] == ["hold", "a"] and tags[row + 2] == ACTION and tags[row : row + 2] == [ACTION, ""]:
            chances[row] = [tag == "hold" for tag in TAGS]
        elif tags[row] == "raise" and texts[row + 1 : row + 3] == ["and", "lower"]:
            chances[row + 2] = [tag == "return" for tag in TAGS]


def _tags(heard: _Heard, chances: np.ndarray) -> tuple[str, ...]:
    idle, tags = tables.current()[0].idle, [TAGS[best] for best in chances.argmax(1)]
    for row, word in enumerate(heard.words):
        if row in heard.named and tags[row] != "name":
            tags[row] = ACTION
        elif not tags[row] and word.text not in idle and word.text.isalpha() and chances[row, 0] < _SURELY_IDLE:
            tags[row] = "x"
    return whole_names(heard.words, tags)


def _cuts(heard: _Heard, tags: tuple[str, ...]) -> Iterator[tuple[int, float]]:
    """Where a clause may begin, and the chance of it. Between two tagged words, the very place matters little."""
    begins = 1 / (1 + np.exp(-heard.scaled("begins")))
    for last, own in pairwise([0, *(row for row, tag in enumerate(tags) if tag and row), len(tags) - 1]):
        gap = begins[last + 1 : own + 1] * (tags[last] != "name" or tags[last + 1 :][:1] != ("name",))
        sure = [(last + 1 + int(row), float(gap[row])) for row in np.flatnonzero(gap > 0.5)]
        yield from sure or ([(last + 1 + int(gap.argmax()), min(float(gap.sum()), 0.99))] if len(gap) else [])


def _apart(heard: _Heard, tags: Sequence[str], starts: list[int], cuts: dict[int, float]) -> tuple[int, ...]:
    """A clause has one action, so one that surely has two is cut where that is likeliest, or at its "then"."""
    named = [list(run) for acts, run in groupby(range(len(tags)), lambda row: tags[row] == ACTION) if acts]
    for first, second in pairwise(named):
        between = [row for row in cuts if first[-1] < row <= second[0]]
        if between and {*starts}.isdisjoint(between):
            (one, names), (other, others) = heard.actions(first), heard.actions(second)
            if min(one.max(), other.max()) > _SURELY_NAMED and names[int(one.argmax())] != others[int(other.argmax())]:
                starts.append(cut := max(between, key=cuts.__getitem__))
                cuts[cut] = 1
    for verb, next_ in pairwise(row for row, tag in enumerate(tags) if tag in (ACTION, *VERBS)):
        then = [row for row in range(verb + 1, next_) if heard.words[row].text == "then"]
        if then and {*starts}.isdisjoint(range(verb + 1, next_ + 1)):
            starts.append(then[0])
            cuts |= {row: float(row == then[0]) for row in (*cuts, then[0]) if verb < row <= next_}
    return tuple(sorted(starts))


def _one_pose(heard: _Heard, tags: Sequence[str], start: int, end: int) -> bool:
    """Whether a clause names a part, and no word of it says that it comes later."""
    return not {*PARTS}.isdisjoint(tags[start:end]) and all(word.text != "then" for word in heard.words[start:end])


def _labels(heard: _Heard, tags: tuple[str, ...], start: int, end: int) -> Labels:
    if (key := (start, end, tags[start:end], not start and teaches(heard.words, tags))) not in heard.labels:
        heard.labels[key] = _weighed(heard, tags, start, end)
    return heard.labels[key]


def _weighed(heard: _Heard, tags: Sequence[str], start: int, end: int) -> Labels:
    weights = np.array([1 + 2 * bool(tag) for tag in tags[start:end]])
    found: Labels = {
        kind: (weights @ _chances(heard.scaled(kind)[start:end]) / weights.sum(), names)
        for kind, names in (("op", OPS), ("link", LINKS))
    }
    if any(tags[start:end]):
        found["op"][0][OPS.index("chat")] *= _TAGGED_CHAT
    if not start and teaches(heard.words, tags):
        found["op"][0][OPS.index("teach")] += _PROMISED
    if heard.words[start].text == "forget" and (
        any(start <= row < end for row in heard.named) or "name" in tags[start:end]
    ):
        found["op"][0][OPS.index("forget")] += _PROMISED
    if _one_pose(heard, tags, start, end):
        found["link"][0][LINKS.index("while")] *= _ONE_POSE
    rows = [row for row in range(start, end) if tags[row] == ACTION]
    return found | {"action": heard.actions(rows) if rows else (np.ones(1), [""])}


def _frames(heard: _Heard, choices: _Choices) -> list[Frame]:
    frames = []
    for start, end in pairwise((*choices.starts, len(heard.words))):
        labels = _labels(heard, choices.tags, start, end)
        op, link, action = (
            names[np.argsort(-chances)[int(choices.second == (start, kind))]]
            for kind, (chances, names) in labels.items()
        )
        clause = Clause(op, link, action, tuple(heard.words[start:end]), choices.tags[start:end])
        if clause not in heard.frames:
            heard.frames[clause] = frame_of(clause, heard.source)
        frames.append(replace(heard.frames[clause], taken=set()))
    return frames


def _others(
    heard: _Heard, best: _Choices, chances: np.ndarray, cuts: dict[int, float]
) -> Iterator[tuple[float, str, bool, _Choices]]:
    """Each differs from the best in one choice: the odds, the words, whether it drops them, and its choices."""
    rows, own = np.arange(len(chances)), [TAGS.index(tag) for tag in best.tags]
    rest = chances.copy()
    rest[rows, own] = 0
    seconds, odds = rest.argmax(1), np.minimum(rest.max(1) / chances[rows, own], 1)
    for (_, second, open_), run in groupby(rows, lambda row: (own[row], seconds[row], odds[row] > _WORTH_TRYING)):
        if open_ and (at := list(map(int, run)))[0] not in heard.named:
            tags = (*best.tags[: at[0]], *[TAGS[second]] * len(at), *best.tags[at[-1] + 1 :])
            yield float(odds[at].mean()), heard.text(at[0], at[-1] + 1), not second, replace(best, tags=tags)
    for row, chance in cuts.items():
        near, starts = (max(row - 2, 0), min(row + 2, len(rows))), tuple(sorted({*best.starts} ^ {row}))
        yield min(chance, 1 - chance) / max(chance, 1 - chance), heard.text(*near), False, replace(best, starts=starts)
    for start, end in pairwise((*best.starts, len(rows))):
        for kind, (shares, names) in _labels(heard, best.tags, start, end).items():
            if len(shares) > 1:
                first, second = np.argsort(-shares)[:2]
                drops = names[second] in ("chat", "keep")
                yield shares[second] / shares[first], heard.text(start, end), drops, replace(best, second=(start, kind))


def readings(source: str, library: Library) -> Iterator[Reading]:
    """The likeliest first. The others are worked out only if they are asked for."""
    heard = _heard(source, library)
    if not heard.words:
        yield Reading([])
        return
    chances = _chances(heard.scaled("tag"))
    _settle(heard.words, chances)
    tags = _tags(heard, chances)
    cuts = dict(_cuts(heard, tags))
    best = _Choices(tags, _apart(heard, tags, [0, *(row for row, chance in cuts.items() if chance > 0.5)], cuts))
    yield Reading(likeliest := _frames(heard, best))
    others = (other for other in _others(heard, best, chances, cuts) if other[0] > _WORTH_TRYING)
    for odds, words, drops, choices in sorted(others, key=lambda other: -other[0])[:_MOST_OTHERS]:
        frames = _frames(heard, choices)
        ops = {
            op
            for pair in zip(frames, likeliest, strict=False)
            if pair[0].op != pair[1].op
            for op in (pair[0].op, pair[1].op)
        }
        rejoins = choices.second is not None and choices.second[1] != "action" and ops <= {"do", "add", "change"}
        swapped = {tag for pair in zip(choices.tags, best.tags, strict=True) if pair[0] != pair[1] for tag in pair}
        rejoins = rejoins or (bool(swapped) and any(swapped <= own for own in _ALIKE))
        yield Reading(frames, float(odds), words.strip(" ,;."), drops, rejoins)

"""Labelled messages as the tensors that the network is trained on."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

import torch
from torch import Tensor

from lamogen.agent.reader.parse.words import Word, words_of
from lamogen.agent.reader.schema import ACTION, LINKS, OPS, QUOTED, SMALL_WORDS, TAGS, TAUGHT, UNMET
from lamogen.agent.reader.training.notation import Labelled
from lamogen.knowledge_base.encoder import tokens_of

_TAG = {tag: index for index, tag in enumerate(TAGS)}
_STAND_IN = "zzzzzz"
"""As long as `TAUGHT`, and one word."""


class Example(NamedTuple):
    ids: list[int]
    rows: list[tuple[int, int, int, int, int]]
    """For each word: its first token, tag, op, link, and whether it begins a clause."""
    spans: list[tuple[list[int], int]]
    """The tokens of each clause's action, and that action."""
    meaning: Tensor | None = None
    """What the base model makes of the whole text."""
    source: int = -1
    """The message that it was made from."""


def _trimmed(span: list[tuple[Word, str, int]]) -> list[tuple[Word, str, int]]:
    """A lone "a" is no count to learn either, as the parser reads it exactly."""
    tag, texts = span[0][1], [word.text for word, _, _ in span]
    small = SMALL_WORDS if tag not in QUOTED or (tag == "count" and len(span) == 1) else ("the", "for", "by", "of")
    kept = [at for at, text in enumerate(texts) if text not in small or tag in (*UNMET, "name")]
    return [(word, tag * bool(kept and kept[0] <= at <= kept[-1]), n) for at, (word, _, n) in enumerate(span)]


def tagged_words(message: Sequence[Labelled]) -> list[tuple[Word, str, int]]:
    """Each word with its tag, and the number of its clause."""
    pieces = [(piece, number) for number, clause in enumerate(message) for piece in clause.pieces]
    ends = list(accumulate(len(piece.text) for piece, _ in pieces))
    words = words_of("".join(piece.text for piece, _ in pieces).replace(TAUGHT, _STAND_IN))
    found = []
    for word in words:
        piece, number = pieces[bisect_right(ends, word.start)]
        found.append((word._replace(text=TAUGHT) if word.text == _STAND_IN else word, piece.tag, number))
    return [each for _, span in groupby(found, lambda each: each[1:]) for each in _trimmed(list(span))]


def example_of(message: Sequence[Labelled], actions: Mapping[str, int]) -> Example:
    words = tagged_words(message)
    ids, starts = tokens_of([word.text for word, _, _ in words])
    rows, spans, last = [], dict[int, list[int]](), -1
    made = next((number for number, clause in enumerate(message) if clause.op in ("do", "add")), 0)
    for (_, tag, number), start, end in zip(words, starts, starts[1:], strict=False):
        clause = message[number]
        # Only the first request of a message can tell whether it adds to the motion.
        op = "do" if clause.op == "add" and number > made else clause.op
        rows.append((start, _TAG[tag], OPS.index(op), LINKS.index(clause.link), int(number != last)))
        if tag == ACTION:
            spans.setdefault(number, []).extend(range(start, end))
        last = number
    return Example(ids, rows, [(tokens, actions[message[number].action]) for number, tokens in spans.items()])


class Batch(NamedTuple):
    ids: Tensor
    """(B, T), padded with 0."""
    rows: Tensor
    """(words, 5) as in `Example`, with each token counted through the whole batch."""
    pools: Tensor
    """(spans, B * T): the share that each token has in each action's words."""
    actions: Tensor
    taught_by: Tensor
    """Which examples have a `meaning`."""
    meanings: Tensor


def batch_of(examples: Sequence[Example], device: torch.device) -> Batch:
    longest = max(len(each.ids) for each in examples)
    spans = [(n * longest, *span) for n, each in enumerate(examples) for span in each.spans]
    pools = torch.zeros(len(spans), len(examples) * longest)
    for row, (offset, tokens, _) in enumerate(spans):
        pools[row, [offset + token for token in tokens]] = 1 / len(tokens)
    rows = [(n * longest + row[0], *row[1:]) for n, each in enumerate(examples) for row in each.rows]
    meanings = [each.meaning for each in examples if each.meaning is not None]
    tensors = (
        torch.tensor([each.ids + [0] * (longest - len(each.ids)) for each in examples]),
        torch.tensor(rows, dtype=torch.long).reshape(-1, 5),
        pools,
        torch.tensor([action for _, _, action in spans], dtype=torch.long),
        torch.tensor([each.meaning is not None for each in examples]),
        torch.stack(meanings) if meanings else torch.zeros(0, 1),
    )
    return Batch(*(each.to(device) for each in tensors))

"""Learning the words: from clips whose captions name their actions, and from performances of every known action."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from tqdm import trange

from lamogen.generator.body.angles import MAIN, sideless
from lamogen.generator.lingo.alphabet import symbol
from lamogen.generator.lingo.grammar import Grammar, learn_grammar
from lamogen.generator.lingo.letters import Letters
from lamogen.generator.lingo.sentences import spans_of, strokes_in
from lamogen.generator.lingo.words import FEATURES, Lexicon, Reader

_BATCH, _WINDOW = 24, 80
_GROUP = 6


class Example(NamedTuple):
    letters: Letters
    features: np.ndarray
    named: Sequence[int] = ()
    """The words that its caption names, somewhere in it."""
    words: np.ndarray | None = None
    """(T,) each frame's word, if it was performed from a plan."""


def _windows(
    examples: Sequence[Example], random: np.random.Generator
) -> tuple[torch.Tensor, np.ndarray, list[Example]]:
    chosen = [examples[index] for index in random.integers(len(examples), size=_BATCH)]
    starts = [random.integers(max(len(each.features) - _WINDOW, 0) + 1) for each in chosen]
    frames = np.array(
        [
            np.minimum(start + np.arange(_WINDOW), len(each.features) - 1)
            for start, each in zip(starts, chosen, strict=True)
        ]
    )
    features = np.stack([each.features[own] for each, own in zip(chosen, frames, strict=True)])
    # Performers and rigs differ by a few degrees throughout.
    features[..., : len(MAIN)] += random.normal(0, 0.15, (_BATCH, 1, len(MAIN)))
    return (
        torch.from_numpy(features * random.uniform(0.85, 1.15, (_BATCH, 1, FEATURES)).astype(np.float32)),
        frames,
        chosen,
    )


def _learn_reader(examples: Sequence[Example], words: int, anywhere: Sequence[int], steps: int, seed: int) -> Reader:
    """`anywhere` are the words, such as standing still, that a caption does not trouble to name."""
    reader, random = Reader(words), np.random.default_rng(seed)
    exact, captioned = [each for each in examples if each.words is not None], [each for each in examples if each.named]
    optimizer = torch.optim.AdamW(reader.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 3e-3, total_steps=steps + 1)
    for _ in trange(steps, desc="Learning words", disable=None):
        features, frames, chosen = _windows(exact, random)
        truth = torch.from_numpy(
            np.stack([each.words[own] for each, own in zip(chosen, frames, strict=True) if each.words is not None])
        )
        loss = -reader(features).gather(2, truth[..., None]).mean()
        if captioned:
            features, _, chosen = _windows(captioned, random)
            chances, named = reader(features).exp(), torch.zeros(_BATCH, 1, words)
            for row, each in enumerate(chosen):
                named[row, 0, list(each.named)] = 1
            said = (chances * named).sum(-1)
            loss -= (said + chances[..., list(anywhere)].sum(-1) + 1e-3).log().mean() * 0.5 + (
                said.mean(1) + 1e-2
            ).log().mean() * 0.5
        loss.backward()
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    return reader.eval()


def _letter_groups(occurrences: Sequence[tuple[Letters, int, int]]) -> list[tuple[Any, ...]]:
    """The letters that recur together in a word's occurrences: the commonest of each channel that moves most."""
    found: dict[str, tuple[Any, float]] = {}
    for channel in {sideless(name): name for name in MAIN}.values():
        rows = [(each, row) for each, start, stop in occurrences for row in strokes_in(each, channel, start, stop)]
        if rows:
            table = np.array([(each.letter[at], each.scale[at], each.bias[at], each.length[at]) for each, at in rows])
            letter = Counter(table[:, 0].astype(int).tolist()).most_common(1)[0][0]
            found[channel] = (
                (symbol(letter), *np.median(table[table[:, 0] % 2 == letter % 2, 1:], 0).round(1).tolist()),
                table[:, 1].sum(),
            )
    return [(channel, *found[channel][0]) for channel in sorted(found, key=lambda name: -found[name][1])[:_GROUP]]


def learn_lexicon(
    names: list[str],
    examples: Sequence[Example],
    held_out: Sequence[Example],
    anywhere: Sequence[int],
    steps: int,
    seed: int,
) -> Lexicon:
    torch.manual_seed(seed)
    reader = _learn_reader(examples, len(names), anywhere, steps, seed)
    lexicon = Lexicon(names, reader, Grammar(len(names)), {})
    occurrences, sentences = defaultdict(list), []
    for each in examples:
        spans = spans_of(lexicon.chances(each.features))
        sentences += [[word for word, _, _ in spans]] * (each.words is None)
        for word, start, stop in spans:
            occurrences[word].append((each.letters, start, stop))
    unseen = [[word for word, _, _ in spans_of(lexicon.chances(each.features))] for each in held_out]
    groups = {names[word]: _letter_groups(own[:: max(len(own) // 60, 1)]) for word, own in sorted(occurrences.items())}
    return Lexicon(names, reader, learn_grammar(sentences, unseen or sentences, len(names)), groups)

"""What follows what: a small transformer over words, on top of their bigram counts."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

CONTEXT = 12
_WIDTH = 32
_DISCOUNT = 0.75
_FOLDS = 5

Sentences = Sequence[Sequence[int]]


def bigrams(sentences: Sentences, words: int) -> Tensor:
    """(words, words) log-probabilities, with Kneser and Ney's smoothing. No word follows itself."""
    counts = np.zeros((words, words))
    for sentence in sentences:
        for first, second in pairwise(sentence):
            counts[first, second] += 1
    spread = ((counts > 0).sum(0) + 0.3) * (1 - np.eye(words))
    spare = _DISCOUNT * np.maximum((counts > 0).sum(1, keepdims=True), 1)
    weights = np.maximum(counts - _DISCOUNT, 0) + spare * spread / spread.sum(1, keepdims=True) + 1e-6
    return torch.from_numpy(np.log(weights / weights.sum(1, keepdims=True))).float()


class Grammar(nn.Module):
    bigrams: Tensor

    def __init__(self, words: int) -> None:
        super().__init__()
        self.words, self.places = nn.Embedding(words, _WIDTH), nn.Embedding(CONTEXT, _WIDTH)
        self.layer = nn.TransformerEncoderLayer(_WIDTH, 2, 2 * _WIDTH, 0.3, batch_first=True, norm_first=True)
        self.head = nn.Linear(_WIDTH, words + CONTEXT)
        nn.init.zeros_(self.head.weight)
        self.register_buffer("bigrams", torch.zeros(words, words))

    def forward(self, said: Tensor, prior: Tensor | None = None) -> Tensor:
        """(B, N, words) logits of the word after each. The head also scores saying again the word so many back."""
        count, words = said.shape[1], len(self.bigrams)
        mask = nn.Transformer.generate_square_subsequent_mask(count)
        scores = self.head(self.layer(self.words(said) + self.places.weight[:count], mask))
        back = torch.arange(count)[:, None] - torch.arange(count)
        again = scores[..., words:].gather(2, back.clamp(min=0).expand(len(said), -1, -1)) * (back > 0)
        prior = self.bigrams[said] if prior is None else prior
        return prior + 0.1 * scores[..., :words] + again @ functional.one_hot(said, words).float()

    @torch.inference_mode()
    def after(self, said: Sequence[int]) -> np.ndarray:
        return self(torch.tensor([said[-CONTEXT:]]))[0, -1].log_softmax(-1).numpy()


def _batch(sentences: Sentences) -> tuple[Tensor, Tensor]:
    pieces = [each[at : at + CONTEXT + 1] for each in sentences for at in range(0, len(each) - 1, CONTEXT)]
    rows = (
        torch.tensor([[*piece, *[-100] * (CONTEXT + 1 - len(piece))] for piece in pieces])
        .reshape(-1, CONTEXT + 1)
        .long()
    )
    return rows[:, :-1].clamp(min=0), rows[:, 1:]


def perplexities(grammar: Grammar, sentences: Sentences) -> dict[str, float]:
    said, following = _batch(sentences)
    with torch.no_grad():
        both = {"transformer": grammar.eval()(said), "bigram": grammar.bigrams[said]}
    return {
        name: functional.cross_entropy(logits.movedim(-1, 1), following).exp().item() for name, logits in both.items()
    }


def learn_grammar(sentences: Sentences, held_out: Sentences, words: int, steps: int = 300) -> Grammar:
    """Each sentence trains against bigrams that were counted without it, as a new one's will have been."""
    grammar = Grammar(words)
    grammar.bigrams.copy_(bigrams(sentences, words))
    folds = [_batch(sentences[fold::_FOLDS]) for fold in range(_FOLDS)]
    tables = (
        bigrams([each for at, each in enumerate(sentences) if at % _FOLDS != fold], words) for fold in range(_FOLDS)
    )
    prior = torch.cat([table[said] for table, (said, _) in zip(tables, folds, strict=True)])
    said, following = (torch.cat(column) for column in zip(*folds, strict=True))
    best, optimizer = (np.inf, grammar), torch.optim.AdamW(grammar.parameters(), 3e-3, weight_decay=0.1)
    for step in range(steps if len(said) else 0):
        rows = torch.randint(len(said), (128,))
        functional.cross_entropy(grammar.train()(said[rows], prior[rows]).movedim(-1, 1), following[rows]).backward()
        optimizer.step()
        optimizer.zero_grad()
        if step % 20 == 19 and (score := perplexities(grammar, held_out)["transformer"]) < best[0]:
            best = score, deepcopy(grammar)
    return best[1].eval()

"""A small text-motion evaluator, and the figures that come from its space. They compare with no other evaluator's."""

from collections.abc import Sequence

import numpy as np
import torch
from scipy.linalg import sqrtm
from scipy.spatial.distance import cdist, pdist
from torch import Tensor, nn
from torch.nn import functional

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import NAMES
from lamogen.generator.labanlite.detect.symbols import own_path
from lamogen.generator.labanlite.model.path import to_body
from lamogen.generator.networks.models import Block

_WIDTH, _SPACE, _FRAMES, _BATCH = 96, 32, 64, 64
_POOL = 32


def _features(motion: Motion) -> Tensor:
    """At 10 fps: each joint's place and velocity in the body's frame."""
    path = own_path(motion)[:, None]
    moves = np.diff(motion.positions, axis=0, prepend=motion.positions[:1])
    both = np.hstack([to_body(motion.positions, path), 10 * to_body(moves, path * (0, 0, 1))])
    return torch.from_numpy(both.reshape(len(motion), -1)[::2]).float()


class Evaluator(nn.Module):
    def __init__(self, motions: Sequence[Motion], texts: np.ndarray, steps: int) -> None:
        """Trained here and now, by contrast, on motions and the (N, D) sentence embeddings of their captions."""
        super().__init__()
        torch.manual_seed(0)
        self.body = nn.Sequential(nn.Linear(6 * len(NAMES), _WIDTH), *(Block(_WIDTH, each) for each in (1, 2, 4)))
        self.motion, self.text = nn.Linear(2 * _WIDTH, _SPACE), nn.Linear(texts.shape[1], _SPACE)
        features, captions = list(map(_features, motions)), torch.from_numpy(texts)
        optimizer = torch.optim.AdamW(self.parameters(), weight_decay=0.05)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 3e-3, total_steps=steps + 1)
        for _ in range(steps):
            rows = torch.randint(len(features), (_BATCH,)).tolist()
            starts = [int(torch.randint(max(len(features[row]) - _FRAMES, 0) + 1, ())) for row in rows]
            batch = [
                features[row][(start + torch.arange(_FRAMES)) % len(features[row])]
                for row, start in zip(rows, starts, strict=True)
            ]
            logits = 10 * self._embed(torch.stack(batch)) @ functional.normalize(self.text(captions[rows])).T
            alike = functional.normalize((captions[rows] @ captions[rows].T > 0.95).float(), 1)
            (functional.cross_entropy(logits, alike) + functional.cross_entropy(logits.T, alike)).backward()
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()

    def _embed(self, features: Tensor) -> Tensor:
        frames = self.body(features)
        return functional.normalize(self.motion(torch.cat([frames.mean(1), frames.amax(1)], -1)))

    @torch.no_grad()
    def of_motions(self, motions: Sequence[Motion]) -> np.ndarray:
        return torch.cat([self._embed(_features(motion)[None]) for motion in motions]).double().numpy()

    @torch.no_grad()
    def of_texts(self, texts: np.ndarray) -> np.ndarray:
        return functional.normalize(self.text(torch.from_numpy(texts))).double().numpy()


def fid(real: np.ndarray, made: np.ndarray) -> float:
    a, b = (np.cov(each.T) + 1e-9 * np.eye(each.shape[1]) for each in (real, made))
    return abs(float(np.square(real.mean(0) - made.mean(0)).sum() + np.trace(a + b - 2 * sqrtm(a @ b).real)))


def matching_scores(texts: np.ndarray, real: np.ndarray, made: np.ndarray) -> dict[str, float]:
    """R-precision is among a motion's own text and 31 that differ from it, drawn 20 times."""
    distances, random = cdist(made, texts), np.random.default_rng(0)
    others = cdist(texts, texts) > 1e-6
    ranks = np.array([
        (random.choice(row[differ], (20, _POOL - 1)) < row[own]).sum(1)
        for own, (row, differ) in enumerate(zip(distances, others, strict=True)) if differ.any()
    ])  # fmt: skip
    precision = {f"R@{top}": float((ranks < top).mean()) for top in (1, 2, 3)}
    return precision | {
        "FID": fid(real, made),
        "MM-Dist": float(distances.diagonal().mean()),
        "diversity": float(pdist(made).mean()),
    }

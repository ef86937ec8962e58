"""What the accompanist learns from: captures, with their whims taken out or with only their symbols left."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from lamogen.generator.body.contacts import planted
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.corpus import Clip
from lamogen.generator.labanlite.detect.detector import plan_of, read_concepts
from lamogen.generator.labanlite.detect.symbols import body_places, limb_places, own_path
from lamogen.generator.labanlite.layout.guide import guide_of
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.path import to_body
from lamogen.generator.labanlite.model.plan import HANDS, LIMBS, TRACKS
from lamogen.generator.networks.channels import (
    AT_REST,
    CHANNELS,
    COLUMNS,
    FURTHEST,
    GROUP_OF,
    NOISE,
    PATCH,
    TWIST,
    Question,
    channels_of,
    coloured,
    faded,
    pace_of,
)
from lamogen.generator.networks.config import Config
from lamogen.generator.networks.features import word_ids
from lamogen.generator.networks.models import Accompanist
from lamogen.generator.rotations import length
from lamogen.generator.signals import smoothed
from lamogen.generator.training.data import captions_of, windows

_TREND_S = 2.0
_HANGING_M, _SLIP_M = 0.2, 0.02
_GROUPS = list(COLUMNS)
_HANDS, _SWAY = [_GROUPS.index(hand) for hand in HANDS], _GROUPS.index("sway")
_TRUNK = [_GROUPS.index(track) for track in ("pelvis", "torso", "head")]
_OF_LIMBS = slice(0, COLUMNS[LIMBS[-1]].stop)
_FROM_SYMBOLS, _WITH_TEXT = 0.3, 0.75
_SPEED_WEIGHT = 5.0
# The rows of a clip's table.
_TRUE, _WHIM, _CALM, _SYMBOLS, _OWN = range(5)


class Batch(NamedTuple):
    inputs: Tensor
    words: Tensor
    noise: Tensor
    """(2, B, patches, NOISE)"""
    answer: Tensor
    weight: Tensor


def _channels(motion: Motion, path: np.ndarray) -> np.ndarray:
    places = limb_places(motion, path) | body_places(motion, path) | {"travel": pace_of(path)}
    return np.hstack([*(places[track] for track in TRACKS), to_body(motion.root, path)[:, ::2]])


def _table(motion: Motion) -> tuple[np.ndarray, np.ndarray]:
    """(T, 5, CHANNELS), and (T, 2, 2) whether each foot is planted in the capture and by its symbols."""
    own = own_path(motion)
    drift = smoothed(own, _TREND_S * CORPUS_FPS) - own
    stays = faded((length(drift[:, :2]) < FURTHEST[-1]) & (abs(np.degrees(drift[:, 2])) < FURTHEST[TWIST]))
    true = _channels(motion, own + stays[:, None] * drift)
    trend = smoothed(true, _TREND_S * CORPUS_FPS)
    trend[:, COLUMNS["sway"]] = 0
    calm = abs(true - trend) < FURTHEST
    for columns in (COLUMNS[hand] for hand in HANDS):
        hangs = length(trend[:, columns] - AT_REST[columns]) < _HANGING_M
        calm[:, columns] = (calm[:, columns].all(1) & hangs)[:, None]
    calm = faded(calm)
    calm[:, COLUMNS["sway"]] = stays[:, None]
    guide = guide_of(compile_plan(plan_of(read_concepts(motion), "")), frames=len(motion))
    rows = true, true - trend, calm, channels_of(guide), _channels(motion, own)
    return np.stack(rows, 1).astype(np.float16), np.stack([planted(motion), guide.planted], 1)


@dataclass(frozen=True)
class Examples:
    """Every clip and its mirror image, end to end."""

    table: np.ndarray
    planted: np.ndarray
    lengths: np.ndarray
    captions: list[list[str]]

    @classmethod
    def of(cls, clips: Iterable[Clip]) -> "Examples | None":
        tables, captions = [], []
        for clip in (clip for clip in clips if len(clip.motion) > PATCH):
            tables += [_table(motion.at_origin()) for motion in (clip.motion, clip.motion.mirrored())]
            captions += captions_of(clip)
        if not tables:
            return None
        table, down = (np.concatenate(column) for column in zip(*tables, strict=True))
        return cls(table, down, np.array([len(own) for own, _ in tables]), captions)

    @cached_property
    def _noise(self) -> np.ndarray:
        return coloured(np.random.default_rng(0).normal(size=(200_000, NOISE))).astype(np.float32)

    def batch(self, config: Config, random: np.random.Generator) -> Batch:
        size, window = config.batch, config.window
        clip, frame = windows(self.lengths, size, window, random)
        lengths = self.lengths[clip][:, None]
        rows = (np.cumsum(self.lengths) - self.lengths)[clip][:, None] + np.minimum(frame, lengths - 1)
        table = self.table[rows].astype(np.float32)

        def chance(share: float, width: int = 1) -> np.ndarray:
            return random.random((size, 1, width)) < share

        def noise(count: int, step: int) -> np.ndarray:
            starts = random.integers(0, len(self._noise) - window, (count, size, 1))
            return self._noise[starts + np.arange(window // step)]

        # A written action leaves most channels at rest, and moves a few.
        left = (chance(0.9, len(_GROUPS))[..., GROUP_OF] & chance(0.85, CHANNELS)) | chance(0.4)
        for hand in HANDS:
            left[..., COLUMNS[hand]] = chance(0.85)
        left[..., COLUMNS["sway"]] = True
        share = table[:, :, _CALM] * left
        base, answer = table[:, :, _TRUE] - share * table[:, :, _WHIM], table[:, :, _WHIM]
        base[..., COLUMNS["sway"]] = 0
        # A written limb is too plain to give away what the trunk does.
        base[..., _OF_LIMBS] += _SLIP_M * noise(1, 1)[0, ..., 8 : 8 + _OF_LIMBS.stop]

        bare = chance(_FROM_SYMBOLS)
        vague, absent = np.zeros((2, size, window, len(_GROUPS)), bool)
        vague[..., :_SWAY], absent[..., _TRUNK] = bare, bare
        absent[..., _HANDS] = bare & (chance(0.1, 2) | chance(0.15))
        symbols = np.where(absent[..., GROUP_OF], AT_REST, table[:, :, _SYMBOLS])
        down = np.where(bare, self.planted[rows, 1], self.planted[rows, 0])
        question = Question(
            np.where(bare, symbols, base), np.where(bare, vague[..., GROUP_OF], share), vague, absent, down
        )
        answer = np.where(bare, table[:, :, _OWN] - symbols, answer) / question.scale
        words = np.array([word_ids(random.choice(self.captions[index]), config.word_buckets) for index in clip])
        floats = noise(2, PATCH), answer.clip(-12, 12), question.open * (frame < lengths)[..., None]
        return Batch(
            torch.from_numpy(question.inputs),
            torch.from_numpy(words * chance(_WITH_TEXT)[:, 0]),
            *(torch.from_numpy(each).float() for each in floats),
        )


def _distance(gaps: Tensor, weight: Tensor) -> Tensor:
    """Between whole poses, which tells what moves together, and between whole curves, which tells how."""
    gaps = gaps * weight
    squares = gaps[..., 1:, :].square() + (_SPEED_WEIGHT * gaps.diff(dim=-2)).square()
    poses, curves = (squares.sum(-1) + 1e-4).sqrt().mean(), (squares.mean(-2) + 1e-4).sqrt().mean()
    return poses / CHANNELS**0.5 + curves


class Losses(nn.Module):
    """The energy score: two samples are drawn toward the capture and away from each other.

    It is least when the samples vary as the captures do, where a plain distance is least for their motionless mean.
    """

    def __init__(self, accompanist: Accompanist) -> None:
        super().__init__()
        self.accompanist = accompanist

    def forward(self, batch: Batch, precision: torch.dtype | None) -> dict[str, Tensor]:
        with torch.autocast(batch.inputs.device.type, precision, enabled=precision is not None):
            samples = self.accompanist(batch.inputs, self.accompanist.words(batch.words)[:, None], batch.noise)
        miss, spread = _distance(samples - batch.answer, batch.weight), _distance(samples[0] - samples[1], batch.weight)
        return {"loss": miss - spread / 2, "miss": miss.detach(), "spread": spread.detach()}

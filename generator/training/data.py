"""A corpus as the networks' inputs and outputs, and the random windows that are drawn from it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from msgspec.structs import replace
from torch import Tensor

from lamogen.generator.body.motion import Motion
from lamogen.generator.corpus import Clip
from lamogen.generator.labanlite.detect.detector import detect
from lamogen.generator.labanlite.layout.guide import guide_of
from lamogen.generator.labanlite.model.codebook import FIELDS, SIZES, UNKNOWN, one_hot
from lamogen.generator.labanlite.model.plan import FEET, HANDS, LIMBS, TRACKS, Score
from lamogen.generator.networks.config import Config
from lamogen.generator.networks.features import TRACK_OF_CUE, cues_of, pose_of, word_ids

# How much a plan says about a track: its targets, only its symbols, or nothing.
EXACT, LOOSE, FREE = range(3)
_TRACK_OF_FIELD = np.array([TRACKS.index(field.track) for field in FIELDS])
_CONCEPTUAL = np.array([field.conceptual for field in FIELDS])
_FEET, _HANDS = ([TRACKS.index(track) for track in tracks] for tracks in (FEET, HANDS))
_POSTURE = [TRACKS.index(track) for track in ("pelvis", "torso", "head")]
_LONGEST_FROM_TEXT = 300


class Batch(NamedTuple):
    cues: Tensor
    codes: Tensor
    """What the decoder is given."""
    pose: Tensor
    inside: Tensor
    """Whether each frame lies within its clip."""
    planned_cues: Tensor
    planned_codes: Tensor
    """What the augmentor is given."""
    true_codes: Tensor
    words: Tensor
    frame: Tensor
    from_text: Tensor
    """Which windows the augmentor must fill from their text alone, and find the end of."""


def captions_of(clip: Clip) -> list[list[str]]:
    """The clip's, and its mirror image's."""
    texts = [text.lower() for text in clip.captions] or [""]
    return [texts, ["left".join(part.replace("left", "right") for part in text.split("right")) for text in texts]]


def windows(lengths: np.ndarray, size: int, window: int, random: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """(size,) clips, and (size, window) frames of each, which may run past its end."""
    # Short clips hold most of the runs, kicks and jumps, so they are drawn more often than their length warrants.
    weights = lengths**0.6
    clip = random.choice(len(weights), size, p=weights / weights.sum())
    start = np.maximum(random.integers(-window // 4, np.maximum(lengths[clip] - 3 * window // 4, 1)), 0)
    return clip, start[:, None] + np.arange(window)


def _without_targets(score: Score) -> Score:
    loose = {
        track: tuple(replace(event, target=None, via=(), detail=event.detail[-1:]) for event in score.tracks[track])
        for track in LIMBS
    }
    return replace(score, tracks=score.tracks | loose)


def _arrays(motion: Motion) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    motion = motion.at_origin()
    score = detect(motion)
    guides = guide_of(score), guide_of(_without_targets(score))
    cues = np.stack([cues_of(guide) for guide in guides], 1).astype(np.float16)
    return cues, np.stack([guide.symbols for guide in guides], 1), pose_of(motion, guides[0].path).astype(np.float16)


@dataclass(frozen=True)
class Examples:
    """Every clip and its mirror image, end to end. The second axis of `cues` and `symbols` is EXACT or LOOSE."""

    cues: np.ndarray
    symbols: np.ndarray
    pose: np.ndarray
    lengths: np.ndarray
    captions: list[list[str]]

    @classmethod
    def of(cls, clips: Iterable[Clip]) -> "Examples | None":
        arrays, captions = [], []
        for clip in clips:
            arrays += [_arrays(clip.motion), _arrays(clip.motion.mirrored())]
            captions += captions_of(clip)
        if not arrays:
            return None
        cues, symbols, pose = (np.concatenate(column) for column in zip(*arrays, strict=True))
        return cls(cues, symbols, pose, np.array([len(pose) for *_, pose in arrays]), captions)

    def batch(self, config: Config, random: np.random.Generator) -> Batch:
        size, window = config.batch, config.window

        def chance(share: float | np.ndarray, *shape: int) -> np.ndarray:
            return random.random((size, *shape)) < share

        clip, frame = windows(self.lengths, size, window, random)
        length, from_text = self.lengths[clip][:, None], chance(0.12, 1)
        frame = np.where(from_text, random.integers(0, _LONGEST_FROM_TEXT, (size, 1)) + np.arange(window), frame)
        rows = (np.cumsum(self.lengths) - self.lengths)[clip][:, None] + np.minimum(frame, length - 1)

        mode = _modes(size, window, random)
        cue_mode, field_mode = mode[..., TRACK_OF_CUE], mode[..., _TRACK_OF_FIELD]
        both_cues, both_symbols = self.cues[rows].astype(np.float32), self.symbols[rows]
        cues = both_cues[:, :, EXACT] * (cue_mode == EXACT) + both_cues[:, :, LOOSE] * (cue_mode == LOOSE)
        symbols = np.where(field_mode == LOOSE, both_symbols[:, :, LOOSE], both_symbols[:, :, EXACT])
        unplanned = ~_CONCEPTUAL | (field_mode == FREE)

        def by_track(share: float, frames: int = 1) -> np.ndarray:
            return chance(share, frames, len(TRACKS))[..., _TRACK_OF_FIELD]

        # The decoder will be given the augmentor's guesses, so it must not trust a detail too far.
        slips = random.choice(np.array([-1, 1], np.int8), (size, 1, len(FIELDS))) * chance(0.04, 1, len(FIELDS))
        given = np.where(unplanned, np.clip(symbols + slips, 0, SIZES - 1), symbols)
        given[unplanned & by_track(0.35)] = UNKNOWN

        hidden = (unplanned & by_track(0.85)) | (field_mode == FREE) | by_track(config.mask_ratio, window)
        revealed = chance(random.random((size, 1)) ** 2 * chance(0.7, 1), window) & (frame < length)
        planned = np.where(np.where(from_text[..., None], ~revealed[..., None], hidden), UNKNOWN, symbols)
        words = np.array([word_ids(random.choice(self.captions[index]), config.word_buckets) for index in clip])
        arrays = (
            cues,
            one_hot(given),
            self.pose[rows],
            frame < length,
            cues * ~from_text[..., None],
            one_hot(planned),
            one_hot(symbols),
            words * (from_text | chance(0.7, 1)),
            frame * from_text,
            from_text,
        )
        return Batch(*(torch.from_numpy(a) if a.dtype == int else torch.from_numpy(a).float() for a in arrays))


def _modes(size: int, window: int, random: np.random.Generator) -> np.ndarray:
    """(size, window, tracks) how much is said of each track. In some windows it changes on the way."""
    mode = np.full((size, 2, len(TRACKS)), EXACT, np.int8)
    mode[..., _HANDS] = random.choice(3, (size, 2, 2), p=(0.9, 0.04, 0.06))
    mode[..., _POSTURE] = FREE * (random.random((size, 2, 3)) < 0.05)
    bare = random.random((size, 2)) < 0.17
    mode[bare] = LOOSE
    mode[..., _POSTURE] = np.where(bare[..., None], FREE, mode[..., _POSTURE])
    mode[..., _HANDS] = np.where(random.random((size, 2, 1)) < 0.04 + 0.3 * bare[..., None], FREE, mode[..., _HANDS])
    mode[..., _FEET] = np.where(random.random((size, 2, 2)) < 0.02, LOOSE, mode[..., _FEET])
    later = np.arange(window) >= random.integers(0, 4 * window, (size, 1))
    return np.where(later[..., None], mode[:, 1:], mode[:, :1])

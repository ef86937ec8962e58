"""What makes one performance of a plan differ from another, and one repeat from the next.

It is drawn for each section from the seed and the section's id, so an edit elsewhere leaves it as it was.
"""

import zlib
from dataclasses import replace

import numpy as np

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.labanlite.layout.guide import Guide
from lamogen.generator.labanlite.model.plan import HANDS, Plan, Score, Section, Track
from lamogen.generator.rotations import from_rotvec, length
from lamogen.generator.signals import envelope, sample, smoothed

_KNOT_FRAMES = 24
# For the two hands (metres), then the torso and the head (degrees): slow wandering, and a performer's own habit.
_WANDER = np.array([0.008, 0.008, 0.012] * 2 + [1.0, 1.5, 0.8] + [2.0, 3.0, 1.2])
_HABIT = np.array([0.025, 0.02, 0.03] * 2 + [3.5, 3.0, 2.0] + [5.0, 5.0, 3.5])
_TILTED: dict[Track, slice] = {"torso": slice(6, 9), "head": slice(9, 12)}
_COLUMNS = {HANDS[0]: slice(0, 3), HANDS[1]: slice(3, 6)} | _TILTED
_SWING_SPREAD = 0.3
_OF_EXACT = 0.3
"""An event that is exact keeps only this share of its variation."""


def _drawn(section: Section, frames: int, seed: int) -> np.ndarray:
    """(frames, 13) offsets, and last how much more the arms swing."""
    another = bool(seed or section.seed)
    if section.action.verbatim and not another:
        return np.zeros((frames, len(_WANDER) + 1))
    random = np.random.default_rng([seed % 2**63, section.seed % 2**63, zlib.crc32(section.id.encode())])
    habit = random.uniform(-1.5, 1.5, len(_HABIT) + 1) * np.r_[_HABIT, _SWING_SPREAD * section.action.gait] * another
    knots = random.normal(size=(frames // _KNOT_FRAMES + 1, len(_WANDER) + 1)).clip(-2, 2) * np.r_[_WANDER, 0]
    return habit + np.repeat(knots, _KNOT_FRAMES, 0)[:frames]


def varied(guide: Guide, plan: Plan, score: Score, seed: int | None) -> Guide:
    """With no seed, there is none."""
    offsets = np.zeros((score.frames, len(_WANDER) + 1))
    for section in plan.sections:
        own = offsets[score.spans[section.id].frames(CORPUS_FPS)]
        own[:] = 0 if seed is None else _drawn(section, len(own), seed)
    if not offsets.any():
        return guide
    offsets = smoothed(offsets, _KNOT_FRAMES / 4, plan.loop)
    if guide.fps != CORPUS_FPS:
        offsets = sample(np.arange(len(guide.path)) / guide.fps, np.arange(len(offsets)) / CORPUS_FPS, offsets)
    lanes = dict(guide.lanes)
    for track, columns in _COLUMNS.items():
        if lanes[track].firm.any():
            offsets[:, columns] *= 1 - (1 - _OF_EXACT) * envelope(1.0 * lanes[track].firm, guide.fps / 4)[:, None]
    # Hands that meet, as in a clap, must still meet.
    apart = np.clip(length(lanes[HANDS[0]].places - lanes[HANDS[1]].places) / 0.3 - 0.4, 0, 1)[:, None]
    for side, hand in enumerate(HANDS):
        places = lanes[hand].places
        swing = (places - smoothed(places, guide.fps / 2, plan.loop)) * offsets[:, -1:] * (0, 0, 1)
        lanes[hand] = replace(lanes[hand], places=places + apart * (offsets[:, 3 * side : 3 * side + 3] + swing))
    for track, columns in _TILTED.items():
        tilted = lanes[track].places.reshape(-1, 3, 3) @ from_rotvec(np.radians(offsets[:, columns]))
        lanes[track] = replace(lanes[track], places=tilted.reshape(-1, 9))
    return replace(guide, lanes=lanes)

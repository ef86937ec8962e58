"""A plan from text alone: the augmentor picks the symbols and the length, with no composer."""

from itertools import pairwise

import numpy as np
from scipy.ndimage import median_filter

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.labanlite.detect.detector import plan_of
from lamogen.generator.labanlite.model.codebook import CONCEPTS
from lamogen.generator.labanlite.model.meanings import Kind, meaning_of
from lamogen.generator.labanlite.model.plan import LIMBS, Event, Plan, Score
from lamogen.generator.performing.inference import imagined


def imagined_plan(text: str, seed: int = 0) -> Plan:
    symbols, tracks = imagined(text, seed), {}
    for track in LIMBS:
        concepts = median_filter(symbols[:, CONCEPTS[track]], (5, 1), mode="nearest")
        edges = [0, *(np.flatnonzero(np.diff(concepts, axis=0).any(1)) + 1).tolist(), len(concepts)]
        tracks[track] = tuple(
            Event(
                track,
                start / CORPUS_FPS,
                (stop - start) / CORPUS_FPS,
                meaning_of(Kind(hold), (1 - side, level - 1, depth - 1)),
            )
            for start, stop in pairwise(edges)
            for side, depth, level, hold in [concepts[start].tolist()]
        )
    return plan_of(Score(len(symbols) / CORPUS_FPS, {}, tracks), text[:60])

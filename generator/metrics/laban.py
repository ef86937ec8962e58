"""SMT, TMP and HMN: equations 4 to 9 of the LaMoGen paper's supplement."""

from collections.abc import Hashable, Sequence
from itertools import combinations, groupby

import numpy as np
from rapidfuzz.distance import LCSseq

from lamogen.generator.body.motion import Motion
from lamogen.generator.labanlite.detect.detector import read_concepts
from lamogen.generator.labanlite.layout.guide import guide_of
from lamogen.generator.labanlite.model.codebook import CONCEPTS
from lamogen.generator.labanlite.model.plan import LIMBS, Score, Track

Symbols = Sequence[Hashable]


def tmp(truth: Symbols, made: Symbols) -> float:
    """The longest common subsequence, over the longer one's length."""
    return LCSseq.similarity(truth, made) / max(len(truth), len(made))


def _instances(frames: Symbols) -> list[tuple[Hashable, int, int]]:
    found, start = [], 0
    for symbol, run in groupby(frames):
        found.append((symbol, start, start := start + len(list(run))))
    return found


def smt(truth: Symbols, made: Symbols) -> float:
    return tmp(*([symbol for symbol, _ in groupby(frames)] for frames in (truth, made)))


def _synchronous(first: Symbols, second: Symbols) -> Symbols:
    others = _instances(second)
    return [
        (symbol, other)
        for symbol, start, stop in _instances(first)
        for other, begin, end in others
        if 2 * (min(stop, end) - max(start, begin)) > max(stop, end) - min(start, begin)
    ]


def hmn(truth: tuple[Symbols, Symbols], made: tuple[Symbols, Symbols]) -> float:
    """NaN where neither motion has any symbols that are synchronous."""
    pairs = _synchronous(*truth), _synchronous(*made)
    return tmp(*pairs) if any(pairs) else float("nan")


def concepts_of(motion: Motion) -> dict[Track, np.ndarray]:
    """(T, 4) each limb's side, depth, level and hold, as the detector reads them."""
    score = read_concepts(motion)
    symbols = guide_of(Score(score.duration_s, {}, score.tracks)).symbols
    return {track: symbols[:, CONCEPTS[track]] for track in LIMBS}


def laban_scores(
    truth: dict[Track, np.ndarray], made: dict[Track, np.ndarray], whole: bool = False
) -> dict[str, float]:
    """Each attribute is scored alone, as the paper has it, and the four averaged. `whole` asks all four to match."""
    a, b = (
        {limb: [(own @ (18, 6, 2, 1)).tolist()] if whole else own.T.tolist() for limb, own in each.items()}
        for each in (truth, made)
    )
    scores = {f"{f.__name__.upper()} {limb}": list(map(f, a[limb], b[limb])) for f in (smt, tmp) for limb in LIMBS}
    for x, y in combinations(LIMBS, 2):
        scores[f"HMN {x}+{y}"] = list(map(hmn, zip(a[x], a[y], strict=True), zip(b[x], b[y], strict=True)))
    return {name: mean(values) for name, values in scores.items()}


def mean(values: Sequence[float]) -> float:
    """Of those that are not NaN."""
    known = [value for value in values if value == value]
    return float(np.mean(known)) if known else float("nan")

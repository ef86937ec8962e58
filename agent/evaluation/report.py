"""Every figure of the benchmark, by section, row and column."""

from itertools import islice
from pathlib import Path

import numpy as np
from tqdm import tqdm

from lamogen.agent.evaluation.ablations import ablation_rows
from lamogen.agent.evaluation.conditions import ALIGNED, from_text
from lamogen.agent.evaluation.lingo import letter_rows, word_rows
from lamogen.agent.evaluation.obedience import Measure, Rows, detector_rows, locomotion_rows, request_rows
from lamogen.generator.body.motion import Motion
from lamogen.generator.corpus import Clip, read_corpus
from lamogen.generator.errors import UserError
from lamogen.generator.metrics.laban import concepts_of, laban_scores, mean
from lamogen.generator.metrics.physical import joint_error_cm, physics
from lamogen.generator.metrics.text_motion import Evaluator, matching_scores
from lamogen.knowledge_base.encoder import encode

_EVALUATOR_STEPS = 1200
_RESEEDED_CLIPS = 30
_SHORTEST_FRAMES = 8


def _clips(corpus: Path, split: str, most: int | None) -> list[Clip]:
    usable = (clip for clip in read_corpus(corpus, split) if clip.captions and len(clip.motion) >= _SHORTEST_FRAMES)
    clips = [Clip(c.id, c.motion.at_origin(), c.captions, c.sentences) for c in islice(usable, most)]
    if len(clips) < 2:
        raise UserError(f"The {split} split of {corpus} has {len(clips)} captioned clips, and needs at least 2.")
    return clips


def _averaged(rows: list[dict[str, float]]) -> dict[str, float]:
    return {name: mean([row[name] for row in rows]) for name in rows[0]}


def _laban_tables(real: list[Motion], made: dict[str, list[Motion]]) -> dict[str, Rows]:
    truths = list(map(concepts_of, real))
    read = {name: list(map(concepts_of, motions)) for name, motions in made.items()}
    scores = {name: _averaged(list(map(laban_scores, truths, own))) for name, own in read.items()}
    for name in list(ALIGNED)[2:3]:
        scores[f"{name}, whole symbols"] = _averaged(
            [laban_scores(a, b, True) for a, b in zip(truths, read[name], strict=True)]
        )
    tables = {
        metric: {
            name: {key[4:]: value for key, value in row.items() if key.startswith(metric)}
            for name, row in scores.items()
        }
        for metric in ("SMT", "TMP", "HMN")
    }
    tables["HMN"] = {name: row | {"mean": mean(list(row.values()))} for name, row in tables["HMN"].items()}
    return tables


def evaluation(
    corpus: Path, split: str, model: str | None, most: int | None, measure: Measure | None
) -> dict[str, Rows]:
    clips, training = _clips(corpus, split, most), _clips(corpus, "train", most)
    real, conditions = [clip.motion for clip in clips], ALIGNED | from_text(model)
    made = {
        name: [make(clip, 0) for clip in tqdm(clips, name, disable=None, leave=False)]
        for name, make in conditions.items()
    }

    physical: Rows = {}
    for name, motions in ({"real": real} | made).items():
        rows = list(map(physics, motions))
        physical[name] = {key: float(np.nanmedian([row[key] for row in rows])) for key in rows[0]}
        physical[name] |= {"joint error cm": mean(list(map(joint_error_cm, real, motions)))} if name in ALIGNED else {}

    captions = encode([clip.captions[0] for clip in training])
    evaluator = Evaluator([clip.motion for clip in training], captions, min(_EVALUATOR_STEPS, 2 * len(training)))
    texts, truth = evaluator.of_texts(encode([clip.captions[0] for clip in clips])), evaluator.of_motions(real)
    matching = {"real": matching_scores(texts, truth, truth)}
    some = slice(None, None, max(len(clips) // _RESEEDED_CLIPS, 1))
    for name, motions in made.items():
        own, other = (
            evaluator.of_motions(motions),
            evaluator.of_motions([conditions[name](clip, 1) for clip in clips[some]]),
        )
        matching[name] = matching_scores(texts, truth, own) | {
            "multimodality": float(np.linalg.norm(own[some] - other, axis=1).mean())
        }

    return _laban_tables(real, made) | {
        "Physical (medians; joint error is a mean)": physical,
        "Text and motion": matching,
        "Without a network": ablation_rows(
            clips, model, lambda made: matching_scores(texts, truth, evaluator.of_motions(made))
        ),
        "Detector": detector_rows(clips, measure),
        "Locomotion by instruction": locomotion_rows(clips, model),
        "Requests": request_rows(model),
        "Letters": letter_rows(clips, training),
        "Words": word_rows(clips),
    }

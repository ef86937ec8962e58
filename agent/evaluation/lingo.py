"""LingoMotion's figures."""

from collections.abc import Sequence

import numpy as np

from lamogen.agent.evaluation.obedience import Rows
from lamogen.agent.training_run import UNNAMED, named_in
from lamogen.generator.body.angles import CHANNELS, angles_of, motion_of
from lamogen.generator.body.motion import Motion
from lamogen.generator.corpus import Clip
from lamogen.generator.lingo.alphabet import Alphabet, current_alphabet
from lamogen.generator.lingo.alphabet_learner import Segments, learn_alphabet
from lamogen.generator.lingo.grammar import perplexities
from lamogen.generator.lingo.kmeans import distances
from lamogen.generator.lingo.letters import read, spell
from lamogen.generator.lingo.sentences import ranked, sentence_of
from lamogen.generator.lingo.words import current_lexicon
from lamogen.generator.metrics.laban import mean
from lamogen.generator.retarget.positions import from_positions
from lamogen.generator.rotations import length
from lamogen.knowledge_base.catalogue import shipped


def _r2(truth: np.ndarray, made: np.ndarray) -> float:
    """The mean over the columns that move."""
    spread = truth.var(0)
    return float((1 - np.square(truth - made).mean(0)[spread > 1e-6] / spread[spread > 1e-6]).mean())


def _posed(motion: Motion, angles: np.ndarray | None = None) -> np.ndarray:
    made = motion if angles is None else motion_of(angles, motion.root, motion.rotations[:, 0])
    return (made.positions - motion.root[:, None]).reshape(len(motion), -1)


def _spelling(motions: Sequence[Motion], alphabet: Alphabet) -> dict[str, float]:
    angles = [angles_of(motion) for motion in motions]
    letters = [spell(own, alphabet) for own in angles]
    again = [read(own, alphabet) for own in letters]
    misses = np.vstack([_posed(motion) - _posed(motion, own) for motion, own in zip(motions, again, strict=True)])
    return {
        "R2": _r2(np.vstack(angles), np.vstack(again)),
        "frames a letter": len(CHANNELS) * len(misses) / sum(map(len, letters)),
        "joint error cm": 100 * float(length(misses.reshape(len(misses), -1, 3)).mean()),
    }


def _apart(a: Alphabet, b: Alphabet) -> float:
    """How far each shape is from the nearest in the other alphabet: an RMS, where a letter rises from 0 to 1."""
    return float(
        np.mean([np.sqrt(distances(x, y).min(1) / x.shape[1]) for x, y in zip(a.shapes, b.shapes, strict=True)])
    )


def letter_rows(clips: Sequence[Clip], training: Sequence[Clip]) -> Rows:
    motions = [clip.motion for clip in clips]
    solved = [from_positions(motion.positions, motion.fps) for motion in motions]
    truth, back = np.vstack(list(map(_posed, motions))), np.vstack([_posed(each, angles_of(each)) for each in solved])
    rows: Rows = {
        "positions to angles and back": {
            "R2": _r2(truth, back),
            "RMSE mm": 1000 * float(np.sqrt(np.square(truth - back).mean())),
        }
    }
    rows["the shipped alphabet"] = _spelling(motions, current_alphabet())
    segments = Segments.of(angles_of(clip.motion) for clip in training)
    rows |= {
        f"{size} letters a channel": _spelling(motions, learn_alphabet(segments, (size,))) for size in (2, 6, 12, 20)
    }
    order, whole = np.random.default_rng(0).permutation(len(training)), learn_alphabet(segments, (16,), seed=1)
    for share in (0.03, 0.1, 0.3, 1.0):
        part = learn_alphabet(segments.of_clips(order[: max(round(share * len(order)), 1)]), (16,))
        rows[f"16 letters from {share:.0%} of the corpus"] = _spelling(motions, part) | {
            "shapes from the whole's": _apart(part, whole)
        }
    return rows


def word_rows(clips: Sequence[Clip]) -> Rows:
    """A label's main action is the first that it names, and a word is right if it is of that action's family."""

    def family(word: str) -> str:
        return record.family or record.name if (record := shipped().records.get(word)) else word

    lexicon, places = current_lexicon(), []
    for clip in clips:
        if named := named_in(clip.captions[0]):
            main = next((word for word in named if word not in UNNAMED), named[0])
            places.append(list(dict.fromkeys(map(family, ranked(clip.motion, lexicon)))).index(family(main)))
    sentences = [[lexicon.names.index(phrase.word) for phrase in sentence_of(clip.motion, lexicon)] for clip in clips]
    naming = {"top 1": mean([at < 1 for at in places]), "top 3": mean([at < 3 for at in places]), "clips": len(places)}
    return {"the main action": naming, "the next word's perplexity": perplexities(lexicon.grammar, sentences)}

"""Plan, augmentor, decoder, clean-up."""

import numpy as np

from lamogen.generator.cleanup.looping import in_place, looped
from lamogen.generator.cleanup.steps import cleaned, grounded
from lamogen.generator.cleanup.weight import above_floor
from lamogen.generator.jobs import PERFORMED_FRAME_BYTES, job
from lamogen.generator.labanlite.guide import Guide
from lamogen.generator.labanlite.plan import Adjustment, Plan
from lamogen.generator.lingo.adjust import adjusted
from lamogen.generator.motion import Motion
from lamogen.generator.networks.features import cues_of
from lamogen.generator.performing.inference import augmented, decoded
from lamogen.generator.performing.keeping import kept_from
from lamogen.generator.performing.performance import Performance
from lamogen.generator.performing.variation import frames_of, varied

_UNPERFORMED = Motion(np.zeros((0, 3)), np.zeros((0, 22, 3, 3)))


def symbols_of(take: Performance, guide: Guide, cues: np.ndarray) -> np.ndarray:
    """(T, 37) the plan's symbols and the augmentor's, which reads each section's name."""
    text_at = np.zeros(take.score.frames, int)
    for index, section in enumerate(take.plan.sections):
        text_at[frames_of(take.score.spans[section.id])] = index
    return augmented(guide, cues, [f"{each.manner or ''} {each.name}" for each in take.plan.sections], text_at)


def _from_origin(motion: Motion) -> Motion:
    return Motion.from_world(motion.root - motion.root[0] * (1, 0, 1), motion.world, motion.fps)


def _adjusted(motion: Motion, take: Performance, adjustments: tuple[Adjustment, ...]) -> Motion:
    changed = adjusted(motion, adjustments, take.score.spans)
    return motion if changed is motion else above_floor(grounded(changed, take.guide), feet=True)


def perform(plan: Plan, seed: int = 0, previous: Performance | None = None) -> Performance:
    """With a `previous` take, the limbs and spans that both plans agree on keep its motion."""
    take = Performance(plan, _UNPERFORMED, seed)
    job().reserve(PERFORMED_FRAME_BYTES * take.score.frames)
    guide = varied(take.guide, plan, take.score, seed)
    cues = cues_of(guide)
    motion = decoded(symbols_of(take, guide, cues), cues, guide.path, plan.loop)

    job().go_on()
    had = previous.plan.adjustments if previous else ()
    kept = previous and kept_from(previous, take, (each for each in had if each not in plan.adjustments))
    if kept and 0 < kept.share[:, 0].mean() < 1:
        motion = kept.over(motion)  # So that a foot that is planted across the edge of an edit has one spot.
    motion = _from_origin(cleaned(motion, guide))
    motion = _adjusted(motion, take, tuple(each for each in plan.adjustments if each in had))
    motion = kept.over(motion) if kept else motion
    motion = _from_origin(_adjusted(motion, take, tuple(each for each in plan.adjustments if each not in had)))
    motion = looped(motion) if plan.loop else motion
    return take.with_motion(in_place(motion, take.in_place) if take.in_place.any() else motion)

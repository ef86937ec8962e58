"""What a part of the body does, whether it does anything, and how often against the take before."""

from collections.abc import Iterator, Sequence

import numpy as np

from lamogen.generator.metrics.facts import facts_of
from lamogen.generator.performing.take import Take
from lamogen.tools.descriptions import times_text
from lamogen.tools.questions import times
from lamogen.tools.questions.body import BodyPart
from lamogen.tools.questions.scenes import Question, Scene
from lamogen.tools.wording.grammar import amount

_MOVES_M = 0.04


def _moved_m(scene: Scene, part: BodyPart) -> float:
    """A foot's is over the floor, and any other part's is as seen from the pelvis."""
    if not (part.is_foot or part.joint() == "pelvis"):
        return float(part.reaches_m(scene.motion).max())
    places = part.places(scene.take.travelling[scene.frames])
    return float(np.linalg.norm(places - places[0], axis=1).max())


def _doing(scene: Scene, part: BodyPart) -> str:
    if (far_m := _moved_m(scene, part)) < _MOVES_M:
        return f"{part.name} stays {'planted' if part.is_foot else 'still'}{scene.within}"
    heights = part.heights_m(scene.motion)
    if part.is_foot and (steps := sum(side == part.side for _, side in scene.facts.footfalls)):
        return f"{part.name} steps {times_text(steps)}{scene.within}, and lifts up to {100 * heights.max():.0f} cm"
    levels = f"between {heights.min():.2f} m and {heights.max():.2f} m above the floor"
    return f"{part.name} moves up to {100 * far_m:.0f} cm{scene.within}, {levels}"


def doings(question: Question) -> Iterator[str]:
    return (_doing(scene, part) for scene in question.subjects for part in question.body)


def _airborne(scene: Scene) -> str:
    if not (spans := times.flights(scene)):
        return f"no, the feet are never both off the floor{scene.within}"
    longest_s = max(end - first for first, end in spans) / scene.motion.fps
    return f"yes, both feet are off the floor {times_text(len(spans))}{scene.within}, for up to {longest_s:.2f} s"


def whether(question: Question) -> Iterator[str]:
    if question.at == "takeoff":
        yield from map(_airborne, question.subjects)
    elif question.body:
        moves = any(_moved_m(scene, part) >= _MOVES_M for scene in question.subjects for part in question.body)
        yield from ("yes" if moves else "no", *doings(question))
    else:
        yield from times.whether(question)


def counts(scenes: Sequence[Scene], earlier: Take) -> str:
    """A sentence and a space on the steps of two takes, if the question is about a gait."""
    if not any(scene.in_steps or (scene.part and scene.part.action.gait) for scene in scenes):
        return ""
    now, was = (len(facts_of(take.motion, take.travelling).events["step"]) for take in (scenes[0].take, earlier))
    return f"This take has {amount(now, 'step')}, and the one before had {was}. "

"""Where a part of the body is, how long the steps are, and whether the feet slide."""

from collections.abc import Iterator

import numpy as np

from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.metrics.facts import facts_of
from lamogen.generator.metrics.physical import physics
from lamogen.tools.questions.body import FEET, BodyPart
from lamogen.tools.questions.scenes import Question, Scene
from lamogen.tools.questions.times import moments
from lamogen.tools.wording.grammar import amount, listed

_LEVEL_M, _SLIDES_CM_S, _TURNS_DEG = 0.05, 2.0, 45


def _seen(scene: Scene, part: BodyPart) -> np.ndarray:
    """(T,) ahead + i left of the pelvis, as the figure faces. A twist that it comes back from is no new facing."""
    heading = scene.motion.heading if abs(scene.facts.turn_left_deg) > _TURNS_DEG else scene.motion.heading[0]
    return (part.places(scene.motion) - scene.motion.root) @ (1j, 0, 1) * np.exp(-1j * heading)


def _frame(scene: Scene, question: Question) -> int:
    """That of the moment asked for, or else where the parts are furthest from their start."""
    times_s = moments(scene, question.at, None)[1] if question.at else [question.time_s]
    if times_s and times_s[0] is not None:
        return int(np.clip(round(times_s[0] * scene.motion.fps) - scene.frames.start, 0, len(scene.motion) - 1))
    return int(np.sum([part.reaches_m(scene.motion) for part in question.body or FEET], 0).argmax())


def _place(scene: Scene, part: BodyPart, frame: int) -> str:
    spot = _seen(scene, part)[frame]
    ahead, aside = "ahead of" if spot.real > 0 else "behind", f"to the {SIDES[int(spot.imag < 0)]} of"
    ways = (spot.real, ahead), (spot.imag, aside)
    off = listed(f"{100 * abs(far_m):.0f} cm {way}" for far_m, way in ways if abs(far_m) > _LEVEL_M)
    name = "the " + part.joint().replace("_", " ") if part.kind == "arm" else part.name
    level = f"{up_m:.2f} m up" if (up_m := part.heights_m(scene.motion)[frame]) > _LEVEL_M / 2 else "on the floor"
    return f"{name} is {level}" + f", {off} the pelvis" * bool(off)


def pose(question: Question) -> Iterator[str]:
    for scene in question.subjects:
        frame, parts = _frame(scene, question), question.body or FEET
        lead = f"at {scene.time_s(frame):.1f} s{scene.within}"
        if len(parts) == 2:
            ahead_m = (_seen(scene, parts[0]) - _seen(scene, parts[1]))[frame].real
            apart_m = np.linalg.norm(parts[0].places(scene.motion)[frame] - parts[1].places(scene.motion)[frame])
            front = parts[int(ahead_m < 0)].name if abs(ahead_m) > _LEVEL_M else "neither"
            yield f"{lead}, {front} is in front, and they are {100 * apart_m:.0f} cm apart"
        yield from (f"{lead}, " * (len(parts) == 1) + _place(scene, part, frame) for part in parts)


def steps(question: Question) -> Iterator[str]:
    for scene in question.subjects:
        facts = facts_of(scene.take.travelling[scene.frames])
        if not (times_s := facts.events["step"]):
            yield f"{scene.name} has no steps"
            continue
        each_s = np.median(np.diff(times_s)) if len(times_s) > 1 else scene.end_s - scene.start_s
        each_cm = 100 * facts.path_m / len(times_s)
        yield f"{scene.name} has {amount(len(times_s), 'step')} over {facts.path_m:.1f} m, or {each_cm:.0f} cm a step"
        yield f"a step takes {each_s:.2f} s, which is {60 / each_s:.0f} a minute"


def slide(question: Question) -> Iterator[str]:
    for scene in question.subjects:
        speed = np.nan_to_num(physics(scene.take.travelling[scene.frames])["slide cm/s"])
        yield f"the foot that is down {'slides' if speed > _SLIDES_CM_S else 'does not slide'}{scene.within}"
        yield f"it moves {speed:.1f} cm/s on average" + ", with the travel put back" * scene.take.plan.in_place

"""How long, when, how often and in what order."""

from collections.abc import Iterator, Sequence

import numpy as np

from lamogen.generator.body.contacts import planted
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.labanlite.model.meanings import holds
from lamogen.generator.metrics.facts import Facts
from lamogen.generator.rotations import length
from lamogen.generator.signals import runs
from lamogen.tools.arguments import Moment
from lamogen.tools.check.counts import measured_count
from lamogen.tools.check.reading import is_capture, reading_of
from lamogen.tools.clips.events import meetings, peaks
from lamogen.tools.descriptions import counted, times_text
from lamogen.tools.questions.body import FEET, HANDS, PELVIS, BodyPart, leading
from lamogen.tools.questions.scenes import Question, Scene
from lamogen.tools.wording.grammar import amount, listed
from lamogen.tools.wording.names import noun

_MOST_TIMES = 8
_CLEAR_M, _MOVES_M, _SETTLED_M = 0.03, 0.04, 0.03
_CHANGES_LEVEL_M = 0.25
_HAPPENS = {
    "takeoff": "leaves the floor",
    "landing": "lands",
    "top": "is highest",
    "bottom": "is lowest",
    "reach": "reaches furthest",
    "touch": "touches",
}


def _at(scene: Scene, times_s: Sequence[float]) -> str:
    frames = listed((str(round(time_s * scene.take.motion.fps)) for time_s in times_s), _MOST_TIMES)
    return f"at {listed((f'{each:.1f} s' for each in times_s), _MOST_TIMES)} (frame{'s' * (len(times_s) > 1)} {frames})"


def time(question: Question) -> Iterator[str]:
    fps = question.take.motion.fps
    for scene in question.subjects:
        seconds = scene.end_s - scene.start_s
        said = f"{scene.name} lasts {seconds:.1f} s ({amount(round(seconds * fps), 'frame')} at {fps:g} fps)"
        yield said + f", from {scene.start_s:.1f} s to {scene.end_s:.1f} s" * question.named


def _peaks_s(scene: Scene, curve: np.ndarray) -> list[float]:
    if np.ptp(curve) < _MOVES_M:
        return []
    return [scene.time_s(0) + first_s for first_s, _ in peaks(curve, scene.motion.fps, scene.motion.duration_s)]


def flights(scene: Scene, clear_m: float = _CLEAR_M) -> list[tuple[int, int]]:
    """The first frame in the air, and the first on the floor again."""
    lower = scene.motion.sole_heights.min(1)
    upright = PELVIS.heights_m(scene.motion) > 0.8 * scene.motion.skeleton.leg_m
    return [(a, b) for a, b in runs(lower > _CLEAR_M / 2) if lower[a:b].max() > clear_m and upright[a:b].all()]


def _floor_times(scene: Scene, at: Moment, part: BodyPart | None) -> tuple[str, list[float]]:
    """Where the body never leaves the floor, a take-off and a landing are those of one foot."""
    feet = [part] if part and part.is_foot else FEET
    if feet is FEET and (spans := flights(scene)):
        name = "the figure"
    else:
        down = planted(scene.take.travelling[scene.frames])
        name = feet[0].name if len(feet) == 1 else "a foot"
        spans = [span for foot in feet for span in runs(~down[:, SIDES.index(foot.side)])]
    frames = sorted(span[at != "takeoff"] for span in spans)
    return name, [scene.time_s(frame) for frame in frames if 0 < frame < len(scene.motion)]


def _touch_times(scene: Scene, part: BodyPart | None) -> tuple[str, list[float]]:
    hands = [f"{part.side}_hand"] if part and part.side else [f"{side}_hand" for side in SIDES]
    events = (each for track, own in scene.take.score.tracks.items() if track in hands for each in own)
    touching = (each.end_s for each in events if each.form and each.form.touch and not holds(each))
    if times := sorted({time_s for time_s in touching if scene.start_s < time_s <= scene.end_s + 1e-3}):
        return (part.name if part else "the hand"), times
    gap = length(HANDS[0].places(scene.motion) - HANDS[1].places(scene.motion))
    met = meetings(gap, scene.motion.fps, scene.motion.duration_s)
    return "one hand", [scene.time_s(0) + first_s for first_s, _ in met]


def moments(scene: Scene, at: Moment, part: BodyPart | None) -> tuple[str, list[float]]:
    """Who does it, and when."""
    if at in ("takeoff", "landing") or (at == "touch" and part and part.is_foot):
        return _floor_times(scene, at, part)
    if at == "touch":
        return _touch_times(scene, part)
    if at == "reach":
        part = part or max((*HANDS, *FEET), key=lambda each: each.reaches_m(scene.motion).max())
        return part.name, _peaks_s(scene, part.reaches_m(scene.motion))
    part = part or leading(scene.motion, scene.is_layer)
    return part.name, _peaks_s(scene, part.heights_m(scene.motion) * (1 if at == "top" else -1))


def _event(scene: Scene, at: Moment, part: BodyPart | None) -> str:
    who, times = moments(scene, at, part)
    if not times:
        return f"I find no {at.replace('takeoff', 'take-off')}{f' of {part.name}' if part else ''}{scene.within}"
    lead = f"{scene.within.strip()}, " * bool(scene.within)
    return f"{lead}{who} {_HAPPENS[at]}{' the other' * (who == 'one hand')} {_at(scene, times)}"


def _moving(scene: Scene, part: BodyPart) -> str:
    away = part.reaches_m(scene.motion)
    if away.max() < _MOVES_M:
        return f"{part.name} hardly moves{scene.within}"
    first_s, furthest_s = (scene.time_s(int(each.argmax())) for each in (away > max(_MOVES_M, away.max() / 8), away))
    return f"{part.name} starts to move {_at(scene, [first_s])}, and is furthest out at {furthest_s:.1f} s"


def _course(scene: Scene) -> str:
    heights = PELVIS.heights_m(scene.motion)
    ending = f"ends at {scene.end_s:.1f} s"
    if abs(change_m := heights[-1] - heights[0]) > _CHANGES_LEVEL_M:
        there_s = scene.time_s(int((abs(heights - heights[-1]) < _SETTLED_M).argmax()))
        ending = f"the figure is {'up' if change_m > 0 else 'down'} at {there_s:.1f} s"
    return f"{scene.name} starts {_at(scene, [scene.start_s])}, and {ending}"


def when(question: Question) -> Iterator[str]:
    if not (question.at or question.body):
        yield from map(_course, question.scenes)
        return
    for scene in question.subjects:
        if question.at:
            yield from [_event(scene, question.at, part) for part in question.body] or [
                _event(scene, question.at, None)
            ]
        else:
            yield from (_moving(scene, part) for part in question.body)


def _events(facts: Facts) -> str:
    return listed(amount(len(times), name) for name, times in facts.events.items() if times)


def _body_count(scene: Scene, part: BodyPart) -> str:
    if part.is_foot:
        count = sum(side == part.side for _, side in scene.facts.footfalls)
        return f"{part.name} comes down {times_text(count)}{scene.within}"
    if scene.part and part.joint().replace("wrist", "hand") in scene.part.action.tracks and not scene.part.action.gait:
        return f"{part.name} does {scene.name} {times_text(measured_count(reading_of(scene.take), scene.part))}"
    away = part.reaches_m(scene.motion)
    return f"{part.name} moves out {times_text(len(_peaks_s(scene, away)))}{scene.within}"


def count(question: Question) -> Iterator[str]:
    if question.body:
        yield from (_body_count(scene, part) for scene in question.subjects for part in question.body)
        return
    reading, totals = reading_of(question.take), dict[str, list[tuple[Scene, int]]]()
    for scene in question.scenes:
        if scene.part and is_capture(scene.part) and not scene.part.count and _events(scene.facts):
            yield f"{scene.name} has {_events(scene.facts)}"
        else:
            found = measured_count(reading, scene.part) if scene.part else scene.count
            totals.setdefault(scene.part.name if scene.part else scene.name, []).append((scene, found))
    for own in totals.values():
        scene, others, total = own[0][0], own[1:], sum(found for _, found in own)
        said = (
            counted(scene.part, total) if scene.part else amount(total, "step") if scene.in_steps else times_text(total)
        )
        word = noun(scene.part.name) if scene.part else scene.name.removeprefix("the ")
        name, in_all = (f"the {word}", " in all") if others else (scene.name, "")
        if "step" in said:
            yield f"{name} has {said}{in_all}"
        elif name == f"the {word}":
            yield f"there {'is' if total == 1 else 'are'} {amount(total, word)}{in_all}"
        else:
            yield f"{name} is done {said}"


def _neighbours(scene: Scene, sequence: Sequence[Scene]) -> str:
    def overlap_s(other: Scene) -> float:
        return min(scene.end_s, other.end_s) - max(scene.start_s, other.start_s)

    if scene.is_layer:
        return f"{scene.name} happens during {listed(each.name for each in sequence if overlap_s(each) > 0.05)}"
    middle_s = (scene.start_s + scene.end_s) / 2
    before = [f"after {each.name}" for each in sequence if each.end_s <= middle_s][-1:]
    after = [f"before {each.name}" for each in sequence if each.start_s >= middle_s][:1]
    if not (before or after):
        return f"{scene.name} is the only action"
    return f"{scene.name} comes {'' if before and after else 'last, ' if before else 'first, '}{listed(before + after)}"


def order(question: Question) -> Iterator[str]:
    sequence = [scene for scene in question.sequence if not scene.is_layer]
    if question.named or len(sequence) < 2:
        yield from (_neighbours(scene, sequence) for scene in question.scenes)
        return
    first, *between, last = (scene.name for scene in sequence)
    yield f"{first} comes first, and {last} last"
    if between:
        yield f"between them {'come' if between[1:] else 'comes'} {listed(between)}"
    yield from (_neighbours(scene, sequence) for scene in question.sequence if scene.is_layer)


def whether(question: Question) -> Iterator[str]:
    """Of something that was found."""
    scenes = question.scenes
    spans = listed((f"from {scene.start_s:.1f} s to {scene.end_s:.1f} s" for scene in scenes), 4)
    yield f"yes, {next(count(question))}, {spans}"

"""A user's motion or plan as an action: a plan of a capture, or one to be taught."""

from collections.abc import Callable

from msgspec.structs import replace

from lamogen.generator.body.hands import nearest
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.jobs import PERFORMED_FRAME_BYTES, job
from lamogen.generator.labanlite.detect.detector import detect, plan_of
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import HANDS, STANDING, Action, Event, Form, Plan, Pose, Score
from lamogen.generator.labanlite.model.poses import poses_of


def posture_of(pose: Pose) -> str:
    height, pitch, *_ = pose["pelvis"]
    feet_ahead = (pose["left_foot"][2] + pose["right_foot"][2]) / 2
    if height > 0.68:
        return "stand"
    if height < 0.25:
        return "lie" if pitch < -60 else "lie_front" if pitch > 60 else "sit_floor"
    if feet_ahead < -0.2:
        return "kneel" if pitch < 50 else "plank" if feet_ahead < -0.65 else "all_fours"
    return "sit" if feet_ahead > 0.25 else "crouch"


def _whole(score: Score, name: str) -> Plan:
    (section,) = plan_of(score, name).sections
    starts, ends = (posture_of(STANDING | pose) for pose in poses_of(section.action))
    return Plan((replace(section, action=replace(section.action, starts=starts, ends=ends)),))


def captured_plan(motion: Motion, name: str) -> Plan:
    """The motion written out in full, with the postures that it starts and ends in."""
    job().reserve(PERFORMED_FRAME_BYTES * CORPUS_FPS * motion.duration_s)
    return _whole(detect(motion), name)


def _with_shapes(action: Action, motion: Motion) -> Action:
    """Each hand's event ends in the named shape that is nearest to the motion's fingers."""
    if motion.fingers is None:
        return action
    (phrase,), names = action.cycle, nearest(motion.fingers)

    def shaped(event: Event) -> Event:
        if event.track not in HANDS or (event.form and event.form.shape):
            return event
        name = str(names[min(round(event.end_s * motion.fps), len(names) - 1), HANDS.index(event.track)])
        return replace(event, form=replace(event.form or Form(), shape=name))

    return replace(action, cycle=(replace(phrase, events=tuple(map(shaped, phrase.events))),))


def action_of(source: Motion | Plan, perform: Callable[[Plan], Motion]) -> Action:
    """The whole of a motion or a plan as one action. What a score cannot say is read from the performed plan."""
    if isinstance(source, Motion):
        return _with_shapes(captured_plan(source, "").sections[0].action, source)
    in_place = {source.in_place or section.action.in_place for section in source.sections}
    if len(in_place) > 1:
        return action_of(perform(source), perform)
    if source.adjustments or source.constraints:
        sections = tuple(replace(each, action=replace(each.action, in_place=False)) for each in source.sections)
        action = action_of(perform(replace(source, sections=sections, in_place=False)), perform)
    else:
        action = _whole(compile_plan(source), "").sections[0].action
        if any(section.action.verbatim for section in source.sections):
            action = _with_shapes(action, perform(source))
    return replace(action, in_place=in_place.pop())

"""A user's motion or plan as an action: a plan of a capture, or a record of their own."""

from msgspec.structs import replace

from lamogen.generator.labanlite.detector import detect, plan_of
from lamogen.generator.labanlite.plan import STANDING, Plan, Pose, Score
from lamogen.generator.labanlite.poses import poses_of
from lamogen.generator.labanlite.score import compile_plan
from lamogen.generator.motion import Motion
from lamogen.knowledge_base.record import Record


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
    return _whole(detect(motion), name)


def taught_record(name: str, source: Motion | Plan, captions: tuple[str, ...]) -> Record:
    action = _whole(detect(source) if isinstance(source, Motion) else compile_plan(source), name).sections[0].action
    return Record(name=name, load=lambda: action, category="taught", captions=captions, source="taught")

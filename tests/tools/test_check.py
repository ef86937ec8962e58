"""The check passes what was performed, and objects to each way of breaking it, with the right figure."""

import dataclasses
import re
from functools import cache

import numpy as np
import pytest
from msgspec.structs import replace

from lamogen.generator.body.loops import in_place
from lamogen.generator.body.skeleton import JOINT, pair
from lamogen.generator.labanlite.model.plan import Adjustment, Constraint
from lamogen.generator.lingo.adjustments import adjusted
from lamogen.generator.metrics.traces import curve, measured_trace, mirrored
from lamogen.generator.performing.performer import perform
from lamogen.generator.performing.take import Take
from lamogen.generator.rotations import yaw
from lamogen.knowledge_base.lessons import captured_plan
from lamogen.knowledge_base.library import Library
from lamogen.tools.check.report import checked
from lamogen.tools.draft import Draft
from lamogen.tools.toolbox import run_tool


@cache
def take_of(action, over=None, **settings):
    """A take that the check passes. With `over`, the action is a layer on a walk of that many steps."""
    draft = Draft(Library())
    if over:
        draft, settings["where"] = run_tool(draft, "add", {"action": "walk", "count": over}), "during all"
    return passed(perform(run_tool(draft, "add", {"action": action, **settings}).current))


def passed(take):
    assert checked(take).mismatches == ()
    return take


def said(take, motion=None, **changes):
    """What the check says of another motion, or of the same one under another plan."""
    other = Take(replace(take.plan, **changes), take.motion if motion is None else motion)
    return " ".join(checked(other).mismatches)


def performed(take, **changes):
    return perform(replace(take.plan, **changes))


def figure(pattern, text):
    found = re.search(pattern.replace("#", r"([\d.]+)"), text)
    assert found, text
    return float(found[1])


def frozen(motion, start=0, joints=slice(None)):
    root, rotations = motion.root.copy(), motion.rotations.copy()
    rotations[start:, joints] = rotations[start, joints]
    if joints == slice(None):
        root[start:] = root[start]
    return dataclasses.replace(motion, root=root, rotations=rotations)


def scaled(motion, factors):
    return dataclasses.replace(motion, root=motion.root[0] + (motion.root - motion.root[0]) * factors)


@pytest.mark.parametrize("action", ["nod", "shake head", "wave", "clap", "squat", "jump", "kick", "bow", "walk"])
def test_a_frozen_figure_does_nothing_three_times(action):
    take = take_of(action, count=3)
    assert re.search(rf"The {action} was to .* 3 (times|steps), and I measure 0\.", said(take, frozen(take.motion)))


@pytest.mark.parametrize(("action", "count"), [("nod", 3), ("wave", 4), ("squat", 10), ("jump", 4), ("walk", 6)])
@pytest.mark.parametrize("extra", [-1, 1])
def test_a_repeat_too_few_or_too_many_is_counted(action, count, extra):
    take = take_of(action, count=count)
    other = take_of(action, count=count + extra, seconds=take.motion.duration_s)
    assert figure(r"(?:times|steps), and I measure #\.", said(take, other.motion)) == count + extra


def test_repeats_that_nobody_counted_must_still_happen():
    take = take_of("nod", seconds=4)
    assert "I measure 0." in said(take, frozen(take.motion))


def test_a_layer_is_counted_apart_from_the_walk_under_it():
    take = take_of("nod", over=8, count=3)
    text = said(take, frozen(take.motion, joints=[JOINT["neck"], JOINT["head"]]))
    assert text.startswith("The nod was to be done 3 times, and I measure 0.")
    assert "steps" not in text


def test_a_count_that_a_later_layer_hides_is_missed():
    take = take_of("wave", over=8, count=3, side="left")
    (still,) = take_of("raise arm", over=8, side="left").plan.layers
    hidden = performed(take, layers=(*take.plan.layers, replace(still, id="l9")))
    assert figure(r"The wave was to be done 3 times, and I measure #\.", said(hidden)) == 0


@pytest.mark.parametrize("action", ["walk", "squat"])
def test_a_loop_is_counted_too(action):
    take = passed(performed(take_of(action, count=4), loop=True))
    assert "I measure 2." in said(take, frozen(take.motion, len(take.motion) // 2 + 1))


@pytest.mark.parametrize(
    ("action", "settings", "wanted"),
    [
        ("raise arm", {"side": "left"}, "The raise arm was to use the left arm, and I measure the right."),
        ("kick", {"side": "right"}, "The kick was to use the right leg, and I measure the left."),
        ("walk", {"side": "right", "count": 4}, "The walk was to start with the right foot, and I measure the left."),
        ("sidestep", {"direction": "left", "count": 2}, "The sidestep was to go left, and I measure right."),
        ("turn", {"degrees": 90}, "The turn was to turn 90° left, and I measure (8.|9.)° right."),
    ],
)
def test_a_mirrored_motion_is_on_the_wrong_side(action, settings, wanted):
    take = take_of(action, **settings)
    assert re.match(wanted, said(take, take.motion.mirrored()))


def test_a_turn_that_falls_short_is_measured():
    take = take_of("turn", degrees=90)
    rotations = take.motion.rotations.copy()
    rotations[:, 0] = yaw(-take.guide.path[:, 2] / 3) @ rotations[:, 0]
    text = said(take, dataclasses.replace(take.motion, rotations=rotations))
    assert figure("was to turn 90° left, and I measure #° left", text) == pytest.approx(60, abs=4)


@pytest.mark.parametrize("settings", [{}, {"degrees": 360}])
def test_a_distance_is_measured_along_the_path(settings):
    take = take_of("walk", metres=8, **settings)
    text = said(take, scaled(take.motion, (0.9, 1, 0.9)))
    assert figure("was to cover 8.00 m, and I measure # m", text) == pytest.approx(7.2, abs=0.12)


def test_the_direction_of_travel_is_measured():
    take = take_of("walk", metres=3)
    assert "was to go forward, and I measure backward" in said(take, scaled(take.motion, (-1, 1, -1)))
    askew = dataclasses.replace(take.motion, root=take.motion.root @ yaw(np.radians(40)).T)
    assert figure("I measure #° left of ahead", said(take, askew)) == pytest.approx(40, abs=3)


def test_a_shortened_motion_is_timed_as_a_whole_and_by_section():
    take = take_of("stand still", seconds=5)
    assert said(take, take.motion[:80]) == (
        "The motion was to last 5 s, and I measure 4 s. The stand still was to last 5 s, and I measure 4 s."
    )


def test_a_low_jump_is_measured():
    take = take_of("jump", height=2)
    root = take.motion.root.copy()
    rise = root[:, 1].max() - (standing := take.motion.skeleton.rest_m[0, 1])
    root[:, 1] = np.minimum(root[:, 1], standing + rise / 2)
    text = said(take, dataclasses.replace(take.motion, root=root))
    assert figure(r"was to rise \d+ cm, and I measure # cm", text) == pytest.approx(50 * rise, abs=1)


@pytest.mark.parametrize(("track", "joint"), [("pelvis", "pelvis"), ("torso", "spine3"), ("head", "head")])
def test_the_trunk_has_targets_too(track, joint):
    take = take_of("stand still", seconds=2)
    rotations = take.motion.rotations.copy()
    rotations[:, JOINT[joint]] = rotations[:, JOINT[joint]] @ yaw(np.radians(40))
    check = checked(Take(take.plan, dataclasses.replace(take.motion, rotations=rotations)))
    assert track in {event.track for event in check.missed}


def test_a_shallow_squat_misses_by_its_depth():
    take = take_of("squat")
    lifted = dataclasses.replace(take.motion, root=take.motion.root + np.array([0, 0.18, 0]))
    assert figure("The pelvis could not quite reach .* # cm off", said(take, lifted)) == pytest.approx(18, abs=3)


def test_an_adjustment_excuses_only_what_it_reaches():
    take = passed(performed(take_of("arms out"), adjustments=(Adjustment("left_elbow_flexion", bias_deg=100),)))
    assert "left hand" in said(take, adjustments=())
    assert "right hand" in said(take, frozen(take.motion, joints=pair("shoulder")))


def test_an_adjustment_excuses_only_its_own_sections():
    take = take_of("arms out")
    (section,) = take.plan.sections
    both = passed(performed(take, sections=(section, replace(section, id="s2"))))
    bent = adjusted(both.motion, [everywhere := Adjustment("elbow_flexion", bias_deg=100)], both.score.spans)
    assert not said(both, bent, adjustments=(everywhere,))
    assert "could not quite reach" in said(both, bent, adjustments=(replace(everywhere, over=(section.id,)),))


@pytest.mark.parametrize("adjustment", [Adjustment("head_flexion", bias_deg=10), Adjustment("elbow_flexion", 0.0)])
def test_an_adjusted_nod_is_still_counted(adjustment):
    take = passed(performed(take_of("nod", count=3), adjustments=(adjustment,)))
    assert "3 times, and I measure 0." in said(take, frozen(take.motion))


@pytest.mark.parametrize("channel", ["left_elbow_flexion", "knee_flexion", "trunk_flexion"])
def test_a_fixed_angle_is_measured(channel):
    take = passed(performed(take_of("stand still"), adjustments=(Adjustment(channel, fixed_deg=20),)))
    text = said(take, adjustments=(Adjustment(channel, fixed_deg=45),))
    assert figure("was to be held at 45°, and I measure #°", text) == pytest.approx(20, abs=4)


@pytest.mark.parametrize(
    "constraint",
    [
        Constraint("left_wrist", place=(0.3, 1.4, 0.35), reference="body"),
        Constraint("right_wrist", place=(-0.2, 0.2, 0.3), reference="spine3", start_s=1),
        Constraint("head", direction=(1, 0, 1)),
        Constraint("left_elbow", angle_deg=110),
    ],
)
def test_a_constraint_excuses_its_limb_and_cannot_be_ignored(constraint):
    take = take_of("walk", count=4)
    passed(performed(take, constraints=(constraint,)))
    assert re.fullmatch(r"I was to keep the .* \d+( cm|°) off at [\d.]+ s\.", said(take, constraints=(constraint,)))


def test_a_constraint_out_of_reach_is_missed_by_what_is_left():
    take = performed(take_of("stand still"), constraints=(Constraint("left_wrist", place=(0.2, 3, 0)),))
    left_cm = 100 * np.linalg.norm(take.motion.positions[:, JOINT["left_wrist"]] - (0.2, 3, 0), axis=1).max()
    assert figure("keep the left wrist .* it is # cm off", said(take)) == round(left_cm)


def test_a_constraint_after_the_end_is_not_met():
    late = Constraint("head", direction=(1, 0, 0), start_s=60, end_s=61)
    assert "ends before" in said(take_of("stand still"), constraints=(late,))


def test_an_open_loop_has_a_seam():
    take = passed(performed(take_of("raise arm"), loop=True))
    top = take.motion.positions[:, pair("wrist"), 1].max(1).argmax()
    assert figure("was to loop, and it jumps by # cm", said(take, frozen(take.motion, top))) > 80


def test_in_place_does_not_travel():
    walk = take_of("walk", metres=3)
    assert figure("stay in place, and it travels # m", said(walk, in_place=True)) == pytest.approx(3, abs=0.1)
    assert not said(walk, in_place(walk.motion), in_place=True)


def test_flesh_under_the_floor_is_measured():
    take = take_of("stand still")
    sunk = dataclasses.replace(take.motion, root=take.motion.root - (0, 0.05, 0))
    assert figure("(?:ankle|foot) goes # cm under the floor", said(take, sunk)) == pytest.approx(5, abs=1)


@pytest.mark.parametrize("fps", [15, 30, 120])
@pytest.mark.parametrize("action", ["nod", "walk"])
def test_the_frame_rate_changes_nothing(action, fps):
    take = take_of(action, count=3)
    motion = take.motion.resampled(fps)
    assert not said(take, motion)
    assert "I measure 0." in said(take, frozen(motion))


def test_an_import_is_its_own_truth():
    motion = scaled(take_of("walk", count=6).motion, (1.3, 1, 1.3))
    motion = dataclasses.replace(motion, root=motion.root - (0, 0.04, 0))
    take = passed(Take(captured_plan(motion, "capture"), motion))
    assert said(take, frozen(motion))


def test_a_trace_mirrors_as_its_motion_does():
    motion = take_of("kick", side="right").motion
    trace, other = (measured_trace(each, each.heading) for each in (motion, motion.mirrored()))
    assert np.allclose(mirrored(trace), other)
    assert np.allclose(curve(trace, "pelvis", 0), motion.root[:, 1])

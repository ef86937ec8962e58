"""The whole body takes part, performances differ, momentum carries on, and any action takes an effort."""

import runpy

import numpy as np
import pytest
from msgspec.structs import replace

from lamogen.agent.chat import passing_chat
from lamogen.generator.body.flesh import centre_of_mass
from lamogen.generator.body.skeleton import JOINT, pair
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.text.parser import from_text
from lamogen.generator.metrics.physical import joint_error_cm
from lamogen.generator.performing.edit_blend import kept_from
from lamogen.generator.performing.performer import perform
from lamogen.generator.performing.take import Take
from lamogen.generator.rotations import length


def ground_speeds(motion):
    return length(np.gradient(motion.root[:, ::2], axis=0)) * motion.fps


def top_speed(motion, joint):
    return length(np.diff(motion.positions[:, JOINT[joint]], axis=0)).max() * motion.fps


def by_seed(message, seed):
    chat = passing_chat(seed=seed)
    turn = chat.say(message)
    assert turn.status == "done", turn.reply
    return chat.take()


def test_the_shared_symptoms_are_gone(shared, monkeypatch):
    monkeypatch.syspath_prepend(shared / "acceptance")
    life = runpy.run_path(str(shared / "acceptance" / "life.py"))
    assert life["main"](life["ACTIONS"], life["FLOWS"], life["FLOOR_WORK"])


@pytest.mark.parametrize("calls", ["add(salute)", 'move("right arm out > right arm up", count=2)', "add(eat)"])
def test_a_gesture_moves_the_trunk_over_planted_feet(made, calls):
    take = made(calls)
    alone = perform(take.plan, without="accompanist").motion
    hips = [np.ptp(motion.root[:, ::2], axis=0).max() for motion in (take.motion, alone)]
    assert hips[0] > 2 * hips[1] and 0.01 < hips[0] < 0.16
    feet = take.motion.positions[:, pair("ankle")]
    assert np.ptp(feet[..., ::2], axis=0).max() < 0.015
    weight = centre_of_mass(take.motion)[:, 0]
    assert (weight < feet[:, 0, 0]).all() and (weight > feet[:, 1, 0]).all()


def test_bare_symbols_get_a_body_too():
    plan = from_text("Right hand rises up in 1 second\nLeft hand rises up in 1 second")
    assert joint_error_cm(perform(plan).motion, perform(plan, without="accompanist").motion) > 1


def test_what_is_told_to_be_still_is_stiller(made):
    def range_m(take, joint):
        return np.ptp(
            take.motion.positions[:, JOINT[joint]] - take.motion.positions[:, JOINT["left_shoulder"]], axis=0
        ).max()

    assert np.ptp(made("add(pause, seconds=5)").motion.root, axis=0).max() < 0.03
    assert np.ptp(made("add(idle, seconds=5)").motion.root, axis=0).max() > 0.03
    held = made('add(wave); change(limb="left arm", do="hold still")')
    assert range_m(held, "left_wrist") < min(range_m(made("add(wave)"), "left_wrist"), 0.04)


@pytest.mark.parametrize("calls", ["add(punch, count=2, side=left)", "add(jump, count=3)", "add(walk, count=5)"])
def test_seeds_give_other_performers_and_keep_what_was_pinned(measure, calls):
    takes = [by_seed(calls, seed) for seed in range(3)]
    assert len({take.plan.sections[0].action.cycle for take in takes}) == 3
    assert len({len(take.motion) for take in takes}) > 1
    counted = {"punch": "left_punches", "jump": "jumps", "walk": "step_count"}[takes[0].plan.sections[0].name]
    assert {measure(take.motion)[counted] for take in takes} == {takes[0].plan.sections[0].count}


def test_a_pinned_length_holds_at_any_seed():
    assert {by_seed("add(wave, seconds=4); add(bow, seconds=3)", seed).motion.duration_s for seed in range(4)} == {7}


def test_another_take_is_of_its_target_alone_and_keeps_side_and_size(made):
    first, calls = "add(walk, count=4); add(kick, side=left)", "change(kick, do=retake)"
    before, after = made(first), made(first, calls)
    assert before.plan.sections[0] == after.plan.sections[0]
    assert after.plan.sections[1].action != before.plan.sections[1].action
    assert after.motion.sole_heights[after.frames("s2")].max(0).argmax() == 0
    higher = "add(jump, height=1.4)"
    assert made(higher, "change(do=retake)").plan.sections[0].action == made(higher).plan.sections[0].action


@pytest.mark.parametrize(
    ("calls", "least_m_s"),
    [
        ('add(run, count=6); add("jump forward"); add(run, count=6)', 1.5),
        ("add(jog, count=5); add(jump); add(jog, count=5)", 1.2),
        ("add(walk, count=4); add(turn, degrees=-90); add(walk, count=3)", 0.4),
        ("add(walk, count=3); add(turn, degrees=40); add(jog, count=4)", 0.7),
    ],
)
def test_momentum_carries_through_and_no_step_is_added(made, measure, calls, least_m_s):
    take = made(calls)
    middle = take.frames("s2")
    assert ground_speeds(take.motion)[middle.start - 5 : middle.stop + 5].min() > least_m_s
    facts, (one, between, other) = measure(take.motion), take.plan.sections
    assert facts["steps"] == "F" * (one.count + other.count)
    assert facts["jumps"] == ("jump" in between.name)
    assert facts["turn_left_deg"] == pytest.approx(between.turn_deg or 0, abs=10)


def test_a_pause_stops_the_flow(made):
    take = made("add(run, count=4); add(pause, seconds=0.5); add(jump)")
    assert ground_speeds(take.motion)[take.frames("s2")].min() < 0.1


def test_legs_that_meet_at_a_corner_keep_their_lengths(made):
    end = made("add(walk, metres=3); add(turn, degrees=90); add(walk, metres=2)").motion.root[-1]
    assert end[[2, 0]] == pytest.approx((3, 2), abs=0.15)


def test_a_combination_stays_in_guard(made):
    take = made("add(jab); add(punch); add(hook)")
    between = slice(take.frames("s1").stop - 5, take.frames("s3").start + 5)
    joints = take.motion.positions[between]
    assert (joints[:, pair("wrist"), 1] - joints[:, [0], 1]).min() > 0.15


def test_a_plan_that_does_not_flow_is_laid_out_with_its_stops(made):
    plan = made("add(walk, count=4); add(turn); add(walk, count=4)").plan
    stops = perform(replace(plan, flow=False))
    assert ground_speeds(stops.motion)[stops.frames("s2")].min() < 0.1


def test_a_stored_motion_of_another_layout_is_not_cut_into_an_edit(made):
    take = made("add(walk, count=4); add(turn); add(walk, count=4)")
    stored = Take(take.plan, perform(replace(take.plan, flow=False)).motion)
    assert kept_from(stored, take) is None and kept_from(take, take)


@pytest.mark.parametrize(("action", "joint"), [("punch", "right_wrist"), ("kick", "right_ankle"), ("bow", "head")])
@pytest.mark.parametrize("effort", ["snap", "force"])
def test_efforts_come_by_degree(made, action, joint, effort):
    speeds = [top_speed(made(f"add({action}, {effort}={factor})").motion, joint) for factor in (0.5, 1, 1.7)]
    assert speeds[0] < speeds[1] < speeds[2]


def test_anticipation_goes_the_other_way_first(made):
    lowest = [made(f"add(jump, anticipation={factor})").motion.root[:, 1] for factor in (1, 1.8)]
    assert lowest[1][: lowest[1].argmax()].min() < lowest[0][: lowest[0].argmax()].min() - 0.03


def test_an_effort_that_is_taken_back_leaves_the_plan_as_it_was(made):
    assert made("add(throw, snap=1.6)", "change(snap=0.62)").plan.sections == made("add(throw)").plan.sections


def test_a_manner_bears_on_any_action_by_degree(made):
    takes = [made(f"add(wave{how})") for how in ("", ", manner=tired, degree=0.6", ", manner=tired, degree=1.5")]
    heads = [take.motion.positions[len(take.motion) // 2, JOINT["head"], 1] for take in takes]
    assert heads[0] > heads[1] > heads[2]
    assert sorted(takes, key=lambda take: len(take.motion)) == takes


def test_a_hesitant_reach_draws_back_before_it_arrives(made):
    def retreat_m(take):
        ahead = take.guide.lanes["right_hand"].places[:, 2]
        return (np.maximum.accumulate(ahead) - ahead)[: ahead.argmax()].max()

    plain, hesitant = made("add(point)"), made("add(point, manner=hesitant)")
    assert retreat_m(hesitant) > retreat_m(plain) + 0.01
    assert compile_plan(hesitant.plan).duration_s > compile_plan(plain.plan).duration_s


@pytest.mark.parametrize("direction", ["backward", "forward", "left"])
def test_a_fall_falls(made, direction):
    motion = made(f"add(fall, direction={direction})").motion
    assert np.diff(motion.positions[:, JOINT["head"], 1]).min() * motion.fps < -2
    way = (motion.positions[-1, JOINT["head"]] - motion.positions[0, JOINT["head"]])[::2]
    assert way @ {"backward": (0, -1), "forward": (0, 1), "left": (1, 0)}[direction] > 0.5

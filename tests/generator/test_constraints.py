import numpy as np
import pytest
from msgspec import structs

from lamogen.generator.body.angles import CHANNEL, angles_of
from lamogen.generator.body.ranges import turns_rad
from lamogen.generator.body.skeleton import JOINT, pair
from lamogen.generator.labanlite.model.plan import Constraint
from lamogen.generator.labanlite.text.parser import from_text, to_text
from lamogen.generator.metrics.physical import physics
from lamogen.generator.performing.performer import perform
from lamogen.generator.rotations import inverse, length, rotate

SPAN = {"start_s": 1.0, "end_s": 2.0}
WITHIN = slice(20, 41)
EACH_KIND = (
    Constraint("left_wrist", place=(0.3, 1.5, 0.35), reference="body", **SPAN),
    Constraint("right_wrist", place=(-0.05, 0.17, 0), reference="head", point=(-0.07, 0, 0), over=("s1",)),
    Constraint("head", direction=(0.6, 0, 0.8), **SPAN),
    Constraint("left_elbow", angle_deg=100, **SPAN),
    Constraint("left_shoulder", angle_deg=80, way="abduction"),
)


def held(take, *constraints):
    return perform(structs.replace(take.plan, constraints=constraints), take.seed, take).motion


def test_a_hand_keeps_its_place_on_the_head_while_the_legs_walk_as_before(made):
    take = made("walk 8 steps")
    motion = held(take, Constraint("right_wrist", place=(-0.12, 0.15, 0.05), reference="head", **SPAN))
    head, wrist = JOINT["head"], JOINT["right_wrist"]
    seen = rotate(inverse(motion.world[:, head]), motion.positions[:, wrist] - motion.positions[:, head])
    assert length(seen[WITHIN] - (-0.12, 0.15, 0.05)).max() < 0.005
    assert motion.positions[:, pair("knee")] == pytest.approx(take.motion.positions[:, pair("knee")], abs=1e-4)
    assert motion.positions[-10:] == pytest.approx(take.motion.positions[-10:], abs=1e-4)
    assert np.degrees(turns_rad(motion.rotations)[:, wrist - 4 :].max()) < 30


def test_an_angle_and_a_direction_hold_together(made):
    motion = held(made("walk 8 steps"), *EACH_KIND[2:4])
    assert angles_of(motion)[WITHIN, CHANNEL["left_elbow_flexion"]] == pytest.approx(100, abs=1)
    assert motion.world[WITHIN, JOINT["head"], :, 2] @ (0.6, 0, 0.8) == pytest.approx(1, abs=1e-3)


def test_a_foot_is_held_up_while_the_other_stays_planted(made):
    take = made("stand still for 4 seconds")
    motion = held(take, Constraint("left_ankle", place=(0.12, 0.45, 0.3), **SPAN))
    assert length(motion.positions[WITHIN, JOINT["left_ankle"]] - (0.12, 0.45, 0.3)).max() < 0.005
    assert np.ptp(motion.positions[:, JOINT["right_ankle"]], axis=0).max() < 0.005


def test_a_far_place_takes_the_whole_body_and_the_feet_stay(chat):
    chat.say("stand still for 4 seconds")
    plan = structs.replace(chat.take().plan, constraints=(Constraint("left_wrist", place=(0.2, 0.6, 0.55), **SPAN),))
    assert chat.perform(plan).status == "done"
    motion = chat.take().motion
    assert length(motion.positions[WITHIN, JOINT["left_wrist"]] - (0.2, 0.6, 0.55)).max() < 0.01
    assert physics(motion)["slide cm/s"] < 0.5


def test_what_cannot_be_reached_is_said_in_centimetres(chat):
    chat.say("stand still for 4 seconds")
    plan = structs.replace(chat.take().plan, constraints=(Constraint("left_wrist", place=(0, 3, 0), **SPAN),))
    turn = chat.perform(plan)
    assert turn.status == "partial"
    assert " cm" in turn.reply


def test_constraints_are_written_and_read_as_text(made):
    plan = structs.replace(made("walk 4 steps, then bow").plan, constraints=EACH_KIND)
    assert from_text(to_text(plan)).constraints == EACH_KIND


def test_a_hand_on_the_head_is_steady_with_its_elbow_out(made):
    joints = held(made("walk 6 steps"), EACH_KIND[1]).positions
    elbow = joints[:, JOINT["right_elbow"]] - joints[:, JOINT["right_shoulder"]]
    assert elbow[:, 0].max() < -0.05
    assert length(np.diff(elbow, axis=0)).max() < 0.05


def test_a_gesture_that_a_constraint_hides_is_not_done(chat):
    chat.say("walk 4 steps")
    on_hip = Constraint("left_wrist", place=(0.2, 0.08, 0), reference="pelvis")
    chat.perform(structs.replace(chat.take().plan, constraints=(on_hip,)))
    assert "does not show" in chat.say("wave the left hand while walking").reply


def test_a_constraint_follows_its_section_when_that_is_slowed_or_repeated(chat):
    chat.say("walk 4 steps, then bow")
    chat.perform(structs.replace(chat.take().plan, constraints=(structs.replace(EACH_KIND[3], over=("s1",)),)))
    chat.say("make the walk twice as slow")
    assert chat.take().plan.constraints[0].end_s == pytest.approx(4, abs=0.1)
    chat.say("do it all twice")
    assert len({each.over for each in chat.take().plan.constraints}) == 2

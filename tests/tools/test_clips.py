"""Trimming, splitting, freezing and retiming: what is kept is the motion that was there."""

from dataclasses import replace

import numpy as np
import pytest
from msgspec import structs

from lamogen.generator.body.skeleton import JOINT
from lamogen.generator.errors import UserError
from lamogen.generator.formats.files import read_motion
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import Constraint
from lamogen.generator.labanlite.text.files import from_json, to_json
from lamogen.generator.labanlite.text.parser import from_text, to_text
from lamogen.generator.performing.freezes import freezes, frozen
from lamogen.tools.check.report import checked
from lamogen.tools.toolbox import run_tool


def do(chat, name, **values):
    turn = chat.perform(lambda draft: run_tool(draft, name, values))
    assert turn.status == "done", turn.reply
    return chat.take().motion


def said(chat, text):
    assert chat.say(text).status == "done"
    return chat.take().motion


def same_poses(a, b):
    return len(a) == len(b) and np.allclose(a.rotations[:, 1:], b.rotations[:, 1:], atol=2e-3)


def height(motion, joint="pelvis"):
    return motion.positions[:, JOINT[joint], 1]


@pytest.mark.parametrize(
    ("span", "frames"),
    [
        ({"at": "frame 16", "to": "frame 26"}, slice(16, 27)),
        ({"length": "0.8s"}, slice(0, 16)),
        ({"at": "-1s"}, slice(-20, None)),
        ({"at": "1.5s", "length": "10 frames"}, slice(30, 40)),
    ],
)
def test_what_is_kept_is_the_same_motion(chat, span, frames):
    before = said(chat, "jog in a circle while waving")[frames]
    after = do(chat, "clip", do="keep", **span)
    assert same_poses(before, after)
    assert np.allclose(after.root[0, ::2], 0, atol=1e-3)
    assert np.allclose(*(np.linalg.norm(each.root - each.root[0], axis=1) for each in (before, after)), atol=2e-3)


def test_a_jump_is_cut_by_its_events(chat):
    whole = said(chat, "walk 2 steps then jump")
    rise = do(chat, "clip", do="keep", to="takeoff")
    assert same_poses(whole[: len(rise)], rise)
    assert rise.sole_heights[-1].min() < 0.03 < whole.sole_heights[len(rise) + 1].min()
    chat.move("undo")
    flight = do(chat, "clip", do="keep", at="takeoff", to="landing")
    assert flight.sole_heights[2:-2].min() > 0.03
    assert height(flight).max() == pytest.approx(height(whole).max())


def test_a_repeat_is_cut_out_and_the_feet_stay_put(chat):
    before = said(chat, "squat 3 times")
    after = do(chat, "clip", do="cut", at="repeat 2")
    assert (np.diff((height(after) < 0.7).astype(int)) == 1).sum() == 2
    assert same_poses(before[:30], after[:30])
    assert same_poses(before[-30:], after[-30:])
    # A toe may swivel in a squat, but no further for the cut.
    had, has = (np.ptp(each.positions[:, JOINT["left_foot"]], axis=0).max() for each in (before, after))
    assert has < had + 0.003 and np.ptp(after.positions[:, JOINT["left_ankle"], 0]) < 0.015


def test_a_split_changes_no_pose_and_bends_no_knee_twice(chat):
    before = said(chat, "walk 6 steps with bent knees")
    assert same_poses(before, do(chat, "clip", do="split", at="step 4"))
    assert len(chat.take().plan.sections) == 2


def test_a_freeze_is_still_and_then_goes_on(chat):
    before = said(chat, "kick with the left leg")
    after = do(chat, "clip", do="freeze", at="top", length="2s")
    high = np.flatnonzero(height(after, "left_ankle") > height(before, "left_ankle").max() - 0.02)
    assert len(high) >= 41
    assert np.ptp(after.positions[high[2:-2]], axis=0).max() < 0.005
    assert same_poses(before[:20], after[:20])
    assert same_poses(before[-20:], after[-20:])


def test_repeats_do_not_walk_a_planted_foot_away(chat):
    assert np.ptp(said(chat, "squat 12 times").positions[:, JOINT["left_ankle"], 0]) < 0.015


def test_a_freeze_that_drifts_is_found_and_stilled(chat):
    said(chat, "kick")
    motion, take = do(chat, "clip", do="freeze", at="top", length="2s"), chat.take()
    drifting = motion.shifted(np.outer(np.linspace(0, 0.6, len(motion)), (1, 0, 0)))
    assert any("freeze" in fault for fault in checked(take.with_motion(drifting)).mismatches)
    (held,) = freezes(take)
    assert held.stop - held.start >= 36
    assert np.ptp(frozen(drifting, take).positions[held][3:-3], axis=0).max() < 1e-6


def test_a_freeze_stops_a_layer_too(chat):
    before = said(chat, "walk 8 steps while waving")
    after = do(chat, "clip", do="freeze", at="2s", length="1s")
    assert np.ptp(after.positions[40:61], axis=0).max() < 1e-3
    assert same_poses(before[40:], after[60:])
    assert height(do(chat, "change", do="retake"), "right_wrist")[40:60].min() > 1.3


@pytest.mark.parametrize(("action", "joint"), [("squat", "pelvis"), ("push up", "head"), ("bicep curl", "left_wrist")])
def test_phases_are_timed_in_every_repeat_and_the_count_stays_editable(chat, action, joint):
    do(chat, "add", action=action, count=2)
    do(chat, "clip", do="time", at="down", length="3s")
    twice_s = do(chat, "clip", do="time", at="up", length="1s").duration_s
    motion = do(chat, "change", count=4)
    curve = height(motion, joint)
    assert motion.duration_s == pytest.approx(twice_s + 2 * (3 + 1), abs=0.1)
    between = (abs(curve - (curve.max() + curve.min()) / 2) < 0.4 * np.ptp(curve))[1:]
    down, up = ((between & (sign * np.diff(curve) > 0)).sum() for sign in (-1, 1))
    assert 2.4 < down / up < 4.2
    paused = do(chat, "clip", do="freeze", at="bottom", length="2s")
    assert paused.duration_s == pytest.approx(motion.duration_s + 4 * 2, abs=0.1)


def test_a_capture_keeps_its_own_frames(chat, shared):
    chat.bring(read_motion(shared / "samples" / "cmu_02_04_jump_balance.bvh"))
    before = chat.take().motion
    after = do(chat, "clip", do="keep", at="frame 50", to="frame 201")
    assert after.fps == 60
    assert same_poses(before[50:202], after)
    assert same_poses(before[50:150], do(chat, "add", action="wave")[:100])


def test_constraints_stay_at_their_moments_and_places(chat):
    said(chat, "walk 6 steps then squat")
    held = Constraint("left_wrist", place=(0.3, 1.2, 5.0), over=("s2",), start_s=0.1, end_s=0.3)
    bent = Constraint("right_elbow", angle_deg=90.0, start_s=2.5, end_s=3)
    chat.perform(structs.replace(chat.take().plan, constraints=(held, bent)))
    before = chat.take().motion
    assert same_poses(before[40:], do(chat, "clip", do="keep", at="2s"))
    do(chat, "clip", do="freeze", at="0.2s", length="1s")
    held, bent = chat.take().plan.constraints
    assert (bent.start_s, bent.end_s, held.start_s) == pytest.approx((1.5, 2, 0.1), abs=1e-3)
    assert held.place[2] == pytest.approx(5 - before.root[40, 2], abs=0.06)


def test_a_held_touch_survives_a_trim_and_a_freeze(chat):
    do(chat, "move", pose="left hand on hip")
    do(chat, "add", action="wave")
    do(chat, "clip", do="keep", at="2s")
    do(chat, "clip", do="freeze", at="0.5s")
    assert all(event.form and event.form.touch for event in chat.take().score.tracks["left_hand"])


def test_a_cut_plan_survives_text_json_and_a_mirror(chat):
    said(chat, "walk 6 steps while waving")
    do(chat, "clip", do="keep", at="frame 31", to="frame 70", fps=30)
    plan = chat.take().plan
    assert from_json(to_json(plan)) == plan
    assert round(30 * compile_plan(from_text(to_text(plan))).duration_s) == 40
    assert len(do(chat, "change", do="mirror")) == 40


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({"do": "keep", "to": "frame 500"}, "frames 0 to"),
        ({"do": "keep", "at": "1s", "to": "0.5s"}, "must end after"),
        ({"do": "freeze", "at": "whenever"}, "is no moment"),
        ({"do": "freeze", "at": "takeoff"}, "has no takeoff"),
        ({"do": "split", "at": "repeat 3"}, "it has 1"),
        ({"do": "cut"}, "fewer than 2 frames"),
        ({"do": "time", "at": "down", "length": "0.05s"}, "less than"),
        ({"do": "freeze", "at": "top", "length": "-2s"}, "is no length"),
        ({"do": "freeze", "at": "top", "length": "1e9s"}, "limit"),
        ({"do": "start", "at": "flying"}, "all_fours"),
        ({"do": "split", "at": "1s", "to": "2s"}, "takes no 'to'"),
    ],
)
def test_a_bad_moment_is_refused_with_the_good_ones(chat, values, words):
    do(chat, "add", action="squat")
    with pytest.raises(UserError, match=words):
        do(chat, "clip", **values)


def test_a_wrong_frame_rate_is_found(chat):
    do(chat, "add", action="wave")
    motion, take = do(chat, "clip", do="rate", fps=30), chat.take()
    assert motion.fps == 30
    assert any("frames a second" in fault for fault in checked(replace(take, motion=motion.resampled(20))).mismatches)

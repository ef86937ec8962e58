"""Pace, true cycles, strafing, and starting and ending anywhere."""

from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from lamogen.generator.body.skeleton import JOINT, pair
from lamogen.generator.errors import UserError
from lamogen.generator.formats.files import read_motion
from lamogen.generator.labanlite.text.parser import from_text, to_text
from lamogen.tools.check.reading import reading_of
from lamogen.tools.check.report import checked
from lamogen.tools.check.travel import strafed_steps
from lamogen.tools.toolbox import run_tool


def do(chat, *calls, status="done"):
    def change(draft):
        for name, values in calls:
            draft = run_tool(draft, name, values)
        return draft

    turn = chat.perform(change)
    assert status in (None, turn.status), turn.reply
    return chat.take().motion


def add(action, **values):
    return "add", {"action": action, **values}


def clip(do, **values):
    return "clip", {"do": do, **values}


LOOP, IN_PLACE = ("change", {"do": "loop"}), ("change", {"do": "in place"})


def velocity(motion):
    return np.diff(motion.root[:, ::2], axis=0) * motion.fps


@pytest.mark.parametrize(("action", "pace", "frames"), [("walk", 1.4, 32), ("run", 4, 20), ("walk backward", 0.8, 36)])
def test_a_cycle_is_two_steps_in_its_frames_at_its_pace(chat, tmp_path, action, pace, frames):
    motion = do(chat, add(action, pace=pace), clip("cycle", length=f"{frames} frames", fps=30))
    assert (len(motion), motion.fps) == (frames, 30)
    assert np.linalg.norm(velocity(motion).mean(0)) == pytest.approx(pace, rel=0.03)
    motion = do(chat, IN_PLACE)
    lead = np.diff(motion.positions[:, pair("ankle"), 2], axis=1)[:, 0]
    assert (np.sign(lead) != np.sign(np.roll(lead, 1))).sum() == 2
    moves = np.linalg.norm(motion.positions - np.roll(motion.positions, 1, 0), axis=2).max(1)
    assert moves[0] < 1.1 * moves[1:].max()
    chat.save(tmp_path / "cycle.bvh")
    saved = read_motion(tmp_path / "cycle.bvh")
    assert (len(saved), saved.fps) == (frames, 30)


@pytest.mark.parametrize(
    ("action", "pins"),
    [
        ("walk", {"pace": 0.5, "metres": 3}),
        ("walk", {"pace": 2, "count": 8}),
        ("jog", {"pace": 2.5, "seconds": 4}),
        ("sprint", {"pace": 9}),
    ],
)
def test_a_pace_goes_with_any_other_pin(chat, action, pins):
    motion = do(chat, add(action, **pins))
    middle = len(motion) // 2
    assert velocity(motion)[middle - 10 : middle + 10, 1].mean() == pytest.approx(pins["pace"], rel=0.08)
    assert motion.root[-1, 2] == pytest.approx(pins.get("metres", motion.root[-1, 2]), abs=0.1)
    assert motion.duration_s == pytest.approx(pins.get("seconds", motion.duration_s))
    assert from_text(to_text(chat.take().plan)).sections[0].pace_m_s == pins["pace"]


def test_a_pace_that_is_missed_is_said(chat):
    assert chat.say("walk 2 steps at 1.4 m/s").status == "done"
    do(chat, add("run", pace=4, count=2, where="new"), status="partial")
    do(chat, add("jump", pace=2, where="new"), status="partial")
    with pytest.raises(UserError, match="limit for a walk"):
        do(chat, add("walk", pace=8, where="new"))
    motion = do(chat, add("walk", pace=1.4, where="new"), clip("cycle"), IN_PLACE)
    still = replace(motion[:1].lasting(len(motion)), loops=True)
    assert any("1.4 m/s" in fault or "2 steps" in fault for fault in checked(chat.take().with_motion(still)).mismatches)


def test_every_gait_makes_a_cycle_with_no_stop(chat):
    from lamogen.generator.labanlite.layout.score import laid_out
    from lamogen.tools.draft import Draft

    for name in (name for name, record in chat.library.records.items() if record.action.gait):
        plan = run_tool(run_tool(Draft(chat.library), *add(name)), *clip("cycle")).plan
        assert laid_out(plan)[1]["s1"].stride, name


@pytest.mark.parametrize(
    ("action", "pace", "way", "degrees"),
    [
        ("walk", 1.2, {"direction": "left"}, 90),
        ("sidestep", 1.2, {"direction": "right"}, -90),
        ("jog", 2.5, {"direction": "right"}, -90),
        ("jog", 2.5, {"bearing": -45}, -45),
        ("walk", 1.0, {"bearing": 135}, 135),
    ],
)
def test_a_strafe_keeps_its_facing_and_its_legs_apart(chat, action, pace, way, degrees):
    motion = do(chat, add(action, pace=pace, **way), LOOP)
    left, forward = velocity(motion).mean(0)
    assert np.hypot(left, forward) == pytest.approx(pace, rel=0.04)
    assert np.degrees(np.arctan2(left, forward)) == pytest.approx(degrees, abs=4)
    across = np.diff(motion.positions[:, pair("shoulder")], axis=1)[:, 0].mean(0)
    assert abs(np.degrees(np.arctan(across[2] / across[0]))) < 8
    for joint in ("knee", "ankle"):
        assert np.linalg.norm(np.diff(motion.positions[:, pair(joint)], axis=1), axis=2).min() > 0.1


def test_the_steps_of_a_strafe_are_counted(chat):
    do(chat, add("jog", direction="left", count=5), status=None)
    assert len(strafed_steps(reading_of(chat.take()), chat.take().plan.sections[0])) == 5


def test_a_run_is_under_way_at_both_ends_and_can_be_recounted(chat):
    do(chat, add("run"), clip("start", at="moving"), clip("end", at="moving"))
    assert velocity(do(chat, ("change", {"count": 5})))[:, 1].min() > 2.5
    assert abs(velocity(do(chat, add("wave")))[-1]).max() < 0.1


@pytest.mark.parametrize(("posture", "pelvis_m"), [("seated", 0.53), ("kneel", 0.49), ("crouch", 0.42)])
def test_it_starts_in_a_posture_and_stays_there(chat, posture, pelvis_m):
    motion = do(chat, add("wave"), clip("start", at=posture))
    assert abs(motion.root[:, 1] - pelvis_m).max() < 0.06


def test_getting_up_begins_where_it_gets_up_from(chat):
    assert do(chat, add("wave"), add("stand up")).root[0, 1] < 0.6
    for calls in ([add("get up from lying", where="new")], [add("stand up", where="new"), clip("start", at="lie")]):
        head = do(chat, *calls).positions[:, JOINT["head"], 1]
        assert head[0] < 0.3 < 1.4 < head[-1]
    do(chat, add("lie down", where="new"), add("stand up"))
    assert do(chat, ("arrange", {"target": "lie down", "to": "remove"})).positions[0, JOINT["head"], 1] < 0.3


def test_it_starts_from_an_imported_pose(chat):
    pose = do(chat, add("kneel"))[-1:]
    assert chat.bring(pose).status == "done"
    motion = do(chat, add("stand up"))
    assert np.allclose(motion.rotations[0, 1:], pose.rotations[0, 1:], atol=0.02)
    assert motion.root[-1, 1] > 0.88


@pytest.mark.parametrize(
    "actions", [("kneel", "fall forward"), ("kneel", "fall"), ("crouch", "fall"), ("fall forward",)]
)
def test_a_fall_goes_down_and_stays_down(chat, actions):
    motion = do(chat, *map(add, actions))
    pelvis = motion.root[:, 1]
    assert (pelvis - np.minimum.accumulate(pelvis)).max() < 0.15
    assert pelvis[-1] < 0.2
    assert (motion.world[-1, 0, 1, 2] < -0.8) == (actions[-1] == "fall forward")


def test_no_way_between_two_low_postures_is_by_standing(chat):
    for starts, ends in permutations(("sit_floor", "crouch", "kneel", "all_fours", "plank", "lie", "lie_front"), 2):
        assert "stand" not in [record.action.ends for record in chat.library.bridge(starts, ends)], (starts, ends)


@pytest.mark.parametrize("calls", [[add("plank"), LOOP], [add("crouch", seconds=3), LOOP, clip("start", at="crouch")]])
def test_a_looped_posture_neither_rises_nor_travels(chat, calls):
    assert np.ptp(do(chat, *calls).root, axis=0).max() < 0.03


def test_a_squat_ends_at_the_bottom(chat):
    motion = do(chat, add("squat", count=2), clip("end", at="bottom", length="1s"))
    assert motion.root[-20:, 1].max() < 0.6

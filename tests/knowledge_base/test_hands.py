"""Stock actions have hands, and those that touch the body really do."""

import numpy as np
import pytest

from lamogen.generator.body.hands import FINGERS, curls_deg, fingers_or_relaxed, nearest
from lamogen.generator.body.landmarks import surface
from lamogen.generator.body.ranges import turns_rad
from lamogen.generator.body.skeleton import JOINT, SIDES, pair
from lamogen.generator.errors import UserError
from lamogen.generator.rotations import length
from lamogen.generator.solver.forms import places_limb
from lamogen.knowledge_base.captured.recipes import read_manifest
from lamogen.knowledge_base.catalogue import shipped
from lamogen.knowledge_base.written import read_records
from lamogen.tools.toolbox import run_tool

LEFT, RIGHT = range(2)


@pytest.fixture
def done(chat):
    """The motion of some actions in a row, each a name or the arguments of `add`."""

    def add_all(draft, calls):
        for call in calls:
            draft = run_tool(draft, "add", {"where": "end"} | ({"action": call} if isinstance(call, str) else call))
        return draft

    def motion(*calls):
        turn = chat.perform(lambda draft: add_all(draft, calls))
        assert turn.status == "done", turn.reply
        return chat.take().motion

    return motion


def shapes(motion):
    return nearest(fingers_or_relaxed(motion.fingers, len(motion)))


def hand(motion, side):
    """The middle of the palm, and the way that it faces."""
    wrist = pair("wrist")[side]
    along, facing = motion.world[:, wrist, :, 0] * (1 - 2 * side), -motion.world[:, wrist, :, 1]
    return motion.positions[:, wrist] + 0.075 * along + 0.022 * facing, facing


def gap_m(motion, side, landmark):
    palm = hand(motion, side)[0]
    return length(palm - surface(motion, landmark, palm)[0])


def furthest(motion, side):
    return motion.positions[:, pair("wrist")[side], 2].argmax()


def written(tmp_path, fields):
    (path := tmp_path / "mine.toml").write_text(f'format = 1\ncategory = "pose"\n[mine]\ncaptions = []\n{fields}')
    return next(read_records(path)).action


@pytest.mark.parametrize("side", [LEFT, RIGHT])
def test_a_punch_has_a_fist_that_opens_afterwards(done, side):
    motion = done({"action": "punch", "side": SIDES[side]})
    at = furthest(motion, side)
    assert curls_deg(motion.fingers[at])[:, :4].min() > 150
    leftward, upward, _ = hand(motion, side)[1][at]
    assert upward < 0 < leftward * (2 * side - 1), "The palm is between down and inward."
    assert set(shapes(motion)[[0, -1]].ravel()) == {"relaxed"}


@pytest.mark.parametrize("action", ["jab", "hook", "uppercut", "body punch"])
def test_a_fist_is_closed_when_it_lands(done, action):
    motion = done({"action": action, "side": "right"})
    assert curls_deg(motion.fingers[furthest(motion, RIGHT)])[:, :4].min() > 150


def test_a_point_has_its_index_out(done):
    motion = done("point")
    curls = dict(zip(FINGERS, curls_deg(motion.fingers[furthest(motion, RIGHT), RIGHT]), strict=True))
    assert curls["index"] < 10 and min(curls["middle"], curls["ring"], curls["pinky"]) > 150
    assert set(shapes(motion)[:, LEFT]) == {"relaxed"}


@pytest.mark.parametrize(
    ("action", "shape"),
    [("thumbs up", "thumb"), ("salute", "flat"), ("push up", "flat"), ("chop wood", "grip"), ("angry walk", "fist")],
)
def test_a_shape_is_kept_through_the_action(done, action, shape):
    own = shapes(done(action))[:, RIGHT]
    assert set(own[round(0.5 * len(own)) : round(0.7 * len(own))]) == {shape}


@pytest.mark.parametrize(
    ("action", "first", "then"),
    [("throw", "claw", "spread"), ("pick up", "claw", "grip"), ("baseball pitch", "claw", "spread")],
)
def test_a_hand_takes_hold_and_lets_go(done, action, first, then):
    own = shapes(done(action))[:, RIGHT].tolist()
    assert own.index(first) < own.index(then)


@pytest.mark.parametrize(
    "calls",
    [
        ["hands on hips"],
        ["sit down", "hands on hips"],
        ["walk", {"action": "hands on hips", "where": "during all"}],
        [{"action": "hand on hip", "side": "both"}],
        ["reverse lunge"],
    ],
)
def test_hands_on_hips_touch(done, calls):
    motion = done(*calls)
    gaps = np.maximum(gap_m(motion, LEFT, "left_hip"), gap_m(motion, RIGHT, "right_hip"))
    assert (gaps < 0.025).sum() >= 10


def test_a_facepalm_stays_on_the_turning_head(done):
    assert gap_m(done({"action": "facepalm", "side": "left"}), LEFT, "forehead")[13:38].max() < 0.025


def test_palms_meet_in_a_clap(done):
    motion = done("clap")
    (left, left_facing), (right, right_facing) = hand(motion, LEFT), hand(motion, RIGHT)
    at = length(left - right).argmin()
    assert length(left - right)[at] < 0.03 and left_facing[at] @ right_facing[at] < -0.9


def test_a_wave_shows_its_palm(done):
    motion = done("wave")
    palm, facing = hand(motion, RIGHT)
    raised = palm[:, 1] > motion.positions[:, JOINT["head"], 1]
    assert raised.sum() >= 25 and facing[raised, 2].min() > 0.85


def test_a_shrug_lifts_the_shoulders(done):
    joints = done("shrug").positions
    rises = joints[:, pair("shoulder"), 1] - joints[:, [JOINT["spine3"]], 1]
    assert (rises.max(0) - rises[0]).min() > 0.05


def test_every_repeat_of_a_move_goes_round_the_head(done):
    assert np.degrees(turns_rad(done({"action": "hands behind head", "count": 3}).rotations).max()) < 60


def test_a_capture_with_hands_gets_to_its_first_pose_gently(done):
    assert 20 * length(np.diff(done("drive").positions[:20, pair("wrist")], axis=0)).max() < 2.5


def test_the_commonest_actions_pose_no_arm():
    for name in ("walk", "jog", "sneaky walk", "turn", "bow", "jumping jack"):
        assert not any(places_limb(e.form) for phrase in shipped().records[name].action.phrases for e in phrase.events)


def test_the_stored_captures_have_the_manifests_hands():
    for name, recipe in read_manifest().items():
        stored = shipped().records[name]
        given = {e.form.shape for phrase in stored.action.phrases for e in phrase.events if e.form}
        if stored.source != "written":
            assert bool(given) == bool(recipe.hands) and all(shape in recipe.hands for shape in given), name


def test_a_move_with_a_count_repeats_and_one_with_a_leg_stands(tmp_path):
    taps = written(tmp_path, 'move = "right hand on crown, tap"\ncount = 5')
    assert (taps.count, taps.held, taps.starts, taps.tracks) == (5, False, "any", ("right_hand",))
    stance = written(tmp_path, 'move = "feet apart 60 cm; hands on hips"')
    assert (stance.held, stance.starts) == (True, "stand")


def test_an_alternating_cycle_mirrors_its_words(tmp_path):
    action = written(tmp_path, 'alternate = true\ncycle = ".5 rh on left shoulder\\n1 rh rest"')
    touches = [[(e.track, e.form.touch) for e in phrase.events if e.form] for phrase in action.cycle]
    assert touches == [[("right_hand", "left_shoulder")], [("left_hand", "right_shoulder")]]


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ("", "either a move"),
        ('move = "arms up"\ncycle = "1"', "a move has no cycle"),
        ('hands = "right hand on hip"\ncycle = "1 rh up"', "hand shapes"),
        ('cycle = "1 rh up, mitten"', "'mitten' is not one term"),
        ('cycle = "1 rh up, left hand fist"', "only how that arm arrives"),
        ('cycle = "1 rh up, fist > right hand flat"', "only how that arm arrives"),
    ],
)
def test_a_wrong_table_is_explained(tmp_path, fields, said):
    with pytest.raises(UserError, match=said):
        written(tmp_path, fields)

"""The floor, pops, planted feet at any rate, and edits that stay where they were made."""

import numpy as np
import pytest

from lamogen.generator.body.angles import CHANNEL, angles_of
from lamogen.generator.body.contacts import planted
from lamogen.generator.body.figure import mannequin
from lamogen.generator.body.hands import FINGERED
from lamogen.generator.body.ranges import turns_rad
from lamogen.generator.body.skeleton import JOINT, pair
from lamogen.generator.formats.files import Options, read_motion, write_motion
from lamogen.generator.performing.performer import perform
from lamogen.generator.rotations import length
from lamogen.generator.solver.rates import at_rate
from lamogen.knowledge_base.library import Library
from lamogen.tools.takes import preview

RIGHT_ARM = [JOINT[f"right_{part}"] for part in ("collar", "shoulder", "elbow", "wrist")]
SAMPLES = ["cmu_02_01_walk.bvh", "accad_male2_kick_right.bvh", "cmu_02_04_jump_balance.bvh", "z_up_wave.bvh"]


@pytest.fixture(scope="module")
def lowest_m():
    """Of every vertex of the skinned mesh."""
    body = mannequin()
    weights = np.zeros((len(body.vertices), len(FINGERED.names)))
    np.add.at(weights, (np.arange(len(weights))[:, None], body.joints), body.weights)
    weights /= weights.sum(1, keepdims=True)
    arms = np.dstack([body.vertices[:, None] - FINGERED.rest_m, np.ones_like(weights)]) * weights[..., None]
    arms = arms.reshape(len(arms), -1).T.astype(np.float32)

    def lowest(motion):
        m = motion.fingered()
        return (np.dstack([m.world[:, :, 1], m.positions[..., 1]]).reshape(len(m), -1).astype("f") @ arms).min()

    return lowest


def test_no_record_goes_under_the_floor_or_pops(lowest_m):
    library, wrong = Library(""), []
    for name in library.records:
        first = preview(library, name)
        for motion in (first.motion, *(perform(first.plan, seed).motion for seed in (1, 2))):
            if lowest_m(motion) < -0.02 or np.degrees(turns_rad(motion.rotations).max()) > 75:
                wrong.append(name)
    assert not wrong


@pytest.mark.parametrize("action", ["handspring", "cartwheel", "backflip", "crawl"])
@pytest.mark.parametrize("edit", ["lower", "bigger"])
def test_an_edited_feat_stays_whole(chat, lowest_m, action, edit):
    chat.say(action)
    fastest = length(np.diff(chat.take().motion.positions, axis=0)).max()
    chat.say(edit)
    motion = chat.take().motion
    assert length(np.diff(motion.positions, axis=0)).max() < 1.3 * fastest + 0.05
    assert lowest_m(motion) > -0.02


def test_a_cartwheel_keeps_its_trunk_long(made):
    joints = made("cartwheel").motion.positions
    assert length(joints[:, JOINT["neck"]] - joints[:, 0]).min() > 0.49


@pytest.mark.parametrize("name", SAMPLES)
def test_an_import_keeps_its_rate_and_an_edit_of_its_elbow_leaves_the_rest(chat, shared, name):
    capture = read_motion(shared / "samples" / name)
    chat.bring(capture)
    before = chat.take().motion
    assert (before.fps, len(before)) == (pytest.approx(capture.fps), len(capture))
    assert chat.say("bend the right elbow more").status == "done"
    after, elbow = chat.take().motion, CHANNEL["right_elbow_flexion"]
    assert np.delete(after.rotations - before.rotations, RIGHT_ARM, 1) == pytest.approx(0, abs=1e-4)
    assert after.root == pytest.approx(before.root, abs=1e-4)
    assert np.median(angles_of(after)[:, elbow] - angles_of(before)[:, elbow]) > 10


@pytest.mark.parametrize("request_", ["walk 8 steps", "run", "jump twice", "walk in a circle"])
def test_feet_stay_planted_at_60_fps(made, request_):
    take = made(request_)
    motion = at_rate(take.motion, 60)
    speeds = 60 * length(np.diff(motion.positions[:, [pair("ankle"), pair("foot")]][..., ::2], axis=0)).min(1)
    down = np.repeat(take.guide.planted & planted(take.motion), 3, 0)[:-1]
    assert speeds[down].mean() < 0.01
    assert motion.sole_heights.min() > -0.003


@pytest.mark.parametrize("fps", [24, 30, 60])
def test_a_loop_is_written_without_a_seam_at_any_rate(made, tmp_path, fps):
    write_motion(made("walk 6 steps", "make it loop", "in place").motion, tmp_path / "a.npz", Options(fps=fps))
    joints = read_motion(tmp_path / "a.npz").positions
    twice = np.concatenate([joints, joints])
    for order, most in ((1, 1.2), (2, 1.7)):
        change, seam = length(np.diff(twice, order, axis=0)).mean(1), slice(len(joints) - 3, len(joints) + 1)
        assert change[seam].max() < most * change[2 : len(joints) - 4].max()
    assert length(np.diff(twice, axis=0)).mean(1)[seam].min() > 0.2 / fps


@pytest.mark.parametrize("action", ["crawl", "do 3 push-ups"])
def test_floor_work_loops_above_the_floor(made, lowest_m, action):
    assert lowest_m(made(action, "make it loop").motion) > -0.02


def test_a_gesture_alone_does_not_discard_floor_work(made):
    assert made("plank", "raise the left arm").plan.sections[0] == made("plank").plan.sections[0]

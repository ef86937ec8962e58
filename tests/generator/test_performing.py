import numpy as np
import pytest

from lamogen.generator.body.flesh import centre_of_mass
from lamogen.generator.body.skeleton import JOINT, pair
from lamogen.generator.labanlite.model.codebook import CODES, UNKNOWN
from lamogen.generator.labanlite.model.meanings import ARM_MEANINGS, SUPPORT_MEANINGS
from lamogen.generator.labanlite.text.parser import from_text
from lamogen.generator.metrics.physical import joint_error_cm, physics
from lamogen.generator.networks.features import cues_of
from lamogen.generator.performing.performer import perform, symbols_of
from lamogen.generator.performing.text_alone import imagined_plan
from lamogen.generator.rotations import length

LEGS = [0, *pair("knee"), *pair("ankle")]


def test_the_codebook_and_the_meanings_have_the_papers_sizes():
    assert (CODES, len({*SUPPORT_MEANINGS}), len({*ARM_MEANINGS})) == (158, 54, 81)


def test_the_augmentor_fills_every_gap_and_overwrites_nothing(made):
    take = made("walk, then wave")
    planned, filled = take.guide.symbols, symbols_of(take, take.guide, cues_of(take.guide))
    assert (planned == UNKNOWN).any()
    assert (filled != UNKNOWN).all()
    assert (filled == planned)[planned != UNKNOWN].all()


def test_the_papers_own_triplets_walk(measure):
    plan = from_text("[Support] (left, 2, 0.6), (right, 2, 0.6), (left, 2, 0.6), (right, 2, 0.6), (left, 1, 0.6)")
    assert measure(perform(plan).motion)["steps"] == "FFFF"


def test_text_alone_gives_a_motion_whose_seed_matters():
    assert imagined_plan("walk", 0) == imagined_plan("walk", 0) != imagined_plan("walk", 1)
    assert len(perform(imagined_plan("walk")).motion) >= 20


def test_a_seed_repeats_and_another_differs(made):
    plan = made("walk 6 steps").plan
    assert np.array_equal(perform(plan, 3).motion.rotations, perform(plan, 3).motion.rotations)
    assert joint_error_cm(perform(plan, 3).motion, perform(plan, 4).motion) > 1


def test_a_standing_figure_is_not_frozen_and_repeats_differ(made):
    assert np.ptp(made("stand still for 6 s").motion.positions[:, JOINT["head"]], axis=0).max() > 0.005
    wrist = made("raise the left arm 3 times").motion.positions[:, JOINT["left_wrist"]]
    third = len(wrist) // 3
    assert length(wrist[third : 2 * third].max(0) - wrist[2 * third :].max(0)) > 0.002


@pytest.mark.parametrize("request_", ["jump", "jump very slowly", "jump quickly", "jump very high"])
def test_a_flight_follows_gravity(made, request_):
    motion = made(request_).motion
    height = centre_of_mass(motion)[:, 1]
    top = height.argmax()
    assert np.diff(height[top - 1 : top + 2], 2)[0] * motion.fps**2 == pytest.approx(-9.81, abs=0.5)


def test_a_layer_leaves_the_rest_of_the_body_as_it_was(made):
    before, after = made("walk 8 steps").motion, made("walk 8 steps", "wave the left hand").motion
    assert length(before.positions - after.positions)[:, [*LEGS, JOINT["right_wrist"]]].max() < 1e-3


def test_an_edit_leaves_earlier_sections_as_they_were(made):
    before, after = made("walk 4 steps, then squat"), made("walk 4 steps, then squat", "deeper")
    walk = slice(round(before.score.spans["s1"].end_s * 20) - 8)
    assert length(before.motion.positions[walk] - after.motion.positions[walk]).max() < 1e-3


def test_an_imported_capture_keeps_its_own_motion(chat, made):
    capture = perform(made("walk 6 steps").plan, seed=9).motion.at_origin()
    assert "walk (6 steps" in chat.bring(capture).reply
    chat.say("raise the left arm")
    assert length(chat.take().motion.positions - capture.positions)[:, LEGS].max() < 1e-3


def test_a_loop_has_no_seam_and_in_place_stays_put(made):
    motion = made("walk 6 steps", "make it loop", "in place").motion
    moves = length(np.diff(motion.positions, axis=0, append=motion.positions[:1])).mean(1)
    assert moves[-1] < 1.1 * moves[:-1].max()
    assert abs(motion.root[:, ::2]).max() < 1e-6


def test_ten_minutes_has_no_seam(made):
    long, short = (physics(made(f"walk for {seconds} seconds").motion) for seconds in (600, 10))
    assert long["peak knee m/s2"] < 1.3 * short["peak knee m/s2"]
    assert long["slide cm/s"] < 0.1


def test_a_seated_figure_stands_up_before_it_walks(made):
    assert [section.name for section in made("sit down, then walk").plan.sections] == ["sit down", "stand up", "walk"]

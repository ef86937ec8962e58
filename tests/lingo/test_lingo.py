import json

import numpy as np
import pytest

from lamogen.generator.body.angles import CHANNEL, MAIN, angles_of, motion_of
from lamogen.generator.body.motion import Motion
from lamogen.generator.corpus import read_clip
from lamogen.generator.errors import UserError
from lamogen.generator.lingo.alphabet import Alphabet, current_alphabet
from lamogen.generator.lingo.files import decode, encode
from lamogen.generator.lingo.words import current_lexicon
from lamogen.generator.metrics.physical import joint_error_cm, physics
from lamogen.generator.rotations import yaw
from lamogen.knowledge_base.catalogue import shipped


def test_angles_give_the_motion_back_and_ignore_where_it_is(made):
    motion = made("walk while waving").motion
    angles, turned = angles_of(motion), motion.rotations.copy()
    turned[:, 0] = yaw(2.0) @ turned[:, 0]
    assert np.allclose(angles_of(Motion(motion.root + 5, turned)), angles)
    assert joint_error_cm(motion, motion_of(angles, motion.root, motion.rotations[:, 0])) < 0.01


def test_angles_do_not_flip_in_a_cartwheel(corpus):
    angles = angles_of(read_clip(corpus, "accad_Female1_D6_CartWheel").motion)[:, [CHANNEL[name] for name in MAIN]]
    assert abs(np.diff(angles, axis=0)).max() < 70


def test_the_alphabet_has_12_to_20_letters_and_the_words_are_the_records():
    assert 12 <= current_alphabet().sizes.min() <= current_alphabet().sizes.max() <= 20
    assert {*current_lexicon().names} <= {*shipped().records}
    assert current_lexicon().letters["walk"][0][0].endswith(("knee_flexion", "hip_flexion"))


@pytest.mark.parametrize("frames", [slice(None), slice(2), [0] * 30])
def test_letters_give_the_motion_back(made, frames):
    whole = made("walk, then jump").motion
    motion = Motion(whole.root[frames], whole.rotations[frames])
    assert joint_error_cm(motion, decode(encode(motion))) < 2


def test_another_alphabets_letters_are_refused_by_name(made):
    other = Alphabet(current_alphabet().shapes * 0.99)
    data = encode(made("jump").motion, other)
    assert json.loads(data)["version"] == 1
    with pytest.raises(UserError, match=other.name):
        decode(data)


def test_a_joint_edit_stays_through_later_edits_with_the_feet_planted(made):
    plain, bent = made("walk 6 steps", "slower"), made("walk 6 steps", "bend the knees more", "slower")
    knees = [angles_of(take.motion)[:, CHANNEL["left_knee_flexion"]].mean() for take in (plain, bent)]
    assert knees[1] - knees[0] > 12
    assert physics(bent.motion)["slide cm/s"] < 0.5


def test_the_chat_names_continues_finds_and_compares(chat):
    chat.say("walk 6 steps, then jump twice")
    reply = chat.say("what is this?").reply
    assert "walk (6 steps" in reply
    assert "jump (2 jumps" in reply
    assert "jump" in chat.say("find motions like this").reply
    assert chat.say("carry on").status == "done"
    assert len(chat.take().plan.sections) >= 3
    chat.say("keep the elbows straight")
    assert "elbow flexion" in chat.say("compare it with the last take").reply

import numpy as np
import pytest

from lamogen.agent.chat import Chat
from lamogen.ui.cli import main


@pytest.fixture
def chat(own_home):
    return Chat()


def facts(name):
    return Chat().say(name).facts


def test_teaching_a_name_again_keeps_the_earlier_action_and_can_be_undone(chat):
    for text in ("jump", "call that the chorus", "walk 2 steps", "call that the chorus", "slower"):
        chat.say(text)
    assert ("2 steps" in facts("the chorus"), "1 jump" in facts("chorus v1")) == (True, True)
    assert [chat.say("undo").take for _ in range(2)] == [3, 3]
    assert ("1 jump" in facts("the chorus"), "2 steps" in facts("chorus v1")) == (True, True)
    assert [chat.say("redo").take for _ in range(2)] == [3, 5]
    assert "2 steps" in facts("the chorus")


def test_the_command_keeps_the_earlier_action_too_and_the_same_one_only_once(chat, tmp_path):
    for text in ("jump", "jump", "walk 2 steps"):
        chat.say(text)
        chat.save(tmp_path / "zorp.json")
        assert main(["teach", str(tmp_path / "zorp.json")]) == 0
    assert (sorted(chat.library.taught), "1 jump" in facts("zorp v1")) == (["zorp", "zorp v1"], True)


@pytest.mark.parametrize("name", ["walk", "The Walk", "walking", "stroll", "slower", "undo", "twice", "left"])
def test_a_name_that_means_something_is_refused(chat, name):
    chat.say("jump")
    assert (chat.say(f"call that {name}").status, dict(chat.library.taught)) == ("declined", {})


@pytest.mark.parametrize("name", ["my walk", "the intro", "the combo", "act 2"])
def test_other_names_work_and_hide_nothing(chat, name):
    chat.say("jump")
    chat.say(f"call that {name}")
    assert "2 jumps" in facts(f"{name} twice")
    assert "jump" not in facts("do the walk")


@pytest.mark.parametrize(
    "text", ["forget the chorus", "Forget chorus.", 'please forget about "the chorus"', "can you unlearn the chorus?"]
)
def test_forgetting_removes_the_action_and_leaves_the_plan(chat, text):
    for each in ("jump", "call that the chorus", "walk, then the chorus"):
        chat.say(each)
    assert chat.say("don't forget the chorus").status != "answered"
    plan = chat.take().plan
    assert "the chorus" in chat.library.taught
    assert [chat.say(text).status for _ in range(2)] == ["answered", "declined"]
    assert (dict(chat.library.taught), chat.take().plan) == ({}, plan)


@pytest.mark.parametrize("more", [[], ["bend the elbows more"]])
def test_a_taught_action_stays_in_place_and_what_follows_it_travels(chat, more):
    for text in ("walk 4 steps", *more, "in place", "call that the tread"):
        chat.say(text)
    assert chat.say("start over: the tread twice").facts.startswith("8 steps")
    assert np.ptp(chat.take().motion.root[:, ::2], axis=0).max() < 0.01
    chat.say("then walk 2 metres")
    assert chat.take().motion.root[-1, 2] == pytest.approx(2, abs=0.1)


def test_a_turn_acts_on_the_take_that_is_on_the_stage(chat):
    for text in ("jump twice", "walk 3 steps"):
        chat.say(text)
    asked = chat.say("how many jumps?", on=1)
    assert ("2 jumps" in asked.reply, asked.take) == (True, 2)
    chat.say("call that the intro", on=1)
    assert "2 jumps" in facts("the intro")
    edited = chat.say("one more", on=1)
    assert (edited.parent, "3 jumps" in edited.facts) == (1, True)
    assert chat.say("slower", on="cartwheel").changes == ("cartwheel: 0.72× speed",)

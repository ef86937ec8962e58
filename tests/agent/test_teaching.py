from dataclasses import replace

import numpy as np
import pytest

from lamogen.agent.chat import Chat
from lamogen.knowledge_base.shelf import FileShelf
from lamogen.knowledge_base.storage import to_json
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


@pytest.mark.parametrize(
    "name",
    [
        "walk",
        "The Walk",
        "walking",
        "stroll",
        "slower",
        "undo",
        "twice",
        "left",
        "A",
        "walk slowly",
        "five steps",
        "take 2",
        "person",
        "my arm",
    ],
)
def test_a_name_that_means_something_is_refused(chat, name):
    chat.say("jump")
    assert (chat.say(f"call that {name}").status, dict(chat.library.taught)) == ("declined", {})


@pytest.mark.parametrize(
    "name", ["my walk", "the intro", "the combo", "act 2", "the finale", "the greeting", "scene one"]
)
def test_other_names_work_and_hide_nothing(chat, name):
    chat.say("jump")
    chat.say(f"call that {name}")
    assert "2 jumps" in facts(f"{name} twice")
    assert "jump" not in facts("do the walk") + facts("greet")
    chat.say("start over: bow, kick, bow")
    assert chat.say("remove the final bow").changes == ("Removed the second bow.",)


@pytest.mark.parametrize("name", ["a", "five steps", "walk", "left arm"])
def test_a_stored_name_that_means_something_hides_nothing_and_keeps_its_action(chat, name):
    FileShelf().write("local", name, to_json([replace(chat.library.get("kick"), name=name, aliases=())]))
    turn = Chat().say("walk five steps while raising the left arm, then do a bow")
    assert ("kick" in turn.facts, "5 steps" in turn.facts, "kick" in facts(f"{name} v1")) == (False, True, True)
    assert chat.say(f"forget {name} v1").reply == f'I have forgotten "{name} v1".'
    assert not FileShelf().read("local")
    chat.say("undo")
    assert list(chat.library.taught) == [f"{name} v1"]


def test_undo_and_redo_retrace_lessons_and_edits_in_order(chat):
    def now():
        return chat.turns(-1)[0].take, {name: record.action for name, record in chat.library.taught.items()}

    seen = []
    for text in ("bow", "call that qq", "then kick", "forget qq", "call that qq, then jump", "forget qq"):
        assert chat.say(text).status in ("done", "answered")
        seen.append(now())
    for text, states in (("undo", seen[-2::-1]), ("redo", seen[1:])):
        assert [Chat(chat.id).say(text) and now() for _ in states] == states


def test_undo_loses_nothing_that_another_conversation_has_taught(chat):
    other = Chat()
    for each, text in (
        (chat, "jump"),
        (chat, "call that qq"),
        (other, "kick"),
        (other, "call that qq"),
        (chat, "undo"),
    ):
        each.say(text)
    assert ("kick" in facts("qq"), "jump" in facts("qq v1")) == (True, True)


@pytest.mark.parametrize("name", ["the finale", "the intro", "the last zorp"])
def test_forgetting_what_was_never_taught_leaves_the_plan(chat, name):
    chat.say("walk 4 steps then bow")
    turn = chat.say(f"forget {name}")
    assert (turn.status, turn.take, "not taught" in turn.reply) == ("declined", 1, True)
    assert chat.say("forget the last one").changes == ("Removed the bow.",)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("call that scene one, then jump", "scene one"),
        ("call that zorp and jump at the end", "zorp"),
        ('call that "hop and zorp" and then jump', "hop and zorp"),
        ("call that salt and pepper. Then jump.", "salt and pepper"),
    ],
)
def test_a_name_ends_where_the_next_request_begins(chat, text, name):
    chat.say("bow")
    (change,) = chat.say(text).changes
    assert (change.startswith("Added a jump after"), list(chat.library.taught)) == (True, [name])
    assert "jump" not in facts(name)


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
    for text in ("walk 4 steps", *more, "in place", "call that the mill"):
        chat.say(text)
    assert chat.say("start over: the mill twice").facts.startswith("8 steps")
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
    assert chat.say("slower", on="cartwheel").changes == ("The cartwheel is 28% slower.",)

"""What the built-in composer makes of words, checked on the plan."""

import dataclasses

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lamogen.agent.builtin.interpreter import interpret
from lamogen.agent.builtin.lexis.tokens import _shipped_lexicon
from lamogen.agent.builtin.lexis.words import split, tidied, with_numbers
from lamogen.agent.chat import passing_chat
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.knowledge_base.library import Library
from lamogen.tools.descriptions import plan_text
from lamogen.tools.draft import Draft
from lamogen.tools.toolbox import run_tool


def drafted(*messages):
    draft = Draft(Library())
    for message in messages:
        draft = dataclasses.replace(draft, omitted=(), fresh=False)
        for name, arguments in interpret(message, draft):
            draft = run_tool(draft, name, arguments)
    return draft


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("twenty-one", 21),
        ("two and a half", 2.5),
        ("one hundred and twenty", 120),
        ("1,5", 1.5),
        ("1,000", 1000),
        ("one eighty", 180),
        ("three quarters", 0.75),
        ("1½", 1.5),
    ],
)
def test_numbers(text, value):
    assert [word.number for word in with_numbers(split(tidied(text)))] == [value]


@pytest.mark.parametrize(
    ("messages", "plan"),
    [
        ("wlak fowrard thre steps and jupm twice", "walk (3 steps), then jump (twice)"),
        ("Before jumping, wave with the left hand", "wave (left arm), then jump"),
        ("bow after you turn right 45°", "turn (45° right), then bow"),
        ("run for 48 frames at 24 fps", "run (2 s)"),
        ("march for 8 counts at 120 bpm", "march (4 s)"),
        (
            "2 sets of 5 squats with 3 s rest between sets",
            "squat (5 times), then stand still (3 s), then squat (5 times)",
        ),
        ("walk 10 feet", "walk (3.05 m)"),
        ("walk 4 metres and back", "walk (4 m), then walk backward (4 m)"),
        ("jog a circle of radius 2 m clockwise", "jog (12.6 m, 360° right)"),
        ("take 8 steps with your left arm raised", "walk (8 steps); with raise arm (left arm, during the walk)"),
        ("hop on the right foot 4 times, don't wave", "hop (right leg, 4 times)"),
        ("jump while turning 180 degrees", "jump (180° left)"),
        ("walk like a zombie", "zombie walk"),
        ("walk 4 steps, jump | swap the walk and the jump", "jump, then walk (4 steps)"),
        ("walk 4 steps, jump | replace the jump with two bows", "walk (4 steps), then bow (twice)"),
        ("punch twice with your right | no, the other one", "punch (left arm, twice)"),
        ("clap 3x | double the reps | one less", "clap (both arms, 5 times)"),
        (
            "walk for 6 s | wave from 2 to 4 seconds | a second earlier",
            "walk (6 s); with wave (right arm, 2 s, from 1 s)",
        ),
        ("walk | bend the knees more", "walk; with knee flexion +20°"),
        ("jump, bow | insert a 2 second pause between the two", "jump, then stand still (2 s), then bow"),
        ("walk 3 steps | jump twice", "jump (twice)"),
        ("walk 3 steps | and jump", "walk (3 steps), then jump"),
    ],
)
def test_a_conversation_ends_in_its_plan(messages, plan):
    draft = drafted(*messages.split("|"))
    assert (plan_text(draft.plan), draft.omitted) == (plan, ())


@pytest.mark.parametrize(
    "text",
    ["walk and then turn invisible", "walk up the escalator", "bow while juggling flamingos", "wave for 3 metres"],
)
def test_what_is_not_done_is_named(text):
    assert drafted(text).omitted


def test_two_readings_are_put_back_to_the_user(chat):
    chat.say("jump twice, then squat twice")
    turn = chat.say("one more")
    assert (turn.status, turn.reply) == ("declined", "Which do you mean: the jump or the squat?")


WORDS = [*sorted(_shipped_lexicon().phrases), *["0", "1", "2", "3", "2.5", "90", ",", ".", "and", "then"] * 150]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(WORDS), max_size=7), st.booleans())
def test_any_run_of_known_words_is_done_or_explained(words, editing):
    try:
        draft = drafted(*["walk 4 steps, then jump while waving"] * editing, " ".join(words))
        assert draft.plan is None or compile_plan(draft.plan).duration_s > 0
    except UserError as error:
        assert str(error)


@given(st.text(max_size=60))
def test_any_text_is_a_turn(text):
    assert passing_chat().say(text).reply

"""What a reply says is so, and what no body can do is declined."""

import random

import numpy as np
import pytest

from lamogen.agent.chat import passing_chat
from lamogen.agent.reader.parse import tables
from lamogen.generator.body.skeleton import pair
from lamogen.generator.labanlite.text.parser import from_text, to_text
from lamogen.generator.metrics.facts import facts_of
from lamogen.tools.traits import flight_m

SALT = "the a it and then twice 3 0 -2 1.5 1/0 circle make but in opposite direction steps seconds , ? ( ) x"


@pytest.mark.parametrize("then", ["squat 10 times", "do 10 lunges", "bow 5 times", "sit down and stand up", "sway"])
def test_sway_is_not_travel(made, then):
    walk, both = made("walk four steps"), made("walk four steps", f"then {then}")
    assert facts_of(both.motion).path_m == pytest.approx(facts_of(walk.motion).path_m, abs=0.15)


@pytest.mark.parametrize(
    ("text", "metres"),
    [("walk 3 m and back", 6), ("walk in a circle of radius 2 m", 12.57), ("crawl 3 m", 3), ("run 20 m", 20)],
)
def test_travel_is_measured_whole(made, text, metres):
    assert facts_of(made(text).motion).path_m == pytest.approx(metres, rel=0.03)


@pytest.mark.parametrize("text", ["walk 4 steps in place", "jog eight steps on the spot", "sneak 4 steps in place"])
def test_steps_in_place_go_nowhere(made, text):
    assert np.ptp(made(text).motion.root[:, ::2], axis=0).max() < 0.2


def test_a_take_in_place_has_steps_and_no_metres(chat):
    chat.say("walk 6 steps")
    assert chat.say("in place").facts.split(", ")[::2] == ["6 steps"]
    assert "stays on the spot" in chat.say("how far is that?").reply


@pytest.mark.parametrize(
    ("text", "degrees", "way"),
    [("turn 89 degrees very fast", 89, "left"), ("turn right 180 degrees in 0.6 s", 180, "right")],
)
def test_a_quick_turn_is_reported_whole(chat, text, degrees, way):
    angle, side = chat.say(text).facts.split()[-2:]
    assert (int(angle.removesuffix("°")), side) == (pytest.approx(degrees, abs=1), way)


@pytest.mark.parametrize("action", ["walk", "run", "squat", "sneak", "march"])
@pytest.mark.parametrize(("word", "sign"), [("wider", 1), ("narrower", -1)])
def test_a_stance_changes_as_the_reply_says(chat, action, word, sign):
    def width():
        return -np.diff(chat.take().motion.positions[:, pair("ankle"), 0]).mean()

    chat.say(action)
    before = width()
    assert chat.say(f"a {word} stance").changes[0].endswith(f"{word}.")
    assert sign * (width() - before) > 0.005


@pytest.mark.parametrize(
    "text",
    [
        "walk 10 metres in 1 second",
        "run 100 m in 6 seconds",
        "jump 10000 times in 10 seconds",
        "turn 3600 degrees in 1 second",
        "jump while turning 3600 degrees",
        "jump 10 metres high",
        "squat 10 times in 2 seconds",
        "walk while waving 50 times in 2 seconds",
        "sit down in 0.1 seconds",
        "make it 20 times faster",
        "walk 5000 steps, and do it all 1000 times",
    ],
)
def test_what_no_body_can_do_is_declined_with_the_limit(chat, text):
    chat.say("walk")
    turn = chat.say(text)
    assert (turn.status, turn.take, "limit" in turn.reply) == ("declined", 1, True), turn.reply


@pytest.mark.parametrize(
    "text", ["run 100 m in 12 seconds", "jump 10 times at 120 bpm", "clap 10 times in 3 s", "sprint twice as fast"]
)
def test_what_an_athlete_can_do_is_done(chat, text):
    assert chat.say(text).shows_motion


@pytest.mark.parametrize(
    ("text", "count", "status"),
    [
        ("skip 10 steps", 10, "done"),
        ("hop 6 steps", 6, "done"),
        ("march in place 8 steps", 8, "done"),
        ("grapevine 6 steps", 6, "partial"),
    ],
)
def test_a_count_of_steps_is_kept_or_named(chat, text, count, status):
    turn = chat.say(text)
    assert (chat.take().plan.sections[0].count, turn.status) == (count, status), turn.reply
    assert ("I left out the 4 steps" in chat.say("make it 4 steps").reply) == (status == "partial")


@pytest.mark.parametrize(
    ("edits", "metres"),
    [
        (["make the jump 2 metres high"], None),
        (["make the jump 90 cm higher"], None),
        (["make the walk 1 m high"], None),
        (["higher", "make the jump half a metre high"], 0.5),
        (["change the jump to a height of 60 cm", "make it 20 cm lower"], 0.4),
    ],
)
def test_a_height_in_metres_is_never_a_distance(chat, edits, metres):
    turn = [chat.say(text) for text in ("walk 4 steps then jump", *edits)][-1]
    jump = chat.take().plan.sections[-1]
    assert (turn.status == "declined", jump.distance_m) == (not metres, None), turn.reply
    assert not metres or flight_m(jump.action) == pytest.approx(metres, abs=0.03)


def test_a_stored_plan_that_no_body_can_do_still_opens(chat, made):
    plan = from_text(to_text(made("walk 10 metres in 5 seconds").plan).replace("duration 5 s", "duration 1 s"))
    turn = chat.perform(plan)
    assert (len(chat.take().motion), "limit" in turn.reply) == (20, True)


def test_no_word_salad_breaks_a_turn(own_home):
    chance, phrases = random.Random(0), sorted(tables.current()[0].words)
    common = SALT.split()
    chat = passing_chat()
    chat.say("sit down")
    assert not chat.say("make the circle twice but in the opposite direction").broken
    for turn in range(400):
        if turn % 10 == 9:  # A scene would go on growing.
            chat.say("start over: walk")
        text = " ".join(
            chance.choice(chance.choice([common, sorted(tables.current()[0].plain), phrases]))
            for _ in range(chance.randint(1, 9))
        )
        assert not chat.say(text).broken, text

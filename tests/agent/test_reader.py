"""What the built-in composer makes of words, checked on the plan."""

import dataclasses
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lamogen.agent.chat import passing_chat
from lamogen.agent.reader.composer import interpret
from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.parse import tables
from lamogen.agent.reader.parse.amounts import Amount, Place, amount_of, place_of
from lamogen.agent.reader.parse.readings import readings
from lamogen.agent.reader.parse.words import words_of
from lamogen.agent.reader.resolve.resolver import resolve
from lamogen.agent.reader.schema import ACTION, AMOUNTS, LINKS, OPS, TAGS
from lamogen.agent.reader.training.notation import MESSAGES, messages_by_writer, typed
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
        for name, arguments in interpret(message, draft).calls:
            draft = run_tool(draft, name, arguments)
    return draft


def texts(said):
    return [word.text for word in words_of(said)]


@pytest.mark.parametrize(
    ("said", "value", "unit"),
    [
        ("twenty-one", 21, ""),
        ("two and a half", 2.5, ""),
        ("one hundred and twenty", 120, ""),
        ("1,5 m", 1.5, "metres"),
        ("1,000", 1000, ""),
        ("one eighty", 180, ""),
        ("three quarters", 0.75, "share"),
        ("1½ s", 1.5, "seconds"),
        ("a second and a half", 1.5, "seconds"),
        ("half a minute", 30, "seconds"),
        ("1 min 30 s", 90, "seconds"),
        ("two eight-counts", 16, "beats"),
        ("10 feet", 3.048, "metres"),
        ("18 km/h", 5, "pace"),
        ("80 beats per minute", 80, "bpm"),
        ("frame 40", 40, "frames"),
        ("fuor tiems", 4, "times"),
        ("a right angle", 90, "degrees"),
    ],
)
def test_amounts_are_read_exactly(said, value, unit):
    assert amount_of(texts(said))[:2] == (pytest.approx(value), unit)


@pytest.mark.parametrize(
    ("said", "place"),
    [("2nd", Place(2)), ("last two", Place(-1, 2)), ("second to last", Place(-2)), ("round 3", Place(3, 1, "round"))],
)
def test_places_are_read_exactly(said, place):
    assert place_of(texts(said)) == place


@pytest.mark.parametrize(
    ("messages", "plan"),
    [
        ("wlak fowrard thre steps and jupm twice", "walk (3 steps), then jump (twice)"),
        ("Before jumping, wave with the left hand", "wave (left arm), then jump"),
        ("bow after you turn right 45°", "turn (45° right), then bow"),
        ("run for 48 frames at 24 fps", "run (2 s); 24 fps"),
        ("march for 8 counts at 120 bpm", "march (8 counts); 120 bpm"),
        (
            "2 sets of 5 squats with 3 s rest between sets",
            "2 rounds of (squat (5 times)) with 3 s rest between",
        ),
        ("walk for a minute", "walk (60 s)"),
        ("walk | twice as slow", "walk (0.5× speed)"),
        ("walk 10 feet", "walk (3.05 m)"),
        ("walk 4 metres and back", "walk (4 m), then turn (180° left), then walk (4 m)"),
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
        ("turn right | make it 180", "turn (180° right)"),
        ("walk, jump, bow, clap | remove the last two actions", "walk, then jump"),
        (
            "tree pose, then warrior pose | hold each pose for 10 seconds",
            "tree pose (left leg, 10 s), then warrior pose (right leg, 10 s)",
        ),
        ("walk 3 steps | jump twice", "jump (twice)"),
        ("spin, clap, bow | bow twice", "spin (360° left), then clap (both arms), then bow (twice)"),
        ("jog in place | now forward", "jog"),
        ("walk 3 steps, turn left, and take three more", "walk (3 steps), then turn (90° left), then walk (3 steps)"),
        ("turn the chest left | only 30 degrees | another 20 degrees", "chest turn left 50"),
        ("circle the arms forward 5 times | backwards instead | left arm only", "left arm circle back (5 times)"),
        ("lunge, come back, then bow", "lunge (right leg), then bow"),
        ("4 push ups | then hold a plank for 5 s", "push up (4 times), then plank (5 s)"),
        ("side bend", "side bend (right side)"),
        ("walk 3 steps | and jump", "walk (3 steps), then jump"),
        ("walk 6 steps while pushing a cart", "push cart (6 steps)"),
    ],
)
def test_a_conversation_ends_in_its_plan(messages, plan):
    draft = drafted(*messages.split("|"))
    assert (plan_text(draft.plan), draft.omitted) == (plan, ())


@pytest.mark.parametrize(
    "text",
    ["walk and then turn invisible", "bow while peeling a mango", "wave for 3 metres"],
)
def test_what_is_not_done_is_named(text):
    assert drafted(text).omitted


def test_a_thing_that_it_has_no_kind_for_is_not_climbed_in_silence(chat):
    assert chat.say("walk up the escalator").status != "done"


def test_two_readings_are_put_back_to_the_user(chat):
    chat.say("jump twice, then squat twice")
    turn = chat.say("one more")
    assert (turn.status, turn.reply) == ("declined", "Which do you mean: the jump or the squat?")


@pytest.mark.parametrize("text", ["bolt the gate", "a hip hop routine", "run a bath", "what's the weather in Oslo?"])
def test_a_word_that_only_looks_like_an_action_is_not_done(chat, text):
    assert chat.say(text).status in ("declined", "partial")


@pytest.mark.parametrize(
    ("messages", "words"),
    [
        ("he is pushed from the left", "to the right"),
        ("touch your left knee with your rigth hand", "right hand"),
        ("soccer kick | what foot did he kick with", "right"),
        ("bow | stay down for two seconds", "pauses"),
        ("jab | snappier, about 1.5x speed", "50% faster"),
        ("squat three times | add a jump after each squat", "3 rounds"),
        ("walk, bow | replace the squat with a kick", "no squat"),
        ("one full turn to the right", "360°"),
        ("yawn | Nice. After that she scratches her head.", "after the yawn"),
        ("jump | too quick, half that speed", "half as fast"),
        ("walk | wow, nice", "stays as it is"),
        ("kneel, hold 2 seconds, get up", "Kneel, then stay there for 2 s"),
        ("fall forward | stay down for 2 seconds", "pause of 2 s"),
        ("walk, pause, bow | make the pause 2 seconds long", "now takes 2 s."),
        ("falling loop, airborne", "It loops"),
        ("walk 3 m, turn 180 right, walk 3 m", "5.8 m"),
    ],
)
def test_the_reply_tells_what_was_meant(chat, messages, words):
    assert words in [chat.say(text) for text in messages.split("|")][-1].reply


def test_both_sides_of_an_action_with_no_direction_break_nothing(chat):
    assert not chat.say("feint right move left").broken


def test_phases_are_of_the_action_that_their_message_names(chat):
    chat.say("squat 5 times, lunge 4 times")
    assert chat.say("slow squats: 3 seconds down, 1 second up").changed == ("s1",)


def test_a_frame_is_a_moment_and_no_count():
    pause, point = drafted("point on frame 40").plan.sections
    assert (pause.duration_s, point.name, point.count) == (2, "point", None)


@pytest.mark.parametrize("first", ["wave", "clap", "sit down", "walk"])
def test_a_raised_arm_is_laid_over_what_is_there(first):
    plan = drafted(first, "raise the left arm").plan
    assert ([part.name for part in plan.sections], [(part.name, part.side) for part in plan.layers]) == (
        [first],
        [("raise arm", "left")],
    )


@pytest.mark.parametrize(
    "note",
    [
        "dont lift it so high, other leg",
        "when does she kick?",
        "more anticipation on the last hit",
        "will you add a jump?",
        "and then wave",
        "the cartwheel should be slower",
        "bend the knees",
    ],
)
def test_a_note_never_starts_a_new_motion(chat, note):
    chat.say("walk 3 steps, then kick")
    chat.say(note)
    assert [part.name for part in chat.take().plan.sections][:2] == ["walk", "kick"]


def test_a_question_is_answered_and_a_polite_one_is_done(chat):
    chat.say("walk 3 steps, then sit down")
    answer = chat.say("when does she sit down?")
    assert answer.status == "answered"
    assert f"{chat.take().score.spans['s2'].start_s:.1f} s" in answer.reply
    assert chat.say("will you add a wave?").status == "done"


def test_an_unknown_act_offers_the_nearest_and_is_never_done(chat):
    turn = chat.say("tie your hair up")
    assert turn.status != "done"
    assert turn.status == "partial" or chat.say(turn.offers[0].label).status == "done"


def test_a_taught_name_needs_no_training(chat):
    chat.say("bow, then clap twice")
    chat.say('call that "zig and zorp"')
    chat.say("new clip: walk 2 steps, then zig and zorp twice, slowly")
    last = chat.take().plan.sections[-1]
    assert (last.name, last.count, last.speed < 1) == ("zig and zorp", 2, True)


def test_a_long_script_is_read_whole():
    frames = next(readings("Walk 3 steps, then jump twice and bow. " * 30, Library())).frames
    assert [frame.action for frame in frames] == ["walk", "jump", "bow"] * 30


@pytest.fixture(scope="module")
def written():
    return [typed(message) for own in messages_by_writer().values() for message in own]


def test_the_messages_are_many_and_none_is_of_a_check(written, shared):
    def key(text):
        return re.sub(r"\W+", " ", text.lower()).strip()

    cases = [json.loads(line) for path in (shared / "acceptance").glob("*.jsonl") for line in path.open()]
    checks = [turn["say"] for case in cases for turn in case["turns"]]
    checks += (shared / "prompts" / "kit_ml_train.txt").read_text().splitlines()
    checks += [json.loads(line)["say"] for line in (shared / "prompts" / "trade_turns.jsonl").open()]
    held_out = [typed(message) for own in messages_by_writer(MESSAGES / "held_out").values() for message in own]
    assert len({*written}) > 12_000
    # Anyone may write "undo" or "turn left".
    assert not {key(text) for text in written if len(text.split()) > 2} & {*map(key, (*checks, *held_out))}


def span_of(tag, number, unit):
    amount = Amount(number, unit) if tag in AMOUNTS else None
    return Span(tag, tag, ["", "left", "both"][int(number) % 3], number > 2, amount, Place(int(number)))


NUMBERS, UNITS = st.sampled_from([0, 1, 2, 3, 2.5, 90]), st.sampled_from(["", "seconds", "frames", "beats", "share"])
FRAMES = st.builds(
    lambda op, link, action, spans: Frame(op, link, "words", action, (*[Span(ACTION, "act")] * bool(action), *spans)),
    st.sampled_from([*OPS, *["do", "change"] * 12]),
    st.sampled_from([*LINKS, *[""] * 12]),
    st.sampled_from(["", "", "", "walk", "jump", "wave", "turn", "sit down", "stand still"]),
    st.lists(st.builds(span_of, st.sampled_from(TAGS[2:]), NUMBERS, UNITS), max_size=4),
)


@settings(max_examples=400)
@given(st.lists(FRAMES, min_size=1, max_size=3), st.booleans())
def test_any_frames_resolve_or_are_explained(frames, editing):
    draft = drafted(*["walk 4 steps, then jump while waving"] * editing)
    try:
        calls = resolve(frames, dataclasses.replace(draft, fresh=False)).calls
    except UserError as error:
        assert str(error)
        return
    unmet = any(frame.has("x", "goal") and frame.op in ("do", "add", "change") for frame in frames)
    assert (
        not unmet
        or all(name == "omit" for name, _ in calls)
        or any(name in ("omit", "inspect", "history") for name, _ in calls)
    )


WORDS = [*sorted(tables.current()[0].plain), *["0", "1", "2", "3", "2.5", "90", ",", ".", "and", "then"] * 30]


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


@pytest.mark.parametrize(
    ("messages", "said"),
    [
        ("walk 4 steps then jump|same walk, but arms up and head down", "during the walk: raise the arms and lower"),
        ("walk, then bow|the same walk, but look at the door", "during the walk: look at the door"),
        ("right hand in front of the face, palm out", "palm forward"),
        ("arms out to the sides, palms out", "palm out"),
        ("left arm straight, right hand pulled back to the chin", "right hand on the chin."),
        ("a shelf 2 m left, a box 2 m right|take the cup|carry it to the shelf and put it there", "on the shelf"),
        ("walk 4 m and back|jog on the way back", "The second walk is now a jog. Measured"),
        ("clap|hands closer to the body", "closer to the body"),
        ("a wall 4 m ahead|walk to 2 m from the wall", "wall to 2 m from it"),
        ("walk to the table|stop 1 m short of the table", "table to 1 m from it"),
        ("jump|walk|at 2 s, pass through frame 10 of take 1", "key pose, at 2 s"),
        ("look at the door while walking", "Walk while looking at the door"),
        ("a stool 70 cm high|sit on the stool", "4 steps"),
        ("walk then wave|start the wave a second earlier", "The wave now starts at"),
        ("jump|higher|make the jump 40 cm high", "lower. Measured"),
        ("run start: from idle, break into a run", "Idle, then run"),
        ("march, two squats, then a spin, 16 counts at 100 bpm", 'left out "16 counts"'),
        ("crouch walk|lower, he needs to fit under a 1.1 m pipe", "deeper"),
    ],
)
def test_a_clause_is_read_by_what_stands_beside_it(chat, messages, said):
    *_, last = map(chat.say, messages.split("|"))
    assert said in last.reply

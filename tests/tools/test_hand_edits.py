"""A hand edit changes what was touched, and what is said afterwards builds on it."""

import re
from functools import partial

import numpy as np
import pytest

from lamogen.generator.body.skeleton import JOINT, pair
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.text.files import from_json, to_json
from lamogen.generator.labanlite.text.parser import from_text, to_text
from lamogen.tools.edits.by_hand import EventEdit, edit_event
from lamogen.tools.edits.by_text import edit_text
from lamogen.tools.edits.keys import KeyEdit, edit_key
from lamogen.ui.server.strokes import walking

HIGH, WAVING = (0, 1, 0), "walk 4 steps while waving the left hand, then kick with the right leg"


def by_hand(chat, *how, **more):
    return chat.perform(partial(edit_event, edit=EventEdit(*how, **more)))


def retyped(chat, old, new):
    text = re.sub(old, new, to_text(chat.take().plan), count=1)
    return text, partial(chat.perform, partial(edit_text, text=text))


def raised(chat):
    """How many times each hand goes over the head."""
    at = chat.take().motion.positions
    return (np.diff((at[:, pair("wrist"), 1] > at[:, [JOINT["head"]], 1] + 0.1) * 1, axis=0) > 0).sum(0).tolist()


def test_an_edited_section_keeps_its_count_and_the_edit_goes_with_its_repeat(chat, measure):
    chat.say("jump three times")
    assert "left hand" in by_hand(chat, "set", "left_hand", 3.5, HIGH).reply
    for message, hands in (
        ("make it four jumps", [1, 0]),
        ("slower", [1, 0]),
        ("mirror it", [0, 1]),
        ("change(target=jump, repeat=1, height=0.8)", [0, 1]),
        ('clip(keep, at="2s")', [0, 1]),
    ):
        assert (chat.say(message).status, raised(chat)) == ("done", hands), message
    assert measure(chat.take(3).motion)["jumps"] == 4


def test_nothing_else_moves(chat):
    chat.say("walk five steps, then jump twice")
    before = chat.take()
    by_hand(chat, "set", "left_hand", before.score.spans["s1"].end_s - 0.1, HIGH)
    moved = abs(chat.take().motion.positions - before.motion.positions).max(2) > 0.001
    assert (chat.take().score.spans, raised(chat)) == (before.score.spans, [1, 0])
    assert {*np.flatnonzero(moved.any(0))} <= {JOINT[f"left_{part}"] for part in ("shoulder", "elbow", "wrist")}
    assert moved.any(1).sum() < 40


@pytest.mark.parametrize("index", (0, 2, 4, 5))
def test_under_a_layer_the_neighbours_keep_their_ends(chat, index):
    chat.say(WAVING)
    events = chat.take().score.tracks["left_hand"]
    ends_s, at_s = [each.end_s for each in events], events[index].start_s + 0.01
    by_hand(chat, "retime", "left_hand", at_s, end_s=ends_s[index] - 0.04)
    ends_s[index] -= 0.04
    assert [each.end_s for each in chat.take().score.tracks["left_hand"]] == pytest.approx(ends_s, abs=0.002)


def test_retouches_are_version_3_as_text_and_json(chat):
    chat.say("clap 4 times")
    by_hand(chat, "add", "right_hand", 1, (-1, 0, 0))
    plan = chat.take().plan
    assert ("version 3" in to_text(plan), from_json(to_json(plan))) == (True, plan)
    assert from_text(to_text(plan)).sections[0].retouches == plan.sections[0].retouches


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("side left", "side right", "change(target=l1, side=right)"),
        ("right, direction forward", "right, direction backward", "change(target=s2, direction=backward)"),
        ("count 4", "count 4, manner sneaky", "change(target=s1, manner=sneaky)"),
    ],
)
def test_a_label_that_is_retyped_is_carried_out(chat, made, old, new, said):
    chat.say(WAVING)
    retyped(chat, old, new)[1]()
    assert chat.take().plan == made(WAVING, said).plan != made(WAVING).plan


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("over s1", "over s9"),
        ("count 4", "count 4, manner blorp"),
        ("count 4", "count 4, distance 100 m"),
        ("count 4", "count 4, speed 90"),
        (r"\Z", "Adjustment left_foo: scale 2"),
        (r"\Z", "Constraint head: direction 0 0 1, over s7"),
        (r"\Z", "Retouch head set: cell 0 1 0"),
        (r"\Z", 'Layer "x"\nLeft foot steps forward in 1 second'),
    ],
)
def test_a_mistake_names_its_line(chat, old, new):
    chat.say(WAVING)
    text, apply = retyped(chat, old, new)
    with pytest.raises(UserError, match=f"^Line {text[: text.rindex(new)].count(chr(10)) + 1}: "):
        apply()


@pytest.mark.parametrize("joint", ["left_wrist", "right_ankle", "pelvis"])
@pytest.mark.parametrize("message", ["walk 2 steps, turn left, then wait 3 seconds", "march in place for 5 seconds"])
def test_a_key_is_met_and_only_near_its_moment(chat, message, joint):
    chat.say(message)
    before, shift = chat.take().motion.positions, (0.05, -0.1 if joint == "pelvis" else 0.2, 0.05)
    assert chat.perform(partial(edit_key, edit=KeyEdit(joint, 4, shift))).status == "done"
    moved = chat.take().motion.positions - before
    assert (abs(moved[80, JOINT[joint]] - shift).max() < 0.02, abs(moved[:55]).max() < 0.002) == (True, True)
    assert chat.say("slower").status == "done"


@pytest.mark.parametrize(
    ("made", "trim", "message", "kind", "count"),
    [
        ("jump three times", 'to="6s"', "make it four jumps", "jumps", 4),
        ("walk five steps while waving, then jump twice", 'at="1.55s"', "one more jump", "jumps", 3),
        ("walk 8 steps", 'at="1.55s"', "make it 4 steps", "steps", "FFFF"),
        ("jump", 'at="0.2s"', "make it 3 jumps", "jumps", 3),
        ("jump twice", 'at="0.2s"', "do that twice", "jumps", 4),
    ],
)
def test_a_count_after_a_trim_is_of_repeats_and_not_of_whole_clips(chat, measure, made, trim, message, kind, count):
    chat.say(made)
    assert "in detail" not in chat.say(f"clip(keep, {trim})").reply
    assert (chat.say(message).status, measure(chat.take().motion)[kind]) == ("done", count)


def test_a_counted_layer_follows_through_only_until_its_hands_are_needed(chat):
    chat.say("At 120 bpm, march for 8 counts, then jumping jacks for 8 counts")
    before = raised(chat)
    chat.say("clap during the march")
    assert raised(chat) == before == [4, 4]


def test_a_layer_that_is_moved_past_its_section_is_over_the_next_and_keeps_its_length(chat):
    chat.say("walk three steps while waving, then squat three times")
    was = chat.take().score.spans["l1"]
    chat.say("change(target=wave, delay=4)")
    now, (layer,) = chat.take().score.spans["l1"], chat.take().plan.layers
    assert (now.start_s - 4, now.end_s - 4) == pytest.approx((was.start_s, was.end_s), abs=0.05)
    assert layer.over == ("s2",)


def test_a_hand_that_is_dragged_out_of_reach_goes_as_far_as_it_can_and_the_body_stays(chat):
    before = chat.take(chat.say("walk five steps").number).motion.positions
    turn = chat.perform(partial(edit_key, edit=KeyEdit("right_wrist", 1.5, (-1.5, 0.7, 0))))
    moved = np.linalg.norm(chat.take().motion.positions - before, axis=2).max(0)
    assert (turn.status, "out of reach" in turn.reply) == ("done", True)
    assert moved[JOINT["right_wrist"]] > 0.5 and moved[0] < 0.1


def test_keys_are_mirrored_and_removed_by_chat_and_go_with_their_repeat(chat):
    chat.say("jump three times")
    for joint, at_s in (("left_wrist", 0.3), ("right_wrist", 5), ("head", 0.3), ("pelvis", 0.2)):
        chat.perform(partial(edit_key, edit=KeyEdit(joint, at_s, (0, -0.05, 0.1))))
    by_hand(chat, "set", "left_hand", 3.5, HIGH)
    for message, joints, said in (
        ("mirror it", "right_wrist left_wrist head pelvis", "The jump is mirrored. What was posed"),
        ("remove the key", "right_wrist left_wrist head", "Removed a key of the pelvis"),
        ("make it one jump", "right_wrist head", "no longer has the repeat that was edited"),
        ("remove the key on the right hand", "head", "Removed a key"),
        ("delete all the keys", "", "Removed a key"),
    ):
        assert said in chat.say(message).reply
        assert [each.joint for each in chat.take().plan.constraints] == joints.split()


def test_a_thing_that_is_dragged_takes_only_what_stands_on_it(chat):
    def spots():
        return {thing.name: thing.spot for thing in chat.take().plan.scene.things}

    chat.say("walk to the table and pick up the cup, then sit on the chair")
    for name, shift, moved in (("cup", 0.3j, ["cup"]), ("table", -1.5j, ["table", "cup"]), ("chair", 1j, ["chair"])):
        before = spots()
        chat.say(f"place({name}, of={name}, left={shift.imag}, facing=180)")
        assert spots() == pytest.approx({own: at + shift * (own in moved) for own, at in before.items()}, abs=0.01)


@pytest.mark.parametrize("message", ["run along the path instead", "then jog along the path"])
def test_the_path_is_the_one_that_was_drawn(chat, message):
    chat.say("wave")
    chat.perform(partial(walking, stroke=[(0.5, 0.3), (2, 1), (4, -1)]))
    assert chat.say(message).status == "done"
    assert chat.take().plan.cast[0].sections[-1].name in message
    assert chat.take().motion.root[-1, ::2] == pytest.approx((-1, 4), abs=0.1)


def test_a_closing_step_backward_is_no_further_step(chat, measure):
    assert chat.say("walk backward 4 steps, then kick").status == "done"
    assert measure(chat.take().motion)["steps"] == "BBBB"


def test_a_direction_that_an_action_does_not_have_names_its_line(chat):
    chat.say("wave, then walk four steps")
    with pytest.raises(UserError, match=r"Line \d+.*no direction up"):
        retyped(chat, "direction forward", "direction up")[1]()

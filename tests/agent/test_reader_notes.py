"""Notes and clauses that mean what they do only by the motion that is shown, or by the clause before them."""

import numpy as np
import pytest

from lamogen.generator.body.contacts import planted
from lamogen.generator.body.skeleton import pair
from lamogen.generator.metrics.facts import facts_of


def names(take):
    return [each.name for each in take.plan.sections if not each.bridge]


def highest(take, joint):
    return take.motion.positions[:, pair(joint), 1].max()


@pytest.mark.parametrize(
    ("first", "note", "measure"),
    [
        ("jog", "quicker", lambda take: -take.motion.duration_s),
        ("kick", "higher", lambda take: highest(take, "ankle")),
        ("squat", "deeper", lambda take: -take.motion.root[:, 1].min()),
        ("turn right", "make it 180", lambda take: -facts_of(take.motion).turn_left_deg),
        ("walk", "raise the right arm", lambda take: highest(take, "wrist")),
        ("walk", "bend the knees more", lambda take: -take.motion.root[:, 1].mean()),
    ],
)
def test_too_much_takes_back_part_of_the_last_change(made, first, note, measure):
    before, after, back = made(first), made(first, note), made(first, note, "that is too much")
    assert measure(before) < measure(back) < measure(after)
    assert [each.count for each in back.plan.sections] == [each.count for each in before.plan.sections]


def test_more_goes_on_with_the_last_change(made):
    assert made("walk", "slower", "even more").plan.sections[0].speed < made("walk", "slower").plan.sections[0].speed


@pytest.mark.parametrize(
    ("messages", "said"),
    [
        ("do a lunge|go down deeper", "deeper"),
        ("run|less bounce", "lower"),
        ("shake your head|wave instead of shaking", "is now a wave"),
        ("squat|stand up slower", "The squat now takes"),
        ("wave|make them look tired", "tired"),
        ("walk|then he looks behind him", "turn the head"),
        ("clap|hold it for 10 more frames", "now takes 4"),
        ("crawl|further, about 4 meters", "covers 4 m"),
        ("do three squats|more reps and faster", "5"),
        ("bow|stay down longer", "now pauses"),
        ("sit down, wait 2 s, stand up|stay seated longer", "The pause now takes 3 s"),
        ("jog|veer a little to the left", "now turns 45° to the left"),
        ("sidestep to the right|now to the left", "now goes to the left"),
        ("turn right|keep turning until facing backward", "180° to the right"),
        ("jab|make it a hook|slower|go back to the jab", "Back to this: Jab"),
        ("idle|add a weight shift from foot to foot", "during the pelvis move"),
        ("dance|bigger arms", "bigger in the arms"),
        ("two steps to the right, then two steps back to the left", "then sidestep 2 steps to the left."),
        ("he steps forward with the left leg into a lunge", "Lunge with the left leg."),
        ("raise the left hand above the head and wave it", "wave with the left arm"),
        ("put the left hand on the hip, then wave", "wave with the right arm"),
        ("he falls backward, arms flailing", "Fall while"),
        ("squat with the hands on the head, twice", "Squat twice"),
        ("throw some jabs", "3 times"),
        ("shake out your legs", "then shake the left leg"),
        ("dribble|make it left handed", "left-handed"),
        ("do bicep curls|alternate the arms", "alternating arms"),
        ("shrug|then shake your head|do both at the same time", "is now done during the shrug"),
        ("jog|more of a sprint", "is now a sprint"),
        ("throw|duck and cover ears after the throw", "a duck after the throw"),
        ("walk in a circle|now with a limp on the right side", "is now a limping walk"),
        ("hip circles|add a head roll once the hips finish", "after the pelvis circle: circle the head"),
        ("fall|They should get back up afterwards", "Added a rise from the floor"),
        ("punch right|follow it up with a left", "Added a punch with the left arm"),
        ("wave|same thing but while walking", "is now done during the walk"),
        ("walk, then turn left|sorry I meant his right", "The turn is now 90° to the right"),
        ("kick|the left one", "now uses the left leg"),
        ("walk, wave, then nod|only move the head", "Removed the walk"),
        ("abduct the right shoulder from 0 to 120 degrees", "to 120°"),
    ],
)
def test_words_are_read_by_what_there_is(chat, messages, said):
    *_, last = map(chat.say, messages.split("|"))
    assert (last.status, said in last.reply, "replaced" in last.reply) == ("done", True, False), last.reply


@pytest.mark.parametrize(
    "messages",
    [
        "walk|make the jump higher",
        "walk|make the twirl faster",
        "kneel|stay down, do not stand up again",
        "forward roll|trim the pause at the start",
        "walk, then turn left|dont stop before turning",
    ],
)
def test_a_note_on_what_is_not_there_changes_nothing(chat, messages):
    assert [*map(chat.say, messages.split("|"))][-1].status == "declined"


def test_coming_back_up_is_part_of_a_bend(made):
    take = made("a man touches his toes and slowly comes back up")
    assert names(take) == ["touch toes"]
    assert take.motion.duration_s > made("touch your toes").motion.duration_s


@pytest.mark.parametrize(
    ("messages", "lame"),
    [
        ("limp 8 steps on the left leg", 0),
        ("walk 8 steps with a limp on the right side", 1),
        ("limp 8 steps|the limp is on the other leg", 0),
    ],
)
def test_the_leg_that_limps_bears_the_weight_less(made, messages, lame):
    assert np.argmin(planted(made(*messages.split("|")).motion).sum(0)) == lame


@pytest.mark.parametrize(
    ("said", "event", "count"),
    [
        ("run 8 steps in a circle", "step", 8),
        ("hop 3 times on the left leg, then 3 times on the right leg", "jump", 6),
    ],
)
def test_counts_hold_on_a_curve_and_across_a_change_of_leg(made, said, event, count):
    assert len(facts_of(made(said).motion).events[event]) == count


def test_a_crawl_is_not_counted_by_its_flights(made):
    assert names(made("crawl forward", "a little bit quicker")) == ["crawl"]


def test_a_follow_through_brings_in_no_follower(chat):
    chat.say("baseball pitch")
    chat.say("can the follow through be snappier")
    assert len(chat.take().cast) == 1


@pytest.mark.parametrize("note", ["freeze only the arms", "only the arms stay put"])
def test_to_still_only_one_part_keeps_the_rest(chat, note):
    chat.say("walk while waving")
    chat.say(note)
    assert names(chat.take()) == ["walk"]
    assert highest(chat.take(), "wrist") < 1.1

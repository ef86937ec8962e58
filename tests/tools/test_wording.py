"""Plans and their changes, in the sentences that a user reads."""

import re

import pytest

from lamogen.generator.labanlite.model.plan import Adjustment, Constraint, Plan, Section
from lamogen.generator.lingo.adjustments import ADJUSTABLE
from lamogen.knowledge_base.catalogue import shipped
from lamogen.tools.wording.changes import changes
from lamogen.tools.wording.plans import plan_words

MACHINERY = re.compile(r"[()→×_#;]|no longer set|\b[sl]\d|flexion|abduction|  ")
SCENE = 'add(walk, where=new, count=6); add(jump, count=2); add(wave, side=left, where="during jump")'
CIRCUIT = 'add(squat, where=new, count=3); add("jumping jack", count=4); change(all, times=3, rest=2)'


def told(chat, *messages):
    return [chat.say(message) for message in messages][-1].reply.partition(" Measured: ")[0]


@pytest.mark.parametrize(
    ("calls", "words"),
    [
        (SCENE, "Walk 6 steps, then jump twice while waving with the left arm."),
        ("add(walk, where=new, count=12, degrees=-360)", "Walk 12 steps in a full circle to the right."),
        ("add(walk, where=new, manner=sneaky, seconds=3)", "Walk sneakily for 3 s."),
        (
            'add("raise arm", where=new, side=left); add(turn, degrees=-45)',
            "Raise the left arm, then turn 45° to the right.",
        ),
        (CIRCUIT, "Do 3 rounds of this: squat 3 times and then do four jumping jacks, resting 2 s between rounds."),
        ('move("left hand on hip; right arm up", where=new)', 'Hold the pose "left hand on hip, right arm up".'),
        ("add(march, where=new, beats=8); tempo(120)", "March for 8 counts. It runs at 120 bpm."),
        ('add(walk, where=new); add(run); add(clap, where="during all")', "Walk, then run. Throughout, clap."),
    ],
)
def test_a_new_motion_is_told_as_instructions(chat, calls, words):
    assert told(chat, calls) == words


@pytest.mark.parametrize(
    ("first", "calls", "words"),
    [
        (SCENE, "change(walk, metres=3)", "The walk now covers 3 m instead of 6 steps."),
        (SCENE, "change(walk, speed=0.5)", "The walk is half as fast."),
        (SCENE, "change(jump, height=1.35)", "The jump is 35% higher."),
        (SCENE, "change(wave, side=other)", "The wave now uses the right arm instead of the left arm."),
        (SCENE, 'add(bow, count=2, where="after walk")', "Added two bows after the walk."),
        (SCENE, "arrange(wave, to=remove)", "Removed the wave."),
        (SCENE, "arrange(walk, to=end)", "The order is now the jump, then the walk."),
        (SCENE, "adjust(knee_flexion, degrees=20)", "The knees bend 20° more."),
        (SCENE, "adjust(left_elbow_flexion, fixed=0, target=walk)", "The left elbow stays straight during the walk."),
        (SCENE, "change(do=loop)", "It loops now."),
        ("add(jump, where=new, count=3)", 'change("jump #2", height=1.5)', "The second jump is 50% higher."),
        (CIRCUIT, "change(rounds, times=4)", "It now has 4 rounds instead of 3."),
        (CIRCUIT, 'add(clap, where="during squat in round 2")', "In round 2, added a clap during the squat."),
    ],
)
def test_an_edit_is_told_as_what_changed(chat, first, calls, words):
    assert told(chat, first, calls) == words
    assert chat.turns()[-1].changes == (words,)


def test_what_was_not_done_comes_last_with_its_reason(chat):
    reply = chat.say('add(wave, where=new, metres=3); omit("with a wink", why="The figure has no face")').reply
    assert reply.endswith(
        'I left out the 3 m, as the wave stays on the spot. I left out "with a wink", as the figure has no face.'
    )
    assert chat.say('omit(fly, why="I know no such action")').reply.startswith('I cannot do "fly", as I know no such')


def test_no_action_or_channel_shows_its_machinery():
    walk = Section(id="s1", name="walk", action=shipped().records["walk"].action)
    plans = [Plan((walk,), adjustments=(Adjustment(name, 1.5, -10),)) for name in ADJUSTABLE]
    plans.append(Plan((walk,), constraints=(Constraint("left_wrist", (0.3, 1.2, 0), end_s=2),)))
    for record in shipped().records.values():
        noted = {name: getattr(record, name) for name in ("name", "action", "side", "direction", "manner")}
        plans.append(Plan((walk, Section(id="s2", count=2, **noted))))
    for plan in plans:
        said = [plan_words(plan), *changes(Plan((walk,)), plan)[0], *changes(plan, Plan((walk,)))[0]]
        assert len(said) == 3 and not MACHINERY.search(" ".join(said)), said

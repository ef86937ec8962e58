"""Plans and their changes, in the sentences that a user reads."""

import re

import pytest

from lamogen.generator.labanlite.edit.shapes import mirrored_part
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import Adjustment, Constraint, Plan, Section
from lamogen.generator.lingo.adjustments import ADJUSTABLE
from lamogen.knowledge_base.catalogue import shipped
from lamogen.tools.wording.changes import changes
from lamogen.tools.wording.grammar import gerund, some
from lamogen.tools.wording.names import WORDS, noun, verb
from lamogen.tools.wording.plans import plan_words

MACHINERY = re.compile(r'[()→×_#;"]|no longer set|\b[sl]\d|flexion|abduction|  ')
MISWORDED = re.compile(
    r"\b(an?|the) (an?|the|something|someone) |^(do )?(an?|the|two) \w+ (an?|the|something|someone|your)\b"
    r"|\ba (?!one|use)[aeiou]|\ban [^aeiouAI]|^two .*(?<!sw|pr|nd)ings$|^(do )?an? \w+ \w+[^sp]s$"
)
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
        (CIRCUIT, "Do 3 rounds of this: squat 3 times, then do four jumping jacks, resting 2 s between rounds."),
        ('move("left hand on hip; right arm up", where=new)', "Put the left hand on the hip and raise the right arm."),
        ('move("right elbow circle big")', "Circle the right elbow, big."),
        ('move("left leg out 60", count=3)', "Take the left leg out to 60°, 3 times."),
        ('move("head turn left > head turn right")', "Turn the head left, then right."),
        ('move("right arm forward high, palm up")', "Take the right arm forward and up, palm up."),
        ('move("right shoulder abduction 90")', "Abduct the right shoulder to 90°."),
        ('add("hand on hip")', "Put the right hand on the hip."),
        ('add(walk, count=6); move("head turn left", where="during walk")', "Walk 6 steps with the head turned left."),
        ('add("kneel on one knee")', "Kneel on the right knee."),
        ('add("stand on one leg")', "Stand on the left leg."),
        ('add("take from a shelf")', "Take something from a shelf with the right hand."),
        ('add("play guitar")', "Play the guitar right-handed."),
        ("add(throw)", "Throw with the right arm."),
        ('add("warrior pose")', "Do a warrior pose on the right side."),
        ('add("raise arm sideways", side=both)', "Raise both arms sideways."),
        ("add(lunge, count=4, side=alternate)", "Lunge 4 times with alternating legs."),
        ('add("stumble backward", size=0.6)', "Stumble backward, 40% smaller than usual."),
        ('add(jump, count=2); change("jump #2", height=1.5)', "Jump once, then jump, 50% higher than usual."),
        ('add("crouch walk", count=2)', "Crouch-walk 2 steps."),
        (
            "add(run, count=2); clip(start, at=moving); clip(end, at=moving)",
            "Run 2 steps, starting and ending mid-stride.",
        ),
        (
            "add(squat, count=3); change(all, times=3, rest=2)",
            "Do 3 sets of this: squat 3 times, resting 2 s between sets.",
        ),
        ('move("left knee at hip height", hold=5)', "Bring the left knee to hip height, holding for 5 s."),
        ('move("arms up > arms out", hold=2)', "Raise the arms, then take the arms out, holding each pose for 2 s."),
        ('move("arms up; arms up")', "Raise the arms."),
        ("add(punch, force=1.6, size=1.2)", "Punch with the right arm, stronger and 20% bigger than usual."),
        ("add(jump, anticipation=1.7)", "Jump, with more anticipation than usual."),
        ("add(walk, manner=posh, degree=1.5)", "Walk in a very posh way."),
        ("add(walk, manner=limping, degree=0.6)", "Walk with a bit of a limp."),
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
        ('add("golf swing")', "change(side=left)", "The golf swing is now left-handed."),
        ("add(walk, manner=sad)", "change(do=mirror)", "The sad walk is mirrored."),
        ('add("golf swing", side=left)', "change(do=reverse)", "The golf swing is now a reversed golf swing."),
        ("add(shrug)", "change(size=1.3)", "The shrug is 30% bigger."),
        ("add(wave)", "change(size=1.3)", "The wave is 30% bigger."),
        ("add(nod)", "change(size=0.6)", "The nod is 40% smaller."),
        ("add(bow)", "change(depth=1.25, speed=0.72)", "The bow is 25% deeper and 28% slower."),
        ("add(bow)", "add(nod, size=1.2)", "Added a nod after the bow, 20% bigger than usual."),
        ("add(walk)", "change(stride=1.23)", "The walk takes 23% longer strides."),
        ("add(jump)", 'clip(keep, to="0.8s")', "The jump is cut to 0.8 s."),
        ("add(jump)", "change(size=1.3); change(height=1.35)", "The jump is 30% bigger and 35% higher."),
        ("add(dance)", "change(size=0.75, limb=arms)", "The dance is 25% smaller in the arms."),
        (
            'move("right arm forward")',
            'move("right arm more down 30", where="in s1")',
            "The arm pose now has the right arm 30° lower.",
        ),
        ("add(walk, speed=0.72)", 'clip(split, at="2s")', "The walk is split into separate parts."),
        (
            "add(jab, speed=2); add(bow, speed=2); add(nod)",
            'change("jab,bow", speed=0.5)',
            "The jab and the bow are back at their usual speed.",
        ),
        ('add("push up"); add(plank, seconds=5)', 'arrange("push up", to=remove)', "Removed the push-up."),
        (
            "add(bow)",
            'add("play piano", count=2)',
            "Added two bouts of piano playing after the bow.",
        ),
        ("add(punch)", "change(force=1.6)", "The punch is stronger."),
        (
            "add(punch)",
            "change(snap=0.8, anticipation=1.7)",
            "The punch is a little smoother and has more anticipation.",
        ),
        ("add(punch, force=1.6)", "change(force=0.625)", "The punch has its usual force again."),
        ("add(punch, snap=1.6)", "change(snap=0.625)", "The punch has its usual snap again."),
        ("add(bow)", "add(nod, force=0.6)", "Added a nod after the bow, lighter than usual."),
        ("add(walk, manner=sad)", "change(degree=1.5)", "The sad walk is done more sadly."),
        ("add(wave, manner=posh)", "change(degree=0.6)", "The wave is done in a less posh way."),
        ("add(wave, manner=angry, degree=1.6)", "change(degree=0.625)", "The wave is no longer exaggerated."),
        ("add(bow)", 'move("elbows bent 90")', "Added a pose after the bow: bend the elbows to 90°."),
        ('move("arms circle")', "add(bow)", "Added a bow after the arm circle."),
        (
            'add("march in place")',
            'move("knees at hip height", where="in s1")',
            "The march in place is 17% higher and now has the knees up and forward.",
        ),
        ("add(jump)", 'add("sit on the floor")', "Added a sit on the floor after the jump."),
        (
            'add("sit on the floor")',
            'add("get up from the floor")',
            "Added a rise from the floor after the sit on the floor.",
        ),
        ("add(crouch)", "change(do=loop)", "It loops now."),
        ('add(jump); add("sit on the floor")', "change(all, speed=0.72)", "Everything is 28% slower."),
        ("add(jab); add(punch); add(bow)", 'change("jab,punch", seconds=2)', "The jab and the punch now take 2 s."),
        ("add(turn, degrees=-90)", "change(degrees=-180)", "The turn is now 180° to the right instead of 90°."),
        ("add(bow)", "add(turn, degrees=35)", "Added a turn of 35° to the left after the bow."),
        ('add("jumping jack", count=3)', "change(count=6)", "There are now 6 jumping jacks instead of 3."),
        ("add(walk)", 'change(do="hold still", limb=arms)', "The arms now stay still during the walk."),
        ("add(cheer)", 'add("lower arm")', "Added an arm drop with the right arm after the cheer."),
    ],
)
def test_an_edit_is_told_as_what_changed(chat, first, calls, words):
    assert told(chat, first, calls) == words
    assert chat.turns()[-1].changes == (words,)


@pytest.mark.parametrize("name", ["walk", "run", "squat", "sneak", "march"])
@pytest.mark.parametrize(("factor", "word"), [(1.3, "wider"), (0.72, "narrower")])
def test_a_change_of_width_is_not_taken_for_one_of_size(chat, name, factor, word):
    assert told(chat, f"add({name})", f"change(width={factor})").endswith(f" is {word}.")


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ('clip(freeze, at=bottom, length="1s")', "now pauses and takes"),
        ('clip(time, at=down, length="3s")', "now takes"),
    ],
)
def test_a_retiming_is_told_by_its_length_alone(chat, call, words):
    reply = told(chat, "add(squat, count=2)", call)
    span = compile_plan(chat.take().plan).spans["s1"]
    assert reply == f"The squat {words} {span.end_s - span.start_s:.3g} s."


@pytest.mark.parametrize("name", ["bow", "squat", "walk", "punch", "dance", "golf swing", "indian dance"])
def test_a_change_of_size_is_told_as_bigger(chat, name):
    assert told(chat, f'add("{name}")', "change(size=1.3)").endswith(" is 30% bigger.")


def section_of(record):
    return Section(
        id="s1", **{name: getattr(record, name) for name in ("name", "action", "side", "direction", "manner")}
    )


@pytest.mark.parametrize(
    ("name", "clause", "meanwhile", "two"),
    [
        ("use a remote", "use a remote", "using a remote", "two mimes of using a remote"),
        ("switch stance", "switch stance", "switching stance", "two stance switches"),
        ("act like a bear", "act like a bear", "acting like a bear", "two bear impressions"),
        ("get hit from behind", "get hit from behind", "getting hit from behind", "two hits from behind"),
        ("bob and weave", "bob and weave", "bobbing and weaving", "two bob-and-weaves"),
        ("knocked down", "get knocked down", "getting knocked down", "two knockdowns"),
        ("first position", "stand in first position", "standing in first position", "two first positions"),
        ("wash hair", "wash the hair", "washing the hair", "two bouts of hair washing"),
        ("jump kick", "do a jump kick", "doing a jump kick", "two jump kicks"),
        ("look around", "look around", "looking around", "two looks around"),
    ],
)
def test_a_name_is_inflected(name, clause, meanwhile, two):
    said = verb(section_of(shipped().records[name]))[0]
    assert (said, gerund(said), some(2, noun(name))) == (clause, meanwhile, two)


def test_every_name_is_known_for_a_verb_or_a_noun():
    """A word that takes an object in a caption is a verb. What fails here belongs in tools/wording/names.toml."""
    records = shipped().records.values()
    texts = (text for record in records for text in (*record.captions, *record.aliases))
    verbs = {found[1] for text in texts if (found := re.match(r"(\w+)( off| on)? (an?|the|both|some\w+) ", text))}
    wrong = []
    for record in records:
        clause, name = verb(section_of(record))[0], noun(record.name)
        first, *rest = record.name.split()
        takes_object = first in verbs and rest and rest[-1] not in WORDS["heads"]
        if clause.startswith("do ") and name == record.name and takes_object:
            wrong.append(clause)
        wrong += filter(MISWORDED.search, (clause, gerund(clause), some(1, name), some(2, name), f"the {name}"))
    assert not wrong, "; ".join(wrong)


def test_an_action_on_its_other_side_keeps_its_usual_size():
    for record in shipped().records.values():
        assert "usual" not in plan_words(Plan((mirrored_part(section_of(record)),)))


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

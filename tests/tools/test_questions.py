"""Answers are measured in the motion, whether it was planned or imported."""

import re
from dataclasses import replace

import numpy as np
import pytest

from lamogen.agent.chat import passing_chat
from lamogen.generator.body.skeleton import JOINT, pair
from lamogen.tools.arguments import Topic
from lamogen.tools.clips.events import EVENTS

SCENE = 'add(walk, where=new, count=4); add(jump); add(kick, side=left); add("sit down")'


@pytest.fixture(scope="module", params=["planned", "imported"])
def scene(request):
    chat = passing_chat()
    chat.say(SCENE)
    if request.param == "imported":
        chat.bring(chat.take().motion, "shot 4")
    return chat


def answer(chat, arguments):
    turn = chat.say(f"inspect({arguments})")
    assert turn.status == "answered" and "Measured" not in turn.reply, turn.reply
    return turn.reply


def numbers(text):
    return [float(each) for each in re.findall(r"-?\d+(?:\.\d+)?", text)]


@pytest.mark.parametrize(
    ("arguments", "opening"),
    [
        ("order", "The walk comes first, and the sit last."),
        ("order, target=sit", "The sit comes last, after the kick."),
        ("count, target=walk", "The walk has 4 steps."),
        ("count, target=jump", "There is 1 jump."),
        ("whether, target=jump", "Yes, there is 1 jump, from "),
        ("whether, target=bow", "No, there is no bow in it."),
        ("side, target=kick", "The kick uses the left leg."),
        ("loop", "No, it does not loop: "),
        ("angle", "The motion ends facing the way that it began."),
    ],
)
def test_an_answer_leads(scene, arguments, opening):
    assert answer(scene, arguments).startswith(opening)


def test_heights_and_times_are_those_of_the_joints(scene):
    motion = scene.take().motion
    pelvis, fps = motion.root[:, 1], motion.fps
    lift = answer(scene, "height")
    assert lift.startswith("The jump lifts the body ")
    assert numbers(lift)[0] == pytest.approx(100 * (pelvis.max() - pelvis[0]), abs=3)
    assert numbers(answer(scene, "when, target=jump, at=top"))[1] == pytest.approx(pelvis.argmax(), abs=1)
    off, on = (int(numbers(answer(scene, f"when, target=jump, at={at}"))[1]) for at in ("takeoff", "landing"))
    assert (
        off < pelvis.argmax() < on and motion.sole_heights[off:on].min() > 0.01 and motion.sole_heights[on].min() < 0.02
    )
    start_s, frame, down_s = numbers(answer(scene, "when, target=sit"))
    assert start_s == pytest.approx(frame / fps, abs=0.06)
    assert pelvis[int(frame)] > 0.8 and pelvis[round(down_s * fps)] == pytest.approx(pelvis[-1], abs=0.05)
    foot, unit = re.search(r"([\d.]+) (c?m)\b", answer(scene, 'height, part="left foot"')).groups()
    assert float(foot) / (100 if unit == "cm" else 1) == pytest.approx(motion.sole_heights[:, 0].max(), abs=0.01)


def test_a_joints_range_is_the_angle_between_its_bones(scene):
    hip, knee, ankle = (scene.take().motion.positions[:, pair(name)[0]] for name in ("hip", "knee", "ankle"))
    thigh, shin = ((b - a) / np.linalg.norm(b - a, axis=1)[:, None] for a, b in ((hip, knee), (knee, ankle)))
    most = np.degrees(np.arccos((thigh * shin).sum(1).min()))
    assert numbers(answer(scene, 'angle, part="left knee"'))[1] == pytest.approx(most, abs=6)


def test_travel_speed_and_turn(chat):
    chat.say("add(walk, where=new, metres=4, seconds=4, direction=backward); add(turn, degrees=-120)")
    assert answer(chat, "travel, target=walk") == "The backward walk covers 4.0 m backward."
    assert answer(chat, "speed").startswith("The backward walk goes at 1.0 m/s on average")
    assert re.match(r"The figure turns 1(1[89]|2[012])° to the right", answer(chat, "angle, target=turn"))
    assert answer(chat, "time, target=walk").startswith("The backward walk lasts 4.0 s (80 frames at 20 fps)")


def test_a_clap_touches_when_the_hands_meet(chat):
    chat.say("add(clap, where=new, count=3)")
    frames = [int(each) for each in numbers(answer(chat, "when, at=touch"))[3:]]
    left, right = (chat.take().motion.positions[frames, JOINT[f"{side}_wrist"]] for side in ("left", "right"))
    assert len(frames) == 3 and np.linalg.norm(left - right, axis=1).max() < 0.16


@pytest.mark.parametrize(
    ("calls", "arguments", "words"),
    [
        ('add("tap foot")', "side", "The foot tap uses the right foot."),
        ('add("kneel on one knee", side=left)', "side", "The half kneel is on the left knee."),
        ('add("golf swing", side=left)', "side", "The golf swing is left-handed."),
        ('add("push up")', "side, part=elbows", "Both elbows move alike in the push-up."),
    ],
)
def test_a_side_is_that_of_the_limb_that_matters(chat, calls, arguments, words):
    chat.say(calls)
    assert answer(chat, arguments) == words


def test_a_loop_is_said_to_loop(chat):
    chat.say("add(walk, where=new, count=4); change(do=loop)")
    assert answer(chat, "loop").startswith("Yes, it loops")


def test_an_unknown_part_of_the_body_is_declined_with_the_known_ones(scene):
    turn = scene.say("inspect(height, part=tail)")
    assert (turn.status, "knee" in turn.reply) == ("declined", True)


@pytest.mark.parametrize(
    "calls", ["add(nod, where=new, seconds=0.3)", 'add(run, where=new); change(do="in place")', None]
)
def test_every_question_has_an_answer(chat, made, calls):
    chat.say(calls) if calls else chat.bring(made("walk").motion[:1], "pose")
    topics = [topic for topic in Topic.__args__ if topic not in ("words", "similar", "where")]
    for about in (*topics, *(f"when, at={at}" for at in EVENTS)):
        for more in ("", ", part=feet", ', part="left arm", target=last', ", part=head", ", part=torso"):
            turn = chat.say(f"inspect({about}{more})")
            assert turn.status == "answered" and "nan" not in turn.reply, (about, more, turn.reply)


@pytest.mark.parametrize(
    ("plan", "arguments", "opening"),
    [
        ("add(run)", "whether, at=takeoff", "Yes, both feet are off the floor "),
        ("add(walk)", "whether, at=takeoff", "No, the feet are never both off the floor."),
        ("add(wave)", "whether, part=feet", "No. The left foot stays planted. The right foot stays planted."),
        ("add(wave)", 'whether, part="right hand"', "Yes. The right hand moves up to "),
        ("add(walk, count=6)", 'plan, part="left foot"', "The left foot steps "),
    ],
)
def test_what_a_part_does_is_measured(chat, plan, arguments, opening):
    chat.say(plan)
    assert answer(chat, arguments).startswith(opening)


def test_a_comparison_of_steps_counts_them(chat):
    chat.say("add(walk, count=4)")
    chat.say("change(count=7)")
    assert answer(chat, "compare, target=steps").startswith("This take has 7 steps, and the one before had 4. ")


@pytest.mark.parametrize(
    ("motion", "question", "said"),
    [
        ("jab", "which foot is in front?", "the left foot is in front"),
        ("lunge with the right leg", "which leg is forward?", "the right leg is in front"),
        ("walk 6 steps over 3 m", "what is the average step length?", "50 cm a step"),
        ("walk six steps", "where is the right foot at 2 seconds?", "At 2.0 s, the right foot is"),
        ("walk for 3 seconds", "where is the left hand at the end?", "At 3.0 s, the left hand is"),
        ("walk", "how high is the left hand on frame 30?", "At 1.5 s, the left hand is"),
        ("walk 4 steps", "which foot steps forward first?", "left foot steps first"),
        ("walk", "is there any foot sliding?", "does not slide"),
        ("squat", "do the heels stay on the ground?", "heel stays on the floor"),
    ],
)
def test_a_question_on_the_stance_gets_its_own_measure(chat, motion, question, said):
    chat.say(motion)
    assert said in chat.say(question).reply


def test_a_part_is_placed_where_its_joint_is(chat):
    chat.say("raise the left arm forward")
    wrists = chat.take().motion.positions[:, JOINT["left_wrist"]]
    time_s, up_m, ahead_cm, *_ = numbers(answer(chat, 'pose, part="left hand"'))
    frame = min(round(time_s * chat.take().motion.fps), len(wrists) - 1)
    assert (up_m, ahead_cm / 100) == pytest.approx(wrists[frame, 1:] - (0, chat.take().motion.root[frame, 2]), abs=0.04)


def test_a_figure_that_glides_is_said_to_slide(chat):
    chat.say("stand still for 2 seconds")
    motion = chat.take().motion
    chat.bring(replace(motion, root=motion.root + np.linspace(0, 0.4, len(motion))[:, None] * (0, 0, 1)), "glide")
    assert "slides" in answer(chat, "slide")

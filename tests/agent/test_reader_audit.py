"""Frames are resolved into what they mean, and what no call does is found. The frames are given, and not parsed."""

import dataclasses

import pytest

from lamogen.agent.reader import composer
from lamogen.agent.reader.parse.labels import Clause, frame_of
from lamogen.agent.reader.parse.readings import Reading
from lamogen.agent.reader.parse.words import words_of
from lamogen.agent.reader.resolve.audit.deeds import Deed
from lamogen.agent.reader.resolve.audit.findings import findings
from lamogen.agent.reader.resolve.resolver import resolve
from lamogen.agent.reader.training.notation import labelled
from lamogen.knowledge_base.library import Library
from lamogen.tools.draft import Draft
from lamogen.tools.toolbox import run_tool
from lamogen.tools.typed import typed_calls

BOXING = "add(jab, where=new, count=2); add(punch); add(duck)"
THERE_AND_BACK = "add(walk, where=new, metres=3); add(turn, degrees=180); add(walk, metres=3)"
POSED = 'move("left arm out; right hand on hip", where=new)'


def frames_of(line):
    frames = []
    for clause in labelled(line):
        source = " ".join(piece.text for piece in clause.pieces)
        tags = tuple(piece.tag for piece in clause.pieces for _ in words_of(piece.text))
        frames.append(frame_of(Clause(clause.op, clause.link, clause.action, tuple(words_of(source)), tags), source))
    return frames


def after(draft, calls):
    for name, arguments in typed_calls(calls) or () if isinstance(calls, str) else calls:
        draft = run_tool(draft, name, arguments)
    return dataclasses.replace(draft, fresh=False)


def planned(calls):
    return after(Draft(Library()), calls)


def found(plan, line, calls):
    """What the audit makes of some calls for a line."""
    before, frames, made = planned(plan), frames_of(line), typed_calls(calls)
    for frame in frames:
        frame.taken.update(frame.spans)
    draft = after(before, made)
    deed = Deed(frames, made, before, (before, draft) if frames[0].op == "change" else None)
    return [each.words for each in findings([deed], made, {}, lambda: draft)]


@pytest.mark.parametrize(
    ("plan", "line", "right", "wrong", "words"),
    [
        ("", "{do} [jump|@jump] [3 times|count]", "add(jump, count=3)", "add(jump, count=2)", "3 times"),
        ("", "{do} [walk|@walk] [40 frames|time]", "add(walk, seconds=2)", "add(walk, seconds=4)", "40 frames"),
        ("", "{do} [kick|@kick] [left|side.left]", "add(kick, side=left)", "add(kick)", "left"),
        ("", "{do} [walk|@walk] [sadly|m.sad]", "add(walk, manner=sad)", "add(walk)", "sadly"),
        ("", "{do} [bow|@bow]", "add(bow)", "add(jump)", "bow"),
        ("", "{do} [tilt|tilt] [head|head]", 'move("head tilt left")', 'move("chest tilt left")', "head"),
        ("add(jump)", "{change} [higher|higher]", "change(height=1.3)", "change(height=0.7)", "higher"),
        ("add(jump)", "{change} [not so fast|slower]", "change(speed=0.7)", "change(size=1.3)", "not so fast"),
        ("add(jump)", "{change} [half|factor] [speed|faster]", "change(speed=0.5)", "change(size=0.5)", "speed"),
        ("add(walk)", "{change} [other|side.other] [arm|arm]", "change(do=mirror)", "change(side=other)", "arm"),
        (BOXING, "{change} [last|nth] [faster|faster]", "change(last, speed=2)", "change(speed=2)", "last"),
        (BOXING, "{change} [jab|@jab] [faster|faster]", "change(jab, speed=2)", "change(duck, speed=2)", "jab"),
        ("add(walk)", "{change} [faster|faster]", "change(speed=2)", "change(speed=1)", "faster"),
    ],
)
def test_the_audit_tells_calls_that_do_it_from_those_that_do_not(plan, line, right, wrong, words):
    assert (found(plan, line, right), found(plan, line, wrong)) == ([], [words])


def test_a_value_that_the_plan_has_already_is_no_finding():
    assert not found("add(jump, count=3)", "{change} [3|count] [jumps|@jump]", "change(count=3)")


@pytest.mark.parametrize(
    ("line", "calls"),
    [
        ("{do} [back|back] [diagonally|diagonal] [left|left]", "add(walk, direction=backward, bearing=-45)"),
        ("{do} [walk|@walk] [in place|inplace]", 'add("march in place")'),
        ("{do} [two|count] [circles|path.circle]", "add(walk, degrees=720)"),
        ("{do} [stand on|@stand_on_one_leg] the [right leg|leg]", 'move("left knee forward 90")'),
        ("{do} [bend|bend] at the [hips|pelvis]", 'move("chest tilt forward")'),
    ],
)
def test_what_is_done_in_other_words_is_no_finding(line, calls):
    assert not found("", line, calls)


@pytest.mark.parametrize(
    ("plan", "line", "calls"),
    [
        (
            POSED,
            "{change} [left one|side.left] [up|up] [30 degrees|angle] [higher|higher]",
            'move("left arm more up 30", where="in s1")',
        ),
        (
            POSED,
            "{do} [lower|lower] the [left arm|arm] [30 degrees|angle] {still while} and leave the [right|arm]",
            'move("left arm more down 30", where="in s1")',
        ),
        (
            POSED,
            "{do} [turn|twist] the [head|head] to [look|look] at the [hand|hand]",
            'move("head turn left", where="during all")',
        ),
        (BOXING, "{change} [faster|faster] [punches|@punch]", 'change("s1,s2", speed=1.38)'),
        (BOXING, "{change} [faster|faster] [punch|@punch]", "change(s2, speed=1.38)"),
        (THERE_AND_BACK, "{change} [run|@run] on the way [back|back]", 'add(run, metres=3, where="instead of s3")'),
        (THERE_AND_BACK, "{change} [slower|slower] on the way [back|back]", "change(s3, speed=0.72)"),
        (
            "add(jump)",
            "{add} [arms|arm] [up|up] {do while} [while|put.during] in the [air|up]",
            'add("raise arm", side=both, where="during all")',
        ),
        ("", "{ask} [what|ask.plan] is a [golf swing|@golf_swing] like", 'add("golf swing", where=new)'),
        ("", "{ask} [how high|ask.high] is a [jump|@jump]", "add(jump, where=new); inspect(height, target=s1)"),
        ('add("arms out")', "{change} [feet|foot] [wider|wider]", 'move("feet more out", where=end)'),
        (
            'add(jog); add(wave, where="during all")',
            "{remove} lose the [wave|@wave], {do} keep [jogging|@jog]",
            "arrange(l1, to=remove)",
        ),
        (
            "add(walk); add(bow)",
            "{add} [stop|@stand_still] {ref before} before the [bow|@bow] {do} and [clap|@clap]",
            'add("stand still", where="before s2"); add(clap, where="after it")',
        ),
        (
            'move("heels together"); add(plie, count=2)',
            "{change} [deeper|deeper] on the [second one|nth]",
            'change("second plie", depth=1.25)',
        ),
        (
            "",
            "{do} [sitting down|@sit_down] {do} on [the floor|@sit_on_the_floor]",
            'add("sit on the floor", where=new)',
        ),
        (
            'add("sit on the floor"); add("get up from the floor")',
            "{add} [sit|@sit_down] for [3 s|time]  {ref before} before he [gets up|@stand_up]",
            'add("stand still", seconds=3, where="before s2")',
        ),
        (
            "",
            "{do} [left arm|arm] [up|up] {do while} [right arm|arm] [out|out] {do} then [relax|relax]",
            'move("left arm up; right arm out > left arm rest; right arm rest", where=new)',
        ),
        ("", "{do} [standing long jump|@jump]", 'add("jump forward", where=new)'),
        (
            "add(plank)",
            "{do} [lift|raise] [right leg|leg] {do while} while [holding it|hold]",
            'move("right leg back", where=end)',
        ),
        (
            "add(dance)",
            "{change} [more|more] [hips|pelvis] [less|less] [arms|arm]",
            "adjust(hip_abduction, scale=1.7, target=all); change(limb=arms, size=0.741)",
        ),
        (
            'add("pick up"); add("carry box")',
            "{change} [bend|bend] the [knees|knee] [more|more] on the [lift|@lift_box]",
            "adjust(knee_flexion, degrees=20, target=s1)",
        ),
        (
            "add(hop, count=4); add(hop, count=4, side=right)",
            "{change} [two|count] [more|more] [hops|@hop]",
            "change(s2, more=2)",
        ),
        ("add(turn)", "{do} [turn|@turn] the [opposite way|opposite]", "change(s1, do=mirror)"),
        ('move("arms circle")', "{do} [backwards|back]", 'move("arms circle back", where="instead of s1")'),
        (
            'move("right leg out 45")',
            "{change} bring it [down|ev.down] in [3 s|time]",
            'move("right leg rest", seconds=3, where=end)',
        ),
        ('move("chest tilt forward 30")', "{do} [stand straight again|relax]", 'move("chest rest", where=end)'),
        (
            "add(kneel)",
            "{change} [only one knee|@kneel_on_one_knee]",
            'add("kneel on one knee", where="instead of s1")',
        ),
        ("add(run)", "{ask} [are|ask.whether] [both feet|foot] [off the ground|raise]", "inspect(whether, at=takeoff)"),
        ("add(wave)", "{ask} [does|ask.whether] he move his [feet|foot]", "inspect(whether, part=feet)"),
    ],
)
def test_frames_come_to_their_calls(plan, line, calls):
    script = resolve(frames_of(line), planned(plan))
    assert (script.calls, script.fails) == (typed_calls(calls), False)


@pytest.mark.parametrize(
    ("plan", "line"),
    [
        ("", "{do} [pivot|@turn] on the [right foot|foot]"),
        ("add(twist); add(squat)", "{change} [squat|@squat] [deeper|deeper], {change} [thighs|to.thigh] [level|level]"),
    ],
)
def test_what_the_tools_cannot_do_is_named(plan, line):
    assert any(name == "omit" for name, _ in resolve(frames_of(line), planned(plan)).calls)


def interpreted(monkeypatch, plan, *lines):
    readings = [Reading(frames_of(line), 0.5**rank) for rank, line in enumerate(lines)]
    monkeypatch.setattr(composer, "readings", lambda *_: readings)
    return composer.interpret("a note", planned(plan)).calls


def test_a_reading_that_changes_another_limb_gives_way(monkeypatch):
    lines = (f"{{change}} [less|{tag}] [arm|arm] [swing|swing]" for tag in ("side.other", "less"))
    assert [name for name, _ in interpreted(monkeypatch, "add(run)", *lines)] == ["adjust"]


def test_a_note_does_not_give_way_to_a_new_motion(monkeypatch):
    lines = "{add} [jump|@jump] [palm up|palm.up] [on top|ev.top]", "{do} [jump|@jump]"
    assert interpreted(monkeypatch, "add(walk)", *lines)[0] == ("add", {"action": "jump", "where": "end"})

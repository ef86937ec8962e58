import json
from math import inf, nan
from typing import get_args

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from lamogen.agent.chat import passing_chat
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model import validation
from lamogen.generator.labanlite.model.plan import (
    Action,
    Aim,
    Event,
    Figure,
    Fit,
    Layer,
    Like,
    Phrase,
    Pin,
    Plan,
    Relation,
    Scene,
    Section,
    Via,
)
from lamogen.generator.labanlite.model.validation import validate
from lamogen.generator.labanlite.text.files import from_json, to_json
from lamogen.generator.labanlite.text.parser import from_text, to_text
from lamogen.generator.scene.kinds import kinds
from lamogen.generator.scene.things import Thing

SCENE = """\
LaMoGen plan: version 2, flow

Thing table: kind table, size (1.2 m wide, 0.75 m high, 0.7 m deep), place (2.35 m forward)
Thing "red cup": kind cup, size (0.1 m wide, 0.1 m high, 0.1 m deep), place (0.3 m right, 0.75 m up), on table

Figure first

Section s1 "walk"
  Aim go: target "red cup", via (around table left, through bob), faces bob
  Pin: at 3 s, after bob s1
  Fit: course (0 0; -0.3 2), facing 10° right
  Action: to a point
  Cycle 1: 1 s

Figure bob: place (1.5 m left), facing 90° right
  Plan: flow

Section s1 "wait"
  Cycle 1: 1 s

Figure ann
  Like first: how mirror, delay 1 s

Section s1 "wait"
  Cycle 1: 1 s
"""
NOD = Action((Phrase(1.0, (Event("head", 0, 1, target=(10, 0, 0)),)),))
ALONE = Plan((Section(id="s1", name="nod", action=NOD),))
BOX = Thing("box", "box", (1, 1, 1))


def staged(*things, others=(), **settings):
    return Plan((replace(ALONE.sections[0], **settings),), scene=Scene(things, (Figure("first"), *others)))


def test_a_scene_reads_as_it_prints():
    plan = from_text(SCENE)
    assert to_text(plan) == SCENE
    assert plan.scene.things[1] == Thing("red cup", "cup", (0.1, 0.1, 0.1), (-0.3, 0.75, 0), on="table")
    assert plan.sections[0].aim.via == (Via("table", "around", "left"), Via("bob"))
    assert [(each.place, each.facing_deg, each.like) for each in plan.scene.figures[1:]] == [
        ((1.5, 0), -90, None),
        ((0, 0), 0, Like("first", "mirror", 1)),
    ]


def test_what_is_typed_may_leave_out_what_is_usual():
    plan = from_text("(left, 2, 1)\nthing bar stool: place (50 cm right, 2 m ahead)\nfigure bob\nlike first")
    assert plan.scene.things == (Thing("bar stool", "stool", kinds()["stool"].size, (-0.5, 0, 2)),)
    assert [each.name for each in plan.scene.figures] == ["first", "bob"]
    assert [own.sections[0].bridge for own in plan.cast] == [False, True]


def test_only_a_scene_needs_version_2():
    assert [json.loads(to_json(plan))["version"] for plan in (ALONE, staged(BOX))] == [1, 2]
    assert [to_text(plan).splitlines()[0][-1] for plan in (ALONE, staged(BOX))] == ["1", "2"]
    assert from_text(SCENE.replace("version 2", "version 1")) == from_text(SCENE)


@st.composite
def scenes(draw):
    def number(low=-9, high=9):
        return st.integers(int(low * 100), high * 100).map(lambda hundredths: hundredths / 100)

    def numbers(count, *bounds):
        return st.tuples(*[number(*bounds)] * count)

    name = st.text('ab 1,;:()"\\é', min_size=1, max_size=6).filter(str.strip) | st.sampled_from(["left", "around"])
    names = draw(st.lists(name, min_size=2, max_size=6, unique=True))
    count, time, angle = draw(st.integers(1, len(names) - 1)), number(0), number(-360, 360)
    cast, props, any_name = names[:count], names[count:], st.sampled_from(names)
    things = [
        st.builds(
            Thing,
            st.just(each),
            st.sampled_from(list(kinds())),
            numbers(3, 0.01),
            numbers(3),
            angle,
            st.sampled_from(["", *names[: count + at]]),
            st.integers(1, 9),
            numbers(2),
            st.booleans(),
        )
        for at, each in enumerate(props)
    ]
    relation, prop = st.sampled_from(get_args(Relation)), st.sampled_from(props)
    via = st.lists(st.builds(Via, any_name, relation, st.sampled_from([None, "left"])), max_size=2).map(tuple)
    aim = st.builds(
        Aim,
        st.sampled_from(["go", "take", "put"]),
        prop,
        relation,
        st.none() | number(),
        via,
        st.none() | angle,
        any_name,
        st.booleans(),
        st.booleans(),
        prop,
        st.sampled_from(["", "head"]),
    ) | st.builds(Aim, st.just("pose"), pose=numbers(67, -3, 3))
    course, point = st.just(()) | st.lists(numbers(2), min_size=2, max_size=4).map(tuple), st.none() | numbers(3)
    fit = st.builds(Fit, course, st.none() | angle, st.integers(1, 9), number(0.01), point, number(), point)
    figures = []
    for at, each in enumerate(cast):
        after = st.sampled_from([None, *((other, "s1") for other in cast if other != each)])
        pin = st.builds(Pin, st.none() | time, st.sampled_from(["", "top"]), name, after)
        staging = {"aim": draw(st.none() | aim), "pin": draw(st.none() | pin), "fit": draw(st.none() | fit)}
        look = Layer(id="l1", name="look", action=NOD, aim=Aim("look", draw(prop)))
        own = Plan((replace(ALONE.sections[0], **staging),), (look,) * draw(st.booleans()), flow=draw(st.booleans()))
        like = at and draw(st.none() | st.builds(Like, st.sampled_from(cast[:at]), st.just("follow"), time))
        figures.append(Figure(each, draw(numbers(2)), draw(angle), like or None, own))
    first, *others = figures
    return replace(first.plan, scene=Scene(tuple(map(draw, things)), (replace(first, plan=None), *others)))


@settings(max_examples=150, derandomize=True)
@given(scenes())
def test_print_then_parse_returns_the_scene(plan):
    assert from_text(to_text(plan)) == from_json(to_json(plan)) == plan


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("kind table", "kind tabel", "Line 3:.*'tabel'.*chair, stool"),
        ("(2.35 m forward)", "(2.35 m north)", "Line 3:.*left or right.*forward or backward"),
        (", place (2.35 m forward)", "", "Line 3:.*needs a place"),
        ("1.2 m wide, ", "", "Line 3:.*wide, high, deep"),
        ("1.2 m wide", "0 m wide", "Line 3: the size cannot be"),
        ("kind table", "colour red", "Line 3:.*kind, size, place, facing"),
        ("Thing table", "Thing bob", "Line 3:.*'bob' is used twice"),
        ("on table", "on desk", "Line 4:.*'desk'.*table, red cup, first"),
        ("kind table", "on red cup", "Line 3:.*table → red cup → table"),
        ("Aim go", "Aim fly", "Line 9:.*'fly'.*go, face, look"),
        ("Aim go", "Aim open", "Line 9:.*no door"),
        ("Aim go", "Aim meet", "Line 9:.*no other figure. They are bob, ann"),
        ("Aim go", "Aim put", "Line 9:.*held"),
        ('target "red cup"', "target mug", "Line 9:.*'mug'.*table, red cup, bob"),
        ("around table", "around desk", "Line 9:.*'desk'"),
        ("faces bob", "relation near", "Line 9:.*to, toward, through"),
        ("faces bob", "part nose", "Line 9:.*'nose'.*pelvis"),
        ("after bob s1", "after bob s7", "Line 10:.*'s7'.*They are s1"),
        ("after bob s1", "after bob", "Line 10:.*such as"),
        ("after bob s1", "moment middle", "Line 10:.*one of start, end, takeoff"),
        ("Action: to a point", "Pin: at 1 s", "Line 12: line 10 has the pin"),
        ("0 0; ", "0; ", "Line 11:.*two numbers"),
        ("Plan: flow", "Aim go", "Line 16:.*under a Section"),
        ("Like first", "Like eve", "Line 22:.*'eve'.*first, bob, ann"),
        ("Like first", "Like ann", "Line 22:.*ann → ann"),
        ("how mirror", "how canon", "Line 22:.*unison, mirror, follow"),
        ("Figure ann", "Figure bob", "Line 21:.*used twice"),
        ("Figure ann", "\n".join(f"Figure f{n}" for n in range(7)), "Line 27:.*8 figures"),
    ],
)
def test_a_mistake_names_its_line_and_the_choices(old, new, message):
    with pytest.raises(UserError, match=message):
        from_text(SCENE.replace(old, new))


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        (staged(replace(BOX, name=" ")), "a name has"),
        (staged(replace(BOX, kind="ufo")), "'box'.*'ufo'"),
        (staged(replace(BOX, place=(nan, 0, 0))), "malformed"),
        (staged(others=[Figure("bob")]), "'bob'.*needs a plan"),
        (staged(others=[Figure("bob", plan=staged())]), "scene of its own"),
        (staged(others=[Figure("bob", plan=Plan(()))]), "Figure 'bob'.*no sections"),
        (replace(ALONE, scene=Scene(figures=(Figure("first", plan=ALONE),))), "has no other"),
        (staged(aim=Aim("pose", pose=(0.9,) * 66)), "67 numbers"),
        (staged(aim=Aim("pose", pose=(0.9, *[nan] * 66))), "radians"),
        (staged(aim=Aim("sit")), "needs a target"),
        (staged(fit=Fit(((0, 0), (inf, 0)))), "course"),
        (replace(staged(BOX), layers=(Layer(id="l1", name="", action=NOD, aim=Aim("sit", "box")),)), "look, point"),
    ],
)
def test_malformed_scenes(plan, message):
    with pytest.raises(UserError, match=message):
        validate(plan)


def test_a_figures_own_plan_is_no_whole_plan():
    own = staged(BOX, aim=Aim("sit", "box")).cast[0]
    assert validate(own) is own
    with pytest.raises(UserError, match="'box' is no thing"):
        from_json(to_json(own))


def test_the_limit_on_events_is_for_all_figures(monkeypatch):
    monkeypatch.setattr(validation, "MAX_EVENTS", 1)
    validate(staged())
    with pytest.raises(UserError, match="limit"):
        validate(staged(others=[Figure("bob", plan=ALONE)]))


@pytest.mark.parametrize(
    "calls",
    [
        'add("sit down")',
        "place(chair,ahead=2)",
        "place(table,ahead=2); place(cup,on=table); act(do=take,target=cup,at=4)",
        'act(do=meet,action="shake hands",target=bob); cast(ann,like=first,how=mirror)',
    ],
)
def test_a_staged_plan_is_unchanged_by_its_text_and_its_json(own_home, calls):
    chat = passing_chat()
    chat.say(calls)
    text = to_text(plan := chat.take().plan)
    assert from_text(text, plan) == from_json(to_json(plan)) == plan
    assert to_text(from_text(text)) == text


@pytest.mark.parametrize("calls", ["place(chair,ahead=3,left=1); act(do=sit,target=chair)", "act(do=sit,target=chair)"])
def test_the_figure_arrives_at_a_chair_that_is_moved_in_the_text(own_home, calls):
    chat = passing_chat()
    chat.say(calls)
    plan = chat.take().plan
    head, _, tail = to_text(plan).partition("place (")
    turn = chat.perform(from_text(f"{head}place (2 m right, 4 m forward){tail.partition(')')[2]}", plan))
    assert turn.status == "done", turn.reply
    assert np.linalg.norm(chat.take().motion.root[-1, ::2] - (-2, 4)) < 0.15

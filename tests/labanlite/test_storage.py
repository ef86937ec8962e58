import json
from math import nan

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Action, Adjustment, Event, Layer, Phrase, Plan, Section
from lamogen.generator.labanlite.model.validation import validate
from lamogen.generator.labanlite.text.files import from_json, read_plan, to_json, write_plan

RAISE = Event("left_hand", 0.0, 0.5, 10, (0.2, 0.5, 0.0))
SECTION = Section(id="s1", name="rise", action=Action((Phrase(1.0, (RAISE,)),)), count=2)
PLAN = Plan((SECTION,))
VERSION_1 = (
    '{"format":"lamogen-plan","version":1,"plan":{"sections":[{"id":"s1","name":"rise","action":{"cycle":[{"duration_s"'
    ':1.0,"events":[{"track":"left_hand","start_s":0.0,"duration_s":0.5,"meaning":10,"target":[0.2,0.5,0.0]}]}]},'
    '"count":2}]}}'
)


def with_events(*events):
    return Plan((replace(SECTION, action=Action((Phrase(1.0, events),))),))


def test_version_1_opens():
    assert from_json(VERSION_1) == from_json(to_json(PLAN)) == PLAN


@pytest.mark.parametrize("name", ["plan.json", "plan.TXT"])
def test_files_round_trip_also_as_windows_saves_them(tmp_path, name):
    path = tmp_path / name
    write_plan(PLAN, path)
    assert read_plan(path) == PLAN
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert read_plan(path) == PLAN


def test_numpy_numbers_are_numbers():
    plan = with_events(replace(RAISE, duration_s=np.float64(0.5), meaning=np.int64(10)))
    assert from_json(to_json(validate(plan))) == PLAN


def test_file_faults(tmp_path):
    (tmp_path / "wide.txt").write_text("(left, 2, 1)", encoding="utf-16")
    assert read_plan(tmp_path / "wide.txt").sections[0].action.tracks == ("left_foot",)
    (tmp_path / "bad.txt").write_text("(left, 2, 1)\nfly")
    for name, message in {
        "no.json": "No such",
        "a.yaml": ".json or .txt",
        "bad.txt": "Line 2",
    }.items():
        with pytest.raises(UserError, match=message):
            read_plan(tmp_path / name)
    with pytest.raises(UserError, match="Cannot write"):
        write_plan(PLAN, tmp_path / "bad.txt" / "plan.json")


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        (Plan(()), "no sections"),
        (Plan((SECTION, SECTION)), "'s1' is used 2 times"),
        (Plan((SECTION,), (Layer(id="l1", name="", action=SECTION.action, over=("s2",)),)), "'s2'.*'s1'"),
        (Plan((replace(SECTION, count=0),)), ">= 1.*count"),
        (Plan((replace(SECTION, bearing_deg=nan),)), "bearing_deg"),
        (Plan((SECTION,), adjustments=(Adjustment("left_elbow", scale=nan),)), "scale"),
        (Plan((replace(SECTION, action=Action(())),)), "cycle"),
        (Plan((replace(SECTION, action=replace(SECTION.action, gait=True)),)), "pairs"),
        (Plan((replace(SECTION, action=replace(SECTION.action, opening={"pelvis": (1.0,)})),)), "4 numbers"),
        (with_events(replace(RAISE, target=(0.2, 0.5))), "3 numbers"),
        (with_events(replace(RAISE, target=())), "3 numbers"),
        (with_events(replace(RAISE, via=((nan, 0, 0),))), "nan"),
        (with_events(replace(RAISE, start_s=nan)), "start_s"),
        (with_events(replace(RAISE, meaning=82)), "1 to 81"),
        (with_events(Event("left_foot", 0, 1)), "1 to 54"),
        (with_events(Event("head", 0, 1, 3)), "no meanings"),
        (with_events(replace(RAISE, target=None, via=((0, 0, 0),))), "none to arrive at"),
        (with_events(replace(RAISE, detail=((9, 0, 0, 0, 0),))), "detail symbols"),
        (with_events(RAISE, replace(RAISE, start_s=0.3)), "event at 0.3 s.*ends, at 0.5 s"),
        (with_events(replace(RAISE, start_s=0.8)), "after its phrase"),
    ],
)
def test_malformed_plans(plan, message):
    with pytest.raises(UserError, match=message):
        validate(plan)


def test_an_action_alone():
    assert validate(PLAN) is PLAN
    with pytest.raises(UserError, match="'rise'"):
        validate(Plan((Section(id="s1", name="rise", action=Action(())),)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (VERSION_1.replace('"version":1', '"version":4').replace("sections", "scenes"), "version is 4"),
        (VERSION_1.replace("0.2", "NaN"), "NaN"),
        (VERSION_1.replace("left_hand", "tail"), "'tail'.*left_foot, right_foot"),
        (VERSION_1.replace('"count"', '"cuont"'), "cuont"),
        (VERSION_1[:-9], "not valid JSON"),
        ('{"a": 1}', "not a plan"),
        ('{"plan":' + "[" * 100_000, "not valid JSON"),
    ],
    ids=range(7),
)
def test_malformed_json(text, message):
    with pytest.raises(UserError, match=message):
        from_json(text)


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@settings(max_examples=300)
@given(st.data(), st.none() | st.integers() | st.floats() | st.text(max_size=3) | st.sampled_from([[], {}, [[1]]]))
def test_damaged_json_is_read_or_refused_in_one_line(data, value):
    file = json.loads(VERSION_1)
    found = list(places(file))
    holder, key = found[data.draw(st.integers(0, len(found) - 1))]
    holder[key] = value
    try:
        plan = from_json(json.dumps(file))
    except UserError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert from_json(to_json(plan)) == plan

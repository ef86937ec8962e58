"""Edits of one repeat, one limb or one side, and classes in rounds."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from scipy.signal import find_peaks

from lamogen.generator.body.skeleton import JOINT
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.limbs import still_s
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import Form, Plan, Section
from lamogen.generator.labanlite.model.validation import validate
from lamogen.generator.labanlite.text.files import from_json, to_json
from lamogen.generator.labanlite.text.parser import from_text, to_text
from lamogen.knowledge_base.catalogue import shipped
from lamogen.knowledge_base.library import Library
from lamogen.tools.check.report import checked
from lamogen.tools.descriptions import plan_text
from lamogen.tools.draft import Draft
from lamogen.tools.edits.scoped.repeats import isolated
from lamogen.tools.toolbox import run_tool
from lamogen.tools.wording.changes import changes


def add(action, **more):
    return "add", {"action": action, **more}


def change(target="", **more):
    return "change", {"target": target, **more}


def arrange(target, to):
    return "arrange", {"target": target, "to": to}


def drafted(*calls, draft=None):
    draft = draft or Draft(Library())
    for name, values in calls:
        draft = run_tool(draft, name, values)
    validate(draft.plan)
    return draft


def performed(draft):
    take = draft.take(draft.plan)
    assert not checked(take).mismatches and not draft.omitted
    return take


def joint(take, name):
    return take.motion.positions[:, JOINT[name]]


def names(draft):
    return [section.name for section in draft.plan.sections if not section.bridge]


def seconds(draft):
    return compile_plan(draft.plan).duration_s


def said(before, after):
    return changes(before.plan, after.plan)[0]


REPEATABLE = sorted(name for name, record in shipped().records.items() if record.action.starts == record.action.ends)
CIRCUIT = (add("jumping jack", count=2), add("squat", count=2), add("lunge"), change("all", times=3, rest=2))


@given(st.sampled_from(REPEATABLE), st.integers(1, 4))
def test_singling_out_a_repeat_keeps_the_length_and_the_count(name, number):
    whole = drafted(add(name, count=4))
    cut, _ = isolated(whole, f"s1 #{number}")
    assert seconds(cut) == pytest.approx(seconds(whole), abs=0.11)
    assert sum(section.count for section in cut.parts) == 4
    assert from_json(to_json(cut.plan)) == cut.plan


def test_only_the_second_squat_is_shallower_and_stays_so_when_there_are_more():
    plain = drafted(add("squat", count=3))
    edited = drafted(change(repeat=2, depth=0.6), draft=plain)
    assert said(plain, edited) == ["The second squat is 40% shallower."]
    assert seconds(edited) == pytest.approx(seconds(plain), abs=0.06)  # Each piece is whole frames.
    heights = joint(performed(drafted(change("squat", count=5), draft=edited)), "pelvis")[:, 1]
    lows = heights[find_peaks(-heights, prominence=0.1)[0]]
    assert len(lows) == 5 and np.ptp(np.delete(lows, 1)) < 0.02 and lows[1] > lows[0] + 0.12


def test_the_last_punch_takes_the_other_hand_without_a_second_guard():
    plain = drafted(add("punch", count=3))
    take = performed(edited := drafted(change("last punch", side="other"), draft=plain))
    left, right = (joint(take, f"{side}_wrist")[:, 2] for side in ("left", "right"))
    last = take.frames(edited.focus[0])
    assert seconds(edited) == pytest.approx(seconds(plain), abs=0.06)
    assert left[last].max() > right[last].max() + 0.2 and right[: last.start].max() > left[: last.start].max() + 0.2


@pytest.mark.parametrize("size", [{"count": 6}, {"metres": 5}])
def test_one_step_is_longer_and_the_walk_does_not_stop(size):
    plain = drafted(add("walk", **size))
    takes = [performed(each) for each in (plain, drafted(change("third step", stride=1.4), draft=plain))]
    assert 0.2 < joint(takes[1], "pelvis")[-1, 2] - joint(takes[0], "pelvis")[-1, 2] < 0.45
    assert len(takes[1].motion) == pytest.approx(len(takes[0].motion), abs=2)
    assert np.diff(joint(takes[1], "pelvis")[15:65, 2]).min() * 20 > 0.8


def test_a_repeat_is_removed_replaced_or_refused():
    jumps = drafted(add("jump", count=3))
    assert len(checked(performed(drafted(arrange("second jump", "remove"), draft=jumps))).facts.events["jump"]) == 2
    assert names(drafted(add("squat", where="instead of jump #2"), draft=jumps)) == ["jump", "squat", "jump"]
    with pytest.raises(UserError, match="no #4: the jump is done 3 times"):
        drafted(change(repeat=4, height=2), draft=jumps)


def test_one_repeat_of_a_layer_changes_and_the_later_ones_follow_it():
    plain = drafted(add("walk", count=10), add("wave", count=4, where="during all"))
    slowed = drafted(change("wave #2", speed=0.5), draft=plain)
    spans = [compile_plan(slowed.plan).spans[layer.id] for layer in slowed.plan.layers]
    assert [span.start_s for span in spans[1:]] == [span.end_s for span in spans[:-1]]
    assert joint(performed(slowed), "right_wrist")[16:62, 1].min() > 1.3


def test_one_arm_lags_and_nothing_else_moves():
    plain = drafted(add("jumping jack", count=3))
    late = drafted(change(limb="left arm", delay=0.25), draft=plain)
    before, after = performed(plain), performed(late)
    for name, lag in (("left_wrist", 5), ("right_wrist", 0)):
        old, new = (joint(take, name)[:, 1] - joint(take, "spine3")[:, 1] for take in (before, after))
        assert min(range(10), key=lambda by: abs(new[by : by + 60] - old[:60]).mean()) == lag
    assert said(plain, late) == ["The jumping jack moves the left hand 0.25 s later."]
    # It grows only by what the late arm needs to finish, and says so.
    spare_s = still_s(plain.plan.sections[0].action, ["left_hand"])[1]
    assert seconds(late) - seconds(plain) == pytest.approx(max(0.25 - spare_s, 0), abs=0.05)
    assert bool(late.remarks) == (seconds(late) > seconds(plain) + 0.05)


@pytest.mark.parametrize("first", [add("pause", seconds=2), add("walk", count=4)])
def test_an_arm_goes_up_earlier_and_what_follows_keeps_its_time(first):
    plain = drafted(first, add("raise arm"), add("bow"))
    takes = [performed(each) for each in (plain, drafted(change(limb="right arm", delay=-1), draft=plain))]
    up = [np.argmax(joint(take, "right_wrist")[:, 1] > 1.6) for take in takes]
    assert up[0] - up[1] == pytest.approx(20, abs=2)
    assert abs(joint(takes[0], "head") - joint(takes[1], "head")).max() < 0.08


def test_a_layer_cannot_start_before_the_motion():
    with pytest.raises(UserError, match="cannot start before 0"):
        drafted(add("walk"), add("wave", where="during all"), change("wave", delay=-1))


def test_the_other_leg_takes_the_weight_with_it_and_leaves_the_arm():
    plain = drafted(add("knee raise"), add("raise arm", where="during all"))
    take = performed(drafted(change(limb="legs", do="mirror"), draft=plain))
    top = joint(take, "left_ankle")[:, 1].argmax()
    assert joint(take, "left_ankle")[top, 1] > 0.3 > joint(take, "right_ankle")[:, 1].max()
    assert abs(joint(take, "pelvis")[top, 0] - joint(take, "right_ankle")[top, 0]) < 0.08
    assert joint(take, "right_wrist")[:, 1].max() > 1.7 > joint(take, "left_wrist")[:, 1].max()


def test_all_but_one():
    plan = drafted(add("walk"), add("jump"), add("bow"), change("all but jump", speed=2))
    assert [section.speed for section in plan.plan.sections] == [2, 1, 2]
    assert names(drafted(arrange("all but s2, bow", "remove"), draft=plan)) == ["jump", "bow"]


def test_each_side_has_the_whole_count():
    take = performed(drafted(add("kick", count=2, side="each")))
    high = [
        [joint(take, f"{side}_ankle")[take.frames(id), 1].max() > 0.5 for side in ("left", "right")]
        for id in ("s1", "s2")
    ]
    assert high == [[False, True], [True, False]] and len(checked(take).facts.events["kick"]) == 4
    assert "same on both" in drafted(add("squat", side="each")).omitted[0]


@pytest.mark.parametrize("how", [{"side": "each"}, {"times": 2, "side": "other"}, {"times": 2, "do": "mirror"}])
def test_a_sequence_comes_again_on_the_other_side(how):
    sections = drafted(add("kick"), add("turn"), change(**how)).plan.sections
    assert [each.side or each.turn_deg for each in sections] == ["right", 90, "left", -90]


def test_intervals_leave_no_rest_dangling():
    work = [add(name, seconds=40) for name in ("jumping jack", "squat", "lunge")]
    intervals = drafted(*work, change(rest=20), change(times=3, rest=20))
    assert seconds(intervals) == 9 * 40 + 8 * 20
    assert seconds(drafted(arrange("lunge", "remove"), draft=intervals)) == 6 * 40 + 5 * 20
    assert seconds(drafted(arrange("last round", "remove"), draft=intervals)) == 6 * 40 + 5 * 20
    assert names(drafted(change(do="reverse"), draft=intervals))[1::2] == ["rest"] * 8


@pytest.mark.parametrize("rested", [[change(times=2, rest=3)], [add("rest", seconds=3), add("push up")]])
def test_nobody_rests_in_a_plank(rested):
    take = performed(drafted(add("push up", count=1), *rested))
    rest = next(section for section in take.plan.sections if not section.action.tracks)
    assert joint(take, "head")[take.frames(rest.id), 1].min() > 0.9


@pytest.mark.parametrize("recount", [change("rounds", times=4), change(times=4), change("rounds", more=1)])
def test_rounds_are_counted_anew_and_a_changed_last_one_stays_last(recount):
    three = drafted(*CIRCUIT, add("jump", where="instead of lunge in last round"))
    four = drafted(recount, draft=three)
    assert names(four) == ["jumping jack", "squat", "lunge", "rest"] * 3 + ["jumping jack", "squat", "jump"]
    assert said(three, four) == ["It now has 4 rounds instead of 3."]
    assert plan_text(four.plan).endswith("with 2 s rest between but in round 4 (lunge → jump)")
    assert len(checked(performed(four)).facts.events["jump"]) == 4 * 4 + 1


def test_again_never_takes_rounds_away():
    assert names(drafted(*CIRCUIT, change(times=2))).count("squat") == 6


def test_an_edit_applies_in_every_round_unless_it_names_one():
    plain = drafted(*CIRCUIT)
    for target, counts in (("squat", [5, 5, 5]), ("e2", [5, 5, 5]), ("s2 in round 3", [2, 2, 5])):
        edited = drafted(change(target, count=5), draft=plain)
        assert [section.count for section in edited.plan.sections if section.name == "squat"] == counts
    assert said(plain, edited) == ["In round 3, the squat is now done 5 times instead of twice."]
    edited = drafted(
        add("clap", where="after squat"), arrange("lunge", "start"), arrange("e1", "swap clap"), draft=plain
    )
    assert names(edited) == (["lunge", "clap", "squat", "jumping jack", "rest"] * 3)[:-1]
    layers = drafted(add("nod", where="during squat"), change("rounds", times=4), draft=plain).plan.layers
    assert [len(layer.over) for layer in layers] == [1] * 4
    with pytest.raises(UserError, match="It has 3 rounds"):
        drafted(change("round 4", speed=2), draft=plain)


def test_rounds_nest_and_survive_the_plans_text():
    sets = (add("squat", count=10), add("pause", seconds=5), change("s2,s3", times=2))
    nested = drafted(add("jumping jack"), *sets, change("s1,s2,s3", times=3))
    text = "3 rounds of (jumping jack, then 2 sets of (squat (10 times), then stand still (5 s)))"
    assert plan_text(nested.plan) == plan_text(from_text(to_text(nested.plan))) == text
    assert names(drafted(change("sets", times=3), change("rounds", times=2), draft=nested)).count("squat") == 6


def test_every_setting_of_a_plan_is_described():
    plan = drafted(add("walk")).plan
    (walk,) = plan.sections
    for kind, passed_over in (
        (Plan, {"sections", "layers", "adjustments", "constraints", "scene"}),
        (Section, {"id", "action", "aim", "pin", "fit", "retouches"}),
    ):
        for name in {*kind.__struct_fields__} - passed_over - {"bridge", "round"}:
            old = getattr(plan if kind is Plan else walk, name)
            value = "left" if name in ("name", "side", "direction", "manner", "lead") else True if old is False else 30
            new = replace(plan, **{name: value}) if kind is Plan else Plan((replace(walk, **{name: value}),))
            assert changes(plan, new)[0] not in ([], ["The walk is reshaped."]), name


def test_a_change_of_form_is_put_in_words():
    plan = drafted(add("raise arm")).plan
    (section,) = plan.sections
    (phrase,) = section.action.cycle
    events = tuple(replace(event, form=Form(palm=(0, 1, 0), touch="chest")) for event in phrase.events)
    new = replace(section, action=replace(section.action, cycle=(replace(phrase, events=events),)))
    assert changes(plan, replace(plan, sections=(new,)))[0] == [
        "The arm raise now has the right hand on the chest and has the right palm up."
    ]

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.meanings import cell_of
from lamogen.generator.labanlite.model.validation import validate
from lamogen.generator.labanlite.text.files import from_json, to_json
from lamogen.knowledge_base.catalogue import shipped
from lamogen.knowledge_base.library import Library
from lamogen.tools.draft import Draft
from lamogen.tools.edits.by_hand import EventEdit, edit_event
from lamogen.tools.toolbox import run_tool


def draft_of(names):
    draft = Draft(Library())
    for name in names:
        draft = run_tool(draft, "add", {"action": name})
    return draft


drafts = st.lists(st.sampled_from(sorted(shipped().records)), min_size=1, max_size=3).map(draft_of)


def seconds(draft):
    return compile_plan(draft.plan).duration_s


@given(drafts)
def test_any_action_follows_any_other_and_the_plan_can_be_stored(draft):
    assert from_json(to_json(validate(draft.plan))) == draft.plan
    assert seconds(draft) > 0


@given(drafts)
def test_mirroring_twice_changes_no_event(draft):
    again = run_tool(run_tool(draft, "change", {"do": "mirror"}), "change", {"do": "mirror"})
    assert compile_plan(again.plan).tracks == compile_plan(draft.plan).tracks


@given(drafts)
def test_twice_as_fast_halves_the_length(draft):
    assert seconds(run_tool(draft, "change", {"speed": 2})) == pytest.approx(
        seconds(draft) / 2, abs=0.06 * len(draft.plan.sections)
    )


@given(drafts, st.integers(3, 40))
def test_a_length_is_exact(draft, wanted):
    assert seconds(run_tool(draft, "change", {"seconds": wanted})) == pytest.approx(wanted)


@given(drafts)
def test_adding_then_removing_changes_nothing(draft):
    added = run_tool(draft, "add", {"action": "wave", "where": "during all"})
    assert run_tool(added, "arrange", {"target": "it", "to": "remove"}).plan == draft.plan


@given(
    drafts,
    st.sampled_from(["set", "retime", "add", "delete"]),
    st.sampled_from(["left_hand", "right_foot", "travel", "head"]),
    st.floats(0, 4),
    st.floats(0, 1),
)
def test_a_hand_edit_gives_a_valid_plan_or_a_reason(draft, do, track, at_s, later_s):
    try:
        edited = edit_event(draft, EventEdit(do, track, at_s, (1, 1, 0), at_s + later_s))
    except UserError as error:
        assert str(error)
    else:
        assert compile_plan(validate(edited.plan)).duration_s == pytest.approx(seconds(draft), abs=1.5)


def test_a_hand_edit_changes_one_repeat():
    draft = run_tool(Draft(Library()), "add", {"action": "clap", "count": 4})
    hands = compile_plan(edit_event(draft, EventEdit("add", "left_hand", 1.0, (0, 1, 0))).plan).tracks["left_hand"]
    raised = [event for event in hands if event.target[1] > 0.3]
    assert (raised[0].start_s, raised[-1].end_s < 2.5, hands[-1].target[1] < 0) == (
        pytest.approx(1, abs=0.001),
        True,
        True,
    )
    assert cell_of(next(event.meaning for event in hands if event.target[1] > 0.3))[1] == 1

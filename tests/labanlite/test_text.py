import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from lamogen.generator.corpus import read_clip
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.detect.detector import notate, read_concepts
from lamogen.generator.labanlite.model.codebook import DETAILS
from lamogen.generator.labanlite.model.meanings import holds, wordings
from lamogen.generator.labanlite.model.plan import (
    FEET,
    LIMBS,
    STANDING,
    TRACKS,
    Action,
    Adjustment,
    Event,
    Layer,
    Phrase,
    Plan,
    Section,
)
from lamogen.generator.labanlite.text.files import from_json, to_json
from lamogen.generator.labanlite.text.parser import from_text, sentence, to_text
from lamogen.generator.labanlite.text.triplets import describe, legend

WHOLE = """\
LaMoGen plan: version 1, duration 6 s, loop

Section s1 "step and reach": side left, count 2, speed 0.8, turn 90° right
  Left hand opens at (23 cm left, 35 cm down, 9 cm forward)
  Cycle 1: 1 s
    Left foot steps forward in 0.5 seconds, at 0 s, to (11 cm left, 30 cm forward)
    Left foot holds in rest position in 0.5 seconds, at 0.5 s, to (11 cm left)
    Right foot steps to rest position in 0.5 seconds, at 0.5 s, to (11 cm right)
    Left hand rises up in 0.4 seconds, at 0 s, to (20 cm left, 50 cm up), via (20 cm left, 40 cm forward)
    Left hand lowers down in 0.6 seconds, at 0.4 s
    Travel moves in 1 seconds, at 0 s, to (50 cm forward)

Layer l1 "nod": over s1, delay 0.5 s
  Action: held, starts any, ends any
  Cycle 1: 0.5 s
    Head moves in 0.5 seconds, at 0 s, to (20° forward, 5° twist left)

Adjustment left_elbow: scale 1.5, over s1
"""


def events(plan):
    return [(e.track, e.start_s, e.duration_s, e.meaning) for e in plan.sections[0].action.cycle[0].events]


@pytest.fixture(scope="module")
def walk(corpus):
    return read_clip(corpus, "cmu_07_08").motion


def test_the_supplements_sentence():
    plan = from_text("Support Right steps to right in 2 seconds")
    assert events(plan) == [("right_foot", 0, 2, 4)]
    assert plan.sections[0].action.verbatim
    assert sentence(Event("left_hand", 0, 0.2, 2)) == "Left hand moves forward in 0.2 seconds"


def test_the_supplements_triplets_mean_its_sentences():
    triplets = from_text(
        "[Support] (left, 1, 0.25), (right, 2, 0.25), (left, 1, 0.25) while (right, 2, 0.25)\n"
        "[Left hand] (1, 0.5), (2, 0.2)"
    )
    assert events(triplets) == [
        ("left_foot", 0, 0.25, 1),
        ("left_foot", 0.5, 0.25, 1),
        ("right_foot", 0.25, 0.25, 2),
        ("right_foot", 0.5, 0.25, 2),
        ("left_hand", 0, 0.5, 1),
        ("left_hand", 0.5, 0.2, 2),
    ]
    assert triplets == from_text(
        "left foot steps to rest position in 0.25 seconds. right foot steps forward in 0.25 seconds. "
        "left foot steps to rest position in 0.25 seconds while right foot steps forward in 0.25 seconds\n"
        "left hand moves close to shoulder in 0.5 seconds\nleft hand moves forward in 0.2 seconds"
    )


@pytest.mark.parametrize("track", LIMBS)
def test_every_meaning_reads_back(track):
    for meaning in range(1, len(wordings(track)) + 1):
        assert events(from_text(sentence(Event(track, 0, 1, meaning)))) == [(track, 0, 1, meaning)]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffSUPPORT-L  steps forwards in .5s\r\n\r\nUpper-R rises up in 1 sec.\r\n",
        "1. The left foot steps forward in half a second.\n2. The right arm moves up for one second",
        "- Left\tleg step forward in 0,5 seconds; right_hand raises in 1000 ms\n# a comment",
        "“left foot steps forward in 1/2 second” while “right hand rises up in 1 second”",
        "```text\n**[Support]**: ('left', 2, 0.5)\n**[Left hand]**: none\n**[Right hand]**: (10, 1)\n```",
        "### Support\n(L, 2, 0.5s)\n### Right hand:\n(10, 1.0)",
        'Support: [["left", 2, 0.5]]\nRight hand: [(10, 1)]',
        "[Support] (left, 2, 0.5) [Left hand] [Right hand] (right, 10, 1)",
        "(left, 2, 0.5), (right hand, 10, 1)",
        "left foot, steps forward, 0.5\nright hand, rises up, 1 s",
        "[Support] left steps forward in 0.5 seconds\n[Right hand] rises up in 1 second",
    ],
)
def test_plans_as_people_and_models_type_them(text):
    assert events(from_text(text)) == [("left_foot", 0, 0.5, 2), ("right_hand", 0, 1, 10)]


def test_a_caption_names_the_section():
    assert from_text("[1] [Caption] A person steps. [Support] (left, 2, 1)").sections[0].name == "A person steps"


def test_then_waits_and_a_bare_hold_stays():
    plan = from_text("both hands rise up in 1 s, then left foot steps back in 1 s\nleft hand holds for 2 seconds")
    assert events(plan) == [
        ("left_foot", 1, 1, 3),
        ("left_hand", 0, 1, 10),
        ("left_hand", 1, 2, 37),
        ("right_hand", 0, 1, 10),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("\nleft foot stomps forward in 1 second", r"Line 2: 'stomps forward'.*'steps forward' \(2\)"),
        ("left knee rises in 1 second", "Line 1:.*left foot, right foot"),
        ("left hand moves left right in 1 second", "not a meaning"),
        ("left foot moves relatively up in 1 second", "not a meaning"),
        ("left foot steps forward", "Line 1: cannot read.*in 0.5 seconds"),
        ("left foot steps forward in 10 frames", "'frames'"),
        ("left foot steps forward in 1 second slowly", "'slowly'"),
        ("left foot steps forward in -1 seconds", "not a time"),
        ("[Support] (left, 55, 1)", "1 to 54"),
        ("[Left hand] (82, 1)", "1 to 81"),
        ("[Support] (2, 1)", "left or right, meaning, seconds"),
        ("[Support] (up, 2, 1)", "left, right"),
        ("[Support] (left, 2, nan)", "'nan'"),
        ("[Support] (left, 2, 1), (right, 2", "cannot read"),
        ("(left, 2, 1) while (left, 3, 1)", "cannot start at 0 s"),
        ("(left, 2, 3000), (right, 2, 3000)", "limit"),
        ("left hand rises up in 1 s, to (20 cm left, 30 cm down)", "says 'rises up', but its place is 'lowers down'"),
        ("left hand moves in 1 s, to (20 cm sideways)", "left or right"),
        ("left hand moves in 1 s, to (20, 50, 0)", "metres"),
        ("head moves in 1 s, to (1, 2)", "3 numbers"),
        (WHOLE.replace("version 1", "version 4"), "Line 1:.*version is 4.*1 to 3"),
        (WHOLE.replace("count 2", "count 0"), "Line 3: the count cannot be '0'"),
        (WHOLE.replace("count 2", "repeats 2"), "Line 3:.*count, duration"),
        (WHOLE.replace("side left", "side up"), "one of left, right, both"),
        (WHOLE.replace("Layer l1", "Layer s1"), "Line 13: line 3 has the id"),
        (WHOLE.replace("over s1,", "over s9,"), "'s9'"),
        (WHOLE.replace("up in 0.4", "up in 0.9"), "Line 10:.*line 9"),
        (WHOLE + 'Section "jump"', "nothing to perform"),
    ],
)
def test_errors_name_the_line_and_the_choices(text, message):
    with pytest.raises(UserError, match=message):
        from_text(text)


def test_a_whole_plan():
    plan = from_text(WHOLE)
    assert to_text(plan) == WHOLE
    (section,), (layer,) = plan.sections, plan.layers
    assert (plan.duration_s, plan.loop, section.turn_deg, section.count) == (6, True, -90, 2)
    assert (layer.over, layer.action.held, layer.action.cycle[0].events[0].target) == (("s1",), True, (20, 5, 0))
    assert plan.adjustments == (Adjustment("left_elbow", 1.5, over=("s1",)),)


def edited(old, new):
    plan = from_text(WHOLE)
    assert old in WHOLE
    return from_text(WHOLE.replace(old, new), editing=plan).sections[0].action.cycle[0]


def test_new_words_drop_the_old_place():
    step = edited("steps forward", "steps backward").events[0]
    assert (step.meaning, step.target) == (3, None)


def test_a_new_place_is_kept_under_the_old_words():
    assert edited("30 cm forward", "30 cm backward").events[0].target == (0.11, 0, -0.3)


def test_a_longer_hand_move_delays_only_that_hand():
    phrase = edited("up in 0.4", "up in 0.9")
    assert [(e.start_s, e.duration_s) for e in phrase.events] == [
        *[(0, 0.5), (0.5, 0.5), (0.5, 0.5)],
        *[(0, 0.9), (0.9, 0.6), (0, 1)],
    ]
    assert phrase.duration_s == 1.5


def test_a_longer_step_keeps_the_body_in_step():
    phrase = edited("forward in 0.5", "forward in 1")
    assert [(e.start_s, e.duration_s) for e in phrase.events] == [
        *[(0, 1), (1, 0.5), (1, 0.5)],
        *[(0, 0.8), (0.8, 0.7), (0, 1.5)],
    ]


def test_a_sentence_put_in_makes_room():
    phrase = edited("    Left hand lowers", "    Left hand holds for 2 s\n    Left hand lowers")
    assert [(e.start_s, e.meaning) for e in phrase.events[3:6]] == [(0, 10), (0.4, 37), (2.4, 19)]


def test_a_phrase_cannot_be_cut_shorter_than_its_events():
    with pytest.raises(UserError, match=r"Line 5:.*speed"):
        edited("Cycle 1: 1 s", "Cycle 1: 0.5 s")


def test_an_edit_of_a_capture_keeps_every_other_detail(walk):
    plan = notate(walk)
    text = to_text(plan)
    assert from_text(text, editing=plan) == plan
    changed = from_text(text.replace("Left hand lowers to down forward", "Left hand rises up", 1), editing=plan)
    (new,) = set(changed.sections[0].action.cycle[0].events) - set(plan.sections[0].action.cycle[0].events)
    assert (new.meaning, new.target, new.detail) == (10, None, ())


def test_a_description_keeps_the_moves_and_their_times(walk):
    score = read_concepts(walk)
    again = from_text(describe(score)).sections[0].action.cycle[0].events
    for track in LIMBS:
        moves = [[e for e in found if e.track == track and not holds(e)] for found in (score.events, again)]
        assert [e.meaning for e in moves[0]] == [e.meaning for e in moves[1]]
        assert [e.start_s for e in moves[0]] == pytest.approx([e.start_s for e in moves[1]], abs=0.11)
    assert len(describe(score, limit_s=1)) < 0.7 * len(describe(score))


def test_describing_an_action_and_the_legend():
    action = from_text(WHOLE).sections[0].action
    assert describe(action) == "[Support] (left, 2, 0.5), (right, 1, 0.5)\n[Left hand] (10, 0.4), (19, 0.6)"
    assert "+1 forward" in legend()
    assert "73 moves relatively low" in legend()


@st.composite
def phrases(draw):
    found = []
    for track in draw(st.lists(st.sampled_from(TRACKS), unique=True, max_size=3)):
        end_s, point = 0.0, st.tuples(*[st.floats(-1, 1)] * len(STANDING[track]))
        for _ in range(draw(st.integers(1, 3))):
            points = draw(st.lists(point, max_size=2))
            meaning = draw(st.integers(0 if points else 1, 54 if track in FEET else 81)) if track in LIMBS else 0
            detail = ((1,) * len(DETAILS[track]),) * len(points)
            start_s, duration_s = end_s + draw(st.sampled_from([0, 1 / 3])), draw(st.floats(0.01, 2))
            found.append(
                Event(track, start_s, duration_s, meaning, *points[-1:], via=tuple(points[:-1]), detail=detail)
            )
            end_s = found[-1].end_s
    return Phrase(max((event.end_s for event in found), default=1) + draw(st.sampled_from([0, 0.7])), tuple(found))


NAMES = st.text(max_size=8)
ACTIONS = st.builds(
    Action,
    st.lists(phrases(), min_size=1, max_size=2).map(tuple),
    entry=st.none() | phrases(),
    exit=st.none() | phrases(),
    opening=st.sampled_from([{}, {"left_hand": (1 / 3, 0.0, -0.2), "pelvis": (0.5, 1 / 3, 0.0, 0.0)}]),
    held=st.booleans(),
    starts=NAMES,
)
PART = {"name": NAMES, "action": ACTIONS, "manner": st.none() | NAMES, "speed": st.floats(0.01, 100)}


@st.composite
def plans(draw):
    *ids, layer_id = draw(st.lists(st.text(min_size=1, max_size=4), min_size=2, max_size=3, unique=True))
    turn = st.none() | st.floats(-720, 720)
    sections = [
        draw(st.builds(Section, id=st.just(id), turn_deg=turn, seed=st.integers(0, 2**40), **PART)) for id in ids
    ]
    layer = draw(st.builds(Layer, id=st.just(layer_id), over=st.sampled_from([(), tuple(ids)]), **PART))
    change = Adjustment(draw(NAMES), fixed_deg=draw(turn))
    return Plan(tuple(sections), (layer,), (change,), in_place=draw(st.booleans()))


@settings(max_examples=40)
@given(plans())
def test_print_then_parse_returns_the_plan(plan):
    text = to_text(plan)
    assert from_text(text, editing=plan) == plan
    assert from_json(to_json(plan)) == plan
    alone = from_text(text)
    assert from_text(to_text(alone)) == alone
    assert [replace(s, action=None, speed=1, turn_deg=0) for s in alone.sections] == [
        replace(s, action=None, speed=1, turn_deg=0) for s in plan.sections
    ]


PIECES = [
    "(",
    ")",
    "[",
    ",",
    ":",
    '"',
    "\\",
    "\n",
    " while ",
    "1e99",
    "0",
    "-",
    "nan",
    "1/0",
    "٣",
    "İ",
    "Exit",
    "Layer",
]


@settings(max_examples=400)
@given(
    st.sampled_from([WHOLE, "[Caption] a [Support] (left, 2, 0.5) while (right, 3, 1)\n[Left hand] (1, 0.5)"]),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), st.sampled_from(PIECES) | st.text(max_size=2)), max_size=3),
    st.booleans(),
)
def test_damaged_text_is_read_or_refused_in_one_line(text, damage, editing):
    original = from_text(text) if editing else None
    for share, cut, piece in damage:
        at = int(share * len(text))
        text = text[:at] + piece + text[at + cut :]
    try:
        plan = from_text(text, original)
    except UserError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert from_text(to_text(plan), editing=plan) == plan

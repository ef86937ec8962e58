"""What the built-in composer makes of words about a scene, checked on the plan."""

from collections import Counter

import numpy as np
import pytest

from lamogen.generator.body.skeleton import JOINT
from lamogen.generator.labanlite.text.parser import from_text, to_text
from lamogen.generator.performing.scene.props import props_of

PAIR = "Ann and Ben stand 3 m apart, facing each other."
CUP = "There is a table 2 m ahead with a cup on it. Pick up the cup and drink."


def asked(plan):
    return [each for each in plan.sections if not each.bridge]


def aims(plan):
    return [(each.aim.use, each.aim.target) if each.aim else each.name for each in asked(plan)]


@pytest.mark.parametrize(
    ("said", "name", "place"),
    [
        ("Put a stool 2 m behind you and 1 m to the right.", "stool", (-1, 0, -2)),
        ("There is a pillar 3 m ahead, and a crate 1 m to the left of the pillar.", "crate", (1, 0, 3)),
        ("A lamp stands a metre and a half ahead.", "lamp", (0, 0, 1.5)),
        ("A table 3 m ahead with a cup on it, and a chair 2 m to its left.", "chair", (2, 0, 3)),
        ("A cone is at x=-2, z=5.", "cone", (-2, 0, 5)),
    ],
)
def test_a_thing_is_where_it_is_said_to_be(made, said, name, place):
    assert made(said).plan.scene.thing(name).place == pytest.approx(place)


@pytest.mark.parametrize(
    ("said", "wanted"),
    [
        (
            "A door is 2 m ahead. Go through it and close it behind you.",
            [("open", "door"), ("go", "door"), ("close", "door")],
        ),
        ("A bench is 3 m ahead. Sit on it, then stand up.", [("sit", "bench"), "stand up"]),
        ("Jump over a hurdle 3 m ahead.", [("over", "hurdle")]),
        ("Sit on a bench 3 m ahead for 4 seconds.", [("sit", "bench"), "stand still"]),
        ("Run, jump over a hurdle 5 m ahead, and keep going.", [("go", ""), ("over", "hurdle"), "run"]),
        ("Step onto a box 2 m behind you and turn to face +Z.", [("climb", "box"), ("face", "")]),
        ("reach the door at 5 s", [("go", "door")]),
        ("kick a ball", [("touch", "ball")]),
        ("climb a ladder", ["climb"]),
    ],
)
def test_each_action_is_aimed_at_its_thing(made, said, wanted):
    assert aims(made(said).plan) == wanted


def test_the_hand_that_takes_a_cup_drinks_from_it(made):
    assert [each.side for each in asked(made(CUP, "use the left hand for the cup").plan)] == ["left", "left"]


def test_a_new_time_replaces_the_pinned_one(made):
    (walk,) = asked(made("Reach a mark 4 m ahead at 4 seconds.", "Arrive at 6 seconds instead.").plan)
    assert walk.pin.at_s == 6


def test_too_few_steps_only_go_toward_a_thing(chat):
    chat.say("There is a chair 6 m ahead.")
    assert chat.say("walk two steps to the chair").status == "declined"
    assert chat.say("walk two steps toward the chair").status == "done"
    assert 1 < chat.take().motion.root[-1, 2] < 2


@pytest.mark.parametrize(("pronoun", "who"), [("he", 1), ("she", 0)])
def test_a_pronoun_goes_by_the_name(made, pronoun, who):
    cast = made(PAIR, f"Ann hands Ben a cup, then {pronoun} waves.").plan.cast
    assert ["wave" in aims(plan) for plan in cast] == [who == 0, who == 1]


def test_what_is_done_meanwhile_goes_with_the_last_action_only(chat):
    for message in (PAIR, "They shake hands.", "Then Ben turns around and walks away while Ann waves."):
        chat.say(message)
    ann, ben = chat.take().cast
    (*_, wave), (*_, walk) = asked(ann.plan), asked(ben.plan)
    assert (wave.name, walk.name) == ("wave", "walk")
    assert ann.score.spans[wave.id].start_s == pytest.approx(ben.score.spans[walk.id].start_s, abs=0.06)


def test_a_canon_keeps_every_action_and_its_delay_when_one_figure_is_edited(made):
    canon = "Three dancers stand side by side. They wave, then squat, in canon, a second apart."
    assert aims(made(canon).plan) == ["wave", "squat"]
    first, _, third = made(canon, "the last dancer squats deeper").cast
    waves = [take.score.spans[next(s.id for s in take.plan.sections if s.name == "wave")] for take in (first, third)]
    assert waves[1].start_s - waves[0].start_s == pytest.approx(2, abs=0.3)


@pytest.mark.parametrize(("said", "names"), [("remove Ben", ["ann"]), ("rename Ben to Tom", ["ann", "tom"])])
def test_the_cast_is_edited(made, said, names):
    assert [each.name for each in made(PAIR, "Ann waves, then Ben bows.", said).plan.scene.figures] == names


def test_a_thrown_ball_is_caught(chat):
    chat.say(PAIR)
    assert chat.say("Ann throws a ball to Ben, who catches it.").status == "done"
    assert "ends held by Ben" in chat.say("Who has the ball at the end?").reply


def test_a_distance_between_things_is_measured(chat):
    chat.say("There is a table 4 m ahead, and a chair 3 m to the left.")
    assert "5.00 m apart" in chat.say("How far is the chair from the table?").reply


def test_two_places_along_one_axis_are_a_things_ends(chat):
    chat.say("A bench runs from 2 m to 5 m ahead.")
    bench = chat.take().plan.scene.thing("bench")
    assert (bench.place[2], max(bench.size)) == pytest.approx((3.5, 3))


def test_a_bare_action_is_done_to_the_one_thing_that_fits(made):
    assert aims(made("There is a chair 3 m ahead. Sit down.").plan) == [("sit", "chair")]


def test_a_thing_in_the_way_is_halfway_along_it(made):
    plan = made("Walk to a mark 6 m ahead.", "Put a pillar in the way.").plan
    assert plan.scene.thing("pillar").place == pytest.approx((0, 0, 3))


def test_things_are_visited_in_a_new_order(made):
    first = "Mark A is 3 m ahead and mark B is 3 m to the left. Walk to A, then to B."
    assert made(first, "Visit them in the opposite order.").motion.root[-1, ::2] == pytest.approx((0, 3), abs=0.1)


def test_a_mark_that_is_placed_and_never_used_is_not_done(chat):
    assert chat.say("Wave. Then the spot 4 m ahead.").status != "done" or chat.take().motion.root[-1, 2] > 3.9


def gaps_m(take):
    one, other = (each.motion.root[:, ::2] for each in take.cast)
    return np.linalg.norm(one - other, axis=1)


def test_figures_pass_as_far_apart_as_they_are_told(made):
    first = "Ann and Ben stand 6 m apart, facing each other. They pass each other 1.2 m apart."
    assert gaps_m(made(first)).min() == pytest.approx(1.2, abs=0.15)
    assert gaps_m(wider := made(first, "pass 2 m apart instead")).min() == pytest.approx(2, abs=0.15)
    assert from_text(to_text(wider.plan)).sections[0].aim.via[0].gap_m == 2


def test_figures_stop_as_far_apart_as_they_are_told(made):
    take = made("Ann and Ben start 6 m apart, walk toward each other and stop 1.5 m apart.")
    assert gaps_m(take)[[0, -1]] == pytest.approx((6, 1.5), abs=0.06)


def test_one_who_overtakes_does_so_on_the_side_that_is_said(made):
    cast = made("Ann walks 8 m. Ben starts 2 m behind her and overtakes her on the left.").cast
    left, _, ahead = (cast[1].motion.root - cast[0].motion.root).T
    assert ahead[0] < 0 < ahead[-1]
    assert left[abs(ahead).argmin()] > 0.4


def test_hands_meet_at_the_height_that_is_said(made):
    def top_m(up_m):
        take = made(PAIR, f"They high five at {up_m} m high.")
        return take.motion.positions[:, JOINT["right_wrist"], 1].max()

    assert top_m(1.9) - top_m(1.6) == pytest.approx(0.3, abs=0.08)


@pytest.mark.parametrize("greeting", ["shake hands", "high five"])
def test_a_greeting_is_done_again_with_the_other_hand(made, greeting):
    plan = made(f"{PAIR} They {greeting}, then again with the left hand.").plan
    assert [each.side for each in asked(plan) if each.name == greeting] == ["right", "left"]


def test_a_ring_faces_its_middle(made):
    cast = made("Four dancers stand in a circle of radius 2 m, facing inward. They bow.").cast
    spots = np.array([each.motion.root[0] @ (1j, 0, 1) for each in cast])
    facings = np.exp(1j * np.array([each.motion.heading[0] for each in cast]))
    assert spots + 2 * facings == pytest.approx([spots.mean()] * 4, abs=0.2)


def test_rows_share_out_the_figures(made):
    figures = made("Six dancers stand in two rows. They all wave.").plan.scene.figures
    assert [*Counter(each.place[1] for each in figures).values()] == [3, 3]


def test_what_is_said_of_several_things_is_done_to_each(made):
    plan = made("There are two hurdles, at 3 m and 6 m ahead. Jump over each of them.").plan
    assert [plan.scene.thing(name).place[2] for use, name in aims(plan) if use == "over"] == [3, 6]


def test_a_thing_is_described_after_its_use(made):
    stool = made("Sit on the stool 3 m ahead, which is 60 cm tall.").plan.scene.thing("stool")
    assert (stool.place[2], stool.size[1]) == pytest.approx((3, 0.6))


def test_a_thing_is_put_back_where_it_was(made):
    assert aims(made(CUP, "Then put it back.").plan)[-1] == ("put", "table")


def test_a_ball_is_kicked_to_a_place(made):
    take = made("There is a ball 2 m ahead and a goal 6 m ahead and 2 m to the left. Kick the ball to the goal.")
    ball = next(each for each in props_of(take) if each.name == "ball")
    assert ball.places[-1, ::2] == pytest.approx((2, 6), abs=0.1)


def test_a_thing_moves_to_the_other_side(made):
    plan = made("A box is 2 m ahead and 1 m to the left. Walk to it.", "move the box to the other side").plan
    assert plan.scene.thing("box").place == pytest.approx((-1, 0, 2))


def test_to_face_away_from_a_thing_is_to_turn_ones_back(made):
    motion = made("A pillar is 2 m to the left. Turn to face away from the pillar.").motion
    assert np.sin(motion.heading[-1]) == pytest.approx(-1, abs=0.03)


@pytest.mark.parametrize("things", ["three cones at 2, 4 and 6 m", "three hurdles at 2, 4 and 6 m"])
def test_each_of_them_is_the_things_of_the_turn_before(made, things):
    plan = made(things, "jump over each of them").plan
    assert [plan.scene.thing(name).place[2] for use, name in aims(plan) if use == "over"] == [2, 4, 6]
    assert (len(plan.scene.things), len(plan.scene.figures)) == (3, 1)


def test_a_greeting_follows_the_walk_to_meet(made):
    plan = made(f"{PAIR} They walk toward each other and stop 1.5 m apart.", "high five at 1.9 m high").plan
    assert [each.name for each in asked(plan) if each.aim] == ["walk", "high five"]


def test_figures_that_are_there_are_told_to_pass(made):
    take = made("Ann and Ben stand 8 m apart, facing each other.", "they pass 1 m apart")
    assert gaps_m(take).min() == pytest.approx(1, abs=0.15)

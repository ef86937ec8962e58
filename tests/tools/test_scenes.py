"""Scenes, made by tool calls and measured on the joints and the things alone."""

from dataclasses import replace

import numpy as np
import pytest
from msgspec import structs

from lamogen.agent.chat import Chat
from lamogen.generator.body.skeleton import JOINT
from lamogen.generator.performing.scene.props import props_of
from lamogen.tools.check.scenes import scene_faults

CUP = "place(table, ahead=2.4, high=0.9); place(cup, on=table); act(take, target=cup)"
PAIR = "cast(ann, was=first); cast(ben); place(ben, ahead=3, left=0, facing=ann); cast(ann)"


def joint(take, name):
    return take.motion.positions[:, JOINT[name]]


def spots(take):
    """To the left and ahead."""
    return take.motion.root[:, ::2]


def gaps(one, other):
    return np.linalg.norm(np.subtract(one, other), axis=-1)


def places(take, name):
    return next(prop.places for prop in props_of(take) if prop.name == name)


def facing_deg(take):
    return np.degrees(take.motion.facing[-1])


def off_deg(one, other):
    return abs((one - other + 180) % 360 - 180)


@pytest.mark.parametrize(("left", "ahead", "facing"), [(-2, 4, 90), (3, -2, 0), (0.4, 0.3, 180), (0, 30, -45)])
def test_it_ends_on_a_mark_with_a_facing(made, left, ahead, facing):
    take = made(f"place(mark, ahead={ahead}, left={left}); act(go, target=mark, facing='{facing}')")
    assert gaps(spots(take)[-1], (left, ahead)) < 0.05
    assert off_deg(facing_deg(take), facing) < 12


def test_a_way_passes_its_marks_in_order_without_stopping(made):
    marks = {"a": (0, 2), "b": (2, 3), "c": (1, 6)}
    placed = "; ".join(f"place({name}, kind=mark, left={x}, ahead={z})" for name, (x, z) in marks.items())
    way = spots(made(f"{placed}; act(go, target=c, via='a, b')"))
    nearest = [gaps(way, each).argmin() for each in marks.values()]
    assert nearest == sorted(nearest)
    assert max(gaps(way, each).min() for each in marks.values()) < 0.15
    assert gaps(way[1:], way[:-1])[nearest[0] : nearest[1]].min() > 0.02


@pytest.mark.parametrize(("via", "sign"), [("around pillar left", 1), ("around pillar right", -1), ("", 0)])
def test_it_goes_round_what_is_in_the_way(made, via, sign):
    way = spots(
        made(f"place(pillar, ahead=2.5, wide=0.6, deep=0.6); place(mark, ahead=5); act(go, target=mark, via='{via}')")
    )
    assert gaps(way, (0, 2.5)).min() > 0.5
    assert not sign or sign * way[abs(way[:, 1] - 2.5).argmin(), 0] > 0.5


@pytest.mark.parametrize("high", [0.3, 0.45, 0.75])
def test_it_sits_at_the_height_of_the_seat(made, high):
    take = made(f"place(stool, ahead=2, left=1, high={high}); act(sit, target=stool)")
    assert gaps(spots(take)[-1], (1, 2)) < 0.03
    assert 0.05 < take.motion.root[-1, 1] - high < 0.12


def test_a_bare_sitting_down_gets_a_chair_and_says_so(chat):
    turn = chat.say("add(walk, where=new, count=4); add('sit down')")
    take = chat.take()
    assert turn.status == "done" and "chair" in turn.reply
    assert gaps(places(take, take.plan.scene.things[0].name)[-1, ::2], spots(take)[-1]) < 0.1


@pytest.mark.parametrize(("high", "side"), [(0.3, "left"), (0.9, "right"), (1.7, "left")])
def test_a_thing_stays_until_it_is_gripped_and_then_follows_the_hand(made, high, side):
    shelf = f"place(shelf, ahead=2, high={high}); place(cup, on=shelf)"
    take = made(f"{shelf}; act(take, target=cup, side={side}); act(go, target=start)")
    cup, wrist = places(take, "cup"), joint(take, f"{side}_wrist")
    lifted = (gaps(cup, cup[0]) > 0.001).argmax()
    assert cup[0, 1] == pytest.approx(high) and lifted > 20
    assert gaps(cup[lifted:], wrist[lifted:]).max() < 0.17
    assert gaps(cup[-1, ::2], (0, 0)) < 0.6


def test_what_is_put_down_stays_on_its_surface(made):
    take = made(f"{CUP}; place(bench, ahead=1, left=-3); act(put, held=cup, target=bench); act(go, target=start)")
    cup = places(take, "cup")
    assert cup[-1, 1] == pytest.approx(0.44, abs=0.01) and gaps(cup[-1, ::2], (-3, 1)) < 0.7
    assert gaps(cup[-20:], cup[-1]).max() == 0


def test_what_is_pushed_keeps_ahead_of_the_figure(made):
    take = made("act(push, held=box, gap=2)")
    box = places(take, "box")
    assert box[-1, 2] - box[0, 2] == pytest.approx(2, abs=0.02)
    assert (box[:, 2] - spots(take)[:, 1]).min() > 0.6


@pytest.mark.parametrize("ahead", [0.7, 3])
def test_a_door_is_opened_before_it_is_gone_through(made, ahead):
    take = made(f"place(door, ahead={ahead}); act(open, target=door); act(go, target=door, relation=through)")
    leaf = next(prop for prop in props_of(take) if prop.name == "door leaf")
    through = (spots(take)[:, 1] > ahead).argmax()
    assert through and abs(spots(take)[through, 0]) < 0.25
    assert abs(leaf.turns[through, :, 0] @ leaf.turns[0, :, 0]) < 0.5


def test_each_tread_of_a_flight_takes_a_foot(made):
    take = made("place(stairs, ahead=2, edge=true, steps=5, high=0.18); act(climb, target=stairs)")
    ankles = np.stack([joint(take, f"{side}_ankle") for side in ("left", "right")], 1)
    still = ankles[1:][gaps(ankles[1:], ankles[:-1]) < 0.005][:, 1] - ankles[0, 0, 1]
    assert all(abs(still - 0.18 * step).min() < 0.02 for step in range(6))


def test_it_clears_a_hurdle_and_ducks_under_a_beam(made):
    take = made(
        "place(hurdle, ahead=2, high=0.4); place(beam, ahead=5, up=1.3); place(mark, ahead=7); "
        "act(over, target=hurdle); act(go, target=mark, via='under beam')"
    )
    for foot in (joint(take, "left_foot"), joint(take, "right_foot")):
        assert foot[abs(foot[:, 2] - 2).argmin(), 1] > 0.4
    head = joint(take, "head")
    assert head[abs(head[:, 2] - 5) < 0.15, 1].max() < 1.2


def test_a_gaze_holds_its_thing_during_a_walk(made):
    take = made("place(picture, ahead=5, left=2); add(walk, count=5); act(look, target=picture, where='during last')")
    to = (2, 1.6, 5) - joint(take, "head")[20:-10]
    faces = take.motion.world[20:-10, JOINT["head"], :, 2]
    assert ((faces * to).sum(1) / gaps(to, 0)).min() > np.cos(np.radians(15))


@pytest.mark.parametrize("at_s", [3, 4.5, 12])
def test_an_arrival_is_on_time(made, at_s):
    take = made(f"place(mark, ahead=4); act(go, target=mark, at={at_s})")
    left = gaps(spots(take), (0, 4))
    assert left[round(20 * at_s)] < 0.05 < left[round(20 * (at_s - 0.8))]


@pytest.mark.parametrize("frame", [40, 75])
def test_a_blow_lands_on_its_frame(made, frame):
    take = made(f"place(target, ahead=2, up=1.4); act(touch, action=punch, target=target, at={frame / 20})")
    reach = np.maximum(joint(take, "left_wrist")[:, 2], joint(take, "right_wrist")[:, 2])
    assert reach[frame] > reach.max() - 0.02 > reach[frame - 4]


@pytest.mark.parametrize(
    ("calls", "status", "why"),
    [
        ("place(shelf, ahead=2, high=3); place(cup, on=shelf); act(take, target=cup)", "declined", "out of reach"),
        ("place(cup, ahead=3, up=1); act(take, target=cup, stays=true)", "declined", "out of reach"),
        ("place(wall, ahead=2); act(go, target=wall, relation=through)", "partial", "it is solid"),
        ("place(box, ahead=2, high=1.5); act(over, target=box)", "declined", "limit"),
        ("place(mark, ahead=40); act(go, target=mark, action=walk, at=2)", "partial", "not enough time"),
    ],
)
def test_what_cannot_be_done_is_never_done(chat, calls, status, why):
    turn = chat.say(calls)
    assert turn.status == status and why in turn.reply


def test_a_moved_seat_is_still_sat_on_and_what_came_before_is_unchanged(made):
    scene = "place(chair, ahead=3, left=1); add(wave); act(sit, target=chair)"
    before, after = made(scene), made(scene, "place(chair, ahead=2, left=-2)")
    assert gaps(spots(after)[-1], (-2, 2)) < 0.03
    assert gaps(before.motion.positions[:20], after.motion.positions[:20]).max() < 0.005


def test_a_key_pose_is_passed_through_at_its_time(made):
    squat = "add(squat, where=new)"
    take = made(squat, "add(walk, where=new, count=6)", "act(pose, source='take 1 at 1.5s', at=2)")
    wanted, got = made(squat).motion[30:31].at_origin(), take.motion[40:41].at_origin()
    assert gaps(wanted.positions, got.positions).max() < 0.03


def test_a_key_pose_that_needs_no_way_in_is_not_too_fast(made):
    take = made("add(walk, where=new)", "act(pose, source='take 1 at 1.5s')")
    assert take.plan.sections[-1].aim.use == "pose"


def test_an_in_between_takes_its_time_and_joins_both_poses(made):
    arms, squat = "add('raise arm', side=both, where=new)", "add(squat, where=new)"
    take = made(arms, squat, "act(fill, source='take 1 at end, take 2 at 1.5s', seconds=2)")
    for source, own in ((made(arms).motion[-1:], take.motion[:1]), (made(squat).motion[30:31], take.motion[-1:])):
        assert gaps(source.at_origin().positions, own.at_origin().positions).max() < 0.03
    assert 2 < take.motion.duration_s < 3
    assert gaps(take.motion.positions[1:], take.motion.positions[:-1]).max() < 0.15


@pytest.mark.parametrize("greeting", ["shake hands", "high five"])
def test_two_hands_meet(made, greeting):
    ann, ben = made(f"{PAIR}; act(meet, action='{greeting}', target=ben)").cast
    assert gaps(joint(ann, "right_wrist"), joint(ben, "right_wrist")).min() < 0.2
    assert gaps(spots(ann), spots(ben)).min() > 0.5


def test_a_thing_goes_from_hand_to_hand(made):
    take = made(f"{PAIR}; act(give, held=cup, target=ben); cast(ben); add(drink); act(where='in s2', after=ann)")
    cup, (ann, ben) = places(take, "cup"), take.cast
    assert gaps(cup[0], joint(ann, "right_wrist")[0]) < 0.17 > gaps(cup[-1], joint(ben, "right_wrist")[-1])
    assert gaps(cup[1:], cup[:-1]).max() < 0.2


def test_two_that_swap_places_keep_apart(made):
    marks = "place(far, kind=mark, ahead=3); place(near, kind=mark, ahead=0)"
    ann, ben = made(f"{PAIR}; {marks}; act(go, target=far); cast(ben); act(go, target=near)").cast
    assert gaps(spots(ann), spots(ben)).min() > 0.55
    assert gaps(spots(ann)[-1], (0, 3)) < 0.05


def test_a_mirror_image_in_canon_follows_its_leader_s_edits(made):
    ann, ben = made(
        f"{PAIR}; add(wave, side=left); cast(ben, like=ann, how=mirror, delay=1)", "change(side=right)"
    ).cast
    ups = [(joint(each, name)[:, 1] > 1.3).argmax() for each, name in ((ann, "right_wrist"), (ben, "left_wrist"))]
    assert ups[0] and ups[1] - ups[0] == pytest.approx(20, abs=2)


def test_a_figure_sets_off_as_the_other_ends(made):
    ann, ben = made(
        f"{PAIR}; add(squat); cast(ben); place(chair, ahead=3, left=3); act(sit, target=chair, after=ann)"
    ).cast
    sets_off_s = (gaps(joint(ben, "left_ankle"), joint(ben, "left_ankle")[0]) > 0.03).argmax() / 20
    assert 0 < sets_off_s - ann.score.spans["s1"].end_s < 1.2


def test_one_figure_is_edited_apart(made):
    scene = f"{PAIR}; add(squat); cast(ben); add(wave)"
    before, after = made(scene), made(scene, "cast(ben); change(side=left)")
    assert gaps(before.motion.positions, after.motion.positions).max() < 0.001
    assert joint(after.cast[1], "left_wrist")[:, 1].max() > 1.3 > joint(before.cast[1], "left_wrist")[:, 1].max()


def test_a_stored_scene_opens_whole_and_is_edited_on(own_home):
    chat = Chat()
    chat.say(f"{PAIR}; {CUP.replace('2.4', '2, left=2')}; act(give, held=cup, target=ben)")
    again = Chat(chat.id)
    assert again.take().plan == chat.take().plan
    assert again.say("place(table, ahead=1, left=-2)").status == "done"
    assert places(again.take(), "cup")[0, 0] < -1


@pytest.mark.parametrize(
    ("calls", "fault"),
    [
        (CUP, "picking up misses by 10 cm"),
        ("place(mark, ahead=2); act(go, target=mark)", "ends 10 cm from its mark"),
        ("place(chair, ahead=2); act(sit, target=chair)", "misses the seat by 10 cm"),
    ],
)
def test_the_check_measures_a_miss(made, calls, fault):
    take = made(calls)
    assert not list(scene_faults(take))
    assert fault in " ".join(scene_faults(replace(take, motion=take.motion.moved(0, np.array([0.1, 0, 0])))))


def test_the_check_finds_a_body_in_a_thing(made):
    take = made("place(pillar, ahead=2, left=2); place(mark, ahead=4); act(go, target=mark)")
    pillar, mark = take.plan.scene.things
    scene = structs.replace(take.plan.scene, things=(structs.replace(pillar, place=(0, 0, 2)), mark))
    assert "passes through the pillar" in " ".join(
        scene_faults(replace(take, plan=structs.replace(take.plan, scene=scene)))
    )

"""Moves do what their words say, by measures that owe nothing to the code that makes them."""

import numpy as np
import pytest
from scipy.spatial import KDTree

from lamogen.agent.chat import passing_chat
from lamogen.generator.body.figure import mannequin
from lamogen.generator.body.hands import SHAPES, curls_deg, nearest
from lamogen.generator.body.landmarks import CENTRAL, LANDMARKS, NAMED
from lamogen.generator.body.ranges import turns_rad
from lamogen.generator.body.skeleton import HUMAN, JOINT
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Form
from lamogen.generator.labanlite.text.files import from_json, to_json
from lamogen.generator.labanlite.text.parser import from_text, to_text
from lamogen.generator.metrics.traces import swings
from lamogen.generator.performing.take import Take
from lamogen.generator.rotations import angle_between, length
from lamogen.tools.check.report import checked
from lamogen.ui.staff.notation import signs_of


def take_of(*messages):
    chat = passing_chat()
    for message in messages:
        turn = chat.say(message)
        assert turn.status in ("done", "answered"), turn.reply
    return chat.take()


def moved(pose, **more):
    return take_of(f"move({pose!r}, {', '.join(f'{name}={value!r}' for name, value in more.items())})").motion


def at(motion, joint, origin=None):
    return motion.positions[:, JOINT[joint]] - (motion.positions[:, JOINT[origin]] if origin else 0)


def palm_centre(motion, side):
    return at(motion, f"{side}_wrist") + motion.world[:, JOINT[f"{side}_wrist"], :, 0] * (
        0.075 if side == "left" else -0.075
    )


def from_the_waist(motion, points):
    return np.einsum("tji,tj->ti", motion.world[:, JOINT["spine1"]], points - at(motion, "spine1"))


def palm(motion, side):
    return -motion.world[:, JOINT[f"{side}_wrist"], :, 1]


def apart_deg(a, b):
    return np.degrees(angle_between(np.asarray(a, float), np.asarray(b, float)))


def bend_deg(motion, top, middle, end):
    return apart_deg(at(motion, middle, top), at(motion, end, middle))


@pytest.mark.parametrize("name", [name for name, landmark in LANDMARKS.items() if not landmark.radius_m])
def test_a_landmark_is_on_the_mannequins_skin(name):
    joint, point, *_ = LANDMARKS[name]
    assert KDTree(mannequin().vertices).query(HUMAN.rest_m[joint] + point)[0] < 0.03


@pytest.mark.parametrize("name", [name for name in NAMED if name != "heel"])
def test_a_hand_comes_to_every_landmark_without_a_pop(name):
    motion = moved(f"left hand on {'' if name in CENTRAL else 'right'} {name}")
    joint, point, _, radius_m, _ = LANDMARKS[name if name in CENTRAL else f"right_{name}"]
    there = motion.positions[-1, joint] + motion.world[-1, joint] @ point
    assert length(palm_centre(motion, "left")[-1] - there) < 0.055 + radius_m
    assert np.degrees(turns_rad(motion.rotations)).max() < 60


@pytest.mark.parametrize(
    ("pose", "end", "top", "way"),
    [
        ("right arm out", "right_wrist", "right_shoulder", (-1, 0, 0)),
        ("left arm forward high", "left_wrist", "left_shoulder", (0, 1, 1)),
        ("left arm forward out low", "left_wrist", "left_shoulder", (0.5, -0.707, 0.5)),
        ("right shoulder abduction 60", "right_wrist", "right_shoulder", (-0.866, -0.5, 0)),
        ("left arm flexion 120", "left_wrist", "left_shoulder", (0, 0.5, 0.866)),
        ("left elbow out; left forearm up", "left_wrist", "left_elbow", (0, 1, 0)),
        ("right leg back 45", "right_ankle", "right_hip", (0, -1, -1)),
        ("left knee at hip height", "left_knee", "left_hip", (0, 0, 1)),
    ],
)
def test_a_limb_points_as_it_is_told(pose, end, top, way):
    assert apart_deg(at(moved(pose), end, top)[-1], way) < 7


@pytest.mark.parametrize(
    ("way", "vector"), [("up", (0, 1, 0)), ("down", (0, -1, 0)), ("in", (1, 0, 0)), ("forward", (0, 0, 1))]
)
def test_a_palm_faces_as_it_is_told(way, vector):
    assert apart_deg(palm(moved(f"right arm forward, palm {way}"), "right")[-1], vector) < 15


def test_every_shape_is_made_by_that_hand_alone():
    motion = moved(" > ".join(f"left hand {shape}" for shape in SHAPES))
    seen = nearest(motion.fingers)
    assert (set(seen[:, 0]), set(seen[:, 1])) == (set(SHAPES), {"relaxed"})


def test_the_weight_goes_onto_the_other_foot_before_a_leg_lifts():
    motion = moved("right leg out low")
    lifted = motion.sole_heights[:, 1] > 0.05
    assert abs(at(motion, "pelvis", "left_ankle")[lifted, 0]).max() < 0.06
    assert np.ptp(at(motion, "left_ankle"), axis=0).max() < 0.01


def test_a_foot_steps_without_sliding(measure):
    motion = moved("feet apart 70 cm > left foot forward > knees bent 50")
    assert measure(motion)["skate_cm_s"] < 1
    assert 0.25 < at(motion, "left_ankle", "right_ankle")[-1, 2] < 0.5


@pytest.mark.parametrize(
    ("pose", "curve"),
    [
        (
            "left hand on belly, tap",
            lambda m: 1.0 * (length(from_the_waist(m, palm_centre(m, "left")) - (0, 0.05, 0.18)) < 0.045),
        ),
        ("right leg swing forward", lambda m: np.maximum(at(m, "right_ankle")[:, 2], 0.1)),
        ("pelvis left > pelvis right", lambda m: np.maximum(at(m, "pelvis")[:, 0], 0.02)),
        ("heels up", lambda m: at(m, "left_ankle")[:, 1]),
        ("right shoulder up", lambda m: at(m, "right_shoulder", "left_shoulder")[:, 1]),
        ("hands fist > hands spread", lambda m: np.maximum(curls_deg(m.fingers)[:, 0, 1], 90) / 1000),
    ],
)
@pytest.mark.parametrize("count", [2, 5])
def test_a_count_is_exact(pose, curve, count):
    assert swings(curve(moved(pose, count=count)), 0.035) == 2 * count


def test_a_circle_has_its_size_and_its_way_round():
    place = at(moved("right arm forward, circle 30 cm clockwise", count=3), "right_wrist", "right_shoulder")
    place = place[place[:, 2] > 0.46][3:-3]
    turns = np.diff(np.unwrap(np.arctan2(-place[:, 0], place[:, 1]))).sum() / (2 * np.pi)
    assert (round(turns), np.ptp(place[:, 0])) == (3, pytest.approx(0.3, abs=0.04))


def test_a_move_takes_its_seconds_and_then_its_hold():
    height = at(moved("left arm up", seconds=3, hold=2), "left_wrist", "left_shoulder")[:, 1]
    assert (len(height), np.argmax(height > 0.49) / 20) == (100, pytest.approx(2.7, abs=0.3))


@pytest.mark.parametrize("action", ["walk", "run", "squat", "sit down"])
def test_a_touch_follows_the_body_through_another_action(action):
    take = take_of(f"add({action!r})", 'move("right hand on crown; left hand on hip", where="during all")')
    motion, late = take.motion, slice(len(take.motion) * 3 // 5, None)
    crown = at(motion, "head") + motion.world[:, JOINT["head"]] @ (0, 0.15, 0.01)
    assert length(palm_centre(motion, "right") - crown)[late].max() < 0.05


@pytest.mark.parametrize(
    ("action", "pose", "pelvis_m"), [("sit down", "legs forward", 0.53), ("lie down", "left leg up", 0.11)]
)
def test_a_move_keeps_a_seat_or_the_floor(action, pose, pelvis_m):
    motion = take_of(f"add({action!r}); move({pose!r})").motion
    assert at(motion, "pelvis")[-1, 1] == pytest.approx(pelvis_m, abs=0.05)
    assert bend_deg(motion, "left_hip", "left_knee", "left_ankle")[-1] < 15
    assert motion.sole_heights[-1, 0] > 0.3


def test_a_pose_is_held_through_the_next_move():
    motion = take_of('move("left arm up, fist"); move("head turn right"); add("pause")').motion
    assert at(motion, "left_wrist", "left_shoulder")[-1, 1] > 0.49
    assert nearest(motion.fingers[-1]).tolist() == ["fist", "relaxed"]


def test_an_action_is_aimed_anew_and_the_rest_of_it_stays():
    before, after = (
        take_of("clap 3 times").motion,
        take_of("clap 3 times", 'move("hands above head", where="in s1")').motion,
    )
    meet = length(at(after, "left_wrist", "right_wrist")) < 0.2
    assert (swings(1.0 * meet, 0.5), at(after, "left_wrist")[meet, 1].min() > 1.7) == (6, True)
    assert abs(at(after, "left_knee") - at(before, "left_knee")).max() < 1e-6
    kick = at(take_of("kick with the left leg", 'move("left leg out", where="in s1")').motion, "left_ankle", "left_hip")
    assert (kick[:, 0].max() > 0.6, kick[:, 2].max() < 0.3) == (True, True)


def test_a_shape_alone_leaves_a_walks_arms_swinging():
    before, after = (take_of("walk 6 steps", *more).motion for more in ((), ['move("hands fist", where="during all")']))
    assert abs(at(after, "left_wrist") - at(before, "left_wrist")).max() < 0.02
    assert nearest(after.fingers[len(after) // 2]).tolist() == ["fist", "fist"]


def test_a_touch_follows_an_edit_of_what_it_touches():
    motion = take_of('move("left hand on ear", hold=2)', 'move("head turn right 50", where="during all")').motion
    ear = at(motion, "head") + motion.world[:, JOINT["head"]] @ (0.082, 0.03, 0)
    assert length(palm_centre(motion, "left") - ear)[-1] < 0.05


POSE = 'move("left hand on right shoulder; right arm out, palm up, point; head tilt left > left knee up, pointed")'


def test_a_move_mirrors_with_its_name():
    take, other = take_of(POSE), take_of(POSE, "mirror it")
    assert abs(other.motion.mirrored().positions[-1] - take.motion.positions[-1]).max() < 0.08
    assert other.plan.sections[0].name.startswith("right hand on left shoulder; left arm out")


def test_a_move_survives_text_json_and_teaching():
    take = take_of(POSE)
    assert from_json(to_json(take.plan)) == from_text(to_text(take.plan), take.plan) == take.plan
    forms = [
        [e.form for e in plan.sections[0].action.cycle[0].events if e.track == "right_hand"]
        for plan in (take.plan, from_text(to_text(take.plan)))
    ]
    assert forms[0] == forms[1]
    taught = take_of(POSE, "call that my flourish", "start over: my flourish", "forget my flourish").motion
    assert abs(taught.positions[-1] - taught.root[-1] - take.motion.positions[-1] + take.motion.root[-1]).max() < 0.06
    assert nearest(taught.fingers[-1])[1] == "point"


def test_a_form_is_typed_and_edited_in_plan_text():
    take = take_of('move("left hand on hip")')
    plan = from_text(to_text(take.plan).replace("shape cup", "shape fist"), take.plan)
    assert plan.sections[0].action.cycle[0].events[0].form == Form(touch="left_hip", shape="fist")
    for form, fault in [("touch moon", "no landmark"), ("ankle 5", "has no ankle"), ("touch left_elbow", "own limb")]:
        with pytest.raises(UserError, match=f"Line 1.*{fault}"):
            from_text(f"Left hand rises up in 1 second, with ({form})")


def test_the_papers_plain_sentence_arrives(chat):
    chat.perform(from_text("Right hand rises up in 0.5 seconds"))
    take = chat.take()
    wrist = at(take.motion, "right_wrist", "spine3")[-1]
    assert length(wrist - take.guide.lanes["right_hand"].places[-1]) < 0.05
    assert wrist[1] > at(take.motion, "head", "spine3")[-1, 1]


@pytest.mark.parametrize(
    ("pose", "words"),
    [
        ("right hand on right elbow", "same limb"),
        ("head turn left 200", "up to 90°"),
        ("left elbow bent 200", "0 to 153°"),
        ("legs forward", "foot on the floor"),
        ("left hand on the moon", "no landmark"),
        ("hand up", "say which"),
        ("left arm sparkle", "not one term"),
        ("wiggle", "must begin with a part"),
        ("feet apart 3 m", "apart"),
    ],
)
def test_what_no_body_can_do_is_declined_with_the_cause(chat, pose, words):
    turn = chat.say(f"move({pose!r})")
    assert (turn.status, words in turn.reply) == ("declined", True)


@pytest.mark.parametrize(
    ("asked", "made", "words"),
    [
        ("left hand on chest", "left hand on belly", "was to be on the chest"),
        ("left arm forward, palm up", "left arm forward, palm down", "palm was to face another way"),
        ("left arm forward, fist", "left arm forward, flat", "shape 'fist'"),
        ("left shoulder abduction 45", "left shoulder abduction 60", "another way"),
        ("head turn left 40", "head turn left 25", "head could not reach"),
        ("left shoulder up", "left shoulder forward", "shoulder was to be at 28°"),
        ("chest shift left", "chest rest", "was to shift 7 cm"),
    ],
)
def test_the_check_objects_to_a_pose_that_is_nearly_right(asked, made, words):
    plan, motion = take_of(f"move({asked!r}, seconds=1, hold=1)").plan, moved(made, seconds=1, hold=1)
    assert words in " ".join(checked(Take(plan, motion)).mismatches)


def test_a_count_that_cannot_be_seen_is_not_done(chat):
    chat.say('move("left hand fist")')
    turn = chat.say("change(count=3)")
    assert turn.status != "done" or swings(curls_deg(chat.take().motion.fingers)[:, 0, 1], 60) >= 5


@pytest.mark.parametrize("edit", ["mirror it", "twice as fast", "bend the right elbow more"])
def test_an_imports_fingers_outlast_an_edit(chat, edit):
    source = moved("left arm forward, peace", hold=2)
    chat.bring(source)
    chat.say(edit)
    assert nearest(chat.take().motion.fingers[-1]).tolist()[edit == "mirror it"] == "peace"


def test_a_taught_import_keeps_its_nearest_shapes(chat):
    chat.bring(moved("left arm forward, horns", hold=1))
    chat.say("call that my riff")
    chat.say("start over: my riff")
    shape = nearest(chat.take().motion.fingers[-3])[0]
    assert (shape, chat.say("forget my riff").status) == ("horns", "answered")


@pytest.mark.parametrize("message", ['move("left arm up"', 'move(open("x"))', 'move("left arm up"); print("a")'])
def test_a_typed_call_is_only_ever_read(chat, message):
    turn = chat.say(message)
    assert (turn.status, "cannot be read" in turn.reply) == ("declined", True)


def test_any_fingers_are_out_and_the_others_shut():
    curls = curls_deg(moved("left hand forward, thumb index pinky").fingers[-1, 0])
    assert (curls < 40).tolist()[:4] == [True, False, True, False]


def test_a_planted_foot_turns_out_on_its_heel():
    motion = moved("left leg turned out 45")
    left, _, forward = at(motion, "left_foot", "left_ankle")[-1]
    assert np.degrees(np.arctan2(left, forward)) == pytest.approx(45, abs=5)
    assert np.ptp(at(motion, "left_ankle")[:, ::2], axis=0).max() < 0.01


def test_one_knee_of_a_wide_stance_bends_alone():
    motion = moved("feet apart 90 cm > left knee bent 60")
    left, right = (bend_deg(motion, f"{side}_hip", f"{side}_knee", f"{side}_ankle")[-1] for side in ("left", "right"))
    assert (left, right < 30) == (pytest.approx(60, abs=12), True)


def test_the_way_to_a_tap_is_not_one_more():
    motion = moved("right hand on crown, tap", count=5)
    crown = at(motion, "head") + motion.world[:, JOINT["head"]] @ (0, 0.15, 0.01)
    assert swings(length(palm_centre(motion, "right") - crown), 0.025) == 10


def test_a_moves_phases_are_timed_and_its_count_is_kept_in_a_cycle():
    slow = take_of('move("right arm up > right arm rest")', 'clip(time, at=down, length="4s")').motion
    assert slow.duration_s > 5
    wings = take_of('move("arms out high > arms out low", count=2); clip(cycle, length="3s")').motion
    assert swings(at(wings, "left_wrist")[:, 1], 0.2) in (4, 5)


@pytest.mark.parametrize("gesture", ["wave", "clap", "raise arm"])
def test_a_stock_gesture_is_made_over_the_chest_of_one_who_lies(gesture):
    motion = take_of(f'clip(start, at=lie); add("{gesture}")').motion
    assert at(motion, "pelvis")[:, 1].max() < 0.2
    assert (at(motion, "right_wrist") - at(motion, "right_wrist")[0]).max() > 0.2


@pytest.mark.parametrize(("angle", "across"), [("abduction 170", 2), ("flexion 170", 0), ("abduction 90", 2)])
def test_an_anatomical_move_keeps_its_plane_and_its_elbow_in_every_repeat(angle, across):
    motion = moved(f"right arm {angle}", count=3)
    arm, speeds = at(motion, "right_wrist", "right_shoulder"), length(np.diff(at(motion, "right_wrist"), axis=0)) * 20
    assert abs(arm[:, across]).max() < 0.12
    assert bend_deg(motion, "right_shoulder", "right_elbow", "right_wrist").max() < 35
    assert np.ptp([each.max() for each in np.array_split(speeds, 3)]) < 0.6


def test_the_legs_stand_still_under_the_arms_and_the_chest():
    motion = take_of('move("arms out", hold=3); move("chest shift left > chest shift right", count=2)').motion
    assert np.ptp(at(motion, "left_ankle")[:, 1]) < 0.008
    assert bend_deg(motion, "left_hip", "left_knee", "left_ankle").max() < 24


def test_a_seated_exercise_stays_seated_through_its_rounds():
    motion = take_of(
        'clip(start, at=sit); move("right knee up", count=2); change(all, times=2, rest=2); add(wave)'
    ).motion
    assert at(motion, "pelvis")[:, 1].max() < 0.6
    assert np.ptp(at(motion, "right_knee")[:, 1]) > 0.18
    assert length(at(motion, "right_wrist")[-1] - at(motion, "right_wrist")[0]) < 0.08


def test_a_clip_ends_at_an_arms_reach_overhead():
    motion = take_of('move("right arm up > right arm rest")', "clip(keep, to=reach)").motion
    assert at(motion, "right_wrist")[-1, 1] > 1.85


@pytest.mark.parametrize(
    ("pose", "column"),
    [
        ("chest shift left", "body"),
        ("pelvis right", "body"),
        ("left shoulder up", "left_arm"),
    ],
)
def test_a_small_move_shows_on_the_staff(pose, column):
    assert any((sign.column, sign.shape) == (column, "pin") for sign in signs_of(take_of(f"move({pose!r})")))


@pytest.mark.parametrize("first", ["add(wave)", 'move("right hand on chin")'])
def test_no_wrist_flips_in_a_cartwheel_that_follows_something(first):
    assert np.degrees(turns_rad(take_of(f"{first}; add(cartwheel)").motion.rotations)).max() < 75


def test_a_touch_ends_when_an_action_takes_the_arm():
    motion = take_of('move("left hand on hip", beats=2); add(march, beats=8); tempo(110)').motion
    assert np.ptp(at(motion, "left_wrist", "left_shoulder")[30:, 2]) > 0.25

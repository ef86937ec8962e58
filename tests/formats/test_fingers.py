"""Fingers: their shapes, and their way through motions, files, rigs and the store."""

import runpy
from base64 import b64decode
from ctypes.util import find_library
from dataclasses import replace
from importlib.util import find_spec

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from lamogen.agent.store.archive import as_stored
from lamogen.generator.body.figure import figure, mannequin
from lamogen.generator.body.flesh import lowest_points
from lamogen.generator.body.hands import FINGERED, FINGERS, POINTS_M, SHAPES, both, curls_deg, nearest, shaped
from lamogen.generator.body.loops import looped
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import JOINT, pair
from lamogen.generator.formats.animation import Animation
from lamogen.generator.formats.files import Options, read_motion, write_motion
from lamogen.generator.formats.gltf.nodes import Nodes
from lamogen.generator.formats.gltf.reading import read_gltf
from lamogen.generator.render.stage import render_frames
from lamogen.generator.retarget.capture import Capture, Rig
from lamogen.generator.retarget.transfer import onto_skeleton
from lamogen.generator.rotations import angle_between, from_rotvec, inverse, length, rotate, to_rotvec
from lamogen.generator.solver.rates import at_rate
from lamogen.ui.server.views import take_view

STRAIGHT = {
    "fist": "",
    "thumb": "thumb",
    "point": "index",
    "gun": "index thumb",
    "peace": "index middle",
    "three": "index middle ring",
    "four": "index middle ring pinky",
    "horns": "index pinky",
    "call": "pinky thumb",
    "flat": "index middle ring pinky thumb",
    "spread": "index middle ring pinky thumb",
}
HELD = 3


def t_pose(*shapes):
    frames = len(shapes)
    root, rotations = np.tile(FINGERED.rest_m[0], (frames, 1)), np.tile(np.eye(3), (frames, 22, 1, 1))
    return Motion(root, rotations, fingers=np.stack([both(shape) for shape in shapes]))


def miss_deg(a, b):
    return np.degrees(length(to_rotvec(inverse(from_rotvec(a)) @ from_rotvec(b))))


@pytest.fixture(scope="module")
def signing(made):
    """A walk in which each hand holds every shape in turn, and the two differ."""
    names = np.repeat([[*SHAPES], [*SHAPES][::-1]], HELD, 1).T
    fingers = np.array([[shaped(name, side) for side, name in enumerate(row)] for row in names])
    return replace(made("walk 6 steps while waving").motion.lasting(len(names)), fingers=fingers)


def test_an_outside_reader_finds_each_shapes_fingers_straight_or_curled(shared, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(shared / "acceptance")
    write_motion(t_pose(*STRAIGHT), tmp_path / "a.bvh")
    body = runpy.run_path(str(shared / "acceptance" / "body.py"))["Body"](tmp_path / "a.bvh")
    for side in ("left", "right"):
        for finger in FINGERS:
            straight, curl = np.array([finger in each for each in STRAIGHT.values()]), body.curl(side, finger)
            assert curl[straight].max() < 40
            assert curl[~straight].min() > (70 if finger == "thumb" else 120)
        assert (body.world(f"{side}_index3") - body.world(f"{side}_index1"))[0, 1] < -0.02


@pytest.mark.parametrize(("shape", "touch"), [("pinch", True), ("ok", True), ("claw", False), ("relaxed", False)])
def test_the_thumb_meets_the_index_finger_only_where_it_should(shape, touch):
    body, (vertices, _) = mannequin(), mannequin().posed(t_pose(shape), 0)
    for side in ("left", "right"):
        index, thumb = (vertices[body.joints[:, 0] == FINGERED.names.index(f"{side}_{n}3")] for n in ("index", "thumb"))
        assert (length(index[:, None] - thumb).min() < 0.003) == touch


def test_a_fist_is_compact_and_no_finger_drags_its_neighbour():
    body, poses = mannequin(), t_pose("fist", "point", "flat")
    fist, point, flat = (body.posed(poses, frame)[0] - FINGERED.rest_m[JOINT["left_wrist"]] for frame in range(3))
    assert (fist[:, 0].max() < 0.135, flat[:, 0].max() > 0.19) == (True, True)
    middle = np.isin(body.joints[:, 0], [FINGERED.names.index(f"left_middle{bone}") for bone in (2, 3)])
    assert middle.sum() > 100
    assert abs(point - fist)[middle].max() < 0.001


@pytest.mark.parametrize("shape", SHAPES)
def test_no_shape_reaches_far_under_the_hands_hull(shape):
    pose = t_pose(shape).shifted(np.array([0, -1.35, 0]))
    lowest = mannequin().posed(pose, 0)[0][abs(mannequin().vertices[:, 0]) > 0.7, 1].min()
    assert lowest - lowest_points(pose)[0][0, pair("wrist")].min() > (-1e-6 if shape in ("relaxed", "flat") else -0.035)


def test_the_nearest_shape_survives_noise(signing):
    noisy = signing.fingers + np.random.default_rng(0).normal(0, 0.02, signing.fingers.shape)
    assert nearest(noisy)[::HELD].T.tolist() == [[*SHAPES], [*SHAPES][::-1]]


def test_a_mirrored_hand_is_the_others_mirror_image(signing):
    wanted = signing.fingered().positions[:, FINGERED.mirrored] * (-1, 1, 1)
    assert signing.mirrored().fingered().positions == pytest.approx(wanted)


def test_every_operation_carries_the_fingers(signing):
    fingers = signing.fingers
    assert np.array_equal(signing[5:9].at_origin().fingers, fingers[5:9])
    assert np.array_equal(signing.lasting(80).fingers[-1], fingers[-1])
    assert np.array_equal(signing.lapped(2).fingers[:3], fingers[[-2, -1, 0]])
    assert signing.at(np.array([2.5])).fingers[0] == pytest.approx(fingers[2:4].mean(0))
    assert at_rate(signing, 60).fingers[::3] == pytest.approx(fingers)
    loop = looped(signing)
    assert loop.fingers[-1] == pytest.approx(loop.fingers[0])
    assert len((slower := at_rate(loop, 24)).fingers) == len(slower)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((f"a.{suffix}", {"bones": bones}) for suffix in ("bvh", "glb") for bones in ("smpl", "mixamo", "unreal")),
        ("a.glb", {"fps": 30}),
        ("a.npz", {}),
        ("a.npz", {"layouts": ["smplx"], "fps": 30}),
    ],
)
def test_writing_then_reading_returns_the_fingers(signing, tmp_path, name, options):
    write_motion(signing, tmp_path / name, Options(**options))
    wanted = signing.resampled(options.get("fps", 20)).fingers
    assert miss_deg(read_motion(tmp_path / name).fingers, wanted).max() < 0.01
    write_motion(replace(signing, fingers=None), tmp_path / name, Options(**options))
    assert read_motion(tmp_path / name).fingers is None


def test_each_take_of_a_glb_keys_every_finger_and_still_ones_once(signing, tmp_path):
    takes = [Animation(signing), Animation(replace(signing, fingers=None))]
    write_motion(takes, tmp_path / "a.glb", Options(bones="mixamo"))
    document = read_gltf(tmp_path / "a.glb").document
    assert {"mixamorig:LeftHandIndex1", "mixamorig:RightHandThumb3"} < {node["name"] for node in document["nodes"]}
    moving, still = document["animations"]
    assert [each["target"] for each in moving["channels"]] == [each["target"] for each in still["channels"]]
    assert [document["accessors"][each["output"]]["count"] for each in still["samplers"]].count(1) == 30


def test_the_csv_has_each_fingers_curl(signing, tmp_path):
    write_motion(signing, tmp_path / "a.csv")
    table = np.genfromtxt(tmp_path / "a.csv", delimiter=",", names=True)
    assert table["right_ring_curl_deg"] == pytest.approx(curls_deg(signing.fingers)[:, 1, 3], abs=1e-3)


def test_an_npz_with_its_hands_apart_or_without_any(signing, tmp_path):
    write_motion(signing, path := tmp_path / "a.npz")
    poses, trans = (np.load(path)[key] for key in ("poses", "trans"))
    body = {"global_orient": poses[:, :3], "body_pose": poses[:, 3:66], "transl": trans, "fps": 20}
    np.savez(path, **body, left_hand_pose=poses[:, 66:111], right_hand_pose=poses[:, 111:])
    assert miss_deg(read_motion(path).fingers, signing.fingers).max() < 0.01
    for width in (6, 45):
        np.savez(path, **body, left_hand_pose=0 * poses[:, :width], right_hand_pose=0 * poses[:, :width])
        assert read_motion(path).fingers is None


def foreign(motion, seed, fingers=FINGERS, bones=3, in_palm=False):
    """On a nameless rig whose joints have any axes and whose fingers come in any order."""
    full, random = motion.fingered(), np.random.default_rng(seed)
    joints = [(FINGERED.parents[joint], joint, FINGERED.offsets_m[joint]) for joint in range(22)]
    joints.append((JOINT["head"], JOINT["head"], (0, 0.15, 0)))
    for side, wrist in enumerate(pair("wrist")):
        for finger in map(FINGERS.index, random.permutation(fingers)):
            points, first = POINTS_M[side, finger, [*range(bones), 3]], 22 + 15 * side + 3 * finger
            turning = [*range(first, first + bones), first + bones - 1]
            if in_palm and FINGERS[finger] != "thumb":
                points, turning = np.vstack([0.3 * points[0], points]), [wrist, *turning]
            for at, offset in enumerate(np.diff(points, axis=0, prepend=0)):
                joints.append((len(joints) - 1 if at else wrist, turning[at], offset))
    parents, turning, offsets = map(list, zip(*joints, strict=True))
    axes = Rotation.random(len(parents), rng=random).as_matrix()
    world, offsets = full.world[:, turning] @ axes, rotate(inverse(axes[parents]), 100 * np.array(offsets))
    turns = [world[:, 0], *(inverse(world[:, parents[1:]]) @ world[:, 1:]).swapaxes(0, 1)]
    rig = Rig([""] * len(parents), parents, offsets, np.tile(np.eye(3), (len(parents), 1, 1)))
    return Capture(rig, turns, [100 * motion.root, *offsets[1:, None]], len(motion), 20)


def ways(motion, finger, bone):
    """(T, 2, 3) of one bone of each hand, in the world."""
    joints = 22 + 3 * FINGERS.index(finger) + bone + np.array([0, 15])
    return rotate(motion.fingered().world[:, joints], np.diff(POINTS_M, axis=2)[:, FINGERS.index(finger), bone])


@given(st.integers(0, 10**6), st.booleans())
def test_fingers_are_found_whatever_their_names_axes_and_order(signing, seed, in_palm):
    again, _ = onto_skeleton(foreign(signing, seed, in_palm=in_palm))
    assert nearest(again.fingers).tolist() == nearest(signing.fingers).tolist()
    for finger in FINGERS:
        assert np.degrees(angle_between(ways(again, finger, 2), ways(signing, finger, 2))).max() < 1


@pytest.mark.parametrize("fingers", [("thumb", "middle"), ("thumb", "index", "middle"), FINGERS])
@pytest.mark.parametrize("bones", [2, 3])
def test_a_rig_with_fewer_fingers_or_joints_moves_them_all(signing, fingers, bones):
    again, _ = onto_skeleton(foreign(signing, 1, fingers, bones))
    wanted = [finger if finger in fingers else "middle" for finger in FINGERS]
    for finger, leader in zip(FINGERS, wanted, strict=True):
        assert np.degrees(angle_between(ways(again, finger, 1), ways(signing, leader, 1))).max() < 1


@pytest.mark.parametrize(
    ("file", "clip", "shapes"),
    [
        ("quaternius", "Punch_Jab", ["fist", "fist"]),
        ("quaternius", "Interact", ["point", "fist"]),
        ("mesh2motion", "Meditate", ["ok", "ok"]),
        ("mesh2motion", "Pushup", ["spread", "spread"]),
        ("mesh2motion", "Rest Pose", None),
        ("kaykit_general", "Rig_Medium|Throw", None),
    ],
)
def test_an_animators_hands_are_kept(shared, tmp_path, file, clip, shapes):
    gltf = read_gltf(shared / "corpus" / "keyframed" / f"{file}.glb")
    gltf.document["animations"] = [each for each in gltf.document["animations"] if each["name"] == clip]
    (tmp_path / "a.glb").write_bytes(gltf.packed())
    fingers = read_motion(tmp_path / "a.glb").fingers
    assert shapes == (None if fingers is None else nearest(fingers[len(fingers) // 2]).tolist())


@pytest.mark.parametrize(
    ("rig", "bone", "finger"),
    [
        ("corpus/keyframed/mesh2motion.glb", ("ring_02_r", "ring_03_r"), "ring"),
        ("corpus/keyframed/mesh2motion.glb", ("thumb_02_r", "thumb_03_r"), "thumb"),
        ("samples/rigs/kenney.glb", ("RightHandIndex2", "RightHandIndex3"), "middle"),
    ],
)
def test_a_rigs_fingers_point_as_the_figures_do(signing, shared, tmp_path, rig, bone, finger):
    write_motion(signing, tmp_path / "a.glb", Options(rig=shared / rig))
    capture = Nodes(read_gltf(tmp_path / "a.glb")).capture()
    places = capture.posed([capture.rig.names.index(name) for name in bone])[1]
    assert np.degrees(angle_between(places[:, 1] - places[:, 0], ways(signing, finger, 1)[:, 1])).max() < 1


def test_a_rig_without_fingers_takes_the_rest(signing, shared, tmp_path):
    write_motion(signing, tmp_path / "a.glb", Options(rig=shared / "samples" / "rigs" / "kaykit_knight.glb"))
    assert read_motion(tmp_path / "a.glb").fingers is None


@pytest.mark.parametrize("fingered", [True, False])
def test_the_store_gives_back_the_fingers(chat, signing, fingered):
    turn = chat.bring(signing if fingered else replace(signing, fingers=None))
    stored = chat._archive.take(chat.id, turn.number).motion.fingers
    assert (
        np.array_equal(stored, as_stored(replace(chat.take(), motion=signing, bare=None)).motion.fingers)
        if fingered
        else stored is None
    )


def test_the_page_is_sent_only_the_frames_at_which_fingers_change(chat, signing):
    chat.bring(replace(signing, fingers=t_pose(*["fist"] * 10, *["peace"] * (len(signing) - 10)).fingers))
    sent = take_view(chat.take())["clip"]["fingers"]
    turns = Rotation.from_quat(np.frombuffer(b64decode(sent["turns"]), "<i2").reshape(-1, 4)).as_rotvec()
    assert (sent["nodes"], sent["keys"]) == ([*range(22, 52)], [0, 9, 10])
    assert nearest(turns.reshape(3, 2, 15, 3))[:, 1].tolist() == ["fist", "fist", "peace"]


def test_a_film_shows_the_fingers(need):
    need(find_library("EGL"), "EGL")
    fist, again, spread = map(np.asarray, render_frames(t_pose("fist", "fist", "spread"), range(3), 320, 320, 0))
    assert ((fist != again).sum(), (fist != spread).any(-1).sum() > 50) == (0, True)


@pytest.mark.parametrize("between", [0, 3])
def test_an_smpl_h_or_smpl_x_body_moves_its_fingers(tmp_path, monkeypatch, need, between):
    need(find_spec("smplx"), "the smplx extra")
    own = np.r_[:22, [JOINT["head"]] * between, 22:52].astype(int)
    parents = [parent + between * (parent >= 22) for parent in np.array(FINGERED.parents)[own]]
    np.savez(
        tmp_path / "body.npz",
        v_template=FINGERED.rest_m[own],
        weights=np.eye(len(own)),
        J_regressor=np.eye(len(own)),
        kintree_table=np.array([parents, range(len(own))]),
        shapedirs=np.zeros((len(own), 3, 10)),
        posedirs=np.zeros((len(own), 3, 207)),
        f=np.arange(51).reshape(-1, 3),
    )
    monkeypatch.setenv("LAMOGEN_BODY", str(tmp_path / "body.npz"))
    fist = t_pose("fist")
    assert figure().posed(fist, 0)[0][-30:] == pytest.approx(fist.fingered().positions[0, -30:], abs=1e-5)

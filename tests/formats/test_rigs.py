"""Finding the human in a file, and putting a motion on other proportions."""

import json
import re
from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from lamogen.agent.exports import as_animation
from lamogen.generator.body.contacts import planted
from lamogen.generator.body.flesh import lowest_points
from lamogen.generator.body.skeleton import ARMS, HUMAN, JOINT, LEGS, PARENTS, pair
from lamogen.generator.errors import UserError
from lamogen.generator.formats.files import Options, read_motion, write_motion
from lamogen.generator.formats.gltf.keys import Keys
from lamogen.generator.formats.gltf.nodes import Nodes
from lamogen.generator.formats.gltf.reading import read_gltf
from lamogen.generator.formats.gltf.vrm import VRM_NAMES
from lamogen.generator.formats.imports import import_all, read_rig, surveyed
from lamogen.generator.metrics.physical import joint_error_cm
from lamogen.generator.retarget.capture import Rig
from lamogen.generator.retarget.humanoid import NEEDED, humanoid_of
from lamogen.generator.retarget.touches import palms_of

WALK = "walk 3 steps while waving, turn left, then kick"
RIGS = ("samples/rigs/kenney.glb", "samples/rigs/kaykit_knight.glb", "corpus/keyframed/quaternius.glb")
LYING = r"(?i)crawl|push_?up|swim_fwd|flying|sleeping|lie_(idle|pose)|death_._pose"
ENDS_LYING, CHANGES = r"(?i)death|lie_down", r"(?i)death|lie_|roll$|backflip|spawn|sit_ups|sit_floor|meditate|hunched"
ALOFT = r"(?i)fly|levitate|swim|jump|spawn|running|jog|sit_chair"


@pytest.fixture
def edited(made, tmp_path):
    """`edited(change)` is the path of a GLB of the walk, once `change(document)` has been at it."""

    def write(change, name="edited.glb"):
        write_motion(made(WALK).motion, tmp_path / "plain.glb")
        change((gltf := read_gltf(tmp_path / "plain.glb")).document)
        (tmp_path / name).write_bytes(gltf.packed())
        return tmp_path / name

    return write


def nameless(document):
    for node in document["nodes"]:
        del node["name"]


def test_every_published_clip_lies_stands_or_flies_as_its_name_says(shared):
    paths, wrong = [*(shared / "corpus/keyframed").glob("*.glb"), shared / RIGS[1]], []
    clips = [each for path in paths for each in import_all(path, None)]
    for each in clips:
        joints, lowest_m = each.motion.positions, lowest_points(each.motion)[0].min(1)
        rise = joints[:, JOINT["neck"]] - joints[:, 0]
        upright = rise[:, 1] / np.linalg.norm(rise, axis=1)
        right = (
            np.median(upright) < 0.6
            if re.search(LYING, each.clip)
            else upright[-1] < 0.6 < upright[0]
            if re.search(ENDS_LYING, each.clip)
            else re.search(CHANGES, each.clip) or np.median(upright) > 0.3
        )
        grounded = lowest_m.min() > -0.05 and (np.median(lowest_m) < 0.05 or re.search(ALOFT, each.clip))
        wrong += [each.clip] * (not (right and grounded))
    assert (len(clips), wrong) == (252, [])


@pytest.mark.parametrize("name", ["z_up_wave.bvh", "short_thighs_wave.bvh"])
@pytest.mark.parametrize("named", [True, False])
def test_the_awkward_samples_stand_and_wave(shared, tmp_path, name, named):
    text = (shared / "samples" / name).read_text()
    (tmp_path / name).write_text(
        text if named else re.sub(r"(JOINT|ROOT) \w+", lambda found: f"{found[1]} n{found.start()}", text)
    )
    joints = read_motion(tmp_path / name).positions
    assert (joints[:, JOINT["head"], 1].min() > 1.45, abs(joints[:, pair("foot"), 1]).max() < 0.04) == (True, True)
    assert joints[:, ARMS[2], 1].max() > 1.5


@pytest.mark.parametrize("message", [WALK, "do 2 push-ups"])
def test_joints_with_z_up_are_stood_on_their_floor(made, tmp_path, message):
    np.save(
        tmp_path / "a.npy", made(message).motion.positions @ Rotation.from_euler("x", -90, degrees=True).as_matrix()
    )
    assert abs(read_motion(tmp_path / "a.npy").positions - made(message).motion.positions).max() < 1e-3


@pytest.mark.parametrize("rig", RIGS)
def test_shape_alone_finds_what_the_names_do(shared, rig):
    own = Nodes(read_gltf(shared / rig)).rig
    by_name, by_shape = (
        humanoid_of(each, own.rest[1][None]) for each in (own, replace(own, names=[""] * len(own.names)))
    )
    assert (by_name.by, by_shape.by) == ("its bones' names", "its shape")
    assert [by_shape.joints[name] for name in (*NEEDED, "head")] == [by_name.joints[name] for name in (*NEEDED, "head")]


SPELLINGS = {
    "Bip01 {S} {}": "Thigh Calf Foot UpperArm Forearm Hand",
    "{s}{}": "ThighBend Shin Foot ShldrBend ForearmBend Hand",
    "J_Bip_{S}_{}": "UpperLeg LowerLeg Foot UpperArm LowerArm Hand",
    "Character1_{Side}{}": "UpLeg Leg Foot Arm ForeArm Hand",
    "{Side}{}": "Hip Knee Ankle Shoulder Elbow Wrist",
    "DEF-{}.{S}": "thigh shin foot upper_arm forearm hand",
    "{}_{s}": "thigh calf foot upperarm lowerarm hand",
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_well_known_names_are_read_whatever_the_proportions(spelling):
    names, parts = [f"node{at}" for at in range(22)], SPELLINGS[spelling].split()
    for joints, part in zip((*LEGS, *ARMS), parts, strict=True):
        for joint, side in zip(joints, ("Left", "Right"), strict=True):
            names[joint] = spelling.format(part, Side=side, S=side[0], s=side[0].lower())
    offsets = (
        HUMAN.offsets_m
        * np.where(np.isin(range(22), ARMS[1]), 3, np.where(np.isin(range(22), LEGS[1:]), 0.3, 1))[:, None]
    )
    rig = Rig(
        [*names, "ik_foot_l", "thigh_twist_01_l"],
        [*PARENTS, 0, 1],
        np.vstack([offsets, np.ones((2, 3))]),
        np.tile(np.eye(3), (24, 1, 1)),
    )
    found = humanoid_of(rig, rig.rest[1][None])
    assert [found.joints[name] for name in (*NEEDED, "head", "spine3")] == [
        JOINT[name] for name in (*NEEDED, "head", "spine3")
    ]


def test_feet_under_the_root_are_read_and_driven(made, edited, tmp_path):
    def detached(document):
        for knee, ankle in zip(*LEGS[1:], strict=True):
            del document["nodes"][knee]["children"]
            document["nodes"][52]["children"].append(ankle)
            document["nodes"][ankle]["translation"] = HUMAN.rest_m[ankle].tolist()

    write_motion(motion := made(WALK).motion, tmp_path / "a.glb", Options(rig=edited(detached)))
    assert joint_error_cm(motion, read_motion(tmp_path / "a.glb")) < 2


@pytest.mark.parametrize("change", [nameless, lambda document: None])
def test_a_four_legged_animal_is_refused(edited, change):
    def four_legged(document):
        change(document)
        del document["skins"][0]["inverseBindMatrices"], document["animations"]
        document["nodes"][JOINT["spine1"]]["rotation"] = Rotation.from_euler("x", 90, degrees=True).as_quat().tolist()
        for shoulder, degrees in zip(ARMS[0], (-90, 90), strict=True):
            document["nodes"][shoulder]["rotation"] = Rotation.from_euler("y", degrees, degrees=True).as_quat().tolist()

    with pytest.raises(UserError, match="four legs"):
        read_rig(edited(four_legged))


@pytest.mark.parametrize("scale", [[-1, 1, 1], [-0.01, -0.01, -0.01]])
def test_a_mirrored_scale_mirrors_the_motion_and_still_wears_one(made, edited, tmp_path, scale):
    def mirrored(document):
        document["nodes"][53] |= {"scale": scale, "rotation": [1, 0, 0, 0] if scale[1] < 0 else [0, 0, 0, 1]}

    motion, path = made(WALK).motion, edited(mirrored)
    assert joint_error_cm(motion.mirrored(), read_motion(path)) < 2
    write_motion(motion, tmp_path / "a.glb", Options(rig=path))
    assert joint_error_cm(motion, read_motion(tmp_path / "a.glb")) < 2


def test_a_rig_that_was_saved_in_a_pose_is_worn_as_it_was_bound(made, edited, tmp_path):
    def posed(document):
        for joint in (3, 4, 7, 12, 15, 18):
            document["nodes"][joint]["rotation"] = Rotation.from_euler("xy", [35, 20], degrees=True).as_quat().tolist()

    write_motion(motion := made(WALK).motion, tmp_path / "a.glb", Options(rig=edited(posed)))
    assert joint_error_cm(motion, read_motion(tmp_path / "a.glb")) < 2


def test_keys_step_curve_and_turn_evenly():
    times_s, at = np.array([0, 2.0]), np.array([0, 0.5, 2])
    assert Keys(0, "translation", times_s, np.array([[0.0], [4]]), "STEP").at(at)[:, 0].tolist() == [0, 0, 4]
    cubic = np.array([[9.0], [0], [0], [12], [8], [9]])  # t³, with its slopes.
    assert Keys(0, "translation", times_s, cubic, "CUBICSPLINE").at(at)[:, 0] == pytest.approx(at**3)
    turns = Rotation.from_euler("y", [[0], [160]], degrees=True).as_quat() * [[1], [-1]]
    between = Rotation.from_quat(Keys(0, "rotation", times_s, turns, "LINEAR").at(at))
    assert np.degrees(between.magnitude()) == pytest.approx([0, 40, 160])


def test_the_first_of_several_animations_is_told_of(shared):
    (first,) = import_all(shared / RIGS[2])
    assert "first of its 44 animations" in first.remarks[0]
    with pytest.raises(UserError, match="no animation 'Skip'; it has Crouch_Fwd_Loop"):
        read_motion(shared / RIGS[2], "Skip")


@pytest.mark.parametrize("version", [0, 1])
def test_a_vrm_is_worn_by_its_own_map_and_faces_its_own_way(made, edited, tmp_path, version):
    def as_vrm(document):
        nameless(document)
        bones = {name: {"node": node} for node, name in enumerate(VRM_NAMES.values())}
        listed = [{"bone": name} | own for name, own in bones.items()]
        document["extensions"] = {
            "VRMC_vrm" if version else "VRM": {"humanoid": {"humanBones": bones if version else listed}}
        }
        document["nodes"][53]["rotation"] = [0, 1 - version, 0, version]

    motion, path = made(WALK).motion, edited(as_vrm, "a.vrm")
    assert surveyed(path).by == "its bone map"
    write_motion(motion, tmp_path / "a.glb", Options(rig=path))
    assert (
        abs(read_motion(tmp_path / "a.glb").root - motion.moved(np.pi * (1 - version), np.zeros(3)).root).max() < 0.05
    )


def test_a_vrm_animation_maps_its_bones_and_is_valid(made, tmp_path, validate):
    write_motion(made(WALK).motion, tmp_path / "a.vrma")
    validate(tmp_path / "a.vrma")
    document = read_gltf(tmp_path / "a.vrma").document
    bones = document["extensions"]["VRMC_vrm_animation"]["humanoid"]["humanBones"]
    assert {"hips", "upperChest", "leftThumbMetacarpal", "rightLittleDistal", "leftToes"} < {*bones}
    moved = [
        each["target"]["node"] for each in document["animations"][0]["channels"] if each["target"]["path"] != "rotation"
    ]
    assert moved == [bones["hips"]["node"]]


def test_a_bone_map_corrects_what_was_found_and_stays_with_an_export(made, shared, tmp_path):
    rig, motion = shared / RIGS[1], made(WALK).motion
    write_motion(motion, tmp_path / "a.glb", Options(rig=rig, bone_map={"left_wrist": "hand.l", "left_foot": ""}))
    assert [surveyed(tmp_path / "a.glb").bones[name] for name in ("left_wrist", "left_foot")] == ["hand.l", ""]
    for bones, cause in (({"nose": "head"}, "no joint"), ({"head": "x"}, "no bone 'x'"), ({"left_knee": ""}, "needs")):
        with pytest.raises(UserError, match=cause):
            read_motion(rig, bone_map=bones)


def test_a_gltf_reads_only_the_files_beside_it(made, tmp_path):
    write_motion(made(WALK).motion, tmp_path / "a.glb")
    gltf, inner = read_gltf(tmp_path / "a.glb"), tmp_path / "inner"
    inner.mkdir()
    for folder, uri in ((inner, "my%20data.bin"), (tmp_path, "../outside.bin")):
        (folder / ("my data.bin" if folder == inner else "outside.bin")).write_bytes(gltf.buffer)
        (inner / f"{folder == inner}.gltf").write_text(
            json.dumps(gltf.document | {"buffers": [{"uri": uri}]}), "utf-8-sig"
        )
    assert len(read_motion(inner / "True.gltf")) == len(made(WALK).motion)
    with pytest.raises(UserError, match=r"outside\.bin, which is not beside it"):
        read_motion(inner / "False.gltf")


@pytest.fixture(scope="module", params=RIGS)
def rigged(shared, request):
    return read_rig(shared / request.param)


def test_a_rigs_feet_stay_planted(rigged, made, tmp_path):
    take, own = made("walk 5 steps, turn left, then walk 3 steps"), rigged.character
    capture = Nodes(rigged.animated([as_animation(take)])).capture()
    feet = own.metres * capture.posed(own.body.sources)[1][:, [LEGS[2], pair("foot")]]
    speeds = np.linalg.norm(np.diff(feet, axis=0), axis=-1).min(1)[planted(take.motion)[:-1]] * 20
    assert speeds.mean() < 0.01


@pytest.mark.parametrize("message", ["crawl forward", "lie down", "do 2 push-ups", "kneel"])
def test_nothing_of_a_rig_sinks_or_floats(rigged, made, message):
    motion = rigged.character.fitted(made(message).motion)
    lowest_m = rigged.character.physique.lowest_m(motion, list(range(22))).min(1) / rigged.character.physique.height_m
    assert (lowest_m.min() > -0.01, np.median(lowest_m) < 0.01) == (True, True)


def test_kenneys_skin_stays_over_the_floor_in_a_crawl(shared, made):
    rigged = read_rig(shared / RIGS[0])
    costume = rigged.costume(motion := rigged.character.fitted(made("crawl forward").motion))
    assert min(vertices[:, 1].min() for frame in range(len(motion)) for vertices, _ in costume.posed(frame)) > -0.025


def test_a_rigs_hands_clap_and_reach_a_thing(rigged, made):
    own = rigged.character
    clap = palms_of(own.fitted(made("clap 3 times").motion), own.physique)
    assert np.linalg.norm(np.diff(clap, axis=1), axis=-1).min() < 0.03
    scene = as_animation(made("Press a switch on the wall 1 m ahead, 1.6 m up."))
    motion, wrist = rigged.wearing(scene).motion, ARMS[2][1]
    hand = motion.positions[:, [wrist]] + own.physique.flesh[wrist] @ motion.world[:, wrist].swapaxes(1, 2)
    assert np.linalg.norm(hand - (0, 1.6, 1), axis=-1).min() < 0.035 * own.physique.height_m


def test_a_rigs_hand_goes_to_its_own_head(shared, made):
    own = read_rig(shared / RIGS[0]).character
    motion = own.fitted(made("touch your nose with the right hand").motion)
    middle, half = (each[2] for each in own.physique.boxes)
    seen = np.einsum("tji,tj->ti", motion.world[:, 15], palms_of(motion, own.physique)[:, 1] - motion.positions[:, 15])
    assert 0.9 < np.linalg.norm((seen - middle) / half, axis=1).min() < 1.5

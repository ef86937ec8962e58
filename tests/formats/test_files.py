import gc
import re
import sys
import zipfile
from ctypes.util import find_library
from importlib.util import find_spec
from types import SimpleNamespace

import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageSequence
from scipy.spatial.transform import Rotation

from lamogen.agent.exports import as_animation, save_takes
from lamogen.generator.body.figure import figure
from lamogen.generator.body.skeleton import HUMAN, PARENTS
from lamogen.generator.corpus import clip_ids, read_corpus
from lamogen.generator.errors import UserError
from lamogen.generator.formats.arrays.humanml import features_of
from lamogen.generator.formats.files import Options, read_motion, write_motion
from lamogen.generator.formats.gltf.reading import read_gltf
from lamogen.generator.metrics.physical import joint_error_cm
from lamogen.generator.render import films, stage
from lamogen.generator.retarget.capture import Capture, Rig
from lamogen.generator.retarget.transfer import onto_skeleton
from lamogen.generator.rotations import inverse, rotate
from lamogen.generator.solver.rates import at_rate


@pytest.fixture(scope="module")
def take(made):
    return made("walk 3 steps while waving, turn left, then kick")


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.bvh", {}),
        ("a.BVH", {"bones": "unreal", "fps": 60}),
        ("a.glb", {"bones": "mixamo", "fps": 30}),
        ("a.npz", {}),
        ("a.npz", {"layouts": ["smplx"], "fps": 30}),
        ("a.npy", {}),
    ],
)
def test_writing_then_reading_returns_the_joints(take, tmp_path, name, options):
    write_motion(take.motion, tmp_path / name, Options(**options))
    wanted = at_rate(take.motion, options.get("fps", 20))
    assert abs(read_motion(tmp_path / name).positions - wanted.positions).max() < 1e-3


def test_the_features_come_back_through_smpls_proportions(take, tmp_path):
    write_motion(take.motion, tmp_path / "a.npy", Options(layouts=["features"]))
    assert joint_error_cm(take.motion, again := read_motion(tmp_path / "a.npy")) < 3
    assert abs(again.root - take.motion.root).max() < 0.05


def test_a_file_as_people_save_it_reads_like_a_clean_one(take, tmp_path):
    write_motion(take.motion, path := tmp_path / "a.bvh")
    clean = read_motion(path)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n").replace(b" ", b"\t"))
    assert np.array_equal(read_motion(path).rotations, clean.rotations)
    path.write_text(path.read_text("utf-8-sig"), "utf-16")
    assert np.array_equal(read_motion(path).rotations, clean.rotations)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("listed", ["held_out", "held_out.bvh"])
def test_a_corpus_reads_alike_however_its_text_was_saved(take, tmp_path, encoding, listed):
    (tmp_path / "texts").mkdir()
    for name in ("trained", "held_out"):
        write_motion(take.motion[:3], tmp_path / "motions" / f"{name}.bvh")
        (tmp_path / "texts" / f"{name}.txt").write_text("a plié, then a 90° turn\r\n", encoding)
    (tmp_path / "test.txt").write_text(f"{listed}\r\n", encoding)
    assert [(clip.id, clip.captions) for clip in read_corpus(tmp_path, "train")] == [
        ("trained", ("a plié, then a 90° turn",))
    ]
    (tmp_path / "train.txt").write_text("trained\nheld_out")
    assert (clip_ids(tmp_path, "train"), clip_ids(tmp_path, "test")) == (["trained"], ["held_out"])


def test_an_array_that_declares_more_than_it_holds_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.npz", "w") as archive:
        for name in ("poses", "trans", "fps"):
            with archive.open(f"{name}.npy", "w") as file:
                header = {"descr": "<f8", "fortran_order": False, "shape": (10**11, 156)}
                np.lib.format.write_array_header_1_0(file, header)
    with pytest.raises(UserError, match="damaged"):
        read_motion(tmp_path / "a.npz")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[: len(text) // 2], "truncated"),
        (lambda text: re.sub(r"\S+\n$", "nan\n", text), "NaN"),
        (lambda text: re.sub(r"Frames: \d+", "Frames: 9999999", text), "limit"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(take, tmp_path, damage, cause):
    write_motion(take.motion, path := tmp_path / "a.bvh")
    path.write_text(damage(path.read_text()))
    with pytest.raises(UserError, match=cause):
        read_motion(path)


def test_pickles_odd_layouts_and_snakes_are_refused(tmp_path):
    np.savez(tmp_path / "a.npz", poses=np.array([{}]), trans=np.zeros((1, 3)), fps=30)
    np.save(tmp_path / "a.npy", np.zeros((5, 7)))
    joint = "JOINT j { OFFSET 0 1 0 CHANNELS 1 Xrotation "
    (tmp_path / "a.bvh").write_text(f"HIERARCHY {joint * 9}{'} ' * 9} MOTION Frames: 1 Frame Time: 0.1 {'0 ' * 9}")
    for name, cause in (("a.npz", "pickled"), ("a.npy", "layout"), ("a.bvh", "humanoid")):
        with pytest.raises(UserError, match=cause):
            read_motion(tmp_path / name)


@given(st.integers(0, 10**6), st.sampled_from([0.01, 1, 39.4, 1000]), st.booleans())
def test_any_names_rest_pose_units_and_up_axis(take, seed, units, z_up):
    motion, parents = take.motion, [*PARENTS, 15, 20, 21]
    frames = Rotation.random(len(parents), rng=seed).as_matrix()
    offsets = np.vstack([HUMAN.offsets_m, (0, 0.15, 0), (0.1, 0, 0), (-0.1, 0, 0)]) * units
    upright = Rotation.from_euler("x", 90 * z_up, degrees=True).as_matrix()
    world = upright @ motion.world[:, [*range(22), 15, 20, 21]] @ frames
    offsets = rotate(inverse(frames[parents]), offsets)
    turns = [
        world[:, 0],
        *(inverse(world[:, parent]) @ world[:, joint] for joint, parent in enumerate(parents) if joint),
    ]
    rig = Rig([""] * len(parents), parents, offsets, np.tile(np.eye(3), (len(parents), 1, 1)))
    capture = Capture(rig, turns, [units * motion.root @ upright.T, *offsets[1:, None]], len(motion), 20)
    assert joint_error_cm(motion, onto_skeleton(capture)[0]) < 3.5


@pytest.mark.parametrize(
    ("name", "check"),
    [
        ("accad_female1_walk_backwards.bvh", lambda facts: re.fullmatch("B{10,}", facts["steps"])),
        ("accad_male1_walk_turn_left_90.bvh", lambda facts: 75 < facts["turn_left_deg"] < 110),
        ("accad_male2_kick_right.bvh", lambda facts: (facts["right_kicks"], facts["left_kicks"]) == (1, 0)),
        ("cmu_02_01_walk.bvh", lambda facts: re.fullmatch("F{4,6}", facts["steps"])),
        ("cmu_02_04_jump_balance.bvh", lambda facts: facts["jumps"] == 1),
        ("humanml3d_012314_features.npy", lambda facts: facts["left_raises"] == 1),
        ("humanml3d_012314_joints.npy", lambda facts: facts["left_raises"] == 1),
        ("z_up_wave.bvh", lambda facts: "w" in facts["order"].lower()),
    ],
)
def test_each_sample_stands_on_the_floor_and_does_what_its_name_says(shared, measure, name, check):
    facts = measure(read_motion(shared / "samples" / name).at_origin())
    assert check(facts)
    assert (facts["sink_cm"] < 2.5, facts["airborne_share"] < 0.2, facts["last_neck_m"] > 1.1) == (True,) * 3


def test_kit_mls_21_joints_in_millimetres_are_read(take, tmp_path):
    joints = take.motion.positions[:, [0, 3, 9, 12, 15, 16, 18, 20, 17, 19, 21, 1, 4, 7, 10, 10, 2, 5, 8, 11, 11]]
    joints[:, [15, 20]] += 0.05 * take.motion.world[:, [7, 8]][..., 2]
    np.save(tmp_path / "kit.npy", 1000 * joints)
    motion = read_motion(tmp_path / "kit.npy")
    assert motion.fps == 12.5
    assert joint_error_cm(take.motion, motion) < 4


def test_the_features_are_humanml3ds_own(shared):
    joints, features = (np.load(shared / "samples" / f"humanml3d_012314_{kind}.npy") for kind in ("joints", "features"))
    assert abs(features_of(joints.astype(float)) - features)[:-1].mean() < 1e-3


def test_a_motion_goes_onto_a_rig_in_other_units_and_axes(take, tmp_path):
    write_motion(take.motion[:2], rig := tmp_path / "rig.glb")
    gltf = read_gltf(rig)
    for node in gltf.document["nodes"][:52]:
        x, y, z = node["translation"]
        node["translation"] = [80 * x, 80 * y, 80 * z]
    gltf.document["nodes"][0] |= {"translation": [0, 0.8, -74.8], "rotation": [-(0.5**0.5), 0, 0, 0.5**0.5]}
    gltf.document["nodes"][53] |= {"scale": [0.01] * 3, "rotation": [0.5**0.5, 0, 0, 0.5**0.5]}
    rig.write_bytes(gltf.packed())
    write_motion(take.motion, tmp_path / "on.glb", Options(rig=rig))
    again = read_motion(tmp_path / "on.glb")
    assert joint_error_cm(take.motion, again) < 3.5
    assert abs(again.root[-1] - take.motion.root[-1]).max() < 0.05


def test_every_kind_of_glb_passes_the_khronos_validator(take, made, tmp_path, validate):
    save_takes({"one": take, "two": made("jump")}, tmp_path / "a.glb", bones="unreal")
    write_motion(as_animation(take), tmp_path / "b.glb", Options(rig=tmp_path / "a.glb"))
    for name in ("a.glb", "b.glb"):
        validate(tmp_path / name)
    one, two = read_gltf(tmp_path / "a.glb").document["animations"]
    assert (one["name"], two["name"]) == ("one", "two")
    assert {"seed", "weights", "credits", "sections", "footfalls"} <= {*one["extras"]}


def test_the_csv_has_angles_and_contacts(take, tmp_path):
    write_motion(take.motion, tmp_path / "a.csv", Options(fps=40))
    table = np.genfromtxt(tmp_path / "a.csv", delimiter=",", names=True)
    assert (len(table), {*table["left_contact"]}) == (2 * len(take.motion), {0, 1})
    assert table["right_knee_flexion_deg"].max() > 60


def test_films_show_the_figure_moving(take, tmp_path, need):
    need(find_library("EGL"), "EGL")
    for suffix in ("mp4", "gif", "png"):
        write_motion(take.motion[20:26], tmp_path / f"a.{suffix}")
    frames = [frame.to_ndarray(format="gray").astype(float) for frame in av.open(tmp_path / "a.mp4").decode()]
    assert len(frames) == Image.open(tmp_path / "a.gif").n_frames == 6
    assert abs(frames[0] - frames[-1]).mean() > 0.5
    assert np.asarray(Image.open(tmp_path / "a.png")).std() > 20


def test_a_gif_keeps_time_and_holds_no_frames_in_memory(take, tmp_path, monkeypatch):
    most = []

    def counting(picture, *given, **named):
        made = quantize(picture, *given, **named)
        most.append(sum(type(each) is Image.Image for each in gc.get_objects()))
        return made

    quantize = Image.Image.quantize
    monkeypatch.setattr(Image.Image, "quantize", counting)
    monkeypatch.setattr(
        films, "render_frames", lambda _, frames, *size, **scene: (Image.new("RGB", size, 8 * n) for n in frames)
    )
    write_motion(take.motion[:20], tmp_path / "a.gif", Options(fps=30))
    delays = [frame.info["duration"] for frame in ImageSequence.Iterator(Image.open(tmp_path / "a.gif"))]
    assert (len(delays), sum(delays), most[-1] - most[2]) == (30, 1000, 0)


@pytest.mark.parametrize(("platform", "advice"), [("linux", "EGL"), ("darwin", "macOS"), ("win32", "Windows")])
def test_the_advice_on_rendering_fits_the_platform(take, tmp_path, monkeypatch, platform, advice):
    monkeypatch.setitem(sys.modules, "pyrender", None)
    monkeypatch.setattr(stage, "sys", SimpleNamespace(platform=platform))
    with pytest.raises(UserError, match=advice) as raised:
        write_motion(take.motion, tmp_path / "a.png")
    assert ("apt" in str(raised.value)) == (platform == "linux")


def test_the_users_smpl_body_is_the_figure(tmp_path, monkeypatch, need):
    need(find_spec("smplx"), "the smplx extra")
    body, joints = figure(), np.vstack([HUMAN.rest_m, HUMAN.rest_m[-2:]])
    vertices = np.vstack([joints, body.vertices[:276]]) - (0, 1.1, 0)
    weights = np.eye(24)[np.r_[:24, np.minimum(body.joints[:276, 0], 21)]]
    tree = np.array([[*PARENTS, 20, 21], range(24)])
    arrays = {
        "shapedirs": np.zeros((300, 3, 10)),
        "posedirs": np.zeros((300, 3, 207)),
        "f": np.arange(300).reshape(-1, 3),
    }
    np.savez(
        tmp_path / "smpl.npz",
        v_template=vertices,
        weights=weights,
        J_regressor=np.eye(24, 300),
        kintree_table=tree,
        **arrays,
    )
    monkeypatch.setenv("LAMOGEN_BODY", str(tmp_path / "smpl.npz"))
    assert np.allclose(figure().vertices[:22], HUMAN.rest_m, atol=1e-5)
    assert len(figure().vertices) == 300

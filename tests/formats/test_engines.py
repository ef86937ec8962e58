"""What other programs make of the files: Blender and three.js, in both directions."""

import json

import numpy as np
import pytest

from lamogen.agent.exports import as_animation, save_takes
from lamogen.generator.body.skeleton import NAMES
from lamogen.generator.formats.fbx.reading import read_fbx
from lamogen.generator.formats.files import Options, read_motion, write_motion
from lamogen.generator.formats.gltf.nodes import Nodes
from lamogen.generator.formats.gltf.reading import read_gltf
from lamogen.generator.formats.imports import read_rig, surveyed
from lamogen.generator.metrics.physical import joint_error_cm
from lamogen.generator.solver.rates import at_rate

WALK = "walk 3 steps while waving, turn left, then kick"


def places_in(path):
    """Each node's in each frame of the first animation, by name."""
    nodes = Nodes(read_fbx(path) if path.suffix == ".fbx" else read_gltf(path))
    return dict(zip(nodes.rig.names, nodes.capture().posed()[1].swapaxes(0, 1), strict=True))


@pytest.fixture(scope="module")
def exchanged(made, shared, blender, tmp_path_factory):
    folder = tmp_path_factory.mktemp("exchanged")
    for suffix in ("glb", "fbx"):
        write_motion(as_animation(made(WALK)), folder / f"figure.{suffix}", Options(fps=30))
        write_motion(made(WALK).motion, folder / f"rig.{suffix}", Options(30, rig=shared / "samples/rigs/kenney.glb"))
    paths = sorted(folder.iterdir())
    return folder, {path.name: own for path, own in zip(paths, blender("exchange.py", *paths).values(), strict=True)}


@pytest.mark.parametrize("name", ["figure.glb", "figure.fbx", "rig.glb", "rig.fbx"])
def test_blender_reads_ours_within_a_millimetre(exchanged, made, name):
    (folder, seen), motion = exchanged, at_rate(made(WALK).motion, 30)
    ours = places_in(folder / f"{name.partition('.')[0]}.glb")
    ours |= dict(zip(NAMES, motion.positions.swapaxes(0, 1), strict=True))
    assert max(abs(own - ours[bone][::7]).max() for bone, own in seen[name]["bones"].items()) < 1e-3
    assert (seen[name]["frames"], len(seen[name]["bones"]) > 30) == (len(motion), True)
    assert np.allclose(seen[name]["extents"], seen[name.replace("fbx", "glb")]["extents"], atol=1e-3)
    assert abs(np.min(seen[name]["extents"])) < 0.03
    assert bool(seen[name]["pictures"]) == name.startswith("rig")


@pytest.mark.parametrize("kind", ["blender.fbx", "z_up.fbx", "draco.glb", "blender.gltf"])
@pytest.mark.parametrize("body", ["figure", "rig"])
def test_we_read_blenders(exchanged, made, body, kind):
    (folder, seen), path = exchanged, exchanged[0] / f"{body}.glb.{kind}"
    theirs = places_in(path)
    assert max(abs(own - theirs[bone][::7]).max() for bone, own in seen[f"{body}.glb"]["bones"].items()) < 1e-3
    assert joint_error_cm(at_rate(made(WALK).motion, 30), read_motion(path)) < (1.5 if body == "figure" else 6)
    height_m = read_rig(folder / f"{body}.glb").character.physique.height_m
    assert read_rig(path).character.physique.height_m == pytest.approx(height_m, abs=0.005)


def test_a_rig_from_an_fbx_or_with_draco_goes_out_as_a_valid_glb(exchanged, made, tmp_path, validate):
    wanted = places_in(exchanged[0] / "rig.glb")
    for kind in ("fbx", "glb.blender.fbx", "glb.draco.glb"):
        write_motion(made(WALK).motion, tmp_path / "a.glb", Options(30, rig=exchanged[0] / f"rig.{kind}"))
        validate(tmp_path / "a.glb", warnings="draco" in kind)  # Blender hangs its mesh under the armature.
        assert abs(places_in(tmp_path / "a.glb")["LeftFoot"] - wanted["LeftFoot"]).max() < 0.02
        assert read_gltf(tmp_path / "a.glb").document.get("images") or "blender" in kind  # It left the picture out.


@pytest.mark.parametrize("packing", [["-cc"], ["-cz", "-ce", "khr"]])
def test_meshopt_files_are_read_and_worn(made, node, tmp_path, validate, packing):
    write_motion(motion := made(WALK).motion, tmp_path / "a.glb")
    node(
        "node_modules/gltfpack/cli.js",
        "-i",
        tmp_path / "a.glb",
        "-o",
        packed := tmp_path / "b.glb",
        "-af",
        20,
        "-kn",
        *packing,
    )
    assert b"meshopt" in packed.read_bytes()
    assert joint_error_cm(motion, read_motion(packed)) < 1.5
    write_motion(motion, tmp_path / "c.glb", Options(rig=packed))
    assert abs(places_in(tmp_path / "c.glb")["head"] - motion.positions[:, 15]).max() < 0.03


@pytest.mark.parametrize(("name", "fps", "rig"), [("a.glb", 20, ""), ("a.glb", 60, "x"), ("a.fbx", 30, "")])
def test_three_js_plays_a_loop_across_its_seam_with_no_jump(made, node, tmp_path, name, fps, rig):
    take = made("walk cycle in place")
    write_motion(made("bow").motion, tmp_path / "rig.glb")
    write_motion(as_animation(take), tmp_path / name, Options(fps, rig=(rig and tmp_path / "rig.glb") or None))
    played = json.loads(node("play.mjs", tmp_path / name, 1 / 120, round(240 * take.motion.duration_s)))
    joints = np.array(
        [
            played["places"][name][:: len(played["places"][name]) // round(240 * take.motion.duration_s)]
            for name in NAMES
        ]
    )
    steps = np.linalg.norm(np.diff(joints, axis=1), axis=2).max(0)
    seam = round(120 * played["duration"])
    assert played["duration"] == pytest.approx(take.motion.duration_s, abs=1e-3)
    over, rest = steps[seam - 6 : seam + 6], steps[6 : seam - 6]
    assert 0.7 * rest.min() < over.min() < over.max() < 1.1 * rest.max()


@pytest.mark.parametrize("suffix", ["glb", "gltf", "fbx", "vrma"])
def test_a_loop_comes_back_as_it_went(made, tmp_path, suffix):
    write_motion(motion := made("walk cycle").motion, tmp_path / f"a.{suffix}")
    again = read_motion(tmp_path / f"a.{suffix}")
    assert (again.loops, len(again), again.fps) == (True, len(motion), 20)
    assert abs(again.positions - motion.positions).max() < 1e-3


@pytest.mark.parametrize(
    "name", ["cmu_02_01_walk.bvh", "accad_male2_kick_right.bvh", "accad_female1_walk_backwards.bvh"]
)
def test_an_import_that_is_made_to_loop_does_not_leap(chat, shared, name):
    chat.bring(read_motion(shared / "samples" / name))
    chat.say("make it loop")
    motion = chat.take().motion.resampled(20)
    joints = (motion.positions - motion.root[:, None] * (1, 0, 1))[[-3, -2, -1, 0, 1, 2]]
    steps = np.linalg.norm(np.diff(joints, axis=0), axis=2).max(1)
    assert steps[2] < 1.5 * np.delete(steps, 2).max() + 0.005


def test_the_root_bone_carries_the_travel_and_the_turn(made, tmp_path):
    save_takes(
        {"walk": (walk := made("walk 3 steps, turn left, walk 3 steps")), "punch": made("punch")}, tmp_path / "a.glb"
    )
    nodes = Nodes(read_gltf(tmp_path / "a.glb"))
    root, pelvis = map(nodes.rig.names.index, ("root", "pelvis"))
    capture = nodes.capture("walk")
    turns, places = capture.posed([root])
    assert np.allclose(places[-1, 0], walk.motion.root[-1] * (1, 0, 1), atol=1e-4)
    assert np.degrees(np.arctan2(*turns[-1, 0, ::2, 2])) == pytest.approx(90, abs=12)
    assert abs(capture.shifts[pelvis][:, ::2]).max() < 0.2
    assert abs(nodes.capture("punch").turns[root] - np.eye(3)).max() < 0.1


def test_a_rig_keeps_its_own_animations_and_its_root_travels(made, shared, tmp_path, validate):
    knight = shared / "samples/rigs/kaykit_knight.glb"
    write_motion(as_animation(made(WALK), "Cheer"), tmp_path / "a.glb", Options(rig=knight))
    assert surveyed(tmp_path / "a.glb").clips == [
        "Cheer",
        *(name for name in surveyed(knight).clips if name != "Cheer"),
    ]
    assert np.array_equal(read_motion(tmp_path / "a.glb", "Throw").rotations, read_motion(knight, "throw").rotations)
    places = places_in(tmp_path / "a.glb")
    assert (np.linalg.norm(places["root"][-1]) > 0.7, abs(places["root"] - places["hips"])[:, ::2].max() < 0.15) == (
        True,
        True,
    )


def test_an_fbx_has_each_takes_flags_and_a_scene(made, tmp_path):
    scene = made("Two people stand 2 m apart, facing each other. A box is 2 m to the left. They shake hands.")
    save_takes({"walk": made("walk cycle"), "greet": scene}, tmp_path / "a.fbx")
    nodes = Nodes(read_fbx(tmp_path / "a.fbx"), whole=True)
    assert [(name, nodes.notes(name)["loop"]) for name in nodes.clips] == [("walk", True), ("greet", False)]
    assert [each["foot"] for each in nodes.notes("walk")["footfalls"]] in (["left", "right"], ["right", "left"])
    assert ("box" in nodes.rig.names, nodes.rig.names.count("pelvis")) == (True, 2)
    assert abs(read_motion(tmp_path / "a.fbx", "greet").positions - scene.motion.positions).max() < 1e-3


def test_smpl_xs_add_on_gets_a_rate_that_it_takes(made, tmp_path):
    for fps, wanted in ((20, 30), (120, 120)):
        write_motion(made("bow").motion.resampled(fps), tmp_path / "a.npz", Options(layouts=["smplx"]))
        assert np.load(tmp_path / "a.npz")["mocap_frame_rate"] == wanted


def test_the_features_turn_as_humanml3ds_own_do(shared, tmp_path):
    theirs = np.load(path := shared / "samples/humanml3d_012314_features.npy")
    write_motion(read_motion(path), tmp_path / "a.npy", Options(layouts=["features"]))
    assert np.degrees(2 * np.load(tmp_path / "a.npy")[:, 0].sum()) == pytest.approx(
        np.degrees(2 * theirs[:, 0].sum()), abs=8
    )

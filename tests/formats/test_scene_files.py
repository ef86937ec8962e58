import json
from ctypes.util import find_library
from dataclasses import replace

import av
import numpy as np
import pytest
import trimesh
from PIL import Image
from scipy.spatial.transform import Rotation

from lamogen.agent.exports import as_animation, save_take, save_takes
from lamogen.generator.body.loops import root_path
from lamogen.generator.body.skeleton import JOINT, pair
from lamogen.generator.errors import UserError
from lamogen.generator.formats.files import Options, read_motion, write_motion
from lamogen.generator.formats.gltf.reading import read_gltf
from lamogen.generator.formats.rates import scene_at_rate
from lamogen.generator.metrics.physical import joint_error_cm
from lamogen.generator.render.camera import FIELD_OF_VIEW, USUAL_VIEW_DEG, hiding, shot_of
from lamogen.generator.render.colours import linear
from lamogen.generator.render.meshes import mesh_of
from lamogen.generator.render.sketch import sketch_pose
from lamogen.generator.render.stage import render_frames
from lamogen.generator.rotations import length, yaw
from lamogen.generator.scene.props import Prop
from lamogen.generator.scene.things import Solid

TRIO = "add(walk,metres=2); cast(second,like=first); cast(first); cast(third,like=first,how=mirror)"
CUP = (
    "cast(second); place(second,ahead=1,left=2); add(wave); cast(first); place(table,ahead=2,high=.75,edge=True); "
    "place(cup,on=table,ahead=2.2,left=-.3); act(do=go); act(do=take,target=cup,side=right)"
)


def block(size, place, turn_deg=0.0, shape="box"):
    solid = Solid(shape, np.array([0, size[1] / 2, 0]), np.array(size, float))
    return Prop("block", "#2030e0", [solid], np.array([place], float), yaw(np.radians([turn_deg])))


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.parametrize(("suffix", "options"), [(".bvh", {"fps": 60}), (".npz", {}), (".npy", {})])
def test_each_further_figure_has_a_file_in_the_same_world(made, tmp_path, suffix, options):
    take = made(TRIO)
    paths = save_take(take, tmp_path / f"a{suffix}", **options)
    assert [path.name for path in paths] == [f"a{suffix}", f"a.2{suffix}", f"a.3{suffix}"]
    for path, own in zip(paths, take.cast, strict=True):
        again = read_motion(path)
        assert again.duration_s == pytest.approx(take.motion.duration_s)
        assert abs(again.positions[:: round(again.fps / 20)] - own.motion.positions).max() < 0.02


def test_a_further_figures_notes_are_its_own(made, tmp_path):
    save_take(made(CUP), tmp_path / "a.npz")
    notes = json.loads(np.load(tmp_path / "a.2.npz")["lamogen"].item())
    assert (notes["figure"], "wave" in notes["sections"][0]["name"]) == ("second", True)


def test_features_cannot_hold_one_world(made, tmp_path):
    with pytest.raises(UserError, match="Write joints"):
        save_take(made(TRIO), tmp_path / "a.npy", layouts=["features"])
    assert not names(tmp_path)


def test_an_export_replaces_and_deletes_only_its_own_further_files(made, tmp_path):
    (mine := tmp_path / "a.3.bvh").write_text("mine")
    with pytest.raises(UserError, match=r"a\.3\.bvh"):
        save_take(made(TRIO), tmp_path / "a.bvh")
    assert names(tmp_path) == ["a.3.bvh"]
    save_take(made(CUP), tmp_path / "a.bvh")
    assert mine.read_text() == "mine"
    mine.unlink()
    save_take(made(TRIO), tmp_path / "a.bvh")
    save_take(made(CUP), tmp_path / "a.bvh")
    assert names(tmp_path) == [".a.bvh.figures", "a.2.bvh", "a.bvh"]
    save_take(made(TRIO), tmp_path / "a.bvh")
    mine.write_text("edited")
    save_take(made("jump"), tmp_path / "a.bvh")
    assert names(tmp_path) == ["a.3.bvh", "a.bvh"]


def test_in_place_moves_the_whole_world(made):
    scene = as_animation(made(CUP))
    still = scene.in_place()
    assert np.ptp(still.motion.root[:, ::2], axis=0).max() < 1e-9
    assert np.allclose(still.others["second"].root - still.motion.root, scene.others["second"].root - scene.motion.root)
    for before, after in zip(scene.props, still.props, strict=True):
        assert np.allclose(after.places - still.motion.root, before.places - scene.motion.root)


@pytest.mark.parametrize(("fps", "loops"), [(60, False), (24, False), (7, False), (24, True)])
def test_a_held_thing_stays_in_the_hand_at_another_rate(made, fps, loops):
    scene = as_animation(made(CUP))
    scene = scene_at_rate(replace(scene, motion=replace(scene.motion, loops=loops)), fps)
    cup = next(prop for prop in scene.props if prop.name == "cup")
    assert len(cup.places) == len(scene.motion) == len(scene.others["second"])
    gaps = length(cup.places - scene.motion.positions[:, JOINT["right_wrist"]])[-fps:-2]
    assert (gaps.max() < 0.2, np.ptp(gaps) < 0.01) == (True, True)


@pytest.mark.parametrize(
    ("calls", "top_m"),
    [
        ("place(box,ahead=2,high=.4,wide=.8,deep=.8); act(do=climb,target=box)", 0.4),
        ("place(stairs,ahead=1.5,steps=5,high=.18,deep=.28); act(do=climb,target=stairs)", 0.9),
    ],
)
def test_feet_stay_on_a_box_or_stairs_at_another_rate(made, tmp_path, calls, top_m):
    take = made(calls)
    save_take(take, tmp_path / "a.bvh", fps=60)
    again = read_motion(tmp_path / "a.bvh")
    feet, between = (each.positions[:, [*pair("ankle"), *pair("foot")]] for each in (take.motion, again))
    standing = length(np.diff(feet, axis=0)) < 0.002
    assert again.sole_heights[-1] == pytest.approx(top_m, abs=0.02)
    assert max(length(between[step::3] - feet)[:-1][standing].max() for step in range(3)) < 0.02


def tracks(gltf, animation, name):
    """Of the node with this name, by what they move."""
    (node,) = (at for at, each in enumerate(gltf.document["nodes"]) if each["name"] == name)
    node = gltf.document["nodes"][node].get("children", [node])[0]
    own = gltf.document["animations"][animation]
    return {
        channel["target"]["path"]: gltf.array(own["samplers"][channel["sampler"]]["output"])
        for channel in own["channels"]
        if channel["target"]["node"] == node
    }


def test_a_glb_holds_the_whole_scene_and_reads_as_the_first_figure(made, tmp_path, validate):
    take, path = made(CUP), tmp_path / "a.glb"
    assert save_take(take, path, bones="mixamo") == [path]
    validate(path)
    gltf, (table, cup) = read_gltf(path), as_animation(take).props
    assert [skin["name"] for skin in gltf.document["skins"]] == ["first", "second"]
    assert np.allclose(tracks(gltf, 0, "second")["translation"], root_path(take.others[0].motion)[0], atol=1e-5)
    assert np.allclose(tracks(gltf, 0, "cup")["translation"], cup.places, atol=1e-5)
    assert np.allclose(Rotation.from_quat(tracks(gltf, 0, "cup")["rotation"]).as_matrix(), cup.turns, atol=1e-5)
    colours = {each["name"]: each["pbrMetallicRoughness"]["baseColorFactor"] for each in gltf.document["materials"]}
    assert (colours["table"][:3], colours["first top"] != colours["second top"]) == (linear(table.colour), True)
    loaded = trimesh.load(path)
    pose, geometry = loaded.graph["table"]
    assert loaded.geometry[geometry].apply_transform(pose).bounds[:, 1] == pytest.approx([0, 0.75], abs=1e-5)
    assert abs(read_motion(path).positions - take.motion.positions).max() < 1e-3


def test_each_of_several_takes_shows_only_its_own_scene(made, tmp_path, validate):
    save_takes({"jump": made("jump"), "cup": made(CUP), "trio": made(TRIO)}, tmp_path / "a.glb")
    validate(tmp_path / "a.glb")
    gltf = read_gltf(tmp_path / "a.glb")
    for name, shown in (("table", [0, 1, 0]), ("second", [0, 1, 1]), ("third", [0, 0, 1])):
        assert [tracks(gltf, at, name)["scale"].max() for at in range(3)] == shown
    assert joint_error_cm(read_motion(tmp_path / "a.glb"), made("jump").motion) < 0.1


def test_a_scene_goes_out_around_a_rig_at_its_scale(made, tmp_path, validate):
    save_take(made(TRIO), rig := tmp_path / "rig.glb")
    gltf = read_gltf(rig)
    gltf.document["nodes"][53]["scale"] = [2, 2, 2]
    rig.write_bytes(gltf.packed())
    save_take(take := made(CUP), tmp_path / "a.glb", rig=rig)
    validate(tmp_path / "a.glb")
    nodes = {node["name"]: node for node in read_gltf(tmp_path / "a.glb").document["nodes"]}
    assert nodes.keys() & {"second", "third", "cup"} == {"second", "cup"}
    assert nodes["Setting"]["scale"] == pytest.approx([2, 2, 2], rel=1e-3)
    assert joint_error_cm(read_motion(tmp_path / "a.glb"), take.motion) < 3.5


@pytest.mark.parametrize(("shape", "share"), [("box", 1), ("cylinder", np.pi / 4), ("ball", np.pi / 6)])
def test_a_solids_mesh_is_closed_and_faces_out(shape, share):
    vertices, normals, faces = mesh_of(block((1, 2, 3), (0, 0, 0), shape=shape))
    mesh = trimesh.Trimesh(vertices, faces)
    assert (mesh.is_watertight, mesh.volume) == (True, pytest.approx(6 * share, rel=0.04))
    assert (mesh.face_normals * normals[faces].mean(1)).sum(1).min() > 0.9


@pytest.mark.parametrize("aspect", [1.0, 1.2])
def test_the_camera_keeps_every_figure_in_view(made, aspect):
    walk = made("walk 6 metres").motion
    figures, frames = [walk, walk.moved(np.pi, np.array([1.0, 0, 6]))], np.arange(len(walk))
    shot = shot_of(figures, [], frames, aspect)
    seen = (np.hstack([each.positions for each in figures]) - shot.eyes[:, None]) @ shot.turn
    assert 0.6 < (abs(seen[..., :2]) / -seen[..., 2:] / np.tan(FIELD_OF_VIEW / 2) / (aspect, 1)).max() < 1


def test_the_camera_goes_round_a_wall(made):
    figures, walls = [made("jump").motion], [block((2.4, 2.3, 0.1), (-0.8, 0, 1.2), -USUAL_VIEW_DEG)]
    frames = np.arange(len(figures[0]))
    assert hiding(figures, walls, frames, shot_of(figures, walls, frames, 1, USUAL_VIEW_DEG).eyes).all()
    assert not hiding(figures, walls, frames, shot_of(figures, walls, frames, 1).eyes).any()


@pytest.fixture(params=["sketch", "film"])
def draw(request, need):
    if request.param == "sketch":
        return lambda motion, **scene: np.asarray(sketch_pose(motion, 0, 160, **scene), float)
    need(find_library("EGL"), "EGL")
    return lambda motion, **scene: np.asarray(next(render_frames(motion, [0], 160, 160, **scene)), float)


def test_a_picture_has_the_things_and_a_tinted_second_figure(made, draw):
    motion = made("jump").motion
    scene = {"others": [motion.shifted(np.array([1.0, 0, 0]))], "props": [block((0.5, 0.5, 0.5), (-1, 0, 0))]}
    for picture, shown in ((draw(motion), False), (draw(motion, **scene), True)):
        red, green, blue = picture.T
        tinted = (red > 1.7 * green) & (abs(green - blue) < 30) & (red > 120)
        assert (tinted.sum() > 50, (blue > 3 * green).sum() > 50) == (shown, shown)


def test_a_figure_in_a_closed_room_is_seen_through_the_wall(made, draw):
    motion = made("jump").motion
    walls = [block((3, 4, 0.1), yaw(np.radians(turn)) @ (0, 0, 1.5), turn) for turn in range(0, 360, 90)]
    other = motion.shifted(np.array([0.3, 0, 0]))
    pictures = [draw(each, props=walls, view_deg=0) for each in (motion, other)]
    assert (abs(pictures[0] - pictures[1]).max(-1) > 40).sum() > 100


def test_films_are_written_of_a_scene(made, tmp_path, need):
    need(find_library("EGL"), "EGL")
    scene = as_animation(made(CUP))
    for suffix in ("mp4", "gif"):
        write_motion(scene, tmp_path / f"a.{suffix}", Options(fps=1))
    write_motion(scene, tmp_path / "a.png")
    frames = len([*av.open(tmp_path / "a.mp4").decode()])
    assert frames == Image.open(tmp_path / "a.gif").n_frames == round(scene.motion.duration_s)
    assert names(tmp_path) == ["a.gif", "a.mp4", "a.png"]

"""Skinned, animated GLB files of the figure."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.bones import BONE_NAMES, Bones
from lamogen.generator.body.figure import COLOURS, figure
from lamogen.generator.body.hands import FINGERED, keyed, with_fingers
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import NAMES
from lamogen.generator.formats.animation import Animation
from lamogen.generator.formats.gltf.container import INDICES, VERTICES, Gltf
from lamogen.generator.rotations import from_rotvec, to_quaternions

BodyTracks = tuple[list[int], np.ndarray, dict[int, np.ndarray]]
"""A file's nodes that move, their (T, N, 3, 3) local rotations, and the (T, 3) translation of one."""


class FingerTracks(NamedTuple):
    nodes: list[int]
    keys: np.ndarray
    """(K,) frames, as `hands.keyed` gives them."""
    turns: np.ndarray
    """(K, N, 3, 3) local rotations."""


def body_glb(animations: Sequence[Animation] = (), bones: Bones = "smpl") -> bytes:
    """The figure on the animations' skeleton. Node i is joint i, and every rest rotation is the identity."""
    skeleton = with_fingers(animations[0].motion.skeleton) if animations else FINGERED
    body, joints = figure(), list(range(len(skeleton.names)))
    gltf = Gltf({"asset": {"version": "2.0", "generator": "LaMoGen", "copyright": body.credit}})
    attributes = {
        "POSITION": gltf.add(body.vertices.astype(np.float32), VERTICES, bounded=True),
        "NORMAL": gltf.add(body.normals.astype(np.float32), VERTICES),
        "JOINTS_0": gltf.add(body.joints, VERTICES),
        "WEIGHTS_0": gltf.add(body.weights, VERTICES, normalized=True),
    }
    primitives = [
        {"attributes": attributes, "indices": gltf.add(faces.reshape(-1, 1), INDICES), "material": material}
        for material, faces in enumerate(body.faces.values())
    ]
    unbind = np.tile(np.eye(4, dtype=np.float32), (len(joints), 1, 1))
    unbind[:, 3, :3] = -FINGERED.rest_m  # glTF stores a matrix column by column.
    nodes = []
    for joint, name in enumerate(BONE_NAMES[bones]):
        nodes.append({"name": name, "translation": (skeleton.offsets_m if joint else skeleton.rest_m)[joint].tolist()})
        if children := [child for child in joints if skeleton.parents[child] == joint]:
            nodes[-1]["children"] = children
    nodes += [{"name": "Armature", "children": [0]}, {"name": "Body", "mesh": 0, "skin": 0}]
    finish = {"metallicFactor": 0.0, "roughnessFactor": 0.75}
    gltf.document |= {
        "scene": 0,
        "scenes": [{"nodes": [len(joints), len(joints) + 1]}],
        "nodes": nodes,
        "meshes": [{"name": "Body", "primitives": primitives}],
        "skins": [{"joints": joints, "skeleton": 0, "inverseBindMatrices": gltf.add(unbind.reshape(-1, 16))}],
        "materials": [
            {"name": name, "pbrMetallicRoughness": {"baseColorFactor": [*COLOURS[name], 1.0]} | finish}
            for name in body.faces
        ],
    }
    for animation in animations:
        motion = animation.motion
        animate(gltf, animation, (joints[: len(NAMES)], motion.rotations, {0: motion.root}), finger_tracks(motion))
    return gltf.packed()


def finger_tracks(motion: Motion) -> FingerTracks:
    keys, poses = keyed(motion.fingers)
    nodes = list(range(len(NAMES), len(FINGERED.names)))
    return FingerTracks(nodes, keys, from_rotvec(poses.reshape(len(keys), -1, 3)))


def animate(gltf: Gltf, animation: Animation, body: BodyTracks, fingers: FingerTracks) -> None:
    """Fingers that never move still get one key, or they would keep the shape of the animation played before."""

    def clock(frames: np.ndarray) -> int:
        return gltf.add((frames[:, None] / animation.motion.fps).astype(np.float32), bounded=True)

    def rotations(nodes: list[int], times: int, turns: np.ndarray) -> list[tuple[int, str, int, np.ndarray]]:
        return [
            (node, "rotation", times, own)
            for node, own in zip(nodes, to_quaternions(turns).swapaxes(0, 1), strict=True)
        ]

    nodes, turns, shifts = body
    times = clock(np.arange(len(turns)))
    tracks = rotations(nodes, times, turns) + [(node, "translation", times, own) for node, own in shifts.items()]
    if fingers.nodes:
        tracks += rotations(fingers.nodes, clock(fingers.keys), fingers.turns)
    written = {
        "name": animation.name,
        "samplers": [{"input": at, "output": gltf.add(values.astype(np.float32))} for *_, at, values in tracks],
        "channels": [
            {"sampler": at, "target": {"node": node, "path": path}} for at, (node, path, *_) in enumerate(tracks)
        ],
        "extras": animation.notes(),
    }
    gltf.document.setdefault("animations", []).append(written)

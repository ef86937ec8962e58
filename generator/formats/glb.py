"""Skinned, animated GLB files of the figure."""

from collections.abc import Sequence

import numpy as np

from lamogen.generator.body.figure import COLOURS, figure
from lamogen.generator.formats.bones import BONE_NAMES, Bones
from lamogen.generator.formats.gltf import INDICES, VERTICES, Gltf
from lamogen.generator.formats.take import Take
from lamogen.generator.rotations import to_quaternions
from lamogen.generator.skeleton import OFFSETS_M, PARENTS, REST_M


def body_glb(takes: Sequence[Take] = (), bones: Bones = "smpl") -> bytes:
    """The figure, with one animation for each take. Node i is joint i, and every rest rotation is the identity."""
    body, joints = figure(), list(range(len(PARENTS)))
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
    unbind[:, 3, :3] = -REST_M  # glTF stores a matrix column by column.
    nodes = []
    for joint, name in enumerate(BONE_NAMES[bones]):
        nodes.append({"name": name, "translation": (OFFSETS_M if joint else REST_M)[joint].tolist()})
        if children := [child for child in joints if PARENTS[child] == joint]:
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
    for take in takes:
        animate(gltf, take, joints, take.motion.rotations, {0: take.motion.root})
    return gltf.packed()


def animate(gltf: Gltf, take: Take, nodes: list[int], turns: np.ndarray, shifts: dict[int, np.ndarray]) -> None:
    """Add an animation: (T, N, 3, 3) local rotations of `nodes`, and (T, 3) translations of some."""
    quaternions = to_quaternions(turns)
    tracks = [(node, "rotation", quaternions[:, column]) for column, node in enumerate(nodes)]
    tracks += [(node, "translation", values) for node, values in shifts.items()]
    times = gltf.add((np.arange(len(turns))[:, None] / take.motion.fps).astype(np.float32), bounded=True)
    animation = {
        "name": take.name,
        "samplers": [{"input": times, "output": gltf.add(values.astype(np.float32))} for *_, values in tracks],
        "channels": [
            {"sampler": at, "target": {"node": node, "path": path}} for at, (node, path, _) in enumerate(tracks)
        ],
        "extras": take.notes(),
    }
    gltf.document.setdefault("animations", []).append(animation)

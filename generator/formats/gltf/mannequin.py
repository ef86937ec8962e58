"""Skinned, animated GLB files of the figure."""

from collections.abc import Sequence

import numpy as np

from lamogen.generator.body.bones import Bones, bone_names
from lamogen.generator.body.figure import COLOURS, figure
from lamogen.generator.body.skeleton import HUMAN
from lamogen.generator.formats.animation import Animation
from lamogen.generator.formats.gltf.container import INDICES, VERTICES, Gltf
from lamogen.generator.rotations import to_quaternions


def body_glb(animations: Sequence[Animation] = (), bones: Bones = "smpl") -> bytes:
    """The figure on the animations' skeleton. Node i is joint i, and every rest rotation is the identity."""
    skeleton = animations[0].motion.skeleton if animations else HUMAN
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
    unbind[: len(HUMAN.names), 3, :3] = -HUMAN.rest_m  # glTF stores a matrix column by column.
    nodes = []
    for joint, name in enumerate(bone_names(skeleton, bones)):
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
        animate(gltf, animation, joints, animation.motion.rotations, {0: animation.motion.root})
    return gltf.packed()


def animate(
    gltf: Gltf, animation: Animation, nodes: list[int], turns: np.ndarray, shifts: dict[int, np.ndarray]
) -> None:
    """Add an animation: (T, N, 3, 3) local rotations of `nodes`, and (T, 3) translations of some."""
    quaternions = to_quaternions(turns)
    tracks = [(node, "rotation", quaternions[:, column]) for column, node in enumerate(nodes)]
    tracks += [(node, "translation", values) for node, values in shifts.items()]
    times = gltf.add((np.arange(len(turns))[:, None] / animation.motion.fps).astype(np.float32), bounded=True)
    written = {
        "name": animation.name,
        "samplers": [{"input": times, "output": gltf.add(values.astype(np.float32))} for *_, values in tracks],
        "channels": [
            {"sampler": at, "target": {"node": node, "path": path}} for at, (node, path, _) in enumerate(tracks)
        ],
        "extras": animation.notes(),
    }
    gltf.document.setdefault("animations", []).append(written)

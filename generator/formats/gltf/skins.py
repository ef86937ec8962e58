"""The figure's skeleton and skinned mesh, as nodes of a file."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from lamogen.generator.body.bones import BONE_NAMES, Bones
from lamogen.generator.body.figure import figure
from lamogen.generator.body.hands import FINGERED, keyed
from lamogen.generator.body.loops import root_path
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import NAMES, Skeleton
from lamogen.generator.formats.gltf.container import VERTICES, Gltf
from lamogen.generator.formats.gltf.tracks import Channel, rotations
from lamogen.generator.render.colours import figure_colours
from lamogen.generator.rotations import from_rotvec, inverse, rotate, yaw


class Skins:
    """Adds figures to a file. They share one copy of the mesh's numbers."""

    def __init__(self, gltf: Gltf, bones: Bones) -> None:
        self._gltf, self._bones, body = gltf, bones, figure()
        self._attributes = gltf.surface(body.vertices, body.normals) | {
            "JOINTS_0": gltf.add(body.joints, VERTICES),
            "WEIGHTS_0": gltf.add(body.weights, VERTICES, normalized=True),
        }
        self._faces = {material: gltf.triangles(faces) for material, faces in body.faces.items()}
        unbind = np.tile(np.eye(4, dtype=np.float32), (len(FINGERED.names) + 1, 1, 1))
        unbind[:-1, 3, :3] = -FINGERED.rest_m  # glTF stores a matrix column by column.
        self._unbind = gltf.add(unbind.reshape(-1, 16))

    def add(self, skeleton: Skeleton, index: int = 0, name: str = "") -> tuple[int, int, int]:
        """The nodes of its pelvis, its armature and its mesh. The joints' and the root's follow the first."""
        gltf, first = self._gltf, add_joints(self._gltf, skeleton, BONE_NAMES[self._bones])
        root = gltf.append("nodes", name="root", children=[first])
        primitives = [
            {
                "attributes": self._attributes,
                "indices": self._faces[material],
                "material": gltf.material(f"{name} {material}".strip(), colour),
            }
            for material, colour in figure_colours(index, [*self._faces]).items()
        ]
        joints, body = [*range(first, root + 1)], f"{name} body" if name else "Body"
        skin = gltf.append("skins", joints=joints, skeleton=root, inverseBindMatrices=self._unbind)
        mesh = gltf.append("meshes", name=body, primitives=primitives)
        if name:
            gltf.document["skins"][skin]["name"] = name
        armature = gltf.append("nodes", name=name or "Armature", children=[root])
        return first, armature, gltf.append("nodes", name=body, mesh=mesh, skin=skin)


def root_of(pelvis: int) -> int:
    """The node of a figure's root bone."""
    return pelvis + len(FINGERED.names)


def figure_channels(motion: Motion, pelvis: int, rooted: bool = True) -> Iterator[Channel]:
    """Fingers that never move still get one key, or they would keep the shape of the animation played before."""
    turns, place, (keys, poses) = motion.rotations, motion.root, keyed(motion.fingers)
    fingers, root = range(pelvis + len(NAMES), root_of(pelvis)), root_of(pelvis)
    if rooted:
        spots, headings = root_path(motion)
        back = yaw(-headings)
        turns, place = np.hstack([back[:, None] @ turns[:, :1], turns[:, 1:]]), rotate(back, place - spots)
        yield from (*rotations([root], inverse(back)[:, None]), Channel(root, "translation", spots))
    yield from rotations(range(pelvis, fingers[0]), turns)
    yield Channel(pelvis, "translation", place)
    yield from rotations(fingers, from_rotvec(poses.reshape(len(keys), -1, 3)), keys)


def add_joints(gltf: Gltf, skeleton: Skeleton, names: Sequence[str]) -> int:
    """Returns the pelvis's node, which the others follow in order."""
    first = len(gltf.document.get("nodes", ()))
    for joint, name in enumerate(names):
        node: dict[str, Any] = {"translation": (skeleton.offsets_m if joint else skeleton.rest_m)[joint].tolist()}
        if children := [first + child for child, parent in enumerate(skeleton.parents) if parent == joint]:
            node["children"] = children
        gltf.append("nodes", name=name, **node)
    return first

"""The figure's skeleton and skinned mesh, as nodes of a file."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from lamogen.generator.body.bones import BONE_NAMES, Bones
from lamogen.generator.body.figure import figure
from lamogen.generator.body.hands import FINGERED, keyed
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import NAMES, Skeleton
from lamogen.generator.formats.gltf.container import VERTICES, Gltf
from lamogen.generator.formats.gltf.tracks import Channel, FingerTracks, channels_of
from lamogen.generator.render.colours import figure_colours
from lamogen.generator.rotations import from_rotvec


class Skins:
    """Adds figures to a file. They share one copy of the mesh's numbers."""

    def __init__(self, gltf: Gltf, bones: Bones) -> None:
        self._gltf, self._bones, body = gltf, bones, figure()
        self._attributes = gltf.surface(body.vertices, body.normals) | {
            "JOINTS_0": gltf.add(body.joints, VERTICES),
            "WEIGHTS_0": gltf.add(body.weights, VERTICES, normalized=True),
        }
        self._faces = {material: gltf.triangles(faces) for material, faces in body.faces.items()}
        unbind = np.tile(np.eye(4, dtype=np.float32), (len(FINGERED.names), 1, 1))
        unbind[:, 3, :3] = -FINGERED.rest_m  # glTF stores a matrix column by column.
        self._unbind = gltf.add(unbind.reshape(-1, 16))

    def add(self, skeleton: Skeleton, index: int = 0, name: str = "") -> tuple[int, int, int]:
        """The nodes of its pelvis, which the other joints' follow in order, of its armature, and of its mesh."""
        gltf, first = self._gltf, len(self._gltf.document.get("nodes", ()))
        for joint, bone in enumerate(BONE_NAMES[self._bones]):
            node: dict[str, Any] = {"translation": (skeleton.offsets_m if joint else skeleton.rest_m)[joint].tolist()}
            if children := [first + child for child, parent in enumerate(skeleton.parents) if parent == joint]:
                node["children"] = children
            gltf.append("nodes", name=bone, **node)
        primitives = [
            {
                "attributes": self._attributes,
                "indices": self._faces[material],
                "material": gltf.material(f"{name} {material}".strip(), colour),
            }
            for material, colour in figure_colours(index, [*self._faces]).items()
        ]
        joints, body = [*range(first, first + len(skeleton.names))], f"{name} body" if name else "Body"
        skin = gltf.append("skins", joints=joints, skeleton=first, inverseBindMatrices=self._unbind)
        mesh = gltf.append("meshes", name=body, primitives=primitives)
        if name:
            gltf.document["skins"][skin]["name"] = name
        armature = gltf.append("nodes", name=name or "Armature", children=[first])
        return first, armature, gltf.append("nodes", name=body, mesh=mesh, skin=skin)


def finger_tracks(motion: Motion, pelvis: int = 0) -> FingerTracks:
    keys, poses = keyed(motion.fingers)
    nodes = list(range(pelvis + len(NAMES), pelvis + len(FINGERED.names)))
    return FingerTracks(nodes, keys, from_rotvec(poses.reshape(len(keys), -1, 3)))


def figure_channels(motion: Motion, pelvis: int) -> Iterator[Channel]:
    body = [*range(pelvis, pelvis + len(NAMES))], motion.rotations, {pelvis: motion.root}
    return channels_of(body, finger_tracks(motion, pelvis))

"""A document's meshes as triangles in the world, with the joints that move them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from lamogen.generator.formats.gltf.container import Gltf
from lamogen.generator.formats.gltf.nodes import Nodes
from lamogen.generator.rotations import rotate, unit

_TRIANGLES = 4


class Surface(NamedTuple):
    joint: int
    """That of its mesh's node."""
    vertices: np.ndarray
    normals: np.ndarray | None
    faces: np.ndarray
    joints: np.ndarray
    weights: np.ndarray
    """(V, N), as `joints` is. A mesh with no skin goes with its own node."""
    skinned: bool
    uvs: np.ndarray | None
    """(V, 2) from the top left of its material's picture."""
    material: int | None


def finish_of(gltf: Gltf, material: int | None) -> dict[str, Any]:
    return {} if material is None else gltf.document["materials"][material].get("pbrMetallicRoughness", {})


def picture_of(gltf: Gltf, material: int | None) -> bytes | None:
    """Its base colour, as a PNG or a JPEG."""
    texture = finish_of(gltf, material).get("baseColorTexture")
    source = texture and gltf.document["textures"][texture["index"]].get("source")
    return None if source is None else bytes(gltf.view(gltf.document["images"][source]["bufferView"]))


def _uvs(gltf: Gltf, primitive: dict[str, Any]) -> np.ndarray | None:
    texture = finish_of(gltf, primitive.get("material")).get("baseColorTexture", {})
    if (name := f"TEXCOORD_{texture.get('texCoord', 0)}") not in primitive["attributes"]:
        return None
    moved = texture.get("extensions", {}).get("KHR_texture_transform", {})
    return gltf.array(primitive["attributes"][name]) * moved.get("scale", 1) + moved.get("offset", 0)


def surfaces_of(nodes: Nodes, worlds: np.ndarray) -> Iterator[Surface]:
    """With the joints at some (J, 4, 4) matrices in the world."""
    gltf = nodes.gltf
    for joint, node in enumerate(gltf.document["nodes"][each] for each in nodes.nodes):
        primitives = gltf.document["meshes"][node["mesh"]]["primitives"] if "mesh" in node else ()
        for primitive in (each for each in primitives if each.get("mode", _TRIANGLES) == _TRIANGLES):
            named = primitive["attributes"]
            vertices, skinned = gltf.array(named["POSITION"]), "skin" in node and "JOINTS_0" in named
            joints, weights, blends = np.full((len(vertices), 1), joint), np.ones((len(vertices), 1)), worlds[[joint]]
            if skinned:
                skin, sets = gltf.document["skins"][node["skin"]], range(sum("JOINTS_" in name for name in named))
                own = np.array([nodes.joint[each] for each in skin["joints"]])
                slots, weights = (
                    np.hstack([gltf.array(named[f"{kind}_{n}"]) for n in sets]) for kind in ("JOINTS", "WEIGHTS")
                )
                slots, weights = slots.astype(int), weights / weights.sum(1, keepdims=True).clip(1e-9)
                matrices = (worlds[own] @ nodes.unbinds(skin)[: len(own)]).reshape(-1, 16)
                joints, blends = own[slots], (weights[:, None] @ matrices[slots]).reshape(-1, 4, 4)
            faces = gltf.array(primitive["indices"]) if "indices" in primitive else np.arange(len(vertices))
            faces = faces.astype(int).reshape(-1, 3)[:, :: -1 if np.linalg.det(blends[0]) < 0 else 1]
            normals = unit(rotate(blends[:, :3, :3], gltf.array(named["NORMAL"]))) if "NORMAL" in named else None
            vertices = rotate(blends[:, :3, :3], vertices) + blends[:, :3, 3]
            yield Surface(
                joint,
                vertices,
                normals,
                faces,
                joints,
                weights,
                skinned,
                _uvs(gltf, primitive),
                primitive.get("material"),
            )

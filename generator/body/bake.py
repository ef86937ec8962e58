"""Bake the mannequin: `python -m lamogen.generator.body.bake`, with the `anny` package installed.

Anny's CC0 mesh is put into the T-pose and turned into a distance field. Each part of the figure is a blurred, inflated
and trimmed copy of that field, meshed again, so clothes drape over the anatomy and the face keeps only its outline.
The hands are Anny's own mesh, since a field would web the fingers together.
"""

from collections.abc import Iterator

import numpy as np
import trimesh
from safetensors.numpy import save_file
from scipy import ndimage
from scipy.spatial import KDTree

from lamogen.generator.body.bones import BONE_NAMES
from lamogen.generator.body.figure import MANNEQUIN_FILE, MANNEQUIN_VERSION, strongest_four
from lamogen.generator.body.hands import FINGERED, FINGERS, POINTS_M
from lamogen.generator.body.skeleton import HUMAN, PARENTS
from lamogen.generator.rotations import aligning, between, unit

_VOXEL_M = 0.004
_LOW_M, _HIGH_M = np.array([-0.92, -0.04, -0.2]), np.array([0.92, 1.8, 0.26])
_Y_UP = np.array([[1.0, 0, 0], [0, 0, 1], [0, -1, 0]])
_CUFF_M = 0.63
"""The hands begin this far out, inside the sleeves."""


def t_posed_anny() -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Vertices, faces and (V, 52) skin weights."""
    import anny

    model = anny.Anny(rig="game_engine")
    shape = model(phenotype_kwargs={"age": 0.8, "height": 0.42, "gender": 0.3, "muscle": 0.6})
    vertices, heads, tails = (
        shape[f"rest_{key}"][0].numpy() @ _Y_UP.T for key in ("vertices", "bone_heads", "bone_tails")
    )
    names, parents = list(model.bone_labels), list(model.bone_parents)
    at = dict(zip(names, heads, strict=True))
    ours = {name: joint for joint, name in enumerate(BONE_NAMES["unreal"])}

    linear, places, owners = [np.eye(3)], [heads[0]], [0]
    for name, parent in zip(names[1:], parents[1:], strict=True):
        part, flip = name.split("_")[0], np.array([-1 if name.endswith("_r") else 1, 1, 1])
        turn, place = linear[parent], places[parent] + linear[parent] @ (at[name] - at[names[parent]])
        if name in ours and part not in ("spine", "head"):
            place = FINGERED.rest_m[ours[name]]
        if part in ("upperarm", "lowerarm", "thigh", "calf"):
            child = PARENTS.index(ours[name])
            bone, wanted = turn @ (at[BONE_NAMES["unreal"][child]] - at[name]), HUMAN.rest_m[child] - place
            stretch = (np.linalg.norm(wanted) / np.linalg.norm(bone) - 1) * np.outer(unit(wanted), unit(wanted))
            turn = (np.eye(3) + stretch) @ between(bone, wanted) @ turn
        elif part == "foot":
            turn = np.eye(3)
        elif part == "hand":
            index, middle, pinky = (at[f"{finger}_01{name[-2:]}"] for finger in ("index", "middle", "pinky"))
            turn = aligning(middle - at[name], index - pinky, flip * (1.0, 0, 0), np.array([0, 0, 1.0]))
        elif part in FINGERS:
            tip = at.get(f"{part}_0{int(name[-3]) + 1}{name[-2:]}", tails[names.index(name)])
            first, *_, last = POINTS_M[0, FINGERS.index(part)]
            turn = between(turn @ (tip - at[name]), flip * (last - first)) @ turn
        linear.append(turn)
        places.append(place)
        owners.append(ours.get(name, owners[parent]))

    weights = np.zeros((len(vertices), len(names)))
    rows = np.arange(len(vertices))[:, None]
    np.add.at(weights, (rows, model.vertex_bone_indices.numpy()), model.vertex_bone_weights.numpy())
    moved = np.einsum("bij,vbj->vbi", linear, vertices[:, None] - heads) + places
    return np.einsum("vb,vbi->vi", weights, moved), model.faces.numpy(), weights @ np.eye(len(ours))[owners]


def distance_field(vertices: np.ndarray, faces: np.ndarray) -> np.ndarray:
    """Metres to the surface on the voxel grid, negative inside, and the same on both sides of the body."""
    points, _ = trimesh.remesh.subdivide_to_size(vertices, faces, 0.8 * _VOXEL_M)
    shell = np.zeros(np.rint((_HIGH_M - _LOW_M) / _VOXEL_M).astype(int) + 1, bool)
    shell[tuple(np.rint((points - _LOW_M) / _VOXEL_M).astype(int).T)] = True
    solid = ndimage.binary_fill_holes(ndimage.binary_closing(shell))
    field = ndimage.distance_transform_edt(~solid) - ndimage.distance_transform_edt(solid)
    return (_VOXEL_M * ((field + field[::-1]) / 2 + 0.5)).astype(np.float32)


def parts(field: np.ndarray) -> Iterator[tuple[str, float, np.ndarray]]:
    """Each piece's material, mesh spacing and field."""
    steps = np.indices(field.shape, sparse=True)
    x, y, z = ((_LOW_M[axis] + _VOXEL_M * steps[axis]).astype(np.float32) for axis in range(3))
    x = np.abs(x)

    def blurred(metres: float, source: np.ndarray = field) -> np.ndarray:
        return ndimage.gaussian_filter(source, metres / _VOXEL_M, truncate=3)

    def ramp(value: np.ndarray, start: float, end: float) -> np.ndarray:
        return np.clip((value - start) / (end - start), 0, 1)

    def within(rounding_m: float, *fields: np.ndarray) -> np.ndarray:
        return blurred(rounding_m, np.maximum.reduce(np.broadcast_arrays(*fields)))

    soft, draped = blurred(0.01), blurred(0.022)
    neckline = y + 0.42 * z - 1.485
    closed = 0.03 - _VOXEL_M * ndimage.distance_transform_edt(field < 0.03).astype(np.float32)
    yield (
        "skin",
        0.01,
        within(0.004, blurred(0.007, closed) + 0.0015, -neckline - 0.03, x - 0.11 + 0.5 * (1.5 - y).clip(0)),
    )
    sleeve = ramp(x, 0.12, 0.24)
    top = (1 - sleeve) * (draped - 0.014) + sleeve * (soft - 0.009) - 0.005 * ramp(y, 1.1, 1.0)
    yield "top", 0.018, within(0.006, top, neckline, 0.955 - y, x - 0.668)
    loose = 0.013 + 0.012 * ramp(y, 0.4, 0.15) - 0.008 * ramp(y, 0.9, 0.98)
    gap = 0.014 * ramp(y, 0.84, 0.76) - x - ramp(y, 0.8, 1.0)
    legs = np.where(y > 0.14, draped, draped[:, [round((0.14 - _LOW_M[1]) / _VOXEL_M)]])
    yield "trousers", 0.02, within(0.006, legs - loose, y - 0.99, 0.092 - y, gap)
    sole = np.maximum(soft[:, y.ravel() < 0.05].min(1, keepdims=True), y - 0.022)
    yield "shoes", 0.013, within(0.005, blurred(0.01, np.minimum(closed, sole)) - 0.009, y - 0.125, -y)


def surface(field: np.ndarray, spacing_m: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Vertices, normals and faces where a field is zero, by surface nets: one vertex in each cell that it crosses."""

    def sample(points: np.ndarray) -> np.ndarray:
        return ndimage.map_coordinates(field, np.moveaxis((points - _LOW_M) / _VOXEL_M, -1, 0), order=1, cval=1)

    def normals(points: np.ndarray) -> np.ndarray:
        steps = 0.4 * spacing_m * np.eye(3)
        return unit(sample(points[:, None] + steps) - sample(points[:, None] - steps))

    shape = np.ceil((_HIGH_M - _LOW_M) / spacing_m).astype(int) + 2
    corner = (_LOW_M + _HIGH_M - spacing_m * (shape - 1)) / 2
    values = sample(corner + spacing_m * np.moveaxis(np.indices(shape), 0, -1))
    quads, crossings = [], []
    for axis in range(3):
        along, u, v = np.roll(np.eye(3, dtype=int), -axis, 0)
        edges = np.argwhere(np.diff(values < 0, axis=axis))
        start, end = values[tuple(edges.T)], values[tuple((edges + along).T)]
        ring = edges[:, None] - np.array([u + v, v, 0 * u, u])
        quads.append(np.where((start < 0)[:, None, None], ring, ring[:, ::-1]))
        crossings.append(corner + spacing_m * (edges + np.outer(start / (start - end), along)))
    _, cells = np.unique(np.concatenate(quads).reshape(-1, 3), axis=0, return_inverse=True)
    sums = np.stack([np.bincount(cells, np.repeat(axis, 4)) for axis in np.concatenate(crossings).T], 1)
    vertices = sums / np.bincount(cells)[:, None]
    for _ in range(3):
        vertices -= sample(vertices)[:, None] * normals(vertices)
    return vertices, normals(vertices), cells.reshape(-1, 4)[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)


def bake() -> None:
    nude, faces, nude_weights = t_posed_anny()
    vertices, normals, count = [], [], 0
    by_material: dict[str, list[np.ndarray]] = {}
    for material, spacing_m, field in parts(distance_field(nude, faces)):
        points, directions, triangles = surface(field, spacing_m)
        by_material.setdefault(material, []).append(triangles + count)
        vertices.append(points)
        normals.append(directions)
        count += len(points)
    distances, nearest = KDTree(nude).query(np.vstack(vertices), 12)
    closeness = np.exp(-np.square((distances - distances[:, :1]) / 0.012))
    shares = np.einsum("vk,vkj->vj", closeness, nude_weights[nearest])
    own, triangles = np.unique(faces[(abs(nude[faces, 0]) > _CUFF_M).all(1)], return_inverse=True)
    by_material["skin"].append(triangles.reshape(-1, 3) + count)
    vertices.append(nude[own])
    normals.append(trimesh.Trimesh(nude, faces, process=False).vertex_normals[own])
    joints, weights = strongest_four(np.vstack([shares, nude_weights[own]]))
    tensors = {"vertices": np.vstack(vertices).astype(np.float32), "normals": np.vstack(normals).astype(np.float16)}
    tensors |= {"joints": joints, "weights": weights}
    tensors |= {f"faces.{name}": np.vstack(pieces).astype(np.uint16) for name, pieces in by_material.items()}
    save_file(
        {name: np.ascontiguousarray(tensor) for name, tensor in tensors.items()},
        MANNEQUIN_FILE,
        {"version": MANNEQUIN_VERSION},
    )


if __name__ == "__main__":
    bake()

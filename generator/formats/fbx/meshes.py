"""Meshes in an FBX, with their materials and skins."""

from collections.abc import Mapping, Sequence

import numpy as np

from lamogen.generator.formats.fbx.records import Document, Record, fields, properties
from lamogen.generator.formats.gltf.container import Gltf
from lamogen.generator.formats.gltf.surfaces import Surface, finish_of, picture_of
from lamogen.generator.rotations import unit

CM = 100.0


def in_cm(matrix: np.ndarray) -> np.ndarray:
    """A (4, 4) matrix, column by column."""
    return (matrix * np.outer((CM, CM, CM, 1), (1 / CM, 1 / CM, 1 / CM, 1))).T.ravel()


def compacted(surface: Surface) -> Surface:
    """Without the vertices that only other surfaces use."""
    used, faces = np.unique(surface.faces, return_inverse=True)
    own = {name: getattr(surface, name) for name in ("vertices", "normals", "joints", "weights", "uvs")}
    return surface._replace(
        faces=faces.reshape(-1, 3), **{name: each[used] for name, each in own.items() if each is not None}
    )


def add_material(fbx: Document, gltf: Gltf, index: int | None) -> np.int64:
    name = "material" if index is None else str(gltf.document["materials"][index].get("name", f"material {index}"))
    colour = map(float, finish_of(gltf, index).get("baseColorFactor", (1, 1, 1))[:3])
    finish = properties(("DiffuseColor", "Color", "", "A", *colour), ("SpecularFactor", "Number", "", "A", 0.1))
    id = fbx.add("Material", name, "", *fields(Version=102, ShadingModel="phong", MultiLayer=0), finish)
    if picture := picture_of(gltf, index):
        file = f"picture{index}.{'png' if picture[1:4] == b'PNG' else 'jpg'}"
        named = fields(RelativeFilename=file)
        video = fbx.add("Video", file, "Clip", *fields(Type="Clip", Filename=file), *named, *fields(Content=picture))
        texture = fbx.add("Texture", file, "", *fields(Type="TextureVideoClip", Version=202, FileName=file), *named)
        fbx.connect(video, texture)
        fbx.connect(texture, id, "DiffuseColor")
    return id


def _layer(kind: str, mapping: str, reference: str, **arrays: np.ndarray) -> Record:
    said = fields(
        Version=101, Name="map" * (kind == "UV"), MappingInformationType=mapping, ReferenceInformationType=reference
    )
    return Record(f"LayerElement{kind}", [0], said + fields(**arrays))


def add_geometry(fbx: Document, name: str, surfaces: Sequence[Surface], frame: np.ndarray) -> np.int64:
    """In the (4, 4) frame of its model, with a material for each surface."""
    starts, back = np.cumsum([0, *(len(each.vertices) for each in surfaces)]), np.linalg.pinv(frame)
    faces = np.vstack([each.faces + start for each, start in zip(surfaces, starts, strict=False)]).astype(np.int32)
    faces = faces[:, :: -1 if np.linalg.det(frame) < 0 else 1]
    slots = np.repeat(np.arange(len(surfaces), dtype=np.int32), [len(each.faces) for each in surfaces])
    layers = [_layer("Material", "ByPolygon", "IndexToDirect", Materials=slots)]
    if len(normals := [each.normals for each in surfaces if each.normals is not None]) == len(surfaces):
        layers.append(_layer("Normal", "ByVertice", "Direct", Normals=unit(np.vstack(normals) @ frame[:3, :3])))
    if any(each.uvs is not None for each in surfaces):
        uvs = np.vstack([each.vertices[:, :2] * 0 if each.uvs is None else each.uvs for each in surfaces]) * (1, -1) + (
            0,
            1,
        )
        layers.append(_layer("UV", "ByPolygonVertex", "IndexToDirect", UV=uvs, UVIndex=faces))
    listed = [Record("LayerElement", (), fields(Type=each.name, TypedIndex=0)) for each in layers]
    vertices = CM * (np.vstack([each.vertices for each in surfaces]) @ back[:3, :3].T + back[:3, 3])
    # A polygon's last corner is marked by having its bits inverted.
    shape = fields(GeometryVersion=124, Vertices=vertices, PolygonVertexIndex=faces ^ np.array([0, 0, -1], np.int32))
    return fbx.add("Geometry", name, "Mesh", *shape, *layers, Record("Layer", [0], fields(Version=100) + listed))


def add_skin(fbx: Document, surfaces: Sequence[Surface], models: Mapping[int, np.int64], rest: np.ndarray) -> np.int64:
    """For a mesh at the world's origin. `models` has the bones', and `rest` every joint's matrix in the world."""
    skin = fbx.add("Deformer", "skin", "Skin", *fields(Version=101, Link_DeformAcuracy=50.0))
    starts = np.cumsum([0, *(len(each.vertices) for each in surfaces)])
    rows = np.hstack([start + np.nonzero(each.weights)[0] for each, start in zip(surfaces, starts, strict=False)])
    joints, weights = (
        np.hstack([getattr(each, name)[each.weights != 0] for each in surfaces]) for name in ("joints", "weights")
    )
    for joint, model in models.items():
        own = joints == joint
        moved = fields(Indexes=rows[own].astype(np.int32), Weights=weights[own]) if own.any() else []
        bound = fields(Transform=in_cm(np.linalg.pinv(rest[joint])), TransformLink=in_cm(rest[joint]))
        said = [*fields(Version=100), Record("UserData", ["", ""]), *moved, *bound]
        fbx.connect(cluster := fbx.add("Deformer", "cluster", "Cluster", *said, called="SubDeformer"), skin)
        fbx.connect(model, cluster)
    return skin

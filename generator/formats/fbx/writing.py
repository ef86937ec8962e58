"""A glTF document as a binary FBX, in centimetres with +Y up."""

import json
from collections.abc import Mapping
from itertools import groupby
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from lamogen.generator.formats.fbx.meshes import CM, add_geometry, add_material, add_skin, compacted, in_cm
from lamogen.generator.formats.fbx.records import NOTES, SETTING_PROPERTY, Document, Record, fields, properties
from lamogen.generator.formats.gltf.container import SETTING, Gltf
from lamogen.generator.formats.gltf.nodes import Nodes, Transform
from lamogen.generator.formats.gltf.surfaces import Surface, surfaces_of
from lamogen.generator.rotations import smooth_euler_deg

_TICKS_A_SECOND = 46_186_158_000
_TIME_MODES, _OWN_RATE = {120: 1, 100: 2, 60: 3, 50: 4, 48: 5, 30: 6, 25: 10, 24: 11}, 14
_PROPERTIES = {"translation": "Lcl Translation", "rotation": "Lcl Rotation", "scale": "Lcl Scaling"}
_LINEAR = fields(KeyAttrFlags=np.array([4], np.int32), KeyAttrDataFloat=np.zeros(4, np.float32))
_SCALED_BY_ITS_PARENT = 1


def _numbers(path: str, values: np.ndarray) -> np.ndarray:
    """(T, 3). FBX turns about X first, and about Z last."""
    if path == "rotation":
        return smooth_euler_deg(Rotation.from_quat(values).as_matrix()[:, None], "ZYX")[:, 0, ::-1]
    return values * (CM if path == "translation" else 1)


def _model(fbx: Document, name: str, sort: str, transform: Transform, *more: tuple[Any, ...]) -> np.int64:
    placed = ((_PROPERTIES[path],) * 2 + ("", "A", *_numbers(path, own)[0].tolist()) for path, own in transform.items())
    said = properties(
        ("InheritType", "enum", "", "", _SCALED_BY_ITS_PARENT),
        ("DefaultAttributeIndex", "int", "Integer", "", 0),
        *placed,
        *more,
    )
    model = fbx.add("Model", name, sort, *fields(Version=232), said, *fields(Shading=True, Culling="CullingOff"))
    if sort != "Mesh":
        fbx.connect(
            fbx.add("NodeAttribute", name, sort, *fields(TypeFlags="Skeleton" if sort == "LimbNode" else "Null")), model
        )
    return model


def _marks(nodes: Nodes, joint: int) -> list[tuple[str, ...]]:
    marked = nodes.gltf.document["nodes"][nodes.nodes[joint]].get("extras") == SETTING
    return [(SETTING_PROPERTY, "KString", "", "U", "yes")] * marked


def _models(fbx: Document, nodes: Nodes, surfaces: Mapping[int, list[Surface]]) -> dict[int, np.int64]:
    """By joint. A skinned mesh is no part of the tree, nor is the mannequin's armature, so `root` is the top."""
    rig, models, notes = nodes.rig, dict[int, np.int64](), json.dumps({name: nodes.notes(name) for name in nodes.clips})
    ours = nodes.gltf.document["asset"].get("generator") == "LaMoGen"
    for joint, (name, parent) in enumerate(zip(rig.names, rig.parents, strict=True)):
        skinned = any(each.skinned for each in surfaces.get(joint, ()))
        if (skinned and not rig.children[joint]) or (ours and name == "Armature"):
            continue
        bone = joint in rig.bones or (parent in rig.bones and joint not in surfaces)
        sort = "LimbNode" if bone else "Mesh" if joint in surfaces and not skinned else "Null"
        more: list[tuple[str, ...]] = [(NOTES, "KString", "", "U", notes)] * (not models)
        more += _marks(nodes, joint)
        models[joint] = _model(fbx, name, sort, nodes.transforms[joint], *more)
        fbx.connect(models[joint], models.get(parent, 0))
    return models


def _meshes(fbx: Document, nodes: Nodes, surfaces: Mapping[int, list[Surface]], models: Mapping[int, np.int64]) -> None:
    document, bound = nodes.gltf.document, {model: nodes.rest[joint] for joint, model in models.items()}
    materials = {
        index: add_material(fbx, nodes.gltf, index)
        for index in {each.material for own in surfaces.values() for each in own}
    }
    for joint, own in surfaces.items():
        name, skinned = nodes.rig.names[joint], own[0].skinned
        apart = skinned or joint in nodes.rig.bones
        model = _model(fbx, name, "Mesh", {}, *_marks(nodes, joint)) if apart else models[joint]
        if apart:
            fbx.connect(model, 0 if skinned else models[joint])
        bound[model] = np.eye(4) if skinned else nodes.rest[joint]
        fbx.connect(geometry := add_geometry(fbx, name, own, bound[model]), model)
        for at, each in enumerate(own):
            repeated = each.material in [other.material for other in own[:at]]
            fbx.connect(add_material(fbx, nodes.gltf, each.material) if repeated else materials[each.material], model)
        if skinned:
            bones = map(
                nodes.joint.__getitem__, document["skins"][document["nodes"][nodes.nodes[joint]]["skin"]]["joints"]
            )
            fbx.connect(add_skin(fbx, own, {bone: models[bone] for bone in bones}, nodes.rest), geometry)
    poses = [Record("PoseNode", (), fields(Node=model, Matrix=in_cm(matrix))) for model, matrix in bound.items()]
    fbx.add("Pose", "bind", "BindPose", *fields(Type="BindPose", Version=100, NbPoseNodes=len(poses)), *poses)


def _curves(fbx: Document, path: str, values: np.ndarray, ticks: np.ndarray) -> np.int64:
    columns = dict(zip(("d|X", "d|Y", "d|Z"), _numbers(path, values).T.astype(np.float32), strict=True))
    firsts = properties(*((axis, "Number", "", "A", float(own[0])) for axis, own in columns.items()))
    node = fbx.add("AnimationCurveNode", path[0].upper(), "", firsts, called="AnimCurveNode")
    for axis, own in columns.items():
        keys = fields(KeyTime=ticks[: len(own)], KeyValueFloat=own)
        said = [
            *fields(Default=float(own[0]), KeyVer=4008),
            *keys,
            *_LINEAR,
            *fields(KeyAttrRefCount=np.array([len(own)], np.int32)),
        ]
        fbx.connect(fbx.add("AnimationCurve", "", "", *said, called="AnimCurve"), node, axis)
    return node


def _take(fbx: Document, nodes: Nodes, name: str, models: Mapping[int, np.int64]) -> tuple[Record, float]:
    """With its frame rate."""
    moving, frames, fps = nodes.moving(name)
    ticks = np.rint(np.arange(frames) / fps * _TICKS_A_SECOND).astype(np.int64)
    span = (
        (f"{kind}{edge}", "KTime", "Time", "", ticks[at])
        for kind in ("Local", "Reference")
        for edge, at in (("Start", 0), ("Stop", -1))
    )
    notes = (NOTES, "KString", "", "U", json.dumps(nodes.notes(name) | {"fps": fps}))
    stack = fbx.add("AnimationStack", name, "", properties(*span, notes), called="AnimStack")
    fbx.connect(layer := fbx.add("AnimationLayer", name, "", called="AnimLayer"), stack)
    for joint in moving.keys() & models.keys():
        for path, values in moving[joint].items():
            if (
                len(values) > 1
                or len(nodes.clips) == 1
                or not np.allclose(values, nodes.transforms[joint][path], atol=1e-5)
            ):
                fbx.connect(curves := _curves(fbx, path, values, ticks), layer)
                fbx.connect(curves, models[joint], _PROPERTIES[path])
    times = [Record(kind, [ticks[0], ticks[-1]]) for kind in ("LocalTime", "ReferenceTime")]
    return Record("Take", [name], [*fields(FileName=f"{name}.tak"), *times]), fps


def fbx_bytes(gltf: Gltf) -> bytes:
    fbx, nodes = Document(), Nodes(gltf, whole=True)
    surfaces = {
        joint: list(map(compacted, own))
        for joint, own in groupby(surfaces_of(nodes, nodes.rest), lambda each: each.joint)
    }
    _meshes(fbx, nodes, surfaces, models := _models(fbx, nodes, surfaces))
    takes, rates = zip(*(_take(fbx, nodes, name, models) for name in nodes.clips), strict=True)
    axes = {"UpAxis": 1, "UpAxisSign": 1, "FrontAxis": 2, "FrontAxisSign": 1, "CoordAxis": 0, "CoordAxisSign": 1}
    settings = properties(
        *((name, "int", "Integer", "", value) for name, value in axes.items()),
        *((name, "double", "Number", "", 1.0) for name in ("UnitScaleFactor", "OriginalUnitScaleFactor")),
        ("TimeMode", "enum", "", "", _TIME_MODES.get(rates[0], _OWN_RATE)),
        ("CustomFrameRate", "double", "Number", "", float(rates[0])),
    )
    return fbx.packed(settings, takes)

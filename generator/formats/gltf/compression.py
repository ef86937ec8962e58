"""Undoing meshopt's and Draco's compression, each by its makers' decoder."""

import atexit
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from lamogen.generator.errors import UserError
from lamogen.generator.formats.gltf.container import COMPONENTS, INDICES, VERTICES, Gltf
from lamogen.generator.limits import check_size

_MESHOPT, _DRACO = ("EXT_meshopt_compression", "KHR_meshopt_compression"), "KHR_draco_mesh_compression"
_MODES = {"ATTRIBUTES": "VertexBuffer", "TRIANGLES": "IndexBuffer", "INDICES": "IndexSequence"}
_FILTERS = {"OCTAHEDRAL": "Oct", "QUATERNION": "Quat", "EXPONENTIAL": "Exp", "COLOR": "Color"}


@cache
def _meshopt_module() -> tuple[Any, Any]:
    import wasmtime

    engine = wasmtime.Engine()
    atexit.register(_meshopt_module.cache_clear)  # Freed any later, they print errors.
    return engine, wasmtime.Module.from_file(engine, Path(__file__).with_name("vendor") / "meshopt_decoder.wasm")


def _meshopt(gltf: Gltf, packed: dict[str, Any]) -> bytes:
    import wasmtime

    engine, module = _meshopt_module()
    own: Any = wasmtime.Instance(store := wasmtime.Store(engine), module, []).exports(store)
    own["__wasm_call_ctors"](store)
    count, stride, start = packed["count"], packed["byteStride"], packed["byteOffset"]
    source, rounded = gltf.buffer[start : start + packed["byteLength"]], count + -count % 4
    target, at = own["sbrk"](store, rounded * stride), own["sbrk"](store, len(source))
    own["memory"].write(store, source, at)
    if own[f"meshopt_decode{_MODES[packed['mode']]}"](store, target, count, stride, at, len(source)):
        raise UserError("its meshopt data is damaged")
    if name := _FILTERS.get(packed.get("filter", "")):
        own[f"meshopt_decodeFilter{name}"](store, target, rounded, stride)
    return bytes(own["memory"].read(store, target, target + count * stride))


def _draco(gltf: Gltf, primitive: dict[str, Any], packed: dict[str, Any]) -> None:
    import DracoPy

    mesh, accessors = DracoPy.decode(bytes(gltf.view(packed["bufferView"]))), gltf.document["accessors"]
    for name, id in packed["attributes"].items():
        old, values = accessors[primitive["attributes"][name]], mesh.get_attribute_by_unique_id(id)["data"]
        values = np.asarray(values, COMPONENTS[old["componentType"]]).reshape(len(mesh.points), -1)
        if name == "WEIGHTS_0" and values.dtype.kind == "f" and "WEIGHTS_1" not in packed["attributes"]:
            values = values / values.sum(1, keepdims=True).clip(1e-9)  # They were rounded.
        more: dict[str, Any] = {"normalized": True} if old.get("normalized") else {}
        primitive["attributes"][name] = gltf.add(values, VERTICES, name == "POSITION", **more)
    primitive["indices"] = gltf.add(np.asarray(mesh.faces, np.uint32).reshape(-1, 1), INDICES)


def _taken(holders: list[dict[str, Any]], *names: str) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """Each that has one of some extensions, with that extension, which it loses."""
    for holder, name in ((each, name) for each in holders for name in names if name in each.get("extensions", ())):
        packed = holder["extensions"].pop(name)
        if not holder["extensions"]:
            del holder["extensions"]
        yield holder, packed


def decompress(gltf: Gltf, meshes: bool) -> None:
    document = gltf.document
    for view, packed in _taken(document.get("bufferViews", []), *_MESHOPT):
        check_size(len(gltf.buffer) + packed["count"] * packed["byteStride"])
        data = _meshopt(gltf, packed)
        gltf.buffer += bytes(-len(gltf.buffer) % 4)
        view["byteOffset"] = len(gltf.buffer)
        gltf.buffer += data
    primitives = [each for mesh in document.get("meshes", ()) if meshes for each in mesh["primitives"]]
    for primitive, packed in _taken(primitives, _DRACO):
        _draco(gltf, primitive, packed)
    for key in ("extensionsUsed", "extensionsRequired"):
        if kept := [name for name in document.pop(key, ()) if name not in (*_MESHOPT, _DRACO)]:
            document[key] = kept

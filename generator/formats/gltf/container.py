"""A glTF document with one buffer of arrays. Every format that has meshes is read into one, and written from one."""

import struct
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec
import numpy as np

from lamogen.generator.errors import UserError
from lamogen.generator.limits import check_size

VERTICES, INDICES = 34962, 34963
PATHS = {"translation": 3, "rotation": 4, "scale": 3}
"""What places a node, and how many numbers each has."""
SETTING = {"lamogen": "setting"}
"""The `extras` of the nodes at the top of what an export shows around its first figure."""
HAD_SHAPES = {"lamogen": "had blend shapes"}
"""The `extras` of a mesh whose own were not read."""
COMPONENTS = {5120: "int8", 5121: "uint8", 5122: "int16", 5123: "uint16", 5125: "uint32", 5126: "float32"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_encoder = msgspec.json.Encoder(enc_hook=float)


@dataclass
class Gltf:
    document: dict[str, Any]
    buffer: bytearray = field(default_factory=bytearray)

    def copy(self) -> "Gltf":
        """One that can be added to, and whose nodes and scenes can be changed."""
        document = {key: [*own] if isinstance(own, list) else own for key, own in self.document.items()}
        document |= {key: [{**each} for each in document[key]] for key in ("nodes", "scenes") if key in document}
        return Gltf(document, bytearray(self.buffer))

    def view(self, index: int) -> memoryview:
        view = self.document["bufferViews"][index]
        return memoryview(self.buffer)[(start := view.get("byteOffset", 0)) : start + view["byteLength"]]

    def add_bytes(self, data: bytes, **more: Any) -> int:
        """Returns their view."""
        self.buffer += bytes(-len(self.buffer) % 4)
        view = self.append("bufferViews", buffer=0, byteOffset=len(self.buffer), byteLength=len(data), **more)
        self.buffer += data
        return view

    def array(self, index: int) -> np.ndarray:
        """An accessor's (count, width) numbers."""
        accessor = self.document["accessors"][index]
        width, kind = _WIDTHS[accessor["type"]], np.dtype(COMPONENTS[accessor["componentType"]])
        check_size(accessor["count"] * width * 4)
        values = np.zeros((accessor["count"], width))
        if "bufferView" in accessor:
            values[:] = self._view(accessor, kind, accessor["count"], width)
        if sparse := accessor.get("sparse"):
            row_kind = np.dtype(COMPONENTS[sparse["indices"]["componentType"]])
            rows = self._view(sparse["indices"], row_kind, sparse["count"], 1)[:, 0]
            values[rows] = self._view(sparse["values"], kind, sparse["count"], width)
        if not np.isfinite(values).all():
            raise UserError("it holds a NaN or an infinite number")
        return (values / np.iinfo(kind).max).clip(-1) if accessor.get("normalized") else values

    def _view(self, place: dict[str, Any], kind: np.dtype, count: int, width: int) -> np.ndarray:
        view = self.document["bufferViews"][place["bufferView"]]
        start = view.get("byteOffset", 0) + place.get("byteOffset", 0)
        strides = (view.get("byteStride", width * kind.itemsize), kind.itemsize)
        return np.ndarray((count, width), kind, self.buffer, start, strides)

    def add(self, values: np.ndarray, target: int | None = None, bounded: bool = False, **more: Any) -> int:
        """Append (count, width) numbers, and return their accessor."""
        view = self.add_bytes(values.tobytes(), **({"target": target} if target else {}))
        if bounded:
            more |= {"min": values.min(0).tolist(), "max": values.max(0).tolist()}
        component = next(code for code, name in COMPONENTS.items() if values.dtype == name)
        shape = next(name for name, width in _WIDTHS.items() if width == values.shape[1])
        return self.append("accessors", bufferView=view, componentType=component, count=len(values), type=shape, **more)

    def append(self, kind: str, **entry: Any) -> int:
        """Add one of the document's nodes, meshes or the like, and return its index."""
        self.document.setdefault(kind, []).append(entry)
        return len(self.document[kind]) - 1

    def surface(self, vertices: np.ndarray, normals: np.ndarray) -> dict[str, int]:
        """A primitive's attributes."""
        return {
            "POSITION": self.add(vertices.astype(np.float32), VERTICES, bounded=True),
            "NORMAL": self.add(normals.astype(np.float32), VERTICES),
        }

    def triangles(self, faces: np.ndarray) -> int:
        return self.add(faces.reshape(-1, 1), INDICES)

    def material(self, name: str, linear_rgb: Sequence[float]) -> int:
        finish = {"baseColorFactor": [*linear_rgb, 1.0], "metallicFactor": 0.0, "roughnessFactor": 0.75}
        return self.append("materials", name=name, pbrMetallicRoughness=finish)

    def show(self, *nodes: int) -> None:
        """Put nodes that have no parent in the scene."""
        scene = self.document.setdefault("scenes", [{}])[self.document.setdefault("scene", 0)]
        scene["nodes"] = [*scene.get("nodes", ()), *nodes]

    def packed(self) -> bytes:
        self.buffer += bytes(-len(self.buffer) % 4)
        text = _encoder.encode(self.document | {"buffers": [{"byteLength": len(self.buffer)}]})
        text += b" " * (-len(text) % 4)
        header = struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(self.buffer), len(text), b"JSON")
        return b"".join([header, text, struct.pack("<I4s", len(self.buffer), b"BIN"), self.buffer])

    def text(self) -> bytes:
        """As one .gltf file."""
        uri = f"data:application/octet-stream;base64,{b64encode(self.buffer).decode()}"
        return _encoder.encode(self.document | {"buffers": [{"byteLength": len(self.buffer), "uri": uri}]})

"""The binary glTF container: a JSON document and one buffer of arrays."""

import json
import struct
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from lamogen.generator.errors import UserError
from lamogen.generator.jobs import job
from lamogen.generator.limits import check_size

VERTICES, INDICES = 34962, 34963
_PARSED_JSON_GROWTH = 30
_COMPONENTS = {5120: "int8", 5121: "uint8", 5122: "int16", 5123: "uint16", 5125: "uint32", 5126: "float32"}
_WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4, "MAT4": 16}


@dataclass
class Gltf:
    document: dict[str, Any]
    buffer: bytearray = field(default_factory=bytearray)

    @classmethod
    def read(cls, path: Path) -> "Gltf":
        data = path.read_bytes()
        if len(data) < 20 or data[:8] != b"glTF\2\0\0\0":
            raise UserError("it is not a binary glTF 2.0 file")
        announced, json_bytes = struct.unpack_from("<II", data, 8)
        if announced > len(data):
            raise UserError(f"it is truncated: it announces {announced} bytes and holds {len(data)}")
        job().reserve(_PARSED_JSON_GROWTH * json_bytes)
        gltf = cls(json.loads(data[20 : 20 + json_bytes]), bytearray(data[28 + json_bytes : announced]))
        if any("uri" in buffer for buffer in gltf.document.get("buffers", [])):
            raise UserError("it keeps data outside its own buffer; export it again as one self-contained .glb")
        return gltf

    def array(self, index: int) -> np.ndarray:
        """An accessor's (count, width) numbers."""
        accessor = self.document["accessors"][index]
        width, kind = _WIDTHS[accessor["type"]], np.dtype(_COMPONENTS[accessor["componentType"]])
        check_size(accessor["count"] * width * 4)
        values = np.zeros((accessor["count"], width))
        if "bufferView" in accessor:
            values[:] = self._view(accessor, kind, accessor["count"], width)
        if sparse := accessor.get("sparse"):
            row_kind = np.dtype(_COMPONENTS[sparse["indices"]["componentType"]])
            rows = self._view(sparse["indices"], row_kind, sparse["count"], 1)[:, 0]
            values[rows] = self._view(sparse["values"], kind, sparse["count"], width)
        if not np.isfinite(values).all():
            raise UserError("it holds a NaN or an infinite number")
        return values / np.iinfo(kind).max if accessor.get("normalized") else values

    def _view(self, place: dict[str, Any], kind: np.dtype, count: int, width: int) -> np.ndarray:
        view = self.document["bufferViews"][place["bufferView"]]
        if view.get("extensions"):
            raise UserError("its animation or skin is compressed; export it again without meshopt compression")
        start = view.get("byteOffset", 0) + place.get("byteOffset", 0)
        strides = (view.get("byteStride", width * kind.itemsize), kind.itemsize)
        return np.ndarray((count, width), kind, self.buffer, start, strides)

    def add(self, values: np.ndarray, target: int | None = None, bounded: bool = False, **more: Any) -> int:
        """Append (count, width) numbers, and return their accessor."""
        self.buffer += bytes(-len(self.buffer) % 4)
        views, accessors = (self.document.setdefault(key, []) for key in ("bufferViews", "accessors"))
        views.append({"buffer": 0, "byteOffset": len(self.buffer), "byteLength": values.nbytes})
        if target:
            views[-1]["target"] = target
        if bounded:
            more |= {"min": values.min(0).tolist(), "max": values.max(0).tolist()}
        component = next(code for code, name in _COMPONENTS.items() if values.dtype == name)
        shape = next(name for name, width in _WIDTHS.items() if width == values.shape[1])
        accessors.append(
            {"bufferView": len(views) - 1, "componentType": component, "count": len(values), "type": shape} | more
        )
        self.buffer += values.tobytes()
        return len(accessors) - 1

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
        self.document["buffers"] = [{"byteLength": len(self.buffer)}, *self.document.get("buffers", [])[1:]]
        text = json.dumps(self.document, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        header = struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(self.buffer), len(text), b"JSON")
        return b"".join([header, text, struct.pack("<I4s", len(self.buffer), b"BIN"), self.buffer])

"""A .glb, .gltf, .vrm or .vrma file as one self-contained document, with nothing compressed."""

import json
import mimetypes
import struct
from base64 import b64decode
from pathlib import Path
from urllib.parse import unquote

from lamogen.generator.errors import UserError
from lamogen.generator.formats.gltf.compression import decompress
from lamogen.generator.formats.gltf.container import Gltf
from lamogen.generator.jobs import job
from lamogen.generator.limits import check_size

_PARSED_JSON_GROWTH = 30


def beside(path: Path, name: str) -> bytes | None:
    """A file that another refers to. Only one in its folder, or below that, is opened."""
    folder, name = path.resolve().parent, name.replace("\\", "/")
    for own in ((folder / name).resolve(), (folder / name.rpartition("/")[2]).resolve()):
        if own.is_relative_to(folder) and own.is_file():
            check_size(own.stat().st_size)
            return own.read_bytes()
    return None


def _fetched(path: Path, uri: str) -> bytes | None:
    return b64decode(uri.partition(",")[2]) if uri.startswith("data:") else beside(path, unquote(uri))


def _chunks(data: bytes) -> tuple[bytes, bytes]:
    """Its JSON, and its own buffer."""
    if data[:4] != b"glTF":
        if not data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
            raise UserError("it is not a glTF file")
        return data, b""
    version, announced, json_bytes = struct.unpack_from("<III", data, 4)
    if version != 2:
        raise UserError(f"it is glTF {version}, and only 2 is read")
    if announced > len(data):
        raise UserError(f"it is truncated: it announces {announced} bytes and holds {len(data)}")
    return data[20 : 20 + json_bytes], data[28 + json_bytes : announced]


def read_gltf(path: Path, meshes: bool = True) -> Gltf:
    """Without `meshes`, only its nodes and animations can be used."""
    return parsed(path.read_bytes(), path, meshes)


def parsed(content: bytes, path: Path, meshes: bool) -> Gltf:
    text, own = _chunks(content)
    job().reserve(_PARSED_JSON_GROWTH * min(len(text), 40 * text.count(b":")))
    gltf = Gltf(json.loads(text), bytearray(own))
    if not str(gltf.document["asset"]["version"]).startswith("2"):
        raise UserError(f"it is glTF {str(gltf.document['asset']['version'])[:9]}, and only 2 is read")
    starts = []
    for buffer in gltf.document.pop("buffers", ()):
        gltf.buffer += bytes(-len(gltf.buffer) % 4)
        starts.append(len(gltf.buffer) * ("uri" in buffer))
        data = _fetched(path, buffer["uri"]) if "uri" in buffer else b""
        if data is None and not buffer.get("extensions"):
            raise UserError(f"it keeps its data in {unquote(buffer['uri'])[:80]}, which is not beside it")
        gltf.buffer += data or b""
        check_size(len(gltf.buffer))
    for view in gltf.document.get("bufferViews", ()):
        for place in (view, *(each for each in view.get("extensions", {}).values() if "buffer" in each)):
            place |= {"buffer": 0, "byteOffset": starts[place["buffer"]] + place.get("byteOffset", 0)}
    decompress(gltf, meshes)
    for image in (each for each in gltf.document.get("images", ()) if meshes and "uri" in each):
        if not (data := _fetched(path, uri := image.pop("uri"))):
            raise UserError(f"its picture {unquote(uri)[:80]} is not beside it")
        image |= {"bufferView": gltf.add_bytes(data), "mimeType": mimetypes.guess_type(uri)[0] or "image/png"}
    return gltf

"""Binary FBX 7.4: a tree of named records, and the objects and connections that a scene is made of."""

import struct
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

NOTES = "lamogen"
"""The property that holds a take's notes, as JSON."""
SETTING_PROPERTY = "lamogen_setting"
"""It marks what is shown around the first figure."""
_VERSION, _END = 7400, bytes(13)
_ARRAYS = {"float32": b"f", "float64": b"d", "int32": b"i", "int64": b"l"}
_WORTH_PACKING = 4096
# Autodesk's reader checks these three against each other.
_CREATED, _FILE_ID, _FOOTER_ID = (
    "1970-01-01 10:00:00:000",
    "28b32aebb624ccc2bfc8b02aa92bfcf1",
    "fabcab09d0c8d466b176fb831cf7267e",
)
_LAST_BYTES = "f85a8c6adef5d97eece90ce3758f290b"


class Record(NamedTuple):
    name: str
    values: Sequence[Any] = ()
    children: Sequence["Record"] | None = None


def fields(**named: Any) -> list[Record]:
    return [Record(name, [value]) for name, value in named.items()]


def properties(*rows: Sequence[Any]) -> Record:
    """Each is a name, two words for its type, flags, and its values."""
    return Record("Properties70", (), [Record("P", row) for row in rows])


def _value(value: Any) -> bytes:
    if isinstance(value, str):
        return b"S" + struct.pack("<I", len(data := value.encode(errors="replace"))) + data
    if isinstance(value, bytes):
        return b"R" + struct.pack("<I", len(value)) + value
    if isinstance(value, np.ndarray):
        packs = value.nbytes > _WORTH_PACKING
        data = zlib.compress(value.tobytes(), 1) if packs else value.tobytes()
        return _ARRAYS[value.dtype.name] + struct.pack("<III", value.size, packs, len(data)) + data
    kind = (
        b"C?"
        if isinstance(value, bool)
        else b"Ii"
        if isinstance(value, int)
        else b"Lq"
        if isinstance(value, np.int64)
        else b"Dd"
    )
    return kind[:1] + struct.pack(b"<" + kind[1:], value)


def _write(out: bytearray, record: Record) -> None:
    start, values = len(out), b"".join(map(_value, record.values))
    out += struct.pack("<IIIB", 0, len(record.values), len(values), len(record.name)) + record.name.encode() + values
    if record.children is not None:
        for child in record.children:
            _write(out, child)
        out += _END
    struct.pack_into("<I", out, start, len(out))


@dataclass
class Document:
    objects: list[Record] = field(default_factory=list)
    connections: list[Record] = field(default_factory=list)

    def add(self, kind: str, name: str, sort: str, *children: Record, called: str = "") -> np.int64:
        """Returns its id. `called` is the class in its name, where that is not its kind."""
        id = np.int64(1000 + len(self.objects))
        name = name.replace("\0", "").replace("::", ":")
        self.objects.append(Record(kind, [id, f"{name}\0\1{called or kind}", sort], children))
        return id

    def connect(self, child: np.int64, parent: np.int64 | int, as_: str = "") -> None:
        """To an object, or to one of its properties. 0 is the world."""
        self.connections.append(Record("C", ["OP" if as_ else "OO", child, np.int64(parent), *[as_] * bool(as_)]))

    def packed(self, settings: Record, takes: Sequence[Record]) -> bytes:
        stamp = fields(Version=1000, Year=1970, Month=1, Day=1, Hour=10, Minute=0, Second=0, Millisecond=0)
        header = [
            *fields(FBXHeaderVersion=1003, FBXVersion=_VERSION, EncryptionType=0),
            Record("CreationTimeStamp", (), stamp),
        ]
        counts = Counter(["GlobalSettings", *(each.name for each in self.objects)])
        kinds = [Record("ObjectType", [kind], fields(Count=count)) for kind, count in counts.items()]
        scene = Record("Document", [np.int64(999), "Scene", "Scene"], [properties(), *fields(RootNode=np.int64(0))])
        out = bytearray(b"Kaydara FBX Binary  \0\x1a\0" + struct.pack("<I", _VERSION))
        for record in (
            Record("FBXHeaderExtension", (), [*header, *fields(Creator="LaMoGen")]),
            *fields(FileId=bytes.fromhex(_FILE_ID), CreationTime=_CREATED, Creator="LaMoGen"),
            Record("GlobalSettings", (), [*fields(Version=1000), settings]),
            Record("Documents", (), [*fields(Count=1), scene]),
            Record("References", (), ()),
            Record("Definitions", (), [*fields(Version=100, Count=counts.total()), *kinds]),
            Record("Objects", (), self.objects),
            Record("Connections", (), self.connections),
            Record("Takes", (), [*fields(Current=""), *takes]),
        ):
            _write(out, record)
        out += _END + bytes.fromhex(_FOOTER_ID) + bytes(4)
        return bytes(
            out + bytes(16 - len(out) % 16) + struct.pack("<I", _VERSION) + bytes(120) + bytes.fromhex(_LAST_BYTES)
        )

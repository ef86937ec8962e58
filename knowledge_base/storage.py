"""Records as versioned JSON, one to a line. An action stays undecoded until it is wanted."""

from collections.abc import Iterable
from dataclasses import MISSING, fields
from functools import partial
from pathlib import Path

import msgspec

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Action
from lamogen.knowledge_base.record import Record

CAPTURED = Path(__file__).with_name("captured.json")
_FORMAT, _VERSION = "lamogen-records", 1


class _File(msgspec.Struct):
    format: str
    version: int
    records: list[dict[str, msgspec.Raw]]


def to_json(records: Iterable[Record]) -> bytes:
    def line(record: Record) -> bytes:
        said = {
            field.name: getattr(record, field.name)
            for field in fields(record)
            if field.compare and (field.default is MISSING or field.default != getattr(record, field.name))
        }
        others = {"others": [load() for load in record.others]} if record.others else {}
        return msgspec.json.encode(said | {"action": record.action} | others)

    head = f'{{"format":"{_FORMAT}","version":{_VERSION},"records":[\n'.encode()
    return head + b",\n".join(map(line, records)) + b"\n]}\n"


def from_json(data: bytes) -> list[Record]:
    types = {field.name: field.type for field in fields(Record)}

    def record(stored: dict[str, msgspec.Raw]) -> Record:
        actions = [stored.pop("action"), *msgspec.json.decode(stored.pop("others", b"[]"), type=list[msgspec.Raw])]
        said = {name: msgspec.json.decode(value, type=types[name]) for name, value in stored.items()}
        load, *others = (partial(_action, action, said["name"]) for action in actions)
        return Record(load=load, others=tuple(others), **said)

    try:
        file = msgspec.json.decode(data, type=_File)
        if (file.format, file.version) != (_FORMAT, _VERSION):
            raise UserError(f"These records are {file.format} {file.version}; this release reads {_FORMAT} {_VERSION}.")
        return [record(stored) for stored in file.records]
    except (msgspec.DecodeError, KeyError, TypeError) as error:
        raise UserError(f"These records are damaged: {error}.") from error


def _action(stored: msgspec.Raw, name: str) -> Action:
    try:
        return msgspec.json.decode(stored, type=Action)
    except msgspec.DecodeError as error:
        raise UserError(f"The record of {name!r} is damaged: {error}.") from error

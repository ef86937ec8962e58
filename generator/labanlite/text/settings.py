"""The settings on a heading of plan text, such as `count 6, turn 90° left, bridge`. They are a value's own fields."""

import json
import re
from functools import cache
from typing import Any, get_args

import msgspec
from msgspec.structs import FieldInfo

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Vector
from lamogen.generator.labanlite.text.quantities import UNITS, figure, read_amount, read_quantity

QUOTED = r'"(?:[^"\\]|\\.)*"'
WORD = rf'(?:{QUOTED}|[^\s",:]+)'
_WRITTEN_ELSEWHERE = {"id", "name", "channel", "joint", "action", "cycle", "entry", "exit", "opening", "events"}
_WRITTEN_ELSEWHERE |= {"sections", "layers", "adjustments", "constraints"}
_TO_THE_LEFT = ("turn_deg", "bearing_deg")
_PACE = "m/s"
_SIGNS = {"left": 1, "right": -1, "": 1}


def quoted(text: str) -> str:
    """As in JSON, with anything unprintable escaped."""
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in json.dumps(text, ensure_ascii=False))


def word(text: str) -> str:
    return text if re.fullmatch(r"[\w-]+", text) else quoted(text)


def unquoted(text: str) -> str:
    try:
        return msgspec.json.decode(text, type=str) if text.startswith('"') else text
    except msgspec.DecodeError:
        raise UserError(f"{text[:40]} has a stray quote or backslash") from None


def _unit(field: FieldInfo) -> str | None:
    if field.name.endswith("_m_s"):
        return _PACE
    return suffix if (suffix := field.name.rpartition("_")[2]) in UNITS else None


@cache
def _fields(kind: type[msgspec.Struct]) -> dict[str, FieldInfo]:
    return {
        field.name.removesuffix(f"_{_unit(field)}".replace("/", "_")).replace("_", " "): field
        for field in msgspec.structs.fields(kind)
        if field.name not in _WRITTEN_ELSEWHERE
    }


def _value_text(field: FieldInfo, value: Any) -> str:
    if isinstance(value, bool):
        return "" if value else "no"
    if field.type in (Vector, Vector | None):
        return " ".join(figure(number, 4) for number in value)
    if isinstance(value, str | tuple):
        return " ".join(map(word, [value] if isinstance(value, str) else value))
    if field.name in _TO_THE_LEFT:
        return f"{figure(abs(value), 4)}° {'right' if value < 0 else 'left'}"
    number = str(value) if isinstance(value, int) else figure(value, 4)
    return number + {"deg": "°", None: ""}.get(_unit(field), f" {_unit(field)}")


def settings_text(value: msgspec.Struct) -> str:
    """The fields that differ from their defaults."""
    return ", ".join(
        f"{name} {_value_text(field, getattr(value, field.name))}".rstrip()
        for name, field in _fields(type(value)).items()
        if getattr(value, field.name) != field.default
    )


def _read_value(field: FieldInfo, text: str) -> Any:
    if field.type is bool:
        return {"": True, "yes": True, "no": False}.get(text.lower(), text)
    if field.name in _TO_THE_LEFT:
        degrees, side = read_quantity(text, "deg")
        if side not in _SIGNS:
            raise UserError(f"{text[:40]!r} is not an angle such as '90° left' or '45 degrees right'")
        return degrees * _SIGNS[side] + 0.0
    if field.type in (Vector, Vector | None):
        return text.strip("()").split()
    if unit := _unit(field):
        return read_amount(text.lower().removesuffix("/s"), "m") if unit == _PACE else read_amount(text, unit)
    if field.type == tuple[str, ...]:
        return [unquoted(item) for item in re.findall(WORD, text)]
    return unquoted(text) if str in (field.type, *get_args(field.type)) else text.lower()


def read_settings(kind: type[msgspec.Struct], text: str) -> dict[str, Any]:
    fields, values = _fields(kind), {}
    for item in filter(None, map(str.strip, re.findall(rf"(?:{QUOTED}|(?<=\d),(?=\d)|[^,])+", text))):
        name = next((name for name in fields if re.match(rf"{name}(?![a-z])", item, re.I)), None)
        if name is None:
            raise UserError(f"{item[:40]!r} is not one of the {kind.__name__.lower()}'s settings: {', '.join(fields)}")
        field, given = fields[name], item[len(name) :].lstrip(" :=")
        if field.name in values:
            raise UserError(f"the {name} is given twice")
        try:
            values[field.name] = msgspec.convert(_read_value(field, given), field.type, strict=False)
        except msgspec.ValidationError as error:
            choices = [choice for option in get_args(field.type) for choice in get_args(option) if type(choice) is str]
            valid = f"it is one of {', '.join(choices)}" if choices else str(error).lower()
            raise UserError(f"the {name} cannot be {given[:40]!r}: {valid}") from None
    return values

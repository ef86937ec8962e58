"""The settings on a heading of plan text, such as `count 6, turn 90° left, bridge`. They are a value's own fields."""

import re
from functools import cache
from typing import Any, get_args

import msgspec
from msgspec.structs import FieldInfo

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Vector
from lamogen.generator.labanlite.text.quantities import UNITS, figure, read_amount, read_quantity
from lamogen.generator.labanlite.text.scene_values import SPELLINGS
from lamogen.generator.labanlite.text.words import QUOTED, WORD, unquoted, word

_WRITTEN_ELSEWHERE = {"id", "name", "channel", "joint", "action", "cycle", "entry", "exit", "opening", "events"}
_WRITTEN_ELSEWHERE |= {"sections", "layers", "adjustments", "constraints", "scene"}
_WRITTEN_ELSEWHERE |= {"aim", "pin", "fit", "use", "like", "leader", "plan", "retouches", "track", "do"}
_ITEM = re.compile(rf'(?:{QUOTED}|\((?:{QUOTED}|[^()"])*\)|(?<=\d),(?=\d)|[^,])+')
SETTINGS = r"(?: ?: ?(?P<settings>.*))?"
"""The end of a heading's pattern."""
_TO_THE_LEFT = ("turn_deg", "bearing_deg", "facing_deg")
_PACE = "m/s"
_SIGNS = {"left": 1, "right": -1, "": 1}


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


def _value_text(kind: type, field: FieldInfo, value: Any) -> str:
    if spelling := SPELLINGS.get((kind, field.name)):
        return spelling.text(value)
    if isinstance(value, bool):
        return "" if value else "no"
    if field.type in (Vector, Vector | None):
        return " ".join(figure(number, 4) for number in value)
    if isinstance(value, str | tuple):
        return " ".join(map(word, [value] if isinstance(value, str) else value))
    if field.name in _TO_THE_LEFT:
        return f"{figure(abs(value), 4)}°" + f" {'right' if value < 0 else 'left'}" * bool(value)
    number = str(value) if isinstance(value, int) else figure(value, 4)
    return number + {"deg": "°", None: ""}.get(_unit(field), f" {_unit(field)}")


def settings_text(value: msgspec.Struct, *always: str) -> str:
    """The fields that differ from their defaults, and those that are named."""
    return ", ".join(
        f"{name} {_value_text(type(value), field, getattr(value, field.name))}".rstrip()
        for name, field in _fields(type(value)).items()
        if getattr(value, field.name) != field.default or name in always
    )


def _read_value(kind: type, field: FieldInfo, text: str) -> Any:
    if spelling := SPELLINGS.get((kind, field.name)):
        return spelling.read(text)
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


def _needed(fault: str) -> str:
    """msgspec's words, such as "Expected `int` >= 1", in plain ones."""
    for way, words in ((">=", "at least"), ("<=", "at most"), (">", "over"), ("<", "under")):
        if f" {way} " in fault:
            return f"it must be {words} {fault.partition(f' {way} ')[2].split()[0].removesuffix('.0')}"
    kinds = {"Expected `int": "it must be a whole number", "Expected `float": "it must be a number"}
    return next((words for start, words in kinds.items() if fault.startswith(start)), fault.lower())


def converted(value: Any, type_: Any, name: str, given: str) -> Any:
    """What was read from the text `given`, as a value of this type."""
    try:
        return msgspec.convert(value, type_, strict=False)
    except msgspec.ValidationError as error:
        options = (type_, *get_args(type_))
        choices = [choice for option in options for choice in get_args(option) if type(choice) is str and choice]
        valid = f"it is one of {', '.join(choices)}" if choices else _needed(str(error))
        raise UserError(f"the {name} cannot be {given[:40]!r}: {valid}") from None


def read_settings(kind: type[msgspec.Struct], text: str) -> dict[str, Any]:
    fields, values = _fields(kind), {}
    for item in filter(None, map(str.strip, _ITEM.findall(text))):
        name = next((name for name in fields if re.match(rf"{name}(?![a-z])", item, re.I)), None)
        if name is None:
            raise UserError(f"{item[:40]!r} is not one of the {kind.__name__.lower()}'s settings: {', '.join(fields)}")
        field, given = fields[name], item[len(name) :].lstrip(" :=")
        if field.name in values:
            raise UserError(f"the {name} is given twice")
        values[field.name] = converted(_read_value(kind, field, given), field.type, name, given)
    return values


def kept_settings(kind: type[msgspec.Struct], heading: re.Match[str], old: Any) -> dict[str, Any]:
    """`old` is the value that printed as this very heading, if any did. Its numbers are not rounded."""
    values = read_settings(kind, heading["settings"] or "")
    return {name: getattr(old, name) for name in values} if old else values

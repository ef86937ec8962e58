"""The kinds of thing, from kinds.toml."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from lamogen.generator.errors import UserError

Role = Literal["mark", "seat", "surface", "portable", "stairs", "door", "obstacle", "overhead", "mounted"]


class Kind(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    role: Role
    size: tuple[float, float, float]
    solids: tuple[str, ...]
    colour: str
    aliases: str = ""
    up: float = 0.0
    ahead: float = 0.0
    on: str = ""
    rolls: bool = False


@cache
def kinds() -> dict[str, Kind]:
    tables = tomllib.loads(Path(__file__).with_name("kinds.toml").read_text("utf-8"))
    del tables["format"]
    return msgspec.convert(tables, dict[str, Kind])


def kind_named(name: str) -> Kind:
    if name not in kinds():
        raise UserError(f"{name[:40]!r} is no kind of thing. They are {', '.join(kinds())}.")
    return kinds()[name]


@cache
def _nouns() -> dict[str, str]:
    return {noun: name for name, kind in kinds().items() for noun in (name, *kind.aliases.split(", ")) if noun}


def kind_in(words: str) -> str:
    """The kind that a name's last word tells, or "". A number or a letter after it is only a label."""
    last = next((word for word in reversed(words.lower().split()) if len(word) > 1 and not word.isdecimal()), "")
    return next(filter(None, map(_nouns().get, (last, last.removesuffix("s"), last.removesuffix("es")))), "")

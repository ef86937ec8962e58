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
    return {noun: name for name, kind in kinds().items() for noun in (name, *kind.aliases.split(", "))}


def kind_in(words: str) -> str:
    """The kind that the last known noun of some words names, or ""."""
    forms = (form for word in reversed(words.lower().split()) for form in (word, word[:-1], word[:-2]))
    stems = {*words.lower().split()}
    known = (form for form in forms if form in _nouns() and {form, f"{form}s", f"{form}es"} & stems)
    return _nouns().get(next(known, ""), "")

"""Actions written as key poses, for what the corpus has no clean capture of. Each file in actions/ holds some."""

import tomllib
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Literal

import msgspec

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Action, Count
from lamogen.knowledge_base.record import Category, Record, listed

FORMAT = 1
ACTIONS = Path(__file__).with_name("actions")


class _Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One table of a file. Its fields are those of Record and Action, with key poses for the phrases."""

    category: Category
    captions: tuple[str, ...]
    cycle: str | tuple[str, ...]
    entry: str = ""
    exit: str = ""
    opening: str = ""
    aliases: str = ""
    family: str = ""
    side: Literal["left", "right", "both"] | None = None
    direction: str | None = None
    mimes: str = ""
    count: Count = 1
    held: bool = False
    alternate: bool = False
    bridge: bool = False
    starts: str = ""
    ends: str = ""


def _action(entry: _Entry) -> Action:
    # Listing the records must stay cheap, and staging brings in SciPy.
    from lamogen.knowledge_base.written.key_poses import stage
    from lamogen.knowledge_base.written.notation import read_pose, read_script

    cycle = [read_script(text) for text in ([entry.cycle] if isinstance(entry.cycle, str) else entry.cycle)]
    cycle += [script.mirrored() for script in cycle if entry.alternate]
    before, after = ([read_script(text)] if text else [] for text in (entry.entry, entry.exit))
    opening, phrases = stage([*before, *cycle, *after], read_pose(entry.opening))
    starts = entry.starts or ("stand" if any(event.track == "pelvis" for event in phrases[0].events) else "any")
    return Action(
        cycle=tuple(phrases[len(before) :][: len(cycle)]),
        entry=phrases[0] if before else None,
        exit=phrases[-1] if after else None,
        opening=opening,
        count=entry.count,
        held=entry.held,
        starts=starts,
        ends=entry.ends or starts,
    )


def read_records(path: Path) -> Iterator[Record]:
    try:
        tables = tomllib.loads(path.read_text("utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path.name} is not TOML: {error}") from None
    if (version := tables.pop("format", None)) != FORMAT:
        raise UserError(f"{path.name} has format {version}; it must start with format = {FORMAT}")
    shared = {"category": tables.pop("category", None)}
    for name, table in tables.items():
        try:
            entry = msgspec.convert(shared | table if isinstance(table, dict) else table, _Entry)
        except msgspec.ValidationError as error:
            raise UserError(f"{name!r} in {path.name}: {error}") from None
        yield Record(
            name=name,
            load=partial(_action, entry),
            category=entry.category,
            aliases=listed(entry.aliases),
            captions=entry.captions,
            family=entry.family,
            side=entry.side,
            direction=entry.direction,
            approximates=entry.mimes,
            bridge=entry.bridge,
        )


def written_records() -> list[Record]:
    """Every shipped one. An action is staged only when it is first wanted."""
    return [record for path in sorted(ACTIONS.glob("*.toml")) for record in read_records(path)]

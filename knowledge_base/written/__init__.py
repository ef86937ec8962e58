"""Actions written as key poses or moves, for what the corpus has no clean capture of. They are in actions/."""

import tomllib
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Action, Count
from lamogen.knowledge_base.record import Category, Record, listed

FORMAT = 1
ACTIONS = Path(__file__).with_name("actions")
_OF_KEY_POSES = ("cycle", "entry", "exit", "opening", "hands", "held", "alternate", "starts", "ends")


class _Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One table of a file. Its fields are those of Record and Action, with key poses or a move for the phrases."""

    category: Category
    captions: tuple[str, ...]
    move: str = ""
    hold: Annotated[float, msgspec.Meta(ge=0, le=60)] | None = None
    """Seconds in each of a move's poses."""
    cycle: str | tuple[str, ...] = ""
    entry: str = ""
    exit: str = ""
    opening: str = ""
    hands: str = ""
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

    def __post_init__(self) -> None:
        given = [name for name in _OF_KEY_POSES if getattr(self, name)]
        if self.move and given:
            raise ValueError(f"a move has no {' or '.join(given)}, which are for key poses")
        if not self.move and (not self.cycle or self.hold is not None):
            raise ValueError("give either a move, which may have a hold, or a cycle of key poses")


def _moved(entry: _Entry) -> Action:
    from lamogen.knowledge_base.written.moves import moved

    return moved(entry.move, entry.count, entry.hold)


def _key_posed(entry: _Entry) -> Action:
    # Listing the records must stay cheap, and staging brings in SciPy.
    from lamogen.knowledge_base.hands import hand_terms
    from lamogen.knowledge_base.written.hand_words import worded
    from lamogen.knowledge_base.written.key_poses import stage
    from lamogen.knowledge_base.written.notation import read_pose, read_script

    cycle = [read_script(text) for text in ([entry.cycle] if isinstance(entry.cycle, str) else entry.cycle)]
    cycle += [script.mirrored() for script in cycle if entry.alternate]
    before, after = ([read_script(text)] if text else [] for text in (entry.entry, entry.exit))
    opening, phrases = stage(*worded([*before, *cycle, *after], read_pose(entry.opening), hand_terms(entry.hands)))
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


def key_posed(**fields: Any) -> Action:
    """From the fields of a table."""
    return _key_posed(_Entry("everyday", (), **fields))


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
            load=partial(_moved if entry.move else _key_posed, entry),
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

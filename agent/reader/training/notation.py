"""The labelled messages' notation: `{do} [walk|@walk] [four|count] [steps|step]`."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lamogen.agent.reader.schema import ACTION, LINKS, OPS, TAGS
from lamogen.generator.errors import UserError

MESSAGES = Path(__file__).parents[1] / "messages"

_PIECE = re.compile(r"\{(?P<op>\w+) ?(?P<link>[\w>]*)\}|\[(?P<words>[^][|{}]+)\|(?P<tag>[^][|{} ]+)\]|[^][{}|]+")


class Piece(NamedTuple):
    text: str
    tag: str = ""


class Labelled(NamedTuple):
    """One clause."""

    op: str
    link: str
    pieces: tuple[Piece, ...]
    action: str = ""
    """A record's name, or `schema.UNKNOWN`."""


def labelled(line: str) -> list[Labelled]:
    clauses, at = list[Labelled](), 0
    while at < len(line):
        if not (found := _PIECE.match(line, at)) or not (clauses or found["op"]):
            raise ValueError(f"a clause begins with {{op}}, and a span is [words|tag]: {line[at : at + 30]!r}")
        at, tag = found.end(), found["tag"] or ""
        if found["op"]:
            if found["op"] not in OPS or found["link"] not in LINKS:
                raise ValueError(f"{found[0]} is no op and link")
            clauses.append(Labelled(found["op"], found["link"], ()))
            continue
        last = clauses[-1]
        if tag.startswith(ACTION):
            tag, action = ACTION, tag[1:].replace("_", " ")
            if last.action not in ("", action):
                raise ValueError(f"one clause has two actions, {last.action} and {action}")
            last = last._replace(action=action)
        if tag not in TAGS:
            raise ValueError(f"{tag!r} is no tag")
        clauses[-1] = last._replace(pieces=(*last.pieces, Piece(found["words"] or found[0], tag)))
    if not all(any(piece.text.strip() for piece in clause.pieces) for clause in clauses):
        raise ValueError("a clause has no words")
    return clauses


def messages_by_writer(folder: Path = MESSAGES) -> dict[str, list[list[Labelled]]]:
    found = {}
    for path in sorted(folder.glob("*.txt")):
        lines = dict.fromkeys(map(str.strip, path.read_text("utf-8").splitlines()))
        try:
            found[path.stem] = [labelled(line) for line in lines if line and not line.startswith("#")]
        except ValueError as error:
            raise UserError(f"In {path}, {error}.") from None
    return found


def typed(clauses: Sequence[Labelled]) -> str:
    """The message without its marks."""
    return " ".join("".join(piece.text for clause in clauses for piece in clause.pieces).split())

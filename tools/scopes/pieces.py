"""An action whose repeats differ is held as pieces, one after another, whose ids say what they were cut from.

Of "s1", the piece "s1r2" is one repeat that was singled out, and "s1p3" is some of the plain ones.
"""

import re
from collections.abc import Iterable
from typing import TypeVar

from lamogen.generator.labanlite.model.plan import Part

P = TypeVar("P", bound=Part)

_ID = re.compile(r"(.+?)(?:(?<=\d)([rp])\d+)?", re.DOTALL)


def origin(id: str) -> str:
    return found[1] if (found := _ID.fullmatch(id)) else id


def is_singled_out(part: Part) -> bool:
    return part.id.removeprefix(origin(part.id)).startswith("r")


def piece_id(source: str, number: int, single: bool, used: Iterable[str]) -> str:
    """For a piece that starts with this repeat."""
    taken = set(used)
    ids = (f"{origin(source)}{'r' if single else 'p'}{number + more}" for more in range(len(taken) + 1))
    return next(id for id in ids if id not in taken)


def runs(parts: Iterable[P]) -> dict[str, list[P]]:
    """The pieces of each action, by its first id. Most actions are one piece."""
    found: dict[str, list[P]] = {}
    for part in parts:
        found.setdefault(origin(part.id), []).append(part)
    return found


def repeat_number(piece: Part, run: Iterable[Part]) -> int:
    """Which repeat of its action a piece starts with. Every piece has its count pinned."""
    number = 1
    for each in run:
        if each.id == piece.id:
            break
        number += each.count or 1
    return number

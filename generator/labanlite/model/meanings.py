"""The 54 support and 81 arm meanings of the paper's Tables 16 and 17.

A meaning is a kind of event and a cell: -1, 0 or 1 for each of left, up and forward. For a relative move, which
ends in the cell where it began, the three are the signs of the hand's travel.
"""

from enum import IntEnum

from lamogen.generator.labanlite.model.plan import FEET, Event, Track

Cell = tuple[int, int, int]


class Kind(IntEnum):
    MOVE = 0
    HOLD = 1
    RELATIVE = 2


_DIRECTIONS = {
    (0, 0): "",
    (0, 1): "forward",
    (0, -1): "backward",
    (-1, 0): "right",
    (1, 0): "left",
    (-1, 1): "forward diagonally to right",
    (1, 1): "forward diagonally to left",
    (-1, -1): "backward diagonally to right",
    (1, -1): "backward diagonally to left",
}
CELLS: tuple[Cell, ...] = tuple((left, up, forward) for up in (0, 1, -1) for left, forward in _DIRECTIONS)
_INDEX = {cell: index for index, cell in enumerate(CELLS)}

# For each kind, then each level: the wording with no direction, with one, and with a plain left or right.
_SUPPORT = (
    ("steps to rest position", "steps {}", "steps to {}"),
    ("rises", "rises {}", "rises to {}"),
    ("knee flex", "knee flex {}", "knee flex {}"),
    ("holds in rest position", *["holds in {} position"] * 2),
    ("holds in the raised position", *["holds in the raised {} position"] * 2),
    ("holds in knee-flexed position", *["holds in knee-flexed {} position"] * 2),
)
_ARM = (
    ("moves close to shoulder", "moves {}", "moves to {}"),
    ("rises up", "rises up {}", "rises to up {}"),
    ("lowers down", "lowers down {}", "lowers to down {}"),
    ("holds close to shoulder position", *["holds {} position"] * 2),
    ("holds up position", *["holds up {} position"] * 2),
    ("holds low position", *["holds low {} position"] * 2),
    ("moves relatively to previous position", "moves relatively {}", "moves to relatively {}"),
    ("moves relatively up", *["moves relatively up {}"] * 2),
    ("moves relatively low", *["moves relatively low {}"] * 2),
)


def _spell(table: tuple[tuple[str, ...], ...]) -> tuple[str, ...]:
    def wording(row: int, direction: str) -> str:
        alone, usual, sideways = table[row]
        plain = direction in ("left", "right") or (row in (1, 2) and direction in ("forward", "backward"))
        return (sideways if plain else usual).format(direction) if direction else alone

    return tuple(wording(row, direction) for row in range(len(table)) for direction in _DIRECTIONS.values())


SUPPORT_MEANINGS, ARM_MEANINGS = _spell(_SUPPORT), _spell(_ARM)


def wordings(track: Track) -> tuple[str, ...]:
    """What each meaning of a limb says, from meaning 1 on."""
    return SUPPORT_MEANINGS if track in FEET else ARM_MEANINGS


def meaning_of(kind: Kind, cell: Cell) -> int:
    return 1 + len(CELLS) * kind + _INDEX[cell]


def kind_of(meaning: int) -> Kind:
    return Kind((meaning - 1) // len(CELLS))


def cell_of(meaning: int) -> Cell:
    return CELLS[(meaning - 1) % len(CELLS)]


def holds(event: Event) -> bool:
    return len(CELLS) < event.meaning <= 2 * len(CELLS)

"""The 158 Laban codes of the paper's Table 15, in 37 fields.

A frame's symbols are one value a field, or `UNKNOWN`; its codes are those values one-hot, end to end.
"""

from typing import NamedTuple

import numpy as np

from lamogen.generator.labanlite.model.plan import LIMBS, TRACKS, Track

UNKNOWN = -1


class Field(NamedTuple):
    track: Track
    name: str
    size: int
    conceptual: bool = False


def _limb(track: Track, *bends: str) -> list[Field]:
    cell = [Field(track, axis, 3, True) for axis in ("side", "depth", "level")]
    return [*cell, *(Field(track, f"{joint}_bend", 6) for joint in bends), Field(track, "hold", 2, True)]


def _elbow(track: Track) -> list[Field]:
    return [Field(track, f"elbow_{axis}", 3) for axis in ("side", "depth", "level")]


FIELDS = (
    *_limb("left_foot", "knee", "hip"),
    *_limb("right_foot", "knee", "hip"),
    Field("travel", "facing", 8),
    Field("pelvis", "pitch", 8),
    Field("travel", "effort", 5),
    Field("pelvis", "effort", 5),
    *_limb("left_hand", "elbow", "shoulder"),
    *_limb("right_hand", "elbow", "shoulder"),
    Field("head", "facing", 8),
    Field("head", "pitch", 8),
    Field("torso", "bend", 6),
    *_elbow("left_hand"),
    *_elbow("right_hand"),
)
SIZES = np.array([field.size for field in FIELDS])
FIRST_CODES = np.cumsum(SIZES) - SIZES
CODES = int(SIZES.sum())
FIELD_OF_CODE = np.repeat(np.arange(len(FIELDS)), SIZES)
VALUE_OF_CODE = np.arange(CODES) - FIRST_CODES[FIELD_OF_CODE]


def _columns(track: Track, conceptual: bool) -> list[int]:
    return [index for index, field in enumerate(FIELDS) if (field.track, field.conceptual) == (track, conceptual)]


CONCEPTS = {track: _columns(track, True) for track in LIMBS}
"""A limb's side, depth, level and hold fields."""
DETAILS = {track: _columns(track, False) for track in TRACKS}


def one_hot(symbols: np.ndarray) -> np.ndarray:
    """(..., 37) symbols as (..., 158) codes. An unknown field has none set."""
    return symbols[..., FIELD_OF_CODE] == VALUE_OF_CODE


def cell_symbols(cells: np.ndarray) -> np.ndarray:
    """(..., 3) cells as the values of the side (L/M/R), depth (B/M/F) and level (Lo/Mi/Hi) fields."""
    return cells[..., [0, 2, 1]] * (-1, 1, 1) + 1


def mirrored_detail(track: Track, detail: tuple[int, ...]) -> tuple[int, ...]:
    names = (FIELDS[column].name for column in DETAILS[track])
    return tuple(
        {"elbow_side": 2 - value, "facing": -value % 8}.get(name, value)
        for name, value in zip(names, detail, strict=True)
    )

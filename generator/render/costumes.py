"""What a figure looks like in a film."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.figure import figure
from lamogen.generator.body.motion import Motion
from lamogen.generator.render.colours import figure_colours

USUAL_HEIGHT_M = 1.75


class Piece(NamedTuple):
    faces: np.ndarray
    colour: Sequence[float]
    """Linear RGB."""
    uvs: np.ndarray | None = None
    picture: bytes | None = None


class Costume(NamedTuple):
    pieces: Sequence[Piece]
    posed: Callable[[int], Iterable[tuple[np.ndarray, np.ndarray | None]]]
    """Each piece's vertices and normals in a frame."""
    height_m: float = USUAL_HEIGHT_M


def mannequin_costume(motion: Motion, index: int) -> Costume:
    body = figure()
    pieces = [Piece(body.faces[name], colour) for name, colour in figure_colours(index, [*body.faces]).items()]
    return Costume(pieces, lambda frame: [body.posed(motion, frame)] * len(pieces))

"""A rigid part of a thing, and where it is in each frame."""

from dataclasses import dataclass

import numpy as np

from lamogen.generator.scene.things import Solid


@dataclass(frozen=True, eq=False)
class Prop:
    """One that never moves has a single row."""

    name: str
    colour: str
    solids: list[Solid]
    places: np.ndarray
    """(T, 3) of its own origin."""
    turns: np.ndarray
    """(T, 3, 3)"""

    @property
    def moves(self) -> bool:
        return len(self.places) > 1

    def at(self, frames: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Its places and turns in some whole frames."""
        rows = np.minimum(frames, len(self.places) - 1)
        return self.places[rows], self.turns[rows]

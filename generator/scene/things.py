"""A thing in the scene, and the solids that it is made of."""

from math import radians
from typing import Annotated, NamedTuple

import numpy as np
from msgspec import Meta, Struct

from lamogen.generator.rotations import length, yaw
from lamogen.generator.scene.kinds import Kind, Role, kind_named

MAX_THINGS, MAX_FIGURES, FARTHEST_M = 40, 8, 1000
LANDING_M = 1.0
"""Beyond the last tread of a flight of stairs."""
_HANDLE_OUT_M = 0.05

Metres = Annotated[float, Meta(ge=-FARTHEST_M, le=FARTHEST_M)]
Extent = Annotated[float, Meta(ge=0.001, le=100)]
Degrees = Annotated[float, Meta(ge=-36_000, le=36_000)]


class Solid(NamedTuple):
    """In its thing's own axes. A cylinder stands upright."""

    shape: str
    """ "box", "cylinder" or "ball"."""
    centre: np.ndarray
    size: np.ndarray

    def distances_m(self, points: np.ndarray) -> np.ndarray:
        """From (..., 3) points to its surface; negative inside."""
        at, half = points - self.centre, self.size / 2
        if self.shape == "ball":
            return length(at) - half.min()
        out = abs(at) - half
        if self.shape == "cylinder":
            out = np.stack([length(at[..., ::2]) - half[::2].min(), out[..., 1]], -1)
        return length(out.clip(0)) + out.max(-1).clip(max=0)


class Thing(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    kind: str
    size: tuple[Extent, Extent, Extent]
    """Wide, high and deep. A seat's height is that of what is sat on, and a flight's size is one step's."""
    place: tuple[Metres, Metres, Metres] = (0.0, 0.0, 0.0)
    """Left, up and forward, of the middle of its base. That of stairs is the foot of their first step."""
    facing_deg: Degrees = 180.0
    """Of its front, to the left of +Z."""
    on: str = ""
    """The thing that it stands or hangs on, and is moved with; or the figure that holds it from the start."""
    steps: Annotated[int, Meta(ge=1, le=200)] = 1
    handle: tuple[Metres, Metres] = (0.36, 1.0)
    """A door's, to the left of its own middle and up."""
    loose: bool = False
    """Nobody has said where it is, so it is put wherever it is first needed."""

    @property
    def type(self) -> Kind:
        return kind_named(self.kind)

    @property
    def role(self) -> Role:
        return self.type.role

    @property
    def spot(self) -> complex:
        return complex(self.place[2], self.place[0])

    @property
    def front(self) -> complex:
        return complex(np.exp(1j * radians(self.facing_deg)))

    @property
    def turn(self) -> np.ndarray:
        return yaw(radians(self.facing_deg))

    @property
    def top_m(self) -> float:
        return self.place[1] + self.size[1] * self.steps

    @property
    def centre(self) -> np.ndarray:
        return np.add(self.place, (0, self.size[1] / 2, 0))

    @property
    def knob(self) -> np.ndarray:
        """A door's handle, in its own axes."""
        return np.array([*self.handle, self.size[2] / 2 + _HANDLE_OUT_M])

    @property
    def solids(self) -> list[Solid]:
        """Without a door's leaf, which moves by itself."""
        wide, high, deep = self.size
        if self.role == "stairs":
            runs = [deep * (self.steps - step) + LANDING_M for step in range(self.steps)]
            return [
                Solid("box", np.array([0, high * (k + 0.5), run / 2 - runs[0]]), np.array([wide, high, run]))
                for k, run in enumerate(runs)
            ]
        found = []
        for shape, *numbers in map(str.split, self.type.solids):
            base, size = np.array(numbers or (0, 0, 0, 1, 1, 1), float).reshape(2, 3) * self.size
            found.append(Solid(shape, base + size * (0, 0.5, 0), size))
        return found

    @property
    def bounds(self) -> np.ndarray:
        """(2, 3) the least and the greatest of its own coordinates."""
        corners = np.array([solid.centre + way * solid.size / 2 for solid in self.solids for way in (-1, 1)])
        return np.stack([corners.min(0), corners.max(0)])

    def own(self, points: np.ndarray) -> np.ndarray:
        """(..., 3) points of the world, in its own axes."""
        return (points - self.place) @ self.turn

    def heights_m(self, spots: np.ndarray) -> np.ndarray:
        """Of its top over some spots, and 0 beside it."""
        own, found = (spots - self.spot) / self.front, np.zeros(np.shape(spots))
        for _, centre, size in self.solids:
            over = (abs(own.imag - centre[0]) <= size[0] / 2) & (abs(own.real - centre[2]) <= size[2] / 2)
            found = np.maximum(found, over * (self.place[1] + centre[1] + size[1] / 2))
        return found


def spots_of(points: np.ndarray) -> np.ndarray:
    """Under (..., 3) points."""
    return points[..., 2] + 1j * points[..., 0]


def points_of(spots: np.ndarray | complex, heights_m: np.ndarray | float = 0.0) -> np.ndarray:
    return np.stack(np.broadcast_arrays(np.imag(spots), heights_m, np.real(spots)), -1)

"""A smooth way over the floor, through some spots and round what stands between them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from lamogen.generator.errors import UserError
from lamogen.generator.scene.things import Thing

BERTH_M = 0.45
"""From the pelvis to whatever it passes."""
_GRAZE_M, _SAMPLE_M, _BEND_M, _SAME_M = 0.04, 0.12, 1.3, 0.05
_CORNERS = np.exp(1j * np.radians([[10, 45, 80]]) + 1j * np.pi / 2 * np.arange(4)[:, None]).ravel()


class Block(NamedTuple):
    """A rectangle on the floor, with a rounded berth about it."""

    middle: complex
    front: complex
    half: complex
    """Half its depth, plus 1j times half its width."""
    berth_m: float = BERTH_M

    def gaps_m(self, spots: np.ndarray | complex) -> np.ndarray:
        """From the rectangle."""
        own = (np.asarray(spots) - self.middle) / self.front
        return np.hypot((abs(own.real) - self.half.real).clip(0), (abs(own.imag) - self.half.imag).clip(0))

    @property
    def outline(self) -> np.ndarray:
        corners = np.sign(_CORNERS.real) * self.half.real + 1j * np.sign(_CORNERS.imag) * self.half.imag
        return self.middle + self.front * (corners + (self.berth_m + _GRAZE_M) * _CORNERS)

    def reach_m(self, way: complex) -> float:
        """How far the rectangle goes from its middle, in a direction."""
        own = way / self.front
        return abs(own.real) * self.half.real + abs(own.imag) * self.half.imag

    def beside(self, way: complex, gap_m: float = 0.0) -> complex:
        return self.middle + way * (self.reach_m(way) + self.berth_m + _GRAZE_M + gap_m)


def block_of(thing: Thing) -> Block:
    (left, _, back), (right, _, ahead) = thing.bounds
    middle = thing.spot + thing.front * complex(back + ahead, left + right) / 2
    if all(solid.shape != "box" for solid in thing.solids):
        return Block(middle, thing.front, 0j, BERTH_M + (right - left) / 2)
    return Block(middle, thing.front, complex(ahead - back, right - left) / 2)


def way_of(spot: complex) -> complex:
    return spot / abs(spot) if abs(spot) > 1e-9 else 1 + 0j


def lengths_m(spots: np.ndarray) -> np.ndarray:
    """(N,) how far a path has gone at each of its spots."""
    return np.r_[0, np.cumsum(abs(np.diff(spots)))]


def _crossed(starts: np.ndarray, ends: np.ndarray, block: Block) -> np.ndarray:
    """Whether straight lines enter a berth. A line is nearest at an end, by a corner, or on one of the axes."""
    first, last = np.broadcast_arrays(*((each - block.middle) / block.front for each in (starts, ends)))
    way, half = last - first, block.half
    corners = np.array([half, -half, half.conjugate(), -half.conjugate()]).reshape(4, *[1] * way.ndim)
    nearest = ((corners - first) * way.conjugate()).real / (abs(way) ** 2 + 1e-12)
    crossings = [-part(first) / np.where(part(way) == 0, 1, part(way)) for part in (np.real, np.imag)]
    shares = np.stack([*nearest, *crossings, 0 * way.real, 0 * way.real + 1]).clip(0, 1)
    return block.gaps_m(starts + shares * (ends - starts)).min(0) < block.berth_m - _GRAZE_M


def _round(start: complex, end: complex, blocks: Sequence[Block]) -> list[complex]:
    """The corners of the shortest way. One that starts or ends within a berth may keep that close."""
    blocks = [each._replace(berth_m=min(each.berth_m, *each.gaps_m(np.array([start, end])))) for each in blocks]
    met, way = list[Block](), np.array([start, end])
    while hit := [each for each in blocks if each not in met and _crossed(way[:-1], way[1:], each).any()]:
        from scipy.sparse.csgraph import dijkstra

        met += hit
        spots = np.r_[start, end, *(each.outline for each in met)]
        shut = np.any([_crossed(spots[:, None], spots, each) for each in met], 0)
        _, before = dijkstra(abs(spots[:, None] - spots) * ~shut, indices=1, return_predecessors=True)
        order = [0]
        while (at := order[-1]) != 1:
            if before[at] < 0:
                raise UserError("There is no way to get there between the things in the scene.")
            order.append(before[at])
        way = spots[order]
    return list(way[1:-1])


def _curve(spots: np.ndarray, leaving: complex | None, arriving: complex | None) -> np.ndarray:
    """Through every spot. It bends only near them, and is straight between those that are far apart."""
    ways = np.array([way_of(leg) for leg in np.diff(spots)])
    tangents = [leaving or ways[0], *map(way_of, ways[1:] + ways[:-1]), arriving or ways[-1]]
    pieces = [spots[:1]]
    for (start, end), (first, last), way in zip(pairwise(spots), pairwise(tangents), ways, strict=True):
        far_m = abs(end - start)
        gone = np.linspace(0, far_m, 2 + int(min(far_m / _SAMPLE_M, 400)))[1:]
        bend_m = min(far_m, _BEND_M)
        out, back = (each * (1 - each / bend_m).clip(0) ** 2 for each in (gone, far_m - gone))
        pieces.append(start + way * gone + (first - way) * out - (last - way) * back)
    return np.concatenate(pieces)


def corners_through(spots: Sequence[complex], blocks: Sequence[Block]) -> np.ndarray:
    found = [spots[0]]
    for spot in spots[1:]:
        found += [*_round(found[-1], spot, blocks), spot] if abs(spot - found[-1]) > _SAME_M else []
    return np.array(found)


def path_through(corners: np.ndarray, leaving: complex | None = None, arriving: complex | None = None) -> np.ndarray:
    """Spots about a hand apart, or only the two ends of a straight way."""
    path = _curve(corners, leaving, arriving)
    straight = lengths_m(path)[-1] < abs(path[-1] - path[0]) + 1e-4
    return path[[0, -1]] if straight else path

"""A prop's solids as triangles."""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from lamogen.generator.rotations import unit
from lamogen.generator.scene.props import Prop

CORNERS = np.array([*product((-0.5, 0.5), repeat=3)])
"""Of a box of size 1."""
_AROUND, _RINGS = 24, 12


class Mesh(NamedTuple):
    vertices: np.ndarray
    normals: np.ndarray
    faces: np.ndarray
    """(F, 3), anticlockwise from outside."""


def _box() -> Mesh:
    sides = [(np.roll(np.eye(3), axis, 0), way) for axis in range(3) for way in (1, -1)]
    square = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    vertices = np.array([np.array([way, a * way, b]) @ axes / 2 for axes, way in sides for a, b in square])
    faces = 4 * np.arange(len(sides))[:, None, None] + np.array([(0, 1, 2), (0, 2, 3)])
    return Mesh(vertices, np.repeat([way * axes[0] for axes, way in sides], 4, 0), faces.reshape(-1, 3))


def _lathed(outline: np.ndarray) -> Mesh:
    """From (N, 4) rows, bottom to top: a radius and a height, and the normal's parts outward and up."""
    angles = np.arange(_AROUND) * 2 * np.pi / _AROUND
    outward = np.stack([np.sin(angles), 0 * angles, np.cos(angles)], 1)
    vertices, normals = (
        (rows[:, :1, None] * outward + rows[:, 1:, None] * (0, 1, 0)).reshape(-1, 3)
        for rows in (outline[:, :2], outline[:, 2:])
    )
    here = np.arange(len(vertices) - _AROUND).reshape(-1, _AROUND)
    onward = np.roll(here, -1, 1)
    faces = np.stack([here, onward, onward + _AROUND, here, onward + _AROUND, here + _AROUND], -1).reshape(-1, 3)
    areas = np.cross(*np.diff(vertices[faces], axis=1).swapaxes(0, 1))
    return Mesh(vertices, normals, faces[abs(areas).max(1) > 1e-9])


@cache
def _shape(shape: str) -> Mesh:
    """Of size 1."""
    if shape == "box":
        return _box()
    if shape == "ball":
        angles = np.linspace(0, np.pi, _RINGS + 1)
        normals = np.stack([np.sin(angles), -np.cos(angles)], 1)
        return _lathed(np.hstack([normals / 2, normals]))
    rim = [(0, -1, 0, -2), (1, -1, 0, -2), (1, -1, 2, 0), (1, 1, 2, 0), (1, 1, 0, 2), (0, 1, 0, 2)]
    return _lathed(np.array(rim) / 2)


def mesh_of(prop: Prop) -> Mesh:
    """In the prop's own axes."""
    parts, count = [], 0
    for shape, centre, size in prop.solids:
        vertices, normals, faces = _shape(shape)
        parts.append((centre + vertices * size, unit(normals / size), faces + count))
        count += len(vertices)
    return Mesh(*map(np.vstack, zip(*parts, strict=True)))


def corners_of(prop: Prop) -> np.ndarray:
    """(8, 3) of the box around it, in its own axes."""
    points = np.vstack([centre + CORNERS * size for _, centre, size in prop.solids])
    return (points.min(0) + points.max(0)) / 2 + CORNERS * np.ptp(points, axis=0)

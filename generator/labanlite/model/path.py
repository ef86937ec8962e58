"""The path on the floor that the travel track describes: (T, 3) rows of x, z and heading in radians."""

from collections.abc import Sequence
from math import cos, radians, sin

import numpy as np

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.labanlite.model.plan import Event, Point
from lamogen.generator.signals import sample, smoothed

_CORNER_S = 0.075


def waypoints(event: Event) -> list[tuple[float, Point]]:
    """The time and place of each of an event's via points and of its target."""
    if not event.via:
        return [(event.start_s + event.duration_s, event.target)] if event.target else []
    points = (*event.via, event.target) if event.target else ()
    return [(event.start_s + event.duration_s * (k + 1) / len(points), point) for k, point in enumerate(points)]


def corners(travel: Sequence[Event]) -> np.ndarray:
    """(N, 4) time, x, z and heading at each waypoint, from the origin on."""
    rows = [(0.0, 0.0, 0.0, 0.0)]
    for event in travel:
        time, x, z, heading = rows[-1]
        if event.start_s > time + 1e-6:
            rows.append((event.start_s, x, z, heading))
        c, s = cos(heading), sin(heading)
        for time, (left, forward, turn) in waypoints(event):
            rows.append((time, x + c * left + s * forward, z - s * left + c * forward, heading + radians(turn)))
    return np.array(rows)


def path_of(travel: Sequence[Event], frames: int, fps: float = CORPUS_FPS) -> np.ndarray:
    """The path at each frame, with its corners rounded and its two ends left where they are."""
    keys = corners(travel)
    path = sample(np.arange(frames) / fps, keys[:, 0], keys[:, 1:])
    margin = round(6 * _CORNER_S * fps)
    padded = np.pad(path, ((margin, margin), (0, 0)), mode="reflect", reflect_type="odd")
    return smoothed(padded, _CORNER_S * fps)[margin:-margin]


def _turned(points: np.ndarray, heading: np.ndarray) -> np.ndarray:
    c, s = np.cos(heading), np.sin(heading)
    x, y, z = points[..., 0], points[..., 1], points[..., 2]
    return np.stack([c * x + s * z, y, c * z - s * x], -1)


def floor_points(path: np.ndarray) -> np.ndarray:
    return path[..., [0, 2, 1]] * (1, 0, 1)


def to_world(points: np.ndarray, path: np.ndarray) -> np.ndarray:
    """(..., 3) points given as left, up and forward from the path."""
    return _turned(points, path[..., 2]) + floor_points(path)


def to_body(points: np.ndarray, path: np.ndarray) -> np.ndarray:
    return _turned(points - floor_points(path), -path[..., 2])

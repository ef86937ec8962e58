"""Where the camera stands: on the side from which the figures are seen best, and far enough to frame the action."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import JOINT, pair
from lamogen.generator.render.meshes import CORNERS, corners_of
from lamogen.generator.rotations import from_rotvec, length, rotate, yaw
from lamogen.generator.scene.props import Prop
from lamogen.generator.signals import envelope, sample, smoothed

FIELD_OF_VIEW = np.radians(30)
USUAL_VIEW_DEG = 35
_DISTANCE_M, _PITCH_DEG, _SCENE_PITCH_DEG = 4.6, 10, 14
_SEEN = [0, JOINT["spine3"], JOINT["head"], *pair("wrist"), *pair("knee"), *pair("foot")]
_SMALL_M = 0.7
"""A smaller thing should not be hidden either."""
_HIDING_SHARE = 0.4
"""A thing that covers this much of a figure is seen through."""
_VIEWS_DEG, _GLIMPSES, _LOOKS_A_SECOND = range(-175, 180, 15), 40, 5
_MARGIN_M, _BODY_M, _AROUND_M, _NEAR_M, _APART_M, _EDGE = 0.25, 0.55, 1.2, 3.5, 15.0, 1.06


class Shot(NamedTuple):
    facing: np.ndarray
    """(3, 3) the camera's turn about the vertical alone."""
    turn: np.ndarray
    """(3, 3). It looks along its own -Z."""
    focus: np.ndarray
    """(F, 3)"""
    distances_m: np.ndarray
    """(F,)"""

    @property
    def eyes(self) -> np.ndarray:
        return self.focus + np.outer(self.distances_m, self.turn[:, 2])


def _turned(heading: float, view_deg: float, pitch_deg: float) -> tuple[np.ndarray, np.ndarray]:
    facing = yaw(heading - np.radians(view_deg))
    return facing, facing @ from_rotvec(np.radians([-pitch_deg, 0, 0]))


def _seen_points(figures: Sequence[Motion], frames: np.ndarray) -> np.ndarray:
    """(F, figures, points, 3)"""
    return np.stack([motion[frames].positions[:, _SEEN] for motion in figures], 1)


def _covered(prop: Prop, frames: np.ndarray, points: np.ndarray, ways: np.ndarray) -> np.ndarray:
    """Whether the box of any solid lies along the way from each of (F, figures, points, 3) to the camera."""
    places, turns = prop.at(frames)
    starts = (points - places[:, None, None]) @ turns[:, None]
    ways = np.broadcast_to(ways, points.shape) @ turns[:, None]
    ways, found = np.where(abs(ways) < 1e-9, 1e-9, ways), np.zeros(points.shape[:-1], bool)
    for _, centre, size in prop.solids:
        sides = np.stack([(centre + side * size / 2 - starts) / ways for side in (-1, 1)])
        enters, leaves = sides.min(0).max(-1), sides.max(0).min(-1)
        found |= (enters > 0) & (enters < leaves) & (enters < 1)
    return found


def hiding(figures: Sequence[Motion], props: Sequence[Prop], frames: np.ndarray, eyes: np.ndarray) -> np.ndarray:
    """(F, props) whether each stands between a figure and the camera, which is at (F, 3) `eyes`."""
    points, found = _seen_points(figures, frames), np.zeros((len(frames), len(props)), bool)
    for at, prop in enumerate(props):
        found[:, at] = _covered(prop, frames, points, eyes[:, None, None] - points).mean(2).max(1) > _HIDING_SHARE
    return found


def best_view_deg(figures: Sequence[Motion], props: Sequence[Prop], frames: np.ndarray | None = None) -> float:
    """It hides little, keeps the figures apart, shows the front of one, and is near to the usual view."""
    if len(figures) == 1 and not props:
        return USUAL_VIEW_DEG
    frames = np.linspace(0, len(figures[0]) - 1, _GLIMPSES).astype(int) if frames is None else frames
    points, ahead = _seen_points(figures, frames), yaw(np.stack([each.heading[frames] for each in figures], 1))[..., 2]
    gaps = points[:, :, None, 0] - points[:, None, :, 0]
    small = [prop for prop in props if np.ptp(corners_of(prop), axis=0).max() < _SMALL_M]
    middles = [prop.at(frames)[0] + prop.at(frames)[1] @ corners_of(prop).mean(0) for prop in small]
    watched = [points, *([np.stack(middles, 1)[:, None]] if small else [])]

    def covered(points: np.ndarray, way: np.ndarray) -> float:
        return float(np.any([_covered(prop, frames, points, way) for prop in props], 0).mean())

    def cost(view_deg: float) -> float:
        facing, turn = _turned(figures[0].heading[0], view_deg, _SCENE_PITCH_DEG)
        hidden = sum(covered(each, 2 * _DISTANCE_M * turn[:, 2]) for each in watched)
        overlaps = (1 - abs(gaps @ facing[:, 0]) / (2 * _BODY_M)).clip(0).sum((1, 2)).mean() / len(figures) - 1
        backs = np.square((0.3 - ahead @ facing[:, 2]).clip(0)).min(1).mean()
        unusual = 1 - np.cos(np.radians(view_deg - USUAL_VIEW_DEG))
        return float(4 * hidden + overlaps + 0.5 * backs + 0.1 * unusual)

    return float(min(_VIEWS_DEG, key=cost))


def subjects(
    figures: Sequence[Motion], props: Sequence[Prop], frames: np.ndarray, size: float = 1.0
) -> Iterator[np.ndarray]:
    """(F, N, 3) points to keep in view: around each figure, and of the things nearby. What is far off is left out."""
    joints = [motion[frames].positions for motion in figures]
    joints = [np.where(length(own[:, :1] - joints[0][:, :1])[..., None] < _APART_M, own, joints[0]) for own in joints]
    for at, own in enumerate(joints):
        margin_m = _MARGIN_M * (1 if at else size**2)  # A tall rig's height is mostly its head's.
        low, high = (
            own.min(1, keepdims=True) - margin_m * np.array([1, 0.3 * _MARGIN_M / margin_m, 1]),
            own.max(1, keepdims=True) + margin_m,
        )
        yield (low + high) / 2 + CORNERS * (high - low)
    pelvises = np.stack([own[:, 0] for own in joints], 1)
    for prop in props:
        places, turns = prop.at(frames)
        corners, own = corners_of(prop), (pelvises - places[:, None]) @ turns
        nearest = own.clip(corners.min(0), corners.max(0))
        gaps_m = length(nearest - own)
        nearest = nearest[np.arange(len(frames)), gaps_m.argmin(1), None]
        points = places[:, None] + rotate(turns[:, None], corners.clip(nearest - _AROUND_M, nearest + _AROUND_M))
        yield np.where(gaps_m.min(1)[:, None, None] < _NEAR_M, points, pelvises[:, :1])


def shot_of(
    figures: Sequence[Motion],
    props: Sequence[Prop],
    frames: np.ndarray,
    aspect: float,
    view_deg: float | None = None,
    size: float = 1.0,
) -> Shot:
    """`aspect` is the picture's width over its height. A figure that is alone is followed at one distance.

    The first figure is `size` times as tall as the mannequin.
    """
    first = figures[0]
    view_deg = best_view_deg(figures, props) if view_deg is None else view_deg
    if len(figures) == 1 and not props:
        focus = smoothed(
            first.root + (1 - 1 / size) * (first.positions[:, JOINT["head"]] - first.root), 0.3 * first.fps
        )[frames]
        focus[:, 1] = focus[:, 1].clip(1.0 + 0.5 * (size - 1)) + 0.15 * (size - 1)
        return Shot(*_turned(first.heading[0], view_deg, _PITCH_DEG), focus, np.full(len(frames), size * _DISTANCE_M))
    facing, turn = _turned(first.heading[0], view_deg, _SCENE_PITCH_DEG)
    clock = np.unique(np.linspace(0, len(first) - 1, int(first.duration_s * _LOOKS_A_SECOND) + 2).round().astype(int))
    low, high = np.full((len(clock), 3), np.inf), np.full((len(clock), 3), -np.inf)
    for points in subjects(figures, props, clock, size):
        low, high = np.minimum(low, (points @ turn).min(1)), np.maximum(high, (points @ turn).max(1))
    middles, distances_m = smoothed((low + high) / 2, 0.7 * _LOOKS_A_SECOND), np.full(len(clock), _DISTANCE_M)
    slopes = np.tan(FIELD_OF_VIEW / 2) * np.array([aspect, 1]) / _EDGE
    for points in subjects(figures, props, clock, size):
        seen = points @ turn - middles[:, None]
        distances_m = np.maximum(distances_m, ((abs(seen[..., :2]) / slopes).max(-1) + seen[..., 2]).max(1))
    track = sample(frames, clock, np.column_stack([middles @ turn.T, envelope(distances_m, 1.5 * _LOOKS_A_SECOND)]))
    return Shot(facing, turn, track[:, :3], track[:, 3])

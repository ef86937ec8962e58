"""An animation's channels."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from lamogen.generator.formats.animation import Animation
from lamogen.generator.formats.gltf.container import Gltf
from lamogen.generator.rotations import to_quaternions

BodyTracks = tuple[list[int], np.ndarray, dict[int, np.ndarray]]
"""A file's nodes that move, their (T, N, 3, 3) local rotations, and the (T, 3) translation of one."""


class FingerTracks(NamedTuple):
    nodes: list[int]
    keys: np.ndarray
    """(K,) frames, as `hands.keyed` gives them."""
    turns: np.ndarray
    """(K, N, 3, 3) local rotations."""


class Channel(NamedTuple):
    node: int
    path: str
    values: np.ndarray
    keys: np.ndarray | None = None
    """The frame of each value, unless there is one for each frame from the first."""


def _rotations(nodes: list[int], turns: np.ndarray, keys: np.ndarray | None = None) -> Iterator[Channel]:
    for node, own in zip(nodes, to_quaternions(turns).swapaxes(0, 1), strict=True):
        yield Channel(node, "rotation", own, keys)


def channels_of(body: BodyTracks, fingers: FingerTracks | None = None) -> Iterator[Channel]:
    """Fingers that never move still get one key, or they would keep the shape of the animation played before."""
    nodes, turns, shifts = body
    yield from _rotations(nodes, turns)
    yield from (Channel(node, "translation", own) for node, own in shifts.items())
    if fingers and fingers.nodes:
        yield from _rotations(fingers.nodes, fingers.turns, fingers.keys)


def animate(gltf: Gltf, animation: Animation, channels: Sequence[Channel]) -> None:
    clocks: dict[bytes, int] = {}
    samplers = []
    for *_, values, keys in channels:
        times = ((np.arange(len(values)) if keys is None else keys)[:, None] / animation.motion.fps).astype(np.float32)
        if (clock := times.tobytes()) not in clocks:
            clocks[clock] = gltf.add(times, bounded=True)
        samplers.append({"input": clocks[clock], "output": gltf.add(values.astype(np.float32))})
    targets = [{"sampler": at, "target": {"node": node, "path": path}} for at, (node, path, *_) in enumerate(channels)]
    gltf.append("animations", name=animation.name, samplers=samplers, channels=targets, extras=animation.notes())

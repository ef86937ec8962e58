"""An animation's channels."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from lamogen.generator.formats.animation import Animation
from lamogen.generator.formats.gltf.container import Gltf
from lamogen.generator.rotations import to_quaternions


class Channel(NamedTuple):
    node: int
    path: str
    values: np.ndarray
    keys: np.ndarray | None = None
    """The frame of each value, unless there is one for each frame from the first."""


def rotations(nodes: Sequence[int], turns: np.ndarray, keys: np.ndarray | None = None) -> Iterator[Channel]:
    """From (T, N, 3, 3) local rotations."""
    for node, own in zip(nodes, to_quaternions(turns).swapaxes(0, 1), strict=True):
        yield Channel(node, "rotation", own, keys)


def animate(gltf: Gltf, animation: Animation, channels: Sequence[Channel]) -> None:
    """In place of any of the same name."""
    clocks: dict[bytes, int] = {}
    samplers = []
    for *_, values, keys in channels:
        times = ((np.arange(len(values)) if keys is None else keys)[:, None] / animation.motion.fps).astype(np.float32)
        if (clock := times.tobytes()) not in clocks:
            clocks[clock] = gltf.add(times, bounded=True)
        samplers.append({"input": clocks[clock], "output": gltf.add(values.astype(np.float32))})
    targets = [{"sampler": at, "target": {"node": node, "path": path}} for at, (node, path, *_) in enumerate(channels)]
    others = gltf.document.get("animations", ())
    gltf.document["animations"] = [each for each in others if each.get("name") != animation.name]
    gltf.append("animations", name=animation.name, samplers=samplers, channels=targets, extras=animation.notes())

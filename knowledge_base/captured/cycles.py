"""Finding a cycle in a capture and closing it. A cycle of N frames is a Motion of N + 1 that ends as it began."""

from collections.abc import Sequence

import numpy as np

from lamogen.generator.body.contacts import planted
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS, JOINT, pair
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.detect.symbols import own_path
from lamogen.generator.labanlite.model.path import to_body
from lamogen.generator.rotations import from_rotvec, inverse, length, mix, rotate, to_rotvec, yaw
from lamogen.generator.signals import runs

AXES = {"forward": (0, 0, 1), "backward": (0, 0, -1), "left": (1, 0, 0), "right": (-1, 0, 0)}

_TELLING = [JOINT["pelvis"], JOINT["head"], *(j for part in ("knee", "ankle", "elbow", "wrist") for j in pair(part))]
_SHORTEST_SWING_M = 0.15


def shapes(motion: Motion) -> np.ndarray:
    """(T, N) each pose as a point, wherever it stands and faces. Distances are in metres, summed over joints."""
    return to_body(motion.positions[:, _TELLING], own_path(motion)[:, None]).reshape(len(motion), -1)


def swings(motion: Motion, side: int) -> list[tuple[int, float]]:
    """The frame at which a foot lands from each swing, and how far it has come."""
    ankle = motion.positions[:, pair("ankle")[side]]
    aloft = runs(~planted(motion)[:, side])
    return [(stop, float(length(ankle[stop] - ankle[start]))) for start, stop in aloft if stop < len(motion)]


def strides(motion: Motion) -> list[tuple[int, int]]:
    """The spans from one landing of a foot to its next, in which the other foot lands once."""
    landings = sorted((at, side) for side in (0, 1) for at, far in swings(motion, side) if far > _SHORTEST_SWING_M)
    return [(a[0], c[0]) for a, b, c in zip(landings, landings[1:], landings[2:], strict=False) if a[1] == c[1] != b[1]]


def spans_lasting(motion: Motion, shortest_s: float, longest_s: float) -> list[tuple[int, int]]:
    lengths = range(round(shortest_s * CORPUS_FPS), round(longest_s * CORPUS_FPS) + 1)
    return [(start, start + frames) for frames in lengths for start in range(len(motion) - frames)]


def best_cycle(motion: Motion, spans: Sequence[tuple[int, int]], direction: str | None) -> tuple[int, int]:
    """The span that moves most for how nearly it ends as it began, and keeps straightest in the direction."""
    if not spans:
        raise UserError("It has no whole cycle.")
    start, stop = np.array(spans).T
    shape, heading = shapes(motion), motion.heading
    state = np.hstack([shape, 2 * np.gradient(shape, axis=0)])
    total, squares = (np.cumsum(values, axis=0) for values in (shape, shape**2))
    frames = (stop - start)[:, None]
    spread = ((squares[stop] - squares[start]) / frames - ((total[stop] - total[start]) / frames) ** 2).sum(1)
    cost = (0.08 + length(state[stop] - state[start])) / np.sqrt(spread + 1e-4) + 2 * abs(
        heading[stop] - heading[start]
    )
    if direction in AXES:
        facing = (np.cumsum(heading)[stop] - np.cumsum(heading)[start]) / (stop - start)
        travel = rotate(yaw(-facing), (motion.root[stop] - motion.root[start]) * (1, 0, 1))
        cost += 2 * np.arccos(np.clip(travel @ AXES[direction] / (length(travel) + 1e-4), -1, 1))
    return spans[int(cost.argmin())]


def closed(motion: Motion, start: int, stop: int) -> Motion:
    """The span as a cycle that faces +Z. Its turn, and the gap between its two ends, are spread thinly over it."""
    part, share = motion[start : stop + 1], np.linspace(0, 1, stop - start + 1)
    heading = motion.heading[start : stop + 1]
    drift = share * (heading[-1] - heading[0])
    back = yaw(-drift - (heading - drift).mean())
    root = np.cumsum(rotate(back, np.diff(part.root, axis=0, prepend=part.root[:1])), axis=0)
    root[:, 1] = part.root[:, 1] - (share - 0.5) * (part.root[-1, 1] - part.root[0, 1])
    rotations = part.rotations.copy()
    rotations[:, 0] = back @ rotations[:, 0]
    gap = to_rotvec(inverse(rotations[-1]) @ rotations[0])
    return Motion(root, rotations @ from_rotvec((share - 0.5)[:, None, None] * gap))


def chained(parts: Sequence[Motion]) -> Motion:
    """Each part starts on the last frame of the one before."""
    roots = [parts[0].root[:1]]
    for part in parts:
        roots.append(part.root[1:] + (roots[-1][-1] - part.root[0]) * (1, 0, 1))
    return Motion(np.vstack(roots), np.vstack([parts[0].rotations[:1], *(part.rotations[1:] for part in parts)]))


def retimed(motion: Motion, frames: int) -> Motion:
    """The same first and last pose, `frames` apart."""
    return motion.at(np.linspace(0, len(motion) - 1, frames + 1))


def landings(cycle: Motion) -> tuple[int, int]:
    """In a stride done over and over: a frame at which the right foot lands, and the next at which the left does."""
    period, repeated = len(cycle) - 1, chained([cycle] * 4)

    def landing(side: int, after: int) -> int:
        found = [(far, at) for at, far in swings(repeated, side) if after < at <= after + period]
        if not found:
            raise UserError("One of its feet never lands.")
        return max(found)[1]

    right = landing(1, period)
    return right, landing(0, right)


def _mean(one: Motion, other: Motion) -> Motion:
    return Motion((one.root + other.root) / 2, mix(one.rotations, other.rotations, np.array(0.5)))


def symmetric(motion: Motion) -> Motion:
    """The mean of one that faces +Z and its mirror image."""
    return _mean(motion, motion.mirrored())


def evened(cycle: Motion) -> Motion:
    """A stride whose two steps are mirror images, each the mean of the captured two."""
    period, repeated, (right, left) = len(cycle) - 1, chained([cycle] * 4), landings(cycle)
    frames = round(period / 2)
    one, other = retimed(repeated[right : left + 1], frames), retimed(repeated[left : right + period + 1], frames)
    step = _mean(one, other.mirrored())
    return chained([step, step.mirrored()])


def moving_span(motion: Motion) -> tuple[int, int]:
    """The first and last frame, without the standing about before and after."""
    joints = motion.positions[:, _TELLING]
    away = [length(joints - joints[end]).max(1) for end in (0, -1)]
    first, last = (np.flatnonzero(far > min(0.08, 0.2 * far.max())) for far in away)
    if not len(first) or not len(last) or first[0] >= last[-1]:
        return 0, len(motion) - 1
    return max(int(first[0]) - 4, 0), min(int(last[-1]) + 4, len(motion) - 1)

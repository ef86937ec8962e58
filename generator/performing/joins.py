"""The takes of a move set, made to share their poses where one follows another."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.contacts import planted
from lamogen.generator.body.hands import fingers_or_relaxed, unless_relaxed
from lamogen.generator.body.loops import closed, root_path
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import LEGS
from lamogen.generator.retarget.stances import with_ends
from lamogen.generator.rotations import from_rotvec, inverse, length, rotate, to_rotvec, yaw
from lamogen.generator.signals import bridged, runs, smoothstep

_BLEND_S, _SOUGHT_S, _PACE_S = 0.35, 0.7, 0.1
_MOVING_M_S, _STANDING_M, _STEPPING = 0.35, 0.8, 0.85
_IDLE_M, _NEAR_M, _ALIKE_M = 0.35, 0.2, 0.1
"""Poses are joined this near, by the joints' root mean square: to a loop at rest, to others, and of two loops."""
_FLOOR = np.array([1.0, 0, 1])


class Joined(NamedTuple):
    motion: Motion
    starts: str
    ends: str
    """The names of the poses that it starts and ends in. A loop's has its name."""


class _Pose(NamedTuple):
    name: str
    frame: Motion
    """Over the origin, facing ahead."""
    shape: np.ndarray
    loops: bool
    steps: bool
    """It is of a gait."""

    @property
    def moves(self) -> bool:
        return self.steps or bool(length(self.shape[1]).mean() > _MOVING_M_S * _PACE_S)


def _shapes(motion: Motion) -> np.ndarray:
    """(T, 2, J, 3) where the joints are about the pelvis's spot, and how far they go in a moment."""
    own = rotate(yaw(-root_path(motion)[1])[:, None], motion.positions - motion.root[:, None] * _FLOOR)
    return np.stack([own, np.gradient(own, axis=0) * motion.fps * _PACE_S], 1)


def _gaps_m(shapes: np.ndarray, pose: _Pose) -> np.ndarray:
    return np.sqrt((length(shapes - pose.shape) ** 2).mean(-1)).sum(-1)


def _edge(motion: Motion, at: int, poses: Sequence[_Pose], wish: str) -> tuple[_Pose | None, int]:
    """The pose to share, and the frame that is to have it. A gait's phase is sought among the nearby frames."""
    shapes, found = _shapes(motion), []
    nearby = np.arange(min(round(_SOUGHT_S * motion.fps), len(motion) // 3) + 1)
    for pose in (each for each in poses if each.name == wish or not wish):
        frames = abs(at - nearby[: None if pose.moves and not motion.loops else 1])
        gaps_m = _gaps_m(shapes[frames], pose)
        rests = pose.loops and not pose.moves and min(pose.frame.root[0, 1], motion.root[at, 1]) > _STANDING_M
        near_m = _ALIKE_M if motion.loops else _IDLE_M if rests else _NEAR_M
        # Only what is itself under way there goes into a gait.
        goes = not motion.loops and length(shapes[at, 1]).mean() > _MOVING_M_S * _PACE_S
        if wish or (gaps_m.min() < near_m and (goes or not (pose.steps or (motion.loops and pose.moves)))):
            found.append((not pose.loops, gaps_m.min(), pose, int(frames[gaps_m.argmin()])))
    return min(found, key=lambda each: each[:2])[2:] if found else (None, at)


def _kept_while_planted(ends: np.ndarray, down: np.ndarray, width: int) -> np.ndarray:
    """(T, N) changes of a foot, from the (2, N) that its first and last frames need. It changes only in the air."""
    changes, known, last = np.zeros((len(down), ends.shape[1])), np.zeros(len(down), bool), len(down) - 1
    stances = runs(down)
    first_stop = stances[0][1] if down[0] else 0
    last_start = stances[-1][0] if down[-1] else last
    if first_stop >= last_start:
        return np.linspace(ends[0], ends[1], len(down))
    known[min(first_stop + width, last) : max(last_start - width, 0)] = True
    known[first_stop:last_start] |= down[first_stop:last_start]
    changes[: first_stop + 1], changes[last_start:] = ends
    known[: first_stop + 1] = known[last_start:] = True
    return bridged(changes, known)


def _between(motion: Motion, poses: Sequence[_Pose | None]) -> Motion:
    """Eased out of one pose and into another, each stood where its feet are."""
    edges, headings = [0, len(motion) - 1], root_path(motion)[1]
    width = max(min(round(_BLEND_S * motion.fps), edges[1] // 2), 1)
    shares = 1 - smoothstep(abs(np.arange(len(motion)) - np.reshape(edges, (2, 1))) / width)
    root, rotations, fingers = motion.root, motion.rotations, np.array(fingers_or_relaxed(motion.fingers, len(motion)))
    for pose, at, share in ((pose, at, share) for pose, at, share in zip(poses, edges, shares, strict=True) if pose):
        wanted = pose.frame.moved(headings[at], np.zeros(3))
        feet = (
            (motion.positions[at, LEGS[2]] - wanted.positions[0, LEGS[2]]).mean(0)
            if not pose.moves
            else motion.root[at]
        )
        root = root + np.outer(share, wanted.root[0] + feet * _FLOOR - motion.root[at])
        rotations = (
            from_rotvec(share[:, None, None] * to_rotvec(wanted.rotations[0] @ inverse(motion.rotations[at])))
            @ rotations
        )
        fingers += np.multiply.outer(share, fingers_or_relaxed(wanted.fingers, 1)[0] - fingers[at])
    eased = replace(motion, root=root, rotations=rotations, fingers=unless_relaxed(fingers))
    ankles, turns, down = motion.positions[:, LEGS[2]], motion.world[:, LEGS[2]], planted(motion)
    needed = np.concatenate(
        [eased.positions[:, LEGS[2]] - ankles, to_rotvec(eased.world[:, LEGS[2]] @ inverse(turns))], -1
    )
    changes = np.stack([_kept_while_planted(needed[edges, side], down[:, side], width) for side in range(2)], 1)
    return with_ends(eased, LEGS, ankles + changes[..., :3], from_rotvec(changes[..., 3:]) @ turns).from_origin()


def _pose_of(name: str, motion: Motion, at: int) -> _Pose:
    frame = motion[at : at + 1].from_origin().moved(-root_path(motion)[1][at], np.zeros(3))
    return _Pose(
        name, frame, _shapes(motion)[at], motion.loops, bool(motion.loops and planted(motion).mean() < _STEPPING)
    )


def joined(motions: Mapping[str, Motion], wishes: Mapping[str, tuple[str, str]]) -> dict[str, Joined]:
    """Each loop's first pose is one to join at. So is any other first or last pose that is like none before it.

    `wishes` has the moves that some are to start from and end in, where that is not to be found by likeness.
    """
    poses, found = list[_Pose](), dict[str, Joined]()
    for name in sorted(motions, key=lambda name: not motions[name].loops):
        motion, shared, frames = closed(motions[name]), list[_Pose | None](), list[int]()
        if len(motion) < 4:
            found[name] = Joined(motion, name, name)
            continue
        for at, wish, word in zip((0, len(motion) - 1), wishes.get(name, ("", "")), ("start", "end"), strict=True):
            asked = "" if wish not in found else found[wish].ends if word == "start" else found[wish].starts
            pose, frame = (shared[0], at) if motion.loops and at else _edge(motion, at, poses, asked)
            if not pose:
                poses.append(pose := _pose_of(name if motion.loops else f"{name} {word}", motion, at))
            shared, frames = [*shared, pose], [*frames, frame]
        cut = motion if motion.loops else motion[frames[0] : frames[1] + 1]
        own = [pose and pose.name in (name, f"{name} start", f"{name} end") for pose in shared]
        made = motions[name] if all(own) and (motion.loops or shared[0] is not shared[1]) else _between(cut, shared)
        made = replace(made[: len(motions[name])], loops=True) if motion.loops else made
        found[name] = Joined(made, *(pose.name for pose in shared if pose))
    return {name: found[name] for name in motions}


def chained(motions: Sequence[Motion]) -> tuple[Motion, list[float]]:
    """One after another as an engine plays them, each from where the last has got to. Also when each starts."""
    pieces, spot, heading = [], np.zeros(3), 0.0
    for motion in map(closed, motions):
        spots, headings = root_path(motion)
        pieces.append(motion.shifted(-spots[0]).moved(heading - headings[0], spot)[: max(len(motion) - 1, 1)])
        spot, heading = spot + yaw(heading - headings[0]) @ (spots[-1] - spots[0]), heading + headings[-1] - headings[0]
    root, rotations = (np.concatenate([getattr(each, name) for each in pieces]) for name in ("root", "rotations"))
    fingers = unless_relaxed(np.concatenate([fingers_or_relaxed(each.fingers, len(each)) for each in pieces]))
    starts_s = np.cumsum([0, *(each.duration_s for each in pieces[:-1])]).tolist()
    return Motion(root, rotations, motions[0].fps, fingers=fingers), starts_s

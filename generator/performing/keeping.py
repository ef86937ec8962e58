"""Performing an edit against the previous take: whatever the edit did not reach keeps its rotations."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import minimum_filter1d, uniform_filter1d

from lamogen.generator.labanlite.guide import Guide
from lamogen.generator.labanlite.path import floor_points, sample, to_body, to_world
from lamogen.generator.labanlite.plan import FEET, Adjustment, Track
from lamogen.generator.lingo.adjust import ADJUSTABLE
from lamogen.generator.lingo.angles import CHANNEL, JOINTS
from lamogen.generator.motion import Motion
from lamogen.generator.performing.performance import Performance
from lamogen.generator.performing.variation import frames_of
from lamogen.generator.rotations import mix, yaw
from lamogen.generator.skeleton import JOINT, NAMES, SIDES, pair

# The tracks and joints that are kept or performed anew together.
_ARM = ("collar", "shoulder", "elbow", "wrist")
_GROUPS: tuple[tuple[tuple[Track, ...], list[int]], ...] = (
    ((*FEET, "pelvis"), [0, *(joint for part in ("hip", "knee", "ankle", "foot") for joint in pair(part))]),
    (("torso",), [JOINT[f"spine{number}"] for number in (1, 2, 3)]),
    (("head",), [JOINT["neck"], JOINT["head"]]),
    (("left_hand",), [JOINT[f"{SIDES[0]}_{part}"] for part in _ARM]),
    (("right_hand",), [JOINT[f"{SIDES[1]}_{part}"] for part in _ARM]),
)
_GROUP_OF_JOINT = np.array([next(i for i, (_, own) in enumerate(_GROUPS) if j in own) for j in range(len(NAMES))])
_SAME_M, _SAME_TILT, _SAME_TRAVEL = 0.012, 0.02, 0.003
_BLEND_FRAMES = 3


@dataclass(frozen=True)
class Kept:
    """The previous take on the new one's clock and path, and how much of it each joint keeps."""

    root: np.ndarray
    rotations: np.ndarray
    share: np.ndarray
    """(T, 22)"""

    def over(self, motion: Motion) -> Motion:
        rotations = np.where(self.share[..., None, None] == 1, self.rotations, motion.rotations)
        edge = (self.share > 0) & (self.share < 1)
        if edge.any():
            rotations[edge] = mix(motion.rotations[edge], self.rotations[edge], self.share[edge])
        return Motion(motion.root + self.share[:, :1] * (self.root - motion.root), rotations, motion.fps)


def _pace(path: np.ndarray) -> np.ndarray:
    if len(path) < 2:
        return np.zeros_like(path)
    moves = to_body(floor_points(path[1:]), path[:-1])
    moves[:, 1] = np.diff(path[:, 2])
    return np.vstack([moves, moves[-1:]])


def _same(new: Guide, frames: slice, old: Guide, source: np.ndarray) -> np.ndarray:
    """(N, groups) whether some frames of a guide ask for what the old one did at the `source` frames."""
    first, last = int(source[0]), int(source[-1]) + 2
    clock, nearest = np.arange(len(old.path))[first:last], np.rint(source).astype(int)
    stretched = bool((source != nearest).any())

    def earlier(values: np.ndarray) -> np.ndarray:
        return sample(source, clock, values[first:last]) if stretched else values[nearest]

    def alike(track: Track) -> np.ndarray:
        now, then = new.lanes[track], old.lanes[track]
        limit = (_SAME_M if now.places.shape[1] == 3 else _SAME_TILT) * (1 + 3 * stretched)
        near = abs(now.places[frames] - earlier(then.places)).max(1) < limit
        return np.where(now.planned[frames], then.planned[nearest] & near, ~then.planned[nearest])

    same = np.stack([np.logical_and.reduce([alike(track) for track in tracks]) for tracks, _ in _GROUPS], 1)
    strayed = abs(_pace(new.path[frames]) - _pace(earlier(old.path))).max(1)
    same[:, 0] &= strayed < _SAME_TRAVEL * (1 + 5 * stretched)
    return same


def _adjusted_groups(adjustments: Iterable[Adjustment]) -> list[int]:
    channels = (name for adjustment in adjustments for name in ADJUSTABLE[adjustment.channel])
    return [_GROUP_OF_JOINT[JOINTS[CHANNEL[name] // 3]] for name in channels]


def _matches(new: Performance, old: Performance, id: str, retimes: bool) -> list[tuple[slice, np.ndarray]]:
    """Ways to line a section up with its old self: by their starts, by their ends, or stretched."""
    now, then = (range(each.score.frames)[frames_of(each.score.spans[id])] for each in (new, old))
    shared = min(len(now), len(then))
    ways = [(slice(now.start, now.start + shared), then.start + np.arange(shared, dtype=float))]
    if len(now) != len(then):
        ways.append((slice(now.stop - shared, now.stop), then.stop - shared + np.arange(shared, dtype=float)))
        stretched = np.minimum(then.start + np.arange(len(now)) * len(then) / max(len(now), 1), then.stop - 1)
        ways += [(slice(now.start, now.stop), stretched)] * retimes
    return ways if shared > 1 else []


def kept_from(old: Performance, new: Performance, dropped: Iterable[Adjustment]) -> Kept | None:
    """`dropped` are adjustments that the old motion has and the new one must not."""
    if old.seed != new.seed or len(old.motion) != old.score.frames:
        return None
    frames, before = new.score.frames, {section.id: section for section in old.plan.sections}
    same, source = np.zeros((frames, len(_GROUPS)), bool), np.zeros(frames)
    for section in new.plan.sections:
        if section.id in before and section.seed == before[section.id].seed:
            ways = _matches(new, old, section.id, section.action.verbatim)
            found = [(_same(new.guide, at, old.guide, then), at, then) for at, then in ways]
            if found:
                best, at, source[at] = max(found, key=lambda each: each[0].sum())
                same[at] = best
    same[:, _adjusted_groups(dropped)] = False
    # Where the old take jumps from one of its moments to another, the new one bridges the cut.
    cuts = np.flatnonzero((np.diff(source) < 0) | (np.diff(source) > 8))
    same[cuts] = same[cuts + 1] = False
    same = minimum_filter1d(same, 2 * _BLEND_FRAMES + 1, axis=0, mode="nearest")
    if not same.any():
        return None
    share = uniform_filter1d(same.astype(float), 2 * _BLEND_FRAMES + 1, axis=0, mode="nearest").round(6)
    motion, path = old.travelling.at(source), sample(source, np.arange(len(old.motion)), old.guide.path)
    rotations = motion.rotations.copy()
    rotations[:, 0] = yaw(new.guide.path[:, 2] - path[:, 2]) @ rotations[:, 0]
    share = share**2 * (3 - 2 * share)
    return Kept(to_world(to_body(motion.root, path), new.guide.path), rotations, share[:, _GROUP_OF_JOINT])

"""Performing an edit against the previous take: whatever the edit did not reach keeps its rotations."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import minimum_filter1d, uniform_filter1d

from lamogen.generator.body.angles import CHANNEL, JOINTS
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import JOINT, NAMES, SIDES, pair
from lamogen.generator.labanlite.model.path import floor_points, to_body, to_world
from lamogen.generator.labanlite.model.plan import FEET, FORMED, Adjustment, Form, Track
from lamogen.generator.lingo.adjustments import ADJUSTABLE
from lamogen.generator.performing.goals.constraints import EASE_S, times_of
from lamogen.generator.performing.take import Take
from lamogen.generator.rotations import mix, yaw
from lamogen.generator.signals import sample, smoothstep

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
LIMB_OF = _GROUP_OF_JOINT[:, None] == _GROUP_OF_JOINT
"""(22, 22) the joints that go with each."""
_SAME_M, _SAME_TILT, _SAME_PACE = 0.012, 0.02, 0.06
_SAME_BEND = 0.25
_BLEND_S, _CUT_S = 0.15, 0.4


@dataclass(frozen=True)
class Kept:
    """The previous take on the new one's clock and path, and how much of it each joint keeps."""

    root: np.ndarray
    rotations: np.ndarray
    share: np.ndarray
    """(T, 22)"""
    fingers: np.ndarray | None = None

    def over(self, motion: Motion) -> Motion:
        rotations = np.where(self.share[..., None, None] == 1, self.rotations, motion.rotations)
        edge = (self.share > 0) & (self.share < 1)
        if edge.any():
            rotations[edge] = mix(motion.rotations[edge], self.rotations[edge], self.share[edge])
        return replace(motion, root=motion.root + self.share[:, :1] * (self.root - motion.root), rotations=rotations)


def _pace(path: np.ndarray) -> np.ndarray:
    if len(path) < 2:
        return np.zeros_like(path)
    moves = to_body(floor_points(path[1:]), path[:-1])
    moves[:, 1] = np.diff(path[:, 2])
    return np.vstack([moves, moves[-1:]])


def _forms(take: Take, track: Track, frames: slice | np.ndarray, known: dict[Form | None, int]) -> np.ndarray:
    """(2, N) a number for the form that the event under way arrives in, and for the one that it leaves."""
    events, under_way = take.score.tracks.get(track, ()), take.guide.lanes[track].event[frames]
    first = max(under_way.min(where=under_way >= 0, initial=len(events)) - 1, 0)
    numbers = [0, *(known.setdefault(event.form, len(known)) for event in events[first : under_way.max() + 1])]
    return np.array(numbers)[(np.array([under_way + 1, under_way]) - first).clip(0)]


def _same(take: Take, frames: slice, before: Take, source: np.ndarray) -> np.ndarray:
    """(N, groups) whether some frames of a take ask for what the one before did at the `source` frames."""
    new, old = take.guide, before.guide
    known: dict[Form | None, int] = {None: 0}
    first, last = int(source[0]), int(source[-1]) + 2
    clock, nearest = np.arange(len(old.path))[first:last], np.rint(source).astype(int)
    stretched = bool((source != nearest).any())

    def earlier(values: np.ndarray) -> np.ndarray:
        return sample(source, clock, values[first:last]) if stretched else values[nearest]

    def alike(track: Track) -> np.ndarray:
        now, then = new.lanes[track], old.lanes[track]
        limit = (_SAME_M if now.places.shape[1] == 3 else _SAME_TILT) * (1 + 3 * stretched)
        near = abs(now.places[frames] - earlier(then.places)).max(1) < limit
        if track in FORMED:
            near &= (_forms(take, track, frames, known) == _forms(before, track, nearest, known)).all(0)
        same = np.where(now.planned[frames], then.planned[nearest] & near, ~then.planned[nearest])
        return same & ~before.gaps[track][nearest] if track in before.gaps else same

    same = np.stack([np.logical_and.reduce([alike(track) for track in tracks]) for tracks, _ in _GROUPS], 1)
    # An arm hangs otherwise from a trunk that is bent otherwise. Under a layer that leans, it goes along.
    leans = any("torso" in layer.action.tracks for each in (take, before) for layer in each.plan.layers)
    bending: tuple[Track, ...] = ("pelvis",) if leans else ("pelvis", "torso")
    for track in bending:
        tipped = abs(new.lanes[track].places[frames, -9:] - earlier(old.lanes[track].places)[:, -9:]).max(1)
        same[:, -2:] &= tipped[:, None] < _SAME_BEND
    strayed = abs(_pace(new.path[frames]) - _pace(earlier(old.path))).max(1)
    same[:, 0] &= strayed * new.fps < _SAME_PACE * (1 + 5 * stretched)
    return same


def _adjusted_groups(adjustments: Iterable[Adjustment]) -> list[int]:
    channels = (name for adjustment in adjustments for name in ADJUSTABLE[adjustment.channel])
    return [_GROUP_OF_JOINT[JOINTS[CHANNEL[name] // 3]] for name in channels]


def _matches(new: Take, old: Take, id: str, old_id: str, retimes: bool) -> list[tuple[slice, np.ndarray]]:
    """Ways to line a section up with its old self: by their starts, by their ends, or stretched."""
    now, then = (range(len(each.motion))[each.frames(own)] for each, own in ((new, id), (old, old_id)))
    shared = min(len(now), len(then))
    ways = [(slice(now.start, now.start + shared), then.start + np.arange(shared, dtype=float))]
    if len(now) != len(then):
        ways.append((slice(now.stop - shared, now.stop), then.stop - shared + np.arange(shared, dtype=float)))
        stretched = np.minimum(then.start + np.arange(len(now)) * len(then) / max(len(now), 1), then.stop - 1)
        ways += [(slice(now.start, now.stop), stretched)] * retimes
    return ways if shared > 1 else []


def kept_from(old: Take, new: Take) -> Kept | None:
    if old.seed != new.seed or not old.fits:
        return None
    if old.motion.fps != new.motion.fps:
        old = Take(old.plan, old.motion.resampled(new.motion.fps), old.seed)
    fps, frames, before = new.motion.fps, len(new.motion), {section.id: section for section in old.plan.sections}
    same, source = np.zeros((frames, len(_GROUPS)), bool), np.zeros(frames)
    was = None
    for section in new.plan.sections:
        was = before.get(section.id, was)  # A new section may be a later piece of the one before it.
        if was and section.seed == was.seed and (was.id == section.id or was.name == section.name):
            ways = _matches(new, old, section.id, was.id, section.action.verbatim)
            found = [(_same(new, at, old, then), at, then) for at, then in ways]
            if found:
                best, at, source[at] = max(found, key=lambda each: each[0].sum())
                same[at] = best
    # A limb that the old plan bent or held, and the new one does not, is performed anew.
    same[:, _adjusted_groups(each for each in old.plan.adjustments if each not in new.plan.adjustments)] = False
    for dropped in (each for each in old.plan.constraints if each not in new.plan.constraints):
        first_s, last_s = times_of(dropped, old.score)
        eased = abs(source / fps - (source / fps).clip(first_s, last_s)) < EASE_S[1]
        same[eased, _GROUP_OF_JOINT[JOINT[dropped.joint]]] = False
    # Where the old take jumps from one of its moments to another, the new one bridges the cut.
    cuts = np.flatnonzero((np.diff(source) < 0) | (np.diff(source) > _CUT_S * fps))
    same[cuts] = same[cuts + 1] = False
    width = 2 * round(_BLEND_S * fps) + 1
    same = minimum_filter1d(same, width, axis=0, mode="nearest")
    if not same.any():
        return None
    share = uniform_filter1d(same.astype(float), width, axis=0, mode="nearest").round(6)
    motion, path = old.travelling.at(source), sample(source, np.arange(len(old.motion)), old.guide.path)
    rotations = motion.rotations.copy()
    rotations[:, 0] = yaw(new.guide.path[:, 2] - path[:, 2]) @ rotations[:, 0]
    root = to_world(to_body(motion.root, path), new.guide.path)
    return Kept(root, rotations, smoothstep(share)[:, _GROUP_OF_JOINT], motion.fingers)

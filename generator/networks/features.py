"""What the networks read beside the codes, and what the decoder writes."""

import re
import zlib

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS, HUMAN, NAMES
from lamogen.generator.labanlite.layout.guide import Guide
from lamogen.generator.labanlite.model.path import floor_points, to_body, to_world
from lamogen.generator.labanlite.model.plan import FEET, HANDS, LIMBS, STANDING, TRACKS, Track
from lamogen.generator.rotations import yaw

_WIDTHS: dict[Track, int] = dict.fromkeys(FEET, 12) | dict.fromkeys(HANDS, 11)
_WIDTHS |= {"travel": 3, "pelvis": 9, "torso": 7, "head": 7}
TRACK_OF_CUE = np.repeat(np.arange(len(TRACKS)), [_WIDTHS[track] for track in TRACKS])
CUES = len(TRACK_OF_CUE)
POSE = 3 + 6 * len(NAMES)
"""The pelvis from its rest place over the path, then two rows of each joint's rotation in the path's frame."""
WORDS = 12
_STEM = 5


def _rate(values: np.ndarray) -> np.ndarray:
    return np.gradient(values, axis=0) * CORPUS_FPS if len(values) > 1 else np.zeros_like(values)


def cues_of(guide: Guide) -> np.ndarray:
    """(T, CUES) each track's place and pace, and each limb event's phase and length, scaled to about 1.

    A track's cues are all zero where it is free.
    """
    columns = []
    for track in TRACKS:
        lane = guide.lanes[track]
        if track == "travel":
            velocity = to_body(floor_points(_rate(guide.path)), guide.path * (0, 0, 1))
            columns.append(np.column_stack([velocity[:, [0, 2]], _rate(guide.path[:, 2]) / 2]))
            continue
        if track in LIMBS:
            timing = [2 * lane.phase - 1, np.sin(np.pi * lane.phase), np.log(np.clip(lane.length_s, 0.05, 3) / 0.4)]
            cues = [4 * (lane.places - STANDING[track]), _rate(lane.places) / 1.5, *timing, lane.exact]
            cues += [guide.planted[:, FEET.index(track)]] if track in FEET else []
        else:
            cues = [3 * (lane.places[:, -9:] - np.eye(3).ravel())[:, [1, 2, 4, 5, 7, 8]]]
            cues += (
                [5 * (lane.places[:, 0] - HUMAN.rest_m[0, 1]), _rate(lane.places[:, 0])] if track == "pelvis" else []
            )
        columns.append(np.column_stack([*cues, np.ones(len(guide.path))]) * lane.planned[:, None])
    return np.clip(np.hstack(columns), -8, 8).astype(np.float32)


def pose_of(motion: Motion, path: np.ndarray) -> np.ndarray:
    """(T, POSE) what the decoder should write for a motion along a path."""
    rotations = yaw(-path[:, 2])[:, None] @ motion.world
    return np.hstack(
        [to_body(motion.root, path) - (0, HUMAN.rest_m[0, 1], 0), rotations[:, :, :2].reshape(len(motion), -1)]
    )


def motion_of(pelvis: np.ndarray, rotations: np.ndarray, path: np.ndarray) -> Motion:
    """The decoder's (T, 3) pelvis and (T, 22, 3, 3) rotations, carried along a path."""
    root = to_world(pelvis + np.array([0, HUMAN.rest_m[0, 1], 0]), path)
    return Motion.from_world(root, yaw(path[:, 2])[:, None] @ rotations)


def word_ids(text: str, buckets: int) -> np.ndarray:
    """(WORDS,) hashed word stems, padded with 0. Hashing lets a stored plan play with no text encoder at hand."""
    stems = [re.sub(r"(?<=...)(ing|ed|ly|s)$", "", word)[:_STEM] for word in re.findall(r"\w+", text.lower())]
    ids = [1 + zlib.crc32(stem.encode()) % (buckets - 1) for stem in stems[:WORDS]]
    return np.array(ids + [0] * (WORDS - len(ids)))

"""The detector's second step: each track's place and detail symbols at every frame."""

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import JOINT, pair
from lamogen.generator.labanlite.model.codebook import cell_symbols
from lamogen.generator.labanlite.model.path import to_body
from lamogen.generator.labanlite.model.plan import FEET, HANDS, Track
from lamogen.generator.rotations import angle_between, inverse, length, to_rotvec, yaw

CHEST = JOINT["spine3"]
_EFFORT_EDGES_M_S = (0.1, 0.5, 1.0, 2.0)
_ELBOW_EDGES = ((0.12, 0.3), (-0.04, 0.16), (-0.08, 0.1))


def own_path(motion: Motion) -> np.ndarray:
    """The floor under the pelvis, and the heading."""
    return np.column_stack([motion.root[:, 0], motion.root[:, 2], motion.heading])


def limb_places(motion: Motion, path: np.ndarray) -> dict[Track, np.ndarray]:
    """(T, 3) for each limb, as `plan.Point` defines them."""
    joints = to_body(motion.positions[:, [*pair("ankle"), *pair("wrist"), CHEST]], path[:, None])
    joints[:, :2, 1] = np.maximum(motion.sole_heights, 0)
    joints[:, 2:4] -= joints[:, 4:]
    return {track: joints[:, index] for index, track in enumerate(FEET + HANDS)}


def body_places(motion: Motion, path: np.ndarray) -> dict[Track, np.ndarray]:
    pelvis, chest, head = (motion.world[:, JOINT[name]] for name in ("pelvis", "spine3", "head"))
    frames = np.stack([yaw(-path[:, 2]) @ pelvis, inverse(pelvis) @ chest, inverse(chest) @ head])
    angles = np.degrees(to_rotvec(frames))
    return {"pelvis": np.column_stack([motion.root[:, 1], angles[0]]), "torso": angles[1], "head": angles[2]}


def _bend(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return np.minimum(np.rint(np.degrees(angle_between(a, b)) / 30), 5)


def _eighth(radians: np.ndarray) -> np.ndarray:
    return np.rint(radians / (np.pi / 4)) % 8


def details(motion: Motion) -> dict[Track, np.ndarray]:
    """Each track's detail symbols, (T, len(DETAILS[track])). Facing counts from the first frame."""
    joints = to_body(motion.positions, own_path(motion)[:, None])

    def bone(start: str, end: str) -> np.ndarray:
        return joints[:, JOINT[end]] - joints[:, JOINT[start]]

    velocity = np.diff(motion.root, axis=0, prepend=motion.root[:1]) * motion.fps
    up, gaze = (
        (yaw(-motion.heading) @ motion.world[:, JOINT[name]])[..., axis] for name, axis in (("pelvis", 1), ("head", 2))
    )
    found: dict[Track, list[np.ndarray]] = {
        "travel": [
            _eighth(motion.heading - motion.heading[0]),
            np.digitize(length(velocity[:, [0, 2]]), _EFFORT_EDGES_M_S),
        ],
        "pelvis": [_eighth(np.arctan2(up[:, 2], up[:, 1])), np.digitize(abs(velocity[:, 1]), _EFFORT_EDGES_M_S)],
        "torso": [_bend(motion.world[:, 0, :, 1], motion.world[:, CHEST, :, 1])],
        "head": [_eighth(np.arctan2(gaze[:, 0], gaze[:, 2])), _eighth(-np.arcsin(np.clip(gaze[:, 1], -1, 1)))],
    }
    down = bone("neck", "pelvis")
    for side, outward, foot, hand in zip(("left", "right"), (1, -1), FEET, HANDS, strict=True):
        thigh, arm = bone(f"{side}_hip", f"{side}_knee"), bone(f"{side}_shoulder", f"{side}_elbow")
        found[foot] = [_bend(thigh, bone(f"{side}_knee", f"{side}_ankle")), _bend(down, thigh)]
        elbow = bone("spine3", f"{side}_elbow") * (outward, 1, 1)
        cells = np.stack([np.digitize(*axis) - 1 for axis in zip(elbow.T, _ELBOW_EDGES, strict=True)], -1)
        bends = [_bend(arm, bone(f"{side}_elbow", f"{side}_wrist")), _bend(down, arm)]
        found[hand] = [*bends, *cell_symbols(cells * (outward, 1, 1)).T]
    return {track: np.stack(columns, -1).astype(int) for track, columns in found.items()}

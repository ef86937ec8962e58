"""HumanML3D's .npy files: (T, 22, 3) joints or (T, 263) features at 20 fps. KIT-ML's 21 joints are read too."""

import io
from pathlib import Path

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS, HUMAN, JOINT, NAMES, PARENTS, Skeleton, pair
from lamogen.generator.errors import UserError
from lamogen.generator.limits import check_finite, check_length
from lamogen.generator.retarget.capture import Rig
from lamogen.generator.retarget.fitting import fitted
from lamogen.generator.retarget.floor import on_floor, upright
from lamogen.generator.retarget.humanoid import humanoid_of
from lamogen.generator.retarget.physique import Physique
from lamogen.generator.retarget.positions import from_positions
from lamogen.generator.retarget.transfer import placed, solved
from lamogen.generator.rotations import between, inverse, length, rotate, unit, yaw

_KIT_PARENTS = [-1, 0, 1, 2, 3, 3, 5, 6, 3, 8, 9, 0, 11, 12, 13, 14, 0, 16, 17, 18, 19]
_KIT_FPS, _UP = 12.5, np.array([0, 1.0, 0])
_JOINTS_OF_FEATURES = {263: len(NAMES), 251: len(_KIT_PARENTS)}
_STILL_M2 = 0.002
# SMPL's mean body: each left or middle joint from its parent, and the axis that HumanML3D takes that bone to lie along.
_SMPL = {
    "pelvis": ((0, 0, 0), (0, 0, 0)),
    "hip": ((0.06, -0.087, -0.016), (1, 0, 0)),
    "knee": ((0, -0.386, 0), (0, -1, 0)),
    "ankle": ((0, -0.425, 0), (0, -1, 0)),
    "foot": ((0.03, -0.06, 0.125), (0, 0, 1)),
    "spine1": ((0, 0.124, -0.03), (0, 1, 0)),
    "spine2": ((0, 0.138, 0.015), (0, 1, 0)),
    "spine3": ((0, 0.056, 0.015), (0, 1, 0)),
    "neck": ((0, 0.212, -0.035), (0, 1, 0)),
    "head": ((0, 0.08, 0.05), (0, 0, 1)),
    "collar": ((0.078, 0.114, -0.025), (1, 0, 0)),
    "shoulder": ((0.11, 0.04, -0.012), (0, -1, 0)),
    "elbow": ((0.255, 0, 0), (0, -1, 0)),
    "wrist": ((0.26, 0, 0), (0, -1, 0)),
}
_SMPL_REST_M, _AXES = np.array(
    [np.array(_SMPL[name.rpartition("_")[2]]) * (-1 if "right" in name else 1, 1, 1) for name in NAMES]
).swapaxes(0, 1)
for _joint, _parent in enumerate(PARENTS[1:], 1):
    _SMPL_REST_M[_joint] += _SMPL_REST_M[_parent]


def _joints_of(features: np.ndarray) -> np.ndarray:
    count = _JOINTS_OF_FEATURES[features.shape[1]]
    facing = yaw(-2 * np.r_[0, np.cumsum(features[:-1, 0])])
    steps = np.vstack([np.zeros(3), np.insert(features[:-1, 1:3], 1, 0, axis=1)])
    local = np.hstack([np.outer(features[:, 3], (0, 1, 0)), features[:, 4 : 1 + 3 * count]]).reshape(-1, count, 3)
    return rotate(facing[:, None], local) + np.cumsum(rotate(facing, steps), axis=0)[:, None]


def read_humanml(path: Path) -> Motion:
    array = np.load(path, mmap_mode="r", allow_pickle=False)
    array = array[0] if array.ndim > 2 and len(array) == 1 and array.shape[1:] != (len(NAMES), 3) else array
    features = array.ndim == 2 and array.shape[1] in _JOINTS_OF_FEATURES
    if not features and array.shape[1:] not in [(count, 3) for count in _JOINTS_OF_FEATURES.values()]:
        raise UserError(
            f"its layout is unknown: it is {array.shape}, not (frames, 22, 3) joints or (frames, 263) features"
        )
    check_length(len(array), CORPUS_FPS)
    check_finite(array := np.array(array, float))
    joints = _joints_of(array) if features else array
    if joints.shape[1] != len(NAMES):
        rig = Rig([""] * len(_KIT_PARENTS), _KIT_PARENTS, joints[0], np.zeros(0))
        return placed(solved(rig, humanoid_of(rig, joints[:: max(len(joints) // 24, 1)]), joints, _KIT_FPS)[0], _UP)
    bones = length(joints[:, 1:] - joints[:, PARENTS[1:]])
    if abs(bones - length(HUMAN.offsets_m[1:])).max() < 1e-3:
        return upright(from_positions(joints, CORPUS_FPS), _UP)
    if bones.min() <= 0 or (bones.std(0) / bones.mean(0)).mean() > 0.2:
        raise UserError("its bones change length; if these are normalised features, undo the normalisation first")
    leg_m = np.median(bones[:, [JOINT["left_knee"] - 1, JOINT["left_ankle"] - 1]].sum(1))
    return on_floor(upright(from_positions(joints * HUMAN.leg_m / leg_m, CORPUS_FPS, _SMPL_REST_M), _UP))


def features_of(joints: np.ndarray) -> np.ndarray:
    """(T, 263) from (T, 22, 3). As the features hold no start, they begin at the origin, facing +Z."""
    joints = np.concatenate([joints, joints[-1:]])
    # HumanML3D takes the hips the other way round from the shoulders, and its models expect that.
    across = np.diff(joints[:, pair("shoulder")] - joints[:, pair("hip")], axis=1)[:, 0]
    ahead = gaussian_filter1d(np.cross((0, 1, 0), unit(across)), 20, axis=0, mode="nearest")
    heading = np.unwrap(np.r_[0, np.arctan2(ahead[1:, 0], ahead[1:, 2])])
    back = yaw(-heading)
    moves = np.diff(joints, axis=0)
    local = rotate(back[:, None], joints - joints[:, :1] * (1, 0, 1))
    swings = np.concatenate([back[:, None], between(_AXES[1:], joints[:, 1:] - joints[:, PARENTS[1:]])], 1)
    starts = [0 if NAMES[joint].endswith("collar") else parent for joint, parent in enumerate(PARENTS)][1:]
    turns = inverse(inverse(swings[:, starts]) @ swings[:, 1:])[:, :, :2]
    feet = [JOINT[f"{side}_{part}"] for side in ("left", "right") for part in ("ankle", "foot")]
    columns = (
        -np.diff(heading) / 2,
        rotate(back[1:], moves[:, 0])[:, ::2],
        joints[:-1, 0, 1],
        local[:-1, 1:],
        turns[:-1],
        rotate(back[:-1, None], moves),
        np.square(moves[:, feet]).sum(-1) < _STILL_M2,
    )
    return np.hstack([column.reshape(len(moves), -1) for column in columns])


def _on_smpl(motion: Motion) -> np.ndarray:
    """(T, 22, 3). The features' facing, and all that was trained on them, count on SMPL's narrow hips."""
    scale = HUMAN.leg_m / Skeleton(_SMPL_REST_M).leg_m  # HumanML3D scales the travel with the legs.
    rest_m = scale * (_SMPL_REST_M - (0, _SMPL_REST_M[:, 1].min(), 0))
    return fitted(motion, Physique.bare(Skeleton(rest_m))).at_origin().positions / scale


def humanml_bytes(motion: Motion, layout: str) -> bytes:
    array = features_of(_on_smpl(motion)) if layout == "features" else motion.positions
    np.save(buffer := io.BytesIO(), array.astype(np.float32))
    return buffer.getvalue()

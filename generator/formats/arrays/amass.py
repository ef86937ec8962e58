"""AMASS's .npz files: SMPL's rotations as axis and angle, with +Z up."""

import io
import json
import zipfile
from pathlib import Path

import numpy as np

from lamogen.generator.body.hands import FINGER_NAMES, fingers_or_relaxed, unless_relaxed
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import NAMES
from lamogen.generator.errors import UserError
from lamogen.generator.formats.animation import Animation
from lamogen.generator.jobs import job
from lamogen.generator.limits import check_finite, check_length, check_size
from lamogen.generator.retarget.floor import Z_UP, on_floor, upright
from lamogen.generator.rotations import from_rotvec, to_rotvec

_BODY, _FINGERS = 3 * len(NAMES), 3 * len(FINGER_NAMES)
_HANDS = (["pose_hand"], ["left_hand_pose", "right_hand_pose"])
_PELVIS_M = {"smpl": (0.0, -0.24, 0.028), "smplx": (0.0, -0.35, 0.012)}
"""Where each model's pelvis is before `trans` moves it."""
_WIDTHS = {"smpl": 156, "smplx": 165}
_RATES = ("mocap_framerate", "mocap_frame_rate", "fps", "frame_rate")


def read_amass(path: Path) -> Motion:
    with zipfile.ZipFile(path) as archive:
        check_size((size := sum(entry.file_size for entry in archive.infolist())) // 4)
        job().reserve(4 * size)
    with np.load(path, allow_pickle=False) as file:
        parts = next(
            (
                keys
                for keys in (["poses"], ["root_orient", "pose_body"], ["global_orient", "body_pose"])
                if {*keys} <= {*file}
            ),
            None,
        )
        shift = next((key for key in ("trans", "transl") if key in file), None)
        if not parts or not shift:
            raise UserError(f"its layout is unknown: AMASS has poses and trans, and it has {', '.join(list(file)[:8])}")
        if not (rate := next((key for key in _RATES if key in file), None)):
            raise UserError("it does not say its frame rate; add mocap_framerate")
        trans, fps = file[shift], float(file[rate].item())
        check_length(len(trans), fps)
        poses = np.hstack([file[key].reshape(len(trans), -1) for key in parts])
        apart = next((keys for keys in _HANDS if {*keys} <= {*file}), None)
        hands = np.hstack([file[key].reshape(len(trans), -1) for key in apart]) if apart else poses[:, :0]
    if poses.shape[1] < _BODY or trans.shape != (len(poses), 3):
        raise UserError(
            f"its poses are {poses.shape} and its trans {trans.shape}, not (frames, 66 or more) and (frames, 3)"
        )
    check_finite(numbers := np.hstack([poses[:, :_BODY], trans], dtype=float))
    rotations, trans = from_rotvec(numbers[:, :_BODY].reshape(len(poses), -1, 3)), numbers[:, _BODY:]
    pelvis = _PELVIS_M["smplx" if poses.shape[1] == _WIDTHS["smplx"] else "smpl"]
    hands, fingers = poses[:, -_FINGERS:] if poses.shape[1] in _WIDTHS.values() else hands, None
    if hands.shape[1] == _FINGERS:  # Fewer are a model's principal components, which mean nothing without it.
        check_finite(hands)
        fingers = unless_relaxed(to_rotvec(from_rotvec(hands.astype(float).reshape(len(hands), 2, -1, 3))))
    return on_floor(upright(Motion(trans + pelvis, rotations, fps, fingers=fingers), Z_UP[1]))


def amass_bytes(animation: Animation, model: str) -> bytes:
    motion, rotations = animation.motion, animation.motion.rotations.copy()
    rotations[:, 0] = Z_UP.T @ rotations[:, 0]
    poses = np.zeros((len(motion), _WIDTHS[model]))
    poses[:, :_BODY] = to_rotvec(rotations).reshape(len(motion), -1)
    poses[:, -_FINGERS:] = fingers_or_relaxed(motion.fingers, len(motion)).reshape(len(motion), -1)
    arrays = {
        "poses": poses,
        "trans": motion.root @ Z_UP - _PELVIS_M[model],
        "betas": np.zeros(16),
        "gender": "neutral",
    }
    if model == "smplx":
        slices = {
            "root_orient": (0, 3),
            "pose_body": (3, 66),
            "pose_jaw": (66, 69),
            "pose_eye": (69, 75),
            "pose_hand": (75, 165),
        }
        arrays |= {name: poses[:, a:b] for name, (a, b) in slices.items()}
        arrays |= {"mocap_frame_rate": motion.fps, "surface_model_type": model}
    else:
        arrays |= {"mocap_framerate": motion.fps, "dmpls": np.zeros((len(motion), 8))}
    np.savez_compressed(buffer := io.BytesIO(), **arrays, lamogen=json.dumps(animation.notes()))
    return buffer.getvalue()

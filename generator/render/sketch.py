"""Quick drawings of poses with Pillow alone: no GPU and no EGL. Left limbs are orange and right ones blue."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from lamogen.generator.body.bones import TIPS_M
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import JOINT, NAMES, SIDES
from lamogen.generator.rotations import from_rotvec, rotate, yaw

_PAPER, _FLOOR, _SHADOW, _INK = "#f7f6f3", "#d9d6cf", "#e2dfd8", "#44423e"
_TINTS = {"left": ("#ec8a3c", "#9c5217"), "right": ("#4a8fdc", "#23538a"), "": ("#b9bdc6", "#62666f")}
_OVERSAMPLE = 2
_VIEW_M = 2.45
_TILT = from_rotvec(np.radians([10.0, 0.0, 0.0]))

# Points beyond the joints: the joint that carries each, and where.
_EXTRAS = {f"{name}_tip": (name, 0.72 * np.array(tip)) for name, tip in TIPS_M.items()}
_EXTRAS |= {"nose": ("head", np.array([0, 0.02, 0.105])), "chin": ("head", np.array([0, 0.0, 0.015]))}
_EXTRAS |= {f"{side}_heel": (f"{side}_ankle", np.array([0, -0.045, -0.025])) for side in SIDES}
_EXTRAS |= {f"{side}_toe": (f"{side}_foot", np.array([0, 0.015, 0.04])) for side in SIDES}
_POINT = {name: index for index, name in enumerate([*NAMES, *_EXTRAS])}

# Capsules: two points, a radius at each, and a tint.
_CAPSULES = [
    ("pelvis", "spine2", 0.115, 0.1, ""),
    ("spine2", "spine3", 0.1, 0.12, ""),
    ("spine3", "neck", 0.12, 0.045, ""),
    ("neck", "head", 0.04, 0.04, ""),
    ("chin", "head_tip", 0.065, 0.085, ""),
    ("nose", "nose", 0.018, 0.018, ""),
    *(
        (a if a in JOINT else f"{side}_{a}", f"{side}_{b}", near, far, side if tinted else "")
        for side in SIDES
        for a, b, near, far, tinted in (
            ("spine3", "shoulder", 0.1, 0.055, False),
            ("shoulder", "elbow", 0.048, 0.037, True),
            ("elbow", "wrist", 0.037, 0.025, True),
            ("wrist", "wrist_tip", 0.03, 0.024, True),
            ("hip", "knee", 0.072, 0.05, True),
            ("knee", "ankle", 0.05, 0.033, True),
            ("heel", "toe", 0.033, 0.024, True),
        )
    ),
]


def sketch_pose(motion: Motion, frame: int | None = None, size: int = 256, view_deg: float = 35) -> Image.Image:
    """A square picture of one frame; by default the one that differs most from the first and the last.

    `view_deg` walks the camera from the front of the figure as it starts (0) round to its right side (90).
    """
    frame = telling_frame(motion) if frame is None else frame
    return _row(motion, [frame], size, size, view_deg)


def telling_frame(motion: Motion) -> int:
    shape = rotate(yaw(-motion.heading)[:, None], motion.positions - motion.root[:, None] * (1, 0, 1))
    return int((np.square(shape - shape[0]) + np.square(shape - shape[-1])).sum((1, 2)).argmax())


def _row(motion: Motion, frames: Sequence[int], width: int, height: int, view_deg: float) -> Image.Image:
    poses = Motion(motion.root[list(frames)], motion.rotations[list(frames)])
    carriers = [JOINT[joint] for joint, _ in _EXTRAS.values()]
    extras = rotate(poses.world[:, carriers], np.array([offset for _, offset in _EXTRAS.values()]))
    points = np.hstack([poses.positions, poses.positions[:, carriers] + extras])
    camera = _TILT @ yaw(np.radians(view_deg) - motion.heading[0])
    width, height = _OVERSAMPLE * width, _OVERSAMPLE * height
    scale = height / max(_VIEW_M, points[..., 1].max() + 0.45)
    image = Image.new("RGB", (width * len(frames), height), _PAPER)
    pen = ImageDraw.Draw(image)
    grid = np.stack(np.meshgrid(np.arange(-2, 3) / 2, [0.0], np.arange(-2, 3) / 2), -1).reshape(-1, 3)
    pen.line([(0, 0.89 * height), (image.width, 0.89 * height)], _FLOOR, _OVERSAMPLE)
    for column, pose in enumerate(points):
        centre = (pose.min(0) + pose.max(0)) / 2 * (1, 0, 1)
        marks = grid + (2 * centre).round() / 2  # Fixed to the floor, so that travel shows.
        marks = marks[np.linalg.norm(marks - centre, axis=1) < 0.8]
        body, shadow, floor = (
            (world - centre) @ camera.T * (scale, -scale, 1) + ((column + 0.5) * width, 0.89 * height, 0)
            for world in (pose, pose * (1, 0, 1), marks)
        )
        for x, y, _ in floor.tolist():
            pen.circle((x, y), _OVERSAMPLE, _FLOOR)
        flat, seen = shadow.tolist(), body.tolist()
        for a, b, near, *_ in _CAPSULES:
            pen.line([flat[_POINT[a]][:2], flat[_POINT[b]][:2]], _SHADOW, round(0.8 * near * scale))
        for a, b, near, far, tint in sorted(_CAPSULES, key=lambda c: seen[_POINT[c[0]]][2] + seen[_POINT[c[1]]][2]):
            start, end = complex(*seen[_POINT[a]][:2]), complex(*seen[_POINT[b]][:2])
            fill, edge = _TINTS[tint]
            _capsule(pen, start, end, near * scale + 0.7 * _OVERSAMPLE, far * scale + 0.7 * _OVERSAMPLE, edge)
            _capsule(pen, start, end, near * scale, far * scale, fill)
    return image.reduce(_OVERSAMPLE)


def _capsule(pen: ImageDraw.ImageDraw, start: complex, end: complex, near: float, far: float, colour: str) -> None:
    across = 1j * (end - start) / (abs(end - start) or 1)
    corners = (start + near * across, end + far * across, end - far * across, start - near * across)
    pen.polygon([(corner.real, corner.imag) for corner in corners], colour)
    pen.circle((start.real, start.imag), near, colour)
    pen.circle((end.real, end.imag), far, colour)

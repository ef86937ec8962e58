"""Quick drawings of poses with Pillow alone: no GPU and no EGL. Left limbs are orange and right ones blue."""

from collections.abc import Callable, Sequence

import numpy as np
from PIL import Image, ImageDraw

from lamogen.generator.body.bones import TIPS_M
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import JOINT, NAMES, SIDES
from lamogen.generator.render.camera import best_view_deg, hiding, subjects
from lamogen.generator.render.colours import SEEN_THROUGH, srgb, tint
from lamogen.generator.render.meshes import mesh_of
from lamogen.generator.render.raster import paint
from lamogen.generator.rotations import from_rotvec, rotate, yaw
from lamogen.generator.scene.props import Prop

_PAPER, _FLOOR, _SHADOW, _INK = "#f7f6f3", "#d9d6cf", "#e2dfd8", "#44423e"
_TINTS = {"left": ("#ec8a3c", "#9c5217"), "right": ("#4a8fdc", "#23538a"), "": ("#b9bdc6", "#62666f")}
_OVERSAMPLE = 2
_VIEW_M, _FAR_M, _FLOOR_SHARE = 2.45, 50.0, 0.89
_LIGHT = np.array([0.35, 0.8, 0.5])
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


def sketch_pose(
    motion: Motion,
    frame: int | None = None,
    size: int = 256,
    view_deg: float | None = None,
    others: Sequence[Motion] = (),
    props: Sequence[Prop] = (),
) -> Image.Image:
    """A square picture of one frame; by default the one that differs most from the first and the last.

    `view_deg` walks the camera from the front of the figure as it starts (0) round to its right side (90).
    """
    figures, frames = [motion, *others], np.array([telling_frame(motion) if frame is None else frame]) % len(motion)
    view_deg = best_view_deg(figures, props, frames) if view_deg is None else view_deg
    camera, size = _TILT @ yaw(np.radians(view_deg) - motion.heading[0]), _OVERSAMPLE * size
    poses = [_points(own[frames]) for own in figures]
    centre = (poses[0].min(0) + poses[0].max(0)) / 2 * (1, 0, 1)
    view_m, level = max(_VIEW_M, poses[0][:, 1].max() + 0.45), _FLOOR_SHARE
    if others or props:
        framed = np.hstack([*subjects(figures, props, frames)])[0] @ camera.T
        centre = (framed.min(0) + framed.max(0)) / 2 @ camera
        view_m, level = max(_VIEW_M, 1.05 * np.ptp(framed[:, :2], axis=0).max()), 0.5
    scale = size / view_m

    def seen(points: np.ndarray) -> np.ndarray:
        """In pixels, and metres towards the camera."""
        return (points - centre) @ camera.T * (scale, -scale, 1) + (size / 2, level * size, 0)

    image, depths = Image.new("RGB", (size, size), _PAPER), Image.new("F", (size, size), -np.inf)
    pen = ImageDraw.Draw(image)
    if not (others or props):
        pen.line([(0, level * size), (size, level * size)], _FLOOR, _OVERSAMPLE)
    for pose in poses:
        _floor(pen, pose, seen, scale)
    _bodies(pen, ImageDraw.Draw(depths), [seen(pose) for pose in poses], scale)
    if props:
        pixels, nearest = np.array(image, float), np.array(depths)
        (hidden,) = hiding(figures, props, frames, centre[None] + _FAR_M * camera[2])
        for at in np.argsort(hidden, kind="stable"):
            (vertices, normals, faces), ((place,), (turn,)) = mesh_of(props[at]), props[at].at(frames)
            lit = 0.72 + 0.3 * normals[faces].mean(1) @ (camera @ turn).T @ _LIGHT
            colours = np.outer(lit, srgb(props[at].colour))
            paint(pixels, nearest, seen(vertices @ turn.T + place)[faces], colours, SEEN_THROUGH if hidden[at] else 1)
        image = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    return image.reduce(_OVERSAMPLE)


def telling_frame(motion: Motion) -> int:
    shape = rotate(yaw(-motion.heading)[:, None], motion.positions - motion.root[:, None] * (1, 0, 1))
    return int((np.square(shape - shape[0]) + np.square(shape - shape[-1])).sum((1, 2)).argmax())


def _points(pose: Motion) -> np.ndarray:
    """(N, 3) of `_POINT`, in a motion of one frame."""
    carriers = [JOINT[joint] for joint, _ in _EXTRAS.values()]
    extras = rotate(pose.world[0, carriers], np.array([offset for _, offset in _EXTRAS.values()]))
    return np.vstack([pose.positions[0, : len(NAMES)], pose.positions[0, carriers] + extras])


def _floor(pen: ImageDraw.ImageDraw, pose: np.ndarray, seen: Callable[[np.ndarray], np.ndarray], scale: float) -> None:
    """A figure's shadow, among dots that are fixed to the floor, so that travel shows."""
    centre = (pose.min(0) + pose.max(0)) / 2 * (1, 0, 1)
    grid = np.stack(np.meshgrid(np.arange(-2, 3) / 2, [0.0], np.arange(-2, 3) / 2), -1).reshape(-1, 3)
    dots = grid + (2 * centre).round() / 2
    for x, y, _ in seen(dots[np.linalg.norm(dots - centre, axis=1) < 0.8]).tolist():
        pen.circle((x, y), _OVERSAMPLE, _FLOOR)
    flat = seen(pose * (1, 0, 1)).tolist()
    for a, b, near, *_ in _CAPSULES:
        pen.line([flat[_POINT[a]][:2], flat[_POINT[b]][:2]], _SHADOW, round(0.8 * near * scale))


def _bodies(pen: ImageDraw.ImageDraw, depths: ImageDraw.ImageDraw, poses: Sequence[np.ndarray], scale: float) -> None:
    """From the back to the front. A further figure's trunk and head have its tint."""
    capsules = [
        (points[_POINT[a]], points[_POINT[b]], near, far, _TINTS[side] if side or not index else (tint(index), _INK))
        for index, points in enumerate(pose.tolist() for pose in poses)
        for a, b, near, far, side in _CAPSULES
    ]
    for a, b, near, far, (fill, edge) in sorted(capsules, key=lambda each: each[0][2] + each[1][2]):
        ends, rim = (complex(*a[:2]), complex(*b[:2])), 0.7 * _OVERSAMPLE
        _capsule(pen, *ends, near * scale + rim, far * scale + rim, edge)
        _capsule(pen, *ends, near * scale, far * scale, fill)
        _capsule(depths, *ends, near * scale + rim, far * scale + rim, (a[2] + b[2]) / 2 + near)


def _capsule(
    pen: ImageDraw.ImageDraw, start: complex, end: complex, near: float, far: float, colour: str | float
) -> None:
    across = 1j * (end - start) / (abs(end - start) or 1)
    corners = (start + near * across, end + far * across, end - far * across, start - near * across)
    pen.polygon([(corner.real, corner.imag) for corner in corners], colour)
    pen.circle((start.real, start.imag), near, colour)
    pen.circle((end.real, end.imag), far, colour)

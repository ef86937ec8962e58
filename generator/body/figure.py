"""The body that is shown: a mesh skinned to the skeleton."""

import os
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from lamogen.generator.body.skeleton import HUMAN, NAMES
from lamogen.generator.rotations import rotate, unit

MANNEQUIN_FILE = Path(__file__).with_name("mannequin.safetensors")
MANNEQUIN_VERSION = "1"
COLOURS = {
    "skin": (0.62, 0.5, 0.39),
    "top": (0.035, 0.27, 0.36),
    "trousers": (0.05, 0.058, 0.08),
    "shoes": (0.78, 0.77, 0.74),
}
"""Linear RGB of each material."""


@dataclass(frozen=True, eq=False)
class Figure:
    vertices: np.ndarray
    """(V, 3) in the T-pose, standing on the floor."""
    normals: np.ndarray
    faces: dict[str, np.ndarray]
    """(F, 3) for each material."""
    joints: np.ndarray
    """(V, 4) the joints that move each vertex."""
    weights: np.ndarray
    """(V, 4) bytes that add up to 255."""
    credit: str

    @cached_property
    def _blend(self) -> np.ndarray:
        return np.einsum("vk,vkj->vj", self.weights / 255, np.eye(len(NAMES))[self.joints])

    def posed(self, world: np.ndarray, positions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Vertices and normals for one frame's (22, 3, 3) world rotations and (22, 3) positions."""
        turns = (self._blend @ world.reshape(-1, 9)).reshape(-1, 3, 3)
        vertices = rotate(turns, self.vertices) + self._blend @ (positions - rotate(world, HUMAN.rest_m))
        return vertices, unit(rotate(turns, self.normals))


def figure() -> Figure:
    """The mannequin, unless LAMOGEN_BODY names an SMPL model file."""
    if model := os.environ.get("LAMOGEN_BODY"):
        from lamogen.generator.body.smpl import smpl_figure

        return smpl_figure(Path(model).expanduser())
    return mannequin()


@cache
def mannequin() -> Figure:
    baked = load_file(MANNEQUIN_FILE)
    faces = {material: baked[f"faces.{material}"] for material in COLOURS}
    credit = "Mannequin made from Anny (Naver) and MakeHuman, CC0."
    return Figure(
        baked["vertices"], unit(baked["normals"].astype(float)), faces, baked["joints"], baked["weights"], credit
    )


def strongest_four(weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A Figure's `joints` and `weights`, from (V, 22) weights."""
    joints = np.argsort(-weights, axis=1)[:, :4]
    shares = np.take_along_axis(weights, joints, 1).clip(0)
    shares = np.floor(255 * shares / shares.sum(1, keepdims=True))
    shares[:, 0] += 255 - shares.sum(1)
    return np.where(shares > 0, joints, 0).astype(np.uint8), shares.astype(np.uint8)

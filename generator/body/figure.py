"""The body that is shown: a mesh skinned to the skeleton."""

import os
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file
from scipy.sparse import csr_array

from lamogen.generator.body.hands import FINGERED
from lamogen.generator.body.motion import Motion
from lamogen.generator.rotations import rotate, unit

MANNEQUIN_FILE = Path(__file__).with_name("mannequin.safetensors")
MANNEQUIN_VERSION = "2"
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
    """(V, 4) the joints of `FINGERED` that move each vertex."""
    weights: np.ndarray
    """(V, 4) bytes that add up to 255."""
    credit: str

    @cached_property
    def _blend(self) -> csr_array:
        starts = 4 * np.arange(len(self.joints) + 1)
        return csr_array(
            (self.weights.ravel() / 255, self.joints.ravel(), starts), (len(self.joints), len(FINGERED.names))
        )

    def posed(self, motion: Motion, frame: int) -> tuple[np.ndarray, np.ndarray]:
        """Vertices and normals."""
        pose = motion[np.array([frame])].fingered()
        world, positions = pose.world[0], pose.positions[0]
        turns = (self._blend @ world.reshape(-1, 9)).reshape(-1, 3, 3)
        vertices = rotate(turns, self.vertices) + self._blend @ (positions - rotate(world, FINGERED.rest_m))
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
    """A Figure's `joints` and `weights`, from (V, J) weights."""
    joints = np.argsort(-weights, axis=1)[:, :4]
    shares = np.take_along_axis(weights, joints, 1).clip(0)
    shares = np.floor(255 * shares / shares.sum(1, keepdims=True))
    shares[:, 0] += 255 - shares.sum(1)
    return np.where(shares > 0, joints, 0).astype(np.uint8), shares.astype(np.uint8)

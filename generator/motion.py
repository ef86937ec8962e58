"""A motion of the skeleton."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.transform import Rotation

from lamogen.generator.rotations import inverse, rotate, to_quaternions, to_rotvec, yaw
from lamogen.generator.skeleton import FPS, KINEMATICS, MIRRORED, PARENTS, REST_M, pair

_FLIP = np.array([-1.0, 1.0, 1.0])


@dataclass(frozen=True, eq=False)
class Motion:
    root: np.ndarray
    """(T, 3) pelvis positions."""
    rotations: np.ndarray
    """(T, 22, 3, 3), each joint in its parent's frame; the identity is the T-pose."""
    fps: float = FPS

    @classmethod
    def from_world(cls, root: np.ndarray, world: np.ndarray, fps: float = FPS) -> "Motion":
        """From each joint's rotation in the world."""
        local = world.copy()
        local[:, 1:] = np.ascontiguousarray(inverse(world[:, PARENTS[1:]])) @ world[:, 1:]
        motion = cls(root, local, fps)
        vars(motion)["world"] = world
        return motion

    def __len__(self) -> int:
        return len(self.root)

    def __getitem__(self, frames: slice) -> "Motion":
        return Motion(self.root[frames], self.rotations[frames], self.fps)

    @property
    def duration_s(self) -> float:
        return len(self) / self.fps

    @cached_property
    def world(self) -> np.ndarray:
        """(T, 22, 3, 3) rotations in the world."""
        world = self.rotations.copy()
        for joint, parent in enumerate(PARENTS[1:], 1):
            world[:, joint] = world[:, parent] @ self.rotations[:, joint]
        return world

    @cached_property
    def positions(self) -> np.ndarray:
        """(T, 22, 3) joint positions in the world."""
        return (self.world.reshape(len(self), -1) @ KINEMATICS).reshape(len(self), -1, 3) + self.root[:, None]

    @cached_property
    def sole_heights(self) -> np.ndarray:
        """(T, 2) how far each foot's heel or toe, whichever is lower, is off the floor."""
        raised = self.positions[..., 1] - REST_M[:, 1]
        return np.minimum(raised[:, pair("ankle")], raised[:, pair("foot")])

    @cached_property
    def facing(self) -> np.ndarray:
        """(T,) radians that the pelvis has turned to the left of +Z, unwrapped.

        An upside-down pelvis faces nowhere, so there it follows the spin about the vertical.
        """
        pelvis = self.rotations[:, 0]
        spun = np.r_[0, np.cumsum(to_rotvec(pelvis[1:] @ inverse(pelvis[:-1]))[:, 1])]
        facing = np.arctan2(pelvis[:, 0, 2] - pelvis[:, 2, 0], pelvis[:, 0, 0] + pelvis[:, 2, 2])
        upright = np.flatnonzero(pelvis[:, 1, 1] >= min(-0.3, pelvis[:, 1, 1].max()))
        return spun + np.interp(np.arange(len(self)), upright, np.unwrap((facing - spun)[upright]))

    @cached_property
    def heading(self) -> np.ndarray:
        """(T,) `facing`, smoothed over the hips' swing within a stride."""
        return gaussian_filter1d(self.facing, 0.15 * self.fps, mode="nearest")

    def mirrored(self) -> "Motion":
        return Motion(self.root * _FLIP, self.rotations[:, MIRRORED] * np.outer(_FLIP, _FLIP), self.fps)

    def at_origin(self) -> "Motion":
        """The same motion, starting over the origin and facing +Z."""
        back = yaw(-self.heading[0])
        rotations = self.rotations.copy()
        rotations[:, 0] = back @ rotations[:, 0]
        return Motion(rotate(back, self.root - self.root[0] * (1, 0, 1)), rotations, self.fps)

    def headed_straight(self) -> "Motion":
        """The same poses, starting over the origin, with a heading of 0 whichever way they face."""
        motion = Motion(self.root - self.root[0] * (1, 0, 1), self.rotations, self.fps)
        vars(motion)["heading"] = np.zeros(len(self))
        return motion

    def at(self, frames: np.ndarray) -> "Motion":
        """The poses at some frames, which may be fractional."""
        if (frames == (whole := frames.astype(int))).all():
            return Motion(self.root[whole], self.rotations[whole], self.fps)
        from scipy.interpolate import CubicSpline

        clock = np.arange(len(self))
        rotations = Rotation.from_quat(CubicSpline(clock, to_quaternions(self.rotations))(frames).reshape(-1, 4))
        root = CubicSpline(clock, self.root)(frames)
        return Motion(root, rotations.as_matrix().reshape(len(frames), -1, 3, 3), self.fps)

    def resampled(self, fps: float) -> "Motion":
        """The same span of time at another frame rate."""
        if fps == self.fps or len(self) < 2:
            return replace(self, fps=fps)
        frames = np.arange(max(1, round(self.duration_s * fps))) * self.fps / fps
        return replace(self.at(np.minimum(frames, len(self) - 1)), fps=fps)

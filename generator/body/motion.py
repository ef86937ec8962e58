"""A motion: a skeleton's poses, at a frame rate."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.transform import Rotation

from lamogen.generator.body.hands import MIRROR, fingers_at, fingers_or_relaxed, with_fingers
from lamogen.generator.body.skeleton import CORPUS_FPS, HUMAN, NAMES, Skeleton, pair
from lamogen.generator.rotations import from_rotvec, inverse, rotate, to_quaternions, to_rotvec, yaw

_FLIP = np.array([-1.0, 1.0, 1.0])
_LAP_MARGIN = 3


@dataclass(frozen=True, eq=False)
class Motion:
    root: np.ndarray
    """(T, 3) pelvis positions."""
    rotations: np.ndarray
    """(T, J, 3, 3), each joint in its parent's frame; the identity is the T-pose."""
    fps: float = CORPUS_FPS
    skeleton: Skeleton = HUMAN
    loops: bool = False
    """The first frame follows the last, moved and turned by as much as one lap goes."""
    fingers: np.ndarray | None = None
    """(T, 2, 15, 3) rotation vectors of each hand's joints, as in `hands`. Without them, both hands are relaxed."""

    @classmethod
    def from_world(
        cls,
        root: np.ndarray,
        world: np.ndarray,
        fps: float = CORPUS_FPS,
        skeleton: Skeleton = HUMAN,
        loops: bool = False,
        fingers: np.ndarray | None = None,
    ) -> "Motion":
        """From each joint's rotation in the world."""
        local = world.copy()
        local[:, 1:] = inverse(world[:, skeleton.parents[1:]]) @ world[:, 1:]
        motion = cls(root, local, fps, skeleton, loops, fingers)
        vars(motion)["world"] = world
        return motion

    def __len__(self) -> int:
        return len(self.root)

    def __getitem__(self, frames: slice | np.ndarray) -> "Motion":
        fingers = None if self.fingers is None else self.fingers[frames]
        return replace(self, root=self.root[frames], rotations=self.rotations[frames], loops=False, fingers=fingers)

    @property
    def duration_s(self) -> float:
        return len(self) / self.fps

    @cached_property
    def world(self) -> np.ndarray:
        """(T, J, 3, 3) rotations in the world."""
        world = self.rotations.copy()
        for joint, parent in enumerate(self.skeleton.parents[1:], 1):
            np.matmul(world[:, parent], self.rotations[:, joint], out=world[:, joint])
        return world

    @cached_property
    def positions(self) -> np.ndarray:
        """(T, J, 3) joint positions in the world."""
        offsets = self.world.reshape(len(self), -1) @ self.skeleton.kinematics
        return offsets.reshape(len(self), -1, 3) + self.root[:, None]

    @cached_property
    def sole_heights(self) -> np.ndarray:
        """(T, 2) how far each foot's heel or toe, whichever is lower, is off the floor."""
        raised = self.positions[..., 1] - self.skeleton.rest_m[:, 1]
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

    def fingered(self) -> "Motion":
        """With the fingers as 30 joints of its skeleton, which gives them `positions` and `world` rotations."""
        fingers = from_rotvec(np.array(fingers_or_relaxed(self.fingers, len(self))).reshape(len(self), -1, 3))
        rotations = np.hstack([self.rotations[:, : len(NAMES)], fingers])
        return Motion(self.root, rotations, self.fps, with_fingers(self.skeleton), self.loops)

    def mirrored(self) -> "Motion":
        rotations = self.rotations[:, self.skeleton.mirrored] * np.outer(_FLIP, _FLIP)
        fingers = None if self.fingers is None else self.fingers[:, ::-1] * MIRROR
        return replace(self, root=self.root * _FLIP, rotations=rotations, fingers=fingers)

    def moved(self, turn_rad: float, shift: np.ndarray) -> "Motion":
        """Turned to the left about the origin, and then shifted."""
        rotations = self.rotations.copy()
        rotations[:, 0] = yaw(turn_rad) @ rotations[:, 0]
        return replace(self, root=rotate(yaw(turn_rad), self.root) + shift, rotations=rotations)

    def shifted(self, shifts: np.ndarray) -> "Motion":
        """By one (3,) shift, or by one for each frame."""
        motion = replace(self, root=self.root + shifts)
        vars(motion).update({name: vars(self)[name] for name in ("world", "facing") if name in vars(self)})
        if "positions" in vars(self):
            vars(motion)["positions"] = self.positions + shifts[..., None, :]
        return motion

    def with_tips(self, joints: list[int], rotations: np.ndarray) -> "Motion":
        """With other rotations for some joints that carry none, such as the toes."""
        motion, world = replace(self, rotations=self.rotations.copy()), self.world.copy()
        motion.rotations[:, joints] = rotations
        world[:, joints] = world[:, [self.skeleton.parents[joint] for joint in joints]] @ rotations
        vars(motion).update(world=world, positions=self.positions)
        return motion

    def from_origin(self) -> "Motion":
        """The same motion, starting over the origin."""
        return self.shifted(self.root[0] * (-1, 0, -1))

    def at_origin(self) -> "Motion":
        """The same motion, starting over the origin and facing +Z."""
        return self.from_origin().moved(-self.heading[0], np.zeros(3))

    def headed_straight(self) -> "Motion":
        """The same poses, starting over the origin, with a heading of 0 whichever way they face."""
        motion = self.from_origin()
        vars(motion)["heading"] = np.zeros(len(self))
        return motion

    def lapped(self, frames: int) -> "Motion":
        """A loop with this many frames of the lap before it, and of the lap after."""
        facing, root = self.facing, self.root * (1, 0, 1)
        turn = facing[-1] + (facing[-1] - facing[-2] + facing[1] - facing[0]) / 2 - facing[0]
        shift = root[-1] + (root[-1] - root[-2] + yaw(turn) @ (root[1] - root[0])) / 2 - yaw(turn) @ root[0]
        laps = self[-frames:].moved(-turn, yaw(-turn) @ -shift), self, self[:frames].moved(turn, shift)
        root, rotations = (np.concatenate([getattr(lap, name) for lap in laps]) for name in ("root", "rotations"))
        fingers = None if self.fingers is None else np.concatenate([np.asarray(lap.fingers) for lap in laps])
        return replace(self, root=root, rotations=rotations, loops=False, fingers=fingers)

    def at(self, frames: np.ndarray) -> "Motion":
        """The poses at some frames, which may be fractional."""
        if (frames == (whole := frames.astype(int))).all():
            return self[whole]
        from scipy.interpolate import CubicSpline

        clock = np.arange(len(self))
        rotations = Rotation.from_quat(CubicSpline(clock, to_quaternions(self.rotations))(frames).reshape(-1, 4))
        rotations = rotations.as_matrix().reshape(len(frames), -1, 3, 3)
        fingers = None if self.fingers is None else fingers_at(self.fingers, frames)
        root = CubicSpline(clock, self.root)(frames)
        return replace(self, root=root, rotations=rotations, loops=False, fingers=fingers)

    def lasting(self, frames: int) -> "Motion":
        """Cut short, or with its last pose held."""
        return replace(self[np.minimum(np.arange(frames), len(self) - 1)], loops=self.loops)

    def frames_at(self, fps: float) -> tuple["Motion", np.ndarray]:
        """A motion, and the frames of it that show this one at another rate. A loop gets a whole number of them."""
        clock = np.arange(max(1, round(self.duration_s * fps)))
        if self.loops and len(self) > _LAP_MARGIN:
            return self.lapped(_LAP_MARGIN), _LAP_MARGIN + clock * len(self) / len(clock)
        return self, np.minimum(clock * self.fps / fps, len(self) - 1)

    def resampled(self, fps: float) -> "Motion":
        """The same span of time at another frame rate. `solver.rates` keeps its feet planted too."""
        if fps == self.fps:
            return self
        source, frames = self.frames_at(fps)
        return replace(source.at(frames) if len(self) > 1 else self, fps=fps, loops=self.loops)

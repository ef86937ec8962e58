"""Rotations as (..., 3, 3) matrices that act on column vectors. SciPy converts them to and from other forms."""

import numpy as np
from scipy.spatial.transform import Rotation

_SINES = np.cross(np.eye(3)[:, None], np.eye(3)).reshape(9, 3) / -2
"""From a flattened rotation to its axis times its angle's sine."""


def inverse(rotations: np.ndarray) -> np.ndarray:
    """A copy, since NumPy multiplies by a transposed view four times as slowly."""
    return rotations.swapaxes(-1, -2).copy()


def rotate(rotations: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    return np.einsum("...ij,...j->...i", rotations, vectors)


def dot(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return np.vecdot(a, b)


def length(vectors: np.ndarray) -> np.ndarray:
    return np.sqrt(dot(vectors, vectors))


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(length(vectors), 1e-9)[..., None]


def cross(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """It takes a third of the time of NumPy's."""
    product = np.empty(np.broadcast(a, b).shape)
    for axis, (i, j) in enumerate(((1, 2), (2, 0), (0, 1))):
        np.subtract(a[..., i] * b[..., j], a[..., j] * b[..., i], out=product[..., axis])
    return product


def angle_between(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """In radians."""
    return np.arccos(np.clip(dot(unit(a), unit(b)), -1, 1))


def from_rotvec(rotvecs: np.ndarray) -> np.ndarray:
    return Rotation.from_rotvec(rotvecs.reshape(-1, 3)).as_matrix().reshape(*rotvecs.shape, 3)


def to_rotvec(rotations: np.ndarray) -> np.ndarray:
    """SciPy takes ten times as long, and is asked only past a quarter turn, where the sines say less of the axis."""
    flat = rotations.reshape(-1, 9)
    sines, trace = flat @ _SINES, flat[:, 0] + flat[:, 4] + flat[:, 8]
    sine = np.maximum(length(sines), 1e-30)
    rotvecs = sines * (2 * np.arctan2(2 * sine, 1 + trace) / sine)[:, None]
    if (far := trace < 1).any():
        rotvecs[far] = Rotation.from_matrix(flat[far].reshape(-1, 3, 3), assume_valid=True).as_rotvec()
    return rotvecs.reshape(rotations.shape[:-1])


def to_quaternions(rotations: np.ndarray) -> np.ndarray:
    """(T, N, 4) as x, y, z, w, with no change of sign from one frame to the next."""
    quaternions = Rotation.from_matrix(rotations.reshape(-1, 3, 3), assume_valid=True).as_quat()
    quaternions = quaternions.reshape(len(rotations), -1, 4)
    quaternions[1:] *= np.cumprod(np.where((quaternions[1:] * quaternions[:-1]).sum(-1) < 0, -1, 1), axis=0)[..., None]
    return quaternions


def yaw(radians: np.ndarray | float) -> np.ndarray:
    """Turns to the left about the vertical."""
    turns = np.zeros((*np.shape(radians), 3, 3))
    turns[..., 0, 0] = turns[..., 2, 2] = np.cos(radians)
    turns[..., 0, 2] = np.sin(radians)
    turns[..., 2, 0] = -turns[..., 0, 2]
    turns[..., 1, 1] = 1
    return turns


def between(source: np.ndarray, target: np.ndarray) -> np.ndarray:
    """The smallest rotations that take one direction to another."""
    return from_rotvec(unit(cross(source, target)) * angle_between(source, target)[..., None])


def mix(a: np.ndarray, b: np.ndarray, share: np.ndarray) -> np.ndarray:
    """Spherical interpolation: `a` where `share` is 0 and `b` where it is 1."""
    return a @ from_rotvec(to_rotvec(inverse(a) @ b) * share[..., None])


def frame_of(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Rotations whose X axis is along `first` and whose Y axis is as near to `second` as it can be."""
    x = unit(first)
    z = unit(cross(x, second))
    return np.stack(np.broadcast_arrays(x, cross(z, x), z), -1)


def aligning(first: np.ndarray, second: np.ndarray, onto_first: np.ndarray, onto_second: np.ndarray) -> np.ndarray:
    """Rotations that take `first` exactly along `onto_first`, and `second` as near as they can to `onto_second`."""
    return frame_of(onto_first, onto_second) @ inverse(frame_of(first, second))


def smooth_euler_deg(rotations: np.ndarray, order: str) -> np.ndarray:
    """(T, J, 3) intrinsic angles without jumps, since other tools interpolate between frames channel by channel."""
    flat = Rotation.from_matrix(rotations.reshape(-1, 3, 3), assume_valid=True)
    angles = flat.as_euler(order, degrees=True, suppress_warnings=True).reshape(*rotations.shape[:2], 3)
    twins = 180 + angles * (1, -1, 1)  # The same rotations, spelled the other way.

    def jump(to: np.ndarray) -> np.ndarray:
        change = to[1:] - angles[:-1]
        return np.abs(change - 360 * np.rint(change / 360)).sum(-1)

    if abs(np.diff(angles, axis=0)).max(initial=0) < 60:
        return angles
    swapped = np.cumsum(jump(twins) < jump(angles), axis=0) % 2 == 1
    angles[1:][swapped] = twins[1:][swapped]
    angles[1:] -= 360 * np.cumsum(np.rint(np.diff(angles, axis=0) / 360), axis=0)
    return angles

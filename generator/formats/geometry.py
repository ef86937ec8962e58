"""Frames of reference fitted to points, for matching one skeleton to another."""

import numpy as np

from lamogen.generator.rotations import inverse, unit


def frame_of(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Rotations whose X axis is along `first` and whose Y axis is as near to `second` as it can be."""
    x = unit(first)
    z = unit(np.cross(x, second))
    return np.stack(np.broadcast_arrays(x, np.cross(z, x), z), -1)


def aligning(first: np.ndarray, second: np.ndarray, onto_first: np.ndarray, onto_second: np.ndarray) -> np.ndarray:
    """Rotations that take `first` exactly along `onto_first`, and `second` as near as they can to `onto_second`."""
    return frame_of(onto_first, onto_second) @ inverse(frame_of(first, second))

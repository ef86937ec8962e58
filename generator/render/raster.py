"""Flat triangles, painted behind or in front of what a picture has already."""

import numpy as np


def paint(pixels: np.ndarray, nearest: np.ndarray, triangles: np.ndarray, colours: np.ndarray, opacity: float) -> None:
    """In place, on (H, W, 3) `pixels` and their (H, W) nearness. `triangles` is (F, 3, 3): column, row and nearness."""
    over, covered = np.zeros_like(pixels), np.zeros(nearest.shape, bool)
    lows = np.ceil(triangles[..., :2].min(1)).clip(0).astype(int)
    highs = np.minimum(np.floor(triangles[..., :2].max(1)) + 1, nearest.shape[::-1]).astype(int)
    corners = np.concatenate([triangles[..., :2], np.ones((len(triangles), 3, 1))], -1)
    # Rows count downwards, so a face that is turned to the camera runs clockwise.
    for at in np.flatnonzero((np.linalg.det(corners) < -1e-6) & (lows < highs).all(1)):
        box = np.s_[lows[at, 1] : highs[at, 1], lows[at, 0] : highs[at, 0]]
        rows, columns = np.ogrid[box]
        across, down, constant = np.linalg.inv(corners[at])
        shares = columns[..., None] * across + rows[..., None] * down + constant
        nearness = shares @ triangles[at, :, 2]
        inside = (shares > -1e-9).all(-1) & (nearness > nearest[box])
        nearest[box][inside], over[box][inside], covered[box][inside] = nearness[inside], colours[at], True
    pixels[covered] += opacity * (over[covered] - pixels[covered])

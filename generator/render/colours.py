"""The colours of things, and those that tell figures apart."""

from collections.abc import Sequence

import numpy as np

from lamogen.generator.body.figure import COLOURS

TINTS = ("#c8503c", "#c99a1e", "#8660bd", "#55993f", "#d0629a", "#4468c9", "#8a6a4a")
"""Of the second figure's top, the third's, and so on, as the page has them."""
SEEN_THROUGH = 0.3
"""The opacity of a thing that hides a figure."""


def srgb(colour: str) -> np.ndarray:
    """From 0 to 255, of "#rrggbb"."""
    return np.array([*bytes.fromhex(colour[1:])], float)


def linear(colour: str) -> list[float]:
    shares = srgb(colour) / 255
    return np.where(shares < 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4).tolist()


def tint(index: int) -> str:
    """Of a further figure. The first figure's index is 0."""
    return TINTS[(index - 1) % len(TINTS)]


def figure_colours(index: int, materials: Sequence[str]) -> dict[str, Sequence[float]]:
    """Linear RGB of each material. A body without a top is tinted all over."""
    tinted = [] if not index else ["top"] if "top" in materials else materials
    return {name: linear(tint(index)) if name in tinted else COLOURS[name] for name in materials}

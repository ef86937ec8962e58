"""A path that is drawn on the stage, as marks and a walk through them."""

from collections.abc import Sequence
from itertools import islice, pairwise
from typing import Annotated

import numpy as np
from msgspec import Meta

from lamogen.generator.errors import UserError
from lamogen.generator.scene.paths import way_of
from lamogen.generator.scene.things import MAX_THINGS, Metres, spots_of
from lamogen.tools.draft import Draft
from lamogen.tools.toolbox import run_tool
from lamogen.ui.server.scenes import free_names

Stroke = Annotated[Sequence[tuple[Metres, Metres]], Meta(min_length=1, max_length=4000)]
"""Ahead and left."""
MAX_MARKS = 8
_STRAY_M, _STEP_M = 0.12, 0.5


def _strays_m(spots: np.ndarray) -> np.ndarray:
    """From the straight line between the first and the last. One that is within a step of either cannot be a mark."""
    own = (spots - spots[0]) / way_of(spots[-1] - spots[0])
    apart = np.minimum(abs(own), abs(own - own[-1])) >= _STEP_M
    return abs(own - own.real.clip(0, abs(own[-1]))) * apart


def marks_of(stroke: np.ndarray, start: complex, most: int = MAX_MARKS) -> np.ndarray:
    """The few of a stroke's spots that keep its shape, for a figure that sets off from `start`."""
    if (abs(stroke - start) < _STEP_M).all():
        raise UserError("That path is too short to walk. Draw a longer one.")
    spots, kept = np.r_[start, stroke], [0, len(stroke)]
    while len(kept) <= most:
        strays = np.concatenate([_strays_m(spots[first : last + 1])[:-1] for first, last in pairwise(kept)])
        if strays.max() < _STRAY_M:
            break
        kept = sorted([*kept, int(strays.argmax())])
    return spots[kept[1:]]


def walking(draft: Draft, stroke: Stroke) -> Draft:
    """The first figure goes on from the end of its motion."""
    scene = draft.staging
    start = complex(spots_of(draft.whole.motion.root[-1])) if draft.whole else 0j
    spots = marks_of(np.array(stroke) @ (1, 1j), start, min(MAX_MARKS, MAX_THINGS - len(scene.things)))
    names = list(islice(free_names("path", scene), len(spots)))
    for name, spot in zip(names, spots.round(2).tolist(), strict=True):
        draft = run_tool(draft, "place", {"thing": name, "kind": "mark", "ahead": spot.real, "left": spot.imag})
    return run_tool(draft, "act", {"do": "go", "action": "walk", "target": names[-1], "via": ", ".join(names[:-1])})

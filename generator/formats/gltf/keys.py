"""An animation's keys, and the values between them."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from lamogen.generator.errors import UserError
from lamogen.generator.formats.gltf.container import PATHS, Gltf
from lamogen.generator.limits import check_size, tidy_fps
from lamogen.generator.rotations import dot, unit

_RATES = (30, 24, 25, 60, 20, 50, 48, 120)
_EARLY_S = 1e-4
"""A key's time is stored to about this."""


class Keys(NamedTuple):
    node: int
    path: str
    times_s: np.ndarray
    values: np.ndarray
    between: str

    def at(self, times_s: np.ndarray) -> np.ndarray:
        """(T, N), or (1, N) if it never changes."""
        known, values = self.times_s, self.values[1::3] if self.between == "CUBICSPLINE" else self.values
        if (self.values == self.values[0]).all() or len(known) == 1:
            return values[:1]
        times_s = times_s.clip(known[0], known[-1])
        before = np.searchsorted(known, times_s + _EARLY_S, "right") - 1
        if self.between == "STEP":
            return values[before]
        before = before.clip(0, len(known) - 2)
        spans = np.diff(known)[before, None]
        share, first, last = (
            ((times_s - known[before])[:, None] / spans.clip(1e-9)).clip(0, 1),
            values[before],
            values[before + 1],
        )
        if self.between == "CUBICSPLINE":
            ends = np.stack([first, last]), spans * np.stack([self.values[2::3][before], self.values[::3][before + 1]])
            from scipy.interpolate import CubicHermiteSpline

            return np.polyval(CubicHermiteSpline((0, 1), *ends).c[:, 0], share)
        if self.path == "rotation":
            cosines = dot(unit(first), unit(last))[:, None]
            angles = np.arccos(abs(cosines).clip(max=1 - 1e-12))
            return np.sin((1 - share) * angles) * first + np.sin(share * angles) * np.where(cosines < 0, -last, last)
        return first + share * (last - first)


def keys_of(gltf: Gltf, animation: dict[str, Any]) -> Iterator[Keys]:
    numbers = 0
    for channel in animation["channels"]:
        target, sampler = channel["target"], animation["samplers"][channel["sampler"]]
        if target["path"] in PATHS and "node" in target:
            times_s, values = gltf.array(sampler["input"])[:, 0], gltf.array(sampler["output"])
            between = sampler.get("interpolation", "LINEAR")
            check_size(4 * (numbers := numbers + values.size))
            if values.shape != (len(times_s) * (3 if between == "CUBICSPLINE" else 1), PATHS[target["path"]]):
                raise UserError(f"a {target['path']} track has {len(times_s)} times and {len(values)} values")
            if (np.diff(times_s) < 0).any():
                raise UserError("its keys are not in order of time")
            yield from [Keys(target["node"], target["path"], times_s, values, between)] * bool(len(times_s))


def rate_of(keys: Sequence[Keys]) -> float:
    """That of the densest track if it is even and smooth, and else a usual rate that its keys lie on."""
    densest = max(keys, key=lambda each: len(each.times_s))
    gaps = np.diff(densest.times_s)
    if len(gaps) > 1 and gaps.min() > 0 and gaps.std() < 0.02 * gaps.mean() and gaps.mean() < 0.11:
        return tidy_fps(1 / gaps.mean())
    return next((fps for fps in _RATES if abs(gaps * fps - np.rint(gaps * fps)).max(initial=0) < 0.02), _RATES[0])

"""The networks' layers in NumPy. A turn then needs no torch, which takes longer to import than all the rest."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from lamogen.generator.networks.passes import Operations

_EPSILON = 1e-5


class Layers:
    """Weights by their dotted names, as attributes and items. One that has a `weight` is called as torch's layer is."""

    def __init__(self, tensors: Mapping[str, np.ndarray]) -> None:
        inner: dict[str, dict[str, np.ndarray]] = {}
        for name, tensor in tensors.items():
            first, dot, rest = name.partition(".")
            if dot:
                inner.setdefault(first, {})[rest] = tensor
            else:
                vars(self)[name] = tensor.astype(np.float32, order="F")
        vars(self).update({name: Layers(own) for name, own in inner.items()})

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"it has no {name}")

    def __getitem__(self, index: int) -> "Layers":
        return getattr(self, str(index))

    def __call__(self, values: np.ndarray) -> np.ndarray:
        if self.weight.ndim == 2:
            values = values @ self.weight.T
        else:
            values = values - (values @ np.full(len(self.weight), 1 / len(self.weight), np.float32))[..., None]
            values *= 1 / np.sqrt(np.vecdot(values, values) / len(self.weight) + _EPSILON)[..., None]
            values *= self.weight
        if "bias" in vars(self):
            values += self.bias
        return values


def _taps(now: np.ndarray, reach: int) -> np.ndarray:
    taps = np.empty((*now.shape[:-1], 3, now.shape[-1]), now.dtype)
    taps[..., :reach, 0, :] = taps[..., -reach:, 2, :] = 0
    taps[..., reach:, 0, :], taps[..., 1, :], taps[..., :-reach, 2, :] = now[..., :-reach, :], now, now[..., reach:, :]
    return taps.reshape(*now.shape[:-1], -1)


def _silu(values: np.ndarray) -> np.ndarray:
    """In place, and by way of tanh, which cannot overflow."""
    values *= 0.5
    values += values * np.tanh(values)
    return values


NUMPY = Operations(_taps, _silu, np.tanh, lambda values, other: values)

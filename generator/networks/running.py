"""Running a network on one motion's frames: here in NumPy, or wherever this process has been told to send them."""

import shutil
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np

from lamogen.generator.networks import passes, weights
from lamogen.generator.networks.arrays import NUMPY, Layers

Network = Literal["accompanist", "augmentor", "decoder"]
Inputs = tuple[np.ndarray, ...]
"""Each is (T, N), as `passes` has them."""
Runner = Callable[[Network, Inputs], np.ndarray]


def source_of(network: Network) -> tuple[Path, str]:
    """The file that has its weights, and the name of one of them."""
    if network == "accompanist":
        return weights.accompanist_path(), "noise.weight"
    return weights.weights_path(), "decoder.stack.head.weight"


@cache
def _layers(path: Path, needed: str) -> Layers:
    config, tensors = weights.read(path, needed)
    vars(layers := Layers(tensors))["config"] = config
    return layers


def layers(network: Network) -> Layers:
    return _layers(*source_of(network))


def in_numpy(network: Network, inputs: Inputs) -> np.ndarray:
    return getattr(passes, network)(layers(network), *inputs, ops=NUMPY)


_runner: Runner = in_numpy


def run(network: Network, *inputs: np.ndarray) -> np.ndarray:
    return _runner(network, tuple(each.astype(np.float32, copy=False) for each in inputs))


def run_by(runner: Runner) -> None:
    """From now on, in this process."""
    global _runner
    _runner = runner


def may_have_gpu() -> bool:
    """Whether NVIDIA's driver is installed. To ask torch takes seconds."""
    return bool(shutil.which("nvidia-smi"))

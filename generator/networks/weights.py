"""The networks' weights on disk: half-precision safetensors, with their config."""

import hashlib
import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
import numpy as np
from safetensors import SafetensorError, safe_open

from lamogen.generator.errors import UserError
from lamogen.generator.home import replacing
from lamogen.generator.networks.config import Config

if TYPE_CHECKING:
    from torch import nn

SHIPPED = Path(__file__).with_name("networks.safetensors")
SHIPPED_ACCOMPANIST = SHIPPED.with_name("accompanist.safetensors")
_VERSION = "1"


def weights_path() -> Path:
    """The file that LAMOGEN_WEIGHTS names, or the shipped one."""
    path = Path(os.environ.get("LAMOGEN_WEIGHTS") or SHIPPED)
    if not path.is_file():
        raise UserError(f"There are no weights at {path}. Unset LAMOGEN_WEIGHTS, or name a file from `lamogen train`.")
    return path


def accompanist_path() -> Path:
    """The one beside the other weights, or else the shipped one."""
    beside = weights_path().with_name(SHIPPED_ACCOMPANIST.name)
    return beside if beside.is_file() else SHIPPED_ACCOMPANIST


@cache
def _digest(*paths: Path) -> str:
    return hashlib.sha256(b"".join(map(Path.read_bytes, paths))).hexdigest()[:12]


def weights_hash() -> str:
    """Names the weights in use."""
    return _digest(weights_path(), accompanist_path())


def save(networks: "nn.Module", config: Config, path: Path) -> None:
    from safetensors.torch import save_file

    tensors = {name: tensor.detach().half().cpu() for name, tensor in networks.state_dict().items()}
    with replacing(path) as scratch:
        save_file(tensors, scratch, {"version": _VERSION, "config": msgspec.json.encode(config).decode()})


def read(path: Path, needed: str) -> tuple[Config, dict[str, np.ndarray]]:
    """One of the tensors must have the `needed` name."""
    try:
        with safe_open(path, "numpy") as file:
            metadata, names = file.metadata() or {}, file.keys()
            if metadata.get("version") != _VERSION:
                raise ValueError(f"its version is {metadata.get('version')}, not {_VERSION}")
            if needed not in names:
                raise ValueError(f"it has no {needed}")
            return msgspec.json.decode(metadata["config"], type=Config), {name: file.get_tensor(name) for name in names}
    except (SafetensorError, KeyError, ValueError, TypeError) as error:
        raise UserError(f"{path} does not hold weights from `lamogen train`: {str(error).splitlines()[0]}") from error

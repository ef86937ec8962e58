"""Where LingoMotion's learned files are, and how one is stored: safetensors, with a version and a JSON header."""

import os
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from lamogen.generator.errors import UserError
from lamogen.generator.home import replacing

_VERSION = 1


def in_use(shipped: Path) -> Path:
    """The file of that name in the folder that LAMOGEN_LINGO names, or else the shipped one."""
    folder = os.environ.get("LAMOGEN_LINGO")
    return Path(folder) / shipped.name if folder else shipped


def write_learned(path: Path, arrays: dict[str, np.ndarray], **header: Any) -> None:
    """Floats are kept at half precision."""
    small = {
        name: np.ascontiguousarray(a, np.float16 if a.dtype.kind == "f" else a.dtype) for name, a in arrays.items()
    }
    with replacing(path) as scratch:
        scratch.write_bytes(save(small, {"lingo": msgspec.json.encode({"version": _VERSION, **header}).decode()}))


def read_learned(path: Path) -> tuple[dict[str, np.ndarray], dict[str, Any]]:
    try:
        with safe_open(path, "np") as file:
            header = msgspec.json.decode((file.metadata() or {}).get("lingo", "{}"))
            if header.get("version") != _VERSION:
                raise ValueError(f"its version is {header.get('version')}, not {_VERSION}")
            arrays = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    except (OSError, SafetensorError, ValueError) as error:
        advice = "Unset LAMOGEN_LINGO, or name a folder from `lamogen train`."
        raise UserError(f"Cannot read {path}: {error}. {advice}") from None
    return {name: a.astype(np.float32) if a.dtype.kind == "f" else a for name, a in arrays.items()}, header

"""Chance that is the same on every run and machine."""

import zlib

import numpy as np


def random_for(*keys: int | str) -> np.random.Generator:
    """Each part draws its own, so that an edit elsewhere leaves it as it was."""
    return np.random.default_rng([zlib.crc32(key.encode()) if isinstance(key, str) else key % 2**63 for key in keys])

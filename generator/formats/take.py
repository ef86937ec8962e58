"""A motion with what an export says about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lamogen.generator.motion import Motion


class Marker(NamedTuple):
    name: str
    time_s: float


@dataclass(frozen=True)
class Take:
    motion: Motion
    name: str = "take"
    markers: Sequence[Marker] = ()
    """Where sections start, for example. Footfalls are found and added on export."""
    metadata: Mapping[str, str | int | float] = field(default_factory=dict)
    """The seed, the model's version, the request. The data's credits are added on export."""

"""A motion with what an export says about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lamogen.generator.body.motion import Motion
from lamogen.generator.metrics.facts import facts_of

CREDITS = (
    "Made with LaMoGen, which learned from the CMU Graphics Lab Motion Capture Database (mocap.cs.cmu.edu, funded by "
    "NSF EIA-0196217) and the Open Motion Project of ACCAD, The Ohio State University (CC BY 3.0)."
)


class Marker(NamedTuple):
    name: str
    time_s: float


@dataclass(frozen=True)
class Animation:
    motion: Motion
    name: str = "take"
    markers: Sequence[Marker] = ()
    """Where sections start, for example. Footfalls are found and added on export."""
    metadata: Mapping[str, str | int | float] = field(default_factory=dict)
    """The seed, the model's version, the request. The data's credits are added on export."""

    def notes(self) -> dict[str, Any]:
        """Ready for JSON."""
        return {
            **self.metadata,
            "credits": CREDITS,
            "sections": [{"name": name, "time_s": round(time_s, 3)} for name, time_s in self.markers],
            "footfalls": [{"foot": foot, "time_s": time_s} for time_s, foot in facts_of(self.motion).footfalls],
        }

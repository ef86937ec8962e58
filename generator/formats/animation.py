"""A motion with what an export says about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from lamogen.generator.body.loops import travel_within
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.metrics.facts import facts_of
from lamogen.generator.scene.props import Prop
from lamogen.generator.signals import runs

CREDITS = (
    "Made with LaMoGen, which learned from the CMU Graphics Lab Motion Capture Database (mocap.cs.cmu.edu, funded by "
    "NSF EIA-0196217) and the Open Motion Project of ACCAD, The Ohio State University (CC BY 3.0)."
)


_DOWN_M, _UP_M, _SPOT_M = 0.025, 0.04, 0.01


def _footfalls(motion: Motion) -> list[tuple[float, str]]:
    """Where the travel has been taken out no foot stands still, so there each is known by coming down."""
    if np.ptp(motion.root[:, ::2], axis=0).max() > _SPOT_M:
        return list(facts_of(motion).footfalls)
    return sorted(
        (round(stop / motion.fps, 3), side)
        for side, heights_m in zip(SIDES, motion.sole_heights.T, strict=True)
        for start, stop in runs(heights_m > _DOWN_M)
        if stop < len(motion) and heights_m[start:stop].max() > _UP_M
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
    figure: str = ""
    """The name of the figure that `motion` is of."""
    others: Mapping[str, Motion] = field(default_factory=dict)
    """The further figures' motions, by name. They are as long, and in the same world."""
    props: Sequence[Prop] = ()
    others_markers: Mapping[str, Sequence[Marker]] = field(default_factory=dict)

    def apart(self) -> list["Animation"]:
        """Each figure by itself."""
        return [
            replace(self, others={}, props=()),
            *(
                Animation(motion, self.name, self.others_markers.get(name, ()), self.metadata, name)
                for name, motion in self.others.items()
            ),
        ]

    def in_place(self) -> "Animation":
        """The first figure stays over one spot, and the whole world moves past it."""
        start = self.motion.root[0]
        shifts = -travel_within(self.motion.root - start, True)
        frames = np.arange(len(shifts))
        return replace(
            self,
            motion=self.motion.shifted(shifts),
            others={name: motion.shifted(shifts) for name, motion in self.others.items()},
            props=[replace(prop, places=prop.places + shifts, turns=prop.at(frames)[1]) for prop in self.props],
        )

    def _footfalls(self) -> list[tuple[float, str]]:
        """A loop's are those of its middle lap of three."""
        motion, lap_s = self.motion, self.motion.duration_s
        if not (motion.loops and len(motion) > 3):
            return _footfalls(motion)
        found = ((round(time_s - lap_s, 3), foot) for time_s, foot in _footfalls(motion.lapped(len(motion))))
        return [each for each in found if 0 <= each[0] < lap_s - 1e-3]

    def notes(self) -> dict[str, Any]:
        """Ready for JSON."""
        return {
            **self.metadata,
            **({"figure": self.figure} if self.figure else {}),
            "credits": CREDITS,
            "fps": self.motion.fps,
            "loop": self.motion.loops,
            "sections": [{"name": name, "time_s": round(time_s, 3)} for name, time_s in self.markers],
            "footfalls": [{"foot": foot, "time_s": time_s} for time_s, foot in self._footfalls()],
            **({"others": [replace(each, metadata={}).notes() for each in self.apart()[1:]]} if self.others else {}),
        }

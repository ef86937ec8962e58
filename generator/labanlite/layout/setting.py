"""What a part is laid out between, and what comes of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.labanlite.layout.endings import Ending
from lamogen.generator.labanlite.layout.gaits import Stride
from lamogen.generator.labanlite.model.plan import (
    Phrase,
    Pose,
    Track,
)


@dataclass(frozen=True)
class Setting:
    """What comes before a part, and what must follow it."""

    pose: Pose
    rest: Pose
    """Where the tracks belong when the part does not use them."""
    tracks: tuple[Track, ...]
    """The tracks that must be accounted for at every moment. The others are free."""
    stride: Stride | None = None
    """Set if a gait is under way."""
    runs_on: bool = False
    """The next section takes over the gait, so it does not stop."""
    ending: Ending | None = None
    """Set for the part that ends the plan."""
    begun: bool = False
    """The gait that is under way is this part's own, so it opens in its own pose."""
    fps: float = CORPUS_FPS
    loop: bool = False
    flows: bool = False
    corners: bool = False
    """The next section is a turn that is made within the gait's next step."""
    cornered: bool = False
    """The last section was such a turn."""
    arrivals: dict[Track, Pose] = field(default_factory=dict)
    """By the foot that lands last, where a gait's closing step takes the tracks, so as to begin the next action."""
    skip_s: float = 0.0
    """How much of the action such a step has done."""

    def finish(self, pose: Pose) -> list[Phrase]:
        return self.ending.after(pose) if self.ending else []


@dataclass(frozen=True)
class Laid:
    phrase: Phrase
    before: Pose
    after: Pose
    count: int
    stride: Stride | None
    counts_s: np.ndarray
    """(count, 2) when each starts and ends."""
    landed: Track | None = None
    """The foot of the last step of a gait that stops."""
    shared_m: float = 0.0


class Built(NamedTuple):
    phrases: list[Phrase]
    counted: Sequence[int]
    """Which of them are the counts."""
    before: Pose
    stride: Stride | None = None
    landed: Track | None = None

    @property
    def duration_s(self) -> float:
        return sum(phrase.duration_s for phrase in self.phrases)

"""A record: an action, with the words that find it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any, Literal

from lamogen.generator.labanlite.model.plan import Action

Category = Literal[
    "gait", "manner", "jump", "turn", "gesture", "pose", "everyday", "exercise", "sport", "martial arts", "dance",
    "posture", "taught",
]  # fmt: skip

POSTURES = ("stand", "sit", "sit_floor", "crouch", "kneel", "all_fours", "plank", "lie", "lie_front", "air")
"""What an action `starts` and `ends` in, besides "any". "sit" is on a chair, and "lie" is on the back."""


def listed(words: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, words.split(","))))


@dataclass(frozen=True, kw_only=True)
class Record:
    name: str
    """Unique, in lower case and as one would ask for it: "walk backward"."""
    load: Callable[[], Action] = field(repr=False, compare=False)
    """Makes the action, the first time that it is wanted."""
    others: tuple[Callable[[], Action], ...] = field(default=(), repr=False, compare=False)
    """These make the same action as other performers do it."""
    category: Category
    aliases: tuple[str, ...] = ()
    """Other exact names."""
    captions: tuple[str, ...] = ()
    """Descriptions for searching by meaning."""
    family: str = ""
    """The name of the plain record that this is a variant of, by direction or manner. A plain one has none."""
    side: Literal["left", "right", "both"] | None = None
    """The limb that does the work. The mirror image does it with the other."""
    direction: str | None = None
    """Where it goes or points: "forward", "backward", "left", "right", "up" or "down"."""
    manner: str | None = None
    manner_words: tuple[str, ...] = ()
    """Other words for the manner that this record defines: "sneakily", "like a thief"."""
    approximates: str = ""
    """What is only mimed, such as "a chair" or "a partner"."""
    bridge: bool = False
    """It is the plain way from the posture that it starts in to the one that it ends in."""
    source: str = "written"
    """Each performance's clip and span ("cmu_02_01 0.5-1.6 s"), or else "written" or "taught"."""

    @cached_property
    def _performances(self) -> list[Callable[[], Action]]:
        return list(map(cache, (self.load, *self.others)))

    @property
    def action(self) -> Action:
        return self.performance(0)

    def performance(self, seed: int) -> Action:
        return self._performances[seed % len(self._performances)]()

    def changed(self, change: Callable[[Action], Action], **labels: Any) -> "Record":
        """With every performance changed, once it is wanted."""
        load, *others = ((lambda each=each: change(each())) for each in self._performances)
        return replace(self, load=load, others=tuple(others), **labels)

"""The scene while it is being staged: where each figure and thing has got to."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import degrees, radians

import numpy as np
from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.courses import Stand
from lamogen.generator.labanlite.model.plan import Figure, Fit, Section
from lamogen.generator.scene.paths import Block, block_of
from lamogen.generator.scene.things import Thing
from lamogen.knowledge_base.library import Library
from lamogen.tools.scene.staging.measures import Measure

_BODY_M, _FLAT_M, _STOOPED_M = 0.7, 0.035, 0.9


@dataclass
class Actor:
    figure: Figure
    ahead: list[Section]
    """What it has yet to do."""
    measures: dict[str, Measure]
    dodges: dict[str, list[complex]]
    """By a gait's id, the spots that take it clear of other figures."""
    stand: Stand = field(init=False)
    done: list[Section] = field(default_factory=list)
    posture: str = "stand"
    on: str = ""
    """The thing that it stands on."""
    hands: dict[str, str] = field(default_factory=dict)
    """The side that holds each thing."""
    gait: Section | None = None
    """One that was asked for, and is to be the approach to what follows."""

    def __post_init__(self) -> None:
        self.stand = self.start

    @property
    def start(self) -> Stand:
        return Stand(complex(*self.figure.place[::-1]), radians(self.figure.facing_deg))

    def do(self, section: Section) -> None:
        self.done.append(section)
        self.posture = self.posture if section.action.ends == "any" else section.action.ends
        self.stand = self.stand.then(self.measures.get(section.id, Measure()).move)

    def go(self, section: Section, spots: np.ndarray, heading_rad: float) -> None:
        """Along some spots of the world."""
        own = self.start.seen(spots)
        course = tuple(map(tuple, np.column_stack([own.imag, own.real]).round(3).tolist()))
        facing_deg = round(degrees(heading_rad - self.start.heading_rad), 1)
        self.do(replace(section, fit=replace(section.fit or Fit(), course=course, facing_deg=facing_deg)))
        self.stand = Stand(complex(spots[-1]), heading_rad)

    def new_id(self, section: Section) -> str:
        """For something that leads up to a section."""
        return f"{section.id}a{sum(each.id.startswith(f'{section.id}a') for each in self.done) + 1}"


@dataclass
class World:
    library: Library
    opening: dict[str, Thing]
    """As they are in the first frame."""
    actors: dict[str, Actor]
    now: dict[str, Thing] = field(default_factory=dict)
    """Those that have a place."""
    leaves: dict[str, Block] = field(default_factory=dict)
    """Of the doors that stand open."""
    flying: dict[str, str] = field(default_factory=dict)
    """The figure that each thing is thrown to."""

    def named(self, name: str) -> Thing:
        if name not in self.opening:
            known = ", ".join([*self.opening, *self.actors])
            raise UserError(f"The scene has no {name[:40]!r}. It has: {known}.")
        return self.now.get(name, self.opening[name])

    def set_out(self, thing: Thing) -> None:
        self.opening[thing.name] = self.now[thing.name] = thing

    def block(self, name: str) -> Block:
        if actor := self.actors.get(name):
            return Block(actor.stand.spot, actor.stand.ahead, 0j, _BODY_M)
        return block_of(self.named(name))

    def is_under_way(self, name: str) -> bool:
        """Whether it is a figure that does not keep to one spot."""
        plan = name in self.actors and self.actors[name].figure.plan
        return bool(plan and any(each.action.gait for each in plan.sections))

    def standing(self) -> Iterator[Thing]:
        """What is in a walker's way."""
        for thing in self.now.values():
            low = thing.place[1] < (_STOOPED_M if thing.role == "overhead" else 1.9)
            if low and thing.top_m > _FLAT_M and thing.on not in (*self.now, *self.actors):
                yield thing

    def blocks(self, *but: str) -> list[Block]:
        return [block_of(thing) for thing in self.standing() if thing.name not in but] + [*self.leaves.values()]

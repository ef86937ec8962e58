"""What a conversation is made of."""

from typing import Any, Literal

from msgspec import Struct

from lamogen.generator.labanlite.model.plan import Event

Status = Literal["done", "partial", "declined", "answered"]
"""A motion as asked; a motion with something left out; no new motion; a question answered."""
Stage = int | str | None
"""What a turn acts on: the take of a turn, an action of the library, or by default the latest take."""


class ToolCall(Struct, frozen=True):
    name: str
    arguments: dict[str, Any]
    result: str
    failed: bool = False


class Offer(Struct, frozen=True, omit_defaults=True):
    """Another reading of a turn's message. A next message that is its label runs it in place of that turn."""

    label: str
    calls: tuple[tuple[str, dict[str, Any]], ...] = ()
    kind: Literal["calls", "sequel", "answer"] = "calls"
    """Its calls are run; or the new motion that they make is joined to the old; or its label answers the
    turn's question, as an ordinary message."""
    chosen: tuple[str, ...] = ()
    """As in a `Draft`."""
    anew: bool = False
    """The user asked to start over."""
    errors: tuple[str, ...] = ()
    """What its calls are known to leave undone."""


class Turn(Struct, frozen=True, kw_only=True):
    """One request and what came of it. A take is named by the number of the turn that made it."""

    number: int
    request: str
    reply: str
    status: Status
    composer: str
    """The built-in composer's or a model's name, "hand", "import" or "offer"."""
    take: int | None = None
    """The take that is shown after this turn: its own, or an older one."""
    parent: int | None = None
    """The take that was shown before it."""
    undone: tuple[int, ...] = ()
    """The takes that redo returns to, the nearest last. A negative number is a turn whose lessons were undone."""
    lesson_turns: tuple[int, ...] = ()
    """The turns that taught or forgot an action, and that undo has yet to reach, the nearest last."""
    moves: dict[str, int] = {}
    """The move set after this turn: the take of each name."""
    said: str = ""
    """A model's own words, which end the reply too."""
    asks: bool = False
    """It asked back, and the next message may be the answer."""
    offers: tuple[Offer, ...] = ()
    stage: Stage = None
    """The take, or the action from the library, that it started from, and that its offers start from too."""
    seed: int = 0
    weights: str = ""
    """The hash of the networks' weights, if it made a take with them."""
    calls: tuple[ToolCall, ...] = ()
    references: tuple[str, ...] = ()
    """The names of the records that were retrieved."""
    changes: tuple[str, ...] = ()
    changed: tuple[str, ...] = ()
    """The ids of the sections and layers that differ from the parent's."""
    facts: str = ""
    """What the detector measured."""
    missed: tuple[Event, ...] = ()
    """Events of the score that the motion missed."""
    tokens: int = 0
    broken: bool = False
    """It was declined for a fault, such as a rate limit, and the same request may work later."""
    created: float = 0.0
    """Unix time."""

    @property
    def made(self) -> bool:
        return self.take == self.number

    @property
    def shows_motion(self) -> bool:
        """Whether it made a take or returned to one."""
        return self.status in ("done", "partial")


class Summary(Struct, frozen=True):
    """A conversation in a list."""

    id: str
    title: str
    updated: float
    turns: int


class Update(Struct, frozen=True):
    """News of a turn in flight: a piece of the reply, a tool call that has run and, last of all, the stored turn."""

    kind: Literal["text", "call", "turn"]
    text: str = ""
    call: ToolCall | None = None
    turn: Turn | None = None

"""What the graph's nodes read and update, and the conversation that they work in."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Any

from langchain_core.messages import BaseMessage
from langgraph.channels import UntrackedValue

from lamogen.agent.history import Position
from lamogen.agent.turns import Offer, ToolCall, Update
from lamogen.generator.performing.take import Take
from lamogen.tools.arguments import History
from lamogen.tools.check.report import Check
from lamogen.tools.draft import Draft

Changes = dict[str, Any]
"""A node's update, by the name of each field of `State`."""


@dataclass(frozen=True, kw_only=True)
class Exchange:
    """What is checkpointed while a question waits for its answer."""

    request: str = ""
    number: int = 0
    """Of the turn."""
    stage: int | str | None = None
    """The take, or the action from the library, that the request is about."""
    dialogue: list[list[str]] = field(default_factory=list)
    """The last few requests, each with the start of its reply."""
    messages: list[BaseMessage] = field(default_factory=list)
    """What the composer has been told about this request, and has answered."""
    question: str = ""
    options: list[str] = field(default_factory=list)
    """The ids of the parts that the question offers."""


@dataclass(frozen=True, kw_only=True)
class State(Exchange):
    """These hold plans and motions, and are never checkpointed. After a question they begin again from the stage."""

    draft: Annotated[Draft, UntrackedValue]
    position: Annotated[Position, UntrackedValue]
    calls: Annotated[tuple[ToolCall, ...], UntrackedValue] = ()
    applied: Annotated[tuple[tuple[ToolCall, ...], ...], UntrackedValue] = ()
    """The calls that the draft is the result of, by reply."""
    errors: Annotated[tuple[str, ...], UntrackedValue] = ()
    offers: Annotated[tuple[Offer, ...], UntrackedValue] = ()
    """Other readings of the request."""
    guesses: Annotated[tuple[str, ...], UntrackedValue] = ()
    """Whole sentences, each on how the composer read words that it was unsure of."""
    anew: Annotated[bool, UntrackedValue] = False
    """The user asked to start over."""
    taken: Annotated[Offer | None, UntrackedValue] = None
    """The offer of the turn before that the message took."""
    said: Annotated[str, UntrackedValue] = ""
    """A model's own words."""
    references: Annotated[tuple[str, ...], UntrackedValue] = ()
    topics: Annotated[tuple[str, ...], UntrackedValue] = ()
    """Of the manual, that a model is given."""
    tokens: Annotated[int, UntrackedValue] = 0
    replies: Annotated[int, UntrackedValue] = 0
    objections: Annotated[tuple[str, ...], UntrackedValue] = ()
    """Each time that the composer's work was sent back, why."""
    broken: Annotated[bool, UntrackedValue] = False
    take: Annotated[Take | None, UntrackedValue] = None
    check: Annotated[Check | None, UntrackedValue] = None


@dataclass(frozen=True)
class Context:
    opening: State
    """The state before any work: the message, and the take on the stage."""
    model: str
    seed: int
    travel: Callable[[Draft, Position, History], tuple[Draft, Position]]
    """Moves to another take of the conversation."""
    tell: Callable[[Update], None] = lambda update: None

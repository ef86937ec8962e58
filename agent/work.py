"""One turn's working values, which are too large or too alive for the graph's checkpoints."""

from collections.abc import Callable
from dataclasses import dataclass, field

from lamogen.agent.turns import ToolCall, Update
from lamogen.generator.performing.performance import Performance
from lamogen.tools.arguments import History
from lamogen.tools.checking import Check
from lamogen.tools.draft import Draft


@dataclass
class Work:
    draft: Draft
    model: str
    seed: int
    travel: Callable[[Draft, History], Draft]
    """Moves the draft to another take of the conversation."""
    tell: Callable[[Update], None] = lambda update: None
    calls: list[ToolCall] = field(default_factory=list)
    references: tuple[str, ...] = ()
    tokens: int = 0
    said: str = ""
    """What the composer said in its own words."""
    errors: list[str] = field(default_factory=list)
    broken: bool = False
    take: Performance | None = None
    check: Check | None = None

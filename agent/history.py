"""Where a conversation stands among its takes, and moving from one to another."""

from collections.abc import Callable
from dataclasses import dataclass

from lamogen.agent.turns import Turn
from lamogen.generator.errors import UserError
from lamogen.tools.arguments import History


@dataclass(frozen=True)
class Position:
    take: int | None = None
    undone: tuple[int, ...] = ()

    def after(self, move: History, turn: Callable[[int], Turn]) -> "Position":
        if move.do == "clear":
            return Position(None, (*self.undone, self.take) if self.take else self.undone)
        if move.do == "go":
            if not (take := turn(move.n).take):
                raise UserError(f"Turn {move.n} has no motion.")
            return Position(take)
        take, undone = self.take, self.undone
        for done in range(move.n):
            if undone and (move.do == "redo" or take is None):
                take, undone = undone[-1], undone[:-1]
            elif move.do == "undo" and take and (parent := turn(take).parent):
                take, undone = parent, (*undone, take)
            elif not done:
                raise UserError(f"There is nothing to {move.do}.")
            else:
                break
        return Position(take, undone[-100:])

"""Where a conversation stands among its takes, and moving from one to another."""

from collections.abc import Callable
from dataclasses import dataclass

from lamogen.agent.turns import Turn
from lamogen.generator.errors import UserError
from lamogen.knowledge_base.library import Lesson
from lamogen.tools.arguments import History

_REMEMBERED = 100


@dataclass(frozen=True)
class Position:
    """Its fields are those of a `Turn`."""

    take: int | None = None
    undone: tuple[int, ...] = ()
    retaught: tuple[int, ...] = ()

    def after(self, move: History, turn: Callable[[int], Turn]) -> tuple["Position", list[Lesson]]:
        """Also the lessons that are undone or redone on the way."""
        take, undone, retaught = self.take, self.undone, self.retaught
        lessons: list[Lesson] = []
        if move.do == "clear":
            return Position(None, (*undone, take) if take else undone, retaught), lessons
        if move.do == "go":
            if not (take := turn(move.n).take):
                raise UserError(f"Turn {move.n} has no motion.")
            return Position(take, (), retaught), lessons
        for done in range(move.n):
            if move.do == "undo" and retaught and (lesson := turn(retaught[-1])).take == take:
                undone, retaught = (*undone, -lesson.number), retaught[:-1]
                lessons += lesson.displaced[::-1]
            elif move.do == "redo" and undone and undone[-1] < 0:
                lessons += turn(-undone[-1]).displaced
                undone, retaught = undone[:-1], (*retaught, -undone[-1])
            elif undone and (move.do == "redo" or take is None):
                take, undone = undone[-1], undone[:-1]
            elif move.do == "undo" and take and (parent := turn(take).parent):
                take, undone = parent, (*undone, take)
            elif not done:
                raise UserError(f"There is nothing to {move.do}.")
            else:
                break
        return Position(take, undone[-_REMEMBERED:], retaught[-_REMEMBERED:]), lessons

"""Where a conversation stands among its takes, and moving from one to another."""

from collections.abc import Callable
from dataclasses import dataclass

from lamogen.agent.turns import Turn
from lamogen.generator.errors import UserError
from lamogen.tools.arguments import History

_REMEMBERED = 100


@dataclass(frozen=True)
class Position:
    """Its fields are those of a `Turn`."""

    take: int | None = None
    undone: tuple[int, ...] = ()
    lesson_turns: tuple[int, ...] = ()

    @classmethod
    def of(cls, turn: Turn | None) -> "Position":
        return cls(turn.take, turn.undone, turn.lesson_turns) if turn else cls()

    def after(self, move: History, turn: Callable[[int], Turn]) -> tuple["Position", list[int]]:
        """Also the turns whose lessons are undone or redone on the way. A turn's take goes with its lessons."""
        take, undone, taught = self.take, self.undone, self.lesson_turns
        passed: list[int] = []
        if move.do == "clear":
            return Position(None, (*undone, take) if take else undone, taught), passed
        if move.do == "go":
            if not (take := turn(move.n).take):
                raise UserError(f"Turn {move.n} has no motion.")
            return Position(take, (), taught), passed
        for done in range(move.n):
            parent, lesson = turn(take).parent if take else None, turn(taught[-1]) if taught else None
            if move.do == "undo" and lesson and (lesson.take == take or not (lesson.take or parent)):
                take = parent if lesson.made and parent else take
                undone, taught = (*undone, -lesson.number), taught[:-1]
                passed.append(lesson.number)
            elif move.do == "redo" and undone and undone[-1] < 0:
                lesson = turn(-undone[-1])
                take, undone, taught = lesson.take if lesson.made else take, undone[:-1], (*taught, lesson.number)
                passed.append(lesson.number)
            elif undone and undone[-1] > 0 and (move.do == "redo" or take is None):
                take, undone = undone[-1], undone[:-1]
            elif move.do == "undo" and take and parent:
                take, undone = parent, (*undone, take)
            elif not done:
                raise UserError(f"There is nothing to {move.do}.")
            else:
                break
        return Position(take, undone[-_REMEMBERED:], taught[-_REMEMBERED:]), passed

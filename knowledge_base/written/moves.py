"""From the words of a move to a record's action."""

from msgspec.structs import replace

from lamogen.generator.labanlite.edit.shapes import only
from lamogen.generator.labanlite.model.plan import STANDING, Action
from lamogen.generator.moves.actions import action_of
from lamogen.generator.moves.stance import stance_of
from lamogen.generator.moves.words import read
from lamogen.generator.moves.writer import LOWER


def moved(words: str, count: int, hold_s: float | None) -> Action:
    """A move that names no leg takes only the parts that it names, so it can be laid over a walk or done seated."""
    poses = read(words)
    named = {term.track for terms in poses for term in terms}
    home = stance_of(STANDING, {}, not named.isdisjoint(LOWER))
    action = action_of(poses, home, home, repeats=count > 1, hold_s=hold_s)
    return replace(action if home.stands else only(action, named), count=count)

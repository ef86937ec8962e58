"""From the words of a move to a record's action."""

from msgspec.structs import replace

from lamogen.generator.labanlite.edit.shapes import only, with_phrases
from lamogen.generator.labanlite.model.meanings import holds
from lamogen.generator.labanlite.model.plan import HANDS, STANDING, Action, Event
from lamogen.generator.labanlite.model.poses import reach
from lamogen.generator.moves.actions import action_of
from lamogen.generator.moves.stance import stance_of
from lamogen.generator.moves.words import read
from lamogen.generator.moves.writer import LOWER


def _from_rest(event: Event) -> Event:
    """The layout finds a hand's way round the body only the first time, and a record is repeated and resized."""
    if event.track not in HANDS or event.start_s or event.via or holds(event) or not event.target:
        return event
    return replace(event, via=reach(event.track, 0, event.duration_s, STANDING[event.track], event.target).via)


def moved(words: str, count: int, hold_s: float | None) -> Action:
    """A move that names no leg takes only the parts that it names, so it can be laid over a walk or done seated."""
    poses = read(words)
    named = {term.track for terms in poses for term in terms}
    home = stance_of(STANDING, {}, not named.isdisjoint(LOWER))
    action = action_of(poses, home, home, repeats=count > 1, hold_s=hold_s)
    first, *rest = action.phrases
    action = with_phrases(action, [replace(first, events=tuple(map(_from_rest, first.events))), *rest])
    return replace(action if home.stands else only(action, named), count=count)

"""How a record's hands are held, in the words of a move: "right hand fist; left hand flat, palm up"."""

from collections.abc import Mapping

from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.shapes import with_phrases
from lamogen.generator.labanlite.model.plan import HANDS, STANDING, Action, Form, Phrase, Track
from lamogen.generator.moves.poses import posed
from lamogen.generator.moves.reshape import only_forms
from lamogen.generator.moves.stance import stance_of
from lamogen.generator.moves.words import Term, read

UPRIGHT = stance_of(STANDING, {}, False)
"""At rest, with legs that are another action's business."""


def hand_terms(words: str) -> list[Term]:
    """Those of one pose, which leave the hands' paths as they are."""
    if not words:
        return []
    terms, *more = read(words)
    if more or not only_forms(terms) or any(term.track not in HANDS for term in terms):
        raise UserError(
            f"hands = {words!r} must be one pose, of hand shapes, palm or fingers DIRECTION, and shoulders."
        )
    return terms


def _timed(lines: str) -> list[tuple[float, Mapping[Track, Form]]]:
    timed = []
    for line in filter(None, map(str.strip, lines.splitlines())):
        when, _, words = line.partition(" ")
        start_s, words = (float(when), words) if when.replace(".", "", 1).isdecimal() else (0.0, line)
        timed.append((start_s, posed(UPRIGHT, hand_terms(words), UPRIGHT).forms))
    return sorted(timed, key=lambda each: each[0])


def with_hands(action: Action, lines: str) -> Action:
    """A capture with its hands held so. A line that begins with seconds is for the events that end after then.

    Each such line gets an event, so that a long swing does not pass over the letting go.
    """
    timed, phrases, begin_s = _timed(lines), list[Phrase](), 0.0
    waiting = {hand: [(since_s, forms[hand]) for since_s, forms in timed if hand in forms] for hand in HANDS}
    held: dict[Track, Form] = {}

    def form_at(track: Track, time_s: float) -> Form | None:
        own = waiting.get(track, [])
        while own and time_s > own[0][0]:
            since_s, held[track] = own.pop(0)
            if since_s:
                break
        return held.get(track)

    for phrase in action.phrases:
        events = (replace(event, form=form_at(event.track, begin_s + event.end_s)) for event in phrase.events)
        phrases.append(replace(phrase, events=tuple(events)))
        begin_s += phrase.duration_s
    return with_phrases(action, phrases)

"""How a record's hands are held, in the words of a move: "right hand fist; left hand flat, palm up"."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.shapes import with_phrases
from lamogen.generator.labanlite.model.phrases import INSTANT_S, hold
from lamogen.generator.labanlite.model.plan import HANDS, STANDING, Action, Form, Phrase, Track
from lamogen.generator.labanlite.model.poses import poses_of
from lamogen.generator.moves.poses import posed
from lamogen.generator.moves.reshape import only_forms
from lamogen.generator.moves.stance import stance_of
from lamogen.generator.moves.words import Term, read

UPRIGHT = stance_of(STANDING, {}, False)
"""At rest, with legs that are another action's business."""
_TAKING_HOLD_S = 0.1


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


def _taking_hold(action: Action, forms: Sequence[tuple[Track, Form]]) -> Phrase:
    """A first move that has a form would start from wherever the hand is. After this, it starts from its own place."""
    holds = (replace(hold(hand, 0, _TAKING_HOLD_S, poses_of(action)[0][hand]), form=form) for hand, form in forms)
    return Phrase(_TAKING_HOLD_S, tuple(holds))


def with_hands(action: Action, lines: str) -> Action:
    """A capture with its hands held so. A line that begins with seconds is for the events that end after then."""
    timed, phrases, begin_s = _timed(lines), list[Phrase](), 0.0

    def form_at(track: Track, time_s: float) -> Form | None:
        return next((forms[track] for since_s, forms in timed[::-1] if track in forms and time_s > since_s), None)

    for phrase in action.phrases:
        events = (replace(event, form=form_at(event.track, begin_s + event.end_s)) for event in phrase.events)
        phrases.append(replace(phrase, events=tuple(events)))
        begin_s += phrase.duration_s
    action = with_phrases(action, phrases)
    first = [(event.track, event.form) for event in phrases[0].events if event.form and event.start_s < INSTANT_S]
    return replace(action, entry=_taking_hold(action, first)) if first and not (action.entry or action.gait) else action

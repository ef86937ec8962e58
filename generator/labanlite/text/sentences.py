"""An event as the paper's sentence, `<body-part group> <moving semantic> in <time> seconds`, and its words."""

import difflib
import re

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.meanings import Kind, meaning_of, wordings
from lamogen.generator.labanlite.model.plan import BODY, FEET, HANDS, LIMBS, Event, Track
from lamogen.generator.labanlite.model.validation import spoken
from lamogen.generator.labanlite.text.quantities import figure, place_text
from lamogen.generator.labanlite.text.settings import settings_text

EXACT = "exact"
"""A form that says no more than that the target is meant exactly."""
STAYS = -1
"""The meaning of a bare "holds": wherever the limb is."""

_PAIRS = {
    **dict.fromkeys(("foot", "feet", "leg", "legs", "support", "supports"), FEET),
    **dict.fromkeys(("hand", "hands", "arm", "arms", "upper"), HANDS),
}
_SIDES = {"left": slice(1), "l": slice(1), "right": slice(1, 2), "r": slice(1, 2), "both": slice(2)}
_GROUPS: dict[str, tuple[Track, ...]] = {
    **{
        name: tracks[which]
        for part, tracks in _PAIRS.items()
        for side, which in _SIDES.items()
        for name in (f"{side} {part}", f"{part} {side}")
    },
    **{track: (track,) for track in BODY},
}
_PART, _SIDE = "|".join(_PAIRS), "|".join(_SIDES)
GROUP = rf"(?:(?:{_SIDE})[ _-](?:{_PART})|(?:{_PART})[ _-](?:{_SIDE})|{'|'.join(BODY)})\b"

# A meaning is read from what its words say, so that any order and inflection of them will do.
_VOCABULARY = {
    word: sense
    for sense, words in {
        ("kind", Kind.HOLD): "hold held stay remain keep",
        ("kind", Kind.RELATIVE): "relatively relative previous",
        ("left", 1): "left leftward",
        ("left", -1): "right rightward",
        ("up", 1): "rise raise raised lift up upward high",
        ("up", -1): "lower low down downward flex flexes flexed bend bent",
        ("forward", 1): "forward front ahead",
        ("forward", -1): "backward back behind",
        ("middle", 0): "rest shoulder middle centre center neutral place",
        ("", 0): "step move go goes to the in its at a and position diagonal diagonally close knee still",
    }.items()
    for word in words.split()
}


def group_of(text: str) -> tuple[Track, ...] | None:
    return _GROUPS.get(re.sub(r"[ _-]+", " ", text.strip().lower()))


def _unknown_meaning(track: Track, words: str) -> UserError:
    table = wordings(track)
    nearest = difflib.get_close_matches(words, table, 3, 0)
    return UserError(
        f"{words[:60]!r} is not a meaning of the {spoken(track)}. The nearest of its {len(table)} are "
        + ", ".join(f"{wording!r} ({table.index(wording) + 1})" for wording in nearest)
    )


def read_meaning(track: Track, words: str, targeted: bool = False) -> int:
    """The index of a meaning given in words or as a number. A bare "moves" gives 0, and needs a target."""
    words = words.strip().lower()
    if track in LIMBS and re.fullmatch(r"[-+]?\d{1,9}", words):
        if not 1 <= int(words) <= len(wordings(track)):
            raise UserError(f"the {spoken(track)}'s meanings run from 1 to {len(wordings(track))}, so not {words}")
        return int(words)
    senses: dict[str, int] = {}
    understood = True
    for word in re.findall(r"\w+", words):
        name, value = _VOCABULARY.get(word) or _VOCABULARY.get(word.removesuffix("s"), ("?", 0))
        understood &= name != "?" and senses.setdefault(name, value) == value
    senses.pop("", None)
    if track not in LIMBS:
        if senses:
            raise UserError(
                f"the {track} only 'moves', as in '{spoken(track)} moves in 1 second, to (...)', not {words[:40]!r}"
            )
        return 0
    kind = Kind(senses.get("kind", Kind.MOVE))
    if not understood or (kind is Kind.RELATIVE and track in FEET) or not (senses or targeted):
        raise _unknown_meaning(track, words)
    if senses in ({}, {"kind": Kind.HOLD}):
        return STAYS if senses else 0
    return meaning_of(kind, (senses.get("left", 0), senses.get("up", 0), senses.get("forward", 0)))


def sentence(event: Event) -> str:
    """The paper's conceptual description of one event."""
    words = wordings(event.track)[event.meaning - 1] if event.meaning else "moves"
    return f"{spoken(event.track).capitalize()} {words} in {figure(event.duration_s)} seconds"


def full_sentence(event: Event) -> str:
    """The sentence, then when the event starts, where it goes, and its form."""
    parts = [sentence(event), f"at {figure(event.start_s)} s"]
    if event.target:
        parts.append(f"to {place_text(event.track, event.target)}")
    if event.via:
        parts.append(f"via {' '.join(place_text(event.track, point) for point in event.via)}")
    if event.form:
        parts.append(f"with ({settings_text(event.form) or EXACT})")
    return ", ".join(parts)

"""What the words on a key pose's hands come to: a form for each, and a place for one that they move."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from lamogen.generator.body.landmarks import LANDMARKS
from lamogen.generator.body.skeleton import JOINT, SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import HANDS, STANDING, Track
from lamogen.generator.labanlite.model.poses import SHOULDERS_M
from lamogen.generator.moves.poses import posed
from lamogen.generator.moves.words import REPEATING, Term, read
from lamogen.knowledge_base.hands import UPRIGHT
from lamogen.knowledge_base.written.notation import Place, Script, outward, rest

_CARRIERS = {JOINT["head"]: "head", JOINT["neck"]: "head", JOINT["pelvis"]: "hips"}
_BEARS_M = 0.06
"""A wrist this near the floor has its hand flat on it."""


def _terms(hand: Track, place: Place, usual: Sequence[Term]) -> list[Term]:
    side = f"{SIDES[HANDS.index(hand)]} hand"
    own, *more = read(f"{side}, {place.words}") if place.words else [[]]
    if more or any(term.track != hand or term.kind in REPEATING for term in own):
        raise UserError(f"{place.words!r} comes after the {side}'s places, so it can say only how that arm arrives")
    if place.anchor == "floor" and place.values[1] < _BEARS_M:
        return [*read(f"{side} flat")[0], *own]
    return [*(term for term in usual if term.track == hand and place[:2] != rest(hand)[:2]), *own]


def _arrived(places: Mapping[Track, Place], now: Mapping[Track, Place], usual: Sequence[Term]) -> dict[Track, Place]:
    """Some hands' places at one moment. They are worked out on an upright trunk, which then carries them."""
    places = {hand: at if at.values else now[hand]._replace(words=at.words, form=None) for hand, at in places.items()}
    if not (terms := [term for hand, place in places.items() for term in _terms(hand, place, usual)]):
        return places
    carried = {
        hand: STANDING[hand] if at.anchor == "floor" else outward(hand) * at.values
        for hand, at in {**now, **places}.items()
    }
    before = replace(
        UPRIGHT, ends=UPRIGHT.ends | {hand: np.subtract(at, SHOULDERS_M[hand]) for hand, at in carried.items()}
    )
    after = posed(before, terms, UPRIGHT)
    for hand in places.keys() & after.forms.keys():
        form = after.forms[hand]
        places[hand] = places[hand]._replace(form=form)
        if after.ends[hand] is not before.ends[hand]:
            anchor = _CARRIERS.get(LANDMARKS[form.touch].joint, "chest") if form.touch else "chest"
            places[hand] = Place(tuple((outward(hand) * after.places[hand]).tolist()), anchor, form=form)
    return places


def worded(
    scripts: Sequence[Script], start: Mapping[Track, Place], usual: Sequence[Term]
) -> tuple[list[Script], dict[Track, Place]]:
    """With every hand's words worked out. The `usual` terms are for each place but rest and the floor."""
    now = {hand: rest(hand) for hand in HANDS}
    opening = _arrived({hand: start[hand] for hand in HANDS if hand in start}, now, usual)
    now |= opening
    done = []
    for script in scripts:
        keys = list(script.keys)
        for end_s in sorted({key.end_s for key in keys}):
            own = {key.track: index for index, key in enumerate(keys) if key.track in HANDS and key.end_s == end_s}
            now |= _arrived({hand: keys[index].route[-1] for hand, index in own.items()}, now, usual)
            for hand, index in own.items():
                keys[index] = keys[index]._replace(route=(*keys[index].route[:-1], now[hand]))
        done.append(script._replace(keys=tuple(keys)))
    return done, {**start, **opening}

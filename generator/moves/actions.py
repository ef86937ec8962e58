"""A move's poses as an action: one that stays in its last pose, or one whose counts can be repeated."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import accumulate

import numpy as np
from msgspec import structs

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.phrases import hold
from lamogen.generator.labanlite.model.plan import FEET, HANDS, TRACKS, Action, Form, Phrase, Track
from lamogen.generator.labanlite.model.poses import SHOULDERS_M, UPPER, UPRIGHT, reach
from lamogen.generator.moves.poses import posed
from lamogen.generator.moves.repeats import COUNTS, one_count, period_s, ready
from lamogen.generator.moves.stance import Stance
from lamogen.generator.moves.words import REPEATING, Term
from lamogen.generator.moves.writer import LOWER, Writer, changes

_DWELL_S, _BEAT_S = 0.25, 0.12
"""A pose is shown for this long before the next, and for this long within a repeat."""


def _halfway(a: Stance, b: Stance, start: Stance) -> Stance:
    """Where a count begins and ends, between its last pose and its first. Feet that differ come back to their start."""
    middle = replace(a, tilts=(a.tilts + b.tilts) / 2, sway=(a.sway + b.sway) / 2)
    for track in (track for track in (*FEET, *UPPER) if a.form(track) != b.form(track) or changes(a, b, track)):
        fields = zip(Form.__struct_fields__, *map(structs.astuple, (a.form(track), b.form(track))), strict=True)
        form = Form(**{name: value for name, value, other in fields if value == other})
        form = form if form.touch else structs.replace(form, using=None, gap_m=0.0)
        if track in FEET and not np.array_equal(a.ends[track], b.ends[track]):
            middle = middle.with_limb(track, start.ends[track], start.form(track), track in start.down)
        elif track in HANDS and not form.touch:
            via = reach(track, 0, 1, a.places[track], b.places[track]).via
            place = via[len(via) // 2] if via else np.add(a.places[track], b.places[track]) / 2
            middle = middle.with_limb(track, place - middle.chest @ SHOULDERS_M[track], form)
        else:
            middle = middle.with_form(track, form)
    return middle


def _same(a: Stance, b: Stance, tracks: Collection[Track]) -> bool:
    return not any(changes(a, b, track) for track in tracks)


def _taken(poses: Sequence[Sequence[Term]], stances: Sequence[Stance], layered: bool) -> list[Track]:
    """The tracks that are named or that change. A layer leaves hanging arms to what it is over."""
    named = {term.track for terms in poses for term in terms}
    moved = {track for track in (*LOWER, *UPPER) if any(changes(stances[0], each, track) for each in stances[1:])}
    taken = named | (
        moved - {hand for hand in HANDS if not any(hand in each.forms for each in stances)} if layered else moved
    )
    return [track for track in TRACKS if track in taken or (track in LOWER and taken & {*LOWER})]


def _with_all(phrase: Phrase, tracks: Collection[Track], stance: Stance) -> Phrase:
    """A track that is named and does not move is held, so that it is the action's all the same."""
    idle = (track for track in tracks if all(event.track != track for event in phrase.events))
    holds = (structs.replace(hold(t, 0, phrase.duration_s, stance.places[t]), form=stance.form(t)) for t in idle)
    return Phrase(phrase.duration_s, (*phrase.events, *holds))


def action_of(
    poses: Sequence[Sequence[Term]],
    start: Stance,
    home: Stance,
    posture: str = "stand",
    repeats: bool = False,
    hold_s: float | None = None,
    layered: bool = False,
) -> Action:
    """`hold_s` is spent in each pose but a closing rest. What `repeats`, taps or swings ends as it began."""
    stances = list(accumulate(poses, lambda stance, terms: posed(stance, terms, home, start), initial=start))
    looping = [index for index, terms in enumerate(poses, 1) if any(term.kind in REPEATING for term in terms)]
    if len(looping) > 1:
        raise UserError("Only one pose of a move can tap, swing, shake or circle. Make a move of each.")
    terms = [term for index in looping for term in poses[index - 1] if term.kind in REPEATING]
    count, cuts = one_count(ready(stances[looping[0]], terms, home), terms) if terms else ([], {})
    tracks = _taken(poses, [*stances, *count], layered)
    writer, entry, exit = Writer(start, tracks), None, None

    def visit(some: Sequence[Stance], dwell_s: float, pace: float = 1.0) -> None:
        for stance in some:
            writer.go(stance, pace)
            rests = len(stances) > 2 and stance is stances[-1] and _same(stance, home, tracks)
            writer.wait(dwell_s if hold_s is None or rests else hold_s)

    if terms:
        visit(stances[1 : looping[0]], _DWELL_S)
        writer.go(count[-1])
        entry = writer.phrase()
        writer.glide(count, cuts, period_s(terms))
        cycle = writer.phrase()
        visit(stances[looping[0] + 1 :], _DWELL_S)
        writer.go(writer.stance if stances[looping[0] + 1 :] else start)
        exit = writer.phrase()
    elif repeats:
        shown = [*stances[1:], start] if len(poses) == 1 else stances[1:]
        closed = len(poses) == 1 or _same(shown[-1], start, [t for t in tracks if changes(shown[0], shown[-1], t)])
        seam = shown[-1] if closed else _halfway(shown[-1], shown[0], start)
        writer.go(seam)
        entry = writer.phrase()
        visit(shown[:1], _BEAT_S, 0.8 if closed else 0.55)
        visit(shown[1:-1] if closed else shown[1:], _BEAT_S, 0.8)
        writer.go(seam, 0.8 if closed else 0.55)
        writer.wait(_BEAT_S * closed)
        cycle = writer.phrase()
        writer.go(start)
        exit = writer.phrase()
    else:
        visit(stances[1:], _DWELL_S, 0.75 if layered else 1)
        cycle = writer.phrase()
    first = _with_all(entry or cycle or Phrase(_DWELL_S), tracks, start)
    # Up is against gravity, so what is made for a trunk that is not upright suits no other posture.
    bound = "pelvis" in tracks or (not layered and start.chest[1, 1] < UPRIGHT)
    return Action(
        cycle=(cycle or Phrase(_DWELL_S),) if entry else (first,),
        entry=entry and first,
        exit=exit,
        opening={track: start.places[track] for track in tracks},
        count=max(COUNTS[term.kind] for term in terms) if terms else 1,
        held=not _same(writer.stance, home, tracks) or (len(poses) == 1 and not (terms or repeats)),
        starts=posture if bound else "any",
        ends=posture if bound else "any",
    )

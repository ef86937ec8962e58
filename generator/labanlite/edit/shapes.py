"""General operations on actions: mirror, reverse, retime, split and merge. `sizes` has those that change a size."""

import re
from collections.abc import Callable, Collection
from math import dist
from typing import TypeVar, cast

import numpy as np
from msgspec.structs import replace

from lamogen.generator.body.skeleton import other_side
from lamogen.generator.labanlite.edit.fits import lasting
from lamogen.generator.labanlite.model.cells import ON_FLOOR_M
from lamogen.generator.labanlite.model.codebook import mirrored_detail
from lamogen.generator.labanlite.model.meanings import Kind, cell_of, holds, kind_of, meaning_of
from lamogen.generator.labanlite.model.path import floor_points, to_body
from lamogen.generator.labanlite.model.phrases import arrivals, by_track, carried_on, through, warped
from lamogen.generator.labanlite.model.plan import (
    FEET,
    HANDS,
    LIMBS,
    STANDING,
    Action,
    Constraint,
    Event,
    Form,
    Part,
    Phrase,
    Plan,
    Point,
    Pose,
    Retouch,
    Track,
    Vector,
)
from lamogen.generator.labanlite.model.poses import UPRIGHT, poses_of
from lamogen.generator.labanlite.model.routes import carried, route_of, stances, travel_of
from lamogen.generator.rotations import from_rotvec

P = TypeVar("P", bound=Part)
_OTHER_WAY = {"left": "right", "right": "left", "clockwise": "counterclockwise", "counterclockwise": "clockwise"}


def with_phrases(action: Action, phrases: list[Phrase]) -> Action:
    """The action with others in place of `action.phrases`."""
    rest = iter(phrases)
    entry, cycle = action.entry and next(rest), tuple(next(rest) for _ in action.cycle)
    return replace(action, entry=entry, cycle=cycle, exit=action.exit and next(rest))


def each_phrase(action: Action, change: Callable[[Phrase, Pose], Phrase]) -> Action:
    """The action with each phrase changed, given the pose that it starts from."""
    return with_phrases(action, list(map(change, action.phrases, poses_of(action))))


def _mirrored_place(track: Track, place: Point) -> Point:
    flipped = (0,) if track in LIMBS else (0, 2) if track == "travel" else (len(place) - 2, len(place) - 1)
    return tuple(0.0 - value if axis in flipped else value for axis, value in enumerate(place))


def _with_ways(form: Form, change: Callable[[Vector], Point]) -> Form:
    ways = {name: change(way) for name in ("middle", "palm", "tip", "slide") if (way := getattr(form, name))}
    return replace(form, **ways)


def _mirrored_form(form: Form) -> Form:
    return replace(_with_ways(form, lambda way: (0.0 - way[0], *way[1:])), touch=form.touch and other_side(form.touch))


def _mirrored_event(event: Event) -> Event:
    left, up, forward = cell_of(event.meaning)
    return replace(
        event,
        track=other_side(event.track),
        meaning=event.meaning and meaning_of(kind_of(event.meaning), (-left, up, forward)),
        target=event.target and _mirrored_place(event.track, event.target),
        via=tuple(_mirrored_place(event.track, place) for place in event.via),
        detail=tuple(mirrored_detail(event.track, detail) for detail in event.detail),
        form=event.form and _mirrored_form(event.form),
    )


def mirrored(action: Action) -> Action:
    phrases = [Phrase(phrase.duration_s, tuple(map(_mirrored_event, phrase.events))) for phrase in action.phrases]
    opening = {cast(Track, other_side(track)): _mirrored_place(track, at) for track, at in action.opening.items()}
    return replace(with_phrases(action, phrases), opening=opening)


def _other_way(words: str | None) -> str | None:
    return words and re.sub(r"[a-z]+", lambda word: _OTHER_WAY.get(word[0], word[0]), words)


def _mirrored_constraint(old: Constraint) -> Constraint:
    place, direction, point = (v and (0.0 - v[0], v[1], v[2]) for v in (old.place, old.direction, old.point))
    lopsided = other_side(old.joint) == old.joint and old.way != "flexion"
    angle_deg = old.angle_deg and (-old.angle_deg if lopsided else old.angle_deg)
    sides = {"joint": other_side(old.joint), "reference": other_side(old.reference)}
    return replace(old, **sides, place=place, direction=direction, point=point, angle_deg=angle_deg)


def mirrored_retouches(part: Part) -> tuple[Retouch, ...]:
    return tuple(
        replace(each, track=other_side(each.track), cell=(0.0 - each.cell[0], *each.cell[1:]))
        for each in part.retouches
    )


def mirrored_part(part: P) -> P:
    """With its labels. A move's name is its own words, so the sides in that change too."""
    is_move = not part.action.verbatim and any(event.form for phrase in part.action.phrases for event in phrase.events)
    name = _other_way(part.name) if is_move else part.name
    labels = {"name": name, "side": _other_way(part.side), "direction": _other_way(part.direction)}
    return replace(part, action=mirrored(part.action), retouches=mirrored_retouches(part), **labels)


def mirrored_plan(plan: Plan) -> Plan:
    sections, layers = map(mirrored_part, plan.sections), map(mirrored_part, plan.layers)
    return replace(
        plan,
        sections=tuple(
            replace(
                new,
                turn_deg=old.turn_deg and -old.turn_deg,
                bearing_deg=0.0 - old.bearing_deg,
                lead=_other_way(old.lead),
            )
            for old, new in zip(plan.sections, sections, strict=True)
        ),
        layers=tuple(layers),
        adjustments=tuple(replace(each, channel=other_side(each.channel)) for each in plan.adjustments),
        constraints=tuple(map(_mirrored_constraint, plan.constraints)),
    )


def only(action: Action, tracks: Collection[Track]) -> Action:
    phrases = [Phrase(each.duration_s, tuple(e for e in each.events if e.track in tracks)) for each in action.phrases]
    opening = {track: place for track, place in action.opening.items() if track in tracks}
    return replace(with_phrases(action, phrases), opening=opening, gait=action.gait and all(f in tracks for f in FEET))


def merged(first: Action, second: Action) -> Action:
    """The first action, with the second's events on the tracks that it leaves free, phrase for phrase."""
    second = only(second, set(second.tracks) - set(first.tracks))
    partners = [second.entry] * bool(first.entry)
    partners += [second.cycle[index % len(second.cycle)] for index in range(len(first.cycle))]
    partners += [second.exit] * bool(first.exit)
    phrases = [
        Phrase(own.duration_s, own.events + warped(other, (0, other.duration_s), (0, own.duration_s)).events)
        if other
        else own
        for own, other in zip(first.phrases, partners, strict=True)
    ]
    return replace(with_phrases(first, phrases), opening=second.opening | first.opening)


def in_posture(action: Action, pose: Pose) -> Action:
    """A gesture, which is written standing, for a body at rest in another pose. It turns with one on its back."""
    turn = from_rotvec(np.radians(pose["pelvis"][1:])) @ from_rotvec(np.radians(pose["torso"]))
    if action.starts != "any" or action.verbatim or (turn[1, 1] < UPRIGHT and turn[1, 2] < 0):
        return action
    turn = turn if turn[1, 1] < UPRIGHT else np.eye(3)

    def place(hand: Track, at: Point) -> Point:
        return pose[hand] if dist(at, STANDING[hand]) < 0.05 else tuple((turn @ at).round(4).tolist())

    def turned(event: Event) -> Event:
        if event.track not in HANDS or not event.target:
            return event
        form = event.form and _with_ways(event.form, lambda way: tuple((turn @ way).round(4).tolist()))
        return replace(through(event, [place(event.track, at) for at in (*event.via, event.target)]), form=form)

    opening = {
        track: place(track, at) if track in HANDS else at
        for track, at in (STANDING | action.opening).items()
        if track in action.tracks
    }
    phrases = [Phrase(phrase.duration_s, tuple(map(turned, phrase.events))) for phrase in action.phrases]
    return replace(with_phrases(action, phrases), opening=opening)


def stretched(action: Action, factor: float) -> Action:
    return each_phrase(action, lambda phrase, pose: lasting(phrase, pose, phrase.duration_s * factor))


def _backwards(phrase: Phrase, pose: Pose) -> Phrase:
    route, total = route_of(phrase), phrase.duration_s
    x, _, z = to_body(floor_points(route[::-1, 1:]), route[-1, 1:]).T
    events = travel_of(np.column_stack([total - route[::-1, 0], x, z, route[::-1, 3] - route[-1, 3]]))
    for track, moves in by_track(phrase.events).items():
        if track == "travel":
            continue
        down = stances(moves, pose[track], total) if track in FEET else []
        sources, forms = [pose[track], *arrivals(moves, pose[track])], [None, *(e.form for e in carried_on(moves))]
        for move, source, form in reversed(list(zip(moves, sources, forms, strict=False))):
            earlier = [stance for stance in down if stance.start_s <= move.start_s + 1e-6]
            if earlier and source[1] < ON_FLOOR_M:
                since, _, spot = earlier[-1]
                source = tuple(carried(np.array([spot]), route, np.array([since]), np.array([move.start_s]))[0])
            meaning = meaning_of(Kind.HOLD, (0, 0, 0)) if holds(move) else 0
            move = through(move, [*move.via[::-1], source])
            events.append(replace(move, start_s=max(total - move.end_s, 0), meaning=meaning, form=form))
    return Phrase(total, tuple(events))


def reversed_action(action: Action) -> Action:
    """The action played backwards: sitting down becomes standing up."""
    last, back = poses_of(action)[-1], each_phrase(action, _backwards)
    opening = {track: last[track] for track in {*action.tracks, *action.opening} - {"travel"}}
    return replace(
        back,
        entry=back.exit,
        cycle=back.cycle[::-1],
        exit=back.entry,
        opening=dict(sorted(opening.items())),
        starts=action.ends,
        ends=action.starts,
    )

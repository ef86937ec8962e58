"""From key poses to an Action: keys become events, with the holds, steps and arcs that lie between them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.skeleton import CORPUS_FPS, HUMAN, JOINT
from lamogen.generator.labanlite.layout.guide import guide_of
from lamogen.generator.labanlite.model.cells import ON_FLOOR_M, restated
from lamogen.generator.labanlite.model.meanings import Kind, meaning_of
from lamogen.generator.labanlite.model.path import corners, floor_points, to_body, to_world
from lamogen.generator.labanlite.model.plan import (
    BODY,
    FEET,
    HANDS,
    LIMBS,
    STANDING,
    TRACKS,
    Event,
    Phrase,
    Point,
    Pose,
    Score,
    Track,
)
from lamogen.generator.rotations import length, rotate, unit
from lamogen.generator.signals import sample
from lamogen.knowledge_base.written.notation import Place, Script, outward, rest

_HOLD = meaning_of(Kind.HOLD, (0, 0, 0))
_PELVIS, _WAIST, _CHEST, _NECK, _SHOULDER = HUMAN.rest_m[
    [JOINT[name] for name in ("pelvis", "spine1", "spine3", "neck", "left_shoulder")]
]
_REACH_M = 0.54  # The arm, and a little from the collar bone.
_STRAIGHT_M = 0.03
_EASED = np.array([0.26, 0.74, 1.0])  # How far a move from rest to rest has come at each third of its time.
_STEP_LIFT = np.array([1.0, 0.7, 0.0])


class _Move(NamedTuple):
    """Timed from the start of the action. A hold has no route."""

    start_s: float
    end_s: float
    origin: Place
    route: tuple[Place, ...]


def _moves(track: Track, at: Place, scripts: Sequence[Script], starts: Sequence[float]) -> Iterator[_Move]:
    """A track's keys, with holds wherever it has none."""
    for script, begin_s in zip(scripts, starts, strict=False):
        now = 0.0
        for _, start_s, end_s, route in (key for key in script.keys if key.track == track):
            if start_s is not None and start_s > now:
                yield _Move(begin_s + now, begin_s + start_s, at, ())
            carried = track in FEET and at.anchor != "floor"  # The body may have gone on since the foot was put there.
            stays = [place[:2] for place in route] == [at[:2]] and not carried
            yield _Move(begin_s + (start_s or now), begin_s + end_s, *((route[0], ()) if stays else (at, route)))
            now, at = end_s, route[-1]
        if now < script.duration_s:
            yield _Move(begin_s + now, begin_s + script.duration_s, at, ())


def _event(track: Track, move: _Move, points: np.ndarray, hold: bool = False) -> Event:
    *via, target = (tuple(point) for point in (np.round(points, 3) + 0.0).tolist())
    form = (move.origin, *move.route)[-1].form
    return Event(track, move.start_s, move.end_s - move.start_s, _HOLD if hold else 0, target, tuple(via), form=form)


def _body_event(track: Track, move: _Move) -> Event:
    points = np.array([place.values for place in move.route or (move.origin,)])
    if track == "travel":
        left, forward, turn = move.origin.values
        moved = to_body(floor_points(points), np.array([left, forward, np.radians(turn)]))
        points = np.column_stack([moved[:, 0], moved[:, 2], points[:, 2] - turn])
    return _event(track, move, points)


class _Trunk:
    """Where the body's own tracks put the things that carry hands and feet."""

    def __init__(self, opening: Pose, tracks: dict[Track, tuple[Event, ...]], duration_s: float) -> None:
        lanes = guide_of(Score(duration_s + 1 / CORPUS_FPS, opening, tracks)).lanes
        self._frames = np.hstack([lanes[track].places for track in ("pelvis", "torso", "head")])
        self._corners = corners(tracks.get("travel", ()))

    def path(self, times: np.ndarray) -> np.ndarray:
        return sample(times, self._corners[:, 0], self._corners[:, 1:])

    def hand(self, track: Track, place: Place, times: np.ndarray) -> np.ndarray:
        """(N, 3) a place as the plan gives it: from the chest, in the heading's frame."""
        rows = self._frames[np.minimum(np.rint(times * CORPUS_FPS).astype(int), len(self._frames) - 1)]
        hips, bend, nod = rows[:, 1:].reshape(-1, 3, 3, 3).swapaxes(0, 1)
        chest = hips @ bend
        # The bend is shared along the spine, so the chest swings about half as far as it turns.
        spine = hips @ (_WAIST - _PELVIS) + (hips + chest) @ (_CHEST - _WAIST) / 2
        point, shoulder = np.multiply(place.values, outward(track)), (_SHOULDER - _CHEST) * outward(track)
        if place.anchor == "head":
            return rotate(chest, _NECK - _CHEST + nod @ (point + _CHEST - _NECK))
        if place.anchor == "hips":
            return hips @ (point + _CHEST - _PELVIS) - spine
        if place.anchor == "shoulder":
            return chest @ shoulder + point - shoulder
        if place.anchor == "floor":
            return to_body(point, self.path(times)) - spine - rows[:, :1] * (0, 1, 0)
        return chest @ point


def _hand_event(track: Track, move: _Move, trunk: _Trunk) -> Event:
    """A hand swings about its shoulder, stays within reach, and keeps to whatever carries it."""
    span_s = move.end_s - move.start_s
    count = len(move.route) if len(move.route) > 1 else 3 if move.route else max(1, round(span_s / 0.2))
    shares = np.arange(count + 1) / count
    times = move.start_s + span_s * shares
    shoulder = trunk.hand(track, Place(tuple(_SHOULDER - _CHEST), "chest"), times)
    arms = np.array([trunk.hand(track, place, times) - shoulder for place in (move.origin, *move.route)])
    if len(move.route) == 1:
        shares = np.r_[0, _EASED]
        weights = np.array([1 - shares, shares])
        chord = np.einsum("pn,pni->ni", weights, arms)
        arm = unit(chord) * (length(chord) + (weights * length(arms)).sum(0))[:, None] / 2
    else:
        arm = arms.diagonal().T if move.route else arms[0]
    points = shoulder + unit(arm) * np.minimum(length(arm), _REACH_M)[:, None]
    straight = length(points - points[0] - shares[:, None] * (points[-1] - points[0])).max() < _STRAIGHT_M
    still = length(points - points[0]).max() < _STRAIGHT_M
    return _event(track, move, points[-1 if straight else 1 :], hold=still and not move.route)


def _foot_events(track: Track, moves: Sequence[_Move], trunk: _Trunk, ends: Sequence[float]) -> Iterator[Event]:
    """A foot stays where it was put. Sent from one spot on the floor to another, it steps."""
    at = np.multiply(moves[0].origin.values, outward(track))
    for move in moves:
        count = max(1, len(move.route))
        times = np.linspace(move.start_s, move.end_s, count + 1)[1:]
        finish = np.array([min(end for end in ends if end >= move.end_s)])
        carriers = {"floor": np.zeros((count, 3)), "body": trunk.path(times)}
        carriers["finish"] = np.repeat(trunk.path(finish), count, 0)
        route = [
            to_world(outward(track) * place.values, carriers[place.anchor][k]) for k, place in enumerate(move.route)
        ]
        points = np.array(route or [at])
        if len(route) == 1 and max(at[1], points[0, 1]) < ON_FLOOR_M:
            lift_m = min(0.05 + 0.08 * float(length(points[0] - at)), 0.11)
            points = at + _EASED[:, None] * (points - at) + lift_m * _STEP_LIFT[:, None] * (0, 1, 0)
            times = np.linspace(move.start_s, move.end_s, len(points) + 1)[1:]
        at = points[-1]
        yield _event(track, move, to_body(points, trunk.path(times)), hold=not move.route)


def stage(scripts: Sequence[Script], start: Mapping[Track, Place]) -> tuple[Pose, list[Phrase]]:
    """The opening pose, and a phrase for each script. Each phrase carries on from the one before it.

    A track that is only ever told to rest is left free.
    """
    taken = {*start, *(key.track for script in scripts for key in script.keys if key.route != (rest(key.track),))}
    if not taken.isdisjoint((*FEET, "travel", "pelvis")):
        taken |= {*FEET, "pelvis"}
    starts = [0.0, *accumulate(script.duration_s for script in scripts)]
    origins = {track: start.get(track, rest(track)) for track in TRACKS if track in taken}
    moves = {track: list(_moves(track, at, scripts, starts)) for track, at in origins.items()}

    opening: Pose = {track: origins[track].values for track in BODY if track in origins}
    tracks = {track: tuple(_body_event(track, move) for move in moves[track]) for track in opening}
    trunk = _Trunk(opening, tracks, starts[-1])
    for track in (track for track in LIMBS if track in origins):
        if track in HANDS:
            first = trunk.hand(track, origins[track], np.zeros(1))[0]
            events = [_hand_event(track, move, trunk) for move in moves[track]]
        else:
            first = origins[track].values * outward(track)
            events = list(_foot_events(track, moves[track], trunk, starts))
        opening[track] = tuple(first.round(3).tolist())
        pelvis: Point = opening.get("pelvis", STANDING["pelvis"])
        tracks[track] = tuple(restated(events, opening[track], tracks.get("pelvis", ()), pelvis[0]))

    def within(begin_s: float, end_s: float) -> Iterator[Event]:
        for event in (event for track in origins for event in tracks[track] if begin_s <= event.start_s < end_s):
            times = round(event.start_s - begin_s, 3), round(event.duration_s, 3)
            yield Event(event.track, *times, event.meaning, event.target, event.via, form=event.form)

    phrases = [Phrase(script.duration_s, tuple(within(*starts[k : k + 2]))) for k, script in enumerate(scripts)]
    return {track: at for track, at in opening.items() if at != STANDING[track]}, phrases

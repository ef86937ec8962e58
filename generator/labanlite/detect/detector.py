"""From motion to LabanLite: segment each track, extract its symbols, and give each interval those at its end."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from lamogen.generator.body.contacts import planted
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.labanlite.detect.intervals import (
    Interval,
    foot_intervals,
    hand_intervals,
    key_frames,
    via_frames,
)
from lamogen.generator.labanlite.detect.symbols import body_places, details, limb_places, own_path
from lamogen.generator.labanlite.model.cells import meaning_for
from lamogen.generator.labanlite.model.path import floor_points, path_of, to_body
from lamogen.generator.labanlite.model.plan import (
    FEET,
    TRACKS,
    Action,
    Event,
    Phrase,
    Plan,
    Point,
    Score,
    Section,
    Track,
)
from lamogen.generator.rotations import from_rotvec
from lamogen.generator.signals import sample

# How far the motion may stray from straight lines between waypoints before it earns another.
_HAND_TOLERANCE_M = 0.05
_FOOT_TOLERANCE_M = 0.09
_TRAVEL_TOLERANCE_M = 0.035
_HEIGHT_TOLERANCE_M = 0.03
_TURN_TOLERANCE_DEG = 7
_TILT_TOLERANCE_DEG: dict[Track, float] = {"pelvis": 8, "torso": 7, "head": 12}


def _point(values: Sequence[float], metres: int = 3) -> Point:
    """The first values, in metres, to the centimetre, and the angles after them to the degree."""
    return tuple(round(value, 2 if index < metres else 0) + 0.0 for index, value in enumerate(values))


def _past_the_end(values: np.ndarray) -> np.ndarray:
    """The last event ends one frame after the last pose."""
    return np.concatenate([values, values[-1:]])


def _limb_intervals(motion: Motion, cuts: Sequence[int]) -> dict[Track, list[tuple[Interval, int]]]:
    """Each limb's intervals, with their meanings."""
    down, heights = planted(motion), _past_the_end(motion.root[:, 1]).tolist()
    found = {}
    for index, (track, places) in enumerate(limb_places(motion, own_path(motion)).items()):
        cut = foot_intervals(motion, index, down[:, index], cuts) if track in FEET else hand_intervals(places, cuts)
        at = _past_the_end(places).tolist()
        found[track] = [((a, b, hold), meaning_for(track, at[a], at[b], hold, heights[b])) for a, b, hold in cut]
    return found


def read_concepts(motion: Motion) -> Score:
    """The paper's four tracks alone, without targets or details. It is several times quicker than `detect`."""
    motion = motion.resampled(CORPUS_FPS)
    tracks = {
        track: tuple(
            Event(track, start / CORPUS_FPS, (stop - start) / CORPUS_FPS, meaning)
            for (start, stop, _), meaning in found
        )
        for track, found in _limb_intervals(motion, ()).items()
    }
    return Score(motion.duration_s, {}, tracks)


def _travel(motion: Motion, symbols: np.ndarray, cuts: Sequence[int]) -> tuple[Event, ...]:
    path = _past_the_end(own_path(motion))
    if len(motion) > 1:
        path[-1] += path[-2] - path[-3]
    scale = (_TRAVEL_TOLERANCE_M, _TRAVEL_TOLERANCE_M, np.radians(_TURN_TOLERANCE_DEG))
    events = []
    for start, stop in pairwise(key_frames(path / scale, cuts)):
        left, _, forward = to_body(floor_points(path[stop]), path[start]).tolist()
        turn = float(np.degrees(path[stop, 2] - path[start, 2]))
        target = (round(left, 3) + 0.0, round(forward, 3) + 0.0, round(turn, 1) + 0.0)
        detail = (tuple(symbols[stop].tolist()),)
        events.append(Event("travel", start / CORPUS_FPS, (stop - start) / CORPUS_FPS, 0, target, (), detail))
    return tuple(events)


def detect(motion: Motion, cuts: Sequence[int] = (), straight: bool = False) -> Score:
    """Every track, with targets and detail symbols. No event runs across one of the frames in `cuts`.

    A `straight` motion is taken to head for +Z throughout, so that the hips' swing is written as no turn.
    """
    motion = motion.resampled(CORPUS_FPS)
    symbols = {track: _past_the_end(values) for track, values in details(motion).items()}
    motion = motion.headed_straight() if straight else motion.at_origin()
    tracks: dict[Track, tuple[Event, ...]] = {"travel": _travel(motion, symbols["travel"], cuts)}
    # Targets are taken from the path as written, so that its simplification does not displace them.
    path = path_of(tracks["travel"], len(motion))
    places = {
        track: _past_the_end(values)
        for track, values in (limb_places(motion, path) | body_places(motion, path)).items()
    }
    opening = {track: _point(places[track][0].tolist(), len(places[track][0]) - 3) for track in _TILT_TOLERANCE_DEG}

    for track, tolerance in _TILT_TOLERANCE_DEG.items():
        values = places[track]
        metres = values.shape[1] - 3
        turned = from_rotvec(np.radians(values[:, metres:])).reshape(-1, 9) / (np.sqrt(2) * np.radians(tolerance))
        keys = key_frames(np.hstack([values[:, :metres] / _HEIGHT_TOLERANCE_M, turned]), cuts)
        tracks[track] = tuple(
            Event(
                track,
                a / CORPUS_FPS,
                (b - a) / CORPUS_FPS,
                0,
                _point(values[b].tolist(), metres),
                (),
                (tuple(symbols[track][b].tolist()),),
            )
            for a, b in pairwise(keys)
        )

    for track, found in _limb_intervals(motion, cuts).items():
        values, events = places[track].copy(), []
        tolerance = _FOOT_TOLERANCE_M if track in FEET else _HAND_TOLERANCE_M
        down = _past_the_end(planted(motion)[:, FEET.index(track)]) if track in FEET else np.zeros(len(values), bool)
        values[down | np.r_[False, down[:-1]], 1] = 0
        for (start, stop, _), meaning in found:
            frames = np.array([stop]) if down[start] else via_frames(values, start, stop, tolerance)
            *via, target = map(_point, sample(frames, np.arange(start, stop + 1), values[start : stop + 1]).tolist())
            detail = tuple(map(tuple, symbols[track][np.rint(frames).astype(int)].tolist()))
            events.append(
                Event(track, start / CORPUS_FPS, (stop - start) / CORPUS_FPS, meaning, target, tuple(via), detail)
            )
        tracks[track], opening[track] = tuple(events), _point(values[0].tolist())
    return Score(motion.duration_s, opening, {track: tracks[track] for track in TRACKS})


def plan_of(score: Score, name: str) -> Plan:
    """A plan of one section that is the score, written out in full."""
    action = Action((Phrase(score.duration_s, score.events),), opening=score.opening, verbatim=True)
    return Plan((Section(id="s1", name=name, action=action),))


def notate(motion: Motion, name: str = "capture") -> Plan:
    return plan_of(detect(motion), name)

"""A score frame by frame: the paper's Laban instances, and beside them where each track is meant to be."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.labanlite.model.cells import ON_FLOOR_M, cell_at, ends
from lamogen.generator.labanlite.model.codebook import CONCEPTS, DETAILS, FIELDS, UNKNOWN, cell_symbols
from lamogen.generator.labanlite.model.meanings import Cell, Kind, cell_of, holds, kind_of
from lamogen.generator.labanlite.model.path import path_of, to_body, to_world, waypoints
from lamogen.generator.labanlite.model.phrases import is_exact
from lamogen.generator.labanlite.model.plan import FEET, HANDS, LIMBS, STANDING, TRACKS, Event, Point, Score, Track
from lamogen.generator.rotations import from_rotvec
from lamogen.generator.signals import ease_through, sample

_GAP_S, _GENTLE_S, _SHARP_M_S = 1e-3, 0.5, 1.0


@dataclass(frozen=True)
class Lane:
    """One track at each frame."""

    places: np.ndarray
    """(T, 3) for a limb. A body track has its rotation matrix's nine numbers, after the height for the pelvis."""
    event: np.ndarray
    """(T,) the index of the event under way from this frame to the next, or -1 where the track is free."""
    piece: np.ndarray
    """(T,) counts up at each waypoint. Detail symbols last for one piece."""
    exact: np.ndarray
    """(T,) whether that event has a target."""
    phase: np.ndarray
    length_s: np.ndarray
    keys: np.ndarray
    """(N,) the fractional frames of the waypoints."""
    firm: np.ndarray
    """(T,) whether that event has a form that means its target exactly."""

    @property
    def planned(self) -> np.ndarray:
        return self.event >= 0


@dataclass(frozen=True)
class Guide:
    path: np.ndarray
    """(T, 3) as in `path`."""
    lanes: dict[Track, Lane]
    planted: np.ndarray
    """(T, 2) whether each foot stays on one spot of the floor from this frame to the next."""
    symbols: np.ndarray
    """(T, 37) what the score itself fixes."""
    fps: float


def cells_of(events: Sequence[Event], start: Point) -> list[Cell]:
    """The cell that each of a limb's events ends in; for a relative move, the one that it was in."""
    cells: list[Cell] = []
    for event in events:
        if not event.meaning:
            cells.append(cell_at(event.track, event.target or start))
        elif kind_of(event.meaning) is not Kind.RELATIVE:
            cells.append(cell_of(event.meaning))
        else:
            cells.append(cells[-1] if cells else cell_at(event.track, start))
    return cells


def _keys(track: Track, events: Sequence[Event], start: Point) -> tuple[np.ndarray, np.ndarray, list[bool]]:
    """The waypoints' times and places, and which events are planted holds. Their places are NaN: they stay put."""
    keys, down = [(0.0, start)], []
    stay = (np.nan, 0.0, np.nan)
    arrivals = ends(events, start) if track in LIMBS else [event.target or STANDING[track] for event in events]
    for event, end in zip(events, arrivals, strict=True):
        time, place = keys[-1]
        grounded = track in FEET and place[1] < ON_FLOOR_M
        if event.start_s > time + _GAP_S:
            keys.append((event.start_s, stay if grounded else place if track in FEET else STANDING[track]))
        down.append(grounded and holds(event) and end[1] < ON_FLOOR_M)
        keys += [(event.end_s, stay)] if down[-1] else waypoints(event) or [(event.end_s, end)]
    if track not in FEET and events:  # An exact move starts from rest, and a plain sentence's comes to rest.
        keys = [(-1.0, start)] * (is_exact(events[0]) and events[0].duration_s > _GENTLE_S) + keys
        keys += [(keys[-1][0] + 1, keys[-1][1])] * (track in HANDS and events[-1].target is None)
    times, places = zip(*keys, strict=True)
    return np.array(times), np.array(places, float), down


def _on_frames(times: np.ndarray, keys: np.ndarray, fps: float) -> np.ndarray:
    """Where a hand turns sharply back, as at the end of a punch, it does so in a frame, which would else miss it."""
    spans = np.maximum(np.diff(times), _GAP_S)
    rates = np.diff(keys, axis=0) / spans[:, None]
    sharp = ((rates[1:] * rates[:-1]).sum(1) < -(_SHARP_M_S**2)) & (np.minimum(spans[1:], spans[:-1]) * fps > 1.05)
    return np.where(np.r_[False, sharp, False][: len(times)], np.rint(times * fps) / fps, times)


def _places(track: Track, times: np.ndarray, keys: np.ndarray, path: np.ndarray, fps: float) -> np.ndarray:
    clock = np.arange(len(path)) / fps
    if track in FEET:
        # Feet move through the world, not with the body.
        world = to_world(keys, sample(times, clock, path))
        landings = np.maximum.accumulate(np.where(np.isnan(world[:, 0]), 0, np.arange(len(world))))
        world[:, [0, 2]] = world[landings][:, [0, 2]]
        return to_body(ease_through(clock, times, world), path)
    if track not in LIMBS:
        keys = np.hstack([keys[:, :-3], from_rotvec(np.radians(keys[:, -3:])).reshape(-1, 9)])
    return ease_through(clock, times, keys)


def _details(track: Track, events: Sequence[Event]) -> tuple[np.ndarray, np.ndarray]:
    """When each piece starts, and its detail symbols."""
    blank = (UNKNOWN,) * len(DETAILS[track])
    pieces = [
        (event.start_s + event.duration_s * k / (len(event.via) + 1), event.detail[k] if event.detail else blank)
        for event in events
        for k in range(len(event.via) + 1)
    ]
    return np.array([0.0, *(start for start, _ in pieces)]), np.array([blank, *(detail for _, detail in pieces)])


def guide_of(score: Score, fps: float = CORPUS_FPS, frames: int = 0) -> Guide:
    frames = frames or score.frames
    clock = np.arange(frames) / fps
    middles = clock + 0.5 / fps - 1e-6
    path = path_of(score.tracks.get("travel", ()), frames, fps)
    symbols = np.full((frames, len(FIELDS)), UNKNOWN, np.int8)
    planted = np.zeros((frames, len(FEET)), bool)
    lanes = {}
    for track in TRACKS:
        events, start = score.tracks.get(track, ()), score.opening.get(track, STANDING[track])
        # The row after the last event stands for none, so that an index of -1 finds it.
        table = np.array([*((e.start_s, e.duration_s, e.target is not None) for e in events), (0, 1e-9, 0)], float)
        event = np.searchsorted(table[:-1, 0], middles, side="right") - 1
        event[middles > table[event, 0] + table[event, 1] + 0.5 / fps] = -1
        starts, details = _details(track, events)
        piece = np.where(event < 0, 0, np.searchsorted(starts, middles, side="right") - 1)
        symbols[:, DETAILS[track]] = details[piece]
        if track == "travel":
            times, places = starts, path
        else:
            times, keys, down = _keys(track, events, start)
            times = _on_frames(times, keys, fps) if track in HANDS else times
            places = _places(track, times, keys, path, fps)
        if track in FEET:
            planted[:, FEET.index(track)] = np.where(
                event < 0, places[:, 1] < ON_FLOOR_M, np.array([*down, False])[event]
            )
        if track in LIMBS and events:
            concepts = np.column_stack([cell_symbols(np.array(cells_of(events, start))), list(map(holds, events))])
            symbols[:, CONCEPTS[track]] = np.where(event[:, None] < 0, UNKNOWN, concepts[event])
        begun, length_s, exact = table[event].T
        firm = np.array([*map(is_exact, events), False])[event]
        phase = np.clip((clock - begun) / length_s, 0, 1) * (event >= 0)
        lanes[track] = Lane(places, event, piece, exact > 0, phase, length_s, times * fps, firm)
    return Guide(path, lanes, planted, symbols, fps)

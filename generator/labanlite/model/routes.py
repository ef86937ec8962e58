"""A phrase's travel as a route, (N, 4) rows of time, x, z and heading, and the feet's stances along it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lamogen.generator.labanlite.model.cells import ON_FLOOR_M, ends
from lamogen.generator.labanlite.model.meanings import holds
from lamogen.generator.labanlite.model.path import corners, floor_points, to_body, waypoints
from lamogen.generator.labanlite.model.phrases import INSTANT_S, by_track, through
from lamogen.generator.labanlite.model.plan import FEET, Event, Phrase, Point, Pose
from lamogen.generator.rotations import length
from lamogen.generator.signals import sample

_FLIGHT_S = (0.17, 1.2)


class Stance(NamedTuple):
    start_s: float
    end_s: float
    place: Point
    """Where the foot is from the pelvis as it starts."""


def route_of(phrase: Phrase) -> np.ndarray:
    route = corners([event for event in phrase.events if event.track == "travel"])
    if route[-1, 0] < phrase.duration_s - INSTANT_S:
        route = np.vstack([route, [phrase.duration_s, *route[-1, 1:]]])
    return route


def along(route: np.ndarray, times_s: Sequence[float] | np.ndarray) -> np.ndarray:
    """(N, 3) x, z and heading at some times."""
    return sample(np.asarray(times_s, float), route[:, 0], route[:, 1:])


def with_corners(route: np.ndarray, times_s: Sequence[float] | np.ndarray) -> np.ndarray:
    """The same route, with rows at these times too."""
    times = np.union1d(route[:, 0], times_s)
    times = times[np.diff(times, append=np.inf) > INSTANT_S]
    return np.column_stack([times, along(route, times)])


def distances_m(route: np.ndarray) -> np.ndarray:
    """(N,) how far the route has gone at each row."""
    return np.r_[0, np.cumsum(length(np.diff(route[:, 1:3], axis=0)))]


def travel_of(route: np.ndarray) -> list[Event]:
    moves = to_body(floor_points(route[1:, 1:]), route[:-1, 1:])[:, [0, 2]]
    targets = np.column_stack([moves, np.degrees(np.diff(route[:, 3]))]).round(5).tolist()
    times = route[:, 0].tolist()
    return [
        Event("travel", start, end - start, 0, tuple(target))
        for start, end, target in zip(times, times[1:], targets, strict=False)
        if any(target) and end > start
    ]


def with_route(phrase: Phrase, route: np.ndarray) -> Phrase:
    """The phrase with other travel, and nothing else changed."""
    return Phrase(phrase.duration_s, (*(e for e in phrase.events if e.track != "travel"), *travel_of(route)))


def carried(places: np.ndarray, route: np.ndarray, from_s: np.ndarray, to_s: np.ndarray) -> np.ndarray:
    """(N, 3) spots on the floor, as seen from the pelvis at later or earlier times."""
    # As complex numbers, forward is real and left imaginary.
    times, ground = route[:, 0], route[:, 2] + 1j * route[:, 1]
    spots = (places[:, 2] + 1j * places[:, 0]) * np.exp(1j * np.interp(from_s, times, route[:, 3]))
    spots += np.interp(from_s, times, ground) - np.interp(to_s, times, ground)
    spots *= np.exp(-1j * np.interp(to_s, times, route[:, 3]))
    return np.array([spots.imag, places[:, 1], spots.real]).T


def stances(events: Sequence[Event], start: Point, duration_s: float) -> list[Stance]:
    """When one foot is planted. The first and the last stance may have no length."""
    found, since, place = [], 0.0, start
    for event, end in zip(events, ends(events, start), strict=True):
        grounded = place[1] < ON_FLOOR_M
        if not (grounded and holds(event) and end[1] < ON_FLOOR_M):
            if grounded and (event.start_s > since + INSTANT_S or not since):
                found.append(Stance(since, event.start_s, place))
            since, place = event.end_s, end
    return [*found, Stance(since, duration_s, place)] if place[1] < ON_FLOOR_M else found


def flights(phrase: Phrase, pose: Pose, least_s: float = _FLIGHT_S[0]) -> list[tuple[float, float]]:
    """When both feet are off the floor, for as long as a jump can last."""
    tracks = by_track(phrase.events)
    down = sorted(stance for foot in FEET for stance in stances(tracks.get(foot, ()), pose[foot], phrase.duration_s))
    found, until = [], 0.0
    for start, end, _ in down:
        if least_s < start - until < _FLIGHT_S[1]:
            found.append((until, start))
        until = max(until, end)
    return found


def rerouted(phrase: Phrase, pose: Pose, route: np.ndarray) -> Phrase:
    """The phrase along another route. Each foothold moves so as to be where it was from the pelvis in mid-stance."""
    old, tracks = route_of(phrase), by_track(phrase.events)
    for foot in FEET:
        down = stances(tracks.get(foot, ()), pose[foot], phrase.duration_s)
        if len(down) < 2:
            continue
        start, end, places = (np.array(column) for column in zip(*down, strict=True))
        middle = np.where(start == 0, 0, np.where(end == phrase.duration_s, end, (start + end) / 2))
        times = np.column_stack([start, end]).ravel()
        start, middle, places = (np.repeat(values, 2, 0) for values in (start, middle, places))
        shifts = carried(carried(places, old, start, middle), route, middle, times) - carried(places, old, start, times)
        keys = [key for event in tracks[foot] for key in waypoints(event)]
        if keys:
            when, where = zip(*keys, strict=True)
            moved = iter((np.array(where) + sample(np.array(when), times, shifts)).tolist())
            tracks[foot] = [
                through(event, [next(moved) for _ in range(len(event.via) + 1)]) if event.target else event
                for event in tracks[foot]
            ]
    return with_route(Phrase(phrase.duration_s, tuple(e for events in tracks.values() for e in events)), route)

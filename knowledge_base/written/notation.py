"""Reading key poses: lines such as `0.2-0.6 rh .3 .2 .3 > up, fist; torso 5`. docs/writing-actions.md explains."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.skeleton import other_side
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import BODY, FEET, HANDS, STANDING, Form, Point, Track

_SUBJECTS: dict[str, tuple[Track, ...]] = {
    "lh": HANDS[:1],
    "rh": HANDS[1:],
    "hands": HANDS,
    "lf": FEET[:1],
    "rf": FEET[1:],
    "feet": FEET,
    **{track: (track,) for track in BODY},
}
# What can carry a place, the default first.
_ANCHORS: dict[Track, tuple[str, ...]] = dict.fromkeys(HANDS, ("chest", "head", "hips", "shoulder", "floor"))
_ANCHORS |= dict.fromkeys(FEET, ("floor", "body", "finish"))
_MIRRORS = {"travel": (-1, 1, -1), "pelvis": (1, 1, -1, -1), "torso": (1, -1, -1), "head": (1, -1, -1)}


class Place(NamedTuple):
    values: Point
    """A limb's first value is outward, on its own side. A hand that has only words has none."""
    anchor: str = ""
    words: str = ""
    """How a hand arrives, in the terms of a move."""
    form: Form | None = None
    """What those come to."""


def outward(track: Track) -> np.ndarray:
    """Times a limb's values, it gives left, up and forward."""
    return np.array([1.0 if track.startswith("left") else -1.0, 1.0, 1.0])


class Key(NamedTuple):
    track: Track
    start_s: float | None
    """None to leave as soon as the track's last key is reached."""
    end_s: float
    route: tuple[Place, ...]


def _other_way(word: re.Match[str]) -> str:
    return other_side(word[0])


class Script(NamedTuple):
    """One phrase."""

    duration_s: float
    keys: tuple[Key, ...]

    def mirrored(self) -> "Script":
        def flipped(key: Key) -> Key:
            signs = _MIRRORS.get(key.track, (1, 1, 1))
            route = (
                Place(tuple(s * v for s, v in zip(signs, at, strict=False)), anchor, re.sub(r"\w+", _other_way, words))
                for at, anchor, words, _ in key.route
            )
            return key._replace(track=other_side(key.track), route=tuple(route))  # type: ignore[arg-type]

        return Script(self.duration_s, tuple(map(flipped, self.keys)))


@cache
def _names() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("places.toml").read_text("utf-8"))


def rest(track: Track) -> Place:
    if track in BODY:
        return Place(STANDING[track])
    left, up, forward = STANDING[track]
    return Place((abs(left), up, forward), "shoulder" if track in HANDS else "finish")


def _place(track: Track, text: str) -> Place:
    if text == "rest":
        return rest(track)
    named = _names()["hand"] if track in HANDS else {}
    numbers, _, anchor = named.get(text, text).partition("@")
    anchors, size = _ANCHORS.get(track, ("",)), len(STANDING[track])
    try:
        values = tuple(map(float, numbers.split()))
    except ValueError:
        values = ()
    if not 0 < len(values) <= size:
        raise UserError(
            f"{text!r} is no place for {track}: give up to {size} numbers, or {', '.join(['rest', *named])}"
        )
    if anchor and anchor not in anchors:
        raise UserError(f"@{anchor} cannot carry {track}; what can: {', '.join(anchors) or 'nothing'}")
    return Place(values + (0.0,) * (size - len(values)), anchor or anchors[0])


def _route(track: Track, text: str) -> tuple[Place, ...]:
    """A hand's last place may be followed by words, or be words."""
    places, _, words = text.partition(",") if track in HANDS else (text, "", "")
    *via, last = map(str.strip, places.split(">"))
    if track in HANDS and last[:1].isalpha() and last not in ("rest", *_names()["hand"]):
        end = Place((), words=f"{last},{words}")
    else:
        end = _place(track, last)._replace(words=words.strip())
    return (*(_place(track, stop) for stop in via), end)


def _routes(text: str) -> dict[Track, tuple[Place, ...]]:
    """Where a line sends each track. The last word on a track stands, so that a named pose can be varied."""
    routes: dict[Track, tuple[Place, ...]] = {}
    poses = _names()["pose"]
    for clause in filter(None, map(str.strip, text.split(";"))):
        subject, _, route = clause.partition(" ")
        if clause in poses:
            routes |= _routes(poses[clause])
        elif subject in _SUBJECTS:
            for track in _SUBJECTS[subject]:
                routes[track] = _route(track, route)
        else:
            raise UserError(f"{clause!r} starts with no track ({', '.join(_SUBJECTS)}) or pose ({', '.join(poses)})")
    return routes


def read_pose(text: str) -> dict[Track, Place]:
    return {track: route[-1] for track, route in _routes(text).items()}


def read_script(text: str) -> Script:
    keys: list[Key] = []
    reached: dict[Track, float] = {}
    duration_s = 0.0
    for line in filter(None, map(str.strip, text.splitlines())):
        when, _, pose = line.partition(" ")
        start, _, end = when.rpartition("-")
        try:
            start_s, end_s = float(start) if start else None, float(end)
        except ValueError:
            raise UserError(f"{line!r} must start with seconds, such as 0.5 or 0.2-0.5") from None
        duration_s = max(duration_s, end_s)
        for track, route in _routes(pose).items():
            free_s = reached.get(track, 0.0)
            if max(free_s, start_s or 0) >= end_s:
                raise UserError(f"{line!r} is out of order: {track} is busy until {free_s:g} s")
            keys.append(Key(track, start_s and max(start_s, free_s), end_s, route))
            reached[track] = end_s
    if duration_s <= 0:
        raise UserError(f"the phrase {text!r} takes no time: give it a line such as '0.5 rh up'")
    return Script(duration_s, tuple(keys))

"""The moments of an action that belong on a beat, read from its events."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from math import degrees, hypot
from typing import NamedTuple

from lamogen.generator.labanlite.edit.fits import OWN_TURN_DEG
from lamogen.generator.labanlite.layout.parts import steps_like_a_gait
from lamogen.generator.labanlite.layout.setting import Laid
from lamogen.generator.labanlite.model.cells import ON_FLOOR_M
from lamogen.generator.labanlite.model.meanings import holds
from lamogen.generator.labanlite.model.path import waypoints
from lamogen.generator.labanlite.model.phrases import INSTANT_S, arrivals, by_track, joined
from lamogen.generator.labanlite.model.plan import FEET, HANDS, LIMBS, Action, Event, Phrase, Point, Pose, Track
from lamogen.generator.labanlite.model.poses import apart, poses_of
from lamogen.generator.labanlite.model.routes import flights, route_of, stances

_TOGETHER_S = 0.13
"""Feet that land closer together than this make one accent."""
_TAP_M, _KICK_UP_M, _KICK_OUT_M = 0.15, 0.3, 0.45
_STIRS, _STEP, _STRIKE = 0.05, 1.2, 4.5
"""As `poses.apart` measures: the least move, the least step, and the least swing of an arm that the trunk serves."""
_SHARPER = 1.3
"""A stroke's accent is at its far end, unless the way back is this much faster, as a stamp's is."""
_AWAY, _THERE = 0.4, 0.25
"""Shares of a stroke's length."""
_SAME_S, _SHIFTED_S = 0.01, 0.25
"""Laying out rounds every time by the first, and moves a waypoint by at most the second where it joins two moves."""

Key = tuple[float, Point]


class Accent(NamedTuple):
    time_s: float
    track: Track
    place: Point | None = None
    """Where the track arrives, or None for a footfall."""
    repeat: int = 0
    """The count of its part that it belongs to. A gait's closing step comes after the last."""


def _planted(event: Event, end: Point) -> bool:
    return event.track in FEET and holds(event) and end[1] < ON_FLOOR_M


def keys_of(phrase: Phrase, pose: Pose) -> dict[Track, list[Key]]:
    """The waypoints of each track's moves, with the start of each. A planted foot's holds are no moves."""
    found: dict[Track, list[Key]] = {}
    for track, events in by_track(phrase.events).items():
        if track != "travel":
            keys, place = [(0.0, pose[track])], pose[track]
            for event, end in zip(events, arrivals(events, place), strict=True):
                if not _planted(event, end):
                    keys += [(event.start_s, place)] if event.start_s > keys[-1][0] + INSTANT_S else []
                    keys += waypoints(event) or [(event.end_s, end)]
                place = end
            found[track] = keys
    return found


def moving(phrase: Phrase, pose: Pose) -> tuple[float, float]:
    """When a phrase first stirs, and when it is still at last."""
    moves = []
    for track, events in by_track(phrase.events).items():
        places = [pose[track], *arrivals(events, pose[track])]
        for event, (here, there) in zip(events, pairwise(places), strict=True):
            stirs = track == "travel" or any(apart(track, here, place) > _STIRS for place in (*event.via, there))
            if (stirs or (event.form and not holds(event))) and not _planted(event, there):
                moves.append((event.start_s, event.end_s))
    return min((start for start, _ in moves), default=0.0), max((end for _, end in moves), default=0.0)


def _footfalls(phrase: Phrase, pose: Pose) -> list[Accent]:
    tracks, found = by_track(phrase.events), list[Accent]()
    landings = sorted(
        (stance.start_s, foot)
        for foot in FEET
        for stance in stances(tracks.get(foot, ()), pose[foot], phrase.duration_s)
        if stance.start_s > 0
    )
    for time_s, foot in landings:
        if not found or time_s > found[-1].time_s + _TOGETHER_S:
            found.append(Accent(time_s, foot))
    return found


def _extent(track: Track, keys: list[Key]) -> float:
    return max(apart(track, keys[0][1], place) for _, place in keys)


def _leading(keys: dict[Track, list[Key]]) -> Track | None:
    """The track that moves most. A trunk that twists to drive an arm, as in a punch, counts for half."""
    strikes = any(_extent(hand, keys[hand]) > _STRIKE for hand in HANDS if hand in keys)

    def size(track: Track) -> float:
        if track in LIMBS or not strikes:
            return _extent(track, keys[track])
        return _extent(track, [(time_s, (*at[:-2], at[-2] / 2, at[-1])) for time_s, at in keys[track]])

    return max(keys, key=size, default=None)


def _kicks(phrase: Phrase, pose: Pose) -> list[Accent]:
    """The full reach of each swing that takes a foot up and out while the other bears the body."""
    keys, airborne, found = keys_of(phrase, pose), flights(phrase, pose), []
    for foot in FEET:
        swing: list[tuple[float, float, Point]] = []
        for time_s, place in (*keys.get(foot, ()), (0.0, (0.0, 0.0, 0.0))):
            out_m = hypot(place[0], place[2])
            if place[1] > _KICK_UP_M and out_m > _KICK_OUT_M and not any(a < time_s < b for a, b in airborne):
                swing.append((-round(hypot(out_m, place[1]), 2), time_s, place))
            elif swing and place[1] < ON_FLOOR_M:
                found.append(Accent(min(swing)[1], foot, min(swing)[2]))
                swing = []
    return sorted(accent for accent in found if accent.time_s)


def _at(track: Track, key: Key) -> Accent:
    return Accent(key[0], track, None if track in FEET and key[1][1] < ON_FLOOR_M else key[1])


def _visits(track: Track, keys: list[Key], place: Point, size: float) -> Iterator[tuple[float, Key]]:
    """Each time that a track comes from afar to a place: its greatest speed on the way, and where it is nearest."""
    gaps = [apart(track, there, place) / size for _, there in keys]
    speed, away = 0.0, gaps[0] > _AWAY
    for index in range(1, len(keys)):
        speed = max(speed, (gaps[index - 1] - gaps[index]) / max(keys[index][0] - keys[index - 1][0], INSTANT_S))
        if gaps[index] > _AWAY:
            away = True
        elif away and gaps[index] < _THERE and (index + 1 == len(keys) or gaps[index + 1] > gaps[index] - _THERE / 3):
            yield speed, keys[index]
            speed, away = 0.0, False


def _strokes(phrase: Phrase, pose: Pose, whole: bool = False) -> list[Accent]:
    """Where the track that moves most turns back: at its far end, or at the other if it gets there more sharply.

    In a `whole` action, which has its own way in and out, a hand's one way back is only its return to rest.
    """
    keys = keys_of(phrase, pose)
    track = _leading(keys)
    if not track or _extent(track, keys[track]) < _STIRS:
        return []
    places = [place for _, place in keys[track]]
    if track in FEET and max(place[1] for place in places) < _TAP_M and (taps := _footfalls(phrase, pose)):
        return taps
    far = max(places, key=lambda place: apart(track, places[0], place))
    near = max(places, key=lambda place: apart(track, far, place))
    out, back = (list(_visits(track, keys[track], end, apart(track, near, far))) for end in (far, near))
    sharper = len(back) >= max(len(out), 1 + (whole and track not in FEET)) and (
        not out or max(back)[0] > _SHARPER * max(out)[0]
    )
    return [_at(track, key) for _, key in (back if sharper else out)]


def _arrival(phrase: Phrase, pose: Pose) -> list[Accent]:
    """When the pose is reached: as the last move with a form ends, or else as the larger moves are all but done."""
    keys = keys_of(phrase, pose)
    sizes = {track: _extent(track, own) for track, own in keys.items()}
    if formed := [event for event in phrase.events if event.form and event.target and not holds(event)]:
        last = max(formed, key=lambda event: (round(event.end_s, 2), sizes[event.track]))
        return [_at(last.track, waypoints(last)[-1])]
    found = []
    for track, own in keys.items():
        if sizes[track] > max(0.4 * max(sizes.values()), _STIRS):
            short = [i for i, (_, place) in enumerate(own) if apart(track, place, own[-1][1]) > 0.15 * sizes[track]]
            found.append((own[short[-1] + 1], sizes[track], track))
    return [_at(track, key) for key, _, track in sorted(found, key=lambda each: (round(each[0][0], 2), each[1]))[-1:]]


def _stands_to_strike(phrase: Phrase, pose: Pose) -> bool:
    """Whether the feet only step into a stance for an arm's strokes, and out of it again."""
    strokes = _strokes(phrase, pose, whole=True)
    if not strokes or (hand := strokes[0].track) not in HANDS or flights(phrase, pose):
        return False
    between = (strokes[0].time_s + _TOGETHER_S < fall.time_s < strokes[-1].time_s for fall in _footfalls(phrase, pose))
    return _extent(hand, keys_of(phrase, pose)[hand]) > _STRIKE and not any(between)


def _turns(action: Action) -> bool:
    return abs(degrees(route_of(joined(action.cycle))[-1, 3])) > OWN_TURN_DEG


def cycle_accents(action: Action) -> list[list[Accent]]:
    """For each phrase of the cycle, and timed from its start. The action keeps them."""
    if "accents" not in vars(action):
        phrases = list(zip(action.cycle, poses_of(action)[bool(action.entry) :], strict=False))
        keys = [keys_of(*each) for each in phrases]
        stepping = {foot for each in keys for foot in FEET if foot in each and _extent(foot, each[foot]) > _STEP}
        if action.verbatim and all(_stands_to_strike(*each) for each in phrases):
            stepping = set()
        strokes = partial(_strokes, whole=action.verbatim)
        kinds: list[Callable[[Phrase, Pose], list[Accent]]]
        if action.gait:
            kinds = [_footfalls]
        elif action.held or action.starts != action.ends:
            kinds = [_arrival]
        elif len(stepping) == len(FEET) or _turns(action) or any(flights(*each) for each in phrases):
            kinds = [_kicks, _footfalls, strokes]
        else:
            kinds = [_kicks, strokes]
        tried = ([kind(*each) for each in phrases] for kind in kinds)
        vars(action)["accents"] = next(filter(any, tried), [[] for _ in phrases])
    return vars(action)["accents"]


def _nearest(keys: list[Key], time_s: float) -> Key | None:
    index = bisect_left(keys, (time_s,))
    near = [key for key in keys[max(index - 1, 0) : index + 1] if key[0] and abs(key[0] - time_s) < _SHIFTED_S]
    return min(near, key=lambda key: abs(key[0] - time_s), default=None)


def accents_in(laid: Laid, action: Action) -> list[Accent]:
    """In a part that is laid out at its own pace. What only leads into it, or out of it, has none."""
    cycle, falls, keys = cycle_accents(action), _footfalls(laid.phrase, laid.before), keys_of(laid.phrase, laid.before)
    counts_s, found = laid.counts_s.tolist(), list[Accent]()

    def falls_in(first_s: float, last_s: float, repeat: int) -> list[Accent]:
        own = falls[bisect_left(falls, (first_s + _SAME_S,)) : bisect_left(falls, (last_s + _SAME_S,))]
        return [fall._replace(repeat=repeat) for fall in own]

    if steps_like_a_gait(action):
        for repeat, (start_s, end_s) in enumerate([*counts_s, (counts_s[-1][1], laid.phrase.duration_s)]):
            steps = falls_in(start_s, end_s, repeat)
            found += steps[:1] if repeat == laid.count else steps[-1:]
    elif any(cycle) and not any(accent.place for each in cycle for accent in each):
        # A step that links two repeats is one of the dance.
        for repeat, (start_s, end_s) in enumerate(counts_s):
            found += falls_in(start_s, counts_s[repeat + 1][0] if repeat + 1 < laid.count else end_s, repeat)
    else:
        for repeat, (start_s, end_s) in enumerate(counts_s):
            rate = (end_s - start_s) / action.cycle[repeat % len(cycle)].duration_s
            for accent in cycle[repeat % len(cycle)]:
                key = _nearest(keys.get(accent.track, []), start_s + rate * accent.time_s)
                if key and (not found or key[0] > found[-1].time_s):
                    found.append(_at(accent.track, key)._replace(repeat=repeat))
    return found

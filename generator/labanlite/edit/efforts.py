"""How an action is done: Laban's weight and time, an animator's anticipation, and a hesitation."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from lamogen.generator.labanlite.edit.blends import blended_into
from lamogen.generator.labanlite.edit.clocks import piece, pose_at
from lamogen.generator.labanlite.edit.shapes import each_phrase, stretched, with_phrases
from lamogen.generator.labanlite.edit.sizes import changed, resized
from lamogen.generator.labanlite.model.cells import ON_FLOOR_M
from lamogen.generator.labanlite.model.phrases import by_track, joined, place_at, warped
from lamogen.generator.labanlite.model.plan import FEET, FORMED, HANDS, Action, Event, Part, Phrase, Pose, Track
from lamogen.generator.labanlite.model.poses import apart, poses_of
from lamogen.generator.labanlite.model.routes import flights
from lamogen.generator.signals import smoothed

_TICK_S = 0.05
_TRUNK: tuple[Track, ...] = ("pelvis", "torso", "head")
_SINK_M, _UPRIGHT_M = 0.045, 0.8
"""Twice the force bends the knees by this much."""
_CALM = 0.3
"""A stroke begins where the body last went at this share of its top speed."""
_WIND_UP_S, _WIND_UP_SHARE, _WIND_UP_MOST = 0.42, 0.45, 2.2
_BACK = 0.5
"""A move brings the body back if it ends within this share of how far from its first pose it began."""
_FALTER_AT, _FALTER_S, _FALTER_BACK = 0.35, 0.5, 0.3


class Stroke(NamedTuple):
    """A phrase's fastest move."""

    start_s: float
    end_s: float


def _speeds(phrase: Phrase, pose: Pose) -> tuple[np.ndarray, np.ndarray]:
    """Some times, and between each two how fast the body goes, as a share of its fastest."""
    times = np.linspace(0, phrase.duration_s, max(round(phrase.duration_s / _TICK_S), 2) + 1)
    speeds = np.full(len(times) - 1, 1e-6)
    for track, events in by_track(phrase.events).items():
        if track != "travel":
            places = place_at(events, pose[track], times).tolist()
            speeds += [apart(track, a, b) for a, b in pairwise(places)]
    speeds = smoothed(speeds, 1)
    return times, speeds / speeds.max()


def _burst(speeds: np.ndarray) -> tuple[int, int]:
    peak, calm = int((speeds > 0.7).argmax()), np.flatnonzero(speeds < _CALM)
    dips = np.flatnonzero((np.diff(speeds, prepend=0) < 0) & (np.diff(speeds, append=np.inf) > 0))
    return max(calm[calm < peak] + 1, default=0), min((*calm[calm > peak], *dips[dips > peak], len(speeds)))


def _stroke(phrase: Phrase, pose: Pose) -> Stroke:
    """Of several that are nearly as fast, the first. A last move that only brings the body back is never it."""
    times, speeds = _speeds(phrase, pose)
    if aloft := flights(phrase, pose):
        return Stroke(float(times[(speeds > _CALM).argmax()]), aloft[0][0])
    first, last = _burst(speeds)
    away = [
        sum(apart(t, pose[t], at[t]) for t in FORMED) for at in (pose_at(phrase, pose, times[n]) for n in (first, last))
    ]
    if first > 2 and away[1] < _BACK * away[0] and last > 0.8 * len(speeds):
        first, last = _burst(speeds[:first] / speeds[:first].max())
    return Stroke(float(times[first]), float(times[last]))


def _snapped(phrase: Phrase, pose: Pose, snap: float) -> Phrase:
    """Fast moves get faster, and the moments between them longer. A flight keeps its time."""
    times, speeds = _speeds(phrase, pose)
    factors = snap ** (0.35 - 1.15 * np.minimum(speeds / 0.6, 1))
    factors *= snap**-0.3 / factors.mean()
    for start_s, end_s in flights(phrase, pose):
        factors[(times[1:] > start_s) & (times[:-1] < end_s)] = 1
    return warped(phrase, times, np.r_[0, np.cumsum(np.diff(times) * factors)])


def _drawn_back(phrase: Phrase, pose: Pose, at_s: float, toward: Pose, share: float, lasts_s: float) -> Phrase:
    """At a moment, the body takes some time to go a share of the way to a pose, and goes on from there."""
    now, tracks = pose_at(phrase, pose, at_s), by_track(phrase.events)
    before = piece(phrase, pose, 0, at_s) if at_s else None
    forms = {event.track: event.form for event in (before.events if before else ())}
    places: Pose = {}
    for track in (track for track in FORMED if track in tracks and not (track in FEET and now[track][1] < ON_FLOOR_M)):
        offset = share * np.subtract(toward[track], now[track])
        offset *= min(_WIND_UP_MOST / max(apart(track, now[track], tuple(now[track] + offset)), 1e-6), 1)
        offset[0] = -abs(offset[0]) if track == "pelvis" else offset[0]  # A body gathers itself downward.
        places[track] = tuple((now[track] + offset).round(4).tolist())
    back = Phrase(lasts_s, tuple(Event(t, 0, 0.8 * lasts_s, 0, at, form=forms.get(t)) for t, at in places.items()))
    onward = blended_into(piece(phrase, pose, at_s, phrase.duration_s), now | places, now, 0.3)
    return joined(filter(None, (before, back, onward)))


def _anticipated(phrase: Phrase, pose: Pose, factor: float) -> Phrase:
    """More is a move the other way before the stroke. Less hurries whatever comes before it."""
    start_s, end_s = _stroke(phrase, pose)
    if factor < 1:
        lead_s = end_s if flights(phrase, pose) or start_s < 2 * _TICK_S else start_s
        saved_s = lead_s * (1 - factor) * (0.5 if lead_s == end_s else 1)
        return warped(phrase, (0, lead_s, phrase.duration_s + 1e-6), (0, lead_s - saved_s, phrase.duration_s - saved_s))
    much = min(float(np.log2(factor)), 2)
    if aloft := flights(phrase, pose):  # A jump's anticipation is its crouch.
        times = np.linspace(0, aloft[0][0], 12)
        start_s = float(times[place_at(by_track(phrase.events)["pelvis"], pose["pelvis"], times)[:, 0].argmin()])
    return _drawn_back(
        phrase, pose, start_s, pose_at(phrase, pose, end_s), -_WIND_UP_SHARE * much, _WIND_UP_S * much**0.5
    )


def _with_strokes(action: Action, change: Callable[[Phrase, Pose], Phrase]) -> Action:
    """Each count is changed if it is a thing by itself, as a punch is, and else only the way into them."""
    poses, first = poses_of(action), bool(action.entry)
    own = range(first, first + len(action.cycle)) if action.count == 1 or not first else (0,)
    return with_phrases(action, [change(p, poses[n]) if n in own else p for n, p in enumerate(action.phrases)])


def faltering(action: Action, degree: float) -> Action:
    """It begins, draws back a little, and only then goes through with it. A jump thinks again in its crouch."""

    def falters(phrase: Phrase, pose: Pose) -> Phrase:
        start_s, end_s = _stroke(phrase, pose)
        at_s, lasts_s = start_s + _FALTER_AT * (end_s - start_s), _FALTER_S * degree
        return _drawn_back(phrase, pose, at_s, pose_at(phrase, pose, start_s), _FALTER_BACK, lasts_s)

    return _with_strokes(action, falters)


def _weighted(action: Action, force: float) -> Action:
    """A strong action comes from the trunk and from bent knees, and a light one from the limbs."""
    if any(event.form and event.form.touch for phrase in action.phrases for event in phrase.events):
        action = resized(action, size=force**0.4, tracks=_TRUNK[1:])
    else:
        action = resized(resized(action, size=force**0.2, tracks=HANDS), size=force**0.5, tracks=_TRUNK[1:])
    if "pelvis" not in action.tracks:
        return action
    middle = np.array([0, *poses_of(action)[0]["pelvis"][1:]])

    def grounded(places: np.ndarray) -> np.ndarray:
        upright = (places[:, :1] > _UPRIGHT_M) & (places[:, :1] < 0.95)
        places = np.where(upright, middle + (places - middle) * (1, 1, force**0.5, 1), places)
        return places - upright * (_SINK_M * max(float(np.log2(force)), -0.25), 0, 0, 0)

    return changed(action, "pelvis", grounded)


def with_effort(action: Action, force: float = 1, snap: float = 1, anticipation: float = 1) -> Action:
    """Each is a factor. A gait keeps its rhythm, and takes its snap as a tempo."""
    if force != 1:
        action = _weighted(action, force)
    if anticipation != 1 and not action.gait:
        action = _with_strokes(action, lambda phrase, pose: _anticipated(phrase, pose, anticipation))
    if (snap := snap * force**0.5) == 1:
        return action
    return stretched(action, snap**-0.3) if action.gait else each_phrase(action, partial(_snapped, snap=snap))


def as_asked(part: Part) -> Action:
    """Its action, with its efforts."""
    return with_effort(part.action, part.force, part.snap, part.anticipation)

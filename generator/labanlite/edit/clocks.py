"""Some of a phrase, and a phrase on another clock: with stretches of it slowed, hastened or frozen."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import asdict, replace

from lamogen.generator.labanlite.model.cells import ON_FLOOR_M
from lamogen.generator.labanlite.model.meanings import holds
from lamogen.generator.labanlite.model.path import waypoints
from lamogen.generator.labanlite.model.phrases import (
    INSTANT_S,
    arrivals,
    by_track,
    carried_on,
    hold,
    joined,
    warped,
    within,
)
from lamogen.generator.labanlite.model.plan import FEET, LIMBS, Event, Form, Phrase, Point, Pose
from lamogen.generator.labanlite.model.poses import pose_after
from lamogen.generator.labanlite.model.routes import along, route_of, travel_of
from lamogen.generator.rotations import from_rotvec, to_rotvec
from lamogen.generator.signals import ease_through

_TUMBLES_DEG = 100


class Stretch(NamedTuple):
    """Some of the old time, and how long it is to last. One that has no length of its own is a freeze."""

    first_s: float
    last_s: float
    lasts_s: float

    @classmethod
    def unchanged(cls, first_s: float, last_s: float) -> "Stretch":
        return cls(first_s, last_s, last_s - first_s)

    @property
    def frozen(self) -> bool:
        return self.last_s - self.first_s < INSTANT_S


def filled(changes: Iterable[Stretch], duration_s: float) -> list[Stretch]:
    """Some stretches, in order, and all the time that lies between them."""
    whole, time_s = [], 0.0
    for change in (*sorted(changes), Stretch(duration_s, duration_s, 0)):
        whole += [Stretch.unchanged(time_s, change.first_s), change]
        time_s = max(change.last_s, time_s)
    return [each for each in whole if each.lasts_s > INSTANT_S]


def during(stretches: Iterable[Stretch], first_s: float, last_s: float) -> list[Stretch]:
    """What of them falls in a span. A freeze between two spans belongs to the earlier."""
    found = []
    for each in stretches:
        a, b = max(each.first_s, first_s), min(each.last_s, last_s)
        if each.frozen:
            found += [each] * bool((first_s and first_s + INSTANT_S) <= each.first_s < last_s + INSTANT_S)
        elif b - a > 2 * INSTANT_S:
            found.append(Stretch(a, b, each.lasts_s * (b - a) / (each.last_s - each.first_s)))
    return found


def _eased_place(events: Sequence[Event], start: Point, time_s: float) -> Point:
    """Where a track is in mid-move, on the curve that it is performed along."""
    keys = [(0.0, start)]
    for event, end in zip(events, arrivals(events, start), strict=True):
        keys += [(event.start_s, keys[-1][1])] * (event.start_s > keys[-1][0] + INSTANT_S)
        keys += waypoints(event) or [(event.end_s, end)]
    times, places = (np.array(column) for column in zip(*keys, strict=True))
    if events[0].track in LIMBS or abs(places[:, -3:]).max() < _TUMBLES_DEG:
        return tuple(ease_through(np.array([time_s]), times, places)[0].round(4).tolist())
    # Upside down, a rotation vector jumps to its opposite.
    tilts = np.hstack([places[:, :-3], from_rotvec(np.radians(places[:, -3:])).reshape(-1, 9)])
    (eased,) = ease_through(np.array([time_s]), times, tilts)
    left, _, right = np.linalg.svd(eased[-9:].reshape(3, 3))
    return tuple(np.r_[eased[:-9], np.degrees(to_rotvec(left @ right))].round(4).tolist())


def _midway(form: Form | None, before: Form | None) -> Form | None:
    """Part of the way from one form to another, a limb has only what the two share, and its fingers' shape."""
    if not form:
        return None
    shared = {name: value for name, value in asdict(form).items() if before and getattr(before, name) == value}
    return replace(Form(**shared), shape=form.shape)


def piece(phrase: Phrase, pose: Pose, first_s: float, last_s: float) -> Phrase:
    """Timed from the first moment. A hold keeps the form that it was begun in."""
    route = route_of(phrase)
    times = np.r_[first_s, route[(route[:, 0] > first_s + INSTANT_S) & (route[:, 0] < last_s - INSTANT_S), 0], last_s]
    events = travel_of(np.column_stack([times, along(route, times)]))
    for track, own in by_track(phrase.events).items():
        if track != "travel" and (kept := within(own := carried_on(own), pose[track], first_s, last_s)):
            at = bisect(own, last_s - INSTANT_S, key=lambda event: event.start_s) - 1
            if own[at].end_s > last_s + INSTANT_S and kept[-1].target and not holds(kept[-1]):
                form = _midway(own[at].form, own[at - 1].form if at else None)
                kept[-1] = replace(kept[-1], target=_eased_place(own, pose[track], last_s), form=form)
            events += kept
    return Phrase(last_s - first_s, tuple(replace(e, start_s=max(e.start_s - first_s, 0)) for e in events))


def pose_at(phrase: Phrase, pose: Pose, time_s: float) -> Pose:
    return pose_after(piece(phrase, pose, 0, time_s), pose) if time_s > INSTANT_S else pose


def _frozen(phrase: Phrase, pose: Pose, time_s: float, lasts_s: float) -> Phrase:
    places, events = pose_at(phrase, pose, time_s), []
    for track, own in by_track(piece(phrase, pose, 0, max(time_s, 4 * INSTANT_S)).events).items():
        if track != "travel":
            form = own[-1].form if time_s > INSTANT_S or holds(own[-1]) else None
            still = replace(hold(track, 0, lasts_s, places[track]), form=form, detail=own[-1].detail[-1:])
            stays_put = track in FEET and holds(own[-1]) and places[track][1] < ON_FLOOR_M
            events.append(replace(still, target=None) if stays_put else still)
    return Phrase(lasts_s, tuple(events))


def reclocked(phrase: Phrase, pose: Pose, stretches: Iterable[Stretch]) -> Phrase:
    """The stretches of it, one after another."""
    return joined(
        _frozen(phrase, pose, each.first_s, each.lasts_s)
        if each.frozen
        else warped(piece(phrase, pose, *each[:2]), (0, each.last_s - each.first_s), (0, each.lasts_s))
        for each in stretches
    )

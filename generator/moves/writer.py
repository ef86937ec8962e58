"""From stance to stance, as a phrase's events. Before a foot leaves the floor, the weight goes onto the other."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from math import dist, sqrt

import numpy as np
from msgspec import structs

from lamogen.generator.labanlite.layout.gaits import other_foot
from lamogen.generator.labanlite.model.phrases import hold, shifted, through
from lamogen.generator.labanlite.model.plan import FEET, HANDS, Event, Form, Phrase, Track
from lamogen.generator.labanlite.model.poses import SHOULDERS_M, UPPER, apart, eased_route, reach
from lamogen.generator.labanlite.model.routes import travel_of
from lamogen.generator.moves.stance import ANKLE_M, Stance
from lamogen.generator.rotations import angle_between, length, rotate, unit

LOWER: tuple[Track, ...] = (*FEET, "pelvis")
_SHIFT_S, _SHIFT_SHARE = 0.35, 0.75
_STRAIGHT_ARM_M = 0.46
_EASED = np.array([(1 - share, share) for share in (0.17, 0.5, 0.83)])
"""The weights of a move's two ends at each quarter of its time."""
_QUICKEST_S, _INSTANT_S = 0.4, 0.05


def changes(a: Stance, b: Stance, track: Track) -> bool:
    if track in a.down and track in b.down:
        return dist(a.ends[track], b.ends[track]) > 0.01 or a.form(track) != b.form(track)
    moved = apart(track, a.places[track], b.places[track]) > 0.08 or (
        track == "pelvis" and dist(a.pelvis, b.pelvis) > 0.005
    )
    return moved or a.form(track) != b.form(track)


def _form(a: Stance, b: Stance, track: Track) -> Form | None:
    """None for a track that only helps, since a form makes its target exact."""
    return b.form(track) if track in a.forms or track in b.forms else None


def _steps(a: Stance, b: Stance, foot: Track) -> bool:
    return not (foot in a.down and foot in b.down) or dist(a.ends[foot], b.ends[foot]) > 0.01


def _seconds(a: Stance, b: Stance, tracks: Collection[Track]) -> float:
    """An easy pace. As in Fitts's law, a move twice as far takes much less than twice as long."""
    gaps = [apart(track, a.places[track], b.places[track]) for track in tracks]
    return _QUICKEST_S + 0.19 * sqrt(max([*gaps, 25 * dist(a.pelvis, b.pelvis) * ("pelvis" in tracks)]))


def _stages(a: Stance, b: Stance) -> list[tuple[Stance, float]]:
    """The stances that the legs go through, each with the time that it takes."""
    moving = sorted((foot for foot in FEET if _steps(a, b, foot) and changes(a, b, foot)), key=a.bearing.__contains__)
    stages, now = list[tuple[Stance, float]](), a
    for foot in moving if a.stands else ():
        if foot in now.bearing and other_foot(foot) in now.down:
            over = now.with_limb(foot, now.offset(foot), now.form(foot)).pelvis - now.pelvis
            stages.append((now := replace(now, sway=now.sway + _SHIFT_SHARE * over * (1, 0, 1)), _SHIFT_S))
        if foot != moving[-1]:
            after = replace(now.with_limb(foot, b.ends[foot], b.form(foot), foot in b.down), sway=a.sway)
            stages.append((after, _seconds(now, after, [foot])))
            now = after
    return [*stages, (b, _seconds(now, b, LOWER))]


def _foot_event(a: Stance, b: Stance, foot: Track, start_s: float, duration_s: float) -> Event:
    """A straight leg swings round its hip."""
    source, goal = a.places[foot], b.places[foot]
    event, offsets = reach(foot, start_s, duration_s, source, goal), np.array([a.offset(foot), b.offset(foot)])
    if dist(source, goal) < 0.35 or length(offsets).min() < 0.78 or (foot in a.down and foot in b.down):
        return event
    hip = (a.hip(foot) - a.pelvis * (1, 0, 1) + b.hip(foot) - b.pelvis * (1, 0, 1)) / 2
    middle = hip + unit(offsets.sum(0)) * length(offsets).mean() - (0, ANKLE_M, 0)
    return through(event, [middle.clip((-9, 0.06, -9)), goal])


def _hand_event(a: Stance, b: Stance, hand: Track, start_s: float, duration_s: float) -> Event:
    """A straight arm swings round its shoulder. To or from overhead it stays in one plane with the trunk."""
    source, goal, ends = a.places[hand], b.places[hand], np.array([a.ends[hand] @ a.chest, b.ends[hand] @ b.chest])
    aimed = any(each.form(hand).bend_deg is not None for each in (a, b)) and not (
        a.form(hand).touch or b.form(hand).touch
    )
    apart_rad = float(angle_between(*ends))
    if (
        not aimed
        or length(ends).min() < _STRAIGHT_ARM_M
        or apart_rad < 0.3
        or (ends[:, 0] * SHOULDERS_M[hand][0]).min() < -0.03
    ):
        return reach(hand, start_s, duration_s, source, goal)
    if unit(ends)[:, 1].min() < -0.95:  # From hanging, or to it.
        high = ends[ends[:, 1].argmax()]
        out = unit(high * (1, 0, 1) if length(high[::2]) > 0.04 else np.array([3 * SHOULDERS_M[hand][0], 0, 1]))
        angles = _EASED @ np.arccos(-unit(ends)[:, 1])
        ways = np.outer(np.sin(angles), out) - np.outer(np.cos(angles), (0, 1, 0))
    else:  # An arm that goes to the opposite side passes by the front, or by hanging.
        ways = unit(np.sin(_EASED * apart_rad) @ unit(ends) + 0.2 * (apart_rad > 2.8) * np.array([0, -1, 0.3]))
    chests = np.tensordot(_EASED, [a.chest, b.chest], 1)
    places = rotate(chests, ways * (_EASED @ length(ends))[:, None] + SHOULDERS_M[hand])
    return through(Event(hand, start_s, duration_s), [*places, goal])


class Writer:
    """It writes only `tracks`."""

    def __init__(self, stance: Stance, tracks: Collection[Track]) -> None:
        self.stance, self.tracks = stance, tracks
        self._time_s, self._events, self._begun = 0.0, list[Event](), False

    def _lower(self, a: Stance, b: Stance, start_s: float, duration_s: float) -> None:
        for foot in FEET:
            if _steps(a, b, foot) and changes(a, b, foot):
                event = _foot_event(a, b, foot, start_s, duration_s)
            elif a.form(foot) != b.form(foot) and not self._begun:  # A hold that opens a score has its form at once.
                self._events.append(
                    structs.replace(hold(foot, start_s, start_s + _INSTANT_S, a.places[foot]), form=a.form(foot))
                )
                event = hold(foot, start_s + _INSTANT_S, start_s + duration_s, b.places[foot])
            else:
                event = hold(foot, start_s, start_s + duration_s, b.places[foot])
            self._events.append(structs.replace(event, form=b.form(foot)))
        self._events.append(Event("pelvis", start_s, duration_s, 0, b.places["pelvis"], form=_form(a, b, "pelvis")))
        self._events += shifted(travel_of(eased_route((b.pelvis - a.pelvis)[::2], duration_s)), start_s)

    def go(self, goal: Stance, pace: float = 1.0) -> None:
        """In the time that it needs, times `pace`."""
        upper = [track for track in UPPER if track in self.tracks and changes(self.stance, goal, track)]
        lower = "pelvis" in self.tracks and any(changes(self.stance, goal, track) for track in LOWER)
        if not (upper or lower):
            return
        stages = _stages(self.stance, goal) if lower else []
        needed_s = sum(seconds for _, seconds in stages)
        duration_s = round(pace * max(needed_s, _seconds(self.stance, goal, upper)), 2)
        start_s, now = self._time_s, self.stance
        for stage, seconds in stages:
            self._lower(now, stage, start_s, seconds * duration_s / needed_s)
            start_s, now = start_s + seconds * duration_s / needed_s, stage
        for track in upper:
            event = Event(track, self._time_s, duration_s, 0, goal.places[track])
            if track in HANDS:
                event = _hand_event(self.stance, goal, track, self._time_s, duration_s)
            self._events.append(structs.replace(event, form=_form(self.stance, goal, track)))
        self.stance, self._time_s, self._begun = goal, self._time_s + duration_s, True

    def glide(self, stances: Sequence[Stance], cuts: Mapping[Track, Sequence[int]], duration_s: float) -> None:
        """Through evenly timed stances with no stop. A track's events end at its cuts, which count from 1."""
        step_s, usual, both = duration_s / len(stances), max(cuts.values(), key=len), [self.stance, *stances]
        for track in self.tracks:
            moves = any(changes(self.stance, each, track) for each in stances)
            for first, last in pairwise((0, *cuts.get(track, usual))) if moves else ():
                event = Event(
                    track,
                    self._time_s + first * step_s,
                    (last - first) * step_s,
                    form=both[last].form(track) if track in cuts else both[last].forms.get(track),
                )
                event = through(event, [each.places[track] for each in both[first + 1 : last + 1]])
                if track in FEET and all(track in each.down for each in both):
                    event = structs.replace(
                        hold(track, event.start_s, event.end_s, both[last].places[track]), form=event.form
                    )
                self._events.append(event)
        if "pelvis" in self.tracks:
            places = np.array([each.pelvis for each in both])[:, ::2] - self.stance.pelvis[::2]
            route = np.column_stack([step_s * np.arange(len(both)), places, np.zeros(len(both))])
            self._events += shifted(travel_of(route), self._time_s)
        self.stance, self._time_s, self._begun = stances[-1], self._time_s + duration_s, True

    def wait(self, seconds: float) -> None:
        self._time_s += seconds

    def phrase(self) -> Phrase | None:
        """What has been written since the last one."""
        phrase = Phrase(self._time_s, tuple(self._events)) if self._time_s else None
        self._time_s, self._events = 0.0, []
        return phrase

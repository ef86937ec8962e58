"""When things happen in a phrase: its take-offs and landings, its tops and bottoms, its reaches and touches."""

from collections.abc import Collection
from typing import NamedTuple, get_args

import numpy as np

from lamogen.generator.labanlite.layout.guide import guide_of
from lamogen.generator.labanlite.model.meanings import holds
from lamogen.generator.labanlite.model.phrases import INSTANT_S, by_track
from lamogen.generator.labanlite.model.plan import FEET, HANDS, LIMBS, STANDING, Phrase, Pose, Score, Track
from lamogen.generator.labanlite.model.routes import flights, stances
from lamogen.generator.rotations import length
from lamogen.tools.arguments import Moment

EVENTS: tuple[str, ...] = get_args(Moment)
PHASES = {"down": ("top", "bottom"), "up": ("bottom", "top")}

_FINE_FPS, _MOST_SAMPLES = 120, 200_000
_SPINE_M, _CHEST_TO_HEAD_M = 0.2, 0.45
_WEIGHTS: dict[Track, float] = {"pelvis": 2.0, "head": 1.5, **dict.fromkeys(FEET, 1.0), **dict.fromkeys(HANDS, 0.4)}
"""How much each one's rise and fall counts in deciding what an action is about."""
_LEAST_M, _LEVEL_SHARE, _MEET_M, _PARTED_M = 0.02, 1e-4, 0.16, 0.14
_PAUSE_S, _AIRBORNE_S = 0.6, 0.06


class Found(NamedTuple):
    spans: list[tuple[float, float]]
    """Each is a moment, unless the body pauses there."""
    strength: float
    """Of several parts that have the event, those that have it most are meant."""


def peaks(curve: np.ndarray, fps: float, duration_s: float) -> list[tuple[float, float]]:
    """Those that stand out by half of its range. One that is level for a short time is at its middle."""
    from scipy.signal import find_peaks

    extent, found = np.ptp(curve), list[tuple[float, float]]()
    for peak in find_peaks(np.r_[curve.min() - extent, curve, curve.min() - extent], prominence=extent / 2)[0] - 1:
        lower = np.flatnonzero(np.r_[True, curve < curve[peak] - _LEVEL_SHARE * extent, True]) - 1
        at = lower.searchsorted(peak)
        first, last = float(lower[at - 1] + 1) / fps, min(float(lower[at] - 1) / fps, duration_s)
        if last - first < _PAUSE_S:
            ends = lower[at] == len(curve)
            first = last = 0.0 if not first else duration_s if ends else (first + last) / 2
        if curve[peak] > curve.max() - extent / 2 and (first, last) not in found:
            found.append((first, last))
    return found


def meetings(gap_m: np.ndarray, fps: float, duration_s: float) -> list[tuple[float, float]]:
    """When two hands come together. Between claps they part much less than they do at rest, so wider gaps are alike."""
    if gap_m.min() > _MEET_M or np.ptp(gap_m) < _LEAST_M:
        return []
    return peaks(-gap_m.clip(max=gap_m.min() + _PARTED_M), fps, duration_s)


def _extremes(name: str, phrase: Phrase, pose: Pose, tracks: Collection[Track]) -> Found:
    fps = min(_FINE_FPS, _MOST_SAMPLES / phrase.duration_s)
    score = Score(phrase.duration_s, pose, {track: tuple(own) for track, own in by_track(phrase.events).items()})
    lanes = {t: lane.places for t, lane in guide_of(score, fps, round(phrase.duration_s * fps) + 1).lanes.items()}
    if name == "touch":
        spans = meetings(length(lanes[HANDS[0]] - lanes[HANDS[1]]), fps, phrase.duration_s)
        return Found(spans, 0.5 * bool(spans))
    if name == "reach":
        curves = {foot: length(lanes[foot][:, ::2]) for foot in FEET}
        curves |= {hand: length(lanes[hand] - STANDING[hand]) for hand in HANDS}
    else:
        hips, bend = (lanes[track][:, -9:].reshape(-1, 3, 3) for track in ("pelvis", "torso"))
        curves = {limb: lanes[limb][:, 1] for limb in LIMBS} | {"pelvis": lanes["pelvis"][:, 0]}
        curves["head"] = curves["pelvis"] + _SPINE_M * hips[:, 1, 1] + _CHEST_TO_HEAD_M * (hips @ bend)[:, 1, 1]
    sizes = {
        track: float(np.ptp(curve)) * (1 if name == "reach" else _WEIGHTS[track])
        for track, curve in curves.items()
        if track in tracks or (track == "head" and "torso" in tracks)
    }
    leading = max(sizes, key=sizes.__getitem__, default=None)
    if not leading or sizes[leading] < _LEAST_M:
        return Found([], 0)
    # Limbs that take turns, as the legs of a march do, each have their own.
    pair = [
        t for t in (FEET if leading in FEET else HANDS) if leading in LIMBS and sizes.get(t, 0) > sizes[leading] / 2
    ]
    curve = np.max([curves[track] for track in pair or [leading]], axis=0)
    curve = curve if np.ptp(curve) > _LEAST_M else curves[leading]
    return Found(peaks(-curve if name == "bottom" else curve, fps, phrase.duration_s), sizes[leading])


def footfalls(phrase: Phrase, pose: Pose, lifts: bool = False) -> list[float]:
    """When either foot comes down, or when it `lifts`."""
    tracks = by_track(phrase.events)
    down = (stance for foot in FEET for stance in stances(tracks.get(foot, ()), pose[foot], phrase.duration_s))
    times = {round(stance.end_s if lifts else stance.start_s, 4) for stance in down}
    return sorted(time for time in times if (time < phrase.duration_s - INSTANT_S if lifts else time > INSTANT_S))


def occurrences(name: str, phrase: Phrase, pose: Pose, tracks: Collection[Track]) -> Found:
    """Of one of `EVENTS`. Where the body never leaves the floor, a take-off and a landing are those of one foot."""
    if name in ("takeoff", "landing"):
        if not set(FEET) & set(tracks):
            return Found([], 0)
        airborne = flights(phrase, pose, _AIRBORNE_S)
        times = [flight[name == "landing"] for flight in airborne] or footfalls(phrase, pose, name == "takeoff")
        return Found([(time, time) for time in times], max((end - start for start, end in airborne), default=1e-3))
    touches = {e.end_s for e in phrase.events if name == "touch" and e.form and e.form.touch and not holds(e)}
    return Found([(time, time) for time in sorted(touches)], 1) if touches else _extremes(name, phrase, pose, tracks)

"""Making an action higher, deeper, wider, longer in the stride, or bigger all round."""

from collections.abc import Callable, Collection

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.edit.fits import in_flight
from lamogen.generator.labanlite.edit.shapes import each_phrase, with_phrases
from lamogen.generator.labanlite.model.phrases import joined, through, unarrived, warped
from lamogen.generator.labanlite.model.plan import FEET, HANDS, STANDING, TRACKS, Action, Event, Phrase, Pose, Track
from lamogen.generator.labanlite.model.poses import SHOULDERS_M, poses_of
from lamogen.generator.labanlite.model.routes import flights, rerouted, route_of, with_route
from lamogen.generator.rotations import length, unit

_ARM_M, _LEG_M = 0.495, 0.83
_HIP_OVER_SOLE_M = 0.84
_TIPTOE_PELVIS_M = 1.0
_DEEPEST_PELVIS_M = 0.3
_KNEE_LIFT_M = 0.35
_TUMBLE_DEG, _LEAST_LEAP_M = 100, 0.05
TRAVELS_M = 0.12
"""An action that gets further than this in a count goes somewhere."""

Change = Callable[[np.ndarray], np.ndarray]


def _places(action: Action, track: Track) -> np.ndarray:
    """Where a track starts its cycle, and every waypoint in it."""
    start = poses_of(action)[bool(action.entry)][track]
    moves = (event for phrase in action.cycle for event in phrase.events if event.track == track and event.target)
    return np.array([start, *(place for event in moves for place in (*event.via, event.target))])


def _within_reach(track: Track, old: np.ndarray, new: np.ndarray) -> np.ndarray:
    """A limb keeps the height asked of it, as far as it can, by coming closer to the body."""
    if track not in FEET + HANDS:
        return new
    root = SHOULDERS_M[track] if track in HANDS else np.array([STANDING[track][0], _HIP_OVER_SOLE_M, 0])
    reach = np.maximum(length(old - root), _ARM_M if track in HANDS else _LEG_M)
    offsets = new - root
    up = np.clip(offsets[:, 1], -reach, np.maximum(0.97 * reach, old[:, 1] - root[1]))
    offsets *= np.minimum(np.sqrt(reach**2 - up**2) / np.maximum(length(offsets[:, ::2]), 1e-6), 1)[:, None]
    offsets[:, 1] = up
    return np.where((new[:, 1:2] > 0.2) | (track in HANDS), root + offsets, new)


def changed(action: Action, track: Track, change: Change, upright: bool = True) -> Action:
    def moved(event: Event) -> Event:
        if event.track != track or event.target is None:
            return event
        old = np.array([*event.via, event.target])
        new = _within_reach(track, old, change(old)) if upright else change(old)
        if np.allclose(old, new, atol=1e-3):
            return event
        event = unarrived(through(event, new))
        return replace(event, form=event.form and replace(event.form, bend_deg=None))

    phrases = [Phrase(phrase.duration_s, tuple(map(moved, phrase.events))) for phrase in action.phrases]
    opening = dict(action.opening)
    if track in opening or (track in FEET and track in action.tracks):
        opening[track] = tuple(change(np.array([opening.get(track, STANDING[track])]))[0].round(4).tolist())
    return replace(with_phrases(action, phrases), opening=opening)


def _scaled(action: Action, track: Track, about: np.ndarray | tuple[float, ...], factors: np.ndarray | float) -> Action:
    return changed(action, track, lambda places: about + (places - about) * factors)


def travel_m(action: Action) -> np.ndarray:
    """(2,) how far one count goes to the left and forward."""
    return route_of(joined(action.cycle))[-1, 1:3] / len(action.cycle)


def leaps(action: Action) -> bool:
    return any(map(flights, action.phrases, poses_of(action)))


def carried_further(action: Action, extra_m: np.ndarray) -> Action:
    """A jump with each count's flights carrying it further by (left, forward)."""

    def further(phrase: Phrase, pose: Pose) -> Phrase:
        if not (airborne := flights(phrase, pose)):
            return phrase
        route, done = in_flight(route_of(phrase), airborne)
        route[:, 1:3] += np.outer(done, extra_m)
        return with_route(phrase, route)

    return each_phrase(action, further)


def _strided(action: Action, factor: float) -> Action:
    travel = travel_m(action)
    if not action.gait and leaps(action):
        return carried_further(action, travel * (factor - 1))
    way = unit(travel) * (length(travel) > 0.02)

    def stretched(phrase: Phrase) -> np.ndarray:
        route = route_of(phrase)
        route[:, 1:3] += np.outer(route[:, 1:3] @ way, way) * (factor - 1)
        return route

    if not action.gait:
        return each_phrase(action, lambda phrase, pose: rerouted(phrase, pose, stretched(phrase)))
    ahead = np.insert(way, 1, 0)
    for foot in FEET:
        rest = STANDING[foot]
        action = changed(action, foot, lambda at, rest=rest: at + np.outer((at - rest) @ ahead, ahead) * (factor - 1))  # type: ignore[misc]
    return with_phrases(action, [with_route(phrase, stretched(phrase)) for phrase in action.phrases])


def _longer_flights(phrase: Phrase, pose: Pose, factor: float) -> Phrase:
    old = np.array([0, *np.ravel(flights(phrase, pose)), phrase.duration_s])
    spans = np.diff(old)
    spans[1::2] = np.clip(spans[1::2] * factor, 0.2, 1.15)
    return warped(phrase, old, np.r_[0, np.cumsum(spans)])


def _mid_swing(places: np.ndarray) -> np.ndarray:
    return (places[:, 1] > 0.01) * np.clip(1.3 - abs(places[:, 2] - 0.05) / 0.3, 0, 1)


def _raised(action: Action, factor: float, tracks: Collection[Track]) -> Action:
    """The feet go higher if they leave the floor by much, and otherwise the hands."""
    feet = [foot for foot in FEET if foot in tracks and foot in action.tracks]
    jumps = bool(feet) and leaps(action)
    if jumps:
        pelvis = _places(action, "pelvis")
        spare_m, tumbles = pelvis[:, 0].max() - _TIPTOE_PELVIS_M, length(pelvis[:, 1::2]).max() > _TUMBLE_DEG
        if tumbles and spare_m < _LEAST_LEAP_M:
            return action
        action = each_phrase(action, lambda phrase, pose: _longer_flights(phrase, pose, factor**0.5))
        lift = np.array([factor - 1, 0, 0, 0])
        action = changed(action, "pelvis", lambda at: at + np.maximum(at[:, :1] - _TIPTOE_PELVIS_M, 0) * lift)
        if tumbles:  # Feet that pass over the body rise with it. Scaled, they would pass through it.
            rise = np.array([0, spare_m * (factor - 1), 0])
            for foot in feet:
                action = changed(action, foot, lambda at: at + np.minimum(at[:, 1:2] / _LEG_M, 1) * rise, False)
            return action
    lifted = [foot for foot in feet if jumps or action.gait or _places(action, foot)[:, 1].max() > 0.15]
    for track in lifted or [hand for hand in HANDS if hand in tracks] or feet:
        action = _scaled(action, track, STANDING[track], np.array([1, factor, 1]))
    for foot in lifted if action.gait and factor > 1 else ():  # A swing is highest behind; a high step is so in front.
        action = changed(action, foot, lambda at: at + np.outer(_mid_swing(at), (0, _KNEE_LIFT_M * (factor - 1), 0)))
    return action


def _deepened(action: Action, factor: float, tracks: Collection[Track]) -> Action:
    """The pelvis sinks further if it sinks by much, and otherwise the trunk bends further."""
    standing = STANDING["pelvis"][0]

    def sunk(places: np.ndarray) -> np.ndarray:
        height = places[:, 0]
        lower = np.maximum(
            height - np.maximum(standing - height, 0) * (factor - 1), np.minimum(height, _DEEPEST_PELVIS_M)
        )
        return np.column_stack([lower, places[:, 1:]])

    sinks = "pelvis" in tracks and _places(action, "pelvis")[:, 0].min() < standing - 0.15
    if "pelvis" in tracks:
        action = changed(action, "pelvis", sunk)
    for track in () if sinks else ("pelvis", "torso", "head"):
        if track in tracks:
            factors = np.array([1, factor, 1, factor])[-len(STANDING[track]) :]
            action = _scaled(action, track, STANDING[track], factors)
    return action


def _widened(action: Action, factor: float, tracks: Collection[Track]) -> Action:
    sideways = abs(travel_m(action)[0]) > TRAVELS_M
    if sideways and "travel" in tracks:
        action = _strided(action, factor)
    for track in HANDS if sideways else FEET + HANDS:
        if track in tracks:
            # A hand keeps its innermost place, so that a wider clap still meets.
            outward = np.sign(STANDING[track][0])
            inmost = outward * (outward * _places(action, track)[:, 0]).min() if track in HANDS else 0
            wider = factor if track in HANDS or action.gait else factor**2.2  # A stance is narrow to begin with.
            action = _scaled(action, track, (inmost, 0, 0), np.array([wider, 1, 1]))
    return action


def _enlarged(action: Action, factor: float, tracks: Collection[Track]) -> Action:
    for track in (*HANDS, "torso", "head", "pelvis"):
        if track in tracks and track in action.tracks:
            places = _places(action, track)
            about = places.mean(0) if action.gait or action.verbatim else places[0]
            factors = np.array([1, factor, factor, factor])[-places.shape[1] :]
            action = _scaled(action, track, about, factors)
    lower = [track for track in (*FEET, "pelvis") if track in tracks]
    if "pelvis" in tracks and _places(action, "pelvis")[:, 0].min() < STANDING["pelvis"][0] - 0.15:
        action = _deepened(action, factor, ["pelvis"])
    action = _raised(action, factor, lower)
    return _strided(action, factor) if "travel" in tracks else action


def resized(
    action: Action,
    height: float = 1,
    depth: float = 1,
    width: float = 1,
    stride: float = 1,
    size: float = 1,
    tracks: Collection[Track] = TRACKS,
) -> Action:
    """Each factor scales an excursion: of jumps, kicks and raised hands; of sinking and bending; sideways; in
    travel; and of everything. Only the given tracks change, except that a stride always moves feet and travel."""
    for factor, change in ((height, _raised), (depth, _deepened), (width, _widened), (size, _enlarged)):
        if factor != 1:
            action = change(action, factor, tracks)
    return action if stride == 1 else _strided(action, stride)

"""From a motion and the frames at which to cut it, to an action."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
from msgspec.structs import replace

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS, pair
from lamogen.generator.labanlite.detect.detector import detect
from lamogen.generator.labanlite.edit.blends import unhurried
from lamogen.generator.labanlite.edit.shapes import with_phrases
from lamogen.generator.labanlite.model.meanings import Kind, meaning_of
from lamogen.generator.labanlite.model.path import corners, floor_points, to_body, waypoints
from lamogen.generator.labanlite.model.phrases import joined
from lamogen.generator.labanlite.model.plan import FEET, HANDS, STANDING, Action, Event, Phrase, Point, Pose, Track
from lamogen.generator.labanlite.model.poses import UPPER, apart, link, poses_of
from lamogen.generator.rotations import length
from lamogen.generator.signals import smoothstep
from lamogen.knowledge_base.captured.cycles import AXES, chained, landings, shapes

_STRAY_M = 0.3
_STRAY_DEG = 30
_CLOSING_S, _CLOSABLE = 0.5, 3.5
_LIFTED_M = 0.4
_PALM_TO_PALM_M = 0.045
"""Between the wrists."""


def phrases_between(motion: Motion, edges: Sequence[int], straight: bool = False) -> tuple[Pose, list[Phrase]]:
    """The pose at the first edge, and a phrase from each edge to the next."""
    score = detect(motion, edges, straight)
    opening = dict(score.opening)
    for event in score.events:
        if event.track != "travel" and event.target and round(event.end_s * CORPUS_FPS) == edges[0]:
            opening[event.track] = event.target
    timed = [(round(event.start_s * CORPUS_FPS), event) for event in score.events]
    return opening, [
        Phrase(
            (stop - start) / CORPUS_FPS,
            tuple(replace(e, start_s=(at - start) / CORPUS_FPS) for at, e in timed if start <= at < stop),
        )
        for start, stop in pairwise(edges)
    ]


def _repeating(cycle: Motion, edges: Sequence[int], direction: str | None, straight: bool = False) -> Action:
    """The cycle is read in the midst of its own repeats, where the detector sees no start or end."""
    _, phrases = phrases_between(chained([cycle] * 5), edges, straight or direction in AXES)
    ending: Pose = {
        event.track: event.target for event in phrases[-1].events if event.target and event.track != "travel"
    }
    travel = np.array(AXES.get(direction or "", (0, 0, 0))) * length(cycle.root[-1] - cycle.root[0])
    return Action(tuple(_steered(phrases, np.array([travel[0], travel[2], 0]))), opening=ending)


def gait_action(stride: Motion, direction: str) -> Action:
    right, left = landings(stride)
    return replace(_repeating(stride, [right, left, right + len(stride) - 1], direction), gait=True, count=4)


def loop_action(cycle: Motion, direction: str | None, beats: int = 1, straight: bool = False) -> Action:
    """It opens where it is most like standing still, and is cut into `beats` counts."""
    period, repeated = len(cycle) - 1, chained([cycle] * 3)
    shape = shapes(repeated)
    feet = repeated.positions[:, pair("ankle")]
    unrest = (
        length(feet[:, 0] - feet[:, 1])
        + 4 * repeated.sole_heights.max(1)
        + 0.3 * repeated.positions[:, pair("wrist"), 1].sum(1)
        - repeated.root[:, 1]
        + length(np.gradient(shape, axis=0))
    )
    start = period + int(unrest[period : 2 * period].argmin())
    return _repeating(cycle, [start + round(period * beat / beats) for beat in range(beats + 1)], direction, straight)


def single_action(motion: Motion, cuts: Sequence[int] = (), straight: bool = False) -> Action:
    """All one count; or an entry up to the first cut, a count between each two, and an exit from the last."""
    edges = sorted({0, *cuts, len(motion)})
    opening, phrases = phrases_between(motion, edges, straight)
    entry = phrases.pop(0) if cuts and cuts[0] > 0 else None
    exit = phrases.pop() if cuts and cuts[-1] < len(motion) else None
    return Action(tuple(phrases), entry, exit, opening)


def _path(phrases: Sequence[Phrase]) -> np.ndarray:
    """(N, 4) time, x, z and heading, at the start and after each travel event."""
    starts = np.cumsum([0, *(phrase.duration_s for phrase in phrases)]).tolist()
    timed = zip(starts, phrases, strict=False)
    return corners([replace(e, start_s=at + e.start_s) for at, p in timed for e in p.events if e.track == "travel"])


def _steered(phrases: Sequence[Phrase], goal: np.ndarray) -> list[Phrase]:
    """Bend the travel evenly, so that it ends at an x, z and heading."""
    keys = _path(phrases)
    path = keys[:, 1:] + keys[:, :1] / keys[-1, 0] * (goal - keys[-1, 1:])
    moves = to_body(floor_points(path[1:]), path[:-1])
    turns = np.diff(np.degrees(path[:, 2]).round(1)).round(1)
    targets = map(tuple, (np.column_stack([moves[:, [0, 2]].round(3), turns]) + 0.0).tolist())
    return [
        replace(
            phrase, events=tuple(replace(e, target=next(targets)) if e.track == "travel" else e for e in phrase.events)
        )
        for phrase in phrases
    ]


def straightened(action: Action) -> Action:
    """Take out stray travel: the cycle stays put or follows an axis, and turns by quarters, if it nearly does so."""
    _, x, z, heading = _path(action.cycle)[-1]
    quarters = np.round(heading / (np.pi / 2)) * np.pi / 2
    place = np.array([x, z])
    place[abs(place) < max(_STRAY_M, 0.4 * abs(place).max())] = 0
    turn = quarters if abs(heading - quarters) < np.radians(_STRAY_DEG) else heading
    return replace(action, cycle=tuple(_steered(action.cycle, np.array([*place, turn]))))


def rooted(action: Action) -> Action:
    """Both feet stay planted throughout, whatever shuffling the capture has."""
    hold = meaning_of(Kind.HOLD, (0, 0, 0))
    stance = {foot: (action.opening[foot][0], 0.0, action.opening[foot][2]) for foot in FEET}

    def still(phrase: Phrase) -> Phrase:
        events = [Event(foot, 0.0, phrase.duration_s, hold) for foot in FEET]
        return replace(phrase, events=(*events, *(event for event in phrase.events if event.track not in FEET)))

    entry, exit = (phrase and still(phrase) for phrase in (action.entry, action.exit))
    return replace(
        action, cycle=tuple(map(still, action.cycle)), entry=entry, exit=exit, opening=action.opening | stance
    )


def _placed(action: Action, tracks: Sequence[Track], move: Callable[[Track, np.ndarray], np.ndarray]) -> Action:
    """With other places for some tracks, which are near enough to keep their detail symbols."""

    def places(track: Track, *points: Point) -> list[Point]:
        return list(map(tuple, (move(track, np.array(points)).round(2) + 0.0).tolist()))

    def moved(event: Event) -> Event:
        if event.track not in tracks or not event.target:
            return event
        *via, target = places(event.track, *event.via, event.target)
        return replace(event, via=tuple(via), target=target)

    phrases = [replace(phrase, events=tuple(map(moved, phrase.events))) for phrase in action.phrases]
    opening = action.opening | {track: places(track, action.opening[track])[0] for track in tracks}
    return replace(with_phrases(action, phrases), opening=opening)


def narrowed(action: Action, stance_m: float) -> Action:
    """The feet moved along the floor, so that it opens in a stance no further than this from the standing one.

    The body stays over a foot that bears it alone, so in a kick only the other is moved, and only while it is low.
    """
    left, right = (np.subtract(action.opening[foot], STANDING[foot]) * (1, 0, 1) for foot in FEET)
    excess = 1 - min(stance_m / max(float(length(left - right)), 1e-6), 1)
    events = (event for phrase in action.phrases for event in phrase.events if event.track in FEET)
    lifted = {event.track for event in events if event.target and event.target[1] > _LIFTED_M}
    if len(lifted) == 1:
        shift = excess * (left - right) * (1 if FEET[0] in lifted else -1)
        return _placed(action, [*lifted], lambda _, places: places - shift * (1 - places[:, 1:2] / _LIFTED_M).clip(0))
    spare = dict(zip(FEET, (left, right), strict=True))
    return _placed(action, FEET, lambda foot, places: places - excess * spare[foot])


def reaching(action: Action, factor: float) -> Action:
    """With the hands going further forward from where they start."""
    return _placed(action, HANDS, lambda hand, at: at + (factor - 1) * (at - action.opening[hand]).clip(0) * (0, 0, 1))


def meeting(action: Action) -> Action:
    """With the hands moved together, so that they are palm to palm where two of their events end nearest."""
    left, right = ([e.target for p in action.cycle for e in p.events if e.track == hand and e.target] for hand in HANDS)
    spare = min((np.subtract(one, other) for one in left for other in right), key=length) - (_PALM_TO_PALM_M, 0, 0)
    return _placed(action, HANDS, lambda hand, at: at + spare * (HANDS.index(hand) - 0.5))


def leaning(action: Action, factor: float) -> Action:
    """With the trunk's pitch scaled."""
    return _placed(action, ("pelvis", "torso"), lambda _, at: at * np.array([1, factor, 1, 1])[-at.shape[1] :])


def from_rest(action: Action, held: bool) -> Action:
    """A gesture with the way into it from rest and, unless it is held, the way back, as a written one has."""
    poses, rest = poses_of(action), {track: STANDING[track] for track in action.tracks}
    into = link(STANDING, {track: poses[0][track] for track in action.tracks})
    back = None if held else link(poses[-1], rest)
    into, back = (way and unhurried(way, pose) for way, pose in ((into, STANDING), (back, poses[-1])))
    entry, exit = ([*filter(None, ways)] for ways in ((into, action.entry), (action.exit, back)))
    opening = {} if into else action.opening
    return replace(action, entry=joined(entry) if entry else None, exit=joined(exit) if exit else None, opening=opening)


def closed(action: Action) -> Action:
    """The cycle ends where it began, so that it repeats without a join. The feet are left to step there."""
    first, poses = bool(action.entry), poses_of(action)
    start, end, last = poses[first], poses[first + len(action.cycle)], action.cycle[-1]
    closing_s = min(_CLOSING_S, last.duration_s / 2)
    gaps = {track: np.subtract(start[track], end[track]) for track in (*UPPER, "pelvis") if track in action.tracks}
    gaps = {track: gap for track, gap in gaps.items() if apart(track, start[track], end[track]) < _CLOSABLE}

    def nearer(event: Event) -> Event:
        if event.track not in gaps or not event.target:
            return event
        times, places = map(np.array, zip(*waypoints(event), strict=True))
        places = places + np.outer(smoothstep((times - last.duration_s) / closing_s + 1), gaps[event.track])
        *via, target = map(tuple, (places.round(2) + 0.0).tolist())
        return replace(event, via=tuple(via), target=target)

    return replace(action, cycle=(*action.cycle[:-1], replace(last, events=tuple(map(nearer, last.events)))))

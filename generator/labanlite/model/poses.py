"""Where a phrase leaves the body, and the short moves that link one pose to another."""

from collections.abc import Sequence
from math import atan2, cos, dist, hypot, pi, sin

import numpy as np

from lamogen.generator.body.skeleton import HUMAN, JOINT
from lamogen.generator.labanlite.model.cells import ON_FLOOR_M
from lamogen.generator.labanlite.model.phrases import arrivals, by_track, joined, through
from lamogen.generator.labanlite.model.plan import FEET, HANDS, STANDING, Action, Event, Phrase, Point, Pose, Track
from lamogen.generator.labanlite.model.routes import carried, route_of, stances, travel_of
from lamogen.generator.rotations import length, unit

UPPER: tuple[Track, ...] = (*HANDS, "torso", "head")
FAR_M = 0.5
"""A hand that is this far from where it is wanted is somewhere else altogether."""
UPRIGHT = 0.5
"""A trunk is upright if its axis rises by more than this share of its length."""
SHOULDERS_M: dict[Track, np.ndarray] = {
    hand: HUMAN.rest_m[JOINT[hand.replace("hand", "shoulder")]] - HUMAN.rest_m[JOINT["spine3"]] for hand in HANDS
}

# A difference smaller than these needs no link. The time that a link takes grows with the multiple of them.
_LIMB_M, _HEIGHT_M, _ANGLE_DEG = 0.09, 0.04, 10
_STANCE_M = 0.1
_SHUFFLE_M, _SHUFFLE_S = 0.14, 0.27
_STEP_LIFT_M = 0.05
_SPINE_FORWARD_M, _NECK_M, _CROWN_M, _BERTH_M = 0.04, 0.22, 0.5, (0.3, 0.25)
_OVER_THE_SHOULDER = ((0.3, 0.08, 0.34), (0.26, 0.42, 0.1))
_THIRDS = (0.3, 0.7)


def pose_after(phrase: Phrase, pose: Pose) -> Pose:
    """Where every track is when the phrase ends."""
    tracks, pose = by_track(phrase.events), STANDING | pose
    after = pose | {track: arrivals(events, pose[track])[-1] for track, events in tracks.items() if track != "travel"}
    for foot in FEET:
        if after[foot][1] < ON_FLOOR_M:
            start, end, after[foot] = stances(tracks.get(foot, ()), pose[foot], phrase.duration_s)[-1]
            if "travel" in tracks and end > start:
                place = carried(np.array([after[foot]]), route_of(phrase), np.array([start]), np.array([end]))
                after[foot] = tuple(place[0].tolist())
    return after


def poses_of(action: Action) -> tuple[Pose, ...]:
    """The pose before each of an action's phrases, and after the last. The action keeps them."""
    if "poses" not in vars(action):
        poses = [STANDING | action.opening]
        for phrase in action.phrases:
            poses.append(pose_after(phrase, poses[-1]))
        vars(action)["poses"] = tuple(poses)
    return vars(action)["poses"]


def apart(track: Track, a: Point, b: Point) -> float:
    """How different two places are, where 1 is just worth a move."""
    if track in FEET + HANDS:
        return dist(a, b) / _LIMB_M
    return max(dist(a[-3:], b[-3:]) / _ANGLE_DEG, dist(a[:-3], b[:-3]) / _HEIGHT_M)


def _round_the_body(outward: int, source: Point, goal: Point) -> list[Point] | None:
    """Places on a hand's way round its own side of the trunk and the head, if the straight way is through them."""

    def polar(place: Sequence[float]) -> tuple[float, float]:
        """The angle from ahead, and the distance from the spine in widths of the body at that height."""
        x, z = outward * place[0], place[2] - _SPINE_FORWARD_M
        wide, deep = (0.17, 0.14) if place[1] < _NECK_M else (0.11, 0.12)
        return (atan2(x, z) + pi / 2 + 0.5) % (2 * pi) - pi / 2 - 0.5, hypot(x / wide, z / deep)

    line = [[a + (b - a) * share for a, b in zip(source, goal, strict=True)] for share in _THIRDS]
    (first, near), (last, far) = polar(source), polar(goal)
    if not any(place[1] < _CROWN_M and polar(place)[1] < min(near, far, 1.25) - 0.1 for place in line):
        return None
    for behind, order in ((goal, 1), (source, -1)):
        if behind[1] > 0.08 and behind[2] < -0.02 and abs(behind[0]) < 0.2:  # The way there is over the shoulder.
            return [(outward * x, y, z) for x, y, z in _OVER_THE_SHOULDER[::order]]
    angles = (first + (last - first) * share for share in _THIRDS)
    way = np.array(
        [
            (outward * _BERTH_M[0] * sin(a), at[1], _SPINE_FORWARD_M + _BERTH_M[1] * cos(a))
            for a, at in zip(angles, line, strict=True)
        ]
    )
    # Close by the shoulder, an arm would have to whip round.
    arms = way - SHOULDERS_M[HANDS[outward < 0]]
    tight = np.clip(1.6 - length(arms) / 0.25, 0, 1)[:, None]
    return list(map(tuple, way + tight * (0.3 * unit(arms + np.array([0.1 * outward, 0, 0.3])) - arms)))


def reach(track: Track, start_s: float, duration_s: float, source: Point, goal: Point) -> Event:
    """A plain move. A foot lifts on its way, and a hand goes round the body or, if it goes far, the shoulder."""
    event = Event(track, start_s, duration_s, 0, goal)
    middle = (np.array(source) + goal) / 2
    if track in FEET and middle[1] < 2 * _STEP_LIFT_M:
        return through(event, [(middle[0], middle[1] + _STEP_LIFT_M, middle[2]), goal])
    if track in HANDS and (way := _round_the_body(1 - 2 * HANDS.index(track), source, goal)):
        return through(event, [*way, goal])
    if track in HANDS and dist(source, goal) > 0.4:
        shoulder = SHOULDERS_M[track]
        radius = 0.42 * (dist(source, shoulder) + dist(goal, shoulder))
        if length(middle - shoulder) < radius:
            outward = (0.4 * shoulder[0], 0, 0.15)
            return through(event, [shoulder + radius * unit(middle - shoulder + outward), goal])
    return event


def eased_route(shift: np.ndarray, duration_s: float, speed_in: float = 0, speed_out: float = 0) -> np.ndarray:
    """A straight route to (x, z) that starts and ends as near these speeds as it can without doubling back."""
    first, last = (min(speed * duration_s / max(float(length(shift)), 1e-6), 2.5) for speed in (speed_in, speed_out))
    share = np.linspace(0, 1, 5)
    done = share + share * (1 - share) * ((first - 1) * (1 - share) - (last - 1) * share)
    return np.column_stack([share * duration_s, np.outer(done, shift), 0 * share])


def _shuffle(pose: Pose, wanted: Pose) -> Phrase:
    """Into a near stance, as a fighter goes: one foot shifts half of the way, and then the other."""
    shift = np.mean([np.subtract(pose[foot], wanted[foot]) for foot in FEET], 0) * (1, 0, 1)
    above = link(pose, {track: place for track, place in wanted.items() if track not in FEET})
    duration_s = max(2 * _SHUFFLE_S, above.duration_s if above else 0)
    gaps = (
        track for track in wanted if track not in (*FEET, "travel") and apart(track, pose[track], wanted[track]) > 0.1
    )
    events = [reach(track, 0, duration_s, pose[track], wanted[track]) for track in gaps]
    for turn, foot in enumerate(sorted(FEET, key=lambda foot: pose[foot][2] - wanted[foot][2])):
        source, goal = (
            tuple(at.tolist()) for at in (pose[foot] - turn * shift / 2, wanted[foot] + (1 - turn) * shift / 2)
        )
        events.append(reach(foot, turn * duration_s / 2, duration_s / 2, source, goal))
    return Phrase(duration_s, (*events, *travel_of(eased_route(shift[::2], duration_s))))


def _changing_legs(pose: Pose, wanted: Pose) -> Pose:
    """From standing on one leg to standing on the other, where the free foot is put down first."""
    for free, other in (FEET, FEET[::-1]):
        if max(pose[other][1], wanted[free][1]) < ON_FLOOR_M <= min(pose[free][1], wanted[other][1]):
            return {free: (wanted[free][0], wanted[free][1], pose[other][2])}
    return {}


def link(pose: Pose, wanted: Pose) -> Phrase | None:
    """The way to the wanted places, if it is worth a move. One foot stays, and the other steps if it has to."""
    wanted = pose | wanted
    misses = {foot: np.subtract(pose[foot], wanted[foot])[::2] for foot in FEET}
    anchors = [foot for foot in FEET if max(pose[foot][1], wanted[foot][1]) < ON_FLOOR_M]
    if not anchors and (down := _changing_legs(pose, wanted)):
        return joined([way for way in (link(pose, down), link(pose | down, wanted)) if way])
    opens = dist(*(np.subtract(wanted[foot], STANDING[foot]) for foot in FEET)) > _SHUFFLE_M
    if len(anchors) == 2 and opens and _SHUFFLE_M < dist(*misses.values()) < 2 * _SHUFFLE_M:
        return _shuffle(pose, wanted)
    if len(anchors) == 2 and dist(*misses.values()) > _STANCE_M:
        anchors = [min(anchors, key=lambda foot: length(misses[foot]))]
    shift = sum((misses[foot] for foot in anchors), np.zeros(2)) / max(len(anchors), 1)
    gaps = {track: apart(track, pose[track], wanted[track]) for track in wanted if track not in (*anchors, "travel")}
    widest = max(length(shift) / _LIMB_M, *gaps.values())
    if widest < 1:
        return None
    steps = any(foot in gaps for foot in FEET)
    duration_s = max(0.15 + 0.17 * widest**0.6, 0.45 * steps)
    moves = (reach(track, 0, duration_s, pose[track], wanted[track]) for track, gap in gaps.items() if gap > 0.1)
    return Phrase(duration_s, (*moves, *travel_of(eased_route(shift, duration_s))))

"""Starting a gait from wherever the body is, and bringing it to a stop."""

from typing import NamedTuple, cast

import numpy as np
from msgspec.structs import replace

from lamogen.generator.body.skeleton import other_side
from lamogen.generator.labanlite.edit.blends import eased
from lamogen.generator.labanlite.model.cells import ON_FLOOR_M
from lamogen.generator.labanlite.model.meanings import holds
from lamogen.generator.labanlite.model.phrases import by_track, warped
from lamogen.generator.labanlite.model.plan import FEET, Event, Phrase, Pose, Track
from lamogen.generator.labanlite.model.poses import apart, eased_route, reach
from lamogen.generator.labanlite.model.routes import route_of, stances, travel_of, with_corners, with_route
from lamogen.generator.rotations import length

_LEAD_IN_S, _BESIDE_M = 0.15, 0.25
_STOPPABLE_M_S = 1.3
"""One closing step can stop this much speed."""


class Stride(NamedTuple):
    """How a gait is going as one of its feet lands."""

    landed: Track
    speed_m_s: float
    passing: Phrase | None = None
    """The middle of the next step, if a corner is turned in it."""


def other_foot(foot: Track) -> Track:
    return cast(Track, other_side(foot))


def stride_of(step: Phrase, before: Pose) -> Stride:
    """How the gait is going at the end of this step."""
    tracks = by_track(step.events)

    def lateness(foot: Track) -> tuple[float, float]:
        """Of two feet that come down together, the one that has not just borne the body has landed."""
        down = stances(tracks.get(foot, ()), before[foot], step.duration_s)
        return max((round(each.start_s, 3) for each in down), default=0), sum(a - b for a, b, _ in down)

    return Stride(max(FEET, key=lateness), float(length(route_of(step)[-1, 1:3])) / step.duration_s)


def first_step(step: Phrase, expected: Pose, pose: Pose, speed_in: float) -> Phrase:
    """A step that was meant to start from one pose at full speed, made to start from another pose and speed."""
    swinging, speed, _ = stride_of(step, expected)
    support = other_foot(swinging)
    events: list[Event] = []
    for track, moves in by_track(step.events).items():
        if track == swinging and pose[track][1] >= ON_FLOOR_M and holds(moves[0]) and len(moves) > 1:
            moves = [replace(moves[1], start_s=0, duration_s=moves[1].end_s), *moves[2:]]
        if track not in (support, "travel") and apart(track, pose[track], expected[track]) > 0.3:
            moves = [eased(move, np.subtract(pose[track], expected[track]), step.duration_s) for move in moves]
        events += moves
    shift = route_of(step)[-1, 1:3] + np.subtract(pose[support], expected[support])[::2]
    beside = abs(pose[swinging][2] - pose[support][2]) < _BESIDE_M  # Such a foot has half as far to go.
    lead_in_s, least = (0, 0.65 if beside else 0.85) if speed_in else (_LEAD_IN_S, 1.0)
    ramp = 2 * length(shift) / max(speed_in + speed, 0.1) / step.duration_s
    duration_s = lead_in_s + step.duration_s * min(max(ramp, least), 1.5)
    # The push-off takes the extra time, so that a run's first flight is not in slow motion.
    late_s = 0.5 * min(step.duration_s, duration_s - lead_in_s)
    times = (0, 0.5 * step.duration_s, step.duration_s), (lead_in_s, duration_s - late_s, duration_s)
    step = warped(Phrase(step.duration_s, tuple(events)), *times)
    return with_route(step, eased_route(shift, duration_s, speed_in, speed))


def braked(step: Phrase, stride: Stride) -> tuple[Phrase, Stride]:
    """The last step of a run, slowed enough for the next to stop it."""
    if stride.speed_m_s < 1.2 * _STOPPABLE_M_S:
        return step, stride
    times = np.linspace(0, step.duration_s, 5)
    pace = np.interp((times[1:] + times[:-1]) / 2, times[[0, -1]], (1, max(_STOPPABLE_M_S / stride.speed_m_s, 0.35)))
    step = with_route(step, with_corners(route_of(step), times))
    slowed = warped(step, times, np.r_[0, np.cumsum(np.diff(times) / pace)])
    return slowed, Stride(stride.landed, stride.speed_m_s * pace[-1])


def closing_step(pose: Pose, stride: Stride, rest: Pose, brisk: bool) -> Phrase:
    """The body comes over the foot that has just landed, and the other is set down beside it."""
    rear = other_foot(stride.landed)
    shift = np.subtract(pose[stride.landed], rest[stride.landed])[::2]
    swings_on = rest[rear][1] >= ON_FLOOR_M
    duration_s = min(max(2 * length(shift) / max(stride.speed_m_s, 0.1), 0.5), 0.75) * (1 - 0.35 * (swings_on or brisk))
    duration_s = round(duration_s * 20) / 20  # In whole frames, so that what follows does not retime the steps before.
    lift_s = 0.15 * duration_s * (pose[rear][1] < ON_FLOOR_M)
    behind = np.subtract(pose[rear], 0.5 * np.insert(shift, 1, 0))
    events = travel_of(eased_route(shift, duration_s, stride.speed_m_s))
    if apart(rear, tuple(np.subtract(pose[rear], np.insert(shift, 1, 0))), rest[rear]) > 0.7:
        events.append(reach(rear, lift_s, (1 if swings_on else 0.9) * duration_s - lift_s, tuple(behind), rest[rear]))
    for track, place in rest.items():
        if track not in (*FEET, "travel") and apart(track, pose[track], place) > 0.1:
            events.append(reach(track, 0, duration_s, pose[track], place))
    return Phrase(duration_s, tuple(events))

"""What a score demands of a body, against what any body can do.

It is read from the waypoints, since a motion that outruns its frame rate can look calm frame by frame.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.flesh import GRAVITY_M_S2
from lamogen.generator.labanlite.edit.sizes import leaps, travel_m
from lamogen.generator.labanlite.model.path import corners, waypoints
from lamogen.generator.labanlite.model.plan import LIMBS, STANDING, Part, Plan, Score, Section, Track
from lamogen.generator.rotations import from_rotvec, length

# Each is a little past the best of sprinters, race walkers, skaters, high jumpers and boxers.
_RUN_M_S, _WALK_M_S, _COUNTS_A_SECOND = 12.5, 4.5, 7.0
_PIVOT_DEG_S, _SPIN_DEG_S = 1000.0, 2200.0
_HIGHEST_PELVIS_M = 2.3
_MEAN_M_S2: dict[Track, float] = dict.fromkeys(LIMBS, 220.0) | {"torso": 90.0, "head": 90.0}
"""Mean accelerations: of a limb's end, and of a point half a metre up a tilting trunk."""
_JOG_M_S = 2.0
_TURN_WINDOW_S, _SAME_S = 0.25, 0.03


class Demand(NamedTuple):
    part: Part
    share: float
    """Of the limit: above 1 is beyond it."""
    limit: str
    """What would be wrong then, and the limit."""


def _keys(score: Score, track: Track) -> tuple[np.ndarray, np.ndarray]:
    keys = [(0.0, *score.opening.get(track, STANDING[track]))]
    keys += [(time, *place) for event in score.tracks.get(track, ()) for time, place in waypoints(event)]
    table = np.array(keys)
    return table[:, 0], table[:, 1:]


def _jolts(score: Score, track: Track) -> tuple[np.ndarray, np.ndarray]:
    """The times of a track's waypoints, and the sum so far of its changes of velocity at them."""
    times, places = _keys(score, track)
    if track not in LIMBS:
        places = from_rotvec(np.radians(places)).reshape(-1, 9) / np.sqrt(8)
    velocities = np.diff(places, axis=0) / np.maximum(np.diff(times), 1e-6)[:, None]
    return times, np.cumsum(length(np.diff(velocities, axis=0, prepend=0, append=0)))


def _of_travel(section: Section, times: np.ndarray, route: np.ndarray) -> Iterator[Demand]:
    action, seconds, flies = section.action, times[-1] - times[0], leaps(section.action)
    gone, turned = (np.diff(np.interp(times, route[:, 0], route[:, column])) for column in (1, 2))
    walks = action.gait and not flies and length(travel_m(action)) < _JOG_M_S * action.cycle[0].duration_s
    pace = max(gone.sum() / seconds, (section.pace_m_s or 0) * section.speed)
    most, who = (_WALK_M_S, "a walk") if walks else (_RUN_M_S, "a sprint")
    yield Demand(section, pace / most, f"would go at {pace:,.1f} m/s, and the limit for {who} is {most:g} m/s")
    rate, most = turned.max() / (times[1] - times[0]), _SPIN_DEG_S if flies else _PIVOT_DEG_S
    yield Demand(section, rate / most, f"would turn {rate:,.0f}° a second, and the limit is {most:,.0f}°")


def demands(plan: Plan, score: Score) -> Iterator[Demand]:
    """Several for each part, the plainest first. Layers come first, since their events are in the sections' tracks."""
    jolts, (pelvis_s, pelvis) = {track: _jolts(score, track) for track in _MEAN_M_S2}, _keys(score, "pelvis")
    keys = corners(score.tracks.get("travel", ()))
    moves = np.diff(keys, axis=0, prepend=0)
    route = np.column_stack([keys[:, 0], np.cumsum(length(moves[:, 1:3])), np.degrees(np.cumsum(abs(moves[:, 3])))])
    for part in (*plan.layers, *plan.sections):
        span = score.spans[part.id]
        ends, seconds, least_s = (span.start_s, span.end_s), span.end_s - span.start_s, 0.0
        if seconds <= 0 or not part.action.tracks:
            continue
        if isinstance(part, Section):
            if part.under_way and part is plan.sections[0] and part.action.stays:
                continue
            yield from _of_travel(part, np.linspace(*ends, max(round(seconds / _TURN_WINDOW_S), 1) + 1), route)
            first, last = np.searchsorted(pelvis_s, ends, "right")
            heights = pelvis[max(first - 1, 0) : last, 0]
            said = f"would lift the hips to {heights.max():.1f} m, and the limit is {_HIGHEST_PELVIS_M:g} m"
            yield Demand(part, heights.max() / _HIGHEST_PELVIS_M, said)
            # The body sinks no faster than it falls.
            least_s = span.count * np.sqrt(2 * (np.maximum.accumulate(heights) - heights).max() / GRAVITY_M_S2)
        # A piece that was cut out is no whole move, and it starts and ends at full speed.
        if part.action.clipped and part.action.verbatim and seconds > part.action.cycle[0].duration_s - _SAME_S:
            continue
        least_s = max(least_s, span.count / _COUNTS_A_SECOND)
        for track in jolts.keys() & part.action.tracks:
            least_s = max(least_s, np.sqrt(seconds * np.ptp(np.interp(ends, *jolts[track])) / _MEAN_M_S2[track]))
        said = f"would take {seconds:.3g} s, and at the limit of a body it takes {np.ceil(10 * least_s) / 10:,.1f} s"
        yield Demand(part, least_s / seconds, said)

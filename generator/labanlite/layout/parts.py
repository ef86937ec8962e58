"""Laying out one part of a plan: its counts, the links that it needs, and what the user pinned."""

from collections.abc import Callable
from itertools import accumulate
from math import ceil, radians

import numpy as np
from msgspec.structs import replace

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.efforts import as_asked
from lamogen.generator.labanlite.edit.fits import OWN_TURN_DEG, headed, time_map, turning
from lamogen.generator.labanlite.edit.shapes import each_phrase, mirrored
from lamogen.generator.labanlite.edit.sizes import TRAVELS_M, carried_further, leaps, resized, travel_m
from lamogen.generator.labanlite.layout.holds import completed, with_travel
from lamogen.generator.labanlite.layout.paces import paced, run_up, step_m, strafing
from lamogen.generator.labanlite.layout.repeats import repeats
from lamogen.generator.labanlite.layout.setting import Built, Laid, Setting
from lamogen.generator.labanlite.layout.steps import steps_of
from lamogen.generator.labanlite.model.chance import random_for
from lamogen.generator.labanlite.model.phrases import joined, warped
from lamogen.generator.labanlite.model.plan import (
    FEET,
    MAX_COUNT,
    Action,
    Phrase,
    Section,
    Track,
)
from lamogen.generator.labanlite.model.poses import pose_after
from lamogen.generator.labanlite.model.routes import route_of
from lamogen.generator.labanlite.model.validation import check_events, event_count
from lamogen.generator.limits import MAX_DURATION_S
from lamogen.generator.rotations import length, unit

_CURVE_RADIUS_M = 1.2
_STRIDE_LIMITS = (0.05, 1.9)
_LONGEST_LEAP_M = 4
_RATHER_MORE = 0.25
"""Over a short way, one more step looks better than a few long ones."""
_CORNER_M = 0.17
"""A turn on the move goes this far along each of the two legs that it joins."""
_TEMPO_SPREAD = 0.1
_PACED_LIMITS = (0.1, 1.5)
"""What a time or a distance may do to the stride that goes with a pace."""


def steps_like_a_gait(action: Action) -> bool:
    return action.gait and action.starts == action.ends == "stand"


def _count_for(wanted: float, measure: Callable[[int], float], period: int, each: float = 0, past: int = 0) -> float:
    """The fractional count at which a measure reaches the wanted value.

    It grows evenly `past` some counts, and by `each` a count if that is known.
    """
    low = measure(past + period)
    each = each or (measure(past + 2 * period) - low) / period
    return past + period + (wanted - low) / max(each, 1e-3)


def _in_frames(duration_s: float, pinned: bool, action: Action, setting: Setting) -> float:
    """A length is whole frames at the networks' rate, unless it takes the plan's own to be exact or to loop."""
    if action.clipped and action.verbatim and not (pinned or setting.loop):
        return duration_s
    exact = setting.loop or (pinned and abs(duration_s * CORPUS_FPS - round(duration_s * CORPUS_FPS)) > 1e-3)
    fps = setting.fps if exact else CORPUS_FPS
    return max(round(duration_s * fps), 2) / fps


def _tempo(section: Section) -> float:
    """Another performance has a timing of its own."""
    return 1 + _TEMPO_SPREAD * random_for(section.seed, section.name).uniform(-1, 1)


def laid_afresh(section: Section, setting: Setting, even: bool) -> Laid:
    action = as_asked(section)
    action = each_phrase(action, with_travel) if action.verbatim else action
    gait, period = steps_like_a_gait(action), len(action.cycle)
    lead: Track | None = FEET[section.lead == "right"] if section.lead else None
    own_deg = np.degrees(route_of(joined(action.cycle))[-1, 3]) / period
    turns = section.turn_deg is not None and abs(own_deg) > OWN_TURN_DEG and not gait
    if turns and own_deg * (section.turn_deg or 0) < 0:
        action = mirrored(action)

    if gait and section.bearing_deg:
        action = strafing(action, section.bearing_deg)
    travels = bool(length(travel_m(action)) > TRAVELS_M)
    shared_m = (setting.corners + setting.cornered) * _CORNER_M if gait and section.distance_m else 0.0
    if shared_m:
        section = replace(section, distance_m=(section.distance_m or 0) - shared_m)
    plain, pace = action, (section.pace_m_s or 0) * section.speed * travels
    paces = run_up(pace) if gait else []
    if pace:
        spare = len(paces) * (2 - setting.begun - setting.runs_on)
        action = replace(paced(plain, pace, step_m(plain, pace)), count=action.count + spare)
        section = replace(section, speed=1.0)
    elif section.seed and setting.flows and not (section.duration_s or action.verbatim or action.clipped):
        section = replace(section, speed=section.speed * _tempo(section))

    def build(action: Action, count: int, pause_s: float = 0) -> Built:
        return steps_of(action, count, lead, paces, setting) if gait else repeats(action, count, pause_s, setting)

    def metres(action: Action, count: int) -> float:
        return float(length(route_of(joined(build(action, count).phrases))[-1, 1:3]))

    def haste(action: Action) -> float:
        """With a pace, it makes up for the links between repeats, which a gait has none of."""
        if gait or not pace:
            return section.speed
        more_s = build(action, 2 * period).duration_s - build(action, period).duration_s
        return pace * more_s / max(metres(action, 2 * period) - metres(action, period), 1e-3)

    def lasts(action: Action, count: int) -> float:
        return build(action, count).duration_s / haste(action)

    def seconds(count: int) -> float:
        return lasts(action, count)

    stays = action.stays
    wishes, count_s = [], sum(phrase.duration_s for phrase in action.cycle) / period / section.speed
    if section.count is None:
        curve_m = radians(abs(section.turn_deg or 0)) * _CURVE_RADIUS_M * (gait and not section.duration_s)
        if travels and (far_m := section.distance_m or curve_m) and (action.gait or not leaps(action) or far_m > 2.5):
            wishes.append(_count_for(far_m, lambda count: metres(action, count), period, past=2 * len(paces)))
            if not section.distance_m:
                wishes[0] = max(wishes[0], min(action.count, 4))
        if section.duration_s and not stays and not (action.verbatim or turns):
            wishes.append(_count_for(section.duration_s, seconds, period, count_s * gait, 2 * len(paces)))
        if turns and not wishes:
            wishes.append(ceil(abs((section.turn_deg or 0) / own_deg) - 0.4))
    # Asked for both a distance and a time, a gait changes its stride and its cadence alike.
    wish = float(np.clip(np.sqrt(max(wishes[0], 1) * max(wishes[-1], 1)), 0.75 * wishes[0], None)) if wishes else 0
    wish += _RATHER_MORE * bool(gait and setting.flows and section.distance_m and 0 < wish < action.count)
    whole = period if even else 1
    count = section.count or whole * max(1, round((wish or action.count) / whole))
    if count > MAX_COUNT or (section.duration_s or count * count_s) > MAX_DURATION_S:
        raise UserError(
            f"'{section.name}' would be too long: the limits are {MAX_COUNT} counts and {MAX_DURATION_S} s."
        )
    check_events(count * event_count(action.cycle) // period)

    if pace and section.distance_m:
        action = _fitted(plain, pace, section.distance_m, lambda action: metres(action, count), section.name, count)
    elif pace:
        lasts_s = _in_frames(section.duration_s or seconds(count), bool(section.duration_s), action, setting)
        action = _fitted(plain, pace, lasts_s, lambda action: lasts(action, count), section.name, count)
    elif section.distance_m is not None:
        action = _covering(action, section, count, travels, metres)
    spare_s = section.duration_s - seconds(count) if section.duration_s and stays and (section.count or 1) == 1 else 0
    phrases, counted, pose, stride, landed = build(action, count, max(spare_s, 0) * section.speed)
    phrase = joined(phrases)
    if section.bearing_deg and not gait:
        phrase = headed(phrase, pose, section.bearing_deg)
    if section.turn_deg is not None:
        phrase = turning(phrase, pose, section.turn_deg, action.gait, section.name)
    duration_s = section.duration_s or phrase.duration_s / haste(action)
    duration_s = _in_frames(duration_s, bool(section.duration_s), action, setting)
    times = time_map(phrase, pose, duration_s)
    edges_s = np.interp([0, *accumulate(each.duration_s for each in phrases)], *times)
    if abs(duration_s - phrase.duration_s) > 1e-9:
        phrase = warped(phrase, *times)
    tracks = completed(phrase, pose, setting.tracks, edges_s[1:-1].tolist(), action.verbatim)
    phrase = Phrase(duration_s, tuple(event for events in tracks.values() for event in events))
    stride = stride and stride._replace(speed_m_s=stride.speed_m_s * times[0][-1] / duration_s)
    counts_s = edges_s[np.add.outer(counted, (0, 1))]
    return Laid(phrase, pose, pose_after(phrase, pose), count, stride, counts_s, landed, shared_m)


def _fitted(
    action: Action, pace_m_s: float, wanted: float, measure: Callable[[Action], float], name: str, count: int
) -> Action:
    """The action at a pace, with the stride at which a measure, its time or its distance, has the wanted value."""
    usual_m, factors, found = step_m(action, pace_m_s), [1.0], []
    for _ in range(6):
        fitted = paced(action, pace_m_s, usual_m * factors[-1])
        found.append(measure(fitted))
        if abs(found[-1] - wanted) < 2e-3:
            break
        slope = (found[-1] - found[-2]) / (factors[-1] - factors[-2]) if len(found) > 1 else found[0]
        factors.append(float(np.clip(factors[-1] + (wanted - found[-1]) / max(slope, 1e-3), *_PACED_LIMITS)))
        if factors[-1] == factors[-2]:
            break
    if abs(found[-1] - wanted) > max(0.03 * wanted, 0.03):
        size, most = ("longer", "more") if wanted > found[-1] else ("shorter", "fewer")
        raise UserError(
            f"At {pace_m_s:.3g} m/s, '{name}' cannot do that in {count}: each would have to be {size} than "
            f"{usual_m * factors[-1]:.2f} m. Ask for {most}, or for another pace, time or distance."
        )
    return fitted


def _covering(
    action: Action, section: Section, count: int, travels: bool, metres: Callable[[Action, int], float]
) -> Action:
    """The action with the stride, or the flight, that makes this many counts cover the section's distance."""
    wanted, now = section.distance_m or 0, metres(action, count)
    if not action.gait and leaps(action):
        if wanted / count > _LONGEST_LEAP_M:
            raise UserError(
                f"'{section.name}' cannot cover {wanted:g} m in {count}: one goes up to {_LONGEST_LEAP_M} m."
            )
        way = unit(travel_m(action)) if travels else np.array([0.0, 1.0])
        return carried_further(action, way * (wanted - now * travels) / count)
    halved_m = metres(resized(action, stride=0.5), count) if travels else now
    if halved_m == now:
        if wanted < TRAVELS_M:
            return action
        raise UserError(f"'{section.name}' stays on the spot, so it cannot cover {wanted:g} m.")
    factor = 1 - 0.5 * (wanted - now) / (halved_m - now)
    if factor > _STRIDE_LIMITS[1]:
        most = now * _STRIDE_LIMITS[1]
        raise UserError(f"'{section.name}' cannot cover {wanted:g} m in {count} steps; they reach about {most:.1f} m.")
    return resized(action, stride=max(factor, _STRIDE_LIMITS[0]))

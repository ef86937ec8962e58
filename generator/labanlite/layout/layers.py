"""Laying a gesture over the sections' own hands, torso and head."""

import dataclasses
from collections.abc import Collection
from math import dist, inf

from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.shapes import only
from lamogen.generator.labanlite.layout.music.sections import Placed, last_frame_s
from lamogen.generator.labanlite.layout.music.timing import (
    Timing,
    at_own_pace,
    beat_s,
    count_for,
    in_time,
    is_counted,
    pinned_beats,
    timing_of,
)
from lamogen.generator.labanlite.layout.music.warps import wrapped
from lamogen.generator.labanlite.layout.recall import lay_out
from lamogen.generator.labanlite.layout.retouches import RETURN_S
from lamogen.generator.labanlite.layout.sequence import under_way
from lamogen.generator.labanlite.layout.setting import Laid, Setting
from lamogen.generator.labanlite.model.phrases import INSTANT_S, by_track, hold, place_at, shifted, within
from lamogen.generator.labanlite.model.plan import (
    EFFORTS,
    HANDS,
    STANDING,
    Event,
    Layer,
    Plan,
    Pose,
    Section,
    Span,
    Track,
)
from lamogen.generator.labanlite.model.poses import FAR_M, UPPER, reach

_MOST_HASTE = 1.6
"""A layer hurries this much to fit its sections before it runs on past them."""

Tracks = dict[Track, list[Event]]


def _place(tracks: Tracks, opening: Pose, track: Track, time_s: float) -> tuple[float, ...]:
    if time_s > 0 and not any(event.start_s < time_s <= event.end_s + 1e-3 for event in tracks[track]):
        return STANDING[track]
    return tuple(place_at(tracks[track], opening[track], [time_s])[0].tolist())


def _fitted(part: Section, setting: Setting, room_s: float, pinned: bool) -> Laid:
    if part.duration_s:
        return lay_out(part, setting)
    least = lay_out(replace(part, count=part.count or 1), setting)
    natural_s = least.phrase.duration_s
    if natural_s > room_s:
        part = replace(part, count=least.count, duration_s=room_s if pinned else max(room_s, natural_s / _MOST_HASTE))
    elif part.count and not (part.action.held and part.count == 1):
        return least
    else:
        part = replace(part, duration_s=room_s)
    return lay_out(part, setting)


def _counted(part: Section, setting: Setting, plan: Plan, start_s: float, room_s: float, pinned: bool) -> Timing:
    """As `_fitted`, but on the counts."""
    beat = beat_s(plan)
    start, room = round(start_s / beat, 6) if plan.bpm else 0, round(room_s / beat, 6)
    laid = lay_out(at_own_pace(part, part.count or 1), setting)
    if not (beats := pinned_beats(part, beat)):
        own = timing_of(part, laid, start, None, beat)
        needs = own.last or own.beats
        if part.count and not (part.action.held and part.count == 1) and needs <= room:
            return dataclasses.replace(own, beats=min(own.beats, room))
        if needs > _MOST_HASTE * room and not pinned:
            return own
        beats = room
    if (count := count_for(part, laid, start, beats, beat)) != laid.count:
        laid = lay_out(at_own_pace(part, count), setting)
    return timing_of(part, laid, start, beats, beat)


def _needed_s(tracks: Tracks, taken: Collection[Track], after_s: float) -> float:
    """When what is under a layer next takes one of its hands far from rest. The layer follows through only so long."""
    moves = (event for hand in HANDS if hand in taken for event in tracks[hand] if event.end_s > after_s + INSTANT_S)
    return min((e.end_s for e in moves if e.target and dist(e.target, STANDING[e.track]) > FAR_M), default=inf)


def lay_out_layer(layer: Layer, plan: Plan, spans: dict[str, Span], tracks: Tracks, opening: Pose) -> Placed:
    under = [section for section in plan.sections if section.id in layer.over or not layer.over]
    action = only(layer.action, UPPER)
    if not under:
        raise UserError(f"The layer '{layer.name}' is over {', '.join(layer.over)}, but the plan has no such section.")
    if not action.tracks:
        raise UserError(f"'{layer.name}' uses only the legs, so it cannot be laid over another action.")
    start_s = spans[under[0].id].start_s + layer.delay_s
    room_s = spans[under[-1].id].end_s - start_s
    pose = STANDING | {track: _place(tracks, opening, track, start_s) for track in action.tracks}
    setting = Setting(pose, pose, action.tracks, flows=plan.flow)
    action = replace(action, starts="any", ends="any")
    pins = {name: getattr(layer, name) for name in ("count", "duration_s", "beats", "speed", *EFFORTS)}
    part = Section(id=layer.id, name=layer.name, action=action, **pins)
    throughout = not (start_s or layer.duration_s or layer.beats) and under[-1] is plan.sections[-1]
    one_pose = action.held and (layer.count or 1) == 1 and ">" not in layer.name
    if plan.loop and throughout and one_pose:  # A lap has no time to take the pose in.
        part = under_way(part, False)
        setting = dataclasses.replace(setting, pose=pose | part.action.opening, rest=pose | part.action.opening)
    pinned = room_s > 0.2 and any(section.duration_s or section.beats for section in under)
    if not is_counted(layer, plan):
        laid = _fitted(part, setting, room_s, pinned)
        return Placed(laid, start_s, round(start_s + laid.phrase.duration_s, 6))
    timing, beat = _counted(part, setting, plan, start_s, room_s, pinned), beat_s(plan)
    end_s = start_s + timing.beats * beat
    left_s = max(spans[plan.sections[-1].id].end_s - end_s, 0)
    if plan.loop and left_s < INSTANT_S and not start_s:
        spill = timing.spill_into(timing)
        laid, accents = in_time(timing, beat, spill, spill)
        laid = wrapped(laid, laid, end_s)[0]
    else:
        early_s = last_frame_s(plan, end_s) * (left_s < INSTANT_S)
        free_s = min(left_s, max(_needed_s(tracks, action.tracks, end_s) - RETURN_S - end_s, 0))
        laid, accents = in_time(timing, beat, 0, timing.spill_into(None, free_s / beat), early_s)
    return Placed(laid, start_s, end_s, accents)


def overlaid(tracks: Tracks, opening: Pose, laid: Laid, start_s: float, duration_s: float) -> Tracks:
    """The tracks with a layer's events in place of their own, and a move back to those when it ends."""
    tracks, end_s = dict(tracks), start_s + laid.phrase.duration_s
    back_s = min(end_s + RETURN_S, duration_s)
    for track, events in by_track(laid.phrase.events).items():
        if track == "travel":
            continue
        own, source = tracks[track], laid.after[track]
        events = within(own, opening[track], 0, start_s) + shifted(events, start_s)
        if back_s - end_s > 0.3:
            events.append(reach(track, end_s, back_s - end_s, source, _place(tracks, opening, track, back_s)))
        elif back_s - end_s > 1e-3:
            events.append(hold(track, end_s, back_s, source))
        tracks[track] = events + within(own, opening[track], back_s, duration_s)
    return tracks

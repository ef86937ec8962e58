"""Laying a gesture over the sections' own hands, torso and head."""

from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.shapes import only
from lamogen.generator.labanlite.layout.parts import Laid, Setting, lay_out
from lamogen.generator.labanlite.model.phrases import by_track, hold, place_at, shifted, within
from lamogen.generator.labanlite.model.plan import STANDING, Event, Layer, Plan, Pose, Section, Span, Track
from lamogen.generator.labanlite.model.poses import UPPER, reach

_RETURN_S = 0.5
_MOST_HASTE = 1.6
"""A layer hurries this much to fit its sections before it runs on past them."""

Tracks = dict[Track, list[Event]]


def _place(tracks: Tracks, opening: Pose, track: Track, time_s: float) -> tuple[float, ...]:
    if time_s > 0 and not any(event.start_s < time_s <= event.end_s + 1e-3 for event in tracks[track]):
        return STANDING[track]
    return tuple(place_at(tracks[track], opening[track], [time_s])[0].tolist())


def lay_out_layer(
    layer: Layer, plan: Plan, spans: dict[str, Span], tracks: Tracks, opening: Pose
) -> tuple[Laid, float]:
    """The layer's events and when they start."""
    under = [section for section in plan.sections if section.id in layer.over or not layer.over]
    action = only(layer.action, UPPER)
    if not under:
        raise UserError(f"The layer '{layer.name}' is over {', '.join(layer.over)}, but the plan has no such section.")
    if not action.tracks:
        raise UserError(f"'{layer.name}' uses only the legs, so it cannot be laid over another action.")
    start_s = spans[under[0].id].start_s + layer.delay_s
    room_s = spans[under[-1].id].end_s - start_s
    pose = STANDING | {track: _place(tracks, opening, track, start_s) for track in action.tracks}
    setting = Setting(pose, pose, action.tracks)
    action = replace(action, starts="any", ends="any")
    part = Section(
        id=layer.id, name=layer.name, action=action, count=layer.count, duration_s=layer.duration_s, speed=layer.speed
    )
    if layer.duration_s:
        return lay_out(part, setting), start_s
    least = lay_out(replace(part, count=layer.count or 1), setting)
    natural_s = least.phrase.duration_s
    if natural_s > room_s:
        pinned = room_s > 0.2 and any(section.duration_s for section in under)
        part = replace(part, count=least.count, duration_s=room_s if pinned else max(room_s, natural_s / _MOST_HASTE))
    elif layer.count and not (action.held and layer.count == 1):
        return least, start_s
    else:
        part = replace(part, duration_s=room_s)
    return lay_out(part, setting), start_s


def overlaid(tracks: Tracks, opening: Pose, laid: Laid, start_s: float, duration_s: float) -> Tracks:
    """The tracks with a layer's events in place of their own, and a move back to those when it ends."""
    tracks, end_s = dict(tracks), start_s + laid.phrase.duration_s
    back_s = min(end_s + _RETURN_S, duration_s)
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

"""Applying a tool's settings to one part of a plan. Whatever cannot apply is named, never dropped."""

from collections.abc import Collection
from math import copysign
from typing import Any, TypeVar, cast

from msgspec.structs import replace

from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.generator.labanlite.edit.shapes import mirrored_part, only
from lamogen.generator.labanlite.edit.sizes import leaps, resized
from lamogen.generator.labanlite.model.plan import EFFORTS, FEET, HANDS, TRACKS, Action, Layer, Part, Section, Track
from lamogen.knowledge_base.library import Library
from lamogen.knowledge_base.manners import restyled
from lamogen.knowledge_base.record import Record
from lamogen.tools.arguments import SIZES, Settings
from lamogen.tools.edits.sides import in_turn, with_both
from lamogen.tools.traits import moves_feet, own_turn_deg, travels

P = TypeVar("P", bound=Part)

_BEARINGS_DEG = {"forward": 0.0, "left": 90.0, "right": -90.0, "backward": 180.0}
_HOP_M = 0.45
_SIDESTEP_M_S = 0.7
"""A walk that goes sideways faster than this crosses its legs."""
_EFFORTS, _SAME_EFFORT = (0.25, 4.0), 0.04
_BACKING_DEG, _SAME_PACE = 110, 0.05


def _is_written_out(part: Part, library: Library) -> bool:
    """Whether it no longer follows from a record, as after a hand edit or an import."""
    record = library.find(part.name)
    return record is None or (part.action.verbatim and not record.action.verbatim)


def _counts_steps(part: Part, library: Library) -> bool:
    """Whether each count is one footfall, as a skip's and a hop's are, and a box step's are not."""
    record = library.find(part.name)
    alternates = len(part.action.cycle) == 2 and moves_feet(part.action)
    return part.action.gait or alternates or bool(record and record.category in ("gait", "jump"))


def _as_sided(record: Record, part: Part) -> Action:
    """The record by the part's performer, and on both sides if the part is."""
    action = record.performance(part.seed)
    return with_both(action) if part.side == "both" != record.side else action


def _flipped(part: P) -> P:
    if isinstance(part, Section) and part.direction in SIDES:
        part = replace(part, bearing_deg=0.0 - part.bearing_deg)
    return mirrored_part(part)


def _strafes(part: Part) -> bool:
    return isinstance(part, Section) and part.action.gait and part.direction in SIDES and bool(part.bearing_deg)


def _directed(part: P, direction: str, library: Library, missed: list[str]) -> P:
    if isinstance(part, Section) and direction in SIDES and (turn := part.turn_deg or own_turn_deg(part.action)):
        whole = part.turn_deg or turn * (part.count or part.action.count)
        noted = direction if part.direction in SIDES else part.direction
        return replace(part, turn_deg=copysign(whole, 1 if direction == "left" else -1), direction=noted)
    if direction == part.direction:
        return part
    if direction in SIDES and part.direction == other_side(direction):
        return _flipped(part)
    record = None if _is_written_out(part, library) else library.get(part.name)
    side = part.side if part.side in SIDES else None
    other = record and library.variant(record, direction, side, part.manner or "")
    if isinstance(part, Section) and direction in SIDES and part.action.gait and travels(part.action):
        if not other or (part.pace_m_s or 0) > _SIDESTEP_M_S:
            part = _directed(part, "forward", library, missed) if part.direction == "backward" else part
            bearing_deg = _BEARINGS_DEG[direction] * (-1 if part.direction == "backward" else 1)
            return replace(part, bearing_deg=bearing_deg, direction=direction)
    elif _strafes(part) and direction in _BEARINGS_DEG:
        ahead = replace(part, bearing_deg=0.0, direction=record.direction if record else "forward")
        return _directed(ahead, direction, library, missed)
    if other:
        action = _as_sided(other, part)
        return replace(
            part,
            name=other.name,
            action=action,
            side="both" if part.side == "both" else other.side,
            direction=direction,
        )
    if isinstance(part, Section) and direction in _BEARINGS_DEG and leaps(part.action) and not travels(part.action):
        far_m = part.distance_m or _HOP_M * (part.count or part.action.count)
        return replace(part, distance_m=far_m, bearing_deg=_BEARINGS_DEG[direction], direction=direction)
    if direction in SIDES and part.side in SIDES:
        return part if part.side == direction else _flipped(part)
    if direction in SIDES or (direction == "backward" and (travels(part.action) or part.direction)):
        missed.append(f'"{direction}": I have no {part.name} that goes that way')
    return part


def _sided(part: P, side: str, library: Library) -> P:
    handed = (own := library.find(part.name)) and (own.side or own.approximates) and side != "both"
    if isinstance(part, Section) and part.action.gait and not handed:
        lead = other_side(part.lead or "left") if side == "other" else side
        return replace(part, lead=lead) if lead in SIDES else part
    if side == "other" or other_side(side) == part.side != "both":
        return _flipped(part)
    if side == part.side and side != "both":
        return part
    record = None if _is_written_out(part, library) else library.get(part.name)
    if record and part.side == "both":
        one = library.variant(record, None, side if side in SIDES else None, part.manner or "") or record
        part = replace(part, action=one.performance(part.seed), side=one.side)
    if part.side == "both" and side != "both":
        hand = HANDS[side != "left"]
        single = _without(part.action, HANDS[side == "left"]) if hand in part.action.tracks else part.action
        part = replace(part, action=single, side="right" if side == "alternate" else side)
    if side in SIDES or part.side == "both":
        # An action that names no side was captured or written right-handed.
        return part if part.side else replace(_flipped(part) if side == "left" else part, side=side)
    if part.side is None and moves_feet(part.action):
        return part
    return replace(part, action=(with_both if side == "both" else in_turn)(part.action), side="both")


def _without(action: Action, track: Track) -> Action:

    return only(action, [each for each in TRACKS if each != track])


def _mannered(part: P, manner: str, library: Library) -> P:
    manner = "" if manner in ("normal", "none", "plain") else manner
    if _is_written_out(part, library):
        style = library.variant(library.get("walk"), manner=manner)
        return replace(part, action=restyled(part.action, style), manner=style.manner) if manner and style else part
    side = part.side if part.side in SIDES else None
    record = library.get(part.name)
    direction = None if _strafes(part) else part.direction
    other = library.variant(record, direction, side, manner) or library.variant(record, None, side, manner)
    assert other
    action = _as_sided(other, part)
    return replace(part, name=other.name, action=action, manner=other.manner, degree=1.0)


def _scaled(value: float, factor: float) -> float:
    """An effort that has come back to about the usual is that."""
    value = min(max(value * factor, _EFFORTS[0]), _EFFORTS[1])
    return 1.0 if abs(value - 1) < _SAME_EFFORT else round(value, 3)


def _with_efforts(part: P, how: Settings, library: Library, missed: list[str]) -> P:
    efforts = {name: _scaled(getattr(part, name), getattr(how, name)) for name in EFFORTS if getattr(how, name) != 1}
    if part.action.gait and efforts.pop("anticipation", 0.0):
        missed.append(f"the anticipation, as the {part.name} has no one moment to wind up for")
    if how.degree != 1 and (style := part.manner and library.variant(library.get("walk"), manner=part.manner)):
        degree = _scaled(part.degree, how.degree)
        part = replace(part, action=restyled(part.action, style, degree - part.degree), degree=degree)
    elif how.degree != 1:
        missed.append(f"the degree, as the {part.name} has no manner")
    return replace(part, **efforts)


def _pins(part: Part, how: Settings) -> dict[str, Any]:
    """A new count, time or distance frees the others that were pinned, unless they are given together."""
    pins: dict[str, Any] = {"count": how.count, "duration_s": how.seconds or None, "beats": how.beats}
    if isinstance(part, Section):
        pins["distance_m"] = how.metres
    given = {name: value for name, value in pins.items() if value is not None}
    if given.keys() in ({"duration_s"}, {"beats"}):
        return {"duration_s": None, "beats": None} | given
    return pins if given else {}


def _paced(section: Section, how: Settings, missed: list[str]) -> Section:
    """A distance and a time make a pace of their own, so of the three the oldest gives way."""
    if how.pace and not travels(section.action):
        missed.append(f"the {how.pace:g} m/s, as the {section.name} stays on the spot")
    elif how.pace:
        section = replace(section, pace_m_s=how.pace, speed=1.0)
    if not (section.pace_m_s and section.distance_m and (section.duration_s or section.beats)):
        return section
    if how.pace and not (how.metres and (how.seconds or how.beats)):
        return replace(section, duration_s=None, beats=None)
    if how.pace and abs((how.metres or 0) - how.pace * (how.seconds or 0)) > _SAME_PACE * (how.metres or 0):
        missed.append(f"the {how.pace:g} m/s, as the distance and the time make another pace")
    return replace(section, pace_m_s=None)


def _crossing(section: Section, library: Library) -> Section:
    """Steps to the side that are too fast to close become the gait of their family, sent that way."""
    record = library.find(section.name) if (section.pace_m_s or 0) > _SIDESTEP_M_S else None
    if not record or section.direction not in SIDES or section.action.gait or section.action.verbatim:
        return section
    if not (plain := library.variants(record)[0]).action.gait:
        return section
    bearing_deg = _BEARINGS_DEG[section.direction] + section.bearing_deg
    return replace(section, name=plain.name, action=plain.performance(section.seed), bearing_deg=bearing_deg)


def _headed(section: Section, bearing_deg: float, library: Library) -> Section:
    """A gait that is sent behind the body is done the other way round, if there is such a one."""
    if section.action.gait and section.direction in SIDES:
        section = _directed(section, "forward", library, [])
    if section.action.gait and abs(bearing_deg) > _BACKING_DEG:
        back = _directed(section, "forward" if section.direction == "backward" else "backward", library, [])
        if back.direction != section.direction:
            return replace(back, bearing_deg=bearing_deg - copysign(180, bearing_deg))
    return replace(section, bearing_deg=bearing_deg)


def configured(part: P, how: Settings, library: Library, tracks: Collection[Track] = TRACKS) -> tuple[P, list[str]]:
    """The part as the settings have it, and what of them had to be left out."""
    missed: list[str] = []
    is_section = isinstance(part, Section)
    if how.metres and not (is_section and (travels(part.action) or leaps(part.action))):
        missed.append(f"the {how.metres:g} m, as the {part.name} stays on the spot")
        how = replace(how, metres=None)
    if how.degrees and not (is_section and moves_feet(part.action)):
        missed.append(f"the {abs(how.degrees):g}°, as the {part.name} does not turn the body")
        how = replace(how, degrees=None)
    if how.count and how.in_steps and not _counts_steps(part, library):
        missed.append(f"the {how.count} steps, as the {part.name} is counted in repeats; it has that many of those")
    part = replace(part, **_pins(part, how))
    if isinstance(part, Section):
        part = cast(P, _crossing(_paced(part, how, missed), library))
    elif how.pace:
        missed.append(f"the {how.pace:g} m/s, as the {part.name} stays on the spot")
    if how.manner is not None and not (how.degree != 1 and library.manners.get(how.manner.lower()) == part.manner):
        part = _mannered(part, how.manner.lower(), library)
    if how.side and how.side != "other" and how.direction in SIDES and not part.action.gait:
        part = _sided(_directed(part, how.direction, library, missed), how.side, library)
    else:
        part = _sided(part, how.side, library) if how.side else part
        part = _directed(part, how.direction, library, missed) if how.direction else part
    if isinstance(part, Section):
        if how.count and how.degrees is None and part.turn_deg and (each := own_turn_deg(part.action)):
            part = replace(part, turn_deg=copysign(round(each) * how.count, part.turn_deg))
        if how.degrees is not None:
            turn_deg = -abs(how.degrees) if how.direction == "right" else how.degrees
            noted = SIDES[turn_deg < 0] if part.direction in SIDES and own_turn_deg(part.action) else part.direction
            part = replace(part, turn_deg=turn_deg, direction=noted)
        if how.on_beat:
            part = replace(part, on_beat=how.on_beat)
        if how.bearing is not None:
            part = cast(P, _headed(cast(Section, part), how.bearing, library))
    if isinstance(part, Layer) and how.delay is not None:
        part = replace(part, delay_s=max(part.delay_s + how.delay, 0))
    part = _with_efforts(part, how, library, missed)
    sizes = {name: getattr(how, name) for name in SIZES}
    if set(sizes.values()) != {1}:
        if isinstance(part, Section) and part.distance_m and part.count and how.stride != 1:
            part = replace(part, distance_m=part.distance_m * how.stride)
        own = [track for track in tracks if track in (*part.action.tracks, *FEET)]
        part = replace(part, action=resized(part.action, tracks=own, **sizes))
    if how.speed != 1:
        fills = part.count is None and not (part.action.held or part.action.verbatim or own_turn_deg(part.action))
        fills = fills and not (isinstance(part, Section) and part.distance_m)
        duration_s = part.duration_s and (part.duration_s if fills or how.seconds else part.duration_s / how.speed)
        if isinstance(part, Section) and part.pace_m_s:
            part = replace(part, pace_m_s=min(round(part.pace_m_s * how.speed, 3), 100), duration_s=duration_s)
        else:
            part = replace(part, speed=min(max(part.speed * how.speed, 0.05), 20), duration_s=duration_s)
    return part, missed

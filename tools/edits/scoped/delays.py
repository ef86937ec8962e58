"""Making a part, or one limb of it, come earlier or later."""

import dataclasses
from itertools import takewhile

from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.counts import unrolled
from lamogen.generator.labanlite.edit.limbs import lagging, out_of_phase, still_s
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import FEET, Action, Layer, Part, Section, Track
from lamogen.generator.labanlite.model.poses import UPPER
from lamogen.tools.arguments import Limb
from lamogen.tools.draft import Draft
from lamogen.tools.edits.add import inserted, layer_of, section_of
from lamogen.tools.edits.scoped.upkeep import unstretched
from lamogen.tools.scopes import rounds
from lamogen.tools.scopes.pieces import origin
from lamogen.tools.targets import LIMB_TRACKS
from lamogen.tools.traits import is_gesture, layerable, travels

_LEAST_PAUSE_S = 0.1


def _length_s(draft: Draft, part: Part) -> float:
    span = compile_plan(draft.current).spans[part.id]
    return span.end_s - span.start_s


def _pause(draft: Draft, seconds: float, beside: Section) -> Section:
    return replace(section_of(draft.library.get("pause")), duration_s=seconds, round=beside.round)


def _beside(draft: Draft, section: Section, way: int) -> Section | None:
    """The section before it for -1, and after it for 1."""
    sections = rounds.asked(draft.current)
    index = [each.id for each in sections].index(section.id) + way
    return sections[index] if 0 <= index < len(sections) else None


def _spare_s(draft: Draft, section: Section, way: int) -> float:
    other = _beside(draft, section, way)
    return _length_s(draft, other) if other and rounds.is_pause(other) else 0


def _waiting(draft: Draft, section: Section, way: int, more_s: float) -> Draft:
    """The pause on one side of a section is longer, or as much shorter as it can be."""
    if (other := _beside(draft, section, way)) and rounds.is_pause(other):
        if (waits_s := _length_s(draft, other) + more_s) >= _LEAST_PAUSE_S:
            return draft.with_part(replace(other, duration_s=waits_s, beats=None))
        return draft.with_plan(sections=tuple(each for each in draft.current.sections if each.id != other.id))
    if more_s < _LEAST_PAUSE_S:
        return draft
    index = [each.id for each in draft.current.sections].index(section.id) + (way > 0)
    return inserted(draft, [_pause(draft, more_s, section)], index)


def _layer_delayed(draft: Draft, layer: Layer, by_s: float) -> Draft:
    """To come earlier than its sections, it spreads over those before them. Wholly after them, it is over others."""
    plan, spans = draft.current, compile_plan(draft.current).spans
    run = [each for each in plan.layers if origin(each.id) == origin(layer.id)]
    if layer.id != run[0].id:
        raise UserError(f"One repeat of the {layer.name} cannot leave the others. Delay all of it, or change a speed.")
    if (start_s := spans[layer.id].start_s + by_s) < -1e-3:
        raise UserError(f"The {layer.name} starts at {spans[layer.id].start_s:.3g} s, and cannot start before 0.")
    under = [s.id for s in plan.sections if spans[s.id].end_s > start_s + 1e-3]
    if len(run) == 1 and layer.over and under and {*under}.isdisjoint(layer.over) and by_s > 0:
        length_s = None if layer.beats else _length_s(draft, layer)
        under = [id for id in under if spans[id].start_s < start_s + _length_s(draft, layer) - 1e-3]
        delay_s = round(max(start_s - spans[under[0]].start_s, 0), 6)
        return draft.with_part(replace(layer, over=tuple(under), delay_s=delay_s, duration_s=length_s))
    first_s = spans[layer.id].start_s - layer.delay_s
    earlier = [s.id for s in plan.sections if start_s + 1e-3 < spans[s.id].end_s < first_s + 1e-3]
    for each in run:
        delay_s = spans[each.id].start_s + by_s - (spans[earlier[0]].start_s if earlier else first_s)
        draft = draft.with_part(replace(each, over=(*earlier, *each.over), delay_s=round(max(delay_s, 0), 6)))
    return draft


def _head_start_s(draft: Draft, section: Section) -> float:
    """How much of a section is done within the one before, as in a walk's closing step."""
    return max(_length_s(_waiting(draft, section, -1, 1.0), section) - _length_s(draft, section), 0)


def _lifted(draft: Draft, section: Section, by_s: float) -> Draft:
    """A gesture becomes a layer, so that it can overlap its neighbours, and leaves a pause in its place."""
    plan, span = draft.current, compile_plan(draft.current).spans[section.id]
    later = plan.sections[plan.sections.index(section) + 1 :]
    if section.action.held:  # It keeps its pose for as long as it did.
        under = takewhile(lambda each: not {*each.action.tracks} & {*section.action.tracks}, later)
        timing = {"duration_s": None, "beats": None}
    else:
        under = takewhile(lambda each: compile_plan(plan).spans[each.id].start_s < span.end_s + by_s, later)
        timing = {}
    over = (section.id, *(each.id for each in under))
    layer = replace(layer_of(section, draft.new_ids(Layer)[0], over), count=span.count, **timing)
    by_s -= min(_head_start_s(draft, section), max(span.start_s + by_s, 0))
    draft = draft.with_part(pause := replace(_pause(draft, span.end_s - span.start_s, section), id=section.id))
    draft = _layer_delayed(draft.with_plan(layers=(*plan.layers, layer)), layer, by_s)
    # What follows no longer waits for the limb to come down, so the pause does.
    saved_s = max(compile_plan(plan).duration_s - compile_plan(draft.current).duration_s, 0)
    if saved_s and over == (section.id,):
        draft = draft.with_part(replace(draft.current.layers[-1], duration_s=_length_s(draft, layer)))
    return draft.with_part(replace(pause, duration_s=span.end_s - span.start_s + saved_s))


def _section_delayed(draft: Draft, section: Section, by_s: float, alone: bool) -> Draft:
    """It takes the time from the pause on one side. If it moves `alone`, the pause on the other makes that up."""
    way = 1 if by_s > 0 else -1
    room_s, followed = _spare_s(draft, section, way), _beside(draft, section, 1)
    cramped = abs(by_s) > room_s + 1e-3 and _beside(draft, section, way) and (way < 0 or alone)
    if cramped and is_gesture(section.action) and layerable(section.action):
        return _lifted(draft, section, by_s)
    if way < 0 and -by_s > room_s + 1e-3:
        most = f"can start only {room_s:.3g} s earlier" if room_s else "starts as soon as it can"
        raise UserError(f"The {section.name} {most}. Shorten or move what comes before it.")
    draft = _waiting(draft, section, -1, by_s)
    return _waiting(draft, section, 1, -by_s) if followed and (alone or is_gesture(section.action)) else draft


def _action_s(action: Action) -> float:
    return sum(phrase.duration_s for phrase in action.phrases)


def _limb_delayed(draft: Draft, part: Part, limb: Limb, by_s: float) -> Draft:
    """What the action grows by comes out of the pause beside it, if there is one."""
    action, span = part.action, compile_plan(draft.current).spans[part.id]
    tracks: tuple[Track, ...] = LIMB_TRACKS[limb]
    if {*tracks} & {*FEET} and (action.gait or travels(action)):
        raise UserError(f"The legs carry the {part.name}, so they set its time. Delay the arms, the torso or the head.")
    action = action if action.gait else unrolled(action, span.count)
    paced = (part.duration_s or part.beats) and not (action.held or action.gait)
    speed = _action_s(action) / _length_s(draft, part) if paced else part.speed
    if action.gait:
        return draft.with_part(replace(part, action=out_of_phase(action, tracks, by_s * speed)))
    if still_s(action, tracks)[0] >= _action_s(action):
        raise UserError(f"The {part.name} does not move the {limb}, so there is nothing to delay.")
    if limb == "legs":  # Travel keeps to the legs, so it is the rest that moves.
        late = lagging(action, UPPER, -by_s * speed)
        shift_s = min(by_s, still_s(action, UPPER)[0] / speed)
    else:
        late = lagging(action, tracks, by_s * speed)
        shift_s = -max(-by_s - still_s(action, tracks)[0] / speed, 0)
    grown_s = (_action_s(late) - _action_s(action)) / speed
    duration_s = _length_s(draft, part) + grown_s if paced else part.duration_s
    new = replace(part, action=late, count=span.count, duration_s=duration_s, beats=None if paced else part.beats)
    if isinstance(new, Layer):
        shift_s = max(shift_s, -span.start_s)
        return _layer_delayed(draft.with_part(new), new, shift_s) if shift_s else draft.with_part(new)
    assert isinstance(new, Section)
    shift_s = max(shift_s, -_spare_s(draft, new, -1))
    over_s = shift_s + grown_s - _spare_s(draft, new, 1)
    draft = _waiting(draft.with_part(new), new, -1, shift_s) if shift_s else draft.with_part(new)
    draft = _waiting(draft, new, 1, -shift_s - grown_s) if _beside(draft, new, 1) and shift_s + grown_s else draft
    if over_s > 0.05:
        draft = draft.remarking(f"The {part.name} ends {over_s:.2g} s later, to make room for that.")
    return draft


def is_all_of(part: Part, limb: Limb | None) -> bool:
    return not limb or {*part.action.tracks} <= {*LIMB_TRACKS[limb], *(("travel",) if limb == "legs" else ())}


def delayed(draft: Draft, id: str, by_s: float, limb: Limb | None = None) -> Draft:
    """With a limb, nothing else moves unless it must."""
    draft = dataclasses.replace(draft, plan=unstretched(draft.current))
    part = next(each for each in (*draft.current.sections, *draft.current.layers) if each.id == id)
    if limb and not is_all_of(part, limb):
        return _limb_delayed(draft, part, limb, by_s)
    if isinstance(part, Layer):
        return _layer_delayed(draft, part, by_s)
    assert isinstance(part, Section)
    return _section_delayed(draft, part, by_s, alone=bool(limb))

"""Changing parts of the plan, or a span of its time."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.shapes import mirrored_plan, reversed_action
from lamogen.generator.labanlite.edit.sizes import leaps
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.layout.verbatim import split, written_out
from lamogen.generator.labanlite.model.plan import (
    FEET,
    HANDS,
    STANDING,
    TRACKS,
    Action,
    Layer,
    Part,
    Phrase,
    Plan,
    Section,
)
from lamogen.generator.labanlite.model.poses import UPPER, reach
from lamogen.generator.lingo import adjustments
from lamogen.tools.arguments import SIZES, Change, Settings
from lamogen.tools.draft import Draft
from lamogen.tools.edits.add import inserted, layered, sections_under, unstretched
from lamogen.tools.edits.postures import bridged
from lamogen.tools.edits.settings import configured
from lamogen.tools.targets import LIMB_TRACKS, likeliest, targeted
from lamogen.tools.traits import extremes, moves_feet, own_turn_deg, travels

_MOST_SECTIONS = 2000
_SWITCHES = {
    "loop": ("loop", True),
    "no loop": ("loop", False),
    "in place": ("in_place", True),
    "travel": ("in_place", False),
}
_OF_ONE_PART = ("count", "more", "metres", "degrees", "delay")
_OPPOSITE = {"forward": "backward", "backward": "forward", "left": "right", "right": "left"}


def _suits(part: Part, setting: str, call: Change) -> float:
    """How likely a setting is to be meant for a part. Above 0.5, being the latest to change settles it."""
    action, is_layer = part.action, isinstance(part, Layer)
    if not action.tracks:
        return 0.1 * (setting in ("seconds", "speed"))
    turns = bool(isinstance(part, Section) and (part.turn_deg or own_turn_deg(action)))
    if setting in ("count", "more"):
        return (
            0.1
            if (action.held and not part.count) or (turns and not action.gait)
            else 1
            if part.count or not is_layer
            else 0.4
        )
    if setting in ("metres", "stride", "bearing"):
        return 0 if is_layer else 1 if travels(action) else 0.4 * leaps(action)
    if setting == "degrees":
        return 0 if is_layer else 1 if turns else 0.4 * moves_feet(action)
    if setting == "direction":
        lateral = call.direction in SIDES
        return 1 if lateral and (turns or part.direction in SIDES) else 0.3 if lateral and part.side else _goes(part)
    if setting == "side":
        return 1 if part.side else 0.4 if action.gait else 0.2
    if setting == "height":
        lifts = extremes(action, FEET, 1)[1] > 0.15 or extremes(action, HANDS, 1)[1] > 0.25
        return 0.2 if action.gait else 1 if lifts else 0.1
    if setting == "depth":
        return 1 if extremes(action, ("pelvis",), 0)[0] < -0.15 and not leaps(action) else 0.3 + 0.3 * _bends(action)
    if setting == "delay":
        return 1 if is_layer else 0.2
    return 0.4 if setting == "manner" and is_layer else 1


def _goes(part: Part) -> float:
    return 0.6 if travels(part.action) and isinstance(part, Section) else 0.25 * bool(part.direction) + 0.01


def _bends(action: Action) -> bool:
    return extremes(action, ("torso", "head"), 0)[1] > 15


def _given(call: Change) -> list[str]:
    names = (*Settings.__struct_fields__, "more")
    return [name for name in names if getattr(call, name) != getattr(Change(), name)]


def _chosen(draft: Draft, call: Change, given: Sequence[str]) -> list[Part]:
    parts = targeted(draft, call.target or "all")
    if call.limb:
        tracks = {*LIMB_TRACKS[call.limb]} if not call.side else {*(HANDS if "arm" in call.limb else FEET)}
        using = [part for part in parts if tracks & {*part.action.tracks}]
        own = [part for part in using if part.side and moves_feet(part.action) == ("leg" in call.limb)]
        if not (parts := own or using):
            raise UserError(f"Nothing in the plan moves the {call.limb} in a way of its own. Give it an action first.")
    telling = [name for name in given if name not in ("speed", "seconds", "size", "width")]
    if not telling or (call.target not in ("", "all") and len({part.name for part in parts}) == 1):
        return parts
    alone = any(name in _OF_ONE_PART for name in telling) and call.target != "all"
    everywhere = call.target == "all" or telling == ["manner"]
    draft = dataclasses.replace(draft, focus=()) if everywhere else draft
    best = likeliest(draft, parts, lambda part: min(_suits(part, name, call) for name in telling), alone)
    if not best:
        raise UserError(f"Nothing in the plan takes a change of {' and '.join(telling)}.")
    return best


def _spanned(draft: Draft, call: Change) -> tuple[Draft, str]:
    """The plan cut at the span's two ends, and the sections between them."""
    draft = dataclasses.replace(draft, plan=unstretched(draft.current))
    total_s = compile_plan(draft.current).duration_s
    first_s, last_s = call.from_s or 0, min(total_s if call.to_s is None else call.to_s, total_s)
    if last_s - first_s < 0.2:
        raise UserError(
            f"The motion lasts {total_s:.1f} s, so it has nothing from {first_s:g} s to {call.to_s or total_s:g} s."
        )
    for time_s in (first_s, last_s):
        draft = dataclasses.replace(draft, plan=split(draft.current, time_s, draft.new_ids(Section)[0]))
    spans = compile_plan(draft.current).spans
    inside = (s.id for s in draft.current.sections if first_s < (spans[s.id].start_s + spans[s.id].end_s) / 2 < last_s)
    return draft, ",".join(inside)


def _held_still(draft: Draft, call: Change) -> Draft:
    tracks = LIMB_TRACKS[call.limb or "arms"]
    if not {*tracks} <= {*UPPER}:
        raise UserError("The legs cannot be held still under an action that uses them. Remove that action instead.")
    action = Action((Phrase(0.3, tuple(reach(t, 0, 0.3, STANDING[t], STANDING[t]) for t in tracks)),), held=True)
    span = {"delay_s": call.from_s or 0, "duration_s": call.to_s and call.to_s - (call.from_s or 0)}
    name, over = f"hold {call.limb or 'arms'} still", sections_under(draft, call.target)
    return layered(draft, Layer(id="", name=name, action=replace(action, starts="any", ends="any"), over=over, **span))  # type: ignore[arg-type]


def _mirrored(draft: Draft, parts: Sequence[Part]) -> Draft:
    plan = draft.current
    if len(parts) == len(draft.parts):
        return dataclasses.replace(
            draft, plan=replace(mirrored_plan(plan), adjustments=tuple(map(adjustments.mirrored, plan.adjustments)))
        )
    other = mirrored_plan(plan)
    for part in (*other.sections, *other.layers):
        draft = draft.with_part(part) if part.id in {each.id for each in parts} else draft
    return draft


def _reversed(draft: Draft, parts: Sequence[Part]) -> Draft:
    for part in parts:
        if part.action.gait and not part.action.verbatim:
            back, missed = configured(part, Settings(direction=_OPPOSITE[part.direction or "forward"]), draft.library)  # type: ignore[arg-type]
            if not missed:
                turn_deg = isinstance(back, Section) and back.turn_deg
                draft = draft.with_part(replace(back, turn_deg=-turn_deg) if turn_deg else back)
                continue
        plan = written_out(draft.current, part.id)
        whole = next(each for each in (*plan.sections, *plan.layers) if each.id == part.id)
        draft = draft.with_part(replace(whole, name=f"{part.name} in reverse", action=reversed_action(whole.action)))
    ids = {part.id for part in parts}
    order = [section for section in draft.current.sections if section.id in ids]
    sections = tuple(order.pop() if section.id in ids else section for section in draft.current.sections)
    return dataclasses.replace(draft, plan=bridged(replace(draft.current, sections=sections), draft.library))


def _repeated(draft: Draft, parts: Sequence[Part], times: int) -> Draft:
    sections = [part for part in parts if isinstance(part, Section)]
    if len(draft.current.sections) + len(sections) * times > _MOST_SECTIONS:
        raise UserError(f"That would take more than {_MOST_SECTIONS} sections, which is the limit.")
    if not sections:
        raise UserError("A gesture over another action repeats by its count: ask for it a number of times.")
    own, everything = [section.id for section in sections], len(parts) == len(draft.parts)
    layers = [each for each in draft.current.layers if {*each.over} <= {*own} and (each.over or everything)]
    held = [each for each in draft.current.constraints if each.over and {*each.over} <= {*own}]
    index = [section.id for section in draft.current.sections].index(own[-1]) + 1
    draft = inserted(draft, sections * (times - 1), index)
    for start in range(0, len(draft.focus), len(own)):
        copies = dict(zip(own, draft.focus[start : start + len(own)], strict=True))
        for layer in layers:
            copy = replace(layer, id=draft.new_ids(Layer)[0], over=tuple(copies[id] for id in layer.over or own))
            draft = draft.with_plan(layers=(*draft.current.layers, copy))
        again = (replace(each, over=tuple(copies[id] for id in each.over)) for each in held)
        draft = draft.with_plan(constraints=(*draft.current.constraints, *again))
    return draft


def _delayed(draft: Draft, section: Section, delay_s: float) -> Draft:
    """A section starts later after a pause, and earlier by shortening one."""
    sections, pause = draft.current.sections, draft.library.get("pause")
    index = sections.index(section)
    if index and not (before := sections[index - 1]).action.tracks:
        waits_s = (before.duration_s or before.action.cycle[0].duration_s) + delay_s
        if waits_s < 0.1:
            return draft.with_plan(sections=(*sections[: index - 1], *sections[index:]))
        return draft.with_part(replace(before, duration_s=waits_s))
    if delay_s < 0:
        raise UserError(f"The {section.name} starts as soon as it can. Shorten or move what comes before it.")
    return inserted(draft, [Section(id="", name=pause.name, action=pause.action, duration_s=delay_s)], index)


def _of_the_whole(plan: Plan, call: Change) -> tuple[Plan, Change]:
    """What applies to the plan itself, and what is left for its parts."""
    if call.seconds and (len(plan.sections) > 1 or plan.duration_s) and not (call.count or call.metres):
        plan, call = replace(plan, duration_s=call.seconds), replace(call, seconds=None)
    if call.speed != 1:
        layers = tuple(replace(layer, delay_s=layer.delay_s / call.speed) for layer in plan.layers)
        plan = replace(plan, layers=layers, duration_s=plan.duration_s and plan.duration_s / call.speed)
    return plan, call


def _set(draft: Draft, call: Change, parts: Sequence[Part]) -> Draft:
    counts = compile_plan(draft.current).spans if call.more else {}
    for part in parts:
        how = replace(call, count=counts[part.id].count + call.more) if call.more else call
        if how.count is not None and how.count < 1:
            raise UserError(f"The {part.name} has only {counts[part.id].count}. Ask to remove it, if you want none.")
        if (
            how.count
            and part.action.verbatim
            and part.action.gait is False
            and moves_feet(part.action)
            and "step" in call.target
        ):
            raise UserError(f"'{part.name}' is written out step by step, so I cannot recount it.")
        if how.degrees and not how.direction and isinstance(part, Section) and (part.turn_deg or 0) < 0 < how.degrees:
            how = replace(how, degrees=-how.degrees)
        new, missed = configured(part, how, draft.library, LIMB_TRACKS[call.limb] if call.limb else TRACKS)
        draft = dataclasses.replace(draft.with_part(new), omitted=(*draft.omitted, *missed))
        if call.delay and isinstance(new, Section):
            draft = _delayed(draft, new, call.delay)
    return dataclasses.replace(draft, plan=bridged(draft.current, draft.library))


def change(draft: Draft, call: Change) -> Draft:
    if call.do in _SWITCHES:
        draft = draft.with_plan(**dict([_SWITCHES[call.do]]))
    if call.do == "travel":
        sections = (replace(s, action=replace(s.action, in_place=False)) for s in draft.current.sections)
        draft = draft.with_plan(sections=tuple(sections))
    if call.do == "hold still":
        return _held_still(draft, call)
    if call.from_s is not None or call.to_s is not None:
        draft, target = _spanned(draft, call)
        call = replace(call, target=target)
    elif call.target in ("", "all") and not call.limb:
        plan, call = _of_the_whole(draft.current, call)
        draft = dataclasses.replace(draft, plan=plan)
    given = _given(call)
    if (
        ({*given} - {*SIZES, "side", "direction", "delay"} and call.target not in ("", "all"))
        or call.count
        or call.more
    ):
        draft = dataclasses.replace(draft, plan=unstretched(draft.current))
    parts = _chosen(draft, call, given)
    if given == ["seconds"] and len(parts) > 1 and call.target in ("", "all"):
        parts = [part for part in parts if isinstance(part, Section)]
    ids = tuple(part.id for part in parts)
    draft = _set(draft, call, parts) if given else draft
    parts = [part for part in draft.parts if part.id in ids]
    if call.do == "mirror":
        draft = _mirrored(draft, parts)
    elif call.do == "reverse":
        draft = _reversed(draft, parts)
    elif call.do == "retake":
        ids = sections_under(draft, ",".join(ids)) or tuple(section.id for section in draft.current.sections)
        sections = (replace(s, seed=s.seed + 1) if s.id in ids else s for s in draft.current.sections)
        draft = draft.with_plan(sections=tuple(sections))
    if call.times and call.times > 1:
        return _repeated(draft, parts, call.times)
    return dataclasses.replace(draft, focus=ids) if len(ids) < len(draft.parts) else draft

"""Changing parts of the plan, or a span of its time."""

import dataclasses
from collections.abc import Sequence
from functools import reduce
from itertools import filterfalse

from msgspec.structs import replace

from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.shapes import mirrored_retouches, reversed_action
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.layout.verbatim import written_out
from lamogen.generator.labanlite.model.plan import STANDING, TRACKS, Action, Layer, Part, Phrase, Plan, Section
from lamogen.generator.labanlite.model.poses import UPPER, reach
from lamogen.tools.arguments import SIZES, Change, Settings
from lamogen.tools.clips.clip import Clip, clip
from lamogen.tools.draft import Draft
from lamogen.tools.edits.add import layered, sections_under
from lamogen.tools.edits.recounts import countable
from lamogen.tools.edits.retakes import retaken
from lamogen.tools.edits.scoped import circuits
from lamogen.tools.edits.scoped.choice import chosen, given_by
from lamogen.tools.edits.scoped.delays import delayed, is_all_of
from lamogen.tools.edits.scoped.mirrors import limb_sided, mirrored_parts, stands_alone
from lamogen.tools.edits.scoped.repeats import isolated, singled_out
from lamogen.tools.edits.scoped.runs import as_a_piece, shared_out, without
from lamogen.tools.edits.scoped.sides import on_each_side
from lamogen.tools.edits.scoped.upkeep import tidied, unstretched
from lamogen.tools.edits.settings import configured
from lamogen.tools.edits.tempo import counts_at_speed, whole_at_speed
from lamogen.tools.scopes.pieces import origin
from lamogen.tools.scopes.rounds import is_pause
from lamogen.tools.targets import LIMB_TRACKS, groups_named
from lamogen.tools.traits import moves_feet

_SWITCHES = {
    "loop": ("loop", True),
    "no loop": ("loop", False),
    "in place": ("in_place", True),
    "travel": ("in_place", False),
}
_OPPOSITE = {"forward": "backward", "backward": "forward", "left": "right", "right": "left"}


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
        edges = (
            edge
            for span in compile_plan(draft.current).spans.values()
            for edge in (span.start_s, span.end_s)
            if span.id in {each.id for each in draft.current.sections}
        )
        if min(abs(time_s - edge) for edge in edges) > 0.1:
            draft = clip(draft, Clip("split", at=f"{time_s:.4f}s"))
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


def _reversed(draft: Draft, parts: Sequence[Part]) -> Draft:
    for part in filterfalse(is_pause, parts):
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
    return tidied(draft.with_plan(sections=sections))


def _of_the_whole(plan: Plan, call: Change) -> tuple[Plan, Change]:
    """What applies to the plan itself, and what is left for its parts. Counted parts are hurried by their tempo."""
    timed = call.seconds and plan.bpm and len(plan.sections) > 1 and not (call.count or call.metres)
    if quick := whole_at_speed(
        plan, compile_plan(plan).duration_s / call.seconds if timed and call.seconds else call.speed
    ):
        return quick, replace(call, speed=1, seconds=None if timed else call.seconds)
    if call.seconds and (len(plan.sections) > 1 or plan.duration_s) and not (call.count or call.metres):
        plan, call = replace(plan, duration_s=call.seconds), replace(call, seconds=None)
    if call.speed != 1:
        layers = tuple(replace(layer, delay_s=layer.delay_s / call.speed) for layer in plan.layers)
        plan = replace(plan, layers=layers, duration_s=plan.duration_s and plan.duration_s / call.speed)
    return plan, call


def _asked_of(draft: Draft, call: Change, run: Sequence[Part]) -> dict[str, Change | None]:
    """Of each piece of one action."""
    if len(run) == 1 and not call.more:
        return {run[0].id: call}
    spans = compile_plan(draft.current).spans
    if call.more:
        if (count := sum(spans[piece.id].count for piece in run)) + call.more < 1:
            raise UserError(f"The {run[0].name} has only {count}. Ask to remove it, if you want none.")
        call = replace(call, count=count + call.more)
    return shared_out(run, call, spans) if len(run) > 1 else {run[0].id: call}


def _set_one(draft: Draft, part: Part, how: Change) -> Draft:
    action = part.action
    if how.count and action.verbatim and not action.gait and moves_feet(action) and "step" in how.target:
        raise UserError(f"'{part.name}' is written out step by step, so I cannot recount it.")
    if how.degrees and not how.direction and isinstance(part, Section) and (part.turn_deg or 0) < 0 < how.degrees:
        how = replace(how, degrees=-how.degrees)
    if how.limb and how.side in (*SIDES, "other") and stands_alone(part, how.limb, draft):
        draft, how = limb_sided(draft, [part], how.limb, how.side), replace(how, side=None)
        part = next(each for each in draft.parts if each.id == part.id)
    new, missed = configured(
        part, replace(how, delay=None), draft.library, LIMB_TRACKS[how.limb] if how.limb else TRACKS
    )
    if new.action is not part.action:
        new = as_a_piece(part, new, draft.parts)
    if {part.side, new.side} == {*SIDES} and new.retouches == part.retouches:
        new = replace(new, retouches=mirrored_retouches(part))
    return dataclasses.replace(draft.with_part(new), omitted=(*draft.omitted, *missed))


def _set(draft: Draft, call: Change, parts: Sequence[Part]) -> Draft:
    actions: dict[tuple[str, str], list[Part]] = {}
    for part in parts:
        actions.setdefault((origin(part.id), part.name), []).append(part)
    asked = {id: how for run in actions.values() for id, how in _asked_of(draft, call, run).items()}
    for part in parts:
        draft = _set_one(draft, part, how) if (how := asked[part.id]) else draft
    if gone := {id for id, how in asked.items() if not how}:
        plan = draft.current
        draft = draft.with_plan(sections=tuple(without(plan.sections, gone)), layers=tuple(without(plan.layers, gone)))
    draft = tidied(draft)
    for part in parts if call.delay else ():
        # An action starts with its first piece, but a limb lags in every one.
        if (how := asked[part.id]) and (how.delay or not is_all_of(part, call.limb)):
            draft = delayed(draft, part.id, call.delay or 0, call.limb)
    return tidied(draft) if call.delay else draft


def _scoped(draft: Draft, call: Change) -> tuple[Draft, Change]:
    """The plan cut so that the span or the repeat that the call names is made of whole parts, and those its target."""
    if call.from_s is not None or call.to_s is not None:
        if call.repeat:
            raise UserError("Give a repeat or a span of time, not both.")
        draft, target = _spanned(draft, call)
        return draft, replace(call, target=target)
    draft, target = isolated(draft, call.target)
    call = replace(call, target=target)
    if call.repeat:
        parts = chosen(draft, call, [*given_by(call), "repeat"])
        if not call.target:  # The focus may be on one piece, but repeats are counted through the whole action.
            actions = {(origin(part.id), part.name) for part in parts}
            parts = [part for part in draft.parts if (origin(part.id), part.name) in actions]
        draft, ids = singled_out(draft, parts, call.repeat)
        call = replace(call, target=",".join(ids), repeat=0)
    return draft, call


def _done_to(draft: Draft, call: Change, parts: Sequence[Part]) -> Draft:
    if call.do == "mirror":
        return tidied(mirrored_parts(draft, parts, call.limb))
    if call.do == "reverse":
        return _reversed(draft, parts)
    if call.do == "retake":
        ids = sections_under(draft, ",".join(part.id for part in parts))
        under = (section for section in draft.current.sections if section.id in ids or not ids)
        for part in (*under, *(part for part in parts if isinstance(part, Layer))):
            draft = draft.with_part(retaken(part, draft.library))
    return draft


def _parts_changed(draft: Draft, call: Change) -> tuple[Draft, list[Part]]:
    if call.target in ("", "all") and not call.limb:
        plan, call = _of_the_whole(draft.current, call)
        draft = dataclasses.replace(draft, plan=plan)
    given = given_by(call)
    retimes = {*given} - {*SIZES, "side", "direction", "delay"} and call.target not in ("", "all")
    if retimes or {*given} & {"count", "more", "beats", "on_beat", "pace"}:
        draft = dataclasses.replace(draft, plan=unstretched(draft.current))
    parts = chosen(draft, call, given)
    if call.count or call.more:
        draft = reduce(countable, parts, draft)
        parts = [next(each for each in draft.parts if each.id == part.id) for part in parts]
    if given == ["seconds"] and len(parts) > 1 and call.target in ("", "all"):
        parts = [part for part in parts if isinstance(part, Section)]
    before, ids = {layer.id for layer in draft.current.layers}, {part.id for part in parts}
    draft = counts_at_speed(_set(draft, call, parts), draft.current, ids, call.speed) if given else draft
    ids = {layer.id for layer in draft.current.layers} - before or ids  # A delay may make a gesture a layer.
    draft = _done_to(draft, call, [part for part in draft.parts if part.id in ids])
    parts = [part for part in draft.parts if part.id in ids]
    if parts and len(parts) < len(draft.parts):
        draft = dataclasses.replace(draft, focus=tuple(part.id for part in parts))
    return draft, parts


def change(draft: Draft, call: Change) -> Draft:
    if call.do in _SWITCHES:
        draft = draft.with_plan(**dict([_SWITCHES[call.do]]))
    if call.do in ("loop", "no loop"):
        draft = tidied(draft)
    if call.do == "travel":
        sections = (replace(s, action=replace(s.action, in_place=False)) for s in draft.current.sections)
        draft = draft.with_plan(sections=tuple(sections))
    if call.do == "hold still" and not call.repeat:
        draft, target = isolated(draft, call.target)
        return _held_still(draft, replace(call, target=target))
    draft, call = _scoped(draft, call)
    if call.do == "hold still":
        return _held_still(draft, call)
    times, more, each = call.times, 0, call.side == "each"
    if groups_named(draft, call.target):
        times, more, call = times or call.count, call.more, replace(call, count=None, more=0)
    # Repeating something on the other side leaves the first time as it was.
    alternate = (times or 1) > 1 and (call.side in ("other", "alternate") or call.do == "mirror") and not call.limb
    rest_of_it = replace(call, side=None if each or alternate else call.side)
    draft, parts = _parts_changed(
        draft, replace(rest_of_it, do=None) if alternate and call.do == "mirror" else rest_of_it
    )
    if each or (alternate and times == 2):
        draft = on_each_side(draft, parts, 0 if times and each else call.rest or 0)
        if not (each and times):
            return draft
        parts = [part for part in draft.parts if part.id in draft.focus]
    return circuits.repeated(draft, parts, replace(call, times=times, more=more), alternate)

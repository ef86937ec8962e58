"""Editing one event of the score. Its section or layer keeps the edit as a retouch, and is otherwise as it was."""

import dataclasses
from math import dist
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.retouches import SHORTEST_S, Clock, index_at
from lamogen.generator.labanlite.layout.score import compile_plan, counts_of
from lamogen.generator.labanlite.model.cells import ends
from lamogen.generator.labanlite.model.meanings import Kind, holds, meaning_of
from lamogen.generator.labanlite.model.plan import HANDS, LIMBS, Event, Part, Plan, Retouch, Track
from lamogen.generator.labanlite.model.validation import spoken
from lamogen.tools.arguments import Arguments, Seconds
from lamogen.tools.draft import Draft

_SAME_S, _SAME_M = 0.02, 0.05
Sign = Annotated[int, Meta(ge=-1, le=1)]


class EventEdit(Arguments, frozen=True):
    do: Literal["set", "retime", "add", "delete"]
    track: Track
    at_s: Seconds
    """A time within the event; for "add", when the new one starts."""
    cell: tuple[Sign, Sign, Sign] = (0, 0, 0)
    """Left, up and forward."""
    end_s: Seconds = 0


def _owner(plan: Plan, edit: EventEdit) -> tuple[Part, Clock]:
    spans = compile_plan(plan).spans
    layers = [layer for layer in reversed(plan.layers) if edit.track in layer.action.tracks]
    for part in (*layers, *reversed(plan.sections)):
        clock = Clock(part, spans[part.id], counts_of(plan)[part.id])
        if spans[part.id].start_s <= edit.at_s < (clock.end_s if part in layers else compile_plan(plan).duration_s):
            return part, clock
    raise UserError(f"The motion has ended by {edit.at_s:g} s.")


def _event(plan: Plan, edit: EventEdit, time_s: float) -> Event | None:
    events = compile_plan(plan).tracks[edit.track]
    return None if (index := index_at(events, time_s)) is None else events[index]


def _check(plan: Plan, edit: EventEdit) -> None:
    if edit.do in ("set", "add") and edit.track not in LIMBS:
        raise UserError(f"Only a hand or a foot has directions and levels. Edit the {edit.track} in the text.")
    if edit.do == "add":
        if compile_plan(plan).duration_s - edit.at_s < SHORTEST_S:
            raise UserError("There is no room for a move so near the end.")
    elif not (event := _event(plan, edit, edit.at_s)):
        raise UserError(f"The {spoken(edit.track)} has no event of its own there.")
    elif edit.do == "delete" and holds(event):
        raise UserError("A hold is what is left when there is no move, so it cannot be deleted.")


def _check_result(before: Plan, after: Plan, edit: EventEdit) -> None:
    """A layer may hide the end of the event that was edited."""
    old = _event(before, edit, edit.at_s)
    new = _event(after, edit, (edit.at_s if edit.do == "add" or not old else old.start_s) + _SAME_S)
    if edit.do == "retime" and not (new and abs(new.end_s - edit.end_s) < _SAME_S):
        raise UserError(f"An event lasts at least {SHORTEST_S} s, and cannot pass the next one or enter a layer.")
    (goal,) = ends([Event(edit.track, 0, 1, meaning_of(Kind.MOVE, edit.cell))], ())
    if edit.do in ("set", "add") and edit.track in HANDS and new and dist(new.target or goal, goal) > _SAME_M:
        raise UserError(f"A layer takes the {spoken(edit.track)} before that move ends. Edit or move the layer.")


def edit_event(draft: Draft, edit: EventEdit) -> Draft:
    _check(plan := draft.current, edit)
    part, clock = _owner(plan, edit)
    event = _event(plan, edit, edit.at_s)
    time_s = edit.at_s if edit.do == "add" or not event else event.start_s + event.duration_s / 2
    retouch = Retouch(edit.track, edit.do, **clock.anchor(time_s), cell=edit.cell)
    if edit.do == "retime" and event and (times_s := clock.times_s(retouch)):
        retouch = replace(retouch, by=round((edit.end_s - event.end_s) / times_s[1], 4))
    kept = (each for each in part.retouches if edit.do != "set" or replace(each, cell=retouch.cell) != retouch)
    edited = draft.with_part(replace(part, retouches=(*kept, retouch)))
    _check_result(plan, edited.current, edit)
    return dataclasses.replace(edited, focus=(part.id,))

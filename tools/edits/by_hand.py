"""Editing one event of the score. Its section or layer is written out in full first."""

import dataclasses
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.layout.verbatim import written_out
from lamogen.generator.labanlite.model.cells import ends
from lamogen.generator.labanlite.model.meanings import Kind, holds, meaning_of
from lamogen.generator.labanlite.model.phrases import INSTANT_S, arrivals, hold, within
from lamogen.generator.labanlite.model.plan import LIMBS, STANDING, Event, Form, Part, Phrase, Point, Track
from lamogen.generator.labanlite.model.poses import reach
from lamogen.tools.arguments import Arguments, Seconds
from lamogen.tools.draft import Draft
from lamogen.tools.edits.scoped.upkeep import unstretched

_SHORTEST_S, _ADDED_S = 0.1, 0.6
Sign = Annotated[int, Meta(ge=-1, le=1)]


class EventEdit(Arguments, frozen=True):
    do: Literal["set", "retime", "add", "delete"]
    track: Track
    at_s: Seconds
    """A time within the event; for "add", when the new one starts."""
    cell: tuple[Sign, Sign, Sign] = (0, 0, 0)
    """Left, up and forward."""
    end_s: Seconds = 0


def _owner(draft: Draft, edit: EventEdit) -> tuple[Part, float]:
    spans = compile_plan(draft.current).spans
    layers = [layer for layer in reversed(draft.current.layers) if edit.track in layer.action.tracks]
    for part in (*layers, *draft.current.sections):
        if spans[part.id].start_s <= edit.at_s < spans[part.id].end_s:
            return part, spans[part.id].start_s
    raise UserError(f"The motion has ended by {edit.at_s:g} s.")


def _aimed(events: list[Event], index: int, start: Point, edit: EventEdit) -> list[Event]:
    """One event goes to the usual place in a cell, and the holds after it stay there. The hand keeps its shape."""
    event, before = events[index], [start, *arrivals(events, start)][index]
    (goal,) = ends([Event(event.track, 0, 1, meaning_of(Kind.MOVE, edit.cell))], before)
    form = event.form and Form(shape=event.form.shape, ankle_deg=event.form.ankle_deg)
    move = replace(reach(event.track, event.start_s, event.duration_s, before, goal), form=form)
    return _arriving([*events[:index], move], events[index + 1 :], goal)


def _arriving(done: list[Event], rest: list[Event], place: Point) -> list[Event]:
    waiting = next((at for at, event in enumerate(rest) if not holds(event)), len(rest))
    return [*done, *(hold(event.track, event.start_s, event.end_s, place) for event in rest[:waiting]), *rest[waiting:]]


def _retimed(events: list[Event], index: int, end_s: float, last_s: float) -> list[Event]:
    """Its end moves, and the next event gives or takes the time."""
    event, following = events[index], events[index + 1 : index + 2]
    latest_s = following[0].end_s - _SHORTEST_S if following else last_s
    if not event.start_s + _SHORTEST_S - INSTANT_S <= end_s <= latest_s + INSTANT_S:
        raise UserError(
            f"An event lasts at least {_SHORTEST_S} s, and cannot pass the next one or the end of its section."
        )
    touching = [
        replace(e, start_s=end_s, duration_s=e.end_s - end_s) if e.start_s < max(end_s, event.end_s + INSTANT_S) else e
        for e in following
    ]
    return [*events[:index], replace(event, duration_s=end_s - event.start_s), *touching, *events[index + 2 :]]


def _edited(events: list[Event], start: Point, edit: EventEdit, last_s: float) -> list[Event]:
    if edit.do in ("set", "add") and edit.track not in LIMBS:
        raise UserError(f"Only a hand or a foot has directions and levels. Edit the {edit.track} in the text.")
    if edit.do == "add":
        if (end_s := min(edit.at_s + _ADDED_S, last_s)) - edit.at_s < _SHORTEST_S:
            raise UserError("There is no room for an event so near the end of its section.")
        before = within(events, start, 0, edit.at_s)
        new = hold(edit.track, edit.at_s, end_s, start)
        return _aimed([*before, new, *within(events, start, end_s, last_s)], len(before), start, edit)
    index = next((at for at, event in enumerate(events) if event.start_s <= edit.at_s < event.end_s), None)
    if index is None:
        raise UserError(f"The {edit.track.replace('_', ' ')} has no event of its own there.")
    if edit.do == "set":
        return _aimed(events, index, start, edit)
    if edit.do == "retime":
        return _retimed(events, index, edit.end_s, last_s)
    if holds(events[index]):
        raise UserError("A hold is what is left when there is no move, so it cannot be deleted.")
    if edit.track == "travel":
        return [*events[:index], *events[index + 1 :]]
    place = [start, *arrivals(events, start)][index]
    return _arriving(
        [*events[:index], hold(edit.track, events[index].start_s, events[index].end_s, place)],
        events[index + 1 :],
        place,
    )


def edit_event(draft: Draft, edit: EventEdit) -> Draft:
    draft = dataclasses.replace(draft, plan=unstretched(draft.current))
    owner, since_s = _owner(draft, edit)
    plan = written_out(draft.current, owner.id)
    part = next(each for each in (*plan.sections, *plan.layers) if each.id == owner.id)
    (phrase,), track = part.action.cycle, edit.track
    own = [event for event in phrase.events if event.track == track]
    local = replace(edit, at_s=edit.at_s - since_s, end_s=edit.end_s - since_s)
    events = _edited(own, part.action.opening.get(track, STANDING[track]), local, phrase.duration_s)
    phrase = Phrase(phrase.duration_s, (*(event for event in phrase.events if event.track != track), *events))
    part = replace(part, action=replace(part.action, cycle=(phrase,)))
    return dataclasses.replace(draft, plan=plan).with_part(part)

"""Removing and reordering parts, and adjusting a joint angle."""

import dataclasses
from typing import Any

from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Adjustment, Layer, Part, Section
from lamogen.generator.lingo import adjustments as angles
from lamogen.tools.arguments import Adjust, Arrange
from lamogen.tools.draft import Draft
from lamogen.tools.edits.add import place_of, sections_under, unstretched
from lamogen.tools.edits.postures import bridged
from lamogen.tools.targets import targeted
from lamogen.tools.traits import layerable

_PLACES = ("remove", "start", "end", "before", "after", "swap", "during")


def _shared(part: Part, id: str) -> dict[str, Any]:
    """What a section keeps when it becomes a layer, and a layer when it becomes a section."""
    return {name: getattr(part, name) for name in Part.__struct_fields__} | {"id": id}


def _sequenced(draft: Draft, sections: list[Section], layers: list[Layer], focus: list[Part]) -> Draft:
    if not any(not section.bridge for section in sections):
        if not layers:
            raise UserError('That would leave nothing. Describe another motion, or say "start over".')
        first, *layers = layers
        sections, layers = (
            [Section(**_shared(first, draft.new_ids(Section)[0]))],
            [replace(layer, over=()) for layer in layers],
        )
    plan = bridged(replace(draft.current, sections=tuple(sections), layers=tuple(layers)), draft.library)
    return dataclasses.replace(draft, plan=plan, focus=tuple(part.id for part in focus))


def arrange(draft: Draft, call: Arrange) -> Draft:
    place, anchor = place_of(call.to, _PLACES)
    if place == "remove" and call.target in angles.ADJUSTABLE:
        return draft.with_plan(adjustments=tuple(a for a in draft.current.adjustments if a.channel != call.target))
    moved = targeted(draft, call.target or "it")
    if place == "remove" and any(isinstance(part, Section) for part in moved):
        draft = dataclasses.replace(draft, plan=unstretched(draft.current))
    ids = {part.id for part in moved}
    sections, layers = list(draft.current.sections), list(draft.current.layers)
    rest = [section for section in sections if section.id not in ids]
    if place == "remove":
        return _sequenced(draft, rest, [layer for layer in layers if layer.id not in ids], [])
    if place == "swap":
        others = {part.id for part in targeted(draft, anchor)} if anchor else set()
        slots = [index for index, section in enumerate(sections) if section.id in ids | others and not section.bridge]
        for slot, section in zip(slots, [sections[slot] for slot in reversed(slots)], strict=True):
            sections[slot] = section
        return _sequenced(draft, sections, layers, moved)
    if place == "during":
        over = tuple(id for id in sections_under(draft, anchor) if id not in ids)
        if stuck := next((part for part in moved if not layerable(part.action)), None):
            raise UserError(f"'{stuck.name}' needs the legs, so it cannot be done during another action.")
        laid = [
            Layer(**_shared(part, id), over=over)
            for part, id in zip(moved, draft.new_ids(Layer, len(moved)), strict=True)
        ]
        return _sequenced(draft, rest, [*(layer for layer in layers if layer.id not in ids), *laid], list(laid))
    # A layer that is moved becomes a section of its own.
    new_ids = iter(draft.new_ids(Section, len(moved)))
    taken = [part if isinstance(part, Section) else Section(**_shared(part, next(new_ids))) for part in moved]
    index = 0 if place == "start" else len(rest)
    if place in ("before", "after"):
        under = sections_under(draft, anchor)
        anchors = [at for at, section in enumerate(rest) if section.id in under or not under]
        if not anchors:
            raise UserError("An action cannot be moved before or after itself.")
        index = min(anchors) if place == "before" else max(anchors) + 1
    layers = [layer for layer in layers if layer.id not in ids]
    return _sequenced(draft, [*rest[:index], *taken, *rest[index:]], layers, list(taken))


def adjust(draft: Draft, call: Adjust) -> Draft:
    adjustment = Adjustment(call.channel, call.scale, call.degrees, call.fixed, sections_under(draft, call.target))
    angles.check(adjustment)
    return draft.with_plan(adjustments=(*draft.current.adjustments, adjustment))

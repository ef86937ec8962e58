"""Choosing within a family of records, and making the members that it lacks by mirroring and restyling."""

from collections.abc import Sequence
from typing import Any

from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.knowledge_base.record import Record


def variant_of(
    record: Record, family: Sequence[Record], direction: str | None, side: str | None, style: Record | None
) -> Record | None:
    """`style` is the stylised walk that defines the manner wanted."""
    manner = style.manner if style else None
    members = [record, *family]
    wanted = direction or record.direction
    facing = [m for m in members if m.direction in (wanted, other_side(wanted or "") or None)]
    same = [m for m in facing if m.manner == manner] or [m for m in facing if not m.manner]
    if not (found := same or facing):
        return None
    chosen = min(found, key=lambda member: member.direction != wanted)
    side = side or (record.side if chosen.side else None)
    other_limb = side in SIDES and chosen.side == other_side(side)
    if chosen.direction != wanted or (other_limb and not (direction in SIDES and chosen.direction)):
        chosen = _mirrored(chosen)
    if style and chosen.manner != manner:
        chosen = _restyled(chosen, style)
    return chosen


def _mirrored(record: Record) -> Record:
    from lamogen.generator.labanlite.edit.shapes import mirrored

    flipped: dict[str, Any] = {
        name: value and other_side(value) for name in ("side", "direction") for value in [getattr(record, name)]
    }
    return record.changed(mirrored, **flipped)


def _restyled(record: Record, style: Record) -> Record:
    from lamogen.knowledge_base.manners import restyled

    return record.changed(lambda action: restyled(action, style), manner=style.manner)

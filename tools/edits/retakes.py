"""Another performance of a part: by another performer where there is one, and always with a timing of its own."""

from typing import TypeVar

from msgspec.structs import replace

from lamogen.generator.labanlite.edit.shapes import mirrored
from lamogen.generator.labanlite.model.plan import Part
from lamogen.knowledge_base.library import Library
from lamogen.tools.edits.sides import in_turn, with_both

P = TypeVar("P", bound=Part)


def retaken(part: P, library: Library) -> P:
    """An action that has been reshaped keeps its performer, and so its shape."""
    record, seed = library.find(part.name), part.seed + 1
    if not (record and record.others):
        return replace(part, seed=seed)
    record = library.variant(record, manner=part.manner or "") or record
    sided = record, record.changed(mirrored)
    for each in (*sided, *(one.changed(both) for one in sided for both in (with_both, in_turn))):
        if each.performance(part.seed) == part.action:
            return replace(part, seed=seed, action=each.performance(seed))
    return replace(part, seed=seed + len(record.others))

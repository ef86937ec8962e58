"""Keeping a counted part in its place in the music when it is written out."""

from typing import TypeVar

from msgspec.structs import replace

from lamogen.generator.labanlite.layout.music.timing import is_counted
from lamogen.generator.labanlite.model.plan import Part, Plan, Section

P = TypeVar("P", bound=Part)


def with_counts_of(part: P, written: P, plan: Plan) -> P:
    """Its phrase may follow through past its end, so its length cannot be read from that."""
    if not is_counted(part, plan):
        return written
    cue = {"on_beat": part.on_beat} if isinstance(part, Section) else {}
    action = replace(written.action, clipped=True)
    return replace(written, action=action, beats=part.beats, duration_s=part.duration_s, **cue)

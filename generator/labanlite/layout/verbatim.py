"""Spelling a part out in full, so that it can be edited event by event."""

from typing import Any, TypeVar

from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.music.written import with_counts_of
from lamogen.generator.labanlite.layout.score import laid_out
from lamogen.generator.labanlite.model.plan import EFFORTS, Action, Part, Phrase, Plan, Pose, Section

P = TypeVar("P", bound=Part)

_UNPINNED: dict[str, Any] = {
    "count": None,
    "duration_s": None,
    "beats": None,
    "retouches": (),
    **dict.fromkeys(("speed", *EFFORTS), 1.0),
}
_OF_A_SECTION: dict[str, Any] = dict.fromkeys(("distance_m", "turn_deg", "lead", "pace_m_s", "on_beat"))
_OF_A_SECTION |= {"bearing_deg": 0.0, "under_way": False, "unfinished": False}


def _verbatim(action: Action, phrase: Phrase, opening: Pose) -> Action:
    taken = {event.track for event in phrase.events} - {"travel"}
    opening = {track: place for track, place in opening.items() if track in taken}
    return replace(action, cycle=(phrase,), entry=None, exit=None, opening=opening, count=1, gait=False, verbatim=True)


def as_written(part: P, phrase: Phrase, opening: Pose) -> P:
    """A part that is just this phrase, and has nothing pinned."""
    action = _verbatim(part.action, phrase, opening)
    if isinstance(part, Section):
        action = replace(action, starts=action.ends) if part.under_way else action
        return replace(part, action=action, **_UNPINNED, **_OF_A_SECTION)
    return replace(part, action=action, **_UNPINNED | {"count": 1})


def written_out(plan: Plan, part_id: str) -> Plan:
    """The plan with one part as a single verbatim phrase, its repeats, links and pins all spelled out."""
    parts = laid_out(plan)[1]
    if part_id not in parts:
        raise UserError(f"The plan has no part '{part_id}'; it has {', '.join(parts)}.")
    laid = parts[part_id]

    def spelled(part: P) -> P:
        return with_counts_of(part, as_written(part, laid.phrase, laid.before), plan) if part.id == part_id else part

    return replace(plan, sections=tuple(map(spelled, plan.sections)), layers=tuple(map(spelled, plan.layers)))

"""Spelling a part out in full, so that one repeat or one span of time can be edited alone."""

from typing import Any, TypeVar

from msgspec.structs import replace

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.clocks import piece, pose_at
from lamogen.generator.labanlite.layout.score import compile_plan, laid_out
from lamogen.generator.labanlite.model.plan import STANDING, Action, Part, Phrase, Plan, Pose, Section

P = TypeVar("P", bound=Part)

_UNPINNED: dict[str, Any] = {"count": None, "duration_s": None, "beats": None, "speed": 1.0}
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
        return as_written(part, laid.phrase, laid.before) if part.id == part_id else part

    return replace(plan, sections=tuple(map(spelled, plan.sections)), layers=tuple(map(spelled, plan.layers)))


def _piece(section: Section, first_s: float, last_s: float) -> Action:
    """Some of a section that is written out."""
    (phrase,), opening = section.action.cycle, STANDING | section.action.opening
    return _verbatim(section.action, piece(phrase, opening, first_s, last_s), pose_at(phrase, opening, first_s))


def split(plan: Plan, time_s: float, new_id: str) -> Plan:
    """The plan with a section starting at this time, so that a span of time can be edited as sections are.

    The section that was under way is written out and cut in two; its second half takes the new id.
    """
    score, unfitted = compile_plan(plan), laid_out(plan)[0]
    for index, section in enumerate(plan.sections):
        span, own = score.spans[section.id], unfitted.spans[section.id]
        if span.start_s + 0.1 < time_s < span.end_s - 0.1:
            plan = written_out(plan, section.id)
            whole = plan.sections[index]
            share = (time_s - span.start_s) / (span.end_s - span.start_s)
            cut_s = round(share * (own.end_s - own.start_s) * CORPUS_FPS) / CORPUS_FPS
            halves = (
                replace(whole, action=replace(_piece(whole, 0, cut_s), ends=whole.action.starts, held=False)),
                replace(whole, id=new_id, action=_piece(whole, cut_s, whole.action.cycle[0].duration_s)),
            )
            layers, adjustments, constraints = (
                tuple(replace(each, over=(*each.over, new_id)) if section.id in each.over else each for each in group)
                for group in (plan.layers, plan.adjustments, plan.constraints)
            )
            sections = (*plan.sections[:index], *halves, *plan.sections[index + 1 :])
            return replace(plan, sections=sections, layers=layers, adjustments=adjustments, constraints=constraints)
    return plan

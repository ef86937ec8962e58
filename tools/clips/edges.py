"""How a motion starts and ends: in a posture, on the move, or in the pose that it began in, as a cycle does."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.parts import steps_like_a_gait
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import STANDING, Part, Section
from lamogen.generator.labanlite.model.poses import poses_of
from lamogen.knowledge_base.record import POSTURES
from lamogen.tools.draft import Draft
from lamogen.tools.edits.add import inserted, section_of
from lamogen.tools.edits.postures import bridged, taken
from lamogen.tools.targets import listed

MOVING = "moving"
_STATES = {
    **{posture.replace("_", " "): posture for posture in POSTURES},
    **dict.fromkeys(("standing", "still", "rest"), "stand"),
    **dict.fromkeys(("seated", "sitting"), "sit"),
    **dict.fromkeys(("crouched", "crouching"), "crouch"),
    **dict.fromkeys(("lying", "supine"), "lie"),
    **dict.fromkeys(("prone", "face down"), "lie_front"),
    **dict.fromkeys((MOVING, "mid stride"), MOVING),
    "kneeling": "kneel",
}
VALID = ", ".join((*POSTURES, MOVING))
_STOOPED_M = 0.08


def state_of(text: str) -> str | None:
    """A posture, `MOVING`, or None for other words."""
    return _STATES.get(" ".join(text.lower().replace("_", " ").replace("-", " ").split()))


def _asked(draft: Draft) -> list[Section]:
    return [section for section in draft.current.sections if not section.bridge]


def _with(draft: Draft, section: Section) -> Draft:
    draft = draft.with_part(section)
    return dataclasses.replace(draft, plan=bridged(draft.current, draft.library), focus=(section.id,))


def _stoops(section: Section) -> bool:
    """Whether it is a gait that is done low down, which a crouched figure need not rise for."""
    low = max(pose["pelvis"][0] for pose in poses_of(section.action)) < STANDING["pelvis"][0] - _STOOPED_M
    return steps_like_a_gait(section.action) and low and "crouch" in f"{section.name} {section.manner}"


def _unwritten(section: Section, edge: str) -> Section:
    if section.action.verbatim:
        raise UserError(f"The {section.name} is written out, so name the moment to {edge} at, such as 1.5s or step 2.")
    return section


def started(draft: Draft, state: str, lasts_s: float | None) -> Draft:
    if state == MOVING:
        return _with(draft, replace(_unwritten(_asked(draft)[0], "start"), under_way=True))
    opening = replace(taken(state, draft.library), duration_s=lasts_s)
    if not draft.plan:
        return inserted(dataclasses.replace(draft, fresh=True), [opening], 0)
    first = _asked(draft)[0]
    written = not (first.action.verbatim or draft.library.find(first.name))
    if written and first.action.starts not in ("any", state):
        raise UserError(
            f'"{first.name}" was made for the posture {first.action.starts}. Set the start before the move.'
        )
    if state == "crouch" and _stoops(first) and not lasts_s:
        return started(draft, MOVING, None)
    if first.action.stays and first.action.ends == state != "stand" and not first.action.verbatim:
        return _with(draft, replace(first, under_way=True, duration_s=lasts_s or first.duration_s))
    if first.under_way and first.action.starts != first.action.ends and state != "stand":
        return _with(draft, replace(opening, id=first.id, duration_s=lasts_s or first.duration_s))
    draft = _with(draft, replace(first, under_way=False))
    now = draft.current.sections[0]
    if state == ("stand" if now.action.starts == "any" else now.action.starts) and not (now.under_way or lasts_s):
        return draft
    return inserted(draft, [opening], 0)


def _last_posture(draft: Draft) -> str:
    return next((each.action.ends for each in draft.current.sections[::-1] if each.action.ends != "any"), "stand")


def ended(draft: Draft, state: str, lasts_s: float | None) -> Draft:
    last = _asked(draft)[-1]
    if state == MOVING:
        return _with(draft.with_plan(loop=False), replace(_unwritten(last, "end"), unfinished=True))
    if draft.current.loop and _last_posture(draft) == state and not lasts_s:
        return draft
    draft = _with(draft.with_plan(loop=False), replace(last, unfinished=False))
    way = draft.library.bridge(_last_posture(draft), state)
    more = [section_of(record) for record in way[-1:]]
    # What was cut off in mid-move comes to rest in a pause.
    if lasts_s or (not way and last.action.clipped and last.action.verbatim):
        more.append(replace(section_of(draft.library.get("pause")), duration_s=lasts_s or 0.8))
    return inserted(draft, more, len(draft.current.sections)) if more else draft


def cycled(draft: Draft, parts: Sequence[Part], lasts_s: float | None) -> Draft:
    """One action alone, once round, as a loop with no start and no stop. A gait goes round in two steps."""
    sections = [part for part in parts if isinstance(part, Section)]
    if len(sections) != 1:
        raise UserError(f"A cycle is of one action. Name it as the target: {listed(_asked(draft))}.")
    (section,), action = sections, sections[0].action
    if action.verbatim and not action.held:
        section = replace(section, duration_s=lasts_s or section.duration_s)
    elif action.stays:
        section = replace(section, under_way=True, duration_s=lasts_s or section.duration_s)
    else:
        span, period = compile_plan(draft.current).spans[section.id], len(action.cycle)
        if draft.fresh and section.count and not section.count % period:  # It was asked for with the cycle.
            period = section.count
        once = span.count == period
        if section.distance_m and not once:
            section = replace(section, distance_m=section.distance_m * period / span.count)
        if section.pace_m_s and section.distance_m and lasts_s:
            section = replace(section, distance_m=None)
        section = replace(
            section,
            count=period,
            duration_s=lasts_s or (section.duration_s if once else None),
            beats=section.beats if once and not lasts_s else None,
            under_way=not action.gait,
            unfinished=not action.gait,
        )
    plan = replace(draft.current, sections=(section,), loop=True, duration_s=None)
    return dataclasses.replace(draft, plan=bridged(plan, draft.library), focus=(section.id,))

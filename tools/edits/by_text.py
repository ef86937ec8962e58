"""Editing a plan as text. A side, a direction or a manner that is changed on a heading is carried out."""

import dataclasses
from collections.abc import Iterator

from msgspec.structs import replace

from lamogen.generator.errors import UserError, about
from lamogen.generator.labanlite.model.plan import Part, Plan
from lamogen.generator.labanlite.text.files import from_json
from lamogen.generator.labanlite.text.parser import Numbers, from_text, naming_lines
from lamogen.generator.lingo import adjustments
from lamogen.tools.draft import Draft
from lamogen.tools.takes import beyond_a_body
from lamogen.tools.toolbox import run_tool

_UNSAID = {"side": None, "direction": "forward", "manner": "plain"}


def _relabelled(old: Plan, new: Plan | None) -> Iterator[tuple[Part, dict[str, str | None]]]:
    """Each part whose labels have changed while its moves have not, with the labels that it had, and the new ones."""
    known = {part.id: part for part in (*old.sections, *old.layers)}
    for part in (*new.sections, *new.layers) if new else ():
        if (was := known.get(part.id)) and was.action == part.action:
            changed = [name for name in _UNSAID if getattr(was, name) != getattr(part, name)]
            if asked := {name: said for name in changed if (said := getattr(part, name) or _UNSAID[name])}:
                yield replace(part, **{name: getattr(was, name) for name in asked}), asked


def _is_so(part: Part, asked: dict[str, str | None]) -> bool:
    return all((getattr(part, name) or _UNSAID[name]) == value for name, value in asked.items())


def _carried_out(draft: Draft) -> Draft:
    for who in range(len(draft.staging.figures)):
        own = draft.as_figure(who)
        for part, asked in _relabelled(own.shown.plan, own.plan) if own.shown else ():
            with about(part.id):
                before = own.with_part(part)
                own = run_tool(before, "change", {"target": part.id, **asked})
                if own.plan == before.plan and not own.omitted and not _is_so(part, asked):
                    said = " or ".join(f"{name} {value}" for name, value in asked.items())
                    raise UserError(f"The {part.name} has no {said}.")
                if own.omitted:
                    raise UserError(f"I cannot do {own.omitted[0]}.")
            draft = own
    return draft.as_figure(0)


def edit_text(draft: Draft, text: str) -> Draft:
    text, numbers = text.lstrip("\ufeff"), Numbers()
    shown = draft.whole.plan if draft.whole else None
    plan = from_json(text) if text.lstrip()[:1] == "{" else from_text(text, shown, numbers)
    with naming_lines(numbers):
        # An edit must leave a plan, even of a first figure that only waits.
        draft = _carried_out(dataclasses.replace(draft.planning(plan), plan=plan.cast[0]))
        for each in (each for own in plan.cast for each in own.adjustments):
            with about(each):
                adjustments.check(each)
        if not plan.scene and (refusal := beyond_a_body(draft.current, draft.whole)):
            raise refusal
    return draft

"""A message as tool calls: is it a new motion, an edit or a question, and what goes with what?"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from lamogen.agent.builtin import commands
from lamogen.agent.builtin.amounts import amounts_of
from lamogen.agent.builtin.clauses import Clause, clauses_of
from lamogen.agent.builtin.edits import in_plan
from lamogen.agent.builtin.groups import Group, grouped
from lamogen.agent.builtin.lexis.tokens import tagged
from lamogen.agent.builtin.lexis.words import tidied
from lamogen.agent.builtin.names import naming
from lamogen.agent.builtin.requests import Step, overlay
from lamogen.agent.builtin.reviser import Reviser, builds_on_plan
from lamogen.agent.builtin.settings import Call
from lamogen.agent.builtin.unknowns import resolved
from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Part
from lamogen.knowledge_base.motion_words import likely_next
from lamogen.tools.draft import Draft
from lamogen.tools.toolbox import run_tool
from lamogen.tools.traits import moves_feet

_NO_PLAN = 'There is no motion to change yet. Describe one first, such as "walk forward six steps".'


def _after_history(clauses: list[Clause], reader: Reviser) -> Iterator[Clause]:
    for clause in clauses:
        if call := commands.history(clause):
            reader.calls.append(call)
        elif clause.has("command", "continue") and reader.draft.shown and not clause.record:
            reader.calls.append(("add", {"action": likely_next(reader.draft.shown), "where": "end"}))
        else:
            yield clause


def _last_sided(draft: Draft) -> Part | None:
    parts = [part for part in draft.parts if part.side] if draft.plan else []
    return max(reversed(parts), key=lambda part: part.id in draft.focus, default=None)


def interpret(message: str, draft: Draft) -> list[Call]:
    """What follows a "call that ..." or a "forget ..." is read against the draft as that leaves it."""
    source, calls = tidied(message), list[Call]()
    while found := naming(source, draft.library):
        made = [*_calls(found.before, draft, whole=False), found.call]
        calls, source = calls + made, found.after
        if not any(map(str.isalnum, source)):
            return calls
        for name, arguments in made:
            with suppress(UserError):  # It fails again, and is reported, when the calls are run.
                draft = run_tool(draft, name, arguments)
    return calls + _calls(source, draft, whole=not calls)


def _calls(source: str, draft: Draft, whole: bool) -> list[Call]:
    """Only a `whole` message can be a question."""
    tokens = tagged(source, draft.library)
    sided = _last_sided(draft)
    clauses = clauses_of(tokens, draft.library, ("leg" if moves_feet(sided.action) else "arm") if sided else "")
    for clause in clauses:
        if (
            draft.plan
            and clause.named_by
            and clause.named_by.tag == "limb"
            and (sided or clause.named_by.value == "hip")
            and clause.has("comparative", "height", "size")
            and clause.content[0].word.stem != "lower"
        ):
            clause.record = None  # "Get that foot up higher" asks for no new action.
        if (
            sided
            and sided.side in SIDES
            and clause.record
            and (clause.has("mark", "also") or not in_plan(clause, draft) or clause.link == "then")
        ):
            clause.tokens = [
                replace(t, value=other_side(sided.side)) if t.is_a("side", "other") else t for t in clause.tokens
            ]
    if tokens and whole and (asked := commands.question(tokens, clauses, draft, source)):
        return asked
    if draft.plan and (back := commands.restoring(tokens)):
        return [back]
    reader = Reviser(source, draft)
    anew = any(clause.has("command", "new") for clause in clauses)
    for clause in clauses:
        clause.tokens = [token for token in clause.tokens if not token.is_a("command", "new")]
    clauses = list(_after_history([clause for clause in clauses if clause.content], reader))
    reader.editing = bool(draft.plan) and not anew
    groups = grouped(
        [clause for clause in clauses if resolved(clause, source, draft, reader.editing and len(clauses), reader.omit)],
        reader.editing,
        draft.library,
    )
    if anew and not groups:
        return reader.calls or [("history", {"do": "clear"})]
    reader.editing = (
        bool(groups)
        and reader.editing
        and ((bool(reader.calls) and reader.calls[0][0] != "omit") or builds_on_plan(groups, draft, reader))
    )
    for group in groups:
        main = group.main
        if (
            reader.editing
            and not (reader.steps and main.record and not main.definite and not main.has("verb"))
            and reader.edit(group)
        ):
            continue
        if (main.record and not main.has("verb", "not", "remove", "stop")) or (main.record and main.has("quality")):
            reader.request(group)
        elif reader.steps and main.has("verb", "stop") and group is not groups[-1]:
            reader.add(
                [Step(draft.library.get("pause"), {"seconds": amounts_of(main).values.get("seconds", 1)})], "end"
            )
        elif reader.steps and not main.record:
            _afterthought(main, reader)
            for clause in (each for each in group.others if each.record and not each.has("verb", "not")):
                reader.request(Group(replace(clause, link="then")))

        elif not main.record and (main.limb or main.has("scenery") or (main.has("manner") and len(main.content) > 1)):
            reader.omit(main.text(source), "I know no such action")
        elif not reader.steps and group is groups[-1] and not draft.plan:
            raise UserError(_NO_PLAN)
    return reader.calls


def _afterthought(clause: Clause, reader: Reviser) -> None:
    """A clause with no action, about what the same message has asked for: "and make it loop"."""
    amounts = amounts_of(clause)
    if call := overlay(clause, None):
        reader.calls.append((call[0], call[1] | {"target": "all"}))
    elif clause.has("verb", "stop") and "seconds" in amounts.values:
        reader.add([Step(reader.draft.library.get("pause"), {"seconds": amounts.values["seconds"]})], "end")
    elif (
        clause.has("verb", "repeat")
        or (clause.has("mark", "again") and not clause.has("verb", "stop"))
        or (clause.has("mark", "whole", "it") and clause.has("unit", "count"))
    ):
        times = amounts.values.get("count") or 1 + amounts.relative.get("count", 1)
        reader.calls.append(("change", {"target": "all", "times": int(times)}))
    elif clause.has("mark", "whole") and "seconds" in amounts.values:
        reader.calls.append(("change", {"target": "all", "seconds": amounts.values["seconds"]}))
    elif clause.has("do") or clause.has("mark", "spot"):
        reader.switch(clause)
        reader.calls += [("change", {"do": "in place"})] * clause.has("mark", "spot")
    elif any(token.tag not in ("mark", "scenery", "verb", "order") for token in clause.content) and not clause.has(
        "verb", "not", "stop"
    ):
        reader.omit(clause.text(reader.source), "I do not see what it applies to")

"""What a request says in so many words, and a model's calls do not have.

It rests only on what can be read exactly: numbers with their units, sides, and actions under their own names.
"""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import isclose

from lamogen.agent.builtin import commands
from lamogen.agent.builtin.amounts import amounts_of
from lamogen.agent.builtin.clauses import Clause, clauses_of
from lamogen.agent.builtin.lexis.tokens import Token, tagged
from lamogen.agent.builtin.lexis.words import split, tidied
from lamogen.agent.builtin.names import FORGETTING, without_names
from lamogen.agent.turns import ToolCall
from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.knowledge_base.catalogue import key_of
from lamogen.tools.descriptions import plan_text
from lamogen.tools.draft import Draft
from lamogen.tools.targets import named

_ARGUMENTS = {
    "count": ("count", "times", "more", "n"),
    "seconds": ("seconds", "delay", "from_s", "to_s"),
    "metres": ("metres",),
    "degrees": ("degrees", "bearing", "fixed"),
}
_BY_PARTS, _COUNTED = ("move", "clip", "tempo"), {"beats", "on_beat", "repeat", "rest", "pace"}
_UNITS = {"tim": "count", "second": "seconds"}
_KEEPING = ("save", "keep", "replace", "update")


def _amounts(unit: str, draft: Draft, calls: Sequence[ToolCall]) -> Iterator[float]:
    """Every amount of one kind in the calls or the plan. It may have been split, or be for each side."""
    values = (call.arguments.get(name) for call in calls for name in _ARGUMENTS[unit])
    given = [abs(float(value)) for value in values if value is not None]
    yield from (*given, sum(given), *(value / 2 for value in given if unit == "count"))
    if draft.plan:
        score, sections = compile_plan(draft.plan), draft.plan.sections
        names = [part.name for part in draft.parts]
        planned: dict[str, list[float]] = {
            "count": [*(span.count for span in score.spans.values()), *map(names.count, names)],
            "seconds": [score.duration_s, *(span.end_s - span.start_s for span in score.spans.values())],
            "metres": [section.distance_m or 0 for section in sections],
            "degrees": [abs(section.turn_deg or 0) for section in sections],
        }
        yield from planned[unit]


def _is_met(clause: Clause, draft: Draft, calls: Sequence[ToolCall]) -> bool:
    if not calls:
        return not ((clause.record and not clause.light) or clause.has("comparative") or clause.has("do"))
    if clause.has("verb", "not", "remove", "stop", "replace", "swap") or clause.link == "instead":
        return True
    said = f"{json.dumps([call.arguments for call in calls])} {plan_text(draft.plan, most=999) if draft.plan else ''}"
    word = clause.named_by.word.stem if clause.named_by else ""
    if clause.record and not clause.light and draft.plan and word in (each.stem for each in split(clause.record.name)):
        spoken = word in (each.stem for each in split(said))
        if not (spoken or named(draft, clause.record.name) or clause.record.category in ("turn", "manner")):
            return False
    once = (
        clause.record and len(clause.content) == 1 and not (clause.record.action.gait or clause.content[0].word.plural)
    )
    if (
        once
        and draft.fresh
        and clause.record
        and (parts := named(draft, clause.record.name))
        and all((part.count or 1) > max(part.action.count, 1) for part in parts)
    ):
        return False
    if any(token.value in SIDES and token.value not in said for token in clause.all("side")):
        return False
    found = amounts_of(clause).values if clause.has("number") else {}
    return all(
        any(isclose(abs(found[unit]), amount, rel_tol=0.02) for amount in _amounts(unit, draft, calls))
        for unit in _ARGUMENTS.keys() & found.keys()
    )


def _unasked(clauses: Sequence[Clause], draft: Draft) -> list[str]:
    """The actions of a new motion that no clause names, if every clause names its own and says nothing unknown."""
    if not (draft.fresh and draft.plan) or any(
        not each.record or each.light or each.has("unknown") for each in clauses
    ):
        return []
    asked = {part.id for clause in clauses if clause.record for part in named(draft, clause.record.name)}
    joining = ("turn", "posture", "pose")
    others = (part.name for part in draft.parts if part.id not in asked and draft.library.find(part.name))
    names = [name for name in others if draft.library.get(name).category not in joining]
    return names if len(draft.parts) > len(clauses) else []


def _plainly_missing(tokens: Sequence[Token], draft: Draft, calls: Sequence[ToolCall], excused: set[str]) -> list[str]:
    """For calls that cannot be matched with clauses: a number of times or seconds, and an arm on the wrong side."""
    said = json.dumps([call.arguments for call in calls])
    numbers = {abs(float(number)) for number in re.findall(r"\d+(?:\.\d+)?", said)}
    found = [
        f'"{number.word.text} {unit.word.text}" is missing or differs'
        for number, unit in pairwise(tokens)
        if number.tag == "number" and (kind := _UNITS.get(unit.word.stem)) and number.word.stem not in excused
        if not any(isclose(number.number, amount, rel_tol=0.02) for amount in (*numbers, *_amounts(kind, draft, calls)))
    ]
    sides = {token.word.text for token in tokens} & {*SIDES}
    if (
        len(sides) == 1
        and draft.fresh
        and (side := sides.pop()) not in said
        and re.search(rf"{other_side(side)} (arm|hand)", said)
    ):
        found.append(f'"{side}" is missing or differs')
    return found


def doubts(request: str, draft: Draft, calls: Sequence[ToolCall]) -> list[str]:
    """Each way in which the calls differ from the words. What the model has reported as left out is no doubt."""
    source = without_names(tidied(request), draft.library)
    tokens = tagged(source, draft.library)
    reported = " ".join(str(call.arguments["words"]) for call in calls if call.name == "omit")
    excused = {word.stem for word in split(reported)}
    if not tokens or any(call.name in ("history", "inspect") or call.arguments.get("triplets") for call in calls):
        return []
    if any(call.name in _BY_PARTS or _COUNTED.intersection(call.arguments) for call in calls):
        return _plainly_missing(tokens, draft, calls, excused)
    try:
        clauses = clauses_of(tokens, draft.library, "")
        if commands.question(tokens, clauses, draft, source):
            return []
        open_ = (clause for clause in clauses if excused.isdisjoint(token.word.stem for token in clause.content))
        missing = [
            f'"{clause.text(source)}" is missing or differs' for clause in open_ if not _is_met(clause, draft, calls)
        ]
        return missing + [f"the {name} was not asked for" for name in _unasked(clauses, draft)]
    except UserError:  # A plan that cannot be laid out is reported when it is performed.
        return []


def check_lessons(request: str, before: Draft, after: Draft) -> None:
    """A model may forget or replace a taught action only if the request names it, and can be read as asking that."""
    for lesson in (each for each in after.lessons[len(before.lessons) :] if each.forgot or each.kept):
        tokens = tagged(tidied(request), before.library)
        asks = any(
            token.tag == "unknown"
            or token.word.text in (FORGETTING if lesson.forgot else _KEEPING)
            or (token.is_a("verb", "remove") if lesson.forgot else token.is_a("command", "teach"))
            for token in tokens
        )
        if not (asks and f" {key_of(lesson.name)} " in f" {key_of(request)} "):
            deed, words = ("forget", "forget") if lesson.forgot else ("replace", "call that")
            raise UserError(f'The message does not ask to {deed} "{lesson.name}". "{words} {lesson.name}" would.')

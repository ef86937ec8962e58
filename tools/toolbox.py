"""The tools by name: their schemas for a language model, and the running of one call."""

import dataclasses
from collections.abc import Callable
from functools import cache
from typing import Any

import msgspec

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.validation import check_events
from lamogen.knowledge_base.lessons import action_of
from lamogen.tools.answers import inspect, search
from lamogen.tools.arguments import (
    Add,
    Adjust,
    Arguments,
    Arrange,
    Change,
    Finish,
    History,
    Inspect,
    Move,
    Omit,
    Search,
    Teach,
)
from lamogen.tools.clips.clip import Clip, clip
from lamogen.tools.descriptions import mimed_text
from lamogen.tools.draft import Draft
from lamogen.tools.edits.add import add
from lamogen.tools.edits.arrange import adjust, arrange
from lamogen.tools.edits.change import change
from lamogen.tools.edits.constraints import in_step, lost_retouches
from lamogen.tools.edits.move import move
from lamogen.tools.edits.tempo import Tempo, tempo
from lamogen.tools.move_sets import Collect, collect
from lamogen.tools.scene.act import Act, act
from lamogen.tools.scene.cast import Cast, cast, led_apart
from lamogen.tools.scene.place import Place, place


def history(draft: Draft, call: History) -> Draft:
    """The conversation carries it out."""
    return dataclasses.replace(draft, history=call)


def teach(draft: Draft, call: Teach) -> Draft:
    if call.forget:
        library, lesson = draft.library.forgetting(call.name)
    else:
        action = action_of(draft.current, lambda plan: draft.take(plan).motion)
        library, lesson = draft.library.teaching(call.name, action)
    changed = len(library.taught) != len(draft.library.taught)
    draft = dataclasses.replace(draft, library=library, lessons=draft.lessons + (lesson,) * changed)
    return draft.answering(lesson.text + f' Try "{lesson.name} twice".' * (not call.forget))


def finish(draft: Draft, call: Finish) -> Draft:
    return draft


def omit(draft: Draft, call: Omit) -> Draft:
    if call.met:
        return draft
    if call.mimed:
        return draft.remarking(call.why or mimed_text(call.words))
    return draft.leaving_out(f'"{call.words}": {call.why}' if call.why else f'"{call.words}"')


TOOLS: dict[str, tuple[type[Arguments], Callable[[Draft, Any], Draft]]] = {
    tool.__name__: (arguments, tool)
    for arguments, tool in (
        (Add, add),
        (Move, move),
        (Act, act),
        (Place, place),
        (Cast, cast),
        (Change, change),
        (Clip, clip),
        (Tempo, tempo),
        (Arrange, arrange),
        (Adjust, adjust),
        (History, history),
        (Inspect, inspect),
        (Search, search),
        (Teach, teach),
        (Collect, collect),
        (Omit, omit),
        (Finish, finish),
    )
}
_FIRST = ("thing", "action", "pose", "where", "target")
"""A server that constrains a model to the schema may allow its arguments only in the schema's order."""
_LIMITS = {"count": "repeats or steps", "times": "repeats", "seconds": "seconds", "metres": "metres"}


def _brief(schema: dict[str, Any]) -> dict[str, Any]:
    """One argument's schema without its bounds, its default or its null, which cost tokens and teach little."""
    schema = schema | next((option for option in schema.get("anyOf", ()) if option.get("type") != "null"), {})
    kept = {key: schema[key] for key in ("type", "enum", "description") if key in schema}
    return {"type": "string"} | kept


@cache
def schemas() -> list[dict[str, Any]]:
    """In OpenAI's format, for LangChain's `bind_tools`."""
    found = []
    for name, (arguments, _) in TOOLS.items():
        schema = msgspec.json.schema(arguments)["$defs"][arguments.__name__]
        keys = [key for key in ("do",) * (name == "act") + _FIRST if key in schema["properties"]] + list(
            schema["properties"]
        )
        properties = {key: _brief(schema["properties"][key]) for key in keys}
        parameters = {"type": "object", "properties": properties} | {
            key: schema[key] for key in ["required"] if schema[key]
        }
        found.append(
            {
                "type": "function",
                "function": {"name": name, "description": schema["description"], "parameters": parameters},
            }
        )
    return found


def run_tool(draft: Draft, name: str, values: dict[str, Any]) -> Draft:
    if name not in TOOLS:
        raise UserError(f"There is no tool {name!r}. There are: {', '.join(TOOLS)}.")
    arguments, tool = TOOLS[name]
    if isinstance(values.get("facing"), int | float):  # It is degrees or words.
        values = values | {"facing": str(values["facing"])}
    try:
        call = msgspec.convert(
            {key: value for key, value in values.items() if value is not None}, arguments, strict=False
        )
    except msgspec.ValidationError as error:
        fault, _, key = str(error).partition(" - at `$.")
        key, limit = key.rstrip("`"), fault.rpartition("<= ")[2]
        if unknown := sorted(values.keys() - {*arguments.__struct_fields__}):
            raise UserError(
                f"{name} has no {unknown[0][:40]!r}. It takes {', '.join(arguments.__struct_fields__)}."
            ) from None
        if key in _LIMITS and "<=" in fault:
            raise UserError(f"That is too much: the limit is {float(limit):g} {_LIMITS[key]}.") from None
        raise UserError(
            f"{key or 'An argument'} cannot be {values.get(key, 'that')!r}: {fault.replace('`', '')}."
        ) from None
    before, who, draft = draft.plan, draft.who, tool(draft, call)
    draft = led_apart(draft) if who == draft.who and draft.plan != before and tool is not cast else draft
    if before and tool is change:
        draft = dataclasses.replace(draft, plan=in_step(before, draft.current))
        draft = draft.remarking(*lost_retouches(before, draft.current))
    parts = (*draft.plan.sections, *draft.plan.layers) if draft.plan else ()
    check_events(sum(len(phrase.events) for part in parts for phrase in part.action.phrases))
    return draft

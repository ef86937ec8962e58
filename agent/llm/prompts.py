"""What a language model is told. Its size does not grow with the conversation."""

from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolMessage
from msgspec.structs import replace

from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import Figure, Scene
from lamogen.generator.labanlite.text.triplets import describe
from lamogen.tools.descriptions import figure_text, plan_text, thing_text
from lamogen.tools.draft import Draft


def _worked(plan: str, request: str, *calls: tuple[str, dict[str, Any]]) -> list[BaseMessage]:
    made = [{"name": name, "args": args, "id": f"shown{len(request):02}{n:02}"} for n, (name, args) in enumerate(calls)]
    results = (ToolMessage("ok", tool_call_id=call["id"]) for call in made)
    return [
        HumanMessage(f"Plan: {plan}\nRequest: {request}"),
        AIMessage("", tool_calls=made),
        *results,
        AIMessage("Done."),
    ]


WORKED = (
    *_worked(
        "s1 kick x1 0.0-2.0s",
        "march six steps, then clap",
        ("add", {"action": "march", "where": "new", "count": 6}),
        ("add", {"action": "clap", "where": "end"}),
        ("finish", {}),
    ),
    *_worked("s1 march, then s2 clap", "faster", ("change", {"target": "all", "speed": 1.4}), ("finish", {})),
    *_worked("s1 march, then s2 clap", "how far is it?", ("inspect", {"about": "travel"})),
)
"""For a model that writes its calls out as text. Its server shows it these in the form that it must use."""
WORKED_TOPICS = ("editing", "asking")
_EXAMPLE_S = 1.5


def _scene_lines(scene: Scene, who: int) -> list[str]:
    """A figure that is alone, and where it always starts, has only its plan."""

    def plan_of(figure: Figure) -> str:
        return plan_text(figure.plan, compile_plan(figure.plan)) if figure.plan else "none"

    lines = [f"Things: {'; '.join(map(thing_text, scene.things))}"] * bool(scene.things)
    if [replace(figure, plan=None) for figure in scene.figures] == [*Scene().figures]:
        return [*lines, f"Plan: {plan_of(scene.figures[0])}"]
    for figure in scene.figures:
        lines.append(f"Figure {figure_text(figure)}" + ("" if figure.like else f". Plan: {plan_of(figure)}"))
    return [*lines, f"Calls are for {scene.figures[who].name}, until cast chooses another."]


def briefing(draft: Draft, request: str, dialogue: list[list[str]], raw: bool) -> tuple[str, tuple[str, ...]]:
    """The user's message with the plan and the retrieved references, and their names. `raw` shows one's triplets.

    Earlier replies are not given as the model's own, or it would write more like them, measurements and all.
    """
    hits = draft.library.suggestions(request, draft.references)
    lines = [
        f"Earlier request: {asked}\nIts result: {replied.partition(' Measured:')[0]}" for asked, replied in dialogue
    ]
    lines += _scene_lines(draft.staging, draft.who)
    lines += [f"Last changed: {', '.join(draft.focus[:6])}"] * bool(draft.focus)
    known = "; ".join(f"'{hit.record.name}' ({(hit.record.captions or [hit.caption])[0]})" for hit in hits)
    lines += [f"Some actions that exist, to use only if they are asked for: {known}"] * bool(hits)
    lines += [f"'{hit.record.name}' starts:\n{describe(hit.record.action, _EXAMPLE_S)}" for hit in hits[:raw]]
    return "\n".join([*lines, f"Request: {request}"]), tuple(hit.record.name for hit in hits)

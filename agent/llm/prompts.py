"""What a language model is told. Its size does not grow with the conversation."""

from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolMessage

from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.text.triplets import describe, legend
from lamogen.tools.descriptions import plan_text
from lamogen.tools.draft import Draft

SYSTEM = """You animate one human figure by calling tools. Make every call in one reply, in order, and call the finish \
tool last. The user sees the result with its measurements, so do not describe or measure it.
New motion: add(where="new") once, then add(where="end") for each next action. At the same time (arms, torso, head): \
add(where="during last"). Edit: change, touching only what is asked. Some 300 actions exist besides those listed: use \
plain names (sneak, sit down, stand up, hand on hip). A raised arm stays up.
"skip six steps, then bow": add(action="skip", where="new", count=6), add(action="bow", where="end")
"slower, and raise the left arm": change(target="all", speed=0.7), add(action="raise arm", where="during all", \
side="left")
A target is an id, a name, "first", "last" or "all". count: steps or repeats. With seconds too it sets the tempo; \
seconds or times on "all" is for the whole. degrees: the whole turn, left positive; it curves a gait or spins a jump. \
bearing: a diagonal. path: metres is each side, negative degrees is clockwise. side: the limb or first foot; alternate \
starts right (mirror for left). speed, height, depth, width, stride, size: factors (0.7 less, 1.35 more). delay: \
seconds later. Rests are pause actions.
Never drop or guess part of a request: report it with omit. If it has two readings, or is not about motion, call \
nothing and ask or say so in one sentence."""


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
_EXAMPLE_S = 1.5
_WELL_COVERED = 0.6
"""With a reference this similar there is no call for raw LabanLite, so its legend is left out."""


def briefing(draft: Draft, request: str, dialogue: list[list[str]]) -> tuple[str, tuple[str, ...]]:
    """The user's message with the plan and the retrieved references, and the names of those.

    Earlier replies are not given as the model's own, or it would write more like them, measurements and all.
    """
    hits = draft.library.suggestions(request, draft.references)
    lines = [
        f"Earlier request: {asked}\nIts result: {replied.partition(' Measured:')[0]}" for asked, replied in dialogue
    ]
    lines += [f"Plan: {plan_text(draft.plan, compile_plan(draft.plan)) if draft.plan else 'none'}"]
    lines += [f"Last changed: {', '.join(draft.focus[:6])}"] * bool(draft.focus)
    known = "; ".join(f"'{hit.record.name}' ({(hit.record.captions or [hit.caption])[0]})" for hit in hits)
    lines += [f"Some actions that exist, to use only if they are asked for: {known}"] * bool(hits)
    if not draft.plan and (not hits or hits[0].score < _WELL_COVERED):
        lines.append(raw_notation(draft, hits[0].record.name if hits else None))
    return "\n".join([*lines, f"Request: {request}"]), tuple(hit.record.name for hit in hits)


def raw_notation(draft: Draft, example: str | None) -> str:
    shown = f"\n'{example}' starts:\n{describe(draft.library.get(example).action, _EXAMPLE_S)}" if example else ""
    return f"If no action fits, give add its triplets. {legend()}{shown}"

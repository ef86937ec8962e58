"""What a language model is told. Its size does not grow with the conversation."""

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.score import compile_plan
from lamogen.generator.labanlite.triplets import describe, legend
from lamogen.tools.describing import plan_text
from lamogen.tools.draft import Draft

SYSTEM = """You animate one human figure by calling tools. Make every call in one reply, in order. The user sees \
the result.
New motion: add(where="new"), then add for each next action. At the same time (arms, torso, head): add(where="during \
last"). Edit: touch only what is asked. Some 300 actions exist besides those listed: use plain names (sneak, sit down, \
stand up, hand on hip). A raised arm stays up.
A target is an id, a name, "first", "last" or "all". count: steps or repeats. With seconds too it sets the tempo; \
seconds or times on "all" is for the whole. degrees: the whole turn, left positive; it curves a gait or spins a jump. \
bearing: a diagonal. path: metres is each side, negative degrees is clockwise. side: the limb or first foot; alternate \
starts right (mirror for left). speed, height, depth, width, stride, size: factors (0.7 less, 1.35 more). delay: \
seconds later. Rests are pause actions.
Never drop or guess part of a request: report it with omit. If it has two readings, or is not about motion, call \
nothing and ask or say so in one sentence."""

_EXAMPLE_S = 1.5
_WELL_COVERED = 0.6
"""With a reference this similar there is no call for raw LabanLite, so its legend is left out."""


def briefing(draft: Draft, request: str) -> tuple[str, tuple[str, ...]]:
    """The user's message with the plan and the retrieved references, and the names of those."""
    try:
        hits = draft.library.search(request, draft.references)
    except UserError:  # Without the encoder the model can still name actions.
        hits = []
    lines = [f"Plan: {plan_text(draft.plan, compile_plan(draft.plan)) if draft.plan else 'none'}"]
    lines += [f"Last changed: {', '.join(draft.focus[:6])}"] * bool(draft.focus)
    lines += [f"Action '{hit.record.name}': {(hit.record.captions or [hit.caption])[0]}" for hit in hits]
    if not draft.plan and (not hits or hits[0].score < _WELL_COVERED):
        lines.append(raw_notation(draft, hits[0].record.name if hits else None))
    return "\n".join([*lines, f"Request: {request}"]), tuple(hit.record.name for hit in hits)


def raw_notation(draft: Draft, example: str | None) -> str:
    shown = f"\n'{example}' starts:\n{describe(draft.library.get(example).action, _EXAMPLE_S)}" if example else ""
    return f"If no action fits, give add its triplets. {legend()}{shown}"

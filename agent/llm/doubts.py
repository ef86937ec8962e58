"""What a request says in so many words, and a model's calls do not carry: a number, a side or an action.

The reader finds them, and only what it reads exactly is held against the model.
"""

import json
from collections.abc import Sequence
from functools import partial

from lamogen.agent.llm import staged
from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.parse.labels import is_named
from lamogen.agent.reader.parse.readings import readings
from lamogen.agent.reader.resolve.audit.deeds import sides_in
from lamogen.agent.reader.resolve.audit.findings import lost_sides
from lamogen.agent.reader.resolve.audit.numbers import lost_amounts
from lamogen.agent.reader.resolve.ellipses import completed
from lamogen.agent.reader.resolve.groups import MAKING
from lamogen.agent.reader.resolve.targets import in_plan
from lamogen.agent.reader.schema import ACTION, QUALITIES, SWITCHES, UNKNOWN
from lamogen.agent.turns import ToolCall
from lamogen.generator.errors import UserError
from lamogen.knowledge_base.catalogue import key_of
from lamogen.tools.descriptions import plan_text
from lamogen.tools.draft import Draft

_JOINING = ("turn", "posture", "pose")


def _is_done(frame: Frame, draft: Draft, calls: Sequence[ToolCall]) -> bool:
    """Whether the frame's action is in the plan of the draft's figure, if the words are that action's own name."""
    own_name = frame.action and any(is_named(frame.action, span.text) for span in frame.find(ACTION))
    if not own_name or (record := draft.library.get(frame.action)).category == "turn":
        return True
    if not draft.plan:
        return not draft.scene
    said = f"{json.dumps([call.arguments for call in calls])} {plan_text(draft.plan, most=999)}"
    parts, moved = in_plan(frame, draft), any(call.name == "move" for call in calls)
    if not (parts or frame.action in said or (moved and record.action.starts == "any")):
        return False
    once = len(frame.spans) == 1 and not (frame.spans[0].plural or record.action.gait)
    return not (once and draft.fresh and parts and all((part.count or 1) > max(part.action.count, 1) for part in parts))


def _is_met(frame: Frame, rates: dict[str, float], draft: Draft, calls: Sequence[ToolCall]) -> bool:
    if not calls:
        return not (frame.action not in ("", UNKNOWN) or frame.has(*QUALITIES, *SWITCHES))
    made, scene = [(call.name, call.arguments) for call in calls], draft.staging
    drafts = [draft.as_figure(who) for who in range(len(scene.figures))]
    if not (any(_is_done(frame, each, calls) for each in drafts) or staged.stands_for(frame, scene)):
        return False
    own = [part for each in drafts if each.plan for part in each.parts]
    placed = staged.sides(made, draft)
    if any(span.tag not in placed for span in lost_sides(frame, lambda: sides_in(made, own))):
        return False
    if any(span.value not in placed for span in frame.find("pos.left", "pos.right")):
        return False
    if staged.sets_a_scene(made):
        frame, made = staged.by_unit(frame), [*made, *staged.amounts(made, draft)]
    lost = ({*lost_amounts(frame, rates, made, partial(draft.as_figure, who))} for who in range(len(drafts)))
    return not set.intersection(*lost)


def _unasked(frames: Sequence[Frame], draft: Draft) -> list[str]:
    """The actions of a new motion that no clause names, if every clause names its own and says nothing unknown."""
    plain = all(each.op in MAKING and each.action not in ("", UNKNOWN) and not each.has("x", "goal") for each in frames)
    if not (draft.fresh and draft.plan and plain and len(draft.parts) > len(frames)):
        return []
    asked = {part.id for frame in frames for part in in_plan(frame, draft)}
    records = (draft.library.find(part.name) for part in draft.parts if part.id not in asked and not part.aim)
    return [record.name for record in records if record and record.category not in _JOINING]


def doubts(request: str, draft: Draft, calls: Sequence[ToolCall]) -> list[str]:
    """Each way in which the calls differ from the words. What the model has reported as left out is no doubt."""
    if any(call.name in ("history", "inspect") or call.arguments.get("triplets") for call in calls):
        return []
    frames = completed(next(readings(request, draft.library)).frames, draft)
    rates = {"fps": draft.plan.fps} if draft.plan and draft.plan.fps else {}
    rates |= {tag: amount.value for frame in frames for tag in ("fps", "bpm") if (amount := frame.amount(tag))}
    excused = {*key_of(" ".join(str(call.arguments["words"]) for call in calls if call.name == "omit")).split()}
    ops = (*MAKING, "change", "repeat", "rounds", "set")
    asking = (each for each in frames if each.op in ops and "instead" not in each.link)
    open_ = (each for each in asking if excused.isdisjoint(key_of(" ".join(span.text for span in each.spans)).split()))
    try:
        missing = [f'"{each.text}" is missing or differs' for each in open_ if not _is_met(each, rates, draft, calls)]
        return missing + [f"the {name} was not asked for" for name in _unasked(frames, draft)]
    except (UserError, ZeroDivisionError):  # A plan that cannot be laid out is reported when it is performed.
        return []


def check_lessons(request: str, before: Draft, after: Draft) -> None:
    """A model may forget or replace a taught action only if the request names it, and can be read as asking that."""
    for lesson in (each for each in after.lessons[len(before.lessons) :] if each.forgot or each.kept):
        ops = {frame.op for reading in readings(request, before.library) for frame in reading.frames}
        asks = ops & ({"forget", "remove", "other"} if lesson.forgot else {"teach", "other"})
        if not (asks and f" {key_of(lesson.name)} " in f" {key_of(request)} "):
            deed, words = ("forget", "forget") if lesson.forgot else ("replace", "call that")
            raise UserError(f'The message does not ask to {deed} "{lesson.name}". "{words} {lesson.name}" would.')

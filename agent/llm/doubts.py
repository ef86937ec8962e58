"""What a request says in so many words, and a model's calls do not carry: a number, a side or an action.

The reader finds them, and only what it reads exactly is held against the model.
"""

import json
import re
from collections.abc import Iterator, Sequence
from math import isclose, tau

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.parse.labels import is_named
from lamogen.agent.reader.parse.readings import readings
from lamogen.agent.reader.resolve.ellipses import completed
from lamogen.agent.reader.resolve.groups import MAKING
from lamogen.agent.reader.resolve.targets import in_plan
from lamogen.agent.reader.schema import ACTION, PARTS, QUALITIES, SWITCHES, UNKNOWN
from lamogen.agent.turns import ToolCall
from lamogen.generator.body.skeleton import CORPUS_FPS, SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.music.timing import DEFAULT_BPM
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.knowledge_base.catalogue import key_of
from lamogen.tools.descriptions import plan_text
from lamogen.tools.draft import Draft

_ARGUMENTS = {
    "count": ("count", "times", "more", "n"),
    "sets": ("times", "count", "more"),
    "time": ("seconds", "delay", "from_s", "to_s", "hold", "beats", "rest"),
    "rest": ("rest", "seconds"),
    "dist": ("metres",),
    "angle": ("degrees", "bearing", "fixed"),
    "pace": ("pace",),
    "bpm": ("bpm",),
    "fps": ("fps",),
}
"""The arguments that can carry each kind of amount."""
_WORDED = ("pose", "at", "to", "length", "target")
_RELATIVE = ("more", "less", "longer", "shorter", "further", "closer", "higher", "lowered", "up")
_JOINING = ("turn", "posture", "pose")


def _carried(tag: str, draft: Draft, calls: Sequence[ToolCall]) -> Iterator[float]:
    """Every amount of one kind in the calls or the plan. It may have been split, or be for each side."""
    values = (call.arguments.get(name) for call in calls for name in _ARGUMENTS[tag])
    given = [abs(float(value)) for value in values if value is not None]
    yield from (*given, sum(given), *(value * share for value in given for share in (0.5, 2) if tag == "count"))
    worded = " ".join(str(call.arguments.get(name, "")) for call in calls for name in _WORDED)
    yield from map(float, re.findall(r"(?<![a-z\d])\d+(?:\.\d+)?", worded))
    yield from (pose.count(">") + 1 for call in calls if tag == "count" and (pose := call.arguments.get("pose")))
    if draft.plan:
        score, sections = compile_plan(draft.plan), draft.plan.sections
        names = [part.name for part in draft.parts]
        planned: dict[str, Sequence[float]] = {
            "count": [*(span.count for span in score.spans.values()), *map(names.count, names)],
            "sets": list(map(names.count, names)),
            "time": [score.duration_s, *(span.end_s - span.start_s for span in score.spans.values())],
            "dist": [section.distance_m or 0 for section in sections],
            "angle": [abs(section.turn_deg or 0) for section in sections],
        }
        yield from planned.get(tag, ())


def _is_carried(span: Span, rates: dict[str, float], draft: Draft, calls: Sequence[ToolCall]) -> bool:
    """In the words' own unit, or in the tools'."""
    assert span.amount
    value, unit = abs(span.amount.value), span.amount.unit
    factor = {"frames": 1 / rates.get("fps", CORPUS_FPS), "beats": 60 / rates.get("bpm", DEFAULT_BPM)}
    factor |= {"metres": 100, "share": 360, "turns": 360}
    forms = (value, value * factor.get(unit, 1), value * tau * (span.tag == "dist"))
    return any(isclose(form, each, rel_tol=0.02) for each in _carried(span.tag, draft, calls) for form in forms if form)


def _is_met(frame: Frame, rates: dict[str, float], draft: Draft, calls: Sequence[ToolCall]) -> bool:
    if not calls:
        return not (frame.action not in ("", UNKNOWN) or frame.has(*QUALITIES, *SWITCHES))
    said = f"{json.dumps([call.arguments for call in calls])} {plan_text(draft.plan, most=999) if draft.plan else ''}"
    own_name = frame.action and any(is_named(frame.action, span.text) for span in frame.find(ACTION))
    if own_name and draft.plan and draft.library.get(frame.action).category != "turn":
        parts, moved = in_plan(frame, draft), any(call.name == "move" for call in calls)
        if not (parts or frame.action in said or (moved and draft.library.get(frame.action).action.starts == "any")):
            return False
        once = len(frame.spans) == 1 and not (frame.spans[0].plural or draft.library.get(frame.action).action.gait)
        if once and draft.fresh and parts and all((part.count or 1) > max(part.action.count, 1) for part in parts):
            return False
    sides = {span.side or span.value for span in frame.find(*PARTS, "side.", *SIDES)} & {*SIDES}
    both = any(
        word in said for word in ("arms", "hands", "legs", "feet", "both", "alternate", "each", "mirror", "other")
    )
    if not both and any(side not in said for side in sides):
        return False
    spans = [span for span in frame.find(*list(_ARGUMENTS)[:-2]) if span.amount and span.amount.stated]
    return all(_is_carried(s, rates, draft, calls) for s in spans if s.tag == "count" or not frame.has(*_RELATIVE))


def _unasked(frames: Sequence[Frame], draft: Draft) -> list[str]:
    """The actions of a new motion that no clause names, if every clause names its own and says nothing unknown."""
    plain = all(each.op in MAKING and each.action not in ("", UNKNOWN) and not each.has("x", "goal") for each in frames)
    if not (draft.fresh and draft.plan and plain and len(draft.parts) > len(frames)):
        return []
    asked = {part.id for frame in frames for part in in_plan(frame, draft)}
    records = (draft.library.find(part.name) for part in draft.parts if part.id not in asked)
    return [record.name for record in records if record and record.category not in _JOINING]


def doubts(request: str, draft: Draft, calls: Sequence[ToolCall]) -> list[str]:
    """Each way in which the calls differ from the words. What the model has reported as left out is no doubt."""
    if any(call.name in ("history", "inspect") or call.arguments.get("triplets") for call in calls):
        return []
    frames = completed(next(readings(request, draft.library)).frames, draft)
    rates = {tag: amount.value for frame in frames for tag in ("fps", "bpm") if (amount := frame.amount(tag))}
    excused = {*key_of(" ".join(str(call.arguments["words"]) for call in calls if call.name == "omit")).split()}
    asking = (
        each for each in frames if each.op in (*MAKING, "change", "repeat", "rounds") and "instead" not in each.link
    )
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

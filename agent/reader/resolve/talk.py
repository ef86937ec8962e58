"""Frames about the conversation: questions, history and teaching."""

import re

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.body.limbs import TRUNK
from lamogen.agent.reader.resolve.groups import Group
from lamogen.agent.reader.resolve.script import Limb, Refused, Script
from lamogen.agent.reader.resolve.settings import side_of, whole
from lamogen.agent.reader.resolve.targets import in_plan, target_of
from lamogen.agent.reader.schema import ACTION, PARTS, UNKNOWN
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.errors import UserError
from lamogen.knowledge_base.motion_words import likely_next
from lamogen.tools.draft import Draft

_TOPICS = {"far": "travel", "way": "travel", "high": "height"}
_MORE_STEPS, _LOOKED_BACK = 4, 20
_ENDS = {"down": "bottom", "up": "top"}
_SLIDES = re.compile(r"\b(foot|feet)\b.*\b(slid|skat|slip)|\b(sliding|skating)\b", re.IGNORECASE)
_PLACED = re.compile(r"\b(front|forward|ahead|behind|apart)\b", re.IGNORECASE)
_EDGES = re.compile(r"\b(?:(end|finish|last frame)|start|beginning|first frame)\b", re.IGNORECASE)
_ASKABLE = "Ask how many, how long, when, where, how far, how high, how fast or which side."
_AROUND_A_NAME = " .!?:,\"'“”‘’"


def _subject(frame: Frame, topic: str, script: Script) -> str:
    """One that the motion does not have is named all the same, so that the answer can say so."""
    if frame.action and not in_plan(frame, script.draft):
        return frame.find(ACTION)[0].text if frame.action == UNKNOWN else frame.action
    if topic == "order" and not (frame.action or frame.has("step")):
        return ""
    return target_of(frame, script.draft) or "steps" * frame.has("step")


def _named_part(frame: Frame) -> Frame:
    """The part in "which foot" is inside the question's own span."""
    words = [word for span in frame.find("ask.side") for word in span.text.lower().split() if word in PARTS]
    return frame.plus(Span(word, "", plural=True) for word in words[:1] if not frame.has(*PARTS))


def _of_the_stance(frame: Frame, topic: str) -> str:
    """A question of where, how long or how far may be about a part of the body or a step, and not the whole."""
    if _SLIDES.search(frame.text) and not frame.action.endswith(("slide", "skate")):
        return "slide"
    in_order = frame.has("step", "nth") or "first" in frame.text.lower()
    placed = topic in ("side", "far", "whether") and _PLACED.search(frame.text) and not in_order
    timed = topic == "high" and any(span.amount for span in frame.find("at"))
    if frame.has(*PARTS) and (topic == "way" or placed or timed or frame.text.lower().startswith("where")):
        return "pose"
    return "steps" * (topic in ("time", "far", "plan") and frame.has("step") and not frame.has("nth", *PARTS))


def _time_s(frame: Frame, script: Script) -> float | None:
    if at := frame.amount("at"):
        return script.seconds(at)
    edge = _EDGES.search(frame.text)
    return (script.total_s if edge[1] else 0.0) if edge else None


def ask(group: Group, script: Script) -> None:
    main, said = _named_part(group.main), group.main.values("ask.")
    topic = next((each for each in said if each != "whether"), "loop" if main.has("loop") else "".join(said)) or "plan"
    feet = main.has("foot", "leg") and side_of(main) == "both"
    if own := _of_the_stance(main, topic):
        topic = own
    elif topic == "whether" and (unknown := main.find("x")):
        raise Refused(f'I have no measure of "{unknown[0].text}". {_ASKABLE}')
    elif topic == "whether" and (main.has("ev.takeoff") or (feet and main.has("raise", "up"))):
        main = main.plus([Span("ev.takeoff", "")])
    elif topic in ("plan", "whether") and main.has(*PARTS) and main.has("p.floor", "to.floor"):
        topic = "high"
    elif topic == "whether" and main.has(*PARTS) and main.has("bend", "straighten"):
        topic = "angle"
    elif topic == "whether" and main.has("go", "forward", "back", "inplace", "travel", "return") and not main.action:
        topic = "far"
    named = [frame for frame in group.frames if script.draft.plan and (frame.action or frame.has("step", "nth"))]
    targets = [_subject(frame, topic, script) for frame in (named if topic == "whether" else named[:1])]
    part, side = next((span.tag for span in main.find(*PARTS)), ""), side_of(main)
    limb = Limb(part, side).words if part and part not in TRUNK and side in (*SIDES, "both") else part
    event = next((_ENDS.get(span.value, span.value) for span in main.find("ev.") if topic in ("when", "pose")), "")
    event = "takeoff" if topic == "whether" and main.has("ev.takeoff") else event
    moves = bool(limb) and main.says_only("ask.", *PARTS, ACTION, "go", "swing", "it", "all", "put.during")
    limb = limb if moves or topic not in ("plan", "whether") else ""
    if topic == "whether" and not (targets or moves or event) and len(main.spans) > 1:
        raise Refused(f"I cannot tell that. {_ASKABLE}")
    for target in dict.fromkeys(targets or [""]):
        about = "plan" if topic == "whether" and not (target or moves or event) else _TOPICS.get(topic, topic)
        time_s = _time_s(main, script) if topic == "pose" else None
        script.call("inspect", about=about, target=target, part=limb, at=event, time=time_s)
    for frame in group.frames:
        frame.taken.update(frame.spans)


def _last_with(frame: Frame, draft: Draft) -> int:
    """The last turn whose motion has the frame's action."""
    for number in range(draft.turn, max(draft.turn - _LOOKED_BACK, 0), -1):
        if (take := draft.recall(number)) and in_plan(frame, draft.planning(take.plan)):
            return number
    raise Refused(f"No take in the last {_LOOKED_BACK} turns has the {frame.action}.")


def history(group: Group, script: Script) -> None:
    frame = group.main
    amount = frame.amount("count", "num")
    place = next((span.place for span in frame.find("nth") if span.place), None)
    for each in group.frames:
        each.taken.update(each.spans)
    number = whole(amount.value) if amount else place.number if place else None
    if frame.action and not number and script.opening.plan and not in_plan(frame, script.opening):
        script.call("history", do="go", n=_last_with(frame, script.opening))
    elif frame.op != "goto":
        script.call("history", do=frame.op, n=whole(amount.value) if amount else place.many if place else 1)
    elif number is not None and number < 0:
        script.call("history", do="undo", n=-number)
    else:
        script.call("history", do="go", n=number or 1)


def teach(group: Group, script: Script) -> None:
    frame = group.main
    names = frame.find("name") or frame.find(ACTION)
    frame.take("it", "all")
    if not names:
        raise UserError(f'Say the name, as in "{"call that" if frame.op == "teach" else "forget"} the chorus".')
    if frame.op == "forget" and re.search(r"\b(don.?t|not|never)\b", frame.text.partition(names[0].text)[0], re.I):
        raise UserError(f'Nothing is forgotten. To add it, say "then {names[0].text}".')
    frame.taken.add(names[0])
    script.call("teach", name=names[0].text.strip(_AROUND_A_NAME), forget=frame.op == "forget" or None)


def carry_on(group: Group, script: Script) -> None:
    draft = script.planned
    if (last := draft.current.sections[-1]).action.gait:
        script.call("change", target=last.id, more=_MORE_STEPS)
    else:
        script.call("add", action=likely_next(draft.take(draft.current)), where="end")

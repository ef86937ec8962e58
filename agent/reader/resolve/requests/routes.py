"""A gait that goes left, right, round a rectangle or back the way it came needs turns."""

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.resolve.requests.steps import PINS
from lamogen.agent.reader.resolve.script import Refused, Script, Step
from lamogen.agent.reader.schema import ACTION
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.labanlite.model.plan import Section
from lamogen.knowledge_base.record import Record
from lamogen.tools.traits import travels

_OPPOSITE = {"left": "right", "right": "left", "forward": "backward", "backward": "forward"}
_RECTANGLE_M = (3.0, 2.0)


def _rectangle(step: Step, frame: Frame, turn: Record) -> list[Step]:
    said = [each for span in frame.take("dist") if span.amount for each in (span.amount.value, *span.amount.more)]
    sides, way = said or _RECTANGLE_M, -1 if step.settings.get("direction") == "right" else 1
    plain = {name: value for name, value in step.settings.items() if name in ("speed", "manner")}
    legs = (Step(step.record, plain | {"metres": metres}) for metres in (sides[0], sides[-1]) * 2)
    return [each for leg in legs for each in (leg, Step(turn, {"degrees": 90 * way}))][:-1]


def _is_a(step: Step, category: str) -> bool:
    return bool(step.record and step.record.category == category)


def _gone(script: Script) -> list[Step]:
    """The plan's last gait, as the step that would have added it."""
    parts = [p for p in script.opening.parts if isinstance(p, Section) and travels(p.action)] if script.editing else []
    return [
        Step(script.library.find(part.name), {name: value for name, value in pins.items() if value})
        for part in parts[-1:]
        for pins in [
            {"count": part.count, "metres": part.distance_m, "seconds": part.duration_s, "direction": part.direction}
        ]
    ]


def _back(step: Step, frame: Frame, script: Script) -> list[Step] | None:
    """The steps for "and back" or "walk back", if the message has gone somewhere."""
    assert step.record
    before, turn, pinned = script.steps, script.library.get("turn"), {*PINS} & {*step.settings}
    went = next(
        (each for each in reversed([*_gone(script), *before]) if each.record and travels(each.record.action)), None
    )
    turned = bool(before) and _is_a(before[-1], "turn") and abs(before[-1].settings.get("degrees", 180)) > 120
    returns, way = frame.has("return", "opposite"), step.settings.get("direction")
    comes_back = turned and way == "backward" and any(span.loose for span in frame.find("back"))
    if not (comes_back or (went and returns and not (pinned and way == "forward"))):
        return None
    if went and not pinned:
        step.settings |= {name: went.settings[name] for name in PINS if name in went.settings}
    if turned and "degrees" not in before[-1].settings and before[-1].record is turn:
        script.revise(before[-1], degrees=-180 if before[-1].settings.get("direction") == "right" else 180)
    if not turned and went and (way == "backward" or went.settings.get("direction") in (*SIDES, "backward")):
        step.settings["direction"] = _OPPOSITE[went.settings.get("direction", "forward")]
        return [step]
    step.settings.pop("direction", None)
    return [step] if turned else [Step(turn, {"degrees": 180}), step]


def routed(step: Step, frame: Frame, script: Script) -> list[Step]:
    record, settings, turn = step.record, step.settings, script.library.get("turn")
    assert record
    returns, way = frame.take("return"), settings.get("direction")
    gone = script.steps[-1].settings.get("direction") if script.steps else None
    if returns and not way and record.category == "jump" and gone in _OPPOSITE:
        return [Step(record, settings | {"direction": _OPPOSITE[gone]}, step.extras)]
    if record.name == "stand up" and script.has_plan and script.posture == "stand":
        if not script.several:
            raise Refused("The figure is standing by then already.")
        return []  # A squat or a bow has come up by itself.
    then_holds = [span.tag for span in frame.find(ACTION, "hold")][-2:] == [ACTION, "hold"]
    if then_holds and "seconds" in settings and record.action.starts != record.action.ends and not returns:
        return [step, Step(script.library.get("stand still"), {"seconds": settings.pop("seconds")})]
    if not (record.action.gait or travels(record.action) or (way in _OPPOSITE and way != record.direction)):
        if record.action.held and record.action.starts == record.action.ends == "stand":
            frame.taken.difference_update(returns)  # It has no way back.
        ends = record.action.ends if record.action.stays and returns else "any"
        return [step, *(Step(each, {}) for each in script.library.bridge(ends, "stand")[-1:])]
    if settings.get("path") == "rectangle":
        return _rectangle(step, frame, turn)
    if (record.action.gait or (record.name == "sidestep" and not way)) and (back := _back(step, frame, script)):
        return back
    returns = returns * (way != "backward" or not frame.has("step") or frame.has("forward"))
    stepwise = frame.has("step", "dist", "facing", "out", "pace", "cycle") or not record.action.gait
    opposed = (frame.has("forward") and frame.has("back")) or (frame.has("left") and frame.has("right"))
    comes_back = returns and stepwise and (way != "forward" or frame.has("step") or not record.action.gait)
    if way in _OPPOSITE and (opposed or comes_back):
        plain = {name: value for name, value in settings.items() if name != "bearing"}
        return [Step(record, plain | {"direction": each}, step.extras) for each in (str(way), _OPPOSITE[str(way)])]
    if returns and record.action.gait:
        settings |= {"path": "there and back", "direction": "forward"}
    elif frame.has("opposite") and record.action.gait:
        return [Step(turn, {"degrees": 180}), step]
    elif way in SIDES and "path" not in settings and record.action.gait:
        if not stepwise or (
            frame.has("dist") and not frame.has("facing", "out") and not script.library.variant(record, way)
        ):
            return [Step(turn, {"direction": settings.pop("direction")}), step]
        if not {*PINS} & {*settings} and not frame.has("pace", "cycle"):
            settings["count"] = 3
    return [step]

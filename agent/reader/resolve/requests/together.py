"""What is asked for at once: one action is the section, and the others change it or go over it."""

from collections.abc import Sequence

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.resolve.body.moves import moved
from lamogen.agent.reader.resolve.intents import is_upper
from lamogen.agent.reader.resolve.notes.limbs import during
from lamogen.agent.reader.resolve.requests.routes import routed
from lamogen.agent.reader.resolve.requests.steps import PINS, step_of
from lamogen.agent.reader.resolve.script import Script, Step
from lamogen.agent.reader.resolve.settings import first_side
from lamogen.agent.reader.schema import ACTION, PARTS
from lamogen.generator.moves.words import REPEATING
from lamogen.knowledge_base.library import Library
from lamogen.knowledge_base.record import Record
from lamogen.tools.arguments import SIZES
from lamogen.tools.traits import is_gesture, layerable, led_by_legs, moves_feet, own_turn_deg

_BLENDS = {
    frozenset(pair.split(" + ")): blend
    for blend, pairs in {
        "crouch walk": "walk + crouch, walk + squat, walk + duck",
        "walk bent over": "walk + bend over",
        "walk on a beam": "walk + stand on one leg",
        "tiptoe": "walk + calf raise",
        "crawl": "walk + get on all fours, walk + crawl, get on all fours + crawl",
        "lunge": "walk + lunge",
        "skip": "walk + skip",
        "jump kick": "jump + kick",
        "squat jump": "jump + squat",
        "spinning kick": "spin + kick",
    }.items()
    for pair in pairs.split(", ")
}
"""Two actions at once that are a third."""


def _record(step: Step) -> Record:
    assert step.record
    return step.record


def _fitness(step: Step) -> tuple[bool, ...]:
    action = _record(step).action
    turns = _record(step).category == "turn"
    return bool(action.tracks), not layerable(action), not turns, action.gait, not is_gesture(action), not action.held


def _falls(step: Step) -> bool:
    """What the arms do then is done on the way down, and not once it is there."""
    record = _record(step)
    return record.action.ends.startswith("lie") and not record.name.startswith(("lie", "sleep"))


def _absorbed(base: Step, other: Step, library: Library) -> bool:
    """Make two steps one, if one of them only says how the other is done."""
    own, theirs = _record(base), _record(other)
    if blend := _BLENDS.get(frozenset((own.family or own.name, theirs.name))):
        base.record = library.get(blend)
    elif theirs.manner and own.action.gait:
        base.settings["manner"] = theirs.manner
    elif theirs.category == "turn" and moves_feet(own.action) and own.category != "turn":
        other.settings = {name: value for name, value in other.settings.items() if name not in ("count", *SIZES)}
        turn = other.settings.pop("degrees", None) or base.settings.get("degrees") or round(own_turn_deg(theirs.action))
        base.settings["degrees"] = -abs(turn) if other.settings.pop("direction", "") == "right" else turn
    elif own.name == "walk" and theirs.action.gait:
        base.record = theirs
    elif theirs.action.tracks and (theirs.name != (own.family or own.name) or is_gesture(theirs.action)):
        return False
    base.settings = other.settings | base.settings
    return True


def _interrupted(gait: Step, other: Step) -> list[Step]:
    whole = {name: gait.settings[name] for name in (*PINS, "degrees") if name in gait.settings} or {"count": 6}
    first = {name: (value + 1) // 2 if name == "count" else value / 2 for name, value in whole.items()}
    second = {name: value - first[name] for name, value in whole.items()}
    halves = [Step(gait.record, gait.settings | half, gait.extras) for half in (first, second) if all(half.values())]
    return [halves[0], other, *halves[1:]]


def _over(base: Step, other: Step) -> None:
    what = {"action": other.record.name} if other.record else {}
    base.extras.append(("add" if what else "move", what | other.settings | {"where": "during {}"}))
    own = {"move": {"where": "in it"}, "change": {"target": "it"}}
    base.extras += [(tool, arguments | own.get(tool, {})) for tool, arguments in other.extras]
    if not {*PINS} & {*base.settings} and "seconds" in other.settings:
        base.settings["seconds"] = other.settings["seconds"]


def together(run: Sequence[Sequence[Frame]], script: Script) -> list[Step]:
    """The frames of each list happen at once. Only a move has more than one list."""
    if any(
        frame.has("leg", "knee", "foot") for frame in run[0] if not frame.action
    ):  # The free leg's pose says it all.
        for frame in (each for each in run[0] if each.action == "stand on one leg"):
            frame.take(ACTION, *PARTS, "side.")
        run = [[frame for frame in frames if frame.action != "stand on one leg"] for frames in run]
    acts = [(step_of(frame, script), frame) for frame in run[0] if frame.action]
    limbs = [[frame for frame in frames if not frame.action] for frames in run]
    moving = [pair for pair in acts if _record(pair[0]).action.tracks]
    if any(limbs) and not moving:
        steps = moved(limbs, script)
        for step, _ in acts if steps else ():
            steps[0].settings |= (
                {"hold" if not steps[0].record else "seconds": step.settings["seconds"]}
                if "seconds" in step.settings
                else {}
            )
        return steps
    base, frame = max(acts, key=lambda pair: _fitness(pair[0]))
    action, after = _record(base).action, list[Step]()
    postured, middle = action.starts != action.ends or _record(base).name == "kneel on one knee", None
    for other, its in acts:
        if other is base or _absorbed(base, other, script.library):
            continue
        if layerable(_record(other).action):
            after.append(other) if postured else _over(base, other)
        elif action.gait and not (_record(other).action.held or _record(other).action.gait or middle):
            middle = other
            script.omit(
                its.text, f"The {its.action} needs the legs, so it comes in the middle of the {frame.action}.", True
            )
        elif (
            _record(other).action.stays
            and _record(other).action.starts != _record(other).action.ends
            and layerable(action)
        ):
            after.append(base)
            base = other
        else:
            after.append(other)
            script.omit(f"{its.text} at the same time", f"it needs the legs, so it follows the {frame.action}")
    swung = [each for each in limbs[0] if action.gait and each.has("swing") and not each.has("out", "up", "count")]
    upper = [each for each in limbs[0] if is_upper(each, script.library) and each not in swung]
    lower = [each for each in limbs[0] if each not in upper]
    if postured and upper == limbs[0] and _falls(base) and all(each.has(*REPEATING) for each in upper):
        postured = False
    if postured or (lower and is_gesture(action)):
        moves = moved([limbs[0] if postured else lower], script) if limbs[0] else []
        if not postured and moves and any(each.has(*REPEATING) for each in lower):
            _over(moves[0], base)
            return moves
        if not postured:
            return [*moves, *together([[frame, *upper]], script)]
        after += moves
    else:
        for step in moved([upper], script)[:1] if upper else ():
            _over(base, step)
        if _record(base).side and led_by_legs(action) and (side := next(filter(None, map(first_side, lower)), "")):
            base.settings.setdefault("side", side)
        base.extras += [call for each in lower for call in during(each, _record(base).action)]
    steps = routed(base, frame, script)
    return [*steps[:-1], *(_interrupted(steps[-1], middle) if middle and steps else steps[-1:]), *after]

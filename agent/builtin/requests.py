"""Clauses that name actions to do, as `add` calls."""

from dataclasses import dataclass, field

from lamogen.agent.builtin.amounts import amounts_of
from lamogen.agent.builtin.clauses import Clause
from lamogen.agent.builtin.lexis.words import vocabulary
from lamogen.agent.builtin.settings import (
    Call,
    Settings,
    adjustment_of,
    height_factor,
    limb_of,
    qualities,
    says_height,
    settings_of,
    side_and_way,
)
from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import HANDS
from lamogen.knowledge_base.library import Library
from lamogen.knowledge_base.record import Record, listed
from lamogen.tools.traits import is_gesture, layerable, moves_feet, own_turn_deg, travels

_COUNTED_SINGLY = ("exercise", "jump", "martial arts")
_PINS = ("count", "seconds", "metres")
_MOST_SETS = 100


@dataclass
class Step:
    """An action with its settings, and what is done at the same time."""

    record: Record
    settings: Settings
    extras: list[Call] = field(default_factory=list)
    """Calls that follow its `add`, whose `where` or `target` is still to be filled in."""


def step_of(clause: Clause, library: Library) -> Step:
    record, amounts = clause.record, amounts_of(clause)
    assert record
    if (
        clause.has("mark", "spot")
        and "pace" not in amounts.values
        and (still := library.find(f"{record.name} in place"))
    ):
        record = still
    amounts.values |= amounts.relative
    if "rest" in amounts.values and not record.action.tracks:
        amounts.values["seconds"] = amounts.values.pop("rest")
    settings, sizes = settings_of(clause, amounts, record), qualities(clause, amounts)
    if clause.has("direction", "around") and record.category in ("turn", "jump") and "degrees" not in settings:
        whole = 180 if 0 < own_turn_deg(record.action) < 180 else 360  # A turn around is half; a spin around, whole.
        settings["degrees"] = whole * settings.pop("count", 1) * (-1 if settings.pop("direction", "") == "right" else 1)
    if record.name == vocabulary()["one_legged"] and settings.get("side") == "both":
        record = library.get(vocabulary()["two_legged"])
    if record.side == "both" == settings.get("side") or (record.action.gait and settings.get("side") not in SIDES):
        settings.pop("side", None)
    if record.category == "jump" and not record.side and (side := settings.pop("side", None)) in SIDES:
        record, settings["side"] = library.get(vocabulary()["one_legged"]), side
    singly = record.name in listed(vocabulary()["singly"]) or (
        record.action.count == 1 and record.category == "gesture" and not record.action.held
    )
    if not {*_PINS} & {*settings} and (record.category in _COUNTED_SINGLY or singly) and clause.named_by:
        before = clause.tokens[: clause.tokens.index(clause.named_by) + 1]
        if any(token.article == "a" for token in before if token.tag != "filler"):
            settings["count"] = 1
        elif (
            clause.named_by.word.plural
            and record.action.count == 1
            and any(t.word.stem in ("do", "perform") for t in before)
        ):
            settings["count"] = 3
    if "set" not in amounts.values and "again" in amounts.values:
        settings["count"] = int(settings.get("count", 1) * amounts.values["again"])
    if clause.has("mark", "each") and settings.get("side") == "alternate" and "count" in settings:
        settings["count"] *= 2
    upward = record.category == "jump" and (clause.has("direction", "up") or clause.has("quality", "height"))
    if "metres" in settings and (upward or says_height(clause)):
        sizes["height"] = height_factor(record.name, record.action, settings.pop("metres"))
    _sized(settings, sizes, record, clause)
    if "from" in amounts.values:
        settings["delay"] = amounts.values["from"]
    if end_s := amounts.values.get("to") or amounts.values.get("first"):
        settings["seconds"] = end_s - settings.get("delay", 0)
    if path := clause.value("path"):
        settings["path"] = path
        if path == "rectangle" and settings.get("direction") == "right":
            settings["degrees"] = -360
    if record.category == "turn" and clause.has("direction", "opposite"):
        settings.setdefault("degrees", 180)
    step = Step(record, settings)
    if settings.get("side") == "alternate" and record.side and clause.has("side", other_side(record.side)):
        step.extras.append(("change", {"do": "mirror"}))  # It is to start on the other side.
    if clause.has("mark", "spot") and travels(record.action):
        step.extras.append(("change", {"do": "in place"}))
    if "fps" in amounts.values:
        step.extras.append(("clip", {"do": "rate", "fps": amounts.values["fps"]}))
    if "bpm" in amounts.values:
        beat_s = sum(phrase.duration_s for phrase in record.action.cycle) / len(record.action.cycle)
        settings["speed"] = beat_s * amounts.values["bpm"] / 60
    if settings.get("side") in SIDES and not record.side and not record.action.gait and moves_feet(record.action):
        said = f"I cannot choose the foot that the {record.name} uses."
        step.extras.append(("omit", {"words": settings.pop("side"), "why": said, "mimed": True}))
    return step


def _sized(settings: Settings, sizes: dict[str, float], record: Record, clause: Clause) -> None:
    action, pinned = record.action, bool({*_PINS} & {*settings})
    if "delay" in sizes:
        settings.setdefault("delay", sizes.pop("delay"))
    if clause.has("degree", "0.5") and not sizes:
        sizes["length" if action.gait or not action.tracks else "size"] = 0.6
    if record.category == "turn" and (factor := sizes.pop("size", None)) and "degrees" not in settings:
        settings["degrees"] = (45 if factor < 1 else 135) * (-1 if settings.get("direction") == "right" else 1)
    if (
        "degrees" in settings
        and action.gait
        and (factor := sizes.pop("size", 0) or sizes.pop("width", 0) or sizes.pop("length", 0))
        and not pinned
    ):
        settings["metres"] = abs(settings["degrees"]) / 48 * factor**1.3
    if factor := sizes.pop("length", 0) or sizes.pop("reach", 0):
        if travels(action) and not action.gait:
            sizes["stride"] = factor
        elif action.held and not pinned:
            settings["seconds"] = factor * max(sum(phrase.duration_s for phrase in action.phrases), 1.5)
        elif not pinned and action.count > 1:
            settings["count"] = max(round(action.count * factor), 1)
    if sizes.get("height", 1) < 1 and not moves_feet(action) and not is_gesture(action):
        sizes["depth"] = 1 / sizes.pop("height") ** 0.6
    settings |= {name: round(factor, 3) for name, factor in sizes.items() if name not in ("length", "reach", "many")}


def _absorbed(base: Step, other: Step, library: Library) -> bool:
    """Make two simultaneous steps one, if one of them only says how the other is done."""
    names = (base.record.family or base.record.name, other.record.name)
    if blend := vocabulary()["blends"].get(" + ".join(names)) or vocabulary()["blends"].get(" + ".join(names[::-1])):
        base.record = library.get(blend)
    elif other.record.manner and base.record.action.gait:
        base.settings["manner"] = other.record.manner
    elif other.record.category == "turn" and moves_feet(base.record.action) and base.record.category != "turn":
        turn = (
            other.settings.pop("degrees", None)
            or base.settings.get("degrees")
            or round(own_turn_deg(other.record.action))
        )
        base.settings["degrees"] = -abs(turn) if other.settings.pop("direction", "") == "right" else turn
    elif other.record.action.tracks and (other.record.name != names[0] or is_gesture(other.record.action)):
        return False
    base.settings = other.settings | base.settings
    return True


def together(clauses: list[Clause], library: Library, source: str) -> list[Step]:
    """Clauses that happen at once: one of them is the section, and the others go over it."""
    if any(clause.record and not clause.light for clause in clauses):
        clauses = [clause for clause in clauses if not (clause.light and len(clause.content) == 1)]
    steps = [(step_of(clause, library), clause) for clause in clauses if clause.record]

    def fitness(pair: tuple[Step, Clause]) -> tuple[bool, ...]:
        record, action = pair[0].record, pair[0].record.action
        return (
            bool(action.tracks),
            not layerable(action),
            record.category != "turn",
            not pair[1].light,
            action.gait,
            not is_gesture(action),
            not action.held,
        )

    base = max(steps, key=fitness)[0]
    found = [base]
    for clause in clauses:
        other = next((step for step, its in steps if its is clause), None)
        if other is base or (other and not clause.has("verb", "not") and _absorbed(base, other, library)):
            continue
        if clause.has("verb", "not") and not overlay(clause, other):
            continue
        if call := overlay(clause, other):
            postured = base.record.action.starts != base.record.action.ends
            if postured and other and call[0] == "add":
                found.append(other)
                continue
            base.extras.append(call)
            if (
                other
                and not {*_PINS} & {*base.settings}
                and "seconds" in other.settings
                and "delay" not in other.settings
            ):
                base.settings["seconds"] = other.settings["seconds"]
        elif (
            other
            and base.record.action.gait
            and not other.record.action.held
            and len(found) == 1
            and not other.record.action.gait
        ):
            said = f"The {other.record.name} needs the legs, so it comes in the middle of the {base.record.name}."
            other.extras.append(("omit", {"words": other.record.name, "why": said, "mimed": True}))
            found = _interrupted(base, other)
        elif other:
            found.append(other)
            why = f"it needs the legs, so it follows the {base.record.name}"
            other.extras.append(("omit", {"words": f"{clause.text(source)} at the same time", "why": why}))
    return found


def _interrupted(gait: Step, other: Step) -> list[Step]:
    whole = {name: gait.settings[name] for name in (*_PINS, "degrees") if name in gait.settings} or {"count": 6}
    first = {name: (value + 1) // 2 if name == "count" else value / 2 for name, value in whole.items()}
    second = {name: value - first[name] for name, value in whole.items()}
    halves = [Step(gait.record, gait.settings | half, gait.extras) for half in (first, second) if all(half.values())]
    return [halves[0], other, *halves[1:]]


def overlay(clause: Clause, step: Step | None) -> Call | None:
    """The call that does a clause over another action: a joint's change, a limb held still, or a layer."""
    negated = clause.has("verb", "not", "stop")
    limb = limb_of(clause, side_and_way(clause, clause.record)[0])
    moving = clause.has("light") or clause.has("verb", "swing") or "swing" in clause.verbs
    if limb and (
        (clause.has("verb", "still") and not (moving and not negated))
        or clause.has("action", "stand still")
        or (negated and moving and not clause.has("degree"))
    ):
        return "change", {"do": "hold still", "limb": limb}
    if negated and not clause.has("degree"):
        return None
    if adjustment := adjustment_of(clause, amounts_of(clause)):
        return "adjust", adjustment
    if step and layerable(step.record.action):
        return "add", {"action": step.record.name, **step.settings}
    return None


def in_sets(step: Step, clause: Clause, library: Library) -> list[Step]:
    values = amounts_of(clause).values
    sets = int(values.get("set", 1))
    if "rest" in values and sets == 1:
        sets, step.settings["count"] = step.settings.get("count", 2), 1
    if sets > _MOST_SETS:
        raise UserError(f"That is too much: the limit is {_MOST_SETS} sets.")
    rest = Step(library.get("pause"), {"seconds": values.get("rest", 2)})
    return ([step, rest] * sets)[:-1]


def _rectangle(step: Step, clause: Clause, turn: Record) -> list[Step]:
    units = clause.all("unit", "metres")
    sides = [token.number * units[-1].number for token in clause.all("number") if units] or [3.0, 2.0]
    corner = Step(turn, {"degrees": step.settings.get("degrees", 360) / 4})
    plain = {name: value for name, value in step.settings.items() if name in ("speed", "manner")}
    return [
        each for metres in (sides[0], sides[-1]) * 2 for each in (Step(step.record, plain | {"metres": metres}), corner)
    ][:-1]


def routed(steps: list[Step], clause: Clause, before: list[Step], library: Library) -> list[Step]:
    """A gait that goes left, right or back the way it came needs a turn first."""
    step, turn = steps[0], library.get("turn")
    way = step.settings.get("direction")
    if (
        step.record.direction == "down"
        and before
        and before[-1].record.action.held
        and step.settings.get("count", 1) > 1
    ):
        before[-1].settings["count"] = step.settings.pop("count")  # "Raise the arm and lower it, twice."
    raised = any(
        each.record.action.held and {each.settings.get("side", each.record.side), step.settings.get("side")} != {*SIDES}
        for each in before
    )
    if (
        step.record.family
        and step.record.direction == "down"
        and clause.limb
        and before
        and not raised
        and {*step.record.action.tracks} <= {*HANDS}
    ):
        return []  # That arm is down already.
    if clause.has("mark", "release") and step.record.action.held and (lower := library.variant(step.record, "down")):
        return [*steps, Step(lower, {name: step.settings[name] for name in ("side", "speed") if name in step.settings})]
    if not step.record.action.gait:
        return steps
    if step.settings.get("path") == "rectangle":
        return _rectangle(step, clause, turn)
    went = next((each for each in reversed(before) if each.record.action.gait), None)
    turned = (
        bool(before) and before[-1].record.category == "turn" and abs(before[-1].settings.get("degrees", 180)) > 120
    )
    returns = clause.has("mark", "return") or clause.has("direction", "opposite")
    if (went and (returns or (clause.has("direction", "back") and not {*_PINS} & {*step.settings}))) or (
        turned and clause.has("direction", "back")
    ):
        if went and not {*_PINS} & {*step.settings}:
            step.settings |= {name: went.settings[name] for name in _PINS if name in went.settings}
        if turned and "degrees" not in before[-1].settings and before[-1].record is turn:
            before[-1].settings["degrees"] = -180 if before[-1].settings.get("direction") == "right" else 180
        if turned or returns:
            step.settings.pop("direction", None)
            return steps if turned else [Step(turn, {"degrees": 180}), *steps]
    elif returns and clause.named_by and clause.named_by.is_a("mark"):
        return []  # Nothing has gone anywhere, so it is back already.
    elif returns:
        step.settings |= {"path": "there and back", "direction": "forward"}
    elif way in SIDES and "path" not in step.settings:
        stepwise = clause.has("direction", "sideways") or clause.has("unit", "step") or "metres" in step.settings
        if not (stepwise and library.variant(step.record, way)) and not clause.has("direction", "sideways"):
            return [Step(turn, {"direction": step.settings.pop("direction")}), *steps]
        if not {*_PINS} & {*step.settings} and not clause.light:
            step.settings["count"] = 3
    return steps

"""Clauses that change the plan, as calls."""

from math import copysign

from lamogen.agent.builtin.amounts import Amounts, amounts_of
from lamogen.agent.builtin.clauses import Clause
from lamogen.agent.builtin.settings import (
    Call,
    Settings,
    height_factor,
    limb_of,
    qualities,
    says_height,
    settings_of,
    side_and_way,
    strength,
)
from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import Layer, Part, Section
from lamogen.generator.metrics.facts import facts_of
from lamogen.tools.draft import Draft
from lamogen.tools.targets import LIMB_TRACKS, Unclear, likeliest, named, targeted
from lamogen.tools.traits import extremes, flight_m, is_gesture, moves_feet, travels

_OPPOSITE = {"forward": "backward", "backward": "forward"}
_SPANS = ("from", "to", "first", "last", "first half", "second half", "last half")


def in_plan(clause: Clause, draft: Draft) -> list[Part]:
    """The parts that are the clause's action."""
    if not (clause.record and draft.plan):
        return []
    return named(draft, "steps" if clause.light and clause.record.action.gait else clause.record.name)


def _restyled(clause: Clause, draft: Draft) -> str:
    """The family, where "make the last walk backward" runs a part's name and its new direction together."""
    record = clause.record
    return (
        record.family if record and in_plan(clause, draft) and record.name not in (p.name for p in draft.parts) else ""
    )


def target_of(clause: Clause, draft: Draft) -> str:
    """Which parts the clause is about, in the tools' words; "" leaves that to them."""
    amounts = amounts_of(clause)
    order = "" if {*_SPANS} & {*amounts.values} else clause.value("order") or ""
    other = any(
        t.is_a("side", "other") and t.word.end < u.word.start <= t.word.end + 1
        for t in clause.tokens
        for u in clause.tokens
        if u is clause.named_by
    )
    if clause.record and not (clause.light and not clause.has("unit", "step", "circle")):
        name = "steps" if clause.light else _restyled(clause, draft) or clause.record.name
        parts, side = in_plan(clause, draft), side_and_way(clause, clause.record)[0]
        way = settings_of(clause, Amounts(), clause.record).get("direction")
        which = [part for part in parts if (side and part.side == side) or (way and part.direction == way)]
        pointed = clause.definite or any(
            token.article == "the" and token.word.text != "to"
            for token in clause.all("direction") + clause.all("side")
            if token.size == 1
        )
        if pointed and len(parts) > len(which) > 0 and not order:
            return ",".join(part.id for part in which)
        return f"{'other' if other else order} {name}".strip()
    return "all" if clause.has("mark", "whole") else order


def _span(amounts: Amounts, draft: Draft) -> Settings:
    values = amounts.values
    if not {*_SPANS} & {*values}:
        return {}
    total_s = compile_plan(draft.current).duration_s
    first = values.get(
        "from", total_s / 2 if {"second half", "last half"} & {*values} else total_s - values.get("last", total_s)
    )
    last = values.get("to", values.get("first", total_s / 2 if "first half" in values else total_s))
    return {"from_s": max(first, 0), "to_s": last}


def span_for_layer(clause: Clause, draft: Draft) -> Settings:
    span = _span(amounts_of(clause), draft)
    open_ended = amounts_of(clause).values.keys() & {*_SPANS} == {"from"}
    return span and {"delay": span["from_s"]} | ({} if open_ended else {"seconds": span["to_s"] - span["from_s"]})


def _the_part(draft: Draft, target: str, prefer: str) -> Part:
    def rank(part: Part) -> float:
        turning = isinstance(part, Section) and bool(part.turn_deg)
        fits = {"count": bool(part.count), "degrees": turning, "metres": travels(part.action)}
        jumps = prefer == "height" and bool(flight_m(part.action))
        return 0.3 + 0.7 * (fits | {"height": jumps}).get(prefer, isinstance(part, Section))

    found = likeliest(draft, targeted(draft, target or "all"), rank, alone=True)
    if draft.chosen and len({part.name for part in found}) > 1:
        raise Unclear(found, "I can change that for one at a time")
    return found[0]


def _now(draft: Draft, part: Part, unit: str) -> float:
    """How long, how far or how many a part comes to at present."""
    span = compile_plan(draft.current).spans[part.id]
    if unit == "metres" and isinstance(part, Section) and draft.shown:
        return part.distance_m or facts_of(draft.shown.motion[span.frames(draft.shown.motion.fps)]).path_m
    if unit == "degrees":
        return abs(part.turn_deg or 0) if isinstance(part, Section) else 0
    return span.count if unit == "count" else span.end_s - span.start_s


def _relative(settings: Settings, clause: Clause, amounts: Amounts, sizes: dict[str, float], draft: Draft) -> None:
    """ "Longer", "further" and "more" are amounts, which follow from what the plan has now."""
    target, relative = settings["target"], dict(amounts.relative)
    if "count" in relative:
        settings["more"] = int(relative.pop("count"))
    if "many" in sizes:
        part = _the_part(draft, target, "count")
        if part.duration_s and not part.count:
            settings |= {"target": part.id, "seconds": part.duration_s * sizes.pop("many")}
            return
        settings |= {"target": part.id, "count": max(round(_now(draft, part, "count") * sizes.pop("many")), 1)}
        return
    curve = (
        any(isinstance(p, Section) and p.turn_deg and p.action.gait for p in targeted(draft, target or "all"))
        and "limb" not in settings
    )
    factor = (
        sizes.pop("length", 0) or sizes.pop("reach", 0) or (curve and (sizes.pop("size", 0) or sizes.pop("width", 0)))
    )
    if curve and factor and not relative:
        part = _the_part(draft, target, "degrees")
        settings |= {"target": part.id, "metres": _now(draft, part, "metres") * factor}
        return
    vague = clause.has("degree", "more", "less") and not (
        sizes or amounts.relative or amounts.values or "manner" in settings or clause.has("do")
    )
    factor = 0 if amounts.relative or "seconds" in settings else factor or vague * 1.5 ** strength(clause)
    whole = (
        target in ("", "all")
        and len(draft.current.sections) > 1
        and not (draft.focus and target == "" and clause.has("mark", "it") and len(draft.focus) == 1)
    )
    if whole and ("seconds" in relative or (factor and not vague and not clause.has("comparative", "reach"))):
        total_s = compile_plan(draft.current).duration_s
        settings["seconds"] = total_s * factor if factor else total_s + relative["seconds"]
        return
    for unit, more in relative.items():
        part = _the_part(draft, target, unit)
        settings |= {"target": part.id, unit: max(_now(draft, part, unit) + more, 0.1)}
    if not factor:
        return
    part = _the_part(draft, target, "metres" if clause.has("comparative", "reach") else "")
    settings["target"] = part.id
    action, turn_deg = part.action, part.turn_deg if isinstance(part, Section) else None
    counts = vague and clause.named_by and clause.named_by.word.plural
    if turn_deg and not action.gait:
        settings["degrees"] = round(abs(turn_deg) * factor)
    elif (
        isinstance(part, Section)
        and travels(action)
        and (part.distance_m or (amounts.factor and clause.has("quality", "reach") and not part.count))
    ):
        settings["metres"] = _now(draft, part, "metres") * factor
    elif (travels(action) and not action.gait and not counts) or (
        clause.has("comparative", "reach") and not action.gait
    ):
        settings["stride" if travels(action) else "size"] = factor
    elif vague and not counts and (action.held or (action.count == 1 and not part.count)):
        settings["size"] = factor**0.7
    elif (
        part.duration_s
        or action.held
        or action.verbatim
        or (
            amounts.factor is not None and not clause.has("comparative", "reach") and not clause.has("quality", "reach")
        )
    ):
        settings |= {"seconds": _now(draft, part, "seconds") * factor} | ({"count": part.count} if part.count else {})
    else:
        count = _now(draft, part, "count")
        settings["more"] = max(round(abs(count * (factor - 1))), 1) * (1 if factor > 1 else -1)


def _height(settings: Settings, clause: Clause, amounts: Amounts, sizes: dict[str, float], draft: Draft) -> None:
    """Metres that are a jump's height, or a change in it, as a factor."""
    part = _the_part(draft, settings["target"], "height")
    metres = settings.pop("metres", 0) or amounts.relative.pop("metres")
    if (by := clause.all("comparative", "height")) and not clause.has("mark", "to"):
        metres = flight_m(part.action) + copysign(metres, by[0].number - 1)
    if settings.get("direction") == "up":
        del settings["direction"]
    settings["target"], sizes["height"] = part.id, height_factor(part.name, part.action, metres)


def _bare(settings: Settings, number: float, draft: Draft) -> None:
    """ "Make it five" is five of whatever the part had pinned."""
    part = _the_part(draft, settings["target"], "")
    pins = {"count": part.count, "seconds": part.duration_s}
    if isinstance(part, Section):
        pins |= {"metres": part.distance_m, "degrees": part.turn_deg}
    unit = next((unit for unit, value in pins.items() if value), "count")
    settings |= {"target": part.id, unit: int(number) if unit == "count" else number}


def _turned_round(settings: Settings, draft: Draft) -> None:
    part = _the_part(draft, settings["target"], "degrees")
    curved = isinstance(part, Section) and part.turn_deg
    if part.direction in _OPPOSITE and not curved and travels(part.action):
        settings |= {"target": part.id, "direction": _OPPOSITE[part.direction]}
    else:
        settings |= {"do": "mirror"} | ({"target": part.id} if curved or part.direction in SIDES else {})


def change_of(clause: Clause, draft: Draft) -> list[Call]:
    """The calls for a clause about what is already there. None of its words may be an action to add."""
    amounts, target = amounts_of(clause), target_of(clause, draft)
    if clause.has("path") and (
        leg := next((part for part in draft.parts if isinstance(part, Section) and part.action.gait), None)
    ):
        kept = {"count": leg.count, "metres": leg.distance_m, "seconds": leg.duration_s, "speed": leg.speed}
        asked = settings_of(clause, amounts, None)
        return [("add", {"action": leg.name, "where": "new", "path": clause.value("path"), **(asked or kept)})]
    if clause.has("verb", "add") and "count" in amounts.values:
        amounts.relative["count"] = amounts.values.pop("count")
    removing = clause.has("verb", "remove")
    if removing and clause.has("unit", "step") and (clause.has("order") or "count" in amounts.values):
        amounts.relative["count"], target = -amounts.values.pop("count", 1), "steps"
    elif (
        removing
        and "count" in amounts.values
        and clause.record
        and (not clause.definite or (clause.named_by and clause.named_by.article == "the"))
    ):
        amounts.relative["count"] = -amounts.values.pop("count")
    record = None if clause.light and not clause.has("unit", "step") else clause.record
    settings: Settings = settings_of(clause, amounts, record) | _span(amounts, draft) | {"target": target}
    if record and _restyled(clause, draft):
        settings |= {"manner": record.manner} if record.manner else {"direction": record.direction}
    if removing and settings.get("direction") in ("up", "down"):
        del settings["direction"]
    if "," in target or target[1:].isdecimal():
        settings.pop("side", None), settings.pop("direction", None)
    sizes = qualities(clause, amounts)
    limb = limb_of(clause, settings.get("side"))
    if limb and ({*sizes} - {"stride"} or amounts.relative):
        settings["limb"] = limb
        settings.pop("side", None)
    elif limb and "leg" in limb and not record:
        settings["limb"] = "legs"
    elif limb and not record and "side" in settings:
        settings["limb"] = "arms"
    if clause.has("mark", "also") and settings.get("side") in (*SIDES, "other") and not clause.has("verb", "make"):
        settings["side"] = "both"
    if clause.has("mark", "only") and settings.get("side") in SIDES and not target:
        settings["target"] = "all"
    if (
        clause.has("verb", "swap", "replace")
        and not clause.has("side", "both")
        and (limb or clause.has("limb", "side"))
        and settings.get("side") not in SIDES
    ):
        settings["side"] = "other"
    if settings.get("side") == "other" and not limb and not clause.has("limb") and clause.record:
        del settings["side"]
    if clause.has("verb", "not") and settings.get("side") in SIDES and not sizes:
        settings["side"] = other_side(settings["side"])
    if clause.has("direction", "opposite") or (
        clause.has("verb", "swap", "replace") and any(t.word.stem == "direction" for t in clause.tokens)
    ):
        _turned_round(settings, draft)
    if settings.get("direction") in ("up", "down") and (sizes or clause.has("degree")):
        up = settings.pop("direction") == "up"
        sizes = sizes or {"height": 1.35 ** (strength(clause) * (1 if up else -1))}
    if amounts.bare is not None and not record:
        _bare(settings, amounts.bare, draft)
    if "metres" in settings | amounts.relative and (says_height(clause) or clause.has("direction", "up")):
        _height(settings, clause, amounts, sizes, draft)
    if "delay" in sizes:
        settings.setdefault("delay", sizes.pop("delay"))
    _relative(settings, clause, amounts, sizes, draft)
    if sizes.get("height", 1) < 1 and _sinks(draft, settings["target"], limb):
        sizes["depth"] = 1 / sizes.pop("height") ** 0.6
    settings |= {name: round(factor, 3) for name, factor in sizes.items()}
    if "bpm" in amounts.values:
        part = _the_part(draft, target, "")
        count = int(_now(draft, part, "count"))
        settings |= {"target": part.id, "count": count, "seconds": count * 60 / amounts.values["bpm"]}
    if (
        not sizes
        and "manner" not in settings
        and any(token.word.stem in ("normal", "normally") for token in clause.tokens)
    ):
        settings |= _as_usual(clause, draft, target)
    if do := clause.value("do") or ("in place" if clause.has("mark", "spot") else None):
        off = clause.has("verb", "not", "stop", "remove") and not clause.has("mark", "spot")
        settings["do"] = {"loop": "no loop", "travel": "in place"}.get(do, do) if off else do
    if (
        clause.has("verb", "repeat")
        or (clause.has("mark", "again") and len(settings) == 1)
        or _repeats_all(clause, settings, draft)
    ):
        settings["times"] = settings.pop("count", 0) or 1 + settings.pop("more", 1)
    if settings.get("do") == "mirror":
        settings = {name: value for name, value in settings.items() if name not in ("direction", "side")}
    if len(settings) > 1 + ("limb" in settings) + 2 * ("from_s" in settings):
        return [("change", {name: value for name, value in settings.items() if value != ""})]
    return []


def _as_usual(clause: Clause, draft: Draft, target: str) -> Settings:
    if any(token.word.text in ("speed", "pace", "tempo") for token in clause.tokens):
        return {"speed": 1 / _the_part(draft, target, "").speed}
    return {"manner": "normal"}


def _repeats_all(clause: Clause, settings: Settings, draft: Draft) -> bool:
    """ "Do it twice" repeats a sequence or a walk; for one jump it is only the jump's count."""
    if (
        not any(token.word.stem in ("tim", "x") for token in clause.all("unit", "count"))
        or clause.record
        or not {"count", "more"} & {*settings}
    ):
        return False
    sections = [part for part in draft.parts if isinstance(part, Section)]
    several = len(sections) > 1 and (
        clause.has("mark", "whole") or (clause.has("mark", "it") and len(draft.focus) != 1)
    )
    return several or (len(draft.parts) == 1 and sections[0].action.gait)


def _sinks(draft: Draft, target: str, limb: str | None) -> bool:
    """Whether "lower" is said of a squat, and not of a jump or an arm."""
    parts = targeted(draft, target or "it")
    bends = any(
        extremes(p.action, ("pelvis",), 0)[0] < -0.15 or extremes(p.action, ("pelvis",), 1)[1] > 25 for p in parts
    )
    return (
        bends
        and limb in (None, "legs")
        and not any(extremes(p.action, ("left_foot", "right_foot"), 1)[1] > 0.15 for p in parts)
    )


def removal_of(clause: Clause, draft: Draft) -> list[Call]:
    """For "remove the jump", "stop waving" and "lower the arm again"."""
    target, limb = target_of(clause, draft), limb_of(clause, side_and_way(clause, clause.record)[0])
    if limb and not in_plan(clause, draft):
        own = [
            p
            for p in draft.parts
            if {*p.action.tracks} & {*LIMB_TRACKS[limb]}
            and (is_gesture(p.action) or isinstance(p, Layer) or (p.side and moves_feet(p.action)))
        ]
        if not own:
            raise UserError(f"The plan has nothing of its own for the {limb}, so there is nothing to remove.")
        if limb.startswith(SIDES) and own[-1].side == "both":
            return [
                ("change", {"target": part.id, "side": other_side(limb.split()[0])})
                for part in own
                if part.side == "both"
            ]
        target = ",".join(part.id for part in own)
    elif (
        not target
        and not clause.has("mark", "it")
        and not any(token.size > 1 for token in clause.all("verb", "remove"))
    ):
        if not draft.chosen:
            raise Unclear(draft.parts, "What should I remove")
        target = ",".join(draft.chosen)
    return [("arrange", {"target": target or "it", "to": "remove"})]

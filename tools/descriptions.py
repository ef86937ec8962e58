"""A plan, and the difference between two, in a few words."""

from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.labanlite.edit.sizes import travel_m
from lamogen.generator.labanlite.model.plan import (
    FEET,
    HANDS,
    LIMBS,
    Action,
    Constraint,
    Layer,
    Part,
    Plan,
    Score,
    Section,
)
from lamogen.generator.lingo.adjustments import phrased
from lamogen.generator.rotations import length
from lamogen.tools.traits import extremes, moves_feet, travels

_PLAN_SWITCHES = {"loop": "loops", "in_place": "in place"}


def counted(part: Part, count: int) -> str:
    if part.action.gait or (travels(part.action) and part.name.endswith("step")):
        return f"{count} step{'s' * (count != 1)}"
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def mimed_text(words: str) -> str:
    return f'There is only the figure, so "{words}" is mimed.'


def turn_text(degrees: float) -> str:
    return f"{abs(degrees):.0f}° {SIDES[degrees < 0]}"


def _traits(part: Part, plan: Plan) -> dict[str, str]:
    """What is said of a part, by the name of each trait."""
    limb = "leg" if moves_feet(part.action) else "arm"
    traits = {
        "manner": part.manner if part.manner and part.manner not in part.name else "",
        "side": part.side and (f"both {limb}s" if part.side == "both" else f"{part.side} {limb}"),
        "direction": part.direction in (*SIDES, "backward") and part.direction not in part.name and part.direction,
        "count": part.count and counted(part, part.count),
        "length": part.duration_s and f"{part.duration_s:.3g} s",
        "beats": part.beats and f"{part.beats:g} count{'s' * (part.beats != 1)}",
        "speed": part.speed != 1 and f"{part.speed:.2g}× speed",
        "take": part.seed and f"take {part.seed + 1}",
    }
    if isinstance(part, Section):
        traits |= {
            "distance": part.distance_m is not None and f"{part.distance_m:.3g} m",
            "turn": part.turn_deg and turn_text(part.turn_deg),
            "bearing": part.bearing_deg and f"heading {turn_text(part.bearing_deg)}",
            "beat": part.on_beat and f"on {part.on_beat:g}",
            "in place": part.action.in_place and "in place",
            "first foot": part.lead and f"{part.lead} foot first",
        }
        traits["direction"] = "" if part.turn_deg and not part.action.gait else traits["direction"]
    elif isinstance(part, Layer):
        under = dict.fromkeys(section.name for section in plan.sections if section.id in part.over)
        traits["span"] = (
            f"during the {' and '.join(under)}" if under else "throughout" * (not (part.delay_s or part.duration_s))
        )
        traits["start"] = part.delay_s and f"from {part.delay_s:.3g} s"
    return {name: str(text) for name, text in traits.items() if text}


def constraint_text(constraint: Constraint) -> str:
    vector = ", ".join(f"{value:g}" for value in constraint.place or constraint.direction or ())
    what = f"at ({vector}) m" if constraint.place else f"pointing to ({vector})" if vector else ""
    what = what or f"{constraint.way} at {constraint.angle_deg:g}°"
    frame = f" from the {constraint.reference}" * (constraint.reference != "world" and bool(vector))
    return f"{constraint.joint} {what}{frame}".replace("_", " ")


def part_text(part: Part, plan: Plan) -> str:
    return f"{part.name} ({traits})" if (traits := ", ".join(_traits(part, plan).values())) else part.name


def plan_text(plan: Plan, score: Score | None = None, most: int = 12) -> str:
    """With the score, each part has its id, count and times too."""

    def text(part: Part) -> str:
        if not score:
            return part_text(part, plan)
        span = score.spans[part.id]
        return f"{part.id} {part_text(part, plan)} x{span.count} {span.start_s:.1f}-{span.end_s:.1f}s"

    sections = [text(section) for section in plan.sections if not section.bridge]
    if len(sections) > most:
        sections[most - 3 : -2] = [f"{len(sections) - most + 1} more"]
    over = [*map(text, plan.layers[-most:]), *map(phrased, plan.adjustments[-most:])]
    over += map(constraint_text, plan.constraints[-most:])
    switches = [words for name, words in _PLAN_SWITCHES.items() if getattr(plan, name)]
    return "; ".join([", then ".join(sections), *(f"with {each}" for each in over), *switches])


def _extents(action: Action) -> dict[tuple[str, str], float]:
    """Its sizes, under the words for more and for less of each."""
    sideways = (sum(extremes(action, (track,), 0)) * (1 if track.startswith("left") else -1) for track in LIMBS)
    return {
        ("longer stride", "shorter stride"): float(length(travel_m(action))),
        ("higher", "lower"): extremes(action, FEET, 1)[1] + extremes(action, HANDS, 1)[1],
        ("deeper", "shallower"): extremes(action, ("torso",), 0)[1] / 100 - extremes(action, ("pelvis",), 0)[0],
        ("wider", "narrower"): sum(sideways),
    }


def _reshaping(old: Action, new: Action) -> str:
    if new.verbatim:
        return "written out and changed"
    was = _extents(old)
    said = [words[now < was[words]] for words, now in _extents(new).items() if abs(now - was[words]) > 0.02]
    return ", ".join(said) or "reshaped"


def _part_change(old: Part, new: Part, before: Plan, after: Plan) -> str:
    was, now = _traits(old, before), _traits(new, after)
    notes = [
        f"{was[name]} → {now[name]}" if name in was and name in now else now.get(name) or f"{name} no longer set"
        for name in dict.fromkeys([*now, *was])
        if was.get(name) != now.get(name)
    ]
    title = new.name if old.name == new.name else f"{old.name} → {new.name}"
    return (
        f"{title}: {', '.join(notes)}"
        if notes
        else title
        if old.name != new.name
        else f"{title}: {_reshaping(old.action, new.action)}"
    )


def changes(before: Plan, after: Plan) -> tuple[list[str], list[str]]:
    """A line for each difference, and the ids of the parts that differ."""
    old, new = ({p.id: p for p in (*plan.sections, *plan.layers)} for plan in (before, after))
    lines, ids = [], []
    for id, part in new.items():
        if id not in old:
            lines.append(f"added {part_text(part, after)}")
        elif part != old[id] and (not isinstance(part, Layer) or part.over == old[id].over or old[id].over):  # type: ignore[attr-defined]
            lines.append(_part_change(old[id], part, before, after))
        else:
            continue
        ids.append(id)
    lines += [f"removed {part.name}" for id, part in old.items() if id not in new]
    if [id for id in old if id in new] != [id for id in new if id in old]:
        lines.append("order: " + ", ".join(section.name for section in after.sections if not section.bridge))
    lines += [phrased(each) for each in after.adjustments if each not in before.adjustments]
    lines += [f"removed {phrased(each)}" for each in before.adjustments if each not in after.adjustments]
    held = [list(map(constraint_text, plan.constraints)) for plan in (before, after)]
    lines += [text for text in held[1] if text not in held[0]]
    lines += [f"removed {text}" for text in held[0] if text not in held[1]]
    if after.duration_s and before.duration_s != after.duration_s:
        lines.append(f"the whole lasts {after.duration_s:.3g} s")
    for name, words in _PLAN_SWITCHES.items():
        if getattr(before, name) != getattr(after, name):
            lines.append(words if getattr(after, name) else f"no longer {words}")
    return list(dict.fromkeys(lines)), ids

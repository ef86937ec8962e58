"""A plan in a compact form, for prompts, labels and files. `wording` has the sentences that a user reads."""

import re

from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.labanlite.model.plan import Aim, Constraint, Figure, Layer, Part, Pin, Plan, Score, Section
from lamogen.generator.lingo.adjustments import phrased
from lamogen.generator.scene.things import Thing
from lamogen.tools.reshaping import reshapings
from lamogen.tools.scopes import rounds
from lamogen.tools.scopes.outline import Outline
from lamogen.tools.scopes.pieces import origin, repeat_number
from lamogen.tools.traits import moves_feet, travels
from lamogen.tools.wording.limbs import limb_of

UNCHANGED = "The motion is already that way, so nothing changed."
_PLAN_SWITCHES = {"loop": "loops", "in_place": "in place"}
_PLAN_RATES = {"bpm": ("tempo", "bpm"), "fps": ("frame rate", "fps")}
NAMES_SIDES = re.compile(
    r"(^|[;>] )((left|right|both) |(arm|hand|forearm|elbow|shoulder|wrist|leg|knee|heel|ankle|shin|palm)s |feet )"
)
"""A move's own words say which limbs it uses."""
EFFORT_WORDS = {
    "force": ("stronger", "lighter"),
    "snap": ("snappier", "smoother"),
    "anticipation": ("more anticipation", "less anticipation"),
    "degree": ("more", "less"),
}
"""For more of each, and for less."""
_A_LITTLE, _MUCH = 1.35, 1.9


def times_text(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def counted(part: Part, count: int) -> str:
    if part.action.gait or (travels(part.action) and part.name.endswith("step")):
        return f"{count} step{'s' * (count != 1)}"
    return times_text(count)


def mimed_text(words: str) -> str:
    return f'"{words}" is only mimed.'


def turn_text(degrees: float) -> str:
    return f"{abs(degrees):.0f}° {SIDES[degrees < 0]}"


def effort_text(name: str, factor: float) -> str:
    """Empty for the usual."""
    much = max(factor, 1 / factor)
    degree = "a little " if much < _A_LITTLE else "much " if much > _MUCH else ""
    return degree + EFFORT_WORDS[name][factor < 1] if factor != 1 else ""


def _limb(part: Part) -> str:
    """A hand counts as its arm, and a pose that the feet step into goes by its leg."""
    limb = limb_of(part)
    if limb in ("arm", "hand"):
        return "arm"
    return "side" if limb == "side" and not moves_feet(part.action) else "leg"


def traits_of(part: Part, plan: Plan) -> dict[str, str]:
    """What is said of a part, by the name of each trait."""
    limb = part.side and _limb(part)
    traits = {
        "manner": part.manner if part.manner and part.manner not in part.name else "",
        "side": part.side
        and not NAMES_SIDES.search(part.name)
        and (f"both {limb}s" if part.side == "both" else f"{part.side} {limb}"),
        "direction": part.direction in (*SIDES, "backward") and part.direction not in part.name and part.direction,
        "count": part.count and counted(part, part.count),
        "length": part.duration_s and f"{part.duration_s:.3g} s",
        "beats": part.beats and f"{part.beats:g} count{'s' * (part.beats != 1)}",
        "speed": part.speed != 1 and f"{part.speed:.2g}× speed",
        **{name: effort_text(name, getattr(part, name)) for name in EFFORT_WORDS},
        "clip": part.action.clipped and ("edited" if part.action.verbatim else "retimed"),
        "take": part.seed and f"take {part.seed + 1}",
    }
    if traits["degree"]:
        traits["degree"] = f"{traits['degree']} {part.manner or 'so'}"
    if isinstance(part, Section):
        traits |= {
            "distance": part.distance_m is not None and f"{part.distance_m:.3g} m",
            "turn": part.turn_deg and turn_text(part.turn_deg),
            "bearing": part.bearing_deg and f"heading {turn_text(part.bearing_deg)}",
            "beat": part.on_beat and f"on {part.on_beat:g}",
            "in place": part.action.in_place and "in place",
            "first foot": part.lead and f"{part.lead} foot first",
            "pace": part.pace_m_s and f"{part.pace_m_s:.3g} m/s",
            "opening": part.under_way and "already under way",
            "ending": part.unfinished and "unfinished",
        }
        traits["direction"] = "" if part.turn_deg and not part.action.gait else traits["direction"]
    elif isinstance(part, Layer):
        under = dict.fromkeys(section.name for section in plan.sections if section.id in part.over)
        traits["span"] = (
            f"during the {' and '.join(under)}" if under else "throughout" * (not (part.delay_s or part.duration_s))
        )
        first = next((each for each in plan.layers if origin(each.id) == origin(part.id)), part)
        traits["start"] = first.id == part.id and part.delay_s and f"from {part.delay_s:.3g} s"
    return {name: str(text) for name, text in traits.items() if text}


def constraint_text(constraint: Constraint) -> str:
    vector = ", ".join(f"{value:g}" for value in constraint.place or constraint.direction or ())
    what = f"at ({vector}) m" if constraint.place else f"pointing to ({vector})" if vector else ""
    what = what or f"{constraint.way} at {constraint.angle_deg:g}°"
    frame = f" from the {constraint.reference}" * (constraint.reference != "world" and bool(vector))
    return f"{constraint.joint} {what}{frame}".replace("_", " ")


def _arguments(**values: object) -> str:
    """As a call would give them, without those that are None or empty."""
    said = {name: round(value, 3) + 0.0 if isinstance(value, float) else value for name, value in values.items()}
    return ", ".join(
        f"{name}={value:g}" if isinstance(value, float) else f"{name}={value}"
        for name, value in said.items()
        if value not in (None, "")
    )


def thing_text(thing: Thing) -> str:
    """In the terms of the tool `place`, for which a mounted thing is as far up as its middle."""
    (left, up, ahead), (wide, high, deep) = thing.place, thing.size
    up = float(thing.centre[1]) if thing.role == "mounted" else up
    where = _arguments(kind=thing.kind * (thing.kind != thing.name), ahead=ahead, left=left, up=up or None, on=thing.on)
    steps = thing.steps if thing.role == "stairs" else None
    shape = _arguments(wide=wide, high=high, deep=deep, steps=steps, facing=thing.facing_deg) * (thing.role != "mark")
    return f"{thing.name} ({', '.join(filter(None, [where, shape]))})"


def figure_text(figure: Figure) -> str:
    """In the terms of the tools `place` and `cast`."""
    said = _arguments(ahead=figure.place[1], left=figure.place[0], facing=figure.facing_deg)
    if like := figure.like:
        said += f", {_arguments(like=like.leader, how=like.how, delay=like.delay_s or None)}"
    return f"{figure.name} ({said})"


def _aim_text(aim: Aim) -> str:
    via = ", ".join(" ".join(filter(None, (each.relation, each.target, each.side))) for each in aim.via)
    way = _arguments(relation=aim.relation * (aim.relation != "to"), gap=aim.gap_m, via=via and f'"{via}"')
    what = _arguments(do=aim.use, target=aim.target, held=aim.held, part=aim.part, facing=aim.faces or aim.facing_deg)
    return ", ".join(filter(None, [what, way]))


def _pin_text(pin: Pin) -> str:
    return _arguments(at=pin.at_s, moment=pin.moment, cue=pin.cue, after=pin.after and " ".join(pin.after))


def _staging_text(part: Part) -> str:
    """Its aim and its pin, in the terms of the tool `act`, to follow its name."""
    pin = part.pin if isinstance(part, Section) else None
    said = ", ".join(filter(None, [_aim_text(part.aim) if part.aim else "", _pin_text(pin) if pin else ""]))
    return f" [{said}]" if said else ""


def _title(part: Part, plan: Plan) -> str:
    """A piece of an action says which repeats it is."""
    source = origin(part.id)
    run = [each for each in (*plan.sections, *plan.layers) if each.name == part.name and origin(each.id) == source]
    if len(run) < 2:
        return part.name
    first, count = repeat_number(part, run), part.count or 1
    return f"{part.name} #{first}" + f"-{first + count - 1}" * (count > 1)


def part_text(part: Part, plan: Plan) -> str:
    title, traits = _title(part, plan), traits_of(part, plan)
    said = ", ".join(text for name, text in traits.items() if name != "count" or title == part.name)
    return f"{title} ({said})" if said else title


def _outline(plan: Plan, score: Score | None, most: int) -> Outline:
    def text(part: Part, in_every_round: bool = False) -> str:
        if not score:
            return part_text(part, plan)
        span, id = score.spans[part.id], rounds.in_every_round(part) if in_every_round else part.id
        return f"{id} {part_text(part, plan)}{_staging_text(part)} x{span.count} {span.start_s:.1f}-{span.end_s:.1f}s"

    def difference(usual: Section, own: Section) -> str:
        return f"{own.id} " * bool(score) + _part_change(usual, own, plan, plan)

    return Outline(text, difference, most)


def plan_text(plan: Plan, score: Score | None = None, most: int = 12) -> str:
    """With the score, each part has its id, aim, pin, count and times too. In rounds, those are the usual round's."""
    outline = _outline(plan, score, most)
    layers = dict.fromkeys(outline.text(layer, False) for layer in plan.layers[-most:])
    over = [*layers, *map(phrased, plan.adjustments[-most:]), *map(constraint_text, plan.constraints[-most:])]
    whole = [words for name, words in _PLAN_SWITCHES.items() if getattr(plan, name)]
    whole += [f"{rate:g} {unit}" for name, (_, unit) in _PLAN_RATES.items() if (rate := getattr(plan, name))]
    return "; ".join([outline.of(rounds.asked(plan)), *(f"with {each}" for each in over), *whole])


def _notes(old: Part, new: Part, before: Plan, after: Plan) -> list[str]:
    was, now = traits_of(old, before), traits_of(new, after)
    was = {name: text for name, text in was.items() if name != "span" or name in now}
    return [
        f"{was[name]} → {now[name]}" if name in was and name in now else now.get(name) or f"{name} no longer set"
        for name in dict.fromkeys([*now, *was])
        if was.get(name) != now.get(name)
    ]


def _part_change(old: Part, new: Part, before: Plan, after: Plan) -> str:
    notes, title = ", ".join(_notes(old, new, before, after)), _title(new, after)
    if old.name != new.name:
        notes = ", ".join(note for note in _notes(old, new, before, after) if not note.endswith("no longer set"))
        return f"{_title(old, before)} → {title}" + f": {notes}" * bool(notes)
    notes = notes or ", ".join(each.words for each in reshapings(old.action, new.action))
    return f"{title}: {notes or 'reshaped'}"

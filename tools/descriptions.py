"""A plan, and the difference between two, in a few words."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.labanlite.model.plan import Constraint, Layer, Part, Plan, Score, Section
from lamogen.generator.lingo.adjustments import phrased
from lamogen.tools.reshaping import reshaping
from lamogen.tools.scopes import rounds
from lamogen.tools.scopes.outline import Outline, recounts, rounds_text
from lamogen.tools.scopes.pieces import is_singled_out, origin, repeat_number, runs
from lamogen.tools.traits import moves_feet, travels

_PLAN_SWITCHES = {"loop": "loops", "in_place": "in place"}
_PLAN_RATES = {"bpm": ("tempo", "bpm"), "fps": ("frame rate", "fps")}
_SHARED_OUT = (
    "count",
    "length",
    "beats",
    "distance",
    "turn",
    "beat",
    "first foot",
    "start",
    "span",
    "opening",
    "ending",
)
"""The traits that differ between the pieces of an action merely because they are pieces."""
_NAMES_SIDES = re.compile(
    r"(^|[;>] )((left|right|both) |(arm|hand|forearm|elbow|shoulder|wrist|leg|knee|heel|ankle|shin|palm)s |feet )"
)
"""A move's own words say which limbs it uses."""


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
        "side": part.side
        and not _NAMES_SIDES.search(part.name)
        and (f"both {limb}s" if part.side == "both" else f"{part.side} {limb}"),
        "direction": part.direction in (*SIDES, "backward") and part.direction not in part.name and part.direction,
        "count": part.count and counted(part, part.count),
        "length": part.duration_s and f"{part.duration_s:.3g} s",
        "beats": part.beats and f"{part.beats:g} count{'s' * (part.beats != 1)}",
        "speed": part.speed != 1 and f"{part.speed:.2g}× speed",
        "clip": part.action.clipped and ("edited" if part.action.verbatim else "retimed"),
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


def _title(part: Part, plan: Plan) -> str:
    """A piece of an action says which repeats it is."""
    source = origin(part.id)
    run = [each for each in (*plan.sections, *plan.layers) if each.name == part.name and origin(each.id) == source]
    if len(run) < 2:
        return part.name
    first, count = repeat_number(part, run), part.count or 1
    return f"{part.name} #{first}" + f"-{first + count - 1}" * (count > 1)


def part_text(part: Part, plan: Plan) -> str:
    title, traits = _title(part, plan), _traits(part, plan)
    said = ", ".join(text for name, text in traits.items() if name != "count" or title == part.name)
    return f"{title} ({said})" if said else title


def _outline(plan: Plan, score: Score | None, most: int) -> Outline:
    def text(part: Part, in_every_round: bool = False) -> str:
        if not score:
            return part_text(part, plan)
        span, id = score.spans[part.id], rounds.in_every_round(part) if in_every_round else part.id
        return f"{id} {part_text(part, plan)} x{span.count} {span.start_s:.1f}-{span.end_s:.1f}s"

    def difference(usual: Section, own: Section) -> str:
        return f"{own.id} " * bool(score) + _part_change(usual, own, plan, plan)

    return Outline(text, difference, most)


def plan_text(plan: Plan, score: Score | None = None, most: int = 12) -> str:
    """With the score, each part has its id, count and times too. In rounds, those are the usual round's times."""
    outline = _outline(plan, score, most)
    layers = dict.fromkeys(outline.text(layer, False) for layer in plan.layers[-most:])
    over = [*layers, *map(phrased, plan.adjustments[-most:]), *map(constraint_text, plan.constraints[-most:])]
    whole = [words for name, words in _PLAN_SWITCHES.items() if getattr(plan, name)]
    whole += [f"{rate:g} {unit}" for name, (_, unit) in _PLAN_RATES.items() if (rate := getattr(plan, name))]
    return "; ".join([outline.of(rounds.asked(plan)), *(f"with {each}" for each in over), *whole])


def _notes(old: Part, new: Part, before: Plan, after: Plan, passed_over: Sequence[str] = ()) -> list[str]:
    was, now = _traits(old, before), _traits(new, after)
    was = {name: text for name, text in was.items() if name != "span" or name in now}
    return [
        f"{was[name]} → {now[name]}" if name in was and name in now else now.get(name) or f"{name} no longer set"
        for name in dict.fromkeys([*now, *was])
        if was.get(name) != now.get(name) and name not in passed_over
    ]


def _part_change(old: Part, new: Part, before: Plan, after: Plan) -> str:
    notes, title = ", ".join(_notes(old, new, before, after)), _title(new, after)
    if old.name != new.name:
        notes = ", ".join(note for note in _notes(old, new, before, after) if not note.endswith("no longer set"))
        return f"{_title(old, before)} → {title}" + f": {notes}" * bool(notes)
    return f"{title}: {notes or reshaping(old.action, new.action) or 'reshaped'}"


def _recut(old: Sequence[Part], new: Sequence[Part], before: Plan, after: Plan) -> Iterator[tuple[Part, str]]:
    """For an action that is in other pieces than it was: how each differs from the repeats that it stands for."""
    totals = [sum(piece.count or 0 for piece in run) for run in (old, new)]
    if recounted := all(totals) and totals[0] != totals[1]:
        yield new[0], f"{old[0].name}: {counted(old[0], totals[0])} → {counted(old[0], totals[1])}"
    said, known = recounted, {piece.id: piece for piece in old}
    for piece in new:
        number = repeat_number(piece, new)
        source = known.get(piece.id) or [each for each in old if repeat_number(each, old) <= number][-1]
        notes = _notes(source, piece, before, after, _SHARED_OUT)
        # A distance becomes a stride when a gait is cut.
        plain = next((each for each in new if each.id == source.id and getattr(source, "distance_m", None)), source)
        how = ", ".join(notes) or reshaping(plain.action, piece.action, cycles_only=True)
        if piece.name != source.name:
            yield piece, f"{source.name}{f' #{number}' * (len(new) > 1)} → {piece.name}"
        elif how:
            yield piece, f"{_title(piece, after)}: {how}"
        said = said or bool(how) or piece.name != source.name
    for piece in () if said else (each for each in new if is_singled_out(each) and each.id not in known):
        yield piece, f"{_title(piece, after)}: {', '.join(_traits(piece, after).values())}, on its own"
        said = True
    if not said:
        yield new[0], f"{new[0].name}: now {counted(new[0], totals[1] or 1)}"


def _same(old: Part, new: Part) -> bool:
    """A layer that was over everything comes to name its sections when others are added, which is no change."""
    if isinstance(old, Layer) and isinstance(new, Layer):
        recut = {*map(origin, old.over)} == {*map(origin, new.over)}
        return replace(old, over=new.over if recut or not old.over else old.over) == new
    old = replace(old, action=new.action) if rounds.is_pause(old) and rounds.is_pause(new) else old
    return isinstance(old, Section) and isinstance(new, Section) and replace(old, round=new.round) == new


def _part_lines(before: Plan, after: Plan) -> Iterator[tuple[Part, str]]:
    old, new = (runs((*plan.sections, *plan.layers)) for plan in (before, after))
    for source, run in new.items():
        if source not in old:
            yield from ((part, f"added {part_text(part, after)}") for part in run)
        elif len(run) + len(old[source]) > 2 and {(p.id, p.count) for p in run} != {
            (p.id, p.count) for p in old[source]
        }:
            yield from _recut(old[source], run, before, after)
        else:
            known = {part.id: old[source][0] for part in run} | {part.id: part for part in old[source]}
            changed = (part for part in run if not _same(known[part.id], part))
            lines = [(part, _part_change(known[part.id], part, before, after)) for part in changed]
            # A piece may be given a way in when its neighbour changes.
            yield from [each for each in lines if not each[1].endswith(": reshaped")] or lines
    yield from ((run[0], f"removed {run[0].name}") for source, run in old.items() if source not in new)


def _whole_lines(before: Plan, after: Plan) -> Iterator[str]:
    adjusted = [list(map(phrased, plan.adjustments)) for plan in (before, after)]
    recut = [
        [replace(each, over=tuple({origin(id): 0 for id in each.over})) for each in plan.adjustments]
        for plan in (before, after)
    ]
    yield from (text for each, text in zip(recut[1], adjusted[1], strict=True) if each not in recut[0])
    gone = (text for each, text in zip(recut[0], adjusted[0], strict=True) if each not in recut[1])
    yield from (f"removed {text}" for text in gone if text not in adjusted[1])
    held = [list(map(constraint_text, plan.constraints)) for plan in (before, after)]
    yield from (text for text in held[1] if text not in held[0])
    yield from (f"removed {text}" for text in held[0] if text not in held[1])
    if after.duration_s and before.duration_s != after.duration_s:
        yield f"the whole lasts {after.duration_s:.3g} s"
    for name, words in _PLAN_SWITCHES.items():
        if getattr(before, name) != getattr(after, name):
            yield words if getattr(after, name) else f"no longer {words}"
    for name, (words, unit) in _PLAN_RATES.items():
        if (was := getattr(before, name)) != (now := getattr(after, name)):
            yield f"{words} {f'{was:g} → ' if was else ''}{now:g} {unit}" if now else f"{words} no longer set"


def changes(before: Plan, after: Plan) -> tuple[list[str], list[str]]:
    """A line for each difference, and the ids of the parts that differ. What differs in every round is said once."""
    lines, implied = recounts(before, after, _outline(after, None, 12))
    found: dict[str, list[Part]] = {}
    ids, now = [], {part.id for part in (*after.sections, *after.layers)}
    for part, line in _part_lines(before, after):
        ids += [part.id] * (part.id in now)
        under = part.over if isinstance(part, Layer) and part.over else [part.id]
        if not (line.startswith(("added ", "removed ")) and implied.issuperset(under)):
            found.setdefault(line, []).append(part)
    for line, parts in found.items():
        what, colon, how = line.partition(": ")
        lines.append(what + rounds_text(parts, (after if parts[0].id in now else before).sections) + colon + how)
    old, new = ([part.id for part in (*plan.sections, *plan.layers)] for plan in (before, after))
    if [id for id in old if id in now] != list(filter({*old}.__contains__, new)):
        same = rounds.counterparts(sections := rounds.asked(after))
        once = (
            each for each in sections if origin(same[each.id][0].id) == origin(each.id) and not rounds.is_rest(each)
        )
        lines.append("order: " + ", ".join(_title(each, after) for each in once))
    return list(dict.fromkeys([*lines, *_whole_lines(before, after)])), list(dict.fromkeys(ids))

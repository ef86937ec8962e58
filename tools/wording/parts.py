"""What is said of one part, and of the difference between two versions of it."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.labanlite.model.plan import Layer, Part, Plan, Section
from lamogen.knowledge_base.catalogue import shipped
from lamogen.tools.descriptions import counted, traits_of
from lamogen.tools.reshaping import Reshaping, reshapings, resized
from lamogen.tools.scopes import rounds
from lamogen.tools.scopes.outline import rounds_text
from lamogen.tools.traits import led_by_legs
from lamogen.tools.wording.grammar import compared, gerund, listed, some, turned
from lamogen.tools.wording.names import is_move, manner_words, noun, poses, the, verb


class _Wording(NamedTuple):
    phrase: str
    """Follows the action's verb."""
    gained: str
    lost: str
    """Both follow the action's name."""


_WORDINGS = {
    "count": _Wording("{}", "is now done {}", "has its usual count again"),
    "distance": _Wording("{}", "now covers {}", "covers its usual distance again"),
    "direction": _Wording("{}", "now goes {}", "no longer goes {}"),
    "turn": _Wording("{}", "now turns {}", "no longer turns {}"),
    "bearing": _Wording("heading {}", "now heads {}", "heads straight again"),
    "in place": _Wording("in place", "now stays in place", "travels again"),
    "side": _Wording("with {}", "now uses {}", "no longer keeps to {}"),
    "manner": _Wording("{}", "is now done {}", "is no longer done {}"),
    "length": _Wording("for {}", "now takes {}", "takes its usual time again"),
    "beats": _Wording("for {}", "now takes {}", "takes its usual time again"),
    "pace": _Wording("at {}", "now goes at {}", "goes at its usual pace again"),
    "speed": _Wording("at {} speed", "", "is back at its usual speed"),
    "beat": _Wording("on {}", "now lands on {}", "is no longer tied to {}"),
    "first foot": _Wording("starting on {}", "now starts on {}", "starts on either foot"),
    "span": _Wording("", "now happens {}", ""),
    "start": _Wording("starting {}", "now starts {}", "starts without a delay"),
    "opening": _Wording("already under way", "is now under way from the first frame", "starts from rest again"),
    "ending": _Wording("without coming to rest", "now ends without coming to rest", "comes to rest again"),
    "clip": _Wording("", "is now {}", "is no longer {}"),
    "take": _Wording("", "is performed afresh", "is back to its first performance"),
}
"""In the order in which they are said."""
_EXTENTS = ("count", "distance", "length", "beats")
"""Each takes the place of the others."""
_CIRCLES = {180: "a half circle", 360: "a full circle", 720: "two full circles"}
_PLAIN = {"higher": "high", "deeper": "deep", "longer stride": "long"}


def during(ids: Collection[str], plan: Plan, in_rounds: bool = True) -> str:
    """When something that spans these sections happens."""
    sections = rounds.asked(plan)
    if len(under := [each for each in sections if each.id in ids]) in (0, len(sections)) and len(sections) > 1:
        return "throughout"
    under = under or sections
    names = listed(dict.fromkeys(the(each, plan) for each in under), 4)
    return f"during {names}{rounds_text(under, sections) * in_rounds}"


@lru_cache(1024)
def _limb(name: str) -> str:
    """An arm may do the work of a record that moves its feet too."""
    record = shipped().records.get(name)
    return "arm" if record and not led_by_legs(record.action) else ""


def _implied(part: Part) -> set[str]:
    """The traits that go without saying: a clap's two arms, a back kick's direction."""
    record = shipped().records.get(part.name)
    implied = {
        "side": record and part.side == record.side == "both",
        "direction": part.direction == part.side or (record and part.direction == record.direction == "backward"),
    }
    return {name for name, goes in implied.items() if goes}


def _values(part: Part, plan: Plan) -> dict[str, str]:
    """The part's traits, as they stand in a sentence."""
    values = traits_of(part, plan)
    worded: dict[str, Callable[[str], str]] = {
        "side": lambda text: text if part.side == "both" else f"the {part.side} {_limb(part.name) or text.split()[-1]}",
        "direction": lambda text: f"to the {text}" if text in SIDES else text,
        "manner": manner_words,
        "speed": lambda _: {2: "double", 0.5: "half"}.get(part.speed, f"{part.speed:.0%}"),
        "start": lambda text: f"{text.removeprefix('from ')} in",
        "beat": lambda text: f"count {text.removeprefix('on ')}",
        "first foot": lambda text: f"the {text.removesuffix(' first')}",
    }
    values |= {name: reworded(values[name]) for name, reworded in worded.items() if name in values}
    if isinstance(part, Section):
        angles = {"turn": part.turn_deg, "bearing": part.bearing_deg}
        values |= {name: turned(degrees) for name, degrees in angles.items() if degrees}
        if part.direction in SIDES and abs(part.bearing_deg) == 90:
            del values["bearing"]
    elif isinstance(part, Layer) and "span" in values:
        values["span"] = during(part.over, plan)
    if is_move(part.name):
        values.pop("side", None)
    return values


def _size(change: Reshaping) -> str:
    how = change.words.removesuffix(" stride")
    return compared(change.ratio, how, how, _PLAIN[change.of]) if change.ratio else how


def _sizes(part: Part) -> str:
    """How it differs from its record: ", 35% higher than usual"."""
    record = shipped().records.get(part.name)
    if not record or part.action is record.action or part.manner != record.manner or part.side == "both" != record.side:
        return ""
    found = resized(record.action, part.action) if part.direction == record.direction else ()
    sizes = [_size(each) + " in stride" * ("stride" in each.of) for each in found if each.ratio or each.of == "wider"]
    return f", {listed(sizes)} {'as' if ' as ' in sizes[-1] else 'than'} usual" if sizes else ""


def _phrases(part: Part, plan: Plan, said: Collection[str]) -> str:
    """Those of its traits that are not `said` already, each after a space."""
    said = {*said, *_implied(part)}
    values = {name: text for name, text in _values(part, plan).items() if name not in said}
    phrases = {name: each.phrase.format(values[name]) for name, each in _WORDINGS.items() if name in values}
    if isinstance(part, Section) and part.turn_deg and "turn" in values:
        if part.action.gait and (circle := _CIRCLES.get(round(abs(part.turn_deg)))):
            phrases["turn"] = f"in {circle} to the {SIDES[part.turn_deg < 0]}"
        elif part.name not in ("turn", "spin"):
            phrases["turn"] = f"{'curving' if part.action.gait else 'turning'} {values['turn']}"
    if part.count and "distance" in values:
        phrases["distance"] = f"over {values['distance']}"
    if "distance" in values or (part.count and not part.action.stays):
        phrases |= {name: f"in {values[name]}" for name in ("length", "beats") if name in values}
    if phrases.get("count") == "once":
        del phrases["count"]
    return "".join(f" {text}" for text in phrases.values() if text)


def doing(part: Part, plan: Plan) -> str:
    """As an instruction: "jump twice"."""
    sizes = _sizes(part)
    if (record := shipped().records.get(part.name)) and record.category == "manner":
        part = replace(part, name="walk", manner=record.manner)
    clause, said = verb(part)
    return clause + _phrases(part, plan, said) + sizes


def meanwhile(layer: Layer, plan: Plan) -> str:
    """To follow the instruction for what is under it: "while waving"."""
    if is_move(layer.name) and len(each := poses(layer.name)) == 1:
        return f"with {each[0]}{_phrases(layer, plan, ())}"
    return f"while {gerund(doing(layer, plan))}"


def thing(part: Part, plan: Plan, said: Collection[str] = ()) -> str:
    """As something that can be added: "two bows", "a walk of 5 steps"."""
    values = {name: text for name, text in traits_of(part, plan).items() if name not in said}
    if part.count and "step" not in counted(part, part.count):
        return some(part.count, noun(part.name)) + _phrases(part, plan, [*said, "count"])
    extent = next((name for name in _EXTENTS if name in values), "")
    return some(1, noun(part.name)) + f" of {values.get(extent)}" * bool(extent) + _phrases(part, plan, [*said, extent])


def _trait_changes(old: Part, new: Part, was: dict[str, str], now: dict[str, str]) -> Iterator[str]:
    replaced = [was.pop(name) for name in _EXTENTS if name in was and name not in now and {*_EXTENTS} & now.keys()]
    for name, wording in _WORDINGS.items():
        if was.get(name) == now.get(name):
            continue
        if name not in now:
            yield wording.lost.format(was[name])
        elif name == "speed":
            yield f"is {compared(new.speed / old.speed, 'faster', 'slower', 'fast')}"
        else:
            gained = "now has {}" if name == "count" and "step" in now[name] else wording.gained
            former = [was[name]] if name in was and "{}" in gained else []
            if name in _EXTENTS:
                former, replaced = former + replaced, []
            yield gained.format(now[name]) + f" instead of {listed(former)}" * bool(former)
    if replaced:
        yield f"is no longer held to {listed(replaced)}"


def trait_changes(old: Part, new: Part, before: Plan, after: Plan, passed_over: Collection[str] = ()) -> list[str]:
    """Each follows the part's name."""
    if isinstance(old, Layer) and isinstance(new, Layer) and old.over == new.over:
        passed_over = [*passed_over, "span"]
    if new.action.clipped and new.action.verbatim and not old.action.verbatim:  # It was written out, to be cut.
        passed_over = [*passed_over, "count", "distance", "span"]
    was, now = (
        {name: text for name, text in _values(*each).items() if name not in passed_over}
        for each in ((old, before), (new, after))
    )
    said = list(filter(None, _trait_changes(old, new, was, now)))
    return [each for each in said if each != "is now edited"] or said


def _reshaped(change: Reshaping) -> str:
    words = change.words
    if change.kind == "size":
        return f"{'has a stride that is' if words.endswith('stride') else 'is'} {_size(change)}"
    if change.kind == "side":
        now, _, was = words.partition(" for ")
        return f"now uses the {now} instead of {was}"
    if change.kind == "form":
        gone = words.startswith("no longer ")
        return f"{'no longer' if gone else 'now'} has the {words.removeprefix('no longer ')}"
    if change.kind == "limbs":
        return f"moves the {words.removesuffix(' changed')} differently"
    return f"moves the {words}" if change.kind == "timing" else "is edited in detail"


def shape_changes(old: Part, new: Part, cycles_only: bool = False) -> list[str]:
    """Each follows the part's name."""
    return list(map(_reshaped, reshapings(old.action, new.action, cycles_only)))


def stated(subject: str, changes: Iterable[str]) -> str:
    """One clause of a name and what has changed about it."""
    first, *rest = changes
    said = [first, *(each.replace("now ", "", "now " in first) for each in rest)]
    return f"{'the stretch of ' * (not subject.startswith(('the ', 'step ')))}{subject} {listed(said)}"


def part_change(old: Part, new: Part, before: Plan, after: Plan) -> str:
    """Empty if there is no word for the difference."""
    if old.name == new.name:
        changes = trait_changes(old, new, before, after) or shape_changes(old, new)
        return stated(the(new, after), changes) if changes else ""
    if new.name.startswith(f"{old.name}; "):
        return f"{the(old, before)} now also has {new.name.removeprefix(f'{old.name}; ').replace(';', ',')}"
    was, now = _values(old, before), _values(new, after)
    return f"{the(old, before)} is now {thing(new, after, [name for name in now if now[name] == was.get(name)])}"

"""What is said of one part, and of the difference between two versions of it."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import takewhile
from math import isclose
from typing import NamedTuple

from msgspec.structs import replace

from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.labanlite.edit.shapes import mirrored
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import Action, Layer, Part, Plan, Section
from lamogen.knowledge_base.catalogue import shipped
from lamogen.tools.descriptions import EFFORT_WORDS, counted, effort_text, traits_of
from lamogen.tools.reshaping import Reshaping, longest_pause_s, reshapings, resized
from lamogen.tools.scopes import rounds
from lamogen.tools.scopes.outline import rounds_text
from lamogen.tools.wording.aims import aimed, pin_words, title
from lamogen.tools.wording.grammar import amount, compared, gerund, listed, some, turned
from lamogen.tools.wording.limbs import side_words
from lamogen.tools.wording.moves import is_pose, is_shift, move_words, pose_words
from lamogen.tools.wording.names import is_move, manner_words, notation, noun, the, verb
from lamogen.tools.wording.retouches import retouch_change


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
    "side": _Wording("", "now uses {}", "no longer keeps to {}"),
    "manner": _Wording("{}", "is now done {}", "is no longer done {}"),
    "length": _Wording("for {}", "now takes {}", "takes its usual time again"),
    "beats": _Wording("for {}", "now takes {}", "takes its usual time again"),
    "pace": _Wording("at {}", "now goes at {}", "goes at its usual pace again"),
    "speed": _Wording("at {} speed", "", "is back at its usual speed"),
    "force": _Wording("", "is {}", "has its usual force again"),
    "snap": _Wording("", "is {}", "has its usual snap again"),
    "anticipation": _Wording("", "has {}", "has its usual anticipation again"),
    "degree": _Wording("", "is done {}", "is no longer {}"),
    "hold": _Wording("", "is now held for {}", "is no longer held"),
    "beat": _Wording("on {}", "now lands on {}", "is no longer tied to {}"),
    "first foot": _Wording("starting on {}", "now starts on {}", "starts on either foot"),
    "span": _Wording("", "now happens {}", ""),
    "start": _Wording("starting {}", "now starts {}", "starts without a delay"),
    "opening": _Wording("", "is now under way from the first frame", "starts from rest again"),
    "ending": _Wording("", "now ends in motion", "comes to rest again"),
    "take": _Wording("", "is performed afresh", "is back to its first performance"),
}
"""In the order in which they are said."""
_EXTENTS = ("count", "distance", "length", "beats")
"""Each takes the place of the others."""
_CIRCLES = {180: "a half circle", 360: "a full circle", 720: "two full circles"}
_POSTURES = {"sit": "seated", "sit_floor": "seated on the floor", "crouch": "crouched", "kneel": "kneeling"}
_POSTURES |= {"all_fours": "on all fours", "plank": "in a plank", "lie": "on the back", "lie_front": "face down"}
_PLAIN = {"higher": "high", "deeper": "deep", "longer stride": "long", "bigger": "big"}
_TURNS = ("turn", "spin")
_LEAST_PAUSE_S = 0.2
_LEAST_HOLD_S = 0.9
"""A move dwells in each pose for less than this unasked."""


def during(ids: Collection[str], plan: Plan, in_rounds: bool = True) -> str:
    """When something that spans these sections happens."""
    sections = rounds.asked(plan)
    if len(under := [each for each in sections if each.id in ids]) in (0, len(sections)) and len(sections) > 1:
        return "throughout"
    under = under or sections
    names = listed(dict.fromkeys(the(each, plan) for each in under), 4)
    return f"during {names}{rounds_text(under, sections) * in_rounds}"


def _implied(part: Part) -> set[str]:
    """The traits that go without saying: a clap's two arms, a back kick's direction."""
    record = shipped().records.get(part.name)
    implied = {
        "side": record and part.side == record.side == "both",
        "direction": part.direction == part.side
        or (record and part.direction == record.direction == "backward")
        or (record and part.side == "both" and record.direction == record.side),
    }
    return {name for name, goes in implied.items() if goes}


def _qualified(manner: str, how: str) -> str:
    """As in "more sadly", "very much like a zombie" and "in a less posh way"."""
    if not how:
        return manner
    if way := re.fullmatch(r"in an? (.+ way)", manner):
        return f"in {some(1, how.replace('a little', 'slightly') + ' ' + way[1])}"
    if manner.startswith("with a"):
        how = {"very": "a lot", "somewhat": "a bit"}.get(how, how)
        return f"with {how} of {manner.removeprefix('with ')}"
    return f"{'very much' if how == 'very' and not manner.endswith('ly') else how} {manner}"


def _hold_s(part: Part) -> float:
    """How long a move stays in a pose, if that was asked for. A time alone is said as its length."""
    if not is_move(part.name) or part.action.clipped or (part.duration_s and not part.count):
        return 0
    hold_s = longest_pause_s(part.action)
    return hold_s / part.speed if hold_s >= _LEAST_HOLD_S else 0


def _values(part: Part, plan: Plan) -> dict[str, str]:
    """The part's traits, as they stand in a sentence."""
    values = traits_of(part, plan)
    degree = "very" if part.degree > 1 else "somewhat" * (part.degree < 1)
    worded: dict[str, Callable[[str], str]] = {
        "side": lambda _: side_words(part)[1],
        "direction": lambda text: f"to the {text}" if text in SIDES else text,
        "manner": lambda text: _qualified(manner_words(text), degree),
        "speed": lambda _: {2: "double", 0.5: "half"}.get(part.speed, f"{part.speed:.0%}"),
        "start": lambda text: f"{text.removeprefix('from ')} in",
        "beat": lambda text: f"count {text.removeprefix('on ')}",
        "first foot": lambda text: f"the {text.removesuffix(' first')}",
    }
    values |= {name: reworded(values[name]) for name, reworded in worded.items() if name in values}
    if isinstance(part, Section):
        angles = {"turn": part.turn_deg, "bearing": part.bearing_deg * (-1 if part.direction == "backward" else 1)}
        values |= {name: turned(degrees) for name, degrees in angles.items() if degrees}
        if part.direction in SIDES and abs(part.bearing_deg) == 90:
            del values["bearing"]
    elif isinstance(part, Layer) and "span" in values:
        values["span"] = during(part.over, plan)
    if is_move(part.name):
        values.pop("side", None)
    if hold_s := _hold_s(part):
        values["hold"] = f"{hold_s:.2g} s" if hold_s < 10 else f"{hold_s:.0f} s"
    return values


def _size(change: Reshaping) -> str:
    how = change.words.removesuffix(" stride")
    how = compared(change.ratio, how, how, _PLAIN[change.of]) if change.ratio else how
    return f"{how} in the {change.within}" if change.within else how


def _is_captured(action: Action) -> bool:
    return any(event.detail for phrase in action.phrases for event in phrase.events)


def unusual_size(part: Part) -> str:
    """How it differs from its record: ", 35% higher than usual"."""
    record = shipped().records.get(part.name)
    if not record or part.manner != record.manner or part.degree != 1 or part.side == "both" != record.side:
        return ""
    usual = record.performance(part.seed)
    # A stored plan may have the action as an earlier release did it, which is no measure.
    if part.action is usual or _is_captured(part.action) != _is_captured(usual):
        return ""
    if part.action.verbatim != usual.verbatim or part.direction not in (record.direction, part.side):
        return ""
    curves = isinstance(part, Section) and part.turn_deg
    found = [each for each in resized(usual, part.action) if each.ratio or (each.of == "wider" and not curves)]
    sizes = [_size(each) + " in stride" * ("stride" in each.of) for each in found]
    return f", {listed(sizes)} {'as' if ' as ' in sizes[-1] else 'than'} usual" if sizes else ""


def unusual(part: Part) -> str:
    """Its efforts and its size, to end a clause: ", stronger and 35% higher than usual, with more anticipation"."""
    size = unusual_size(part)
    efforts = list(filter(None, (effort_text(name, getattr(part, name)) for name in ("force", "snap"))))
    if efforts:
        size = f", {listed([*efforts, size[2:]])}" if size else f", {listed(efforts)} than usual"
    anticipation = effort_text("anticipation", part.anticipation)
    return size + f", with {anticipation}{' than usual' * (not size)}" * bool(anticipation)


def _phrases(part: Part, plan: Plan, said: Collection[str]) -> str:
    """Those of its traits that are not `said` already, each after a space."""
    said = {*said, *_implied(part)}
    values = {name: text for name, text in _values(part, plan).items() if name not in said}
    phrases = {name: each.phrase.format(values[name]) for name, each in _WORDINGS.items() if name in values}
    if "side" in values:
        phrases["side"] = " ".join(side_words(part)).strip()
    if isinstance(part, Section) and part.turn_deg and "turn" in values:
        if part.action.gait and (circle := _CIRCLES.get(round(abs(part.turn_deg)))):
            phrases["turn"] = f"in {circle} to the {SIDES[part.turn_deg < 0]}"
        elif part.name not in _TURNS:
            phrases["turn"] = f"{'curving' if part.action.gait else 'turning'} {values['turn']}"
    if part.count and "distance" in values:
        phrases["distance"] = f"over {values['distance']}"
    if part.aim and part.aim.use == "over":
        phrases.pop("distance", None)  # The thing sets it.
    if "distance" in values or "hold" in values or (part.count and not part.action.stays):
        phrases |= {name: f"in {values[name]}" for name in ("length", "beats") if name in values}
    if phrases.get("count") == "once":
        del phrases["count"]
    words = "".join(f" {text}" for text in phrases.values() if text)
    if "hold" in values:
        words += f", holding{' each pose' * ('>' in part.name)} for {values['hold']}"
    if edges := [edge for name, edge in (("opening", "starting"), ("ending", "ending")) if name in values]:
        state = "mid-stride" if part.action.gait else "in the pose" if part.action.held else "in motion"
        return f"{words}, {listed(edges)} {state}"
    return words


def _after(clause: str, phrases: str, part: Part) -> str:
    """A comma parts a move's own numbers and asides from what follows."""
    return clause + "," * bool(is_move(part.name) and phrases[:1] == " " and re.search(r"[,\d]", clause)) + phrases


def _posture_at(part: Part, plan: Plan) -> str:
    before = takewhile(lambda each: each.id != part.id, plan.sections)
    return ["stand", *(each.action.ends for each in before if each.action.ends != "any")][-1]


def doing(part: Part, plan: Plan) -> str:
    """As an instruction: "jump twice"."""
    sizes = unusual(part)
    if (record := shipped().records.get(part.name)) and record.category == "manner":
        part = replace(part, name="walk", manner=record.manner)
    clause, said = verb(part)
    if part.aim:
        fitted = part.aim.use in ("over", "climb", "descend")  # Staging has sized it.
        clause, sizes = aimed(clause, part, part.aim, plan.scene), sizes * (not (part.action.to_a_point or fitted))
    if part.name == "stand still" and _posture_at(part, plan) != "stand":
        clause = "stay there"
    if isinstance(part, Section) and part.under_way and part.action.starts != part.action.ends:
        clause, said = f"start {_POSTURES.get(part.action.ends, 'standing')}", {"opening"}
    return _after(clause, _phrases(part, plan, said), part) + sizes + pin_words(part, plan.scene)


def meanwhile(layer: Layer, plan: Plan) -> str:
    """To follow the instruction for what is under it: "while waving"."""
    if is_move(layer.name):
        name = notation(layer)
        clause = f"with {pose_words(name)}" if is_pose(name) else f"while {move_words(name, gerund)}"
        return _after(clause, _phrases(layer, plan, ()), layer) + unusual(layer)
    return f"while {gerund(doing(layer, plan))}"


def thing(part: Part, plan: Plan, said: Collection[str] = ()) -> str:
    """As something that can be added: "two bows", "a walk of 5 steps"."""
    values = {name: text for name, text in traits_of(part, plan).items() if name not in said}
    if part.count and "step" not in counted(part, part.count):
        return some(part.count, noun(part.name)) + _phrases(part, plan, [*said, "count"])
    if part.name in _TURNS and "turn" in values and not {*_EXTENTS} & values.keys():
        return f"{some(1, part.name)} of{_phrases(part, plan, said)}"
    extent = next((name for name in _EXTENTS if name in values), "")
    return some(1, noun(part.name)) + f" of {values.get(extent)}" * bool(extent) + _phrases(part, plan, [*said, extent])


def _effort_change(name: str, old: Part, new: Part) -> str:
    was, now, wording = getattr(old, name), getattr(new, name), _WORDINGS[name]
    if was == now or (name == "degree" and (old.manner != new.manner or not new.manner)):
        return ""
    if now == 1:
        return wording.lost.format("exaggerated" if was > 1 else "toned down")
    text = effort_text(name, now / was)
    return wording.gained.format(_qualified(manner_words(new.manner), text) if name == "degree" else text)


def _trait_changes(old: Part, new: Part, was: dict[str, str], now: dict[str, str]) -> Iterator[str]:
    replaced = [was.pop(name) for name in _EXTENTS if name in was and name not in now and {*_EXTENTS} & now.keys()]
    for name, wording in _WORDINGS.items():
        if name in EFFORT_WORDS:
            yield _effort_change(name, old, new) if name in was or name in now else ""
            continue
        if name == "manner" and old.manner == new.manner:
            continue
        if was.get(name) == now.get(name):
            continue
        if name not in now:
            yield wording.lost.format(was[name])
        elif name == "side" and now[name].endswith("-handed"):
            yield f"is now {now[name]}"
        elif name == "turn" and name in was:
            (degrees, way), (old_degrees, old_way) = now[name].split(" ", 1), was[name].split(" ", 1)
            instead = old_degrees if way == old_way else old_way if degrees == old_degrees else was[name]
            yield f"{'is now' if new.name in _TURNS else 'now turns'} {now[name]} instead of {instead}"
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


def _pauses(old: Part, new: Part) -> bool:
    return longest_pause_s(new.action) > longest_pause_s(old.action) + _LEAST_PAUSE_S


def _reclipped(old: Part, new: Part, before: Plan, after: Plan, is_piece: bool) -> list[str]:
    """What trimming, freezing or timing a phase has done."""
    was, now = (compile_plan(plan).spans.get(part.id) for part, plan in ((old, before), (new, after)))
    if not (was and now) or abs((now_s := now.end_s - now.start_s) - (was_s := was.end_s - was.start_s)) < 0.01:
        return []
    if now_s < was_s and new.action.verbatim and not is_piece and len(after.sections) <= len(before.sections):
        return [f"is cut to {now_s:.3g} s"]
    return [*["now pauses"] * _pauses(old, new), f"now takes {now_s:.3g} s"]


def trait_changes(old: Part, new: Part, before: Plan, after: Plan, passed_over: Collection[str] = ()) -> list[str]:
    """Each follows the part's name."""
    is_piece = "count" in passed_over
    if old.duration_s and new.duration_s and isclose(old.duration_s * old.speed, new.duration_s * new.speed):
        passed_over = [*passed_over, "length"]
    if new.name in _TURNS and getattr(old, "turn_deg", None) != getattr(new, "turn_deg", None):
        passed_over = [*passed_over, "count"]
    if isinstance(old, Layer) and isinstance(new, Layer) and old.over == new.over:
        passed_over = [*passed_over, "span"]
    if new.action.clipped and new.action.verbatim and not old.action.verbatim:  # It was written out, to be cut.
        passed_over = [*passed_over, "count", "distance", "span", "pace", "length"]
        passed_over = [*passed_over, *(name for name in ("speed", *EFFORT_WORDS) if getattr(new, name) == 1)]
    if old.speed != new.speed or new.action.clipped or (new.duration_s and not new.count):
        passed_over = [*passed_over, "hold"]
    was, now = (
        {name: text for name, text in _values(*each).items() if name not in passed_over}
        for each in ((old, before), (new, after))
    )
    said = list(filter(None, _trait_changes(old, new, was, now)))
    if not new.action.clipped or new.action == old.action or "clip" in passed_over:
        return said
    if said:
        return said + ["now pauses"] * _pauses(old, new)
    return _reclipped(old, new, before, after, is_piece)


def _reshaped(change: Reshaping) -> str:
    words = change.words
    if change.kind == "size":
        if words.endswith("stride") and " as " not in _size(change):
            return f"takes {_size(change)} strides"
        return f"{'takes strides' if words.endswith('stride') else 'is'} {_size(change)}"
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
    said = [first]
    for last, each in zip([first, *rest], rest, strict=False):
        each = each.removeprefix("is ") if last.startswith("is ") else each
        said.append(each.replace("now ", "", "now " in first))
    return f"{'the stretch of ' * (not subject.startswith(('the ', 'step ')))}{subject} {listed(said)}"


def _size_changes(old: Part, new: Part) -> list[str]:
    """Beside another change. One of way or manner brings a new action, whose size is its own."""
    kinds = {
        (*("side" if way in SIDES else way for way in (each.side, each.direction)), each.manner, each.action.verbatim)
        for each in (old, new)
    }
    if (
        len(kinds) > 1
        or (old.seed, old.degree) != (new.seed, new.degree)
        or new.action.verbatim
        or new.action == old.action
    ):
        return []
    unsided = new.side is new.direction is None and new.action == mirrored(old.action)
    return ["is mirrored"] if unsided else list(map(_reshaped, resized(old.action, new.action)))


def _recount(old: Part, new: Part, plan: Plan) -> str:
    """Empty unless the count is all that differs, and is the whole motion's count of that action."""
    if not (new.count and old.count != new.count and replace(old, count=new.count) == new) or rounds.path_of(new):
        return ""
    if "step" in counted(new, new.count) or the(new, plan) != f"the {noun(new.name)}":
        return ""
    instead = f" instead of {old.count}" if old.count else ""
    return f"there {'is' if new.count == 1 else 'are'} now {amount(new.count, noun(new.name))}{instead}"


def part_change(old: Part, new: Part, before: Plan, after: Plan) -> str:
    """Empty if there is no word for the difference."""
    if old.aim != new.aim or pin_words(old, before.scene) != pin_words(new, after.scene):
        return f"{title(old)} is now this: {doing(new, after)}"
    if replace(old, retouches=new.retouches) == new:
        return retouch_change(old, new, after)
    if old.name == new.name:
        changes = trait_changes(old, new, before, after)
        changes = [*_size_changes(old, new), *changes] if changes else shape_changes(old, new)
        unsided = not any(" instead of " in each for each in changes) and not trait_changes(old, new, before, after)
        if unsided and old.action != new.action == mirrored(old.action):
            changes = ["is mirrored"]
        return _recount(old, new, after) or (stated(the(new, after), changes) if changes else "")
    if is_move(new.name):
        if is_move(more := new.name.removeprefix(f"{old.name}; ")) and more != new.name:
            return f"{the(old, before)} now {'also ' * (not is_shift(more))}has {pose_words(more)}"
        return f"{the(old, before)} is now this: {doing(new, after)}"
    was, now = _values(old, before), _values(new, after)
    kept = [name for name in now if now[name] == was.get(name)]
    efforts = any(name in now and name not in kept for name in EFFORT_WORDS)
    return f"{the(old, before)} is now {thing(new, after, kept)}{unusual(new) * efforts}"

"""Adding an action to the plan: in the sequence, or as a layer over it."""

import dataclasses
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import FEET, Layer, Part, Plan, Section
from lamogen.generator.labanlite.model.poses import UPPER
from lamogen.generator.labanlite.text.parser import from_text
from lamogen.knowledge_base.record import Record
from lamogen.tools.arguments import Add
from lamogen.tools.draft import Draft
from lamogen.tools.edits.paths import along
from lamogen.tools.edits.scoped.repeats import isolated
from lamogen.tools.edits.scoped.sides import on_each_side
from lamogen.tools.edits.scoped.upkeep import tidied, unstretched
from lamogen.tools.edits.settings import configured
from lamogen.tools.scopes import rounds
from lamogen.tools.scopes.pieces import is_singled_out, origin, runs
from lamogen.tools.targets import likeliest, targeted
from lamogen.tools.traits import is_gesture, layerable, own_turn_deg, travels

_OF_A_RECORD = ("name", "action", "side", "direction", "seed", "aim")
_KEPT_AIMS = ((("face", "meet", "touch"), ()), ((), ("go", "climb", "descend")))
"""What a replacement is still aimed at, by whether the old action is a gait and whether the new one is."""
PLACES = ("new", "end", "start", "before", "after", "instead of", "during")


def place_of(where: str, places: Sequence[str]) -> tuple[str, str]:
    """ "before s2" as ("before", "s2")."""
    where = " ".join(where.lower().split())
    for place in places:
        if where == place or where.startswith(place + " "):
            return place, where[len(place) :].strip()
    raise UserError(f"{where!r} is no place. Use {', '.join(places)}, followed by an id where one is needed.")


def section_of(record: Record, seed: int = 0) -> Section:
    action = record.performance(seed)
    turn_deg = round(own_turn_deg(action)) * action.count if record.category == "turn" else None
    noted = {"side": record.side, "direction": record.direction, "manner": record.manner}
    return Section(id="", name=record.name, action=action, turn_deg=turn_deg, seed=seed, **noted)  # type: ignore[arg-type]


def _record(draft: Draft, call: Add) -> Record:
    if not call.triplets:
        return draft.library.get(call.action)
    action = from_text(call.triplets).sections[0].action
    if not {*FEET} & {*action.tracks}:
        action = replace(action, starts="any", ends="any")
    return Record(name=call.action[:60], load=lambda: action, category="taught")


def inserted(draft: Draft, sections: Sequence[Section], index: int) -> Draft:
    """The sections, given ids, go into the sequence. What was over everything keeps to what it was over."""
    ids, plan = draft.new_ids(Section, len(sections)), draft.plan or Plan((), flow=True)
    old = tuple(section.id for section in plan.sections)
    layers = tuple(replace(layer, over=layer.over or old) for layer in plan.layers)
    asked = [[each for each in side if not each.bridge] for side in (plan.sections[:index], plan.sections[index:])]
    path = rounds.between(rounds.path_of(asked[0][-1]), rounds.path_of(asked[1][0])) if all(asked) else ()
    new = (replace(s if s.round else rounds.in_round(s, path), id=id) for id, s in zip(ids, sections, strict=True))
    constraints = tuple(replace(each, over=each.over or old) for each in plan.constraints)
    plan = replace(unstretched(plan), layers=layers, constraints=constraints)
    plan = replace(plan, sections=(*plan.sections[:index], *new, *plan.sections[index:]))
    return tidied(dataclasses.replace(draft, plan=plan, focus=tuple(ids)))


def _stretches(plan: Plan, over: tuple[str, ...]) -> list[tuple[str, ...]]:
    """What is over something in every round is not over whatever else those rounds hold."""
    sections = rounds.asked(plan)
    if not any(section.round and section.id in over for section in sections):
        return [over]
    return [tuple(each.id for each in own) for under, own in groupby(sections, lambda each: each.id in over) if under]


def layered(draft: Draft, layer: Layer) -> Draft:
    """It takes the place of any layer that had the same limbs at the same time."""
    own, stretches = {*layer.action.tracks} & {*UPPER}, _stretches(draft.current, layer.over)

    def hidden(other: Layer) -> bool:
        same_time = other.over in stretches and other.delay_s == layer.delay_s and not layer.duration_s
        return same_time and {*other.action.tracks} & {*UPPER} <= own

    ids = draft.new_ids(Layer, len(stretches))
    new = (replace(layer, id=id, over=over) for id, over in zip(ids, stretches, strict=True))
    draft = draft.with_plan(layers=(*(other for other in draft.current.layers if not hidden(other)), *new))
    return dataclasses.replace(draft, focus=tuple(ids))


def _shared(part: Part, id: str) -> dict[str, Any]:
    """What a section keeps when it becomes a layer, and a layer when it becomes a section."""
    return {name: getattr(part, name) for name in Part.__struct_fields__} | {"id": id}


def layer_of(part: Part, id: str, over: tuple[str, ...]) -> Layer:
    return Layer(**_shared(part, id), over=over)


def as_section(part: Part, id: str) -> Section:
    return Section(**_shared(part, id))


def sections_under(draft: Draft, target: str) -> tuple[str, ...]:
    """The ids for a layer's or an adjustment's `over`."""
    if target in ("", "all"):
        return ()
    parts = targeted(draft, target)
    if any(isinstance(part, Layer) and not part.over for part in parts):
        return ()
    return tuple(dict.fromkeys(id for part in parts for id in (part.over if isinstance(part, Layer) else [part.id])))


def anchors_of(draft: Draft, target: str) -> dict[rounds.Path, list[Section]]:
    """The sections that something is to come before or after, in each round where it is to."""
    under, sections = sections_under(draft, target), draft.current.sections
    chosen = [section for section in sections if section.id in under or not under]
    if any(section.bridge for section in chosen):
        return {(): chosen}
    found = rounds.scopes(rounds.asked(draft.current), chosen)
    return {path: [each for each in own if not rounds.is_rest(each)] or own for path, own in found.items()}


def _bare_layer(bare: Section, over: tuple[str, ...]) -> Layer:
    if not layerable(bare.action):
        raise UserError(f"'{bare.name}' needs the legs, so it can come before or after another action, but not during.")
    return Layer(id="", over=over, **{name: getattr(bare, name) for name in _OF_A_RECORD})


def _add_layer(draft: Draft, call: Add, bare: Section, over: tuple[str, ...]) -> Draft:
    layer, missed = configured(_bare_layer(bare, over), call, draft.library)
    return layered(dataclasses.replace(draft, omitted=(*draft.omitted, *missed)), layer)


def _inherited(old: Part, bare: Section, call: Add) -> Section:
    """What a replacement keeps of the part that it replaces."""
    bare = replace(bare, speed=old.speed)
    if isinstance(old, Section):
        bare = replace(bare, round=old.round, on_beat=old.on_beat, pin=bare.pin or old.pin)
    if not bare.aim and old.aim and old.aim.use in _KEPT_AIMS[old.action.gait][bare.action.gait]:
        bare = replace(bare, aim=replace(old.aim, any_gait=False))
    if not (call.count or call.seconds or call.metres or call.beats):
        alike = travels(old.action) == travels(bare.action) and not bare.action.held
        bare = replace(bare, duration_s=old.duration_s, beats=old.beats, count=old.count if alike else None)
        if is_singled_out(old):  # It takes the place of one repeat, however long that was.
            bare = replace(bare, duration_s=None, count=1)
        if isinstance(old, Section) and old.action.gait and bare.action.gait:
            bare = replace(bare, distance_m=old.distance_m)
    if isinstance(old, Section) and old.action.gait and bare.action.gait:
        bare = replace(bare, turn_deg=old.turn_deg, bearing_deg=old.bearing_deg, lead=old.lead)
        bare = replace(bare, under_way=old.under_way, unfinished=old.unfinished)
    return bare


def _rejoined(run: Sequence[Part]) -> Part:
    """The first piece, with what they all pin together."""
    names = (name for name in ("count", "duration_s", "beats", "distance_m", "turn_deg") if getattr(run[0], name, None))
    return replace(run[0], **{name: sum(getattr(piece, name) or 0 for piece in run) for name in names})


def _replace(draft: Draft, call: Add, bare: Section, target: str) -> Draft:
    def likeness(part: Part) -> float:
        gestures, gaits = (is_gesture(part.action) == is_gesture(bare.action), part.action.gait == bare.action.gait)
        return 0.1 + gestures * (0.3 + 0.3 * gaits) + bool({*part.action.tracks} & {*bare.action.tracks}) / 20

    olds = targeted(draft, target) if target else likeliest(draft, draft.parts, likeness, alone=True)
    # An action that is replaced whole is one action again, whatever pieces it was in.
    whole = {source: run for source, run in runs(olds).items() if len(run) > 1}
    gone = {piece.id for run in whole.values() for piece in run[1:]}
    ids: list[str] = []
    for old in (
        _rejoined(whole[origin(old.id)]) if origin(old.id) in whole else old for old in olds if old.id not in gone
    ):
        how = call
        if not call.side and old.side and bare.side:
            how = replace(how, side=old.side if bare.side != "both" else None)
        if not call.direction and old.action.gait and bare.action.gait and old.direction != bare.direction == "forward":
            how = replace(how, direction=old.direction)
        if isinstance(old, Layer) and is_singled_out(old) and origin(old.id) not in whole:
            once = replace(_bare_layer(bare, old.over), id=old.id, count=1, delay_s=old.delay_s)
            layer, missed = configured(once, how, draft.library)
            draft = dataclasses.replace(draft.with_part(layer), omitted=(*draft.omitted, *missed), focus=(old.id,))
        elif isinstance(old, Layer):
            draft = draft.with_plan(
                layers=tuple(each for each in draft.current.layers if each.id not in {old.id, *gone})
            )
            draft = _add_layer(draft, replace(how, delay=how.delay or old.delay_s), bare, old.over)
        else:
            kept = _inherited(replace(old, id=origin(old.id)) if origin(old.id) in whole else old, bare, call)
            new, missed = configured(replace(kept, id=old.id), how, draft.library)
            draft = dataclasses.replace(draft.with_part(new), omitted=(*draft.omitted, *missed), focus=(old.id,))
        ids += draft.focus
    draft = draft.with_plan(sections=tuple(section for section in draft.current.sections if section.id not in gone))
    return tidied(dataclasses.replace(draft, focus=tuple(ids)))


def add(draft: Draft, call: Add) -> Draft:
    if call.action.lower() in (rounds.REST, rounds.BREAK) and not (call.triplets or draft.library.find(call.action)):
        return placed(draft, replace(section_of(draft.library.get("pause")), name=rounds.BREAK), call)
    record = _record(draft, call)
    mimed = record.approximates.split() if record.approximates else []
    if mimed and not any(thing.name in mimed or thing.kind in mimed for thing in draft.staging.things):
        draft = draft.remarking(f"It only mimes {record.approximates}.")
    return placed(draft, section_of(record, draft.seed), call)


def placed(draft: Draft, bare: Section, call: Add) -> Draft:
    """An action, with the call's settings, goes where the call says. `call.action` is not read."""
    if call.side == "each":
        draft = placed(draft, bare, replace(call, side=None))
        return on_each_side(
            draft, [part for part in draft.parts if part.id in draft.focus and not rounds.is_pause(part)]
        )
    (place, target), bare = place_of(call.where, PLACES), replace(bare, seed=bare.seed or draft.seed)
    if (place == "new" and not draft.fresh) or not (draft.plan or draft.scene):
        draft = draft.anew()
    place = place if draft.plan else "end"
    draft, target = isolated(draft, target)
    if place == "during":
        return _add_layer(draft, call, bare, sections_under(draft, target))
    if place == "instead of":
        return _replace(draft, call, bare, target)

    if call.path and call.direction in SIDES:  # On a path, a side is the way round.
        call = replace(call, direction=None, degrees=abs(call.degrees or 360) * (1 if call.direction == "left" else -1))
    section, missed = configured(bare, call, draft.library)
    sections = along(call.path, section, section_of(draft.library.get("turn"))) if call.path else [section]
    if call.delay and call.delay > 0:
        sections.insert(0, replace(section_of(draft.library.get("pause")), duration_s=call.delay))
    draft = dataclasses.replace(draft, omitted=(*draft.omitted, *missed))
    if place not in ("before", "after"):
        return inserted(draft, sections, len(draft.plan.sections) if draft.plan and place != "start" else 0)
    ids: list[str] = []
    for path, anchors in anchors_of(draft, target or "it").items():
        order = [each.id for each in draft.current.sections]
        index = order.index(anchors[0].id) if place == "before" else order.index(anchors[-1].id) + 1
        draft = inserted(draft, [rounds.in_round(each, path) for each in sections], index)
        ids += draft.focus
    return dataclasses.replace(draft, focus=tuple(ids))

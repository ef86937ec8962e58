"""Adding an action to the plan: in the sequence, or as a layer over it."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import FEET, Layer, Part, Plan, Section
from lamogen.generator.labanlite.model.poses import UPPER
from lamogen.generator.labanlite.text.parser import from_text
from lamogen.knowledge_base.record import Record
from lamogen.tools.arguments import Add
from lamogen.tools.draft import Draft
from lamogen.tools.edits.paths import along
from lamogen.tools.edits.postures import bridged
from lamogen.tools.edits.settings import P, configured
from lamogen.tools.targets import likeliest, targeted
from lamogen.tools.traits import is_gesture, layerable, own_turn_deg, travels

PLACES = ("new", "end", "start", "before", "after", "instead of", "during")


def place_of(where: str, places: Sequence[str]) -> tuple[str, str]:
    """ "before s2" as ("before", "s2")."""
    where = " ".join(where.lower().split())
    for place in places:
        if where == place or where.startswith(place + " "):
            return place, where[len(place) :].strip()
    raise UserError(f"{where!r} is no place. Use {', '.join(places)}, followed by an id where one is needed.")


def section_of(record: Record) -> Section:
    action = record.action
    turn_deg = round(own_turn_deg(action)) * action.count if record.category == "turn" else None
    noted = {"side": record.side, "direction": record.direction, "manner": record.manner}
    return Section(id="", name=record.name, action=action, turn_deg=turn_deg, **noted)  # type: ignore[arg-type]


def _record(draft: Draft, call: Add) -> Record:
    if not call.triplets:
        return draft.library.get(call.action)
    action = from_text(call.triplets).sections[0].action
    if not {*FEET} & {*action.tracks}:
        action = replace(action, starts="any", ends="any")
    return Record(name=call.action[:60], load=lambda: action, category="taught")


def inserted(draft: Draft, sections: Sequence[Section], index: int) -> Draft:
    """The sections, given ids, go into the sequence. What was over everything keeps to what it was over."""
    ids, plan = draft.new_ids(Section, len(sections)), draft.plan or Plan(())
    old = tuple(section.id for section in plan.sections)
    layers = tuple(replace(layer, over=layer.over or old) for layer in plan.layers)
    new = (replace(section, id=id) for id, section in zip(ids, sections, strict=True))
    constraints = tuple(replace(each, over=each.over or old) for each in plan.constraints)
    plan = replace(unstretched(plan), layers=layers, constraints=constraints)
    plan = replace(plan, sections=(*plan.sections[:index], *new, *plan.sections[index:]))
    return dataclasses.replace(draft, plan=bridged(plan, draft.library), focus=tuple(ids))


def unstretched(plan: Plan) -> Plan:
    """The same timing, held by each part and no longer by the whole, so that the whole can grow and shrink."""
    if not plan.duration_s:
        return plan
    factor = plan.duration_s / compile_plan(replace(plan, duration_s=None)).duration_s

    def slowed(part: P) -> P:
        return replace(part, speed=part.speed / factor, duration_s=part.duration_s and part.duration_s * factor)

    sections = tuple(map(slowed, plan.sections))
    layers = tuple(replace(slowed(layer), delay_s=layer.delay_s * factor) for layer in plan.layers)
    return replace(plan, sections=sections, layers=layers, duration_s=None)


def layered(draft: Draft, layer: Layer) -> Draft:
    """It takes the place of any layer that had the same limbs at the same time."""
    own = {*layer.action.tracks} & {*UPPER}

    def hidden(other: Layer) -> bool:
        same_time = (other.over, other.delay_s) == (layer.over, layer.delay_s) and not layer.duration_s
        return same_time and {*other.action.tracks} & {*UPPER} <= own

    layer = replace(layer, id=draft.new_ids(Layer)[0])
    draft = draft.with_plan(layers=(*(other for other in draft.current.layers if not hidden(other)), layer))
    return dataclasses.replace(draft, focus=(layer.id,))


def sections_under(draft: Draft, target: str) -> tuple[str, ...]:
    """The ids for a layer's or an adjustment's `over`."""
    if target in ("", "all"):
        return ()
    parts = targeted(draft, target)
    if any(isinstance(part, Layer) and not part.over for part in parts):
        return ()
    return tuple(dict.fromkeys(id for part in parts for id in (part.over if isinstance(part, Layer) else [part.id])))


def _add_layer(draft: Draft, call: Add, bare: Section, over: tuple[str, ...]) -> Draft:
    if not layerable(bare.action):
        raise UserError(f"'{bare.name}' needs the legs, so it can come before or after another action, but not during.")
    layer = Layer(id="", name=bare.name, action=bare.action, side=bare.side, direction=bare.direction, over=over)
    layer, missed = configured(layer, call, draft.library)
    return layered(dataclasses.replace(draft, omitted=(*draft.omitted, *missed)), layer)


def _inherited(old: Part, bare: Section, call: Add) -> Section:
    """What a replacement keeps of the part that it replaces."""
    bare = replace(bare, speed=old.speed)
    if not (call.count or call.seconds or call.metres):
        alike = travels(old.action) == travels(bare.action) and not bare.action.held
        bare = replace(bare, duration_s=old.duration_s, count=old.count if alike else None)
        if isinstance(old, Section) and old.action.gait and bare.action.gait:
            bare = replace(bare, distance_m=old.distance_m)
    if isinstance(old, Section) and old.action.gait and bare.action.gait:
        bare = replace(bare, turn_deg=old.turn_deg, bearing_deg=old.bearing_deg, lead=old.lead)
    return bare


def _replace(draft: Draft, call: Add, bare: Section, target: str) -> Draft:
    def likeness(part: Part) -> float:
        gestures, gaits = (is_gesture(part.action) == is_gesture(bare.action), part.action.gait == bare.action.gait)
        return 0.1 + gestures * (0.3 + 0.3 * gaits) + bool({*part.action.tracks} & {*bare.action.tracks}) / 20

    olds = targeted(draft, target) if target else likeliest(draft, draft.parts, likeness, alone=True)
    for old in olds:
        how = call
        if not call.side and old.side and bare.side:
            how = replace(how, side=old.side if bare.side != "both" else None)
        if not call.direction and old.action.gait and bare.action.gait and old.direction != bare.direction == "forward":
            how = replace(how, direction=old.direction)
        if isinstance(old, Layer):
            draft = draft.with_plan(layers=tuple(layer for layer in draft.current.layers if layer.id != old.id))
            draft = _add_layer(draft, replace(how, delay=how.delay or old.delay_s), bare, old.over)
        else:
            new, missed = configured(replace(_inherited(old, bare, call), id=old.id), how, draft.library)
            draft = draft.with_part(new)
            plan, omitted = bridged(draft.current, draft.library), (*draft.omitted, *missed)
            draft = dataclasses.replace(draft, plan=plan, omitted=omitted, focus=(old.id,))
    return draft


def add(draft: Draft, call: Add) -> Draft:
    record = _record(draft, call)
    if record.approximates:
        draft = draft.remarking(f"It only mimes {record.approximates}.")
    return placed(draft, section_of(record), call)


def placed(draft: Draft, bare: Section, call: Add) -> Draft:
    """An action, with the call's settings, goes where the call says. `call.action` is not read."""
    place, target = place_of(call.where, PLACES)
    if draft.plan is None or (place == "new" and not draft.fresh):
        draft, place = dataclasses.replace(draft, plan=None, fresh=True, focus=()), "end"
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
    ids = [each.id for each in draft.plan.sections] if draft.plan else []
    index = 0 if place == "start" else len(ids)
    if place in ("before", "after"):
        anchors = [ids.index(id) for id in sections_under(draft, target or "it") or ids]
        index = min(anchors) if place == "before" else max(anchors) + 1
    return inserted(dataclasses.replace(draft, omitted=(*draft.omitted, *missed)), sections, index)

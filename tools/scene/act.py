"""Adding an action that is aimed at a place, a thing or another figure, and changing an aim or a pinned time."""

import dataclasses
from typing import Annotated, Literal, get_args

from msgspec import Meta
from msgspec.structs import asdict, replace

from lamogen.generator.body.skeleton import JOINT, SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.courses import goes_along
from lamogen.generator.labanlite.model.phrases import hold
from lamogen.generator.labanlite.model.plan import STANDING, Action, Aim, Part, Phrase, Pin, Relation, Section, Use, Via
from lamogen.generator.performing.scene.contacts import REACHES
from lamogen.generator.scene.things import Extent, Metres
from lamogen.knowledge_base.written.reaches import pointing, reach_for
from lamogen.tools.arguments import Add, Seconds, Settings
from lamogen.tools.draft import Draft
from lamogen.tools.edits.add import place_of, placed, section_of
from lamogen.tools.scene.cast import index_of, joining, name_of, renaming, with_figure
from lamogen.tools.scene.key_poses import filled, posed
from lamogen.tools.scene.place import Place, facing_deg, having, place, settled, start_mark, with_thing
from lamogen.tools.scene.staging.blocking import CATCH, SPARE_CHAIR
from lamogen.tools.scene.wholes import named_in
from lamogen.tools.targets import targeted

_ACTIONS: dict[Use, str] = {
    "go": "walk", "face": "turn", "point": "point", "sit": "sit down", "take": "pick up", "put": "put down",
    "give": "hand something over", "receive": "receive something", "throw": "throw", "touch": "reach",
    "push": "push cart", "open": "open door", "close": "close a door", "climb": "walk", "descend": "walk",
    "over": "jump", "meet": "walk",
}  # fmt: skip
_KINDS: dict[Use, str] = {
    "go": "pillar", "sit": "chair", "take": "object", "put": "table", "touch": "target", "open": "door",
    "close": "door", "climb": "platform", "descend": "platform", "over": "hurdle", "push": "mark",
}  # fmt: skip
"""What a thing is taken for, if its name does not tell."""
_TOUCHES = ("reach", "press a button", "flip a switch", "pat", "pull a lever")
"""These are written anew for each thing. Any other stroke keeps its own form."""
_HELD_BY = ("put", "give", "throw", "push")
_LOOK = Action((Phrase(2.0, (hold("head", 0, 2.0, STANDING["head"]),)),), starts="any", ends="any")
_FACE_TO_FACE_M, _LIFTED_M, _PUSHED = 3.0, 1.0, (0.7, 1.05, 0.6)


class Act(Settings, frozen=True, kw_only=True):
    """Add an action that is aimed at a thing, a mark or a figure, or is pinned to a time. where="in ID" changes one."""

    do: Use | Literal["fill"] | None = None
    target: str = ""
    action: str = ""
    where: str = "end"
    held: str = ""
    relation: Relation | None = None
    gap: Metres | None = None
    via: Annotated[str, Meta(description="cone, around pillar left, under beam")] = ""
    clear: Annotated[Extent, Meta(description="Of a figure in via")] | None = None
    facing: str = ""
    part: str = ""
    up: Annotated[Extent, Meta(description="Where two figures' hands meet")] | None = None
    stays: Annotated[bool, Meta(description="It may not step up to the target")] = False
    at: Annotated[Seconds, Meta(description="When its contact, arrival or moment falls")] | None = None
    moment: Literal["start", "end", "takeoff", "top", "landing"] | None = None
    cue: str = ""
    after: Annotated[str, Meta(description="Another figure, whose actions so far come first")] = ""
    source: Annotated[str, Meta(description="take 2 at 1.5s, or import at frame 10")] = ""


def _via(words: str) -> Via:
    first, *rest = words.lower().split()
    relation, name = (first, rest) if first in get_args(Relation) and rest else ("through", [first, *rest])
    side = name.pop() if len(name) > 1 and name[-1] in SIDES else None
    return Via(name_of(" ".join(name)), relation, side)  # type: ignore[arg-type]


def _canonical(draft: Draft, name: str) -> str:
    scene = draft.staging
    return name if scene.thing(name) or (who := index_of(scene, name)) is None else scene.figures[who].name


def _aim(draft: Draft, call: Act, old: Aim | None) -> tuple[Draft, Aim | None]:
    """With whatever it names set out."""
    use = call.do or (old.use if old else "go" if call.target or call.via or call.facing else None)
    if use is None or use == "fill":
        return draft, None
    if call.part and call.part not in JOINT:
        raise UserError(f"{call.part[:40]!r} is no joint. They are {', '.join(JOINT)}.")
    target, held, turned = name_of(call.target), name_of(call.held), facing_deg(call.facing) if call.facing else None
    target, held = ("", target) if use in _HELD_BY and not (held or old) else (target, held)
    if "chair" in (target, held) and not draft.staging.thing("chair") and draft.staging.thing(SPARE_CHAIR):
        draft = renaming(draft, SPARE_CHAIR, "chair")
    if target == "start" and not draft.staging.thing(target):
        (left, ahead), target = draft.staging.figures[draft.who].place, start_mark(draft.who)
        draft = place(draft, Place(target, "mark", ahead, left))
    if held and held == target:
        raise UserError(f"Say where the {held} is to go.")
    held *= use in (*_HELD_BY, "go", "receive")
    faces, vias = name_of(call.facing) * (turned is None), [_via(each) for each in call.via.split(",") if each.strip()]
    if use in ("meet", "give") and target:
        known, (draft, who) = len(draft.staging.figures), joining(draft, target)
        draft = with_figure(draft, who, place=(0.0, _FACE_TO_FACE_M), facing_deg=180.0) if who == known == 1 else draft
    fresh = held and not draft.staging.thing(held)
    draft = having(having(draft, target, _KINDS.get(use, "target")), held, "box" * (use == "push"), supported=False)
    if fresh and use == "push" and (thing := draft.staging.thing(held)):
        draft = with_thing(draft, replace(thing, size=_PUSHED))
    for name, kind in (
        (faces, "target"),
        *((via.target, "beam" if via.relation == "under" else "pillar") for via in vias),
    ):
        draft = having(draft, name, kind)
    said: dict[str, object] = {"target": _canonical(draft, target), "held": held, "relation": call.relation}
    said |= {
        "part": call.part,
        "stays": call.stays,
        "up_m": call.up,
        "via": tuple(replace(via, target=_canonical(draft, via.target), gap_m=call.clear) for via in vias),
    }
    aim = replace(old or Aim(use), use=use, **{name: value for name, value in said.items() if value})
    aim = replace(aim, gap_m=call.gap) if call.gap is not None else aim
    return draft, replace(aim, facing_deg=turned, faces=_canonical(draft, faces)) if call.facing else aim


def _liftable(draft: Draft, aim: Aim | None) -> None:
    held = aim and aim.use != "push" and draft.staging.thing(aim.held or aim.target * (aim.use == "take"))
    if held and (held.role not in ("portable", "seat", "mounted", "mark") or max(held.size) > _LIFTED_M):
        raise UserError(f"The {held.name} is too large to lift.")


def _pin(draft: Draft, call: Act, old: Pin | None) -> Pin | None:
    pin = replace(old or Pin(), **{name: said for name, said in (("moment", call.moment), ("cue", call.cue)) if said})
    pin = pin if call.at is None else replace(pin, at_s=call.at)
    if call.after and (who := index_of(draft.staging, name_of(call.after))) is not None:
        other = draft.staging.figures[who]
        last = [each.id for each in other.plan.sections if not each.bridge][-1:] if other.plan else []
        pin = replace(pin, after=(other.name, *last)) if last and who != draft.who else pin
    return pin if pin.at_s is not None or pin.cue or pin.after else None


def _bare(draft: Draft, call: Act, aim: Aim | None) -> Section:
    if aim and aim.use == "look":
        return Section(id="", name="look", action=_LOOK, aim=aim)
    if not (aim or call.action):
        raise UserError("Say what to do, or which action.")
    record = draft.library.get(call.action or _ACTIONS[aim.use if aim else "go"])
    bare = replace(section_of(record, draft.seed), aim=aim)
    if not aim:
        return bare
    if aim.use in ("go", "push") and not goes_along(record.action):
        raise UserError(f"'{record.name}' is no gait, so it cannot take the figure along a way.")
    if aim.use == "point":
        return replace(bare, action=pointing(), direction=None)
    if aim.use in REACHES or (aim.use == "touch" and record.name in _TOUCHES):
        action = replace(reach_for(aim.use, "right", (-0.16, 1.0, 0.56), 0.04, False), starts="any", ends="any")
        side = call.side if call.side in (*SIDES, "both") else None
        return replace(bare, action=action, side=side, direction=None)
    return replace(bare, aim=replace(aim, any_gait=not call.action and aim.use == "go"))


def _changed(draft: Draft, call: Act, parts: list[Part]) -> Draft:
    for part in parts:
        draft, aim = _aim(draft, call, part.aim)
        _liftable(draft, aim)
        part = replace(part, aim=aim)
        draft = draft.with_part(replace(part, pin=_pin(draft, call, part.pin)) if isinstance(part, Section) else part)
    return dataclasses.replace(draft, focus=tuple(part.id for part in parts))


def _through_the_door(draft: Draft, aim: Aim, where: str) -> tuple[Draft, str]:
    """A door that is shut is opened first."""
    scene = draft.staging
    opened = {
        each.aim.target
        for f in scene.figures
        if f.plan
        for each in f.plan.sections
        if each.aim and each.aim.use == "open"
    }
    for via in (*aim.via, Via(aim.target, aim.relation)):
        if (
            via.relation == "through"
            and (door := scene.thing(via.target))
            and door.role == "door"
            and door.name not in opened
        ):
            return act(draft, Act(do="open", target=door.name, where=where)), "after it"
    return draft, where


def _added(draft: Draft, call: Act) -> Draft:
    if call.where == "new" and not draft.fresh:
        draft, call = draft.anew(), replace(call, where="end")
    draft, aim = _aim(draft, call, None)
    _liftable(draft, aim)
    draft, where = _through_the_door(draft, aim, call.where) if aim and aim.use == "go" else (draft, call.where)
    for via in (*aim.via, Via(aim.target, aim.relation)) if aim else ():
        if via.relation == "through" and (thing := draft.staging.thing(via.target)) and thing.kind in ("wall", "beam"):
            draft = draft.leaving_out(f"going through the {thing.name}, as it is solid")
    bare = _bare(draft, call, aim)
    settings = {name: asdict(call)[name] for name in Settings.__struct_fields__}
    if bare.action.to_a_point:
        settings |= {"side": None, "direction": None}
    if bare.action.to_a_point and aim and aim.use != "touch":
        draft = draft.leaving_out(f"the {call.count} times, as it is done once") if (call.count or 1) > 1 else draft
        settings["count"] = None
    if where.startswith("during") and (call.at is not None or not aim or aim.use not in ("look", "point")):
        raise UserError("Only a look or a point can be aimed during another action. Put it before or after.")
    draft = placed(draft, replace(bare, pin=_pin(draft, call, None)), Add(action=bare.name, where=where, **settings))
    for part in draft.current.sections if bare.action.to_a_point and call.side else ():
        draft = draft.with_part(replace(part, side=bare.side)) if part.id in draft.focus and part.aim == aim else draft
    return draft


def _caught(draft: Draft, who: int, held: str) -> Draft:
    catcher = _added(with_figure(draft.as_figure(who), who, like=None), Act(do="take", target=held))
    catcher = catcher.with_part(replace(catcher.current.sections[-1], name=CATCH))
    return dataclasses.replace(catcher.as_figure(draft.who), focus=draft.focus)


def act(draft: Draft, call: Act) -> Draft:
    if call.do == "fill":
        return filled(draft, call.source, call.seconds)
    if call.do == "pose":
        return posed(draft, call.source, call.at, call.seconds)
    if call.where.lower().startswith("in "):
        return _changed(draft, call, targeted(draft, place_of(call.where, ["in"])[1]))
    idle = {name_of(call.target)} - named_in(draft.staging)  # It stays where the user has been told that it is.
    draft = _added(settled(draft, idle) if draft.scene else draft, call)
    if call.do == "throw" and call.held and (other := index_of(draft.staging, name_of(call.target))) is not None:
        return _caught(draft, other, call.held)
    if call.do not in ("meet", "give"):
        return draft
    # The other figure does its half.
    who, focus, scene = draft.who, draft.focus, draft.staging
    other = index_of(scene, name_of(call.target))
    assert other is not None
    half = {"do": "receive", "action": ""} if call.do == "give" else {}
    where = call.where if call.where.startswith("instead of") else "end"
    half |= {"target": scene.figures[who].name, "where": where, "after": "", "cue": ""}
    half |= {"via": call.via * call.via.startswith("to ")}
    draft = _added(with_figure(draft.as_figure(other), other, like=None), replace(call, **half))
    return dataclasses.replace(draft.as_figure(who), focus=focus)

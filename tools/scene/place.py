"""Setting out a thing, a mark or a figure, and moving, resizing, exchanging and removing one."""

from collections.abc import Collection
from math import degrees
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta
from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Figure, Scene
from lamogen.generator.scene.kinds import kind_in, kind_named
from lamogen.generator.scene.paths import block_of, way_of
from lamogen.generator.scene.things import MAX_THINGS, Extent, Metres, Thing
from lamogen.tools.arguments import Arguments
from lamogen.tools.draft import Draft
from lamogen.tools.scene.cast import index_of, name_of, renaming, with_figure, with_scene
from lamogen.tools.scene.staging.blocking import SPARE_CHAIR
from lamogen.tools.scene.staging.going import AWAY_M
from lamogen.tools.scene.staging.loose import put_at

FACINGS_DEG = {"ahead": 0, "forward": 0, "left": 90, "right": -90, "back": 180, "backward": 180}
_BESIDE_M, _STEPS, _FLIGHT_M = 0.45, 5, 0.45
_CRATE_M = 0.55
"""A box that is only said to be higher than this is a cube."""


class Place(Arguments, frozen=True):
    """Set out, move, resize or remove a thing, a mark or a figure. Metres from the first figure's start."""

    thing: str
    kind: str = ""
    ahead: Metres | None = None
    left: Metres | None = None
    up: Metres | None = None
    of: Annotated[str, Meta(description="Measured from this; itself for a shift")] = ""
    on: str = ""
    near: Annotated[str, Meta(description="beside|behind|front NAME")] = ""
    edge: bool = False
    wide: Extent | None = None
    high: Extent | None = None
    deep: Extent | None = None
    steps: Annotated[int, Meta(ge=1, le=200)] | None = None
    facing: Annotated[str, Meta(description="left, right, ahead, back, start, degrees or a name")] = ""
    was: str = ""
    do: Literal["remove", "handle"] | None = None


def with_thing(draft: Draft, thing: Thing) -> Draft:
    things = {each.name: each for each in draft.staging.things} | {thing.name: thing}
    if len(things) > MAX_THINGS:
        raise UserError(f"A scene has {MAX_THINGS} things and marks at most.")
    return with_scene(draft, things=tuple(things.values()))


def _new(name: str, kind: str) -> Thing:
    own = kind_named(kind)
    up_m = own.up - own.size[1] / 2 * (own.role == "mounted")
    return Thing(
        name, kind, own.size, (0.0, up_m, own.ahead), steps=_STEPS if own.role == "stairs" else 1, loose=not own.ahead
    )


def having(draft: Draft, name: str, kind: str = "", supported: bool = True) -> Draft:
    """With a thing or a figure of this name. A new thing has no place yet, and is a `kind` if its name has none."""
    scene = draft.staging
    if not name or scene.thing(name) or index_of(scene, name) is not None:
        return draft
    thing = _new(name, kind_in(name) or kind or "object")
    if supported and (under := thing.type.on):
        support = next((each.name for each in scene.things if each.kind == under), under)
        draft, thing = having(draft, support), replace(thing, on=support)
    return with_thing(draft, thing)


def start_mark(who: int) -> str:
    return "start mark" + f" {who + 1}" * bool(who)


def spot_of(scene: Scene, name: str) -> complex:
    if (who := index_of(scene, name)) is not None:
        return complex(*scene.figures[who].place[::-1])
    if thing := scene.thing(name):
        return thing.spot
    if name != "start":
        known = ", ".join(scene.names)
        raise UserError(f"The scene has no {name!r}. It has: {known}.")
    return 0j


def facing_deg(words: str) -> float | None:
    """None for a name."""
    try:
        return float(np.clip(np.nan_to_num(float(FACINGS_DEG.get(words, words))), -3600, 3600))
    except ValueError:
        return None


def _facing(scene: Scene, words: str, spot: complex) -> float:
    said = facing_deg(words)
    return round(degrees(np.angle(spot_of(scene, name_of(words)) - spot)), 1) if said is None else said


def _squared(spot: complex) -> float:
    """Square to the stage, with its front to the start."""
    return 90.0 * round(degrees(np.angle(-complex(spot.real * 1.5, spot.imag))) / 90) if spot else 180.0


def _spot(scene: Scene, call: Place, now: complex | None, reach_m: float) -> complex | None:
    """None if the call says nothing of it."""
    side, _, anchor = call.near.partition(" ")
    if anchor:
        other = scene.thing(name_of(anchor))
        middle = spot_of(scene, name_of(anchor))
        front = (
            other.front
            if other
            else np.exp(1j * np.radians(scene.figures[index_of(scene, name_of(anchor)) or 0].facing_deg))
        )
        way = front * {"front": 1, "behind": -1}.get(side, 1j)
        return middle + way * ((block_of(other).reach_m(way) if other else _BESIDE_M) + _BESIDE_M + reach_m)
    if call.ahead is None and call.left is None:
        return None
    base, kept = (spot_of(scene, name_of(call.of)), 0j) if call.of else (0j, now or 0j)
    return base + complex(
        kept.real if call.ahead is None else call.ahead, kept.imag if call.left is None else call.left
    )


def _figure(draft: Draft, who: int, call: Place) -> Draft:
    scene = draft.staging
    own: Figure = scene.figures[who]
    if seat := scene.thing(name_of(call.on)):  # One that has no place is put under whoever starts sitting.
        return draft if seat.loose else with_figure(draft, who, place=seat.place[::2], facing_deg=seat.facing_deg)
    spot = _spot(scene, call, now := complex(*own.place[::-1]), 0.2)
    spot = now if spot is None else spot
    facing = _facing(scene, call.facing, spot) if call.facing else own.facing_deg
    if (mark := scene.thing(start_mark(who))) and spot != now:
        draft = with_thing(draft, put_at(mark, spot))
    return with_figure(draft, who, place=(round(spot.imag, 3), round(spot.real, 3)), facing_deg=facing)


def _sized(thing: Thing, call: Place) -> Thing:
    wide, high, deep = (new or old for new, old in zip((call.wide, call.high, call.deep), thing.size, strict=True))
    steps = call.steps or thing.steps if thing.role == "stairs" else 1
    if thing.role == "stairs" and high > _FLIGHT_M:  # That is the whole flight's.
        steps = call.steps or max(round(high / thing.size[1]), 1)
        high = round(high / steps, 4)
    if thing.kind == "box" and thing.size == thing.type.size and high > _CRATE_M:
        wide, deep = call.wide or min(high, 1), call.deep or min(high, 1)
    if {solid.shape for solid in thing.solids} == {"ball"}:
        wide = high = deep = call.wide or call.high or call.deep or wide
    elif all(solid.shape != "box" for solid in thing.solids):
        wide = deep = call.wide or call.deep or wide
    left_m, up_m = thing.handle
    handle = (float(np.copysign(min(abs(left_m), wide / 2 - 0.06), left_m)) if thing.role == "door" else left_m, up_m)
    place = np.add(thing.place, (0, (thing.size[1] - high) / 2 * (thing.role == "mounted"), 0)).tolist()
    return replace(thing, size=(wide, high, deep), steps=steps, handle=handle, place=tuple(place))


def _raised(thing: Thing, call: Place) -> Thing:
    """A table or a seat that is so far up is so high."""
    if call.up is None:
        return thing
    shifts = name_of(call.of) == thing.name
    if thing.role in ("seat", "surface", "obstacle", "stairs", "door"):
        return (
            _sized(thing, Place("", high=max(call.up + shifts * thing.size[1], 0.02))) if call.up or shifts else thing
        )
    up_m = call.up + thing.place[1] if shifts else call.up - thing.size[1] / 2 * (thing.role == "mounted")
    return put_at(thing, thing.spot, max(up_m, 0.0))


def _handled(door: Thing, call: Place) -> Thing:
    """`left` is from the door's middle, as it is seen from the front."""
    left = door.handle[0] if call.left is None else -call.left
    wide = max(door.size[0], 2 * abs(left) + 0.12)
    return replace(door, handle=(left, call.up or call.high or door.handle[1]), size=(wide, *door.size[1:]))


def _supported(scene: Scene, thing: Thing, call: Place, moved: bool) -> Thing:
    """On what it is said to be on, or on whatever it has been put over."""
    on = name_of(call.on)
    if on == "floor" or (call.up == 0 and not call.of):
        return replace(put_at(thing, thing.spot, 0.0), on="")
    if (who := index_of(scene, on)) is not None:
        return replace(thing, on=scene.figures[who].name, loose=False)
    under = (each for each in scene.things if each.role == "surface" and not each.loose and each.name != thing.name)
    under = (each for each in under if thing.role == "portable" and not block_of(each).gaps_m(thing.spot))
    support = scene.thing(on) or (next(under, None) if moved and call.up is None else None) or scene.thing(thing.on)
    if not support or support.name == thing.name or support.on == thing.name:
        return thing
    if moved and not (on or support.loose) and block_of(support).gaps_m(thing.spot) > 0.2:
        return replace(put_at(thing, thing.spot, None if call.up or thing.role == "mounted" else 0.0), on="")
    lands = thing.role != "mounted" and not (
        support.loose and (call.up is not None or (thing.on == support.name and not thing.loose and thing.place[1]))
    )
    thing = replace(put_at(thing, thing.spot, support.top_m if lands else None), on=support.name)
    return (
        replace(thing, loose=True)
        if on and not moved and not support.loose and block_of(support).gaps_m(thing.spot)
        else thing
    )


def _carried(draft: Draft, old: Thing, new: Thing) -> Draft:
    """What stands on a thing goes with it."""
    for each in (each for each in draft.staging.things if each.on == new.name):
        spot = new.spot + (each.spot - old.spot) * new.front / old.front if not old.loose else each.spot
        up_m = None if each.role == "mounted" else new.top_m
        loose = each.loose or (old.loose and not new.loose and block_of(new).gaps_m(spot) > 0.2)
        draft = with_thing(
            draft, replace(put_at(each, spot, up_m, each.front * new.front / old.front), loose=bool(loose))
        )
    return draft


def _of_its_kind(thing: Thing, kind: str) -> Thing:
    """Exchanged for another kind, in the same place."""
    if kind in ("", thing.kind):
        return thing
    new = replace(_new(thing.name, kind), facing_deg=thing.facing_deg, on=thing.on, loose=thing.loose)
    return put_at(new, thing.spot, thing.place[1] if new.role == thing.role else None)


def _moved(scene: Scene, thing: Thing, spot: complex) -> Thing:
    """What faced the start still does, and what has been given no facing is square to the stage."""
    facing = thing.facing_deg
    if thing.loose or not (facing - _squared(thing.spot)) % 360:
        facing = _squared(spot)
    elif abs(way_of(-thing.spot) - thing.front) < 0.02:
        facing = _facing(scene, "start", spot)
    return replace(put_at(thing, spot), facing_deg=facing, loose=False)


def _set(draft: Draft, old: Thing, call: Place) -> Draft:
    kind = call.kind or kind_in(old.name) * bool(call.was)
    thing, scene = _raised(_sized(_of_its_kind(old, kind), call), call), draft.staging
    now = (old.spot or spot_of(scene, old.on) if old.on else None) if old.loose else old.spot
    if (spot := _spot(scene, call, now, thing.size[0] / 2)) is not None:
        thing = _moved(scene, thing, spot)
    if call.facing:
        thing = replace(thing, facing_deg=_facing(scene, call.facing, thing.spot))
    by_its_face = call.edge or (thing.kind == "wall" and call.ahead is not None)
    if by_its_face and spot is not None and thing.role != "stairs" and name_of(call.of) != thing.name:
        way = way_of(call.ahead or 1j * (call.left or 0))
        thing = put_at(thing, thing.spot + way * (block_of(thing).reach_m(way) or thing.size[2] / 2))
    up_m, thing = thing.place[1], _supported(scene, thing, call, spot is not None)
    if (support := scene.thing(thing.on)) and call.up is not None and thing.role != "mounted":
        draft = with_thing(draft, _sized(support, Place("", high=max(up_m, 0.02))))
        thing = put_at(thing, thing.spot, up_m)
    return _carried(with_thing(draft, thing), old, thing)


def settled(draft: Draft, names: Collection[str]) -> Draft:
    """Those of these things that were given their places unasked, and have been shown there, keep them."""
    shown = draft.whole.plan.scene if draft.whole and not draft.fresh else None
    figures = {figure.name for figure in draft.staging.figures}

    def stays(thing: Thing) -> bool:
        seen = bool(shown and thing in shown.things) and thing.name in names
        return seen and not (thing.name.startswith(SPARE_CHAIR) or thing.on in figures)

    things = (replace(each, loose=False) if stays(each) else each for each in draft.staging.things)
    return with_scene(draft, things=tuple(things))


def place(draft: Draft, call: Place) -> Draft:
    name, was = name_of(call.thing), name_of(call.was)
    if not name:
        raise UserError("Say which thing to place.")
    if not draft.staging.thing(was or name) and (was or name) == "chair" and draft.staging.thing(SPARE_CHAIR):
        was = SPARE_CHAIR
    for anchor in (name_of(each) for each in (call.on, call.of, call.near.partition(" ")[2])):
        draft = having(draft, anchor * (anchor not in ("floor", "start", name)), "table")
    base = draft.staging.thing(name_of(call.of or call.near.partition(" ")[2]))
    if base and base.loose and base.name != name and not base.on:  # What a place is measured from must stay.
        spot = base.spot or AWAY_M
        draft = _set(draft, base, Place("", ahead=spot.real, left=spot.imag))
    if (who := index_of(draft.staging, name)) is not None:
        return _figure(draft, who, call)
    if call.do == "remove":
        spot_of(draft.staging, was or name)
        return renaming(draft, was or name, "")
    if was and was != name:
        if not draft.staging.thing(was):
            raise UserError(f"The scene has no thing {was!r} to exchange.")
        draft = renaming(renaming(draft, name, ""), was, name)
    shown = draft.whole and draft.whole.plan.scene and draft.whole.plan.scene.thing(name)
    if shown and name_of(call.of) == name and (call.ahead or call.left):
        draft = settled(draft, draft.staging.names)
    unknown = call.kind or ("target" if call.up else "object" if call.on else "pillar")
    supported = not call.on and (call.up is None or kind_in(name) == "switch")
    thing = (draft := having(draft, name, unknown, supported)).staging.thing(name)
    assert thing
    return with_thing(draft, _handled(thing, call)) if call.do == "handle" else _set(draft, thing, call)

"""Sensible places for the things that were named with none."""

from math import degrees

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.layout.courses import Stand
from lamogen.generator.scene.paths import block_of, way_of
from lamogen.generator.scene.things import Thing
from lamogen.tools.scene.staging.world import World

_INSET_M, _ROOM_M, _APART_M = 0.2, 0.25, 0.22
_BEARINGS = np.exp(1j * np.radians([0, 35, -35, 70, -70, 110, -110, 150, -150]))


def put_at(thing: Thing, spot: complex, up_m: float | None = None, front: complex | None = None) -> Thing:
    place = (round(spot.imag, 3), round(thing.place[1] if up_m is None else up_m, 3), round(spot.real, 3))
    return replace(thing, place=place, facing_deg=round(degrees(np.angle(front)), 1) if front else thing.facing_deg)


def nearest_side(thing: Thing, spot: complex) -> complex:
    """The way out of the side of a thing that a spot lies off."""
    block = block_of(thing)
    sides = block.front * np.array([1, -1, 1j, -1j])
    return complex(max(sides, key=lambda side: ((spot - block.middle) / side).real - block.reach_m(side)))


def free_top(world: World, support: Thing, seen_from: complex, size_m: float) -> complex:
    """A spot on top of a thing, near its edge, and clear of what stands there."""
    block, side = block_of(support), nearest_side(support, seen_from)
    first = block.middle + side * max(block.reach_m(side) - max(_INSET_M, size_m / 2), 0)
    others = [thing.spot for thing in world.now.values() if thing.on == support.name]
    along = (
        first + 1j * side * _APART_M * k for k in (0, 1, -1, 2, -2) if _APART_M * abs(k) < block.reach_m(1j * side)
    )
    return next((spot for spot in along if all(abs(spot - other) > 0.9 * _APART_M for other in others)), first)


def fitted_under(support: Thing, thing: Thing) -> Thing:
    """A table under a cup that has a place, or a wall behind a switch."""
    if thing.role == "mounted":
        return put_at(support, thing.spot - thing.front * (support.size[2] + thing.size[2]) / 2, front=thing.front)
    support = replace(support, size=(support.size[0], max(thing.place[1], 0.02), support.size[2]))
    return put_at(support, thing.spot - thing.front * max(support.size[2] / 2 - _INSET_M, 0), front=thing.front)


def _onto(world: World, thing: Thing, support: Thing, seen_from: complex) -> Thing:
    if thing.role == "mounted":
        side = nearest_side(support, seen_from)
        return put_at(thing, support.spot + side * (block_of(support).reach_m(side) + thing.size[2] / 2), front=side)
    spot = free_top(world, support, seen_from, thing.size[2])
    return put_at(thing, spot, support.top_m, nearest_side(support, seen_from))


def set_out(world: World, name: str, stand: Stand, at: complex, facing: complex | None = None) -> Thing:
    """A thing, which if it has no place yet is put `at` a spot as a figure sees it, or as near as there is room."""
    thing = world.named(name)
    if name in world.now:
        return thing
    support = world.opening.get(thing.on)
    if support and support.name in world.now:
        world.set_out(_onto(world, thing, world.now[support.name], stand.spot))
        return world.now[name]
    up_m = support.top_m if support and thing.role != "mounted" else None
    taken = [*map(block_of, world.now.values()), *(world.block(n) for n, a in world.actors.items() if a.stand != stand)]

    def tried(bearing: complex) -> tuple[Thing, ...]:
        way = stand.ahead * bearing
        own = put_at(thing, stand.spot + way * at, up_m, way * (facing or -way_of(at)))
        return (own, fitted_under(support, own)) if support else (own,)

    def has_room(things: tuple[Thing, ...]) -> bool:
        own = block_of(things[-1])
        return all(each.gaps_m(own.middle) > _ROOM_M + own.half.imag for each in taken)

    for each in next(filter(has_room, map(tried, _BEARINGS[: 1 if facing else None])), tried(1)):
        world.set_out(each)
    return world.now[name]


def set_out_the_fixed(world: World) -> None:
    """Those with a place, and whatever they stand or hang on."""
    for thing in [each for each in world.opening.values() if not each.loose]:
        world.set_out(thing)
    for thing in list(world.now.values()):
        if thing.on in world.opening and thing.on not in world.now:
            world.set_out(fitted_under(world.opening[thing.on], thing))

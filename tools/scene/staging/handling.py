"""The uses in which a hand or a foot meets a thing or another figure."""

import numpy as np
from msgspec.structs import replace

from lamogen.generator.body.skeleton import HUMAN, JOINT
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.shapes import mirrored_part
from lamogen.generator.labanlite.layout.courses import Stand
from lamogen.generator.labanlite.model.plan import FEET, Aim, Fit, Section
from lamogen.generator.performing.scene.contacts import limbs_of
from lamogen.generator.performing.scene.doors import OPEN_RAD, opens_to, swung
from lamogen.generator.performing.scene.holds import needs_both_hands
from lamogen.generator.scene.paths import Block, block_of, way_of
from lamogen.generator.scene.things import Thing, spots_of
from lamogen.knowledge_base.manners import restyled
from lamogen.knowledge_base.written.reaches import HIGHEST_M, easy_reach_m, reach_for
from lamogen.tools.scene.staging.going import AWAY_M, point_of
from lamogen.tools.scene.staging.loose import free_top, nearest_side, put_at, set_out
from lamogen.tools.scene.staging.measures import Measure
from lamogen.tools.scene.staging.ways import approach, stand_up, turn, unasked
from lamogen.tools.scene.staging.world import Actor, World

_ASIDE_M, _BELLY_M, _LONGEST_M, _SEATED_M = 0.15, 0.3, 1.0, 0.8
_NEAR_ENOUGH_M, _STROKE_M = 0.08, 0.85
_ROLLS_M, _THROWN_M, _PUSHED_M, _FLESH_M = 4.0, 4.0, 1.5, 0.13
_FINGER_M, _CAUGHT_M, _CART_M, _LEAF_M = 0.1, 0.5, 0.75, 0.33


def written(world: World, actor: Actor, section: Section, side: str, spot: complex, up_m: float, grip_m: float) -> None:
    """The section, with a reach to a point from where the figure now is."""
    assert section.aim
    own = actor.stand.seen(np.array(spot))
    floor_m = world.named(actor.on).top_m if actor.on else 0
    place = tuple((0.04 * np.rint(np.array([own.imag, up_m - floor_m, own.real]) / 0.04)).round(2).tolist())
    action = reach_for(section.aim.use, side, place, round(grip_m, 2), actor.posture == "sit")
    if style := section.manner and world.library.variant(world.library.get("walk"), manner=section.manner):
        action = restyled(action, style)
    fit = Fit(point=point_of(spot, up_m), grip_m=round(grip_m, 3))
    actor.do(replace(section, action=action, side=side, fit=fit))


def _within_reach(actor: Actor, section: Section, side: str, spot: complex, up_m: float) -> bool:
    own, seated = actor.stand.seen(np.array(spot)), actor.posture == "sit"
    slack_m = 0.02 if section.aim and section.aim.use == "open" else 0.15  # A door swings away.
    aside_m, easy_m = own.imag * (1 if side == "left" else -1), _SEATED_M if seated else easy_reach_m(up_m) + slack_m
    across = abs(aside_m) < 0.06 if side == "both" else -0.15 < aside_m < 0.45
    return bool(across and 0.3 < own.real < easy_m and not actor.gait and (not seated or 0.55 < up_m < 1.4))


def _stand_for(world: World, actor: Actor, thing: Thing | None, side: str, spot: complex, easy_m: float) -> Stand:
    """Off the side of what bears the point from which it is nearest, and else on the figure's own way to it."""
    aside = 0 if side == "both" else _ASIDE_M * (1j if side == "left" else -1j)
    outs = [way_of(actor.stand.spot - spot)]
    if thing and (block := block_of(thing)).half:
        one_sided = thing.role in ("mounted", "door", "obstacle") or thing.kind == "shelf"
        outs = [thing.front * each for each in ((1, -1) if one_sided else (1, -1, 1j, -1j))]
        outs = [out for out in outs if not one_sided or ((spot - thing.spot) / out).real > -1e-3]

    def reach_m(out: complex) -> float:
        return max(easy_m, block.reach_m(out) - ((spot - block.middle) / out).real + _BELLY_M) if thing else easy_m

    def effort(out: complex) -> float:
        there = spot + out * reach_m(out)
        crowded = any(each.gaps_m(there) < 0.2 for each in world.blocks(actor.on))
        return abs(there - actor.stand.spot) + 8 * max(reach_m(out) - 0.75, 0) + 9 * crowded

    out = min(outs, key=effort)
    if reach_m(out) > _LONGEST_M + 0.15:
        far_m = reach_m(out) - _BELLY_M
        raise UserError(f"That is {far_m:.1f} m from the edge of the {thing and thing.name}, which is out of reach.")
    return Stand(spot + out * (reach_m(out) + aside), float(np.angle(-out)))


def _reach(
    world: World, actor: Actor, section: Section, off: Thing | None, side: str, point: np.ndarray, grip_m: float
) -> None:
    """`off` is the thing that the figure must stand clear of."""
    spot, up_m = complex(spots_of(point)), float(point[1])
    if (height_m := up_m - (world.named(actor.on).top_m if actor.on else 0)) > HIGHEST_M + 0.1:
        raise UserError(f"That is out of reach: it is {height_m:.2f} m up, and the figure reaches {HIGHEST_M:g} m.")
    if section.aim and section.aim.stays:
        if (far_m := abs(spot - actor.stand.spot)) > _LONGEST_M:
            raise UserError(f"That is out of reach from where the figure stands: it is {far_m:.1f} m away.")
    elif not _within_reach(actor, section, side, spot, up_m):
        stand_up(world, actor, section)
        easy_m = easy_reach_m(height_m) + _FINGER_M * bool(section.aim and section.aim.use == "touch")
        stand = _stand_for(world, actor, off, side, spot, easy_m)
        approach(world, actor, section, [stand.spot], stand.heading_rad)
    written(world, actor, section, side, spot, up_m, grip_m)


def _in_reach(world: World, actor: Actor, name: str) -> Thing:
    thing = world.named(name)
    support = world.opening.get(thing.on)
    up_m = support.top_m if support and thing.role != "mounted" else thing.centre[1]
    return set_out(world, name, actor.stand, AWAY_M if actor.gait else easy_reach_m(up_m))


def side_for(section: Section, thing: Thing) -> str:
    return section.side or ("both" if needs_both_hands(thing) else "right")


def free_side(actor: Actor, side: str) -> str:
    busy = [own for own in actor.hands.values() if "both" in (own, side) or own == side]
    if busy and ("both" in (*busy, side) or len(actor.hands) > 1):
        raise UserError(f"The figure's hands are full, with the {' and the '.join(actor.hands)}. Put that down first.")
    return {"left": "right", "right": "left"}[side] if busy else side


def take(world: World, actor: Actor, section: Section, aim: Aim) -> None:
    thing = _in_reach(world, actor, aim.target)
    if world.flying.pop(thing.name, None):
        turn(world, actor, section, float(np.angle(thing.spot - actor.stand.spot)))
    if thing.on in world.actors:
        raise UserError(f"The {thing.name} is in hand already, so it cannot be picked up.")
    side = free_side(actor, side_for(section, thing))
    off = world.now.get(thing.on) or (thing if side == "both" and not thing.place[1] else None)
    point = thing.centre + np.array([0, max(0.1 - thing.centre[1], 0), 0])
    _reach(world, actor, section, off, side, point, thing.size[0] / 2)
    grip_m = block_of(thing).reach_m(1j * actor.stand.ahead) or thing.size[0] / 2
    assert actor.done[-1].fit
    actor.done[-1] = replace(actor.done[-1], fit=replace(actor.done[-1].fit, grip_m=round(grip_m, 3)))
    actor.hands[thing.name], world.now[thing.name] = side, replace(thing, on=actor.figure.name)


def side_to_hold(actor: Actor, thing: Thing, *now: Section) -> str:
    """For what it has from the start. The right hand is kept free for a greeting."""
    greets = any(each.aim and each.aim.use == "meet" and each.side == "right" for each in (*actor.done, *actor.ahead))
    gives = [s.side for s in (*now, *actor.ahead) if s.aim and (s.aim.use, s.aim.held) == ("give", thing.name)]
    if gives and gives[0] and not (greets or actor.hands):
        return gives[0]
    return "both" if needs_both_hands(thing) else "left" if bool(actor.hands) != greets else "right"


def in_hand(world: World, actor: Actor, section: Section, name: str) -> Thing:
    """What has no place is held from the start, and what has one is fetched."""
    thing = world.named(name)
    if name not in world.now and thing.on not in world.now and not actor.hands:
        world.set_out(replace(thing, on=actor.figure.name))
        actor.hands[name] = side_to_hold(actor, thing, section)
    elif name not in actor.hands:
        gait, actor.gait, aim = actor.gait, None, Aim("take", name)
        take(
            world,
            actor,
            replace(unasked(world, actor, "pick up", section), id=f"{section.id}t", side=None, aim=aim),
            aim,
        )
        actor.gait = gait
    return world.named(name)


def put(world: World, actor: Actor, section: Section, aim: Aim) -> None:
    thing, side = in_hand(world, actor, section, aim.held), actor.hands[aim.held]
    spot, up_m, off = actor.stand.spot + actor.stand.ahead * easy_reach_m(0), 0.0, None
    if aim.target:
        depth_m = world.named(aim.target).size[2] / 2
        target = set_out(world, aim.target, actor.stand, AWAY_M if actor.gait else _BELLY_M + 0.08 + depth_m)
        if target.role == "mark":
            spot, up_m, off = target.spot, target.place[1], world.now.get(target.on)
        elif aim.relation in ("beside", "front", "behind"):
            off, way = world.now.get(target.on), 1j * way_of(target.spot - actor.stand.spot)
            spot, up_m = target.spot + way * (block_of(target).reach_m(way) + thing.size[0]), target.place[1]
        else:
            spot, up_m, off = free_top(world, target, actor.stand.spot, thing.size[2]), target.top_m, target
    _reach(world, actor, section, off, side, np.array(point_of(spot, up_m + thing.size[1] / 2)), thing.size[0] / 2)
    del actor.hands[thing.name]
    world.now[thing.name] = replace(put_at(thing, spot, up_m, -actor.stand.ahead), on=off.name if off else "")


def _hand_for(actor: Actor, section: Section) -> str:
    return free_side(actor, section.side or "right")


def open_(world: World, actor: Actor, section: Section, aim: Aim) -> None:
    door = set_out(world, aim.target, actor.stand, AWAY_M if actor.gait else easy_reach_m(1) + 0.05)
    if door.name in world.leaves:
        raise UserError(f"The {door.name} is open already.")
    side = np.copysign(1, ((actor.stand.spot - door.spot) / door.front).real)
    knob = door.place + door.turn @ (door.knob * (1, 1, side))
    nearer = section.side or ("left" if door.handle[0] * side < 0 else "right")
    _reach(world, actor, section, door, free_side(actor, nearer), knob, 0.02)
    ends = np.outer((-0.5, 0.5), door.turn[:, 0]) * door.size[0] + door.place
    first, last = spots_of(swung(door, ends, np.full(2, opens_to(door, knob) * OPEN_RAD)))
    world.leaves[door.name] = Block((first + last) / 2, way_of(last - first), complex(door.size[0] / 2, 0.03), _LEAF_M)


def close(world: World, actor: Actor, section: Section, aim: Aim) -> None:
    """From beyond the end of its leaf, so that it swings shut clear of the figure."""
    if aim.target not in world.leaves:
        raise UserError(f"The {aim.target} is shut already. Open it first.")
    door, leaf = world.named(aim.target), world.leaves[aim.target]
    out = leaf.front * np.sign(((leaf.middle - door.spot) / door.front).real * (leaf.front / door.front).real)
    edge, side = leaf.middle + out * leaf.half.real, _hand_for(actor, section)
    aside = _ASIDE_M * (1j if side == "left" else -1j)
    approach(world, actor, section, [edge + out * (easy_reach_m(door.handle[1]) + aside)], float(np.angle(-out)))
    written(world, actor, section, side, edge, door.handle[1], 0.04)
    del world.leaves[aim.target]


def _aimed_point(world: World, actor: Actor, aim: Aim) -> tuple[complex, float, float]:
    """The spot and height of the middle of what is struck, and how far its surface is from that."""
    if other := world.actors.get(aim.target):
        return other.stand.spot, HUMAN.rest_m[JOINT[aim.part or "spine3"], 1] - 0.04, _FLESH_M
    thing = world.named(aim.target)
    way = way_of(thing.spot - actor.stand.spot)
    up_m = min(thing.top_m - min(thing.size[1] / 2, 0.1), max(thing.centre[1], 1.3))
    return (
        thing.spot,
        thing.centre[1] if thing.role == "mounted" else up_m,
        block_of(thing).reach_m(way) or thing.size[0] / 2,
    )


def _strike(world: World, actor: Actor, section: Section, aim: Aim) -> None:
    tip, kicks = actor.measures.get(section.id, Measure()).tip or _STROKE_M, limbs_of(section)[0] in FEET
    if aim.target not in world.actors:
        set_out(world, aim.target, actor.stand, AWAY_M + 1 if actor.gait else tip + world.named(aim.target).size[2] / 2)
    spot, up_m, skin_m = _aimed_point(world, actor, aim)
    thing = world.now.get(aim.target)
    up_m = min(up_m, 1.0) if kicks and not aim.part and not (thing and thing.role == "mounted") else up_m
    if up_m > HIGHEST_M - 0.2 - 0.2 * kicks:
        raise UserError(f"That is out of reach: it is {up_m:.2f} m up.")
    flat = thing and block_of(thing).half and thing.role != "portable"
    way = -nearest_side(thing, actor.stand.spot) if thing and flat else way_of(spot - actor.stand.spot)
    if aim.faces in world.opening:
        set_out(world, aim.faces, actor.stand, AWAY_M + _ROLLS_M)
    sent_by = world.block(aim.faces).middle - spot if aim.faces else 0j
    way = way_of(sent_by) if sent_by else way
    point = spot - way * skin_m
    if not aim.stays and (actor.gait or abs(actor.stand.seen(np.array(point)) - tip) > _NEAR_ENOUGH_M):
        approach(world, actor, section, [point - way * tip], float(np.angle(way)))
    sent = thing and kicks and thing.role == "portable"
    lands = (
        point_of(spot + (sent_by or way * _ROLLS_M * (1 if thing.type.rolls else 0.15)), thing.size[1] / 2)
        if thing and sent
        else None
    )
    actor.do(replace(section, fit=Fit(point=point_of(point, up_m), lands=lands)))
    if thing and lands:
        world.now[thing.name] = put_at(thing, complex(spots_of(np.array(lands))), 0.0)


def touch(world: World, actor: Actor, section: Section, aim: Aim) -> None:
    if not section.action.to_a_point:
        _strike(world, actor, section, aim)
        return
    thing = None if aim.target in world.actors else _in_reach(world, actor, aim.target)
    spot, up_m, skin_m = _aimed_point(world, actor, aim)
    way = -nearest_side(thing, actor.stand.spot) if thing and block_of(thing).half else way_of(spot - actor.stand.spot)
    skin_m = block_of(thing).reach_m(way) or skin_m if thing else skin_m
    off = thing and (world.now.get(thing.on) or thing)
    point = np.array(point_of(spot - way * skin_m, up_m))
    _reach(world, actor, section, off, section.side or "right", point, 0.12 * (section.side == "both"))


def throw(world: World, actor: Actor, section: Section, aim: Aim) -> None:
    thing = in_hand(world, actor, section, aim.held)
    spot, up_m = actor.stand.spot + actor.stand.ahead * _THROWN_M, 0.0
    if aim.target:
        if aim.target not in world.actors:
            set_out(world, aim.target, actor.stand, _THROWN_M)
        spot, up_m, _ = _aimed_point(world, actor, aim)
        turn(world, actor, section, float(np.angle(spot - actor.stand.spot)))
    if aim.target in world.actors:
        spot, world.flying[thing.name] = spot - way_of(spot - actor.stand.spot) * _CAUGHT_M, aim.target
    up_m = max(up_m, thing.size[1] / 2)
    if {section.side, actor.hands[thing.name]} == {"left", "right"}:
        section = mirrored_part(section)
    actor.do(replace(section, fit=Fit(point=point_of(actor.stand.spot, 1.5), lands=point_of(spot, up_m))))
    del actor.hands[thing.name]
    world.now[thing.name] = replace(put_at(thing, spot, up_m - thing.size[1] / 2), on="")


def push(world: World, actor: Actor, section: Section, aim: Aim) -> None:
    """`held` is pushed to the target, or by `gap_m`."""
    thing = set_out(world, aim.held, actor.stand, _CART_M + world.named(aim.held).size[2] / 2)
    by = -nearest_side(thing, actor.stand.spot) * (aim.gap_m or section.distance_m or _PUSHED_M)
    if aim.target:
        goal = block_of(set_out(world, aim.target, actor.stand, AWAY_M + 1))
        way, solid = way_of(goal.middle - thing.spot), world.named(aim.target).role != "mark"
        by = goal.middle - thing.spot - solid * way * (goal.reach_m(way) + block_of(thing).reach_m(way) + 0.02)
    way, block = way_of(by), block_of(thing)
    face, up_m = thing.spot - way * (block.reach_m(way) or thing.size[0] / 2), min(thing.top_m - 0.06, 1.05)
    approach(world, actor, section, [face - way * _CART_M * np.interp(up_m, (0.3, 1), (0.75, 1))], float(np.angle(way)))
    fit = Fit(
        point=point_of(face, up_m), grip_m=round(min(thing.size[0] / 3, 0.18), 3), lands=point_of(face + by, up_m)
    )
    actor.go(replace(section, fit=fit), actor.stand.spot + np.array([0, by]), actor.stand.heading_rad)
    world.now[thing.name] = put_at(thing, thing.spot + by)

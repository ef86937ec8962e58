"""The uses that take the whole figure somewhere: to a place, onto a seat, up, down and over."""

from math import degrees, radians

import numpy as np
from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.sizes import resized
from lamogen.generator.labanlite.layout.courses import wrapped_rad
from lamogen.generator.labanlite.layout.flow import is_a_run
from lamogen.generator.labanlite.layout.paces import pace_of
from lamogen.generator.labanlite.model.plan import Aim, Fit, Section, Via
from lamogen.generator.scene.paths import block_of, lengths_m, way_of
from lamogen.generator.scene.things import LANDING_M, Thing, points_of
from lamogen.tools.scene.staging.loose import nearest_side, set_out
from lamogen.tools.scene.staging.measures import Measure
from lamogen.tools.scene.staging.ways import approach, corners_to, turn, unasked, walk
from lamogen.tools.scene.staging.world import Actor, World
from lamogen.tools.wording.aims import called

AWAY_M, _BEYOND_M, _NEAR_M, _RUN_S, _ENOUGH = 3.0, 1.5, 0.1, 0.36, 0.65
_GLANCE_RAD, _FACING_RAD = {"look": radians(70), "point": radians(45)}, radians(8)
ON_A_SEAT_M, _SITS_BACK_M, _SEATS_M, _EDGE_M, _A_SITTER_M = 0.085, -0.5, (0.25, 0.95), 0.2, 0.55
_HIGHEST_STEP_M, _HIGHEST_JUMP_M, _STEPPED_OVER_M, _JUMP_M, _RUN_UP_M = 0.6, 0.9, 0.5, 0.3, 2.0


def point_of(spot: complex, up_m: float) -> tuple[float, float, float]:
    left, up, ahead = points_of(spot, up_m).round(3).tolist()
    return left, up, ahead


def _own_length_m(gait: Section) -> float | None:
    """How far a gait goes by its own pins."""
    step_s = sum(phrase.duration_s for phrase in gait.action.cycle) / len(gait.action.cycle)
    return gait.distance_m or (gait.count and gait.count * step_s * pace_of(gait.action))


def _goal(world: World, actor: Actor, aim: Aim) -> tuple[list[complex], tuple[Via, ...]]:
    block, thing = world.block(aim.target), world.now.get(aim.target)
    here = world.block(aim.via[-1].target).middle if aim.via and aim.via[-1].target in world.now else actor.stand.spot
    way = way_of(block.middle - (actor.stand.spot if abs(here - block.middle) < _NEAR_M else here))
    gap_m = _NEAR_M if aim.gap_m is None else aim.gap_m - block.berth_m
    if aim.relation == "from":
        return [actor.stand.spot - way * (aim.gap_m or AWAY_M)], ()
    if aim.relation in ("through", "under") and thing and thing.role != "mark":
        out = thing.front * np.copysign(1, (way / thing.front).real) if thing.role in ("door", "overhead") else way
        return [thing.spot + out * (aim.gap_m or _BEYOND_M)], (Via(aim.target, aim.relation),)
    if aim.relation == "around":
        side = -1j if any(via.side == "right" for via in aim.via) else 1j
        return [*(block.beside(way * each, _NEAR_M) for each in (side, 1, -side)), actor.stand.spot], ()
    if aim.relation in ("behind", "front", "beside"):
        fronted = not thing or thing.role in ("seat", "door")
        front = block.front if fronted and not aim.via else -way
        sides = {"front": [front], "behind": [-front], "beside": [1j * front, -1j * front]}[aim.relation]
        return [min((block.beside(side, gap_m) for side in sides), key=lambda spot: abs(spot - here))], ()
    if thing and thing.role == "mark":
        return [thing.spot - way * (aim.gap_m or 0)], ()
    return [block.beside(nearest_side(thing, here) if thing and block.half else -way, gap_m)], ()


def _facing_rad(world: World, actor: Actor, aim: Aim, spot: complex) -> float | None:
    if aim.faces and aim.faces not in world.actors:
        set_out(world, aim.faces, actor.stand, AWAY_M * np.exp(0.6j))
    if aim.faces:
        return float(np.angle(world.block(aim.faces).middle - spot))
    return None if aim.facing_deg is None else radians(aim.facing_deg)


def go(world: World, actor: Actor, section: Section, aim: Aim) -> None:
    """With steps or metres of its own that do not get it there, it can only go toward it."""
    own_m = _own_length_m(section)
    if not aim.target and own_m and any(via.target in world.actors for via in aim.via):
        end = actor.stand.spot + actor.stand.ahead * own_m
        walk(world, actor, section, section, corners_to(world, actor, [end], aim.via), None)
        return
    if not aim.target:
        actor.do(section)
        return
    if aim.target not in world.actors:
        stops_m = 0 if (thing := world.named(aim.target)).role == "mark" else 0.6 + thing.size[2] / 2
        set_out(world, aim.target, actor.stand, own_m + stops_m if own_m else AWAY_M * (1 + 0.3 * len(aim.via)))
    spots, more = _goal(world, actor, aim)
    vias = () if aim.relation == "around" else (*aim.via, *more)
    corners, heading_rad = corners_to(world, actor, spots, vias), _facing_rad(world, actor, aim, spots[-1])
    gone = lengths_m(corners)
    short = own_m and own_m < _ENOUGH * gone[-1]
    if short and aim.relation not in ("toward", "from") and gone[-1] - (own_m or 0) > _BEYOND_M / 2:
        far = f"it is {gone[-1]:.1f} m, and that is about {own_m:.1f} m"
        raise UserError(f'The {section.name} is too short to get to {called(aim.target)}: {far}. Say "toward" it.')
    if own_m and (short or (section.distance_m and own_m < gone[-1]) or aim.relation == "from"):
        end = np.interp(own_m, gone, corners) + way_of(corners[-1] - corners[-2]) * max(own_m - gone[-1], 0)
        corners = np.r_[corners[gone < own_m - _NEAR_M], end]
    if len(corners) > 1:
        walk(world, actor, section, section, corners, heading_rad)
    else:
        actor.gait = section
        approach(world, actor, replace(section, aim=None), spots, heading_rad)


def face(world: World, actor: Actor, section: Section, aim: Aim) -> None:
    """To look or point, it turns only if the neck or the arm would not do."""
    heading_rad = _facing_rad(world, actor, replace(aim, faces=aim.target), actor.stand.spot) or 0.0
    by = wrapped_rad(heading_rad - actor.stand.heading_rad)
    if section.turn_deg is not None and not section.action.gait:
        own = replace(section, turn_deg=round(degrees(by)), direction="left" if by > 0 else "right")
        actor.go(own, np.full(2, actor.stand.spot), actor.stand.heading_rad + by)
        return
    if actor.posture == "stand" and not section.action.gait:
        turn(world, actor, section, heading_rad, _GLANCE_RAD.get(aim.use, _FACING_RAD))
    actor.do(section)


def _came_through(actor: Actor) -> bool:
    """Whether the figure has just walked over the floor behind it."""
    last = next((each for each in reversed(actor.done) if each.action.gait or each.turn_deg), None)
    return bool(last and last.action.gait and last.direction == "forward")


def sit(world: World, actor: Actor, section: Section, aim: Aim) -> None:
    move = actor.measures.get(section.id, Measure()).move.spot or _SITS_BACK_M
    seat = world.named(aim.target)
    move *= np.interp(seat.top_m, (0.45, 0.75), (1, 0.72))
    if actor.gait or _came_through(actor):
        seat = set_out(world, aim.target, actor.stand, AWAY_M if actor.gait else -move)
    else:
        seat = set_out(world, aim.target, actor.stand, move, 1)
    if not _SEATS_M[0] <= seat.top_m <= _SEATS_M[1]:
        limits = f"from {_SEATS_M[0]:g} to {_SEATS_M[1]:g} m"
        raise UserError(f"The {seat.name} is {seat.top_m:.2f} m high, and the figure can sit on what is {limits}.")
    block, front = block_of(seat), seat.front if seat.role == "seat" else nearest_side(seat, actor.stand.spot)
    spot = seat.spot if seat.role == "seat" else block.middle + front * max(block.reach_m(front) - _EDGE_M, 0)
    sitters = [
        name
        for name, each in world.actors.items()
        if any(s.aim == aim for s in (*each.done, *each.ahead, *[section] * (each is actor)))
    ]
    sitters.sort(key=lambda name: ((world.actors[name].start.spot - seat.spot) / front).imag)
    if seat.size[0] > _A_SITTER_M * len(sitters):
        spot += 1j * front * _A_SITTER_M * (sitters.index(actor.figure.name) - (len(sitters) - 1) / 2)
    approach(world, actor, section, [spot - front * move], float(np.angle(front)))
    actor.do(replace(section, fit=Fit(point=point_of(spot, seat.top_m + ON_A_SEAT_M))))


def _lined_up(world: World, actor: Actor, section: Section, spot: complex, way: complex, by: str = "walk") -> None:
    """It gets there along a way, so that it need not stop. The thing beyond the spot is in the way until then."""
    own = (spot - actor.stand.spot) / way
    straight = [spot - way * min(own.real / 2, _RUN_UP_M)] * (own.real > 1 and abs(own.imag) > own.real / 3)
    approach(world, actor, section, [*straight, spot], float(np.angle(way)), by=by)


def _gait_over(actor: Actor, section: Section, way: complex, far_m: float, count: int, step_s: float) -> None:
    own = replace(
        section, fit=Fit(count=count, duration_s=section.duration_s or round(count * step_s / section.speed + 0.4, 1))
    )
    actor.go(
        own,
        actor.stand.spot + way * np.array([0, far_m]),
        float(actor.stand.heading_rad + np.angle(way / actor.stand.ahead)),
    )


def _leap(
    world: World, actor: Actor, section: Section, way: complex, start: complex, end: complex, rise_m: float
) -> None:
    """A jump from a stand."""
    _lined_up(world, actor, section, start, way)
    actor.go(_high_enough(world, section, rise_m, abs(end - start)), np.array([start, end]), actor.stand.heading_rad)


def _high_enough(world: World, jump: Section, rise_m: float, far_m: float | None) -> Section:
    if rise_m > _HIGHEST_JUMP_M:
        raise UserError(f"No body can do that: the limit for a jump onto or over something is {_HIGHEST_JUMP_M:g} m.")
    record = world.library.find(jump.name)
    action = record.performance(jump.seed) if record else jump.action
    action = resized(action, height=round(min(rise_m / _JUMP_M, 2), 1)) if rise_m > _JUMP_M else action
    return replace(jump, action=action, distance_m=far_m and round(far_m, 2), count=1)


def _steppable(thing: Thing, most_m: float) -> None:
    if thing.size[1] > most_m:
        raise UserError(
            f"The {thing.name} is too high: a step takes {most_m:g} m at most, and it is {thing.size[1]:g} m."
        )


def climb(world: World, actor: Actor, section: Section, aim: Aim) -> None:
    thing = set_out(world, aim.target, actor.stand, AWAY_M - 1)
    block, tread_m = block_of(thing), thing.size[2]
    way = -(thing.front if thing.role == "stairs" else nearest_side(thing, actor.stand.spot))
    edge, half_m = block.middle - way * block.reach_m(way), min(block.reach_m(way), LANDING_M)
    if not section.action.gait:
        _leap(world, actor, section, way, edge - 0.5 * way, edge + half_m * way, thing.top_m)
    elif thing.role == "stairs":
        _steppable(thing, _HIGHEST_STEP_M)
        _lined_up(world, actor, section, edge - way * (2.5 * tread_m - 0.04), way)
        far_m = ((edge - actor.stand.spot) / way).real + (thing.steps + 0.6) * tread_m
        _gait_over(actor, section, way, far_m, thing.steps + 2, _RUN_S if is_a_run(section) else 0.62)
    else:
        _steppable(thing, _HIGHEST_STEP_M)
        _lined_up(world, actor, section, edge - 0.55 * way, way)
        far_m = ((edge - actor.stand.spot) / way).real + half_m
        _gait_over(actor, section, way, far_m, 2 + (half_m > 0.55), 0.55 + thing.top_m)
    actor.on = thing.name


def descend(world: World, actor: Actor, section: Section, aim: Aim) -> None:
    if actor.on != aim.target:
        climb(world, actor, replace(unasked(world, actor, "walk", section), aim=Aim("climb", aim.target)), aim)
    thing = world.named(aim.target)
    block, beyond = block_of(thing), actor.stand.spot + 9 * actor.stand.ahead
    way = thing.front if thing.role == "stairs" else nearest_side(thing, beyond)
    turn(world, actor, section, float(np.angle(way)))
    far_m = ((block.middle - actor.stand.spot) / way).real + block.reach_m(way)
    if not section.action.gait:
        end = actor.stand.spot + way * (far_m + 0.6)
        actor.go(
            _high_enough(world, section, 0, far_m + 0.6), np.array([actor.stand.spot, end]), actor.stand.heading_rad
        )
    elif thing.role == "stairs":
        count = round(far_m / thing.size[2]) + 1
        _gait_over(actor, section, way, far_m + 1.2 * thing.size[2], count, _RUN_S if is_a_run(section) else 0.55)
    else:
        _gait_over(actor, section, way, far_m + 0.5, 1 + (far_m > 0.3) + (far_m > 0.8), 0.55 + thing.top_m)
    actor.on = ""


def over(world: World, actor: Actor, section: Section, aim: Aim) -> None:
    """A jump takes off from a run, if there is room for one and no walk was asked for."""
    thing = set_out(world, aim.target, actor.stand, AWAY_M + (not section.action.gait))
    block, way = block_of(thing), -nearest_side(thing, actor.stand.spot)
    half_m, room_m = block.reach_m(way), ((block.middle - actor.stand.spot) / way).real
    if section.action.gait:
        _steppable(thing, _STEPPED_OVER_M)
        _lined_up(world, actor, section, block.middle - way * (half_m + 0.55), way)
        far_m = ((block.middle - actor.stand.spot) / way).real + half_m + 0.65
        _gait_over(actor, section, way, far_m, 3, 0.55 + thing.top_m)
    elif room_m < half_m + _RUN_UP_M or (actor.gait and pace_of(actor.gait.action) < 1.9):
        clear = way * (half_m + 0.5)
        _leap(world, actor, section, way, block.middle - clear, block.middle + clear, thing.top_m)
    else:
        tip = actor.measures.get(section.id, Measure()).tip or 1.2
        _lined_up(world, actor, section, block.middle - way * (tip.real + 0.1), way, "run")
        actor.do(_high_enough(world, section, thing.top_m, None))

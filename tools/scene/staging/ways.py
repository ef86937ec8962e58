"""Getting a figure from where it is to a spot and a facing, by a turn, a gait and a turn as each is needed."""

from collections.abc import Sequence
from math import degrees, radians

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.layout.courses import wrapped_rad
from lamogen.generator.labanlite.layout.flow import is_a_run, way_rad
from lamogen.generator.labanlite.model.plan import Fit, Section, Via
from lamogen.generator.scene.paths import corners_through, lengths_m, path_through, way_of
from lamogen.knowledge_base.written.reaches import step_to
from lamogen.tools.edits.add import section_of
from lamogen.tools.scene.staging.loose import set_out
from lamogen.tools.scene.staging.world import Actor, World

THERE_M, _FACES_RAD = 0.05, radians(8)
_STEP_M, _STEP_RAD, _SHORT_M = 0.55, radians(35), 1.3
_CURVES_RAD, _SPARED_RAD, _DOUBLES_BACK_RAD = radians(65), radians(20), radians(50)
_DOORWAY_M, _BRISK, _WORTH_RUNNING_M = 0.6, 1.35, 1.5


def unasked(world: World, actor: Actor, name: str, section: Section) -> Section:
    """A bridge that leads up to a section."""
    bare = section_of(world.library.get(name), section.seed)
    return replace(bare, id=actor.new_id(section), bridge=True, speed=min(max(section.speed, 0.6), 1.5))


def stand_up(world: World, actor: Actor, section: Section) -> None:
    for record in world.library.bridge(actor.posture, "stand"):
        actor.do(unasked(world, actor, record.name, section))


def turn(world: World, actor: Actor, section: Section, heading_rad: float, least_rad: float = _FACES_RAD) -> None:
    if abs(by := wrapped_rad(heading_rad - actor.stand.heading_rad)) > least_rad:
        stand_up(world, actor, section)
        own = unasked(world, actor, "turn", section)
        own = replace(own, turn_deg=round(degrees(by)), speed=own.speed * _BRISK)
        actor.go(own, np.full(2, actor.stand.spot), actor.stand.heading_rad + by)


def _by(world: World, actor: Actor, via: Via, before: complex, after: complex) -> list[complex]:
    """The spots that take a way by something."""
    if via.target not in world.actors:
        set_out(world, via.target, actor.stand, complex(actor.stand.seen(np.array(before + after) / 2)))
    block, way = world.block(via.target), way_of(after - before)
    thing = world.now.get(via.target)
    if thing and thing.role in ("door", "overhead") and via.relation in ("through", "under"):
        out = thing.front * np.copysign(_DOORWAY_M, ((before - thing.spot) / thing.front).real)
        if thing.role == "door":
            near = abs(before - thing.spot) < 1.5 * _DOORWAY_M
            return [thing.spot + out * (0.3 if near else 1), thing.spot - out]
        aside, room_m = ((before - thing.spot) / thing.front).imag, max(thing.size[0] / 2 - _DOORWAY_M, 0)
        return [thing.spot + 1j * thing.front * np.clip(aside, -room_m, room_m)]
    if via.relation in ("through", "to") and thing and thing.role == "mark":
        return [thing.spot]
    if via.relation in ("behind", "front"):
        return [block.beside(way_of(block.middle - before) * (1 if via.relation == "behind" else -1))]
    out, back = way_of(block.middle - before), way_of(block.middle - after)
    if via.relation == "around" and abs(np.angle(back / out)) < _DOUBLES_BACK_RAD:
        side = 1j if (via.side == "left" if via.side else (back / out).imag >= 0) else -1j
        return [block.beside(each, 0.1) for each in (out * side, way_of(out + back), -back * side)]
    on_the_left = via.side == "left" if via.side else ((block.middle - before) / way).imag < 0
    return [block.beside(way * (1j if on_the_left else -1j), via.gap_m - block.berth_m if via.gap_m else 0.05)]


def _with_dodges(corners: np.ndarray, dodges: Sequence[complex]) -> np.ndarray:
    for spot in dodges:
        detours = abs(corners[:-1] - spot) + abs(corners[1:] - spot) - abs(np.diff(corners))
        corners = np.insert(corners, detours.argmin() + 1, spot)
    return corners


def corners_to(world: World, actor: Actor, spots: Sequence[complex], vias: Sequence[Via], *but: str) -> np.ndarray:
    """`but` names the things that are not in the way."""
    way, last = [actor.stand.spot], actor.done[-1].aim if actor.done else None
    vias = [via for via in vias if not world.is_under_way(via.target)]  # Those are dodged.
    if last and last.use == "open" and all(via.target != last.target for via in vias):
        door = world.named(last.target)  # What lies beyond a door that was just opened is reached through it.
        beyond = ((way[0] - door.spot) / door.front).real * ((spots[0] - door.spot) / door.front).real < 0
        vias = [*[Via(door.name)] * bool(beyond), *vias]
    for via, following in zip(vias, [*vias[1:], None], strict=False):
        known = following and following.target in (*world.now, *world.actors)
        way += _by(
            world, actor, via, way[-1], world.block(following.target).middle if following and known else spots[0]
        )
    passed = (via.target for via in vias if via.relation in ("through", "under"))
    passed = (name for name in passed if name in world.now and world.now[name].role in ("door", "overhead"))
    return corners_through([*way, *spots], world.blocks(actor.on, *but, *passed))


def _step(actor: Actor, section: Section, spot: complex, heading_rad: float) -> None:
    by = wrapped_rad(heading_rad - actor.stand.heading_rad)
    by, move = by * (abs(by) < _STEP_RAD), actor.stand.seen(np.array(spot))
    action = step_to(round(float(move.imag), 1), round(float(move.real), 1), round(degrees(by), -1))
    step = Section(id=actor.new_id(section), name="step", action=action, bridge=True)
    actor.go(step, np.array([actor.stand.spot, spot]), actor.stand.heading_rad + by)


def walk(
    world: World, actor: Actor, gait: Section, lead: Section, corners: np.ndarray, heading_rad: float | None
) -> None:
    """`lead` is the section that any turns are bridges to."""
    corners, swing = _with_dodges(corners, actor.dodges.get(gait.id, ())), np.exp(1j * way_rad(gait))
    first, last = (way_of(leg) for leg in np.diff(corners)[[0, -1]])
    off = wrapped_rad(np.angle(first / swing) - actor.stand.heading_rad)
    going = bool(actor.done and actor.done[-1].action.gait)
    if abs(off) > _CURVES_RAD * (1.6 if going else 0.6 if lengths_m(corners)[-1] < _SHORT_M else 1):
        turn(world, actor, lead, actor.stand.heading_rad + off - np.copysign(_SPARED_RAD, off))
    curves = heading_rad is not None and abs(wrapped_rad(heading_rad - np.angle(last / swing))) < _CURVES_RAD
    last = np.exp(1j * heading_rad) * swing if heading_rad is not None and curves else last
    path = path_through(corners, actor.stand.ahead * swing, last)
    turned = np.unwrap(np.angle(np.r_[1, np.diff(path) / swing / actor.stand.ahead, last / swing / actor.stand.ahead]))
    actor.go(replace(gait, id=gait.id or actor.new_id(lead)), path, actor.stand.heading_rad + turned[-1])
    if heading_rad is not None:
        turn(world, actor, lead, heading_rad)


def approach(
    world: World,
    actor: Actor,
    section: Section,
    spots: Sequence[complex],
    heading_rad: float | None,
    but: str = "",
    by: str = "walk",
) -> None:
    """Through some spots to the last, in the gait that was asked for if there is one, and else `by` this one."""
    gait, actor.gait = actor.gait, None
    aims = [each.aim for each in (gait, None if section is gait else section) if each and each.aim]
    vias = [via for aim in aims for via in aim.via if (aim.use, via.relation) != ("meet", "to")]
    corners = corners_to(world, actor, spots, vias, but)
    if len(corners) > 1:
        stand_up(world, actor, section)
        corners[0] = actor.stand.spot
    if len(corners) > 1 and (gait or lengths_m(corners)[-1] > _STEP_M):
        moves = [each for each in actor.done[-2:] if each.action.gait or not (each.aim and each.aim.use == "over")]
        runs = by == "walk" and moves and is_a_run(moves[-1]) and lengths_m(corners)[-1] > _WORTH_RUNNING_M
        own = gait or replace(unasked(world, actor, "run" if runs else by, section), id="")
        walk(
            world,
            actor,
            own,
            section,
            _with_dodges(corners, () if gait else actor.dodges.get(section.id, ())),
            heading_rad,
        )
        return
    if gait:
        actor.go(replace(gait, fit=Fit(count=1)), np.full(2, actor.stand.spot), actor.stand.heading_rad)
    elif len(corners) > 1:
        _step(actor, section, spots[-1], actor.stand.heading_rad if heading_rad is None else heading_rad)
    if heading_rad is not None:
        turn(world, actor, section, heading_rad)

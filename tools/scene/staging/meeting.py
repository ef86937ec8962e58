"""Two figures come face to face, to stand there, to greet each other or to hand something over."""

from collections.abc import Sequence
from math import radians

import numpy as np
from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.courses import wrapped_rad
from lamogen.generator.labanlite.model.plan import Aim, Fit, Section
from lamogen.generator.scene.paths import way_of
from lamogen.knowledge_base.written.reaches import HIGHEST_M
from lamogen.tools.scene.staging.going import AWAY_M, point_of
from lamogen.tools.scene.staging.handling import free_side, in_hand, side_for, written
from lamogen.tools.scene.staging.loose import set_out
from lamogen.tools.scene.staging.measures import Measure
from lamogen.tools.scene.staging.ways import approach, turn
from lamogen.tools.scene.staging.world import Actor, World

_NEAR_ENOUGH_M, _NEAR_ENOUGH_RAD, _CLEAR_M = 0.16, radians(12), 0.25
_HANDED_M, _HUG_M, _ARMS_LENGTH_M = 1.1, 0.48, 0.4
_REACH_M = ((0.6, 0.9, 1.7, 2.0), (0.3, 0.55, 0.55, 0.34))
"""At each height, how far ahead a hand gets."""

Pair = Sequence[tuple[Actor, Section]]


def _tip_m(actor: Actor, section: Section, aim: Aim) -> float:
    """How far it stands from where they meet."""
    if section.action.gait:
        return (aim.gap_m or _HANDED_M) / 2
    if section.side == "both" and not section.action.to_a_point:
        return _HUG_M / 2
    own_m = max(0.92 * (actor.measures.get(section.id, Measure()).tip or 0.5).real, _ARMS_LENGTH_M)
    own_m = _HANDED_M / 2 if section.action.to_a_point else own_m
    return min(own_m, float(np.interp(aim.up_m, *_REACH_M))) if aim.up_m else own_m


def _join(world: World, actor: Actor, section: Section, aim: Aim, middle: complex) -> None:
    up_m = aim.up_m or _HANDED_M
    if up_m > HIGHEST_M + 0.1:
        raise UserError(f"That is out of reach: it is {up_m:.2f} m up, and a figure reaches {HIGHEST_M:g} m.")
    if aim.held:
        thing = world.named(aim.held)
        side = actor.hands.pop(thing.name) if aim.use == "give" else free_side(actor, side_for(section, thing))
        written(world, actor, section, side, middle, up_m, thing.size[0] / 2)
        if aim.use == "receive":
            actor.hands[thing.name], world.now[thing.name] = side, replace(thing, on=actor.figure.name)
    elif not section.action.gait:
        touches = section.side != "both" and bool(section.action.tracks) and section.side is not None
        actor.do(replace(section, fit=Fit(point=point_of(middle, up_m)) if touches else None))


def meet(world: World, pair: Pair) -> None:
    """At the place that they go `to`. Else each goes half of the way, unless only one was told to or the other sits."""
    aims = [section.aim or Aim("meet") for _, section in pair]
    for (actor, section), aim in zip(pair, aims, strict=True):
        if aim.use == "give":
            in_hand(world, actor, section, aim.held)
    spots, goes = [actor.stand.spot for actor, _ in pair], [bool(a.gait) or s.action.gait for a, s in pair]
    goes = goes if any(goes) else [actor.posture == "stand" for actor, _ in pair]
    way, tips = way_of(spots[1] - spots[0]), [_tip_m(*own, aim) for own, aim in zip(pair, aims, strict=True)]
    spare_m = abs(spots[1] - spots[0]) - sum(tips)
    middle = spots[0] + way * (tips[0] + spare_m * (goes[0] / sum(goes) if any(goes) else 0.5))
    for via in (via for via in aims[0].via if via.relation == "to" and via.target not in world.actors):
        middle = set_out(world, via.target, pair[0][0].stand, AWAY_M).spot
    stands, blocks = middle + way * np.array([-tips[0], 0, tips[1]]), world.blocks(*(actor.on for actor, _ in pair))
    asides = 1j * way * np.outer(np.arange(0, 3, 0.3), (1, -1)).ravel()
    aside = next((by for by in asides if all(each.gaps_m(stands + by).min() > _CLEAR_M for each in blocks)), 0)
    aside *= all(actor.posture == "stand" for actor, _ in pair)
    middle += aside
    for (actor, section), aim, tip_m, facing, moves in zip(pair, aims, tips, (way, -way), goes, strict=True):
        actor.gait = section if section.action.gait else actor.gait
        heading_rad = actor.stand.heading_rad + wrapped_rad(np.angle(facing) - actor.stand.heading_rad)
        if actor.gait or aside or (abs(spare_m) > _NEAR_ENOUGH_M and (moves or not any(goes))):
            approach(world, actor, section, [middle - facing * tip_m], heading_rad)
        elif actor.posture == "stand":
            turn(world, actor, section, heading_rad, _NEAR_ENOUGH_RAD)
        _join(world, actor, section, aim, middle)

"""One pass over every figure's sections, which puts in the ways between them."""

from collections.abc import Callable

from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.shapes import mirrored_part
from lamogen.generator.labanlite.layout.parts import steps_like_a_gait
from lamogen.generator.labanlite.model.plan import Aim, Fit, Section
from lamogen.generator.scene.kinds import kind_named
from lamogen.generator.scene.things import MAX_THINGS, Thing
from lamogen.tools.scene.staging import going, handling
from lamogen.tools.scene.staging.loose import put_at, set_out, set_out_the_fixed
from lamogen.tools.scene.staging.meeting import meet
from lamogen.tools.scene.staging.ways import unasked
from lamogen.tools.scene.staging.world import Actor, World

SPARE_CHAIR = "spare chair"
"""One that nobody has named, under a figure that sits."""
CATCH = "catch"
"""The name of a taking of what is thrown."""
JOINT_USES = ("meet", "give", "receive")
_APPROACHED = ("sit", "take", "put", "touch", "open", "close", "push", "climb", "over", *JOINT_USES)
_ON_THE_SPOT = ("face", "look", "point", "pose", "descend", "throw")
_USES: dict[str, Callable[[World, Actor, Section, Aim], None]] = {
    **dict.fromkeys(("face", "look", "point"), going.face),
    **{use: getattr(going, use) for use in ("go", "sit", "climb", "descend", "over")},
    **{use: getattr(handling, use) for use in ("take", "put", "touch", "throw", "push", "close")},
    "open": handling.open_,
    "pose": lambda world, actor, section, aim: actor.do(section),
}
_SAME_SEAT_M, _IN_REACH_M, _SEATED_M = 0.3, 1.0, 0.435


def _leads_up(world: World, gait: Section, following: Section | None) -> bool:
    """Whether a gait is only the way to what is done next, as in "walk to the chair and sit on it"."""
    then, aim = following and following.aim, gait.aim or Aim("go")
    if not (then and then.use in _APPROACHED and aim.use == "go" and steps_like_a_gait(gait.action)):
        return False
    if gait.count or gait.distance_m or gait.turn_deg or gait.bearing_deg or (gait.duration_s and not aim.target):
        return False
    goal = then.held if then.use == "push" else then.target
    near = (goal, thing.on if (thing := world.opening.get(goal)) else goal, "")
    return aim.target in near and aim.relation in ("to", "front") and (bool(aim.target) or gait.direction == "forward")


def _seated(world: World, actor: Actor, section: Section) -> Section:
    """A figure that is only told to sit takes the nearest seat that has a place."""
    seats = [
        thing for thing in world.opening.values() if thing.role == "seat" and not thing.name.startswith(SPARE_CHAIR)
    ]
    sits = section.action.starts == "stand" and section.action.ends == "sit" and not (section.under_way or section.aim)
    others = (s.aim.target for each in world.actors.values() if each is not actor for s in each.done[-1:] if s.aim)
    if not sits or section.action.verbatim or not (free := [each for each in seats if each.name not in {*others}]):
        return section
    return replace(section, aim=Aim("sit", min(free, key=lambda seat: abs(seat.spot - actor.stand.spot)).name))


def _spare_chair(world: World, actor: Actor) -> None:
    spot, seats = actor.stand.spot, [thing for thing in world.now.values() if thing.role == "seat"]
    if all(abs(seat.spot - spot) > _SAME_SEAT_M for seat in seats) and len(world.opening) < MAX_THINGS:
        number = sum(seat.name.startswith(SPARE_CHAIR) for seat in seats)
        wide, _, deep = kind_named("chair").size
        chair = Thing(SPARE_CHAIR + f" {number + 1}" * bool(number), "chair", (wide, _SEATED_M, deep), loose=True)
        world.opening[chair.name] = put_at(chair, spot, front=actor.stand.ahead)
        world.now[chair.name] = replace(world.opening[chair.name], on=actor.figure.name)


def _starts_seated(world: World, actor: Actor, section: Section) -> Section:
    """On the seat that is there, or on one that has no place yet."""
    seats = [each for each in world.opening.values() if each.role == "seat" and not each.name.startswith(SPARE_CHAIR)]
    there = [each for each in seats if each.name in world.now and abs(each.spot - actor.stand.spot) < _SAME_SEAT_M]
    if not (seat := next(iter(there or [each for each in seats if each.name not in world.now]), None)):
        _spare_chair(world, actor)
        return section
    seat = set_out(world, seat.name, actor.stand, 0j, 1)
    return replace(section, fit=Fit(point=going.point_of(actor.stand.spot, seat.top_m + going.ON_A_SEAT_M)))


def _steps_down(world: World, actor: Actor, section: Section, aim: Aim) -> None:
    """From what it stands on, to get to anything that is not within reach there."""
    name = aim.held if aim.use == "push" else aim.target
    placed = name in world.actors or name in world.now
    far = placed and abs(world.block(name).middle - actor.stand.spot) > _IN_REACH_M
    if actor.on and aim.use not in _ON_THE_SPOT and far:
        down, walk = Aim("descend", actor.on), unasked(world, actor, "walk", section)
        going.descend(world, actor, replace(walk, id=f"{section.id}d", aim=down), down)


def _with_what_is_held(world: World, actor: Actor, section: Section) -> Section:
    """An action that mimes a thing is done with the hand that really has one."""
    record = world.library.find(section.name)
    mimed = ((record and record.approximates) or "").split()
    sides = [side for name, side in actor.hands.items() if world.named(name).kind in mimed]
    return mirrored_part(section) if {section.side, *sides[:1]} == {"left", "right"} else section


def _advance(world: World, actor: Actor) -> None:
    section = actor.ahead.pop(0)
    if section.bridge and actor.done and section.action.starts not in ("any", actor.posture):
        return  # It has stood up already, to reach something.
    actor.ahead[:1] = [_seated(world, actor, each) for each in actor.ahead[:1]]
    section, sat = _seated(world, actor, section), actor.posture == "sit" and bool(actor.done)
    if aim := section.aim:
        if aim.use == "go" and aim.held:
            handling.in_hand(world, actor, section, aim.held)
        _steps_down(world, actor, section, aim)
    if _leads_up(world, section, next(iter(actor.ahead), None)):
        actor.gait = section
    elif aim:
        _USES[aim.use](world, actor, section, aim)
    else:
        if (
            not actor.done
            and not section.action.verbatim
            and (section.action.starts == "sit" or (section.under_way and section.action.ends == "sit"))
        ):
            section = _starts_seated(world, actor, section)
        actor.do(_with_what_is_held(world, actor, section))
        if actor.posture == "sit" and not (sat or section.action.verbatim):
            _spare_chair(world, actor)


def _partner(world: World, actor: Actor) -> Actor | None:
    """The figure that it must do its next section with, if that has one for it."""
    aim = actor.ahead[0].aim
    other = world.actors.get(aim.target) if aim and aim.use in JOINT_USES else None
    aims = (each.aim for each in other.ahead) if other else ()
    return other if any(each and each.use in JOINT_USES and each.target == actor.figure.name for each in aims) else None


def _waits(world: World, actor: Actor) -> bool:
    pin, aim = actor.ahead[0].pin, actor.ahead[0].aim
    if aim and actor.ahead[0].name == CATCH and world.flying.get(aim.target) != actor.figure.name:
        aims = (each.aim for other in world.actors.values() if other is not actor for each in other.ahead)
        return any(each and (each.use, each.target) == ("throw", actor.figure.name) for each in aims)
    if pin and pin.cue and pin.moment == "start":  # It is still there when the blow lands.
        theirs = (each for other in world.actors.values() if other is not actor for each in other.ahead)
        aims = (each.aim for each in theirs if each.aim and each.pin and each.pin.cue == pin.cue)
        if any((each.use, each.target) == ("touch", actor.figure.name) for each in aims):
            return True
    other = world.actors.get(pin.after[0]) if pin and pin.after else None
    return bool(pin and pin.after and other and any(each.id == pin.after[1] for each in other.ahead))


def block(world: World) -> None:
    """The figures take turns, so that each knows about where the others are."""
    set_out_the_fixed(world)
    for thing in list(world.now.values()):
        if actor := world.actors.get(thing.on):
            actor.hands[thing.name] = handling.side_to_hold(actor, thing)
    while busy := [actor for actor in world.actors.values() if actor.ahead]:
        left = sum(len(actor.ahead) for actor in busy)
        for actor in (actor for actor in busy if actor.ahead and not _waits(world, actor)):
            aim, other = actor.ahead[0].aim, _partner(world, actor)
            if other and _partner(world, other) is actor and not _waits(world, other):
                meet(world, [(each, each.ahead.pop(0)) for each in (actor, other)])
            elif not other and aim and aim.use in JOINT_USES:
                actor.ahead[0] = replace(
                    actor.ahead[0], aim=Aim("go" if actor.ahead[0].action.gait else "face", aim.target)
                )
                _advance(world, actor)
            elif not other:
                _advance(world, actor)
        if left == sum(len(actor.ahead) for actor in busy):
            raise UserError("The figures are each waiting for another, so none can go on. Change the order of one.")
    first = next(iter(world.actors.values()))
    for name in list(world.opening):
        set_out(world, name, first.start, going.AWAY_M * complex(0.7, 0.7))

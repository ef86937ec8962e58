"""What can be wrong with a scene: its names, and what its things, figures, aims and pins refer to."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from lamogen.generator.body.skeleton import NAMES
from lamogen.generator.labanlite.model.plan import Aim, Figure, Fit, Layer, Part, Pin, Plan, Scene, Section
from lamogen.generator.scene.kinds import kinds
from lamogen.generator.scene.things import Thing

_POSE_NUMBERS = 1 + 3 * len(NAMES)
_LONGEST_NAME, _HIGHEST_M, _WIDEST_RAD, _FARTHEST_M = 40, 10, 7, 50_000
_AT_A_DOOR = ("open", "close")
_AT_A_THING = ("sit", "take", *_AT_A_DOOR, "climb", "descend", "over")
_AT_A_FIGURE = ("give", "receive", "meet")
_UNTARGETED = ("go", "put", "throw", "push", "pose")
_HOLDING = ("put", "give", "receive", "throw", "push")
_LAYERED = ("look", "point")


class Fault(NamedTuple):
    culprit: object
    """The very value that has it, by which a text finds its line."""
    where: str
    what: str


def _unknown(name: str, noun: str, known: Sequence[str]) -> Iterator[str]:
    if name not in known:
        yield f"{name[:40]!r} is no {noun}. " + (f"They are {', '.join(known)}" if known else "There is none")


def _names(values: Iterable[Thing | Figure]) -> list[str]:
    return [each.name for each in values]


def _circle(name: str, links: Mapping[str, str]) -> str:
    """The names on the way from one back to itself, or nothing."""
    way = [name]
    while way[-1] in links and way[-1] not in way[:-1]:
        way.append(links[way[-1]])
    return " → ".join(way) if name in way[1:] else ""


def kind_fault(kind: str) -> str | None:
    return next(_unknown(kind, "kind of thing", list(kinds())), None)


def _of_name(value: Thing | Figure, earlier: Sequence[Thing | Figure]) -> Iterator[str]:
    if not value.name.strip() or len(value.name) > _LONGEST_NAME or not value.name.isprintable():
        yield f"a name has from 1 to {_LONGEST_NAME} printable characters"
    if value.name in _names(earlier):
        yield f"each thing and figure needs a name of its own, but {value.name!r} is used twice"


def _of_thing(thing: Thing, scene: Scene) -> Iterator[str]:
    yield from filter(None, [kind_fault(thing.kind)])
    if thing.on:
        yield from _unknown(thing.on, "thing or figure", _names((*scene.things, *scene.figures)))
    if circle := _circle(thing.name, {each.name: each.on for each in scene.things}):
        yield f"it cannot be on itself: {circle}"


def _of_plan(figure: Figure, first: bool) -> Iterator[str]:
    if first and figure.plan:
        yield "the first figure's plan is the one that holds the scene, so it has no other"
    if not (first or figure.plan):
        yield "each figure after the first needs a plan"
    if figure.plan and figure.plan.scene:
        yield "its plan cannot have a scene of its own"


def _of_leader(name: str, leader: str, scene: Scene) -> Iterator[str]:
    yield from _unknown(leader, "figure", _names(scene.figures))
    if circle := _circle(name, {each.name: each.like.leader for each in scene.figures if each.like}):
        yield f"it cannot go by itself: {circle}"


def _of_pose(aim: Aim) -> Iterator[str]:
    if aim.use != "pose":
        yield from [f"{aim.use!r} takes no pose"] * bool(aim.pose)
    elif len(aim.pose) != _POSE_NUMBERS:
        yield f"a pose has {_POSE_NUMBERS} numbers, the pelvis's height and 3 for each joint, not {len(aim.pose)}"
    elif not (abs(aim.pose[0]) <= _HIGHEST_M and all(abs(angle) <= _WIDEST_RAD for angle in aim.pose[1:])):
        yield f"a pose's height is a number up to {_HIGHEST_M} m, and its angles are up to {_WIDEST_RAD} radians"


def _of_aim(aim: Aim, scene: Scene, actor: str) -> Iterator[str]:
    """`actor` is the name of the figure whose aim it is."""
    things, others = _names(scene.things), [name for name in _names(scene.figures) if name != actor]
    if not (aim.target or aim.use in _UNTARGETED or (aim.use == "face" and aim.facing_deg is not None)):
        yield f"{aim.use!r} needs a target"
    elif aim.use in _AT_A_THING:
        yield from _unknown(aim.target, "thing", things)
    elif aim.use in _AT_A_FIGURE:
        yield from _unknown(aim.target, "other figure", others)
    elif aim.target:
        yield from _unknown(aim.target, "thing or other figure", [*things, *others])
    for name in (*filter(None, [aim.faces]), *(via.target for via in aim.via)):
        yield from _unknown(name, "thing or figure", [*things, *_names(scene.figures)])
    if aim.use in _AT_A_DOOR:
        yield from _unknown(aim.target, "door", _names(each for each in scene.things if each.role == "door"))
    if aim.held:
        yield from _unknown(aim.held, "thing", things)
    elif aim.use in _HOLDING:
        yield f"{aim.use!r} needs the thing that is held"
    if aim.part:
        yield from _unknown(aim.part, "joint", NAMES)
    yield from _of_pose(aim)


def _of_pin(pin: Pin, others: Mapping[str, Plan]) -> Iterator[str]:
    if pin.after:
        name, id = pin.after
        yield from _unknown(name, "other figure", list(others))
        if name in others:
            yield from _unknown(id, f"section of {name}", [section.id for section in others[name].sections])


def _of_fit(fit: Fit) -> Iterator[str]:
    if len(fit.course) == 1 or not all(abs(value) <= _FARTHEST_M for spot in fit.course for value in spot):
        yield f"a course has two spots or more, of numbers up to {_FARTHEST_M:,} m"


def _of_part(part: Part, scene: Scene, actor: str, others: Mapping[str, Plan]) -> Iterator[Fault]:
    where = f"of {part.name!r} (id {part.id!r}{f', figure {actor!r}' * bool(others)})"
    if part.aim:
        if isinstance(part, Layer) and part.aim.use not in _LAYERED:
            yield Fault(part.aim, f"The aim {where}", f"a layer's aim is one of {', '.join(_LAYERED)}")
        yield from (Fault(part.aim, f"The aim {where}", what) for what in _of_aim(part.aim, scene, actor))
    if isinstance(part, Section) and part.pin:
        yield from (Fault(part.pin, f"The pin {where}", what) for what in _of_pin(part.pin, others))
    if isinstance(part, Section) and part.fit:
        yield from (Fault(part.fit, f"The fit {where}", what) for what in _of_fit(part.fit))


def _faults(plan: Plan) -> Iterator[Fault]:
    """Each check relies on those before it, so only the first fault may be drawn."""
    scene = plan.scene or Scene()
    named: tuple[Thing | Figure, ...] = (*scene.figures, *scene.things)
    for at, each in enumerate(named):
        where = f"The {type(each).__name__.lower()} {each.name[:40]!r}"
        yield from (Fault(each, where, what) for what in _of_name(each, named[:at]))
    for thing in scene.things:
        yield from (Fault(thing, f"The thing {thing.name!r}", what) for what in _of_thing(thing, scene))
    for at, figure in enumerate(scene.figures):
        where = f"The figure {figure.name!r}"
        yield from (Fault(figure, where, what) for what in _of_plan(figure, not at))
        if like := figure.like:
            yield from (Fault(like, where, what) for what in _of_leader(figure.name, like.leader, scene))
    plans = {figure.name: figure.plan or plan for figure in scene.figures}
    for actor, own in plans.items():
        others = {name: each for name, each in plans.items() if name != actor}
        for part in (*own.sections, *own.layers):
            yield from _of_part(part, scene, actor, others)


def scene_fault(plan: Plan) -> Fault | None:
    """The first. A plan with no scene is taken to be on an empty stage."""
    return next(_faults(plan), None)

"""A take's things and pinned moments, as the stage and the timeline draw them."""

from collections.abc import Iterator, Sequence
from itertools import count, takewhile

from lamogen.generator.labanlite.model.plan import Aim, Part, Scene, Section
from lamogen.generator.performing.scene.contacts import contacts_of
from lamogen.generator.performing.scene.holds import holds_of
from lamogen.generator.performing.take import Take
from lamogen.generator.render.colours import tint
from lamogen.generator.scene.props import Prop
from lamogen.generator.scene.things import Thing, spots_of
from lamogen.tools.scene.cast import name_of
from lamogen.tools.scene.staging.blocking import SPARE_CHAIR
from lamogen.tools.scene.staging.timing import pinned_in
from lamogen.tools.wording.aims import called
from lamogen.ui.server.clips import View, flight_view

_FIRST_TINT = "#358ea2"
"""The mannequin's own top."""
_NEVER_SCREENS = ("mark", "seat", "portable")
_NOT_USES = ("go", "face", "take", "receive")
"""Of their target. Taking a thing shows as holding it."""


def label_of(name: str, scene: Scene) -> str:
    return called(name, scene).removeprefix("the ")


def free_names(noun: str, scene: Scene) -> Iterator[str]:
    return (name for number in count(1) if (name := f"{noun} {number}") not in scene.names)


def _bearers(thing: Thing, scene: Scene) -> list[str]:
    """Its own name, that of what it stands on, and so on down."""
    names = [thing.name]
    while (each := scene.thing(names[-1])) and each.on not in ("", *names):
        names.append(each.on)
    return names


def _movable(thing: Thing, scene: Scene) -> View | None:
    """With the `place` call that shifts it. None if a figure holds it from the start, or no call can name it."""
    if scene.figure(thing.on) is not None or name_of(thing.name) != thing.name:
        return None
    name = thing.name
    if name.startswith(SPARE_CHAIR):  # Nobody walks to a chair until it has a name.
        name = next(free_names("chair", scene)) if "chair" in scene.names else "chair"
    call = {"thing": name, "of": name, "was": thing.name * (name != thing.name), "facing": str(thing.facing_deg)}
    return {"name": thing.name, "label": called(name, scene), "base": thing.place[1], "call": call}


def _prop_view(prop: Prop, scene: Scene) -> View:
    """A part of a thing, such as a door's leaf, has no label, and is dragged with the whole."""
    thing = scene.thing(prop.name)
    whole = thing or scene.thing(prop.name.rpartition(" ")[0])
    return {
        "name": label_of(prop.name, scene) if thing else "",
        "thing": whole and _movable(whole, scene),
        "rest": thing and thing.place,
        "goesWith": _bearers(whole, scene) if whole else [],
        "colour": prop.colour,
        "screens": not thing or thing.role not in _NEVER_SCREENS,
        "solids": [[shape, centre.round(4).tolist(), size.round(4).tolist()] for shape, centre, size in prop.solids],
        **flight_view(prop),
    }


def _aim_of(own: Take, part: Part, scene: Scene) -> Aim | None:
    """A figure that only sits down has the seat under it."""
    seats = [thing for thing in scene.things if thing.role == "seat"]
    if part.aim or not seats or (part.action.starts, part.action.ends) != ("stand", "sit"):
        return part.aim
    spot = spots_of(own.motion.root[: own.frames(part.id).stop][-1])
    return Aim("sit", min(seats, key=lambda seat: abs(seat.spot - spot)).name)


def _used_until_s(own: Take, part: Part, aim: Aim) -> float:
    """A seat is in use for as long as the figure stays on it."""
    last = part
    if isinstance(part, Section) and aim.use == "sit":
        later = own.plan.sections[own.plan.sections.index(part) + 1 :]
        *_, last = part, *takewhile(lambda each: each.action.ends in ("sit", "any") and not each.action.gait, later)
    return own.score.spans[last.id].end_s


def _uses(own: Take, who: int, scene: Scene) -> Iterator[tuple[str, View]]:
    """One figure's, each with the name of its thing."""
    fps = own.motion.fps
    for hold in holds_of(scene, scene.figures[who].name, list(contacts_of(own.plan, own.guide))):
        first, last = hold.frames(len(own.motion)).start, hold.left.first if hold.left else len(own.motion)
        yield hold.thing.name, {"text": "held", "who": who, "start": first / fps, "end": last / fps}
    for part in (*own.plan.sections, *own.plan.layers):
        if (aim := _aim_of(own, part, scene)) and aim.use not in _NOT_USES:
            span = {"start": own.score.spans[part.id].start_s, "end": _used_until_s(own, part, aim)}
            for name in {aim.target, aim.held if aim.use == "push" else aim.target}:
                yield name, {"text": part.name, "who": who, **span}


def _pins(own: Take, who: int) -> Iterator[View]:
    """`due` is the time that was asked for, if the moment misses it."""
    for _, section, time_s in pinned_in(own.plan):
        due_s = section.pin.at_s if section.pin else None
        missed = due_s is not None and abs(due_s - time_s) > 0.6 / own.motion.fps
        yield {"text": section.name, "who": who, "time": round(time_s, 3), "due": due_s if missed else None}


def scene_view(take: Take, props: Sequence[Prop]) -> View | None:
    """`who` counts the figures from 0."""
    if not (scene := take.plan.scene):
        return None
    uses: dict[str, list[View]] = {thing.name: [] for thing in scene.things}
    for who, own in enumerate(take.cast):
        for name, use in _uses(own, who, scene):
            uses.get(name, []).append(use)
    return {
        "figures": [
            {"name": label_of(figure.name, scene), "tint": tint(who) if who else _FIRST_TINT}
            for who, figure in enumerate(scene.figures)
        ],
        "props": [_prop_view(prop, scene) for prop in props],
        "uses": [{"name": label_of(name, scene), "spans": spans} for name, spans in uses.items() if spans],
        "pins": [pin for who, own in enumerate(take.cast) for pin in _pins(own, who)],
    }

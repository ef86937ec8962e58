"""A plan with its scene, and the difference between two, in sentences."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from lamogen.generator.labanlite.model.plan import Figure, Plan, Scene, Section
from lamogen.generator.scene.things import Thing
from lamogen.tools.wording.aims import called, facing_words
from lamogen.tools.wording.changes import changes
from lamogen.tools.wording.grammar import listed, sentence
from lamogen.tools.wording.plans import plan_words

_LIKES = {"unison": "moves in unison with", "mirror": "is the mirror image of", "follow": "follows"}
_MOST_MARKS = 4
_SIZED = ("seat", "surface", "obstacle", "portable")


def where_words(left_m: float, ahead_m: float) -> str:
    ways = ((ahead_m, "ahead", "behind"), (left_m, "to the left", "to the right"))
    return (
        listed(f"{round(abs(far), 2):g} m {one if far > 0 else other}" for far, one, other in ways if abs(far) > 0.005)
        or "at the start"
    )


def _are_several(thing: Thing) -> bool:
    return thing.name.endswith("s") and not thing.name.endswith(("ss", "us"))


def _is(thing: Thing) -> str:
    return f"{called(thing.name)} {'are' if _are_several(thing) else 'is'}"


def _states(thing: Thing, scene: Scene) -> dict[str, str]:
    """What can be said of it, each to follow "is"."""
    wide, high, deep = thing.size
    up_m = thing.centre[1] if thing.role == "mounted" else thing.place[1]
    held = scene.figure(thing.on) is not None
    return {
        "place": "in hand from the start" if held else where_words(thing.place[0], thing.place[2]),
        "on": "" if held else f"on {called(thing.on)}" if thing.on else "",
        "up": f"{up_m:.3g} m up" if up_m and (not thing.on or thing.role == "mounted") else "",
        "high": f"{thing.steps} steps of {high:.3g} m" if thing.role == "stairs" else f"{high:.3g} m high",
        "size": f"{wide:.3g} m wide and {deep:.3g} m deep",
        "facing": f"facing {facing_words(thing.facing_deg)}",
        "handle": f"handled {thing.handle[1]:.3g} m up on the {'right' if thing.handle[0] > 0 else 'left'}",
    }


def thing_words(thing: Thing, scene: Scene) -> str:
    states, usual = _states(thing, scene), thing.type.size
    shown = [
        "place",
        "on",
        "up",
        *["high"] * (thing.role == "stairs" or (thing.role in _SIZED and thing.size[1] != usual[1])),
    ]
    shown += ["size"] * (thing.size[::2] != usual[::2])
    return f"{_is(thing)} {', '.join(filter(None, map(states.get, shown)))}"


def _set_out(things: Sequence[Thing], scene: Scene) -> Iterator[str]:
    marks = [thing for thing in things if thing.role == "mark"]
    many = marks * (len(marks) > _MOST_MARKS)
    yield from (thing_words(thing, scene) for thing in things if thing not in many)
    if many:
        yield f"there are {len(many)} new marks, and the last is {_states(many[-1], scene)['place']}"


def _figure_words(figure: Figure, scene: Scene) -> str:
    said = [f"starts {where_words(*figure.place)}, facing {facing_words(figure.facing_deg)}"] * bool(
        any(figure.place) or figure.facing_deg
    )
    if like := figure.like:
        how = "moves in canon with" if like.how == "unison" and like.delay_s else _LIKES[like.how]
        said.append(f"{how} {called(like.leader, scene)}" + f", {like.delay_s:.3g} s later" * bool(like.delay_s))
    return (
        f"{called(figure.name, scene) if len(scene.figures) > 1 else 'the figure'} {', and '.join(said)}"
        if said
        else ""
    )


def _as_asked(plan: Plan, scene: Scene) -> Plan | None:
    """Without what staging adds. It has the scene, so that its words can tell a figure from a thing."""

    def asked(section: Section) -> Section:
        faces = section.aim and section.aim.use == "face"
        return replace(section, fit=None, **({"turn_deg": None, "direction": None} if faces else {}))

    kept = (each for each in plan.sections if not each.bridge or (each.action.starts != each.action.ends))
    sections = tuple(asked(each) if each.fit else each for each in kept)
    if sections == plan.sections and len(scene.figures) == 1:
        return plan
    return replace(plan, sections=sections, scene=scene) if any(not each.bridge for each in sections) else None


def _by(figure: Figure, scene: Scene, words: str) -> str:
    return sentence(f"{called(figure.name, scene)}: {words[0].lower()}{words[1:]}") if len(scene.figures) > 1 else words


def whole_words(plan: Plan) -> str:
    if not (scene := plan.scene):
        return plan_words(plan)
    said = list(_set_out([thing for thing in scene.things if not thing.loose], scene))
    said = [sentence(each) for each in (*said, *(_figure_words(figure, scene) for figure in scene.figures)) if each]
    for figure, own in zip(scene.figures, plan.cast, strict=True):
        if not figure.like and (asked := _as_asked(own, scene)):
            said.append(_by(figure, scene, plan_words(asked)))
    return " ".join(said) or "The figure stands and waits."


def assumptions(before: Plan | None, after: Plan) -> Iterator[str]:
    """Of the things that have been given a place unasked."""
    old = {thing.name for thing in before.scene.things} if before and before.scene else set()
    for thing in after.scene.things if after.scene else ():
        if thing.loose and thing.name not in old:
            states = _states(thing, after.scene or Scene())
            where = states["on"] or states["place"]
            where = "where the figure sits" if thing.name.startswith("spare") else where
            name = called(thing.name).removeprefix("the ")
            article = "" if _are_several(thing) or name == called(thing.name) else "an " if name[0] in "aeiou" else "a "
            yield f"I put {article}{name} {where}."


def _thing_lines(before: Scene, after: Scene) -> Iterator[str]:
    yield from _set_out([each for each in after.things if not (each.loose or before.thing(each.name))], after)
    for thing, old in ((each, old) for each in after.things if (old := before.thing(each.name))):
        if not thing.loose or (thing.size, thing.on, thing.place[1]) != (old.size, old.on, old.place[1]):
            was, now = _states(old, before), _states(thing, after)
            if changed := [now[name] or "on the floor" * (name == "on") for name in now if now[name] != was[name]]:
                yield f"{_is(thing)} now {', '.join(filter(None, changed))}"
    yield from (
        f"removed {called(thing.name)}" for thing in before.things if not (after.thing(thing.name) or thing.loose)
    )


def _same_reaches(old: Plan, new: Plan) -> Plan:
    """A reach is written anew for wherever its thing is, which is no change to what was asked."""
    reaches = {each.id: each.action for each in new.sections if each.action.to_a_point}
    return replace(
        old,
        sections=tuple(
            replace(s, action=reaches[s.id]) if s.action.to_a_point and s.id in reaches else s for s in old.sections
        ),
    )


def whole_changes(before: Plan, after: Plan) -> tuple[list[str], list[str]]:
    """As `changes`. The ids are the first figure's."""
    if not (before.scene or after.scene):
        return changes(before, after)
    was, now = before.scene or Scene(), after.scene or Scene()
    lines, ids = [sentence(line) for line in _thing_lines(was, now)], list[str]()
    for who, (figure, plan) in enumerate(zip(now.figures, after.cast, strict=True)):
        at = was.figure(figure.name) if who or was.figure(figure.name) is not None else 0
        old, new = at is not None and _as_asked(before.cast[at], was), _as_asked(plan, now)
        if at is None or replace(was.figures[at], plan=None) != replace(figure, plan=None):
            freed = at is not None and was.figures[at].like and not figure.like
            lines.append(
                sentence(
                    f"{called(figure.name, now)} now moves independently"
                    if freed
                    else _figure_words(figure, now) or f"the figure is {called(figure.name, now)}"
                )
            )
        if new and not figure.like:
            own, changed = changes(_same_reaches(old, new), new) if old else ([plan_words(new)], [])
            lines, ids = [*lines, *(_by(figure, now, line) for line in own)], ids or changed * (not who)
        elif old and not figure.like:
            lines.append(_by(figure, now, "Now only stands."))
    gone = (
        each
        for at, each in enumerate(was.figures)
        if now.figure(each.name) is None and len(now.figures) < len(was.figures)
    )
    return [*lines, *(sentence(f"removed {called(each.name, was)}") for each in gone)], ids

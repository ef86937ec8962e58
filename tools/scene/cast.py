"""The scene's figures: adding, naming and removing one, choosing the one that calls are for, and who goes by whom."""

import dataclasses
from typing import Literal

from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Figure, Like, Plan, Scene, Section
from lamogen.generator.scene.things import MAX_FIGURES
from lamogen.tools.arguments import Arguments, Seconds
from lamogen.tools.draft import Draft
from lamogen.tools.edits.add import section_of
from lamogen.tools.edits.scoped.upkeep import tidied
from lamogen.tools.targets import ORDINALS

APART_M = 1.5
_LONGEST_NAME = 40


class Cast(Arguments, frozen=True):
    """Add or choose the figure that the next calls are for."""

    name: str = ""
    was: str = ""
    like: str = ""
    how: Literal["unison", "mirror", "follow"] = "unison"
    delay: Seconds | None = None
    do: Literal["remove", "new"] | None = None


def name_of(words: str) -> str:
    name = " ".join("".join(char for char in words.lower() if char.isalnum() or char in " -'.").split())
    return name.removeprefix("the ")[:_LONGEST_NAME].strip()


def with_scene(draft: Draft, **changes: object) -> Draft:
    return dataclasses.replace(draft, scene=replace(draft.staging, **changes))


def with_figure(draft: Draft, who: int, **changes: object) -> Draft:
    figures = (replace(each, **changes) if at == who else each for at, each in enumerate(draft.staging.figures))
    return with_scene(draft, figures=tuple(figures))


def index_of(scene: Scene, name: str) -> int | None:
    """By its name, or by its place in the cast."""
    at = scene.figure(name)
    return ORDINALS.index(name) if at is None and name in ORDINALS[: len(scene.figures)] else at


def led_apart(draft: Draft) -> Draft:
    """A figure whose own plan is changed no longer goes by another. Its delay becomes a pause of its own."""
    if not (draft.scene and (like := draft.scene.figures[draft.who].like)):
        return draft
    if like.delay_s and draft.plan and draft.plan.sections[0].id != "s0":
        pause = replace(section_of(draft.library.get("stand still")), id="s0", duration_s=like.delay_s)
        draft = draft.with_plan(sections=(pause, *(each for each in draft.plan.sections if each.id != "s0w")))
    return with_figure(draft, draft.who, like=None)


def _each_plan(draft: Draft, old: str, new: str) -> Draft:
    """With another name in every aim. With none, what was aimed at that is taken out."""
    who = draft.who

    def named(name: str) -> str:
        return new if name == old else name

    def kept(plan: Plan) -> Plan:
        def renamed(part: Section) -> Section:
            if pin := getattr(part, "pin", None):
                part = replace(part, pin=replace(pin, after=pin.after and (named(pin.after[0]), pin.after[1])))
            if not (aim := part.aim):
                return part
            via = tuple(replace(each, target=named(each.target)) for each in aim.via if named(each.target))
            names = {field: named(getattr(aim, field)) for field in ("target", "held", "faces")}
            return replace(part, aim=replace(aim, via=via, **names))

        def stays(part: Section) -> bool:
            return bool(new or not part.aim or old not in (part.aim.target, part.aim.held * (part.aim.use != "go")))

        sections, layers = (tuple(map(renamed, filter(stays, own))) for own in (plan.sections, plan.layers))  # type: ignore[arg-type]
        return replace(plan, sections=sections, layers=layers)

    for at in range(len(draft.staging.figures)):
        if (plan := (draft := draft.as_figure(at)).plan) and (now := kept(plan)) != plan:
            left = not all(section.bridge for section in now.sections)
            draft = tidied(dataclasses.replace(draft, plan=now)) if left else dataclasses.replace(draft, plan=None)
    return draft.as_figure(who)


def renaming(draft: Draft, old: str, new: str) -> Draft:
    """A thing or a figure. With no `new` name it is removed, with what was done to it, and what stood on it drops."""
    scene = (draft := _each_plan(draft, old, new)).staging
    things = [replace(each, name=new) if each.name == old else each for each in scene.things if new or each.name != old]
    things = [
        replace(each, on=new, place=(each.place[0], each.place[1] * bool(new or each.role == "mounted"), each.place[2]))
        if each.on == old
        else each
        for each in things
    ]
    figures = [
        replace(each, name=new) if each.name == old else each for each in scene.figures if new or each.name != old
    ]
    figures = [
        replace(each, like=replace(each.like, leader=new) if new else None)
        if each.like and each.like.leader == old
        else each
        for each in figures
    ]
    who = next((at for at, each in enumerate(figures) if each.name in (scene.figures[draft.who].name, new)), 0)
    draft = dataclasses.replace(draft, scene=Scene(tuple(things), tuple(figures)), who=who, plan=figures[who].plan)
    return draft


def joining(draft: Draft, name: str) -> tuple[Draft, int]:
    """With a figure of this name. A new one stands to the left of the last."""
    scene = draft.staging
    if (who := index_of(scene, name)) is not None:
        return draft, who
    if len(scene.figures) == MAX_FIGURES:
        raise UserError(f"A scene has {MAX_FIGURES} figures at most.")
    if scene.thing(name):
        raise UserError(f"The scene has a thing that is called {name!r}. Give the figure another name.")
    left, ahead = scene.figures[-1].place
    return with_scene(draft, figures=(*scene.figures, Figure(name, (left + APART_M, ahead)))), len(scene.figures)


def _found(scene: Scene, name: str) -> int:
    if (who := index_of(scene, name)) is None:
        raise UserError(f"There is no figure {name!r}. There are: {', '.join(each.name for each in scene.figures)}.")
    return who


def _handing_the_lead(draft: Draft, old: int, new: int) -> Draft:
    draft = draft.as_figure(old)
    return with_figure(with_figure(draft, new, like=None, plan=draft.plan), old, like=None)


def cast(draft: Draft, call: Cast) -> Draft:
    name = name_of(call.name)
    if call.do == "new":
        draft = dataclasses.replace(draft.as_figure(0), scene=None).anew()
    if call.do == "remove":
        if len((scene := draft.staging).figures) == 1:
            raise UserError('That would leave nobody. Say "start over" for an empty stage.')
        return renaming(draft, scene.figures[_found(scene, name)].name, "")
    if call.was and name:
        if name in draft.staging.names:
            raise UserError(f"The scene has a {name!r} already.")
        draft = renaming(draft, draft.staging.figures[_found(draft.staging, name_of(call.was))].name, name)
    draft, who = joining(draft, name) if name else (draft, draft.who)
    if call.like:
        leader = draft.staging.figures[_found(draft.staging, name_of(call.like))]
        if draft.staging.figures[who].name == leader.name:
            raise UserError("A figure cannot go by itself.")
        if leader.like and leader.like.leader == draft.staging.figures[who].name:
            draft = _handing_the_lead(draft, who, _found(draft.staging, leader.name))
        old = draft.staging.figures[who].like
        delay_s = call.delay if call.delay is not None else old.delay_s if old and call.how == "mirror" else 0
        draft = with_figure(draft, who, like=Like(leader.name, call.how, delay_s))
    return draft.as_figure(who)

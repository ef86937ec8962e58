"""Keeping a plan's sequence possible: a seated figure stands up before it walks, and never unless it has to."""

from collections.abc import Iterable

from msgspec.structs import replace

from lamogen.generator.labanlite.model.plan import Plan, Section
from lamogen.knowledge_base.library import Library
from lamogen.knowledge_base.record import Record


def taken(posture: str, library: Library) -> Section:
    """A first section in which the figure is in a posture already."""
    record = library.bridge("sit" if posture == "stand" else "stand", posture)[-1]
    return Section(id="", name=record.name, action=record.action, under_way=True)


def _bridges(way: Iterable[Record], stem: str, speed: float) -> list[Section]:
    return [
        Section(id=f"{stem}{number}", name=step.name, action=replace(step.action, held=False), speed=speed, bridge=True)
        for number, step in enumerate(way, 1)
    ]


def _opening(plan: Plan, asked: list[Section], library: Library) -> tuple[str, list[Section]]:
    """The posture of the first frame, and the section that shows it if none of those asked for does."""
    if asked[0].under_way and asked[0].action.starts != "any":
        return asked[0].action.starts, []
    first = next((section for section in asked if section.action.starts != "any"), asked[0])
    action, record = first.action, library.find(first.name)
    rises = action.ends == "stand" != action.starts
    # A figure that got up from further down still does, when what took it there is removed.
    own = (each.action.starts for each in plan.sections if each.bridge and each.id.startswith(f"{first.id}b"))
    posture = next(own, action.starts) if rises and record and record.bridge else action.starts
    if first is not asked[0]:
        if rises and posture != "stand":
            return posture, [replace(taken(posture, library), id=f"{asked[0].id}b0", bridge=True)]
        return "stand", []
    stays = action.verbatim or plan.loop or action.ends in (action.starts, "stand")
    return posture if stays and posture != "any" else "stand", []


def _from(posture: str, section: Section, library: Library) -> tuple[list[Record], Section | None]:
    """The way from a posture to a section, and the section as it is done from there. None if nothing is left to do."""
    record, action = library.find(section.name), section.action
    if not record or section.aim or action.verbatim or posture == action.starts or record.action.ends != action.ends:
        return list(library.bridge(posture, action.starts)), section
    falls = record.category == "posture" and record.action.starts == "stand" != action.ends
    if falls and not record.bridge:
        for other in (record, *library.variants(record)):
            if other.action.starts == posture and other.action.ends == action.ends:
                return [], replace(section, action=other.performance(section.seed))
    elif not record.bridge:
        return list(library.bridge(posture, action.starts)), section
    # Only its end matters: "stand up" is any way of getting to one's feet.
    if posture == action.ends:
        staying = replace(library.get("pause").action, starts=posture, ends=posture)
        lasts = section.duration_s or section.beats or record.category == "exercise"  # A plank is there to be held.
        return [], replace(section, action=staying) if lasts else None
    *way, last = library.bridge(posture, action.ends)
    if not record.bridge and any(step.action.ends == "stand" for step in way):
        return list(library.bridge(posture, "stand")), replace(section, action=record.performance(section.seed))
    return way, replace(section, action=replace(last.performance(section.seed), held=action.held))


def bridged(plan: Plan, library: Library) -> Plan:
    """The plan with just the bridges that its postures need. Whatever spans sections loses any that has gone.

    A loop also gets back to its first posture. One that is a single held exercise, or a timed hold, stays in it.
    """
    asked = [section for section in plan.sections if not section.bridge]
    if plan.loop and len(asked) == 1 and asked[0].action.starts != asked[0].action.ends and asked[0].action.held:
        record = library.find(asked[0].name)
        asked = (
            [replace(asked[0], under_way=True)]
            if asked[0].duration_s or (record and record.category == "exercise")
            else asked
        )
    asked[1:] = (replace(each, under_way=False) if each.under_way else each for each in asked[1:])
    posture, sections = _opening(plan, asked, library) if asked else ("stand", [])
    first = asked[0].action.ends if asked and asked[0].under_way and asked[0].action.ends != "any" else posture
    for section in asked:
        way, done = _from(posture, section, library)
        sections += [*_bridges(way, f"{section.id}b", section.speed), *filter(None, [done])]
        posture = posture if section.action.ends == "any" else section.action.ends
    if plan.loop and asked:
        sections += _bridges(library.bridge(posture, first), f"{asked[-1].id}e", asked[-1].speed)
    ids = {section.id for section in sections}
    layers, adjustments, constraints = (
        tuple(
            replace(each, over=tuple(id for id in each.over if id in ids))
            for each in group
            if not each.over or ids.intersection(each.over)
        )
        for group in (plan.layers, plan.adjustments, plan.constraints)
    )
    return replace(plan, sections=tuple(sections), layers=layers, adjustments=adjustments, constraints=constraints)

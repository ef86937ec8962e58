"""Keeping a plan's sequence possible: a seated figure stands up before it walks."""

from msgspec.structs import replace

from lamogen.generator.labanlite.model.plan import Plan, Section
from lamogen.knowledge_base.library import Library


def bridged(plan: Plan, library: Library) -> Plan:
    """The plan with just the bridges that its postures need. Whatever spans sections loses any that has gone."""
    asked = [section for section in plan.sections if not section.bridge]
    first = next((section.action for section in asked if section.action.starts != "any"), None)
    opens_there = first and (first.verbatim or first.ends in (first.starts, "stand")) and first is asked[0].action
    posture = first.starts if first and opens_there else "stand"
    sections: list[Section] = []
    for section in asked:
        record, action = library.find(section.name), section.action
        if record and record.bridge and not action.verbatim and posture != action.starts:
            # Only its end matters: "stand up" is any way of getting to one's feet.
            if posture == action.ends:
                continue
            *way, last = library.bridge(posture, action.ends)
            section = replace(section, action=replace(last.action, held=action.held))
        else:
            way = list(library.bridge(posture, action.starts))
        for number, step in enumerate(way, 1):
            bridge = replace(step.action, held=False)
            sections.append(
                Section(id=f"{section.id}b{number}", name=step.name, action=bridge, speed=section.speed, bridge=True)
            )
        sections.append(section)
        posture = posture if action.ends == "any" else action.ends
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

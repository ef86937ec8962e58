"""The versions of plan files. Each plan is written as the oldest that holds it, so that older releases open it."""

from lamogen.generator.labanlite.model.plan import Plan

VERSIONS = (1, 2, 3)
READABLE = f"this LaMoGen reads versions 1 to {VERSIONS[-1]}"


def version_of(plan: Plan) -> int:
    """Version 2 has scenes, aims, pins and fits, and version 3 retouches."""
    if any(part.retouches for own in plan.cast for part in (*own.sections, *own.layers)):
        return 3
    aimed = any(part.aim or part.action.to_a_point for part in (*plan.sections, *plan.layers))
    return 2 if plan.scene or aimed or any(section.pin or section.fit for section in plan.sections) else 1

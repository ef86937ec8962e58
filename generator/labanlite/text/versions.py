"""The versions of plan files. Each plan is written as the oldest that holds it, so that older releases open it."""

from lamogen.generator.labanlite.model.plan import Plan

VERSIONS = (1, 2)
READABLE = f"this LaMoGen reads versions {' and '.join(map(str, VERSIONS))}"


def version_of(plan: Plan) -> int:
    """Version 2 has scenes, aims, pins and fits."""
    aimed = any(part.aim or part.action.to_a_point for part in (*plan.sections, *plan.layers))
    return 2 if plan.scene or aimed or any(section.pin or section.fit for section in plan.sections) else 1

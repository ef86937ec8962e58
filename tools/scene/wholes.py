"""A draft as the one plan that is performed and stored."""

from msgspec.structs import replace

from lamogen.generator.labanlite.model.plan import Plan, Scene
from lamogen.tools.draft import Draft
from lamogen.tools.scene.staging.scenes import needs_staging, staged


def named_in(scene: Scene) -> set[str]:
    """Whatever its figures' plans are aimed at."""
    plans = (figure.plan for figure in scene.figures if figure.plan)
    aims = [part.aim for plan in plans for part in (*plan.sections, *plan.layers) if part.aim]
    names = {name for aim in aims for name in (aim.target, aim.held, aim.faces, *(via.target for via in aim.via))}
    return names | {figure.like.leader for figure in scene.figures if figure.like}


def _without_the_old(scene: Scene, old: Scene) -> Scene:
    """A new motion leaves behind what it neither uses nor has set out."""
    used = named_in(scene) | {thing.name for thing in scene.things if thing not in old.things}
    for _ in scene.things:
        used |= {thing.on for thing in scene.things if thing.name in used}
    first, *others = scene.figures
    moved = [replace(each, plan=None, like=None) for each in old.figures]
    others = [each for each in others if each.name in used or each not in moved]
    first = first if others or first.name in used else replace(Scene().figures[0], plan=first.plan)
    return Scene(tuple(thing for thing in scene.things if thing.name in used), (first, *others))


def whole_plan(draft: Draft) -> Plan | None:
    """None if there is neither a motion nor a scene. The draft keeps it."""
    if "whole_plan" not in vars(draft):
        vars(draft)["whole_plan"] = _whole_plan(draft)
    return vars(draft)["whole_plan"]


def _whole_plan(draft: Draft) -> Plan | None:
    scene, shown = draft.staging, draft.whole and draft.whole.plan
    if shown and not draft.fresh and scene == draft.planning(shown).staging:
        return shown
    if shown and shown.scene and draft.fresh:
        scene = _without_the_old(scene, shown.scene)
    if not needs_staging(scene):
        return scene.figures[0].plan
    return staged(scene, draft.library)

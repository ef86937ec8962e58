"""A whole plan from a scene's aims. The ways are found, laid out and measured in turn, until they agree."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np
from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import Figure, Fit, Pin, Plan, Scene, Section
from lamogen.generator.labanlite.model.scene_faults import scene_fault
from lamogen.generator.scene.things import Thing
from lamogen.knowledge_base.library import Library
from lamogen.tools.edits.postures import bridged
from lamogen.tools.scene.staging.blocking import CATCH, JOINT_USES, SPARE_CHAIR, block
from lamogen.tools.scene.staging.likes import plan_like
from lamogen.tools.scene.staging.measures import Measure, measures_of
from lamogen.tools.scene.staging.passing import Dodges, dodge
from lamogen.tools.scene.staging.timing import TAIL_S, timed, wait
from lamogen.tools.scene.staging.world import Actor, World

_PASSES, _SAME_M, _SAME_DEG = 5, 0.025, 2
_IDLE_S, _SAME_S, _TAIL = 2.0, 0.01, "tail"


def needs_staging(scene: Scene) -> bool:
    """A figure that sits needs a chair, unless it is a capture or has had its travel taken out."""
    (first, *others), plan = scene.figures, scene.figures[0].plan or Plan(())
    aimed = any(part.aim for part in (*plan.sections, *plan.layers)) or any(each.pin for each in plan.sections)
    sits = any("sit" in (each.action.starts, each.action.ends) and not each.action.verbatim for each in plan.sections)
    return bool(
        others
        or _named(scene.things)
        or replace(first, plan=None) != Scene().figures[0]
        or aimed
        or (sits and not plan.in_place)
    )


def _named(things: Sequence[Thing]) -> list[Thing]:
    return [thing for thing in things if not (thing.loose and thing.name.startswith(SPARE_CHAIR))]


def _as_asked(plan: Plan, library: Library) -> Plan:
    """Without what an earlier staging worked out. A reach is made from a seat if it can be, so it needs no posture."""

    def asked(section: Section) -> Section:
        if section.aim and section.aim.any_gait and section.name != "walk":
            section = replace(section, name="walk", action=library.get("walk").performance(section.seed))
        if section.action.to_a_point:
            section = replace(section, action=replace(section.action, starts="any", ends="any"))
        return replace(section, fit=None) if section.fit else section

    if not any(each.fit or each.aim or each.pin or (each.bridge and not each.action.tracks) for each in plan.sections):
        return plan
    return bridged(replace(plan, sections=tuple(map(asked, plan.sections))), library)


def _alike(one: Section, other: Section) -> bool:
    """Whether they would be laid out the same."""
    if one is other:
        return True
    first, second = one.fit or Fit(), other.fit or Fit()
    if len(first.course) != len(second.course) or (first.count, first.duration_s) != (second.count, second.duration_s):
        return False
    near = bool(first.point) == bool(second.point) and np.allclose(first.course, second.course, 0, _SAME_M)
    near &= abs((first.facing_deg or 0) - (second.facing_deg or 0)) < _SAME_DEG
    near &= abs((one.turn_deg or 0) - (other.turn_deg or 0)) <= _SAME_DEG
    return near and replace(one, fit=None, turn_deg=None) == replace(other, fit=None, turn_deg=None)


def _kept(old: Plan | None, new: Plan) -> Plan | None:
    """The plan that is laid out already, with the new one's points, if that is all that differs."""
    if not old or len(old.sections) != len(new.sections) or not all(map(_alike, old.sections, new.sections)):
        return None
    fits = (
        replace(was, fit=replace(was.fit, point=now.fit.point, lands=now.fit.lands, grip_m=now.fit.grip_m))
        if was.fit and now.fit
        else was
        for was, now in zip(old.sections, new.sections, strict=True)
    )
    plan = replace(old, sections=tuple(fits))
    vars(plan).update({name: value for name, value in vars(old).items() if name != "_first"})
    return plan


def _blocked(scene: Scene, figures: Sequence[Figure], library: Library) -> tuple[list[Plan], World]:
    asked = [_as_asked(each.plan, library) if each.plan else Plan((), flow=True) for each in figures]
    holders = {figure.name for figure in scene.figures}
    things = [replace(each, on="") if each.loose and each.on in holders else each for each in _named(scene.things)]
    measures: list[dict[str, Measure]] = [{} for _ in figures]
    dodges, plans = [Dodges() for _ in figures], [plan if plan.sections else None for plan in asked]
    for attempt in range(_PASSES):
        actors = (Actor(each, list(asked[at].sections), measures[at], dodges[at]) for at, each in enumerate(figures))
        world = World(library, {thing.name: thing for thing in things}, {actor.figure.name: actor for actor in actors})
        world.actors |= {each.name: Actor(each, [], {}, {}) for each in scene.figures if each.name not in world.actors}
        block(world)
        settled = attempt > 0
        for who, plan in enumerate(asked):
            sections = world.actors[figures[who].name].done
            ends_on_a_pin = bool(sections and sections[-1].pin and sections[-1].action.gait)
            if not sections or ends_on_a_pin or (len(scene.figures) > 1 and not (plan.loop or plan.duration_s)):
                sections = [*sections, wait(library, _TAIL, TAIL_S if sections else _IDLE_S)]
            kept = _kept(plans[who], new := replace(plan, sections=tuple(sections)))
            plans[who] = own = kept or new
            if not (kept and attempt):
                settled, measures[who] = False, measures[who] | measures_of(own)
        made = [plan for plan in plans if plan]
        if not (len(made) > 1 and attempt and dodge(figures, made, dodges)) and settled:
            break
    return made, world


def _ending_together(plans: Sequence[Plan], library: Library) -> Iterator[Plan]:
    end_s = max(compile_plan(plan).duration_s for plan in plans)
    for plan in plans:
        short_s, (*sections, last) = end_s - compile_plan(plan).duration_s, plan.sections
        waits = short_s > _SAME_S and last.id == _TAIL
        yield (
            replace(plan, sections=(*sections, wait(library, _TAIL, (last.duration_s or 0) + short_s)))
            if waits
            else plan
        )


def _with_its_cues(figure: Figure, scene: Scene, fps: float | None) -> Figure:
    """The nth thing that two figures do with each other falls at one moment. Nobody waits for what has gone."""
    there = {(each.name, section.id) for each in scene.figures if each.plan for section in each.plan.sections}
    met, catchers = Counter[str](), [each.name for each in scene.figures]

    def cued(section: Section) -> Section:
        if section.pin and section.pin.after and section.pin.after not in there:
            pin = replace(section.pin, after=None)
            section = replace(section, pin=pin if pin != Pin() else None)
        if (aim := section.aim) and (section.name == CATCH or (aim.use == "throw" and aim.target in catchers)):
            thing, catcher = (aim.target, figure.name) if section.name == CATCH else (aim.held, aim.target)
            met[cue := f"{thing} to {catcher}"] += 1
            moment: Literal["", "start"] = "start" if section.name == CATCH else ""
            return replace(section, pin=replace(section.pin or Pin(), cue=f"{cue} {met[cue]}", moment=moment))
        if not section.aim or section.aim.use not in JOINT_USES:
            return section
        met[section.aim.target] += 1
        cue = f"{' and '.join(sorted((figure.name, section.aim.target)))} {met[section.aim.target]}"
        return replace(section, pin=replace(section.pin or Pin(), cue=cue))

    plan = figure.plan and replace(figure.plan, sections=tuple(map(cued, figure.plan.sections)), fps=fps)
    return figure if plan == figure.plan else replace(figure, plan=plan)


def _check(scene: Scene) -> None:
    """As it is asked for, before anything is worked out from it."""
    first, *others = (replace(each, plan=each.plan or Plan(())) for each in scene.figures)
    assert first.plan
    if fault := scene_fault(replace(first.plan, scene=replace(scene, figures=(replace(first, plan=None), *others)))):
        raise UserError(f"{fault.where} is wrong: {fault.what}.")
    plans = [each.plan for each in scene.figures if each.plan and not each.like]
    aimed = any(section.aim and section.aim.use != "pose" for plan in plans for section in plan.sections)
    if aimed and any(
        plan.in_place or any(each.action.in_place and each.aim for each in plan.sections) for plan in plans
    ):
        raise UserError("It cannot stay in place and still get to the things in the scene. Export it in place instead.")
    if len(plans) > 1 and any(plan.loop or plan.duration_s for plan in plans):
        raise UserError("Figures that act apart cannot loop, or be given one length. Pin their last moments instead.")


def staged(scene: Scene, library: Library) -> Plan:
    """`scene` has each figure's plan, the first's too."""
    fps = next((each.plan.fps for each in scene.figures if each.plan and each.plan.fps), None)
    scene = replace(scene, figures=tuple(_with_its_cues(figure, scene, fps) for figure in scene.figures))
    _check(scene)
    leaders, known = [each for each in scene.figures if not each.like], {each.name: each for each in scene.figures}
    (plans, world), names = _blocked(scene, leaders, library), [figure.name for figure in leaders]
    made = dict(zip(names, timed(plans, names, library), strict=True))
    while likes := [(each, each.like) for each in scene.figures if each.like and each.name not in made]:
        ready = ((figure, like.leader) for figure, like in likes if like.leader in made)
        made |= {figure.name: plan_like(figure, known[leader], made[leader], library) for figure, leader in ready}
    first, *others = _ending_together([made[name] for name in known], library)
    figures = (replace(figure, plan=plan) for figure, plan in zip(scene.figures, (None, *others), strict=True))
    return first.staged_in(Scene(tuple(world.opening.values()), tuple(figures)))

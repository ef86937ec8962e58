"""A whole plan from a scene's aims. The ways are found, laid out and measured in turn, until they agree."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import Aim, Figure, Fit, Pin, Plan, Scene, Section
from lamogen.generator.scene.paths import way_of
from lamogen.generator.scene.things import Thing
from lamogen.knowledge_base.library import Library
from lamogen.tools.edits.postures import bridged
from lamogen.tools.scene.staging.blocking import JOINT_USES, SPARE_CHAIR, block
from lamogen.tools.scene.staging.likes import plan_like, start_of
from lamogen.tools.scene.staging.measures import Measure, measures_of, stands_at
from lamogen.tools.scene.staging.timing import TAIL_S, timed, wait
from lamogen.tools.scene.staging.world import Actor, World

_PASSES, _SAME_M, _SAME_DEG = 5, 0.025, 2
_IDLE_S, _TAIL = 2.0, "tail"
_BUMP_M, _PASSING_M, _ALONGSIDE_M, _ARRIVING_M = 0.6, 0.8, 0.45, 0.7

Dodges = dict[str, list[complex]]


def needs_staging(scene: Scene) -> bool:
    sections = (section for figure in scene.figures if figure.plan for section in figure.plan.sections)
    sits = (
        each.pin or each.aim or ("sit" in (each.action.starts, each.action.ends) and not each.action.verbatim)
        for each in sections
    )
    first = replace(scene.figures[0], plan=None)
    return bool(_named(scene.things)) or len(scene.figures) > 1 or first != Figure("first") or any(sits)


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

    if not any(
        each.fit
        or each.aim
        or each.pin
        or (each.bridge and "b" not in each.id and "e" not in each.id)
        or each.id == _TAIL
        for each in plan.sections
    ):
        return plan
    return bridged(replace(plan, sections=tuple(map(asked, plan.sections))), library)


def _alike(one: Section, other: Section) -> bool:
    """Whether they would be laid out the same."""
    if one is other:
        return True
    first, second = one.fit or Fit(), other.fit or Fit()
    if len(first.course) != len(second.course) or (first.count, first.duration_s) != (second.count, second.duration_s):
        return False
    near = np.allclose(first.course, second.course, 0, _SAME_M)
    near &= abs((first.facing_deg or 0) - (second.facing_deg or 0)) < _SAME_DEG
    near &= abs((one.turn_deg or 0) - (other.turn_deg or 0)) <= _SAME_DEG
    return near and replace(one, fit=None, turn_deg=None) == replace(other, fit=None, turn_deg=None)


def _kept(old: Plan | None, new: Plan) -> Plan | None:
    """The plan that is laid out already, with the new one's points, if that is all that differs."""
    if not old or len(old.sections) != len(new.sections) or not all(map(_alike, old.sections, new.sections)):
        return None
    fits = (
        replace(was, fit=replace(was.fit, point=now.fit.point, lands=now.fit.lands)) if was.fit and now.fit else was
        for was, now in zip(old.sections, new.sections, strict=True)
    )
    plan = replace(old, sections=tuple(fits))
    vars(plan).update({name: value for name, value in vars(old).items() if name != "cast"})
    return plan


def _dodge(figures: Sequence[Figure], plans: Sequence[Plan], dodges: Sequence[Dodges]) -> bool:
    """Whether two figures would bump into each other. Each that is on a course then keeps to its own side."""
    times_s, found = np.arange(0, max(compile_plan(plan).duration_s for plan in plans), 0.1), False
    starts = list(map(start_of, figures))
    paths = [at.spot + at.ahead * stands_at(plan, times_s)[:, 0] for at, plan in zip(starts, plans, strict=True)]
    for pair in combinations(range(len(plans)), 2):
        gaps = abs(paths[pair[0]] - paths[pair[1]])
        at, walkers = int(gaps.argmin()), []
        for who, other in (pair, pair[::-1]) if gaps[at] < _BUMP_M else ():
            spans = compile_plan(plans[who]).spans
            own = next((each for each in plans[who].sections if spans[each.id].end_s > times_s[at]), None)
            if own and own.action.gait and own.fit and own.fit.course and not own.fit.count:
                ends = starts[who].spot + starts[who].ahead * (np.array(own.fit.course)[[0, -1]] @ (1j, 1))
                id = own.id.rpartition("a")[0] if own.bridge else own.id
                walkers += [(who, other, id)] * (
                    abs(ends - paths[who][at]).min() > _ARRIVING_M and id not in dodges[who]
                )
        for who, other, id in walkers:
            here, way = paths[who][at], way_of(paths[who][min(at + 2, len(gaps) - 1)] - paths[who][max(at - 2, 0)])
            aside_m = ((paths[other][at] - here) / way).imag
            side = 1j * way * (1 if aside_m < -0.05 else -1) * (_PASSING_M - abs(aside_m)) / len(walkers)
            dodges[who][id], found = [here + side + each * way * _ALONGSIDE_M for each in (-1, 1)], True
    return found


def _blocked(scene: Scene, figures: Sequence[Figure], library: Library) -> tuple[list[Plan], World]:
    asked = [_as_asked(each.plan, library) if each.plan else Plan((), flow=True) for each in figures]
    holders = {figure.name for figure in scene.figures}
    things = [replace(each, on="") if each.loose and each.on in holders else each for each in _named(scene.things)]
    measures: list[dict[str, Measure]] = [{} for _ in figures]
    dodges, plans = [Dodges() for _ in figures], [plan if plan.sections else None for plan in asked]
    for attempt in range(_PASSES):
        actors = (
            Actor(f, list(plan.sections), *own) for f, plan, *own in zip(figures, asked, measures, dodges, strict=True)
        )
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
        if not (len(made) > 1 and attempt and _dodge(figures, made, dodges)) and settled:
            break
    return made, world


def _ending_together(plans: Sequence[Plan], library: Library) -> list[Plan]:
    end_s, found = max(compile_plan(plan).duration_s for plan in plans), []
    for plan in plans:
        short_s, last = end_s - compile_plan(plan).duration_s, plan.sections[-1]
        if short_s > TAIL_S / 2 and last.id == _TAIL:
            plan = replace(plan, sections=(*plan.sections[:-1], wait(library, _TAIL, (last.duration_s or 0) + short_s)))
        found.append(plan)
    return found


def _cued(figures: Sequence[Figure]) -> list[Figure]:
    """The nth thing that two figures do with each other falls at one moment."""
    found = []
    for figure in figures:
        counts: dict[str, int] = {}

        def cued(section: Section, name: str = figure.name, counts: dict[str, int] = counts) -> Section:
            aim = section.aim or Aim("go")
            if aim.use not in JOINT_USES:
                return section
            counts[aim.target] = counts.get(aim.target, 0) + 1
            cue = f"{' and '.join(sorted((name, aim.target)))} {counts[aim.target]}"
            return replace(section, pin=replace(section.pin or Pin(), cue=cue))

        plan = figure.plan and replace(figure.plan, sections=tuple(map(cued, figure.plan.sections)))
        found.append(figure if plan == figure.plan else replace(figure, plan=plan))
    return found


def staged(scene: Scene, library: Library) -> Plan:
    """`scene` has each figure's plan, the first's too."""
    rates = {
        name: next((rate for f in scene.figures if f.plan and (rate := getattr(f.plan, name))), None)
        for name in ("fps",)
    }
    leaders = _cued([figure for figure in scene.figures if not figure.like])
    leaders = [
        replace(f, plan=replace(f.plan, **rates)) if f.plan and f.plan.fps != rates["fps"] else f for f in leaders
    ]
    plans, world = _blocked(scene, leaders, library)
    names = [figure.name for figure in leaders]
    made = dict(zip(names, timed(plans, names, library), strict=True))
    known = {figure.name: figure for figure in scene.figures}
    for figure in sorted((each for each in scene.figures if each.like), key=lambda each: each.like.leader not in made):  # type: ignore[union-attr]
        assert figure.like
        if figure.like.leader not in made:
            raise UserError(f"{figure.name!r} is to go by {figure.like.leader!r}, which has no motion of its own.")
        made[figure.name] = plan_like(figure, known[figure.like.leader], made[figure.like.leader], library)
    first, *others = _ending_together([made[name] for name in known], library)
    figures = (replace(figure, plan=plan) for figure, plan in zip(scene.figures, (None, *others), strict=True))
    return first.staged_in(Scene(tuple(world.opening.values()), tuple(figures)))

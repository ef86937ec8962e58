"""The plan of a figure that goes by another: in unison, as its mirror image, in canon, or behind it."""

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.edit.shapes import mirrored_plan
from lamogen.generator.labanlite.layout.courses import Stand
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import Figure, Fit, Plan, Section
from lamogen.generator.scene.paths import lengths_m, path_through, way_of
from lamogen.knowledge_base.library import Library
from lamogen.tools.scene.staging.measures import stands_at
from lamogen.tools.scene.staging.timing import wait
from lamogen.tools.scene.staging.world import Actor

_GOES_M, _CORNERS_APART_M, _LEAST_S = 0.4, 0.7, 0.1


def _unaimed(section: Section, side: int) -> Section:
    """It goes the same way from its own start, and touches nothing."""
    if not (fit := section.fit):
        return replace(section, aim=None, pin=None)
    course = tuple((side * left, ahead) for left, ahead in fit.course)
    own = Fit(course, fit.facing_deg and side * fit.facing_deg, fit.count, fit.duration_s)
    return replace(section, aim=None, pin=None, fit=own)


def _copied(figure: Figure, leader: Plan, library: Library) -> Plan:
    assert figure.like
    plan = mirrored_plan(leader) if figure.like.how == "mirror" else leader
    sections = [_unaimed(each, -1 if figure.like.how == "mirror" else 1) for each in plan.sections]
    ids, delay_s = tuple(each.id for each in sections), figure.like.delay_s
    layers = tuple(replace(each, aim=None, over=each.over or ids * bool(delay_s)) for each in plan.layers)
    return replace(plan, sections=(*[wait(library, "s0w", delay_s)] * bool(delay_s), *sections), layers=layers)


def _following(figure: Figure, first: Figure, leader: Plan, library: Library) -> Plan:
    """Along the leader's own path, as far behind as it began, going when that goes and waiting when it does not."""
    actor, score, start = Actor(figure, [], {}, {}), compile_plan(leader), Actor(first, [], {}, {}).start
    times_s = np.arange(0, score.duration_s + _LEAST_S, _LEAST_S)
    trail = np.r_[actor.stand.spot, start.spot + start.ahead * stands_at(leader, times_s)[:, 0]]
    gone, clock_s = lengths_m(trail), -figure.like.delay_s if figure.like else 0.0
    for section in (each for each in leader.sections if each.action.gait):
        span = score.spans[section.id]
        first_m, last_m = np.interp((span.start_s, span.end_s), times_s, gone[1:]) - gone[1]
        if last_m - first_m > _GOES_M:
            if span.start_s > clock_s + _LEAST_S:
                actor.do(wait(library, f"{section.id}w", span.start_s - clock_s))
            marks_m = np.linspace(first_m, last_m, 2 + int((last_m - first_m) / _CORNERS_APART_M))[1:]
            corners = np.r_[actor.stand.spot, np.interp(marks_m, gone, trail)]
            heading_rad = actor.stand.heading_rad + np.unwrap(np.angle(np.diff(corners) / actor.stand.ahead))[-1]
            own = Section(id=section.id, name=section.name, action=section.action, direction=section.direction)
            own = replace(own, manner=section.manner, fit=Fit(duration_s=round(span.end_s - span.start_s, 4)))
            actor.go(own, path_through(corners, actor.stand.ahead, way_of(corners[-1] - corners[-2])), heading_rad)
            clock_s = span.end_s
    return Plan((*actor.done, wait(library, "tail", _LEAST_S)), flow=True, fps=leader.fps)


def plan_like(figure: Figure, first: Figure, leader: Plan, library: Library) -> Plan:
    """`first` is the figure that it goes by."""
    assert figure.like
    return (
        _following(figure, first, leader, library) if figure.like.how == "follow" else _copied(figure, leader, library)
    )


def start_of(figure: Figure) -> Stand:
    return Actor(figure, [], {}, {}).start

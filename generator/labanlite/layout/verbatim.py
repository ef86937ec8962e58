"""Spelling a part out in full, so that one repeat or one span of time can be edited alone."""

import numpy as np
from msgspec.structs import replace

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.score import compile_plan, laid_out
from lamogen.generator.labanlite.model.path import floor_points, to_body
from lamogen.generator.labanlite.model.phrases import by_track, shifted, within
from lamogen.generator.labanlite.model.plan import Action, Phrase, Plan, Pose, Section
from lamogen.generator.labanlite.model.poses import pose_after
from lamogen.generator.labanlite.model.routes import route_of, travel_of, with_corners


def _verbatim(action: Action, phrase: Phrase, opening: Pose) -> Action:
    taken = {event.track for event in phrase.events} - {"travel"}
    opening = {track: place for track, place in opening.items() if track in taken}
    return replace(action, cycle=(phrase,), entry=None, exit=None, opening=opening, count=1, gait=False, verbatim=True)


def written_out(plan: Plan, part_id: str) -> Plan:
    """The plan with one part as a single verbatim phrase, its repeats, links and pins all spelled out."""
    parts = laid_out(plan)[1]
    if part_id not in parts:
        raise UserError(f"The plan has no part '{part_id}'; it has {', '.join(parts)}.")
    laid = parts[part_id]

    unpinned = {"count": None, "duration_s": None, "speed": 1.0}
    sections = tuple(
        replace(
            section,
            action=_verbatim(section.action, laid.phrase, laid.before),
            distance_m=None,
            turn_deg=None,
            bearing_deg=0.0,
            lead=None,
            **unpinned,
        )
        if section.id == part_id
        else section
        for section in plan.sections
    )
    layers = tuple(
        replace(layer, action=_verbatim(layer.action, laid.phrase, laid.before), **unpinned | {"count": 1})
        if layer.id == part_id
        else layer
        for layer in plan.layers
    )
    return replace(plan, sections=sections, layers=layers)


def _piece(section: Section, first_s: float, last_s: float) -> Action:
    """Some of a section that is written out."""
    (phrase,), opening = section.action.cycle, pose_after(Phrase(1), section.action.opening)
    route = with_corners(route_of(phrase), (first_s, last_s))

    def between(a: float, b: float) -> Phrase:
        rows = route[(route[:, 0] > a - 2e-3) & (route[:, 0] < b + 2e-3)]
        x, _, z = to_body(floor_points(rows[:, 1:]), rows[0, 1:]).T
        events = travel_of(np.column_stack([rows[:, 0] - rows[0, 0], x, z, rows[:, 3] - rows[0, 3]]))
        for track, own in by_track(phrase.events).items():
            events += [] if track == "travel" else shifted(within(own, opening[track], a, b), -a)
        return Phrase(b - a, tuple(replace(event, start_s=max(event.start_s, 0)) for event in events))

    before = pose_after(between(0, first_s), opening) if first_s else opening
    return _verbatim(section.action, between(first_s, last_s), before)


def split(plan: Plan, time_s: float, new_id: str) -> Plan:
    """The plan with a section starting at this time, so that a span of time can be edited as sections are.

    The section that was under way is written out and cut in two; its second half takes the new id.
    """
    score, unfitted = compile_plan(plan), laid_out(plan)[0]
    for index, section in enumerate(plan.sections):
        span, own = score.spans[section.id], unfitted.spans[section.id]
        if span.start_s + 0.1 < time_s < span.end_s - 0.1:
            plan = written_out(plan, section.id)
            whole = plan.sections[index]
            share = (time_s - span.start_s) / (span.end_s - span.start_s)
            cut_s = round(share * (own.end_s - own.start_s) * CORPUS_FPS) / CORPUS_FPS
            halves = (
                replace(whole, action=replace(_piece(whole, 0, cut_s), ends=whole.action.starts, held=False)),
                replace(whole, id=new_id, action=_piece(whole, cut_s, whole.action.cycle[0].duration_s)),
            )
            layers, adjustments, constraints = (
                tuple(replace(each, over=(*each.over, new_id)) if section.id in each.over else each for each in group)
                for group in (plan.layers, plan.adjustments, plan.constraints)
            )
            sections = (*plan.sections[:index], *halves, *plan.sections[index + 1 :])
            return replace(plan, sections=sections, layers=layers, adjustments=adjustments, constraints=constraints)
    return plan

"""A plan made of stretches of another. Only the parts that a cut changes are written out."""

import dataclasses
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

import numpy as np
from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.clocks import Stretch, during, reclocked
from lamogen.generator.labanlite.layout.score import compile_plan, laid_out
from lamogen.generator.labanlite.layout.verbatim import as_written
from lamogen.generator.labanlite.model.path import to_body, to_world
from lamogen.generator.labanlite.model.phrases import INSTANT_S, shifted
from lamogen.generator.labanlite.model.plan import Constraint, Event, Layer, Phrase, Plan, Pose, Section, Span
from lamogen.generator.labanlite.model.poses import apart, pose_after, reach
from lamogen.generator.rotations import yaw
from lamogen.knowledge_base.lessons import posture_of
from lamogen.tools.clips.footage import Footage
from lamogen.tools.clips.recut import Recut, Run
from lamogen.tools.draft import Draft
from lamogen.tools.edits.postures import bridged

_SAME_S, _SAME_POSE = 5e-3, 0.25

Pieces = list[tuple[str, int, Section]]
"""Each new section, with the id of the one that it was cut from and the number of its run."""


def _is_whole(stretches: Sequence[Stretch], span: Span) -> bool:
    whole = Stretch.unchanged(span.start_s, span.end_s)
    return len(stretches) == 1 and np.allclose(stretches[0], whole, atol=_SAME_S, rtol=0)


def _written(footage: Footage, section: Section, stretches: list[Stretch], id: str) -> Section:
    if section.aim:
        raise UserError(f"The {section.name} is fitted to the scene, so it cannot be cut. Pin its time, or remove it.")
    action, span = section.action, footage.spans[section.id]
    first_s, last_s = stretches[0].first_s, stretches[-1].last_s
    opening, phrase = footage.pose(section, first_s), reclocked(*footage.source(section), stretches)
    opens, closes = first_s < span.start_s + _SAME_S, last_s > span.end_s - _SAME_S
    starts = action.starts if opens and action.starts != "any" and not section.under_way else posture_of(opening)
    ends = action.ends if closes and action.ends != "any" else posture_of(footage.pose(section, last_s))
    new = as_written(section, phrase, opening)
    action = replace(new.action, starts=starts, ends=ends, held=action.held and closes, clipped=True)
    return replace(new, id=id, action=action, bridge=False, fit=None)


def _pieces(draft: Draft, footage: Footage, runs: Sequence[list[Stretch]], written: Collection[str]) -> Pieces:
    spare, found, used = iter(draft.new_ids(Section, len(runs) + len(footage.plan.sections))), Pieces(), set[str]()
    for number, run in enumerate(runs):
        for section in footage.plan.sections:
            span, new = footage.spans[section.id], section
            if not (own := during(run, span.start_s, span.end_s)):
                continue
            if section.id in written or not _is_whole(own, span):
                new = _written(footage, section, own, next(spare) if section.bridge or section.id in used else new.id)
            used.add(section.id)
            found.append((section.id, number, new))
    return found


def _alike(one: Pose, other: Pose) -> bool:
    return all(apart(track, one[track], other[track]) < _SAME_POSE for track in one if track != "travel")


def _sequence(draft: Draft, footage: Footage, runs: Sequence[list[Stretch]], loop: bool) -> tuple[Plan, Pieces]:
    """A section is written out too if it would be laid out differently beside the others: as a last one, say."""
    old, written = footage.plan, set[str]()
    bare = replace(old, layers=(), adjustments=(), constraints=(), duration_s=None, loop=loop)
    while True:
        pieces = _pieces(draft, footage, runs, written)
        plan = bridged(replace(bare, sections=tuple(new for _, _, new in pieces)), draft.library)
        (score, laid), differ, bent = laid_out(plan), set(), False
        for id, _, new in pieces:
            now, span = score.spans.get(new.id), footage.spans[id]
            if new.action.verbatim and new.action.clipped and not new.duration_s and new.speed == 1:
                bent |= bool(
                    plan.bpm and now and abs(now.end_s - now.start_s - new.action.cycle[0].duration_s) > _SAME_S
                )
            elif not (
                now
                and abs(now.end_s - now.start_s - span.end_s + span.start_s) < _SAME_S
                and _alike(laid[id].before, footage.laid[id].before)
                and _alike(laid[id].after, footage.laid[id].after)
            ):
                differ.add(id)
        if bent:
            bare, written = replace(bare, bpm=None), set()
        elif differ <= written:
            return plan, pieces
        else:
            # A gait that ran on into one of them would have to stop, and so would the gait before it.
            pairs = [(a.id, b.id) for a, b in pairwise(old.sections) if footage.laid[a.id].stride]
            for a, b in (*pairs, *pairs[::-1]):
                differ |= {a, b} if differ & {a, b} else set()
            written |= differ


def _placed(plan: Plan, pieces: Pieces, runs: Sequence[list[Stretch]]) -> list[Run]:
    """Each run ends with its last section. What leads into it from the run before takes time of its own."""
    ends = {number: compile_plan(plan).spans[new.id].end_s for _, number, new in pieces}
    return [Run(max(ends[k] - sum(each.lasts_s for each in run), 0), run) for k, run in enumerate(runs)]


def _over(plan: Plan, first_s: float, last_s: float) -> tuple[tuple[str, ...], float]:
    """The sections under a span of time, and when the first of them starts."""
    spans = [compile_plan(plan).spans[section.id] for section in plan.sections]
    under = [span for span in spans if span.start_s < max(last_s - _SAME_S, first_s + _SAME_S) < np.inf]
    under = [span for span in under if span.end_s > first_s + _SAME_S] or spans[-1:]
    return tuple(span.id for span in under), under[0].start_s


def _layer(footage: Footage, layer: Layer, plan: Plan, runs: Sequence[Run]) -> Layer | None:
    span = footage.spans[layer.id]
    kept = [(run, own) for run in runs if (own := during(run.stretches, span.start_s, span.end_s))]
    if not kept:
        return None
    starts = [run.moved(own[0].first_s, late=not own[0].frozen) for run, own in kept]
    end_s = starts[-1] + sum(each.lasts_s for each in kept[-1][1])
    over, since_s = _over(plan, starts[0], end_s)
    moved = replace(layer, over=over, delay_s=max(round(starts[0] - since_s, 4), 0))
    if len(kept) == 1 and _is_whole(kept[0][1], span):
        for each in (layer, moved):
            if {*each.over} <= {section.id for section in plan.sections}:
                now = compile_plan(replace(plan, layers=(*plan.layers, each))).spans[layer.id]
                if np.allclose((now.start_s, now.end_s, now.count), (starts[0], end_s, span.count), 0, _SAME_S):
                    return each
    events, time_s = list[Event](), 0.0
    pose = opening = footage.pose(layer, kept[0][1][0].first_s)
    for (_, own), start_s in zip(kept, starts, strict=True):
        phrase, before = reclocked(*footage.source(layer), own), footage.pose(layer, own[0].first_s)
        if (join_s := start_s - starts[0] - time_s) > _SAME_S:
            events += (reach(t, time_s, join_s, pose[t], before[t]) for t in {event.track for event in phrase.events})
        events += shifted(phrase.events, start_s - starts[0])
        time_s, pose = start_s - starts[0] + phrase.duration_s, pose_after(phrase, before)
    room_s = compile_plan(plan).duration_s - starts[0]
    new = as_written(moved, Phrase(min(time_s, room_s), tuple(events)), opening)
    return replace(new, action=replace(new.action, held=False, clipped=True))


def constraints_on(old: Plan, plan: Plan, runs: Sequence[Run]) -> Iterator[Constraint]:
    """Each at its own moments. A place in the world moves with the floor that the figure was on."""
    from lamogen.generator.performing.goals.constraints import times_of

    for constraint in old.constraints:
        first_s, last_s = times_of(constraint, compile_plan(old))
        whole = not (constraint.over or constraint.start_s) and constraint.end_s is None
        for run in runs:
            (since_s, *_, until_s), new = run.knots[0], constraint
            if last_s < since_s - INSTANT_S or first_s > until_s + INSTANT_S:
                continue
            if constraint.reference == "world":
                before, after = run.footings(old, plan)
                place = new.place and to_world(to_body(np.array(new.place), before), after).round(4).tolist()
                way = new.direction and (yaw(after[2] - before[2]) @ new.direction).round(4).tolist()
                new = replace(new, place=place and tuple(place), direction=way and tuple(way))
            if whole and (len(runs) == 1 or constraint.reference != "world" or constraint.angle_deg is not None):
                yield new
                break
            start_s, end_s = run.moved(first_s), run.moved(last_s, late=True)
            over, origin_s = _over(plan, start_s, end_s)
            start_s, end_s = (max(round(time_s - origin_s, 4), 0) for time_s in (start_s, end_s))
            same = (over, start_s) == (constraint.over, constraint.start_s) and constraint.end_s is None
            yield replace(new, over=over, start_s=start_s, end_s=None if same else end_s)


def spliced(draft: Draft, footage: Footage, stretches: Sequence[list[Stretch]]) -> Draft:
    """Each list of stretches is a run, and starts a section. Whatever spans sections stays at its moments."""
    old = footage.plan
    kept_s = sum(each.last_s - each.first_s for run in stretches for each in run)
    ends_s = stretches[0][0].first_s, footage.duration_s - stretches[-1][-1].last_s
    plan, pieces = _sequence(draft, footage, stretches, old.loop and max(ends_s) < _SAME_S)
    runs = _placed(plan, pieces, stretches)
    if len(runs) > 1 and kept_s > footage.duration_s - _SAME_S:
        runs = [Run(0.0, [each for run in stretches for each in run])]
    for layer in old.layers:
        if new := _layer(footage, layer, plan, runs):
            plan = replace(plan, layers=(*plan.layers, new))
    # A layer that is under way in the first frame has taken its limbs already.
    first = plan.sections[0]
    for layer in plan.layers if first.action.clipped and ends_s[0] else ():
        if layer.action.clipped and not layer.delay_s and first.id in layer.over:
            first = replace(first, action=replace(first.action, opening=first.action.opening | layer.action.opening))
    adjustments = (
        replace(each, over=over)
        for each in old.adjustments
        if (over := tuple(new.id for id, _, new in pieces if id in each.over)) or not each.over
    )
    plan = replace(plan, sections=(first, *plan.sections[1:]), adjustments=tuple(adjustments))
    plan = replace(plan, constraints=tuple(constraints_on(old, plan, runs)))
    remarks = [f"It takes {b.start_s - a.end_s:.2g} s to join the two sides." for a, b in pairwise(runs)]
    remarks = [each for each, (a, b) in zip(remarks, pairwise(runs), strict=True) if b.start_s > a.end_s + _SAME_S]
    remarks += ["It keeps its timing, but is no longer tied to the tempo."] * bool(old.bpm and not plan.bpm)
    focus = tuple(new.id for id, _, new in pieces if new.action.clipped and new not in old.sections)
    return dataclasses.replace(Recut.of(draft, plan, runs).remarking(*remarks), focus=focus)

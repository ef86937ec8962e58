"""Freezing at a moment, and giving a phase a length. In an action's own repeat, that leaves its count editable."""

import dataclasses
from collections.abc import Callable, Sequence

import numpy as np
from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.clocks import Stretch, during, filled, reclocked
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.phrases import INSTANT_S
from lamogen.generator.labanlite.model.plan import Layer, Part, Phrase, Pose, Section, Span
from lamogen.generator.labanlite.model.poses import poses_of
from lamogen.tools.clips.events import occurrences
from lamogen.tools.clips.footage import Footage
from lamogen.tools.clips.moments import Finder, Moment
from lamogen.tools.clips.recut import Recut, Run
from lamogen.tools.clips.splices import constraints_on, spliced
from lamogen.tools.draft import Draft

_MOST_HASTE, _DWELL_S = 4, 0.3

Changes = Callable[[Phrase, Pose, Part, float], list[Stretch]]
"""What is to change in one phrase of a part, given how many of the phrase's seconds make one of the motion's."""


def _spans(moment: Moment, phrase: Phrase, pose: Pose, part: Part) -> list[tuple[float, float]]:
    if moment.is_event:
        return occurrences(moment.kind, phrase, pose, part.action.tracks).spans
    return [(0.0, 0.0) if moment.kind == "start" else (phrase.duration_s, phrase.duration_s)]


def _freezes(moment: Moment, lasts_s: float) -> Changes:
    def changes(phrase: Phrase, pose: Pose, part: Part, speed: float) -> list[Stretch]:
        spans = _spans(moment, phrase, pose, part)
        return [Stretch(time, time, lasts_s * speed) for time, _ in [s for s in spans if s[0] > INSTANT_S] or spans]

    return changes


def _dwell_s(phrase: Phrase, pose: Pose, time_s: float, way: int) -> float:
    """For how long after a moment, or before it, every track stays where it is."""
    places, moves = dict(pose), [time_s + way * _DWELL_S]
    for event in phrase.events:
        still = event.target == ((0, 0, 0) if event.track == "travel" else places[event.track]) and not event.via
        places[event.track] = event.target or ()
        if (
            not still
            and event.track in ("pelvis", "torso")
            and (event.end_s > time_s if way > 0 else event.start_s < time_s)
        ):
            moves.append(max(event.start_s, time_s) if way > 0 else min(event.end_s, time_s))
    return min(abs(move - time_s) for move in moves) if len(moves) > 1 else 0.0


def _phases(first: Moment, last: Moment, lasts_s: float) -> Changes:
    def changes(phrase: Phrase, pose: Pose, part: Part, speed: float) -> list[Stretch]:
        starts, found = [end for _, end in _spans(first, phrase, pose, part)], list[Stretch]()
        for end_s, _ in _spans(last, phrase, pose, part):
            start_s = max((time for time in starts if time < end_s - INSTANT_S), default=None)
            if start_s is not None and not (found and start_s < found[-1].last_s - INSTANT_S):
                # The short rests at its two ends are part of it, and keep their length.
                rests = _dwell_s(phrase, pose, start_s, 1), _dwell_s(phrase, pose, end_s, -1)
                rests = rests if sum(rests) < min(end_s - start_s, lasts_s * speed) / 2 else (0, 0)
                found.append(Stretch(start_s + rests[0], end_s - rests[1], lasts_s * speed - sum(rests)))
        return found

    return changes


def _checked(stretches: list[Stretch], name: str) -> list[Stretch]:
    for each in stretches:
        if (own_s := each.last_s - each.first_s) > _MOST_HASTE * each.lasts_s:
            raise UserError(f"That much of the {name} cannot be done in less than {own_s / _MOST_HASTE:.2g} s.")
    return stretches


def _is_under_a_layer(footage: Footage, part: Part) -> bool:
    span, spans = footage.spans[part.id], [footage.spans[layer.id] for layer in footage.plan.layers]
    return any(each.start_s < span.end_s - INSTANT_S and span.start_s < each.end_s - INSTANT_S for each in spans)


def _closed(changes: list[Stretch], footage: Footage, spans: dict[str, Span]) -> list[Stretch]:
    """The whole clock, with each section as long as its new span, which was rounded to whole frames."""
    stretches, found = filled(changes, footage.duration_s), list[Stretch]()
    for section in footage.plan.sections:
        old, new = footage.spans[section.id], spans[section.id]
        own = during(stretches, old.start_s, old.end_s)
        scale = (new.end_s - new.start_s) / sum(each.lasts_s for each in own)
        found += (each._replace(lasts_s=each.lasts_s * scale) for each in own)
    return found


def _in_cycle(draft: Draft, footage: Footage, parts: Sequence[Part], changes: Changes) -> Draft | None:
    """None unless every phrase of each part's cycle has the moments."""
    edited, stretches, recounted = draft, list[Stretch](), False
    for part in parts:
        action, counts = part.action, footage.counts_s(part)
        speed = action.cycle[0].duration_s / (counts[0][1] - counts[0][0])
        speed = part.speed if abs(speed / part.speed - 1) < 0.03 else speed
        poses = poses_of(action)[bool(action.entry) :]
        found = [changes(phrase, pose, part, speed) for phrase, pose in zip(action.cycle, poses, strict=False)]
        if not all(found):
            return None
        cycle = tuple(
            reclocked(phrase, pose, filled(_checked(own, part.name), phrase.duration_s))
            for phrase, pose, own in zip(action.cycle, poses, found, strict=False)
        )
        count = part.count
        if part.duration_s and action.held:
            return None
        if part.duration_s:  # It fills about the same time, with repeats of exactly the new length.
            each_s = sum(phrase.duration_s for phrase in cycle) / len(cycle) / speed
            count = count or max(round((counts[-1][1] - counts[0][0]) / each_s), 1)
        elif isinstance(part, Layer):
            count = count or len(counts)
        recounted |= (count or len(counts)) != len(counts)
        action = replace(action, cycle=cycle, clipped=True)
        edited = edited.with_part(replace(part, action=action, count=count, duration_s=None, speed=speed))
        for index, (start_s, end_s) in enumerate(counts):
            ends = (0, part.action.cycle[index % len(cycle)].duration_s), (start_s, end_s)
            for each in found[index % len(cycle)]:
                first_s, last_s = np.interp(each[:2], *ends).tolist()
                stretches.append(Stretch(first_s, last_s, each.lasts_s / speed))
    edited = dataclasses.replace(edited, focus=tuple(part.id for part in parts))
    if recounted or any(isinstance(part, Layer) for part in parts):
        return edited
    old, plan = footage.plan, edited.current
    run = Run(0.0, _closed(stretches, footage, compile_plan(plan).spans))
    layers = []
    for layer in plan.layers:
        start_s = footage.spans[layer.id].start_s
        layers.append(replace(layer, delay_s=run.moved(start_s) - run.moved(start_s - layer.delay_s)))
    plan = replace(plan, layers=tuple(layers))
    plan = replace(plan, constraints=tuple(constraints_on(old, plan, [run])))
    if any(_is_under_a_layer(footage, part) for part in parts):
        return dataclasses.replace(edited, plan=plan)
    return dataclasses.replace(Recut.of(draft, plan, [run]), focus=edited.focus)


def _retimed(draft: Draft, finder: Finder, event: Moment, changes: Changes, whole_body: bool) -> Draft:
    footage = finder.footage
    ids = finder.having(event.kind)
    parts = [part for part in finder.parts if part.id in ids]
    plain = not any(
        part.action.verbatim
        or part.action.gait
        or part.beats
        or (isinstance(part, Section) and part.under_way and part.action.held)
        or (whole_body and _is_under_a_layer(footage, part))
        for part in parts
    )
    if (
        plain
        and not (footage.plan.duration_s or footage.plan.bpm)
        and (new := _in_cycle(draft, footage, parts, changes))
    ):
        return new
    found = {
        Stretch(finder.snapped(start_s + each.first_s), finder.snapped(start_s + each.last_s), each.lasts_s)
        for part in parts
        for start_s in [footage.spans[part.id].start_s]
        for each in changes(*footage.own(part), part, 1.0)
    }
    if not found:
        raise UserError(f"The {finder.name} has no such phase: the second moment never follows the first.")
    return spliced(draft, footage, [filled(_checked(sorted(found), finder.name), footage.duration_s)])


def frozen(draft: Draft, finder: Finder, moment: Moment, lasts_s: float) -> Draft:
    """At an event that has no number, each time that it happens."""
    if moment.is_event and moment.number is None:
        return _retimed(draft, finder, moment, _freezes(moment, lasts_s), True)
    time_s = finder.every(moment)[0][moment.kind in ("step", "repeat")]
    return spliced(draft, finder.footage, [filled([Stretch(time_s, time_s, lasts_s)], finder.footage.duration_s)])


def repeats(first: Moment, last: Moment) -> bool:
    """Whether a phase between two moments is one of every repeat."""
    unnumbered = all(each.number is None for each in (first, last))
    return unnumbered and (first.is_event or last.is_event)


def phased(draft: Draft, finder: Finder, first: Moment, last: Moment, lasts_s: float) -> Draft:
    return _retimed(draft, finder, last if last.is_event else first, _phases(first, last, lasts_s), False)


def timed(draft: Draft, finder: Finder, first_s: float, last_s: float, lasts_s: float) -> Draft:
    changes = _checked([Stretch(first_s, last_s, lasts_s)], finder.name)
    return spliced(draft, finder.footage, [filled(changes, finder.footage.duration_s)])

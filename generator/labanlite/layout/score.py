"""From a plan to its score."""

import dataclasses
from functools import partial

import numpy as np
from msgspec.structs import replace

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.errors import UserError, about
from lamogen.generator.labanlite.edit.fits import time_map
from lamogen.generator.labanlite.layout.layers import Tracks, lay_out_layer, overlaid
from lamogen.generator.labanlite.layout.music.accents import Accent
from lamogen.generator.labanlite.layout.music.sections import Placed, placed_sections
from lamogen.generator.labanlite.layout.music.warps import stillness
from lamogen.generator.labanlite.layout.retouches import Clock, retouched
from lamogen.generator.labanlite.layout.setting import Laid
from lamogen.generator.labanlite.model.cells import restated
from lamogen.generator.labanlite.model.phrases import by_track, carried_on, shifted, warped
from lamogen.generator.labanlite.model.plan import FORMED, HANDS, TRACKS, Part, Phrase, Plan, Score, Span
from lamogen.generator.labanlite.model.poses import UPPER, pose_after
from lamogen.generator.labanlite.model.validation import check_events, event_count
from lamogen.generator.limits import MAX_DURATION_S

Accents = dict[str, list[Accent]]
"""By part, and timed from the start of the score."""


def _laid_out(plan: Plan) -> tuple[Score, dict[str, Laid], Accents]:
    if not plan.sections:
        raise UserError("The plan has no section, so there is nothing to perform.")
    tracks: Tracks = {track: [] for track in TRACKS}
    parts, spans, accents = dict[str, Laid](), dict[str, Span](), Accents()

    def note(id: str, placed: Placed) -> Laid:
        parts[id], spans[id] = (
            placed.laid,
            Span(id, placed.start_s, placed.end_s, placed.laid.count, placed.laid.shared_m),
        )
        accents[id] = [accent._replace(time_s=placed.start_s + accent.time_s) for accent in placed.accents]
        return placed.laid

    sections = placed_sections(plan)
    opening, end_s = sections[0].laid.before, 0.0
    for section, placed, before in zip(plan.sections, sections, (None, *sections), strict=False):
        events = shifted(note(section.id, placed).phrase.events, placed.start_s)
        if placed.start_s > end_s + 1e-3:  # The body waits for the section's count.
            taken = by_track((before or placed).laid.phrase.events)
            events[:0] = stillness(before.laid.after if before else opening, taken, end_s, placed.start_s)
        for track, own in by_track(events).items():
            tracks[track] += own
        end_s = max(placed.start_s + placed.laid.phrase.duration_s, placed.end_s)
    tracks |= {track: carried_on(tracks[track]) for track in FORMED}
    last, end_s = sections[-1].laid, sections[-1].end_s

    def with_retouches(part: Part) -> Tracks:
        clock = Clock(part, spans[part.id], spans[part.id].start_s + parts[part.id].counts_s)
        return retouched(tracks, opening, part, clock, end_s)

    for section in plan.sections:
        tracks = with_retouches(section) if section.retouches else tracks

    made = event_count(laid.phrase for laid in parts.values()) if plan.layers else 0
    for layer in plan.layers:
        with about(layer.id):
            laid = note(layer.id, lay_out_layer(layer, plan, spans, tracks, opening))
        check_events(made := made + event_count([laid.phrase]))
        if (over_s := spans[layer.id].end_s - end_s) > 1e-3:
            # The body waits, as the last section left it, for a layer that outlasts it.
            pose = pose_after(Phrase(end_s, tuple(e for events in tracks.values() for e in events)), opening)
            for event in stillness(pose, by_track(last.phrase.events), end_s, end_s + over_s):
                tracks[event.track].append(event)
            end_s += over_s
            spans[plan.sections[-1].id] = replace(spans[plan.sections[-1].id], end_s=end_s)
        tracks = overlaid(tracks, opening, laid, spans[layer.id].start_s, end_s)
        tracks = with_retouches(layer) if layer.retouches else tracks
        if plan.loop and not spans[layer.id].start_s:  # It may open as it follows through from the lap before.
            opening = opening | {track: laid.before[track] for track in layer.action.tracks if track in UPPER}
    if end_s > MAX_DURATION_S and not plan.duration_s:
        raise UserError(f"The motion would last {end_s:.0f} s, and the limit is {MAX_DURATION_S} s.")
    tracks |= {track: carried_on(tracks[track]) for track in FORMED if plan.layers}
    for hand in HANDS if plan.layers else ():
        stated = restated(tracks[hand], opening[hand], (), 0)
        tracks[hand] = [old if old.detail else new for old, new in zip(tracks[hand], stated, strict=True)]
    return Score(end_s, opening, {track: tuple(events) for track, events in tracks.items()}, spans), parts, accents


def laid_out(plan: Plan) -> tuple[Score, dict[str, Laid]]:
    """Each part's phrase is timed from the start of its span."""
    score, parts, _ = _laid_out(plan)
    for part in (each for each in (*plan.sections, *plan.layers) if each.retouches):
        laid, span = parts[part.id], score.spans[part.id]
        clock = Clock(part, replace(span, start_s=0, end_s=span.end_s - span.start_s), laid.counts_s)
        tracks = retouched(by_track(laid.phrase.events), laid.before, part, clock, laid.phrase.duration_s)
        phrase = Phrase(laid.phrase.duration_s, tuple(event for own in tracks.values() for event in own))
        parts[part.id] = dataclasses.replace(laid, phrase=phrase)
    return score, parts


def _lasting(score: Score, duration_s: float, fps: float) -> Score:
    whole = Phrase(score.duration_s, score.events)
    times = time_map(whole, score.opening, max(round(duration_s * fps), 2) / fps)
    whole, move = warped(whole, *times), partial(np.interp, xp=times[0], fp=times[1])
    found = by_track(whole.events)
    spans = {
        name: replace(s, start_s=float(move(s.start_s)), end_s=float(move(s.end_s))) for name, s in score.spans.items()
    }
    return Score(whole.duration_s, score.opening, {track: tuple(found.get(track, ())) for track in TRACKS}, spans)


def compile_plan(plan: Plan) -> Score:
    """A plan is laid out once, and keeps its score."""
    if "score" not in vars(plan):
        own, parts, vars(plan)["accents"] = _laid_out(plan)
        score = _lasting(own, plan.duration_s, plan.fps or CORPUS_FPS) if plan.duration_s else own
        spans = ((id, score.spans[id], own.spans[id]) for id in parts)
        vars(plan)["counts_s"] = {
            id: now.start_s + parts[id].counts_s * (now.end_s - now.start_s) / (was.end_s - was.start_s)
            for id, now, was in spans
        }
        vars(plan)["score"] = score
    return vars(plan)["score"]


def counts_of(plan: Plan) -> dict[str, np.ndarray]:
    """By part, (count, 2) the seconds at which each of its counts starts and ends."""
    compile_plan(plan)
    return vars(plan)["counts_s"]


def accents_of(plan: Plan) -> Accents:
    """Those that are put on a beat, before any stretching of the whole."""
    compile_plan(plan)
    return vars(plan)["accents"]

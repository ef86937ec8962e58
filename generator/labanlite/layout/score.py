"""From a plan to its score."""

from functools import partial

import numpy as np
from msgspec.structs import replace

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.fits import time_map
from lamogen.generator.labanlite.layout.holds import completed
from lamogen.generator.labanlite.layout.layers import Tracks, lay_out_layer, overlaid
from lamogen.generator.labanlite.layout.parts import Laid
from lamogen.generator.labanlite.layout.sequence import lay_out_sections
from lamogen.generator.labanlite.model.cells import restated
from lamogen.generator.labanlite.model.phrases import by_track, carried_on, shifted, warped
from lamogen.generator.labanlite.model.plan import FORMED, HANDS, TRACKS, Phrase, Plan, Score, Span
from lamogen.generator.labanlite.model.poses import pose_after
from lamogen.generator.labanlite.model.validation import check_events, event_count
from lamogen.generator.limits import MAX_DURATION_S


def laid_out(plan: Plan) -> tuple[Score, dict[str, Laid]]:
    if not plan.sections:
        raise UserError("The plan has no section, so there is nothing to perform.")
    parts = dict(zip((section.id for section in plan.sections), lay_out_sections(plan), strict=True))
    tracks: Tracks = {track: [] for track in TRACKS}
    spans, end_s = {}, 0.0
    for name, laid in parts.items():
        for track, events in by_track(shifted(laid.phrase.events, end_s)).items():
            tracks[track] += events
        spans[name] = Span(name, end_s, end_s := round(end_s + laid.phrase.duration_s, 6), laid.count)
    tracks |= {track: carried_on(tracks[track]) for track in FORMED}
    opening, last = parts[plan.sections[0].id].before, parts[plan.sections[-1].id]

    made = event_count(laid.phrase for laid in parts.values()) if plan.layers else 0
    for layer in plan.layers:
        laid, start_s = lay_out_layer(layer, plan, spans, tracks, opening)
        check_events(made := made + event_count([laid.phrase]))
        parts[layer.id] = laid
        spans[layer.id] = Span(layer.id, start_s, round(start_s + laid.phrase.duration_s, 6), laid.count)
        if (over_s := spans[layer.id].end_s - end_s) > 1e-3:
            # The body waits, as the last section left it, for a layer that outlasts it.
            pose = pose_after(Phrase(end_s, tuple(e for events in tracks.values() for e in events)), opening)
            for track, events in completed(Phrase(over_s), pose, by_track(last.phrase.events), (), False).items():
                tracks[track] += shifted(events, end_s)
            end_s += over_s
            spans[plan.sections[-1].id] = replace(spans[plan.sections[-1].id], end_s=end_s)
        tracks = overlaid(tracks, opening, laid, start_s, end_s)
    if end_s > MAX_DURATION_S and not plan.duration_s:
        raise UserError(f"The motion would last {end_s:.0f} s, and the limit is {MAX_DURATION_S} s.")
    for hand in HANDS if plan.layers else ():
        stated = restated(tracks[hand], opening[hand], (), 0)
        tracks[hand] = [old if old.detail else new for old, new in zip(tracks[hand], stated, strict=True)]
    return Score(end_s, opening, {track: tuple(events) for track, events in tracks.items()}, spans), parts


def _lasting(score: Score, duration_s: float, fps: float) -> Score:
    whole = Phrase(score.duration_s, score.events)
    times = time_map(whole, score.opening, max(round(duration_s * fps), 2) / fps)
    whole, move = warped(whole, *times), partial(np.interp, xp=times[0], fp=times[1])
    found = by_track(whole.events)
    spans = {name: Span(name, float(move(s.start_s)), float(move(s.end_s)), s.count) for name, s in score.spans.items()}
    return Score(whole.duration_s, score.opening, {track: tuple(found.get(track, ())) for track in TRACKS}, spans)


def compile_plan(plan: Plan) -> Score:
    """A plan is laid out once, and keeps its score."""
    if "score" not in vars(plan):
        score, _ = laid_out(plan)
        vars(plan)["score"] = _lasting(score, plan.duration_s, plan.fps or CORPUS_FPS) if plan.duration_s else score
    return vars(plan)["score"]

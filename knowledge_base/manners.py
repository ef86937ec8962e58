"""Doing any action in the manner of a stylised walk: with its bearing and its tempo."""

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.edit.shapes import stretched, with_phrases
from lamogen.generator.labanlite.edit.sizes import changed
from lamogen.generator.labanlite.model.phrases import hold, joined, place_at
from lamogen.generator.labanlite.model.plan import STANDING, Action, Phrase, Track

_PLAIN_STEP_S = 0.56
_BEARING: tuple[Track, ...] = ("pelvis", "torso", "head")


def _pitch_deg(style: Action, track: Track) -> float:
    stride = joined(style.cycle)
    events = [event for event in stride.events if event.track == track]
    times = np.linspace(0, stride.duration_s, 12)
    return float(place_at(events, style.opening.get(track, STANDING[track]), times)[:, -3].mean())


def restyled(action: Action, style: Action) -> Action:
    pelvis, torso, head = (_pitch_deg(style, track) for track in _BEARING)
    for track, pitch in zip(_BEARING[1:], (0.7 * (pelvis + torso), head), strict=True):
        if track not in action.tracks:
            still = [Phrase(p.duration_s, (*p.events, hold(track, 0, p.duration_s, (0, 0, 0)))) for p in action.phrases]
            action = with_phrases(action, still)
        action = replace(action, opening={track: STANDING[track]} | action.opening)
        action = changed(action, track, np.array([pitch, 0, 0]).__add__)
    step_s = joined(style.cycle).duration_s / len(style.cycle)
    return stretched(action, float(np.clip((step_s / _PLAIN_STEP_S) ** 0.6, 0.75, 1.35)))

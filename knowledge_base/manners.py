"""Doing any action in the manner of a stylised walk: with its bearing and tempo, and an effort to match."""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.edit.efforts import faltering, with_effort
from lamogen.generator.labanlite.edit.shapes import stretched, with_phrases
from lamogen.generator.labanlite.edit.sizes import changed, resized
from lamogen.generator.labanlite.model.phrases import hold, joined, place_at
from lamogen.generator.labanlite.model.plan import HANDS, STANDING, Action, Phrase, Track
from lamogen.knowledge_base.record import Record

_PLAIN_STEP_S, _MOST_DEG = 0.56, 24
_BEARING: tuple[Track, ...] = ("pelvis", "torso", "head")


class Effort(NamedTuple):
    """Factors, and how far the trunk and the head bow beyond the walk's own bearing."""

    force: float = 1
    snap: float = 1
    size: float = 1
    tempo: float = 1
    stoop_deg: float = 0
    falters: bool = False


EFFORTS = {
    "tired": Effort(0.7, 0.65, 0.85, 0.85, 6),
    "sad": Effort(0.7, 0.7, 0.85, 0.9, 4),
    "depressed": Effort(0.6, 0.6, 0.8, 0.85, 6),
    "old": Effort(0.65, 0.7, 0.82, 0.85, 5),
    "angry": Effort(1.8, 1.5, 1.05, 1.05),
    "macho": Effort(1.6, 1.1, 1.1),
    "happy": Effort(1, 1.15, 1.12, 1.08),
    "joyful": Effort(1, 1.2, 1.2, 1.1),
    "bouncy": Effort(0.9, 1.3, 1.1),
    "proud": Effort(1.15, 0.9, 1.1, 1, -4),
    "elegant": Effort(0.7, 0.6, 1.05),
    "relaxed": Effort(0.8, 0.75, 0.92),
    "scared": Effort(0.8, 1.35, 0.85),
    "shy": Effort(0.65, 0.85, 0.8),
    "sneaky": Effort(0.7, 0.8, 0.88),
    "careful": Effort(0.7, 0.65, 0.95),
    "hesitant": Effort(0.7, 0.9, 0.88, 1, 2, falters=True),
    "hurried": Effort(1, 1.25, 0.95),
    "robot": Effort(0.6, 2),
    "stiff": Effort(0.5, 1.15, 0.9),
}


def _pitch_deg(style: Action, track: Track) -> float:
    stride = joined(style.cycle)
    events = [event for event in stride.events if event.track == track]
    times = np.linspace(0, stride.duration_s, 12)
    return float(place_at(events, style.opening.get(track, STANDING[track]), times)[:, -3].mean())


def _bearable(pitch_deg: float, action: Action) -> float:
    """A walk's whole stoop would keep the hands from their work."""
    return pitch_deg if action.gait else float(_MOST_DEG * np.tanh(pitch_deg / _MOST_DEG))


def restyled(action: Action, style: Record, degree: float = 1) -> Action:
    """A negative degree takes some of the manner out of an action that has it."""
    effort = EFFORTS.get(style.manner or "", Effort())
    pelvis, torso, head = (_pitch_deg(style.action, track) for track in _BEARING)
    action = resized(action, size=effort.size**degree, tracks=(*HANDS, *_BEARING[1:]))
    action = with_effort(action, effort.force**degree, effort.snap**degree)
    if effort.falters and degree > 0 and not action.gait:
        action = faltering(action, degree)
    for track, pitch in zip(_BEARING[1:], (0.7 * (pelvis + torso), head), strict=True):
        if track not in action.tracks:
            still = [Phrase(p.duration_s, (*p.events, hold(track, 0, p.duration_s, (0, 0, 0)))) for p in action.phrases]
            action = with_phrases(action, still)
        action = replace(action, opening={track: STANDING[track]} | action.opening)
        action = changed(action, track, np.array([degree * _bearable(pitch + effort.stoop_deg, action), 0, 0]).__add__)
    step_s = joined(style.action.cycle).duration_s / len(style.action.cycle)
    return stretched(action, float(np.clip((step_s / _PLAIN_STEP_S) ** 0.6 / effort.tempo, 0.75, 1.3)) ** degree)

"""The fingers' shapes over time."""

import numpy as np

from lamogen.generator.body.hands import shaped
from lamogen.generator.body.skeleton import pair
from lamogen.generator.labanlite.model.plan import HANDS, Track
from lamogen.generator.performing.edit_blend import Kept
from lamogen.generator.performing.forms.keys import keys_of
from lamogen.generator.performing.take import Take
from lamogen.generator.signals import frames_from, smoothed, smoothstep

_EASE_S = 0.1
_CLOSING_S = 0.35


def _captured(take: Take, previous: Take, kept: Kept) -> np.ndarray:
    """(T, 2) how much of its earlier fingers each hand keeps. A capture's stay with it, wherever its arms are sent."""
    share, ids = kept.share[:, pair("wrist")].copy(), {section.id for section in previous.plan.sections}
    own = np.zeros(len(share), bool)
    for section in take.plan.sections:
        own[take.frames(section.id)] = section.action.verbatim and section.id in ids
    for side, hand in enumerate(HANDS):
        if not any(event.form and event.form.shape for event in previous.score.tracks[hand]):
            share[:, side] = np.maximum(share[:, side], smoothed(1.0 * own, _EASE_S * take.motion.fps))
    return share


def _throughout(take: Take, hand: Track) -> np.ndarray:
    """(T,) 1 during captured events that have a shape. A punch lands before its event ends, and needs its fist."""
    fps, clock = take.motion.fps, np.arange(len(take.motion))
    captured, within = np.zeros((2, len(clock)), bool)
    for part in (*take.plan.sections, *take.plan.layers):
        if any(event.detail for phrase in part.action.phrases for event in phrase.events):
            captured[take.frames(part.id)] = True
    for event in take.score.tracks[hand]:
        if event.form and event.form.shape:
            within[round(event.start_s * fps) : round(event.end_s * fps) + 1] = True
    within &= captured
    if not within.any():
        return np.zeros(len(clock))
    closing = _CLOSING_S * fps
    return smoothstep(np.minimum(closing - frames_from(within), clock) / closing)


def fingers_of(take: Take, previous: Take | None, kept: Kept | None) -> np.ndarray | None:
    """As `Motion.fingers`. Where the score names no shape they are as they were, or relaxed."""
    keys, frames, own = keys_of(take), len(take.motion), kept.fingers if kept else None
    found = [
        hand in keys and keys[hand].curve(lambda form, side=side: form.shape and shaped(form.shape, side).ravel())  # type: ignore[misc]
        for side, hand in enumerate(HANDS)
    ]
    if own is None and not any(found):
        return None
    fingers = np.tile([shaped("relaxed", side) for side in range(2)], (frames, 1, 1, 1))
    if own is not None and previous and kept:
        fingers += _captured(take, previous, kept)[..., None, None] * (own - fingers)
    for side, curve in enumerate(found):
        if curve:
            share = np.maximum(curve[0], _throughout(take, HANDS[side]))
            fingers[:, side] += share[:, None, None] * (curve[1].reshape(frames, -1, 3) - fingers[:, side])
    return fingers

"""What the rest of the body does unasked. The accompanist moves each channel that the score leaves at rest."""

import numpy as np

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.labanlite.layout.guide import Guide
from lamogen.generator.labanlite.layout.holds import travels_by_guess
from lamogen.generator.labanlite.model.chance import random_for
from lamogen.generator.labanlite.model.codebook import DETAILS, UNKNOWN
from lamogen.generator.labanlite.model.plan import BODY, FEET, HANDS, LIMBS, TRACKS, Track
from lamogen.generator.labanlite.model.poses import SHOULDERS_M
from lamogen.generator.networks.channels import (
    AT_REST,
    CHANNELS,
    COLUMNS,
    FURTHEST,
    GROUP_OF,
    NOISE,
    NOISE_MARGIN,
    PATCH,
    TWIST,
    USUAL,
    Question,
    channels_of,
    coloured,
    faded,
)
from lamogen.generator.performing.freezes import freezes
from lamogen.generator.performing.inference import accompaniment
from lamogen.generator.performing.take import Take
from lamogen.generator.rotations import from_rotvec, length
from lamogen.generator.signals import frames_from, smoothed, smoothstep

_PELVIS, _TORSO, _SWAY = (COLUMNS[name] for name in ("pelvis", "torso", "sway"))
_HEIGHT, _STANCE = _PELVIS.start, np.r_[_PELVIS, _SWAY]
_MOVING = 0.8
"""A channel that goes this much of its usual range in a second is the score's own."""
_HANGING_M, _TOGETHER_M, _STANDING_M, _BENT_DEG = 0.08, 0.2, 0.75, (25, 50)
_REACH = 0.45 * FURTHEST + (FURTHEST == 0)
"""No channel is taken further than this, so that an accompaniment is never an action of its own."""
_REACH[[_PELVIS.stop - 1, _TORSO.stop - 1]] = 3, 4
_RISE_M, _INWARD_M, _MOST_TILT_DEG = 0.003, 0.01, 12
_GAIN, _ON_ONE_FOOT, _IN_A_POSE, _TOLD_TO_STAND = 1.35, 0.4, 0.6, 0.3
_SETTLE_S, _SMOOTH_S = 0.5, 0.06
_HIP_OUT = (0.05, 4.5, -5.5)
"""At most: metres of sway, and degrees of the pelvis's and the chest's roll."""
_HOLLOW_BACK_DEG, _CARRIAGE_M, _HANG_M = (7, -7), ((-0.002, 0), (0.011, 0.05)), ((-0.02, 0, -0.02), (0.02, 0.025, 0.05))
"""The pelvis's height and lead over the feet, and a free hand's place, range as those of standing captures do."""
_BREATH_S, _BREATH_DEG = 3.8, 0.7
_WHIM, _WHIM_FROM_SYMBOLS = 1.0, 0.3
"""The noise's strength. A plan of bare symbols leaves so much open that a full sample would stray from its sense."""


def _noise(take: Take, seed: int, patches: int) -> np.ndarray:
    white, sections = np.zeros((patches + 2 * NOISE_MARGIN, NOISE)), take.plan.sections
    for section in sections:
        start = NOISE_MARGIN + round(take.score.spans[section.id].start_s * CORPUS_FPS / PATCH)
        stop = NOISE_MARGIN + round(take.score.spans[section.id].end_s * CORPUS_FPS / PATCH)
        own = white[0 if section is sections[0] else start : None if section is sections[-1] else stop]
        own[:] = random_for(seed, section.seed, section.id, "whims").normal(size=own.shape)
    return coloured(white)[NOISE_MARGIN:-NOISE_MARGIN]


def _stated(take: Take, guide: Guide) -> dict[Track, np.ndarray]:
    """(T,) where a track is as a capture, a form or a layer has it, down to its stillness."""
    stated = {track: guide.lanes[track].firm | (guide.symbols[:, DETAILS[track][0]] != UNKNOWN) for track in TRACKS}
    for layer in take.plan.layers:
        for track in {*layer.action.tracks} & {*HANDS, "torso", "head"}:
            stated[track][take.score.spans[layer.id].frames(CORPUS_FPS)] = True
    return stated


def _open(take: Take, guide: Guide, base: np.ndarray) -> np.ndarray:
    """(T, CHANNELS) which are at rest, and may be moved."""
    stated, lanes = _stated(take, guide), guide.lanes
    rests = abs(np.diff(base, axis=0, prepend=base[:1])) * CORPUS_FPS < _MOVING * USUAL
    rests[:, FURTHEST == 0] = False
    for track in (*HANDS, *BODY[1:]):
        rests[stated[track], COLUMNS[track]] = False
    for hand, own in ((hand, COLUMNS[hand]) for hand in HANDS):
        hangs = (length(base[:, own] - AT_REST[own]) < _HANGING_M) & lanes[hand].planned
        rests[:, own] = (rests[:, own].all(1) & hangs)[:, None]
    goes = (abs(base[:, COLUMNS["travel"]]) > USUAL[COLUMNS["travel"]] / 3).any(1)
    rests[:, _SWAY] = ~(goes | stated["pelvis"] | take.in_place.any())[:, None]
    posed = lanes[FEET[0]].firm | lanes[FEET[1]].firm
    rests[np.ix_(posed | (base[:, _HEIGHT] < _STANDING_M) | ~guide.planted.any(1), _STANCE)] = False
    # What the head or the chest is aimed at, they stay aimed at.
    rests[lanes["head"].firm | lanes["torso"].firm, _PELVIS.start + 1 : _TORSO.stop] = False
    return faded(rests)


def _liberty(take: Take, guide: Guide, base: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """(T, CHANNELS) how much of the accompanist's answer is taken, and by what that is multiplied near the ends."""
    plan, spans = take.plan, take.score.spans
    bent = length(base[:, _PELVIS][:, 1::2] + base[:, _TORSO][:, ::2])
    share = smoothstep((_BENT_DEG[1] - bent) / np.ptp(_BENT_DEG))
    fixed = np.isin(np.arange(len(base)), (0, len(base) - 1))
    for section in plan.sections:
        frames = spans[section.id].frames(CORPUS_FPS)
        share[frames] *= section.force**0.6 * (_IN_A_POSE if section.action.held else 1)
        share[frames] *= 1 if section.action.tracks else _TOLD_TO_STAND / _IN_A_POSE
        fixed[frames] |= section.turn_deg is not None
    for frozen in freezes(take):
        share[slice(*(round(at * CORPUS_FPS / take.motion.fps) for at in (frozen.start, frozen.stop)))] = 0
    shares = np.repeat(share[:, None], CHANNELS, 1)
    shares[:, _STANCE] *= np.where(guide.planted.all(1), 1, _ON_ONE_FOOT)[:, None]
    # The figure starts, ends and turns exactly where it was told to, and a loop closes.
    settled = np.ones_like(shares)
    own = slice(None) if plan.loop else np.r_[TWIST, _TORSO.start + 1, _SWAY]
    settled[:, own] = smoothstep(frames_from(fixed) / (_SETTLE_S * CORPUS_FPS))[:, None]
    return smoothed(shares, _SETTLE_S * CORPUS_FPS / 2), settled


def _stance(take: Take, seed: int) -> np.ndarray:
    """(CHANNELS,) nobody stands evenly, or quite as another does. The chest makes up for the pelvis's tilts."""
    first, offsets = take.plan.sections[0], np.zeros(CHANNELS)
    random = random_for(seed, first.seed, first.name, "stance")
    offsets[[_SWAY.start, _PELVIS.stop - 1, _TORSO.stop - 1]] = random.uniform(-1, 1) * np.array(_HIP_OUT)
    offsets[[_PELVIS.start + 1, _TORSO.start]] = random.uniform(-0.2, 1) * np.array(_HOLLOW_BACK_DEG)
    offsets[[_HEIGHT, _SWAY.start + 1]] = random.uniform(*_CARRIAGE_M)
    for hand, outward in zip(HANDS, (1, -1), strict=True):
        offsets[COLUMNS[hand]] = random.uniform(*_HANG_M) * (outward, 1, 1)
    return offsets


def _within_reason(answer: np.ndarray) -> np.ndarray:
    answer = _REACH * np.tanh(answer / _REACH)
    for own in (_TORSO, COLUMNS["head"]):
        answer[:, own] *= _MOST_TILT_DEG / np.maximum(length(answer[:, own]), _MOST_TILT_DEG)[:, None]
    answer[:, _HEIGHT] = np.minimum(answer[:, _HEIGHT], _RISE_M)
    for outward, column in zip((1, -1), (COLUMNS[hand].start for hand in HANDS), strict=True):
        answer[:, column + 1] = np.maximum(answer[:, column + 1], -_RISE_M)  # An arm that hangs is not stretched.
        answer[:, column] = outward * np.maximum(outward * answer[:, column], -_INWARD_M)
    return answer


def _with_the_shoulders(offsets: np.ndarray, base: np.ndarray, open_: np.ndarray) -> np.ndarray:
    """An arm that the score moves keeps its shape as the chest turns. Hands that are together stay so."""

    def chest(channels: np.ndarray) -> np.ndarray:
        return from_rotvec(np.radians(channels[:, _PELVIS][:, 1:])) @ from_rotvec(np.radians(channels[:, _TORSO]))

    turn, left, right = chest(base + offsets) - chest(base), *(COLUMNS[hand] for hand in HANDS)
    apart = smoothstep(length(base[:, left] - base[:, right]) / _TOGETHER_M - 1)[:, None]
    for hand in HANDS:
        offsets[:, COLUMNS[hand]] += (1 - open_[:, COLUMNS[hand]]) * apart * (turn @ SHOULDERS_M[hand])
    return offsets


def accompanied(take: Take, guide: Guide, seed: int) -> tuple[np.ndarray, ...]:
    """Two (T, CHANNELS) offsets from a guide at the networks' rate: for what rests, and for what has no targets."""
    base, lanes = channels_of(guide), guide.lanes
    unknown = np.column_stack([*(~lanes[track].exact for track in TRACKS), np.zeros(len(base), bool)])
    absent = unknown & np.column_stack([*(~lanes[track].planned for track in TRACKS), unknown[:, -1]])
    absent[:, TRACKS.index("travel")] = False
    bare = (unknown & ~absent)[:, : len(LIMBS)].any(1, keepdims=True)
    vague = bare & (np.arange(unknown.shape[1]) < len(TRACKS))
    open_ = np.where(bare, vague[:, GROUP_OF], _open(take, guide, base))
    if not open_.any():
        return open_, open_.copy()
    question = Question(base, open_, vague, absent & bare, guide.planted)
    strength = np.where(bare[::PATCH], _WHIM_FROM_SYMBOLS, _WHIM)
    answer = accompaniment(question, *take.names(guide), strength * _noise(take, seed, len(strength)))
    answer = smoothed(answer * open_, _SMOOTH_S * CORPUS_FPS)
    of_symbols = smoothed(1.0 * bare, _SETTLE_S * CORPUS_FPS / 3)
    rest, (share, settled) = _within_reason(_GAIN * answer), _liberty(take, guide, base)
    breath = np.sin(2 * np.pi * np.arange(len(base)) / CORPUS_FPS / _BREATH_S)
    rest[:, _TORSO.start] -= _BREATH_DEG * breath * open_[:, _TORSO.start]
    unknown[:, TRACKS.index("travel")] = False
    for section in filter(travels_by_guess, take.plan.sections):
        unknown[take.score.spans[section.id].frames(CORPUS_FPS), TRACKS.index("travel")] = True
    # Symbols for the feet say nothing of turning, so the figure keeps its facing.
    answer[:, COLUMNS["travel"].stop - 1] = 0
    # Where they end, the feet are as they say, and not on their way to a step that nobody wrote.
    answer[:, : COLUMNS[FEET[1]].stop] *= smoothstep(np.cumsum(bare[::-1])[::-1] / (_SETTLE_S * CORPUS_FPS))[:, None]
    stands = open_[:, _SWAY].prod(1, keepdims=True) * np.where(len(LIMBS) > GROUP_OF, open_, 1)
    rest = settled * rest + smoothed(stands, _SETTLE_S * CORPUS_FPS / 2) * _stance(take, seed)
    rest *= share * (1 - of_symbols)
    return _with_the_shoulders(rest, base, open_), answer * of_symbols * unknown[:, GROUP_OF]

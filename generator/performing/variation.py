"""What makes one performance of a plan differ from another, and one repeat from the next.

It is drawn for each section from the seed and the section's id, so an edit elsewhere leaves it as it was.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.labanlite.layout.guide import Guide, guide_of
from lamogen.generator.labanlite.model.chance import random_for
from lamogen.generator.labanlite.model.path import floor_points, to_body, to_world
from lamogen.generator.labanlite.model.plan import FEET, HANDS, LIMBS, TRACKS, Section, Track
from lamogen.generator.networks.channels import CHANNELS, COLUMNS
from lamogen.generator.performing.accompaniment import accompanied
from lamogen.generator.performing.take import Take
from lamogen.generator.rotations import from_rotvec, length, rotate, to_rotvec, yaw
from lamogen.generator.signals import envelope, sample, smoothed, smoothstep

_KNOT_FRAMES = 24
_DRAWN = np.r_[tuple(COLUMNS[track] for track in (*HANDS, "torso", "head"))]
# For the two hands (metres), then the torso and the head (degrees): slow wandering, and a performer's own habit.
_WANDER = np.array([0.008, 0.008, 0.012] * 2 + [1.0, 1.5, 0.8] + [2.0, 3.0, 1.2])
_HABIT = np.array([0.025, 0.02, 0.03] * 2 + [3.5, 3.0, 2.0] + [5.0, 5.0, 3.5])
_SWING_SPREAD = 0.3
_OF_EXACT = 0.3
"""An event that is exact keeps only this share of its variation."""
_LEAD_DEG: dict[Track, float] = {"head": 15, "torso": 6}
_LOOKS_AHEAD_S, _FULL_LEAD_RAD = 0.45, 0.6
_HEADING_S, _SQUARE_RAD = 0.15, 0.05


class Variation(NamedTuple):
    """Each array is (T, CHANNELS) offsets, at the networks' rate."""

    offsets: np.ndarray
    guesses: np.ndarray
    """Where the tracks that have no targets are likely to be. Only the decoder is told."""


def _drawn(section: Section, frames: int, seed: int) -> np.ndarray:
    """(frames, 13) offsets, and last how much more the arms swing."""
    another = bool(seed or section.seed)
    if section.action.verbatim and not another:
        return np.zeros((frames, len(_WANDER) + 1))
    random = random_for(seed, section.seed, section.id)
    habit = random.uniform(-1.5, 1.5, len(_HABIT) + 1) * np.r_[_HABIT, _SWING_SPREAD * section.action.gait] * another
    knots = random.normal(size=(frames // _KNOT_FRAMES + 1, len(_WANDER) + 1)).clip(-2, 2) * np.r_[_WANDER, 0]
    return habit + np.repeat(knots, _KNOT_FRAMES, 0)[:frames]


def _habits(take: Take, guide: Guide, seed: int) -> np.ndarray:
    drawn, loop, lanes = np.zeros((len(guide.path), len(_WANDER) + 1)), take.plan.loop, guide.lanes
    for section in take.plan.sections:
        own = drawn[take.score.spans[section.id].frames(CORPUS_FPS)]
        own[:] = _drawn(section, len(own), seed)
    drawn, offsets = smoothed(drawn, _KNOT_FRAMES / 4, loop), np.zeros((len(drawn), CHANNELS))
    offsets[:, _DRAWN] = drawn[:, :-1]
    for track in (track for track in TRACKS if lanes[track].firm.any()):
        offsets[:, COLUMNS[track]] *= 1 - (1 - _OF_EXACT) * envelope(1.0 * lanes[track].firm, CORPUS_FPS / 4)[:, None]
    # Hands that meet, as in a clap, must still meet.
    apart = np.clip(length(lanes[HANDS[0]].places - lanes[HANDS[1]].places) / 0.3 - 0.4, 0, 1)[:, None]
    for hand in HANDS:
        places = lanes[hand].places
        swing = (places - smoothed(places, CORPUS_FPS / 2, loop)) * drawn[:, -1:] * (0, 0, 1)
        offsets[:, COLUMNS[hand]] = apart * (offsets[:, COLUMNS[hand]] + swing)
    return offsets


def _leading(take: Take, guide: Guide) -> np.ndarray:
    """The head, and less so the chest, look where a turn that was asked for is about to go."""
    turning, offsets = np.zeros(len(guide.path), bool), np.zeros((len(guide.path), CHANNELS))
    for section in (section for section in take.plan.sections if section.turn_deg):
        turning[take.score.spans[section.id].frames(CORPUS_FPS)] = True
    if not turning.any():
        return offsets
    turned = np.cumsum(np.diff(guide.path[:, 2], prepend=0) * turning)
    frames = round(_LOOKS_AHEAD_S * CORPUS_FPS)
    ahead = turned[(np.arange(len(turned)) + frames).clip(max=len(turned) - 1)] - turned
    for track, most_deg in _LEAD_DEG.items():
        lead = most_deg * np.tanh(ahead / _FULL_LEAD_RAD) * ~guide.lanes[track].firm
        offsets[:, COLUMNS[track].start + 1] = smoothed(lead, _HEADING_S * CORPUS_FPS, take.plan.loop)
    return offsets if take.plan.loop else offsets * smoothstep(np.arange(len(turned)) / frames)[:, None]


def variation_of(take: Take, seed: int, plain: bool, alone: bool) -> Variation:
    """A `plain` performance adds nothing to what the score states, and one that is `alone` has no accompanist."""
    guide = take.guide if take.motion.fps == CORPUS_FPS else guide_of(take.score)
    rest, guesses = np.zeros((2, len(guide.path), CHANNELS)) if alone else accompanied(take, guide, seed)
    offsets = np.zeros(rest.shape) if plain else rest + _habits(take, guide, seed) + _leading(take, guide)
    offsets[:, COLUMNS["travel"]], guesses[:, COLUMNS["travel"]] = guesses[:, COLUMNS["travel"]], 0
    return Variation(offsets, guesses)


def at_frames(values: np.ndarray, frames: int) -> np.ndarray:
    """Over the same time, in another number of frames."""
    clock = np.arange(len(values))
    return values if frames == len(values) else sample(np.arange(frames) * len(values) / frames, clock, values)


def _paced(path: np.ndarray, more: np.ndarray) -> np.ndarray:
    """A path that goes further by (T, 3) in each frame: to the left, forward and round."""
    if not more.any():
        return path
    moves = to_body(floor_points(np.diff(path, axis=0)), path[:-1] * (0, 0, 1)) + floor_points(more[:-1])
    heading = path[:, 2] + np.r_[0, np.cumsum(more[:-1, 2])]
    gone = np.cumsum(rotate(yaw(heading[:-1]), moves), axis=0)[:, ::2]
    return np.column_stack([path[0, :2] + np.vstack([np.zeros(2), gone]), heading])


def varied(guide: Guide, offsets: np.ndarray) -> Guide:
    """The feet stay where they were as the pelvis sways."""
    offsets, lanes, path = at_frames(offsets, len(guide.path)), dict(guide.lanes), guide.path
    sway = floor_points(np.column_stack([offsets[:, COLUMNS["sway"]], np.zeros(len(path))]))
    for track in (track for track in TRACKS if track != "travel"):
        places, own = lanes[track].places, offsets[:, COLUMNS[track]]
        if track in LIMBS:
            places = places + own - sway * (track in FEET)
        elif own.any():
            tilts = to_rotvec(places[:, -9:].reshape(-1, 3, 3)) + np.radians(own[:, -3:])
            places = np.hstack([places[:, :-9] + own[:, :-3], from_rotvec(tilts).reshape(-1, 9)])
        lanes[track] = replace(lanes[track], places=places)
    path = np.column_stack([to_world(sway, path)[:, ::2], path[:, 2]])
    return replace(guide, lanes=lanes, path=_paced(path, offsets[:, COLUMNS["travel"]] / guide.fps))


def with_guesses(guide: Guide, guesses: np.ndarray) -> Guide:
    """As if the tracks that have no targets had these."""
    if not guesses.any():
        return guide
    guesses, lanes = at_frames(guesses, len(guide.path)), dict(guide.lanes)
    for track in (track for track in TRACKS if track != "travel"):
        known, lane = guesses[:, COLUMNS[track]].any(1), lanes[track]
        lanes[track] = replace(lane, exact=lane.exact | known, event=np.where(known, lane.event.clip(0), lane.event))
    return varied(replace(guide, lanes=lanes), guesses)


def squared_up(guide: Guide, loops: bool) -> Guide:
    """The same body, with a heading that follows its hips, as that of every capture does."""
    hips = guide.lanes["pelvis"].places[:, 1:].reshape(-1, 3, 3)
    twist = np.arctan2(hips[:, 0, 2] - hips[:, 2, 0], hips[:, 0, 0] + hips[:, 2, 2]) * smoothstep(2 * hips[:, 1, 1])
    twist = smoothed(twist, _HEADING_S * guide.fps, loops)
    if abs(twist).max() < _SQUARE_RAD:
        return guide
    back, lanes = yaw(-twist), dict(guide.lanes)
    lanes |= {track: replace(lanes[track], places=rotate(back, lanes[track].places)) for track in LIMBS}
    places = np.hstack([lanes["pelvis"].places[:, :1], (back @ hips).reshape(-1, 9)])
    lanes["pelvis"] = replace(lanes["pelvis"], places=places)
    return replace(guide, lanes=lanes, path=guide.path + np.outer(twist, (0, 0, 1)))

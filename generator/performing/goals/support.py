"""What bears the body: the pelvis stays over the feet and off the floor, and a flight is a parabola."""

import numpy as np

from lamogen.generator.body.flesh import GRAVITY_M_S2, centre_of_mass, lowest_points
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import JOINT, LEGS, pair
from lamogen.generator.performing.goals.feet import Feet, locked, toes
from lamogen.generator.performing.goals.waypoints import Steering, support_misses
from lamogen.generator.rotations import length, rotate, yaw
from lamogen.generator.signals import bridged, envelope, frames_from, runs, smoothed, smoothstep
from lamogen.generator.solver.goals import CLOSE, EXACT, ROUGH, Goal, Height, Orientation, Place
from lamogen.generator.solver.limbs import evened, longest_m

_HIPS, _ANKLES, _TOES = pair("hip"), pair("ankle"), pair("foot")
_BEARING = [*range(JOINT["spine2"] + 1), JOINT["spine3"], JOINT["neck"], JOINT["head"]]
"""The trunk, the thighs and the shins."""
_FLIGHT_S = (0.24, 1.26)
_LARGEST_LIFT_M, _DEEPEST_DROP_M, _LARGEST_RISE_M = 0.2, 0.1, 0.03
_SWAY_S, _SINK_S, _GRIP_S, _EVEN_S, _RISE_S = 0.15, 0.1, 0.2, 0.04, 0.025
_SEATED_M = (0.55, 0.7)
"""A lower pelvis rests on a seat, the knees or the floor, and keeps its height whatever the feet do."""
_HAND_M, _LAP_S = 0.04, 20


def _flights(motion: Motion, planted: np.ndarray, fresh: np.ndarray) -> np.ndarray:
    """(T,) the centre of mass's height in each flight, and NaN elsewhere."""
    heights, wanted = centre_of_mass(motion)[:, 1], np.full(len(motion), np.nan)
    borne = motion.positions[:, [*pair("wrist"), *pair("knee"), 0], 1].min(1) < 0.25
    for start, stop in runs(~planted[:, 0] & ~planted[:, 1]):
        if start and stop < len(motion) and _FLIGHT_S[0] < (stop - start) / motion.fps < _FLIGHT_S[1]:
            aloft, times = slice(start + 1, stop), np.arange(stop - start - 1) / motion.fps
            arc = np.linspace(heights[start + 1], heights[stop - 1], len(times)) + GRAVITY_M_S2 / 2 * times * (
                times[-1] - times
            )
            if abs(arc - heights[aloft]).max() < _LARGEST_LIFT_M and not borne[aloft].any() and fresh[aloft].all():
                wanted[aloft] = arc
    return wanted


def _carried(motion: Motion, ankles: np.ndarray, feet: Feet, stands: np.ndarray) -> np.ndarray:
    """(T, 3) the pelvis's shift. It follows the feet's slow corrections, and sinks where a leg would be too short."""
    places, down = feet.places, feet.down
    pull = ((places - ankles) * down[..., None]).sum(1) / np.maximum(down.sum(1), 1)[:, None]
    shift = smoothed(bridged(pull, down[:, 0] | down[:, 1]), _SWAY_S * motion.fps)
    shift[:, 1] *= (1 - stands) * smoothstep((motion.root[:, 1] - _SEATED_M[0]) / np.ptp(_SEATED_M))
    legs = places - motion.positions[:, _HIPS] - shift[:, None]
    upright = np.sqrt(np.maximum(longest_m(motion, LEGS) ** 2 - length(legs[..., ::2]) ** 2, 0))
    short = np.clip((-legs[..., 1] - upright) * down, 0, _DEEPEST_DROP_M).max(1) * (motion.root[:, 1] > 0.4)
    shift[:, 1] -= envelope(short, _SINK_S * motion.fps)
    # An arm bends to stay out of the floor, unless the body is upside down on it.
    on_hands = smoothstep(-2 * motion.world[:, 0, 1, 1])
    lowest = on_hands * (motion.positions[:, pair("wrist"), 1].min(1) + shift[:, 1] - _HAND_M)
    lowest = np.minimum(lowest, lowest_points(motion)[0][:, _BEARING].min(1) + shift[:, 1])
    shift[:, 1] += envelope(-lowest.clip(max=0), _SINK_S * motion.fps)
    # A few millimetres of height spare a knee that is nearly straight a jolt.
    legs = places - motion.positions[:, _HIPS] - shift[:, None]
    spare = np.where(down, (legs - evened(motion, LEGS, legs, _EVEN_S))[..., 1], np.inf).min(1)
    shift[:, 1] += smoothed(
        np.nan_to_num(spare, posinf=0).clip(-_LARGEST_RISE_M, _LARGEST_RISE_M), _RISE_S * motion.fps
    )
    return shift


def supported(
    steering: Steering, holding: np.ndarray, kept: np.ndarray, stands: np.ndarray
) -> tuple[Motion, list[Goal]]:
    """The guess, moved over its feet, and its goals. By (T,) `kept`, the feet and the pelvis stay as they are.

    Where it only `stands`, the pelvis keeps its height.
    """
    guide, guess, frames = steering.guide, steering.guess, len(steering.guess)
    each = support_misses(steering), guide.planted, guide.path[:, 2], kept, steering.fresh[:, 0]
    # A loop runs on into its next lap and its last, so that a stance across its seam has one spot.
    margin = min(frames, round(_LAP_S * guess.fps)) * guess.loops
    laps, own = guess.lapped(margin) if margin else guess, slice(margin, margin + frames)
    same = np.arange(-margin, frames + margin) % frames
    misses, planted, facing, kept, fresh = (values[same] for values in each)
    if margin:
        facing = facing + laps.facing - laps.facing[own][same]
    misses = rotate(yaw(facing)[:, None], misses)
    ankles = laps.positions[:, _ANKLES] + misses[:, :2]
    feet, laps = locked(laps, ankles, planted, kept), laps.shifted(misses[:, 2])
    laps = laps.shifted(_carried(laps, ankles, feet, stands[same]) * (1 - kept[:, None]))
    arc, hips = _flights(laps, planted, fresh), laps.positions[:, _HIPS]
    thrown = np.outer(np.nan_to_num(arc - centre_of_mass(laps)[:, 1]), (0, 1, 0))
    swung = hips + evened(laps, LEGS, feet.places - hips, _EVEN_S)
    swung[..., 1] = np.maximum(swung[..., 1], feet.lowest_m)
    places = feet.places + (~feet.down * (1 - kept[:, None]))[..., None] * (swung - feet.places) + thrown[:, None]
    # The higher a foot swings, the less exactly it has to be anywhere.
    grip = np.stack([smoothstep(1 - frames_from(each) / (_GRIP_S * guess.fps)) for each in feet.down.T], 1)
    grip = (grip * np.isnan(arc)[:, None])[own]
    places, turns, arc = places[own], feet.turns[own], arc[own]
    bent = toes(guess.skeleton, places, turns)
    guess = guess.with_tips(_TOES, np.where(kept[own, None, None, None] == 1, guess.rotations[:, _TOES], bent))
    return guess.shifted((laps.root + thrown)[own] - guess.root), [
        Place((ROUGH + grip * (EXACT - ROUGH)) * holding[:, _ANKLES], _ANKLES, places),
        Orientation((ROUGH / 10 + grip * CLOSE / 2) * holding[:, _ANKLES], _ANKLES, turns),
        Height(EXACT * (np.isfinite(arc) * holding[:, 0])[:, None], np.nan_to_num(arc)),
    ]

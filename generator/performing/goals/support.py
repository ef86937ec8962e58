"""What bears the body: each planted foot keeps one spot, a swinging one clears the floor, and a flight is a parabola."""

from dataclasses import replace

import numpy as np

from lamogen.generator.body.flesh import GRAVITY_M_S2, centre_of_mass, hulls
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import Skeleton, pair
from lamogen.generator.labanlite.detect.symbols import limb_places
from lamogen.generator.labanlite.model.plan import FEET
from lamogen.generator.performing.goals.waypoints import Steering
from lamogen.generator.rotations import from_rotvec, rotate, yaw
from lamogen.generator.signals import ease_through, frames_from, runs, smoothstep
from lamogen.generator.solver.goals import CLOSE, EXACT, ROUGH, SOLE_GIVE_M, Goal, Height, Orientation, Place

_ANKLES, _TOES = pair("ankle"), pair("foot")
_SWING_CLEARANCE_M, _FLIGHT_CLEARANCE_M = 0.012, 0.035
_HEEL_UP_M = 0.006
_TOE_M, _MOST_TOE_RAD = 0.09, 1.45
_HELD_YAW_RAD = 0.3
"""A planted foot ignores this much swivel. More than that is a pivot, and is kept."""
_FLIGHT_S, _SHORTEST_FLIGHT_S = (0.24, 1.26), 0.06
_LARGEST_LIFT_M = 0.2


def _bridged(values: np.ndarray, known: np.ndarray) -> np.ndarray:
    """(T, N) values where they are known, and easy curves between."""
    at = np.flatnonzero(known)
    return ease_through(np.arange(len(known)), at, values[at]) if len(at) else np.zeros_like(values)


def _locked(
    skeleton: Skeleton,
    side: int,
    ankle: np.ndarray,
    turn: np.ndarray,
    planted: np.ndarray,
    clearance_m: np.ndarray,
    kept: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """One foot's ankle positions and rotations, and the frames in which it bears on the floor.

    Where some of a stance is `kept` from an earlier take, the rest of it takes that spot.
    """
    stances, votes = [slice(start, stop + 1) for start, stop in runs(planted)], 1 + 1e6 * (kept == 1)
    ankle_m, toe_m = skeleton.rest_m[[_ANKLES[side], _TOES[side]], 1]
    down, swivel, shift = np.zeros(len(ankle), bool), np.zeros(len(ankle)), np.zeros_like(ankle)
    facing = np.unwrap(np.arctan2(-turn[:, 2, 0], turn[:, 0, 0]))
    for stance in stances:
        down[stance] = True
        swivel[stance] = votes[stance] @ facing[stance] / votes[stance].sum() - facing[stance]
    swivel = _bridged(_HELD_YAW_RAD * np.tanh(swivel[:, None] / _HELD_YAW_RAD), down)[:, 0]
    turn = yaw(swivel * (1 - kept)) @ turn
    toe = turn @ skeleton.offsets_m[_TOES[side]]
    floor = np.maximum(ankle_m, toe_m - toe[:, 1])
    # While the heel is up the toe stays put, and the ankle rolls over it.
    on_toe = np.maximum(floor[1:], floor[:-1]) > ankle_m + _HEEL_UP_M
    rolled = np.vstack([np.zeros(3), np.cumsum(-np.diff(toe, axis=0) * on_toe[:, None], axis=0)])
    for stance in stances:
        stray = ankle[stance] - rolled[stance]
        shift[stance] = votes[stance] @ stray / votes[stance].sum() - stray
    floor = np.maximum(floor, -(turn[:, 1] @ hulls(skeleton)[_ANKLES[side]].T).min(1) - SOLE_GIVE_M + 1e-4)
    shift[:, 1] = floor - ankle[:, 1]
    places = ankle + _bridged(shift, down)
    places[:, 1] = np.maximum(places[:, 1], floor + clearance_m * ~down)
    return places + kept[:, None] * (ankle - places), turn, down


def _flights(motion: Motion, planted: np.ndarray, lift: np.ndarray, fresh: np.ndarray) -> np.ndarray:
    """(T,) the centre of mass's height in each flight, and NaN elsewhere."""
    heights, wanted = centre_of_mass(motion)[:, 1] + lift, np.full(len(motion), np.nan)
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


def _toes(skeleton: Skeleton, ankles: np.ndarray, turns: np.ndarray) -> np.ndarray:
    """(T, 2, 3, 3) toes that bend up just as far as keeps them out of the floor."""
    room = (
        ankles[..., 1] + np.einsum("tsi,si->ts", turns[:, :, 1], skeleton.offsets_m[_TOES]) - skeleton.rest_m[_TOES, 1]
    )
    pitch = np.arctan2(-turns[:, :, 1, 2], turns[:, :, 1, 1])
    bend = pitch - np.arcsin(np.clip(room / _TOE_M, 0, 1))
    bend = np.clip(bend, 0, _MOST_TOE_RAD) * smoothstep(2 * (1 - room / _TOE_M)) * smoothstep(2 * (np.pi - pitch) - 0.5)
    return from_rotvec(bend[..., None] * (-1, 0, 0))


def supported(steering: Steering, holding: np.ndarray, lift: np.ndarray, kept: np.ndarray) -> tuple[Motion, list[Goal]]:
    """The guess with its toes bent, and its goals. `kept` (T,) is how much the feet stay where the guess has them."""
    guide, guess, frames = steering.guide, steering.guess, len(steering.guess)
    planted, clearance_m = guide.planted.copy(), np.full(frames, _SWING_CLEARANCE_M)
    for start, stop in runs(~planted[:, 0] & ~planted[:, 1]):
        clearance_m[start + 1 : stop] = _FLIGHT_CLEARANCE_M
        if stop - start < _SHORTEST_FLIGHT_S * guess.fps:  # Too short a flight to be seen as anything but a slip.
            planted[start:stop] = planted[start - 1]
    arc = _flights(guess, guide.planted, lift, steering.fresh[:, 0])
    flying, facing = np.isfinite(arc), yaw(guide.path[:, 2])
    thrown = np.where(flying, arc - centre_of_mass(guess)[:, 1] - lift, 0)
    decoded, feet = limb_places(steering.decoded, guide.path), []
    # A loop is laid out three times, so that a stance across its seam has one spot.
    laps, own = (guess.lapped(frames), slice(frames, 2 * frames)) if guess.loops else (guess, slice(None))
    for side, foot in enumerate(FEET):
        lane = guide.lanes[foot]
        misses = steering.correction(lane.places - decoded[foot], lane, _ANKLES[side], ~guide.planted[:, side])
        misses = rotate(facing, misses) + np.outer(thrown, (0, 1, 0))
        turn, (misses, *each) = (
            laps.world[:, _ANKLES[side]],
            (
                np.concatenate([values] * (len(laps) // frames))
                for values in (misses, planted[:, side], clearance_m, kept)
            ),
        )
        if guess.loops:
            misses = rotate(yaw(laps.facing - np.tile(guess.facing, 3)), misses)
        found = _locked(guess.skeleton, side, laps.positions[:, _ANKLES[side]] + misses, turn, *each)
        feet.append([values[own] for values in found])
    places, turns, down = (np.stack(column, 1) for column in zip(*feet, strict=True))
    # The higher a foot swings, the less exactly it has to be anywhere.
    grip = np.stack([smoothstep(1 - frames_from(each) / (0.2 * guess.fps)) for each in down.T], 1)
    rotations = guess.rotations.copy()
    rotations[:, _TOES] = np.where(
        kept[:, None, None, None] == 1, rotations[:, _TOES], _toes(guess.skeleton, places, turns)
    )
    return replace(guess, rotations=rotations), [
        Place((ROUGH + grip * (EXACT - ROUGH)) * holding[:, _ANKLES], _ANKLES, places),
        Orientation((ROUGH / 10 + grip * CLOSE / 2) * holding[:, _ANKLES], _ANKLES, turns),
        Height(ROUGH * (~flying * holding[:, 0])[:, None], guess.root[:, 1] + lift, firm=False),
        Height(EXACT * (flying * holding[:, 0])[:, None], np.nan_to_num(arc), of_mass=True),
    ]

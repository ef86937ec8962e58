"""What a motion does, as the detector measures it."""

from dataclasses import dataclass
from itertools import pairwise
from math import copysign

import numpy as np

from lamogen.generator.body.contacts import planted
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS, JOINT, SIDES, Side, pair
from lamogen.generator.rotations import length, rotate, yaw
from lamogen.generator.signals import runs

_SHORTEST_STEP_M, _PASSED_M, _OPENED_M = 0.15, 0.08, 0.33
_KICK_M, _STRIDE_M = 0.55, 1.0
_CLEAR_M, _SCISSOR_M_S = 0.055, 1.2
_TRAVELLED_M, _DETOUR_M = 0.08, 0.2


@dataclass(frozen=True)
class Facts:
    seconds: float
    path_m: float
    """How far the whole body travelled. Swaying, squatting and lunging on the spot add nothing."""
    turn_left_deg: float
    footfalls: tuple[tuple[float, Side], ...]
    events: dict[str, tuple[float, ...]]
    """When each "step", "jump" and "kick" is."""


def _swings(motion: Motion, down: np.ndarray, apart: np.ndarray) -> list[tuple[int, Side, str]]:
    """Each landing's frame, foot and kind. A step passes the other foot or opens sideways; closing the feet is none."""
    ankles, last, found = (motion.positions[:, pair("ankle")] @ (1j, 0, 1)).T.tolist(), len(motion) - 1, []
    back, (wide, _, past) = np.exp(-1j * motion.heading).tolist(), apart.T.tolist()
    extended = length(apart[:, ::2]) > _KICK_M
    for side, name in enumerate(SIDES):
        outward = 1 - 2 * side
        kicking = (extended & (apart[:, 1] * outward > 0.3)).tolist()
        for start, stop in runs(~down[:last, side]):
            move = ankles[side][stop] - ankles[side][start]
            move *= back[(start + stop) // 2 if abs(move) > _STRIDE_M else stop]  # On a curve, it lands turned.
            ahead, left = move.real, move.imag
            if abs(ahead) >= abs(left):
                way = copysign(1, ahead) * outward
                lead = max(way * each for each in past[max(start, stop - 3) : stop + 1])
                step = abs(ahead) > _SHORTEST_STEP_M and lead > _PASSED_M
            else:
                step = left * outward > _SHORTEST_STEP_M and wide[stop] > _OPENED_M
            kick = any(kicking[start:stop]) and down[start:stop, 1 - side].mean() > 0.7
            found.append((stop, name, "kick" if kick else "step" if step else ""))
    return sorted(found)


def _jumps(motion: Motion, down: np.ndarray, apart: np.ndarray) -> list[tuple[int, int]]:
    """Flights in which the feet do not scissor as they do in a run."""
    return [
        (start, stop)
        for start, stop in runs(~down.any(1) & (motion.root[:, 1] > 0.7))
        if stop - start > 2
        and motion.sole_heights[start:stop].min(1).max() > _CLEAR_M
        and length(np.diff(apart[start : stop + 1, 1:], axis=0)).mean() * CORPUS_FPS < _SCISSOR_M_S
    ]


def _path_m(motion: Motion, footfalls: list[tuple[int, Side]]) -> float:
    """The pelvis's way from footfall to footfall, wherever the feet and the head went the same way with it.

    A foot that goes out and comes back before the other has moved, as in a lunge, has taken the body nowhere.
    """
    closed = length(np.diff(motion.positions[:, pair("ankle")], axis=1)[:, 0]) < _OPENED_M
    frames = [at for (at, side), (_, then) in pairwise([*footfalls, (0, None)]) if side != then or closed[at]]
    joints = motion.positions[[0, *frames, -1]]
    feet = joints[:, pair("ankle")].mean(1)
    places = np.stack([joints[:, 0], feet, joints[:, JOINT["head"]]], 1) @ (1, 0, 1j)
    (last, *rest), path_m, passed = places.tolist(), 0.0, list[complex]()
    for now in rest:
        moves = [after - before for before, after in zip(last, now, strict=True)]
        if min((move * moves[0].conjugate()).real for move in moves) > _TRAVELLED_M * abs(moves[0]):
            # A footfall that was passed over may be where it turned back.
            way_m = max((abs(each - last[0]) + abs(now[0] - each) for each in passed), default=0)
            last, path_m, passed = now, path_m + (way_m if way_m > abs(moves[0]) + _DETOUR_M else abs(moves[0])), []
        else:
            passed.append(now[0])
    return path_m


def facts_of(shown: Motion, travelling: Motion | None = None) -> Facts:
    """The steps of a motion that is done in place are counted in its `travelling` form."""
    motion = (shown if travelling is None else travelling).resampled(CORPUS_FPS)
    shown = motion if travelling in (None, shown) else shown.resampled(CORPUS_FPS)
    down = planted(motion)
    left, right = pair("ankle")
    apart = rotate(yaw(-motion.heading), motion.positions[:, left] - motion.positions[:, right])
    swings, jumps = _swings(motion, down, apart), _jumps(motion, down, apart)
    landed = {frame for start, stop in jumps for frame in range(start + 1, stop + 2)}
    events = {
        "step": [at for at, _, kind in swings if kind == "step" and at not in landed],
        "jump": [(start + stop) // 2 for start, stop in jumps],
        "kick": [at for at, _, kind in swings if kind == "kick"],
    }
    footfalls = [(at, side) for at, side, _ in swings]
    return Facts(
        motion.duration_s,
        _path_m(shown, footfalls),
        float(np.degrees(motion.facing[-1] - motion.facing[0])),
        tuple((at / CORPUS_FPS, side) for at, side in footfalls),
        {name: tuple(frame / CORPUS_FPS for frame in frames) for name, frames in events.items()},
    )

"""Actions that are written for one place: a reach to a thing at any height, and a small step to a spot."""

from functools import cache, lru_cache
from math import atan2, degrees

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.edit.shapes import mirrored
from lamogen.generator.labanlite.model.plan import Action
from lamogen.knowledge_base.written import key_posed

HIGHEST_M = 2.1
"""That a palm reaches from flat feet."""
# By the palm's height: how far ahead it is easily reached, the pelvis's height and pitch, the chest's, and the seconds.
_STANCES = np.array(
    [
        (0.05, 0.46, 0.41, 46, 28, 1.4),
        (0.3, 0.54, 0.52, 42, 20, 1.3),
        (0.55, 0.58, 0.72, 36, 16, 1.15),
        (0.85, 0.58, 0.9, 15, 9, 0.9),
        (1.15, 0.58, 0.925, 4, 2, 0.8),
        (1.5, 0.55, 0.928, 1, 0, 0.85),
        (1.9, 0.36, 0.935, 0, -5, 1.05),
    ]
)
_CARRY = {"rh": ".19 -.13 .28", "hands": ".21 -.2 .27"}
_SEATED_CHEST_M = np.array([0, 0.83, 0.12])
_TIP_M = {"touch": 0.19}
_STAYS_S = {"take": 0.25, "put": 0.25, "give": 0.35, "receive": 0.35, "open": 0.6, "close": 0.6}


def easy_reach_m(height_m: float) -> float:
    return float(np.interp(height_m, *_STANCES.T[:2]))


def _trunk(height_m: float, ahead_m: float, twist_deg: float, seated: bool) -> tuple[str, float]:
    """The trunk and the head at the far end, and how long it takes to get there."""
    easy_m, pelvis_m, pitch, bend, time_s = (float(np.interp(height_m, _STANCES[:, 0], a)) for a in _STANCES.T[1:])
    more_m = np.clip(ahead_m - easy_m, -0.1, 0.4)
    pitch, bend = min(pitch + 55 * more_m, 60), bend + 25 * more_m
    eyes_m = (0.53 if seated else pelvis_m) + 0.66 * np.cos(np.radians(pitch + bend / 2))
    nod = np.clip(0.8 * degrees(atan2(eyes_m - height_m, 0.8 * ahead_m)) - pitch - bend, -30, 25)
    if seated:
        return f"torso {min(12 + 70 * max(ahead_m - 0.45, 0), 45):.0f} {twist_deg:.0f}; head 0", time_s
    hips = f"pelvis {pelvis_m:.3f} {pitch:.0f} {twist_deg:.0f}; travel 0 {0.04 + 0.15 * more_m - pitch / 400:.3f}"
    return f"{hips}; torso {bend:.0f} {twist_deg:.0f}; head {nod:.0f} {-1.5 * twist_deg:.0f}", time_s


@lru_cache(maxsize=256)
def reach_for(use: str, side: str, place: tuple[float, float, float], grip_m: float, seated: bool) -> Action:
    """`place` is left, up and forward of where the figure stands or sits. Two hands go `grip_m` to each side of it."""
    left_m, height_m, ahead_m = place[0], min(place[1], HIGHEST_M), min(place[2], 1.0)
    hand, out_m = ("hands", 0) if side == "both" else ("rh", left_m * (1 if side == "left" else -1))
    trunk, time_s = _trunk(height_m, ahead_m + 0.085 - _TIP_M.get(use, 0.085), 0 if hand == "hands" else 6, seated)
    wrist = np.array([out_m + grip_m + 0.02, height_m + 0.1 * (1 - height_m), ahead_m - _TIP_M.get(use, 0.075)])

    def at(out_m: float, up_m: float, back_m: float) -> str:
        own = wrist + np.array([out_m, up_m, -back_m]) - seated * _SEATED_CHEST_M
        return f"{' '.join(f'{each:.3f}' for each in own)} {'@shoulder' if seated else '@floor'}"

    # A hand comes down onto what is low, so that it clears the edge of a table.
    near, there = at(0.03, 0.14 * (height_m < 1.5 and use != "touch"), 0.17), at(0, 0, 0)
    cycle = f"{_STAYS_S.get(use)} " + f"{hand} {at(0, 0, -0.15)}; torso 14 8" * (use == "open")
    if use == "touch":
        cycle, there = f".21 {hand} {there}, point\n.39-.6 {hand} {at(0, 0, 0.07)}, point", f"{at(0, 0, 0.07)}, point"
    free = "" if hand == "hands" or seated else "; lh .27 -.33 -.06 @shoulder"
    upright = "torso 10; head 0" if seated else "pelvis rest; torso 0; head 0; travel 0" + "; lh rest" * bool(free)
    after = _CARRY[hand] if use in ("take", "receive") else ".17 -.2 .27" if seated else "rest"
    action = key_posed(
        opening=f"{hand} {_CARRY[hand]}" * (use in ("put", "give")),
        entry=f"{time_s:.2f} {trunk}{free}; {hand} {near} > {there}",
        cycle=cycle,
        exit=f"{time_s:.2f} {upright}; {hand} {near} > {after}",
        starts="sit" if seated else "stand",
    )
    return replace(mirrored(action) if side == "left" else action, to_a_point=True)


@cache
def pointing() -> Action:
    """It stays out for as long as it is given."""
    return key_posed(hands="right hand point", entry=".65 rh .2 -.04 .32 > .17 .18 .555", cycle=".9", exit=".7 rh rest")


@lru_cache(maxsize=256)
def step_to(left_m: float, ahead_m: float, turn_deg: float) -> Action:
    """The nearer foot goes first, and the other closes."""
    first, second = ("lf", "rf") if left_m + turn_deg / 200 > 0 else ("rf", "lf")
    feet = f".05-.5 {first} .115 0 -.04 @finish\n.52-.92 {second} .115 0 -.04 @finish"
    return key_posed(cycle=f"{feet}\n.45 pelvis .912\n.95 pelvis rest; travel {left_m} {ahead_m} {turn_deg}")

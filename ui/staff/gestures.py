"""The columns of the arms, the legs, the trunk and the head: where each points, and how far a limb is bent."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from lamogen.generator.body.skeleton import JOINT, SIDES
from lamogen.generator.rotations import inverse, length, to_rotvec, unit
from lamogen.generator.signals import runs
from lamogen.ui.staff.signs import OPENING_S, Seen, Sign, cell_towards
from lamogen.ui.staff.supports import FOOT, HAND, KNEE, NONE, SEAT, TRUNK, hands_down

# Of a unit vector, with a limb's bend as a fourth number that is 1 at 120°.
_STRAYS, _STILL, _SMALL, _ONE_WAY, _LONGEST = 0.1, 0.12, 0.3, 0.55, 1.5
_BENDS_DEG, _TWIST_DEG, _HELD_S = (55, 112), 30, 1.0
_SWING_S, _SWING_RISE, _BRIEF_S = 1.0, -0.5, 0.15


def _corners(curve: np.ndarray) -> list[int]:
    """The frames between which it goes straight and at one pace, by Douglas and Peucker's method."""
    found, waiting = {0, len(curve) - 1}, [(0, len(curve) - 1)]
    while waiting:
        first, last = waiting.pop()
        misses = length(curve[first : last + 1] - np.linspace(curve[first], curve[last], last - first + 1))
        if misses.max() > _STRAYS:
            at = first + int(misses.argmax()) if last - first < 400 else (first + last) // 2
            found.add(at)
            waiting += [(first, at), (at, last)]
    return sorted(found)


def _moves(curve: np.ndarray) -> list[tuple[int, int]]:
    """The first and last frame of each stretch that goes one way."""
    moves: list[tuple[int, int]] = []
    for first, last in pairwise(_corners(curve)):
        way = curve[last] - curve[first]
        if length(way) < _STILL:
            continue
        before = curve[first] - curve[moves[-1][0]] if moves and moves[-1][1] == first else 0 * way
        goes_on = unit(before) @ unit(way) > _ONE_WAY and length(before + way) < _LONGEST
        moves.append((moves.pop()[0] if goes_on else first, last))
    return moves


def _pointing(column: str, ways: np.ndarray, bends_deg: np.ndarray, fps: float, since: int = 0) -> Iterator[Sign]:
    """A sign for each move that ends in another direction or bend, and a pin for a smaller one."""
    curve = np.column_stack([unit(ways), bends_deg / 120])

    def arriving(first_s: float, frame: int) -> Sign:
        bend = sum(int(bends_deg[frame] > edge) for edge in _BENDS_DEG)
        return Sign(column, "direction", first_s, (since + frame) / fps, cell_towards(ways[frame]), bend=bend)

    yield (last := arriving(-OPENING_S if not since else since / fps - _BRIEF_S, 0))
    at = 0
    for first, frame in (*_moves(curve), (max(len(curve) - round(fps), 0), len(curve) - 1)):
        sign, way = arriving((since + (first := max(first, at))) / fps, frame), curve[frame] - curve[at]
        if frame > first and (sign.cell, sign.bend) != (last.cell, last.bend) and length(way) > _STILL:
            if sign.start_s - max(last.end_s, 0) > _HELD_S and "leg" in column:
                yield Sign(column, "hold", max(last.end_s, 0), sign.start_s)
            yield (last := sign)
            at = frame
        elif frame > first and length(curve[frame, :3] - curve[first, :3]) > _SMALL:
            yield sign._replace(shape="pin", cell=cell_towards(curve[frame, :3] - curve[first, :3]), bend=0)
            at = frame


def _twists(column: str, twists_deg: np.ndarray, fps: float) -> Iterator[Sign]:
    written_deg = twists_deg[0]
    for first, last in _moves(np.radians(twists_deg)[:, None]):
        if abs(angle_deg := twists_deg[last] - written_deg) >= _TWIST_DEG:
            yield Sign(column, "turn", first / fps, last / fps, turn_left_deg=float(angle_deg))
            written_deg = twists_deg[last]


def trunk_and_head(seen: Seen) -> Iterator[Sign]:
    """The head's direction is on the chest. A twist is left out while a tilt is being written."""
    pelvis, chest, head = (seen.motion.world[:, JOINT[name]] for name in ("pelvis", "spine3", "head"))
    on_chest, straight = inverse(chest) @ head, np.zeros(len(chest))
    for column, ways, turns in (
        ("body", seen.way("pelvis", "neck"), inverse(pelvis) @ chest),
        ("head", on_chest[:, :, 1], on_chest),
    ):
        tilts = [each for each in _pointing(column, ways, straight, seen.fps) if each.end_s or each.cell != (0, 1, 0)]
        busy = np.zeros(len(ways) + 1, bool)
        for each in tilts:
            busy[max(round(each.start_s * seen.fps), 0) : round(each.end_s * seen.fps)] = True
        twists = _twists(column, np.degrees(to_rotvec(turns)[:, 1]), seen.fps)
        yield from tilts
        yield from (
            each for each in twists if not busy[round(each.start_s * seen.fps) : round(each.end_s * seen.fps)].any()
        )


def limbs(seen: Seen, borne: np.ndarray) -> Iterator[Sign]:
    """A leg has signs while it bears nothing, unless it only swings through a step."""
    for side, name in enumerate(SIDES):
        bends_deg = seen.bend_deg(name, "shoulder", "elbow", "wrist")
        yield from _pointing(f"{name}_arm", seen.way(f"{name}_shoulder", f"{name}_wrist"), bends_deg, seen.fps)
        for start, stop in runs(hands_down(seen, name) & ~np.isin(borne[:, side], (TRUNK, HAND))):
            yield Sign(f"{name}_hand", "leans", start / seen.fps, stop / seen.fps)
        ways, bends_deg = seen.way(f"{name}_hip", f"{name}_ankle"), seen.bend_deg(name, "hip", "knee", "ankle")
        rises = np.maximum(unit(ways)[:, 1], unit(seen.way(f"{name}_hip", f"{name}_knee"))[:, 1])
        for start, stop in runs(~np.isin(borne[:, side], (FOOT, KNEE))):
            own = slice(start, stop)
            rests = np.isin(borne[own, side], (SEAT, TRUNK, HAND)).any() or not start or stop == len(borne)
            swings = stop - start < _SWING_S * seen.fps and rises[own].max() < _SWING_RISE and not rests
            if not swings and stop - start > 2:
                signs = list(_pointing(f"{name}_leg", ways[own], bends_deg[own], seen.fps, start))
                # It is understood to hang as it leaves the floor, and to come down to land.
                lands = stop < len(borne) and borne[stop - 1, side] == NONE and len(signs) > 2
                yield from signs[bool(start) and len(signs) > 1 : -1 if lands and signs[-1].cell[1] < 0 else None]

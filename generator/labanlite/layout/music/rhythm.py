"""The arithmetic of counts: how long a repeat takes, and where its accents fall. Every time here is in counts."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil, floor, log

NOTHING = 1e-4
_GENTLE = (0.55, 1.8)
"""How far the time between two accents is squeezed or drawn out, before one of them goes on a half count."""
_FULL = 0.75
"""Repeats of a round length must fill this share of their part, or else they are spread over it."""


def nearest(time: float, unit: float = 1) -> float:
    """Halves go up, so that a rounding error cannot tip a choice."""
    return floor(time / unit + 0.5 + NOTHING) * unit


def repeat_length(natural: float, accents: int, room: float | None) -> float:
    """Half a count or whole ones, near the natural length. It had better suit the accents, and go into the room."""

    def cost(length: float) -> float:
        uneven = accents > 1 and bool(length % accents and accents % length)
        odd = length == 0.5 or bool(length > 2 and length % 2)
        left_over = room is not None and abs(room - nearest(room, length)) > NOTHING
        return abs(log(length / natural)) + 0.25 * uneven + 0.15 * odd + 0.3 * left_over + 0.4 * (accents > length)

    lengths = [0.5, *range(max(floor(natural / 2), 1), ceil(2 * natural) + 1)]
    return min((each for each in lengths if room is None or each < room + NOTHING), key=cost, default=room or 1)


def shared_length(room: float, count: int) -> float:
    """Of each of so many repeats that share a room."""
    rounded = (floor(room / count / unit + NOTHING) * unit for unit in (1, 0.5))
    return next((length for length in rounded if length * count >= _FULL * room), room / count)


def _gentle(old: float, new: float) -> bool:
    return _GENTLE[0] * old < new < _GENTLE[1] * old


def _in_a_repeat(times: Sequence[float], length: float) -> list[float | None]:
    """From the first, which is at 0: evenly if they are nearly so, or else each on a count or half count near it."""
    gaps, even = [b - a for a, b in zip(times, [*times[1:], length], strict=True)], length / len(times)
    if not even % 0.5 and all(_gentle(gap, even) for gap in gaps):
        return [index * even for index in range(len(times))]
    placed: list[float | None] = [0.0]
    was = now = 0.0
    for time in times[1:]:
        options = (nearest(time), nearest(time, 0.5))
        placed.append(next((at for at in options if _gentle(time - was, at - now) and at < length - NOTHING), None))
        if (at := placed[-1]) is not None:
            was, now = time, at
    return placed


def pattern(times: Sequence[float], repeats: Sequence[int], natural: float, length: float) -> list[float | None]:
    """Where each accent falls, from the first, if each repeat takes `length`. One too quick for the beat has None."""
    placed: list[float | None] = []
    unit = 0.5 if length > 0.5 - NOTHING else length
    grouped = groupby(zip(repeats, times, strict=True), lambda each: each[0])
    groups = {repeat: [time for _, time in group] for repeat, group in grouped}
    for repeat, own in groups.items():
        index = repeat - repeats[0]
        natural = groups[repeat + 1][0] - own[0] if repeat + 1 in groups else natural
        start, end = nearest(index * length, unit), nearest((index + 1) * length, unit)
        scale = (end - start) / max(natural, own[-1] - own[0] + NOTHING)
        within = _in_a_repeat([(time - own[0]) * scale for time in own], end - start)
        placed += [at if at is None else start + at for at in within]
    return placed


def first_accent(start: float, ideal: float, latest: float, roomy: float) -> float:
    """After a part's start: on a count if any will do, and by `roomy` if that costs at most one."""
    for unit in (1, 0.5):
        soonest = nearest(start, unit) + unit - start
        last, early = (floor((start + end) / unit + NOTHING) * unit - start for end in (latest, roomy))
        if soonest < last + NOTHING:
            last = early if soonest < early + NOTHING and ideal < early + 1 else last
            return min(max(nearest(start + ideal, unit) - start, soonest), last)
    return latest

"""Gives typed statements their times.

As in the paper, the two supports share one clock and each hand has its own; so has each body track.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import FEET, TRACKS, Event, Track
from lamogen.generator.labanlite.model.validation import SLACK_S, spoken
from lamogen.generator.labanlite.text.scanner import Statement
from lamogen.generator.limits import MAX_DURATION_S


@dataclass
class Written:
    """An event, and the line of text that it came from."""

    line: int
    event: Event
    unchanged: bool = False
    """The plan being edited has the same line."""


def _clock(track: Track) -> Track:
    return FEET[0] if track in FEET else track


def _chords(statements: Sequence[Statement]) -> Iterator[Sequence[Statement]]:
    starts = [index for index, statement in enumerate(statements) if statement.link != "while" or not index]
    return (statements[a:b] for a, b in pairwise([*starts, len(statements)]))


def timed(statements: Sequence[Statement]) -> list[Event]:
    clocks: dict[Track, float] = {}
    events: list[Event] = []
    ended_s = 0.0
    for chord in _chords(statements):
        start_s = max(ended_s * (chord[0].link == "then"), *(clocks.get(_clock(s.track), 0.0) for s in chord))
        reached: dict[Track, float] = {}
        for said in chord:
            start_s = round(start_s, 6) if said.start_s is None else said.start_s
            events.append(
                Event(said.track, start_s, said.duration_s, said.meaning, said.target, said.via, form=said.form)
            )
            reached[_clock(said.track)] = max(reached.get(_clock(said.track), 0.0), events[-1].end_s)
        clocks |= reached
        ended_s = max(reached.values())
    return events


def _make_room(grown: Written, blocked_s: float, written: Sequence[Written]) -> None:
    """Let an event run past `blocked_s`. A support takes the whole body's time with it, to keep them in step."""
    start_s, extra_s = grown.event.start_s, grown.event.end_s - blocked_s

    def moved(time_s: float, starting: bool) -> float:
        if time_s <= start_s + SLACK_S * (-1 if starting else 1):
            return time_s
        share = 1 if time_s >= blocked_s - SLACK_S else max(time_s - start_s, 0) / (blocked_s - start_s)
        return round(time_s + share * extra_s, 6)

    for other in written:
        if other.unchanged and (grown.event.track in FEET or other.event.track == grown.event.track):
            begun_s, ended_s = moved(other.event.start_s, True), moved(other.event.end_s, False)
            if ended_s != other.event.end_s and ended_s > begun_s:
                other.event = replace(other.event, start_s=begun_s, duration_s=round(ended_s - begun_s, 6))


def settle(written: Sequence[Written]) -> None:
    """Refuse events that overlap, except that unchanged lines give way to one that was lengthened or put in."""
    for track in TRACKS:
        lane = [item for item in written if item.event.track == track]
        for first, second in pairwise(sorted(lane, key=lambda item: (round(item.event.start_s, 3), item.unchanged))):
            if second.event.start_s >= first.event.end_s - SLACK_S:
                continue
            if first.unchanged or not second.unchanged:
                raise UserError(
                    f"Line {second.line}: the {spoken(track)} cannot start at {second.event.start_s:g} s, because "
                    f"line {first.line} has it until {first.event.end_s:g} s."
                )
            _make_room(first, second.event.start_s, written)
    for item in written:
        if item.event.end_s > MAX_DURATION_S:
            raise UserError(f"Line {item.line}: it ends after {MAX_DURATION_S} seconds, which is the limit.")

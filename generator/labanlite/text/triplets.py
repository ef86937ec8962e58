"""The paper's compact conceptual description, for a language model to read and imitate. `text.from_text` reads it."""

from collections.abc import Iterator, Sequence
from math import inf

from msgspec.structs import replace

from lamogen.generator.labanlite.layout.guide import cells_of
from lamogen.generator.labanlite.model.cells import cell_at
from lamogen.generator.labanlite.model.meanings import CELLS, Kind, cell_of, holds, meaning_of, wordings
from lamogen.generator.labanlite.model.plan import FEET, HANDS, STANDING, Action, Event, Point, Score
from lamogen.generator.labanlite.model.validation import spoken
from lamogen.generator.labanlite.text.lines import stated
from lamogen.generator.labanlite.text.quantities import figure

_TOGETHER_S = 0.11
_SHORTEST_S = 0.04
_DIRECTIONS = 9


def legend() -> str:
    """The format and the meanings of the paper's Tables 16 and 17, which repeat nine directions, in few tokens."""
    directions = ", ".join(
        f"+{index} {'-'.join(filter(None, [('', 'forward', 'back')[forward], ('', 'left', 'right')[left]])) or 'none'}"
        for index, (left, _, forward) in enumerate(CELLS[:_DIRECTIONS])
    )
    feet, hands = (
        "; ".join(f"{index + 1} {words}" for index, words in list(enumerate(wordings(track)))[::_DIRECTIONS])
        for track in (FEET[0], HANDS[0])
    )
    return (
        "[Support] (left, 2, 0.5), (right, 1, 0.4) while (left, 1, 0.4)\n[Left hand] (11, 0.5), (38, 1)\n"
        "[Right hand] the same. Each tuple is (meaning, seconds), in turn; the three lines run at once.\n"
        f"A meaning is a base plus a direction: {directions}.\nFoot bases: {feet}.\nHand bases: {hands}."
    )


def _laid_out(action: Action) -> list[Event]:
    pose, events, start_s = STANDING | action.opening, [], 0.0
    for phrase in action.phrases:
        events += [replace(event, start_s=event.start_s + start_s) for event in stated(list(phrase.events), pose)]
        start_s += phrase.duration_s
    return events


def _support(events: Sequence[Event], end_s: float) -> Iterator[str]:
    """The feet's moves in turn. One is cut short where the next begins, and a hold fills each pause."""
    chords: list[list[Event]] = []
    for event in sorted((event for event in events if not holds(event)), key=lambda event: event.start_s):
        last = chords[-1] if chords else []
        if len(last) == 1 and last[0].track != event.track and event.start_s - last[0].start_s < _TOGETHER_S:
            last.append(event)
        else:
            chords.append([event])

    def triplet(event: Event, meaning: int, seconds: float) -> str:
        return f"({event.track.partition('_')[0]}, {meaning}, {figure(max(seconds, 0.01), 2)})"

    starts = [*(chord[0].start_s for chord in chords), end_s]
    if events and starts[0] > _SHORTEST_S:
        still = events[0].meaning if holds(events[0]) else meaning_of(Kind.HOLD, (0, 0, 0))
        yield triplet(events[0], still, starts[0])
    for chord, start_s, next_s in zip(chords, starts, starts[1:], strict=False):
        ended_s = min(max(event.end_s for event in chord), next_s)
        yield " while ".join(triplet(event, event.meaning, min(event.end_s, next_s) - start_s) for event in chord)
        if next_s - ended_s > _SHORTEST_S:
            yield triplet(chord[-1], meaning_of(Kind.HOLD, cell_of(chord[-1].meaning)), next_s - ended_s)


def _hand(events: Sequence[Event], start: Point) -> Iterator[str]:
    """Each event, with a hold for each gap."""
    time_s, cell = 0.0, cell_at(events[0].track, start)
    for event, reached in zip(events, cells_of(events, start), strict=True):
        if event.start_s - time_s > _SHORTEST_S:
            yield f"({meaning_of(Kind.HOLD, cell)}, {figure(event.start_s - time_s, 2)})"
        yield f"({event.meaning}, {figure(max(event.duration_s, 0.01), 2)})"
        time_s, cell = event.end_s, reached


def describe(what: Score | Action, limit_s: float = inf) -> str:
    """The [Support], [Left hand] and [Right hand] lines of the events that start within `limit_s`.

    An action's cycle is given once. A limb that has no events gets no line.
    """
    events = [e for e in (what.events if isinstance(what, Score) else _laid_out(what)) if e.start_s < limit_s]
    feet = [event for event in events if event.track in FEET]
    lines = {"Support": list(_support(feet, min(max((e.end_s for e in feet), default=0), limit_s + 1)))}
    for track in HANDS:
        if own := [event for event in events if event.track == track]:
            lines[spoken(track).capitalize()] = list(_hand(own, what.opening.get(track, STANDING[track])))
    return "\n".join(f"[{label}] {', '.join(items)}" for label, items in lines.items() if items)

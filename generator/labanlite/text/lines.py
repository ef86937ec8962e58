"""A Plan as lines of text, each with the value that it stands for."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from lamogen.generator.labanlite.model.cells import restated
from lamogen.generator.labanlite.model.plan import (
    LIMBS,
    STANDING,
    TRACKS,
    Action,
    Event,
    Figure,
    Part,
    Phrase,
    Plan,
    Pose,
    Section,
    Track,
)
from lamogen.generator.labanlite.model.validation import spoken
from lamogen.generator.labanlite.text.quantities import figure, place_text, rounded
from lamogen.generator.labanlite.text.sentences import full_sentence
from lamogen.generator.labanlite.text.settings import settings_text
from lamogen.generator.labanlite.text.versions import version_of
from lamogen.generator.labanlite.text.words import quoted, word

_SHORTEST_S = 0.001


class Line(NamedTuple):
    depth: int
    text: str
    value: Any = None
    shown: Event | None = None
    """For an event, what the text says of it: rounded, and with the meaning that its target calls for."""


def _rounded(event: Event) -> Event:
    start_s = round(event.start_s, 3)
    target = event.target and rounded(event.track, event.target)
    via = tuple(rounded(event.track, point) for point in event.via)
    duration_s = max(round(event.end_s - start_s, 3), _SHORTEST_S)
    return Event(event.track, start_s, duration_s, event.meaning, target, via, form=event.form)


def stated(events: list[Event], pose: Pose) -> list[Event]:
    """A phrase's events, in the same order, with the meanings that their targets call for. `pose` follows them."""
    lanes: dict[Track, list[Event]] = {track: [e for e in events if e.track == track] for track in TRACKS}
    for track in LIMBS:
        lanes[track] = restated(lanes[track], pose[track], lanes["pelvis"], pose["pelvis"][0])
    pose |= {event.track: event.target for event in events if event.target}
    remaining = {track: iter(lane) for track, lane in lanes.items()}
    return [next(remaining[event.track]) for event in events]


def _heading(title: str, settings: str) -> str:
    return f"{title}: {settings}" if settings else title


def _phrase_lines(title: str, phrase: Phrase, pose: Pose) -> Iterator[Line]:
    yield Line(1, f"{title}: {figure(max(phrase.duration_s, _SHORTEST_S))} s", phrase)
    events = sorted(phrase.events, key=lambda event: TRACKS.index(event.track))
    for event, shown in zip(events, stated(list(map(_rounded, events)), pose), strict=True):
        yield Line(2, full_sentence(shown), event, shown)


def _action_lines(action: Action) -> Iterator[Line]:
    if settings := settings_text(action):
        yield Line(1, f"Action: {settings}", action)
    opening = {track: action.opening[track] for track in TRACKS if track in action.opening}
    for track, point in opening.items():
        yield Line(1, f"{spoken(track).capitalize()} opens at {place_text(track, point)}", point)
    pose = STANDING | {track: rounded(track, point) for track, point in opening.items()}
    cycle = [(f"Cycle {number}", phrase) for number, phrase in enumerate(action.cycle, 1)]
    for title, phrase in (("Entry", action.entry), *cycle, ("Exit", action.exit)):
        if phrase:
            yield from _phrase_lines(title, phrase, pose)


def _staging_lines(part: Part) -> Iterator[Line]:
    if part.aim:
        yield Line(1, _heading(f"Aim {part.aim.use}", settings_text(part.aim)), part.aim)
    for value in filter(None, (part.pin, part.fit) if isinstance(part, Section) else ()):
        yield Line(1, _heading(type(value).__name__, settings_text(value)), value)


def _own_lines(plan: Plan) -> Iterator[Line]:
    for part in (*plan.sections, *plan.layers):
        yield Line(0, "")
        yield Line(0, _heading(f"{type(part).__name__} {word(part.id)} {quoted(part.name)}", settings_text(part)), part)
        yield from _staging_lines(part)
        for own in part.retouches:
            yield Line(1, _heading(f"Retouch {own.track} {own.do}", settings_text(own)), own)
        yield from _action_lines(part.action)
    if plan.adjustments or plan.constraints:
        yield Line(0, "")
    for change in plan.adjustments:
        yield Line(0, _heading(f"Adjustment {word(change.channel)}", settings_text(change)), change)
    for each in plan.constraints:
        yield Line(0, _heading(f"Constraint {word(each.joint)}", settings_text(each)), each)


def _figure_lines(each: Figure) -> Iterator[Line]:
    yield Line(0, "")
    yield Line(0, _heading(f"Figure {word(each.name)}", settings_text(each)), each)
    if each.like:
        yield Line(1, _heading(f"Like {word(each.like.leader)}", settings_text(each.like)), each.like)
    if each.plan and (settings := settings_text(each.plan)):
        yield Line(1, _heading("Plan", settings), each.plan)


def lines_of(plan: Plan) -> Iterator[Line]:
    settings = ", ".join(filter(None, [f"version {version_of(plan)}", settings_text(plan)]))
    yield Line(0, _heading("LaMoGen plan", settings), plan)
    if not plan.scene:
        yield from _own_lines(plan)
        return
    yield from [Line(0, "")] * bool(plan.scene.things)
    for thing in plan.scene.things:
        yield Line(0, _heading(f"Thing {word(thing.name)}", settings_text(thing, "place")), thing)
    for each, own in zip(plan.scene.figures, plan.cast, strict=True):
        yield from _figure_lines(each)
        yield from _own_lines(own)

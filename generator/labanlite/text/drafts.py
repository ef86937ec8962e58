"""A section or layer while its text is being read, and what it takes over from the plan being edited."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.cells import cell_at
from lamogen.generator.labanlite.model.meanings import Kind, cell_of, holds, kind_of, meaning_of, wordings
from lamogen.generator.labanlite.model.plan import HANDS, STANDING, TRACKS, Action, Event, Phrase, Pose
from lamogen.generator.labanlite.model.validation import SLACK_S
from lamogen.generator.labanlite.text.lines import Line, stated
from lamogen.generator.labanlite.text.scanner import Statement
from lamogen.generator.labanlite.text.sentences import STAYS
from lamogen.generator.labanlite.text.times import Written, settle, timed


@dataclass
class PhraseDraft:
    line: int
    role: str = "cycle"
    duration_s: float = 0.0
    statements: list[tuple[int, Statement]] = field(default_factory=list)
    before: list[Line] = field(default_factory=list)
    """Its heading and events in the plan being edited."""


@dataclass
class PartDraft:
    line: int
    kind: type
    values: dict[str, Any]
    action: dict[str, Any] = field(default_factory=dict)
    opening: Pose = field(default_factory=dict)
    phrases: list[PhraseDraft] = field(default_factory=list)

    def finished(self) -> Any:
        if not any(draft.role == "cycle" for draft in self.phrases):
            raise UserError(
                f"Line {self.line}: it has nothing to perform. Give it sentences, or 'Cycle: 1 s' for a pause."
            )
        pose = STANDING | self.opening
        order = ("entry", "cycle", "exit")
        drafts = sorted(self.phrases, key=lambda draft: order.index(draft.role))
        phrases = [(draft.role, _phrase(draft, pose)) for draft in drafts]
        cycle = tuple(phrase for role, phrase in phrases if role == "cycle")
        ends = {role: phrase for role, phrase in phrases if role != "cycle"}
        action = Action(cycle, ends.get("entry"), ends.get("exit"), self.opening, **self.action)
        return self.kind(action=action, **self.values)


def _edited(event: Event, earlier: Iterable[Line]) -> tuple[Event, bool]:
    """A changed line's event, and whether it is plain which of its words and its target the writer means."""
    for line in earlier:
        was = line.shown
        if was and was.track == event.track and (was.target, was.via) == (event.target, event.via):
            if was.meaning == event.meaning:
                return replace(line.value, start_s=event.start_s, duration_s=event.duration_s, form=event.form), True
            if was.start_s == event.start_s:
                stays = event.meaning == STAYS or (holds(event) and cell_of(event.meaning) == cell_of(was.meaning))
                return (
                    event
                    if stays
                    else replace(event, target=None, via=(), form=None if event.form == was.form else event.form)
                ), True
    same = ((line.shown.track, line.shown.start_s, line.shown.meaning) for line in earlier if line.shown)
    return event, (event.track, event.start_s, event.meaning) in same


def _check_words(item: Written, implied: Event) -> None:
    """A target rules, so words that name another cell would be ignored."""
    event = item.event
    if event.target and event.meaning > 0 and kind_of(event.meaning) is not Kind.RELATIVE:
        cell = cell_at(event.track, event.target) if event.track in HANDS else cell_of(implied.meaning)
        if cell != cell_of(event.meaning):
            said, meant = (
                wordings(event.track)[m - 1] for m in (event.meaning, meaning_of(kind_of(event.meaning), cell))
            )
            raise UserError(
                f"Line {item.line}: it says {said!r}, but its place is {meant!r}. Change one, or delete the place."
            )


def _name_bare_holds(written: list[Written], pose: Pose) -> None:
    for track in TRACKS:
        cell = None
        for item in (item for item in written if item.event.track == track and item.event.meaning):
            event = item.event
            if event.meaning == STAYS:
                cell = cell_at(track, event.target) if event.target else cell or cell_at(track, pose[track])
                item.event = replace(event, meaning=meaning_of(Kind.HOLD, cell))
            elif kind_of(event.meaning) is not Kind.RELATIVE:
                cell = cell_of(event.meaning)


def _phrase(draft: PhraseDraft, pose: Pose) -> Phrase:
    known = {line.shown: line.value for line in draft.before}
    typed = timed([statement for _, statement in draft.statements])
    gone = set(known).difference(typed)
    replaced = [line for line in draft.before if line.shown in gone]
    written, unsure = [], set()
    for (number, _), event in zip(draft.statements, typed, strict=True):
        kept, sure = (known[event], True) if event in known else _edited(event, replaced)
        written.append(Written(number, kept, event in known))
        unsure |= set() if sure else {id(written[-1])}
    settle(written)
    written.sort(key=lambda item: (TRACKS.index(item.event.track), item.event.start_s))
    _name_bare_holds(written, pose)
    for item, implied in zip(written, stated([item.event for item in written], pose), strict=True):
        if id(item) in unsure:
            _check_words(item, implied)

    events = tuple(item.event for item in written)
    old: Phrase | None = known.get(None)
    retimed = old is not None and abs(draft.duration_s - old.duration_s) > 0.001
    if old and not retimed and len(events) == len(old.events) and set(events) == set(old.events):
        return old
    end_s = round(max((event.end_s for event in events), default=0), 6)
    if retimed and 0 < draft.duration_s < end_s - SLACK_S:
        raise UserError(
            f"Line {draft.line}: its events last until {end_s:g} s. To hurry them, give the section a speed."
        )
    if not events and not draft.duration_s:
        raise UserError(f"Line {draft.line}: it has no sentences and no length, such as 'Cycle: 1 s'.")
    return Phrase(draft.duration_s if draft.duration_s > max(end_s - SLACK_S, 0) else end_s, events)

"""Plans as text: the paper's sentences and triplets, under headings for the rest. See docs/plan-files.md."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import Any

import msgspec

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Action, Adjustment, Constraint, Layer, Part, Phrase, Plan, Section
from lamogen.generator.labanlite.model.validation import constraint_fault, validate
from lamogen.generator.labanlite.text.drafts import PartDraft, PhraseDraft
from lamogen.generator.labanlite.text.lines import VERSION, Line, lines_of
from lamogen.generator.labanlite.text.quantities import read_amount, read_place
from lamogen.generator.labanlite.text.scanner import LABEL, Scanner
from lamogen.generator.labanlite.text.sentences import GROUP, group_of, sentence
from lamogen.generator.labanlite.text.settings import QUOTED, WORD, read_settings, unquoted
from lamogen.generator.limits import MAX_DURATION_S

__all__ = ["from_text", "sentence", "to_text"]

_SETTINGS = r"(?: ?: ?(?P<settings>.*))?"
_PLAN = re.compile(r"(?:lamogen )?plan(?: ?: ?(?:version (?P<version>[^,]*),?)?(?P<settings>.*))?", re.I)
_PART = re.compile(rf"(?P<kind>section|layer)(?: (?P<first>{WORD}))?(?: (?P<second>{QUOTED}))?{_SETTINGS}", re.I)
_ADJUSTMENT = re.compile(rf"adjustment (?P<channel>{WORD}){_SETTINGS}", re.I)
_CONSTRAINT = re.compile(rf"constraint (?P<joint>{WORD}){_SETTINGS}", re.I)
_ACTION = re.compile(rf"action{_SETTINGS}", re.I)
_PHRASE = re.compile(rf"(?P<title>(?P<role>entry|exit|cycle)(?: \d+)?){_SETTINGS}", re.I)
_OPENING = re.compile(rf"(?P<group>{GROUP}) opens at ?\((?P<place>[^()]*)\)\.?", re.I)
_BULLET = re.compile(r"^(?:[-*•>]|\d+[.)]) ")
_UNNAMED = "typed plan"


def to_text(plan: Plan) -> str:
    return "".join(f"{'  ' * line.depth}{line.text}\n" for line in lines_of(plan))


class _Reader:
    def __init__(self, editing: Plan | None) -> None:
        self.plan: dict[str, Any] = {}
        self.parts: list[PartDraft] = []
        self.adjustments: list[Adjustment] = []
        self.constraints: list[Constraint] = []
        self.scanner = Scanner()
        # What the plan being edited prints as: its headings by part and text, and its phrases by part and title.
        self.values: dict[tuple[str, str], Any] = {}
        self.phrases: dict[tuple[str, str], list[Line]] = defaultdict(list)
        part = title = ""
        for line in lines_of(editing) if editing else ():
            if isinstance(line.value, Part):
                part = line.value.id
            elif isinstance(line.value, Phrase):
                title = line.text.partition(":")[0].lower()
            if line.shown or isinstance(line.value, Phrase):
                self.phrases[part, title].append(line)
            else:
                self.values[part if line.depth else "", line.text] = line.value

    def _settings(self, kind: type[msgspec.Struct], found: re.Match[str]) -> dict[str, Any]:
        """An unchanged heading keeps its unrounded numbers."""
        values, old = read_settings(kind, found["settings"] or ""), self.values.get(("", found[0]))
        return {name: getattr(old, name) for name in values} if old else values

    def _part(self, number: int) -> PartDraft:
        if not self.parts:
            self.parts.append(PartDraft(number, Section, {}))
        return self.parts[-1]

    def _begin_part(self, number: int, found: re.Match[str]) -> None:
        kind: type[Part] = Section if found["kind"].lower() == "section" else Layer
        names = [unquoted(name) for name in (found["first"], found["second"]) if name]
        values = self._settings(kind, found) | dict(zip(("name", "id"), reversed(names), strict=False))
        for other in self.parts:
            if "id" in values and other.values.get("id") == values["id"]:
                raise UserError(f"line {other.line} has the id {values['id']!r} too. Give this one another, or none")
        self.parts.append(PartDraft(number, kind, values))

    def _begin_phrase(self, number: int, found: re.Match[str]) -> None:
        part, role = self._part(number), found["role"].lower()
        if role != "cycle" and any(other.role == role for other in part.phrases):
            raise UserError(f"an action has only one {role}")
        duration_s = read_amount(found["settings"], "s") if found["settings"] else 0.0
        if not 0 <= duration_s <= MAX_DURATION_S:
            raise UserError(f"a phrase lasts up to {MAX_DURATION_S} seconds, not {duration_s:g}")
        before = self.phrases.get((part.values.get("id", ""), found["title"].lower()), [])
        part.phrases.append(PhraseDraft(number, role, duration_s, before=before))

    def read(self, number: int, line: str) -> None:
        if found := _PLAN.fullmatch(line):
            if (found["version"] or str(VERSION)).strip() != str(VERSION):
                raise UserError(f"the plan's version is {found['version'][:20]}, and this LaMoGen reads {VERSION}")
            self.plan |= self._settings(Plan, found)
        elif found := _PART.fullmatch(line):
            self._begin_part(number, found)
        elif found := _ADJUSTMENT.fullmatch(line):
            self.adjustments.append(Adjustment(unquoted(found["channel"]), **self._settings(Adjustment, found)))
        elif found := _CONSTRAINT.fullmatch(line):
            self.constraints.append(Constraint(unquoted(found["joint"]), **self._settings(Constraint, found)))
            if fault := constraint_fault(self.constraints[-1]):
                raise UserError(fault)
        elif found := _ACTION.fullmatch(line):
            self._part(number).action |= read_settings(Action, found["settings"] or "")
        elif found := _PHRASE.fullmatch(line):
            self._begin_phrase(number, found)
        elif found := _OPENING.fullmatch(line):
            part = self._part(number)
            for track in group_of(found["group"]) or ():
                old = self.values.get((part.values.get("id", ""), line))
                part.opening[track] = old or read_place(track, found["place"])
        elif statements := list(self.scanner.scan(line)):
            part = self._part(number)
            if not part.phrases:
                part.phrases.append(PhraseDraft(number))
                part.action.setdefault("verbatim", part.kind is Section)
            part.phrases[-1].statements += [(number, statement) for statement in statements]

    def finished(self) -> Plan:
        if not self.parts:
            raise UserError("The plan is empty. Write a sentence such as 'left foot steps forward in 0.5 seconds'.")
        taken = {part.values.get("id") for part in self.parts}
        ids: dict[type, Iterator[str]] = {Section: map("s{}".format, count(1)), Layer: map("l{}".format, count(1))}
        for part in self.parts:
            if "id" not in part.values:
                part.values["id"] = next(name for name in ids[part.kind] if name not in taken)
            part.values.setdefault("name", self.scanner.caption[:80] or _UNNAMED)
        sections, layers = (tuple(p.finished() for p in self.parts if p.kind is kind) for kind in (Section, Layer))
        return validate(
            Plan(sections, layers, tuple(self.adjustments), constraints=tuple(self.constraints), **self.plan)
        )


def _tidied(line: str) -> str:
    """One line without its comment marks, bullets and spare spaces, or nothing if it says nothing."""
    line = re.sub(rf"({QUOTED})|\s+", lambda found: found[1] or " ", line).strip().removeprefix("\ufeff")
    if line.startswith("#"):
        title = line.strip("#*: ")
        return title if LABEL.fullmatch(title) else ""
    return "" if line.startswith("```") else _BULLET.sub("", line)


def from_text(text: str, editing: Plan | None = None) -> Plan:
    """Read a plan. Lines that `editing` also prints keep its detail symbols and unrounded numbers."""
    reader = _Reader(editing)
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        try:
            reader.read(number, _tidied(line))
        except UserError as error:
            raise UserError(f"Line {number}: {error}.") from None
    return reader.finished()

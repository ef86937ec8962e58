"""Reads one figure's lines of plan text into its own plan."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any

import msgspec

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import (
    Action,
    Adjustment,
    Aim,
    Constraint,
    Fit,
    Layer,
    Part,
    Phrase,
    Pin,
    Plan,
    Retouch,
    Section,
    Use,
)
from lamogen.generator.labanlite.model.validation import constraint_fault, retouch_fault
from lamogen.generator.labanlite.text.drafts import PartDraft, PhraseDraft
from lamogen.generator.labanlite.text.lines import Line
from lamogen.generator.labanlite.text.quantities import read_amount, read_place
from lamogen.generator.labanlite.text.scanner import Scanner
from lamogen.generator.labanlite.text.sentences import GROUP, group_of
from lamogen.generator.labanlite.text.settings import SETTINGS, converted, kept_settings, read_settings
from lamogen.generator.labanlite.text.versions import READABLE, VERSIONS
from lamogen.generator.labanlite.text.words import QUOTED, WORD, unquoted
from lamogen.generator.limits import MAX_DURATION_S

_PLAN = re.compile(r"(?:lamogen )?plan(?: ?: ?(?:version (?P<version>[^,]*),?)?(?P<settings>.*))?", re.I)
_PART = re.compile(rf"(?P<kind>section|layer)(?: (?P<first>{WORD}))?(?: (?P<second>{QUOTED}))?{SETTINGS}", re.I)
_ADJUSTMENT = re.compile(rf"adjustment (?P<channel>{WORD}){SETTINGS}", re.I)
_CONSTRAINT = re.compile(rf"constraint (?P<joint>{WORD}){SETTINGS}", re.I)
_RETOUCH = re.compile(rf"retouch (?P<track>\w+) (?P<do>\w+){SETTINGS}", re.I)
_ACTION = re.compile(rf"action{SETTINGS}", re.I)
_PHRASE = re.compile(rf"(?P<title>(?P<role>entry|exit|cycle)(?: \d+)?){SETTINGS}", re.I)
_OPENING = re.compile(rf"(?P<group>{GROUP}) opens at ?\((?P<place>[^()]*)\)\.?", re.I)
_STAGING = re.compile(rf"(?:aim(?: (?P<use>{WORD}))?|(?P<kind>pin|fit)){SETTINGS}", re.I)
_STAGED: dict[str, type[msgspec.Struct]] = {"aim": Aim, "pin": Pin, "fit": Fit}
_UNNAMED = "typed plan"
_IDLE = Section(id="tail", name="stand still", action=Action((Phrase(2.0),)), bridge=True)


class FigureReader:
    def __init__(self, editing: Iterable[Line], numbers: dict[int, int]) -> None:
        """`editing` is its lines in the plan being edited. `numbers` gets the line of each aim, pin and fit."""
        self.numbers = numbers
        self.plan: dict[str, Any] = {}
        self.parts: list[PartDraft] = []
        self.adjustments: list[Adjustment] = []
        self.constraints: list[Constraint] = []
        self.headings: dict[object, int] = {}
        """The line of each part by its id, and of each adjustment and constraint."""
        self.scanner = Scanner()
        # What the plan being edited prints as: its headings by part and text, and its phrases by part and title.
        self.values: dict[tuple[str, str], Any] = {}
        self.phrases: dict[tuple[str, str], list[Line]] = defaultdict(list)
        part = title = ""
        for line in editing:
            if isinstance(line.value, Part):
                part = line.value.id
            elif isinstance(line.value, Phrase):
                title = line.text.partition(":")[0].lower()
            if line.shown or isinstance(line.value, Phrase):
                self.phrases[part, title].append(line)
            else:
                self.values[part if line.depth else "", line.text] = line.value

    def _settings(self, kind: type[msgspec.Struct], found: re.Match[str], part: str = "") -> dict[str, Any]:
        return kept_settings(kind, found, self.values.get((part, found[0])))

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

    def _stage(self, number: int, found: re.Match[str]) -> None:
        name = (found["kind"] or "aim").lower()
        if not self.parts or (name != "aim" and self.parts[-1].kind is Layer):
            raise UserError(f"the {name} belongs under a Section" + " or a Layer" * (name == "aim"))
        if name in (values := self.parts[-1].values):
            raise UserError(f"line {self.numbers[id(values[name])]} has the {name} already, and there is only one")
        kind, use = _STAGED[name], (found["use"] or "").lower()
        given = {"use": converted(use, Use, "aim", use)} if kind is Aim else {}
        values[name] = kind(**given, **self._settings(kind, found, values.get("id", "")))
        self.numbers[id(values[name])] = number

    def _retouch(self, number: int, found: re.Match[str]) -> None:
        values, types = self._part(number).values, Retouch.__annotations__
        track, do = (converted(found[name].lower(), types[name], name, found[name]) for name in ("track", "do"))
        retouch = Retouch(track, do, **self._settings(Retouch, found, values.get("id", "")))
        if fault := retouch_fault(retouch):
            raise UserError(fault)
        values["retouches"] = (*values.get("retouches", ()), retouch)

    def read(self, number: int, line: str) -> None:
        if found := _PLAN.fullmatch(line):
            if found["version"] and found["version"].strip() not in map(str, VERSIONS):
                raise UserError(f"the plan's version is {found['version'][:20]}, and {READABLE}")
            self.plan |= self._settings(Plan, found)
        elif found := _PART.fullmatch(line):
            self._begin_part(number, found)
        elif found := _ADJUSTMENT.fullmatch(line):
            self.adjustments.append(Adjustment(unquoted(found["channel"]), **self._settings(Adjustment, found)))
            self.headings[self.adjustments[-1]] = number
        elif found := _CONSTRAINT.fullmatch(line):
            self.constraints.append(Constraint(unquoted(found["joint"]), **self._settings(Constraint, found)))
            self.headings[self.constraints[-1]] = number
            if fault := constraint_fault(self.constraints[-1]):
                raise UserError(fault)
        elif found := _RETOUCH.fullmatch(line):
            self._retouch(number, found)
        elif found := _ACTION.fullmatch(line):
            self._part(number).action |= read_settings(Action, found["settings"] or "")
        elif found := _STAGING.fullmatch(line):
            self._stage(number, found)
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
        """A figure that is given nothing to do stands still."""
        taken = {part.values.get("id") for part in self.parts}
        ids: dict[type, Iterator[str]] = {Section: map("s{}".format, count(1)), Layer: map("l{}".format, count(1))}
        for part in self.parts:
            if "id" not in part.values:
                part.values["id"] = next(name for name in ids[part.kind] if name not in taken)
            self.headings[part.values["id"]] = part.line
            part.values.setdefault("name", self.scanner.caption[:80] or _UNNAMED)
        sections, layers = (tuple(p.finished() for p in self.parts if p.kind is kind) for kind in (Section, Layer))
        sections = sections or (_IDLE,) * (not layers)
        return Plan(sections, layers, tuple(self.adjustments), constraints=tuple(self.constraints), **self.plan)

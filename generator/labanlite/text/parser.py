"""Plans as text: the paper's sentences and triplets, under headings for the rest. See docs/plan-files.md."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from math import dist
from typing import Any

from msgspec.structs import replace

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Figure, Like, Plan, Scene
from lamogen.generator.labanlite.model.scene_faults import kind_fault, scene_fault
from lamogen.generator.labanlite.model.validation import validate
from lamogen.generator.labanlite.text.figure_reader import FigureReader
from lamogen.generator.labanlite.text.lines import Line, lines_of
from lamogen.generator.labanlite.text.scanner import LABEL
from lamogen.generator.labanlite.text.sentences import sentence
from lamogen.generator.labanlite.text.settings import SETTINGS, kept_settings
from lamogen.generator.labanlite.text.words import QUOTED, unquoted
from lamogen.generator.scene.kinds import kind_in, kind_named
from lamogen.generator.scene.things import MAX_FIGURES, MAX_THINGS, Thing

__all__ = ["Numbers", "from_text", "naming_lines", "sentence", "to_text"]

_OF_THE_SCENE = re.compile(rf'(?P<kind>thing|figure|like) (?P<name>{QUOTED}|[^":]{{1,80}}?){SETTINGS}', re.I)
_BULLET = re.compile(r"^(?:[-*•>]|\d+[.)]) ")
_MOVED_M = 0.001


Numbers = dict[object, int]
"""The line of each thing that an error may be `about`."""


@contextmanager
def naming_lines(numbers: Numbers) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        if error.about not in numbers:
            raise
        raise UserError(f"Line {numbers[error.about]}: {error}") from None


def to_text(plan: Plan) -> str:
    return "".join(f"{'  ' * line.depth}{line.text}\n" for line in lines_of(plan))


class _Reader:
    """Takes the lines that set the scene, and hands any other to the figure that it is under."""

    def __init__(self, editing: Plan | None) -> None:
        self.scene = (editing and editing.scene) or Scene()
        # What the plan being edited prints as: the scene's values by their text, and each figure's lines by its name.
        self.values: dict[str, Any] = {}
        self.lines: dict[str, list[Line]] = defaultdict(list)
        name = self.scene.figures[0].name
        for line in lines_of(editing) if editing else ():
            name = line.value.name if isinstance(line.value, Figure) else name
            self.lines[name].append(line)
            if isinstance(line.value, Thing | Figure | Like):
                self.values[line.text] = line.value
        self.numbers: dict[int, int] = {}
        self.things: list[Thing] = []
        self.figures: list[tuple[int, Figure]] = []
        self.readers = [FigureReader(self.lines[self.scene.figures[0].name], self.numbers)]

    def _thing(self, number: int, name: str, values: dict[str, Any]) -> None:
        if len(self.things) == MAX_THINGS:
            raise UserError(f"a scene has {MAX_THINGS} things and marks at most")
        if fault := kind_fault(values.setdefault("kind", kind_in(name) or name)):
            raise UserError(fault)
        if "place" not in values:
            raise UserError("a thing needs a place, such as 'place (1 m left, 3 m forward)'")
        values.setdefault("size", kind_named(values["kind"]).size)
        thing = Thing(name, **values)
        if (old := self.scene.thing(name)) and dist(old.place, thing.place) > _MOVED_M:
            thing = replace(thing, loose=thing.loose and not old.loose)  # Somebody has now said where it is.
        self.things.append(thing)
        self.numbers[id(thing)] = number

    def _figure(self, number: int, figure: Figure) -> None:
        """Sections that come before any figure's heading are the first figure's."""
        if self.readers[0].parts and not self.figures:
            self.figures.append((number, Scene().figures[0]))
        if len(self.figures) == MAX_FIGURES:
            raise UserError(f"a scene has {MAX_FIGURES} figures at most")
        if self.figures:
            self.readers.append(FigureReader(self.lines[figure.name], self.numbers))
        self.figures.append((number, figure))

    def _like(self, number: int, like: Like) -> None:
        if not self.figures or self.figures[-1][1].like:
            raise UserError("'Like' belongs under a Figure, once")
        heading, figure = self.figures[-1]
        self.figures[-1], self.numbers[id(like)] = (heading, replace(figure, like=like)), number

    def read(self, number: int, line: str) -> None:
        if not (found := _OF_THE_SCENE.fullmatch(line)):
            self.readers[-1].read(number, line)
            return
        kind, name, old = found["kind"].lower(), unquoted(found["name"]), self.values.get(line)
        if kind == "thing":
            self._thing(number, name, kept_settings(Thing, found, old))
        elif kind == "figure":
            self._figure(number, Figure(name, **kept_settings(Figure, found, old)))
        else:
            self._like(number, Like(name, **kept_settings(Like, found, old)))

    def finished(self, numbers: Numbers) -> Plan:
        if not (self.readers[0].parts or self.things or self.figures):
            raise UserError("The plan is empty. Write a sentence such as 'left foot steps forward in 0.5 seconds'.")
        plan, *others = (reader.finished() for reader in self.readers)
        if self.things or self.figures:
            figures = []
            for (number, figure), own in zip(self.figures, (None, *others), strict=False):
                figures.append(replace(figure, plan=own))
                self.numbers[id(figures[-1])] = number
            plan = replace(plan, scene=Scene(tuple(self.things), tuple(figures) or Scene().figures))
        if fault := scene_fault(plan):
            raise UserError(f"Line {self.numbers[id(fault.culprit)]}: {fault.what}.")
        for figure, reader in reversed(list(zip((plan.scene or Scene()).figures, self.readers, strict=True))):
            numbers |= reader.headings | {(figure.name, each): line for each, line in reader.headings.items()}
        with naming_lines(numbers):
            return validate(plan)


def _tidied(line: str) -> str:
    """One line without its comment marks, bullets and spare spaces, or nothing if it says nothing."""
    line = re.sub(rf"({QUOTED})|\s+", lambda found: found[1] or " ", line).strip().removeprefix("\ufeff")
    if line.startswith("#"):
        title = line.strip("#*: ")
        return title if LABEL.fullmatch(title) else ""
    return "" if line.startswith("```") else _BULLET.sub("", line)


def from_text(text: str, editing: Plan | None = None, numbers: Numbers | None = None) -> Plan:
    """Lines that `editing` also prints keep its detail symbols and unrounded numbers. `numbers` is filled in."""
    reader = _Reader(editing)
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        try:
            reader.read(number, _tidied(line))
        except UserError as error:
            raise UserError(f"Line {number}: {error}.") from None
    return reader.finished({} if numbers is None else numbers)

"""The calls that one message comes to, as they are collected."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.parse.amounts import Amount
from lamogen.agent.reader.schema import ACTION
from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.music.timing import DEFAULT_BPM
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.moves.words import ARM_PARTS, LEG_PARTS
from lamogen.knowledge_base.library import Library
from lamogen.knowledge_base.record import Record
from lamogen.tools.draft import Draft
from lamogen.tools.targets import Unclear
from lamogen.tools.toolbox import run_tool

Settings = dict[str, Any]
Call = tuple[str, Settings]
NO_PLAN = 'There is no motion to change yet. Describe one first, such as "walk forward six steps".'
UNSURE_OF = 'I am not sure that I read "{}" as you meant it.'
_SAME_MEANING, _NEAR_MEANING = 0.86, 0.7


class Refused(UserError):
    """It was understood, and cannot be done. No other reading takes its place."""


def limb_kind(part: str) -> str:
    return "arm" if part in ARM_PARTS else "leg" if part in LEG_PARTS else part


class Limb(NamedTuple):
    part: str
    side: str = ""
    """ "left", "right" or "both", and "" for the head, the chest and the pelvis."""

    @property
    def kind(self) -> str:
        return limb_kind(self.part)

    @property
    def words(self) -> str:
        if self.side == "both":
            return "feet" if self.part == "foot" else f"{self.part}s"
        return f"{self.side} {self.part}".strip()


@dataclass
class Step:
    """An action or a move, with its settings."""

    record: Record | None
    settings: Settings
    extras: list[Call] = field(default_factory=list)
    """Calls that follow it and are about it. In their `where`, {} stands for it."""
    aim: Settings | None = None
    """The further arguments of an `act`, if it is aimed or pinned."""


@dataclass
class Script:
    opening: Draft
    fps: float | None = None
    bpm: float | None = None
    """These two are the message's own."""
    editing: bool = False
    """It builds on the motion that is shown."""
    calls: list[Call] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    """What it has added so far."""
    guesses: list[str] = field(default_factory=list)
    nearest: list[tuple[Frame, str]] = field(default_factory=list)
    """Acts that no record is, each with a record that comes near."""
    unplaced: int = 0
    """How many things it says that fit nothing, which is a sign that it was misread."""
    unmet: int = 0
    """How many have a place, and are in neither the calls nor the plan."""
    several: bool = False
    """It says more than one thing, so that one of them may only set the scene for another."""
    anew: bool = False
    """It asks to start over."""
    limb: Limb | None = None
    """The last that it spoke of."""
    posed: list[Limb] = field(default_factory=list)
    """Those of its last pose."""
    inside: bool = False
    """What it added last went before something that was there."""
    unit: str = "seconds"
    """That of a time with none: the last one that was said."""
    _ran: tuple[int, Draft] | None = None
    _failed: bool = False

    @property
    def library(self) -> Library:
        return self.draft.library if any(name == "teach" for name, _ in self.calls) else self.opening.library

    @property
    def has_plan(self) -> bool:
        return self.editing or bool(self.steps)

    @property
    def draft(self) -> Draft:
        """As the calls so far leave it. Most messages never need them run."""
        done, draft = self._ran or (0, self.opening)
        for name, arguments in self.calls[done:]:
            try:
                draft = run_tool(draft, name, arguments)
            except UserError as error:  # It fails again, and is reported, when the calls are run for good.
                self._failed |= not isinstance(error, Unclear)
        self._ran = len(self.calls), draft
        return draft

    @property
    def fails(self) -> bool:
        return bool(self.draft) and self._failed

    @property
    def planned(self) -> Draft:
        if not (self.has_plan and self.draft.plan):
            raise UserError(NO_PLAN)
        return self.draft

    @property
    def total_s(self) -> float:
        return compile_plan(self.planned.current).duration_s if self.has_plan else 0.0

    @property
    def posture(self) -> str:
        """That which the plan ends in."""
        ends = (section.action.ends for section in reversed(self.planned.current.sections))
        return next((posture for posture in ends if posture != "any"), "stand")

    def call(self, tool: str, /, **arguments: Any) -> None:
        self.calls.append((tool, {name: value for name, value in arguments.items() if value not in (None, "")}))

    def omit(self, words: str, why: str = "", mimed: bool = False) -> None:
        self.call("omit", words=words[:200], why=why, mimed=mimed or None)

    def add(self, steps: list[Step], where: str) -> None:
        self.inside = self.editing and where.startswith(("start", "before", "after"))
        for step in steps:
            what = {"action": step.record.name} if step.record else {}
            tool = "act" if step.aim else "add" if step.record else "move"
            self.call(tool, **what | step.settings | (step.aim or {}), where=where)
            whole = where in ("new", "end") and len(step.extras) > 1 and not {"path", "side"} & {*step.settings}
            for name, arguments in step.extras:
                own = "last" if whole else "it"
                aimed = {"where": arguments["where"].format(own)} if "where" in arguments else {"target": own}
                self.call(name, **arguments | ({} if name == "omit" or "target" in arguments else aimed))
            if not where.startswith("during"):
                where = "end" if where in ("new", "end") else "after it"
        self.steps += steps

    def revise(self, step: Step, **settings: Any) -> None:
        """A later frame settles something of the last step that was added."""
        step.settings |= settings
        next(arguments for name, arguments in reversed(self.calls) if name == "add").update(settings)
        self.again()

    def again(self) -> None:
        """An earlier call has been changed."""
        self._ran, self._failed = None, False

    def doubt(self, frame: Frame) -> None:
        self.guesses += [UNSURE_OF.format(each.text) for each in frame.spans if each.strange and frame.op != "ask"]
        if frame.guessed and frame.op in ("do", "add"):
            words = " ".join(span.text for span in frame.find(ACTION))
            self.guesses.append(f'I took "{words}" to mean {frame.action}.')

    def stand_in(self, frame: Frame) -> str:
        """The record whose texts mean nearly what an unknown act's words do. With none, the act is left out."""
        words = " ".join(span.text for span in frame.find(ACTION)) or frame.text
        hits = self.library.suggestions(words, self.opening.references)
        if hits and hits[0].score > _SAME_MEANING:
            self.guesses.append(f'I took "{words}" to mean {hits[0].record.name}.')
            return hits[0].record.name
        near = [hit.record.name for hit in hits if hit.score > _NEAR_MEANING]
        self.nearest += [(frame, name) for name in near]
        self.omit(
            frame.text, "I know no such action" + f'; the nearest that I know is "{"".join(near[:1])}"' * bool(near)
        )
        frame.taken.update(frame.spans)
        return ""

    @property
    def rates(self) -> dict[str, float]:
        """The frames a second and the beats a minute that its times are counted in."""
        plan, shown = (self.opening.plan, self.opening.shown) if self.editing else (None, None)
        own = max(shown.motion.fps, CORPUS_FPS) if shown else CORPUS_FPS
        return {"fps": self.fps or (plan and plan.fps) or own, "bpm": self.bpm or (plan and plan.bpm) or DEFAULT_BPM}

    def seconds(self, amount: Amount) -> float:
        """A share is of the whole motion."""
        self.unit = amount.unit if amount.unit in ("seconds", "frames", "beats") else self.unit
        if amount.unit in ("share", "percent"):
            return self.total_s * amount.value / (100 if amount.unit == "percent" else 1)
        if self.unit == "frames":
            return amount.value / self.rates["fps"]
        return amount.value * (60 / self.rates["bpm"] if self.unit == "beats" else 1)

    def in_beats(self, amount: Amount) -> bool:
        counted = self.bpm or self.unit == "beats" or (self.editing and self.opening.current.bpm)
        return amount.unit == "beats" or (not amount.unit and bool(counted))

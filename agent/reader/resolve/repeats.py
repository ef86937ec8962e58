"""Frames that repeat what comes before them, or after them."""

from dataclasses import dataclass, field

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.parse.amounts import Place
from lamogen.agent.reader.resolve.groups import Group
from lamogen.agent.reader.resolve.notes.changes import change
from lamogen.agent.reader.resolve.script import Script, Settings, Step
from lamogen.agent.reader.resolve.settings import FACTORS, side_of, whole
from lamogen.agent.reader.resolve.targets import target_of
from lamogen.agent.reader.schema import PARTS
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.labanlite.model.plan import Section

_LAST_ROUND = Span("nth", "", place=Place(-1, of="round"))


def _only_rests(step: Step) -> bool:
    return all(each.endswith(" rest") for each in step.settings.get("pose", "").split(";"))


@dataclass
class Repeater:
    script: Script
    _before: set[str] = field(default_factory=set)
    """The sections that the next repeat leaves out."""
    _open: Frame | None = None
    """The heading of the rounds that are being listed."""

    def __post_init__(self) -> None:
        self._before = {part.id for part in self.script.opening.parts} if self.script.editing else set()

    def _sections(self) -> list[str]:
        return (
            [part.id for part in self.script.draft.parts if isinstance(part, Section)] if self.script.has_plan else []
        )

    def _listed(self) -> str:
        """What the message has added since its last repeat, or else everything."""
        sections = self._sections()
        own = [id for id in sections if id not in self._before]
        return ",".join(own) if 0 < len(own) < len(sections) else "all"

    def _settings(self, frame: Frame) -> Settings:
        amount, rest = frame.amount("sets", "count", "num"), frame.amount("rest")
        times = whole(amount.value) if amount and (amount.stated or amount.value > 1) else 0
        other = bool(side_of(frame) or frame.take("mirror", "opposite", *SIDES * (not frame.action)))
        frame.take(*PARTS * other)
        found = {"times": times + 1 if frame.take("more") and times else times or 2, "side": "other" if other else None}
        return found | {"rest": rest and self.script.seconds(rest)}

    def repeat(self, group: Group, script: Script) -> None:
        frame = group.main
        self.end()
        target = target_of(frame, script.planned, group.others)
        settings = self._settings(frame)
        (part, *more) = script.draft.parts
        is_whole = not (part.action.gait or (part.action.verbatim and script.library.find(part.name)))
        if is_whole and not (more or settings["side"] or settings["rest"] or (part.count or 1) > 1):
            settings = {"count": settings["times"] * part.action.count}  # Three times of a raise is three raises.
        # A return to rest has no other side, so that is of what came before it too.
        listed = script.steps and not (settings.get("side") and all(map(_only_rests, script.steps)))
        script.call("change", target=target or (self._listed() if listed else "all"), **settings)
        if frame.has(*FACTORS, "m.") and "times" in settings:
            change(
                Group(Frame("change", "", frame.text, "", (*frame.take(*FACTORS, "m.", "bit", "very"), _LAST_ROUND))),
                script,
            )
        self._before = {*self._sections()} if script.steps else self._before

    def begin(self, group: Group, script: Script) -> None:
        self.end()
        self._before, self._open = {*self._sections()}, group.main

    def end(self) -> None:
        frame, self._open = self._open, None
        if not frame or not self.script.has_plan:
            return
        listed, work, rest = self._listed(), frame.amount("time"), frame.amount("rest")
        if work:  # "40 seconds on, 20 off" is said of each action.
            each = ",".join(id for id in self._sections() if id not in self._before)
            self.script.call("change", target=each, seconds=self.script.seconds(work))
            if rest and "," in each:
                self.script.call("change", target=each, rest=self.script.seconds(rest))
                listed = self._listed()
        if frame.has("sets", "count", "num"):
            self.script.call("change", target=listed, **self._settings(frame))
        self._before = {*self._sections()}

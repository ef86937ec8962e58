"""Each figure's clauses in turn. Those that have nothing to do with the scene are resolved as they are without one."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.groups import MAKING
from lamogen.agent.reader.resolve.scene.aims import steps_of
from lamogen.agent.reader.resolve.scene.clauses import Clause
from lamogen.agent.reader.resolve.scene.figures import Figures
from lamogen.agent.reader.resolve.scene.mentions import FACINGS
from lamogen.agent.reader.resolve.scene.names import Things
from lamogen.agent.reader.resolve.scene.notes import key_poses, noted
from lamogen.agent.reader.resolve.scene.settings import metres
from lamogen.agent.reader.resolve.scene.stage import SCENIC, Stage
from lamogen.agent.reader.resolve.script import Refused, Script, Settings, Step
from lamogen.agent.reader.resolve.targets import ids, in_plan
from lamogen.generator.errors import UserError
from lamogen.generator.jobs import Busy, Stopped
from lamogen.generator.labanlite.model.plan import Section
from lamogen.tools.draft import Draft
from lamogen.tools.scene.staging.blocking import JOINT_USES
from lamogen.tools.targets import Unclear

Aside = Callable[[Sequence[Frame], Script], None]
"""Resolves some frames of one figure that have nothing to do with the scene."""
_OWN_WAY = ("count", "dist", "time", "angle", "path.", "left", "right", "back", "inplace", "around", "cycle", "loop")
_NEEDS_NO_NOUN = ("take", "put", "give", "receive", "throw", "push", "open", "close", "sit", "climb", "meet")
_OF_THE_LAST = ("ev.arrive", "go", "facing", "up", "down")


def has_its_own_way(frame: Frame) -> bool:
    return any(span.text for span in frame.find(*_OWN_WAY))


def _restated(frame: Frame, step: Step, draft: Draft) -> Section | None:
    """The section that a request only gives another time, side or gait: "climb the stairs at a run"."""
    aim, again = step.aim or {}, re.search(r"\b(again|another|more|back)\b", frame.text.lower())
    if frame.op != "do" or frame.follows or again or not aim.get("target") or aim.get("do") in ("look", "face"):
        return None
    same = (each for each in draft.current.sections[::-1] if each.aim and each.aim.use == aim["do"] and not each.bridge)
    own = next((each for each in same if each.aim and each.aim.target == aim["target"]), None)
    if not own or (aim["do"] == "go" and own is not draft.parts[-1]):
        return None
    if step.record and own.action.gait and not step.record.action.gait and aim["do"] == "meet":
        return None  # A greeting follows the walk to meet.
    gait = own.action.gait and step.record and step.record.name != own.name
    return own if gait or aim.get("at") is not None or (aim["do"] == "take" and "side" in step.settings) else None


@dataclass
class Turns:
    script: Script
    things: Things
    figures: Figures
    aside: Aside
    on_a_beat: bool = False
    """The message has two figures do something at one moment."""
    rooted: bool = False
    """It says that the figure is not to leave its spot."""
    stages: dict[int, Stage] = field(default_factory=dict)
    acted: set[int] = field(default_factory=set)
    aims: dict[Clause, Settings] = field(default_factory=dict)
    """Of the gaits that bring figures together, which are settled before any turn is taken."""
    passes: dict[Clause, Settings] = field(default_factory=dict)
    """Of those that go past the other figure: the side as `via`, and how `clear`."""

    def stage(self, who: int) -> Stage:
        """The calls that follow are for this figure."""
        if self.script.draft.who != who:
            self.script.call("cast", name=self.figures.names[who])
        return self.stages.setdefault(who, Stage(self.script, self.things, self.figures.names, who, self.rooted))

    def ids(self, who: int) -> list[str]:
        plan = self.script.draft.staging.figures[who].plan
        return [each.id for each in plan.sections if not each.bridge] if plan else []

    def _plainly(self, frames: list[Frame], who: int) -> None:
        if not frames:
            return
        script, stage = self.script, self.stage(who)
        own = Script(script.draft, script.fps, script.bpm, bool(script.draft.plan), several=True, unit=script.unit)
        own.several, own.steps = script.several, [Step(None, {})] * (who in self.acted)
        if frames[0].link == "while" and frames[0].op in MAKING:
            frames[0] = replace(frames[0].plus([Span("put.during", "")] * (who in self.acted)), link="")
        in_turn = len(self.figures.names) > 1 and frames[0].op in MAKING and frames[0].action
        if in_turn and not (frames[0].has("put.", "too", "at", "until", "all") or any(f.op == "ref" for f in frames)):
            frames[0] = frames[0].plus([Span("put.end", "")])
        try:
            self.aside(frames, own)
        except (Unclear, Refused, Stopped, Busy):
            raise
        except UserError as error:
            if not script.several:
                raise
            own.omit(frames[0].text, str(error).rstrip("."))
            frames[0].taken.update(span for frame in frames for span in frame.spans)
            own.unplaced += 1
        # To have no motion yet is not to start the scene anew.
        script.calls += [
            (name, said | {"where": "end"} if said.get("where") == "new" else said) for name, said in own.calls
        ]
        script.guesses, script.nearest = script.guesses + own.guesses, script.nearest + own.nearest
        script.unplaced, script.unmet = script.unplaced + own.unplaced, script.unmet + own.unmet
        if any(name in ("add", "move") for name, _ in own.calls):
            stage.last = None
            self.acted.add(who)
        frames.clear()

    def _where(self, frame: Frame, linked: Sequence[Frame], step: Step, who: int) -> str:
        draft, first, use = self.script.draft, who not in self.acted, (step.aim or {}).get("do", "")
        for other in linked:
            gaits = [part for part in draft.parts if part.action.gait and other.has("go", "step")] if draft.plan else []
            parts, link = in_plan(other, draft) if other.action else gaits, other.link.rstrip(">")
            other.taken.update(other.spans if parts or link == "instead" else ())
            if parts:
                frame.take("put.instead")
                return (
                    f"instead of {parts[-1].name}"
                    if link == "instead"
                    else f"{link.replace('while', 'during')} {ids(parts)}"
                )
        if not draft.plan:
            return "end"
        if first and (same := _restated(frame, step, draft)):
            return f"instead of {same.id}"
        if frame.take("put.instead") and first:
            aimed = [part for part in draft.parts if part.aim]
            return f"instead of {([p for p in aimed if p.aim and p.aim.use == use] or aimed or draft.parts)[-1].name}"
        keeps = frame.has("flow", "hold") and draft.parts[-1].action.gait  # "Keep your eyes on it."
        meanwhile = ((frame.link == "while" or keeps) and not first) or frame.take("put.during")
        added = use == "look" and first and frame.op == "do" and not frame.follows and draft.parts[-1].action.gait
        if use in ("look", "point") and (meanwhile or added):
            return "during all" if first and frame.op != "do" else "during last"
        return "start" if frame.take("put.start") and first else "end"

    def _is_aimed(self, clause: Clause, following: Sequence[Clause], stage: Stage) -> bool:
        """Whether a request may be of the scene, though it may name nothing in it."""
        frame, record = clause.frame, self.script.library.find(clause.frame.action)
        walks, free = record.action.gait if record else frame.has("go"), not has_its_own_way(frame)
        then = next(iter(following), None)
        aimed_next = then and (then.mentions or then.use in _NEEDS_NO_NOUN or then.frame.has("r.meet"))
        beside = then and then.frame.link == "while" and not then.frame.has("r.around", "r.past", "r.under")
        return bool(
            clause.mentions
            or clause in self.aims
            or clause in self.passes
            or clause.use in _NEEDS_NO_NOUN
            or (walks and free and aimed_next and not beside)
            or (frame.has("return") and (walks or frame.says_only("return", "put.end")))
            or (frame.has("up", "down") and walks and self.things.role(self.things.last("stairs")) == "stairs")
            or (stage.last and free and (frame.has(*_OF_THE_LAST) or frame.action == "stand up"))
            or (record and frame.has("at") and (self.on_a_beat or frame.has("ev.")))
        )

    def _about_the_other(self, clause: Clause, stage: Stage) -> Settings:
        """How high their hands meet, or how it is passed."""
        if how := self.passes.get(clause):
            other = next((each for each in clause.actors if each != stage.who), self.figures.other_than(stage.who))
            return how | {"via": f"around {self.figures.names[other]} {how['via']}"}
        high = clause.frame.take("high") if clause.use in ("meet", "give") else []
        return {"up": metres(high[0])} if high else {}

    def _request(self, clause: Clause, linked: Sequence[Frame], stage: Stage) -> bool:
        frame, script = clause.frame, self.script
        if aim := self.aims.get(clause, {"do": "go"} if clause in self.passes and not clause.mentions else None):
            frame.take("r.meet", "step" * (not frame.has("count")))
            steps: list[Step] | None = [stage.step(clause, frame.action or "walk", aim, "up", "forward")]
        else:
            steps = steps_of(clause, stage)
        if steps is None and frame.action and frame.has("at") and (self.on_a_beat or frame.has("ev.")):
            steps = [stage.step(clause, frame.action, {})]
        for step in steps or ():
            step.aim = step.aim and step.aim | self._about_the_other(clause, stage)
            use = (step.aim or {}).get("do", "")
            script.doubt(replace(frame, guessed=frame.guessed and frame.action not in frame.text.lower()))
            script.add([step], self._where(frame, linked, step, stage.who))
            made = (arguments for name, arguments in reversed(script.calls) if name in ("act", "add"))
            stage.last = stage.last if use == "look" and frame.link else next(made) if step.aim else None
            self.acted.add(stage.who)
            for other in self.stages.values() if use in JOINT_USES else ():
                other.last = other.last if other is stage else None  # It has had its half since.
        return steps is not None

    def _starts_with(self, clause: Clause, who: int) -> bool:
        """A seat, or a thing in hand. Returns whether that is all that it says."""
        frame, name = clause.frame, self.figures.names[who]
        if frame.has("p.sit") and (seat := clause.first("r.on", "r.in", "r.at")):
            self.script.call("place", thing=name, on=clause.using(seat))
        if (held := clause.first("")) and frame.take("hold", "hand"):
            self.script.call("place", thing=clause.using(held), on=name)
        return not frame.left_over

    def _scenic(
        self, clause: Clause, around: Sequence[Clause], later: Sequence[Clause], plain: list[Frame], who: int
    ) -> bool:
        """Whether it has been dealt with. The `plain` frames that wait come first, but for those that go with it."""
        frame, stage = clause.frame, self.stage(who)
        stage.puts_later = any(each.use == "put" for each in later)
        notes = (
            (frame.op == "change" and not (frame.has("look") and frame.has("put.during") and clause.mentions))
            or (frame.op == "end" and frame.has("facing", "r.front") and who not in self.acted and self.ids(who))
            or (frame.has("ev.") and frame.has("at") and not (clause.mentions or frame.action))
        )
        posed = frame.has("keypose", "fill", "take")
        restated = (stage.last or {}).get("facing")
        if restated and frame.says_only(*FACINGS) and {FACINGS[span.tag] for span in frame.spans} == {restated}:
            return bool(frame.take(*FACINGS))  # "Facing left, along +X."
        if frame.op == "start":
            return self._starts_with(clause, who)
        if frame.op not in (*MAKING, "end", "change") or (frame.link == "while" and plain and not clause.mentions):
            return False
        if not (posed or notes or self._is_aimed(clause, later, stage)):
            return False
        linked = [each.frame for each in around if each.frame.op == "ref"]
        waiting = [each for each in plain[-1:] if each.op == "ref" and ">" in each.link]
        del plain[len(plain) - len(waiting) :]
        if not notes or who not in self.acted or frame.has("at", "r.", "goal"):
            self._plainly(plain, who)
        if posed:
            key_poses(frame, stage)
        elif plain or not (noted(clause, stage) if notes else self._request(clause, linked, stage)):
            plain += waiting
            return False
        return True

    def take(self, clauses: Sequence[Clause], who: int, later: Sequence[Clause]) -> None:
        """One figure's clauses. `later` has all that follow them."""
        plain: list[Frame] = []
        for at, clause in enumerate(clauses):
            frame, rest = clause.frame, [*clauses[at + 1 :], *later]
            around = [each for each in clauses[max(at - 1, 0) : at] if ">" in each.frame.link]
            around += [each for each in rest[:1] if ">" not in each.frame.link]
            if (frame.op == "ref" and not frame.left_over) or self._scenic(clause, around, rest, plain, who):
                continue
            if frame.op in ("remove", "ask", "change", "ref") and frame.action:  # That alone tells which is meant.
                frame.take("goal", "thing", "whom", "r.")
            frame.take(*["home"] * (not frame.has("r.") and bool(frame.action)))
            plain.append(replace(frame, spans=tuple(span for span in frame.spans if span not in frame.find(*SCENIC))))
        self._plainly(plain, who)

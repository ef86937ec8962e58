"""What one figure's clauses are resolved in."""

from cmath import phase
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import degrees

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.resolve.requests.steps import step_of
from lamogen.agent.reader.resolve.scene.clauses import Clause
from lamogen.agent.reader.resolve.scene.mentions import BACK_TO, Mention
from lamogen.agent.reader.resolve.scene.names import FLOOR, HANDLE, Things
from lamogen.agent.reader.resolve.script import Script, Settings, Step
from lamogen.agent.reader.schema import ACTION, MEASURES, NOUNS, PREPOSITIONS
from lamogen.generator.labanlite.model.plan import Via
from lamogen.tools.scene.place import spot_of, start_mark

SCENIC = (*NOUNS, *PREPOSITIONS, *MEASURES, "sync.", "formed.", "edge", "flow")
_MOMENTS = ("takeoff", "landing", "top")


@dataclass
class Stage:
    script: Script
    things: Things
    figures: Sequence[str]
    who: int
    rooted: bool = False
    """It is not to leave its spot to reach anything."""
    puts_later: bool = False
    """A clause of the message puts something down."""
    last: Settings | None = None
    """The arguments of its last `act`, which a later clause may add to."""
    legs: list[Via] = field(default_factory=list)
    """What has been said of that one's way."""
    action: str = ""
    """That of its last clause."""

    gait: str = ""
    """That of its last way."""

    @property
    def partner(self) -> str:
        return next((name for at, name in enumerate(self.figures) if at != self.who), "")

    def amend(self, **more: object) -> None:
        assert self.last is not None
        self.last.update({name: value for name, value in more.items() if value is not None})
        self.script.again()

    def name(self, clause: Clause, mention: Mention | None) -> str:
        """A figure's start is made a mark."""
        name = self.things.renamed.get(own := clause.using(mention), own)
        if name == self.figures[self.who] and len(clause.actors) > 1:  # Each has the other for "each other".
            return self.partner
        if name == HANDLE:
            return self.things.last("door")
        if name != "start":
            return "" if name == FLOOR else name
        words = mention.span.text.lower().replace("'s", "").split() if mention and mention.span else []
        other = int(self.who == 0) if "other" in words and len(self.figures) > 1 else self.who
        return self.start_of(
            next(
                (at for at, own in enumerate(self.figures) if own in words and at),
                other * (self.figures[0] not in words or self.figures[0] == "first"),
            )
        )

    def start_of(self, who: int) -> str:
        name, (left, ahead) = start_mark(who), self.script.draft.staging.figures[who].place
        self.script.call("place", thing=name, kind="mark", ahead=ahead, left=left)
        self.things.kinds[name] = "mark"
        return name

    def away_from(self, name: str, frame: Frame, there: str = "") -> str:
        """The degrees at which it has its back to a thing, if that is asked. It is `there`, or where it last went."""
        scene = self.script.draft.staging
        went = self.last.get("target") if self.last and self.last.get("do") not in ("face", "look", "point") else ""
        there = there or went or self.figures[self.who]
        if not (BACK_TO.search(frame.text) and {name, there} <= {*scene.names}):
            return ""
        return f"{degrees(phase(spot_of(scene, there) - spot_of(scene, name))):.0f}"

    def step(self, clause: Clause, action: str, aim: Settings, *unsaid: str) -> Step:
        """With the frame's own settings. The `unsaid` tags only go with the use, as "up" does with climbing."""
        frame = clause.frame.without(ACTION, "go", "flow", *unsaid, *["inplace"] * self.rooted)
        kept = frame.find(*SCENIC, "at", "path.", *["angle"] * bool(aim.get("target")))
        step = step_of(
            replace(frame, action=action, spans=tuple(s for s in frame.left_over if s not in kept)), self.script
        )
        stays = self.rooted and aim.get("do") in ("take", "touch")
        step.aim = aim | pinned(clause.frame, self.script) | ({"stays": True} if stays else {})
        return step


def pinned(frame: Frame, script: Script, arrives: bool = False) -> Settings:
    amount = frame.amount("at") or (frame.amount("until", "time") if arrives else None)
    if not amount or amount.more or (amount.unit == "share" and frame.has("return")):
        frame.taken.difference_update(frame.find("at"))
        return {}
    moment = next((value for value in frame.values("ev.") if value in _MOMENTS), None)
    return {"at": round(script.seconds(amount), 4), "moment": moment}

"""Which frames go together, and in which order they are resolved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.resolve.body.limbs import is_of_a_limb
from lamogen.agent.reader.schema import PARTS
from lamogen.generator.moves.words import REPEATING

MAKING = ("do", "add")
_OWN_TIMING, _OWN_START = ("time", "faster", "slower", "hold"), ("later", "at", "put.")


@dataclass
class Group:
    main: Frame
    others: list[Frame] = field(default_factory=list)
    """Those that are linked to it."""

    @property
    def frames(self) -> list[Frame]:
        return [self.main, *self.others]

    def linked(self, *links: str) -> list[Frame]:
        return [frame for frame in self.others if frame.link in links]

    def as_op(self, op: str) -> "Group":
        return Group(replace(self.main, op=op), self.others)


def grouped(frames: Sequence[Frame]) -> list[Group]:
    """A linked frame goes with the one before it, unless it says otherwise or there is none."""
    groups, waiting = list[Group](), list[Frame]()
    for at, frame in enumerate(frames):
        link, last = frame.link.rstrip(">") or "also" * (frame.op == "ref"), at == len(frames) - 1
        leads = not groups or groups[-1].main.op in ("rounds", "start") or bool(waiting)
        alone = leads and (last or (frame.op in MAKING and frame.link == "while"))
        if frame.op not in (*MAKING, "ref") or not link or alone:
            groups.append(Group(frame, waiting))
            waiting = []
        else:
            (waiting if leads or (">" in frame.link and not last) else groups[-1].others).append(
                replace(frame, link=link)
            )
    for one, other in pairwise(groups[:2]):  # "Duck and wave after the throw" puts both there.
        joined = one.main.op in MAKING and other.main.op == "do" and other.main.follows == "and" and not one.others
        if joined and [(each.op, each.link) for each in other.others] == [("ref", "after")]:
            one.others, other.others = other.others, []
    return groups


def in_order(groups: Sequence[Group], editing: bool) -> list[Group]:
    """A posture to start in comes first, and what needs a motion to apply to comes last if there is none yet."""
    making = [at for at, group in enumerate(groups) if group.main.op in MAKING]

    def rank(at: int) -> int:
        frame = groups[at].main
        if frame.op == "start" and frame.has("p.moving"):
            return 1
        if editing:
            return 0
        return -1 if frame.op == "start" else at < making[0] and frame.op in ("change", "still", "remove", "end")

    return [groups[at] for at in sorted(range(len(groups)), key=rank)] if making else list(groups)


def runs_of(groups: Sequence[Group]) -> Iterator[list[Group]]:
    """Poses that follow each other with no timing of their own are one move. A count on the last is the whole's."""
    run: list[Group] = []
    for group in groups:
        limbs = all(each.op in MAKING and not each.action and each.link in ("", "while") for each in group.frames)
        if run and (
            not limbs
            or group.main.has(*_OWN_TIMING, *_OWN_START)
            or (group.main.has(*REPEATING) and any(each.main.has(*REPEATING) for each in run))
            or (group.main.has("count") and any(span.text for span in group.main.find(*PARTS)))
        ):
            yield run
            run = []
        run.append(group)
        if not (limbs and is_of_a_limb(run[0].main)) or any(each.has(*_OWN_TIMING, "count") for each in group.frames):
            yield run
            run = []
    yield from [run] * bool(run)

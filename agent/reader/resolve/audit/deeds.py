"""What was done for some frames: their calls, and the parts and tracks of the plan that those changed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.resolve.script import Call
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import FEET, HANDS, TRACKS, Action, Event, Part, Section, Track
from lamogen.generator.moves.words import read
from lamogen.knowledge_base.record import Record
from lamogen.tools.draft import Draft
from lamogen.tools.targets import LIMB_TRACKS

_JOINTS: dict[str, tuple[Track, ...]] = {
    **dict.fromkeys(("collar", "shoulder", "elbow", "wrist"), HANDS),
    **dict.fromkeys(("hip", "knee", "ankle"), (*FEET, "pelvis")),
    **dict.fromkeys(("neck", "head"), ("head",)),
    "trunk": ("torso",),
}


def _of_channel(channel: str) -> list[Track]:
    side, joint = ["", *channel.split("_")][-3:-1]
    return [track for track in _JOINTS.get(joint, TRACKS) if side in track or track == "pelvis"]


def _of_pose(pose: str) -> list[Track]:
    try:
        return [term.track for terms in read(pose) for term in terms]
    except UserError:  # The call is refused when it is run.
        return list(TRACKS)


def _events(action: Action, track: Track) -> list[Event]:
    return [event for phrase in action.phrases for event in phrase.events if event.track == track]


def _differing(old: Part, new: Part) -> Iterator[Track]:
    """Another first foot is the feet's affair, and another count, length or speed is everyone's."""
    if isinstance(old, Section) and isinstance(new, Section) and old.lead != new.lead:
        yield from FEET
        old = replace(old, lead=new.lead)
    timed = replace(old, action=new.action, name=new.name, side=new.side) != new
    timed = timed or len(old.action.cycle) != len(new.action.cycle)
    if timed or old.action is not new.action:
        tracks = {*old.action.tracks, *new.action.tracks}
        yield from (each for each in tracks if timed or _events(old.action, each) != _events(new.action, each))


@dataclass(frozen=True)
class Deed:
    frames: Sequence[Frame]
    calls: Sequence[Call]
    opening: Draft
    """As the message found it."""
    drafts: tuple[Draft, Draft] | None = None
    """Before and after a note. A request's calls say all that it does, and are not run."""

    @cached_property
    def records(self) -> list[Record]:
        """Those that it adds."""
        found = (self.opening.library.find(arguments["action"]) for name, arguments in self.calls if name == "add")
        return list(filter(None, found))

    @cached_property
    def changed(self) -> list[tuple[Part | None, Part | None]]:
        """Each part that differs, before and after."""
        old, new = ({part.id: part for part in draft.parts} for draft in self.drafts) if self.drafts else ({}, {})
        return [(old.get(id), new.get(id)) for id in old | new if old.get(id) != new.get(id)]

    @property
    def idle(self) -> bool:
        """Whether it is a note, and leaves the plan as it was."""
        return bool(self.drafts) and self.drafts[0].plan == self.drafts[1].plan  # type: ignore[index]

    @cached_property
    def parts(self) -> list[Part]:
        """Those that a note changed. If it changed none, as one on a joint's angle does not, all."""
        changed = [part for pair in self.changed for part in pair if part]
        return changed or (self.drafts[1].parts if self.drafts else [])

    @cached_property
    def tracks(self) -> set[Track]:
        """Those that it bears on."""
        found = {track for record in self.records for track in record.action.tracks}
        for _, arguments in self.calls:
            found.update(_of_pose(arguments["pose"]) if "pose" in arguments else ())
            found.update(_of_channel(arguments["channel"]) if "channel" in arguments else ())
            its_own = "limb" in arguments and (not self.drafts or "delay" in arguments)
            found.update(LIMB_TRACKS[arguments["limb"]] if its_own else ())
        for old, new in self.changed:
            found.update(_differing(old, new) if old and new else (old or new).action.tracks)  # type: ignore[union-attr]
        return found


def sides_in(calls: Sequence[Call], parts: Sequence[Part | Record]) -> set[str]:
    """The lefts and rights that some calls say or imply, or that some parts have."""
    said = [str(value) for _, arguments in calls for name, value in arguments.items() if name != "words"]
    said += [f"{part.name} {part.side} {part.direction} {getattr(part, 'lead', '')}" for part in parts]
    turns = [arguments.get("degrees") for _, arguments in calls] + [getattr(part, "turn_deg", 0) for part in parts]
    swings = [(arguments.get("bearing") or 0, arguments.get("direction")) for _, arguments in calls]
    swings += [(getattr(part, "bearing_deg", 0), part.direction) for part in parts]
    turns += [float(degrees) * (-1 if way == "backward" else 1) for degrees, way in swings]
    words = " ".join(said)
    if any(word in words for word in ("arms", "hands", "legs", "feet", "both", "alternate", "each", "mirror", "other")):
        return {*SIDES}
    return {side for side in SIDES if side in words} | {SIDES[float(turn) < 0] for turn in turns if turn}

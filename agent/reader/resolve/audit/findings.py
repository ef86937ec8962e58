"""What a frame says, and neither its calls carry nor the plan has already."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.audit.deeds import Deed, sides_in
from lamogen.agent.reader.resolve.audit.numbers import lost_amounts
from lamogen.agent.reader.resolve.audit.qualities import lost_qualities
from lamogen.agent.reader.resolve.kinds import is_a, is_a_run
from lamogen.agent.reader.resolve.script import Call, limb_kind
from lamogen.agent.reader.resolve.settings import LAME
from lamogen.agent.reader.schema import ACTION, PARTS, QUALITIES, VERBS, WAYS
from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.generator.labanlite.model.plan import FEET, HANDS, Section, Track
from lamogen.knowledge_base.record import Record
from lamogen.tools.draft import Draft

_ASKING = ("do", "add", "change")
_COMPARING = (*(tag for tag in QUALITIES if tag != "normal"), "side.other", "opposite", "factor", "too")
"""No plan meets these as it is."""
_TRACKS: dict[str, tuple[Track, ...]] = {
    "arm": HANDS,
    "leg": (*FEET, "pelvis", "travel"),
    "head": ("head",),
    "chest": ("torso", "pelvis"),
    "pelvis": ("pelvis", *FEET),
}
_ANYWHERE = ("", "all", "new", "end", "in all", "during all")
LOST, _NO_CHANGE = "I found no way to apply that here", "I found no way to make that change anything"


class Finding(NamedTuple):
    words: str
    why: str


def lost_sides(frame: Frame, done: Callable[[], set[str]]) -> list[Span]:
    """Of "left and right", neither. `done` fetches the sides that there are."""
    said = {span: span.value if span.value in SIDES else span.side for span in frame.find(*PARTS, "side.", *SIDES)}
    sides = {*said.values()} & {*SIDES}
    return [span for span, side in said.items() if side in sides - done()] if len(sides) == 1 else []


def _sides(frame: Frame, deed: Deed) -> list[Span]:
    def done() -> set[str]:
        sides = sides_in(deed.calls, [*deed.records, *deed.parts])
        sides |= {"right"} if {*LAME} & {span.value for span in frame.find("m.")} else set()
        return {*sides, *map(other_side, sides)} if _is_posed(frame, deed) else sides  # One leg up stands on the other.

    return lost_sides(frame, done)


def _parts(frame: Frame, deed: Deed) -> list[Span]:
    hinged = frame.find("pelvis") if frame.has("bend") and "torso" in deed.tracks else []  # To bend at the hips.
    seen = frame.find("hand") if frame.has("look") and "head" in deed.tracks else []
    named = (span for span in frame.find(*PARTS) if span not in (*hinged, *seen))
    return [span for span in named if deed.tracks.isdisjoint(_TRACKS[limb_kind(span.tag)])]


def _manners(frame: Frame, deed: Deed) -> list[Span]:
    done = {*(arguments.get("manner") for _, arguments in deed.calls), *(record.manner for record in deed.records)}
    done |= {part.manner for part in deed.parts if frame.has("less") or part.manner in LAME}
    return [span for span in frame.find("m.") if span.value not in done]


def _places(frame: Frame, deed: Deed) -> list[Span]:
    aimed = (arguments.get(name, "") for _, arguments in deed.calls for name in ("target", "where", "to"))
    return frame.find("nth") if all(each in _ANYWHERE for each in aimed) else []


def _moments(frame: Frame, deed: Deed) -> list[Span]:
    """A note on an event takes a clip, and one on a way back something new."""
    tools = {name for name, _ in deed.calls}
    if frame.op != "change" or tools & {"add", "move"}:
        return []
    aimed = any(arguments.get("target") for _, arguments in deed.calls)
    return frame.find(*["ev."] * ("clip" not in tools and not aimed), *["return"] * (not aimed))


def _is_posed(frame: Frame, deed: Deed) -> bool:
    """Whether its action is a pose that a written one takes the place of."""
    record = deed.opening.library.find(frame.action)
    return bool(record and record.action.held and any("pose" in arguments for _, arguments in deed.calls))


def _is_added(record: Record, frame: Frame, deed: Deed) -> bool:
    """As itself, as one of its category or as a blend. A turn may be another action's, and a wait is in every pose."""
    library, named = deed.opening.library, {each.action for each in deed.frames}
    if not record.action.tracks or _is_posed(frame, deed):
        return True
    if frame.link and deed.opening.plan and any(is_a(part.name, record.name, library) for part in deed.opening.parts):
        return True  # It only says when.
    if record.category == "turn" and any("degrees" in arguments for _, arguments in deed.calls):
        return True
    if frame.has("inplace") and any(own.name.endswith(" in place") for own in deed.records):
        return True
    if record.manner and any(arguments.get("manner") == record.manner for _, arguments in deed.calls):
        return True
    if not deed.records:
        return record.category == "posture" and record.action.ends == "stand"
    blends = len(named - {""}) > 1 and any(own.name not in named or own.action.gait for own in deed.records[:1])
    alike = (own.category == record.category or is_a(own.name, record.name, library) for own in deed.records)
    return any(alike) or (blends and record.action.starts != "any") or record.category == "posture"


def _is_changed(record: Record, deed: Deed) -> bool:
    """Whether the action is among what a note changed. It also starts sooner, or goes elsewhere, by the one before."""
    assert deed.drafts
    before, library = deed.drafts[0], deed.opening.library
    own = [part for part in before.parts if is_a(part.name, record.name, library)]
    if not own or any(frame.op == "ref" for frame in deed.frames):
        return bool(own) or not is_a_run(record.name, library) or any(p.action.verbatim for p in before.parts)
    near = {part.id for part in own} | {one.id for one, other in pairwise(before.parts) if other in own}
    changed = [old.id for old, _ in deed.changed if isinstance(old, Section)]
    return not changed or not near.isdisjoint(changed) or any(not isinstance(part, Section) for part in own)


def _action(frame: Frame, deed: Deed) -> list[Span]:
    record = deed.opening.library.find(frame.action)
    if not record or (not deed.drafts and all(name != "add" for name, _ in deed.calls) and frame.op == "change"):
        return []
    changes = deed.drafts and not deed.records
    return [] if (_is_changed(record, deed) if changes else _is_added(record, frame, deed)) else frame.find(ACTION)


_CHECKS = (_sides, _parts, _manners, _places, _moments, _action)


def _idle(frame: Frame, deed: Deed) -> bool:
    """Whether a note that changed nothing asked for more than the plan has. One that sets a value may find it set."""
    if frame.op not in _ASKING or any(name in ("omit", "tempo") for name, _ in deed.calls):
        return False
    return frame.has(*_COMPARING) or (not deed.calls and frame.has(*VERBS, *WAYS, "to.", "palm.", "shape.", "m."))


def findings(
    deeds: Sequence[Deed], calls: Sequence[Call], rates: Mapping[str, float], draft: Callable[[], Draft]
) -> Iterator[Finding]:
    """Only of spans that were taken, since the others are left out already. An amount may be in any of the `calls`."""
    for deed in deeds:
        frames = [frame for frame in deed.frames if frame.op in _ASKING and "instead" not in frame.link]
        if deed.idle:
            idle = (frame for frame in frames[:1] if _idle(frame, deed) and not frame.left_over)
            yield from (Finding(frame.text, _NO_CHANGE) for frame in idle)
            continue
        excused = " ".join(arguments["words"] for name, arguments in deed.calls if name == "omit").lower().split()
        for frame in frames:
            taken = replace(frame, spans=tuple(span for span in frame.spans if span in frame.taken))
            lost = {*lost_amounts(taken, rates, calls, draft), *lost_qualities(frame, deed.calls)}
            lost.update(span for check in _CHECKS for span in check(frame, deed))
            words = [span.text for span in frame.spans if span in lost and span in frame.taken and span.text]
            if words and {*" ".join(words).lower().split()}.isdisjoint(excused):
                yield Finding(" ".join(words), LOST)

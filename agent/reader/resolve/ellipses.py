"""What a frame leaves unsaid, from its neighbours: the action of "then two to the left", the verb of "and right"."""

from collections.abc import Sequence
from dataclasses import replace

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.body.limbs import OF_A_LIMB, held_limb, is_of_a_limb, part_of
from lamogen.agent.reader.resolve.fragments import joined
from lamogen.agent.reader.resolve.groups import MAKING
from lamogen.agent.reader.resolve.script import limb_kind
from lamogen.agent.reader.resolve.targets import POSTURES, in_plan
from lamogen.agent.reader.schema import ACTION, PARTS, QUALITIES, VERBS, WAYS
from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.generator.moves.words import REPEATING
from lamogen.tools.draft import Draft
from lamogen.tools.traits import is_gesture, travels

MOVES_A_PART = (*VERBS, "to.", "palm.", "shape.")
_OF_TRAVEL = (*WAYS, "go", "step", "path.", "pace", "cycle", "return", "dist", "m.")
_GAITS = ("sidestep", "jog", "run", "crawl", "tiptoe")
"""What comes back, or goes round, after one of these does so in the same gait."""


def _like(frame: Frame, other: Frame) -> Frame:
    """With the other frame's action, or with its part and what that does."""
    if other.action:
        kept = [] if frame.has("side.", *PARTS) else other.find("step", *PARTS)
    elif frame.has(*WAYS, "to.", "level", "higher", "lowered"):
        kept = other.find("twist", "tilt", "look", "shift", *REPEATING * (not frame.has("to.")))
    else:
        amounts = ("count", "time") * (not frame.has("count", "time"))
        kept = other.find(*MOVES_A_PART, *WAYS, "level", "near", "return", "angle", *amounts)
        if frame.has("side.other", "side.left", "side.right"):
            kept = [replace(span, tag=other_side(span.tag), side=other_side(span.side)) for span in kept]
    if not (other.action or frame.has(*PARTS)):
        kept += [Span(span.tag, "") for span in other.find(*PARTS)[:1]]
    return replace(frame.plus(replace(span, text="") for span in kept), action=other.action)


def _implied(frame: Frame, before: Frame | None, later: Sequence[Frame], gait: str) -> Frame:
    """A request that names no action. `gait` is the last that the message or the plan has travelled in."""
    if gait and frame.says_only("count", "more") and frame.has("more") and before and before.action == "turn":
        return replace(frame.without("more"), action=gait)
    if frame.has("go", "step", "path.") and not frame.has("to.") and limb_kind(part_of(frame) or "leg") == "leg":
        if frame.has(*PARTS) and frame.has(*VERBS) and not frame.has("step"):
            return frame
        same = frame.has("return") or (before and before.action == gait and frame.has("path."))
        goes_on = gait in _GAITS[1:] and not before and frame.has("go") and not frame.has("step")
        return replace(frame, action=gait if goes_on or (same and gait in _GAITS) else "walk")
    if frame.has("m.") and frame.says_only(
        "m.", "leg", "foot", "knee", "forward", "back", "slower", "bit", "very", "x"
    ):
        return replace(frame, action="walk") if not before or frame.has("forward", "back") else frame
    if before and frame.has(*PARTS) and frame.says_only(*PARTS, "count", "time", "side.", "too"):
        return frame if before.action and frame.link else _like(frame, before)
    if frame.has(*OF_A_LIMB) or not frame.has(*_OF_TRAVEL, "count", "angle", "side."):
        return frame
    if before and not before.action and not frame.has("dist", "m.", "pace"):
        return frame if frame.has("return") else _like(frame, before)
    if frame.has("angle", "around") and not frame.has("dist"):
        return replace(frame, action="turn")
    other = before if before and before.action else next((f for f in later if f.action or f.has("step")), None)
    if other and other.action not in ("", "turn") and not frame.has("m."):
        return _like(frame, other)
    if frame.says_only("m.", *QUALITIES, "bit", "very") and before:
        return frame
    if frame.says_only("return", "put.") and not before and gait in ("", *_GAITS):
        return replace(frame, action=gait) if gait else replace(frame.without("return"), action="stand still")
    steps = [Span("step", "")] * frame.has("count")
    return replace(frame.plus(steps), action="walk") if frame.has(*_OF_TRAVEL) else frame


def _gives_way(following: Sequence[Frame], draft: Draft) -> bool:
    """Whether what is taken out is replaced by the next frame, as in "no kick, only lift the knee"."""
    placed = ("put.start", "put.end", "put.during", "put.between")
    new = (each for each in following[:1] if not (each.action and in_plan(each, draft)))
    return any(each.op == "do" and not (each.link or each.has(*placed)) for each in new)


def _has_posture(frame: Frame, draft: Draft) -> bool:
    taken = [part.action.ends for part in draft.parts if part.action.starts != part.action.ends] if draft.plan else []
    return any(posture == POSTURES.get(span.value, span.value) for posture in taken for span in frame.find("p."))


def _with_its_op(frame: Frame, earlier: Sequence[Frame], following: Sequence[Frame], draft: Draft) -> Frame:
    """What has nothing to change or refer to is a request, and a stop that more follows is a pause."""
    made = [each.action for each in earlier if each.op in MAKING]
    new = bool(frame.action) and frame.action not in made and not in_plan(frame, draft)
    frame_before = earlier[-1].op if earlier else ""
    moves = frame.has("go", "step") or (frame.has("m.") and frame.has(*WAYS))
    moves = moves or (is_of_a_limb(frame) and frame.has(*MOVES_A_PART, *WAYS))
    timed = frame.op == "ref" and frame.link.rstrip(">") in ("while", "before", "after")
    if not draft.plan and (
        (frame.op == "change" and (new or (moves and not made))) or (timed and (new or frame.has(*VERBS)))
    ):
        return replace(frame, op="do")
    if (
        frame.op == "change"
        and new
        and frame.has("count")
        and frame.says_only(ACTION, "count")
        and frame.action in draft.library.taught
    ):
        return replace(frame, op="do")
    if frame.op in ("repeat", "change") and frame.has("more") and frame.says_only("count", "more"):
        times = any(span.amount and span.amount.unit == "times" for span in frame.spans)
        return frame if times else replace(frame, op="do" if made[-1:] == ["turn"] else frame.op if made else "change")
    if frame.op == "change" and frame.follows == "then" and frame.has(ACTION) and frame.says_only(ACTION, "side."):
        return replace(frame, op="add")
    if frame.op == "remove" and frame.action and in_plan(frame, draft) and _gives_way(following, draft):
        return replace(frame, op="ref", link="instead>")
    if frame.op in MAKING and frame.says_only("p.", "hold", "put.", "time") and frame.has("p."):
        frame = replace(frame, op="end" if made or (draft.plan and not following) else "start")
    if frame.op == "end" and new and frame.has("p.front", "p.back"):
        return replace(frame, op="do")
    if frame.op == frame_before == "change" and frame.has(*PARTS) and frame.says_only(*PARTS, "more", "less", "bit"):
        return frame.plus(replace(span, text="") for span in earlier[-1].find(*VERBS))
    if frame.op == "end" and frame.has("p.stand") and any(each.op in MAKING for each in following):
        return replace(frame.without("p.stand"), op="do" if made else "add", action="stand still")
    if frame.op == "start" and frame.action and not in_plan(frame, draft) and frame.has("p.moving"):
        return replace(frame, op="do")
    if frame.op == "start" and any(each.op in MAKING for each in following) and _has_posture(frame, draft):
        return replace(frame, op="ref", link="while>")
    bare = frame.op == "do" and frame.says_only(ACTION, "hold") and not (frame.link or frame.follows == "then")
    if bare and frame_before in ("remove", "still") and not made and in_plan(frame, draft):
        return replace(frame, op="keep")  # "Lose the wave, keep jogging."
    circles = bool(draft.plan) and "circle" in draft.parts[-1].name.split() and is_gesture(draft.parts[-1].action)
    if circles and frame.op == "do" and frame.says_only(*WAYS, "it") and not (earlier or frame.follows):
        return replace(frame, op="change")
    steers = frame.says_only(*WAYS, "path.curve", "it", "bit") and frame.has(*SIDES, "path.curve")
    if steers and frame.op == "do" and draft.plan and not (earlier or following or frame.follows):
        return replace(frame, op="change") if travels(draft.current.sections[-1].action) else frame
    if frame.op == "freeze" and frame.action == "stand still":
        return replace(frame.without(ACTION), action="")
    return frame


def _is_a_phase_of(frame: Frame, last: Frame) -> bool:
    """As in "slow squats: 3 seconds down, 1 second up"."""
    return (
        frame.op == last.op == "change"
        and frame.has("ev.")
        and not (frame.action or frame.has("nth") or last.has("nth"))
    )


def _gait(earlier: Sequence[Frame], draft: Draft) -> str:
    names = [*(part.name for part in (draft.parts if draft.plan else ())), *(frame.action for frame in earlier)]
    return next((name for name in reversed(names) if (own := draft.library.find(name)) and travels(own.action)), "")


def completed(frames: Sequence[Frame], draft: Draft) -> list[Frame]:
    found, before, frames = list[Frame](), None, joined(frames, draft.library)
    for at, frame in enumerate(frames):
        frame = _with_its_op(frame, found, frames[at + 1 :], draft)
        faces = frame.link == "while" and frame.has("facing") and frame.says_only("facing", "forward", "chest", "hold")
        if faces or frame.op == "keep":
            frame.taken.update(frame.spans)  # It does so unasked.
            continue
        if (
            frame.op in MAKING
            and frame.has(*WAYS)
            and frame.says_only(*WAYS, "it")
            and not before
            and (limb := held_limb(draft))
        ):
            frame = frame.plus([Span(limb.kind, "", limb.side)])
        if found and _is_a_phase_of(frame, found[-1]):
            frame = replace(frame, action=found[-1].action)
        if frame.op in MAKING and not frame.action:
            frame = _implied(frame, before, frames[at + 1 :], _gait(found, draft))
        passing = frame.action == "stand still" or (frame.has("relax") and not frame.has(*PARTS))
        if frame.op in MAKING and (frame.action or frame.has(*OF_A_LIMB)) and not passing:
            before = frame
        found.append(frame)
    return found


def going_on(frames: Sequence[Frame], draft: Draft) -> list[Frame]:
    """To keep going after a jump is to go on in the gait that led up to it."""
    found, records = list(frames), [draft.library.find(frame.action) for frame in frames]
    for at, (gait, jump, frame) in enumerate(zip(records, records[1:], frames[2:], strict=False), 2):
        bare = frame.says_only("go", "goal", "it", "flow") and frame.has("go")
        bare = bare and all(span.text.lower() == "it" for span in frame.find("goal"))
        if bare and gait and gait.action.gait and jump and jump.category == "jump":
            found[at] = replace(frame.without("go", "goal", "it"), action=gait.name).plus([Span(ACTION, "")])
    return found


def over_the_same(frames: Sequence[Frame], draft: Draft) -> list[Frame]:
    """In "the same walk, but the arms up", what the parts do is done during the action that is kept."""
    if not (len(frames) > 1 and draft.plan and frames[0].op == "keep" and frames[0].action):
        return list(frames)
    kept, *rest = frames
    posed = (each.op in ("do", "change") and not each.action and each.has(*OF_A_LIMB, "look") for each in rest)
    if not (in_plan(kept, draft) and all(posed)) or any(each.follows == "then" for each in rest):
        return list(frames)
    first, *others = (replace(each, op="do") if each.has(*WAYS, "look", "to.") else each for each in rest)
    return [first, replace(kept, op="ref", link="while"), *(replace(each, link="while") for each in others)]

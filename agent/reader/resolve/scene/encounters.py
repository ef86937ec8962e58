"""What several frames say of one approach, greeting, handover or canon, put into one frame."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.parse.amounts import numbers_in
from lamogen.agent.reader.resolve.groups import MAKING
from lamogen.agent.reader.resolve.scene.gaps import (
    ENDS,
    OF_A_STOP,
    STARTS,
    as_a_gap,
    as_a_note,
    is_a_contact,
    with_height,
)
from lamogen.agent.reader.resolve.scene.names import is_a_middle, is_pronoun, words_in
from lamogen.agent.reader.resolve.scene.subjects import PLACES, SUBJECTS, swapped, with_subjects, without
from lamogen.agent.reader.resolve.scene.uses import USES
from lamogen.agent.reader.resolve.script import Script
from lamogen.agent.reader.schema import ACTION
from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.generator.labanlite.model.plan import Scene
from lamogen.tools.targets import ORDINALS

INWARD = re.compile(r"\b(inwards?|cent(re|er)|middle)\b", re.IGNORECASE)
_LAGS = re.compile(r"\b(after|behind|later?|delay\w*|lag\w*|offset|stagger\w*|apart)\b", re.IGNORECASE)
_ALL_OF_THEM = re.compile(r"\b(each|both|all) of them\b|\bthem (all|both)\b", re.IGNORECASE)
_IN_TURN = re.compile(r"\b(previous|preceding|neighbou?r|next|last|before|each)\b", re.IGNORECASE)
_OF_A_CONTACT = (ACTION, "hand", "at", "pos.up", "ev.touch", "side.", "together", "it", "who.all", "time")
_LIMBS, _NEAR_M = ("hand", "arm", "side.left", "side.right", "side.other"), 2.5


def _approaches(frame: Frame) -> bool:
    aimed = any((one.tag, other.tag) == ("r.to", "whom") for one, other in pairwise(frame.spans))
    return frame.op in MAKING and (aimed or frame.has("r.meet")) and USES.get(frame.action, "carry") == "carry"


def _inward(frame: Frame, script: Script, several: bool) -> Frame:
    """For several to go to the middle is to meet."""
    record = script.library.find(frame.action)
    goes = record.action.gait if record else frame.has("go")
    middle = INWARD.search(frame.text) and all(map(is_a_middle, frame.find("goal"))) and not frame.has(*PLACES, "dist")
    if several and goes and middle and frame.op in MAKING and not frame.has("r.past", "count"):
        return without(frame, frame.find("goal", "r.", "in", "put.middle")).plus([Span("r.meet", "")])
    if several and frame.has("opposite") and "directions" in frame.text:
        return without(frame, frame.find("opposite")).plus([Span("formed.back", "")])
    closes = several and goes and frame.has("pos.apart") and ENDS.search(frame.text) and not frame.has("r.", "dist")
    if frame.op == "set" and frame.has("r.past") and several and not frame.has("goal", "anchor"):
        return replace(frame, op="do")
    if (frame.op == "set" and frame.has("r.meet")) or (closes and frame.op != "change"):
        return replace(frame.plus([Span("r.meet", "")]), op="do")
    if frame.has("r.meet"):
        return without(frame, frame.find("return"))
    return frame


def _with_gaps(frames: Sequence[Frame]) -> list[Frame]:
    """A distance apart is that of the start, unless it is where an approach stops, or how near a passing comes."""
    found = list[Frame]()
    for frame in frames:
        began = any(each.has("pos.apart") for each in found) or len(frame.find("pos.apart")) > 1
        ends = (
            frame.op == "end" or frame.has("ev.arrive") or (ENDS.search(frame.text) and not STARTS.search(frame.text))
        )
        near = all(span.amount and span.amount.value < _NEAR_M for span in frame.find("pos.apart")[-1:])
        last = next((at for at, each in list(enumerate(found))[::-1] if each.op in MAKING), None)
        middle = all(map(is_a_middle, frame.find("goal", "anchor")))
        stops = frame.says_only(*OF_A_STOP, *SUBJECTS, "go", "facing", "formed.facing", "pos.ahead", "goal", "anchor")
        if (passes := frame.has("r.past")) or _approaches(frame):
            frame = as_a_gap(frame, "pos.apart") if near and (passes or began or ends) else frame
        elif last is not None and stops and middle and (ends or (began and frame.has("pos.apart"))):
            own = as_a_gap(frame, "pos.apart", "pos.away", "dist", *["pos.ahead"] * (not frame.has("home")))
            if _approaches(found[last]) or (found[last].has("r.past") and frame.has("pos.apart")):
                spans = [replace(each, tag="radius") if INWARD.search(frame.text) else each for each in own.find("gap")]
                found[last] = found[last].plus([*spans, *own.find("at", "time")])
                continue
        found.append(frame)
    return found


def _with_lengths(frames: list[Frame]) -> None:
    """To walk "2 m off" is to walk 2 m. To "set off at 1 s" is to wait.

    Several that go until one "has covered 6 m" all go that far.
    """
    for at, frame in enumerate(frames):
        goes = frame.op in MAKING and (frame.has("go") or frame.action) and not frame.has("r.", "goal", "whom", "home")
        for span in frame.find("pos.away") if goes else ():
            frames[at] = swapped(frame, span, replace(span, tag="dist"))
        onward = any(each.has("goal", "dist") and each.op in MAKING for each in frames[at + 1 : at + 2])
        if onward and frame.has("go") and frame.has("at") and frame.says_only("go", "at", "sync.", *SUBJECTS):
            spans = (replace(span, tag="time") if span.tag == "at" else span for span in frame.spans)
            frames[at] = replace(frame, action="stand still", spans=tuple(span for span in spans if span.tag != "go"))
        until = at and frame.says_only("who", "dist", "go") and frame.has("dist") and ENDS.search(frame.text)
        if until and frames[at - 1].op in MAKING and not frames[at - 1].has("dist", "count", "who", "goal"):
            frames[at - 1 : at + 1] = frames[at - 1].plus(frame.find("dist")), replace(frame, op="keep", spans=())


def _side(frame: Frame) -> str:
    return next((side for span in frame.find(*_LIMBS) if (side := span.side or span.value) in (*SIDES, "other")), "")


def _with_contacts(frames: list[Frame]) -> None:
    """A clause beside a greeting may only give its time or its height, or have it again with the other hand."""
    for at, frame in enumerate(frames):
        near = [
            k for k in (at - 1, at + 1) if 0 <= k < len(frames) and is_a_contact(frames[k]) and frames[k].op in MAKING
        ]
        if not near or not frame.says_only(*_OF_A_CONTACT, *_LIMBS, "count", "too", "more"):
            continue
        own, side = frames[near[0]], _side(frame)
        touches = frame.action in ("", own.action, "clasp hands") or USES.get(frame.action) == "touch"
        again = near[0] < at and USES[own.action] == "meet" and frame.action in ("", own.action)
        if again and side and (frame.follows == "then" or frame.op == "repeat" or _side(own) not in ("", side)):
            hand = Span("hand", "", side=other_side(_side(own) or "right") if side == "other" else side)
            rest = without(frame, frame.find(*_LIMBS, "too", "more", "it")).spans
            frames[at] = replace(frame, op="do", link="", action=own.action, spans=(*rest, hand))
        elif (
            touches
            and (
                frame.has("at", "pos.up")
                or (frame.has("count") and frame.action != own.action and frame.follows != "then")
            )
            and not (own.has("at") and frame.has("at"))
            and frame.op != "ref"
        ):
            frames[near[0]] = own.plus(frame.find("at", "pos.up", "time", "count", *_LIMBS * (not own.has(*_LIMBS))))
            frames[at] = replace(frame, op="keep", action="", spans=())


def _with_hands(frames: list[Frame]) -> None:
    """The hand that has a thing gives it, and a bare side is the hand that takes it."""
    for at, frame in enumerate(frames):
        gives = [k for k in range(at + 1, len(frames)) if USES.get(frames[k].action) == "give"][:1]
        if frame.op in ("set", "start") and frame.has("thing") and gives and (hands := frame.find("hand")):
            frames[at] = without(frame, hands).plus([Span("hold", "")] * (frame.op == "start"))
            frames[gives[0]] = frames[gives[0]].plus(hands * (not frames[gives[0]].has("hand")))
        for span in frame.find("side.left", "side.right") if USES.get(frame.action) in ("receive", "take") else ():
            frames[at] = swapped(frame, span, replace(span, tag="hand", side=span.value))


def _in_full(frame: Frame, before: Sequence[Frame]) -> Frame:
    """A handover, with the thing that "it" is, and with somebody to take it."""
    things = [span for each in before for span in each.find("thing") if not is_pronoun(span)]
    for span in filter(is_pronoun, frame.find("thing") if things else ()):
        frame = swapped(frame, span, replace(span, text=f"the {' '.join(words_in(things[-1]))}"))
    return frame.plus([Span("whom", "her")] * (frame.has("thing") and not frame.has("whom", "goal", "who.all")))


def _with_its_delay(frames: list[Frame]) -> None:
    """A time after another figure's is a canon's delay, whichever clause has it."""
    canon = next((at for at, each in enumerate(frames) if each.has("sync.canon")), None)
    group, alike = any(each.has("who.all") for each in frames), any(each.has("sync.unison") for each in frames)
    for at, frame in enumerate(frames):
        lags = [span for span in frame.find("at") if span.amount][-1:] if _LAGS.search(frame.text) else []
        if not lags or frame.has("r.follow", "sync.canon", "sync.mirror"):
            continue
        if canon is not None and not frames[canon].has("at", "time") and group:
            frames[canon], frames[at] = frames[canon].plus(lags), without(frame, frame.find("at"))
        elif alike and frame.has("who") and frame.says_only(ACTION, "who", "whom", "at", "fps", "bpm", "later"):
            spans = frame.find("who", "whom", "at", "fps", "bpm")
            frames[at] = replace(frame, op="change", action="", spans=(*spans, Span("sync.canon", "")))
        elif group and canon is None and _IN_TURN.search(frame.text) and not frame.has("who"):
            frames[at] = frame.plus([Span("sync.canon", "")])


def _each_thing(frame: Frame, before: Sequence[Frame]) -> Iterator[Frame]:
    """With one figure, "one after the other" is said of things."""
    plurals = [span for each in (*before, frame) for span in each.find("goal") if span.plural]
    if not (frame.has("sync.canon") and frame.op in MAKING and plurals):
        yield frame
        return
    count = next((int(value) for value, _, _ in numbers_in(words_in(plurals[-1]))), 0)
    vague = [span for span in frame.find("goal") if is_pronoun(span) or words_in(span) == ["other"]]
    frame = without(frame, frame.find("sync.canon"))
    if not count or len(vague) < len(frame.find("goal")):
        yield frame
        return
    for which in ORDINALS[:count]:
        spans = map(replace, without(frame, [*vague, *frame.find("each", "all")]).spans)
        yield replace(frame, spans=(*spans, Span("goal", f"the {which} one")))


def _of_the_things(frame: Frame) -> Frame:
    """With one figure, "each of them" is things."""
    said = _ALL_OF_THEM.search(frame.text)
    own = [span for span in frame.find("who.all", "whom") if said and span.text.lower() in said[0].lower()]
    return (
        swapped(without(frame, own[1:]), own[0], Span("each", ""), Span("goal", "them", plural=True)) if own else frame
    )


def in_company(frames: Sequence[Frame], script: Script) -> list[Frame]:
    """The frames of a message, which are as they were unless it is about several figures."""
    scene = Scene() if script.anew else script.opening.staging
    frames = [_of_the_things(frame) if len(scene.figures) == 1 < len(scene.things) else frame for frame in frames]
    named = {span.text.lower() for frame in frames for span in frame.find("who")}
    group = any(frame.has("who.all") for frame in frames)
    paired = any(frame.has("whom") or (named and frame.has("r.follow", "sync.")) for frame in frames)
    if not (len(scene.figures) > 1 or len(named) > 1 or group or paired):
        return [own for at, frame in enumerate(frames) for own in _each_thing(frame, frames[:at])]
    opens = not any(figure.plan for figure in scene.figures)
    has_things = any(each.role != "mark" for each in scene.things) or sum(each.has("goal") for each in frames) > 1
    found = with_subjects([as_a_note(frame, scene) for frame in frames], opens, has_things)
    found = _with_gaps([_inward(each, script, group and not each.has("who")) for each in found])
    _with_lengths(found)
    _with_contacts(found)
    _with_hands(found)
    _with_its_delay(found)
    for at, frame in enumerate(found):
        if is_a_contact(frame) and frame.op in MAKING:
            frame = _in_full(frame, found[:at]) if USES[frame.action] == "give" else frame
            found[at] = replace(with_height(frame), link=frame.link * (frame.link != "while"))
        elif any(USES.get(each.action) == "give" for each in found[:at]) and frame.action not in USES:
            held = [*filter(is_pronoun, frame.find("thing"))]  # It is in hand, whatever is done next.
            found[at] = without(frame, [*held, *(span for span in frame.find("r.from") if held and span.text)])
        elif USES.get(frame.action) == "duck" and all(map(is_pronoun, frame.find("goal"))) and not scene.things:
            found[at] = without(
                frame, frame.find("r.under", "goal") * (not any(each.has("goal") for each in found[:at]))
            )
    return [frame for frame in found if frame.spans or frame.op != "keep"]

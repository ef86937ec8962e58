"""Frames that say too little to stand alone, joined to the neighbour that they are about."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.body.limbs import TRUNK, is_of_a_limb
from lamogen.agent.reader.resolve.groups import MAKING
from lamogen.agent.reader.resolve.settings import FACTORS
from lamogen.agent.reader.schema import ACTION, PARTS, QUALITIES, WAYS
from lamogen.generator.moves.words import REPEATING
from lamogen.knowledge_base.library import Library
from lamogen.tools.traits import travels

_ASKING = (*MAKING, "change")
_RISING = ("higher", "lowered", "raise", "lower")
_FINISHED = ("lunge", "side lunge", "reverse lunge", "squat", "bow", "bend over", "touch toes", "kick", "duck")
"""These come back by themselves."""
_OPPOSED = ({"left", "right"}, {"up", "down"}, {"forward", "back"})


def _leading(frames: Sequence[Frame]) -> Iterator[Frame]:
    """A frame that only says when, or with what, belongs to the next."""
    waiting: tuple[Span, ...] = ()
    named = {frame.action for frame in frames[1:] if frame.op in MAKING}
    for frame, following in zip_longest(frames, frames[1:]):
        timed = frame.says_only("at", "until", "first", "last", "put.middle")
        opens = timed or (frame is frames[0] and frame.op in MAKING and frame.says_only(*PARTS))
        if timed and following and following.has("at") and not frame.link:
            frame.taken.update(frame.spans)  # It only says that times follow.
            continue
        if frame.heads and frame.says_only(ACTION) and frame is frames[0] and frame.action in named:
            frame.taken.update(frame.spans)  # It is the title of what follows.
            continue
        if opens and frame.op in _ASKING and following and following.op in _ASKING:
            waiting += frame.without(*PARTS * following.has(*PARTS)).spans
            continue
        sets = frame.spans[0].amount if frame.spans and frame.spans[0].tag == "sets" else None
        if sets and sets.unit == "rounds" and frame.op in MAKING and following and following.op in MAKING:
            yield replace(frame, op="rounds", action="", spans=frame.spans[:1])  # They are of the whole list.
            frame = replace(frame, spans=frame.spans[1:])
        yield replace(frame, spans=(*waiting, *frame.spans)) if waiting else frame
        waiting = ()


def _completes(frame: Frame, last: Frame) -> bool:
    """Whether it only finishes the frame before: how high, how many steps, or lying which way."""
    meanwhile = ("hold", "it") * (frame.link == "while")
    if frame.op in (*MAKING, "ref") and last.op in MAKING and frame.has("hold") and frame.says_only(*meanwhile):
        return not last.action
    if frame.says_only("p.front", "p.back", "hold"):
        return last.action in ("lie down", "lie face down", "fall") and not frame.has("hold")
    if frame.op in MAKING and last.op in MAKING and frame.says_only("all", "put.during", *["hold"] * bool(frame.link)):
        return True
    if frame.op not in _ASKING or last.op not in _ASKING or frame.follows == "then" or frame.link:
        return False
    if (
        frame.action
        and frame.action == last.action
        and frame.op == "do"
        and not (frame.has("count") or last.has("count"))
    ):
        said = [" ".join(span.text.lower()[:3] for span in each.find(ACTION)) for each in (frame, last)]
        return said[0] != said[1] and last.says_only(ACTION, "m.") and not frame.has("return")  # "Dies, falling back."
    if frame.says_only("return") and "way" in frame.text.split() and " on the" in f"{last.text} {frame.text}":
        return last.says_only(ACTION) and not frame.follows
    if frame.has("to.") and frame.says_only("to.", "level", "up", "down"):
        return last.has(*_RISING) and not last.has("to.")
    if frame.has("factor") and last.op == "change" and last.says_only(*QUALITIES, "bit", "very"):
        kinds = [{FACTORS[span.tag][0] for span in each.find(*FACTORS)} for each in (frame, last)]
        return kinds[0] <= kinds[1]  # It says how much.
    if frame.says_only("earlier", "later", "longer", "shorter"):
        return last.has("time") and not last.has(*QUALITIES)
    counts = frame.has("count") and frame.has("step") and frame.says_only("count", "step", "slower", "faster")
    leads = frame.says_only("leg", "foot") and not last.has("leg", "foot")
    return last.action in ("walk", "jog", "run") and (
        leads or (counts and not last.has("count", "time", "dist", "step"))
    )


def _is_idle(frame: Frame, last: Frame) -> bool:
    """Whether it only says what goes without saying, as that a step ends by closing the feet."""
    if frame.op == "ref" and not frame.link:
        return any(span.compares for span in last.spans)  # "Higher than the first."
    if frame.op not in MAKING or frame.action:
        return False
    if frame.has("ev.landing") and frame.says_only("ev.landing", "foot", "side.both"):
        return last.action in ("jump", "hop")
    closed = last.action in _FINISHED or any(span.value not in ("curve", "zigzag") for span in last.find("path."))
    return (frame.says_only("return") and closed and not last.has("angle")) or (
        frame.says_only("relax", "together") and last.has("step")
    )


def _is_its_curve(turn: Frame, gait: Frame) -> bool:
    """As in "walks a left turn of 90 degrees"."""
    return (
        gait.says_only(ACTION, "left", "right")
        and len(gait.spans) > 1
        and turn.has("angle")
        and turn.says_only(ACTION, "angle")
        and not turn.follows
    )


def _after_a_comma(frame: Frame) -> bool:
    """Whether its time stands apart from its action."""
    return any(f", {span.text}" in frame.text for span in frame.find("time"))


def _times_the_list(frame: Frame, earlier: Sequence[Frame], last: Frame) -> bool:
    """Whether counts that come last, with the tempo, are for the whole list, which does not say how to share them."""
    listed = all(each.op in MAKING and not each.has("time", "at") for each in earlier)
    ends = frame.has("bpm") if frame is last else last.says_only("bpm") and _after_a_comma(frame)
    return listed and len(earlier) > 1 and frame.op in MAKING and ends and frame.has("time")


def _says_where(frame: Frame, last: Frame, library: Library) -> bool:
    """Whether it only narrows the posture before it, as the floor does a sit."""
    own, other = library.find(frame.action), library.find(last.action)
    if not (own and other and own.category == other.category == "posture") or frame.follows or frame.link:
        return False
    alike = own.action.ends[:3] == other.action.ends[:3] and own.name.split()[0] == other.name.split()[0]
    return alike and own is not other and frame.op in MAKING and last.op in MAKING


def _comes_back(frame: Frame, last: Frame, library: Library) -> bool:
    """Whether it only tells how an action ends that returns by itself: "and comes back up", "then puts it down"."""
    action = record.action if (record := library.find(last.action)) and last.op in MAKING else None
    if not action or action.stays or travels(action) or frame.op not in MAKING or frame.link:
        return False
    rises = frame.has("return") and "up" in frame.text.lower().split()
    said = ("relax", "lower", "down", "up", "return", "it", "faster", "slower", *PARTS, *[ACTION] * rises)
    return frame.says_only(*said) and (rises or frame.has("relax")) and not frame.has(*TRUNK)


def _steps_into(frame: Frame, last: Frame) -> bool:
    """As in "steps forward into a lunge"."""
    single = last.has("step") and last.says_only("step", "leg", "foot", "side.", *WAYS, "bigger", "count")
    once = all(span.amount and span.amount.value == 1 for span in last.find("count"))
    return frame.action == "lunge" and single and once and not (frame.follows or last.action or frame.has(*PARTS))


def _last_action(frames: Sequence[Frame]) -> int | None:
    """The place of the last request, if it names an action and only what goes with it follows."""
    at = next((at for at in reversed(range(len(frames))) if frames[at].link != "while"), None)
    return at if at is not None and frames[at].action and frames[at].op in MAKING else None


def _meanwhile(frame: Frame, last: Frame) -> Iterator[Frame]:
    """Both anew. A limb "swinging" after an action does so in it, and a path or a last count is the action's."""
    verbs = (span.text.lower().endswith("ing") for span in frame.find(*REPEATING))
    if frame.follows != "then" and not frame.link and any(verbs):
        frame = replace(frame, link="while")
    tags = [span.tag for span in frame.spans]
    late = tags[-1] == "count" and f", {frame.spans[-1].text}" in frame.text and not last.has("count")
    cut = tags.index("path.curve") if "path.curve" in tags[1:] else len(tags) - late
    moved = frame.spans[cut:] * (frame.link == "while")
    yield last.plus(moved)
    yield replace(frame, spans=tuple(span for span in frame.spans if span not in moved))


def _returns_sideways(frame: Frame, last: Frame) -> bool:
    """After going left, "back to the right" is not backward."""
    sides = {span.tag for each in (frame, last) for span in each.find("left", "right")}
    return len(sides) == 2 and any(span.loose for span in frame.find("back")) and not last.has("forward", "back")


def joined(frames: Sequence[Frame], library: Library) -> list[Frame]:
    found: list[Frame] = []
    for frame in _leading(frames):
        last = found[-1] if found else None
        if last and _completes(frame, last):
            found[-1] = replace(last.plus(frame.spans), text=f"{last.text} {frame.text}")
        elif last and _says_where(frame, last, library):
            found[-1] = replace(last.plus(frame.spans), action=frame.action, text=f"{last.text} {frame.text}")
        elif frame.action == "turn" and frame.has("around") and frame.has("return"):
            back = tuple(frame.find("return"))
            found += [frame.without("return"), replace(frame, op="do", link="", action="", spans=back)]
        elif last and frame in frames[-2:] and _times_the_list(frame, found, frames[-1]):
            found.append(replace(frame, spans=tuple(span for span in frame.spans if span.tag != "time")))
        elif last and frame.action == "turn" and last.action == "walk" and _is_its_curve(frame, last):
            found[-1] = last.plus(frame.without(ACTION).find("angle"))
        elif last and _is_idle(frame, last):
            frame.taken.update(frame.spans)
        elif last and _comes_back(frame, last, library):
            pace = frame.find("faster", "slower") * (frame.has("up") or not frame.has("relax", "lower"))
            frame.taken.update(span for span in frame.spans if span.tag not in ("faster", "slower"))
            found += [replace(frame, op="change", action=last.action, spans=(Span("ev.up", ""), *pace))] * bool(pace)
        elif last and _steps_into(frame, last):
            found[-1] = replace(frame.plus(last.without("step", "count", "forward").spans), op=last.op)
        elif last and _returns_sideways(frame, last):
            found.append(frame.without("back"))
        elif is_of_a_limb(frame) and frame.op in MAKING and (at := _last_action(found)) is not None:
            found[at], frame = _meanwhile(frame, found[at])
            found.append(frame)
        elif last and len(frame.spans) == 1 and any({frame.spans[0].tag, s.tag} in _OPPOSED for s in last.spans):
            found.append(replace(frame, link=frame.link.replace("while", "")))  # Nothing goes both ways at once.
        else:
            found.append(frame)
    return found

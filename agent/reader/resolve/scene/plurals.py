"""What is said of several things alike is said of each: "jump them", and "both tables are 80 cm high"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile, zip_longest

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.parse.amounts import numbers_in
from lamogen.agent.reader.resolve.groups import MAKING
from lamogen.agent.reader.resolve.scene.names import Things, is_pronoun, words_in
from lamogen.agent.reader.resolve.scene.uses import USES
from lamogen.agent.reader.schema import MEASURES
from lamogen.generator.scene.kinds import kind_in
from lamogen.generator.scene.things import MAX_THINGS

_OF_A_WAY = ("r.between", "r.through", "r.along", "path.zigzag")


def _is_a_plural(span: Span) -> bool:
    return span.tag in ("goal", "thing") and span.plural and not is_pronoun(span) and kind_in(span.text) != "stairs"


def _places(frame: Frame) -> list[Span]:
    return [span for span in frame.find("pos.") if span.tag not in ("pos.up", "pos.apart")]


def _is_a_member(frame: Frame) -> bool:
    """As in "one at 3 m"."""
    nouns = [words_in(span) for span in frame.find("goal", "thing")]
    one = nouns in ([["one"]], [["other"]], [[]]) and not frame.find("goal", "thing")[0].text.lower().startswith("it")
    return one and not frame.action and bool(_places(frame)) and frame.says_only("goal", "thing", "r.at", *MEASURES)


def _spaced(frame: Frame, noun: Span) -> list[Frame]:
    """Two things that are so far apart stand abreast, and more stand one behind another."""
    said = [span.amount.value for span in frame.find("count") if span.amount and span.amount.stated]
    count = int(next(iter(said or [value for value, _, _ in numbers_in(words_in(noun))]), 0))
    apart, ahead = (next((span for span in frame.find(tag) if span.amount), None) for tag in ("pos.apart", "pos.ahead"))
    if not (apart and ahead and 1 < count <= MAX_THINGS and _places(frame) == [ahead]):
        return [frame]
    assert apart.amount and ahead.amount
    gap, first = apart.amount.value, ahead.amount
    abreast = frame.has("formed.side") or (count == 2 and not frame.has("edge", "formed.line"))
    rest = frame.without("pos.apart", "formed.", "edge", "count")

    def member(at: int) -> Frame:
        own = replace(ahead, amount=first._replace(value=first.value + gap * at * (not abreast)))
        aside_m = gap * ((count - 1) / 2 - at) * abreast
        side = Span("pos.left" if aside_m > 0 else "pos.right", "", amount=first._replace(value=abs(aside_m)))
        names = {ahead: own, noun: replace(noun, text=f"another {noun.text}")}
        return replace(rest, spans=(*(names.get(span, span) for span in rest.spans), *[side] * bool(aside_m)))

    frame.taken.update((noun, ahead))
    return [member(at) for at in range(count)]


def _set_first(frame: Frame, noun: Span, members: Sequence[Frame]) -> Iterator[Frame]:
    """Things that are listed in a request are set out before it. A size after "both" or "each" is that of all."""
    own = [span for span in frame.spans if span.tag in (*MEASURES, "count", "edge")]
    shared = [
        span
        for each in members
        for span in each.find("size.", "pos.up")
        if re.search(rf"\b(both|each|all)\b[^,]*{re.escape(span.text)}", each.text)
    ]
    yield from _spaced(replace(frame, op="set", link="", action="", spans=(noun, *own, *shared)), noun)
    for each in members:
        yield replace(each, op="set", link="", spans=tuple(span for span in each.spans if span not in shared))
    them = replace(noun, text="them")
    rest = tuple(them if span is noun else span for span in frame.spans if span not in own)
    yield from [replace(frame, spans=rest)] * (frame.op != "set")


def listed(frames: Sequence[Frame]) -> Iterator[Frame]:
    """With the places that follow a plural as those of one thing each."""
    waiting, heading = list(frames), None
    while waiting:
        frame = waiting.pop(0)
        noun = next(filter(_is_a_plural, frame.spans), None)
        solid = noun and kind_in(noun.text) not in ("", "mark")
        members = list(takewhile(_is_a_member, waiting)) if noun and len(_places(frame)) < 2 else []
        several = any(span.amount and span.amount.more for span in _places(frame)) or frame.has("pos.apart")
        several = several or len(frame.find("pos.ahead", "pos.away")) > 1
        alone = len(frame.find("goal", "thing", "anchor")) == 1
        asks = solid and frame.op in MAKING and (members or several)
        sets = frame.op == "set" and members and frame.says_only("goal", "thing", "count", *MEASURES)
        if noun and alone and (asks or sets):
            yield from _set_first(frame, noun, members)
            del waiting[: len(members)]
        elif noun and frame.op == "set":
            yield from _spaced(frame, noun)
        elif heading and frame.op == "set" and _places(frame) and frame.says_only(*MEASURES):
            yield replace(frame, spans=(replace(heading, text=f"another {heading.text}"), *frame.spans))
            continue
        else:
            yield frame
        heading = noun if frame.op == "set" and _places(frame) and not frame.has("anchor") else None


def _each_of(frame: Frame, things: Things) -> list[Frame]:
    in_turn = frame.has("sync.canon") and not frame.has("who", "who.all", "whom")  # "One after the other."
    nouns = frame.find("goal", "thing")
    noun, names = next(((span, own) for span in nouns if (own := things.all_of(span, in_turn))), (None, []))
    if not noun or frame.op not in ("do", "add", "set") or frame.has("pos.", *_OF_A_WAY):
        return [frame]
    if (
        things.role(names[0]) == "mark"
        and frame.op != "set"
        and not (frame.has("look", "r.over") or frame.action in USES)
    ):
        return [frame]  # They make one way.
    rest = frame.without("each", "all", "sync.canon")
    frame.taken.add(noun)

    def spans(name: str) -> Iterator[Span]:
        for span in rest.spans:
            yield Span(noun.tag, name) if span is noun else span if name == names[0] else replace(span)

    return [replace(frame, spans=tuple(spans(name))) for name in names]


def one_by_one(frames: Sequence[Frame], things: Things) -> Iterator[tuple[Frame, Frame | None]]:
    """Each with the frame that follows it. `things` is as the frames before have left it."""
    for frame, following in zip_longest(frames, frames[1:]):
        yield from ((each, following) for each in _each_of(frame, things))

"""What is said of several things alike is said of each: "jump them", and "both tables are 80 cm high"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.scene.names import Things
from lamogen.agent.reader.resolve.scene.uses import USES

_OF_A_WAY = ("r.between", "r.through", "r.along", "path.zigzag")


def _each_of(frame: Frame, things: Things) -> list[Frame]:
    in_turn = frame.has("sync.canon") and not frame.has("who", "who.all", "whom")  # "One after the other."
    nouns = frame.find("goal", "thing")
    noun, names = next(((span, own) for span in nouns if (own := things.all_of(span, in_turn))), (None, []))
    if not noun or frame.op not in ("do", "add", "set") or frame.has("pos.", *_OF_A_WAY):
        return [frame]
    if things.role(names[0]) == "mark" and frame.op != "set" and not (frame.has("look") or frame.action in USES):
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

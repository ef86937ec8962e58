"""Frames about several figures, with whom each is about made plain, and each figure's start as a clause of its own."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.groups import MAKING
from lamogen.agent.reader.resolve.scene.mentions import FACINGS
from lamogen.agent.reader.resolve.scene.names import is_pronoun
from lamogen.agent.reader.resolve.scene.uses import USES
from lamogen.agent.reader.schema import ACTION, NOUNS
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.scene.kinds import kind_in

PLACES = ("pos.ahead", "pos.behind", "pos.left", "pos.right", "pos.away", "pos.xz")
GAITS = ("walk", "jog", "run", "sprint")
SUBJECTS = ("who", "who.all")
_OPENS = re.compile(r"\W*(?:(?i:an?|the) ([a-z-]+)|(A)) (?=\w+s\b|is\b)")
_OBJECT = re.compile(r"\b(him|her|each other|one another)\b(?! (left|right|own|hand|start))", re.IGNORECASE)
_COMES = re.compile(r"\b(up|over)\W*$|(?<!set)(?<!sets) (away|off)\b", re.IGNORECASE)


def without(frame: Frame, spans: Sequence[Span]) -> Frame:
    return replace(frame, spans=tuple(span for span in frame.spans if span not in spans))


def swapped(frame: Frame, old: Span, *new: Span) -> Frame:
    return replace(frame, spans=tuple(each for span in frame.spans for each in (new if span is old else [span])))


def _spelt_out(frame: Frame) -> Frame:
    """With the article that tells a figure who is there, and with the label of "person A" and "dancer 3"."""
    for one, other in pairwise(frame.spans):
        whole = one.tag == other.tag == "who.all" or (one.tag in ("who", "whom") and other.tag == "num")
        if whole and (both := f"{one.text} {other.text}") in frame.text:
            frame = swapped(without(frame, [other]), one, replace(one, text=both))
    for span in frame.find("who", "whom", "who.all"):
        if found := re.search(rf"(\b(?i:the) |\bA and )?{re.escape(span.text)}( A\b)?", frame.text):
            frame = swapped(frame, span, replace(span, text=found[0]))
    return frame


def _retagged(frame: Frame, has_things: bool) -> Frame:
    """What is greeted or given to is a figure, and "the origin" and "midway" are no numbers."""
    use, words = USES.get(frame.action), [Span("", ""), *frame.spans]
    for before, span in pairwise(words):
        takes = use == "give" and before.tag == "r.to" and not kind_in(span.text)
        if span.tag == "goal" and (takes or (use == "meet" and before.tag == ACTION and is_pronoun(span))):
            frame = swapped(frame, span, replace(span, tag="whom"))
        elif span.tag == "whom" and span.text in SIDES:
            frame = swapped(frame, span, replace(span, tag="x"))
        elif span.tag == "goal" and span.text == "them" and not has_things:
            frame = swapped(frame, span, replace(span, tag="who.all"))
        elif (before.tag, span.tag) == ("formed.facing", "forward"):
            frame = swapped(frame, before, replace(before, tag="facing"))
        elif span.tag in ("pos.left", "pos.right") and not span.amount and frame.has("r.past"):
            frame = swapped(frame, span, replace(span, tag=f"side.{span.value}"))
        elif (
            (span.tag == "pos.xz" and "origin" in span.text and frame.has("who") and frame.op == "set")
            or (span.tag == "at" and span.amount and span.amount.unit == "share" and frame.has("r.meet", "r.past"))
            or (span.text == "who" and before.tag == "whom")
        ):
            frame = without(frame, [span])
        elif (before.tag, span.tag) == ("r.between", "who.all"):
            frame = without(frame, [before])
    return frame


def _with_its_subject(frame: Frame, opens: bool, lettered: bool) -> Frame:
    """The first figure of a message may have no tag, as it is not yet known that there are two. Nor may "who"."""
    found, first = _OPENS.match(frame.text), next(iter(frame.spans), None)
    if frame.op not in (*MAKING, "set") or not first:
        return frame
    name = found and ((found[2] and lettered and "A") or (opens and frame.op != "set" and found[1]))
    name = name or "who" * bool(re.match(r"\W*who\b", frame.text))
    untagged = name and first.tag not in (*SUBJECTS, "goal", "thing") and name not in first.text.split()
    return replace(frame, spans=(Span("who", name), *frame.spans)) if name and untagged else frame


def _with_its_object(frame: Frame) -> Frame:
    """A word such as "toward" or "facing" with no noun is about the other figure. So are "walks up" and "away"."""
    words, way = frame.find("r.to", "r.at", "r.front", "r.beside", "r.behind", "facing"), _COMES.search(frame.text)
    if way and frame.action in GAITS and frame.says_only(ACTION, *SUBJECTS, "m.", *("dist", "thing") * bool(way[2])):
        return frame.plus([Span("r.from" if way[2] else "r.to", ""), Span("whom", "her")])
    if frame.action in GAITS and frame.has("whom") and not frame.has("goal", "look", *PLACES):
        frame = replace(frame, spans=tuple(replace(s, tag="r.to") if s.tag == "r.at" else s for s in frame.spans))
    if not words or frame.has("whom", "r.meet", "r.follow"):
        return frame
    word, rest = words[-1], frame.spans[frame.spans.index(words[-1]) + 1 :]
    if any(span.tag in (*NOUNS, *FACINGS, *PLACES * (word.tag != "facing")) for span in rest):
        return frame
    verb = word.tag == "r.to" and frame.op in MAKING and not (frame.action or frame.has("go", "step", "look", *PLACES))
    if verb or _OBJECT.search(frame.text.partition(word.text)[2]) or (word.tag == "facing" and frame.has("who")):
        return swapped(frame, word, *[Span("go", "")] * verb, word, Span("whom", "her"))
    return without(frame, [word]) if frame.op == "set" and frame.has("who") else frame


def _start_apart(frame: Frame, acted: set[str]) -> Iterator[Frame]:
    """A figure starts at a place that comes before its verb, that it first comes from, or where it first stands."""
    who, *rest = frame.spans or [Span("", "")]
    place = list(takewhile(lambda span: span.tag in (*PLACES, "whom", "home", "facing"), rest))
    if frame.action == "stand still" and who.text.lower() not in acted and not frame.has("goal", "go"):
        place = frame.find(*PLACES, "whom", "home", "facing", *["r.at", "r.on"] * frame.has(*PLACES))
    for at, span in enumerate(rest):
        if not place and span.tag in PLACES and re.search(rf"\bfrom (about )?{re.escape(span.text)}", frame.text):
            place = list(takewhile(lambda each: each.tag in PLACES, rest[at:]))
            place = [] if frame.has("thing") or who.text.lower() in acted else [*place, *frame.find("r.from")[:1]]
    acts = (frame.action or frame.has("go", "r.meet")) and frame.op in (*MAKING, "set")
    if who.tag == "who" and acts and any(span.tag in PLACES for span in place):
        yield replace(frame, op="set", link="", action="", spans=(who, *(s for s in place if s.tag[:2] != "r.")))
        frame = swapped(replace(without(frame, place), op="do"), who, *[replace(who)] * (who.text == "who"))
    yield frame


def _with_its_figure(frame: Frame, before: Sequence[Frame]) -> Frame:
    """A place with no noun, straight after a figure, is where that one starts."""
    nouns = [span for each in before for span in each.find(*NOUNS) if span.text]
    if not (
        frame.op == "set" and frame.has(*PLACES) and frame.says_only(*PLACES, "r.from", "facing", "whom", *FACINGS)
    ):
        return frame
    own = [span for span in nouns if span.tag != "whom" or not re.search(r"\b(from|start)", frame.text.lower())]
    if not own or own[-1].tag not in ("who", "whom") or before[-1].has(*PLACES):
        return frame
    return replace(frame, spans=(replace(own[-1], tag="who"), *without(frame, frame.find("r.from")).spans))


def _after_an_aside(frame: Frame, before: Sequence[Frame]) -> Frame:
    """A sentence goes back to its subject after "who is walking"."""
    subjects = [span for each in before for span in each.find("who")]
    if len(subjects) > 1 and subjects[-1].text == "who" and before[-1].link == "while" and not frame.has(*SUBJECTS):
        return replace(frame, spans=(replace(subjects[-2]), *frame.spans)) if frame.op in MAKING else frame
    return frame


def with_subjects(frames: Sequence[Frame], opens: bool, has_things: bool) -> list[Frame]:
    """`opens` is whether nobody is there yet."""
    found, acted = list[Frame](), set[str]()
    lettered = any(span.text == "B" for frame in frames for span in frame.find("who", "whom"))
    for frame in frames:
        first = opens and not any(each.has(*SUBJECTS, "whom", ACTION, "go") for each in found)
        frame = _with_its_object(_with_its_subject(_retagged(_spelt_out(frame), has_things), first, lettered))
        if opens and frame.op in ("ref", "change") and frame.action and frame.has("who") and not frame.has("at"):
            frame = replace(frame, op="do")  # There is nothing yet for it to be a note on.
        if found and found[-1].op == "set" and frame.op in MAKING and (cues := found[-1].find("sync.beat")):
            found[-1], frame = without(found[-1], cues), frame.plus(cues)
        found += _start_apart(_with_its_figure(_after_an_aside(frame, found), found), acted)
        acted |= {span.text.lower() for span in frame.find("who") if frame.op in MAKING}
    return found

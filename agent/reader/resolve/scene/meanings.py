"""A frame's op and tags, as the rest of its clause and the scene make them."""

import re
from dataclasses import replace
from itertools import pairwise

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.parse.amounts import UNITS, Amount
from lamogen.agent.reader.resolve.scene.mentions import BACK_TO, FACINGS
from lamogen.agent.reader.resolve.scene.names import Things, is_new, is_pronoun, words_in
from lamogen.agent.reader.resolve.scene.uses import HANDLING, USES
from lamogen.agent.reader.schema import ACTION, MEASURES, NOUNS, VERBS
from lamogen.generator.body.skeleton import other_side
from lamogen.generator.scene.kinds import kind_in
from lamogen.tools.targets import ORDINALS

_BY = ("r.to", "r.over", "r.around", "r.past", "r.at")
_PASSES = re.compile(r"\b(leav|enter|exit)\w* (by|via|through)\b", re.IGNORECASE)
_BODY_M = {"ankle": 0.1, "shin": 0.3, "knee": 0.5, "hip": 0.9, "waist": 1.0, "chest": 1.3, "shoulder": 1.4}
_BODY_M |= {"head": 1.6, "eye": 1.6}
_BODY_HIGH = re.compile(rf"\b({'|'.join(_BODY_M)})[- ](high|height|level)\b", re.IGNORECASE)
_ALONG = {"r.past": "pos.ahead", "r.behind": "pos.ahead", "r.front": "pos.behind"}
RENAMES = re.compile(r"\b((re)?named?|call(ed)?)\b", re.IGNORECASE)
_KEPT_ON = re.compile(r"(\b(keep|leav|with)\w* |^(and )?)(it|the [\w ]+?) (on|to) (your|his|her) (left|right)", re.I)
"""What is kept on the left is passed on the right."""


def is_a_prop(span: Span, frame: Frame, things: Things) -> bool:
    """Whether a thing that is handled is to be shown. Otherwise it is mimed."""
    handles = USES.get(frame.action) in (*HANDLING, "touch") or frame.has("hold") or frame.op == "set"
    known = any(word in name.split() for name in things.kinds for word in span.text.lower().split()[-1:])
    known = known or (is_pronoun(span) and things.role(things.last("portable")) == "portable")
    somewhere = frame.has(*MEASURES, "goal", "anchor", "whom") or bool(things.kinds)
    handles = handles or (
        frame.has("go", "r.to") and frame.has("goal") and bool(kind_in(span.text))
    )  # "Cup in hand, walk to the door."
    return known or (handles and (somewhere or bool(kind_in(span.text))))


def _op_of(frame: Frame, things: Things, opens: bool) -> str:
    """A clause that only says where something is, or how large, sets it. A setting that goes somewhere is a request."""
    if frame.op == "change" and frame.has("go", "ev.arrive") and frame.has("goal") and not things.kinds:
        return "do"
    if opens and frame.op == "change" and frame.action and frame.has("ev.") and frame.has("at"):
        return "do"
    nouns = frame.find("goal", "thing")
    if frame.op == "do" and not things.recent and len(nouns) == 1 and frame.says_only("goal", "thing", *MEASURES):
        return "set" if frame.has("pos.") and kind_in(nouns[0].text) not in ("", "mark", "cone") else "do"
    if frame.op == "end" and not opens and frame.has("put.instead") and frame.has("pos."):
        return "change"
    recounts = frame.op == "change" and frame.has("count") and frame.says_only("count", "step", "it", "more", "less")
    if recounts and frame.has("step") and things.role(things.last()) == "stairs":
        return "set"  # A climb has as many steps as its flight.
    if frame.action or (frame.has("go", "step") and not frame.has("size.", "count")):
        corrects = not opens and USES.get(frame.action) == "put" and "instead" in frame.text
        return "change" if corrects else "do" if frame.op == "set" else frame.op
    named = frame.has("goal", "thing", "who", "it") and not frame.has("r.to", "ev.")
    notes = frame.op == "change" and frame.has(*MEASURES) and (named or frame.says_only(*MEASURES, "higher", "lowered"))
    resizes = (
        frame.op == "change"
        and frame.says_only("higher", "lowered", "wider", "factor", "dist")
        and " its " in f" {frame.text.lower()} "
    )
    starts = frame.has("who") and frame.has("pos.") and frame.says_only("who", "pos.", "edge", "whom", "home")
    return "set" if notes or starts or frame.says_only("size.", "pos.up") or (resizes and things.kinds) else frame.op


def _names_no_place(frame: Frame) -> bool:
    """As in "at every corner", "another 4 m" and "on the 3 s mark"."""
    goals = [span.text.lower() for span in frame.find("goal")]
    if len(goals) != 1 or frame.has(*MEASURES):
        return False
    timed = any(f"{span.text} {goals[0]}".lower() in frame.text.lower() for span in frame.find("at"))
    return (
        goals[0].startswith(("every corner", "each corner")) or (goals[0] == "another" and frame.has("dist")) or timed
    )


def _retag(frame: Frame, span: Span, things: Things, alone: bool) -> str:
    """A span's tag, as the rest of its clause and the scene make it."""
    words, moves = span.text.lower().split(), frame.has("go") or (frame.action and frame.action not in USES)
    if span.tag == "goal" and words in (["left"], ["right"]):
        return f"side.{words[0]}"
    at = frame.spans.index(span)
    before, after = frame.spans[max(at - 1, 0)], frame.spans[at + 1 :]
    if span.tag == "thing" and before.tag in _BY and USES.get(frame.action) not in HANDLING:
        return "goal"
    if span.tag == "thing" and (frame.action == "point" or frame.has("look")) and not frame.has("hold", "hand"):
        return "goal"
    if span.tag == "r.on" and USES.get(frame.action) in HANDLING and any(each.tag == "r.to" for each in after):
        return "r.from"  # "Take the cup on the desk to the shelf."
    if span.tag == "dist" and frame.op == "set" and frame.says_only("dist", "step", "each"):
        return "size.high" if frame.has("step") else span.tag
    if span.tag == "look" and frame.op == "end" and frame.has(*FACINGS) and not frame.has("goal", "facing"):
        return "facing"
    if span.tag == "at" and frame.op == "set" and span.amount and span.amount.unit == "share":
        return "put.middle"
    if span.tag == "foot" and span.plural and USES.get(frame.action) in ("take", "point"):
        return "inplace"  # "Without moving the feet."
    if span.tag == "x" and "back" in words and BACK_TO.search(frame.text):
        return "facing"
    if span.tag == "dist" and frame.op == "end" and not frame.has("r.", "goal"):  # "And halt 9 m from the start."
        return "pos.away"
    if span.tag == "whom" and alone and moves and not frame.has("who") and frame.spans[1:2] == (span,):
        return (
            "who" if frame.has("r.") and not frame.spans[0].tag.startswith("r.") else "whom"
        )  # "Jog him to the door."
    if span.tag == "who" and alone and frame.op == "change" and words[-1] in ORDINALS and len(things.kinds) > 1:
        return "nth"
    if span.tag == "who" and alone and frame.op == "set" and words[-1] in ORDINALS and not is_new(span):
        return "goal" if things.all_of(Span("goal", "them")) else "who"
    if span.tag in ("side.left", "side.right") and _KEPT_ON.search(frame.text):
        return f"side.{other_side(span.value)}"
    return span.tag


def _with_stairs(frame: Frame, things: Things) -> Frame:
    """Steps with a size are a flight, and a place that is named with them is at its top."""
    nouns = frame.find("goal", "anchor")
    flights = [span for span in nouns if kind_in(span.text) == "stairs" or is_pronoun(span)]
    counted = frame.has("step") and frame.has("count") and "stairs" not in things.kinds.values()
    climbed = frame.has("go") and frame.has("up") and frame.has("r.to")
    climbed = climbed or (not nouns and (frame.has("size.") or (frame.action == "climb" and frame.has("pos."))))
    unplaced = things.role(last := things.last()) == "stairs" and last in things.said - {*things.spots}
    leads = unplaced and frame.op == "set" and frame.has("pos.") and frame.has("anchor") and not frame.has("goal")
    if flights or not (leads or (counted and (frame.op == "set" or climbed))):
        return frame
    things.tops |= {word: "stairs" for span in nouns for word in words_in(span)[-1:]}
    rest = frame.without("goal", "anchor", "r.", "up")
    return replace(rest, spans=(Span("goal", "stairs"), *rest.spans))


def _without_the_ground(frame: Frame, things: Things) -> Frame:
    """As in "6 m down the gallery". What is only gone along is not a place to go to."""
    goals = frame.find("goal")
    strange = len(goals) == 1 and not (things.knows(goals[0]) or kind_in(goals[0].text))
    only_along = not frame.without("r.along").has("r.", "size.") and not any(each.amount for each in frame.find("pos."))
    goes = frame.op == "do" and frame.has("dist") and frame.action not in USES
    return frame.without("goal", "r.along", "down", "up") if strange and only_along and goes else frame


def _held_from_the_start(frame: Frame, things: Things) -> Frame:
    """As in "with a mug in his hand", and "carrying a cup, ..."."""
    held = frame.find("thing")
    carries = USES.get(frame.action) == "carry" or (frame.has("hold") and not frame.action)
    meanwhile = frame.link == "while>" or (frame.action and "carr" not in frame.text.lower() and not things.kinds)
    opens = meanwhile and carries and not any(map(things.knows, held))
    has = frame.op == "start" or (frame.op == "set" and frame.has("hand") and not any(map(things.knows, held)))
    if not (held and (opens or has) and frame.says_only("thing", "hand", "arm", "hold", "size.", "p.stand", ACTION)):
        return frame
    return replace(frame.without(ACTION, "arm", "p.stand").plus([Span("hold", "")]), op="start", link="", action="")


def _with(frame: Frame, relation: str, noun: Span) -> Frame:
    at = frame.spans.index(noun)
    return replace(frame, spans=(*frame.spans[:at], Span(relation, ""), *frame.spans[at:]))


def _as_high_as_the_body(frame: Frame) -> Frame:
    """As in "a knee-high box", and "a bar at chest height". A number beside it holds."""
    found = _BODY_HIGH.search(frame.text)
    if not (found and frame.has("goal", "thing", "anchor") and (frame.op == "set" or frame.has("pos.ahead"))):
        return frame
    own = [span for span in frame.spans if span.tag not in NOUNS and span.text and not span.amount]
    own = [span for span in own if span.text in found[0] or found[0] in span.text]
    frame.taken.update(own)
    at = frame.text.index(found[0])
    before = [span for span in frame.spans if span not in own and 0 <= frame.text.find(span.text) < at]
    height = Span(
        "size.high" if found[2] == "high" else "pos.up", found[0], amount=Amount(_BODY_M[found[1].lower()], "metres")
    )
    numbered = any(span.amount for span in frame.find("size.high", "pos.up"))
    rest = [span for span in frame.spans if span not in (*own, *before)]
    return replace(frame, spans=(*before, *[height] * (not numbered), *rest))


def _as_a_place(frame: Frame) -> Frame:
    """As in "a chair 2 m beyond the door"."""
    for gap, word, noun in zip(frame.spans, frame.spans[1:], frame.spans[2:], strict=False):
        if (
            (frame.op, gap.tag, noun.tag) == ("set", "dist", "anchor")
            and word.tag in _ALONG
            and frame.has("goal", "thing")
        ):
            frame.taken.update((gap, word))
            spans = (replace(gap, tag=_ALONG[word.tag]) if span is gap else span for span in frame.spans)
            return replace(frame, spans=tuple(span for span in spans if span is not word))
    return frame


def _as_a_way(frame: Frame) -> Frame:
    """What goes "to" its only thing handles nothing, and what goes clockwise by a thing goes round it."""
    tags = [span.tag for span in frame.spans]
    if USES.get(frame.action) in HANDLING and tags[:3] == [ACTION, "r.to", "thing"]:
        return replace(frame.without(ACTION).plus([Span("go", "")]), action="", guessed=False)
    if frame.action == "sidestep" and frame.has("r.to") and (sides := frame.find("pos.left", "pos.right")):
        return replace(frame.plus([Span(sides[0].value, "")]), action="walk")
    if USES.get(frame.action) == "duck" and not frame.has("r.") and tags.count("goal") == 1:
        return (
            _with(frame, "r.under", frame.find("goal")[0]) if kind_in(frame.find("goal")[0].text) == "beam" else frame
        )
    if frame.op in ("do", "add") and frame.has("cw", "ccw", "path.circle") and tags.count("goal") == 1:
        bare = not frame.has("r.", "facing", *VERBS) and frame.action not in ("turn", "spin")
        return _with(frame, "r.around", frame.find("goal")[0]) if bare else frame
    return frame


def _with_its_action(frame: Frame, opens: bool) -> Frame:
    """A thing that "sits" somewhere does nothing, a limb that meets one touches it, and leaving by a door passes."""
    tags, nouns = [span.tag for span in frame.spans], frame.find("goal", "thing")
    rests = frame.action in ("sit down", "lie down", "stand still", "stand up") and frame.has("pos.")
    if (
        rests
        and nouns
        and tags.index(nouns[0].tag) < (*tags, ACTION).index(ACTION)
        and not frame.spans[0].tag.startswith("r.")
    ):
        return replace(frame.without(ACTION), op="set", action="", guessed=False) if kind_in(nouns[0].text) else frame
    if opens and not frame.action and nouns and frame.has("ev.touch") and frame.has("foot", "hand"):
        return replace(frame, op="do", action="kick" if frame.has("foot") else "reach")
    doors = [span for span in nouns if kind_in(span.text) == "door"]
    if doors and not frame.has("r.") and frame.action not in USES and _PASSES.search(frame.text):
        return _with(frame, "r.through", doors[0])
    return frame


def _says_nothing(span: Span, frame: Frame) -> bool:
    """The unit of some coordinates, what a thing does, and a stop that is not made."""
    at = frame.spans.index(span)
    before = frame.spans[at - 1].tag if at else ""
    is_a_verb = frame.op == "set" and before == "goal" and f"{frame.spans[at - 1].text} {span.text}" in frame.text
    if span.tag in NOUNS and not any(map(str.isalnum, span.text)):
        return True
    if span.tag == "count":
        return before == "goal" and span.text == "one"  # "Another one."
    if span.tag == "x":
        return is_a_verb and " " not in span.text
    if span.tag == "down":
        return frame.op == "end" and before == "look" and frame.has("forward")
    if span.tag == "dist":
        return before == "pos.xz" and span.text.lower() in UNITS
    return frame.has("flow") and frame.says_only("flow", "r.at", "goal") and all(map(is_pronoun, frame.find("goal")))


def as_meant(frame: Frame, things: Things, alone: bool, opens: bool) -> Frame:
    """`alone` is whether there is but one figure so far, and `opens` whether nothing has moved yet."""
    if idle := [span for span in frame.spans if _says_nothing(span, frame)]:
        frame.taken.update(idle)
        rest = tuple(span for span in frame.spans if span not in idle)
        frame = replace(frame, spans=rest, op=frame.op if rest else "keep")
    frame = _held_from_the_start(_as_a_place(_as_high_as_the_body(frame)), things)
    frame = _as_a_way(_with_its_action(frame, opens))
    retagged = {span: replace(span, tag=_retag(frame, span, things, alone)) for span in frame.spans}
    retagged = {old: new for old, new in retagged.items() if new.tag != old.tag}
    frame.taken.update(retagged)
    frame = _with_stairs(replace(frame, spans=tuple(retagged.get(span, span) for span in frame.spans)), things)
    frame = _without_the_ground(frame, things)
    if frame.has("inplace") and frame.has("go") and frame.says_only("inplace", "go", "at", "until", "time", "first"):
        until = next((span for span in frame.find("at", "until", "time", "first") if span.amount), None)
        frame.taken.update(frame.spans)  # "Don't move until 2 s."
        frame = replace(frame, action="stand still", spans=(replace(until, tag="time"),) if until else ())
    spans = [span for span in frame.spans if span.tag != "thing" or is_a_prop(span, frame, things)]
    if _names_no_place(frame):
        spans = [span for span in spans if span not in frame.take("goal", "r.at")]
    if frame.has("r.follow") and frame.has("look"):  # With the eyes.
        spans = [span for span in spans if span not in frame.take("r.follow")]
    for at, (which, who) in reversed(list(enumerate(pairwise(spans)))):  # "The last dancer."
        if which.tag == "who" and which.text.endswith(("'s", "’s")) and who.tag in ("goal", "thing"):  # Only whose.
            frame.taken.add(spans.pop(at))
        elif (which.tag, who.tag) == ("nth", "who") and (both := f"{which.text} {who.text}") in frame.text:
            frame.taken.update((which, who))
            spans[at : at + 2] = [replace(who, text=both)]
    for at, span in enumerate(spans):
        if span.tag in ("who", "whom") and frame.op == "set" and RENAMES.search(frame.text):
            frame.taken.update((span, *frame.find("r.to")))
            spans[at] = replace(span, tag="who", text=RENAMES.sub("", span.text).strip())
        if span.tag in ("who", "whom") and things.labelled(span.text):
            frame.taken.add(span)
            spans[at] = replace(span, tag="goal")
    if USES.get(frame.action) == "take" and frame.has("r.to") and any(map(is_pronoun, frame.find("thing"))):
        frame = replace(frame, action="carry box")  # "Take it to the door."
    spans = [span for span in spans if span.tag != "r.to" or span not in frame.taken]
    op = _op_of(frame := replace(frame, spans=tuple(spans)), things, opens)
    unnamed = op == "set" and not frame.has(*NOUNS, *MEASURES) and things.kinds
    borne = (
        op == "set" and frame.has("r.on") and frame.has("anchor") and not frame.has("goal", "thing", "who", "who.all")
    )
    borne = borne and things.role(things.last()) in ("portable", "mounted") and frame.spans[0].tag == "r.on"
    it = [Span("goal", "it")]
    return replace(frame, spans=(*it * bool(borne), *frame.spans, *it * bool(unnamed)), op=op)

"""Two tags that the reader lacks: `gap` is how far apart figures stop or pass, and `high` is where their hands meet."""

import re
from dataclasses import replace
from math import log

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.parse.amounts import Amount
from lamogen.agent.reader.resolve.scene.names import is_pronoun
from lamogen.agent.reader.resolve.scene.subjects import SUBJECTS, swapped, without
from lamogen.agent.reader.resolve.scene.uses import USES
from lamogen.generator.labanlite.model.plan import Scene, Section

ENDS = re.compile(r"\b(until|till|stop|halt|end|finish|final)", re.IGNORECASE)
STARTS = re.compile(r"\b(start|begin|stand|initial)", re.IGNORECASE)
_LEVELS_M = {"hip": 0.9, "waist": 1.0, "chest": 1.3, "shoulder": 1.4, "eye": 1.6, "head": 1.65}
OF_A_STOP = ("pos.apart", "pos.away", "dist", "p.stand", "ev.arrive", "r.from", "r.front", "whom", "at", "time")
_OF_A_GAP = ("it", "put.instead", "closer", "further", "narrower", "wider", "bit", "very")


def _sections_in(scene: Scene) -> list[Section]:
    return [each for figure in scene.figures if figure.plan for each in figure.plan.sections]


def is_a_contact(frame: Frame) -> bool:
    return USES.get(frame.action) in ("meet", "give")


def as_a_gap(frame: Frame, *tags: str) -> Frame:
    """Its last distance, without the words that only say from what."""
    far = [span for span in frame.find(*tags) if span.amount and span.amount.stated]
    far = [span for span in far if span.amount and span.amount.unit] or far
    if not far:
        return frame
    rest = [span for span in frame.find(far[-1].tag, "pos.apart") if span not in far] + frame.find(
        "p.stand", "ev.arrive", "r.from"
    )
    return swapped(without(frame, [*rest, *frame.find("r.front")]), far[-1], replace(far[-1], tag="gap"))


def with_height(frame: Frame) -> Frame:
    for span in frame.find(
        "pos.up", *["to."] * frame.has("level"), *["dist"] * (frame.has("up") and is_a_contact(frame))
    )[-1:]:
        level_m = next((_LEVELS_M[word] for word in re.findall(r"[a-z]+", span.text) if word in _LEVELS_M), None)
        amount = span.amount if span.amount and span.amount.stated else level_m and Amount(level_m, "metres")
        if amount:
            return swapped(without(frame, frame.find("level", "up")), span, replace(span, tag="high", amount=amount))
    return frame


def _gap_note(frame: Frame, scene: Scene) -> Frame:
    """In a note, a bare distance apart is the one that it is nearer to: that of the start, or a gap that was given."""
    figures, aims = {each.name for each in scene.figures}, [each.aim for each in _sections_in(scene) if each.aim]
    gaps = [aim.gap_m for aim in aims if aim.use in ("meet", "go") and aim.target in figures]
    gaps += [via.gap_m for aim in aims for via in aim.via if via.target in figures]
    said = next((span.amount.value for span in frame.find("pos.apart") if span.amount), 0)
    start_m = abs(complex(*scene.figures[0].place) - complex(*scene.figures[-1].place)) or 1
    nearer = said and any(gap_m and abs(log(said / gap_m)) < abs(log(said / start_m)) for gap_m in gaps)
    ends = frame.op == "end" or frame.has("ev.arrive", "p.stand", "r.past", "r.meet") or ENDS.search(frame.text)
    vague = [*filter(is_pronoun, frame.find("goal"))]
    plain = without(frame, vague).says_only(*OF_A_STOP, *SUBJECTS, *_OF_A_GAP, "r.past", "r.meet", "side.", "go")
    if not (gaps and plain and (ends or nearer)) or STARTS.search(frame.text) or frame.follows == "then":
        return frame
    own = as_a_gap(without(frame, [*vague, *frame.find("narrower", "wider")]), "pos.apart", "pos.away", "dist")
    if own.has("closer", "further") and not own.has("gap"):
        own = without(own, own.find("pos.apart")).plus([Span("gap", "")])
    return replace(own, op="change") if own.has("gap") else frame


def _height_note(frame: Frame, scene: Scene) -> Frame:
    aims = (each.aim for each in _sections_in(scene) if each.aim and not each.action.gait)
    joined, nouns = [aim for aim in aims if aim.use in ("meet", "give")], frame.find("goal", "thing")
    if not (frame.op in ("set", "change") and joined and all(map(is_pronoun, nouns))):
        return frame
    frame, given = with_height(frame), any(aim.up_m or aim.use == "give" for aim in joined)
    if given and frame.has("higher", "lowered") and not frame.has("high") and (is_a_contact(frame) or not frame.action):
        by = frame.find("dist")
        frame = without(frame, by).plus([replace(by[0], tag="high") if by else Span("high", "")])
    return replace(without(frame, nouns), op="change") if frame.has("high") else frame


def _time_note(frame: Frame, scene: Scene) -> Frame:
    """Figures that act apart have no one length, so a bare time is that of what is pinned."""
    pins = (each.pin for each in _sections_in(scene) if each.pin)
    bare = frame.op == "change" and frame.says_only("it", "time", "num", "put.instead")
    for span in frame.find("time", "num") if bare and any(pin.at_s is not None for pin in pins) else ():
        frame = swapped(frame, span, replace(span, tag="at"))
    return frame


def as_a_note(frame: Frame, scene: Scene) -> Frame:
    """With a bare measure tagged as what the scene has of that kind."""
    return _time_note(_height_note(_gap_note(frame, scene), scene), scene)

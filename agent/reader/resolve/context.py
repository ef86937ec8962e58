"""The parser does not see the plan. Here its labels become what they must mean, given the motion that is shown."""

import re
from collections.abc import Sequence
from dataclasses import replace

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.parse import tables
from lamogen.agent.reader.parse.amounts import UNITS
from lamogen.agent.reader.parse.labels import is_named
from lamogen.agent.reader.resolve.groups import MAKING
from lamogen.agent.reader.resolve.scene.uses import USES
from lamogen.agent.reader.resolve.targets import in_plan, is_capture, sinks
from lamogen.agent.reader.schema import ACTION, MEASURES, NOUNS, PARTS, QUALITIES, UNKNOWN
from lamogen.generator.labanlite.model.plan import Part
from lamogen.generator.scene.kinds import kind_in
from lamogen.tools.draft import Draft
from lamogen.tools.traits import flight_m, travels

_PRONOUNS = ("him", "her", "himself", "herself", "them", "they", "themselves")
_OF_HEIGHT = {"more": "higher", "less": "lowered"}


def _retagged(frame: Frame, tags: dict[Span, str]) -> Frame:
    return replace(frame, spans=tuple(replace(span, tag=tags[span]) if span in tags else span for span in frame.spans))


def _alone(frame: Frame, message: Sequence[Frame], draft: Draft) -> Frame:
    """With one figure and no word of another, "him" and "them" are that one. With no things, so is what it does."""
    if len(draft.staging.figures) > 1 or any(each.has("who", "sync.", "formed.", *MEASURES) for each in message):
        return frame
    figures = frame.find("whom", "who.all") if frame.op == "change" or frame.has("look", "put.between") else []
    figures += frame.find("who.all") * (frame.op != "set" and not frame.has("whom", "r.meet") and not _is_joint(frame))
    own = [span for span in figures if span.text.lower() in (*_PRONOUNS, *UNITS)]
    if frame.op == "change" and not (draft.staging.things or frame.has("r.")):
        names = " ".join(part.name for part in draft.parts)
        own += [span for span in frame.find("goal") if span.text.lower() == "it" or _is_in(span, names)]
    follows = frame.find("r.follow") * (frame.op == "change" and not frame.has(*NOUNS))  # "The follow-through."
    return _retagged(frame, dict.fromkeys(own, "it") | dict.fromkeys(follows, "x"))


def _is_joint(frame: Frame) -> bool:
    return USES.get(frame.action) in ("meet", "give")


def _is_in(noun: Span, names: str) -> bool:
    word = noun.text.lower().split()[-1]
    return not kind_in(word) and any(each.endswith(word) for each in names.split())


def _called(frame: Frame, words: str, parts: Sequence[Part], draft: Draft) -> list[Part]:
    """The parts that a note may mean by words for an action that the plan has not.

    A record's own name means that record. A looser word means the part that it is also used for, or the only one.
    """
    record, cues = draft.library.get(frame.action), tables.cues_of(words.lower().split())
    only = list(parts) * (len({part.name for part in parts}) == 1 and frame.has(*QUALITIES))
    if is_named(record.name, words):
        return [
            part
            for part in only
            if (frame.has("it") and not frame.has(*PARTS)) or (record.category == "jump" and flight_m(part.action))
        ]
    used = tables.current()[0].cues
    alike = [part for part in parts if cues and cues <= used.get(part.name, frozenset())]
    loose = not draft.library.find(words) or " " in record.name
    return alike if len({part.name for part in alike}) == 1 else only * loose


def _by_its_name(frame: Frame, draft: Draft) -> Frame:
    notes = frame.op == "change" or (frame.op == "ref" and frame.link == "instead")
    if not notes or frame.action in ("", UNKNOWN, *draft.library.taught) or in_plan(frame, draft):
        return frame
    parts = [part for part in draft.parts if part.action.tracks]
    if any(is_capture(part, draft) and part.action.verbatim for part in parts):
        return frame
    spans, rises = frame.find(ACTION), frame.action == "stand up" and frame.has("faster", "slower", "time")
    if rises and any(sinks([part]) for part in parts):
        return replace(_retagged(frame, dict.fromkeys(spans, "ev.up")), action="")
    if frame.action == "bounce" and frame.has(*_OF_HEIGHT) and any(travels(part.action) for part in parts):
        heights = {span: _OF_HEIGHT[span.tag] for span in frame.find(*_OF_HEIGHT)}
        return replace(_retagged(frame, heights | dict.fromkeys(spans, "it")), action="")
    if any(frame.action.startswith(f"{part.name} ") for part in parts):
        return frame  # It asks for a kind of what is there.
    if not (meant := _called(frame, " ".join(span.text for span in spans), parts, draft)):
        return frame
    if draft.library.find(meant[0].name):
        return replace(frame, action=meant[0].name, guessed=False).without(ACTION).plus([Span(ACTION, "")])
    return replace(_retagged(frame, dict.fromkeys(spans, "it")), action="")


def _by_its_manner(frame: Frame, draft: Draft) -> Frame:
    """In "stay lower in the sneak", the manner only says which part."""
    manners = frame.find("m.") if frame.op == "change" and not (frame.action or frame.has("more", "less")) else []
    own = [part for part in draft.parts if [part.manner] == [span.value for span in manners]]
    if not (own and frame.has(*QUALITIES) and draft.library.find(own[0].name)):
        return frame
    return replace(frame.without("m."), action=own[0].name).plus([Span(ACTION, "")])


def _already_so(frame: Frame, message: Sequence[Frame], draft: Draft) -> Frame:
    """Beside another note, "only the head moves" asks for nothing, nor "do not get up" of a figure that stays down."""
    spared = frame.says_only(*PARTS, "side.") and frame.op in ("do", "still") and "only" in frame.text.lower().split()
    down = draft.current.sections[-1].action.ends not in ("stand", "any")
    stays = frame.op == "remove" and frame.action == "stand up" and down and not in_plan(frame, draft)
    if spared and len(message) == 1 and frame.op == "still" and re.search(r"\bmov(e|es|ing)\b", frame.text.lower()):
        return replace(frame, op="only")
    return replace(frame, op="keep") if len(message) > 1 and (spared or stays) else frame


def _with_its_op(frame: Frame, message: Sequence[Frame], draft: Draft) -> Frame:
    """What names no action of its own points at, or is said of, those that there are."""
    alone = all(each is frame or each.op in ("chat", "keep") for each in message)
    if frame.op in MAKING and frame.link in ("after", "before") and frame.says_only(*PARTS):
        return replace(frame, op="ref")  # "Once the hips finish."
    if frame.op == "change" and frame.has("put.during") and frame.says_only("put.during", "it", "all", "side.both"):
        return replace(frame, op="order") if alone and len(draft.current.sections) > 1 else frame
    if frame.op == "change" and frame.link == "while" and frame.action and not in_plan(frame, draft):
        return replace(frame.plus([Span("put.during", "")]), op="add", link="") if alone else frame
    if frame.op == "change" and frame.says_only(ACTION, "more") and re.search(r"\bmore (of|like) a", frame.text):
        return _retagged(frame, dict.fromkeys(frame.find("more"), "it"))
    mannered = frame.op == "add" and frame.has("m.") and frame.says_only("m.", "side.", "leg", "bit", "very")
    if alone and ((mannered and frame.follows != "then") or (frame.op == "ref" and frame.says_only("side."))):
        return replace(frame, op="change", link="")
    halts = frame.op == "remove" and any(span.text.lower().startswith("stop") for span in frame.find("go")[-1:])
    if halts and frame.says_only("go", "flow", "put."):
        return replace(_retagged(frame, dict.fromkeys(frame.find("go"), ACTION)), action="stand still")
    return frame


def in_context(frames: Sequence[Frame], draft: Draft) -> list[Frame]:
    if not draft.plan:
        return list(frames)
    found = [_by_its_manner(_by_its_name(_alone(frame, frames, draft), draft), draft) for frame in frames]
    found = [_already_so(frame, frames, draft) for frame in found]
    return [_with_its_op(frame, found, draft) for frame in found]

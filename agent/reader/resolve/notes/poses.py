"""Notes that say one term of a written move anew: its side, its angle, or the way that it circles."""

import re

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.resolve.body.limbs import part_of
from lamogen.agent.reader.resolve.body.ways import spin_of, ways_of
from lamogen.agent.reader.resolve.script import Script, limb_kind
from lamogen.agent.reader.resolve.settings import side_of
from lamogen.agent.reader.resolve.targets import parts_of
from lamogen.agent.reader.schema import PARTS, VERBS, WAYS
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Part
from lamogen.generator.moves.words import REPEATING, read

_PAIR = re.compile(r"(?:^|(?<=[;>] ))(arm|hand|forearm|elbow|shoulder|wrist|leg|knee|heel)s\b")
_ARM = re.compile(r"(?:^|(?<=[;>] ))(?:left|right) (arm|hand|forearm|elbow|shoulder|wrist)\b")
_DEGREES = re.compile(r"(?<= )\d+(?:\.\d+)?(?![\d.]| c?m)")
_AIMED = re.compile(r"\b(forward|back|out|in|bent|(?:turn|tilt) (?:left|right|up|down))(?: small| big)?(?=$|[,;])")
_GOING = re.compile(r"(?<= )(circle|swing)\b((?: (?:forward|back|left|right|out|in|up|down|\w*clockwise)\b)*)")
_OPPOSITE = {"forward": "back", "left": "right", "clockwise": "counterclockwise"}
_OPPOSITE |= {other: one for one, other in _OPPOSITE.items()}
_BESIDES = ("it", "put.instead", "bit")


def _on_other_sides(pose: str, frame: Frame) -> str:
    if not frame.says_only(*PARTS, "side.", *(verb for verb in REPEATING if verb in pose), *_BESIDES):
        return pose
    if (side := side_of(frame)) in SIDES:
        return _PAIR.sub(rf"{side} \1", pose)
    one = len({*re.findall("left|right", pose)}) == 1 and not re.search("left|right", both := _ARM.sub(r"\1s", pose))
    return both if side == "both" and one else pose


def _at_an_angle(pose: str, frame: Frame) -> str:
    angle = frame.says_only(
        "angle", "num", "more", "less", *PARTS, *VERBS, "side.each", "all", "each", "go", *_BESIDES
    ) and frame.find("angle", "num")
    if not (angle and angle[0].amount and (angle[0].amount.unit == "degrees" or _DEGREES.search(pose))):
        return pose
    if frame.has("raise", "lower") and not angle[0].amount.of_whole:
        return pose
    degrees, sign, said = angle[0].amount.value, frame.has("more") - frame.has("less"), _DEGREES.findall(pose)
    if len({*said}) == 1 and (angle[0].tag == "angle" or degrees >= 15):
        return _DEGREES.sub(f"{float(said[0]) + sign * degrees if sign else degrees:g}", pose)
    return (
        _AIMED.sub(rf"\1 {degrees:g}", pose)
        if not (said or sign) and (len(_AIMED.findall(pose)) == 1 or frame.has("side.each"))
        else pose
    )


def _another_way(pose: str, frame: Frame) -> str:
    if not (_GOING.search(pose) and frame.has(*WAYS)) or frame.has("to.", "raise", "lower", "level"):
        return pose
    way = spin_of(frame) or "".join(ways_of(frame)[:1])
    if frame.has("opposite"):
        unsaid = "back" if re.search("arm|shoulder|elbow", pose) else "clockwise"
        way = next((_OPPOSITE[word] for word in _GOING.findall(pose)[0][1].split() if word in _OPPOSITE), unsaid)
    frame.take(*REPEATING, *PARTS)
    return _GOING.sub(rf"\1 {way}", pose)


def reworded(frame: Frame, script: Script, target: str) -> Frame:
    """Makes the move anew if the note is such a one. Returns what is left of the frame."""
    verbs = [span.tag for span in frame.find(*REPEATING)]
    named = [part for part in parts_of(target, script.draft) if any(verb in part.name for verb in verbs)]
    every = frame.has("side.each", "all", "each") and frame.has("angle", "num")
    parts = named or parts_of(target or ("all" if every else "it"), script.draft)
    left = [_reworded(frame, part, script) for part in (parts if every else parts[-1:])]
    return min(left, key=lambda each: len(each.spans))


def _reworded(frame: Frame, part: Part, script: Script) -> Frame:
    try:
        kinds = {limb_kind(term.part) for terms in read(part.name) for term in terms}
    except UserError:
        return frame
    if script.library.find(part.name) or (frame.has(*PARTS) and {limb_kind(part_of(frame))} != kinds):
        return frame
    for reword in (_on_other_sides, _at_an_angle, _another_way):
        if (pose := reword(part.name, frame)) != part.name:
            script.call("move", pose=pose, where=f"instead of {part.id}", count=part.count)
            said = (*WAYS, *REPEATING, *PARTS) if reword is _another_way else [span.tag for span in frame.spans]
            return frame.without(*said, "put.instead")
    return frame

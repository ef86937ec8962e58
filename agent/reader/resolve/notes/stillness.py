"""Notes that keep a body part still, or forbid it to bend, swing, rise or touch."""

from collections.abc import Sequence
from dataclasses import replace

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.body.limbs import OF_A_HAND, TRUNK, by_part
from lamogen.agent.reader.resolve.notes.joints import channel_of
from lamogen.agent.reader.resolve.notes.limbs import aimed, limb_meant, tool_limb, tracks_of
from lamogen.agent.reader.resolve.script import Call, Limb, Script
from lamogen.agent.reader.resolve.targets import ids, is_a_pose, is_capture, led_by, parts_of
from lamogen.agent.reader.schema import UNMET
from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Layer, Part
from lamogen.tools.traits import moves_feet

_JOINTS = {
    "shoulder": "collar_elevation",
    "wrist": "wrist_flexion",
    "elbow": "elbow_flexion",
    "pelvis": "hip_abduction",
}
"""These are stilled without the rest of their limb."""
_POSED = ("raise", "down", "up", "to.", "circle", "tilt", "look", "relax")


def _in_other_words(frame: Frame, limb: Limb, own: bool) -> list[str]:
    """The tags of a note that comes to the same: not to bend is to be straight."""
    if frame.op == "still":
        return ["level"] * (limb.part == "head" and frame.has("up", "forward", "level", "raise"))
    if frame.has("bend", "tilt") and limb.part == "chest" and not own:
        return ["bend", "less"] if not frame.has(*SIDES, "back") else [frame.find(*SIDES, "back")[0].tag, "less"]
    if frame.has("bend") and limb.part not in TRUNK:
        return ["straighten"]
    if frame.has("to.") and not own:
        return ["higher"] if frame.has("to.floor") else ["further"]
    return ["lowered", "very"] * (
        frame.has("raise", "higher", "up") and limb.part in ("leg", "knee", "foot") and not own
    )


def _legs(limb: Limb, parts: Sequence[Part], own: Sequence[Part], script: Script) -> None:
    """They are still already, or the motion needs them."""
    busy = (part for part in parts if script.editing or part.action.gait or is_capture(part, script.draft))
    spared = limb.side in SIDES and own and own[-1].side == other_side(limb.side)
    if any(moves_feet(part.action) for part in busy) and not spared:
        raise UserError(f"The {limb.words} cannot be held still in an action that stands on them.")


def _is_posed(limb: Limb, own: Sequence[Part], script: Script) -> bool:
    """Whether it is held in a place of its own, or the other one has just been moved, so that it is to stay there."""
    apart = any(name == "move" for name, _ in script.calls) or all(f"{limb.side} " in part.name for part in own)
    return limb.side in SIDES and apart and all(map(is_a_pose, own))


def _stilled(frame: Frame, limb: Limb, parts: Sequence[Part], script: Script, target: str) -> Call | None:
    tracks, forbids, over = tracks_of(limb), frame.op == "remove", {"target": target or "all"}
    swung = frame.has("swing") and any(part.action.gait for part in parts)
    own = led_by(parts, tracks) if script.editing and not swung else []
    held = frame.has("straighten", "to.", "bend", "level", *OF_A_HAND) and not frame.has("to.body", "to.floor")
    same = _in_other_words(frame, limb, bool(own) and len(own) < len(script.draft.parts))
    if held and not (forbids or same):
        return aimed(frame, limb, parts, script, target)
    frame.taken.update(span for span in frame.spans if span.tag not in (*UNMET, "at", "until", "first", "last"))
    if same:
        return aimed(
            replace(frame, op="change", spans=tuple(Span(tag, "") for tag in same)), limb, parts, script, target
        )
    if own and (forbids or frame.has(*_POSED)) and limb.side in SIDES and own[-1].side == "both":
        return "change", {"target": ids([part for part in own if part.side == "both"]), "side": other_side(limb.side)}
    if own and (forbids or frame.has(*_POSED)) and len(own) < len(script.draft.parts):
        return "arrange", {"target": ids([part for part in own if isinstance(part, Layer)] or own), "to": "remove"}
    if own and not forbids and _is_posed(limb, own, script):
        return None
    stock = script.editing or any({*tracks} & {*p.action.tracks} and script.library.find(p.name) for p in parts)
    if limb.kind == "leg":
        _legs(limb, parts, led_by(parts, tracks_of(limb._replace(side="both"))), script)
    if not stock or limb.kind == "leg" or (limb.part in _JOINTS and not script.editing and limb.part != "elbow"):
        return None
    if limb.part in _JOINTS:
        return "adjust", over | {"channel": channel_of(limb, _JOINTS[limb.part]), "scale": 0}
    if (
        not script.editing
        and limb.side == "both"
        and (busy := [p.side for p in led_by(parts, tracks) if p.side in SIDES])
    ):
        limb = limb._replace(side=other_side(str(busy[-1])))
    return "change", over | {"do": "hold still", "limb": tool_limb(limb)}


def still(frame: Frame, script: Script, target: str) -> None:
    parts = parts_of(target, script.planned)
    for piece in by_part(frame):
        if call := _stilled(piece, limb_meant(piece, script, parts), parts, script, target):
            script.call(call[0], **call[1])

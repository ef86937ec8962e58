"""Notes on where a body part goes in the plan: higher, straighter or elsewhere."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.body.limbs import OF_A_HAND, TRUNK, acting_limb, by_part, limb_of
from lamogen.agent.reader.resolve.body.terms import poses_of
from lamogen.agent.reader.resolve.notes.joints import LESS, MORE, SAME, adjustment_of, power_of
from lamogen.agent.reader.resolve.script import Call, Limb, Refused, Script
from lamogen.agent.reader.resolve.settings import factor_of, side_of, strength
from lamogen.agent.reader.resolve.targets import ids, last_side, led_by, parts_of, sinks
from lamogen.agent.reader.schema import PARTS, VERBS, WAYS
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import FEET, HANDS, Action, Part, Track
from lamogen.generator.moves.reshape import can_reshape
from lamogen.generator.moves.words import read
from lamogen.tools import arguments
from lamogen.tools.targets import LIMB_TRACKS, likeliest
from lamogen.tools.traits import extremes, is_gesture, moves_feet

_WAY_OF = {"higher": "up", "lowered": "down", "wider": "out", "closer": "in"}
_OPPOSITE = {
    one: other
    for pair in ("up down", "out in", "forward back", "left right")
    for one, other in (pair.split(), pair.split()[::-1])
}
_OUT_M, _LIFTED_M = 0.3, 0.1
_RISING = ("higher", "lowered", "raise", "lower", "up", "down")
_STANCE = ("wider", "narrower", "apart", "together", "closer", "further")
_OF_THE_TRUNK = ("body", "chest", "ribs", "belly", "waist", "hip", "thigh", "floor", "hand")
"""To be closer to one of these is to be drawn in, and to be closer to any other landmark is to be near it."""


def tool_limb(limb: Limb) -> arguments.Limb:
    if limb.part in TRUNK:
        return cast(arguments.Limb, {"chest": "torso", "pelvis": "legs"}.get(limb.part, "head"))
    return cast(arguments.Limb, f"{limb.side} {limb.kind}" if limb.side in SIDES else f"{limb.kind}s")


def tracks_of(limb: Limb) -> Sequence[Track]:
    return LIMB_TRACKS[tool_limb(limb)]


def _moving_side(part: Part) -> str | None:
    """A pose on one leg is named for the leg that it stands on."""
    left_m, right_m = (extremes(part.action, (foot,), 1)[1] for foot in FEET)
    return SIDES[right_m > left_m] if part.action.held and abs(left_m - right_m) > _LIFTED_M else part.side


def limb_meant(frame: Frame, script: Script, parts: Sequence[Part]) -> Limb:
    """With no part named, that which does the work. With no side, the one that does, or else both."""
    leader = likeliest(script.draft, parts, lambda part: 0.6 + 0.4 * bool(part.side), False)[-1]
    acting = acting_limb(leader.action, leader.side)
    acting = Limb("hand", "both") if frame.has("to.") and not leader.side and acting.part != "head" else acting
    limb = limb_of(frame, acting if frame.action else script.limb or acting, last_side(script.draft))
    if not side_of(frame) and limb.part not in TRUNK and not frame.has("together", "apart"):
        sides = {_moving_side(part) for part in led_by(parts, tracks_of(limb._replace(side="both")))}
        same = script.limb.side if script.limb and script.limb.kind == limb.kind else ""
        limb = limb._replace(side=same or (str(sides.pop()) if len(sides) == 1 and None not in sides else "both"))
    script.limb = limb
    return limb


def limb_parts(frame: Frame, script: Script) -> list[Part]:
    """The parts that are the frame's limb's own doing."""
    parts = script.draft.parts
    return led_by(parts, tracks_of(limb_meant(frame, script, parts)))


def _compares(frame: Frame) -> bool:
    """Whether it moves a limb from where it is, and not to a place."""
    spots = [span.value for span in frame.find("to.")]
    if frame.has("level", "above", "below") or (spots and spots[0] not in _OF_THE_TRUNK and not frame.has("further")):
        return False
    if spots and not frame.has("closer", "further") and spots[0] not in ("body", "floor"):
        return False
    to_an_angle = any(span.amount and span.amount.of_whole for span in frame.find("angle"))
    plain = frame.has("raise", "lower") and not (frame.has(*WAYS[:4], "out") or to_an_angle) and frame.op == "change"
    return frame.has(*MORE, *LESS, "higher", "lowered", "closer", "narrower") or plain


def _nudge(frame: Frame, limb: Limb) -> str:
    """The pose that moves a limb from where it is: "left arm more up"."""
    ways = [_WAY_OF.get(SAME.get(s.tag, s.tag), s.tag) for s in frame.spans if s.tag not in ("further", "closer")]
    ways = [way for n, way in enumerate(ways) if way in _OPPOSITE and not {way, _OPPOSITE[way]} & {*ways[n + 1 :]}]
    if ways:
        term = " ".join(["more", *(_OPPOSITE[way] if frame.has(*LESS) else way for way in ways)])
    elif not (term := frame.value("further", "closer")):
        return ""
    elif frame.has("to.floor", "to.hand") or limb.part in TRUNK or (limb.part == "knee" and frame.has("to.")):
        way = "in" if frame.has("to.hand") else "up" if limb.part == "knee" else "down"
        term = f"more {way if term == 'closer' else _OPPOSITE[way]}"
    frame.take(
        *SAME, *SAME.values(), *WAYS, *MORE, *LESS, "shift", "straighten", "relax", "look", "tilt", "cross", "to."
    )
    frame.take("hold", "go", "swing")
    angle, far = frame.amount("angle"), frame.amount("dist", "tall")
    size = f"{100 * far.value:g} cm" if far else f"{angle.value:g}" if angle else ""
    return f"{limb.words} {term} {size or {0.5: 'small', 1.7: 'big'}.get(strength(frame), '')}".strip()


def _reshaped_by(pose: str, parts: Sequence[Part]) -> list[Part]:
    terms = read(pose)[0]
    return [part for part in parts if any(can_reshape(part, term, terms) for term in terms)]


def _within(pose: str, limb: Limb, parts: Sequence[Part], script: Script, target: str) -> Call:
    own = _reshaped_by(pose, parts)
    if not own and limb.kind == "leg" and all(is_gesture(part.action) for part in script.draft.parts):
        # Nothing uses the legs, so they can take their stance in a section of their own.
        return "move", {"pose": pose, "where": "end" if script.draft.parts[-1].action.held else "start"}
    if not own and limb.kind == "leg" and script.posture != "stand" and parts[-1] is script.draft.parts[-1]:
        return "move", {"pose": pose, "where": "end"}
    if not own and limb.kind in ("leg", "pelvis"):
        names = " or the ".join(dict.fromkeys(part.name for part in parts))
        raise UserError(
            f'I cannot make the {names} do that with the {limb.words}. Say "then ..." to have it afterwards.'
        )
    own = likeliest(script.draft, led_by(own, tracks_of(limb)) or own, lambda part: 1, False)
    return "move", {"pose": pose, "where": f"in {target or ids(own) or 'all'}"}


def _of_legs(frame: Frame, limb: Limb, parts: Sequence[Part], script: Script, target: str) -> Call | None:
    """How high they are lifted and how wide they stand are an action's own sizes."""
    if frame.has("closer") and frame.has("to.floor"):
        frame = frame.without("closer").plus([Span("lowered", "")])
    if frame.has(*_RISING) and not frame.has("bend", "dist", "tall") and any(moves_feet(part.action) for part in parts):
        up = frame.has("higher", "raise", "up") and not frame.has("lowered")
        frame.take(*_RISING, *MORE, *LESS, "to.floor")
        factor = (
            factor_of(amount, up) if (amount := frame.amount("factor")) else (1.35 if up else 0.7) ** power_of(frame)
        )
        return "change", {"target": target, "limb": tool_limb(limb), "height": round(factor, 3)}
    if not frame.has(*_STANCE) or frame.has("to.", "bend", *WAYS[:4]):
        return None
    if not any(part.action.gait for part in parts):
        feet = Limb("foot", side_of(frame) if side_of(frame) in SIDES else "both")
        return _within(_nudge(frame, feet), feet, parts, script, target)
    wider = frame.has("wider", "apart", "further") and not frame.has(*LESS)
    frame.take(*_STANCE, "more", "less")
    return "change", {"target": target, "limb": "legs", "width": round((1.5 if wider else 0.65) ** strength(frame), 3)}


def aimed(frame: Frame, limb: Limb, parts: Sequence[Part], script: Script, target: str) -> Call | None:
    """The call for one thing that a frame says of a limb."""

    def adjusted() -> Call | None:
        adjustment = adjustment_of(frame, limb)
        return ("adjust", adjustment | {"target": target or "all"}) if adjustment else None

    compares, posed = _compares(frame), limb.part != "shoulder" and bool(_reshaped_by(f"{limb.words} higher", parts))
    if limb.part == "pelvis" and frame.has(*_RISING) and parts[-1].action.ends not in ("stand", "any", "crouch"):
        raise Refused("I can raise or lower the hips only in a figure that stands.")
    sways = limb.part == "pelvis" and frame.has("more", "less") and all(part.side not in SIDES for part in parts)
    if sways and frame.says_only("pelvis", "more", "less", "bit", "very"):
        frame = frame.plus([Span("swing", "")])
    if compares and limb.part in ("knee", "pelvis") and frame.has("to.floor", "lowered") and sinks(parts):
        down = not frame.has("further", "higher")
        frame.take("to.floor", "closer", "further", *_RISING, "more")
        return "change", {"target": target, "depth": round((1.25 if down else 0.7) ** strength(frame), 3)}
    if compares and limb.kind == "leg" and (call := _of_legs(frame, limb, parts, script, target)):
        return call
    of_a_joint = frame.has(
        "bend", "swing", "twist", "tilt", "turnout", "turnin", *["straighten"] * (not frame.has(*WAYS))
    )
    placed = frame.has("to.", *OF_A_HAND) or (frame.has(*WAYS) and limb.part != "chest" and not compares)
    straightens = frame.has("straighten") and posed and not compares and limb.part not in TRUNK
    its_own = posed and frame.has("swing", "twist") and bool(led_by(parts, tracks_of(limb)))
    if of_a_joint and not (placed or straightens or its_own) and (call := adjusted()):
        return call
    if compares and frame.has("circle", "swing", "shake", "tap") and frame.has(*MORE, *LESS, "narrower"):
        grows = power_of(frame) * (-1 if frame.has("narrower") else 1)
        frame.take(*VERBS, *MORE, *LESS, "narrower")
        return "change", {"target": target, "limb": tool_limb(limb), "size": round(1.35**grows, 3)}
    if compares and (not posed or limb.part in TRUNK) and (call := adjusted()):
        return call
    if compares and (pose := _nudge(frame, limb)):
        return _within(pose, limb, parts, script, target)
    if compares and frame.has(*MORE, *LESS):
        frame.take(*VERBS, *MORE, *LESS)
        return "change", {"target": target, "limb": tool_limb(limb), "size": round(1.35 ** power_of(frame), 3)}
    if limb.kind == "arm" and frame.has("angle") and frame.has("raise", "lower") and not frame.has(*WAYS):
        wide = any(max(map(abs, extremes(part.action, HANDS, 0))) > _OUT_M for part in parts)
        frame = frame.plus([Span("out" if wide else "forward", "")])
    whole = limb._replace(part="arm") if limb.part == "hand" and not frame.has(*PARTS, "to.", *OF_A_HAND) else limb
    poses = poses_of(frame, whole, again=True) if frame.has(*VERBS, *WAYS, "to.", "level", *OF_A_HAND) else []
    if len(poses) > 1:
        return "move", {"pose": " > ".join(poses), "where": f"during {target or 'all'}"}
    return _within(poses[0], limb, parts, script, target) if poses else None


def change_limb(frame: Frame, script: Script, target: str) -> Limb:
    """Makes the calls for where it goes and how it bends. Its timing and its side are an ordinary change."""
    parts = parts_of(target, script.planned)
    if frame.has("turnout", "turnin") and not any(part.action.held for part in parts):
        frame = frame.without("pointed")  # Toes that are stood on only point out or in.
    for piece in by_part(frame):
        limb = limb_meant(piece, script, parts)
        for _ in range(1 if piece.has("level") else 2):  # "Lower and closer" is two things.
            if call := aimed(piece, limb, parts, script, target):
                script.call(call[0], **call[1])
            piece = replace(piece, spans=tuple(piece.left_over))
    return limb


def during(frame: Frame, action: Action) -> list[Call]:
    """What the legs or the hips are to do in an action that is being added."""
    limb = limb_of(frame, None)
    limb = limb if side_of(frame) or limb.part in TRUNK else limb._replace(side="both")
    if frame.has("raise", "higher", "up") and limb.part in ("leg", "knee", "foot") and moves_feet(action):
        frame.take("raise", "higher", "up", "very")
        return [("change", {"limb": tool_limb(limb), "height": 1.8})]
    of_a_joint = frame.has("bend", "straighten", "swing", "twist", *("turnout", "turnin") * action.gait)
    if of_a_joint and (action.gait or not frame.has(*WAYS)) and (adjustment := adjustment_of(frame, limb)):
        return [("adjust", adjustment)]
    if action.gait and (apart := frame.value("apart", "wider", "together")):
        frame.take("apart", "wider", "together")
        return [("change", {"limb": "legs", "width": 0.6 if apart == "together" else 1.8})]
    return [("move", {"pose": pose, "where": "in {}"}) for pose in poses_of(frame, limb)[:1]]

"""What a note means by a limb or a side: which one does the action, how that one moves, or which action it is."""

from dataclasses import replace

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.body.limbs import OF_A_HAND, TRUNK, part_of
from lamogen.agent.reader.resolve.notes.courses import has_variant
from lamogen.agent.reader.resolve.notes.joints import LESS, MORE, power_of
from lamogen.agent.reader.resolve.notes.limbs import change_limb, limb_meant, tool_limb
from lamogen.agent.reader.resolve.notes.stillness import still
from lamogen.agent.reader.resolve.script import Limb, Script, Settings, limb_kind
from lamogen.agent.reader.resolve.settings import (
    LAME,
    factor_of,
    first_side,
    side_of,
    strength,
)
from lamogen.agent.reader.resolve.targets import ids, parts_of, sinks
from lamogen.agent.reader.schema import EFFORTS, PARTS, QUALITIES, VERBS, WAYS
from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Part, Track
from lamogen.tools.draft import Draft
from lamogen.tools.traits import extremes, is_gesture, lame_side, travels
from lamogen.tools.wording.names import is_move

_AMOUNTS = ("count", "time", "num", "at")
_TIMING = ("faster", "slower", "earlier", "later", "longer", "shorter", *_AMOUNTS, *EFFORTS)
_AIMING = ("to.", "level", "apart", "together", *OF_A_HAND)
_PLACING = (*_AIMING, "higher", "lowered", "wider", "narrower", "closer", "further")
_BENDING = ("bend", "tilt", "twist", "circle")
_LEANS_DEG = 12


def _only_the_side(frame: Frame, parts: list[Part], rejected: list[Frame]) -> bool:
    """Whether all that it says of a limb is which one does it."""
    side, told = side_of(frame), frame.has(*VERBS, *WAYS, *_PLACING)
    if side in ("other", "alternate") or (side == "each" and not told):
        return frame.has("too") or not frame.has(*_PLACING)
    if side in SIDES and any(side_of(each) in SIDES and side_of(each) != side for each in rejected):
        return True
    other = side in SIDES and all(part.side == other_side(side) and part.action.starts == "stand" for part in parts)
    if other and frame.action and not frame.has(*VERBS, *WAYS, *_AIMING):
        return True  # "Kick higher with the left leg."
    sized = frame.has(*QUALITIES) and not (frame.action and all(part.side not in (side, "both") for part in parts))
    return bool(side) and not (told or sized or frame.has(*_AMOUNTS * (not frame.action and not frame.has("step"))))


def _aside_deg(part: Part, track: Track) -> float:
    return max(abs(end) for axis in (1, 2) for end in extremes(part.action, (track,), axis))


def _bends(frame: Frame, target: str, script: Script) -> Settings:
    """More or less of a bend that names no part is more or less of an action that is one."""
    parts = parts_of(target or "it", script.draft)
    tracks: tuple[Track, ...] = ("torso", "head")
    leans = frame.has("bend", "tilt") and not any(part.action.gait for part in parts)
    sideways = [limb for limb in tracks if leans and all(_aside_deg(part, limb) > _LEANS_DEG for part in parts)]
    written = not frame.has(*PARTS, "bend") and all(is_move(part.name) for part in parts)
    kind = "size" if sideways or written else "depth" * (frame.has("bend") and not frame.has(*PARTS) and sinks(parts))
    if not (kind and frame.has(*MORE, *LESS)):
        return {}
    power = power_of(frame)
    frame.take(*_BENDING, "chest", "head", *MORE, *LESS)
    return {kind: round(1.3**power, 3)} | ({"limb": "head"} if sideways == ["head"] else {})


def _aims_a_limb(frame: Frame, parts: list[Part], draft: Draft) -> bool:
    """Whether a direction is where a limb goes, in an action that has no variant for it."""
    ways = [
        {"back": "backward", "out": "right"}.get(span.tag, span.tag) for span in frame.find("forward", "back", "out")
    ]
    if (
        frame.has("back", "forward")
        and frame.says_only("back", "forward", "put.instead")
        and any(p.action.gait for p in draft.parts)
    ):
        return False
    limbs = all(part.side and not travels(part.action) and part.direction != "".join(ways[:1]) for part in parts)
    return bool(ways) and limbs and not (frame.has("step", "go") or has_variant(parts, ways[0], draft))


def with_its_limb(frame: Frame, target: str, draft: Draft) -> Frame:
    """In "the left one higher", of something that both arms do, a side is an arm."""
    side, parts = first_side(frame), parts_of(target or "it", draft)
    aims = frame.has("higher", "lowered", "raise", "lower", "up", "down", "forward", "back", "out", "in", "angle")
    if not (side and aims) or frame.has(*PARTS, *OF_A_HAND, "step", "go", "side.alt", "side.each"):
        return frame
    if not all(part.side == "both" and is_gesture(part.action) for part in parts):
        return frame
    return frame.without("side.").plus([Span("arm", "", side)])


def _limping(frame: Frame, side: str, parts: list[Part], script: Script) -> None:
    """A gait gets the manner if it has none such, and is mirrored if the other leg is the lame one."""
    manner, gaits = frame.value("m."), [part for part in parts if part.action.gait]
    if sound := [part for part in gaits if part.manner not in LAME]:
        script.call("change", target=ids(sound), manner=manner)
    own = parts_of(ids(gaits or parts), script.draft)
    if wrong := [part for part in own if lame_side(part.action) != side]:
        script.call("change", target=ids(wrong), do="mirror")


def with_limb(frame: Frame, script: Script, settings: Settings, rejected: list[Frame]) -> None:
    """Where a limb goes is changed by calls of its own. The settings get the limb, if its timing or side changes."""
    target, side = settings["target"], side_of(frame)
    parts, named = parts_of(target, script.draft), frame.has(*PARTS, *OF_A_HAND, "look", "tilt", "twist")
    kind, limps = limb_kind(part_of(frame)), [part for part in parts if part.manner in LAME]
    if frame.says_only("to.thigh", "level", "to.floor", "it") and frame.has("level") and sinks(parts):
        raise UserError('I cannot set how low it goes by the thighs. Say "deeper" or "shallower".')
    lame = frame.has(*(f"m.{manner}" for manner in LAME))
    sideways = [part for part in parts if part.direction in SIDES]
    if (
        (lame or limps == parts)
        and side in (*SIDES, "other")
        and kind in ("leg", "")
        and not frame.has("put.start", "step", *QUALITIES, *VERBS)
    ):
        frame.take(*PARTS)
        _limping(frame, side, parts, script)
    elif side in SIDES and sideways and not (named or frame.has("step") or any(part.side for part in parts)):
        settings |= {"target": ids(sideways), "direction": side}
    elif side == "each" and {*SIDES} <= {part.side for part in parts if part.name == parts[-1].name}:
        frame.take(*PARTS)  # Both sides have their own already.
        settings["target"] = ids([part for part in parts if part.name == parts[-1].name])
    elif side in SIDES and not frame.has(*PARTS) and frame.has(*QUALITIES) and {*SIDES} <= {p.side for p in parts}:
        settings["target"] = ids([part for part in parts if part.side == side])
    elif (
        not (frame.has(*WAYS, "angle") or part_of(frame) not in ("chest", "head", ""))
        and frame.has(*_BENDING)
        and (size := _bends(frame, target, script))
    ):
        settings |= size
    elif (kind not in TRUNK and _only_the_side(frame, parts, rejected)) or (
        side and not named and not frame.has(*VERBS, *_AIMING)
    ):
        frame.take(*PARTS, *VERBS, *WAYS * frame.has(*VERBS), "put.start")
        settings |= {"side": "both" if frame.take("too") else side}
        settings |= {"limb": f"{kind}s"} if kind in ("arm", "leg") and not frame.action else {}
    elif frame.has("opposite") or (
        script.several and [span.tag for span in frame.find(*VERBS, *QUALITIES, *WAYS)] == ["swing"]
    ):
        settings |= {"limb": tool_limb(Limb(kind))} if frame.has("opposite") and frame.has("head", "chest") else {}
        frame.take(*PARTS, *VERBS)  # It is the whole that turns round, or the limb goes on as it did.
    elif named and frame.take("normal"):
        still(replace(frame, op="remove"), script, target)
    elif frame.has(*_TIMING) and frame.has(*PARTS, *VERBS) and not frame.has(*_PLACING, "more", "less", "angle"):
        settings |= {"limb": tool_limb(limb_meant(frame, script, parts))} if frame.has(*PARTS, "look") else {}
        frame.take(*VERBS, *WAYS, "hold")
    elif not named and frame.has("raise", "lower") and not frame.has(*_AIMING):
        up = frame.has("raise") != frame.has("less", "lowered")
        frame.take("raise", "lower", "up", "down", "higher", "lowered", "more", "less")
        factor = (
            factor_of(amount, up) if (amount := frame.amount("factor")) else (1.35 if up else 0.7) ** strength(frame)
        )
        settings["height"] = round(factor, 3)
    elif kind == "leg" and frame.has("step") and not frame.has(*VERBS, *_AIMING):
        frame.take(*PARTS)
        settings |= {"side": side} if side in SIDES and not frame.has(*QUALITIES) else {}
    elif (
        named
        or frame.has(*_AIMING, *VERBS)
        or _aims_a_limb(frame, parts_of(target or "it", script.draft), script.draft)
    ):
        if side == "other":
            script.call("change", target=target, side="other")
            frame = frame.without("side.other")
        settings["limb"] = tool_limb(change_limb(frame, script, target))

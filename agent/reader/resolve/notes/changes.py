"""A frame that changes what is there, as the settings of a `change`."""

from dataclasses import replace
from itertools import pairwise
from math import copysign

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve import clips
from lamogen.agent.reader.resolve.body.limbs import OF_A_HAND, TRUNK, part_of
from lamogen.agent.reader.resolve.groups import Group
from lamogen.agent.reader.resolve.notes.amounts import amounts
from lamogen.agent.reader.resolve.notes.joints import LESS, MORE, power_of
from lamogen.agent.reader.resolve.notes.limbs import change_limb, limb_meant, tool_limb
from lamogen.agent.reader.resolve.notes.poses import reworded
from lamogen.agent.reader.resolve.notes.stillness import still
from lamogen.agent.reader.resolve.script import Limb, Script, Settings, limb_kind
from lamogen.agent.reader.resolve.settings import (
    circle_m,
    delay_of,
    factor_of,
    heading,
    height_factor,
    qualities,
    side_of,
    span_of,
    strength,
    ways_of,
)
from lamogen.agent.reader.resolve.targets import beside, ids, now, parts_of, sinks, target_of, the_part
from lamogen.agent.reader.schema import ACTION, PARTS, QUALITIES, VERBS, WAYS
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import FEET, Layer, Part, Section, Track
from lamogen.tools.draft import Draft
from lamogen.tools.traits import extremes, flight_m, is_gesture, travels

_SWITCHES = {"noloop": "no loop", "inplace": "in place"} | {
    t: t for t in ("mirror", "reverse", "retake", "loop", "travel")
}
_OPPOSITE = {"forward": "backward", "backward": "forward"}
_TIMING = ("faster", "slower", "earlier", "later", "longer", "shorter", "count", "time", "num", "at")
_AIMING = ("to.", "level", "apart", "together", *OF_A_HAND)
_PLACING = (*_AIMING, "higher", "lowered", "wider", "narrower", "closer", "further")
_LIFTED_M, _LEANS_DEG = 0.3, 12
_EDGE = 0.4
"""The share of a single action that is its start, or its end."""
_POINTING = ("step", "bit", "very", "it", "all", "each", "nth", ACTION)
"""What these say holds for everything else that the frame says."""


def switches(frame: Frame, script: Script, target: str = "") -> None:
    for tag in frame.values(*_SWITCHES):
        script.call("change", do=_SWITCHES[tag], target=target * (tag in ("mirror", "reverse", "retake")))


def _upright(target: str, draft: Draft) -> bool:
    """Whether nothing is lifted and nothing sinks, as in a walk or a dance, so that "lower" is said of the hips."""
    parts = parts_of(target or "it", draft)
    dances = all((record := draft.library.find(part.name)) and record.category == "dance" for part in parts)
    standing = all(p.action.starts == p.action.ends == "stand" and not (p.side or flight_m(p.action)) for p in parts)
    return (standing or dances) and not sinks(parts) and all(extremes(p.action, FEET, 1)[1] < _LIFTED_M for p in parts)


def _height(frame: Frame, settings: Settings, draft: Draft) -> Frame:
    """Metres that are a jump's height, or a change in it, as a factor. Returns the frame without them."""
    if not (amount := frame.amount("tall") or (frame.amount("dist") if frame.has("higher", "lowered", "up") else None)):
        return frame
    part, by = the_part(draft, settings["target"], "height"), frame.find("higher", "lowered")
    relative = by and not amount.of_whole and by[0].compares
    metres = flight_m(part.action) + copysign(amount.value, frame.has("higher") - 0.5) if relative else amount.value
    settings |= {"target": part.id, "height": height_factor(part.name, part.action, metres)}
    return frame.without("tall", "dist", "higher", "lowered", "up")


def _turned_round(settings: Settings, draft: Draft) -> None:
    part = the_part(draft, settings["target"], "degrees")
    curved = isinstance(part, Section) and part.turn_deg
    if part.direction in _OPPOSITE and not curved and travels(part.action):
        settings |= {"target": part.id, "direction": _OPPOSITE[part.direction]}
    else:
        settings |= {"do": "mirror"} | ({"target": part.id} if curved or part.direction in SIDES else {})


def _has_variant(parts: list[Part], way: str, draft: Draft) -> bool:
    records = filter(None, (draft.library.find(part.name) for part in parts))
    return any(draft.library.variant(record, way) for record in records if record.direction != way)


def _directed(frame: Frame, settings: Settings, draft: Draft) -> None:
    if not (ways := ways_of(frame)):
        return
    if "opposite" in ways:
        _turned_round(settings, draft)
        return
    parts = parts_of(settings["target"], draft)
    turns = [one for one, other in pairwise(draft.current.sections) if one.name == "turn" and parts == [other]]
    if turns and parts[0].action.gait and {*ways} <= {*SIDES} and not frame.has("facing"):
        settings["target"] = turns[0].id  # It goes the way that it has turned.
    side = settings.get("side") or next((str(part.side) for part in parts if part.side in SIDES), "")
    upright = next((way for way in ways if way in ("up", "down")), "")
    if upright and (len(ways) > 1 or not _has_variant(parts, upright, draft)):
        ways.remove(upright)
        if not {"height", "depth"} & {*settings}:
            settings["height"] = round(1.35 ** (strength(frame) * (1 if upright == "up" else -1)), 3)
    settings |= heading(ways, side, any(travels(part.action) for part in parts) and "degrees" not in settings)
    if "around" in ways and "degrees" not in settings:
        settings["degrees"] = 180 if any(part.name == "turn" for part in parts) else 360


def _path(frame: Frame, script: Script, target: str) -> bool:
    """A shape is traced anew by the plan's gait, and the sides of one are changed all together."""
    legs = [part for part in parts_of(target, script.draft) if isinstance(part, Section) and part.action.gait]
    path = next((span.value for span in frame.find("path.") if span.value not in ("circle", "curve")), "")
    if len(legs) > 1 and not path and frame.has("side.each") and (far := frame.amount("dist")):
        frame.take("side.each")
        script.call("change", target=ids(legs), metres=far.value)
        return True
    if not (legs and path):
        return False
    frame.take("path.", "side.each", "each", "step")
    far, leg = frame.amount("dist"), legs[0]
    kept = {"metres": far.value} if far else {"count": leg.count, "metres": leg.distance_m, "seconds": leg.duration_s}
    olds = [part for part in script.draft.parts if part in legs or (part.name == "turn" and len(legs) > 1)]
    script.call("add", action=leg.name, where=f"after {olds[-1].id}", path=path, speed=leg.speed, **kept)
    script.call("arrange", target=ids(olds), to="remove")
    return True


def _curved(frame: Frame, settings: Settings, draft: Draft) -> None:
    """A gait's curve by its radius, and a straight one made a curve."""
    if frame.has("radius", "diameter") and not frame.has("angle"):
        part = the_part(draft, settings["target"], "degrees")
        settings |= {"target": part.id, "metres": circle_m(frame, getattr(part, "turn_deg", None) or 360)}
    if (path := frame.value("path.circle", "path.curve")) and "degrees" not in settings:
        part = the_part(draft, settings["target"], "degrees")
        settings |= {} if getattr(part, "turn_deg", None) else {"degrees": 360 if path == "circle" else 90}


def _throughout(frame: Frame, script: Script, target: str) -> bool:
    """For "keep it up the whole time", of a layer that has only part of it."""
    layers = [p for p in parts_of(target, script.draft) if isinstance(p, Layer) and (p.delay_s or p.duration_s)]
    if not (layers and frame.has("put.during")) or frame.has(*QUALITIES):
        return False
    frame.take("put.during", "up", "raise", *PARTS)
    script.call("change", target=layers[-1].id, delay=-layers[-1].delay_s or None, seconds=script.total_s)
    return True


def _as_usual(frame: Frame, settings: Settings, draft: Draft) -> None:
    if frame.take("normal"):
        part = the_part(draft, settings["target"])
        settings |= {"speed": 1 / part.speed} if part.speed != 1 and not part.manner else {"manner": "normal"}


def _only_the_side(frame: Frame, parts: list[Part], rejected: list[Frame]) -> bool:
    """Whether all that it says of a limb is which one does it."""
    side, told = side_of(frame), frame.has(*VERBS, *WAYS, *_PLACING)
    if side in ("other", "alternate") or (side == "each" and not told):
        return frame.has("too") or not frame.has(*_PLACING)
    if side in SIDES and any(side_of(each) in SIDES and side_of(each) != side for each in rejected):
        return True
    sized = frame.has(*QUALITIES) and not (frame.action and all(part.side not in (side, "both") for part in parts))
    return bool(side) and not (told or sized or frame.has(*_TIMING[6:] * (not frame.action and not frame.has("step"))))


def _aside_deg(part: Part, track: Track) -> float:
    return max(abs(end) for axis in (1, 2) for end in extremes(part.action, (track,), axis))


def _bends(frame: Frame, target: str, script: Script) -> Settings:
    """More or less of a bend that names no part is more or less of an action that is one."""
    parts = parts_of(target or "it", script.draft)
    tracks: tuple[Track, ...] = ("torso", "head")
    sideways = [limb for limb in tracks if all(_aside_deg(part, limb) > _LEANS_DEG for part in parts)]
    kind = "size" if sideways else "depth" * (frame.has("bend") and not frame.has(*PARTS) and sinks(parts))
    if not (kind and frame.has(*MORE, *LESS)):
        return {}
    power = power_of(frame)
    frame.take("bend", "tilt", "chest", "head", *MORE, *LESS)
    return {kind: round(1.3**power, 3)} | ({"limb": "head"} if sideways == ["head"] else {})


def _limb(frame: Frame, script: Script, settings: Settings, rejected: list[Frame]) -> None:
    """Where a limb goes is changed by calls of its own. The settings get the limb, if its timing or side changes."""
    target, side = settings["target"], side_of(frame)
    parts, named = parts_of(target, script.draft), frame.has(*PARTS, *OF_A_HAND, "look", "tilt", "twist")
    kind = limb_kind(part_of(frame))
    if side == "each" and {*SIDES} <= {part.side for part in parts if part.name == parts[-1].name}:
        frame.take(*PARTS)  # Both sides have their own already.
        settings["target"] = ids([part for part in parts if part.name == parts[-1].name])
    elif side in SIDES and not frame.has(*PARTS) and frame.has(*QUALITIES) and {*SIDES} <= {p.side for p in parts}:
        settings["target"] = ids([part for part in parts if part.side == side])
    elif (
        not (frame.has(*WAYS, "angle") or part_of(frame) not in ("chest", "head"))
        and frame.has("bend", "tilt")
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
    return bool(ways) and limbs and not (frame.has("step", "go") or _has_variant(parts, ways[0], draft))


def _target(group: Group, draft: Draft) -> str:
    scope = next((each for each in group.linked("while") if each.op == "ref"), None)
    own = beside(group.main, target_of(group.main, draft, group.others), group.others, draft)
    target = (target_of(scope, draft) if scope else "") or own
    if not target and len(draft.current.sections) > 1 and not group.main.has("hold", "ev.", *PARTS):
        target = {"start": "first", "end": "last"}.get(group.main.value("put.start", "put.end"), "")
    looks = [part for part in draft.parts if "head" in part.action.tracks and is_gesture(part.action)]
    if not target and looks and group.main.has("hold") and group.main.take("look"):
        return looks[-1].id
    if not target and group.main.has("hold") and not group.main.has("ev.", *PARTS):
        still_ = [
            part for part in draft.parts if isinstance(part, Section) and (part.action.held or not part.action.tracks)
        ]
        target = ids(([part for part in still_ if part.id in draft.focus] or still_)[-1:])
    for rejected in group.linked("instead"):
        target = target or (target_of(rejected, draft) if rejected.action else "")
        rejected.taken.update(rejected.spans)
    return target


def _sooner(delay_s: float, script: Script, target: str) -> bool:
    """What follows a gait comes earlier by that gait's taking fewer steps."""
    sections, first = script.draft.current.sections, parts_of(target or "it", script.draft)[0]
    before = next((one for one, other in pairwise(sections) if other is first), None)
    if delay_s >= 0 or not (before and before.action.gait) or is_gesture(first.action):
        return False
    steps, length_s = now(script.draft, before, "count"), now(script.draft, before, "seconds")
    script.call("change", target=before.id, more=-min(max(round(-delay_s * steps / length_s), 1), int(steps) - 1))
    return True


def _settings(frame: Frame, script: Script, settings: Settings) -> None:
    draft = script.draft
    if (delay_s := delay_of(frame, script)) is not None:
        frame = frame.without("time")
        settings |= (
            {} if "limb" not in settings and _sooner(delay_s, script, settings["target"]) else {"delay": delay_s}
        )
    if (
        len(draft.current.sections) == 1
        and frame.has("faster", "slower")
        and (edge := frame.value("put.start", "put.end"))
    ):
        settings |= {"to_s": _EDGE * script.total_s} if edge == "start" else {"from_s": (1 - _EDGE) * script.total_s}
    if not clips.started_at(frame, script, settings) and (span := span_of(frame, script)) != (None, None):
        settings |= {"from_s": span[0] or 0, "to_s": span[1]}
    frame = _height(frame, settings, draft)
    sizes = qualities(frame)
    amounts(frame, script, settings, sizes)
    _curved(frame, settings, draft)
    if sizes.get("height", 1) < 1 and "limb" not in settings and sinks(parts_of(settings["target"] or "it", draft)):
        sizes["depth"] = 1 / sizes.pop("height") ** 0.6
    settings |= {name: round(factor, 3) for name, factor in sizes.items()}
    _directed(frame, settings, draft)
    _as_usual(frame, settings, draft)
    if manner := frame.value("m."):
        settings["manner"] = manner
    if "limb" in settings and frame.take("mirror"):
        settings["do"] = "mirror"
    if frame.has("mirror") or settings.get("do") == "mirror":
        settings.pop("direction", None), settings.pop("side", None)


def _passes(target: str, draft: Draft) -> bool:
    """Whether it goes down or up and comes back by itself, so that to hold it is to stop it there."""
    part, *others = parts_of(target or "it", draft)
    action = part.action
    return not (others or action.held or action.gait) and (sinks([part]) or extremes(action, FEET, 1)[1] > _LIFTED_M)


def change(group: Group, script: Script) -> None:
    frame, calls, target = group.main, len(script.calls), _target(group, script.planned)
    if _throughout(frame, script, target) or _path(frame, script, target):
        return
    if not (frame := reworded(frame, script, target)).spans and len(script.calls) > calls:
        return
    frame.take("put.instead", "put.during", "facing", "thing")
    if clips.phased(frame.plus(span for each in group.linked("while") for span in each.find("ev.")), script, target):
        return
    if (
        frame.has("time")
        and frame.says_only("hold", "time", *_POINTING)
        and frame.has("hold")
        and _passes(target, script.draft)
    ):
        at = "bottom" if sinks(parts_of(target or "it", script.draft)) else "top"
        clips.phased(frame.plus([Span(f"ev.{at}", "")]), script, target or "it")
        return
    if frame.has("cycle"):
        clips.cycle(frame, script, target)
    settings: Settings = {"target": target}
    if frame.says_only("lowered", "to.floor", *_POINTING) and frame.has("lowered") and _upright(target, script.draft):
        frame = frame.without("to.floor").plus([Span("pelvis", "")])
    _limb(frame, script, settings, group.linked("instead"))
    frame = replace(frame, spans=tuple(s for s in frame.spans if s not in frame.taken or s.tag in _POINTING))
    _settings(frame, script, settings)
    if settings.keys() - {"target", "limb", "from_s", "to_s"}:
        script.call("change", **settings)
    elif "from_s" in settings:
        frame.taken.difference_update(frame.find("at", "until", "first", "last"))
    switches(frame.without("mirror") if "do" in settings else frame, script, target)
    frame.take("step", "hold")
    if len(script.calls) == calls and not (frame.left_over or script.several):
        raise UserError(f'I do not see what "{frame.text}" should change.')

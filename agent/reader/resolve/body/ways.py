"""A frame's directions, landmarks and sizes, as a move's terms have them."""

from dataclasses import replace

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.script import Limb
from lamogen.agent.reader.schema import RELATIONS
from lamogen.generator.body.skeleton import SIDES

FLAT_WAYS = ("forward", "back", "left", "right", "out", "in")
_OPPOSED = ({"left", "right"}, {"up", "down"}, {"forward", "back"}, {"in", "out"})
_SPOTS = {"head": "crown", "backhead": "back of head", "upperback": "upper back", "back": "lower back"}
_SPOTS |= {"upperarm": "upper arm"}
_LEVELS = ("shoulder", "chest", "waist", "hip", "knee", "eye", "belly", "ribs", "head")
"""A hand that is raised or lowered to one of these goes to its height, and to any other landmark it goes to touch."""
_BEHIND = {"back": "on lower back, knuckles", "head": "on back of head", "nape": "on nape"}
_ABOVE_THE_HIPS = ("chest", "chin", "belly", "ribs", "shoulder", "nose", "head", "heart")


def size_of(frame: Frame, distances: bool = True) -> str:
    """Degrees, centimetres, "small", "big" or "". A share, as in "halfway", only makes it small."""
    if len(ends := frame.find("angle")) == 2 and ends[0].amount and not ends[0].amount.value:  # "From 0 to 120°."
        frame.taken.add(ends[0])
        frame = replace(frame, spans=tuple(span for span in frame.spans if span is not ends[0]))
    if angle := frame.amount("angle"):
        vague = angle.unit == "share" or not angle.stated
        return (
            ("small" if angle.value < 1 else "big")
            if vague
            else f"{angle.value * (360 if angle.unit == 'turns' else 1):g}"
        )
    if distances and (far := frame.amount("dist", "tall", "diameter", "radius")) and far.stated:
        return f"{100 * far.value * (1 + frame.has('radius')):g} cm"
    if frame.has("higher") and not frame.has("less"):
        return "big" * bool(frame.take("very", "bit")[:1] and frame.has("very"))
    small = frame.take("bit", "smaller", "shallower") or frame.amount("factor")
    return "small" if small else "big" if frame.take("very", "bigger", "deeper") else ""


def spin_of(frame: Frame) -> str:
    return {"cw": "clockwise", "ccw": "counterclockwise"}.get(frame.value("cw", "ccw"), "")


def ways_of(frame: Frame, verb: str = "") -> list[str]:
    """Two if they are opposed, and otherwise at most one, which may be a diagonal."""
    ways, diagonal = frame.values(*FLAT_WAYS, "up", "down"), frame.take("diagonal")
    if opposed := next((pair for pair in _OPPOSED if pair <= {*ways}), None):
        return [way for way in ways if way in opposed][: 1 if verb and "up" in opposed else 2]
    flat, level = [way for way in ways if way in FLAT_WAYS], [way for way in ways if way not in FLAT_WAYS]
    if len(flat) > 1 and not diagonal:  # "Out in front" is only in front.
        flat = [way for way in flat if way != "out"]
    if flat or diagonal:
        level = level or [{"higher": "up", "lowered": "down"}[tag] for tag in frame.values("higher", "lowered")]
    if flat and not diagonal and (verb, level) in (("raise", ["up"]), ("lower", ["down"])):
        level = []  # "Up to the side" only says that it rises to get there.
    if diagonal and level:
        flat = flat or ["out"]
    elif diagonal and len(flat) < 2:
        flat = [*flat, "out"] if flat[:1] in (["forward"], ["back"]) else ["forward", *(flat or ["out"])]
    return [" ".join([*flat, *level])] if flat or level else []


def _name(spot: Span) -> str:
    side = f"{spot.side.replace('other', 'opposite')} " * (spot.side not in ("", "both"))
    return side + _SPOTS.get(spot.value, spot.value)


def _level(frame: Frame, limb: Limb) -> str:
    """With no landmark."""
    if frame.take("level") and not frame.has(*FLAT_WAYS):
        if limb.part == "forearm":
            return "forward"
        return f"at {'shoulder' if limb.kind == 'arm' else 'hip'} height"
    height = None if frame.has("higher", "lowered") else frame.amount("tall")
    return f"at {height.value:g} m" if height else ""


def spot_of(frame: Frame, limb: Limb, verb: str) -> str:
    """The term for where on the body, or at what height, an arm or a leg goes."""
    if not (spots := frame.find("to.")):
        return _level(frame, limb)
    spot, relation = spots[-1] if frame.has("level") else spots[0], frame.value(*RELATIONS)
    frame.taken.update(each for each in spots if each.tag == spot.tag)
    if spot.value == "body" or (limb.part == "elbow" and spot.value in ("ribs", "waist")):
        frame.take("closer")
        return "down" if limb.part == "elbow" else "further" if frame.take("further") else "rest"
    if spot.value == "thigh" and limb.kind == "leg" and frame.has("level"):
        return _level(frame, limb)
    if spot.value == "hand" and limb.side == "both":
        return "together"
    if spot.value == "floor":
        frame.take("fingertip")
        return "" if limb.kind == "leg" else "down" if frame.has("shape.point") or relation else "on floor"
    if limb.part == "knee" and spot.value in _ABOVE_THE_HIPS:
        return "forward 120"
    lifted = verb in ("raise", "lower") or frame.has("up", "higher", "lowered")
    of_height = limb.part in ("arm", "leg", "knee", "elbow", "foot") or spot.value in _LEVELS
    rises_to = not relation and lifted and of_height and spot.side not in (*SIDES, "other")
    if relation == "level" or frame.take("level") or rises_to or (relation == "above" and limb.part == "leg"):
        return f"at {_name(spot)} height"
    if (relation, spot.value, verb) == ("behind", "back", "straighten"):
        return "back"
    if relation == "behind" and spot.value in _BEHIND:
        return _BEHIND[spot.value]
    if frame.has("cross") and limb.side == "both" and not relation and limb.kind == "arm":
        return f"on opposite {'shoulder' if spot.value in ('chest', 'heart') else _SPOTS.get(spot.value, spot.value)}"
    if (relation, spot.value, limb.part) == ("above", "head", "arm"):
        return "up"
    relation = relation or ("near" if frame.take("closer") else "on")
    return f"{relation.replace('front', 'before')} {_name(spot)}"

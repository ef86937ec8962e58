"""The terms for the head, the chest and the pelvis."""

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.resolve.body.ways import size_of, spin_of, ways_of
from lamogen.agent.reader.resolve.settings import side_of
from lamogen.agent.reader.schema import PARTS, RELATIONS
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.moves.words import ANGLES, REPEATING

_KINDS = {"twist": "turn", "look": "turn", "tilt": "tilt", "bend": "tilt", "lower": "tilt", "shift": "shift"}
_USUAL_WAYS = {"raise": "up", "lower": "down", "bend": "forward", "tilt": "forward"}


def _towards(frame: Frame, part: str, verb: str) -> list[str]:
    """By its directions, or failing those by whatever else has a side or a level."""
    if ways := ways_of(frame):
        both = verb != "tilt" or frame.has("return", "side.each", "side.alt")
        return [side for way in ways for side in (SIDES if way == "out" and both else [way.replace("out", "left")])]
    if side_of(frame) in ("alternate", "each"):
        return list(SIDES)
    said = [{"cw": "right", "ccw": "left"}[tag] for tag in frame.values("cw", "ccw")]
    said += [side for span in frame.find(*PARTS, "side.", "to.") if (side := span.side or span.value) in SIDES]
    said += [{"higher": "up"}.get(tag, "down") for tag in frame.values("higher", "lowered")]
    if said or frame.has("to."):
        return said[:1] or ["left" if frame.has("to.shoulder") else "down"]
    if verb in _USUAL_WAYS:
        return ["left" if (part, verb) == ("head", "tilt") else _USUAL_WAYS[verb]]
    return list(SIDES) if frame.take("around") or (verb in _KINDS and not frame.has("goal")) else []


def trunk_terms(frame: Frame, part: str, verb: str) -> list[str]:
    """One for each pose."""
    if repeats := frame.value(*REPEATING):
        frame.take("around", "return")
        way = [each.replace("out", "left") for each in ways_of(frame)[:1]]
        return [" ".join([repeats, *way, spin_of(frame), size_of(frame)])]
    frame.take(verb)
    if frame.has("facing") and part != "head" and not verb:
        frame.take("forward")
        return ["rest"]
    ways, size = _towards(frame, part, verb), size_of(frame, distances=verb in ("shift", "") or part == "pelvis")
    over = frame.take("to.") and frame.has("to.shoulder") and part == "head"
    level = frame.has("level")
    frame.take(*RELATIONS)
    if over:
        return [f"turn {ways[0]} 80" if verb in ("look", "twist") else f"tilt {ways[0]}"]
    if part == "head" and (level or (verb in ("look", "twist", "") and ways == ["forward"] and not size)):
        return ["level"]
    if verb == "look" and ways == ["back"]:
        return ["turn left 85"]
    if verb in ANGLES:
        return [f"turn {ways[0]} {size}" if verb == "rotation" and ways else f"{verb} {size}"]
    if verb in ("relax", "straighten") and ways in ([], ["up"], ["back"], ["forward"]):
        return ["rest"]
    if part == "chest" and (level or (verb, ways) == ("raise", ["up"])):
        return ["forward 85" if level else "back 12"]
    kind = "shift" if "cm" in size else _KINDS.get(verb, "")
    kind = "" if (kind, part) == ("shift", "pelvis") else kind
    return [f"{kind * (kind == 'shift' or way not in ('up', 'down'))} {way} {size}" for way in ways]

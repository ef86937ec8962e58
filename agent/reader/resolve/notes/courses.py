"""Notes on which way an action goes, and along what path."""

from itertools import pairwise

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.resolve.script import Script, Settings
from lamogen.agent.reader.resolve.settings import (
    circle_m,
    heading,
    strength,
    ways_of,
)
from lamogen.agent.reader.resolve.targets import ids, parts_of, the_part
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.labanlite.model.plan import Part, Section
from lamogen.tools.draft import Draft
from lamogen.tools.traits import travels

_OPPOSITE = {"forward": "backward", "backward": "forward"}


def _turned_round(settings: Settings, draft: Draft) -> None:
    part = the_part(draft, settings["target"], "degrees")
    curved = isinstance(part, Section) and part.turn_deg
    if part.direction in _OPPOSITE and not curved and travels(part.action):
        settings |= {"target": part.id, "direction": _OPPOSITE[part.direction]}
    else:
        settings |= {"do": "mirror"} | ({"target": part.id} if curved or part.direction in SIDES else {})


def has_variant(parts: list[Part], way: str, draft: Draft) -> bool:
    records = filter(None, (draft.library.find(part.name) for part in parts))
    return any(draft.library.variant(record, way) for record in records if record.direction != way)


def directed(frame: Frame, settings: Settings, draft: Draft) -> None:
    if not (ways := ways_of(frame)):
        return
    if "opposite" in ways:
        _turned_round(settings, draft)
        return
    parts = parts_of(settings["target"], draft)
    if ways == ["back"] and all(part.name == "turn" for part in parts):
        settings["degrees"] = 180
        return
    turns = [one for one, other in pairwise(draft.current.sections) if one.name == "turn" and parts == [other]]
    if turns and parts[0].action.gait and {*ways} <= {*SIDES} and not frame.has("facing"):
        settings["target"] = turns[0].id  # It goes the way that it has turned.
    side = settings.get("side") or next((str(part.side) for part in parts if part.side in SIDES), "")
    upright = next((way for way in ways if way in ("up", "down")), "")
    if upright and (len(ways) > 1 or not has_variant(parts, upright, draft)):
        ways.remove(upright)
        if not {"height", "depth"} & {*settings}:
            settings["height"] = round(1.35 ** (strength(frame) * (1 if upright == "up" else -1)), 3)
    settings |= heading(ways, side, any(travels(part.action) for part in parts) and "degrees" not in settings)
    if "around" in ways and "degrees" not in settings:
        settings["degrees"] = 180 if any(part.name == "turn" for part in parts) else 360


def retraced(frame: Frame, script: Script, target: str) -> bool:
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


def curved(frame: Frame, settings: Settings, draft: Draft) -> Frame:
    """A gait's curve by its radius, and a straight one made a curve. Returns the frame without that one's side."""
    if frame.has("radius", "diameter") and not frame.has("angle"):
        part = the_part(draft, settings["target"], "degrees")
        settings |= {"target": part.id, "metres": circle_m(frame, getattr(part, "turn_deg", None) or 360)}
    if (path := frame.value("path.circle", "path.curve")) and "degrees" not in settings:
        part = the_part(draft, settings["target"], "degrees")
        if not getattr(part, "turn_deg", None):
            degrees = 360 if path == "circle" else 45 if frame.take("bit") else 90
            settings["degrees"] = -degrees if frame.has("right", "cw") else degrees
            return frame.without(*SIDES, "cw", "ccw")
    return frame

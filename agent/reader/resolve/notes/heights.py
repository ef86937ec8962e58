"""Notes on how high or low the whole body goes."""

from math import copysign

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.resolve.script import Settings
from lamogen.agent.reader.resolve.settings import (
    height_factor,
)
from lamogen.agent.reader.resolve.targets import parts_of, sinks, the_part
from lamogen.generator.labanlite.model.plan import FEET
from lamogen.tools.draft import Draft
from lamogen.tools.traits import extremes, flight_m

_LIFTED_M, _RISEN_M = 0.3, 0.04


def is_upright(target: str, draft: Draft) -> bool:
    """Whether nothing is lifted and nothing sinks, as in a walk or a dance, so that "lower" is said of the hips."""
    parts = parts_of(target or "it", draft)
    dances = all((record := draft.library.find(part.name)) and record.category == "dance" for part in parts)
    standing = all(p.action.starts == p.action.ends == "stand" and not (p.side or flight_m(p.action)) for p in parts)
    return (standing or dances) and not sinks(parts) and all(extremes(p.action, FEET, 1)[1] < _LIFTED_M for p in parts)


def jump_height(frame: Frame, settings: Settings, draft: Draft) -> Frame:
    """Metres that are a jump's height, or a change in it, as a factor. Returns the frame without them."""
    if not (amount := frame.amount("tall") or (frame.amount("dist") if frame.has("higher", "lowered", "up") else None)):
        return frame
    part, by = the_part(draft, settings["target"], "height"), frame.find("higher", "lowered")
    relative = by and not amount.of_whole and by[0].compares
    metres = flight_m(part.action) + copysign(amount.value, frame.has("higher") - 0.5) if relative else amount.value
    settings |= {"target": part.id, "height": height_factor(part.name, part.action, metres)}
    return frame.without("tall", "dist", "higher", "lowered", "up")


def extreme_of(target: str, draft: Draft) -> str:
    """The moment at which to stop one that goes somewhere and comes back by itself. Any other has none."""
    part, *others = parts_of(target or "it", draft)
    action = part.action
    if others or action.stays or action.gait or not action.tracks:
        return ""
    if sinks([part]):
        return "bottom"
    rises = extremes(action, FEET, 1)[1] > _LIFTED_M or extremes(action, ("pelvis",), 0)[1] > _RISEN_M
    return "top" if rises else "reach" * (action.count == 1 and bool(part.side))

"""A frame's sides, directions, qualities and amounts, as the tools' settings."""

from math import radians

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.parse.amounts import Amount
from lamogen.agent.reader.resolve.script import Refused, Script, Settings
from lamogen.agent.reader.schema import PARTS, WAYS
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Action
from lamogen.generator.moves.words import ARM_PARTS, LEG_PARTS
from lamogen.tools.traits import flight_m

FACTORS = {
    "faster": ("speed", 1.38), "slower": ("speed", 0.72), "higher": ("height", 1.35), "lowered": ("height", 0.7),
    "deeper": ("depth", 1.25), "shallower": ("depth", 0.7), "wider": ("width", 1.35), "narrower": ("width", 0.7),
    "bigger": ("size", 1.3), "smaller": ("size", 0.72), "longer": ("length", 1.5), "shorter": ("length", 0.65),
    "further": ("reach", 1.4), "closer": ("reach", 0.7),
    "stronger": ("force", 1.6), "lighter": ("force", 0.62), "snappier": ("snap", 1.6), "smoother": ("snap", 0.62),
    "windup": ("anticipation", 1.7),
}  # fmt: skip
"""What each quality multiplies. "length" and "reach" are for the caller to make sense of."""
LAME = ("limping", "dragging")
"""These manners spare the right leg, until they are mirrored."""
_LOWEST_JUMP_M, _HIGHEST_JUMP_M = 0.07, 1.0
_DEGREE = 1.55
_WAY_ROUND = {"cw": "right", "ccw": "left"}


def strength(frame: Frame) -> float:
    """How much of the usual change is wanted."""
    return {"bit": 0.5, "very": 1.7}.get(frame.value("bit", "very"), 1.0)


def factor_of(amount: Amount, grows: bool) -> float:
    """ "Twice as", "half" and "20%". A share lessens, whichever way it is put: "half speed", "slower by half"."""
    if amount.unit == "percent" and amount.of_whole:
        return amount.value / 100
    if amount.unit == "percent":
        return 1 + amount.value / 100 if grows else max(1 - amount.value / 100, 0.05)
    if amount.value <= 0:
        raise UserError("A factor must be above 0.")
    return amount.value if grows or amount.value < 1 else 1 / amount.value


def qualities(frame: Frame) -> dict[str, float]:
    """Factors, by what they multiply."""
    found: dict[str, float] = {}
    for tag in frame.values(*FACTORS):
        kind, usual = FACTORS[tag]
        amount = frame.amount("factor")
        power = strength(frame) * (-1 if frame.has("less") and usual > 1 and not frame.has("count") else 1)
        frame.taken.update(span for span in frame.find("more", "less") if not (span.plural or frame.has("count")))
        if frame.has("step") and kind in ("size", "length", "reach") and not (kind != "size" and frame.has("count")):
            kind, power = "stride", 0.8 * power
        found[kind] = factor_of(amount, usual**power > 1) if amount else usual**power
    return found


def manner_of(frame: Frame) -> Settings:
    """With its degree. Less of a manner is only of one that is there."""
    if not (manner := frame.value("m.")):
        return {}
    if frame.has(*FACTORS, "count", "step") or not frame.has("bit", "very", "more", "less"):
        return {"manner": manner}
    way = frame.value("more", "less")
    power = strength(frame) * (1 if way == "more" else -1) if way else 2 * (strength(frame) > 1) - 1
    return ({} if way == "less" else {"manner": manner}) | {"degree": round(_DEGREE**power, 3)}


def positive(value: float, what: str) -> float:
    if value <= 0:
        raise UserError(f"{value:g} {what} is nothing to animate. Give a number above 0.")
    return value


def whole(count: float, in_steps: bool = False) -> int:
    """Half a step more only closes the feet."""
    if positive(count, "times") % 1 and not (in_steps and count > 1 and count % 1 == 0.5):
        raise UserError(f"I can do a whole number of steps or repeats, and {count:g} is not one.")
    return int(min(count, 1e15))


def length_of(frame: Frame, script: Script) -> Settings:
    if not (amount := frame.amount("time")):
        return {}
    if amount.unit == "beats" or (script.unit == "beats" and not amount.unit):
        script.unit = "beats"
        return {"beats": positive(amount.value, "counts")}
    return {"seconds": positive(script.seconds(amount), "seconds")}


def degrees_of(frame: Frame) -> float | None:
    """Of a turn or a curve, with no sign but its own."""
    circles = (span.amount for span in frame.find("path.circle") if span.amount and span.amount.value != 1)
    amount = frame.amount("angle") or next(circles, None)
    if not amount:
        return None
    return amount.value * (360 if amount.unit in ("share", "turns") or not amount.stated else 1)


def circle_m(frame: Frame, degrees: float) -> float | None:
    radius, across = frame.amount("radius"), frame.amount("diameter")
    return radians(abs(degrees)) * (radius.value if radius else across.value / 2) if radius or across else None  # type: ignore[union-attr]


def ways_of(frame: Frame) -> list[str]:
    return [_WAY_ROUND.get(way, way) for way in frame.values(*WAYS)]


def side_of(frame: Frame) -> str:
    """As the tools name them, or "". Of "alternating, left first", it is "alternate"."""
    limbs = [span for span in frame.find(*PARTS) if span.tag in (*ARM_PARTS, *LEG_PARTS)]
    said = [*frame.values("side."), *(span.side for span in limbs if span.side)]
    for tag, side in (("each", "each"), ("alt", "alternate"), ("other", "other"), ("both", "both")):
        if tag in said:
            return side
    if {*SIDES} <= {*said}:
        return "alternate"
    return said[0] if said else "both" * any(span.plural for span in limbs)


def first_side(frame: Frame) -> str:
    """The left or right that is said first, of a limb."""
    said = (span.value if span.tag.startswith("side.") else span.side for span in frame.find("side.", *PARTS))
    return next((side for side in said if side in SIDES), "")


def heading(ways: list[str], side: str, goes: bool) -> Settings:
    """The direction, and the bearing of what `goes` along a diagonal."""
    lateral = next((way for way in ways if way in SIDES), None)
    along = next((way.replace("back", "backward") for way in ways if way in ("forward", "back")), None)
    upright = next((way for way in ways if way in ("up", "down")), None)
    if "out" in ways and not along:
        lateral = lateral or (side if side in SIDES else "left")
    if goes and ("diagonal" in ways or (lateral and along and "out" not in ways)):
        swing = (45 if lateral != "right" else -45) * (-1 if along == "backward" else 1)
        return {"bearing": swing, "direction": along or "forward"}
    return {"direction": way} if (way := lateral or along or upright) else {}


def height_factor(name: str, action: Action, metres: float) -> float:
    """The `height` setting that makes a jump so high."""
    if not (now_m := flight_m(action)):
        raise Refused(f'Only a jump takes a height in metres. For the {name}, say "higher" or "lower".')
    if metres > _HIGHEST_JUMP_M:
        raise Refused(f"No body can do that: the limit for a jump from standing is {_HIGHEST_JUMP_M:g} m.")
    return max(metres, _LOWEST_JUMP_M) / now_m


def span_of(frame: Frame, script: Script) -> tuple[float | None, float | None]:
    """When it starts and ends, in seconds, as far as it says."""
    if first := frame.amount("first"):
        return 0, script.seconds(first)
    if last := frame.amount("last"):
        return max(script.total_s - script.seconds(last), 0), None
    at, until = frame.amount("at"), frame.amount("until")
    if not until and not frame.has("ev."):
        frame.take("until")  # "To the end."
    if at and at.more and not until:
        until = at._replace(value=abs(at.more[0]))
    if at and until and not at.unit:
        at = at._replace(unit=until.unit)
    return at and script.seconds(at), until and script.seconds(until)


def delay_of(frame: Frame, script: Script) -> float | None:
    """Of "later" and "two seconds earlier"."""
    if not (way := frame.value("earlier", "later")):
        return None
    amount = frame.amount("time")
    return (script.seconds(amount) if amount else strength(frame)) * (1 if way == "later" else -1)

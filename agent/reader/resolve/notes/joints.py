"""Notes on a limb that has no pose of its own to aim anew, as an `adjust` of a joint's angle all through."""

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.resolve.body.limbs import TRUNK
from lamogen.agent.reader.resolve.script import Limb, Settings
from lamogen.agent.reader.resolve.settings import FACTORS, factor_of, strength
from lamogen.agent.reader.schema import WAYS
from lamogen.generator.body.skeleton import SIDES

MORE, LESS = ("more", "bigger", "deeper", "further", "wider"), ("less", "smaller", "shallower")
SAME = {"raise": "higher", "up": "higher", "lower": "lowered", "down": "lowered", "deeper": "lowered"}
SAME |= dict.fromkeys(("out", "apart", "further"), "wider") | dict.fromkeys(("in", "narrower", "together"), "closer")
"""Tags that come to the same in a note."""
_TURNED = {
    "wrist": {"bend": ("wrist_flexion", 25), "straighten": ("wrist_flexion", -20)},
    "shoulder": {"higher": ("collar_elevation", 12), "lowered": ("collar_elevation", -8)}
    | {"forward": ("collar_protraction", 10), "back": ("collar_protraction", -10)},
    "elbow": {"higher": ("shoulder_abduction", 25), "lowered": ("shoulder_abduction", -20)},
    "arm": {"bend": ("elbow_flexion", 35), "straighten": ("elbow_flexion", -25)}
    | {"wider": ("shoulder_abduction", 20), "closer": ("shoulder_abduction", -12)}
    | {"higher": ("shoulder_flexion", 25), "lowered": ("shoulder_flexion", -20)}
    | {"forward": ("shoulder_flexion", 25), "back": ("shoulder_flexion", -20)},
    "leg": {"bend": ("knee_flexion", 20), "straighten": ("knee_flexion", -15)}
    | {"turnout": ("hip_rotation", 18), "turnin": ("hip_rotation", -18)},
    "pelvis": {"lowered": ("knee_flexion", 25), "higher": ("knee_flexion", -15)},
    "chest": dict.fromkeys(("forward", "bend", "tilt", "lowered"), ("trunk_flexion", 16))
    | {"back": ("trunk_flexion", -16), "straighten": ("trunk_flexion", -10), "higher": ("trunk_flexion", -12)}
    | {"left": ("trunk_bend", 14), "right": ("trunk_bend", -14)},
    "head": dict.fromkeys(("bend", "lowered", "forward"), ("neck_flexion", 15))
    | dict.fromkeys(("higher", "back"), ("neck_flexion", -15)),
}
"""For a part and what is said of it: the angle, and the degrees that are usually added."""
_SWUNG = {
    "shoulder": dict.fromkeys(("swing", "twist"), ("trunk_rotation", 1.8)),
    "arm": {"swing": ("shoulder_flexion", 1.6)},
    "leg": {"swing": ("hip_flexion", 1.25)},
    "pelvis": {"swing": ("hip_abduction", 1.7), "twist": ("hip_rotation", 1.7)},
    "chest": {"swing": ("trunk_bend", 1.8), "twist": ("trunk_rotation", 1.8)},
}
"""The angle, and what its swing is usually multiplied by."""


def power_of(frame: Frame) -> float:
    """How much of the usual change is wanted. "Less" takes away no more than "more" adds."""
    return -min(strength(frame), 1) if frame.has(*LESS) else strength(frame)


def channel_of(limb: Limb, channel: str) -> str:
    return f"{limb.side}_" * (limb.side in SIDES and not channel.startswith("trunk")) + channel


def _swing(frame: Frame, limb: Limb) -> Settings | None:
    table = _SWUNG.get(limb.part) or _SWUNG.get(limb.kind, {})
    verb = next((span.tag for span in frame.find(*table)), "")
    if not verb or not (frame.has(*MORE, *LESS, "narrower", "factor") or frame.op != "change") or frame.has(*SIDES):
        return None
    (channel, usual), power = table[verb], -strength(frame) if frame.has("narrower") else power_of(frame)
    frame.take(verb, *MORE, *LESS, "narrower", "forward", "back")
    scale = factor_of(amount, power > 0) if (amount := frame.amount("factor")) else usual**power
    return {"channel": channel_of(limb, channel), "scale": round(scale, 2)}


def _by(frame: Frame, limb: Limb, tag: str, usual: float) -> Settings:
    power = power_of(frame)
    if angle := frame.amount("angle"):
        relative = frame.has(*MORE, *LESS, *FACTORS) or tag != "bend" or limb.part in TRUNK
        return {"degrees": abs(angle.value) * (1 if usual * power > 0 else -1)} if relative else {"fixed": angle.value}
    if tag == "straighten" and limb.part not in TRUNK and not frame.has(*MORE, *LESS, "bit"):
        return {"fixed": 0} if limb.kind == "arm" else {"scale": 0.35}
    if tag == "bend" and power < 0 and limb.kind == "leg":
        return {"scale": round(0.6**-power, 2)}
    return {"degrees": round(usual * power, 1)}


def adjustment_of(frame: Frame, limb: Limb) -> Settings | None:
    if swung := _swing(frame, limb):
        return swung
    if frame.has("twist"):
        if limb.part not in ("chest", "head") or not (side := frame.value(*SIDES)):
            return None
        frame.take("twist", *MORE, *LESS)
        channel = "trunk_rotation" if limb.part == "chest" else "neck_rotation"
        return {"channel": channel} | _by(frame, limb, "twist", 20 if side == "left" else -20)
    tags, table = [span.tag for span in frame.spans], _TURNED.get(limb.kind, {}) | _TURNED.get(limb.part, {})
    tags = [
        *(tag for tag in tags if tag in WAYS and limb.part == "chest"),
        *tags,
        *(SAME.get(each, "") for each in tags),
    ]
    if not (tag := next((each for each in tags if each in table), "")):
        return None
    frame.take(tag, *(each for each, same in SAME.items() if same == tag), *MORE, *LESS, "hold", "swing")
    frame.take(*("tilt", "bend", "look", "down", "up") * (limb.part in TRUNK), *("lowered", "down") * (tag == "bend"))
    frame.take(*["to."] * (tag in ("closer", "wider", "lowered")))
    return {"channel": channel_of(limb, table[tag][0])} | _by(frame, limb, tag, table[tag][1])

"""The terms for an arm or a leg, and a frame's poses."""

import re
from dataclasses import dataclass, field

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.resolve.body.limbs import TRUNK
from lamogen.agent.reader.resolve.body.trunk import trunk_terms
from lamogen.agent.reader.resolve.body.ways import size_of, spin_of, spot_of, ways_of
from lamogen.agent.reader.resolve.script import Limb
from lamogen.agent.reader.schema import WAYS
from lamogen.generator.body.skeleton import other_side
from lamogen.generator.moves.words import ANGLES, REPEATING

_OF_ANKLES = {"pointed": "pointed", "flexed": "flexed", "turnout": "turned out", "turnin": "turned in"}
_OF_FORM = re.compile("straight|pointed|flexed|turned")
"""These terms leave a limb where it is."""
_NUDGES = {"lowered": "lower", "deeper": "lower"} | {t: t for t in ("higher", "wider", "narrower", "further", "closer")}
_BENDS_DEG = {("arm", "small"): 45, ("leg", "small"): 35, ("arm", "big"): 140, ("leg", "big"): 110}
_RAISED_DEG = {("arm", "small"): 45, ("leg", "small"): 30, ("leg", ""): 60, ("leg", "big"): 85, ("knee", "small"): 45}


@dataclass
class _Terms:
    """What is said of one limb, as it is worked out. Each of `ways` is a pose, and the rest is in them all."""

    frame: Frame
    limb: Limb
    verb: str
    spot: str
    ways: list[str]
    more: list[str] = field(default_factory=list)

    def of(self, part: str) -> None:
        self.limb = self.limb._replace(part=part)


def _paired(own: _Terms) -> None:
    """Together, apart and crossed."""
    frame, limb = own.frame, own.limb
    if frame.take("together", *["narrower"] * (limb.part == "foot")):
        own.more.append("together")
    if frame.take("apart") or (limb.side == "both" and limb.kind == "leg" and not own.ways and frame.has("wider")):
        far, wide = frame.amount("dist"), frame.take("wider", "further", "very")
        width = f" {100 * far.value:g} cm" if far else " 70 cm" * bool(wide)
        if limb.kind == "leg" and limb.part != "knee":
            own.of("foot")
            own.spot = ""
        own.more.append({"knee": "turned out", "arm": "" if far else "out"}.get(limb.part) or f"apart{width}")
    if frame.take("cross") and limb.kind == "leg":
        behind = frame.has("behind", "back")
        frame.take("front", "behind")
        own.limb, own.ways = Limb("foot", "right" if limb.side == "both" else limb.side), []
        own.spot = f"{'behind' if behind else 'before'} {other_side(own.limb.side)} foot"
    elif frame.has("cross") and not own.spot:
        own.spot, own.ways = ("on opposite upper arm", []) if limb.side == "both" else ("", own.ways or ["in"])


def _placed(own: _Terms) -> None:
    """A landmark or a height makes "up" and "down" only the way there."""
    frame = own.frame
    if not own.spot:
        high = own.limb.kind == "arm" and not own.verb and any(not span.compares for span in frame.find("higher"))
        own.ways = own.ways or ["up"] * bool(high and frame.op != "change" and frame.take("higher"))
        own.ways = own.ways or [{"front": "forward", "behind": "back"}[tag] for tag in frame.values("front", "behind")]
        own.ways = own.ways or ["out"] * bool(
            own.limb.kind == "arm" and frame.take("wider") and not frame.has("shape.")
        )
    elif own.limb.part == "shoulder" and (own.ways or own.verb):
        own.spot = ""  # A shoulder only goes towards an ear.
    else:
        frame.take("higher", "lowered")
        own.ways = [way for way in own.ways if way not in ("up", "down", "in") and own.verb != "shift"]
    if own.spot == "down" and own.ways:
        own.spot, own.ways = "", [f"{own.ways[0].removesuffix(' down')} down"]


def _jointed(own: _Terms) -> None:
    frame, limb = own.frame, own.limb
    own.more += [f"{_OF_ANKLES[tag]} {size_of(frame) * tag.startswith('turn')}" for tag in frame.values(*_OF_ANKLES)]
    own.more += [f"{tag} {size_of(frame, False) or '25' * (tag == 'adduction')}" for tag in frame.values(*ANGLES)]
    if own.verb == "twist" and own.ways in (["in"], ["out"]):
        rolls = limb.part in ("forearm", "wrist", "hand")
        own.more.append(
            f"palm {'down' if own.ways == ['in'] else 'up'}" if rolls else f"turned {own.ways[0]} {size_of(frame)}"
        )
        own.ways = []
    angled = limb.part in ("elbow", "knee") and frame.has("angle") and not (own.verb or own.ways or own.more)
    if not (frame.take("bend") or angled):
        return
    halfway = any(span.amount and span.amount[:2] == (0.5, "share") for span in frame.find("factor", "angle"))
    size = size_of(frame, False).replace("small", "70" if halfway else "small")
    if limb.part in ("hand", "wrist"):
        own.more.append("claw" if limb.part == "hand" else f"fingers {(own.ways or ['down'])[0]}")
        own.ways = []
        return
    own.more.append(f"bent {_BENDS_DEG.get((limb.kind, size), size)}")
    lifts = own.ways in (["up"], ["forward"], ["back"]) and limb.side != "both"
    own.ways = own.ways if (lifts if limb.kind == "leg" else own.ways != ["down"]) else []
    own.of("knee" if limb.kind == "leg" else limb.part)


def _as_a_whole(own: _Terms, straight: bool, again: bool) -> None:
    """A hand that is raised or stretched out is its arm, and a foot its leg."""
    frame, part, verb = own.frame, own.limb.part, own.verb
    if own.ways and part == "hand" and again and not straight and not verb:
        own.of("forearm")
    elif part == "knee" and straight and own.spot == "at hip height":
        own.limb, own.spot, own.ways = own.limb._replace(part="leg"), "", own.ways or ["forward"]
    elif own.ways and part in ("hand", "knee", "elbow") and (straight or frame.has("shape.point")):
        own.of(own.limb.kind)
    elif part == "hand" and (own.ways == ["up"] or (verb == "raise" and not (own.ways or own.spot))):
        own.of("hand" if frame.has("bit") else "arm")
    elif part == "foot" and verb == "raise" and not own.spot:
        own.of("leg" if own.ways not in ([], ["up"]) else "knee")
    elif part == "wrist" and own.spot:
        own.of("hand")
    if verb == "relax" or (own.ways == ["down"] and (verb == "lower" or own.limb.kind == "leg")):
        own.verb, own.ways = "relax" if verb == "relax" else "lower", []
    sized = own.limb.kind == "leg" or own.limb.part == "elbow" or frame.has("bit", "angle", "dist")
    if verb == "raise" and own.ways == ["up"] and sized:
        own.ways = ["forward"] * (straight and own.limb.part == "leg")


def _repeating(own: _Terms, repeats: str, straight: bool) -> None:
    """A direction is that of the swing, unless it is where the limb is held meanwhile."""
    held = repeats == "tap" or (repeats == "circle" and own.ways == ["out"])
    held = held or (len(own.ways) < 2 and bool(own.spot or straight or own.frame.has("raise")))
    own.frame.take("around", "return")
    way, spin = [] if held else own.ways[:1], spin_of(own.frame)
    own.more.append(" ".join([repeats, *way, spin * (repeats == "circle"), size_of(own.frame)]))
    own.ways = own.ways[:1] * held


def _sized(own: _Terms) -> None:
    part, size = own.limb.part, size_of(own.frame)
    if part != "shoulder":
        size = {"small": "45" * (part != "foot"), "big": ""}.get(size, size)
    if (part, own.verb) == ("leg", "raise") and own.ways != ["forward"] and not own.spot:
        size = size or "60"
    if own.verb == "shift" and own.limb.kind == "arm" and part != "shoulder" and not own.spot:
        size = size or "15 cm"
    own.ways = [f"{way} {size}" for way in own.ways]


def _unaimed(own: _Terms, again: bool) -> str:
    """What a verb does when nothing says where to."""
    part, verb, size = own.limb.part, own.verb, size_of(own.frame)
    degrees = size if size[:1].isdecimal() and "cm" not in size else ""
    own.frame.take("higher")
    if verb in ("raise", "lower") and "cm" in size and part != "heel":
        return f"{'up' if verb == 'raise' else 'down'} {size}"
    if verb in ("raise", "lower") and degrees and part not in ("shoulder", "heel", "elbow"):
        return f"forward {degrees}"
    if verb == "raise":
        degrees = str(_RAISED_DEG.get((part.replace("hand", "arm"), size), "90" * (part == "knee")))
        return f"forward {degrees}" if degrees else "out" if part == "elbow" else "up"
    if verb == "lower":
        return "down" if part == "shoulder" else "lower" if size == "small" else "rest"
    if verb == "straighten" and part in ("arm", "leg") and not again and own.limb != ("leg", "both"):
        return "forward" if part == "arm" else "forward 60"
    if verb == "straighten":
        return {"hand": "flat", "foot": "pointed"}.get(part, "straight")
    if verb == "twist":
        return f"turned out {degrees}" if part in ("leg", "knee") else "circle"
    return {"relax": "rest", "shift": "forward"}.get(verb, "")


def _limb_terms(frame: Frame, limb: Limb, verb: str, again: bool) -> tuple[Limb, list[list[str]]]:
    own = _Terms(frame, limb, verb, spot_of(frame, limb, verb), ways_of(frame, verb))
    for settle in (_paired, _placed, _jointed):
        settle(own)
    straight = bool(frame.take("straighten") and (own.ways or own.spot or again or limb.part in ("elbow", "knee")))
    _as_a_whole(own, straight, again)
    if repeats := frame.value(*REPEATING):
        _repeating(own, repeats, straight)
    elif own.ways:
        _sized(own)
    if straight and not (own.ways and own.limb.part in ("arm", "leg")):
        own.more.insert(0, "straight")
    palms, shapes = [f"palm {way}" for way in frame.values("palm.")], frame.values("shape.", "knuckles", "fingertip")
    shapes = [shape for shape in shapes if shape != "point" or limb.part not in ("forearm", "elbow")]
    shapes = [
        shape for shape in shapes if shape != "fingertip" or own.spot.startswith("on ") != (own.spot == "on floor")
    ]
    if not (own.ways or own.spot or own.more) and not ((palms or shapes) and own.verb not in ("raise", "lower")):
        nudges = [_NUDGES[tag] for tag in frame.values(*_NUDGES)] if own.verb != "raise" else []
        own.more = nudges or [_unaimed(own, again)]
    elif own.verb == "raise" and not (own.ways or own.spot) and all(map(_OF_FORM.match, own.more)):
        own.more.insert(0, _unaimed(own, again))
    poses = [[way] for way in own.ways] or [[]]
    poses = [[*poses[0], palm] for palm in palms] if len(palms) > 1 else [[*pose, *palms] for pose in poses]
    # A touch comes before the directions, which then only turn the elbow.
    early, late = ([own.spot], []) if own.spot.startswith(("on ", "rest")) else ([], [own.spot])
    return own.limb, [[*shapes[:1], *early, *pose, *late, *own.more, *shapes[1:]] for pose in poses]


def poses_of(frame: Frame, limb: Limb, again: bool = False) -> list[str]:
    """Most frames are one pose, and "left and right" is two. `again` is whether the limb has been placed already."""
    verbs = frame.values("raise", "lower", "relax", "shift", "twist", "tilt", "look")
    verb = next(iter([*verbs, *(span.tag for span in frame.find("straighten", "bend", *ANGLES))]), "")
    frame.take("go", "hold")
    if limb.part in TRUNK:
        keeps = limb.part == "chest" and again and frame.says_only("chest", "straighten", "shape.flat", "hold")
        keeps = keeps or (limb.part == "head" and again and frame.has("to.") and not frame.has(*WAYS))
        frame.taken.update(frame.spans * keeps)  # It only says how the lean or the tilt before it looks.
        poses = [] if keeps else [[term] for term in trunk_terms(frame, limb.part, verb)]
    else:
        limb, poses = _limb_terms(frame, limb, verb, again)
    said = (", ".join(dict.fromkeys(" ".join(term.split()) for term in terms if term.strip())) for terms in poses)
    return [f"{limb.words} {terms}" for terms in said if terms]

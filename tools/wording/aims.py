"""What a part is aimed at, and when it is pinned, in words."""

from lamogen.generator.labanlite.model.plan import Aim, Part, Scene, Section, Via
from lamogen.tools.targets import ORDINALS
from lamogen.tools.wording.grammar import listed

_VERBS = {
    "look": "look", "sit": "sit", "take": "pick up {target}", "put": "put {held}", "give": "hand {held}",
    "receive": "take {held}", "throw": "throw {held}", "push": "push {held}", "open": "open {target}",
    "close": "close {target}", "pose": "pass through the key pose",
}  # fmt: skip
_TOWARDS = {
    "look": "at", "point": "at", "sit": "on", "put": "on", "give": "to", "receive": "from", "throw": "at",
    "push": "to", "climb": "up onto", "descend": "down from", "over": "over", "touch": "at", "face": "to",
    "meet": "with",
}  # fmt: skip
_RELATIONS = {"front": "in front of", "from": "away from", "around": "round"}
_TOUCHES = {"reach": "touch", "press a button": "press", "flip a switch": "flip", "pull a lever": "press", "pat": "pat"}
_NOUNS = {"take": "picking up", "put": "putting down", "give": "handing over", "open": "opening", "close": "closing"}
_NOUNS |= {"sit": "sitting down", "receive": "taking over"}
_MOMENTS = {"start": "starting", "end": "ending", "takeoff": "taking off", "top": "at its top", "landing": "landing"}
_WAYS = {0: "ahead", 90: "left", 180: "back", 270: "right"}
_PEOPLE = (
    "man", "boy", "girl", "child", "friend", "guard", "figure", "person", "guide", "host", "guest", "boss", "kid",
    "ist", "er", "or", "ant",
)  # fmt: skip
"""How the name of a role ends, which takes an article."""


def called(name: str, scene: Scene | None = None) -> str:
    """Without the scene, it is taken for a thing."""
    name = name.removeprefix("spare ")
    if scene and scene.figure(name) is not None and name not in ORDINALS and not name.endswith(_PEOPLE):
        return name.title()
    noun, _, label = name.rpartition(" ")
    return f"{noun} {label.upper()}".strip() if label.isdecimal() or len(label) == 1 else f"the {name}"


def title(part: Part) -> str:
    """As the subject of a sentence."""
    use = part.aim.use if part.aim else ""
    return f"the {_NOUNS.get(use) or ('touch' if part.action.to_a_point else part.name.removeprefix('the '))}"


def facing_words(degrees: float) -> str:
    turn = round(degrees) % 360
    return _WAYS.get(turn) or f"{min(turn, 360 - turn)}° to the {'left' if turn < 180 else 'right'}"


def _via_words(via: Via, scene: Scene | None) -> str:
    passed = via.relation == "around" and scene and scene.figure(via.target) is not None
    said = ["past" if passed else _RELATIONS.get(via.relation, via.relation), called(via.target, scene)]
    return " ".join(said + [f"on the {via.side}"] * bool(via.side) + [f"by {via.gap_m or 0:g} m"] * bool(via.gap_m))


def aimed(clause: str, part: Part, aim: Aim, scene: Scene | None) -> str:
    """`clause` is the part's own verb, such as "walk"."""
    names = {"target": called(aim.target, scene), "held": called(aim.held, scene)}
    verb, towards = _VERBS.get(aim.use, clause), _TOWARDS.get(aim.use, "")
    verb = "catch {target}" if aim.use == "take" and part.name == "catch" else verb
    if aim.use == "touch" and part.action.to_a_point:
        verb, towards = _TOUCHES.get(part.name, "touch"), ""
    if aim.use == "go" or (aim.use == "put" and aim.relation != "to"):
        towards = _RELATIONS.get(aim.relation, aim.relation)
    towards = (
        "to face"
        if aim.use == "face" and part.name == "turn"
        else "to meet"
        if aim.use == "meet" and part.action.gait
        else towards
    )
    said = [verb.format(**names) if verb is not clause else verb, listed(_via_words(via, scene) for via in aim.via)]
    if aim.target and "{target}" not in verb:
        said += [towards, f"the {aim.part} of" * bool(aim.part), names["target"]]
    said += ["down"] * (aim.use == "put" and not aim.target) + [f"with {names['held']}"] * (
        aim.use == "go" and bool(aim.held)
    )
    if aim.gap_m is not None:
        said.append(
            f"by {aim.gap_m:g} m"
            if aim.use == "push"
            else f"and stop {aim.gap_m:g} m apart"
            if aim.use == "meet"
            else f"to {aim.gap_m:g} m {'beyond' if aim.relation in ('through', 'under') else 'from'} it"
        )
    if aim.up_m:
        said.append(f"at {aim.up_m:g} m up")
    if aim.faces or aim.facing_deg is not None:
        said.append(f"and face {called(aim.faces, scene) if aim.faces else facing_words(aim.facing_deg or 0)}")
    return " ".join(filter(None, said))


def pin_words(part: Part, scene: Scene | None) -> str:
    """After a comma, or nothing."""
    if not (isinstance(part, Section) and (pin := part.pin)):
        return ""
    moment = _MOMENTS.get(pin.moment) or ("arriving" if part.action.gait else "")
    said = [f"{moment} at {pin.at_s:.4g} s".strip()] if pin.at_s is not None else []
    said += ["on the same beat"] * bool(
        pin.cue and not said and not (part.aim and part.aim.use in ("meet", "give", "receive", "throw", "take"))
    )
    said += [f"after {called(pin.after[0], scene)}"] if pin.after else []
    return "".join(f", {each}" for each in said)

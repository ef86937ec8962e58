"""What is said of where a thing or a figure is, and how large, as calls of `place`."""

import re
from cmath import phase, rect
from collections.abc import Iterator
from math import copysign, degrees, radians

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.scene.clauses import Clause
from lamogen.agent.reader.resolve.scene.fragments import ONLY_AHEAD
from lamogen.agent.reader.resolve.scene.mentions import AXES, BACK_TO, FACINGS, Mention
from lamogen.agent.reader.resolve.scene.names import EVERY, FLOOR, HANDLE, Things, is_new, is_pronoun
from lamogen.agent.reader.resolve.script import Script, Settings
from lamogen.agent.reader.resolve.settings import degrees_of, strength
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.scene.kinds import kind_in
from lamogen.generator.scene.paths import way_of
from lamogen.generator.scene.things import Thing
from lamogen.tools.scene.place import spot_of
from lamogen.tools.wording.aims import called

_WAYS = {"forward": ("ahead", 1), "back": ("ahead", -1), "left": ("left", 1), "right": ("left", -1)}
_WAYS |= {"up": ("up", 1), "down": ("up", -1), "higher": ("up", 1), "lowered": ("up", -1)}
_RESIZED: dict[str, tuple[tuple[int, ...], int]] = {"wider": ((0,), 1), "narrower": ((0,), -1), "longer": ((0,), 1)}
_RESIZED |= {"shorter": ((1,), -1), "deeper": ((2,), 1)}
_RESIZED |= {"bigger": ((0, 1, 2), 1), "smaller": ((0, 1, 2), -1), "higher": ((1,), 1), "lowered": ((1,), -1)}
_NEAR = {"r.beside": "beside", "r.behind": "behind", "r.front": "front", "r.at": "beside", "r.past": "behind"}
_VAGUE_M, _JUST_M, _HANDLE_M, _PACE_M, _NUDGE_M, _RESIZE = 2.0, 0.55, 0.36, 0.7, 0.5, 0.25
_INSET_M = 0.15
_SIZES, _HANGS = ("wide", "high", "deep"), ("mounted", "overhead")
_OF_THE_ACTOR = re.compile(
    r"\b((ahead|front) of|behind) (him|her)\b(?! start)|\bto (his|her) (left|right)", re.IGNORECASE
)
_NUMBER = re.compile(r"([xyz])?\s*[=:]?\s*(-?\d*\.?\d+)")


def metres(span: Span) -> float | None:
    """A bare number is metres, unless it is too large for a size."""
    amount, small = span.amount, span.tag.startswith("size.") or span.tag == "pos.up"
    if not amount or amount.unit not in ("", "metres", "steps", "share") or not (amount.stated or amount.unit):
        return None
    return amount.value * (
        _PACE_M if amount.unit == "steps" else 0.01 if small and not amount.unit and amount.value > 9 else 1
    )


def _coordinates(text: str) -> Settings:
    """Two with no names are x and z."""
    found = [
        (axis, float(number)) for axis, number in _NUMBER.findall(text.lower().replace("−", "-").replace(",", " "))
    ]
    axes = [axis for axis, _ in found] if all(axis for axis, _ in found) else "xyz" if len(found) == 3 else "xz"
    names = {"x": "left", "y": "up" if "z" in axes else "ahead", "z": "ahead"}
    return {names[axis]: value for axis, (_, value) in zip(axes, found, strict=False)}


def _read(span: Span, vague_m: float) -> Settings:
    far_m, (axis, sign), words = metres(span), AXES.get(span.value, (span.value, 1)), span.text.lower().split()
    if span.tag == "pos.xz":
        return _coordinates(span.text)
    if span.amount and far_m and span.tag.startswith("size.") and (span.amount.more or span.value == "across"):
        others = [far_m * each / span.amount.value for each in span.amount.more] or [far_m] * (1 + ("cube" in words))
        return dict(zip(("wide", "deep", "high"), (far_m, *others), strict=False))
    close = {"directly", "just", "immediately", "close"} & {*words} or (words[:1] == ["right"] != [span.value])
    return {axis: sign * (far_m or (_JUST_M if close else vague_m))} if far_m or span.value in AXES else {}


def _stretch(said: Settings, more: Settings, mention: Mention) -> Settings:
    """Two places along one axis are a thing's two ends."""
    numbered = [AXES[span.value][0] for span in mention.measures if span.value in AXES and metres(span)]
    for axis, size in (("ahead", "deep"), ("left", "wide")):
        if axis in said and said.get(axis) != more.get(axis, said[axis]) and numbered.count(axis) == 2:
            return {axis: (said[axis] + more[axis]) / 2, size: abs(said[axis] - more[axis]), "facing": "back"}
    return {}


def measured(mention: Mention, frame: Frame, vague_m: float = _VAGUE_M) -> Settings:
    """As the arguments of `place`. It takes the spans that it can read."""
    said, vague = Settings(), [span for span in mention.measures if span.value in AXES and not metres(span)]
    for span in mention.measures:
        undirected = vague and (span.value == "away" or span.text.lower().endswith((" out", " off", " away")))
        own = _read(vague[0], metres(span) or 0) if undirected and metres(span) else _read(span, vague_m)
        said = own | said if span in vague else said | own | _stretch(said, own, mention)
        frame.taken.update([span] * bool(own or (not span.amount and len(mention.said(span.tag)) > 1)))
    lone, words = {"ahead", "left"} - {*said}, " ".join(span.text.lower() for span in mention.measures).split()
    if len(lone) == 1 and {"straight", "dead", "directly"} & {*words} and not frame.has("angle"):
        said[lone.pop()] = 0
    if [*said] == ["ahead"] and frame.has("angle") and frame.has(*SIDES) and not frame.has("facing"):
        spot = rect(said["ahead"], radians(degrees_of(frame) or 0) * (1 if frame.value(*SIDES) == "left" else -1))
        said = {"ahead": round(spot.real, 3), "left": round(spot.imag, 3)}
    return said


def _resized(frame: Frame, thing: Thing) -> Iterator[Settings]:
    for tag in (span.tag for span in frame.find(*_RESIZED) if span.tag not in _WAYS or thing.role not in _HANGS):
        (axes, sign), by, factor = _RESIZED[tag], frame.amount("dist"), frame.amount("factor")
        times = factor.value if factor else (1 + _RESIZE * strength(frame)) ** sign
        frame.take(tag)
        yield {
            _SIZES[k]: round(max(thing.size[k] + sign * by.value if by else thing.size[k] * times, 0.01), 3)
            for k in axes
        }


def _nudged(frame: Frame, name: str, script: Script, said: Settings) -> Iterator[Settings]:
    """What compares a thing with how it was. Beside a value that is given outright, it says nothing more."""
    scene = script.draft.staging
    thing, who = scene.thing(name) or scene.thing(f"spare {name}"), scene.figure(name)
    if thing and not said and (side := frame.value("side.left", "side.right", "side.other")) and thing.place[0]:
        left_m = -thing.place[0] if side == "other" else abs(thing.place[0]) * (1 if side == "left" else -1)
        yield {"left": left_m}  # "It is on the left side now."
    apart = frame.has("dist") and frame.has("higher", "lowered", "up", "down") and not {"up", "high"} & {*said}
    if (said and not apart) or not (thing or who is not None):
        frame.take(*_WAYS, *_RESIZED, "closer", "further", "bit", "very")
        return
    yield from _resized(frame, thing) if thing else ()
    ways, by = [span.tag for span in frame.find(*_WAYS) if span not in frame.taken], frame.amount("dist")
    far_m = by.value if by else _NUDGE_M * strength(frame)
    moves = {
        axis: sign * far_m * (0.4 if axis == "up" and not by else 1) for axis, sign in map(_WAYS.__getitem__, ways)
    }
    frame.take(*ways)
    if way := frame.value("closer", "further"):
        spot = thing.spot if thing else complex(*scene.figures[who or 0].place[::-1])
        if factor := frame.amount("factor"):
            far_m, way = (
                abs(spot) * (factor.value ** (-1 if way == "closer" and factor.value > 1 else 1) - 1),
                "further",
            )
        shift = way_of(spot) * far_m * (1 if way == "further" else -1)
        shift = copysign(far_m, shift.real) if frame.take(ONLY_AHEAD) else shift
        moves = moves or {"ahead": round(shift.real, 3), "left": round(shift.imag, 3)}
    yield from [moves | {"of": name}] * bool(moves)


def _as_seen_by(name: str, said: Settings, script: Script) -> Settings:
    """From a figure, ahead is the way that it faces."""
    who = script.draft.staging.figure(name)
    turned = radians(script.draft.staging.figures[who].facing_deg) if who else 0
    spot = complex(said.get("ahead", 0), said.get("left", 0)) * rect(1, turned)
    return {"of": name} | ({"ahead": round(spot.real, 3), "left": round(spot.imag, 3)} if turned else {})


def _anchored(mention: Mention, said: Settings, script: Script) -> Settings:
    """Where it is from the noun that locates it."""
    if not (anchor := mention.anchor) or not anchor.name:
        return {}
    if anchor.name == FLOOR:
        return {} if "up" in said else {"on": FLOOR}
    placed = {"ahead", "left"} & {*said}
    if anchor.tag == "home":
        return {"ahead": 0, "left": 0} if anchor.relation == "r.at" and not placed else {}
    hangs = kind_in(anchor.name) == "wall" and "up" in said
    if hangs or anchor.relation in ("r.on", "r.in", "r.from") or (anchor.relation == "r.at" and placed):
        return {"on": anchor.name}
    if anchor.relation == "r.under" and not placed:
        return {"of": anchor.name, "ahead": 0, "left": 0, "on": FLOOR}
    solid = (thing := script.draft.staging.thing(anchor.name)) and thing.role != "mark"
    faced = any({"front", "behind"} & {*span.text.lower().split()} for span in mention.measures)
    if thing and solid and faced and placed == {"ahead"}:
        spot = thing.front * said["ahead"]
        return {"of": anchor.name, "ahead": round(spot.real, 3), "left": round(spot.imag, 3)}
    if placed:
        return _as_seen_by(anchor.name, said, script)
    return {"near": f"{_NEAR[anchor.relation]} {anchor.name}"} if anchor.relation in _NEAR else {}


def _facing(mention: Mention, frame: Frame, script: Script) -> Settings:
    if not (mention.faces and mention.faces.name):
        return {}
    frame.take("facing", *FACINGS)
    scene, other = script.draft.staging, mention.faces.name
    if BACK_TO.search(frame.text) and other in (*scene.names, "start"):
        spot = mention.spot or (spot_of(scene, mention.name) if mention.name in scene.names else 0)
        return {"facing": f"{degrees(phase(spot - spot_of(scene, other))):.0f}"}
    return {"facing": mention.faces.name}


def _replaced(clause: Clause, new: Mention, things: Things) -> str:
    """The thing that a mention takes the place of, or is another name for."""
    frame, (first, *others) = clause.frame, clause.mentions
    if frame.op not in ("set", "change") or new is not clause.mentions[-1] or not (new.span and is_new(new.span)):
        return ""
    if len(others) == 1 and not (first.is_figure or first.measures or first.anchor):
        return first.name
    return clause.earlier * (clause.earlier not in things.said and bool(frame.take("it", "put.instead")))


def _as_its_kind_has_it(mention: Mention, said: Settings, things: Things) -> Settings:
    role, words = things.role(mention.name), " ".join(span.text.lower() for span in mention.measures)
    if role == "overhead" and not mention.placed and len(ups := mention.said("pos.up")) > 1:
        *_, said["up"], said["ahead"] = sorted(metres(span) or 0 for span in ups)  # "Across at 4 m, and 1.3 m up."
    if role in _HANGS and "high" in said and "up" not in said:
        said["up"] = said.pop("high")
    if (
        "long" in words
        and "deep" in said
        and "wide" not in said
        and role in ("obstacle", "overhead", "seat", "surface")
    ):
        said["wide"] = said.pop("deep")
    if "thick" in words and role in ("overhead", "obstacle", "seat") and things.kinds[mention.name] != "pillar":
        said.pop("wide", None)
    rounded = things.kinds.get(mention.name) in ("box", "beam", "bench", "hurdle")
    if rounded and mention.said("size.across") and "deep" in said and "square" not in words:
        said.setdefault("high", said["deep"])
    return said


def _handle(mention: Mention, frame: Frame, things: Things, script: Script) -> None:
    if things.role(door := things.last("door")) != "door":
        raise UserError("There is no door for the handle to be on.")
    said = measured(mention, frame, _HANDLE_M)
    frame.take(*_RESIZED)
    script.call("place", thing=door, do="handle", **{key: said[key] for key in ("left", "up", "high") if key in said})
    if "ahead" in said:
        script.call("place", thing=door, ahead=said["ahead"])


def _with_what_is_understood(
    clause: Clause, mention: Mention, said: Settings, things: Things, script: Script
) -> Settings:
    """Whose "its" or "her" it is measured from, and how far ahead the wall is that it hangs on."""
    scene, words = script.draft.staging, " ".join(span.text.lower() for span in mention.measures)
    if mention.anchor and "on" not in said:
        return said
    if " its " in words and (
        others := [each.name for each in scene.things if not (each.on or each.name == mention.name)]
    ):
        twin = scene.thing(clause.earlier) if things.role(mention.name) == "mounted" else None
        beside = {"of": twin.name, "up": float(twin.centre[1])} if twin and twin.role == "mounted" else {}
        return {"of": others[-1]} | beside | said  # "2 m to its left."
    if clause.frame.op == "do" and any(clause.actors) and mention.placed and _OF_THE_ACTOR.search(clause.frame.text):
        return said | _as_seen_by(scene.figures[clause.actors[0]].name, said, script)
    bearers = (
        [scene.thing(said["on"])]
        if "on" in said
        else [
            each
            for each in scene.things
            if each.name in things.said and (each.kind == "wall" or each.role == "mounted")
        ]
    )
    bearer = next((each for each in reversed(bearers) if each and not each.loose and each.name != mention.name), None)
    lacks = {"ahead", "left"} - {*said, *things.stated.get(mention.name, ())}
    if (
        bearer
        and mention.name in things.said
        and lacks == {"ahead"}
        and ("on" in said or things.role(mention.name) == "mounted")
    ):
        return said | {"ahead": round(bearer.place[2] - bearer.size[2] / 2 * (bearer.kind == "wall"), 3)}
    return said


def _is_said_once(mention: Mention, said: Settings, things: Things, script: Script) -> None:
    """Two places for one thing show that one of them is another's."""
    stated = things.stated.setdefault(mention.name, {})
    numbered = {key: said[key] for key in ("ahead", "left") if said.get(key) and any(map(metres, mention.measures))}
    if any(stated.get(key, far_m) != far_m for key, far_m in numbered.items()) and "of" not in said:
        script.omit(f"one of two places for {called(mention.name)}", "I do not see what else it is for")
        script.unmet += 1
    stated |= numbered


def _borne_instead(mention: Mention, said: Settings, things: Things) -> str:
    """A second place for a table is that of the one thing on it that has none: "the mug on it, 3.2 m ahead"."""
    stated = things.stated.get(mention.name, {})
    again = (
        things.role(mention.name) == "surface"
        and "ahead" in stated
        and said.get("ahead", stated["ahead"]) != stated["ahead"]
    )
    unplaced = [each for each in things.said if things.role(each) == "portable" and each not in things.spots]
    return unplaced[0] if again and len(unplaced) == 1 and "of" not in said else ""


def _shifted(name: str, script: Script) -> str:
    """To shift what is held from the start is to shift the mark that it is put on."""
    scene, plan = script.draft.staging, script.draft.plan
    held = (thing := scene.thing(name)) and scene.figure(thing.on) is not None
    aims = (each.aim for each in plan.sections if each.aim) if plan and held else ()
    targets = (scene.thing(aim.target) for aim in aims if (aim.use, aim.held) == ("put", name))
    return next((each.name for each in targets if each and each.role == "mark"), name)


def set_out(clause: Clause, mention: Mention, things: Things, script: Script) -> None:
    frame, name = clause.frame, mention.name
    if mention.anchor:
        set_out(clause, mention.anchor, things, script)
    if name == HANDLE:
        _handle(mention, frame, things, script)
    if mention.is_figure or mention.tag in ("home", *FACINGS) or name in ("", FLOOR, EVERY, HANDLE):
        return
    under = script.draft.staging.thing(mention.anchor.name) if mention.anchor else None
    borne = under and under.role == "surface" and things.role(name) == "portable" and things.kinds[name] != "box"
    said = measured(mention, frame, under.size[0] / 2 - _INSET_M if under and borne else _VAGUE_M)
    there = script.draft.staging.thing(name)
    if there and there.place[0] and said.get("left") and not (mention.spot or mention.anchor or mention.said("pos.xz")):
        said["left"] = copysign(there.place[0], said["left"])  # "It is on the right now."
    if there and not there.loose and frame.op != "set" and not any(map(metres, mention.measures)):
        said = {key: value for key, value in said.items() if mention.said("pos.xz")}  # "The chair behind you."
    if under and not under.loose and things.role(name) == "mounted" and mention.placed and not mention.spot:
        said = {key: value for key, value in said.items() if key not in ("ahead", "left") or mention.said("pos.xz")}
    describes = frame.op == "set" and mention in clause.mentions
    if things.role(name) == "stairs" and (describes or name in things.said):
        if (count := frame.amount("count")) and count.stated:
            way = {"more": 1, "less": -1}.get(frame.value("more", "less"), 0)
            said["steps"] = max(round(there.steps + way * count.value if there and way else count.value), 1)
        frame.take("step")
    said = (
        _as_its_kind_has_it(mention, said, things) | _anchored(mention, said, script) | _facing(mention, frame, script)
    )
    if name in things.groups.values():  # What is said of "two chairs" holds for each.
        things.stated[name] = things.stated.get(name, {}) | said
        frame.take("count", "edge")
        return
    said = things.stated.get(things.groups.get(name, ""), {}) | said
    said = _with_what_is_understood(clause, mention, said, things, script)
    if borne_name := _borne_instead(mention, said, things):
        things.stated[borne_name] = said
        script.call("place", thing=borne_name, kind=things.kinds[borne_name], **said | {"on": name})
        return
    _is_said_once(mention, said, things, script)
    said |= {"edge": True} if mention.placed and frame.take("edge") and "on" not in said else {}
    said |= (
        {"on": clause.subjects[0].name} if describes and mention.tag == "thing" and clause.subjects and not said else {}
    )
    frame.take(*["count"] * bool(describes and mention.span and mention.span.plural))
    was, kind = _replaced(clause, mention, things), things.kinds.get(name, "") * (name in things.said)
    moved = _shifted(name, script)
    nudges = (
        list(_nudged(frame, moved, script, {} if moved != name else said))
        if describes and mention is clause.mentions[0]
        else []
    )
    if nudges and moved != name:
        name, said = moved, {}
    named = bool(describes and mention.span and not is_pronoun(mention.span) and name in things.said)
    named &= bool(kind or (mention.span and is_new(mention.span)) or not script.several)  # Not "the heist" of a title.
    if was in things.said:
        script.call("place", thing=was)
    if "up" in said and said.get("on") in things.said and things.role(said["on"]) == "surface":
        script.call("place", thing=said["on"], high=said["up"])
    hung = [each for each in things.said if things.role(each) == "mounted" and each not in things.spots]
    if things.kinds.get(name) == "wall" and "up" in said and len(hung) == 1:  # "On the wall, 1.5 m up, is a button."
        script.call("place", thing=hung[0], kind=things.kinds[hung[0]], **({"ahead": 0, "left": 0} | said))
        return
    if said or was or named or kind not in ("", kind_in(name)):
        script.call("place", thing=name, kind=kind * (kind != kind_in(name)), was=was, **said)
    if was:
        things.becomes(was, name)
    for nudge in nudges:
        script.call("place", thing=name, **nudge)


def place_figure(frame: Frame, mention: Mention, script: Script) -> None:
    """The first figure keeps its spot, if it is placed from a new one."""
    said = {key: value for key, value in measured(mention, frame).items() if key in ("ahead", "left")}
    figures, old = script.draft.staging.figures, script.opening.staging
    said = {"ahead": 0.0, "left": 0.0} | said if said and old.figure(mention.name) is None else said
    said |= {key: value for key, value in _anchored(mention, said, script).items() if key != "on"}
    if (
        mention.name == figures[0].name
        and script.opening.plan
        and (other := said.get("of"))
        and old.figure(other) is None
        and not script.draft.staging.thing(other)
    ):
        script.call("place", thing=other, of=mention.name, ahead=-said.get("ahead", 0), left=-said.get("left", 0))
        said = {}
    said |= _facing(mention, frame, script)
    frame.take(*["edge"] * bool(said))
    for own in [said] if said else _nudged(frame, mention.name, script, {}) if frame.op == "set" else ():
        script.call("place", thing=mention.name, **own)

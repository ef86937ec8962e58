"""A frame that names an action, as the settings of an `add`."""

import re
from dataclasses import replace
from itertools import combinations

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.resolve.body.limbs import OF_A_HAND, acting_limb
from lamogen.agent.reader.resolve.body.terms import poses_of
from lamogen.agent.reader.resolve.script import Limb, Script, Settings, Step, limb_kind
from lamogen.agent.reader.resolve.settings import (
    LAME,
    circle_m,
    degrees_of,
    first_side,
    heading,
    height_factor,
    length_of,
    manner_of,
    positive,
    qualities,
    side_of,
    ways_of,
    whole,
)
from lamogen.agent.reader.resolve.targets import POSTURES
from lamogen.agent.reader.schema import ACTION, PARTS, QUALITIES, WAYS
from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.generator.labanlite.model.plan import FEET, HANDS
from lamogen.knowledge_base.library import Library
from lamogen.knowledge_base.record import Record
from lamogen.tools.descriptions import mimed_text
from lamogen.tools.traits import flight_m, is_gesture, moves_feet, own_turn_deg, travels

PINS = ("count", "seconds", "metres", "beats")
_COUNTED_SINGLY = ("exercise", "jump", "martial arts", "sport")
_SINGLY = ("clap", "nod", "knock", "tap foot", "stomp")
"""A clap is one, where a wave is a few."""
_FACE_DOWN = {"fall": "fall forward", "lie down": "lie face down", "lie face down": "lie face down"}
_BRIEF_S, _REST_S = 2, 2
_LONGEST_NAME = 8
_TRACKS = {"arm": HANDS, "leg": FEET, "head": ("head",), "chest": ("torso", "pelvis"), "pelvis": ("pelvis",)}


def _variant_named(frame: Frame, library: Library) -> Record:
    """The frame's action, or a variant of it whose name is among its words, as in "a standing long jump"."""
    record, words = library.get(frame.action), " ".join(span.text for span in frame.find(ACTION)).split()
    runs = (" ".join(words[first:end]) for first, end in combinations(range(len(words) + 1), 2) if end > first + 1)
    named = (each for each in map(library.find, runs if len(words) < _LONGEST_NAME else ()) if each)
    return next((each for each in named if each.family == record.name and not frame.has(*WAYS)), record)


def _record(frame: Frame, script: Script, side: str) -> Record:
    record, library = _variant_named(frame, script.library), script.library
    if frame.has("inplace") and not frame.has("pace", "cycle") and (still := library.find(f"{record.name} in place")):
        frame.take("inplace")
        return still
    if record.name == "stand up" and script.has_plan:
        return (library.bridge(script.posture, "stand") or [record])[-1]
    if record.name == "stand up" and frame.take("to.floor"):
        return library.get("get up from the floor")
    if record.name in _FACE_DOWN and frame.take("p.front"):
        return library.get(_FACE_DOWN[record.name])
    frame.take(*(span.tag for span in frame.find("p.") if POSTURES.get(span.value, span.value) == record.action.ends))
    if record.name == "stretch" and frame.has("out", *SIDES) and not frame.has(*PARTS):
        return library.get("side bend")
    if record.name == "pick up" and side == "both":
        return library.get("lift box")
    if record.name == "hop" and side == "both":
        return library.get("jump" if frame.has("forward", "back", *SIDES) else "bounce")
    return library.get("hop") if record.name == "jump" and side in SIDES and frame.has(*PARTS) else record


def _one_step(frame: Frame, record: Record) -> bool:
    """Whether "steps forward" is a single one. "Takes small steps" is not."""
    steps = [span for span in frame.find("step") if span.text]
    if not steps or record.name != "walk" or frame.has("time", "dist", "path.", "angle", "pace", "cycle", "loop"):
        return False
    if frame.has(ACTION):
        return not steps[0].plural and not frame.has(*QUALITIES, "m.")
    if frame.has("return") and not frame.has(*WAYS):
        return False
    return not (frame.has("go") or (steps[0].plural and frame.has("bigger", "smaller", "slower", "faster", "m.")))


def _count(frame: Frame, record: Record) -> Settings:
    amount, steps = frame.amount("count", "num"), frame.take("step")
    if not amount:
        return {"count": 1} if _one_step(frame, record) else {}
    if amount.more and not frame.has("sets") and amount.unit == "times":
        return {"count": whole(amount.more[0]), "sets": whole(amount.value)}
    if amount.value == 1 and not amount.stated:
        singly = record.category in _COUNTED_SINGLY or record.name in _SINGLY or record.action.count == 1
        return {"count": 1} if (steps or (singly and not record.action.held)) and not frame.has("time") else {}
    angle = not (amount.unit or frame.has("angle") or amount.value % 45)
    if record.category in ("turn", "jump") and angle and amount.value:
        return {"degrees": amount.value}
    if record.category == "turn" and (steps or amount.value % 1):  # A turn takes the steps that it needs.
        return {} if steps else {"degrees": 360 * amount.value}
    count = whole(amount.value, bool(steps))
    if again := replace(frame, spans=tuple(frame.left_over)).amount("count"):  # "Three steps, twice."
        count *= whole(again.value)
    counted_in_repeats = steps and not record.action.gait and "step" not in record.name
    return {"count": count} | ({"in_steps": True} if counted_in_repeats else {})


def _turned(frame: Frame, record: Record, settings: Settings, ways: list[str]) -> None:
    """How far it turns, on the spot, in the air or along a curve."""
    if not moves_feet(record.action):
        frame.take("path.circle")
        return
    gait, turns = record.action.gait or travels(record.action), record.category == "turn"
    degrees, path = degrees_of(frame) or settings.get("degrees"), frame.value("path.circle", "path.curve")
    if not degrees and (path or ("around" in ways and not frame.has("return", "path."))):
        half = turns and own_turn_deg(record.action) < 180 and not path and settings.get("count", 1) == 1
        degrees = (45 if frame.has("bit") else 90) if path == "curve" else 180 if half else 360
        degrees = degrees if turns or gait or record.category == "jump" else None
    if turns and not degrees and {"back", "opposite"} & {*ways}:
        degrees = 180
    if turns and not degrees and settings.get("count", 1) > 1:
        degrees = 360
    if not degrees and gait and frame.has("cw", "ccw") and not frame.has("path."):
        degrees = 360
    if not degrees:
        return
    if "count" in settings and (turns or (gait and path == "circle" and not frame.has("step"))):
        degrees *= settings.pop("count")
    lateral = next((way for way in ways if way in SIDES), None)
    settings["degrees"] = abs(degrees) * (-1 if lateral == "right" else 1) if lateral else degrees
    ways[:] = [
        way for way in ways if way == ("back" if not turns else "") or (way == "forward" and record.category == "jump")
    ]
    if gait and (metres := circle_m(frame, degrees)):
        settings["metres"] = metres


def _sized(frame: Frame, record: Record, settings: Settings) -> None:
    action, pinned, sizes = record.action, bool({*PINS} & {*settings}), qualities(frame)
    tall = frame.amount("tall")
    upward = flight_m(action) and "metres" in settings and (frame.has("up") or "height" in sizes)
    if tall or upward:
        sizes["height"] = height_factor(record.name, action, tall.value if tall else settings.pop("metres"))
    if frame.take("bit") and not sizes and not frame.has("path.curve"):
        sizes["length" if (action.gait and "degrees" not in settings) or not action.tracks else "size"] = 0.6
    if record.category == "turn" and (factor := sizes.pop("size", None)) and "degrees" not in settings:
        settings["degrees"] = (45 if factor < 1 else 135) * (-1 if settings.get("direction") == "right" else 1)
    if "degrees" in settings and action.gait:
        factor = sizes.pop("size", 0) or sizes.pop("width", 0) or sizes.pop("length", 0)
        settings |= {"metres": abs(settings["degrees"]) / 48 * factor**1.3} if factor and not pinned else {}
    if factor := sizes.pop("length", 0) or sizes.pop("reach", 0):
        if (travels(action) or flight_m(action)) and not action.gait:
            sizes["stride"] = factor
        elif frame.has("further", "closer") and not action.gait:
            sizes["size"] = factor
        elif action.held and not pinned:
            settings["seconds"] = factor * max(sum(phrase.duration_s for phrase in action.phrases), 1.5)
        elif not pinned and action.count > 1:
            settings["count"] = max(round(action.count * factor), 1)
    if sizes.get("height", 1) < 1 and not moves_feet(action) and not is_gesture(action):
        sizes["depth"] = 1 / sizes.pop("height") ** 0.6
    settings |= {name: round(factor, 3) for name, factor in sizes.items()}


def _sided(frame: Frame, step: Step, side: str) -> None:
    """A part that the action has no use for stays over."""
    record = step.record
    assert record
    action, parts = record.action, frame.find(*PARTS)
    on_foot = (action.gait and not (record.side or record.approximates)) or action.starts != action.ends
    used = [span for span in parts if {*_TRACKS[limb_kind(span.tag)]} & {*action.tracks}]
    frame.taken.update(
        span for span in used if not on_foot or limb_kind(span.tag) == "leg" or (side == "both" and not action.gait)
    )
    if not side or (parts and not frame.taken & {*parts}) or (action.gait and side not in SIDES):
        return
    if side in SIDES and {step.settings.get("manner"), record.manner} & {*LAME}:
        step.extras += [("change", {"do": "mirror"})] * (side == "left")
    elif side in SIDES and not record.side and not action.gait and moves_feet(action):
        if (record.category == "turn" or record.direction in SIDES) and not parts and "degrees" not in step.settings:
            step.settings.setdefault("direction", side)
        elif travels(action) and parts and record.direction not in SIDES:
            step.extras.append(
                ("omit", {"words": side, "why": f"I cannot choose the foot that the {record.name} uses"})
            )
        elif record.category != "turn" and record.direction not in SIDES:
            step.settings["side"] = side
    elif side != "both" or record.side in SIDES:
        step.settings["side"] = side
        if side == "alternate" and record.side in SIDES and first_side(frame) == other_side(record.side):
            step.extras.append(("change", {"do": "mirror"}))


def _in_sets(frame: Frame, step: Step, script: Script) -> None:
    assert step.record
    sets, rest = frame.amount("sets"), frame.amount("rest")
    times, rest_s = whole(sets.value) if sets else step.settings.pop("sets", 0), rest and script.seconds(rest)
    if times:
        step.extras.append(("change", {"times": times, "rest": rest_s or _REST_S}))
    elif rest_s and step.record.action.tracks:
        step.extras.append(("change", {"rest": rest_s}))
    elif rest_s:
        step.settings["seconds"] = rest_s


def _under_way(frame: Frame, step: Step, script: Script) -> None:
    """A pace for a moment leaves no time to start and stop, and is a piece of a longer walk or run."""
    assert step.record
    settings, alone = step.settings, not (script.has_plan or frame.has("cycle", "loop"))
    brief = settings.get("seconds", _BRIEF_S) < _BRIEF_S or (
        settings.get("count", 3) < 3 and settings.get("pace", 0) > 2
    )
    piece = step.record.action.gait and "pace" in settings and brief and alone
    edges = ("start", "end") if piece else ("start",) * bool(frame.take("p.moving") and not script.has_plan)
    step.extras += [("clip", {"do": edge, "at": "moving"}) for edge in edges]


def _raised_side(frame: Frame, record: Record, script: Script) -> str:
    """A gesture that follows the raising of one arm is that arm's."""
    last, limb = script.steps[-1] if script.steps and not frame.link else None, script.limb
    if not (last and limb and limb.kind == "arm" and limb.side in SIDES and is_gesture(record.action)):
        return ""
    raised = last.record.name.startswith("raise") if last.record else not re.search(" on | rest", last.settings["pose"])
    return limb.side if raised and record.side in SIDES else ""


def step_of(frame: Frame, script: Script) -> Step:
    frame.take(ACTION, "go", "hold", "it", "too", "more", "normal", "facing", "travel", "each")
    side = side_of(frame)
    record = _record(frame, script, side)
    side = side or _raised_side(frame, record, script)
    step = Step(record, settings := _count(frame, record) | length_of(frame, script))
    if frame.has("side.alt") and side == "each" and "count" in settings:
        side, settings["count"] = "alternate", 2 * settings["count"]
    if (far := frame.amount("dist")) and far.stated:
        settings["metres"] = positive(far.value, "metres")
    if pace := frame.amount("pace"):
        settings["pace"] = positive(pace.value, "m/s")
    ways = ways_of(frame) or ["forward"] * (record.name == "jump" and frame.has("further", "longer"))
    _turned(frame, record, settings, ways)
    goes = record.side or record.direction or record.category in ("gait", "manner", "jump", "turn")
    if not goes and not script.library.variant(record, "left") and ("out" in ways or {*SIDES} <= {*ways}):
        ways = [way for way in ways if way not in ("out", *SIDES)]  # It goes to both sides as it is.
    settings |= heading(ways, side or record.side or "", record.category in ("gait", "manner", "jump"))
    if record.action.gait and {"up", "down"} & {*ways}:
        frame.taken.difference_update(frame.find("up", "down"))
        settings.pop("direction") if settings["direction"] in ("up", "down") else None
    settings |= (manner := manner_of(frame))
    frame = frame.without("bit", "very") if "degree" in manner else frame
    if (path := frame.value("path.")) not in ("", "circle", "curve"):
        settings["path"] = path
    _sized(frame, record, settings)
    _sided(frame, step, side)
    _in_sets(frame, step, script)
    if frame.take("inplace") and travels(record.action):
        step.extras.append(("change", {"do": "in place"}))
    _under_way(frame, step, script)
    frame.take(*("goal", "r.") * (record.name == "look around"))
    frame = frame if is_gesture(record.action) else frame.without("to.floor")
    if frame.has("to.", "level", "apart", "together", *OF_A_HAND) and not record.action.gait:
        limb = acting_limb(record.action, side if side in (*SIDES, "both") else record.side)
        limb = Limb("foot", "both") if frame.has("apart", "together") and not is_gesture(record.action) else limb
        aimed = frame if frame.has("level", "above", "below", "front", "near") else frame.without(*PARTS)
        step.extras += [
            ("move", {"pose": pose, "where": "in {}"}) for pose in poses_of(aimed.without("hold"), limb)[:1]
        ]
    if (things := frame.take("thing")) and not record.approximates:
        step.extras.append(("omit", {"words": things[0].text, "why": mimed_text(things[0].text), "mimed": True}))
    return step

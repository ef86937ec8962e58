"""A frame that changes what is there, as the settings of a `change`."""

from dataclasses import replace
from itertools import pairwise

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve import clips
from lamogen.agent.reader.resolve.groups import Group
from lamogen.agent.reader.resolve.notes.amounts import amounts
from lamogen.agent.reader.resolve.notes.courses import curved, directed, retraced
from lamogen.agent.reader.resolve.notes.heights import extreme_of, is_upright, jump_height
from lamogen.agent.reader.resolve.notes.poses import reworded
from lamogen.agent.reader.resolve.notes.removals import NO_PAUSE
from lamogen.agent.reader.resolve.notes.sequels import sequel
from lamogen.agent.reader.resolve.notes.subjects import with_its_limb, with_limb
from lamogen.agent.reader.resolve.notes.timing import sooner, throughout
from lamogen.agent.reader.resolve.script import Refused, Script, Settings, Step
from lamogen.agent.reader.resolve.settings import (
    delay_of,
    length_of,
    manner_of,
    qualities,
    span_of,
    strength,
)
from lamogen.agent.reader.resolve.targets import POSTURES, beside, ids, parts_of, sinks, target_of, the_part, way_back
from lamogen.agent.reader.schema import ACTION, PARTS, VERBS
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Section
from lamogen.tools.draft import Draft
from lamogen.tools.traits import is_gesture

_SWITCHES = {"noloop": "no loop", "inplace": "in place"} | {
    t: t for t in ("mirror", "reverse", "retake", "loop", "travel")
}
_OF_A_LIMB = {"stronger": "bigger", "lighter": "smaller"}
_OF_A_JUMP = {"take off": "ev.takeoff", "land": "ev.landing"}
"""The moments that may be actions of their own."""
_LONGER_S = 2.0
_EDGE = 0.4
"""The share of a single action that is its start, or its end."""
_POINTING = ("step", "bit", "very", "it", "all", "each", "nth", ACTION)
"""What these say holds for everything else that the frame says."""


def switches(frame: Frame, script: Script, target: str = "") -> None:
    for tag in frame.values(*_SWITCHES):
        script.call("change", do=_SWITCHES[tag], target=target * (tag in ("mirror", "reverse", "retake")))


def _as_usual(frame: Frame, settings: Settings, draft: Draft) -> None:
    if frame.take("normal"):
        part = the_part(draft, settings["target"])
        settings |= {"speed": 1 / part.speed} if part.speed != 1 and not part.manner else {"manner": "normal"}


def _posture(target: str, draft: Draft) -> str:
    """The id of the one part meant, if it takes the figure to the floor or a seat and nothing yet keeps it there."""
    part, *others = parts_of(target or "it", draft)
    following = dict(pairwise(each.id for each in draft.current.sections)).get(part.id)
    waits = any(each.id == following and not each.action.tracks for each in draft.parts)
    return part.id if part.action.starts != part.action.ends and not (others or waits or part.duration_s) else ""


def _stay(frame: Frame, target: str, draft: Draft) -> str:
    """To stay in a posture for another time is said of the wait in it, or else of the part that gets there."""
    postures = [POSTURES.get(span.value, span.value) for span in frame.find("p.")]
    own = [part for part in draft.parts if part.action.ends in postures] or parts_of(target, draft) * bool(target)
    if not own or own[-1].action.starts == own[-1].action.ends:
        return target
    frame.take("p.")
    waits = (then.id for one, then in pairwise(draft.current.sections) if one is own[-1] and not then.action.tracks)
    return next(waits, own[-1].id)


def _target(group: Group, draft: Draft) -> str:
    scope = next((each for each in group.linked("while") if each.op == "ref"), None)
    own = beside(group.main, target_of(group.main, draft, group.others), group.others, draft)
    target = (target_of(scope, draft) if scope else "") or own
    if not target and len(draft.current.sections) > 1 and not group.main.has("hold", "ev.", *PARTS):
        target = {"start": "first", "end": "last"}.get(group.main.value("put.start", "put.end"), "")
    if not target and (named := [p for p in draft.parts if group.main.has(_OF_A_JUMP.get(p.name, "-"))]):
        group.main.take("ev.")
        return ids(named)
    looks = [part for part in draft.parts if "head" in part.action.tracks and is_gesture(part.action)]
    if not target and looks and group.main.has("hold") and group.main.take("look"):
        return looks[-1].id
    if not target and group.main.has("hold") and not group.main.has("ev.", *PARTS):
        still_ = [
            part for part in draft.parts if isinstance(part, Section) and (part.action.held or not part.action.tracks)
        ]
        target = ids(([part for part in still_ if part.id in draft.focus] or still_)[-1:])
    if group.main.has("hold") and group.main.has("longer", "shorter"):
        target = _stay(group.main, target, draft)
    for rejected in group.linked("instead"):
        target = target or (target_of(rejected, draft) if rejected.action else "")
        rejected.taken.update(rejected.spans)
    return target


def _settings(frame: Frame, script: Script, settings: Settings) -> None:
    draft = script.draft
    if (delay_s := delay_of(frame, script)) is not None:
        frame = frame.without("time")
        settings |= {} if "limb" not in settings and sooner(delay_s, script, settings["target"]) else {"delay": delay_s}
    if (
        len(draft.current.sections) == 1
        and frame.has("faster", "slower")
        and (edge := frame.value("put.start", "put.end"))
    ):
        settings |= {"to_s": _EDGE * script.total_s} if edge == "start" else {"from_s": (1 - _EDGE) * script.total_s}
    if not clips.started_at(frame, script, settings) and (span := span_of(frame, script)) != (None, None):
        settings |= {"from_s": span[0] or 0, "to_s": span[1]}
    frame = jump_height(frame, settings, draft)
    settings |= manner_of(frame)
    sizes = qualities(frame)
    amounts(frame, script, settings, sizes)
    frame = curved(frame, settings, draft)
    if sizes.get("height", 1) < 1 and "limb" not in settings and sinks(parts_of(settings["target"] or "it", draft)):
        sizes["depth"] = 1 / sizes.pop("height") ** 0.6
    settings |= {name: round(factor, 3) for name, factor in sizes.items()}
    directed(frame, settings, draft)
    _as_usual(frame, settings, draft)
    if "limb" in settings and frame.take("mirror"):
        settings["do"] = "mirror"
    if frame.has("mirror") or settings.get("do") == "mirror":
        settings.pop("direction", None), settings.pop("side", None)


def change(group: Group, script: Script) -> None:
    if script.editing and not group.others and sequel(group.main, script):
        return
    frame, calls, target = group.main, len(script.calls), _target(group, script.planned)
    if frame.has("flow") and frame.says_only("flow", ACTION, "put.", "it", "all") and not script.several:
        raise Refused(NO_PAUSE)
    if way_back(frame, script.draft) and frame.taken.issuperset(frame.find("back", "return")):
        frame = frame.without("back", "return")  # It has said which.
    if frame.has(*VERBS) and frame.has(*PARTS):  # A limb that swings harder swings further.
        frame = frame.without(*_OF_A_LIMB).plus(replace(s, tag=_OF_A_LIMB[s.tag]) for s in frame.find(*_OF_A_LIMB))
    if frame.has("windup") and not frame.has("less"):  # It is that which is to take its time.
        frame = frame.without("slower", "longer")
    frame = with_its_limb(frame, target, script.draft)
    if throughout(frame, script, target) or retraced(frame, script, target):
        return
    if not (frame := reworded(frame, script, target)).spans and len(script.calls) > calls:
        return
    frame.take("put.instead", "put.during", "facing", "thing")
    if clips.phased(frame.plus(span for each in group.linked("while") for span in each.find("ev.")), script, target):
        return
    holds = frame.has("hold") and frame.says_only("hold", "time", "longer", "p.", *_POINTING)
    if holds and (at := extreme_of(target, script.draft)) and (frame.has("time", "longer") or at == "reach"):
        clips.phased(frame.plus([Span(f"ev.{at}", "")]), script, target or "it")
        return
    if holds and frame.has("time", "longer") and (posture := _posture(target, script.draft)):
        frame.take("hold", "longer")
        length = length_of(frame, script) or {"seconds": _LONGER_S * strength(frame)}
        script.add([Step(script.library.get("stand still"), length)], f"after {posture}")
        return
    if frame.has("cycle"):
        clips.cycle(frame, script, target)
    settings: Settings = {"target": target}
    lowers = frame.has("lowered", "deeper") and frame.says_only("lowered", "deeper", "to.floor", *_POINTING)
    if lowers and is_upright(target, script.draft):
        frame = frame.without("to.floor").plus([Span("pelvis", "")])
    with_limb(frame, script, settings, group.linked("instead"))
    frame = replace(frame, spans=tuple(s for s in frame.spans if s not in frame.taken or s.tag in _POINTING))
    _settings(frame, script, settings)
    if settings.keys() - {"target", "limb", "from_s", "to_s"}:
        script.call("change", **settings)
    elif "from_s" in settings:
        frame.taken.difference_update(frame.find("at", "until", "first", "last"))
    switches(frame.without("mirror") if "do" in settings else frame, script, target)
    frame.take("step", "hold")
    if len(script.calls) == calls and not (frame.left_over or script.several):
        raise UserError(f'I do not see what "{frame.text}" should change.')

"""Frames about spans, moments, cycles and postures, as `clip` calls."""

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.parse.amounts import Amount
from lamogen.agent.reader.resolve.groups import Group
from lamogen.agent.reader.resolve.script import Script, Settings, Step
from lamogen.agent.reader.resolve.settings import qualities, strength
from lamogen.agent.reader.resolve.targets import POSTURES, parts_of, target_of
from lamogen.agent.reader.schema import PARTS
from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import HANDS, LIMBS, STANDING, Layer, Section
from lamogen.generator.labanlite.model.poses import apart, poses_of
from lamogen.tools.clips.events import PHASES
from lamogen.tools.clips.footage import Footage
from lamogen.tools.clips.moments import Finder, Moment
from lamogen.tools.traits import is_gesture

_PARTS = {"torso": "chest", "head": "head", "pelvis": "pelvis"} | {t: t.replace("_", " ") for t in LIMBS}


def _length(amount: Amount | None, script: Script) -> str:
    return (
        ""
        if not amount
        else f"{amount.value:g} frames"
        if amount.unit == "frames"
        else f"{script.seconds(amount):.4f}s"
    )


def _moment(amount: Amount | None, script: Script) -> str:
    if not amount:
        return ""
    seconds = script.seconds(amount)
    return f"frame {amount.value:g}" if script.unit == "frames" and amount.unit != "share" else f"{seconds:.4f}s"


def _events(frame: Frame) -> dict[str, str]:
    """Each event is the `at` or the `to` of the word before it."""
    found, role = {}, ""
    for span in frame.take("at", "until", "ev."):
        role = {"at": "at", "until": "to"}.get(span.tag, role)
        if span.tag.startswith("ev."):
            found[role or ("to" if "at" in found or span.value == "takeoff" else "at")], role = span.value, ""
    return found


def trim(group: Group, script: Script) -> None:
    frame, target = group.main, target_of(group.main, script.planned, group.others)
    first, last, at, until = map(frame.amount, ("first", "last", "at", "until"))
    if at and at.more and not until:
        until = at._replace(value=abs(at.more[0]))
    if at and until and not at.unit:
        at = at._replace(unit=until.unit)
    span = {"at": _moment(at, script), "to": _moment(until, script)} | _events(frame)
    if first:
        span |= {"at": "start", "length": _length(first, script)}
    elif last:
        span |= {"to": "end", "length": _length(last, script)}
    elif time := frame.amount("time"):
        span |= {"length": _length(time, script)} | ({"to": "end"} if frame.take("put.end") else {})
    if not any(span.values()):
        raise UserError(
            f'Say where to cut for "{frame.text}", in seconds, in frames or by an event such as the landing.'
        )
    frame.take("put.start", "put.end")
    script.call("clip", do="keep" if frame.op == "trim" else "cut", target=target, **span, fps=script.fps)


def freeze(group: Group, script: Script) -> None:
    _freeze(group.main, script, target_of(group.main, script.planned, group.others))


def _freeze(frame: Frame, script: Script, target: str) -> None:
    edge = frame.value("put.start", "put.end")
    moment = (
        frame.value("ev.") or _moment(frame.amount("at"), script) or edge or "middle" * bool(frame.take("put.middle"))
    )
    frame.take("at", "hold")
    length = _length(frame.amount("time"), script) or f"{strength(frame):g}s" * frame.has("longer")
    frame.take("longer")
    if moment in ("", "start", "end") and not target:
        script.call("clip", do=moment or "end", at=moment or "end", length=length or "1s")
    else:
        script.call(
            "clip",
            do="freeze",
            target=target,
            at={"down": "bottom", "up": "top"}.get(moment, moment or "top"),
            length=length,
        )


def _phase_s(phase: str, script: Script, target: str) -> float:
    """How long the way down or up takes now."""
    finder = Finder(Footage(script.draft.current), parts_of(target, script.draft), CORPUS_FPS)
    starts, ends = ([time_s for time_s, _ in finder.every(Moment(event))] for event in PHASES[phase])
    end_s = next((time_s for time_s in ends if time_s > starts[0] or phase == "down"), finder.span[1])
    return end_s - max((time_s for time_s in starts if time_s < end_s), default=finder.span[0])


def phased(frame: Frame, script: Script, target: str) -> bool:
    """Makes the call for a change to the way down or up, or for a hold at an event."""
    if not (events := frame.find("ev.")) or frame.has("earlier", "later"):
        return False
    if events[0].value not in PHASES or frame.has("hold"):
        if holds := frame.has("hold", "time", "longer"):
            _freeze(frame, script, target)
        return holds
    if not frame.has("time", "faster", "slower", "longer", "shorter"):
        return False
    phase, length, sizes = frame.value("ev."), _length(frame.amount("time"), script), qualities(frame)
    frame.take("lower", "raise", "up", "down")
    factor = sizes.get("length", 1) / sizes.get("speed", 1) ** (1 if frame.has("factor") else 1.6)
    script.call(
        "clip", do="time", target=target, at=phase, length=length or f"{factor * _phase_s(phase, script, target):.2f}s"
    )
    return True


def cycle(frame: Frame, script: Script, target: str) -> None:
    frame.take("cycle", "loop")
    script.call("clip", do="cycle", target=target, length=_length(frame.amount("time"), script), fps=script.fps)


def started_at(frame: Frame, script: Script, settings: Settings) -> bool:
    """For "start the wave at 2 s" and "end the walk at 4 s", where nothing else is to change over that span."""
    if {span.tag for span in frame.left_over} - {"at", "until"} or settings.keys() - {"target", "limb"}:
        return False
    at, until = frame.amount("at"), frame.amount("until")
    if not (at or until):
        return False
    parts = parts_of(settings["target"] or "it", script.draft)
    part = next((each for each in parts if isinstance(each, Layer)), parts[-1])
    start_s = compile_plan(script.draft.current).spans[part.id].start_s
    settings["target"] = part.id
    if at and script.in_beats(at):
        settings["on_beat"] = at.value
    elif at:
        settings["delay"], start_s = script.seconds(at) - start_s, script.seconds(at)
    if until:
        settings |= {"seconds": script.seconds(until) - start_s, "count": part.count}
    return True


def posture_of(frame: Frame) -> str:
    posture = frame.value("p.")
    return POSTURES.get(posture, posture)


def _at_rest(script: Script) -> str:
    """The pose that ends a lean or a raised leg in which the plan is left."""
    last = script.draft.current.sections[-1].action
    moved = [
        track
        for track, place in poses_of(last)[-1].items()
        if track in _PARTS and apart(track, STANDING[track], place) > 1
    ]
    posed = last.held and script.posture == "stand" and last.starts == last.ends and {*moved} - {*HANDS, "head"}
    return "; ".join(f"{_PARTS[track]} rest" for track in moved if posed)


def _other_way_down(posture: str, script: Script) -> Section | None:
    """The last section, if it only lies down, and on the other side of the body."""
    last = script.draft.current.sections[-1]
    return last if last.name.startswith("lie") and {last.action.ends, posture} == {"lie", "lie_front"} else None


def edge(group: Group, script: Script) -> None:
    """The posture that it starts or ends in."""
    frame = group.main
    posture, length = posture_of(frame), _length(frame.amount("time"), script)
    frame.take("hold", "put.start", "put.end", "thing", "it")
    if not posture:
        target = target_of(frame, script.planned)
        if frame.has("to.") and is_gesture(parts_of(target, script.draft)[0].action):  # The hand is where it goes to.
            frame = frame.without("to.", *PARTS).plus([Span("ev.reach", "")])
        if not (moment := frame.value("ev.") or _moment(frame.amount("at", "until"), script)):
            raise UserError(f'I do not know the posture in "{frame.text}".')
        script.call("clip", do=frame.op, target=target, at=moment, length=length)
    elif script.has_plan and (frame.op, posture) == ("end", "stand") and (rest := _at_rest(script)):
        script.add([Step(None, {"pose": rest})], "end")
    elif script.editing and frame.op == "end" and (old := _other_way_down(posture, script)):
        script.add([Step(script.library.bridge("stand", posture)[-1], {})], f"instead of {old.id}")
    elif script.has_plan:
        script.call("clip", do=frame.op, at=posture, length=length)
    elif posture == "moving":
        script.add([Step(script.library.get("walk"), {})], "new")
        script.call("clip", do=frame.op, at=posture)
    elif posture != "stand" or length:
        record = (script.library.bridge("stand", posture) or [script.library.get("stand still")])[-1]
        script.add([Step(record, {})], "new")
        script.call("clip", do=frame.op, at=posture, length=length)

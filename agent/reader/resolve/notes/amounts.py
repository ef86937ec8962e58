"""A change's amounts. "Two more", "longer" and "make it five" follow from what the plan has now."""

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.parse.amounts import Amount
from lamogen.agent.reader.resolve.script import Refused, Script, Settings
from lamogen.agent.reader.resolve.settings import degrees_of, factor_of, length_of, positive, strength, whole
from lamogen.agent.reader.resolve.targets import now, parts_of, the_part
from lamogen.agent.reader.schema import ACTION
from lamogen.generator.labanlite.model.plan import Part, Section
from lamogen.tools.draft import Draft
from lamogen.tools.scopes import rounds
from lamogen.tools.scopes.pieces import runs
from lamogen.tools.traits import flight_m, travels

_GROWS, _SHRINKS = ("more", "longer", "further"), ("less", "shorter", "closer")


def _is_whole(frame: Frame, draft: Draft, target: str) -> bool:
    """Whether a length is the whole motion's."""
    one = target == "" and len(draft.focus) == 1 and frame.has("it")
    return target in ("", "all") and len(draft.current.sections) > 1 and not one and not frame.has("each")


def _stated(frame: Frame, script: Script) -> Settings:
    found = length_of(frame, script)
    if count := frame.amount("count"):
        single = count.stated or frame.has(*_GROWS, *_SHRINKS, "step")
        found |= {"count": whole(count.value, frame.has("step"))} if single or count.value > 1 else {}
    if (far := frame.amount("dist")) and far.stated:
        found["metres"] = positive(far.value, "metres")
    if pace := frame.amount("pace"):
        found["pace"] = positive(pace.value, "m/s")
    if degrees := degrees_of(frame):
        found["degrees"] = degrees
    return found


def _bare(number: float, script: Script, settings: Settings) -> None:
    """It is so many of whatever the part had pinned."""
    draft = script.draft
    turns = [part for part in parts_of(settings["target"], draft) if isinstance(part, Section) and part.turn_deg]
    part = the_part(draft, settings["target"], "degrees" if turns and number >= 30 else "")
    pins = {"count": part.count, "seconds": part.duration_s, "beats": part.beats}
    if isinstance(part, Section):
        pins |= {"metres": part.distance_m, "degrees": part.turn_deg}
        pins = {"degrees": part.turn_deg} | pins if number >= 15 and (not part.action.gait or number >= 45) else pins
    unit = next((unit for unit, value in pins.items() if value), "count")
    if unit == "count" and part.action.held and not part.count and number > 12:
        raise Refused(f"Say what the {number:g} is: degrees, seconds or times.")
    settings |= {"target": part.id, unit: whole(number) if unit == "count" else number}


def _by(stated: Settings, sign: int, frame: Frame, script: Script, settings: Settings) -> None:
    draft, target = script.draft, settings["target"]
    if "beats" in stated and not the_part(draft, target).beats:
        stated["seconds"] = script.seconds(Amount(stated.pop("beats"), "beats"))
    for unit, value in stated.items():
        if unit == "count":
            settings["more"] = sign * value
            own = parts_of(target, draft) if frame.action and not frame.has("each", "all", "side.") else []
            if len(runs(own)) > 1 and not any(map(rounds.path_of, own)):  # Two more are two in all.
                settings["target"] = ([part for part in own if part.id in draft.focus] or own)[-1].id
        elif unit == "seconds" and _is_whole(frame, draft, target):
            settings["seconds"] = script.total_s + sign * value
            if settings["seconds"] <= 0:
                raise Refused(f"The motion lasts only {script.total_s:.2g} s.")
        else:
            part = the_part(draft, target, unit)
            was = {"beats": part.beats or 0, "pace": getattr(part, "pace_m_s", 0) or 0}.get(unit)
            settings |= {
                "target": part.id,
                unit: max((now(draft, part, unit) if was is None else was) + sign * value, 0.1),
            }


def _scaled(part: Part, factor: float, kind: str, frame: Frame, draft: Draft) -> Settings:
    """`kind` is "length", "reach", or "" for more or less of it."""
    action, turn_deg = part.action, part.turn_deg if isinstance(part, Section) else None
    exact, counts = (
        frame.has("factor"),
        not kind and (frame.has("step") or any(s.plural for s in frame.find(ACTION, "more", "less"))),
    )
    far_m = isinstance(part, Section) and travels(action) and part.distance_m
    if turn_deg and not action.gait and kind != "length":
        return {"degrees": round(abs(turn_deg) * factor)}
    if exact and not kind and ((action.held and not part.count) or (factor < 1 and now(draft, part, "count") == 1)):
        return {"size": factor}
    if exact and not kind and not far_m and not (part.duration_s and not part.count):
        return {"count": max(round(now(draft, part, "count") * factor), 1)}
    if (far_m and not (exact and kind == "length")) or (exact and kind == "reach" and action.gait and not part.count):
        return {"metres": now(draft, part, "metres") * factor}
    if kind == "length" and travels(action) and flight_m(action) and not exact:
        return {"stride": factor}
    if kind != "length" and not (action.gait or counts) and ((travels(action) and not action.held) or kind):
        return {"stride" if travels(action) and not action.held else "size": factor}
    if (
        not kind
        and not counts
        and not action.gait
        and not part.duration_s
        and (action.held or (part.count or action.count) == 1)
    ):
        return {"size": factor**0.7}
    if (
        part.duration_s
        or action.held
        or action.verbatim
        or (kind == "length" and (exact or now(draft, part, "count") == 1))
    ):
        return {"seconds": now(draft, part, "seconds") * factor} | ({"count": part.count} if part.count else {})
    return {"more": max(round(abs(now(draft, part, "count") * (factor - 1))), 1) * (1 if factor > 1 else -1)}


def _vague(frame: Frame, script: Script, settings: Settings, sizes: dict[str, float]) -> None:
    draft, target = script.draft, settings["target"]
    parts = parts_of(target, draft)
    kind = next((kind for kind in ("length", "reach") if kind in sizes), "")
    factor = sizes.pop(kind, 0)
    curved = "limb" not in settings and any(isinstance(p, Section) and p.turn_deg and p.action.gait for p in parts)
    if curved and (factor := factor or sizes.pop("size", 0) or sizes.pop("width", 0)):
        part = the_part(draft, target, "degrees")
        settings |= {"target": part.id, "metres": now(draft, part, "metres") * factor}
        return
    open_ = {span.tag for span in frame.left_over}
    if not factor and open_ & {"more", "less", "factor"} and not frame.has("m.", "x"):
        grows, amount = frame.value("more", "less") != "less", frame.amount("factor")
        factor = factor_of(amount, grows) if amount else 1.5 ** (strength(frame) * (1 if grows else -1))
    frame.take("more", "less")
    if factor and kind == "length" and _is_whole(frame, draft, target):
        settings["seconds"] = script.total_s * factor
    elif factor:
        part = the_part(
            draft, target, {"reach": "metres", "length": ""}.get(kind, "count" if frame.has("factor") else "")
        )
        settings |= {"target": target if "#" in target else part.id} | _scaled(part, factor, kind, frame, draft)


def _rounds(frame: Frame, script: Script, settings: Settings, sign: int) -> None:
    has_rounds = any(rounds.path_of(part) for part in script.draft.parts)
    if sets := frame.amount("sets"):
        of = f"{'sets' if sets.unit == 'sets' else 'rounds'}" + f" of {settings['target']}" * (
            settings["target"] not in ("", "all")
        )
        number = (
            {"more": sign * whole(sets.value)} if sign and has_rounds else {"times": whole(sets.value) + bool(sign)}
        )
        script.call("change", target=of if has_rounds else settings["target"] or "all", **number)
    if rest := frame.amount("rest"):
        script.call(
            "change", target="rounds" if has_rounds or sets else settings["target"] or "all", rest=script.seconds(rest)
        )


def amounts(frame: Frame, script: Script, settings: Settings, sizes: dict[str, float]) -> None:
    """Adds them to the settings, and takes out of `sizes` those that are amounts."""
    sign = frame.has(*_GROWS) - frame.has(*_SHRINKS)
    _rounds(frame, script, settings, sign)
    stated = _stated(frame, script)
    if frame.has("step") and not settings["target"] and ("count" in stated or "stride" in sizes):
        settings["target"] = "steps"
    if frame.has("step") and "count" in stated and not sign:
        settings["in_steps"] = True
    if "beats" in stated and settings["target"] == "all" and not frame.has("each") and len(script.draft.parts) > 1:
        stated["seconds"] = script.seconds(Amount(stated.pop("beats"), "beats"))
    if number := frame.amount("num"):
        bare: Settings = {"target": settings["target"]}
        _bare(number.value, script, bare)
        own = bare.pop("target")
        settings["target"] = settings["target"] if "," in settings["target"] else own
        stated |= bare
    if not stated and not frame.has("sets"):
        _vague(frame, script, settings, sizes)
        return
    frame.take("more", "less")
    sizes.pop("length", None), sizes.pop("reach", None)
    if "speed" in sizes and "seconds" in stated and not sign:
        del sizes["speed"]  # "Slower, in four seconds."
    apart = any(f"{span.text}," in frame.text for span in frame.find(*_GROWS, *_SHRINKS) if span is frame.spans[0])
    if sign and not (apart or any(span.amount and span.amount.of_whole for span in frame.spans)):
        _by(stated, sign, frame, script, settings)
    elif frame.has("each") and "seconds" in stated and settings["target"] == "all":
        own = (part for part in script.draft.parts if isinstance(part, Section) and not rounds.is_pause(part))
        settings |= stated | {"target": ",".join(part.id for part in own)}
    else:
        settings |= stated
    sections = [part for part in script.draft.parts if isinstance(part, Section)]
    count = frame.amount("count")
    if count and count.unit == "times" and not frame.action and not frame.has("step") and "limb" not in settings:
        several = len(sections) > 1 and (frame.has("all") or (frame.has("it") and len(script.draft.focus) != 1))
        if several or (len(script.draft.parts) == 1 and sections[0].action.gait):
            settings |= {"target": "all", "times": settings.pop("count", 0) or 1 + settings.pop("more", 1)}

"""A request that names a thing, a place or another figure, as the arguments of an `act`."""

import re
from dataclasses import replace

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.scene.clauses import Clause
from lamogen.agent.reader.resolve.scene.mentions import Mention
from lamogen.agent.reader.resolve.scene.names import FLOOR
from lamogen.agent.reader.resolve.scene.stage import Stage
from lamogen.agent.reader.resolve.scene.uses import HANDLING
from lamogen.agent.reader.resolve.scene.ways import STILL, STOPS, climbing, going, travels
from lamogen.agent.reader.resolve.script import Settings, Step
from lamogen.agent.reader.resolve.settings import side_of
from lamogen.agent.reader.schema import ACTION, WAYS
from lamogen.generator.body.skeleton import SIDES
from lamogen.knowledge_base.record import Record

_JOINTS = dict.fromkeys(("head", "face", "chin", "nose", "temple", "cheek", "forehead", "eye", "mouth"), "head")
_JOINTS |= dict.fromkeys(("chest", "heart", "back", "upperback", "shoulder", "body"), "spine3")
_JOINTS |= dict.fromkeys(("belly", "ribs", "waist"), "spine1") | {"throat": "neck", "hip": "pelvis"}
_BY = ("r.beside", "r.front", "r.behind")
_ONLY_NOUNS = ("goal", "thing", "side.", "hand", "foot", "pos.", "size.", "put.end", "r.at", "r.on", "at", "up", "down")
_OF_A_GAZE = ("look", "head", "twist", "facing", "hold", *WAYS)


def _was_passed(stage: Stage, held: str) -> bool:
    """Whether the message has just had it handed or thrown to somebody."""
    calls = (said for name, said in stage.script.calls[-3:] if name == "act" and said.get("target") in stage.figures)
    return any(said.get("do") in ("give", "throw") and said.get("held") == held for said in calls)


def _taking(clause: Clause, stage: Stage, held: str, source: str) -> list[Step]:
    script = stage.script
    if source in stage.figures:  # It is for the other figure to hand it over.
        script.call("cast", name=source)
        script.call("act", do="give", held=held, target=stage.figures[stage.who])
        script.call("cast", name=stage.figures[stage.who])
        clause.frame.take(ACTION)
        return []
    if _was_passed(stage, held):
        clause.frame.take(ACTION)  # That has it taken.
        last = script.draft.current.sections[-1]
        if last.aim and last.aim.use != "give" and clause.frame.has("hand") and (side := side_of(clause.frame)):
            script.call("change", target=last.id, side=side)
            clause.frame.take("hand")
        return []
    if source and held in stage.things.said:
        script.call("place", thing=held, on=source)
    aim = {"do": "take", "target": held, "action": "pick up"} | (
        {"side": "both"} if side_of(clause.frame) == "both" else {}
    )
    return [stage.step(clause, "pick up", aim, *WAYS, "to.floor", "count")]


def _where_it_was(held: str, stage: Stage) -> str:
    thing = stage.script.draft.staging.thing(held)
    if not thing or thing.loose or thing.on in stage.figures:
        return thing.on if thing and thing.on not in stage.figures else ""
    left, up, ahead = thing.place
    name = stage.things.add("mark")
    stage.script.call("place", thing=name, ahead=ahead, left=left, on=thing.on, up=None if thing.on else up or None)
    return name


def _handling(clause: Clause, stage: Stage) -> list[Step]:
    frame, use, things, last = clause.frame, clause.use, stage.things, stage.last or {}
    objects = [each for each in clause.mentions if not each.relation and not each.is_figure and each.name != FLOOR]
    first = next((each for each in objects if each.tag == "thing"), next(iter(objects), None))
    other = next((each for each in clause.mentions if each is not first and each.relation != "facing"), None)
    if use == "push" and not first:  # "Push on the crate."
        first, other = other, None
    held, target = stage.name(clause, first) or things.last("portable"), stage.name(clause, other)
    if frame.action == "catch" and not _was_passed(stage, held):
        return [stage.step(clause, frame.action, {})]
    if use in ("take", "receive"):
        return _taking(clause, stage, held, target)
    back = use == "throw" and "back" in frame.text.lower().split()
    aim: Settings = {"do": use, "held": held, "target": target or stage.partner * (use == "give" or back)}
    if use == "push" and things.role(held) in ("mounted", "door"):
        aim = {"do": "open" if things.role(held) == "door" else "touch", "target": held}
        return [stage.step(clause, "open door" if aim["do"] == "open" else "press a button", aim, *WAYS)]
    if use == "push":
        aim["gap"] = (gap := frame.amount("dist")) and gap.value
        return [stage.step(clause, "push cart", aim, *WAYS, "further", "hand")]
    if use == "put":
        unnamed = not other or bool(other.span and other.span.text.lower() in ("there", "here"))
        there = last.get("target", "") if last.get("do") == "go" and unnamed and not frame.has("to.floor") else ""
        target = "" if there else target
        aim["target"] = target or there * (things.role(there) in ("surface", "seat", "mark"))
        if not other and (frame.has("return") or "back" in re.findall(r"\w+", frame.text.lower())):
            frame.take("return", "relax", "back")
            aim["target"] = _where_it_was(held, stage)
        aim |= {"action": "put down", "relation": other and STOPS.get(other.relation)}
    return [stage.step(clause, frame.action, aim, *WAYS, "to.floor")]


def _moving(clause: Clause, stage: Stage) -> list[Step] | None:
    """To move a thing to a table is to put it there. To carry it in a given hand, it is first taken with that."""
    frame, there = clause.frame, clause.first("r.to", "r.on")
    load = next((each for each in clause.mentions if each.tag == "thing" or not each.relation), None)
    carries = any(span.text.lower().startswith("carr") for span in frame.find(ACTION))
    puts = (
        there
        and stage.things.role(there.name) == "surface"
        and not (stage.puts_later or (carries and not clause.first("r.from")))
    )
    if not (load and load.name) or not (puts or frame.has("hand")):
        return None
    held, fetched = stage.name(clause, load), stage.script.draft.staging.thing(load.name)
    taken = any(said.get("do") == "take" and said.get("target") == held for _, said in stage.script.calls)
    side = side_of(frame) if frame.take("hand") else ""
    takes = fetched and side and not (taken or fetched.loose or fetched.on in stage.figures)
    first = [Step(None, {"side": side}, aim={"do": "take", "target": held})] * bool(takes)
    if not puts:
        return [*first, *going(clause, stage)]
    source = clause.first("r.from")
    if source and held in stage.things.said:
        stage.script.call("place", thing=held, on=stage.name(clause, source))
    return [
        *first,
        stage.step(clause, "put down", {"do": "put", "held": held, "target": stage.name(clause, there)}, "hand"),
    ]


def _part(frame: Frame) -> str:
    known = [span for span in frame.find("to.", "head", "chest") if span.value in _JOINTS]
    frame.taken.update(known[:1])
    return _JOINTS[known[0].value] if known else ""


def _turning(clause: Clause, stage: Stage, mention: Mention) -> list[Step] | None:
    """The eyes, or the whole body."""
    frame, faces = clause.frame, mention.relation == "facing"
    if frame.has("look") or (
        not frame.action and ((frame.has("head") and frame.has("twist")) or (faces and frame.link))
    ):
        return [
            stage.step(
                clause, "stand still", {"do": "look", "action": "", "target": stage.name(clause, mention)}, *_OF_A_GAZE
            )
        ]
    if frame.action == "turn" or (faces and not frame.action):
        name = stage.name(clause, mention)
        aim = {"do": "face"} | ({"facing": away} if (away := stage.away_from(name, frame)) else {"target": name})
        return [stage.step(clause, "turn", aim, "facing", "inplace", "twist", "chest", *WAYS)]
    return None


def _done_to(clause: Clause, stage: Stage, record: Record, mention: Mention) -> list[Step] | None:
    frame, role, relation = clause.frame, stage.things.role(mention.name), mention.relation
    strikes = clause.use == "touch" or (
        record.category == "martial arts" and record.side and "block" not in record.name
    )
    if clause.use == "point" or (
        strikes and relation in ("", "r.at", "r.on", "r.in", "r.to", *["r.over"] * (role == "portable"))
    ):
        aim = {"do": "point" if clause.use == "point" else "touch", "target": stage.name(clause, mention)}
        action = "soccer kick" if record.name == "kick" and role == "portable" else record.name
        action = "press a button" if action == "punch" and stage.things.kinds.get(mention.name) == "switch" else action
        sent = (each for each in clause.mentions if each is not mention and each.relation in ("r.to", "r.at", "r.in"))
        aim["facing"] = stage.name(clause, next(sent, None)) if action == "soccer kick" else ""
        aim["part"] = _part(frame) if mention.is_figure else ""
        return [stage.step(clause, action, aim, "ev.touch", "up", "down", "forward", "out", "fingertip", "straighten")]
    if role == "mark" or relation in _BY or (role == "surface" and relation == "r.at"):
        there = {"do": "go", "target": stage.name(clause, mention), "relation": STOPS.get(relation, "to")}
        own = stage.step(clause, record.name, {})
        stays = (stage.last or {}).get("target") == there["target"]
        return [*[Step(None, {}, aim=there)] * (not stays), replace(own, aim=own.aim or None)]
    gesture = mention.is_figure and not relation and record.action.starts == "any" and not record.approximates
    if relation in ("r.at", "r.to") or gesture:
        return [stage.step(clause, record.name, {"do": "face", "target": stage.name(clause, mention)})]
    return None


def _seats_facing(clause: Clause, stage: Stage) -> bool:
    """As in "sit on it so that you face the door". It is the seat that is turned."""
    frame, last, way = clause.frame, stage.last or {}, clause.first("facing")
    same = all(each is way or each.name in ("", last.get("target")) for each in clause.mentions)
    sits = clause.use == "sit" or (frame.action in ("", "turn") and frame.follows != "then" and not frame.has("twist"))
    if not (way and same and sits and last.get("do") == "sit" and last["target"] in stage.things.said):
        return False
    stage.script.call("place", thing=last["target"], facing=clause.using(way))
    frame.take(ACTION, "facing", *WAYS)
    return True


def _aimed(clause: Clause, stage: Stage) -> list[Step] | None:
    frame, use, record = clause.frame, clause.use, stage.script.library.find(clause.frame.action)
    plain = not frame.has("angle")
    if _seats_facing(clause, stage):
        return []
    if (
        (way := clause.first("facing"))
        and way.tag in ("forward", "back", *SIDES * plain)
        and frame.action in ("turn", *[""] * (frame.op == "end"))
    ):
        return [stage.step(clause, "turn", {"do": "face", "facing": clause.using(way)}, "facing", *WAYS)]
    named = [
        each for each in clause.mentions if each.name not in ("", FLOOR) and not each.used and each.tag not in WAYS
    ]
    named = [
        each
        for each in named
        if (each.tag != "thing" or use == "touch") and (each.relation != "facing" or use != "sit")
    ]
    named.sort(key=lambda each: each.tag == "thing" and "kick" not in frame.action)  # "Hit the pad with the stick."
    stands_on = (stage.last or {}).get("target") if (stage.last or {}).get("do") == "climb" and not use else ""
    if named and (there := named[0]).relation in ("r.on", "r.from", "r.at") and there.name == stands_on:
        clause.using(named.pop(0))
    if named and (there := named[0]).relation == "r.on" and stage.things.role(there.name) == "stairs":
        climbed = (stage.last or {}).get("do") == "climb"  # "At the top, turn round."
        up = Step(None, {}, aim={"do": "climb", "target": stage.name(clause, there)})
        then = _aimed(clause, stage) or ([stage.step(clause, record.name, {})] if record else [])
        return [*[up] * (not climbed), *then]
    mention = next(iter(named), None)
    if mention and (steps := _turning(clause, stage, mention)):
        return steps
    if record and use == "meet":
        partner = stage.name(clause, mention) or stage.partner
        return (
            [stage.step(clause, record.name, {"do": "meet", "target": partner})] if partner in stage.figures else None
        )
    elsewhere = mention and (mention.is_figure or mention.relation in _BY or stage.things.role(mention.name) == "mark")
    if record and use in ("sit", "open", "close") and not elsewhere:
        own = stage.things.last(role := "seat" if use == "sit" else "door")
        name = stage.name(clause, mention) or own * (stage.things.role(own) == role)
        if not name:
            return None
        rests = use == "sit" and " for " in clause.frame.text and clause.frame.amount("time")
        rest = (
            [Step(stage.script.library.get("stand still"), {"seconds": stage.script.seconds(rests)})] if rests else []
        )
        return [stage.step(clause, record.name, {"do": use, "target": name}, "r.behind", *WAYS), *rest]
    return _done_to(clause, stage, record, mention) if record and mention else None


def _arrives(clause: Clause, last: Settings) -> bool:
    """Whether it says where or how the last way ends: "stop at the last", "and stand up again at 5 m"."""
    frame, stoops = clause.frame, "under" in f"{last.get('via')} {last.get('relation')}"
    ends = frame.action in STILL and (frame.op == "end" or frame.action or frame.has("facing", "p.stand"))
    return bool(ends and last.get("do") == "go" and not frame.has("time", "look") and (clause.mentions or stoops))


def _as_the_last(clause: Clause, stage: Stage) -> Frame:
    """As in "take the cup, and then the plate"."""
    frame, use = clause.frame, (stage.last or {}).get("do", "go")
    if frame.says_only("go", "thing", "r.on", "goal", "pos.", "size.") and frame.has("thing") and frame.has("r.on"):
        return replace(frame.without("go"), action="put down")
    if (
        frame.action
        or frame.op != "do"
        or (frame.has("hand") and frame.has("r.on"))
        or not (clause.mentions and frame.says_only(*_ONLY_NOUNS))
    ):
        return frame
    if use not in ("look", "point", "touch", "put", "throw") and not any(each.span for each in clause.mentions):
        use = "go"  # A bare place cannot be sat on or jumped over.
    last, first = stage.last or {}, clause.mentions[0]
    alike = stage.things.kinds.get(first.name) == stage.things.kinds.get(last.get("target", ""))
    if alike and not first.relation and last.get("relation") in ("through", "under", "around"):
        first.relation = f"r.{last['relation']}"
    return frame.plus([Span(use, "")]) if use in ("go", "look") else replace(frame, action=stage.action)


def steps_of(clause: Clause, stage: Stage) -> list[Step] | None:
    """None if it has no use for its nouns. None at all are left if it only adds to the clause before."""
    clause.frame = frame = _as_the_last(clause, stage)
    stage.action, has_one = frame.action, stage.things.role(stage.things.last("portable")) == "portable"
    if clause.use == "carry" and (steps := _moving(clause, stage)):
        return steps
    if clause.use in HANDLING and clause.use != "carry" and (clause.mentions or has_one):
        return _handling(clause, stage)
    if (steps := climbing(clause, stage)) is not None:
        return steps
    stands = frame.op == "end" or frame.has("p.stand", ACTION)
    on_a_mark = frame.action in STILL and stands and clause.first("r.on", "r.in", "r.at", "r.beside")
    if (arrives := _arrives(clause, stage.last or {}) or bool(on_a_mark and not frame.has("time"))) or travels(
        clause, stage
    ):
        frame.take(*("p.stand", ACTION) * arrives)
        return going(clause, stage)
    if (
        (frame.has("hold") or frame.action == "hold box")
        and frame.action in ("", "hold box")
        and (held := clause.first(""))
    ):
        frame.take("hold", "hand", "until", ACTION)
        if held.name in stage.things.said and not stage.last:
            stage.script.call("place", thing=held.name, on=stage.figures[stage.who])
        return [] if clause.using(held) else None
    if frame.says_only("hand", "r.on", "goal") and frame.has("hand") and (there := clause.first("r.on")):
        opens = stage.things.role(name := stage.name(clause, there)) == "door"
        return [
            stage.step(clause, "open door" if opens else "reach", {"do": "open" if opens else "touch", "target": name})
        ]
    if frame.action == "stand up":
        clause.using(clause.first("r.from", ""))
    return _aimed(clause, stage)

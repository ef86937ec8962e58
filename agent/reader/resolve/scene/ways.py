"""A clause that takes the figure somewhere: along a way, or up, down or over something."""

import re
from collections.abc import Iterator, Sequence
from itertools import cycle, repeat

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.resolve.scene.clauses import Clause
from lamogen.agent.reader.resolve.scene.mentions import Mention
from lamogen.agent.reader.resolve.scene.names import DRAWN, EVERY, FLOOR, PATH
from lamogen.agent.reader.resolve.scene.stage import Stage, pinned
from lamogen.agent.reader.resolve.script import Settings, Step
from lamogen.agent.reader.resolve.settings import degrees_of
from lamogen.agent.reader.schema import ACTION, WAYS
from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.courses import goes_along
from lamogen.generator.labanlite.model.plan import Relation, Via

STOPS: dict[str, Relation] = {"r.to": "to", "r.at": "to", "r.in": "to", "r.on": "to", "": "to", "r.from": "from"}
STOPS |= {"r.behind": "behind", "r.front": "front", "r.beside": "beside"}
_VIAS: dict[str, Relation] = {"r.through": "through", "r.around": "around", "r.past": "around", "r.under": "under"}
STILL = ("", "stand still", "stand up")
_TOWARD = re.compile(r"\b(towards?|closer|nearer|direction)\b", re.IGNORECASE)
_WEAVES = re.compile(r"\b(weav|slalom|zig-?zag)", re.IGNORECASE)
_MOST_LAPS = 10
_STRIDE_M = 0.7
"""What is longer than this is walked on, and not stepped over."""
_RUNS = ("run and duck under", "run with a box")


def _gap_m(frame: Frame, mention: Mention) -> float | None:
    """As in "a metre short of the wall"."""
    pairs = zip(frame.spans, frame.spans[1:], strict=False)
    own = next((one for one, other in pairs if one.tag == "dist" and other.tag == mention.relation), None)
    if not (own and own.amount and mention.relation in ("r.past", "r.behind", "r.front", "r.from", "r.beside")):
        return None
    frame.taken.add(own)
    return own.amount.value


def _weave(clause: Clause, stage: Stage, mention: Mention) -> Iterator[Via]:
    """Round several things alike, on each side by turns. Marks are walked on, and two make a gap, unless it weaves."""
    frame, names = clause.frame, stage.things.all_of(mention.span) if mention.span else []
    weaves = frame.has("path.zigzag") or _WEAVES.search(frame.text)
    solid = names and stage.things.role(names[0]) not in ("mark", "door", "overhead")
    if names and (
        weaves or (len(names) > 2 and mention.relation == "r.between") or (solid and mention.relation == "r.through")
    ):
        clause.using(mention)
        first = next(iter(frame.values("side.left", "side.right", *SIDES)), "left")
        frame.take("path.zigzag", "in", "out", "side.alt", "r.through", "r.between")
        yield from map(Via, names, repeat("around"), cycle((first, other_side(first))))  # type: ignore[arg-type]


def _legs(clause: Clause, stage: Stage, mention: Mention, gap_m: float | None) -> Iterator[Via]:
    frame, role = clause.frame, stage.things.role(mention.name)
    sided = mention.relation in ("r.around", "r.past", "r.beside", *[""] * (role not in ("mark", "door"))) and not gap_m
    side = next(reversed(frame.values("side.left", "side.right", *SIDES)), None) if sided else None
    if weave := list(_weave(clause, stage, mention)):
        yield from weave
        return
    if mention.name in (EVERY, DRAWN):
        clause.using(mention)
        marks = (name for name in stage.things.kinds if stage.things.role(name) == "mark")
        yield from (Via(name, "to") for name in marks if mention.name == EVERY or name.startswith(f"{PATH} "))
        return
    name = stage.name(clause, mention)
    if mention.relation in ("r.past", "r.behind") and (role == "door" or (role == "overhead" and gap_m)):
        yield Via(name, "through" if role == "door" else "under")
    elif mention.relation == "r.past" or side:
        yield from [Via(name, "around", side)] * (not gap_m)  # type: ignore[arg-type]
        yield Via(name, "behind")
    elif mention.relation == "r.around" and (way := frame.value("cw", "ccw")):
        yield Via(name, "around", "left" if way == "cw" else "right")
    else:
        yield Via(name, (STOPS | _VIAS)[mention.relation])


def _between(clause: Clause, stage: Stage, mention: Mention) -> Iterator[Via]:
    """Through the middle of two things that have places."""
    scene, later = stage.script.draft.staging, clause.mentions[clause.mentions.index(mention) :]
    alike = [each for each in scene.things if each.kind == stage.things.kinds.get(mention.name)]
    pair = (
        [scene.thing(each.name) for each in later[:2]]
        if len(later) > 1 and later[1].relation in ("", "r.between")
        else alike
    )
    if len(known := [each for each in pair if each and not each.loose]) == 2:
        middle, name = (known[0].spot + known[1].spot) / 2, stage.things.add("gap")
        stage.things.kinds[name] = "mark"
        stage.script.call("place", thing=name, kind="mark", ahead=middle.real, left=middle.imag)
        for each in later[:2]:
            clause.using(each if each.name in (known[0].name, known[1].name) else None)
        yield Via(name)


def _arguments(legs: Sequence[Via], stage: Stage) -> Settings:
    """It stops at the last thing that it is to stop at, or else beyond the last that it goes by."""
    once = {(leg.target, leg.relation): leg for leg in legs}  # A side that is said later holds.
    legs = [leg for leg in once.values() if leg.relation != "from" or len(legs) == 1]
    passed = {
        leg.target for leg in legs if leg.relation in ("through", "under") and stage.things.role(leg.target) != "mark"
    }
    rounded = {leg.target for leg in legs if leg.relation == "around"}
    legs = [leg for leg in legs if leg.relation != "to" or leg.target not in passed | rounded]
    stops = [
        leg
        for leg in legs
        if leg.relation in STOPS.values() and not (leg.relation == "behind" and leg.target in rounded)
    ]
    if not (goal := next(reversed(stops or legs), None)):
        return {"target": "", "via": ""}
    ends_by = goal.relation == "around" and len(rounded) > 1
    vias = (
        leg
        for leg in legs
        if (leg is not goal or ends_by or leg.side) and not (leg.relation == "behind" and leg.target in rounded)
    )
    said = (
        f"{'through' if leg.relation == 'to' else leg.relation} {leg.target} {leg.side or ''}".strip()
        for leg in vias
        if leg.relation == "around" or leg.target != goal.target
    )
    relation = (
        "to"
        if stage.things.role(goal.target) == "mark" and goal.relation == "through"
        else "behind"
        if ends_by
        else goal.relation
    )
    return {"target": goal.target, "relation": relation, "via": ", ".join(said)}


def _is_on_the_way(clause: Clause, stage: Stage, mention: Mention) -> bool:
    """A gait's own object is no goal, as in "bolt the gate" and "walk up the street", unless it has a place."""
    frame, things = clause.frame, stage.things
    if mention.relation or clause.first("r.between"):
        return bool(mention.relation)
    known = mention.placed or mention.name not in things.said or things.role(mention.name) == "mark"
    return bool(known or frame.has("side.") or not (gait_of(clause, stage) or frame.has("up", "down")))


def way_of(clause: Clause, stage: Stage, legs: list[Via]) -> Settings:
    """Where a gait goes, by what, and how it ends. `legs` has what was said of it before, and gets the rest."""
    frame, said = clause.frame, Settings()
    for mention in (each for each in clause.mentions if each.name not in ("", FLOOR) and each.tag != "thing"):
        if mention.relation == "facing":
            said["facing"] = stage.name(clause, mention) if mention.tag not in WAYS else clause.using(mention)
            frame.take("facing", "x")
            if mention.tag in SIDES and (degrees := degrees_of(frame)):
                said["facing"] = f"{degrees * (1 if mention.tag == 'left' else -1):g}"
        elif mention.relation == "r.between":
            legs += list(_weave(clause, stage, mention)) or _between(clause, stage, mention)
        elif mention.name == DRAWN:
            legs += _legs(clause, stage, mention, None)
        elif mention.relation in (*STOPS, *_VIAS) and not mention.used and _is_on_the_way(clause, stage, mention):
            said |= {"gap": gap_m} if (gap_m := _gap_m(frame, mention)) else {}
            legs += _legs(clause, stage, mention, gap_m)
    if frame.has("return") and not said and frame.take("return", "back") and not clause.first("r.to"):
        legs.append(Via(stage.start_of(stage.who), "to"))
    found = _arguments(legs, stage)
    if away := stage.away_from(said.get("facing", ""), frame, found["target"]):
        said["facing"] = away
    frame.take(*["path.circle"] * any(leg.relation == "around" for leg in legs))
    frame.take(
        *("path.curve", "r.along")
        * bool(frame.has("path.curve") and (found["via"] or found.get("relation") == "around"))
    )
    if found.get("relation") in ("through", "under") and not frame.has("forward") and (gap := frame.amount("dist")):
        said["gap"] = gap.value
    return said | found


def gait_of(clause: Clause, stage: Stage) -> str:
    record = stage.script.library.find(clause.frame.action)
    own = (
        record
        and record.category != "jump"
        and goes_along(record.action)
        and clause.use not in ("carry", "duck", "over", "touch", "push")
    )
    return record.name if record and own else "run" * (clause.frame.action in _RUNS)


def travels(clause: Clause, stage: Stage) -> bool:
    frame = clause.frame
    if clause.use in ("duck", "carry"):
        return bool(clause.first(*_VIAS, "r.to")) or (clause.use == "carry" and frame.action != "hold box")
    if frame.action not in STILL:
        marks = all(stage.things.role(each.name) == "mark" for each in clause.mentions) and clause.use == "touch"
        return bool(gait_of(clause, stage) or clause.first("r.under")) or (marks and bool(clause.mentions))
    ways = clause.first(*_VIAS, "r.to", "r.over", "r.between") or any(
        each.placed and not each.span for each in clause.mentions
    )
    passes = (stage.last or {}).get("do") == "go" and clause.mentions and frame.says_only("side.", "goal")
    return not frame.has("look", "twist") and (
        frame.has("go", "step", "m.", "ev.arrive", "return") or bool(ways or passes)
    )


def _goes_on(clause: Clause, stage: Stage) -> bool:
    """Whether it only says more of the last way. One that has stopped at a thing, or at a time, is over."""
    frame, last, gait = clause.frame, stage.last or {}, gait_of(clause, stage)
    own = any(span.text for span in frame.find("count", "m.", "faster", "slower", "pace", "thing", "return"))
    if last.get("do") != "go" or own or (gait and last.get("action", gait) != gait and last.get("target")):
        return False
    doors = {last.get("target", ""), *(each.name for each in clause.mentions)}
    if sum(stage.things.role(name) == "door" for name in doors) > 1:  # Each is opened as it is come to.
        return False
    further = any(each.relation in STOPS and each.name != last.get("target") for each in clause.mentions)
    further = further or (any(each.relation in _VIAS for each in clause.mentions) and frame.follows == "then")
    stopped = last.get("relation") in ("to", "front", "beside") and last.get("target")
    return not (further and (last.get("at") is not None or (stopped and stage.things.role(last["target"]) != "mark")))


def going(clause: Clause, stage: Stage) -> list[Step]:
    frame, gait, last = clause.frame, gait_of(clause, stage), stage.last or {}
    if _goes_on(clause, stage) and not (gait and last.get("action", gait) != gait):
        frame.take(ACTION, "go", "step", "it", "up", "forward", "ev.arrive", "put.end")
        stage.amend(**way_of(clause, stage, stage.legs), **pinned(frame, stage.script, True), action=gait or None)
        return []
    load = next(
        (each for each in clause.mentions if each.tag == "thing" or (clause.use == "carry" and not each.relation)), None
    )
    held, stage.legs = stage.name(clause, load), []
    frame.take(*["hand", "hold"] * bool(held))
    if held in stage.things.said and (source := clause.first("r.from")) and clause.first("r.to"):
        stage.script.call("place", thing=held, on=source.name)
    aim, timed = way_of(clause, stage, stage.legs), pinned(frame, stage.script, frame.has("ev.arrive", "until"))
    stage.gait = gait = gait or stage.gait * (last.get("do") in ("go", "over") and not frame.has("m."))
    if aim.get("relation") == "to" and frame.has("count", "dist") and _TOWARD.search(frame.text):
        aim["relation"] = "toward"
    laps = aim.get("relation") == "around" and not frame.has("step")
    times = round(count.value) if laps and (count := frame.amount("count")) else 1
    if times > _MOST_LAPS:
        raise UserError(f"That is too many laps. It can do {_MOST_LAPS}.")
    unsaid = ("up", "down", "forward", "ev.arrive", "around", *["back"] * frame.has("home")) * bool(aim["target"])
    step = stage.step(
        clause,
        gait or "walk",
        {"do": "go", "held": held} | aim,
        *unsaid,
        *(("count", "angle", "bigger") if laps else ()),
        *["step"] * (not frame.has("count")),
    )
    step.aim = (
        (step.aim or {})
        | timed
        | ({} if gait or {"manner", "direction", "pace"} & {*step.settings} else {"action": ""})
    )
    return [step] * max(times, 1)


def _climbed(clause: Clause, stage: Stage, leaps: bool) -> tuple[str, Mention | None]:
    frame, things = clause.frame, stage.things
    if mention := clause.first("r.over") or (clause.first("") if clause.use == "over" else None):
        return "over", mention
    solid = [
        each
        for each in clause.mentions
        if things.role(each.name) in ("stairs", "surface", "portable", "seat") and each.tag != "thing"
    ]
    steps = leaps or frame.has("step", "down") or clause.use == "climb"
    off = next((each for each in solid if each.relation == "r.from" and steps), None)
    upward = frame.has("up", "down") or clause.use == "climb"
    flight = next(
        (each for each in solid if not each.relation and (upward or things.role(each.name) == "stairs")), None
    )
    if off or (flight and frame.has("down")):
        return "descend", off or flight
    tops = ("r.on", *["r.to"] * frame.has("up"))
    if onto := next(
        (
            each
            for each in solid
            if each.relation == "r.on" or (each.relation in tops and things.role(each.name) == "stairs")
        ),
        flight,
    ):
        return "climb", onto
    if (bare := clause.first("")) and leaps and things.role(bare.name) != "mark" and not bare.is_figure:
        return "over", bare
    name = things.last("stairs", "surface", "portable")
    unnamed = (
        upward
        and not any(each.span and each.name for each in clause.mentions)
        and (
            frame.has("go", "step")
            or clause.use == "climb"
            or things.role(name) == "stairs"
            or (leaps and frame.has("down"))
        )
    )
    if unnamed and things.role(name) in ("stairs", "surface", "portable") and not frame.has("dist"):
        return "descend" if frame.has("down") else "climb", Mention(None, name=name)
    return "", None


def climbing(clause: Clause, stage: Stage) -> list[Step] | None:
    frame, record, last = clause.frame, stage.script.library.find(clause.frame.action), stage.last or {}
    leaps, moves = bool(record and record.category == "jump"), travels(clause, stage) or clause.use in ("climb", "over")
    moves = moves or (last.get("do") == "climb" and not frame.action and frame.has("r.along", "down"))
    if not (moves or leaps or (frame.action in STILL and (frame.action or frame.has("p.stand")))):
        return None
    on = last.get("target") if last.get("do") == "climb" else ""
    if (
        on
        and {each.name for each in clause.mentions} <= {on, ""}
        and frame.has("r.along", "r.past", "r.from", "down")
        and not leaps
    ):
        down = frame.has("down", "r.past", "r.from")  # "Across it, and down the far side."
        frame.take("goal", "r.", *["return", "back"] * down)
        return [stage.step(clause, last.get("action", "walk"), {"do": "descend", "target": on}, "step", "down")] * down
    if on and [(each.name, each.relation) for each in clause.mentions] == [(on, "r.to")] and not frame.has("dist"):
        frame.take(ACTION, "go", "step", "goal", "r.to")  # It stands there already.
        return []
    use, mention = _climbed(clause, stage, leaps)
    if mention and (use, mention.name) == (last.get("do"), last.get("target")) and use != "over":
        frame.take(ACTION, "go", "step", "p.stand", "up", "hold")
        clause.using(mention)
        return []
    if not (mention and (moves or leaps or use == "climb")):
        return None
    frame.taken.update(each.span for each in clause.mentions if each.span and each.name in (mention.name, ""))
    gait = gait_of(clause, stage) or (last.get("action") if last.get("do") == "go" and use != "over" else "") or "walk"
    action = (
        ("jump" if record.name in ("running jump", "bounce", "stride leap") else record.name)
        if record and leaps
        else gait
    )
    unsaid = ("step", "up", "down", "forward", "p.stand", "r.to", *["count"] * (not leaps))
    unsaid += ("return", "back") * (use == "descend" and not leaps)
    thing = stage.script.draft.staging.thing(mention.name)
    if use == "over" and not leaps and thing and min(thing.size[::2]) > _STRIDE_M:
        up = stage.step(clause, action, {"do": "climb", "target": stage.name(clause, mention)}, *unsaid)
        return [up, stage.step(clause, action, {"do": "descend", "target": thing.name})]
    return [stage.step(clause, action, {"do": use, "target": stage.name(clause, mention)}, *unsaid)]

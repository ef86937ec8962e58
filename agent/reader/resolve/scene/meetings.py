"""Figures that come together: how near, where and when, and a note on any of that."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile, zip_longest

import numpy as np

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.groups import MAKING
from lamogen.agent.reader.resolve.scene.clauses import Clause
from lamogen.agent.reader.resolve.scene.mentions import Mention
from lamogen.agent.reader.resolve.scene.names import is_a_middle
from lamogen.agent.reader.resolve.scene.pairs import is_joint
from lamogen.agent.reader.resolve.scene.settings import metres
from lamogen.agent.reader.resolve.scene.stage import pinned
from lamogen.agent.reader.resolve.scene.turns import Turns
from lamogen.agent.reader.resolve.script import Settings
from lamogen.agent.reader.resolve.settings import delay_of, strength
from lamogen.agent.reader.schema import ACTION
from lamogen.generator.labanlite.model.plan import Section
from lamogen.tools.scene.staging.blocking import JOINT_USES

_USUAL_M, _LEAST_M, _SPREAD, _RAISED_M = 1.1, 0.45, 0.4, 0.2
_OF_A_WALK = (ACTION, "go", "who", "who.all", "whom", "r.to", "r.meet", "forward", "too", "put.", "all")
_OF_A_NOTE = (
    ACTION,
    "r.",
    "who",
    "who.all",
    "whom",
    "it",
    "put.instead",
    "go",
    "ev.",
    "p.stand",
    "bit",
    "very",
    "hand",
)


def aimed(turns: Turns) -> Iterator[tuple[int, Section]]:
    """What each figure had been asked to do about another, before the message."""
    figures = turns.script.opening.staging.figures if not turns.script.anew else ()
    for who, figure in enumerate(figures):
        for each in figure.plan.sections if figure.plan and not figure.like else ():
            names = (each.aim.target, *(via.target for via in each.aim.via)) if each.aim and not each.bridge else ()
            yield from [(who, each)] * any(other.name in names for other in figures)


def changed_m(frame: Frame, tag: str, now_m: float, by_m: float) -> float:
    """A gap or a height, as a note has it. It may be given outright, or as more or less."""
    said_m, way = (
        next(filter(None, map(metres, frame.take(tag))), None),
        frame.value("closer", "further", "higher", "lowered"),
    )
    outright = said_m and (not way or " to " in frame.text or (tag == "high" and " at " in frame.text))
    change_m = (said_m or by_m * strength(frame)) * (-1 if way in ("closer", "lowered") else 1)
    return said_m if said_m and outright else round(max(now_m + change_m, _LEAST_M), 3)


def _spot(clause: Clause) -> Mention | None:
    own = (each for each in clause.mentions if each.name and not each.is_figure and each.tag != "thing")
    return next((each for each in own if each.placed or not (each.span and is_a_middle(each.span))), None)


def _another_time(frame: Frame, section: Section, turns: Turns) -> Settings:
    at_s = section.pin and section.pin.at_s
    if frame.has("at") or not (frame.has("earlier", "later") and at_s is not None):
        return pinned(frame, turns.script, frame.has("r.meet"))
    return {"at": max(round((at_s or 0) + (delay_of(frame, turns.script) or 0), 4), 0)}


def _noted(clause: Clause, turns: Turns) -> bool:
    """Both figures' halves are changed alike."""
    frame, own, said = clause.frame, [(who, each, each.aim) for who, each in aimed(turns) if each.aim], Settings()
    ways = [(who, each, aim) for who, each, aim in own if each.action.gait and aim.target in turns.figures.names]
    joined = [(who, each, aim) for who, each, aim in own if aim.use in JOINT_USES and not each.action.gait]
    alters = (
        frame.op == "change" or frame.has("put.instead") or (frame.op == "do" and not (frame.follows or frame.action))
    )
    if joined and frame.op == "change" and (frame.has("high") or clause.use == "give"):
        own = [each for each in joined if (each[2].use == "meet") == (clause.use == "meet")] or joined
        said |= {"up": changed_m(frame, "high", own[-1][2].up_m or _USUAL_M, _RAISED_M)} if frame.has("high") else {}
    elif alters and (ways or joined) and frame.has("gap", "r.meet") and not frame.has("r.past"):
        own = ways if frame.has("gap") else [each for each in ways if each[2].use == "meet"] or joined or ways
        if frame.has("gap") and ways:
            now_m = ways[-1][2].gap_m or _USUAL_M
            said["gap"] = changed_m(frame, "gap", now_m, _SPREAD * now_m)
        if spot := _spot(clause):
            said["via"] = f"to {turns.stage(0).name(clause, spot)}"
    else:
        return False
    said |= _another_time(frame, own[-1][1], turns) if own else {}
    for who, section in {who: each for who, each, _ in own if said}.items():
        turns.stage(who).script.call("act", where=f"in {section.id}", **said)
    frame.take(*(*_OF_A_NOTE, "thing", "earlier", "later") * bool(said and own))
    return bool(said and own)


def _without_who_walks(clauses: Sequence[Clause], turns: Turns) -> list[Clause]:
    """A note that one figure stays put for their meeting, or that both come to it."""
    plans = [figure.plan for figure in turns.script.opening.staging.figures]
    meetings = {
        who: own.id
        for who, plan in enumerate(plans)
        if plan and (own := next((s for s in plan.sections if s.aim and s.aim.use in JOINT_USES), None))
    }
    notes = [each for each in clauses if len(each.actors) == 1 and each.actors[0] in meetings]
    stays = [each for each in notes if each.frame.action == "stand still" and each.frame.op in ("change", "remove")]
    both = [each for each in clauses if each.frame.op == "change" and each.frame.has("r.meet")]
    if not ((said := stays or both) and len(meetings) == 2):
        return list(clauses)
    staying = stays[0].actors if stays else []
    comes = [each for each in clauses if each.frame.says_only(*_OF_A_WALK) and each.frame.action in ("", "walk")]
    for who, id in meetings.items():
        script, plan = turns.stage(who).script, plans[who]
        before = takewhile(lambda each: each.id != id, plan.sections if plan else ())  # noqa: B023
        ways = [each for each in before if not each.bridge and (each.action.gait or not each.action.tracks)]
        if [who] != staying and any(each.action.gait for each in ways):
            continue
        if ways:
            script.call("arrange", target=",".join(each.id for each in ways), to="remove")
        if [who] != staying:
            script.call("act", do="go", where=f"before {id}")
    said[0].frame.taken.update(span for each in (*said, *comes) for span in each.frame.spans)
    return [each for each in clauses if each not in (*said, *comes)]


def _gather(clause: Clause, turns: Turns) -> None:
    """Three or more stop in a ring, about a place or else about their middle."""
    frame, script, count = clause.frame, turns.script, len(clause.actors)
    if not (name := clause.using(_spot(clause))):
        left, ahead = np.mean([script.draft.staging.figures[who].place for who in clause.actors], 0).round(3).tolist()
        script.call("place", thing=(name := turns.things.add("centre")), kind="mark", ahead=ahead, left=left)
        turns.things.kinds[name] = "mark"
    apart_m = next(filter(None, map(metres, frame.take("gap"))), _USUAL_M)
    radius_m = next(
        filter(None, map(metres, frame.take("radius"))), round(apart_m / 2 / float(np.sin(np.pi / count)), 2)
    )
    clause.frame = frame.without("r.meet", "r.to", "whom", "goal", "put.middle")
    solid = turns.things.role(name) != "mark"
    turns.aims[clause] = {"do": "go", "target": name, "gap": None if solid else radius_m}


def _as_a_meeting(clause: Clause, following: Clause | None, turns: Turns) -> None:
    """To walk up to each other is only the way there if a greeting follows, unless it is said where or how near."""
    frame, spot = clause.frame, _spot(clause)
    gap_m = next(filter(None, map(metres, frame.take("gap"))), None)
    gap_m = gap_m or next((2 * far_m for far_m in map(metres, frame.take("radius")) if far_m), None)
    said: Settings = {"gap": gap_m, "via": spot and f"to {turns.stage(0).name(clause, spot)}"}
    other = next((each.name for each in clause.mentions if each.is_figure and len(clause.actors) == 1), "")
    counted = any(span.amount and span.amount.stated for span in frame.find("dist", "count"))
    frame.take("r.meet", "r.to", "r.in", "r.at", "whom", "put.middle", "goal", "up", "in", "forward", "sync.")
    frame.take(*["step"] * (not counted))
    meets = any(said.values()) or frame.has("at") or not (counted or (following and is_joint(following)))
    spans = (*frame.left_over, Span("go", ""), *[Span("r.meet", "")] * meets)
    clause.frame, clause.mentions = replace(frame, op="do", spans=spans), []
    if meets:
        who = (clause.actors or [0])[0]
        partner = clause.actors[1] if len(clause.actors) > 1 else turns.figures.other_than(who)
        turns.aims[clause] = said | {"do": "meet", "target": other or turns.figures.names[partner]}


def _is_mutual(clause: Clause) -> bool:
    """Whether several go to each other."""
    to = clause.first("r.to")
    return len(clause.actors) > 1 and bool(to and (to.is_figure or not (to.span or to.placed)))


def _joined_up(clauses: Sequence[Clause]) -> list[Clause]:
    """What follows an approach may only say more of it: "arriving together", "and meet at the door"."""
    found = list[Clause]()
    for clause in clauses:
        frame, last = clause.frame, next((each for each in found[-1:] if each.actors == clause.actors), None)
        arrives = frame.says_only("go", "ev.arrive", "r.meet", "sync.", "who.all", "at") or frame.has("r.meet")
        if last and not last.use and (last.frame.has("r.meet") or _is_mutual(last)) and arrives and not frame.action:
            last.frame, last.mentions = last.frame.plus(frame.left_over), [*last.mentions, *clause.mentions]
            frame.take("ev.arrive")
        else:
            found.append(clause)
    return found


def with_meetings(clauses: Sequence[Clause], turns: Turns) -> list[Clause]:
    """The clauses that are left to resolve."""
    found = _joined_up(_without_who_walks([each for each in clauses if not _noted(each, turns)], turns))
    for clause, following in zip_longest(found, found[1:]):
        frame, to = clause.frame, clause.first("r.to")
        record = turns.script.library.find(frame.action)
        goes = frame.op in MAKING and (record.action.gait if record else True) and not frame.has("look", "facing")
        steps_in = frame.says_only("step", "forward", "in", "who.all") and following and is_joint(following)
        mutual = _is_mutual(clause) or (steps_in and len(clause.actors) > 1)
        if goes and len(clause.actors) > 2 and (frame.has("r.meet") or mutual):
            _gather(clause, turns)
        elif clause.use != "meet" and (frame.has("r.meet") or (goes and mutual)):
            _as_a_meeting(clause, following, turns)
        elif to and to.is_figure and (gap_m := next(filter(None, map(metres, frame.take("gap"))), None)):
            turns.aims[clause] = {"do": "go", "target": clause.using(to), "gap": gap_m}
    return found

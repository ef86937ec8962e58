"""Figures that pass each other: on which side and how near, and a note on either."""

from collections.abc import Sequence
from dataclasses import replace

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.groups import MAKING
from lamogen.agent.reader.resolve.scene.clauses import Clause
from lamogen.agent.reader.resolve.scene.meetings import aimed, changed_m
from lamogen.agent.reader.resolve.scene.mentions import Mention
from lamogen.agent.reader.resolve.scene.turns import Turns, has_its_own_way
from lamogen.agent.reader.resolve.script import Settings
from lamogen.agent.reader.schema import ACTION, PARTS
from lamogen.generator.body.skeleton import other_side
from lamogen.tools.scene.staging.likes import start_of

_SIDES = ("side.left", "side.right")
_SAID = ("go", "r.past", "r.to", "whom", "home", "put.swap", "p.stand", "forward", "each", "flow", "formed.", "r.meet")
_VEERS = ("left", "right", "path.curve", "shift", "out", "bit", "who.all", *_SIDES, *_SAID)
_USUAL_M, _BEYOND_M, _FAR_M = 0.8, 3.0, 5.0


def _swaps(frame: Frame) -> bool:
    others = any("other" in span.text.lower() for span in frame.find("home"))
    return others or (frame.has("put.swap") and frame.has("home")) or (frame.has("r.past") and not frame.has("goal"))


def _side(frame: Frame, *more: str) -> str:
    """Those that pass right shoulder to right shoulder keep left."""
    for span in frame.take(*_SIDES, *more)[-1:]:
        shoulder = next((side for side in ("left", "right") if f"{side} shoulder" in span.text.lower()), "")
        return other_side(shoulder) if shoulder else span.value
    return ""


def _noted(clause: Clause, turns: Turns) -> bool:
    frame, names = clause.frame, turns.figures.names
    own = [(who, each, via) for who, each in aimed(turns) if each.aim for via in each.aim.via if via.target in names]
    alters = frame.op == "change" or frame.has("put.instead") or (frame.op == "do" and not frame.follows)
    sides = ("left", "right", "side.other", "opposite")
    if not (own and alters and frame.has("gap", *_SIDES, *sides * (not frame.action))) or frame.has(*PARTS, "goal"):
        return False
    side, now_m = _side(frame, *sides), own[0][2].gap_m
    clear_m = changed_m(frame, "gap", now_m or _USUAL_M, _USUAL_M / 2) if frame.has("gap") else now_m
    for who, section, via in own:
        now = other_side(via.side or "right") if side in ("other", "opposite") else side or via.side or ""
        turns.stage(who).script.call("act", where=f"in {section.id}", via=f"around {via.target} {now}", clear=clear_m)
    frame.take(*_SAID, "put.instead", "it", "bit", "very")
    return True


def _goes(clause: Clause, turns: Turns) -> bool:
    record = turns.script.library.find(clause.frame.action)
    return clause.frame.op in (*MAKING, "end") and bool(record.action.gait if record else clause.frame.has("go"))


def _has_a_goal(clause: Clause) -> bool:
    frame = clause.frame
    placed = any(each.name and not each.is_figure and each.tag not in ("home", "thing") for each in clause.mentions)
    return placed or (has_its_own_way(replace(frame, spans=tuple(frame.left_over))) and not frame.has("return"))


def _beyond_m(theirs: Sequence[Clause]) -> float:
    """Well past where another figure's gaits end."""
    far = (span.amount for each in theirs for span in each.frame.find("dist"))
    return (sum(amount.value for amount in far if amount) or _FAR_M) + _BEYOND_M


def _overtaking(clause: Clause, clauses: list[Clause], how: Settings, turns: Turns) -> list[Clause]:
    """It sets off with the other figure, and is the faster if they go the same way, unless its gait is named."""
    (who,), frame = clause.actors, clause.frame
    named = next((each.name for each in clause.mentions if each.is_figure), "")
    other = turns.figures.names.index(named) if named else turns.figures.other_than(who)
    theirs = [each for each in clauses if each.actors == [other] and _goes(each, turns)]
    own = [each for each in clauses if each is clause or _goes(each, turns) or each.frame.op == "end"]
    own, figures = [each for each in own if each.actors == [who]], turns.script.draft.staging.figures
    head_on = (start_of(figures[who]).ahead / start_of(figures[other]).ahead).real < 0
    frame.take(*_SAID)
    goal = next((each for each in own if _has_a_goal(each)), clause)
    gait = next((each.frame.action for each in own if each.frame.action), "")
    walks = all(each.frame.action in ("", "walk") for each in theirs)
    gait = gait or ("walk" if head_on else "jog" if walks else "sprint")
    spans = [span for each in own for span in each.frame.left_over if span.tag not in (ACTION, "p.stand")]
    frame.taken.update(span for each in own for span in each.frame.find(ACTION, "p.stand"))
    goal.mentions = [each for each in goal.mentions if not each.is_figure and each.name]
    for each in goal.mentions:
        each.relation = "r.to"
    apart_m = abs(start_of(figures[who]).spot - start_of(figures[other]).spot)
    far = {} if _has_a_goal(goal) else {"metres": round(apart_m + _beyond_m(theirs) * (not head_on), 1)}
    goal.frame = replace(goal.frame, op="do", link="while", action=gait, spans=tuple(spans))
    turns.passes[goal] = how
    if not goal.mentions:
        turns.aims[goal] = {"do": "go"} | far
    rest = [each for each in clauses if each not in own]
    return [*rest[: (at := rest.index(theirs[0]) + 1)], goal, *rest[at:]]


def _head_on(clause: Clause, clauses: list[Clause], how: Settings, turns: Turns) -> list[Clause]:
    """Each goes to the other's start, unless it is told where to. A greeting on the way comes first."""
    both = [each for each in clauses if each.actors == clause.actors]
    greeting = next((each for each in both if each.use == "meet"), None)
    own = [each for each in both if _swaps(each.frame) or (_goes(each, turns) and not _has_a_goal(each))]
    own += [each for each in both if each not in own and each.frame.says_only(*_VEERS)]
    gait = next((each.frame.action for each in both if _goes(each, turns) and each.frame.action), "")
    told = [each for each in clauses if _goes(each, turns) and _has_a_goal(each)]
    comes = [each for each in own[:1] if greeting and each is not clause and both.index(each) < both.index(greeting)]
    own = [each for each in own if each not in (*comes, *told)]
    for each in (*own, clause):
        each.frame.take(*_SAID, ACTION, "path.curve", "shift", "out")
    if {who for each in told for who in each.actors} >= {*clause.actors}:
        for each in told[::-1][: len(clause.actors) // len(told[-1].actors)]:
            each.mentions = [mention for mention in each.mentions if not mention.is_figure and mention.name]
            turns.passes[each] = how
        return [each for each in clauses if each not in own]
    spans = (*(span for each in own for span in each.frame.left_over), Span("go", ""))
    goal = Mention(Span("home", "other"), "r.to", name="start")
    going = replace(clause, frame=replace(clause.frame, op="do", link="", action=gait, spans=spans), mentions=[goal])
    turns.passes[going] = how
    at = clauses.index(greeting) + 1 if greeting else min(map(clauses.index, own))
    before = [each for each in clauses[:at] if each not in own]
    meanwhile = [each for each in before[-1:] if clause.frame.link == "while" and not greeting and own[0] is clause]
    between = [each for each in clauses[at : clauses.index(clause)][-1:] if each not in own]
    meanwhile += between * (clause.frame.link == "while")
    for each in meanwhile:
        each.frame = replace(each.frame, link="while")
    rest = [each for each in clauses[at:] if each not in (*own, *meanwhile)]
    return [*(each for each in before if each not in meanwhile), going, *meanwhile, *rest]


def with_passings(said: Sequence[Clause], every: Sequence[Clause], turns: Turns) -> list[Clause]:
    """The clauses that are left to resolve. `every` has those that only set the scene too."""
    clauses = [each for each in said if not _noted(each, turns)]
    passing = [each for each in clauses if each.actors and each.frame.op in (*MAKING, "end") and _swaps(each.frame)]
    if len(turns.figures.names) == 1 or not passing:
        return clauses
    clause = passing[0]
    walks = any(_goes(each, turns) and each.actors and clause.actors[0] not in each.actors for each in clauses)
    if not (len(clause.actors) == 2 or (len(clause.actors) == 1 and walks and clause.frame.has("r.past"))):
        for each in clauses:
            if each.frame.has("r.past") and each.frame.has("gap"):
                turns.passes[each] = {"via": _side(each.frame), "clear": changed_m(each.frame, "gap", 0, 0)}
        return clauses
    frames = [
        each.frame for each in every if not each.frame.has(*PARTS) and (_goes(each, turns) or not each.frame.action)
    ]
    side = next(
        filter(None, [_side(each, *("left", "right") * (_swaps(each) or each.says_only(*_VEERS))) for each in frames]),
        "",
    )
    clear_m = next((changed_m(each, "gap", 0, 0) for each in frames if each.has("gap")), None)
    return (_head_on if len(clause.actors) == 2 else _overtaking)(
        clause, clauses, {"via": side, "clear": clear_m}, turns
    )

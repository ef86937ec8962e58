"""What two figures do about each other: meeting, passing, and acting at once or one after the other."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile, zip_longest

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.groups import MAKING
from lamogen.agent.reader.resolve.scene.clauses import Clause
from lamogen.agent.reader.resolve.scene.stage import pinned
from lamogen.agent.reader.resolve.scene.turns import Turns, has_its_own_way
from lamogen.agent.reader.schema import ACTION
from lamogen.tools.scene.staging.blocking import JOINT_USES

Begun = Mapping[int, Sequence[str]]
"""By figure, the ids of the sections that one turn gave it."""


def is_joint(clause: Clause) -> bool:
    return clause.frame.op in MAKING and (clause.use == "meet" or clause.frame.has("r.meet"))


def _swaps(frame: Frame) -> bool:
    others = any("other" in span.text.lower() for span in frame.find("home"))
    return others or (frame.has("put.swap") and frame.has("home")) or (frame.has("r.past") and not frame.has("goal"))


def without_the_passing(clauses: Sequence[Clause], turns: Turns) -> list[Clause]:
    """Two figures that pass each other go to each other's starts."""

    def says_how(frame: Frame) -> bool:
        record = turns.script.library.find(frame.action)
        return _swaps(frame) or bool((record.action.gait if record else frame.has("go")) and not has_its_own_way(frame))

    own = [each for each in clauses if len(each.actors) == 2 and each.frame.op in (*MAKING, "end")]
    if not any(_swaps(each.frame) for each in own):
        return list(clauses)
    own = [each for each in own if says_how(each.frame)]
    gait = next((each.frame for each in own if each.frame.action), own[0].frame)
    for who in own[0].actors:
        goal = turns.stage(who).start_of(turns.figures.other_than(who))
        turns.script.call("act", do="go", action=gait.action, target=goal, **pinned(gait, turns.script))
        turns.acted.add(who)
    for each in own:
        each.frame.take(ACTION, "go", "r.", "whom", "home", "put.swap", "p.stand", "forward", "each")
    return [each for each in clauses if each not in own]


def without_who_walks(clauses: Sequence[Clause], turns: Turns) -> list[Clause]:
    """A note that one figure stays put for their meeting, or that the other comes over."""
    plans = [figure.plan for figure in turns.script.opening.staging.figures]
    meetings = {
        who: own.id
        for who, plan in enumerate(plans)
        if plan and (own := next((s for s in plan.sections if s.aim and s.aim.use in JOINT_USES), None))
    }
    notes = [each for each in clauses if len(each.actors) == 1 and each.actors[0] in meetings]
    stays = [each for each in notes if each.frame.action == "stand still" and each.frame.op in ("change", "remove")]
    if not (stays and len(meetings) == 2):
        return list(clauses)
    comes = [each for each in notes if each.frame.action in ("", "walk") and each.actors != stays[0].actors]
    for who, id in meetings.items():
        script, plan = turns.stage(who).script, plans[who]
        before = takewhile(lambda each: each.id != id, plan.sections if plan else ())  # noqa: B023
        if ways := [each.id for each in before if not each.bridge and (each.action.gait or not each.action.tracks)]:
            script.call("arrange", target=",".join(ways), to="remove")
        if [who] != stays[0].actors:
            script.call("act", do="go", where=f"before {id}")
    stays[0].frame.taken.update(span for each in (*stays, *comes) for span in each.frame.spans)
    return [each for each in clauses if each not in (*stays, *comes)]


def as_meetings(clauses: Sequence[Clause]) -> None:
    """To walk up to each other is only the way there if a greeting follows, and is else a meeting of its own."""
    for clause, following in zip_longest(clauses, clauses[1:]):
        frame, goal = clause.frame, clause.first("r.to")
        mutual = len(clause.actors) > 1 and goal and (goal.is_figure or not goal.span) and frame.op in MAKING
        if clause.use != "meet" and (frame.has("r.meet") or mutual):
            frame.take("r.meet", "r.to", "r.in", "whom", "put.middle", "goal", "up", "step", "in")
            greets = following and is_joint(following)
            spans = (*frame.left_over, Span("go", ""), *[Span("r.meet", "")] * (not greets))
            clause.frame, clause.mentions = replace(frame, op="do", spans=spans), []


def _cued(turns: Turns, ids: Mapping[int, str], moment: str | None, but: Collection[int] = ()) -> None:
    plans = (figure.plan for figure in turns.script.draft.staging.figures if figure.plan)
    used = {each.pin.cue for plan in plans for each in plan.sections if each.pin}
    cue = next(name for number in range(1, len(used) + 2) if (name := f"cue {number}") not in used)
    for who, id in ids.items():
        turns.stage(who).script.call("act", where=f"in {id}", cue=cue, moment=None if who in but else moment)


def _last_to_end(turns: Turns, first: Frame, who: int) -> str:
    """The other figure that a message which goes on with the scene has to wait for."""
    whole, figures = turns.script.opening.whole, turns.script.opening.staging.figures
    goes_on = first.follows == "then" or (who < len(figures) and figures[who].plan and not first.has("put.", "too"))
    if not (whole and goes_on and first.op in MAKING and len(figures) > 1 and not turns.script.anew):
        return ""
    ends_s = [
        max((take.score.spans[each.id].end_s for each in take.plan.sections if not each.bridge), default=0)
        for take in whole.cast
    ]
    last = max((at for at, each in enumerate(figures) if not each.like), key=ends_s.__getitem__)
    return turns.figures.names[last] * (who >= len(figures) or ends_s[last] > ends_s[who])


def in_time(turns: Turns, first: Frame, frames: Sequence[Frame], begun: Begun, earlier: Begun) -> None:
    """What several do starts together. One figure waits for the last, unless it is said to act meanwhile.

    `first` is the turn's own first frame, and `frames` are those of this turn and the last.
    """
    figures = turns.script.draft.staging.figures
    sections = {(who, each.id): each for who, f in enumerate(figures) if f.plan for each in f.plan.sections}
    own = {who: ids[0] for who, ids in begun.items() if ids}
    others = {who: ids for who, ids in earlier.items() if ids and who not in own}
    aims = (sections[who, id].aim for who, ids in begun.items() for id in ids[:2])
    if not own or first.has("put.instead") or any(aim and aim.use in JOINT_USES for aim in aims):
        return
    if others and any(frame.take("sync.beat") for frame in frames):
        _cued(turns, own | {who: ids[-1] for who, ids in others.items()}, None)
        return
    (actor, opening), *_ = own.items()
    lasts = {who: sections[who, ids[-1]] for who, ids in others.items()}
    blows = {
        who: s.id for who, s in lasts.items() if s.aim and (s.aim.use, s.aim.target) == ("touch", figures[actor].name)
    }
    if blows and not first.has("at"):  # It reacts as it is struck.
        _cued(turns, blows | own, "start", blows)
        return
    if not earlier and len(own) == 1 and not first.has("at") and (last := _last_to_end(turns, first, actor)):
        turns.stage(actor).script.call("act", where=f"in {opening}", after=last)
        return
    together = own | {who: ids[-(first.link == "while")] for who, ids in others.items()}
    idle = not any(each.action.tracks or each.duration_s for each in lasts.values())
    if first.has("at") or (others and idle):
        return
    if others and first.link != "while" and first.follows != "and" and not first.take("sync.unison", "put.during"):
        for who, id in own.items():
            turns.stage(who).script.call("act", where=f"in {id}", after=figures[[*others][-1]].name)
    elif len(together) > 1 and any(turns.ids(who)[0] != id for who, id in together.items()):
        _cued(turns, together, "start")

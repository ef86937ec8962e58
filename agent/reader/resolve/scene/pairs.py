"""When figures act: at once, on one beat, or one after the other."""

from collections.abc import Collection, Mapping, Sequence

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.resolve.groups import MAKING
from lamogen.agent.reader.resolve.scene.clauses import Clause
from lamogen.agent.reader.resolve.scene.turns import Turns
from lamogen.tools.scene.staging.blocking import JOINT_USES

Begun = Mapping[int, Sequence[str]]
"""By figure, the ids of the sections that one turn gave it."""


def is_joint(clause: Clause) -> bool:
    return clause.frame.op in MAKING and (clause.use == "meet" or clause.frame.has("r.meet"))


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
        moment = next((span.value for span in first.take("ev.landing", "ev.takeoff", "ev.top")), None)
        _cued(turns, own | {who: ids[-1] for who, ids in others.items()}, moment, own)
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
    theirs = [aim for who, ids in others.items() for id in ids if (aim := sections[who, id].aim)]
    about = {aim.use for aim in theirs if aim.target == figures[actor].name}
    waits = all(sections[who, id].name == "stand still" for who, id in own.items())
    if (
        first.has("at")
        or (others and (idle or waits))
        or any(s.aim and s.aim.use in about & {*JOINT_USES} for s in lasts.values())
    ):
        return
    walk = all(sections[who, id].action.gait for who, id in (*own.items(), *((w, i[0]) for w, i in others.items())))
    joins = first.link == "while" or ("go" not in about and (first.follows == "and" or (walk and not first.follows)))
    if others and not joins and not first.take("sync.unison", "put.during"):
        for who, id in own.items():
            turns.stage(who).script.call("act", where=f"in {id}", after=figures[[*others][-1]].name)
    elif len(together) > 1 and any(turns.ids(who)[0] != id for who, id in together.items()):
        _cued(turns, together, "start")

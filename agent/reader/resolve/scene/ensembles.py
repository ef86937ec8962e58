"""Who goes by whom: in unison, as a mirror image, in canon, or behind."""

import re
from collections.abc import Sequence
from dataclasses import replace

from lamogen.agent.reader.frames import Span
from lamogen.agent.reader.resolve.groups import MAKING
from lamogen.agent.reader.resolve.scene.clauses import Clause
from lamogen.agent.reader.resolve.scene.figures import TOWARDS, Figures
from lamogen.agent.reader.resolve.scene.settings import measured
from lamogen.agent.reader.resolve.scene.subjects import swapped, without
from lamogen.agent.reader.resolve.script import Script
from lamogen.agent.reader.schema import ACTION, PARTS
from lamogen.tools.scene.staging.likes import start_of

_CANON_S, _BEHIND_M = 1.0, 1.5
_OWN_USES = ("meet", "give", "sit", "take")
"""A copy touches nothing, so each figure does these for itself."""
_OF_A_DELAY = ("at", "time", "num", "later", "earlier", "shorter", "longer", "ev.arrive", "go", "who", "whom", "sync.")
_OF_A_PACE = ("faster", "slower", "more", "less", "r.follow")
_OF_AN_END = ("x", "left", "right", "side.", "r.", "back", "forward", "goal", "pos.", "who")
_FROM_AN_END = re.compile(
    r"\b(?:from|(?:start|beginn)ing (?:with|at|on)) the (?:one on the |far )?(left|right|front|back|rear)"
    r"|\b(left|right|front|back) to (?:left|right|front|back)\b",
    re.IGNORECASE,
)


def _another_delay(clause: Clause, script: Script) -> list[int]:
    """A clause that only gives a time, and is about a figure that goes by another."""
    frame, figures = clause.frame, script.draft.staging.figures
    delays = {who: each.like.delay_s for who, each in enumerate(figures) if each.like}
    own = [who for who, delay_s in delays.items() if (who in clause.actors if clause.actors else delay_s)]
    own = [] if frame.has("r.follow") and not script.opening.plan else own
    if not (own and frame.says_only(*_OF_A_DELAY, *_OF_A_PACE) and (amount := frame.amount("at", "time", "num"))):
        return []
    compared = [
        span.tag for span in frame.find("later", "earlier", "shorter", "longer") if span.compares and clause.actors
    ]
    for number, who in enumerate(own, 1):
        like, seconds = figures[who].like, number * script.seconds(amount)
        assert like
        by_s = like.delay_s + seconds * (1 if compared[:1] in (["later"], ["longer"]) else -1)
        delay_s = max(by_s, 0) if compared and script.opening.scene else seconds
        script.call("cast", name=figures[who].name, like=like.leader, how=like.how, delay=delay_s)
    frame.take(*_OF_A_DELAY, *_OF_A_PACE)
    return clause.actors or own


def _another_order(clause: Clause, script: Script) -> list[int]:
    """A note that has the last go first, or the follower lead."""
    frame, figures = clause.frame, script.draft.staging.figures
    own = [each for each in figures if each.like]
    plain = frame.says_only("put.swap", "reverse", "opposite", "r.follow", "sync.", "it", "who.all", "x")
    end = _FROM_AN_END.search(frame.text) if frame.says_only(*_OF_AN_END, "go", "sync.", "it", "put.") else None
    if not (own and script.opening.plan and (end or (plain and frame.has("put.swap", "reverse", "opposite")))):
        return []
    likes = sorted((each.like.delay_s, each.name, each.like) for each in own if each.like)
    leader, *followers = [likes[0][2].leader, *(name for _, name, _ in likes)][::-1]
    spots = {each.name: start_of(each).spot for each in figures}
    if end and ((spots[leader] - spots[followers[-1]]) / TOWARDS[(end[1] or end[2]).lower()]).real <= 0:
        return []
    for name, (delay_s, _, like) in reversed(list(zip(followers, likes, strict=True))):
        script.call("cast", name=name, like=leader, how=like.how, delay=delay_s)
    frame.taken.update(frame.spans)
    return clause.actors or list(range(len(figures)))


def _from_its_end(clauses: Sequence[Clause], script: Script) -> None:
    """A canon runs from the end of the row that is named."""
    canon = any(each.frame.has("sync.canon") and len(each.actors) > 1 for each in clauses)
    clause, end = next(
        ((each, found) for each in clauses if (found := _FROM_AN_END.search(each.frame.text))), (None, None)
    )
    if not (canon and clause and end):
        return
    own = [span for span in clause.frame.find(*_OF_AN_END) if span.text in end[0] or end[0] in span.text]
    clause.frame.taken.update(own)
    clause.frame, clause.mentions = (
        without(clause.frame, own),
        [each for each in clause.mentions if each.span not in own],
    )
    way = TOWARDS[(end[1] or end[2]).lower()]
    along = [-(start_of(figure).spot / way).real for figure in script.draft.staging.figures]
    for each in clauses:
        each.actors = sorted(each.actors, key=along.__getitem__)


def _outward(clause: Clause, script: Script) -> None:
    """Of two that stand abreast, out is away from the other, and the outside leg is on that side."""
    frame, starts = clause.frame, [start_of(figure) for figure in script.draft.staging.figures]
    mirrored = len(clause.actors) == 2 and frame.has("sync.mirror")
    if len(starts) != 2 or not (len(clause.actors) == 1 or mirrored) or frame.op not in MAKING:
        return
    own, other = starts[clause.actors[0]], starts[1 - clause.actors[0]]
    if abs((aside := (other.spot - own.spot) / own.ahead).imag) < abs(aside.real):
        return
    inner, outer = ("left", "right")[:: 1 if aside.imag > 0 else -1]
    limbs, found = frame.find("leg", "foot", "arm", "hand"), re.search(r"\b(out|in)(side|n?er)\b", frame.text.lower())
    for limb in limbs if found else ():
        frame = swapped(frame, limb, replace(limb, side=outer if found and found[1] == "out" else inner))
        frame.taken.add(limb)
    travels = frame.has("step", "go", ACTION) and not (limbs or frame.has("goal"))
    for way in frame.take("out", "in", *("r.from", "r.to") * mirrored) if travels else ():
        frame = swapped(frame, way, Span(outer if way.tag in ("out", "r.from") else inner, way.text))
        clause.mentions = []
    clause.frame = frame


def _in_formation(clause: Clause, clauses: Sequence[Clause], script: Script) -> None:
    """Those that go somewhere abreast keep abreast, and those in a file keep to the leader's way."""
    record, frame = script.library.find(clause.frame.action), clause.frame
    formed = {span.value for each in clauses for span in each.frame.find("formed.")}
    goes = frame.op in MAKING and len(clause.actors) > 1 and (record.action.gait if record else frame.has("go"))
    said = any(each.frame.has("sync.", "r.follow", *["whom"] * (each.frame.op != "set")) for each in clauses)
    if goes and formed & {"side", "line"} and not said:
        bends = any(each.frame.has("path.", "r.around", "r.through") or each.frame.action == "turn" for each in clauses)
        clause.frame = frame.plus([Span("r.follow" if "line" in formed and bends else "sync.unison", "")])


def _with_its_leader(clauses: Sequence[Clause], script: Script) -> None:
    """Where only the one that copies or follows is said to do anything, its leader does that too."""
    figures, acts = script.draft.staging.figures, [each for each in clauses if each.frame.op in MAKING]
    copies = [each for each in clauses if each.frame.has("r.follow", "sync.mirror", "sync.unison", "sync.canon")]
    if len(figures) != 2 or not copies or len(copies[0].actors) != 1 or any(each.plan for each in figures):
        return
    (who,) = copies[0].actors
    if all(each.actors == [who] for each in acts):
        goes = any(each.frame.action or each.frame.has("go", "step") for each in acts)
        copies[0].frame = copies[0].frame.plus([Span("go", "")] * (copies[0].frame.has("r.follow") and not goes))
        for each in (*acts, *copies) if clauses.index(copies[0]) <= clauses.index((acts or copies)[0]) else ():
            each.actors = [1 - who, who]


def together(clauses: Sequence[Clause], script: Script) -> None:
    """Settles what goes by how they stand. Those that also act apart, or about each other, only start together."""
    _with_its_leader(clauses, script)
    acts = [each for each in clauses if each.frame.op in MAKING]
    apart = any(len(each.actors) == 1 and each.actors != [0] and each.frame.action for each in acts)
    mutual = any(each.use in _OWN_USES or each.frame.has("r.meet", "r.past", "return") for each in acts)
    mutual |= any(
        len(each.actors) > 1 and each.frame.has("whom") and not each.frame.has("sync.", "r.follow") for each in acts
    )
    for clause in clauses:
        frame = clause.frame
        if len(clause.actors) > 1 and frame.has("sync.unison") and (apart or mutual):
            clause.frame = frame.without("sync.unison")
        elif len(clause.actors) > 1 and frame.has("sync.beat") and not clause.mentions:
            clause.frame = frame.without("sync.beat")
        elif not (apart or mutual):
            _in_formation(clause, clauses, script)
        _outward(clause, script)
    _from_its_end(clauses, script)


def likes(clause: Clause, figures: Figures, leader: int, script: Script) -> list[int]:
    """Those of a clause's figures that only go by another. `leader` is the one that acted before them."""
    frame, actors = clause.frame, clause.actors or figures.at_least(1)
    if frame.link == "instead" and frame.take("sync."):
        return []
    if delayed := _another_order(clause, script) or _another_delay(clause, script):
        return delayed
    meanwhile = len(actors) == 1 and (frame.action or clause.mentions) and not frame.has("whom", "r.follow")
    how = (
        "follow"
        if frame.take("r.follow")
        else ""
        if meanwhile
        else frame.value("sync.mirror", "sync.canon", "sync.unison")
    )
    if not how:
        return []
    if (named := next((each for each in clause.mentions if each.is_figure), None)) and (
        len(actors) == 1 or how == "follow"
    ):
        leader = figures.names.index(named.name)
    elif len(actors) > 1 and (leader in actors or (frame.action and how != "follow")):
        leader = actors[0]
    leader = figures.other_than(leader) if [leader] == actors else leader
    lags = len(actors) == 1 and not (frame.action or frame.has(*PARTS))
    amount = frame.amount("at", "time") if how == "canon" or lags else None
    clause.frame = frame.without("at", "time") if amount else frame
    delay_s = script.seconds(amount) if amount else _CANON_S * (how == "canon")
    said = (
        measured(each, frame, _BEHIND_M)
        for each in (*clause.subjects, *clause.mentions)
        if each.is_figure or not each.name
    )
    gaps = {axis: far_m for each in said for axis, far_m in each.items()}
    followers = [who for who in actors if who != leader]
    if how == "follow" and followers == actors and (far := frame.amount("dist")):
        gaps["ahead"] = far.value
    frame.take("later", "sync.", "formed.", "whom", *(ACTION, "go", "r.along", "goal") * (followers == actors))
    clause.mentions = [each for each in clause.mentions if not each.is_figure and (each.name or how != "follow")]
    for number, who in enumerate(followers, 1):
        name, like = figures.names[who], figures.names[leader]
        own = "unison" if how == "canon" or (how == "follow" and gaps.get("left")) else how
        script.call(
            "cast", name=name, like=like, how=own, delay=number * delay_s if delay_s or how != "mirror" else None
        )
        if gaps and (how == "follow" or any(each.measures for each in clause.mentions)):
            ahead_m = -abs(gaps.get("ahead", 0)) if how == "follow" else gaps.get("ahead", 0)
            script.call("place", thing=name, of=like, ahead=number * ahead_m, left=gaps.get("left", 0), facing="ahead")
    return followers

"""What a message says of several figures together: who is there, how they stand, and who goes by whom."""

import re
from collections.abc import Sequence

from lamogen.agent.reader.resolve.scene.clauses import Clause
from lamogen.agent.reader.resolve.scene.figures import Figures
from lamogen.agent.reader.resolve.scene.settings import measured, metres, place_figure
from lamogen.agent.reader.resolve.script import Script
from lamogen.agent.reader.resolve.settings import strength
from lamogen.agent.reader.schema import ACTION
from lamogen.generator.scene.paths import way_of

_WAYS = {"side": 1j, "facing": 1, "back": -1, "line": -1}
_APART_M = {"side": 1.5, "facing": 2.5, "back": 0.6, "line": 1.5}
_FIGHTING_M, _CANON_S, _PASSING_M, _SPREAD = 1.1, 1.0, 5.0, 0.4
_ONE_WAY = re.compile(r"same (way|direction)|\bfac(es?|ing) (the )?(front|forwards?|audience)", re.IGNORECASE)
_OF_A_DELAY = ("at", "time", "num", "later", "earlier", "shorter", "longer", "ev.arrive", "go", "who", "whom", "sync.")


def _usual(clauses: Sequence[Clause], script: Script) -> tuple[str, float]:
    """The formation that what they do calls for, and how far apart."""
    frames, library = [each.frame for each in clauses], script.library
    if any(frame.has("r.follow") for frame in frames):
        return "line", _APART_M["line"]
    if any(frame.has("r.past", "put.swap") for frame in frames):
        return "facing", _PASSING_M
    fights = any((record := library.find(frame.action)) and record.category == "martial arts" for frame in frames)
    meets = any(each.use in ("meet", "give") or each.frame.has("whom", "r.meet", "sync.mirror") for each in clauses)
    if any(frame.has("sync.unison", "sync.canon") for frame in frames) or not (meets or fights):
        return "side", _APART_M["side"]
    return "facing", _FIGHTING_M if fights else _APART_M["facing"]


def _formed(clauses: Sequence[Clause]) -> str:
    if any(each.frame.has("formed.") and _ONE_WAY.search(each.frame.text) for each in clauses):
        ways = [way for each in clauses for way in each.frame.values("formed.") if way != "facing"]
        return next(iter(ways), "side")
    groups = [(clause, each) for clause in clauses for each in clause.subjects if each.tag == "who.all"]
    for clause, group in groups:
        if group.faces and group.faces.is_figure:  # "Facing each other."
            clause.using(group.faces)
            group.faces = None
            return "facing"
    return next((value for each in clauses if not each.mentions and (value := each.frame.value("formed."))), "")


def _spread_m(clause: Clause, now_m: float) -> float:
    """Of "3 m apart" and "a bit further apart"."""
    frame = clause.frame
    said_m, way, by = (
        next(filter(None, map(metres, frame.take("pos.apart"))), None),
        frame.value("closer", "further"),
        frame.amount("dist"),
    )
    change_m = said_m or (by.value if by else _SPREAD * strength(frame) * now_m)
    return said_m if said_m and not way else now_m + change_m * (-1 if way == "closer" else 1)


def _leaves_the_start(clauses: Sequence[Clause]) -> bool:
    """Whether the first figure is given a place by a thing, so that the start is free for the second."""
    own = [(clause, each) for clause in clauses for each in clause.subjects if clause.actors == [0]]
    return any(
        (each.anchor and each.anchor.tag in ("anchor", "goal")) or (clause.frame.op == "start" and clause.first("r.on"))
        for clause, each in own
    )


def cast(clauses: Sequence[Clause], figures: Figures, script: Script) -> None:
    """Each figure is named, and stood where the message says or where it makes sense."""
    there = [figure.name for figure in script.draft.staging.figures]
    for who, name in enumerate(figures.names):
        if there[who : who + 1] != [name]:
            script.call("cast", name=name, was="".join(there[who : who + 1]))
    if len(figures.names) == 1:
        return
    formed, (usual, usual_m), (first, *others) = _formed(clauses), _usual(clauses, script), script.draft.staging.figures
    spread = next((each for each in clauses if each.frame.has("pos.apart") and not each.mentions), None)
    start, way = complex(*first.place[::-1]), formed or usual
    for who, figure in enumerate(others, 1):
        now, new = complex(*figure.place[::-1]) - start, who >= len(there)
        apart_m = (usual_m if way == usual else _APART_M[way]) if new else abs(now) / who
        apart_m = _spread_m(spread, apart_m) if spread else apart_m
        last = [complex(*each.place[::-1]) for each in script.draft.staging.figures[max(who - 2, 0) : who]]
        if new and not formed and len(there) > 1 and way == "side":  # It goes on with their row.
            spot, facing = 2 * last[1] - last[0], f"{others[who - 2].facing_deg:g}"
        elif new and who == 1 and _leaves_the_start(clauses) and not (formed or script.opening.plan):
            spot, facing = start, "ahead"
        elif new or formed:
            aside = complex(0.5, 0.8 * (who // 2) * (-1) ** who) if way == "facing" and who > 1 else _WAYS[way] * who
            spot, facing = start + aside * apart_m, {"facing": first.name, "back": "back"}.get(way, "ahead")
        else:
            spot, facing = start + way_of(now) * who * apart_m, ""
        if new or formed or spread:
            script.call("place", thing=figure.name, ahead=round(spot.real, 3), left=round(spot.imag, 3), facing=facing)


def place_figures(clause: Clause, figures: Figures, script: Script) -> None:
    frame, new = clause.frame, script.opening.staging
    for subject in clause.subjects:
        if subject.tag == "who.all" and subject.faces:
            for who in clause.actors:
                script.call("place", thing=figures.names[who], facing=subject.faces.name)
            frame.take("facing")
        elif subject.tag == "who" and not frame.has("r.follow"):
            place_figure(frame, subject, script)
        clause.using(subject)
    for other in (each for each in clause.mentions if each.is_figure and each.measures and not frame.has("r.follow")):
        place_figure(frame, other, script)
    source = clause.first("r.from")
    if (
        source
        and source.placed
        and not source.span
        and len(clause.actors) == 1
        and not (script.opening.plan and new.figure(figures.names[clause.actors[0]]) is not None)
    ):
        script.call("place", thing=figures.names[clause.actors[0]], of=clause.using(source), ahead=0, left=0)
        clause.mentions.remove(source)


def _another_delay(clause: Clause, script: Script) -> list[int]:
    """A clause that only gives a time, and is about a figure that goes by another."""
    frame, figures = clause.frame, script.draft.staging.figures
    delays = {who: each.like.delay_s for who, each in enumerate(figures) if each.like and each.like.how != "follow"}
    own = [who for who, delay_s in delays.items() if (who in clause.actors if clause.actors else delay_s)]
    if not (own and frame.says_only(*_OF_A_DELAY) and (amount := frame.amount("at", "time", "num"))):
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
    frame.take(*_OF_A_DELAY)
    return clause.actors or own


def likes(clause: Clause, figures: Figures, leader: int, script: Script) -> list[int]:
    """Those of a clause's figures that only go by another. `leader` is the one that acted before them."""
    frame, actors = clause.frame, clause.actors or figures.at_least(1)
    if delayed := _another_delay(clause, script):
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
    elif len(actors) > 1:
        leader = actors[0]
    leader = figures.other_than(leader) if [leader] == actors else leader
    amount = frame.amount("at", "time") if how == "canon" or not frame.action else None
    clause.frame = frame.without("at", "time") if amount else frame
    delay_s = script.seconds(amount) if amount else _CANON_S * (how == "canon")
    gaps = [
        abs(far)
        for each in (*clause.subjects, *clause.mentions)
        for far in measured(each, frame, _APART_M["line"]).values()
    ]
    gaps += [far.value for far in [frame.amount("dist")] if far] if how == "follow" else []
    followers = [who for who in actors if who != leader]
    frame.take("later", "sync.", "formed.", "whom", *(ACTION, "go", "r.along", "goal") * (followers == actors))
    for number, who in enumerate(followers, 1):
        name, like = figures.names[who], figures.names[leader]
        script.call(
            "cast",
            name=name,
            like=like,
            how=how.replace("canon", "unison"),
            delay=None if how == "mirror" and not delay_s else number * delay_s,
        )
        if how == "follow" and gaps:
            script.call("place", thing=name, of=like, ahead=-number * gaps[0], left=0, facing="ahead")
    return followers

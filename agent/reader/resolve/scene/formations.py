"""Who is there, and where and which way each starts."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

import numpy as np

from lamogen.agent.reader.parse.amounts import numbers_in
from lamogen.agent.reader.resolve.groups import MAKING
from lamogen.agent.reader.resolve.scene.clauses import Clause
from lamogen.agent.reader.resolve.scene.encounters import INWARD
from lamogen.agent.reader.resolve.scene.figures import Figures
from lamogen.agent.reader.resolve.scene.mentions import Mention
from lamogen.agent.reader.resolve.scene.settings import measured, metres, place_figure
from lamogen.agent.reader.resolve.script import Script
from lamogen.agent.reader.resolve.settings import strength
from lamogen.generator.scene.paths import way_of

_WAYS = {"side": 1j, "facing": 1, "back": -1, "line": -1}
_APART_M = {"side": 1.5, "facing": 2.5, "back": 0.6, "line": 1.5}
_FIGHTING_M, _PASSING_M, _GREETING_M, _OVERTAKING_M, _SPREAD = 1.1, 5.0, 1.0, 2.0, 0.4
_ONE_WAY = re.compile(r"same (way|direction)|\bfac(es?|ing) (the )?(front|forwards?|audience)", re.IGNORECASE)
_ONCOMING = re.compile(r"other way|opposite|oncoming|toward", re.IGNORECASE)
_ROWS = re.compile(
    r"\b(\w+) (?:rows|lines|ranks)\b|\b(\w+)[ -]?(?:by|x)[ -]?\w+ (?:grid|block|formation)", re.IGNORECASE
)
_RING = re.compile(r"\b(circle|ring|triangle|square|pentagon|hexagon)\b", re.IGNORECASE)
_OF_A_RING = ("path.", "x", "radius", "diameter", "size.", "pos.apart", "dist", "formed.", "facing", "in", "out", "r.")


def _lead_up_m(acts: Sequence[Clause]) -> float:
    """How far they are said to go before they are first together."""
    before = takewhile(lambda each: each.use not in ("meet", "give"), acts)
    own = next((each for each in before if each.frame.op in MAKING and each.frame.has("dist")), None)
    return (metres(own.frame.find("dist")[0]) or 0) * len(own.actors) if own else 0


def _usual(clauses: Sequence[Clause], script: Script) -> tuple[str, float]:
    """The formation that what they do calls for, and how far apart."""
    acts, library = [each for each in clauses if each.frame.op != "set" or not each.frame.has("pos.")], script.library
    frames, records = [each.frame for each in acts], {each: library.find(each.frame.action) for each in acts}
    walkers = {each.actors[0] for each, own in records.items() if own and own.action.gait and len(each.actors) == 1}
    passers = [each.actors for each in acts if each.frame.has("r.past", "put.swap") and not each.frame.has("goal")]
    if any(frame.has("r.follow") for frame in frames):
        return "line", _APART_M["line"]
    if passers:
        overtakes = walkers - {*passers[0]} and not any(_ONCOMING.search(frame.text) for frame in frames)
        return ("line", _OVERTAKING_M) if overtakes else ("facing", max(_PASSING_M, _lead_up_m(acts)))
    fights = any(own and own.category == "martial arts" and len(each.actors) < 2 for each, own in records.items())
    meets = any(each.use in ("meet", "give") or each.frame.has("whom", "r.meet", "sync.mirror") for each in acts)
    greets = any(each.use in ("meet", "give") or each.frame.has("r.meet") for each in acts)
    if not greets and (any(frame.has("sync.unison", "sync.canon") for frame in frames) or not (meets or fights)):
        return "side", _APART_M["side"]
    first = next((each for each in acts if each.frame.op in MAKING), None)
    if first and len(first.actors) > 1 and first.frame.has("dist") and not first.frame.has("whom", "r.meet", "sync."):
        return "side", _APART_M["side"]
    far_m = _lead_up_m(acts) * (greets or any(frame.has("r.to") and frame.has("whom") for frame in frames))
    gap_m = max((metres(span) or 0 for frame in frames for span in frame.find("gap")), default=0)
    spots = [own.spot.real for each in acts if each.frame.has("r.meet") for own in each.mentions if not own.is_figure]
    far_m = max([far_m, *(2 * ahead_m - _GREETING_M for ahead_m in spots)])
    usual_m = _FIGHTING_M if fights else _APART_M["facing"] + gap_m
    return "facing", far_m + (gap_m or _GREETING_M) if far_m else usual_m


def _is_of_figures(clause: Clause) -> bool:
    return clause.frame.has("who.all") or all(each.is_figure for each in clause.mentions) or clause.frame.op != "set"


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
    return next((value for each in clauses if _is_of_figures(each) and (value := each.frame.value("formed."))), "")


def _spread_m(clause: Clause, now_m: float) -> float:
    """Of "3 m apart" and "a bit further apart"."""
    frame = clause.frame
    said_m, way = next(filter(None, map(metres, frame.take("pos.apart"))), None), frame.value("closer", "further")
    if not way:
        return said_m or now_m
    change_m = said_m or (by.value if (by := frame.amount("dist")) else _SPREAD * strength(frame) * now_m)
    return now_m + change_m * (-1 if way == "closer" else 1)


def _placed(clauses: Sequence[Clause], figures: Figures) -> set[int]:
    """Those that are given a place away from the start."""
    found = set()
    for clause in (each for each in clauses if not each.frame.has("r.follow")):
        for each in (own for own in (*clause.subjects, *clause.mentions) if own.tag in ("who", "whom")):
            by_a_thing = each.anchor and each.anchor.tag in ("anchor", "goal")
            seated = each in clause.subjects and clause.frame.op == "start" and clause.first("r.on")
            if by_a_thing or seated or any(measured(each, replace(clause.frame, taken=set())).values()):
                found.add(int(each.name) if each.tag == "who" else figures.names.index(each.name))
    return found


def _ring(clauses: Sequence[Clause], count: int, script: Script) -> bool:
    """Evenly round a circle, or on a figure's corners. The first keeps its spot."""
    own = (each for each in clauses if _RING.search(each.frame.text) and len(each.actors) == count > 2)
    clause = next(
        (each for each in own if each.frame.says_only("who.all", "p.stand", "whom", "goal", *_OF_A_RING)), None
    )
    if not clause or any(each.placed for each in clause.mentions):
        return False
    frame, chord = clause.frame, 2 * np.sin(np.pi / count)
    shares = {"radius": chord, "diameter": chord / 2}
    is_round = bool(re.search(r"circle|ring", frame.text.lower()))
    sides_m = (
        far_m * shares.get(span.tag, chord / 2 if is_round and span.tag != "pos.apart" else 1)
        for span in frame.find("radius", "diameter", "size.", "pos.apart", "dist")
        if span.amount and span.amount.unit and (far_m := metres(span))
    )
    spots = np.cumsum(np.r_[0, 1j * np.exp(2j * np.pi * np.arange(count - 1) / count)]) * next(
        sides_m, _APART_M["side"]
    )
    said = " ".join(each.frame.text for each in clauses)
    outward = frame.has("formed.back", "out") or "outward" in frame.text
    inward = frame.has("formed.facing") or INWARD.search(said) or any(each.frame.has("r.meet") for each in clauses)
    radial = not _ONE_WAY.search(said) and (outward or inward or is_round)
    spots /= way_of(spots.mean()) * (-1 if outward else 1) if radial else 1
    for figure, spot in zip(script.draft.staging.figures[1:], spots[1:].tolist(), strict=True):
        degrees = round(np.angle((spots.mean() - spot) * (-1 if outward else 1), deg=True) * bool(radial))
        script.call(
            "place", thing=figure.name, ahead=round(spot.real, 3), left=round(spot.imag, 3), facing=f"{degrees}"
        )
    frame.taken.update(frame.spans)
    clause.frame, clause.mentions, clause.subjects = replace(frame, op="set", spans=()), [], []
    return True


def _rows(clauses: Sequence[Clause], count: int, script: Script) -> bool:
    """Several rows, one behind another."""
    clause, found = next(((each, own) for each in clauses if (own := _ROWS.search(each.frame.text))), (None, None))
    rows = next((int(value) for value, _, _ in numbers_in([(found[1] or found[2]).lower()])), 0) if found else 0
    if not (clause and 1 < rows < count):
        return False
    spread = next((each for each in clauses if each.frame.has("pos.apart")), clause)
    apart_m, abreast = _spread_m(spread, _APART_M["side"]), -(-count // rows)
    for who, figure in list(enumerate(script.draft.staging.figures))[1:]:
        script.call("place", thing=figure.name, ahead=-apart_m * (who // abreast), left=apart_m * (who % abreast))
    clause.frame.taken.update(span for span in clause.frame.find("x", "formed.", "count") if span.text)
    return True


def cast(clauses: Sequence[Clause], figures: Figures, script: Script) -> bool:
    """Each figure is named, and stood where it makes sense. Returns whether they are to face each other."""
    there = [figure.name for figure in script.draft.staging.figures]
    for who, name in enumerate(figures.names):
        if there[who : who + 1] != [name]:
            script.call("cast", name=name, was="".join(there[who : who + 1]))
    if len(figures.names) == 1 or any(each(clauses, len(figures.names), script) for each in (_ring, _rows)):
        return False
    formed, (usual, usual_m), (first, *others) = _formed(clauses), _usual(clauses, script), script.draft.staging.figures
    spread = next((each for each in clauses if each.frame.has("pos.apart") and _is_of_figures(each)), None)
    start, way, placed = complex(*first.place[::-1]), formed or usual, _placed(clauses, figures)
    trails = any(each.actors == [0] and each.frame.has("r.follow", "r.past") for each in clauses) and way == "line"
    for who, figure in enumerate(others, 1):
        now, new = complex(*figure.place[::-1]) - start, who >= len(there)
        apart_m = (usual_m if way == usual else _APART_M[way]) if new else abs(now) / who
        apart_m = abs(complex(*others[0].place[::-1]) - start) if not new and spread else apart_m
        last = [complex(*each.place[::-1]) for each in script.draft.staging.figures[max(who - 2, 0) : who]]
        wanted_m = _spread_m(spread, apart_m) if spread else apart_m
        if new and not formed and len(there) > 1 and way == "side":  # It goes on with their row.
            spot, facing = 2 * last[1] - last[0], f"{others[who - 2].facing_deg:g}"
        elif new and who == 1 and (0 in placed or (trails and not placed)) and not script.opening.plan:
            spot, facing = start, "ahead"
            script.call("place", thing=first.name, of=first.name, ahead=-wanted_m * (0 not in placed), left=0)
        elif new or formed:
            aside = complex(0.5, 0.8 * (who // 2) * (-1) ** who) if way == "facing" and who > 1 else _WAYS[way] * who
            spot, facing = start + aside * wanted_m, {"facing": first.name, "back": "back"}.get(way, "ahead")
        else:
            spot, facing = start + now * wanted_m / (apart_m or 1), ""
        if new or formed or spread:
            script.call("place", thing=figure.name, ahead=round(spot.real, 3), left=round(spot.imag, 3), facing=facing)
    return way == "facing" and bool(formed or len(there) < len(figures.names))


def _bare_side(figure: Mention) -> int:
    """1 for "on the left" and -1 for "on the right", which is at that end of a row."""
    bare = [span.value for span in figure.measures if not metres(span)] if len(figure.measures) == 1 else []
    return {"left": 1, "right": -1}.get("".join(bare), 0) * (not figure.anchor)


def place_figures(clause: Clause, figures: Figures, script: Script) -> None:
    frame, new = clause.frame, script.opening.staging
    frame = frame.without("back") if frame.op == "set" and frame.has("further") and frame.has("who") else frame
    for subject in clause.subjects:
        if subject.tag == "who.all" and subject.faces:
            for who in clause.actors:
                script.call("place", thing=figures.names[who], facing=subject.faces.name)
            frame.take("facing")
        elif subject.name in figures.names[max(figures.kept, 2) :] and (side := _bare_side(subject)):
            row = sorted(
                script.draft.staging.figures[: figures.names.index(subject.name)], key=lambda each: side * each.place[0]
            )
            script.call(
                "place",
                thing=subject.name,
                of=row[-1].name,
                ahead=0,
                left=row[-1].place[0] - row[-2].place[0] or side * _APART_M["side"],
            )
            frame.taken.update(subject.measures)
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


def face_to_face(clauses: Sequence[Clause], script: Script) -> None:
    """Once all have their places, those with no facing of their own face each other, but for one at the start."""
    figures, old = script.draft.staging.figures, script.opening.staging
    told = {own.name for each in clauses for own in (*each.subjects, *each.mentions) if own.faces}
    told |= {said["thing"] for name, said in script.calls if name == "place" and said.get("on")}
    formed = any(each.frame.has("formed.facing") for each in clauses)
    for who, figure in enumerate(figures):
        other, new = figures[not who], old.figure(figure.name) is None and (who or not script.opening.plan)
        if figure.name not in told and figure.place != other.place and (formed or (new and any(figure.place))):
            script.call("place", thing=figure.name, facing=other.name)

"""A message about a scene. Its things and figures are set out first, and then each figure's clauses are resolved."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.audit.scenes import scene_findings
from lamogen.agent.reader.resolve.groups import MAKING, grouped
from lamogen.agent.reader.resolve.intents import builds_on_plan
from lamogen.agent.reader.resolve.scene import ensembles, formations, pairs
from lamogen.agent.reader.resolve.scene.clauses import Clause, clauses_of, with_kinds
from lamogen.agent.reader.resolve.scene.figures import Figures, is_a_name
from lamogen.agent.reader.resolve.scene.implied import (
    IN_THE_WAY,
    mirrored,
    onto_the_route,
    onto_their_bearers,
    with_objects,
    with_their_hands,
    with_their_targets,
)
from lamogen.agent.reader.resolve.scene.meanings import is_a_prop
from lamogen.agent.reader.resolve.scene.meetings import with_meetings
from lamogen.agent.reader.resolve.scene.names import (
    FLOOR,
    PATH,
    Things,
    is_a_middle,
    is_pronoun,
    is_the_floor,
    words_in,
)
from lamogen.agent.reader.resolve.scene.orders import reordered
from lamogen.agent.reader.resolve.scene.passings import with_passings
from lamogen.agent.reader.resolve.scene.settings import set_out
from lamogen.agent.reader.resolve.scene.turns import Aside, Turns
from lamogen.agent.reader.resolve.scene.uses import USES
from lamogen.agent.reader.resolve.script import Script
from lamogen.agent.reader.resolve.targets import in_plan
from lamogen.agent.reader.schema import MEASURES, PARTS
from lamogen.generator.labanlite.model.plan import Scene
from lamogen.generator.scene.kinds import kind_in
from lamogen.tools.draft import Draft

_POSED = ("keypose", "fill", "take.at")
_SURELY = (*MEASURES, *_POSED, "goal", "anchor", "who.all", "whom", "sync.", "r.follow", "ev.arrive")
_OF_A_PAIR = ("sync.unison", "sync.mirror", "sync.canon", "r.follow", "r.meet")
_A_SPACE = re.compile(r"\b(across|through|along|a?round) (the|a) (room|hall|corridor|street|road|space|floor|field)\b")
"""It is only walked in, and is no thing."""
_IDLE = ("chat", "other", "keep", "new")


def is_set(draft: Draft) -> bool:
    """Whether the user has built a scene, which a further request then goes on in."""
    scene = draft.staging
    return len(scene.figures) > 1 or any(not (thing.loose or thing.type.ahead) for thing in scene.things)


def short_of_it(frame: Frame) -> Frame:
    """As in "to 1 m from the wall", which is a gap, and no place of its own."""
    spans = [span for span in frame.spans if span.tag != "r.from"]
    if [span.tag for span in spans[-3:]] != ["r.to", "pos.away", "goal"] or kind_in(spans[-1].text) in ("", "mark"):
        return frame
    *rest, gap, goal = spans
    if not re.search(rf"\bfrom\s+{re.escape(goal.text)}", frame.text):
        return frame
    frame.take("r.from")
    return replace(frame, spans=(*rest, replace(gap, tag="dist"), Span("r.from", ""), goal))


def without_the_unreal(frame: Frame, script: Script) -> Frame:
    """With no things, "it" is the motion. What an action mimes and no kind of thing stands for is not set out."""
    record, goals = script.library.find(frame.action), frame.find("goal")
    if (space := _A_SPACE.search(frame.text)) and frame.action not in USES:
        idle = [span for span in frame.find("goal", "r.") if f" {span.text} " in f" {space[0]} "]
        frame.taken.update(idle)
        rounds = [Span("path.circle", "") for span in idle if span.tag == "r.around"]
        return replace(frame, spans=(*(span for span in frame.spans if span not in idle), *rounds))
    drawn = any(thing.name.startswith(f"{PATH} ") for thing in script.opening.staging.things)
    drawn = drawn and [words_in(goal)[-1:] for goal in goals] == [[PATH]]
    if drawn and (frame.op == "change" or frame.has("put.instead")):
        return frame.without("goal", "r.along", "r.follow", "r.on", "down")  # What it replaces goes that way already.
    alone = len(goals) == 1 and is_pronoun(goals[0]) and not (script.opening.staging.things or script.several)
    if alone and frame.op in ("set", "change") and not frame.has("who", "r.", *MEASURES):
        return replace(frame.without("goal"), op="change").plus([Span("it", goals[0].text)])
    noun = "".join(words_in(goals[0])[-1:]) if len(goals) == 1 and not frame.has(*MEASURES) else ""
    if not (noun and record and re.search(rf"\bthe {re.escape(noun)}\b", record.approximates or "")):
        return frame
    return frame if kind_in(noun) or script.opening.staging.thing(noun) else frame.without("goal", "r.")


def is_of_a_scene(frames: Sequence[Frame], script: Script) -> bool:
    scene = Scene() if script.anew else script.opening.staging
    things, said = Things.of(scene), [frame for frame in frames if frame.op not in _IDLE]
    if all(frame.op in ("undo", "redo", "goto", "teach", "forget") for frame in said):
        return False
    return (
        (is_set(script.opening) and not script.anew)
        or any(each.aim or each.pin for figure in scene.figures if figure.plan for each in figure.plan.sections)
        or len({span.text.lower() for frame in said for span in frame.find("who")}) > 1
        or any(is_a_name(span) for frame in said for span in frame.find("who"))
        or any(frame.has(*_SURELY) or (frame.op == "set" and frame.has("who")) for frame in said)
        or any(frame.has("at") and frame.has("ev.touch", "ev.landing", "ev.takeoff", "ev.top") for frame in said)
        or any(is_a_prop(span, frame, things) for frame in said for span in frame.find("thing"))
    )


def _builds_on(frames: Sequence[Frame], draft: Draft) -> bool:
    if is_set(draft) or not draft.plan or any(frame.has(*_POSED) for frame in frames):
        return True
    things = Things.of(draft.staging)
    clauses = list(clauses_of(frames, things, Figures.of(draft)))
    acts = [each for each in clauses if each.frame.op not in ("set", *_IDLE)]
    joins = all(each.actors and 0 not in each.actors for each in acts)
    looks = len(acts) < 3 and any(each.frame.has("look") for each in acts[:1])
    walks = (replace(each.frame, action=each.frame.action or "walk" * bool(each.mentions)) for each in acts)
    return bool(things.old or joins or looks) or builds_on_plan(grouped(list(walks)), draft)


def _set_out(clause: Clause, turns: Turns) -> None:
    frame, script = clause.frame, turns.script
    for mention in clause.mentions if frame.op not in ("ref", "remove", "ask") else ():
        set_out(clause, mention, turns.things, script)
        clause.using(mention if frame.op == "set" else mention.anchor)
    formations.place_figures(clause, turns.figures, script)
    if frame.op == "set":
        frame.take("put.instead", "p.stand", "hold", "it", "formed.")
        frame.taken.update(span for span in frame.find("hand") if clause.subjects and span.side != "left")
    if frame.op == "set" and any(span.tag in PARTS for span in frame.left_over):  # "So use the other hand."
        clause.frame, clause.mentions = replace(frame, op="change", spans=tuple(frame.left_over)), []
    if frame.op == "keep" or (frame.op == "ref" and frame.link == "instead" and not frame.action):
        frame.taken.update(span for span in frame.spans if span.tag != "x")


def _waits_for_its_anchor(clause: Clause, clauses: Sequence[Clause]) -> bool:
    """Whether it measures from a thing whose own place comes later."""
    later = {own.name for each in clauses[clauses.index(clause) + 1 :] for own in each.mentions if own.placed}
    return any(each.anchor and each.anchor.name in later and each.anchor.relation != "r.on" for each in clause.mentions)


def _removed(clause: Clause, script: Script) -> bool:
    """A thing or a figure. What is forbidden before there is a motion is not asked for, and so is not done."""
    frame = clause.frame
    if frame.op == "remove" and frame.action and not script.opening.plan and script.several:
        frame.taken.update(frame.spans)
        return True
    if frame.op != "remove" or frame.action or not frame.says_only("goal", "thing", "who", "whom", "it", "all", "nth"):
        return False
    for mention in (*clause.subjects, *clause.mentions):
        if mention.is_figure:
            script.call("cast", name=clause.using(mention), do="remove")
        else:
            script.call("place", thing=clause.using(mention), do="remove")
    return bool(clause.subjects or clause.mentions)


def _asks_where(clause: Clause, turns: Turns) -> bool:
    frame, words = clause.frame, clause.frame.text.lower().split()
    nouns = (own for each in clause.mentions for own in (each, each.anchor) if own)
    names = [each.name for each in nouns if each.name in turns.script.draft.staging.names]
    figures = [turns.figures.names[who] for who in clause.actors if clause.subjects and "who" not in words]
    apart = (frame.has("ask.far") or {"close", "near", "apart"} & {*words}) and len(names + figures) > 1
    if frame.op != "ask" or frame.has(*PARTS):
        return False
    if not (apart or ({"where", "who"} & {*words[:2]} and (names or words[0] == "where"))):
        return False
    turns.script.call("inspect", about="where", target=", ".join(dict.fromkeys((*figures, *names))))
    frame.taken.update(frame.spans)
    return True


def _roots(frame: Frame, script: Script) -> bool:
    """Whether it says that the figure is not to leave its spot."""
    if frame.op == "remove":
        return not script.opening.plan and (frame.action == "walk" or frame.says_only("step", "go", "count", "foot"))
    return frame.has("foot", "leg") if frame.op == "still" else frame.has("inplace") and frame.op != "end"


def _acts(clauses: Sequence[Clause], turns: Turns) -> Iterator[Clause]:
    """Without those that only set the scene."""
    leader = 0
    for clause in clauses:
        frame, followers = clause.frame, ensembles.likes(clause, turns.figures, leader, turns.script)
        leader = next((who for who in clause.actors if who not in followers), leader)
        spent = frame.spans and not frame.left_over and not (clause.mentions and frame.op in (*MAKING, "end"))
        if _removed(clause, turns.script) or _asks_where(clause, turns):
            continue
        stays = frame.says_only("inplace", "foot", "leg", "heel", "hold", "side.both", "to.floor")
        if turns.rooted and (stays or (frame.op == "remove" and _roots(frame, turns.script))):
            frame.taken.update(frame.spans)
        elif not (frame.op == "set" or spent or (followers and followers == clause.actors)):
            yield clause


def _whose(turn: Sequence[Clause], draft: Draft) -> list[int]:
    """With no figure named, a note is for those that do what it is about, and a request is for the first."""
    figures, frame = draft.staging.figures, turn[0].frame
    own = [who for who, figure in enumerate(figures) if not figure.like]
    if actors := turn[0].actors:
        return [who for who in actors if who in own] if len(actors) > 1 else actors
    moving = [who for who in own if figures[who].plan]
    named = next((each.frame for each in turn if each.frame.action and each.frame.op not in MAKING), None)
    doing = [who for who in moving if named and in_plan(named, draft.as_figure(who))]
    if (
        frame.op == "ask"
        or (frame.op in MAKING and not (frame.has("put.instead") or doing))
        or any(map(pairs.is_joint, turn))
    ):
        return (doing or own)[:1]
    return doing or moving or [0]


def _by_actors(clauses: Sequence[Clause]) -> list[list[Clause]]:
    """A meeting is a turn by itself."""
    found: list[list[Clause]] = []
    for clause in clauses:
        last = found[-1][0] if found else None
        if last and (
            clause.frame.op == "ref"
            or (
                clause.actors == last.actors
                and not (len(last.actors) > 1 and pairs.is_joint(clause) != pairs.is_joint(last))
            )
        ):
            found[-1].append(clause)
        else:
            found.append([clause])
    return found


def _take_turns(acts: Sequence[Clause], turns: Turns) -> None:
    earlier: pairs.Begun = {}
    every, taken = _by_actors(acts), acts[0].frame.taken
    for at, turn in enumerate(every):
        actors, later = _whose(turn, turns.script.draft), [each for own in every[at + 1 :] for each in own]
        known, before, after = {who: {*turns.ids(who)} for who in actors}, {*taken}, {*taken}
        for who in actors[: 1 if any(map(pairs.is_joint, turn)) else None]:
            taken.intersection_update(before)  # Each figure takes the same words.
            for mention in (each for clause in turn for each in clause.mentions):
                mention.used = False
            turns.take(turn, who, later)
            after |= taken
        taken |= after
        begun = {who: [id for id in turns.ids(who) if id not in known[who]] for who in actors}
        frames = [each.frame for own in every[max(at - 1, 0) : at + 1] for each in own]
        pairs.in_time(turns, turn[0].frame, frames, begun, earlier)
        earlier = begun


def _take_the_obvious(clause: Clause, script: Script) -> None:
    """Places are from the start, things are on the floor, what is in hand goes along, and "wait there" is to wait."""
    frame, calls = clause.frame, [said for _, said in script.calls]
    held = {said.get("target") for said in calls if said.get("do") == "take"}
    held |= {each.name for each in script.draft.staging.things if script.draft.staging.figure(each.on) is not None}
    for mention in clause.mentions:
        again = mention.span and is_pronoun(mention.span) and not mention.relation
        if (mention.tag == "thing" and mention.name in held) or (again and any(each.used for each in clause.mentions)):
            clause.using(mention)
    frame.take(*["inplace"] * (frame.op == "end" and frame.says_only("inplace", "p.stand")))
    if measures := frame.has("pos.", "size."):
        frame.take("home", "edge", *IN_THE_WAY)
    if frame.op == "set" or measures:
        frame.take(*("r.to", "r.at") * frame.has("facing"))
        frame.taken.update(span for span in frame.find("goal", "anchor") if is_the_floor(span) or is_a_middle(span))
    if clause.use == "duck" and not clause.mentions:
        frame.take("r.under")
    waits = frame.action == "stand still" or frame.has("hold", "p.stand")
    for mention in (own for each in clause.mentions for own in (each, each.anchor) if own and own.span):
        assert mention.span
        if (is_pronoun(mention.span) and (measures or waits)) or (mention.name == FLOOR and measures):
            frame.taken.update((mention.span, *frame.find(mention.relation or "r.at")))


def staged(frames: Sequence[Frame], script: Script, aside: Aside) -> None:
    if (script.anew or not _builds_on(frames, script.opening)) and (script.opening.plan or script.opening.scene):
        script.call("cast", do="new")
    figures, things = Figures.of(script.draft), Things.of(script.draft.staging)
    clauses = [each for each in clauses_of(frames, things, figures) if each.frame.op != "new"]
    figures.at_least(1 + any(each.frame.has(*_OF_A_PAIR) and not each.frame.has("look") for each in clauses))
    reaches = any(each.use in ("take", "touch", "point") or each.frame.has("look") for each in clauses)
    rooted = reaches and any(_roots(frame, script) for frame in (each.frame for each in clauses))
    turns = Turns(script, things, figures, aside, any(frame.has("sync.beat") for frame in frames), rooted)
    with_their_targets(clauses, things, script)
    with_kinds(clauses, things)
    faced = formations.cast(clauses, figures, script)
    for clause in sorted(clauses, key=lambda clause: _waits_for_its_anchor(clause, clauses)):
        for subject in clause.subjects:
            subject.name = figures.names[int(subject.name)]
        _set_out(clause, turns)
    if faced:
        formations.face_to_face(clauses, script)
    ensembles.together(clauses, script)
    onto_their_bearers(clauses, things, script)
    mirrored(clauses, script)
    with_objects(clauses, things, script)
    with_their_hands(clauses, script)
    acts = with_meetings(with_passings(reordered(list(_acts(clauses, turns)), script), clauses, turns), turns)
    for at, (one, other) in enumerate(pairwise(acts[:])):  # "Point at it while walking" is a walk with a point over it.
        walks = (record := script.library.find(other.frame.action)) and record.action.gait
        if (
            (one.use == "point" or one.frame.has("look"))
            and not one.frame.link
            and other.frame.link == "while"
            and (other.frame.op == "do" or (other.frame.op == "ref" and not in_plan(other.frame, script.draft)))
            and walks
            and one.actors == other.actors
        ):
            one.frame, other.frame = replace(one.frame, link="while"), replace(other.frame, op="do", link="")
            acts[at : at + 2] = other, one
    if acts:
        _take_turns(acts, turns)
    onto_the_route(clauses, things, script)
    for clause in clauses:
        _take_the_obvious(clause, script)
    for finding in list(scene_findings(clauses, things, script)) if not script.unplaced else ():
        script.omit(*finding)
        script.unmet += 1
    turns.stage(0)
    script.editing = bool(script.draft.plan)

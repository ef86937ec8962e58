"""What a message leaves to be understood: the thing that a bare action is done to, and where one "in the way" is."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.groups import MAKING
from lamogen.agent.reader.resolve.scene.clauses import Clause
from lamogen.agent.reader.resolve.scene.mentions import Mention
from lamogen.agent.reader.resolve.scene.names import Things
from lamogen.agent.reader.resolve.scene.turns import has_its_own_way
from lamogen.agent.reader.resolve.script import Script
from lamogen.agent.reader.schema import ACTION, PARTS, VERBS
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.performing.scene.holds import needs_both_hands
from lamogen.tools.scene.place import spot_of

_OBJECTS = {
    "touch": ("", "mounted", "portable"),
    "point": ("r.at", "mounted", "obstacle", "mark"),
    "take": ("", "portable"),
    "sit": ("", "seat"),
    "open": ("", "door"),
    "climb": ("", "stairs", "surface"),
    "over": ("r.over", "obstacle", "portable"),
    "duck": ("r.under", "overhead"),
    "go": ("r.to", "mark", "stairs"),
}
"""By use, the word before its object, and the roles that this may have."""
_PASSES = ("r.around", "r.past", "r.under", "r.through")
IN_THE_WAY = ("put.middle", "r.between", "r.along")


def _goes_nowhere(frame: Frame, script: Script) -> bool:
    record = script.library.find(frame.action)
    return bool(record.action.gait if record else frame.has("go")) and not has_its_own_way(frame)


def with_objects(clauses: Sequence[Clause], things: Things, script: Script) -> None:
    """An action that names nothing is done to the fitting thing that is set out, and that nothing else is done to."""
    acts = [each for each in clauses if each.frame.op in (*MAKING, "end", *["change"] * bool(script.opening.plan))]
    named = {own.name for each in acts for mention in each.mentions for own in (mention, mention.faces) if own}
    idle = [name for name in things.kinds if name in things.said - named]
    for clause in (each for each in acts if each.frame.op in MAKING):
        use = clause.use or "go" * _goes_nowhere(clause.frame, script)
        relation, *roles = _OBJECTS.get(use, ("",))
        relation, *roles = ("r.on", "stairs") if "at the top" in clause.frame.text.lower() else (relation, *roles)
        fitting = [name for name in idle if things.role(name) in roles]
        if len(fitting) == 1 and not any(each.name and each.relation != "facing" for each in clause.mentions):
            clause.mentions = [
                Mention(None, "r.on" if things.role(fitting[0]) == "stairs" else relation, name=fitting[0]),
                *clause.mentions,
            ]
            idle.remove(fitting[0])
    marks = [name for name in idle if things.kinds[name] == "mark" and name in things.spots]
    if acts and len(marks) == 1 and acts[-1].mentions and all(each.relation in _PASSES for each in acts[-1].mentions):
        acts[-1].mentions.append(Mention(None, "r.to", name=marks[0]))  # "The goal is 7 m ahead. Go round the table."
    for clause, then in pairwise(acts):  # "He turns, and steps up to it."
        goal = next((each.name for each in then.mentions if each.name in things.spots), "")
        if goal and clause.frame.action == "turn" and clause.frame.says_only(ACTION):
            clause.mentions = [Mention(None, "facing", name=goal)]


def with_their_targets(clauses: Sequence[Clause], things: Things, script: Script) -> None:
    """A height at which a pillar or a wall is struck is that of a target on it."""
    for clause in clauses:
        record = script.library.find(clause.frame.action)
        strikes = clause.use == "touch" or (record and record.category == "martial arts")
        for at, mention in enumerate(clause.mentions if strikes else ()):
            if things.role(mention.name) in ("obstacle", "door") and (ups := mention.said("pos.up")):
                mention.measures = [span for span in mention.measures if span not in ups]
                clause.frame.take(mention.relation)
                bearer = replace(mention, relation="r.on")
                clause.mentions[at] = Mention(None, measures=ups, anchor=bearer, name=things.add("target"))


def with_their_hands(clauses: Sequence[Clause], script: Script) -> None:
    """As in "take it, and lift it above the head": that is for the hand that took it."""
    for took, clause in pairwise(each for each in clauses if each.frame.op in MAKING):
        frame, names = clause.frame, {each.name for each in took.mentions} & {each.name for each in clause.mentions}
        moves = frame.has(*VERBS, "to.") and not (frame.action or frame.has(*PARTS, "go", "step", "r.", "look"))
        if took.use == "take" and moves and names:
            thing, limbs = script.draft.staging.thing(min(names)), took.frame.find("hand", "arm")
            side = next((span.side for span in limbs), "") or ("both" if thing and needs_both_hands(thing) else "right")
            clause.frame = replace(frame, spans=(Span("hand", "", side), *frame.spans))


def mirrored(clauses: Sequence[Clause], script: Script) -> None:
    """A lone figure's whole motion is mirrored with its things, since it would still go to them."""
    scene = script.draft.staging
    whole = (each.frame for each in clauses if each.frame.says_only("mirror", "it", "all", *SIDES))
    if len(scene.figures) == 1 and any(frame.op == "change" and frame.has("mirror") for frame in whole):
        for thing in sorted(scene.things, key=lambda thing: bool(thing.on)):
            if thing.place[0] and not thing.loose:
                script.call("place", thing=thing.name, left=-thing.place[0], facing=f"{-thing.facing_deg:g}")


def onto_the_route(clauses: Sequence[Clause], things: Things, script: Script) -> None:
    """A new thing with no place goes halfway along the last way, if it is said to be in it or can only be."""
    scene, plan = script.draft.staging, script.draft.as_figure(0).plan
    aims = [each.aim for each in plan.sections if each.aim and each.aim.use == "go"] if plan else []
    goals = [spot_of(scene, aim.target) for aim in aims if (own := scene.thing(aim.target)) and not own.loose]
    ends = [spot_of(scene, scene.figures[0].name), *goals][-2:]
    for clause, mention in ((each, own) for each in clauses for own in each.mentions if goals):
        thing = script.draft.staging.thing(mention.name)
        if thing and thing.loose and thing.name in things.said and not thing.on:
            hinders = thing.role in ("obstacle", "overhead") and thing.size != thing.type.size
            if clause.frame.take(*IN_THE_WAY) or hinders:
                middle = sum(ends) / 2
                script.call("place", thing=thing.name, ahead=round(middle.real, 3), left=round(middle.imag, 3))


def onto_their_bearers(clauses: Sequence[Clause], things: Things, script: Script) -> None:
    """A thing with no place is on the one surface that is set out with it, if nothing else is said of that."""
    scene = script.draft.staging
    used = {own.name for each in clauses if each.frame.op != "set" for own in each.mentions}
    used |= {each.on for each in scene.things}
    idle = [each for each in scene.things if each.role == "surface" and each.name in things.said - used]
    loose = [name for name in things.said if things.role(name) == "portable" and not things.stated.get(name)]
    if len(idle) == len(loose) == 1 and not idle[0].loose and not ((own := scene.thing(loose[0])) and own.on):
        script.call("place", thing=loose[0], kind=things.kinds[loose[0]], on=idle[0].name)

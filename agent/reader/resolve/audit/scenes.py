"""What a message says of a scene, and the scene that its calls leave does not have."""

from collections.abc import Iterator, Sequence
from itertools import islice

from lamogen.agent.reader.resolve.audit.findings import LOST, Finding
from lamogen.agent.reader.resolve.groups import MAKING
from lamogen.agent.reader.resolve.scene.clauses import Clause
from lamogen.agent.reader.resolve.scene.names import Things
from lamogen.agent.reader.resolve.script import Script
from lamogen.generator.labanlite.model.plan import Scene
from lamogen.generator.scene.kinds import kind_in

_NO_USE, _NO_PLACE = "I do not see what is to happen there", "I do not see where that is"
_NO_THING = "I do not see what is of that size"


def _aimed_at(scene: Scene) -> set[str]:
    plans = (figure.plan for figure in scene.figures if figure.plan)
    aims = [part.aim for plan in plans for part in (*plan.sections, *plan.layers) if part.aim]
    return {name for aim in aims for name in (aim.target, aim.held, aim.faces, *(via.target for via in aim.via))}


def scene_findings(clauses: Sequence[Clause], things: Things, script: Script) -> Iterator[Finding]:
    scene, calls = script.draft.staging, [arguments for name, arguments in script.calls if name != "omit"]
    used = _aimed_at(scene) | {arguments.get("of") for arguments in calls}
    measured = any(each.frame.has("pos.") for each in clauses)
    for mention in (own for each in clauses if each.frame.op in (*MAKING, "end") for own in each.mentions):
        thing = scene.thing(mention.name) if mention.name in things.said else None
        if thing and mention.placed and thing.role == "mark" and thing.name not in used:
            yield Finding(" and ".join(span.text for span in mention.measures), _NO_USE)
        elif thing and thing.role == "mark" and not mention.span and (sizes := mention.said("size.")):
            yield Finding(" and ".join(span.text for span in sizes), _NO_THING)
        elif (
            thing and mention.span and measured and thing.loose and not thing.on and kind_in(thing.name) in ("", "mark")
        ):
            # Among things with exact places, a strange one with none is likelier a misreading, or another's name.
            yield from [Finding(mention.span.text, _NO_PLACE)] * (thing.role != "portable")
    if script.opening.plan and not script.anew and all(each.frame.op in ("set", "keep", "chat") for each in clauses):
        # A note that brings in "the" thing, or one with no place, likelier means one that is there by another name.
        compares = any(span.compares for each in clauses for span in each.frame.spans)
        for mention in (own for each in clauses for own in each.mentions if own.span and own.name in things.said):
            thing, known = scene.thing(mention.name), mention.span and mention.span.text.lower().startswith("the ")
            idle = thing and not thing.on and thing.name not in used and mention.name not in things.renamed.values()
            if (
                thing
                and mention.span
                and idle
                and (thing.loose or known)
                and (script.opening.staging.things or compares)
            ):
                yield Finding(mention.span.text, _NO_USE)
    for frame, mention in ((each.frame, own) for each in clauses for own in each.mentions):
        listed = (span for span in mention.measures if span not in (*frame.spans, *frame.taken))  # Of "2, 4 and 6 m".
        yield from (Finding(span.text, LOST) for span in islice(listed, 1))
    for frame, mention in ((each.frame, own) for each in clauses for own in each.mentions if each.frame.op == "start"):
        if mention.tag != "thing" and things.role(mention.name) in ("stairs", "surface") and not frame.has("p.sit"):
            yield Finding(frame.text, "a figure starts on the floor or on a seat")
    faces = any(arguments.get("facing") or arguments.get("do") in ("face", "look") for arguments in calls)
    for frame in (each.frame for each in clauses if each.frame.op != "keep" and not faces):
        if frame.has("facing") and frame.has("left", "right", "back") and not (frame.left_over or frame.has("r.to")):
            yield Finding(" ".join(span.text for span in frame.find("facing", "left", "right", "back")), LOST)

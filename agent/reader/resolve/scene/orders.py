"""A note on the order in which things are visited or used."""

from collections.abc import Sequence

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.resolve.scene.clauses import Clause
from lamogen.agent.reader.resolve.script import Script
from lamogen.agent.reader.schema import ACTION
from lamogen.generator.labanlite.model.plan import Aim, Section

_OF_AN_ORDER = ("go", ACTION, "goal", "thing", "r.", "put.", "reverse", "opposite", "p.stand", "nth", "it", "all")


def _is_of_an_order(frame: Frame) -> bool:
    return (frame.says_only(*_OF_AN_ORDER) and frame.op != "remove") or (frame.op == "ref" and not frame.spans)


def _stops(aim: Aim) -> list[str]:
    passed = [via.target for via in aim.via if via.relation == "through" and aim.use == "go"]
    return [name for name in (*passed, aim.target) if name and not name.startswith("start mark")]


def _wanted(clauses: Sequence[Clause], stops: Sequence[str]) -> list[str]:
    """Those that are named come in that order, or at the end if so said. With none named, it is the reverse."""
    named = {own.name: each.frame for each in clauses for own in each.mentions if own.name in stops}
    labels = (word.strip(".,") for each in clauses for word in each.frame.text.split())  # "B before A."
    lettered = (name for word in labels if word.isupper() for name in stops if name.endswith(f" {word.lower()}"))
    named = named or dict.fromkeys(lettered, clauses[0].frame)
    if len(named) == 2 and any(each.frame.link == "after" for each in clauses):
        named = dict(reversed(named.items()))
    last = [name for name, frame in named.items() if frame.op == "end" or frame.has("put.end")]
    first = [name for name in named if name not in last]
    if any(each.frame.has("put.swap") for each in clauses) and len(first) == 2:
        swapped = dict(zip(first, first[::-1], strict=True))
        return [swapped.get(name, name) for name in stops]
    turned = any(each.frame.has("reverse", "opposite", "put.swap") for each in clauses)
    return [*first, *(name for name in stops[:: -1 if turned else 1] if name not in named), *last]


def _revisit(sections: Sequence[Section], wanted: Sequence[str], script: Script) -> None:
    names = iter(wanted)
    for section in sections:
        assert section.aim
        *passed, target = (next(names) for _ in _stops(section.aim))
        home = section.aim.target not in _stops(section.aim)
        via = ", ".join(f"through {name}" for name in (*passed, *[target] * home))
        script.call("act", where=f"in {section.id}", target=target * (not home), via=via)


def reordered(clauses: Sequence[Clause], script: Script) -> list[Clause]:
    """The clauses that are left, once those that give a new order have been carried out."""
    plan = script.opening.plan if not script.anew else None
    aimed = [each for each in plan.sections if each.aim and not each.bridge and _stops(each.aim)] if plan else []
    stops = [name for each in aimed if each.aim for name in _stops(each.aim)]
    own = [each for each in clauses if _is_of_an_order(each.frame)]
    asks = any(each.frame.op == "order" or each.frame.has("reverse", "put.swap") for each in own)
    uses = {each.aim.use for each in aimed if each.aim}
    if not (asks and len(uses) == 1 and len({*stops}) == len(stops) > 1 and len(script.draft.staging.figures) == 1):
        return list(clauses)
    if (wanted := _wanted(own, stops)) == stops:
        return list(clauses)
    if uses == {"go"}:
        _revisit(aimed, wanted, script)
    for name in wanted * (uses != {"go"}):
        script.call("arrange", target=aimed[stops.index(name)].id, to="end")
    own[0].frame.taken.update(span for each in own for span in each.frame.spans)
    return [each for each in clauses if each not in own]

"""The numbers, sides and actions that `place`, `act` and `cast` carry, for the audit of a model's calls."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import dist
from typing import NamedTuple

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.script import Call
from lamogen.agent.reader.schema import ACTION
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.labanlite.model.plan import Aim, Scene
from lamogen.tools.draft import Draft

_TOOLS = ("place", "act", "cast")
_TAGS = {"metres": "dist", "seconds": "time", "frames": "time"}
_MEANS = {
    "go": "walk", "sit": "sit", "take": "pick lift grab take", "put": "put place set drop", "give": "hand give",
    "receive": "receive take", "throw": "throw", "push": "push", "open": "open", "climb": "climb stairs upstairs step",
    "descend": "climb descend stairs downstairs step", "over": "jump hurdle step", "look": "look", "point": "point",
    "close": "close", "touch": "touch reach hit", "under": "duck crouch stand", "held": "carry hold pick lift",
}  # fmt: skip
"""Words in the names of the actions that an aim stands for, by its use, a way's relation, or its holding a thing."""
_DESCRIBING = {"stand", "lie", "sit", "hang", "rest", "lean"}
_NO_AMOUNT = re.compile(r"(?:an?|the) second|c?m|s|(?:met(?:re|er)|second|frame)s?", re.IGNORECASE)
"""These read as one of their unit, and are a figure, or a unit that has lost its number."""
_PLACE, _SIZE = ("left", "up", "ahead"), ("wide", "high", "deep")
_SAME_M = 0.01


class _Measure(NamedTuple):
    of: str
    what: str
    """The argument that sets it."""


def sets_a_scene(calls: Sequence[Call]) -> bool:
    return any(name in _TOOLS for name, _ in calls)


def _aims(scene: Scene) -> list[Aim]:
    plans = (figure.plan for figure in scene.figures if figure.plan)
    return [part.aim for plan in plans for part in (*plan.sections, *plan.layers) if part.aim]


def stands_for(frame: Frame, scene: Scene) -> bool:
    """Whether an aim does the frame's action, or its word only names a thing or says where one is: "a ball lies"."""
    aims, own, text = _aims(scene), {*frame.action.split()}, frame.text.lower()
    ways: set[str] = {way for aim in aims for way in ("go", aim.use, aim.relation, *(via.relation for via in aim.via))}
    ways |= {"held" for aim in aims if aim.held}
    if any(own & {*_MEANS.get(way, "").split()} for way in ways):
        return True
    nouns = {noun for thing in scene.things for noun in (*thing.name.split(), thing.kind)}
    for words in (span.text.lower() for span in frame.find(ACTION)):
        before = re.findall(r"[a-z]+", text.partition(words)[0])
        if (words in nouns and {"a", "an", "the"} & {*before[-2:]}) or (own & _DESCRIBING and nouns & {*before[-5:]}):
            return True
    return False


def _places(scene: Scene) -> dict[str, tuple[float, ...]]:
    """Left, up and forward."""
    starts = {figure.name: (figure.place[0], 0.0, figure.place[1]) for figure in scene.figures}
    return starts | {thing.name: thing.place for thing in scene.things if not thing.loose}


def _measures(scene: Scene) -> dict[_Measure, float]:
    values = [(name, _PLACE, place) for name, place in _places(scene).items()]
    values += [(thing.name, _SIZE, thing.size) for thing in scene.things]
    found = {_Measure(name, what): value for name, axes, own in values for what, value in zip(axes, own, strict=True)}
    for figure in scene.figures:
        pins = ((section.id, section.pin) for section in (figure.plan.sections if figure.plan else ()))
        found |= {_Measure(f"{figure.name} {id}", "at"): pin.at_s for id, pin in pins if pin and pin.at_s is not None}
    return found


def _changes(draft: Draft) -> dict[_Measure, float]:
    """Of each measure, from the take that is shown."""
    old = _measures(draft.planning(draft.whole.plan).staging) if draft.whole else {}
    return {key: value - old[key] for key, value in _measures(draft.staging).items() if key in old}


def _given(calls: Sequence[Call], *names: str) -> Iterator[float]:
    """The numbers in the scene's calls, of these arguments."""
    own = (arguments for tool, arguments in calls if tool in _TOOLS)
    values = (str(value) for arguments in own for name, value in arguments.items() if name in names)
    return (float(value) for value in values if re.fullmatch(r"-?(?:\d+\.?\d*|\.\d+)", value))


def sides(calls: Sequence[Call], draft: Draft) -> set[str]:
    """Those to which something is placed, moved or turned."""
    if any(arguments.get("near") for name, arguments in calls if name == "place"):
        return {*SIDES}
    places = _places(draft.staging)
    placed = [places[name][0] for tool, each in calls if tool == "place" and (name := each.get("thing")) in places]
    moved = (change for key, change in _changes(draft).items() if key.what == "left")
    return {SIDES[left < 0] for left in (*_given(calls, "left", "facing"), *placed, *moved) if abs(left) > _SAME_M}


def by_unit(frame: Frame) -> Frame:
    """With every stated length and time as one to account for, whatever it is said of."""

    def retagged(span: Span) -> Span:
        return replace(span, tag=_TAGS.get(span.amount.unit, span.tag)) if span.amount else span

    return replace(frame, spans=tuple(retagged(span) for span in frame.spans if not _NO_AMOUNT.fullmatch(span.text)))


def amounts(calls: Sequence[Call], draft: Draft) -> list[Call]:
    """Each number that the scene's calls give, or that comes of them, as a call to `add` would carry it."""
    scene, changes = draft.staging, _changes(draft)
    apart = (dist(one[::2], other[::2]) for one, other in combinations(_places(scene).values(), 2))
    placed = (value for place in _places(scene).values() for value in place)
    moved = (change for key, change in changes.items() if key.what != "at")
    numbers = {
        "metres": (*_given(calls, *_PLACE, *_SIZE, "gap"), *apart, *placed, *moved),
        "seconds": (*_given(calls, "at"), *(value for key, value in changes.items() if key.what == "at")),
        "degrees": _given(calls, "facing"),
        "count": (*_given(calls, "steps"), *Counter(thing.kind for thing in scene.things).values(), len(scene.figures)),
    }
    return [("add", {name: number}) for name, own in numbers.items() for number in own]

"""The one check that a plan is well formed, wherever it came from."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import isfinite
from typing import Any

import msgspec
import numpy as np
from msgspec.structs import asdict

from lamogen.generator.body.angles import ways_of
from lamogen.generator.body.hands import SHAPES, is_shape
from lamogen.generator.body.landmarks import LANDMARKS, NAMED, on_own_limb
from lamogen.generator.body.skeleton import JOINT, NAMES
from lamogen.generator.errors import UserError, about
from lamogen.generator.jobs import job
from lamogen.generator.labanlite.model.codebook import DETAILS, SIZES, UNKNOWN
from lamogen.generator.labanlite.model.meanings import wordings
from lamogen.generator.labanlite.model.plan import (
    FEET,
    HANDS,
    LIMBS,
    MAX_EVENTS,
    STANDING,
    Action,
    Constraint,
    Event,
    Figure,
    Form,
    Phrase,
    Plan,
    Point,
    Retouch,
    Track,
)
from lamogen.generator.labanlite.model.scene_faults import scene_fault

SLACK_S = 0.005
"""Times that differ by less than this are the same: they are often rounded."""

# How large each of a point's numbers may be. These catch a wrong unit, not a pose that is out of reach.
_BOUNDS: dict[Track, Point] = {
    **dict.fromkeys(FEET, (5, 5, 5)),
    **dict.fromkeys(HANDS, (3, 3, 3)),
    "travel": (50_000, 50_000, 36_000),
    "pelvis": (10, 720, 720, 720),
    "torso": (360, 360, 360),
    "head": (360, 360, 360),
}
_OF_A_LIMB = {"touch", "using", "gap_m", "middle", "bend_deg"}
_FORM_FIELDS: dict[Track, set[str]] = {
    **dict.fromkeys(FEET, _OF_A_LIMB | {"ankle_deg"}),
    **dict.fromkeys(HANDS, _OF_A_LIMB | {"palm", "tip", "shape", "shrug_deg", "hunch_deg"}),
    "torso": {"slide"},
    "head": {"slide", "tip"},
}
_EVENT_BYTES = 2000
_DETAIL_SIZES = {track: SIZES[columns].tolist() for track, columns in DETAILS.items()}


def event_count(phrases: Iterable[Phrase]) -> int:
    """A place on the way counts as one more."""
    return sum(1 + len(event.via) for phrase in phrases for event in phrase.events)


def _check_count(count: int) -> None:
    if count > MAX_EVENTS:
        raise UserError(f"That would take more than {MAX_EVENTS:,} moves, which is the limit. Make it in parts.")


def check_events(count: int) -> None:
    """Before that many are made."""
    _check_count(count)
    job().reserve(_EVENT_BYTES * count)


def spoken(track: Track) -> str:
    return track.replace("_", " ")


def point_fault(track: Track, point: Point) -> str | None:
    bounds = _BOUNDS[track]
    if len(point) != len(bounds):
        return f"a place for the {spoken(track)} has {len(bounds)} numbers, such as {STANDING[track]}, not {len(point)}"
    for value, bound in zip(point, bounds, strict=True):
        if not abs(value) <= bound:
            return f"{value:g} in {point} is not a number from -{bound} to {bound} (places are in metres and degrees)"
    return None


def form_fault(track: Track, form: Form) -> str | None:
    given = {name for name, value in asdict(form).items() if value is not None and (name != "gap_m" or value)}
    if spare := sorted(given - _FORM_FIELDS.get(track, set())):
        return f"the {spoken(track)} has no {spare[0].removesuffix('_deg').removesuffix('_m')}"
    if form.touch is not None and form.touch not in LANDMARKS:
        return f"{form.touch[:40]!r} is no landmark. They are {', '.join(NAMED)}, with left_ or right_ if need be"
    if form.touch and on_own_limb(form.touch, JOINT[track.replace("hand", "shoulder").replace("foot", "hip")]):
        return f"the {spoken(track)} cannot touch its own limb"
    if form.shape is not None and not is_shape(form.shape):
        return f"{form.shape[:40]!r} is no shape. They are {', '.join(SHAPES)}, or fingers: index-pinky"
    ways = [way for way in (form.middle, form.palm, form.tip, form.slide) if way is not None]
    if not all(abs(value) <= 2 for way in ways for value in way) or (0, 0, 0) in ways:
        return "a direction's numbers run from -2 to 2, and cannot be 0 0 0"
    return None


def event_fault(event: Event) -> str | None:
    """What is wrong with an event on its own, if anything."""
    track, meanings = event.track, len(wordings(event.track))
    if track not in LIMBS and event.meaning:
        return f"the {track} has no meanings, so it must be 0, not {event.meaning}"
    if track in LIMBS and not (event.target is None) <= event.meaning <= meanings:
        return f"meaning {event.meaning} is not one of the {spoken(track)}'s, which run from 1 to {meanings}"
    if event.target is None and event.via:
        return "it has places on the way but none to arrive at"
    for point in () if event.target is None else (*event.via, event.target):
        if fault := point_fault(track, point):
            return fault
    if event.form and (fault := form_fault(track, event.form)):
        return fault
    if event.detail and len(event.detail) != len(event.via) + 1:
        return f"it needs {len(event.via) + 1} sets of detail symbols or none, not {len(event.detail)}"
    sizes = _DETAIL_SIZES[track]
    for detail in event.detail:
        if len(detail) != len(sizes) or not all(UNKNOWN <= v < size for v, size in zip(detail, sizes, strict=True)):
            return f"its detail symbols {list(detail)} must be {len(sizes)} numbers below {sizes}"
    return None


def constraint_fault(constraint: Constraint) -> str | None:
    given = [each for each in (constraint.place, constraint.direction, constraint.angle_deg) if each is not None]
    if constraint.joint not in NAMES:
        return f"{constraint.joint[:40]!r} is no joint. They are {', '.join(NAMES)}"
    if constraint.reference not in ("world", "body", *NAMES) or constraint.reference == constraint.joint:
        return f"the reference must be world, body or another joint, not {constraint.reference[:40]!r}"
    if len(given) != 1:
        return "a constraint needs exactly one of a place, a direction and an angle"
    if not (abs(np.hstack([*given, constraint.point])) < 50_000).all() or constraint.direction == (0, 0, 0):
        return "a constraint's numbers must be finite, and a direction cannot be 0 0 0"
    if constraint.angle_deg is not None and constraint.way not in (ways := ways_of(constraint.joint)):
        return f"the angles of {constraint.joint} are {', '.join(ways) or 'none'}, not {constraint.way[:40]!r}"
    if constraint.end_s is not None and constraint.end_s < constraint.start_s:
        return "a constraint cannot end before it starts"
    return None


def retouch_fault(retouch: Retouch) -> str | None:
    if retouch.do in ("set", "add") and retouch.track not in LIMBS:
        return f"only a hand or a foot has directions and levels, and not the {retouch.track}"
    return None if {*retouch.cell} <= {-1, 0, 1} else "a cell's numbers are -1, 0 or 1, for left, up and forward"


def _check_phrase(phrase: Phrase, where: str) -> None:
    free: dict[Track, float] = {}
    for event in phrase.events:
        fault = event_fault(event)
        if not fault and event.start_s < free.get(event.track, 0) - SLACK_S:
            fault = f"it starts before the one before it ends, at {free[event.track]:g} s"
        if not fault and event.end_s > phrase.duration_s + SLACK_S:
            fault = f"it ends at {event.end_s:g} s, after its phrase does at {phrase.duration_s:g} s"
        if fault:
            raise UserError(f"In {where}, the {spoken(event.track)}'s event at {event.start_s:g} s is wrong: {fault}.")
        free[event.track] = event.end_s


def _check_action(action: Action, where: str) -> None:
    if not action.cycle:
        raise UserError(f"The cycle of {where} is empty; it needs at least one phrase.")
    if action.gait and len(action.cycle) % 2:
        raise UserError(f"A gait's phrases are left and right steps in pairs, but {where} has {len(action.cycle)}.")
    for track, point in action.opening.items():
        if fault := point_fault(track, point):
            raise UserError(f"The opening of {where} is wrong: {fault}.")
    for phrase in action.phrases:
        _check_phrase(phrase, where)


def plain(value: Any) -> Any:
    """A NumPy number as Python's own, for msgspec's `enc_hook`."""
    return value.item()


def _check_types(value: Plan, where: str) -> None:
    try:
        msgspec.msgpack.decode(msgspec.msgpack.encode(value, enc_hook=plain), type=type(value))
    except (msgspec.ValidationError, OverflowError) as error:
        raise UserError(f"{where} is malformed: {error}.") from None


def _check_own(plan: Plan) -> None:
    """One figure's."""
    if not plan.sections:
        raise UserError("The plan has no sections; it needs at least one.")
    parts = (*plan.sections, *plan.layers)
    for name, uses in Counter(part.id for part in parts).items():
        if uses > 1 or not name:
            raise UserError(f"Each section and layer needs an id of its own, but {name!r} is used {uses} times.")
    sections = [section.id for section in plan.sections]
    spanning: list[tuple[object, str, Sequence[str]]] = [(own.id, f"Layer {own.id!r}", own.over) for own in plan.layers]
    spanning += [(change, f"The adjustment of {change.channel!r}", change.over) for change in plan.adjustments]
    for constraint in plan.constraints:
        if fault := constraint_fault(constraint):
            raise UserError(f"A constraint is wrong: {fault}.")
        spanning.append((constraint, f"The constraint on {constraint.joint}", constraint.over))
    for culprit, what, over in spanning:
        if missing := sorted(set(over).difference(sections)):
            with about(culprit):
                raise UserError(f"{what} is over {missing[0]!r}, which is not one of the sections {sections}.")
    numbers = [("bearing_deg", section.bearing_deg) for section in plan.sections]
    for change in plan.adjustments:
        numbers += [("scale", change.scale), ("bias_deg", change.bias_deg), ("fixed_deg", change.fixed_deg or 0)]
    for name, number in numbers:
        if not isfinite(number):
            raise UserError(f"The plan's {name} must be a finite number, not {number}.")
    for part in parts:
        if fault := next(filter(None, map(retouch_fault, part.retouches)), None):
            raise UserError(f"A retouch of {part.name!r} (id {part.id!r}) is wrong: {fault}.")
        with about(part.id):
            _check_action(part.action, f"{part.name!r} (id {part.id!r})")


def _check_cast(plan: Plan, figures: Sequence[Figure]) -> None:
    parts = (part for own in plan.cast for part in (*own.sections, *own.layers))
    _check_count(sum(len(phrase.events) for part in parts for phrase in part.action.phrases))
    for figure, own in zip(figures, plan.cast, strict=True):
        try:
            _check_own(own)
        except UserError as error:
            error.args = (f"Figure {figure.name!r}: " * (len(figures) > 1) + str(error),)
            error.about = (figure.name, error.about)
            raise


def validate(plan: Plan, whole: bool = False) -> Plan:
    """Return the plan, or raise a UserError that names its first fault.

    One without a scene may be a figure's own, and name what is in the scene that it came from, unless it is `whole`.
    """
    _check_types(plan, "The plan")
    if (plan.scene or whole) and (fault := scene_fault(plan)):
        raise UserError(f"{fault.where} is wrong: {fault.what}.")
    if plan.scene:
        _check_cast(plan, plan.scene.figures)
    else:
        _check_own(plan)
    return plan

"""Which part of the body a frame is about, and on which side."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.resolve.script import Limb, limb_kind
from lamogen.agent.reader.resolve.settings import first_side, side_of
from lamogen.agent.reader.schema import PARTS, QUALITIES, VERBS
from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import HANDS, Action
from lamogen.generator.moves.words import ANGLES
from lamogen.tools.draft import Draft
from lamogen.tools.traits import is_gesture, led_by_legs, moves_feet

OF_A_HAND = ("shape.", "palm.", "knuckles", "fingertip")
OF_A_LIMB = (*PARTS, *VERBS, *OF_A_HAND, "to.", "level")
TRUNK = ("head", "chest", "pelvis")
_ON_AN_ARM = ("shoulder", "upperarm", "elbow", "forearm", "wrist", "hand")
_OF_FEET = dict.fromkeys(("pointed", "flexed", "turnout", "turnin"), "foot")
_LIKELIEST = {"tilt": "chest", "twist": "chest", "shift": "pelvis", "bend": "chest"}
"""The part that a verb is said of, if no part has been spoken of."""


def is_of_a_limb(frame: Frame) -> bool:
    return not frame.action and frame.has(*OF_A_LIMB)


def part_of(frame: Frame, before: str = "") -> str:
    """The part that it names, or that its words imply. `before` is the one that was last spoken of."""
    if named := frame.find(*PARTS):
        return named[0].tag
    if frame.has(*OF_A_HAND):
        return "hand"
    if frame.has("look") or (frame.has("to.ear") and frame.has("to.shoulder")):
        return "head"
    usual = next((_LIKELIEST[span.tag] for span in frame.find(*_LIKELIEST)), "")
    before = "" if before == "hand" and frame.has("bend") and frame.has("back", "forward") else before
    own = frame.has("it") or before in TRUNK or not any(span.text for span in frame.find("tilt"))
    return next((_OF_FEET[span.tag] for span in frame.find(*_OF_FEET)), (before if own else "") or usual)


def acting_limb(action: Action, side: str | None) -> Limb:
    """That which does an action's work."""
    if moves_feet(action) and led_by_legs(action):
        return Limb("leg", side or "both")
    if {*HANDS} & {*action.tracks} and (side or is_gesture(action)):
        return Limb("hand", side or "both")
    return Limb("chest" if "torso" in action.tracks else "head")


def held_limb(draft: Draft) -> Limb | None:
    """That which the plan ends by holding in a pose."""
    last = draft.parts[-1] if draft.plan else None
    return acting_limb(last.action, last.side) if last and last.action.held and is_gesture(last.action) else None


def by_part(frame: Frame) -> Iterator[Frame]:
    """A clause that names several parts, cut into one for each."""
    named = [(at, (span.tag, span.side)) for at, span in enumerate(frame.spans) if span.tag in PARTS]
    if len(named) == 2 and len({limb_kind(tag) for _, (tag, _) in named}) == 1 and not named[0][1][1]:
        named = named[:1] if named[1][0] == len(frame.spans) - 1 and named[1][1][1] else named  # It only says the side.
    changes = [(last_at, at) for (last_at, last), (at, own) in pairwise(named) if own != last]
    # In "more hips, less arms" what is said of a part comes before it.
    leads = named and named[0][0] and named[-1][0] == len(frame.spans) - 1 and all(b - a > 1 for a, b in changes)
    leads = leads and frame.says_only(*PARTS, *QUALITIES, "bit", "very")
    cuts = [0, *(last_at + 1 if leads else at for last_at, at in changes), len(frame.spans)]
    pieces = [frame.spans[first:end] for first, end in pairwise(cuts)]
    said = [[span for span in piece if span.tag not in PARTS] for piece in pieces]
    for piece, own in zip(pieces, said, strict=True):  # "Raise the head and the chest" says it of both.
        yield replace(frame, spans=(*piece, *(() if own else max(said, key=len))))


def _unsaid_side(frame: Frame, part: str) -> str:
    """What goes to the left shoulder is the right hand, and what goes to the ears is both."""
    if spot := next((span for span in frame.find("to.") if span.side in SIDES or span.plural), None):
        across = spot.value in _ON_AN_ARM and limb_kind(part) == "arm"
        return "both" if spot.side not in SIDES else other_side(spot.side) if across else spot.side
    if frame.has("cross", "turnout", "turnin") or (part == "arm" and any(span.plural for span in frame.find("circle"))):
        return "both"
    if any(span.plural for span in frame.find("palm.", "shape.fist", "shape.thumb")):
        return "both"
    sides = [
        *(span.side for span in frame.find(*OF_A_HAND)),
        *(s.tag for s in frame.find(*SIDES) if not frame.has("swing")),
    ]
    return next((side for side in sides if side in SIDES), "")


def limb_of(frame: Frame, before: Limb | None, last: str = "") -> Limb:
    """`before` is the limb that the message last spoke of, and `last` the side that the plan last used."""
    part, side = part_of(frame, before.part if before else "") or "hand" * frame.has("to."), side_of(frame)
    part = part or "arm" * bool(side and frame.has("straighten", "raise", "lower", "relax"))
    if not part:
        raise UserError(f'In "{frame.text}", say which part of the body.')
    spans = frame.take(*PARTS)
    frame.take("it")
    if part == "pelvis" and first_side(frame) and frame.has(*ANGLES):
        return Limb("leg", first_side(frame))
    if part in TRUNK:
        return Limb("chest" if frame.has("bend") and part == "pelvis" else part)
    same = before.side if before and before.kind == limb_kind(part) else ""
    if side == "other":
        return Limb(part, other_side(same or last or "right"))
    if side in ("alternate", "each"):
        return Limb(part, first_side(frame) or "right")
    if frame.has("together", "apart", *("wider", "narrower") * (part == "foot")) and not side:
        return Limb(part, "both")
    # In "right arm up, palms flat" the plural is only a way of speaking.
    loose = (
        side == "both"
        and same in SIDES
        and frame.link == "while"
        and frame.has(*OF_A_HAND)
        and not any(s.side for s in spans)
    )
    return Limb(
        part, same if loose and not frame.has("to.") else side or same or _unsaid_side(frame, part) or last or "right"
    )

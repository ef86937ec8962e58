"""Which of a target's parts a change is meant for."""

import dataclasses
from collections.abc import Sequence

from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.edit.sizes import leaps
from lamogen.generator.labanlite.model.plan import FEET, HANDS, Action, Layer, Part, Section
from lamogen.tools.arguments import Change, Settings
from lamogen.tools.draft import Draft
from lamogen.tools.edits.scoped.mirrors import pair_of
from lamogen.tools.scopes import rounds
from lamogen.tools.targets import LIMB_TRACKS, is_broad, likeliest, targeted
from lamogen.tools.traits import busier_side, extremes, is_gesture, moves_feet, own_turn_deg, travels

_OF_ONE_PART = ("count", "more", "metres", "degrees", "delay", "beats", "on_beat", "repeat")


def _suits(part: Part, setting: str, call: Change) -> float:
    """How likely a setting is to be meant for a part. Above 0.5, being the latest to change settles it."""
    action, is_layer = part.action, isinstance(part, Layer)
    if not action.tracks:
        return 0.1 * (setting in ("seconds", "speed", "beats"))
    turns = bool(isinstance(part, Section) and (part.turn_deg or own_turn_deg(action)))
    if setting in ("count", "more", "repeat"):
        if (action.held and not part.count) or (turns and not action.gait):
            return 0.1
        return 1 if part.count or not is_layer else 0.4
    if setting == "pace":
        return float(travels(action) and not is_layer)
    if setting == "beats":
        return 1 if part.beats else 0.4 if is_layer else 0.6
    if setting == "on_beat":
        return 0 if is_layer else 0.3 if action.gait else 1
    if setting in ("metres", "stride", "bearing"):
        return 0 if is_layer else 1 if travels(action) else 0.4 * leaps(action)
    if setting == "degrees":
        return 0 if is_layer else 1 if turns else 0.4 * moves_feet(action)
    if setting == "direction":
        lateral = call.direction in SIDES
        return 1 if lateral and (turns or part.direction in SIDES) else 0.3 if lateral and part.side else _goes(part)
    if setting == "side":
        return 1 if part.side else 0.4 if action.gait else 0.2
    if setting == "height":
        lifts = extremes(action, FEET, 1)[1] > 0.15 or extremes(action, HANDS, 1)[1] > 0.25
        return 0.2 if action.gait else 1 if lifts else 0.1
    if setting == "depth":
        return 1 if extremes(action, ("pelvis",), 0)[0] < -0.15 and not leaps(action) else 0.3 + 0.3 * _bends(action)
    if setting == "anticipation":
        return 0.05 if action.gait else 1
    if setting == "degree":
        return 1 if part.manner or call.manner else 0.05
    if setting == "delay":
        return 1 if is_layer else 0.2
    return 0.4 if setting == "manner" and is_layer else 1


def _goes(part: Part) -> float:
    return 0.6 if travels(part.action) and isinstance(part, Section) else 0.25 * bool(part.direction) + 0.01


def _bends(action: Action) -> bool:
    return extremes(action, ("torso", "head"), 0)[1] > 15


def given_by(call: Change) -> list[str]:
    names = (*Settings.__struct_fields__, "more")
    return [name for name in names if getattr(call, name) != getattr(Change(), name)]


def _using(parts: Sequence[Part], call: Change) -> list[Part]:
    """Those that have a use for the call's limb: failing any in which it leads, all that move it."""
    assert call.limb
    swaps = bool(call.side) or call.do == "mirror"
    tracks = pair_of(call.limb) if swaps else LIMB_TRACKS[call.limb]
    using = [part for part in parts if {*tracks} & {*part.action.tracks}]
    own = [part for part in using if part.side and moves_feet(part.action) == ("leg" in call.limb)]
    if swaps and len(tracks) == 2:
        own = [part for part in using if part in own or (not part.action.gait and busier_side(part.action, tracks))]
    if call.limb in ("head", "torso"):
        own = [part for part in using if is_gesture(part.action)]
    if not using:
        raise UserError(f"Nothing in the plan moves the {call.limb} in a way of its own. Give it an action first.")
    return own or using


def chosen(draft: Draft, call: Change, given: Sequence[str]) -> list[Part]:
    parts, broad = targeted(draft, call.target or "all"), is_broad(call.target)
    if call.limb:
        parts = _using(parts, call)
    if broad and {*given} & {"seconds", "beats"}:
        parts = [part for part in parts if part.name not in (rounds.REST, rounds.BREAK)] or parts
    telling = [name for name in given if name not in ("speed", "seconds", "size", "width", "force", "snap")]
    if not telling or (call.target not in ("", "all") and len({part.name for part in parts}) == 1):
        return parts
    alone = any(name in _OF_ONE_PART for name in telling) and not broad
    draft = dataclasses.replace(draft, focus=()) if broad or {*telling} <= {"manner", "degree"} else draft
    best = likeliest(draft, parts, lambda part: min(_suits(part, name, call) for name in telling), alone)
    if not best:
        raise UserError(f"Nothing in the plan takes a change of {' and '.join(telling)}.")
    return best

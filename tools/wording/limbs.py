"""What an action's side is the side of."""

from functools import lru_cache

from lamogen.generator.labanlite.model.plan import Part
from lamogen.knowledge_base.catalogue import shipped
from lamogen.tools.traits import led_by_legs, moves_feet
from lamogen.tools.wording.grammar import plural

_LIMBS = {"tap foot": "foot", "kneel on one knee": "knee", "stab": "arm", "bowl": "arm"}
_LIMBS |= dict.fromkeys(("warrior pose", "tree pose", "side bend", "look behind"), "side")
REVERSED = " in reverse"
_STOOD_ON = ("hop", "stand on one leg", "kneel on one knee")


@lru_cache(1024)
def _own_limb(name: str) -> str:
    """An arm may do the work of a record that moves its feet too."""
    record = shipped().records.get(name)
    return _LIMBS.get(name) or ("arm" if record and not led_by_legs(record.action) else "")


def limb_of(part: Part) -> str:
    return _own_limb(part.name.removesuffix(REVERSED)) or ("leg" if moves_feet(part.action) else "arm")


def side_words(part: Part) -> tuple[str, str]:
    """A preposition and its object: "with the left arm", "on alternate legs", and with none "left-handed"."""
    name = part.name.removesuffix(REVERSED)
    record, limb = shipped().records.get(name), limb_of(part)
    on = "on" if limb == "side" or name in _STOOD_ON else "with"
    if part.side == "both":
        in_turn = record and len(part.action.cycle) == 2 * len(record.action.cycle)
        return on, f"{'alternating' if in_turn else 'both'} {plural(limb)}"
    if record and not record.side:  # The whole body is mirrored. If it mimes a tool, that changes hands.
        return ("", f"{part.side}-handed") if record.approximates else ("on", f"the {part.side} side")
    return on, f"the {part.side} {limb}"

"""What an action's side is the side of."""

import re
from functools import lru_cache

from lamogen.generator.labanlite.model.plan import Part
from lamogen.knowledge_base.catalogue import shipped
from lamogen.tools.traits import led_by_legs, moves_feet
from lamogen.tools.wording.grammar import plural

_LIMBS = {"tap foot": "foot", "kneel on one knee": "knee", "stab": "arm", "bowl": "arm", "step over": "leg"}
_LIMBS |= dict.fromkeys(("warrior pose", "tree pose", "side bend", "look behind", "act like a superhero"), "side")
_LIMBS |= {"neck stretch": "side", "side plank": "arm"}
_ARMED = re.compile(r"\b(attack|block|carry|draw|pitch|punch(es)?|shield|shot|spell|sword\w*|taunt|throw|victory)\b")
"""An arm does these, however far the feet step."""
REVERSED = " in reverse"
_STOOD_ON = ("hop", "stand on one leg", "kneel on one knee", "side plank")


@lru_cache(1024)
def _own_limb(name: str) -> str:
    """An arm may do the work of a record that moves its feet too. Everyday things are done by hand."""
    record = shipped().records.get(name)
    if name in _LIMBS or not record:
        return _LIMBS.get(name, "")
    if record.category == "everyday":
        return "hand"
    if record.category in ("exercise", "dance") and moves_feet(record.action) and not led_by_legs(record.action):
        return "side"  # A pose of the whole body, which the feet step into.
    return "arm" if _ARMED.search(name) or not led_by_legs(record.action) else ""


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
    if name == "play guitar":
        return "", f"{part.side}-handed"
    if record and not record.side:  # The whole body is mirrored. If it mimes a tool, that changes hands.
        return ("", f"{part.side}-handed") if record.approximates else ("on", f"the {part.side} side")
    return on, f"the {part.side} {limb}"

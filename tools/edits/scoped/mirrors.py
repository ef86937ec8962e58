"""Mirroring the plan, some of its parts, or only their arms or their legs."""

import dataclasses
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from lamogen.generator.body.skeleton import SIDES, other_side
from lamogen.generator.labanlite.edit.limbs import crossed
from lamogen.generator.labanlite.edit.shapes import mirrored_plan
from lamogen.generator.labanlite.model.plan import FEET, HANDS, Part, Plan, Track
from lamogen.generator.lingo import adjustments
from lamogen.tools.arguments import Limb
from lamogen.tools.draft import Draft
from lamogen.tools.scopes import rounds
from lamogen.tools.scopes.pieces import P
from lamogen.tools.targets import LIMB_TRACKS
from lamogen.tools.traits import busier_side, extremes, led_by_legs

_JOINTS: dict[Track, tuple[str, ...]] = {
    FEET[0]: ("hip", "knee", "ankle", "foot", "pelvis"),
    HANDS[0]: ("collar", "shoulder", "elbow", "wrist"),
    "torso": ("spine", "trunk"),
    "head": ("neck", "head"),
}
_TILTS_DEG = 8


def mirror_image(plan: Plan) -> Plan:
    return replace(mirrored_plan(plan), adjustments=tuple(map(adjustments.mirrored, plan.adjustments)))


def pair_of(limb: Limb) -> tuple[Track, ...]:
    """A limb's track and that of its partner."""
    return HANDS if "arm" in limb else FEET if "leg" in limb else LIMB_TRACKS[limb]


def _following(part: Part, pair: tuple[Track, ...]) -> set[Track]:
    """The weight goes with the legs. The hips go with whichever limbs lead, and the trunk too, if it is their foil."""
    tracks: set[Track] = {*pair, *(("travel",) if pair == FEET else ())}
    if pair == (FEET if led_by_legs(part.action) else HANDS):
        tilt_deg = max(abs(end) for axis in (2, 3) for end in extremes(part.action, ("pelvis",), axis))
        tracks |= {"pelvis", *(("torso", "head") if tilt_deg > _TILTS_DEG else ())}
    return tracks


def _in_part(part: P, image: P, pair: tuple[Track, ...]) -> P:
    tracks = _following(part, pair)
    if not {*pair} & {*part.action.tracks}:
        return part
    action = crossed(part.action, image.action, tracks)
    retouches = tuple(
        new if old.track in tracks else old for old, new in zip(part.retouches, image.retouches, strict=True)
    )
    labelled = part if "pelvis" not in tracks else image if pair == FEET else replace(part, side=image.side)
    return replace(labelled, action=action, retouches=retouches)


def mirrored_parts(draft: Draft, parts: Sequence[Part], limb: Limb | None = None) -> Draft:
    """With the adjustments and constraints that are theirs alone."""
    plan, ids, pair = draft.current, {part.id for part in parts}, limb and pair_of(limb)
    image = mirror_image(plan)
    if len(parts) == len(draft.parts) and not pair:
        return dataclasses.replace(draft, plan=image)
    everything = [section.id for section in rounds.asked(plan)]

    def chosen(name: str, new: Callable) -> tuple:
        return tuple(map(new, getattr(plan, name), getattr(image, name)))

    def part(old: P, new: P) -> P:
        return old if old.id not in ids else _in_part(old, new, pair) if pair else new

    def theirs(over: Sequence[str], joint: str) -> bool:
        return {*(over or everything)} <= ids and (not pair or any(word in joint for word in _JOINTS[pair[0]]))

    return draft.with_plan(
        sections=chosen("sections", part),
        layers=chosen("layers", part),
        adjustments=chosen("adjustments", lambda old, new: new if theirs(old.over, old.channel) else old),
        constraints=chosen("constraints", lambda old, new: new if theirs(old.over, old.joint) else old),
    )


def stands_alone(part: Part, limb: Limb, draft: Draft) -> bool:
    """Whether a limb can change sides by itself. In a stock kick the arms only serve the leg, and change with it."""
    pair, leading = pair_of(limb), FEET if led_by_legs(part.action) else HANDS
    if pair not in (FEET, HANDS) or part.action.gait or not busier_side(part.action, pair):
        return False
    other = HANDS if pair == FEET else FEET
    stock = (record := draft.library.find(part.name)) and record.category != "taught" and record.side == part.side
    stock = stock or (record and record.side and other_side(record.side) == part.side)
    return bool(busier_side(part.action, other)) and (pair != leading or not stock)


def limb_sided(draft: Draft, parts: Sequence[Part], limb: Limb, side: str) -> Draft:
    """`side` is left, right or other."""
    wrong = [part for part in parts if side not in SIDES or busier_side(part.action, pair_of(limb)) != side]
    return mirrored_parts(draft, wrong, limb) if wrong else draft

"""Finding the human in a rig: by what the user or the file says, then by its bones' names, and last by its shape."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np

from lamogen.generator.body.skeleton import ARMS, JOINT, LEGS, NAMES, PARENTS, SIDES, other_side
from lamogen.generator.errors import UserError
from lamogen.generator.retarget.capture import Rig
from lamogen.generator.retarget.names import is_loose, named_joints
from lamogen.generator.retarget.shape import CLOSE_FIT, LOOSE_FIT, shaped_limbs
from lamogen.generator.rotations import dot, length, unit

BoneMap = Mapping[str, str]
"""The rig's bone for some of the skeleton's joints. "" is none."""
NEEDED = tuple(NAMES[joint] for joint in np.ravel([LEGS, ARMS]))
_ARM = ("shoulder", "elbow", "wrist")
_SPINE = ("spine1", "spine2", "spine3")
_NOT_HUMANOID = "its skeleton is not a humanoid's: it needs two legs and two arms, each of two long bones, on one spine"
_UNLIKE, _ON_ALL_FOURS, _SURE_SIDES = 0.35, 0.5, 0.1


class NoHuman(UserError):
    """A bone map may still show where it is."""


@dataclass(frozen=True)
class Humanoid:
    joints: Mapping[str, int]
    """By the skeleton's names. It has all that are `NEEDED`, and the pelvis."""
    by: str
    """ "its bone map", "its bones' names" or "its shape"."""
    doubts: tuple[str, ...] = ()

    @cached_property
    def sources(self) -> list[int]:
        """For each of the skeleton's joints, the rig's that turns with it. One that it lacks goes with its parent."""
        sources: list[int] = []
        for name, parent in zip(NAMES, PARENTS, strict=True):
            sources.append(self.joints[name] if name in self.joints else sources[parent])
        return sources


def _middle(joints: Mapping[str, int], part: str, places: np.ndarray) -> np.ndarray:
    return places[:, [joints[f"{side}_{part}"] for side in SIDES]].mean(1)


def _are_limbs(joints: Mapping[str, int], places: np.ndarray) -> bool:
    if not joints.keys() >= {*NEEDED}:
        return False
    at = places[:, [joints[name] for name in NEEDED]].reshape(len(places), 2, 3, 2, 3)
    bones = np.median(length(np.diff(at, axis=2)), 0)
    return bool(bones.min() > 0.03 * bones.max() and abs(np.log(bones[..., 0] / bones[..., 1])).max() < _UNLIKE)


def _handedness(joints: Mapping[str, int], places: np.ndarray) -> float:
    """Positive if the left is the body's left. Toes point forward, and so do bent knees."""
    across, ahead = unit(places[:, joints["left_hip"]] - places[:, joints["right_hip"]]), np.zeros((len(places), 3))
    for side in SIDES:
        hip, knee, ankle = (places[:, joints[f"{side}_{part}"]] for part in ("hip", "knee", "ankle"))
        toe = places[:, joints.get(f"{side}_foot", joints[f"{side}_ankle"])]
        ahead += np.cross(unit(knee - hip) + unit(toe - ankle), unit(ankle - knee))
    return float(dot(ahead, across).mean())


def _with_the_trunk(limbs: Mapping[str, int], named: list[int], rig: Rig, places: np.ndarray) -> dict[str, int]:
    """The spine runs from the fork of the legs to that of the arms, unless the tree does not follow the body."""
    hips, shoulders = (_middle(limbs, part, places) for part in ("hip", "shoulder"))
    up = (shoulders - hips)[:, None]
    rises = (dot(places - hips[:, None], up) / dot(up, up).clip(1e-12)).mean(0)
    low, chest = (rig.fork(limbs[f"left_{part}"], limbs[f"right_{part}"]) for part in ("hip", "shoulder"))
    chest = rig.parents[chest] if chest == limbs.get("neck") else chest
    trunk = sorted({*named} - {*limbs.values()}, key=rises.__getitem__)
    pelvis = limbs.get("pelvis", trunk[0] if trunk and abs(rises[trunk[0]]) < 0.2 and trunk[0] < low + 2 else low)
    follows = chest not in rig.ancestry(low) and (not trunk or not {*trunk}.isdisjoint(rig.ancestry(chest)))
    spine = [each for each in rig.ancestry(chest) if each not in rig.ancestry(pelvis)] if follows else trunk
    if not follows and "pelvis" not in limbs and trunk and rises[trunk[0]] < 0.2:
        pelvis = trunk[0]
    neck = [each for each in spine if rises[each] > 0.95 and not follows]
    spine = [each for each in spine if each not in (pelvis, *neck)]
    if pelvis < 0:
        raise NoHuman(_NOT_HUMANOID)
    found = {"pelvis": pelvis} | {
        name: spine[round(at * (len(spine) - 1) / 2)] for at, name in enumerate(_SPINE * bool(spine))
    }
    neck = neck or _neck(rig, chest, {*limbs.values()} - {limbs.get("neck"), limbs.get("head")}, rises, places)
    found |= {"head": neck[-1]} if neck else {}
    found |= {"neck": neck[0]} if len(neck) > 1 or (neck and limbs.get("head", neck[0]) != neck[0]) else {}
    found |= limbs
    # Where the rig has fewer bones, the last of the joints that would share one has it.
    shared = [name for name, then in pairwise(_SPINE) if found.get(name) == found.get(then)]
    return {name: joint for name, joint in found.items() if name not in shared}


def _neck(rig: Rig, chest: int, limbs: set[int], rises: np.ndarray, places: np.ndarray) -> list[int]:
    """From the chest up to the head, which is the last joint that is well short of the top."""
    arms = {joint for each in limbs for joint in rig.ancestry(each)}
    bones = [each for each in range(chest + 1, len(rises)) if each in rig.bones or not rig.bones]
    lines = ([each for each in rig.ancestry(joint) if each > chest] for joint in bones if chest in rig.ancestry(joint))
    lines = (line for line in lines if limbs.isdisjoint(line) and line[-1] not in arms)
    line = max(
        (line for line in lines if not any(is_loose(rig.names[each]) for each in line)),
        key=lambda line: rises[line[-1]],
        default=[],
    )
    spans = length(places[0, line] - places[0, line[:1]])
    return [joint for joint, span in zip(line, spans, strict=True) if len(line) < 3 or span < 0.8 * spans[-1]] or line


def _is_on_all_fours(joints: Mapping[str, int], places: np.ndarray) -> bool:
    """In every pose, its rest among them, the trunk lies across both pairs of limbs."""
    hips, ankles, shoulders, wrists = (_middle(joints, part, places) for part in ("hip", "ankle", "shoulder", "wrist"))
    trunk, legs, arms = unit(shoulders - hips), unit(hips - ankles), unit(shoulders - wrists)
    return bool(((dot(trunk, legs) < _ON_ALL_FOURS) & (dot(arms, legs) > _ON_ALL_FOURS)).all())


def _limbs(rig: Rig, named: dict[str, int], places: np.ndarray) -> Iterator[Humanoid]:
    """The likeliest first. A rest pose tells most where it was modelled, and else only where bones change length."""
    yield Humanoid(named, "its bones' names")
    poses = [places[:1], places[1:]][:: 1 if rig.modelled else -1]
    for fit, doubts in ((CLOSE_FIT, ()), (LOOSE_FIT, ("its limbs have unusual proportions",))):
        yield from (Humanoid(shaped_limbs(rig, own, fit), "its shape", doubts) for own in poses if len(own))


def _found(rig: Rig, places: np.ndarray) -> Humanoid:
    if rig.declared.keys() >= {"pelvis", *NEEDED}:
        return Humanoid(rig.declared, "its bone map")
    named, trunk = named_joints(rig)
    if not (body := next((each for each in _limbs(rig, named, places) if _are_limbs(each.joints, places)), None)):
        raise NoHuman(_NOT_HUMANOID)
    if _is_on_all_fours(body.joints, places):
        raise NoHuman("its skeleton stands on four legs, and is not a humanoid's")
    joints, sides = dict(body.joints), _handedness(body.joints, places)
    if sides < -_SURE_SIDES * (joints == named):  # A mirrored rig has its left bones on its right.
        joints = {other_side(name): joint for name, joint in joints.items()}
    unsure = ("it does not show which side is the left",) * (body.joints is not named and abs(sides) < _SURE_SIDES)
    split = any(rig.parents[joints[f"left_{end}"]] != joints[f"left_{top}"] for top, end in pairwise(_ARM))
    unsure += ("its arms have more bones than two, and no known names",) * (body.joints is not named and split)
    return Humanoid(_with_the_trunk(joints, trunk, rig, places), body.by, body.doubts + unsure)


def _corrected(rig: Rig, found: Mapping[str, int], bones: BoneMap, places: np.ndarray) -> Humanoid:
    for name, bone in bones.items():
        if name not in JOINT:
            raise UserError(f"the bone map has {name[:40]!r}, which is no joint; they are {', '.join(NAMES)}")
        if bone and bone not in rig.names:
            raise UserError(f"it has no bone {bone[:60]!r}, which the bone map gives for {name}")
    given = {name: rig.names.index(bone) for name, bone in bones.items() if bone}
    joints = {name: own for name, own in found.items() if name not in bones and own not in given.values()} | given
    if lacking := [name for name in NEEDED if name not in joints]:
        taken = [name for name in given if given[name] == found.get(lacking[0])]
        why = f", whose own it gives to {taken[0]}" if taken else ""
        raise UserError(f"the bone map needs a bone for {', '.join(lacking)}{why}")
    if twice := [name for name in NEEDED if [*joints.values()].count(joints[name]) > 1]:
        raise UserError(f"the bone map gives {twice[0]} a bone that another joint has too")
    whole = joints if "pelvis" in joints else _with_the_trunk(joints, [], rig, places)
    return Humanoid({name: joint for name, joint in whole.items() if bones.get(name, name)}, "its bone map")


def humanoid_of(rig: Rig, places: np.ndarray, bones: BoneMap | None = None) -> Humanoid:
    """`places` is (T, J, 3): at rest, and then in a few frames. `bones` corrects what is found."""
    try:
        body = _found(rig, places)
    except NoHuman:
        if not bones:
            raise
        body = Humanoid({}, "")
    body = _corrected(rig, body.joints, bones, places) if bones else body
    return replace(body, joints={name: body.joints[name] for name in NAMES if name in body.joints})

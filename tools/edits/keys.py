"""Posing by hand. A key is a constraint of one moment, in the body's own frame, so it goes with its section."""

from math import radians
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta

from lamogen.generator.body.skeleton import ARMS, JOINT, LEGS
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.path import to_body
from lamogen.generator.labanlite.model.plan import Constraint
from lamogen.generator.performing.goals.constraints import times_of
from lamogen.generator.performing.take import Take
from lamogen.generator.rotations import length, unit, yaw
from lamogen.tools.arguments import Arguments, Seconds
from lamogen.tools.draft import Draft

Keyed = Literal["left_wrist", "right_wrist", "left_ankle", "right_ankle", "pelvis", "head"]
Shift = Annotated[float, Meta(ge=-5, le=5)]
GAZE_M = 0.6
"""A gaze is moved by the point that is this far before the face."""
_SAME_S, _LOWEST_M, _NOTICED_M = 0.12, 0.08, 0.02
_LIMBS = {"wrist": (ARMS, 0.12), "ankle": (LEGS, 0.0)}


class KeyEdit(Arguments, frozen=True):
    joint: Keyed
    at_s: Seconds
    shift: tuple[Shift, Shift, Shift] | None = None
    """Metres in the world, from where the joint is shown. With none, the key is removed."""


def keys_of(take: Take) -> list[tuple[Constraint, float]]:
    """With the time of each."""
    return [(each, times_of(each, take.score)[0]) for each in take.plan.constraints if each.start_s == each.end_s]


def _within_reach(take: Take, edit: KeyEdit, shift: np.ndarray) -> np.ndarray:
    """The nearest shift at which a limb, with a little help from the trunk, still reaches."""
    if not (limb := _LIMBS.get(edit.joint.partition("_")[2])):
        return shift
    motion, (limbs, help_m) = take.travelling, limb
    top, middle, end = (pair[edit.joint.startswith("right")] for pair in limbs)
    places = motion.positions[min(round(edit.at_s * motion.fps), len(motion) - 1)]
    longest_m, wanted = length(motion.skeleton.offsets_m[[middle, end]]).sum() + help_m, places[end] + shift
    wanted[1] = max(wanted[1], min(places[end, 1], _LOWEST_M))
    offset = wanted - places[top]
    return places[top] + unit(offset) * min(length(offset), longest_m) - places[end]


def _key(take: Take, edit: KeyEdit, shift: np.ndarray) -> Constraint:
    motion, spans, joint = take.travelling, take.score.spans, JOINT[edit.joint]
    frame = min(round(edit.at_s * motion.fps), len(motion) - 1)
    time_s, path = frame / motion.fps, take.guide.path[frame]
    section = next((each for each in reversed(take.plan.sections) if spans[each.id].start_s <= time_s), None)
    since_s = round(time_s - (spans[section.id].start_s if section else 0), 3)
    if edit.joint == "head":
        gaze = yaw(-path[2]) @ unit(GAZE_M * motion.world[frame, joint, :, 2] + shift)
        aim = {"direction": tuple(gaze.round(3).tolist())}
    else:
        aim = {"place": tuple(to_body(motion.positions[frame, joint] + shift, path).round(3).tolist())}
    over = (section.id,) if section else ()
    return Constraint(edit.joint, **aim, reference="body", over=over, start_s=since_s, end_s=since_s)  # type: ignore[arg-type]


def edit_key(draft: Draft, edit: KeyEdit) -> Draft:
    plan, take = draft.current, draft.shown
    if not take or edit.at_s > take.score.duration_s:
        raise UserError(f"The motion has ended by {edit.at_s:g} s.")
    old = [each for each, time_s in keys_of(take) if each.joint == edit.joint and abs(time_s - edit.at_s) < _SAME_S]
    if not (old or edit.shift):
        raise UserError("There is no key there.")
    back = yaw(np.array(-radians(draft.staging.figures[0].facing_deg)))
    new = []
    if edit.shift:
        new = [_key(take, edit, shift := _within_reach(take, edit, back @ edit.shift))]
        if (short_m := length(shift - back @ edit.shift)) > _NOTICED_M:
            draft = draft.remarking(f"That is {100 * short_m:.0f} cm out of reach, so it goes as far as it can.")
    return draft.with_plan(constraints=(*(each for each in plan.constraints if each not in old), *new))


def without_keys(draft: Draft, target: str) -> Draft:
    """`target` is "key" for the last that was set or "keys" for all, after any words of their joints' names."""
    *words, which = target.split()
    keys = [each for each in draft.current.constraints if each.start_s == each.end_s]
    if not (keys := [each for each in keys if all(word in each.joint for word in words)]):
        raise UserError("The motion has no such key.")
    gone = keys if which == "keys" else keys[-1:]
    return draft.with_plan(constraints=tuple(each for each in draft.current.constraints if each not in gone))

"""What a form asks of an arm or a leg in given poses, and the limb that meets it."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from lamogen.generator.body.landmarks import LANDMARKS, surface
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import JOINT
from lamogen.generator.labanlite.model.plan import FEET, HANDS, Form, Track
from lamogen.generator.rotations import cross, dot, inverse, rotate, unit
from lamogen.generator.solver.reach import ARM, EASY_HAND, LEG, Limb, Wish, easiest, hand_angles

POINTS = {None: (0.075, 0.022), "back": (0.06, -0.022), "finger": (0.165, 0.025)}
"""What touches, as `Wish.point` gives it."""
SOLE_M = 0.09
"""An ankle is this far from what its foot rests against."""
_TAP_M, _EASY_M = 0.2, np.array([0.12, -0.15, 0.3])
_AKIMBO = (("left_hip", "left_waist"), ("right_hip", "right_waist"))
LIMB_OF_TRACK: dict[Track, tuple[Limb, int]] = {
    track: (limb, side) for limb, tracks in ((LEG, FEET), (ARM, HANDS)) for side, track in enumerate(tracks)
}


def places_limb(form: Form | None) -> bool:
    """Whether it says how the whole limb lies, and not only its fingers, toes or shoulder."""
    return bool(form and (form.touch or form.middle or form.palm or form.tip or form.bend_deg is not None))


def follows(form: Form) -> bool:
    """Whether the limb's end goes with a landmark."""
    return bool(form.touch) and form.using != "middle"


def contact(pose: Motion, limb: Limb, side: int, form: Form) -> tuple[np.ndarray, np.ndarray]:
    """(N, 3) where a limb's touching point belongs, and the way that the skin faces. A foot takes a leg's inside."""
    assert form.touch
    point, normal = surface(pose, form.touch, pose.positions[:, limb.joints[0][side]])
    joint = LANDMARKS[form.touch].joint
    if limb is LEG and joint in (LEG.joints[0][1 - side], LEG.joints[1][1 - side]):
        bone = unit(pose.world[:, joint] @ pose.skeleton.pointing(joint))
        core = pose.positions[:, joint] + bone * dot(point - pose.positions[:, joint], bone)[:, None]
        normal = pose.world[:, joint, :, 0] * (1 - 2 * side)
        point = core + 0.04 * normal
    if limb is LEG:
        return point + (form.gap_m + SOLE_M) * normal, normal
    # A hand lifts off toward the side that it comes from, so that its way there does not graze the spot.
    easy = pose.positions[:, ARM.joints[0][side]] + pose.world[:, JOINT["spine3"]] @ (_EASY_M * (1 - 2 * side, 1, 1))
    aside = unit(easy - point)
    return point + form.gap_m * unit(normal + aside - normal * dot(aside, normal)[:, None]), normal


def wishes(
    pose: Motion, limb: Limb, side: int, forms: Sequence[Form], ends: np.ndarray, facing: np.ndarray
) -> tuple[Wish, np.ndarray]:
    """For each pose, its form and the (N, 3) place of the limb's end, from where its top would be on a plain trunk.

    Also returns what to take off each place to close its gap. `facing` is the heading's rotation.
    """
    rows: dict[Form, list[int]] = {}
    for row, form in enumerate(forms):
        rows.setdefault(form, []).append(row)
    top = pose.positions[:, limb.joints[0][side]]
    place, ways, point, gaps = ends.copy(), np.zeros((4, *ends.shape)), np.zeros((len(ends), 2)), np.zeros_like(ends)
    for form, own in rows.items():
        for index, way in enumerate((form.palm, form.tip, form.middle)):
            if way:
                ways[index, own] = facing[own] @ unit(np.array(way))
        if follows(form):
            there, normal = (each[own] for each in contact(pose, limb, side, form))
            place[own] = there - top[own]
            if 0 < form.gap_m < _TAP_M:
                gaps[own] = there - contact(pose, limb, side, replace(form, gap_m=0.0))[0][own]
            point[own] = POINTS[form.using] if limb is ARM else 0
            landmark = LANDMARKS[str(form.touch)]
            ways[3, own] = pose.world[own, landmark.joint] @ (landmark.lie * (1 - 2 * side, 1, 1))
            if not form.middle and form.touch in _AKIMBO[side]:
                ways[2, own] = pose.world[own, 0] @ unit(np.array([1.0 - 2 * side, 0, -0.55]))
            if not form.palm:
                ways[0, own] = normal if form.using == "back" else -normal
            continue
        if form.shape == "thumb" and not (form.palm or form.tip):
            ways[0, own] = facing[own] @ (2 * side - 1, 0, 0)
        if form.bend_deg is not None:
            place[own] = unit(place[own]) * limb.span_m(np.radians(form.bend_deg))
        if form.palm and abs(form.palm[1]) < 0.5:  # A hand that is held up to show has its fingers up.
            ways[3, own, 1] = ends[own, 1] > -0.15
    place, gaps, palm, tip, pole, lie = rotate(inverse(limb.base(pose, side)), np.array([place, gaps, *ways]))
    return Wish(place, point, palm, tip, pole, lie), gaps


def arm_settings(
    pose: Motion, side: int, forms: Sequence[Form], ends: np.ndarray, facing: np.ndarray, leaders: np.ndarray
) -> np.ndarray:
    """(N, 7) the wrist from the shoulder, the swivel and the hand's angles.

    Each pose takes the way of doing it that was chosen for the one that `leaders` names, so that a hold stays calm.
    """
    wish, gaps = wishes(pose, ARM, side, forms, ends, facing)
    firsts, which = np.unique(leaders, return_inverse=True)
    closed = Wish(*(each[firsts] for each in wish._replace(place=wish.place - gaps)))
    swivel, palm, tip = (each[which] for each in easiest(pose if len(pose) == 1 else pose[firsts], side, closed))
    if len(firsts) < len(pose):
        # The hand keeps its turn on whatever it lies against, or on the heading.
        carriers = [LANDMARKS[form.touch].joint if form.touch else JOINT["spine3"] for form in forms]
        turns = inverse(ARM.base(pose, side)) @ pose.world[np.arange(len(pose)), carriers]
        palm, tip = rotate(turns @ inverse(turns[leaders]), np.array([palm, tip]))
        has_palm, has_tip = wish.palm.any(1, keepdims=True), wish.tip.any(1, keepdims=True)
        palm, tip = np.where(has_palm, wish.palm, palm), np.where(has_tip & ~has_palm, wish.tip, tip)
        across = unit(cross(palm, tip))
        palm, tip = np.where(has_palm, palm, cross(tip, across)), np.where(has_palm, cross(across, palm), tip)
    wrist, turned = wish.wrist(palm, tip), np.hstack([wish.palm, wish.tip]).any(1, keepdims=True)
    return np.column_stack([wrist, swivel, np.where(turned, hand_angles(wrist, swivel, palm, tip), EASY_HAND)])


def leg_settings(pose: Motion, side: int, forms: Sequence[Form], ends: np.ndarray, facing: np.ndarray) -> np.ndarray:
    """(N, 4) the ankle from the hip, and the swivel. A foot against the other leg turns its knee out."""
    wish, _ = wishes(pose, LEG, side, forms, ends, facing)
    easy = np.where([follows(form) for form in forms], LEG.swivel_to(wish.place, np.array([1, 0.2, 0.6])), 0)
    return np.column_stack([wish.place, np.where(wish.pole.any(1), LEG.swivel_to(wish.place, wish.pole), easy)])

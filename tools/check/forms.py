"""Whether each track has the forms that its events carry, and is exactly where those events say."""

from collections.abc import Iterator

import numpy as np

from lamogen.generator.body.angles import CHANNEL, angles_of
from lamogen.generator.body.hands import shaped
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import JOINT, SIDES
from lamogen.generator.labanlite.model.plan import FEET, HANDS, Form, Track
from lamogen.generator.labanlite.model.validation import spoken
from lamogen.generator.metrics.traces import TRACED, gaps
from lamogen.generator.performing.forms.joints import ANGLES, SLIDES
from lamogen.generator.performing.forms.keys import keys_of
from lamogen.generator.performing.forms.limbs import ends_of, poses_at
from lamogen.generator.rotations import angle_between, dot, length, rotate, unit, yaw
from lamogen.generator.solver.forms import LIMB_OF_TRACK, POINTS, SOLE_M, contact
from lamogen.generator.solver.reach import ARM
from lamogen.tools.check.reading import Reading

_TOUCH_M, _MIDDLE_TOUCH_M, _MIDDLE_RADIUS_M, _PLACE_M, _SLIDE_M = 0.035, 0.07, 0.05, 0.06, 0.025
_LINE_DEG, _BEND_DEG, _FACING_DEG, _JOINT_DEG, _TILT_DEG, _FINGER_DEG = 8, 12, 28, 14, 9, 20
_HAND_M = 0.1
_STANDS_M = 0.55
_GAPS: dict[Track, int] = {"left_hand": 2, "right_hand": 3, "pelvis": 5, "torso": 6, "head": 7}

Miss = tuple[str, np.ndarray, float]
"""What was to be so, how far off it is in each frame, and what is allowed: metres if that is under 1, or degrees."""


def _apart_deg(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return np.degrees(angle_between(a, b))


def _of_limb(pose: Motion, track: Track, form: Form, facing: np.ndarray, ends: np.ndarray) -> Iterator[Miss]:
    limb, side = LIMB_OF_TRACK[track]
    top, middle, end = (pose.positions[:, pair[side]] for pair in limb.joints)
    hand, hinge = pose.world[:, limb.joints[2][side]], f"{SIDES[side]} {'elbow' if limb is ARM else 'knee'}"
    tip, palm, bears = (
        hand[..., 0] * (1 - 2 * side),
        -hand[..., 1],
        limb is not ARM and pose.sole_heights[:, side] < 0.1,
    )
    if form.touch:
        point, normal = contact(pose, limb, side, form)
        said = f"was to be on the {form.touch.replace('_', ' ')}"
        if form.using == "middle":
            point = point - normal * SOLE_M * (limb is not ARM)
            yield f"{hinge} {said}", length(middle - point) - _MIDDLE_RADIUS_M, _MIDDLE_TOUCH_M
        else:
            along, toward = POINTS[form.using] if limb is ARM else (0, 0)
            yield f"{spoken(track)} {said}", length(end + along * tip + toward * palm - point), _TOUCH_M
    elif form.bend_deg is not None:
        bend = _apart_deg(middle - top, end - middle)
        yield f"{hinge} was to be bent by {form.bend_deg:g}°", abs(bend - form.bend_deg) * ~np.asarray(bears), _BEND_DEG
        yield f"{spoken(track)} was to go another way", _apart_deg(end - top, ends) * ~np.asarray(bears), _LINE_DEG
    if form.middle and not (form.using == "middle" or np.any(bears)):
        line, wanted = unit(end - top), facing @ form.middle
        across, wanted = (each - line * dot(each, line)[:, None] for each in (middle - top, wanted))
        shows = (length(across) > 0.04) & (length(wanted) > 0.3)
        yield f"{hinge} was to point another way", _apart_deg(across, wanted) * shows, _FACING_DEG
    if form.middle and np.all(bears):
        yield (
            f"{spoken(track)} was to turn another way",
            _apart_deg(hand[..., 2] * (1, 0, 1), facing @ form.middle * (1, 0, 1)),
            _JOINT_DEG,
        )
    for name, way, measured in (("palm", form.palm, palm), ("fingers", form.tip, tip)):
        if way and limb is ARM:
            yield (
                f"{SIDES[side]} {name} {'was' if name == 'palm' else 'were'} to face another way",
                _apart_deg(measured, facing @ way),
                _FACING_DEG,
            )
    if form.shape and limb is ARM:
        fingers = shaped("relaxed", side)[None] if pose.fingers is None else pose.fingers[:, side]
        off = np.degrees(length(fingers - shaped(form.shape, side))).max(1) + np.zeros(len(pose))
        yield f"{spoken(track)} was to have the shape {form.shape!r}", off, _FINGER_DEG
    for field, (tracks, part, way_name) in ANGLES.items():
        if track in tracks and (asked := getattr(form, field)) is not None:
            off = abs(angles_of(pose, unwrapped=False)[:, CHANNEL[f"{SIDES[side]}_{part}_{way_name}"]] - asked)
            yield (
                f"{SIDES[side]} {part.replace('collar', 'shoulder')} was to be at {asked:g}°",
                off,
                _JOINT_DEG * (1 + bool(np.any(bears))),
            )


def _of_trunk(pose: Motion, track: Track, form: Form, facing: np.ndarray) -> Iterator[Miss]:
    if form.tip and track == "head":
        yield (
            "head was to face another way",
            _apart_deg(pose.world[:, JOINT["head"], :, 2], facing @ form.tip),
            _FACING_DEG,
        )
    if form.slide and track in SLIDES:
        lower, upper = SLIDES[track]
        at_rest = rotate(
            pose.world[:, pose.skeleton.parents[lower]], pose.skeleton.rest_m[upper] - pose.skeleton.rest_m[lower]
        )
        way = facing @ form.slide
        gone = dot(pose.positions[:, upper] - pose.positions[:, lower] - at_rest, unit(way))
        yield f"{track} was to shift {100 * length(way[0]):.0f} cm", length(way) - gone, _SLIDE_M


def _of_place(track: Track, form: Form, apart: np.ndarray, planted: np.ndarray) -> Iterator[Miss]:
    """`apart` is as `traces.gaps` gives it. Where the pelvis is shows in where its planted feet are from it."""
    said = f"{spoken(track)} could not reach its place"
    if track in HANDS and not (form.touch or form.shape) and form.bend_deg is None:
        yield said, apart[:, _GAPS[track]], _HAND_M
    elif track not in HANDS + FEET and not form.tip:
        yield said, apart[:, _GAPS[track]], _TILT_DEG
    if track == "pelvis":
        yield said, np.maximum(apart[:, :2].min(1) * planted.any(1), apart[:, 4]), _PLACE_M


def form_faults(reading: Reading) -> Iterator[str]:
    """The worst miss of each track. An adjustment or a constraint of the plan has the last word."""
    take = reading.take
    apart = gaps(reading.asked, reading.measured) if keys_of(take) else np.empty(0)
    for track, keys in keys_of(take).items():
        frames, forms, _ = keys.exact(lambda form: True)
        rows, overruled = dict[Form, list[int]](), reading.overruled[:, TRACED.index(track)]
        for frame, form in zip(frames.tolist(), forms, strict=True):
            if not overruled[frame]:
                rows.setdefault(form, []).append(frame)
        ends = ends_of(take.motion, take.guide, track) if track in LIMB_OF_TRACK else np.zeros_like(take.motion.root)
        worst, text = 1.0, ""
        for form, own in rows.items():
            pose, facing = poses_at(take.motion, np.array(own)), yaw(take.guide.path[own, 2])
            found = (
                _of_limb(pose, track, form, facing, ends[own])
                if track in LIMB_OF_TRACK
                else _of_trunk(pose, track, form, facing)
            )
            for said, off, allowed in (
                *found,
                *_of_place(track, form, apart[own], take.guide.planted[own] & (pose.root[:, 1:2] > _STANDS_M)),
            ):
                if off.max() / allowed > worst:
                    worst, gap = (
                        off.max() / allowed,
                        f"{100 * off.max():.0f} cm" if allowed < 1 else f"{off.max():.0f}°",
                    )
                    text = f"The {said}, and it is {gap} off at {own[off.argmax()] / take.motion.fps:.1f} s."
        if text:
            yield text

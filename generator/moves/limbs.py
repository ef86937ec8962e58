"""What a term does to an arm, or to a leg that is off the floor."""

import numpy as np
from msgspec.structs import replace

from lamogen.generator.body.landmarks import LANDMARKS, on_own_limb, surface
from lamogen.generator.body.skeleton import JOINT
from lamogen.generator.labanlite.model.plan import Form, Track, Vector
from lamogen.generator.moves.stance import ANKLE_M, Stance
from lamogen.generator.moves.words import Term
from lamogen.generator.rotations import angle_between, between, cross, from_rotvec, length, unit
from lamogen.generator.solver.forms import LIMB_OF_TRACK
from lamogen.generator.solver.reach import ARM

UP, FORWARD = np.eye(3)[1:]
UPPER_PARTS, LOWER_PARTS = ("elbow", "knee"), ("forearm", "shin")
STRAIGHT_DEG, _MOST_BEND_DEG = 5.0, 153
_NUDGE_M, _NUDGE_DEG, _CLEAR_M, _NEAR_M = 0.15, 20, 0.13, 0.16
# In degrees from hanging, for an arm and for a leg.
_RANGES = {
    "flexion": ((-65, 185), (-100, 135)),
    "abduction": ((-45, 185), (-35, 125)),
    "rotation": ((-95, 95), (-50, 90)),
}
_RELATED = {"above": UP, "below": -UP, "before": FORWARD, "behind": -FORWARD}
_HEIGHT_JOINTS = {"hip": "left_hip", "shoulder": "left_shoulder", "knee": "left_knee"}


def vector(values: np.ndarray) -> Vector:
    return tuple((values.round(3) + 0.0).tolist())


def loosened(form: Form) -> Form:
    """Without what says where the limb is. Its hand, toes and shoulder stay as they are."""
    kept = replace(form, touch=None, using=None, gap_m=0.0, middle=None, bend_deg=None)
    return replace(kept, shape=None) if form.touch and form.shape in ("flat", "cup") else kept


def with_bones(stance: Stance, track: Track, upper: np.ndarray, lower: np.ndarray) -> Stance:
    limb, bend_deg = LIMB_OF_TRACK[track][0], float(np.degrees(angle_between(upper, lower)))
    middle = vector(unit(unit(upper) - unit(lower))) if bend_deg > 2 * STRAIGHT_DEG else None
    form = replace(
        loosened(stance.form(track)), bend_deg=round(min(max(bend_deg, STRAIGHT_DEG), _MOST_BEND_DEG)), middle=middle
    )
    return stance.with_limb(
        track, unit(limb.lengths_m @ unit(np.array([upper, lower]))) * limb.span_m(np.radians(bend_deg)), form
    )


def with_end(stance: Stance, track: Track, end: np.ndarray) -> Stance:
    """The hand or foot goes there, or as near as it reaches, and the rest of the limb is free."""
    most = LIMB_OF_TRACK[track][0].span_m(0)
    return stance.with_limb(track, end * min(most / max(length(end), 1e-6), 1), loosened(stance.form(track)))


def turned(stance: Stance, track: Track, turn: np.ndarray, whole: bool = False) -> Stance:
    """The limb turned about its top as one piece. With `whole`, so is what its palm and fingers face."""
    form = stance.form(track)
    ways = {
        name: vector(turn @ way) for name in ("middle", "palm", "tip")[: 1 + 2 * whole] if (way := getattr(form, name))
    }
    return stance.with_limb(
        track, turn @ stance.offset(track), replace(form, touch=None, using=None, gap_m=0.0, **ways)
    )


def _clear_of_the_body(term: Term, way: np.ndarray) -> np.ndarray:
    """A limb that goes across the body passes in front of it, and a hanging arm is a little out."""
    if way[0] * term.outward < -0.1 and not way[2]:
        return unit(way + 0.65 * FORWARD)
    return (
        unit(way + np.array([0.13 * term.outward, 0, 0.04]))
        if way[1] < -0.99 and LIMB_OF_TRACK[term.track][0] is ARM
        else way
    )


def _folding(term: Term, upper: np.ndarray) -> np.ndarray:
    """The way that the lower bone goes when nobody says: a shin hangs, and a forearm rises."""
    if LIMB_OF_TRACK[term.track][0] is not ARM:
        way = -UP - 0.25 * FORWARD if upper[2] > -0.3 else UP - FORWARD
    else:
        way = (
            np.array([-term.outward, 0, 0.3])
            if upper[1] > 0.8
            else UP
            if upper[1] > -0.6 and upper[2] > -0.5
            else FORWARD
        )
    return unit(way - upper * (way @ upper))


def bent(stance: Stance, term: Term, upper: np.ndarray, bend_deg: float) -> Stance:
    if not -10 <= bend_deg <= _MOST_BEND_DEG + 7:
        raise term.refused(f"an elbow or a knee bends from 0 to {_MOST_BEND_DEG}°")
    was, lower = stance.bones(term.track)
    keeps = stance.form(term.track).middle and upper @ was > 0.99
    fold = unit(lower - upper * (lower @ upper)) if keeps else _folding(term, upper)
    return with_bones(
        stance, term.track, upper, np.cos(np.radians(bend_deg)) * upper + np.sin(np.radians(bend_deg)) * fold
    )


def _pointed(stance: Stance, term: Term, placed: bool) -> Stance:
    way, track, form = np.array(term.way), term.track, stance.form(term.track)
    if term.degrees is not None and way[::2].any():
        way = np.sin(np.radians(term.degrees)) * unit(way * (1, 0, 1)) - np.cos(np.radians(term.degrees)) * UP
    if term.part in LOWER_PARTS:
        upper = _upper(stance, term)
        folds = np.degrees(angle_between(upper, way)) > _MOST_BEND_DEG
        return bent(stance, term, upper, _MOST_BEND_DEG) if folds else with_bones(stance, track, upper, way)
    if term.part in UPPER_PARTS and (placed or form.touch):
        return stance.with_form(track, replace(form, middle=vector(way)))
    if term.part == "knee" and way[1] > 0.99:
        way = unit(FORWARD + 0.7 * UP * (stance.bones(track)[0][1] > -0.5))  # A seated thigh is level already.
    way = _clear_of_the_body(term, way)
    if term.part in UPPER_PARTS:
        hangs = float(np.degrees(angle_between(way, -UP))) if term.part == "knee" else 90
        return bent(stance, term, way, form.bend_deg if form.middle and form.bend_deg else max(hangs, 60))
    if term.part in ("hand", "wrist") and way[1] > -0.9:
        return with_end(stance, track, way * ARM.span_m(np.radians(45)))
    return with_bones(stance, track, way, way)


def _upper(stance: Stance, term: Term) -> np.ndarray:
    """A limb that is nearly straight is taken to be so."""
    upper, lower = stance.bones(term.track)
    return unit(stance.offset(term.track)) if upper @ lower > 0.8 else upper


def _angled(stance: Stance, term: Term) -> Stance:
    """Anatomical angles are from the trunk, wherever that is."""
    track, degrees, is_leg = term.track, term.degrees or 0, LIMB_OF_TRACK[term.track][0] is not ARM
    least, most = _RANGES[term.name][is_leg]
    if not least <= degrees <= most:
        raise term.refused(f"{'a hip' if is_leg else 'a shoulder'}'s {term.name} runs from {least} to {most}°")
    base, upper, form = stance.base(track), _upper(stance, term), stance.form(track)
    if term.name == "rotation":
        neutral = between(-base[:, 1], upper) @ base[:, 2] * (1 if is_leg else -1)
        pole = from_rotvec(-upper * np.radians(degrees) * term.outward) @ neutral
        bend = np.radians(
            form.bend_deg if form.bend_deg is not None else np.degrees(angle_between(*stance.bones(track)))
        )
        stance = with_bones(stance, track, upper, np.cos(bend) * upper - np.sin(bend) * pole)
        return stance.with_form(track, replace(stance.form(track), middle=stance.form(track).middle or vector(pole)))
    own = upper @ base
    swing = unit(own * (1, 0, 1)) * angle_between(own, -UP) * (form.bend_deg is not None)
    swing[2 * (term.name == "flexion")] = np.radians(degrees) * (1 if term.name == "flexion" else term.outward)
    upper = base @ (np.sin(length(swing)) * unit(swing) - np.cos(length(swing)) * UP)
    return bent(stance, term, upper, (form.bend_deg or 0) * bool(form.middle))


def spot(stance: Stance, name: str, toucher: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A landmark, and the way that it faces."""
    if name in ("floor", "overhead"):
        return (toucher * (1, 0, 1), UP) if name == "floor" else (spot(stance, "crown", toucher)[0] + 0.12 * UP, UP)
    point, normal = surface(stance.figure(LANDMARKS[name].joint), name, toucher[None])
    return point[0], normal[0]


def height_of(stance: Stance, term: Term) -> float:
    """Of a landmark as the figure stands or sits now. A knee's is the other leg's."""
    if term.metres is not None:
        return term.metres
    if joint := _HEIGHT_JOINTS.get(term.name.partition("_")[2]):
        return float(stance.figure(index := JOINT[joint] + term.name.startswith("right")).positions[0, index, 1])
    return float(spot(stance, term.name, stance.top(term.track))[0][1])


def _raised(way: np.ndarray, rise: float) -> np.ndarray:
    """The same way along the floor, or forward if there is none."""
    level = unit(way * (1, 0, 1)) if length(way[::2]) > 0.35 * length(way) else FORWARD
    return np.sqrt(1 - min(rise**2, 1)) * level + np.clip(rise, -1, 1) * UP


def at_height(stance: Stance, term: Term, height_m: float) -> Stance:
    """A straight limb swings to it. A bent one keeps its distance to the side, so that hands that met still meet."""
    track, (limb, _), end = term.track, LIMB_OF_TRACK[term.track], stance.offset(term.track)
    rise_m = height_m - stance.top(track)[1]
    if term.part in UPPER_PARTS:
        return _pointed(
            stance, term._replace(way=vector(_raised(_upper(stance, term), rise_m / limb.lengths_m[0]))), False
        )
    hangs = unit(end)[1] < -0.93
    if length(end) > 0.93 * limb.span_m(0) and not (hangs and term.part in ("hand", "foot")):
        way = _raised(end, rise_m / limb.span_m(0))
        return with_bones(stance, track, way, way)
    rise_m = float(np.clip(rise_m, -0.98 * limb.span_m(0), 0.94 * limb.span_m(0)))
    room_m = np.sqrt(max(limb.span_m(0) ** 2 - rise_m**2 - end[0] ** 2, 0))
    return with_end(stance, track, np.array([end[0], rise_m, np.clip(0.3 if hangs else end[2], -room_m, room_m)]))


def swung(stance: Stance, term: Term, way: np.ndarray, amount: float) -> Stance:
    """A hand or a foot is moved by `amount` metres, and any other part turns that way by `amount` radians."""
    track, end = term.track, stance.offset(term.track)
    if term.part in ("hand", "wrist", "foot"):
        moved = with_end(stance, track, end + amount * way)
        return moved.with_form(track, replace(moved.form(track), middle=stance.form(track).middle))
    upper, lower = stance.bones(track)
    bone = lower if term.part in LOWER_PARTS else upper if term.part in UPPER_PARTS else unit(end)
    axis = cross(bone, way)
    turn = from_rotvec(
        unit(axis if length(axis) > 0.2 else cross(bone, FORWARD * np.sign(bone @ -way) + 0.01)) * amount
    )
    return with_bones(stance, track, upper, turn @ lower) if term.part in LOWER_PARTS else turned(stance, track, turn)


def _shifted(stance: Stance, term: Term) -> Stance:
    track, (limb, _), end = term.track, LIMB_OF_TRACK[term.track], stance.offset(term.track)
    far_m, straight = term.metres or _NUDGE_M * term.size, length(end) > 0.93 * limb.span_m(0)
    if term.kind == "shift":
        way = np.array(term.way)
    else:  # From the body's own axis, and for a straight limb from hanging.
        away = unit(end * (1, 0, 1) + (0.1 * term.outward, 0, 0))
        way = (1 if term.kind in ("further", "more") else -1) * (
            unit(away * -end[1] + UP * length(end[::2])) if straight else away
        )
        if straight and term.kind == "closer" and end[1] > -0.3 * length(end):
            return with_end(stance, track, end - far_m * away * min(length(end[::2]) / 0.2, 1))
    if term.part in UPPER_PARTS + LOWER_PARTS or term.degrees or (straight and abs(unit(end) @ way) < 0.9):
        angle = np.radians(term.degrees) if term.degrees else np.arcsin(min(far_m / length(end), 1))
        return swung(
            stance,
            term._replace(part="arm" if limb is ARM else "leg") if term.part in ("hand", "foot") else term,
            way,
            angle,
        )
    return swung(stance, term._replace(part="hand" if limb is ARM else "foot"), way, far_m)


def _related(stance: Stance, term: Term) -> Stance:
    track, (limb, side), top = term.track, LIMB_OF_TRACK[term.track], stance.top(term.track)
    if term.name in LANDMARKS and on_own_limb(term.name, limb.joints[0][side]):
        raise term.refused(f"no {term.part} reaches the {term.name.replace('_', ' ')}, which is on the same limb")
    if term.kind == "on" and term.name in LANDMARKS:
        form = loosened(stance.form(track))
        using = "middle" if term.part in UPPER_PARTS else "finger" if form.shape == "point" else None
        shape = form.shape or ("cup" if limb is ARM and not using else None)
        return stance.with_form(track, replace(form, touch=term.name, using=using, palm=None, tip=None, shape=shape))
    point, normal = spot(stance, term.name, top)
    if term.name == "floor":
        stance = with_end(stance, track, unit(point + 0.15 * FORWARD - top))
        return stance.with_form(track, replace(stance.form(track), palm=(0.0, -1.0, 0.0), shape="flat"))
    out = np.array([term.outward, 0, 0])
    away = _RELATED.get(
        term.kind, unit(out + 0.45 * FORWARD) if term.kind == "beside" else unit(normal + 0.8 * out + 0.4 * FORWARD)
    )
    # The wrist clears the body's far side too, and is a hand's length short of a spot that it is level with.
    place = point + away * ((term.metres or _NEAR_M) + 0.1 * (1 - away @ normal)) + out * 0.06 * (away[0] == 0)
    place -= UP * 0.07 * (abs(away[1]) < 0.7 and place[1] > top[1] + 0.1)
    if term.part in UPPER_PARTS:
        return _pointed(stance, term._replace(way=vector(unit(place - top))), False)
    return with_end(stance, track, place - top)


def limb_aimed(stance: Stance, term: Term, placed: bool) -> Stance:
    """`placed` is whether the same pose has already said where this limb's end is."""
    track, form = term.track, stance.form(term.track)
    if term.kind == "way":
        stance = _pointed(stance, term, placed)
    elif term.kind in ("straight", "bent") or (term.name == "flexion" and term.part in UPPER_PARTS):
        bend_deg = 0 if term.kind == "straight" else 90 if term.degrees is None else max(term.degrees, 0)
        if bend_deg or (form.middle and not form.touch) or term.part == "knee":
            stance = bent(stance, term, _upper(stance, term), bend_deg)
        else:
            stance = with_bones(stance, track, *[unit(stance.offset(track))] * 2)
    elif term.kind == "angle":
        stance = _angled(stance, term)
    elif term.kind == "height":
        stance = at_height(stance, term, height_of(stance, term) + ANKLE_M / 2 * (term.name == "floor"))
    elif term.kind in ("shift", "closer", "further", "more", "less"):
        stance = _shifted(stance, term)
    elif term.name and term.kind != "shape":
        stance = _related(stance, term)
    else:
        raise term.refused(f"{term.kind!r} does not go with the {term.part}")
    return stance

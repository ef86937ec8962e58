"""What a term does to a shoulder, a hand or a whole arm."""

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.model.plan import HANDS, Form
from lamogen.generator.moves.limbs import FORWARD, limb_aimed, vector, with_bones, with_end
from lamogen.generator.moves.stance import Stance
from lamogen.generator.moves.words import Term
from lamogen.generator.rotations import cross, unit

COLLAR_M = 0.16
_SHRUG_DEG, _HUNCH_DEG = (-15, 28, 40), (-25, 22, 35)
"""The least, the usual and the most."""
_WRIST_DEG = 80
_CLASP_M = np.array([0.025, -0.2, 0.24])
"""Where hanging hands meet: from the midline, and from the shoulder."""


def shrugged(stance: Stance, term: Term, up_deg: float | None, forward_deg: float | None) -> Stance:
    form = stance.form(term.track)
    for name, value, (least, _, most) in (("shrug_deg", up_deg, _SHRUG_DEG), ("hunch_deg", forward_deg, _HUNCH_DEG)):
        if value is not None:
            form = replace(form, **{name: round(float(np.clip(value, least, most)), 1)})
    return stance.with_form(term.track, form)


def _shoulder(stance: Stance, term: Term) -> Stance:
    assert term.way
    form, (_, up, forward) = stance.form(term.track), np.sign(term.way)
    degrees = term.degrees or (term.metres and np.degrees(term.metres / COLLAR_M))
    if not (up or forward) or (degrees or 0) > _SHRUG_DEG[2]:
        raise term.refused(f"a shoulder goes up, down, forward or back, by up to {_SHRUG_DEG[2]}° or 11 cm")
    rise, hunch = (
        sign * (degrees or usual * term.size) for sign, usual in ((up, _SHRUG_DEG[1]), (forward, _HUNCH_DEG[1]))
    )
    if term.kind == "shift" and not degrees:
        rise, hunch = (form.shrug_deg or 0) + rise / 2, (form.hunch_deg or 0) + hunch / 2
    return shrugged(stance, term, rise if up else None, hunch if forward else None)


def _wrist(stance: Stance, term: Term) -> Stance:
    """Bent toward the palm, wherever that faces."""
    degrees, form = 0 if term.kind == "straight" else term.degrees or 60, stance.form(term.track)
    if abs(degrees) > _WRIST_DEG:
        raise term.refused(f"a wrist bends up to {_WRIST_DEG}° each way")
    forearm, angle = stance.bones(term.track)[1], np.radians(degrees)
    palm = np.array(form.palm) if form.palm else np.array([-2.0 * term.outward * forearm[1] ** 2, -1, 0.1 * forearm[1]])
    palm = unit(cross(cross(forearm, palm), forearm))
    tip, palm = np.cos(angle) * forearm + np.sin(angle) * palm, np.cos(angle) * palm - np.sin(angle) * forearm
    return stance.with_form(term.track, replace(form, palm=vector(palm), tip=vector(tip)))


def _faced(form: Form, name: str, way: np.ndarray) -> Form:
    """The palm and the fingers are at right angles, so the one that was given before gives way."""
    other = "tip" if name == "palm" else "palm"
    old = np.array(getattr(form, other) or (0.0, 0, 0))
    kept = vector(unit(old - way * (old @ way))) if old.any() and abs(old @ way) < 0.9 else None
    return replace(form, **{name: vector(way), other: kept})


def _together(stance: Stance, term: Term) -> Stance:
    """Palm to palm on the midline, where the hands are. The right one follows the left."""
    if term.side and stance.form(HANDS[0]).palm:
        return stance.with_form(term.track, Form(touch="left_hand", shape=stance.form(term.track).shape or "flat"))
    form, end = stance.form(term.track), stance.offset(term.track)
    if form.touch:
        return stance
    end = _CLASP_M.copy() if unit(end)[1] < -0.9 and end[2] > -0.1 else end.copy()
    end[0] = term.outward * _CLASP_M[0] + stance.pelvis[0] - stance.top(term.track)[0]
    stance = with_end(stance, term.track, end)
    return stance.with_form(
        term.track, replace(stance.form(term.track), palm=(-1.0 * term.outward, 0.0, 0.0), shape=form.shape or "flat")
    )


def arm_aimed(stance: Stance, term: Term, home: Stance, placed: bool) -> Stance:
    track, form = term.track, stance.form(term.track)
    if term.kind in ("rest", "still"):
        if term.part == "shoulder":
            return stance.with_form(track, replace(form, shrug_deg=None, hunch_deg=None))
        return stance.with_limb(track, home.ends[track], Form())
    if term.kind == "shape":
        using = "finger" if term.name == "point" and form.touch and not form.using else form.using
        return stance.with_form(track, replace(form, shape=term.name, using=using))
    if term.kind in ("palm", "fingers"):
        return stance.with_form(track, _faced(form, "palm" if term.kind == "palm" else "tip", np.array(term.way)))
    if term.kind in ("knuckles", "fingertip") and form.touch:
        return stance.with_form(
            track,
            replace(form, using="back")
            if term.kind == "knuckles"
            else replace(form, using="finger", shape="point" if form.shape == "cup" else form.shape),
        )
    if term.kind == "together":
        return _together(stance, term)
    if term.kind == "apart":
        end = stance.offset(track).copy()
        end[0] = term.outward * (term.metres or 0.7) / 2 + stance.pelvis[0] - stance.top(track)[0]
        return with_end(stance, track, end)
    if term.part == "shoulder" and term.kind in ("way", "shift"):
        return _shoulder(stance, term)
    if term.part in ("wrist", "hand") and (
        term.name == "flexion" or (term.part == "wrist" and term.kind in ("bent", "straight"))
    ):
        return _wrist(stance, term)
    if term.kind == "level":
        way = unit(stance.offset(track) * (1, 0, 1) + 0.1 * FORWARD)
        return with_bones(stance, track, way, way)
    return limb_aimed(stance, term, placed)

"""Taps, swings, shakes and circles: one count of each, as stances round a pose."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from lamogen.generator.body.landmarks import LANDMARKS
from lamogen.generator.labanlite.model.plan import FEET, HANDS, Track
from lamogen.generator.moves.arms import COLLAR_M, shrugged
from lamogen.generator.moves.limbs import FORWARD, LOWER_PARTS, UP, UPPER_PARTS, spot, swung, vector, with_end
from lamogen.generator.moves.poses import posed
from lamogen.generator.moves.stance import TILTED, Stance
from lamogen.generator.moves.trunk import slid, slide_of, tilt_of, tilt_toward, tilted
from lamogen.generator.moves.words import Term
from lamogen.generator.rotations import cross, from_rotvec, length, unit
from lamogen.generator.solver.forms import LIMB_OF_TRACK, contact

PHASES = 8
CUTS = {"tap": (4, 8), "swing": (2, 6, 8), "shake": (2, 6, 8), "circle": (2, 4, 6, 8)}
"""The phases at which each kind's events end."""
COUNTS = {"tap": 2, "swing": 3, "shake": 6, "circle": 3}
_PERIOD_S = {"tap": 0.5, "swing": 1.2, "shake": 0.35, "circle": 1.1}
_USUAL = {"tap": (0.1, 14), "swing": (0.15, 30), "shake": (0.045, 9), "circle": (0.12, 20)}
"""How far each goes from its middle: in metres for what is moved, and in degrees for what turns."""
_MOVED = ("hand", "foot", "pelvis")
_LEVERS_M = {"arm": 0.5, "leg": 0.84, "elbow": 0.27, "knee": 0.4, "forearm": 0.3, "shin": 0.44, "shoulder": COLLAR_M}
_LEVERS_M |= {"head": 0.2, "chest": 0.4, "wrist": 0.15, "hand": 0.5, "foot": 0.84, "pelvis": 0.9}
_LEFT = np.array([1.0, 0, 0])
_WIDEST_RAD, _TOE_TAP_DEG, _HEEL_TAP_DEG = 1.4, 32.0, -10.0


def _amount(term: Term) -> float:
    """From the middle, in metres or radians. A size that is given is a circle's diameter, or a swing's whole way."""
    moved, lever_m = term.part in _MOVED, _LEVERS_M.get(term.part, 0.4)
    half = 1 if term.kind == "tap" else 0.5
    if term.metres:
        return half * term.metres / (1 if moved else lever_m)
    if term.degrees:
        return half * np.radians(term.degrees) * (lever_m if moved else 1)
    metres, degrees = _USUAL[term.kind]
    usual = metres * (0.7 if term.part == "pelvis" else 1) if moved else np.radians(degrees)
    return min(usual * min(term.size, 1.5 if term.track in TILTED else 9), _WIDEST_RAD)


def period_s(terms: Sequence[Term]) -> float:
    """A larger one takes longer, and so does a heavier part."""
    return max(
        _PERIOD_S[term.kind]
        * float(_amount(term) / _amount(term._replace(metres=None, degrees=None, size=1))) ** 0.4
        * (1.5 if term.track in TILTED and term.kind == "circle" else 1)
        for term in terms
    )


def ready(stance: Stance, terms: Sequence[Term], home: Stance) -> Stance:
    """A limb that hangs or stands comes out to where it has room."""
    for term in terms:
        if term.part == "ankle" or (term.part == "heel" and term.kind != "tap"):
            raise term.refused('repeat two poses instead, as in "heels up > heels down" with a count')
        if term.track in stance.down and term.kind != "tap":
            part, way = (
                ("knee", FORWARD)
                if term.part in ("knee", "shin")
                else ("leg", unit(FORWARD + 0.12 * term.outward * _LEFT))
            )
            lifted = Term(part, term.side, "way", term.text, vector(way), degrees=75 if part == "knee" else 48)
            if term.kind != "circle" and part == "leg":
                lifted = Term("foot", term.side, "way", term.text, vector(UP), metres=0.08)
            stance = posed(stance, [lifted], home)
        elif term.track in HANDS and unit(stance.ends[term.track])[1] < -0.9 and not stance.form(term.track).touch:
            if term.part in ("arm", "elbow") and term.kind == "circle":
                stance = posed(
                    stance, [term._replace(kind="way", way=vector(term.outward * _LEFT), degrees=None)], home
                )
            elif term.part in ("hand", "wrist", "forearm"):
                stance = with_end(stance, term.track, np.array([0.03 * term.outward, -0.18, 0.33]))
    return stance


def _plane(stance: Stance, term: Term) -> tuple[np.ndarray, np.ndarray]:
    """Two directions at right angles. A swing goes along the first, and a circle from the second toward the first."""
    given = None if term.way is None else np.array(term.way)
    if term.track in TILTED or term.part == "shoulder":
        first = given if given is not None else FORWARD if term.part == "shoulder" else _LEFT
        return first * (term.spin or 1), UP if term.part == "shoulder" else cross(first, UP)
    upper, lower = stance.bones(term.track)
    axis = (
        lower
        if term.part in (*LOWER_PARTS, "wrist")
        else upper
        if term.part in UPPER_PARTS
        else unit(stance.offset(term.track))
    )
    if touch := stance.form(term.track).touch:
        axis = -spot(stance, touch, stance.top(term.track))[1]
    elif term.part == "hand" and abs(axis[0]) < 0.8 and abs(axis[1]) < 0.8:
        axis = FORWARD
    across = FORWARD if abs(axis[0]) > 0.7 or axis[1] < -0.8 else _LEFT * (term.spin or -term.outward)
    first = across * (term.spin or 1 if across is FORWARD else 1) if given is None else given
    if term.part not in _MOVED or term.kind == "circle":
        first = unit(cross(cross(axis, first if length(cross(axis, first)) > 0.2 else across), axis))
    second = cross(axis, first)
    return first, second * (1 if second @ (UP + 0.5 * FORWARD) > 0 else -1)


def _tapped(stance: Stance, term: Term, share: float) -> Stance:
    """`share` of the way off whatever is tapped."""
    track, form, lift = term.track, stance.form(term.track), share * _amount(term._replace(part="hand"))
    if track in TILTED:
        return _moved(stance, term, np.array(term.way or (0, 0, 1)), (1 - share) * _amount(term))
    if form.touch:
        figure, lifted = stance.figure(LANDMARKS[form.touch].joint), replace(form, gap_m=round(float(lift), 3))
        on, off = (contact(figure, *LIMB_OF_TRACK[track], each)[0][0] for each in (form, lifted))
        return stance.with_limb(track, stance.ends[track] + off - on, lifted)
    if track in stance.bearing:  # The toes tap, and the heel stays down; or the other way round.
        lift_deg = _HEEL_TAP_DEG if term.part == "heel" else _TOE_TAP_DEG
        return stance.with_form(track, replace(form, ankle_deg=float(lift_deg * share) if share > 0.01 else None))
    if track in stance.down:
        return stance.with_limb(track, stance.offset(track) + lift * UP, form) if share > 0.01 else stance
    way = -UP if term.way is None else np.array(term.way)
    return swung(stance, term._replace(part="foot" if track in FEET else "hand"), -way, lift)


def _moved(stance: Stance, term: Term, way: np.ndarray, amount: float) -> Stance:
    form = stance.form(term.track)
    if abs(amount) < 1e-6:
        return stance
    if term.part == "pelvis":
        return slid(stance, term, (slide_of(stance, term) + amount * way).clip(max=(9, 0, 9)))
    if term.track in TILTED:
        return tilted(stance, term, tilt_of(stance, term.part) + np.degrees(amount) * tilt_toward(term, way))
    if term.part == "shoulder":
        _, up, forward = np.degrees(amount) * way
        return shrugged(stance, term, (form.shrug_deg or 8) + up, (form.hunch_deg or 0) + forward)
    if term.part == "wrist":
        forearm = stance.bones(term.track)[1]
        turn = from_rotvec(unit(cross(forearm, way)) * min(2 * abs(amount), 0.75) * np.sign(amount))
        palm = unit(cross(cross(forearm, np.array(form.palm or (0, -1, 0.3))), forearm))
        return stance.with_form(term.track, replace(form, tip=vector(turn @ forearm), palm=vector(turn @ palm)))
    if form.touch:  # It rubs: the palm stays against the surface that it leaves.
        normal = spot(stance, form.touch, stance.top(term.track))[1]
        stance = stance.with_form(term.track, replace(form, palm=vector(-normal)))
        return swung(stance, term._replace(part="hand"), way, amount / 2)
    return swung(stance, term, way * np.sign(amount), abs(amount))


def one_count(stance: Stance, terms: Sequence[Term]) -> tuple[list[Stance], dict[Track, tuple[int, ...]]]:
    """A stance for each phase from 1 to `PHASES`, the last being where the count begins, and each track's cuts."""
    stances, planes = [], [_plane(stance, term) for term in terms]
    for angle in 2 * np.pi * np.arange(1, PHASES + 1) / PHASES:
        now, sine, cosine = stance, round(np.sin(angle), 6), round(np.cos(angle), 6)
        for term, (first, second) in zip(terms, planes, strict=True):
            if term.kind == "tap":
                now = _tapped(now, term, (1 + cosine) / 2)
            elif term.kind == "circle":
                now = _moved(now, term, sine * first + cosine * second, _amount(term))
            else:
                now = _moved(now, term, first, sine * _amount(term))
        stances.append(now)
    return stances, {term.track: CUTS[term.kind] for term in terms}

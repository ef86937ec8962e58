"""What a term does to a leg. A foot that is sent somewhere steps there, and a leg or a knee is lifted."""

import dataclasses
from math import dist

import numpy as np
from msgspec.structs import replace

from lamogen.generator.labanlite.layout.gaits import other_foot
from lamogen.generator.labanlite.model.plan import FEET, Form, Track
from lamogen.generator.moves.limbs import FORWARD, UP, limb_aimed, loosened, turned, vector, with_end
from lamogen.generator.moves.stance import ANKLE_M, Stance
from lamogen.generator.moves.trunk import slid
from lamogen.generator.moves.words import RELATIONS, Term
from lamogen.generator.rotations import length, unit, yaw
from lamogen.generator.solver.reach import LEG

_STEP_M, _WIDE_M, _CLOSE_M, _WIDEST_M = 0.4, 0.6, 0.13, 1.25
_NUDGE_M, _LIFT_M, _STRETCH_M = 0.1, 0.15, 0.15
POINTED_DEG, _HEEL_UP_DEG, _FLEXED_DEG = -50.0, -28.0, 20.0
_HALF_BEND_DEG, _ON_THE_FLOOR_M = 65, 0.25


def _stepped(stance: Stance, term: Term, place: np.ndarray) -> Stance:
    """Onto a spot of the floor, and not onto the other foot."""
    place, other = place * (1, 0, 1), stance.ends[other_foot(term.track)]
    if other_foot(term.track) in stance.down:
        if length(place - other) > _WIDEST_M:
            raise term.refused(f"the feet go up to {_WIDEST_M} m apart")
        if abs(place[2] - other[2]) < 0.2 and (place[0] - other[0]) * term.outward < _CLOSE_M - 0.03:
            if (place[0] - other[0]) * term.outward < 0:  # It crosses in front.
                place[2] = other[2] + 0.22
            else:
                place[0] = other[0] + _CLOSE_M * term.outward
    form = stance.form(term.track)
    kept = Form(middle=form.middle, ankle_deg=form.ankle_deg) if term.track in stance.down else Form()
    return stance.with_limb(term.track, place, kept, down=True)


def _beside(stance: Stance, foot: Track, home: Stance) -> np.ndarray:
    """A foot's own spot, next to the other."""
    other = other_foot(foot)
    if not (stance.stands and other in stance.down):
        return home.ends[foot]
    return stance.ends[other] + home.ends[foot] - home.ends[other]


def _on_the_floor(stance: Stance, term: Term, home: Stance, start: Stance) -> Stance | None:
    """None if the term is not one that leaves the foot on the floor. `start` is the stance before this pose."""
    foot, way, own = term.track, np.array(term.way or (0.0, 0, 0)), _beside(stance, term.track, home)
    out, down = np.array([term.outward, 0, 0]), term.track in stance.down
    if term.kind in ("apart", "together"):
        if not 0 < (term.metres or _WIDE_M) <= _WIDEST_M:
            raise term.refused(f"the feet go up to {_WIDEST_M} m apart")
        middle = sum(start.ends[each] for each in start.down) / max(len(start.down), 1)
        return stance.with_limb(
            foot, middle + out * (_CLOSE_M if term.kind == "together" else term.metres or _WIDE_M) / 2, Form(), True
        )
    if term.name == "floor" or (term.part == "foot" and term.kind == "way" and way[1] < -0.99):
        return _stepped(stance, term, stance.ends[foot] if down else own)
    if term.part != "foot":
        return None
    if (
        term.kind in RELATIONS
        and term.name.endswith(("foot", "heel", "toes", "ankle"))
        and other_foot(foot) in stance.down
    ):
        along = {"before": 0.23, "behind": -0.23}.get(term.kind, 0)
        return _stepped(
            stance, term, stance.ends[other_foot(foot)] + along * FORWARD + out * (-0.09 if along else _CLOSE_M)
        )
    if term.kind == "way" and not way[1] and term.degrees is None:
        return _stepped(
            stance, term, own + way * _STEP_M * min(term.size, 1.8) * (1 + 0.3 * (way[0] * term.outward < 0))
        )
    if down and not way[1] and term.kind in ("shift", "closer", "further"):
        away = unit(stance.ends[foot] - stance.ends[other_foot(foot)]) if other_foot(foot) in stance.down else out
        way = way if term.kind == "shift" else away * (1 if term.kind == "further" else -1)
        return _stepped(stance, term, stance.ends[foot] + way * (term.metres or _NUDGE_M * term.size))
    return None


def _lunged(stance: Stance, foot: Track, bend_deg: float) -> Stance:
    """In a wide stance one knee bends as the weight goes toward it. Only what that leaves is done by sinking."""
    toward, span_m = (stance.ends[foot] - stance.ends[other_foot(foot)]) / 2, LEG.span_m(np.radians(bend_deg))
    shares = np.linspace(0, 0.8, 5)
    spans = [length(dataclasses.replace(stance, sway=stance.sway + share * toward).offset(foot)) for share in shares]
    stance = dataclasses.replace(stance, sway=stance.sway + np.interp(-span_m, -np.array(spans), shares) * toward)
    offset = stance.offset(foot)
    sink_m = max(-offset[1] - np.sqrt(max(span_m**2 - length(offset[::2]) ** 2, 0.04)), 0)
    return dataclasses.replace(stance, sway=stance.sway - sink_m * UP)


def _bearing(stance: Stance, term: Term, home: Stance) -> Stance | None:
    """None if the term is not one for a leg that stays where it stands."""
    foot, form = term.track, stance.form(term.track)
    if term.name == "rotation":
        toes = yaw(np.radians(np.clip(term.degrees or 0, -50, 90)) * term.outward) @ FORWARD
        return stance.with_form(foot, replace(form, middle=vector(toes)))
    bends = term.kind in ("bent", "straight") or (term.name == "flexion" and term.part == "knee")
    bend_deg = 0 if term.kind == "straight" else _HALF_BEND_DEG if term.degrees is None else term.degrees
    if bends and stance.pelvis[1] < _ON_THE_FLOOR_M and stance.tilts[0, 0] < 0:  # The foot is drawn along the floor.
        hip, span_m = stance.hip(foot), LEG.span_m(np.radians(bend_deg if term.degrees else 1.5 * bend_deg))
        return stance.with_limb(foot, (hip + span_m * unit(stance.offset(foot) * (1, 0, 1))) * (1, 0, 1), Form(), True)
    alone = not term.paired and len(stance.bearing) == 2 and dist(*(stance.ends[each] for each in FEET)) < _STEP_M
    if bends and stance.stands and not (alone and bend_deg):  # One knee of a narrow stance bends by lifting its foot.
        if foot not in stance.bearing or (
            not bend_deg and len(stance.bearing) == 2 and (stance.sway[1] > -0.03 or not term.paired)
        ):
            return stance
        if bend_deg and not term.paired and len(stance.bearing) == 2:
            return _lunged(stance, foot, bend_deg)
        sink_m = min(float(LEG.span_m(np.radians(bend_deg)) - LEG.span_m(0.25)), 0)
        return slid(stance, term._replace(part="pelvis"), stance.sway * (1, 0, 1) + sink_m * UP)
    return None


def drawn_in(stance: Stance, foot: Track) -> Stance:
    """A pointed foot that bears no weight goes just as far as its straight leg reaches, unless it is close in."""
    if not (stance.stands and foot in stance.down and foot not in stance.bearing):
        return stance
    offset = stance.offset(foot)
    spare_m = length(offset[::2]) - np.sqrt(max(LEG.span_m(0) ** 2 - offset[1] ** 2, 0.04))
    if abs(spare_m) < 0.005 or spare_m < -_STRETCH_M:
        return stance
    return stance.with_limb(foot, stance.ends[foot] - spare_m * unit(offset * (1, 0, 1)), stance.form(foot), True)


def leg_aimed(stance: Stance, term: Term, home: Stance, start: Stance, placed: bool) -> Stance:
    foot, form = term.track, stance.form(term.track)
    if term.kind == "still":
        return stance
    if term.part == "heel" and term.kind in ("way", "rest", "shift"):
        return stance.with_form(foot, replace(form, ankle_deg=_HEEL_UP_DEG if (term.way or -UP)[1] > 0 else None))
    if term.kind == "rest":
        if term.part == "knee" and foot in stance.bearing and stance.stands:
            return slid(stance, term._replace(part="pelvis"), stance.sway * (1, 0, 1))
        return stance.with_limb(foot, _beside(stance, foot, home), Form(), foot in home.down)
    if term.kind in ("pointed", "flexed") or (term.part in ("ankle", "foot") and term.name == "flexion"):
        degrees = POINTED_DEG if term.kind == "pointed" else _FLEXED_DEG if term.kind == "flexed" else term.degrees or 0
        if not -65 <= degrees <= 45:
            raise term.refused("an ankle goes from 65° of extension to 45° of flexion")
        return stance.with_form(foot, replace(form, ankle_deg=degrees))
    if found := _on_the_floor(stance, term, home, start) or (foot in stance.down and _bearing(stance, term, home)):
        return found
    if term.part == "foot" and term.way and term.way[1] > 0.99 and foot in stance.down:
        lift_m = term.metres or _LIFT_M * term.size
        return with_end(stance, foot, stance.offset(foot) + lift_m * (UP + 0.3 * FORWARD))
    if foot in stance.down:
        stance = stance.with_limb(foot, stance.offset(foot), loosened(form))
    if term.kind == "way" and term.way and term.part in ("leg", "foot") and abs(term.way[1]) > 0.99:
        if term.way[1] < 0:
            return _stepped(stance, term, _beside(stance, foot, home))
        term = term._replace(way=vector(FORWARD if stance.stands or stance.tilts[0, 0] > -45 else UP), degrees=None)
    if term.name == "rotation" and term.part == "knee" and form.middle:  # A lifted knee opens to the side.
        return turned(stance, foot, yaw(np.radians(1.4 * (term.degrees or 0)) * term.outward))
    stance = limb_aimed(stance, term, placed)
    if stance.stands and not stance.down:
        raise term.refused(
            "a figure that stands needs a foot on the floor. Lower one first, or have it sit or lie down"
        )
    sole = stance.ends[foot] + stance.hip(foot) - ANKLE_M * UP
    return (
        stance.with_limb(foot, sole * (1, 0, 1), stance.form(foot), True)
        if sole[1] < -0.03 and not stance.form(foot).touch
        else stance
    )

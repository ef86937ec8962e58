"""What a term does to the head, the chest or the pelvis."""

from dataclasses import replace

import numpy as np
from msgspec import structs

from lamogen.generator.labanlite.model.plan import Form
from lamogen.generator.moves.stance import TILTED, Stance
from lamogen.generator.moves.words import Term

_PITCH, _TWIST, _ROLL = range(3)
# In degrees, for bending forward, turning and tilting: what is usual, and the least and the most that a body can.
_USUAL = {"head": (30, 60, 28), "chest": (30, 40, 22), "pelvis": (12, 25, 10)}
_RANGES = {
    "head": ((-65, 65), (-90, 90), (-45, 45)),
    "chest": ((-45, 130), (-75, 75), (-50, 50)),
    "pelvis": ((-30, 90), (-50, 50), (-25, 25)),
}
_VERBS = ("bends", "turns", "tilts")
_SLIDE_M = {"head": (0.04, 0.06), "chest": (0.07, 0.12), "pelvis": (0.1, 0.3)}
_SINK_M, _DEEPEST_M = 0.2, 0.55
_SPINE_DEG = 25
"""A bend from standing is the spine's this far, and then mostly the hips'."""
_MORE = 1.35


def tilt_of(stance: Stance, part: str) -> np.ndarray:
    """The chest's bend counts the hips' too."""
    own = stance.tilts[("pelvis", "chest", "head").index(part)]
    return own + stance.tilts[0] * (stance.stands and part == "chest", 0, 0)


def tilted(stance: Stance, term: Term, wanted: np.ndarray) -> Stance:
    now, tilts = tilt_of(stance, term.part), stance.tilts.copy()
    for verb, (least, most), value, was in zip(_VERBS, _RANGES[term.part], wanted, now, strict=True):
        if not min(least, was) - 1 <= value <= max(most, was) + 1:
            raise term.refused(f"the {term.part} {verb} up to {most if value > 0 else -least}°")
    tilts[TILTED.index(term.track)] = wanted
    if term.part == "pelvis":  # The chest stays as it was, unless the pelvis tips so far that it is a hinge.
        tilts[1] -= (wanted - now) * (max(wanted[_PITCH], now[_PITCH]) < _SPINE_DEG, 1, 1)
    if term.part == "chest" and stance.stands:
        tilts[0, _PITCH] += 0.7 * (max(wanted[_PITCH] - _SPINE_DEG, 0) - max(now[_PITCH] - _SPINE_DEG, 0))
        tilts[1, _PITCH] -= tilts[0, _PITCH]
    return replace(stance.with_form(term.track, stance.form(term.track)), tilts=tilts)


def slid(stance: Stance, term: Term, shift: np.ndarray) -> Stance:
    """To this far from its place. The pelvis also sinks by it, and a hip that is pushed out rises."""
    if np.hypot(shift[0], shift[2]) > (most := _SLIDE_M[term.part][1]) + 0.005:
        raise term.refused(f"the {term.part} shifts up to {100 * most:.0f} cm")
    if term.part != "pelvis":
        slide = tuple(shift.round(3).tolist()) if shift[::2].any() else None
        return stance.with_form(term.track, structs.replace(stance.form(term.track), slide=slide))
    if not -_DEEPEST_M <= shift[1] < 0.015:
        raise term.refused(f'the pelvis goes from standing to {100 * _DEEPEST_M:.0f} cm down, and "heels up" raises it')
    squat = 75 * (max(-shift[1] - _SINK_M, 0) - max(-stance.sway[1] - _SINK_M, 0))
    stance = stance.with_form("pelvis", Form())
    hitch = 45 * (shift[0] - stance.sway[0])
    return replace(
        stance, sway=shift, tilts=stance.tilts + np.array([(squat, 0, hitch), (0, 0, -hitch), (-squat / 2, 0, 0)])
    )


def slide_of(stance: Stance, term: Term) -> np.ndarray:
    return stance.sway if term.part == "pelvis" else np.array(stance.form(term.track).slide or (0.0, 0, 0))


def tilt_toward(term: Term, way: np.ndarray) -> np.ndarray:
    """The signs of the bend, turn and tilt that take a part some way. To the side, a head turns and a chest leans."""
    turns = term.kind == "turn" or (term.part == "head" and term.kind not in ("tilt", "circle"))
    return np.array([way[2] - way[1], way[0] * turns, -way[0] * (not turns)])


def trunk_aimed(stance: Stance, term: Term, home: Stance) -> Stance:
    now, way, row = tilt_of(stance, term.part), np.array(term.way or (0.0, 0, 0)), TILTED.index(term.track)
    if term.part == "pelvis" and not stance.stands:
        raise term.refused("the pelvis moves by itself only in a figure that stands, and not over another action")
    if term.kind in ("rest", "still", "straight"):
        stance = slid(stance, term, home.sway) if term.part == "pelvis" else stance.with_form(term.track, Form())
        if term.part == "pelvis":
            return tilted(stance, term, home.tilts[row])
        return tilted(stance, term, tilt_of(home, term.part))
    if term.kind in ("more", "less"):
        factor = _MORE if term.kind == "more" else 1 / _MORE
        return tilted(slid(stance, term, slide_of(stance, term) * factor), term, now * factor)
    if term.kind in ("level", "facing") and term.part == "head":
        left, up, forward = np.array(tip := term.way or (0.0, 0.0, 1.0)) @ stance.chest
        wanted = np.degrees([-np.arcsin(np.clip(up, -1, 1)), np.arctan2(left, forward), 0]).clip(
            *np.transpose(_RANGES["head"])
        )
        return tilted(stance.with_form("head", structs.replace(stance.form("head"), tip=tip)), term, wanted)
    if term.kind == "height" and term.part == "pelvis" and term.metres is not None:
        return slid(stance, term, stance.sway + np.array([0, term.metres - stance.pelvis[1], 0]))
    if term.kind == "shift" and way[1] and term.part != "pelvis":
        return tilted(stance, term, now - np.array([way[1] * (term.degrees or 15), 0, 0]))
    if term.kind == "shift" or (term.kind == "way" and term.part == "pelvis"):
        usual = _SINK_M / (1 + (term.kind == "shift")) if way[1] else _SLIDE_M[term.part][0]
        was = slide_of(stance, term)
        shift = np.where(way != 0, way * (term.metres or usual * term.size), was)
        shift[1] = min(shift[1] + was[1], 0) if way[1] and (term.kind == "shift" or way[1] > 0) else shift[1]
        return slid(stance, term, shift)
    if term.kind in ("way", "turn", "tilt"):
        signs = np.sign(tilt_toward(term, way))
        amounts = np.multiply(_USUAL[term.part], min(term.size, 1.5)) if term.degrees is None else term.degrees
        upright = term.part == "chest" and way[1] > 0 and term.degrees is None
        wanted = np.where(signs != 0, signs * amounts, now) * (not upright, 1, 1)
        return tilted(stance.with_form(term.track, structs.replace(stance.form(term.track), tip=None)), term, wanted)
    if term.kind == "bent" or (term.kind == "angle" and term.name != "abduction"):
        axis = _TWIST if term.name == "rotation" else _PITCH
        return tilted(stance, term, np.where(np.arange(3) == axis, term.degrees or _USUAL[term.part][axis], now))
    raise term.refused(f"the {term.part} takes a direction, turn, tilt, shift, more, less or rest")

"""Where another body's hands must be, to touch what the mannequin's do: itself, each other, the floor and things."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lamogen.generator.body.contacts import speed_of
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import ARMS, JOINT, LEGS
from lamogen.generator.retarget.physique import PARTS, Physique, mannequin_physique
from lamogen.generator.retarget.stances import STILL_M_S, held
from lamogen.generator.rotations import dot, inverse, length, rotate, unit
from lamogen.generator.scene.props import Prop
from lamogen.generator.signals import envelope, smoothed, smoothstep
from lamogen.generator.solver.limbs import within_reach

# A touch is kept whole within the first of these, and not at all beyond the second.
_BODY_M, _HANDS_M, _FLOOR_M, _THING_M = (0.04, 0.16), (0.12, 0.5), (0.03, 0.15), (0.06, 0.15)
_PASSING_M_S, _SKIN, _TO_THE_TIPS = (0.5, 1.2), 0.95, (1.2, 0, 0)
_SOLID = [PARTS.index(joint) for joint in (0, JOINT["spine3"], JOINT["head"])]
_EVEN_S, _AHEAD_S, _HANGING, _ROUNDS = 0.06, 0.2, (0.9, 0.97), 4
_OWN_ARM = np.array([[part in (ARMS[0][side], ARMS[1][side]) for part in PARTS] for side in range(2)])
_BY_THE_SIDE = np.isin(PARTS, (0, *LEGS[0]))


def _nearness(gaps_m: np.ndarray, limits_m: tuple[float, float]) -> np.ndarray:
    return 1 - smoothstep((gaps_m - limits_m[0]) / (limits_m[1] - limits_m[0]))


def _early(weights: np.ndarray, source: Motion) -> np.ndarray:
    """Another body may have far to go, so a touch is got ready for, and left, over some time."""
    return np.maximum(envelope(weights, _AHEAD_S * source.fps), weights)


def palms_of(motion: Motion, physique: Physique) -> np.ndarray:
    """(T, 2, 3)"""
    return motion.positions[:, ARMS[2]] + rotate(motion.world[:, ARMS[2]], physique.palms)


def _in_reach(motion: Motion, physique: Physique, palms: np.ndarray) -> np.ndarray:
    origins = motion.positions[:, ARMS[0]] + rotate(motion.world[:, ARMS[2]], physique.palms)
    return origins + within_reach(motion, ARMS, palms - origins)


def _outside(motion: Motion, physique: Physique, palms: np.ndarray) -> np.ndarray:
    """A short arm that cannot reach round a large head or belly touches it as far round as it can."""
    own, (middles, halves) = palms, physique.boxes
    for part in _SOLID * 3:
        own, turns = _in_reach(motion, physique, own), motion.world[:, [PARTS[part]]]
        seen = rotate(inverse(turns), own - motion.positions[:, [PARTS[part]]]) - middles[part]
        own = own + rotate(turns, seen * (_SKIN / length(seen / halves[part]).clip(0.2, _SKIN) - 1)[..., None])
    return palms + smoothed(own - palms, _EVEN_S * motion.fps)


def _on_the_body(source: Motion, motion: Motion, physique: Physique) -> np.ndarray:
    """Each part is a rounded box, and a palm keeps its place on the box and its gap from it."""
    (middles, halves), (own_middles, own_halves) = mannequin_physique().boxes, physique.boxes
    theirs, palms = palms_of(source, mannequin_physique()), palms_of(motion, physique)
    seen = (
        rotate(inverse(source.world[:, None, PARTS]), theirs[:, :, None] - source.positions[:, None, PARTS]) - middles
    )
    shares = seen / halves
    shares /= np.sqrt(length(shares**2)).clip(1)[..., None]
    gaps = seen - shares * halves
    there = motion.positions[:, None, PARTS] + rotate(
        motion.world[:, None, PARTS], own_middles + shares * own_halves + gaps
    )
    moves, arms = there - palms[:, :, None], source.positions[:, ARMS[2]] - source.positions[:, ARMS[0]]
    # An arm that hangs by the hip is only moved clear of it, however long it is.
    hangs = 1 - _nearness(length(arms) / length(np.diff(source.positions[:, np.array(ARMS)], axis=1)).sum(1), _HANGING)
    along = unit(arms)[:, :, None]
    moves -= (hangs[..., None] * _BY_THE_SIDE * dot(moves, along))[..., None] * along
    near = _nearness(length(gaps), _BODY_M) * ~_OWN_ARM
    weights = ~_OWN_ARM / (length(gaps) + 0.03) ** 4
    moves = (weights[..., None] * moves).sum(2) * (_early(near.max(2), source) / weights.sum(2))[..., None]
    return _outside(motion, physique, palms + smoothed(moves, _EVEN_S * motion.fps))


def _together(source: Motion, motion: Motion, physique: Physique, palms: np.ndarray) -> np.ndarray:
    """Hands that are close keep the way from one to the other, somewhere that both can reach."""
    theirs = palms_of(source, mannequin_physique())
    apart, met = theirs - theirs.mean(1, keepdims=True), palms
    for _ in range(_ROUNDS):
        met = _in_reach(motion, physique, met.mean(1, keepdims=True) + apart)
    return palms + _early(_nearness(2 * length(apart), _HANDS_M), source)[..., None] * (
        met.mean(1, keepdims=True) + apart - palms
    )


def _from_m(prop: Prop, palms: np.ndarray, fps: float) -> np.ndarray:
    """(T, 2) how far each palm is from a thing. One that only passes it is far."""
    places, turns = prop.at(np.arange(len(palms)))
    own = (palms - places[:, None]) @ turns
    passes = 1 - _nearness(speed_of(own, fps), _PASSING_M_S)
    return np.min([each.distances_m(own) for each in prop.solids], 0) + passes * _THING_M[1]


def _holds(prop: Prop, palms: np.ndarray, fps: float) -> np.ndarray:
    """(T, 2) whether a thing goes about in one hand alone."""
    near = _from_m(prop, palms, fps) < _THING_M[1]
    return near & ~near[:, ::-1] & (speed_of(prop.at(np.arange(len(palms)))[0], fps) > 0)[:, None]


def carried(props: Sequence[Prop], source: Motion, motion: Motion, physique: Physique) -> list[Prop]:
    """What one hand holds goes where the other body's hand does, as a cup goes to its mouth."""
    theirs = palms_of(source, mannequin_physique())
    apart = palms_of(motion, physique) - theirs

    def moved(prop: Prop) -> Prop:
        shares = smoothed(_holds(prop, theirs, source.fps).astype(float), _EVEN_S * source.fps)
        return replace(prop, places=prop.places + (shares[..., None] * apart).sum(1))

    return [moved(prop) if len(prop.places) == len(source) > 1 else prop for prop in props]


def _gaps_m(palms: np.ndarray, fps: float, props: Sequence[Prop], others: Sequence[Motion]) -> np.ndarray:
    """(T, 2) to the nearest thing that stays where it is, or to another figure."""
    gaps_m = np.full(palms.shape[:2], np.inf)
    for prop in props:
        gaps_m = np.minimum(gaps_m, _from_m(prop, palms, fps) + (_holds(prop, palms, fps) if prop.moves else 0))
    for other in others:
        points = np.hstack([other.positions, palms_of(other, mannequin_physique())])
        gaps_m = np.minimum(gaps_m, length(palms[:, :, None] - points[:, None]).min(2) - 0.05)
    return gaps_m


def wanted_palms(
    source: Motion, motion: Motion, physique: Physique, props: Sequence[Prop], others: Sequence[Motion]
) -> tuple[np.ndarray, np.ndarray]:
    """(T, 2, 3) places, and (T, 2) how far each is fixed in the world, so that the trunk should lean to reach it."""
    theirs, own = palms_of(source, mannequin_physique()), palms_of(motion, physique)
    palms = _together(source, motion, physique, _on_the_body(source, motion, physique))
    heights_m = mannequin_physique().lowest_m(source, ARMS[2])
    if (floor := _early(_nearness(heights_m, _FLOOR_M), source)).any():
        flat = palms.copy()
        flat[..., 1] = own[..., 1] - physique.lowest_m(motion, ARMS[2]) + heights_m.clip(0)
        wrists = flat - own + motion.positions[:, ARMS[2]]
        steps = np.diff(source.positions[:, ARMS[2]], axis=0)
        still = (length(steps) * source.fps < STILL_M_S) & (heights_m[1:] < _FLOOR_M[0])
        flat += np.stack([held(wrists[:, side], steps[:, side], still[:, side]) for side in range(2)], 1) - wrists
        palms += floor[..., None] * (flat - palms)
    # It is the fingertips that press, and the palm that holds.
    ahead, own_ahead = (
        rotate(source.world[:, ARMS[2]], each.palms * _TO_THE_TIPS) for each in (mannequin_physique(), physique)
    )
    palm_m, tips_m = (_gaps_m(each, source.fps, props, others) for each in (theirs, theirs + ahead))
    things = _early(_nearness(np.minimum(palm_m, tips_m), _THING_M), source)
    presses = _early((tips_m < _THING_M[0]) * (1 - _nearness(palm_m, (_THING_M[0] / 2, _THING_M[0]))), source)
    there = theirs + presses[..., None] * (ahead - own_ahead)
    return palms + things[..., None] * (there - palms), np.maximum(floor, things)

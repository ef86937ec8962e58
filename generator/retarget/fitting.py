"""A motion on other proportions, with its contacts kept: feet stay planted, hands touch, and nothing sinks."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import ARMS, HUMAN, JOINT, LEGS, NAMES, pair
from lamogen.generator.retarget.physique import Physique, mannequin_physique
from lamogen.generator.retarget.stances import planted_ankles, standing_on, with_ends
from lamogen.generator.retarget.touches import palms_of, wanted_palms
from lamogen.generator.rotations import angle_between, cross, from_rotvec, inverse, length, unit
from lamogen.generator.scene.props import Prop
from lamogen.generator.signals import envelope, smoothed
from lamogen.generator.solver.limbs import longest_m

_KNEELING_M = 0.2
_UP, _TOES, _HEAD = np.array([0, 1.0, 0]), pair("foot"), JOINT["head"]
_FEET = [*LEGS[2], *_TOES]
_BORNE = [joint for joint in range(len(NAMES)) if joint not in (*_FEET, *ARMS[1], *ARMS[2])]
_EASE_S, _GIVE_M, _KNEE_GIVE_M, _MOST_LEAN_RAD, _SHORTEST_LEVER_M = 0.12, 0.01, 0.02, 0.9, 0.25


def _eased(needs: np.ndarray, fps: float) -> np.ndarray:
    return envelope(needs.clip(0), _EASE_S * fps)


def _sunk_m(source: Motion, motion: Motion, physique: Physique, joints: list[int]) -> np.ndarray:
    """(T, N) how far each of some joints' flesh is under the floor, beyond where the source's is."""
    return mannequin_physique().lowest_m(source, joints).clip(-_GIVE_M, 0) - physique.lowest_m(motion, joints)


def _leant(motion: Motion, waist: int, turns: np.ndarray) -> Motion:
    """With all above the waist turned by (T, 3) rotation vectors of the world."""
    if not turns.any():
        return motion
    rotations, above = motion.rotations.copy(), motion.world[:, motion.skeleton.parents[waist]]
    rotations[:, waist] = inverse(above) @ from_rotvec(turns) @ motion.world[:, waist]
    return replace(motion, rotations=rotations)


def _head_up(source: Motion, motion: Motion, physique: Physique, waist: int) -> Motion:
    """A large head is raised off the floor by the back, if the back is level enough for that."""
    lever = (motion.positions[:, _HEAD] - motion.positions[:, waist]) * (1, 0, 1)
    angles = _sunk_m(source, motion, physique, [_HEAD])[:, 0] / length(lever).clip(_SHORTEST_LEVER_M)
    axes = cross(lever, _UP) / length(lever).clip(_SHORTEST_LEVER_M)[:, None]
    return _leant(motion, waist, axes * _eased(angles.clip(max=_MOST_LEAN_RAD), motion.fps)[:, None])


def _reaching(motion: Motion, waist: int, wrists: np.ndarray, fixed: np.ndarray) -> Motion:
    """Leaning until the arms reach the (T, 2, 3) places that are `fixed` in the world."""
    shoulders, goals = (each - motion.positions[:, [waist]] for each in (motion.positions[:, ARMS[0]], wrists))
    back_m, far_m, arm_m = length(shoulders), length(goals), 0.98 * longest_m(motion, ARMS)
    needed = np.arccos(((back_m**2 + far_m**2 - arm_m**2) / (2 * back_m * far_m + 1e-9)).clip(-1, 1))
    angles = (angle_between(shoulders, goals) - needed).clip(0, _MOST_LEAN_RAD) * fixed
    turns = (unit(cross(shoulders, goals)) * angles[..., None]).sum(1)
    turns *= (angles.max(1) / angles.sum(1).clip(1e-9))[:, None]
    return _leant(motion, waist, smoothed(turns, _EASE_S * motion.fps))


def _ankles(source: Motion, motion: Motion, physique: Physique) -> np.ndarray:
    """(T, 2, 3) with the soles as high as the source's."""

    def soles_m(body: Physique, own: Motion) -> np.ndarray:
        return body.lowest_m(own, _FEET).reshape(-1, 2, 2).min(1)

    theirs_m, own_m = soles_m(mannequin_physique(), source), soles_m(physique, motion)
    wanted = motion.positions[:, LEGS[2]] + np.multiply.outer(theirs_m.clip(0) - own_m, _UP)
    ankles = planted_ankles(source, motion, wanted)
    sunk_m = wanted[..., 1] - theirs_m.clip(0) - ankles[..., 1]
    return ankles + np.multiply.outer((sunk_m - 2 * _GIVE_M).clip(0), _UP)


def fitted(
    source: Motion,
    physique: Physique,
    drivers: Sequence[int] = range(len(NAMES)),
    props: Sequence[Prop] = (),
    others: Sequence[Motion] = (),
) -> Motion:
    """Each joint turns in the world as its driver does, which is another where the body has fewer bones."""
    skeleton, shins = physique.skeleton, unit(source.positions[:, LEGS[1]] - source.positions[:, LEGS[2]])
    motion = Motion.from_world(
        source.root, source.world[:, list(drivers)], source.fps, skeleton, fingers=source.fingers
    )
    higher_m = skeleton.rest_m[LEGS[0], 1].mean() - HUMAN.rest_m[LEGS[0], 1].mean()
    lifts_m = higher_m * smoothed((shins[..., 1].max(1) / 0.6).clip(0, 1), _EASE_S * source.fps)
    motion = motion.shifted((source.positions - motion.positions)[:, LEGS[0]].mean(1) + np.outer(lifts_m, _UP))
    waist, ankles = JOINT["spine1"] if drivers[JOINT["spine1"]] else JOINT["spine2"], _ankles(source, motion, physique)
    waist = waist if drivers[waist] else JOINT["spine3"] if drivers[JOINT["spine3"]] else 0

    # A tall boot goes with the shin, and dips as the knee bends, though the body does not rest on it.
    bears = ~np.isin(_BORNE, LEGS[1]) | (source.positions[:, _BORNE, 1] < _KNEELING_M)

    def grounded(motion: Motion) -> Motion:
        """A knee that is under the floor comes up with its foot."""
        if (sunk_m := _eased(_sunk_m(source, motion, physique, _BORNE) * bears, motion.fps)).max() < _GIVE_M / 2:
            return motion
        knees_m = sunk_m[:, [[_BORNE.index(joint) for joint in own] for own in LEGS[:2]]].max(1)
        places = motion.positions[:, LEGS[2]] + np.multiply.outer((knees_m - _KNEE_GIVE_M).clip(0), _UP)
        return with_ends(motion.shifted(np.outer(sunk_m.max(1), _UP)), LEGS, places)

    motion = standing_on(motion, ankles)
    motion = grounded(_head_up(source, motion, physique, waist) if waist else motion)
    palms, fixed = wanted_palms(source, motion, physique, props, others)
    hands, wrists = motion.world[:, ARMS[2]], palms - palms_of(motion, physique) + motion.positions[:, ARMS[2]]
    if waist and fixed.any():
        motion = grounded(_head_up(source, _reaching(motion, waist, wrists, fixed), physique, waist))
    sunk_m = -(physique.lowest_m(motion, ARMS[2]) + (wrists - motion.positions[:, ARMS[2]])[..., 1])
    motion = with_ends(motion, ARMS, wrists + np.multiply.outer((sunk_m - _GIVE_M).clip(0), _UP), hands)
    if (sunk_m := _sunk_m(source, motion, physique, ARMS[1]).max(1)).max() > _GIVE_M:  # It rests on its forearms.
        raised = motion.shifted(np.outer(_eased(sunk_m, motion.fps), _UP))
        motion = with_ends(with_ends(raised, LEGS, motion.positions[:, LEGS[2]]), ARMS, motion.positions[:, ARMS[2]])
    return motion

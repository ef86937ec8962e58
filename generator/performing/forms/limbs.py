"""Arms, and legs that bear no weight, put into their forms. Between forms they follow the score's path."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from lamogen.generator.body.landmarks import LANDMARKS
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.ranges import FASTEST_DEG_S, steady, within_range
from lamogen.generator.body.skeleton import HUMAN, JOINT
from lamogen.generator.labanlite.layout.guide import Guide
from lamogen.generator.labanlite.model.cells import ON_FLOOR_M
from lamogen.generator.labanlite.model.plan import FEET, HANDS, Form, Track
from lamogen.generator.labanlite.model.poses import SHOULDERS_M
from lamogen.generator.performing.forms.keys import Keys
from lamogen.generator.rotations import from_rotvec, inverse, length, mix, rotate, unit, yaw
from lamogen.generator.signals import ease_through, smoothstep
from lamogen.generator.solver.forms import LIMB_OF_TRACK, arm_settings, follows, leg_settings, places_limb
from lamogen.generator.solver.goals import CLOSE, Direction, Goal, Orientation, Place
from lamogen.generator.solver.limbs import reached
from lamogen.generator.solver.reach import ARM, LEG, Limb

_CHEST = JOINT["spine3"]
_FASTEST_RAD_S = 0.85 * np.radians(FASTEST_DEG_S)
_SPARE_DEG = 25
"""A pose that is asked for may go this far past the ranges, which are those of everyday motion."""
_CLEAR_M = 0.12
"""A foot this high is wholly off the floor."""


def poses_at(motion: Motion, frames: np.ndarray) -> Motion:
    """Some frames, whose joints need not be worked out again."""
    poses = motion[frames]
    vars(poses).update(world=motion.world[frames], positions=motion.positions[frames])
    return poses


def ends_of(motion: Motion, guide: Guide, track: Track) -> np.ndarray:
    """(T, 3) in the world's axes, where the score has a limb's end, from its hip or from a plain shoulder."""
    (limb, side), places, facing = LIMB_OF_TRACK[track], guide.lanes[track].places, yaw(guide.path[:, 2])
    if limb is ARM:
        return rotate(facing, places) - motion.world[:, _CHEST] @ SHOULDERS_M[track]
    pelvis, ankle_m = guide.lanes["pelvis"].places, HUMAN.rest_m[limb.joints[2][side], 1]
    hip = pelvis[:, 1:].reshape(-1, 3, 3) @ HUMAN.offsets_m[limb.joints[0][side]]
    return rotate(facing, places + np.outer(ankle_m - pelvis[:, 0], (0, 1, 0)) - hip)


def _limb(motion: Motion, guide: Guide, track: Track, keys: Keys) -> tuple[np.ndarray, np.ndarray] | None:
    """(T,) how fully the limb is in a form, and (T, 3, 3, 3) its joints' rotations where it is."""
    (limb, side), (frames, forms, leaders) = LIMB_OF_TRACK[track], keys.exact(places_limb)
    if not len(frames):
        return None
    presence, facing, ends = keys.presence(places_limb), yaw(guide.path[frames, 2]), ends_of(motion, guide, track)
    pose, path, clock = poses_at(motion, frames), rotate(inverse(limb.base(motion, side)), ends), np.arange(len(motion))
    if limb is ARM:
        settings = arm_settings(pose, side, forms, ends[frames], facing, leaders)
    else:
        settings = leg_settings(pose, side, forms, ends[frames], facing)
        presence = presence * smoothstep((guide.lanes[track].places[:, 1] - ON_FLOOR_M / 2) / _CLEAR_M)
    settings[:, :3] -= path[frames]
    settings = ease_through(clock, frames, settings)
    settings[:, 3:] *= presence[:, None]
    offsets = path + settings[:, :3] * presence[:, None]
    if bend := keys.curve(lambda form: None if form.bend_deg is None or follows(form) else [form.bend_deg]):
        # From rest, a limb takes its bend early. From another form, the score's path knows best.
        weight = np.where(presence < 1, 1 - (1 - bend[0]) ** 3, bend[0] == 1)
        spans = length(offsets) + weight * (limb.span_m(np.radians(bend[1][:, 0])) - length(offsets))
        offsets = unit(offsets) * spans[:, None]
    return 1 - (1 - presence) ** 2, limb.rotations(
        side, offsets, settings[:, 3], settings[:, 4:] if limb is ARM else None
    )


def _turned_out(motion: Motion, guide: Guide, foot: Track, keys: Keys, fresh: np.ndarray) -> tuple[Motion, np.ndarray]:
    """A leg whose foot is on the floor pivots about the line from its hip to its heel. Also, (T,) where it has."""
    if not (found := keys.curve(lambda form: form.middle)):
        return motion, np.zeros(len(motion), bool)
    side = FEET.index(foot)
    (hip, _, ankle), rotations = (pair[side] for pair in LEG.joints), motion.rotations.copy()
    pole, toes = rotate(yaw(guide.path[:, 2]), found[1]), motion.world[:, ankle, :, 2]
    angle = np.angle((pole[:, 2] + 1j * pole[:, 0]) * (toes[:, 2] - 1j * toes[:, 0]))
    angle *= found[0] * fresh[:, hip] * (1 - smoothstep(guide.lanes[foot].places[:, 1] / _CLEAR_M))
    turn = from_rotvec(unit(motion.positions[:, hip] - motion.positions[:, ankle]) * angle[:, None])
    rotations[:, hip] = inverse(motion.world[:, 0]) @ turn @ motion.world[:, hip]
    rotations[:, ankle] = inverse(turn @ motion.world[:, LEG.joints[1][side]]) @ yaw(angle) @ motion.world[:, ankle]
    return replace(motion, rotations=rotations), angle != 0


def _on_a_limb(form: Form | None, limb: Limb) -> bool:
    return bool(form and form.touch and HUMAN.ancestry[LANDMARKS[form.touch].joint, limb.joints[0]].any())


def _retargeted(goal: Goal, motion: Motion, formed: np.ndarray) -> Goal:
    """A goal for the hands or the feet, asking only for what they are now in the (T, J) `formed` frames."""
    if isinstance(goal, Direction):
        return replace(goal, weights=goal.weights * ~formed[:, goal.joints])
    if isinstance(goal, Orientation):
        own = formed[:, goal.joints, None, None]
        return replace(goal, targets=np.where(own, motion.world[:, goal.joints], goal.targets))
    if isinstance(goal, Place):
        now = motion.positions[:, goal.joints] + goal.targets - goal.wanted(motion)
        # A lifted leg goes with the pelvis, if the solver moves that.
        lifted = formed[:, goal.joints] & (goal.weights < CLOSE) & (goal.reference is None)
        targets = np.where(formed[:, goal.joints, None], now, goal.targets)
        return replace(goal, weights=goal.weights * ~lifted, targets=targets)
    return goal


def limbs_formed(
    guess: Motion,
    goals: Sequence[Goal],
    keys: dict[Track, Keys],
    guide: Guide,
    fresh: np.ndarray,
    adjust: Callable[[Motion], Motion],
) -> tuple[Motion, list[Goal]]:
    """The guess with its limbs in their forms, as far as each joint is (T, J) `fresh`, and goals that leave them so."""
    tracks = [track for track in LIMB_OF_TRACK if track in keys and any(map(places_limb, keys[track].forms))]
    if not tracks:
        return guess, list(goals)
    motion, formed = replace(guess, rotations=reached(guess, goals, fresh, always=True)), np.zeros(fresh.shape, bool)
    for foot in (foot for foot in FEET if foot in tracks):
        motion, formed[:, LEG.joints[2][FEET.index(foot)]] = _turned_out(motion, guide, foot, keys[foot], fresh)
    # What is touched is placed first.
    for track in sorted(
        tracks, key=lambda t: (t in HANDS, sum(_on_a_limb(f, LIMB_OF_TRACK[t][0]) for f in keys[t].forms))
    ):
        if found := _limb(motion, guide, track, keys[track]):
            limb, side = LIMB_OF_TRACK[track]
            joints = [pair[side] for pair in limb.joints][: 3 if limb is ARM else 2]
            share, rotations = found[0] * fresh[:, joints[0]], motion.rotations.copy()
            rotations[:, joints] = found[1][:, : len(joints)]
            own = within_range(adjust(replace(motion, rotations=rotations)), _SPARE_DEG).rotations[:, joints]
            own[share == 0], edge = motion.rotations[share == 0][:, joints], (share > 0) & (share < 1)
            if edge.any():
                own[edge] = mix(motion.rotations[edge][:, joints], own[edge], share[edge, None])
            calmed = steady(
                own, np.full((len(own) - 1, len(joints)), _FASTEST_RAD_S / motion.fps), fresh[:, joints] > 0
            )
            rotations[:, joints], end = own, limb.joints[2][side]
            formed[:, end] |= (share > 0) | calmed
            motion = replace(motion, rotations=rotations)
    return motion, [
        new for goal in goals if (new := _retargeted(goal, motion, formed)).weights.any() or isinstance(new, Place)
    ]


def following(keys: dict[Track, Keys], fresh: np.ndarray) -> np.ndarray:
    """(T, J) how much each limb must be performed anew, because what it touches is."""
    again = np.zeros_like(fresh)
    for track, (limb, side) in LIMB_OF_TRACK.items():
        for name in {form.touch for form in keys[track].forms if form and form.touch} if track in keys else ():
            top = limb.joints[0][side]
            between = np.flatnonzero(HUMAN.ancestry[LANDMARKS[name].joint] != HUMAN.ancestry[top])
            share = keys[track].presence(lambda form, name=name: form.touch == name) > 0  # type: ignore[misc]
            joints = [pair[side] for pair in limb.joints]
            again[:, joints] = np.maximum(again[:, joints], (share * fresh[:, between].max(1))[:, None])
    return again

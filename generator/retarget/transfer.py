"""Motion from another rig, onto the skeleton.

No rest pose is trusted. The joints' positions give each bone's direction, and a constant turn for each joint, fitted
over the clip, carries over the twists that positions do not show.
"""

from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from lamogen.generator.body.bones import BONE_NAMES
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import ARMS, HUMAN, JOINT, LEGS, NAMES, PARENTS, pair
from lamogen.generator.retarget.capture import Capture
from lamogen.generator.retarget.fingers import fingers_of, hand_of
from lamogen.generator.retarget.floor import on_floor, upright
from lamogen.generator.retarget.humanoid import Humanoid, humanoid_of
from lamogen.generator.retarget.positions import from_positions, swung
from lamogen.generator.rotations import inverse, length, rotate, unit

_SPINE = [JOINT[name] for name in ("spine1", "spine2", "spine3", "neck")]
_NECK, _HEAD, _COLLARS, _TOES = JOINT["neck"], JOINT["head"], pair("collar"), pair("foot")
_LEAVES = [_NECK, _HEAD, *ARMS[2]]
_WITHIN_60_DEG = 2.0
_SUNK_M, _STANDS_M = 0.05, 1.1
_SAMPLES = 240
_PLAIN_REST_M = HUMAN.rest_m.copy()
_PLAIN_REST_M[[0, *LEGS[0], *_SPINE, _HEAD, *_COLLARS, *ARMS[0]], 2] = 0
_PLAIN_REST_M[_COLLARS, 1] = HUMAN.rest_m[ARMS[0], 1]
"""What is assumed of a foreign T-pose: a straight spine, and level collars."""


def sources_of(body: Humanoid, places: np.ndarray) -> list[int]:
    """For each of the skeleton's joints, the rig's joint that turns with it."""
    sources = [body.spine[0]] * len(NAMES)
    upper = body.spine[1:] or body.spine
    for joint, share in zip(_SPINE[:3], (0, 0.5, 1), strict=True):
        sources[joint] = upper[round(share * (len(upper) - 1))]
    neck = body.neck or upper[-1:]
    # The head is the last joint that is still well short of the top; a tip or an eye may follow it.
    rises = length(places[0, neck] - places[0, neck[0]])
    short = (
        [joint for joint, rise in zip(neck, rises, strict=True) if rise < 0.8 * rises[-1]] if len(neck) > 2 else neck
    )
    sources[_NECK], sources[_HEAD] = neck[0], (short or neck)[-1]
    for side in range(2):
        leg, arm = body.legs[side], body.arms[side]
        for chain, limb in ((LEGS, leg), (ARMS, arm)):
            for ours, theirs in zip(chain, limb.joints, strict=True):
                sources[ours[side]] = theirs
        sources[_TOES[side]], sources[_COLLARS[side]] = leg.joints[2], (arm.before or upper)[-1]
    return sources


def solved(body: Humanoid, places: np.ndarray, fps: float) -> tuple[Motion, float]:
    """The skeleton posed by a rig's (T, J, 3) positions, and the metres in one of the rig's units."""
    joints = places[:, sources_of(body, places)]
    metres = HUMAN.leg_m / float(np.median(length(np.diff(joints[:, np.array(LEGS)], axis=1)).sum(1)))
    hips, shoulders = joints[:, LEGS[0]].mean(1), joints[:, ARMS[0]].mean(1)
    napes = (
        joint for joint in body.neck[:-1] if length(places[:, joint] - hips).mean() > length(shoulders - hips).mean()
    )
    nape = next((places[:, joint] for joint in napes), shoulders)
    line = np.stack([hips, *(places[:, joint] for joint in body.spine[1:]), nape], 1)
    rises = np.maximum.accumulate(((line - hips[:, None]) * unit(nape - hips)[:, None]).sum(-1).mean(0))
    # Each spine joint lies as far up the trunk as the skeleton's does. Chords even out a rig's own zigzag.
    shares = np.array([0.45, 0.6, 0.75]) * rises[-1]
    weights = np.stack([np.interp(shares, rises + 1e-9 * np.arange(len(rises)), row) for row in np.eye(len(rises))], 1)
    joints[:, _SPINE[:3]] = np.einsum("sn,tni->tsi", weights, line)
    joints[:, _SPINE[:3]] = (
        joints[:, _SPINE[:3]] + hips[:, None] + (nape - hips)[:, None] * (shares / rises[-1])[:, None]
    ) / 2
    joints[:, _NECK] = nape
    joints[:, _HEAD] = places[:, body.neck[-1]] if body.neck else 2 * nape - joints[:, _SPINE[2]]
    joints[:, _COLLARS] = (joints[:, ARMS[0]] + shoulders[:, None]) / 2
    for side, leg in enumerate(body.legs):
        knee, ankle = (places[:, joint] for joint in leg.joints[1:])
        ahead = np.cross(joints[:, LEGS[0][0]] - joints[:, LEGS[0][1]], knee - ankle)
        toes = [joint for joint in leg.after if length(places[0, joint] - ankle[0]) * metres > 0.06]
        joints[:, _TOES[side]] = places[:, toes[0]] if toes else ankle + 2 * unit(ahead) + unit(ankle - knee)
    return from_positions(joints * metres, fps, _PLAIN_REST_M), metres


def _level_feet(motion: Motion) -> Motion:
    """Rigs put the toe at different heights, so each foot is tipped until it lies flat when it is flattest."""
    some = motion[:: max(len(motion) // _SAMPLES, 1)]
    rotations, ankles = motion.rotations.copy(), some.positions[:, LEGS[2], 1]
    for side, ankle in enumerate(LEGS[2]):
        low = (ankles[:, side] < np.percentile(ankles[:, side], 25) + 0.005) & (some.world[:, ankle, 1, 1] > 0.7)
        if low.any():
            up = np.median(some.world[low, ankle, 1], axis=0)
            rotations[:, ankle] = rotations[:, ankle] @ swung(np.eye(3), np.array([0.0, 1, 0]), up)
    return replace(motion, rotations=rotations)


def placed(motion: Motion, expected_up: np.ndarray) -> Motion:
    return on_floor(_level_feet(upright(motion, expected_up)))


def onto_skeleton(capture: Capture, up: np.ndarray | None = None) -> Motion:
    """`up` is the format's own vertical, if it has one. It is trusted if the rig stands along it at rest."""
    if motion := _untouched(capture):
        sunk = np.median(motion[:: max(len(motion) // _SAMPLES, 1)].positions[..., 1].min(1)) < -_SUNK_M
        return placed(motion, np.array([0, 1.0, 0])) if sunk else motion
    step = max(capture.frames // _SAMPLES, 1)
    turns, places = capture.posed(step=step)
    body = humanoid_of(capture.rig.parents, places[:: max(len(places) // 24, 1)])
    sources = sources_of(body, places)
    fitted, metres = solved(body, places, capture.fps / step)
    misses = inverse(turns[:, sources]) @ fitted.world
    constant = np.stack(
        [Rotation.from_matrix(each, assume_valid=True).mean().as_matrix() for each in misses.swapaxes(0, 1)]
    )
    at_rest = capture.rig.at_rest.posed()
    for (
        leaf
    ) in _LEAVES:  # The head and the hands are straight when they are as the rig rests, if that is at all likely.
        resting = at_rest[0][0, sources[leaf]].T @ at_rest[0][0, sources[PARENTS[leaf]]] @ constant[PARENTS[leaf]]
        constant[leaf] = resting if np.trace(resting.T @ constant[leaf]) > _WITHIN_60_DEG else constant[leaf]

    hands = [hand_of(capture, sources[wrist], side) for side, wrist in enumerate(ARMS[2])]
    turns, places = capture.posed(sources)
    world = turns @ constant
    for wrist, hand in zip(ARMS[2], hands, strict=True):
        if hand:
            world[:, wrist] = capture.posed([hand.palm])[0][:, 0] @ hand.palm_constant
    for chain in (LEGS, ARMS):
        for start, end in ((chain[0], chain[1]), (chain[1], chain[2])):
            world[:, start] = swung(world[:, start], HUMAN.offsets_m[end], places[:, end] - places[:, start])
    root = metres * places[:, LEGS[0]].mean(1) + rotate(world[:, 0], HUMAN.rest_m[0] - HUMAN.rest_m[LEGS[0]].mean(0))
    motion = Motion.from_world(root, world, capture.fps, fingers=fingers_of(capture, hands))
    resting = metres * (at_rest[1][0, sources[_NECK]] - at_rest[1][0, [sources[ankle] for ankle in LEGS[2]]].mean(0))
    if up is not None and resting @ up > _STANDS_M:
        return on_floor(_level_feet(motion))
    return placed(motion, unit(resting) * (length(resting) > _STANDS_M) if up is None else up)


def _untouched(capture: Capture) -> Motion | None:
    """The file's own numbers, if it is on this very skeleton, in metres or centimetres."""
    rig = capture.rig
    index = {name: joint for joint, name in enumerate(rig.names)}
    spellings = (names[: len(NAMES)] for names in BONE_NAMES.values())
    names = next((names for names in spellings if index.keys() >= set(names)), None)
    if not names:
        return None
    joints = [index[name] for name in names]
    if [rig.parents[joint] for joint in joints[1:]] != [joints[parent] for parent in PARENTS[1:]]:
        return None
    metres = 0.01 if np.abs(rig.offsets[joints[1:]]).max() > 5 else 1.0
    if np.abs(metres * rig.offsets[joints[1:]] - HUMAN.offsets_m[1:]).max() > 2e-4:
        return None
    rotations = np.empty((capture.frames, len(joints), 3, 3))
    for ours, theirs in enumerate(joints):
        rotations[:, ours] = capture.turns[theirs]
    rotations[:, :1], root = capture.posed(joints[:1])
    hands = [hand_of(capture, joints[wrist], side) for side, wrist in enumerate(ARMS[2])]
    return Motion(metres * root[:, 0], rotations, capture.fps, fingers=fingers_of(capture, hands))

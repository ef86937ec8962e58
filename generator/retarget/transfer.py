"""Motion from another rig, onto the skeleton.

A rest pose is trusted only where the format has one. The joints' positions give each bone's direction, and a
constant turn for each joint, fitted over the clip, carries over the twists that positions do not show.
"""

from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from lamogen.generator.body.bones import BONE_NAMES
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import ARMS, HUMAN, JOINT, LEGS, NAMES, PARENTS, pair
from lamogen.generator.retarget.capture import Capture, Rig
from lamogen.generator.retarget.fingers import fingers_of, hand_of
from lamogen.generator.retarget.floor import on_floor, over_its_floor, upright
from lamogen.generator.retarget.humanoid import BoneMap, Humanoid, humanoid_of
from lamogen.generator.retarget.positions import from_positions, swung
from lamogen.generator.retarget.stances import with_ends
from lamogen.generator.rotations import aligning, dot, inverse, length, rotate, unit

_SPINE = [JOINT[name] for name in ("spine1", "spine2", "spine3", "neck")]
_NECK, _HEAD, _COLLARS, _TOES = JOINT["neck"], JOINT["head"], pair("collar"), pair("foot")
_LEAVES = [_NECK, _HEAD, *ARMS[2]]
_WITHIN_60_DEG = 2.0
_SUNK_M, _SHORTEST_FOOT_M, _HIGHEST_ANKLE_M, _OTHER_THIGH_M = 0.05, 0.06, 0.5, 0.04
_STANDS, _ABOVE, _NO_HEIGHT_M = 0.85, 0.5, 0.03
_UP, _FEET = np.array([0, 1.0, 0]), [*LEGS[2], *_TOES]
_AS_MODELLED = [0, *_SPINE, _HEAD, *_FEET]
_SAMPLES = 240
_PLAIN_REST_M = HUMAN.rest_m.copy()
_PLAIN_REST_M[[0, *LEGS[0], *_SPINE, _HEAD, *_COLLARS, *ARMS[0]], 2] = 0
_PLAIN_REST_M[_COLLARS, 1] = HUMAN.rest_m[ARMS[0], 1]
"""What is assumed of a foreign T-pose: a straight spine, and level collars."""


def _top(rig: Rig, head: int, places: np.ndarray, up: np.ndarray) -> np.ndarray | None:
    """(T, 3) the tip of the head, if the rig has a joint there."""
    tips = [joint for joint in rig.children[head] if dot(unit(places[:, joint] - places[:, head]), up).mean() > _ABOVE]
    return places[:, tips[0]] if len(tips) == 1 else None


def solved(rig: Rig, body: Humanoid, places: np.ndarray, fps: float) -> tuple[Motion, float]:
    """The skeleton posed by a rig's (T, J, 3) positions, and the metres in one of the rig's units."""
    joints, own = places[:, body.sources], {name: places[:, joint] for name, joint in body.joints.items()}
    metres = HUMAN.leg_m / float(np.median(length(np.diff(joints[:, np.array(LEGS)], axis=1)).sum(1)))
    hips, shoulders = joints[:, LEGS[0]].mean(1), joints[:, ARMS[0]].mean(1)
    high = "neck" in own and length(own["neck"] - hips).mean() > length(shoulders - hips).mean()
    nape = own["neck"] if high else shoulders
    line = np.stack([hips, *(own[NAMES[joint]] for joint in _SPINE[:3] if NAMES[joint] in own), nape], 1)
    rises = np.maximum.accumulate(((line - hips[:, None]) * unit(nape - hips)[:, None]).sum(-1).mean(0))
    # Each spine joint lies as far up the trunk as the skeleton's does. Chords even out a rig's own zigzag.
    shares = np.array([0.45, 0.6, 0.75]) * rises[-1]
    weights = np.stack([np.interp(shares, rises + 1e-9 * np.arange(len(rises)), row) for row in np.eye(len(rises))], 1)
    joints[:, _SPINE[:3]] = np.einsum("sn,tni->tsi", weights, line)
    joints[:, _SPINE[:3]] = (
        joints[:, _SPINE[:3]] + hips[:, None] + (nape - hips)[:, None] * (shares / rises[-1])[:, None]
    ) / 2
    top = _top(rig, body.joints["head"], places, unit(nape - hips)) if "head" in own else None
    joints[:, _NECK], joints[:, _HEAD] = nape, own.get("head", 2 * nape - joints[:, _SPINE[2]]) if top is None else top
    joints[:, _COLLARS] = (joints[:, ARMS[0]] + shoulders[:, None]) / 2
    for toe, knee, ankle in zip(_TOES, *LEGS[1:], strict=True):
        shin = joints[:, ankle] - joints[:, knee]
        ahead = np.cross(shin, joints[:, LEGS[0][0]] - joints[:, LEGS[0][1]])
        if length(joints[0, toe] - joints[0, ankle]) * metres < _SHORTEST_FOOT_M:
            joints[:, toe] = joints[:, ankle] + 2 * unit(ahead) + unit(shin)
    return from_positions(joints * metres, fps, _PLAIN_REST_M), metres


def at_rest(rig: Rig, body: Humanoid) -> tuple[np.ndarray, np.ndarray, float]:
    """How a rig was modelled: the skeleton's (22, 3, 3) world rotations, the way that it stands, and its metres.

    Its trunk, head and feet are taken to be as in the skeleton's T-pose. Its arms and legs may be spread.
    """
    posed, metres = solved(rig, body, rig.rest[1][None], 1)
    turns, joints = posed.world[0].copy(), posed.positions[0]
    up = np.eye(3)[abs(rise := joints[_NECK] - joints[LEGS[2]].mean(0)).argmax()] * np.sign(rise)
    turns[_AS_MODELLED] = stance = aligning(_UP, np.array([1.0, 0, 0]), up, joints[LEGS[0][0]] - joints[LEGS[0][1]])
    return turns, stance, metres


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


def onto_skeleton(capture: Capture, bones: BoneMap | None = None) -> tuple[Motion, Humanoid | None]:
    """With where the human was found, unless the capture is on this very skeleton."""
    rig = capture.rig
    if not bones and (motion := _untouched(capture)):
        stood = motion if rig.modelled else upright(motion, _UP)
        sunk = np.median(stood[:: max(len(stood) // _SAMPLES, 1)].positions[..., 1].min(1)) < -_SUNK_M
        return on_floor(stood) if sunk else stood, None
    body, step = humanoid_of(rig, capture.glimpses[1], bones), max(capture.frames // _SAMPLES, 1)
    (turns, places), sources = capture.posed(step=step), body.sources
    sources = [sources[PARENTS[joint]] if joint in _TOES else source for joint, source in enumerate(sources)]
    fitted, metres = solved(rig, body, places, capture.fps / step)
    misses = inverse(turns[:, sources]) @ fitted.world
    constant = np.stack(
        [Rotation.from_matrix(each, assume_valid=True).mean().as_matrix() for each in misses.swapaxes(0, 1)]
    )
    rest_turns, rest_places = (each[sources] for each in rig.rest)
    for (
        leaf
    ) in _LEAVES:  # The head and the hands are straight when they are as the rig rests, if that is at all likely.
        resting = rest_turns[leaf].T @ rest_turns[PARENTS[leaf]] @ constant[PARENTS[leaf]]
        likely = rig.modelled or np.trace(resting.T @ constant[leaf]) > _WITHIN_60_DEG
        constant[leaf] = resting if likely else constant[leaf]
    hips, ankles, shoulders = (metres * rest_places[pair].mean(0) for pair in (LEGS[0], LEGS[2], ARMS[0]))
    stands = (
        length(hips - ankles) > _STANDS * HUMAN.leg_m and dot(unit(hips - ankles), unit(shoulders - hips)) > _STANDS
    )
    if modelled := rig.modelled and stands:
        constant[_FEET] = inverse(rest_turns[_FEET]) @ at_rest(rig, body)[1]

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
    thighs = metres * np.median(length(places[:, LEGS[1]] - places[:, LEGS[0]]))
    if (
        abs(thighs - length(HUMAN.offsets_m[LEGS[1][0]])) > _OTHER_THIGH_M
    ):  # Its directions would put the feet elsewhere.
        motion = with_ends(
            motion, LEGS, motion.positions[:, LEGS[0]] + metres * (places[:, LEGS[2]] - places[:, LEGS[0]])
        )
    if not rig.modelled:
        return placed(motion, unit(shoulders - ankles) * stands), body
    if modelled and unit(hips - ankles)[1] > _STANDS and 0 <= ankles[1] < _HIGHEST_ANKLE_M:
        heightless = metres * abs(places[:, 0, 1] - rest_places[0, 1]).max() < _NO_HEIGHT_M
        return over_its_floor(motion, float(ankles[1]), heightless), body
    return on_floor(motion if modelled else _level_feet(motion)), body


def _untouched(capture: Capture) -> Motion | None:
    """The file's own numbers, if it is on this very skeleton, in metres or centimetres."""
    rig = capture.rig
    index = {name: joint for joint, name in enumerate(rig.names)}
    spellings = (names[: len(NAMES)] for names in BONE_NAMES.values())
    names = next((names for names in spellings if index.keys() >= set(names)), None)
    if not names and len(rig.declared) < len(NAMES):
        return None
    joints = [index[name] for name in names] if names else [rig.declared[name] for name in NAMES]
    if [rig.parents[joint] for joint in joints[1:]] != [joints[parent] for parent in PARENTS[1:]]:
        return None
    metres = 0.01 if np.abs(rig.offsets[joints[1:]]).max() > 5 else 1.0
    if (
        np.abs(rig.turns[joints[1:]] - np.eye(3)).max() > 1e-4
        or np.abs(metres * rig.offsets[joints[1:]] - HUMAN.offsets_m[1:]).max() > 2e-4
    ):
        return None
    rotations = np.empty((capture.frames, len(joints), 3, 3))
    for ours, theirs in enumerate(joints):
        rotations[:, ours] = capture.turns[theirs]
    rotations[:, :1], root = capture.posed(joints[:1])
    hands = [hand_of(capture, joints[wrist], side) for side, wrist in enumerate(ARMS[2])]
    return Motion(metres * root[:, 0], rotations, capture.fps, fingers=fingers_of(capture, hands))

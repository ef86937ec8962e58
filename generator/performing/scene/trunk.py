"""What a scene does to the trunk and the head: a seat, a stoop, a gaze and a key pose."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import HUMAN, JOINT
from lamogen.generator.labanlite.model.plan import Section
from lamogen.generator.performing.take import Take
from lamogen.generator.rotations import from_rotvec, inverse, length, mix, rotate, to_rotvec, yaw
from lamogen.generator.scene.paths import block_of
from lamogen.generator.scene.things import Thing, points_of, spots_of
from lamogen.generator.signals import envelope, frames_from, runs, smoothstep

FACE_M = np.array([0, 0.02, 0.1])
_STOOP = {
    "pelvis": 36,
    "spine1": 17,
    "spine2": 15,
    "neck": -15,
    "head": -15,
    "left_shoulder": -42,
    "right_shoulder": -42,
}
_STOOP_RAD = np.radians(HUMAN.ancestry[:, [JOINT[name] for name in _STOOP]] @ [*_STOOP.values()])
"""(J,) how far a whole stoop pitches each joint in the world."""
_STOOP_DROP_M, _STOOP_BACK_M, _STOOPS = 0.27, 0.1, np.linspace(0, 1.4, 15)
_TOPS, _FLESH_M = [JOINT[name] for name in ("head", "neck", "spine3")], (0.21, 0.12, 0.17)
_UNDER_M, _STOOPING_M = 0.3, 0.9
_STANDS_M, _UPRIGHT_M = 0.86, 0.6
_NECK_RAD, _TWIST_FROM_RAD, _TWIST_RAD, _NOD_RAD = np.radians((85, 50, 38, 65))
_BEHIND_RAD = np.radians((125, 150))
_POSE_S = 0.45


def stooped(motion: Motion, share: np.ndarray, sinks: bool = True) -> Motion:
    """Bent forward by a (T,) share of a whole stoop. The legs are the solver's to mend."""
    if not share.any():
        return motion
    ahead, left = (rotate(yaw(motion.heading), np.eye(3)[axis]) for axis in (2, 0))
    world = from_rotvec(np.outer(share, _STOOP_RAD)[..., None] * left[:, None]) @ motion.world
    root = motion.root - sinks * share[:, None] * (_STOOP_BACK_M * ahead + (0, _STOOP_DROP_M, 0))
    return Motion.from_world(root, world, motion.fps, motion.skeleton, motion.loops, motion.fingers)


def lean_share(lean_rad: np.ndarray) -> np.ndarray:
    return lean_rad / _STOOP_RAD[JOINT["spine3"]]


def ducking(motion: Motion, things: Sequence[Thing]) -> np.ndarray:
    """(T,) the stoop that takes the figure under whatever is overhead."""
    share, upright = np.zeros(len(motion)), motion.root[:, 1] > _UPRIGHT_M
    for thing in things:
        gaps = block_of(thing).gaps_m(
            spots_of(motion.positions[:, [0, JOINT["head"]]]) + np.exp(1j * motion.heading)[:, None] * (0.1, 0.3)
        )
        gaps = gaps.min(1)
        for first, stop in runs(gaps < _UNDER_M + _STOOPING_M):
            if len(under := first + np.flatnonzero((gaps < _UNDER_M)[first:stop] & upright[first:stop])):
                pose = motion[under]
                tops = (stooped(pose, np.full(len(pose), each)).positions[:, _TOPS, 1] + _FLESH_M for each in _STOOPS)
                least = next((each for each, top in zip(_STOOPS, tops, strict=True) if top.max() < thing.place[1]), 1.4)
                own = least * smoothstep(1 - (gaps[first:stop] - _UNDER_M) / _STOOPING_M)
                share[first:stop] = np.maximum(share[first:stop], own)
    return envelope(share, 0.15 * motion.fps)


def seating(take: Take, motion: Motion) -> np.ndarray:
    """(T, 3) the pelvis's shift onto each seat. It comes as the figure sinks, and goes as it rises."""
    shifts, heights = np.zeros((len(motion), 3)), motion.root[:, 1]
    for section in take.plan.sections:
        if (
            "sit" in (section.action.starts, section.action.ends)
            and not section.action.to_a_point
            and section.fit
            and section.fit.point
        ):
            frames = take.frames(section.id)
            at = min(frames.stop, len(motion)) - 1 if section.action.ends == "sit" else frames.start
            for first, stop in (run for run in runs(heights < _STANDS_M) if run[0] <= at < run[1]):
                share = smoothstep((_STANDS_M - heights[first:stop]) / (_STANDS_M - heights[at]))
                shifts[first:stop] = np.outer(share, section.fit.point - motion.root[at])
    return shifts


def gazing(motion: Motion, points: np.ndarray, share: np.ndarray) -> Motion:
    """The face turned to (T, 3) points. The chest helps the neck, and what is behind the figure is let go."""
    head, neck, chest = (JOINT[name] for name in ("head", "neck", "spine2"))
    sight = rotate(yaw(-motion.heading), points - motion.positions[:, head] - rotate(motion.world[:, head], FACE_M) / 2)
    turn, nod = np.arctan2(sight[:, 0], sight[:, 2]), np.arctan2(-sight[:, 1], length(sight[:, ::2]))
    share = share * smoothstep((_BEHIND_RAD[1] - abs(turn)) / np.ptp(_BEHIND_RAD))
    twist = np.sign(turn) * np.clip(abs(turn) - _TWIST_FROM_RAD, 0, _TWIST_RAD) * share
    world, below = motion.world.copy(), HUMAN.ancestry[:, [chest, JOINT["spine3"]]].sum(1) / 2
    world = yaw(np.outer(twist, below)) @ world
    wanted = yaw(motion.heading + np.clip(turn, twist - _NECK_RAD, twist + _NECK_RAD))
    wanted = wanted @ from_rotvec(np.outer(nod.clip(-_NOD_RAD, _NOD_RAD), (1, 0, 0)))
    change = to_rotvec(wanted @ inverse(world[:, head])) * share[:, None]
    world[:, [neck, head]] = from_rotvec(change[:, None] * [[0.45], [1]]) @ world[:, [neck, head]]
    return Motion.from_world(motion.root, world, motion.fps, motion.skeleton, motion.loops, motion.fingers)


def key_pose(section: Section, heading_rad: float, spot: complex) -> Motion:
    assert section.aim
    pose = np.array(section.aim.pose)
    still = Motion(points_of(0j, pose[:1]), from_rotvec(pose[1:].reshape(1, -1, 3)))
    return still.moved(heading_rad, points_of(spot))


def posed(motion: Motion, section: Section, frames: slice) -> Motion:
    """Exactly in a section's key pose during some frames. The legs' shift is spread thinly over those about them."""
    held = np.zeros(len(motion), bool)
    held[frames] = True
    at, share = int(held.argmax()), smoothstep(1 - frames_from(held) / (_POSE_S * motion.fps))
    pose = key_pose(section, 0.0, 0j)
    pose = pose.moved(motion.facing[at] - pose.facing[0], np.zeros(3))
    feet = [JOINT["left_ankle"], JOINT["right_ankle"]]
    root = pose.root[0] + (motion.positions[at, feet] - pose.positions[0, feet]).mean(0) * (1, 0, 1)
    near, rotations = np.flatnonzero(share), motion.rotations.copy()
    rotations[near] = mix(rotations[near], pose.rotations, np.repeat(share[near, None], len(JOINT), 1))
    return replace(motion, root=motion.root + share[:, None] * (root - motion.root), rotations=rotations)

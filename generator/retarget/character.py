"""The user's own rigged humanoid, and a motion on it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lamogen.generator.body.hands import FINGERS, bone_turns, keyed
from lamogen.generator.body.loops import lap_margin, root_path
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import ARMS, HUMAN, JOINT, LEGS, NAMES, PARENTS, Skeleton, pair
from lamogen.generator.jobs import WRITTEN_FRAME_BYTES, job
from lamogen.generator.retarget.capture import Rig
from lamogen.generator.retarget.fingers import hand_of
from lamogen.generator.retarget.fitting import fitted
from lamogen.generator.retarget.humanoid import BoneMap, humanoid_of
from lamogen.generator.retarget.names import is_loose
from lamogen.generator.retarget.physique import Physique, outermost
from lamogen.generator.retarget.transfer import at_rest
from lamogen.generator.rotations import inverse, length, rotate, yaw
from lamogen.generator.scene.props import Prop

_LEADING_LAST = [FINGERS.index(name) for name in ("thumb", "pinky", "ring", "index", "middle")]
_SAME_PLACE_M, _HIPS_M, _UNMOVED_M, _FEW_POINTS = 0.03, 0.3, 1e-4, 20
_TOES, _CURL, _SQUARE = pair("foot"), 0.55, 0.15


class Flesh(NamedTuple):
    points: np.ndarray
    """(N, 3) of the meshes, at rest in the world."""
    owners: np.ndarray
    """(N,) the joint that moves each most."""


class Track(NamedTuple):
    joint: int
    turns: np.ndarray
    """(T, 3, 3) in its parent's frame."""
    shifts: np.ndarray | None = None
    """(T, 3) in its parent's frame, if they are not those of its rest."""
    keys: np.ndarray | None = None
    """The frame of each, unless there is one for each frame."""


class Character:
    def __init__(self, rig: Rig, flesh: Flesh, bones: BoneMap | None = None) -> None:
        (turns, places), self.rig = rig.rest, rig
        self.body = humanoid_of(rig, places[None], bones)
        sources, (rest, stance, self.metres) = self.body.sources, at_rest(rig, self.body)
        self._hands = {}
        for side, wrist in enumerate(ARMS[2]):
            if hand := hand_of(rig.at_rest, sources[wrist], side):
                self._hands[side], rest[wrist] = hand, turns[hand.palm] @ hand.palm_constant
        driven = {source: JOINT[name] for name, source in self.body.joints.items()}
        self._drivers = [driven[source] for source in sources]
        self._rest = rest = rest[self._drivers]
        quarters = 2 / np.pi * np.arctan2(*stance[::2, 2]) * (stance[1, 1] > 0.9)
        self.turn = yaw(np.pi / 2 * (np.rint(quarters) if abs(quarters - np.rint(quarters)) < _SQUARE else quarters))
        """From the skeleton's world to the rig's, so that it faces the way that it was modelled."""
        floor = self._floor(flesh, stance[:, 1])
        self.origin = np.array([0, floor * (stance[1, 1] > 0.9), 0])
        """Where the skeleton's origin is, in the rig's world."""
        offsets = self.metres * rotate(inverse(rest[list(PARENTS)]), places[sources] - places[sources][list(PARENTS)])
        offsets[0] = 0, self.metres * (places[sources[0]] @ stance[:, 1] - floor), 0
        for toe in (toe for toe in _TOES if NAMES[toe] not in self.body.joints):
            offsets[toe] = HUMAN.offsets_m[toe]
        skeleton = Skeleton(HUMAN.ancestry @ offsets)
        self._root = self._root_bone(driven)
        self._leaders = driven | self._followers(driven, flesh)
        """The skeleton's joint that each of some bones goes with."""
        self.physique = self._physique(skeleton, flesh)

    def _floor(self, flesh: Flesh, up: np.ndarray) -> float:
        """The height of its soles. A rig that has nothing to show them stands on its file's floor, if that is near."""
        ankles = [self.body.sources[joint] for joint in LEGS[2]]
        feet = [joint for joint in range(len(self.rig.names)) if not {*ankles}.isdisjoint(self.rig.ancestry(joint))]
        if len(soles := flesh.points[np.isin(flesh.owners, feet)]) > _FEW_POINTS:
            return float((soles @ up).min())
        ankle = float(self.rig.rest[1][ankles].mean(0) @ up)
        return 0.0 if 0.03 < ankle * self.metres < 0.4 else ankle - HUMAN.rest_m[LEGS[2][0], 1] / self.metres

    def _root_bone(self, driven: dict[int, int]) -> int | None:
        """The first bone that carries all of the body, if it is on the floor."""
        rig, shared = self.rig, set.intersection(*({*self.rig.ancestry(joint)} for joint in driven))
        low = (
            joint
            for joint in sorted(shared & rig.bones - {*driven})
            if abs(rig.rest[1][joint] - self.origin)[1] * self.metres < 0.15
        )
        return next(low, None)

    def _followers(self, driven: dict[int, int], flesh: Flesh) -> dict[int, int]:
        """Bones that no part of the body carries go with the nearest, if they move the mesh or are an IK target."""
        rig, found, sources = self.rig, dict[int, int](), list(driven)
        hips = rig.fork(self.body.sources[0], self.body.sources[JOINT["spine3"]])  # Some carry a pelvis and a spine.
        if (
            hips not in (-1, *driven)
            and length(np.ptp(rig.rest[1][[hips, sources[0]]], axis=0)) * self.metres < _HIPS_M
        ):
            found[hips] = 0
        carriers = {joint for each in driven for joint in rig.ancestry(each)}
        ends = {self.body.sources[joint] for joint in (*LEGS[2], *ARMS[2])}
        for joint in sorted(rig.bones - carriers):
            gaps_m = self.metres * length(rig.rest[1][sources] - rig.rest[1][joint])
            nearest, above = sources[gaps_m.argmin()], {*rig.ancestry(joint)}
            fleshed = joint in flesh.owners and above.isdisjoint(found)
            if above.isdisjoint(driven) and (fleshed or (gaps_m.min() < _SAME_PLACE_M and nearest in ends)):
                found[joint] = driven[nearest]
        return found

    def _physique(self, skeleton: Skeleton, flesh: Flesh) -> Physique:
        rig, parts = self.rig, np.full(len(self.rig.names) + 1, -1)
        for joint, parent in enumerate(rig.parents):
            parts[joint] = (
                -1
                if is_loose(rig.names[joint]) and joint not in self._leaders
                else self._leaders.get(joint, parts[parent])
            )
        owners, bare = parts[flesh.owners], Physique.bare(skeleton)
        if (owners >= 0).sum() < _FEW_POINTS:
            return bare
        own = [
            outermost(self.metres * (flesh.points[owners == joint] - rig.rest[1][source]) @ self._rest[joint])
            for joint, source in enumerate(self.body.sources)
        ]
        for joint in (*ARMS[2], *LEGS[2]):  # A hand or a foot may be moved by the bone before it.
            own[joint] = own[joint] if len(own[joint]) > 1 else bare.flesh[joint]
        for wrist in (ARMS[2][side] for side in self._hands):  # Relaxed fingers curl.
            beyond = (abs(own[wrist][:, :1]) - abs(own[wrist][:, 0]).max() / 2).clip(0)
            own[wrist] = np.vstack([own[wrist], own[wrist] - beyond * (0, _CURL, 0)])
        for toe in (toe for toe in _TOES if len(own[toe]) == 1):
            own[toe] = np.array([[0, 0.1, 0]])
        return Physique(skeleton, own)

    def fitted(self, motion: Motion, props: Sequence[Prop] = (), others: Sequence[Motion] = ()) -> Motion:
        """On its own proportions, in the skeleton's world."""
        job().reserve(2 * len(motion) * WRITTEN_FRAME_BYTES)
        if not (motion.loops and len(motion) > 3):
            return fitted(motion, self.physique, self._drivers, props, others)
        margin = lap_margin(motion)
        frames = np.arange(-margin, len(motion) + margin) % len(motion)
        props = [Prop(prop.name, prop.colour, prop.solids, *prop.at(frames)) for prop in props]
        lapped = fitted(motion.lapped(margin), self.physique, self._drivers, props, [each[frames] for each in others])
        return replace(lapped[margin:-margin], loops=True)

    def _world(self, motion: Motion) -> dict[int, tuple[np.ndarray, np.ndarray]]:
        """The (T, 3, 3) rotations and (T, 3) places of the bones that are moved, in the rig's world."""
        (turns, places), sources = self.rig.rest, self.body.sources
        moves = self.turn @ motion.world @ inverse(self._rest)
        at = motion.positions @ self.turn.T / self.metres + self.origin
        found = {
            joint: (moves[:, own] @ turns[joint], at[:, own] + moves[:, own] @ (places[joint] - places[sources[own]]))
            for joint, own in self._leaders.items()
        }
        if self._root is not None:
            spots, headings = root_path(motion)
            turned = yaw(headings)
            found[self._root] = turned @ turns[self._root], spots @ self.turn.T / self.metres + places[self._root]
        return found

    def tracks(self, motion: Motion) -> list[Track]:
        """Of a motion that has been `fitted`."""
        rig, world, found = self.rig, self._world(motion), []
        needed, moved = {joint for each in world for joint in rig.ancestry(each)}, {*world}
        world[-1] = np.eye(3), np.zeros(3)
        for joint in sorted(needed):
            turn, place = world[rig.parents[joint]]
            if joint not in moved:
                world[joint] = turn @ rig.turns[joint], place + turn @ rig.offsets[joint]
                continue
            shifts = rotate(inverse(turn), world[joint][1] - place)
            slides = abs(shifts - rig.offsets[joint]).max() * self.metres > _UNMOVED_M
            carries = joint in (self._root, self.body.sources[0])
            found.append(Track(joint, inverse(turn) @ world[joint][0], shifts if slides or carries else None))
        return found + self._finger_tracks(motion)

    def _finger_tracks(self, motion: Motion) -> list[Track]:
        """A finger that stands for several, as a mitten's does, follows the middle one or the first of them."""
        rig, (keys, poses), found = self.rig, keyed(motion.fingers), []
        for side, hand in self._hands.items():
            wanted = hand.palm_constant @ bone_turns(poses[:, side]) @ inverse(hand.constants)
            drivers = {hand.sources[finger, bone]: (finger, bone) for finger in _LEADING_LAST for bone in (2, 1, 0)}
            within = {hand.palm: np.eye(3)}
            for joint in hand.joints(rig):
                above = within[rig.parents[joint]]
                within[joint] = wanted[:, *drivers[joint]] if joint in drivers else above @ rig.turns[joint]
                found += [Track(joint, inverse(above) @ within[joint], keys=keys)] * (joint in drivers)
        return found

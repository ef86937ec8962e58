"""A motion on the user's own rigged humanoid."""

from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path

import numpy as np

from lamogen.generator.body.hands import FINGERS, bone_turns, keyed
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import ARMS, HUMAN, JOINT, LEGS, NAMES, pair
from lamogen.generator.errors import UserError
from lamogen.generator.formats.animation import Animation
from lamogen.generator.formats.gltf.container import Gltf
from lamogen.generator.formats.gltf.nodes import Scene
from lamogen.generator.formats.gltf.setting import Setting, drop_setting
from lamogen.generator.formats.gltf.tracks import BodyTracks, FingerTracks, animate, channels_of
from lamogen.generator.jobs import WRITTEN_FRAME_BYTES, job
from lamogen.generator.limits import reading
from lamogen.generator.retarget.fingers import hand_of
from lamogen.generator.retarget.humanoid import humanoid_of
from lamogen.generator.retarget.transfer import solved, sources_of
from lamogen.generator.rotations import inverse, rotate, yaw

_AS_MODELLED = [0, *(JOINT[name] for name in ("spine1", "spine2", "spine3", "neck", "head"))]
_AS_MODELLED += [joint for part in ("ankle", "foot") for joint in pair(part)]
"""A model stands at rest with these as the skeleton has them in its T-pose. Its arms and legs may be spread."""
_LEADING_LAST = [FINGERS.index(name) for name in ("thumb", "pinky", "ring", "index", "middle")]
_OTHER_ANKLE_M = 0.15
"""A rig whose ankles are within this of the skeleton's height stands on its file's own floor."""


class Rigged:
    def __init__(self, path: Path) -> None:
        with reading(path):
            self.scene = Scene(Gltf.read(path))
            if not self.scene.gltf.document.get("skins"):
                raise UserError("it has no skinned mesh; rig it first")
            self._turns, places = self.scene.rig.at_rest.posed()
            body = humanoid_of(self.scene.rig.parents, places)
            posed, self.metres = solved(body, places, 1)
        sources, rest = sources_of(body, places), posed.world[0].copy()
        rest[_AS_MODELLED] = yaw(posed.heading[0])
        self._hands = {}
        for side, wrist in enumerate(ARMS[2]):
            if hand := hand_of(self.scene.rig.at_rest, sources[wrist], side):
                self._hands[side], rest[wrist] = hand, self._turns[0, hand.palm] @ hand.palm_constant
        # Where several of the skeleton's joints have one of the rig's, the last along the body drives it.
        self._drivers = {source: joint for joint, source in enumerate(sources) if not NAMES[joint].endswith("foot")}
        self._drivers |= {sources[JOINT["spine3"]]: JOINT["spine3"], sources[0]: 0}
        ancestors = [{*self.scene.rig.ancestry(sources[joint])} for joint in (0, JOINT["spine3"])]
        self._carrier = max(ancestors[0] & ancestors[1])
        self._drivers.setdefault(self._carrier, 0)
        self._constant = {source: rest[joint].T @ self._turns[0, source] for source, joint in self._drivers.items()}
        hips = places[0, [sources[joint] for joint in LEGS[0]]].mean(0)
        self._from_hips = rest[0].T @ (places[0, self._carrier] - hips)
        self._lift = (
            places[0, [sources[joint] for joint in LEGS[2]], 1].mean() - HUMAN.rest_m[LEGS[2][0], 1] / self.metres
        )
        self._places = places[0]
        nodes = self.scene.gltf.document["nodes"]
        self._fixed = {joint for joint, node in enumerate(self.scene.nodes) if "matrix" in nodes[node]}
        if self._fixed & {*self._drivers}:
            raise UserError("The rig's joints are stored as matrices, which glTF cannot animate. Export it again.")

    def tracks(self, motion: Motion) -> BodyTracks:
        rig, world, local = self.scene.rig, {-1: np.eye(3)}, {}
        job().reserve(len(motion) * (WRITTEN_FRAME_BYTES + np.eye(3).nbytes * max(self._drivers)))
        for joint, parent in enumerate(rig.parents[: max(self._drivers) + 1]):
            if joint in self._drivers:
                world[joint] = motion.world[:, self._drivers[joint]] @ self._constant[joint]
                local[joint] = inverse(world[parent]) @ world[joint]
            else:
                world[joint] = world[parent] @ rig.turns[joint]
        place = motion.positions[:, LEGS[0]].mean(1) / self.metres + (0, self._lift, 0)
        place = place + rotate(motion.world[:, 0], self._from_hips)
        parent = rig.parents[self._carrier]
        shift = (
            (place - (self._places[parent] if parent >= 0 else 0)) @ world[parent] / self.scene.scales[self._carrier]
        )
        nodes = self.scene.nodes
        return [nodes[joint] for joint in local], np.stack(list(local.values()), 1), {nodes[self._carrier]: shift}

    def finger_tracks(self, motion: Motion) -> FingerTracks:
        """A finger that stands for several, as a mitten's does, follows the middle one or the first of them."""
        rig, (keys, poses), local = self.scene.rig, keyed(motion.fingers), {}
        for side, hand in self._hands.items():
            wanted = hand.palm_constant @ bone_turns(poses[:, side]) @ inverse(hand.constants)
            drivers = {hand.sources[finger, bone]: (finger, bone) for finger in _LEADING_LAST for bone in (2, 1, 0)}
            within = {hand.palm: np.eye(3)}
            for joint in hand.joints(rig):
                above = within[rig.parents[joint]]
                if joint in drivers and joint not in self._fixed:
                    local[joint] = inverse(above) @ wanted[:, *drivers[joint]]
                within[joint] = above @ local.get(joint, rig.turns[joint])
        turns = np.stack([*local.values()], 1) if local else np.zeros((len(keys), 0, 3, 3))
        return FingerTracks([self.scene.nodes[joint] for joint in local], keys, turns)

    def glb(self, animations: Sequence[Animation]) -> bytes:
        """The user's file, with these animations in place of its own. Further figures are mannequins."""
        gltf = Gltf(deepcopy(self.scene.gltf.document), bytearray(self.scene.gltf.buffer))
        gltf.document.pop("animations", None)
        drop_setting(gltf)
        floor = float(self._lift) if abs(self._lift) * self.metres > _OTHER_ANKLE_M else 0.0
        setting = Setting(gltf, animations, None, scale=[1 / self.metres] * 3, translation=[0.0, floor, 0.0])
        for animation in animations:
            own = channels_of(self.tracks(animation.motion), self.finger_tracks(animation.motion))
            animate(gltf, animation, [*own, *setting.channels(animation)])
        return gltf.packed()

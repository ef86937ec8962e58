"""A motion on the user's own rigged humanoid."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy.sparse import csr_array
from scipy.spatial.transform import Rotation

from lamogen.generator.body.hands import held_keys
from lamogen.generator.body.loops import closed
from lamogen.generator.body.motion import Motion
from lamogen.generator.errors import UserError
from lamogen.generator.formats.animation import Animation
from lamogen.generator.formats.gltf.container import HAD_SHAPES, Gltf
from lamogen.generator.formats.gltf.nodes import Nodes
from lamogen.generator.formats.gltf.setting import Setting, drop_setting
from lamogen.generator.formats.gltf.surfaces import finish_of, picture_of, surfaces_of
from lamogen.generator.formats.gltf.tracks import animate
from lamogen.generator.formats.gltf.vrm import declare_bones
from lamogen.generator.render.costumes import Costume, Piece
from lamogen.generator.retarget.capture import Capture
from lamogen.generator.retarget.character import Character, Flesh
from lamogen.generator.retarget.humanoid import BoneMap
from lamogen.generator.retarget.touches import carried
from lamogen.generator.rotations import inverse, rotate

_KTX2 = "KHR_texture_basisu"


class Rigged:
    def __init__(self, gltf: Gltf, bones: BoneMap | None = None) -> None:
        self.gltf, self.nodes = gltf, Nodes(gltf)
        surfaces, rig = list(surfaces_of(self.nodes, self.nodes.rest)), self.nodes.rig
        if not surfaces and not rig.bones:
            raise UserError("it has no skeleton and no mesh; rig it first")
        skinned = any(each.skinned for each in surfaces)
        # A helmet is part of the head. Anything else that is only hung on a bone is not of the body.
        own = [
            each
            for each in surfaces
            if each.skinned or not skinned or "head" in rig.names[rig.parents[each.joint]].lower()
        ]
        owners = [np.take_along_axis(each.joints, each.weights.argmax(1)[:, None], 1)[:, 0] for each in own]
        flesh = Flesh(
            np.vstack([np.zeros((0, 3)), *(each.vertices for each in own)]), np.hstack([np.zeros(0, int), *owners])
        )
        self.character = Character(rig, flesh, bones)
        if bones:
            declare_bones(gltf, {name: rig.names[joint] for name, joint in self.character.body.joints.items()})

    @property
    def has_shapes(self) -> bool:
        """Blend shapes, or an FBX's mark of those that it had."""
        meshes = self.gltf.document.get("meshes", ())
        return any(each.get("extras") == HAD_SHAPES or "targets" in each["primitives"][0] for each in meshes)

    def wearing(self, animation: Animation) -> Animation:
        """With its first figure fitted to the rig, and what that holds moved with it."""
        motion = self.character.fitted(animation.motion, animation.props, [*animation.others.values()])
        return replace(
            animation, motion=motion, props=carried(animation.props, animation.motion, motion, self.character.physique)
        )

    def _animatable(self) -> Gltf:
        """A node that is stored as a matrix cannot be animated."""
        gltf = self.gltf.copy()
        for node, transform in zip(self.nodes.nodes, self.nodes.transforms, strict=True):
            if gltf.document["nodes"][node].pop("matrix", None):
                gltf.document["nodes"][node] |= {path: values[0].tolist() for path, values in transform.items()}
        drop_setting(gltf)
        return gltf

    def animated(self, animations: Sequence[Animation]) -> Gltf:
        """The user's file, with these animations before its own. Further figures are mannequins."""
        gltf, own = self._animatable(), self.character
        turn = Rotation.from_matrix(own.turn).as_quat().tolist()
        setting = Setting(
            gltf, animations, None, scale=[1 / own.metres] * 3, rotation=turn, translation=own.origin.tolist()
        )
        for animation, worn in zip(animations, map(self.wearing, animations), strict=True):
            animate(gltf, animation, [*self.nodes.channels(own.tracks(closed(worn.motion))), *setting.channels(worn)])
        every = gltf.document.get("animations", [])
        every[:] = every[-len(animations) :] + every[: -len(animations)]
        return gltf

    def for_the_page(self) -> Gltf:
        """With no animations, and with no pictures if they need a decoder that the page lacks."""
        gltf = self._animatable()
        gltf.document.pop("animations", None)
        if _KTX2 in gltf.document.get("extensionsRequired", ()):
            gltf.document["extensionsRequired"].remove(_KTX2)
            gltf.document["materials"] = [{"pbrMetallicRoughness": {"metallicFactor": 0}}] * len(
                gltf.document["materials"]
            )
        return gltf

    def costume(self, motion: Motion) -> Costume:
        """For a film of a motion that has been fitted, in the skeleton's world."""
        own, (rest_turns, rest_places) = self.character, self.nodes.rig.rest
        turns, shifts = (list(each[:, None]) for each in (own.rig.turns, own.rig.offsets))
        for joint, turned, shifted, keys in own.tracks(motion):
            turns[joint] = turned if keys is None else turned[held_keys(keys, len(motion))]
            shifts[joint] = shifts[joint] if shifted is None else shifted
        surfaces = list(surfaces_of(self.nodes, self.nodes.rest))
        blends = [
            csr_array(
                (each.weights.ravel(), each.joints.ravel(), each.joints.shape[1] * np.arange(len(each.joints) + 1)),
                (len(each.joints), len(turns)),
            )
            for each in surfaces
        ]

        def posed(frame: int) -> Iterator[tuple[np.ndarray, np.ndarray | None]]:
            now = ([each[min(frame, len(each) - 1)][None] for each in tracks] for tracks in (turns, shifts))
            (world,), (places,) = Capture(own.rig, next(now), next(now), 1, 1).posed()
            moves = own.turn.T @ world @ inverse(rest_turns)
            places = (places - own.origin) @ own.turn - rotate(moves, rest_places)
            for surface, blend in zip(surfaces, blends, strict=True):
                turned = (blend @ moves.reshape(-1, 9)).reshape(-1, 3, 3)
                normals = None if surface.normals is None else rotate(turned, surface.normals)
                yield own.metres * (rotate(turned, surface.vertices) + blend @ places), normals

        pieces = [
            Piece(
                each.faces,
                finish_of(self.gltf, each.material).get("baseColorFactor", (1, 1, 1))[:3],
                each.uvs,
                picture_of(self.gltf, each.material),
            )
            for each in surfaces
        ]
        return Costume(pieces, posed, own.physique.height_m)

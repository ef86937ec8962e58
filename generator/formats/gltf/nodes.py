"""A document's nodes as a rig, and its animations as captures."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from lamogen.generator.errors import UserError
from lamogen.generator.formats.gltf.container import PATHS, Gltf
from lamogen.generator.formats.gltf.keys import keys_of, rate_of
from lamogen.generator.formats.gltf.setting import setting_nodes
from lamogen.generator.formats.gltf.tracks import Channel
from lamogen.generator.formats.gltf.vrm import declared_bones
from lamogen.generator.limits import MAX_JOINTS, check_length
from lamogen.generator.retarget.capture import Capture, Rig, rigid, turns_in
from lamogen.generator.retarget.character import Track
from lamogen.generator.rotations import to_quaternions

Transform = dict[str, np.ndarray]
"""(T, N) for each of `PATHS`, or (1, N)."""
_UNMOVED = {"translation": (0, 0, 0), "rotation": (0, 0, 0, 1), "scale": (1, 1, 1)}
_ASKEW, _POSED = 0.7, 0.05
"""A bone that is turned by more than about this many radians from how it was bound is posed."""


def transform_of(node: dict[str, Any]) -> Transform:
    if "matrix" not in node:
        return {path: np.array([node.get(path, usual)], float) for path, usual in _UNMOVED.items()}
    matrix = np.array(node["matrix"], float).reshape(1, 4, 4).swapaxes(1, 2)
    turn = turns_in(matrix[:, :3, :3])
    scale = (turn * matrix[:, :3, :3]).sum(1)
    return {"translation": matrix[:, :3, 3], "rotation": Rotation.from_matrix(turn).as_quat(), "scale": scale}


def _matrices(own: Transform) -> np.ndarray:
    matrices = np.tile(np.eye(4), (max(map(len, own.values())), 1, 1))
    matrices[:, :3, :3] = Rotation.from_quat(own["rotation"]).as_matrix() * own["scale"][:, None]
    matrices[:, :3, 3] = own["translation"]
    return matrices


def _in_order(gltf: Gltf, left_out: set[int]) -> tuple[list[int], list[int]]:
    """The nodes, each after its parent, and the place of each one's parent among them."""
    nodes = gltf.document.get("nodes", [])
    if len(nodes) > MAX_JOINTS:
        raise UserError(f"it has more than {MAX_JOINTS} nodes")
    parent_of = {child: index for index, node in enumerate(nodes) for child in node.get("children", ())}
    order = sorted({*range(len(nodes))} - {*parent_of} - left_out)
    for index in order:
        order += [child for child in nodes[index].get("children", ()) if parent_of[child] == index][: len(nodes)]
        if len(order) > len(nodes):
            raise UserError("its nodes do not form a tree")
    if not order:
        raise UserError("it has no skeleton")
    places = {node: at for at, node in enumerate(order)}
    return order, [places.get(parent_of.get(node, -1), -1) for node in order]


class Nodes:
    def __init__(self, gltf: Gltf, whole: bool = False) -> None:
        """An export's things and further figures are left out, unless it is to be `whole`."""
        self.gltf = gltf
        self.nodes, self.parents = _in_order(gltf, set() if whole else setting_nodes(gltf))
        """The file's node of each of the rig's joints, and each joint's parent."""
        self.joint = {node: joint for joint, node in enumerate(self.nodes)}
        self.transforms = [transform_of(gltf.document["nodes"][node]) for node in self.nodes]
        self._locals = [_matrices(own) for own in self.transforms]

    def _worlds(self, locals_: Sequence[np.ndarray]) -> list[np.ndarray]:
        worlds: list[np.ndarray] = []
        for own, parent in zip(locals_, self.parents, strict=True):
            worlds.append(worlds[parent] @ own if parent >= 0 else own)
        return worlds

    def unbinds(self, skin: dict[str, Any]) -> np.ndarray:
        """(N, 4, 4) from its meshes to each of its joints."""
        if "inverseBindMatrices" not in skin:
            return np.tile(np.eye(4), (len(skin["joints"]), 1, 1))
        return self.gltf.array(skin["inverseBindMatrices"]).reshape(-1, 4, 4).swapaxes(1, 2)

    @cached_property
    def shown(self) -> np.ndarray:
        """(J, 4, 4) in the world, as the nodes stand with no animation."""
        return np.concatenate(self._worlds(self._locals))

    @cached_property
    def _bound(self) -> dict[int, np.ndarray]:
        """Of a file that was saved in some pose, each bone in its parent's frame as it was when the mesh was bound."""
        found, firsts = {}, set()
        for skin in (each for each in self.gltf.document.get("skins", ()) if "inverseBindMatrices" in each):
            unbinds = {
                self.joint.get(node, -2): own for node, own in zip(skin["joints"], self.unbinds(skin), strict=False)
            }
            sound = {joint: own for joint, own in unbinds.items() if joint >= 0 and abs(np.linalg.det(own)) > 1e-30}
            for joint, own in sound.items():
                above = sound.get(
                    parent := self.parents[joint], np.linalg.pinv(self.shown[parent]) if parent >= 0 else np.eye(4)
                )
                # The first bone's is of use only if the mesh was bound with the file's own up and scale.
                if parent in sound or abs((self.shown[joint] @ own)[:3, 1] - (0, 1, 0)).max() < _ASKEW:
                    found[joint] = (above @ np.linalg.inv(own))[None]
                    firsts |= {joint} if parent not in sound else set()
        pairs = np.array([(own[0], self._locals[joint][0]) for joint, own in found.items()]).reshape(-1, 2, 4, 4)
        sizes = np.linalg.norm(pairs[..., :3, 3], axis=2)
        # Some files have matrices that belong to no pose of their skeleton.
        alike = (
            np.isclose(sizes[:, 0], sizes[:, 1], rtol=0.05, atol=0.01 * sizes.max(initial=0)).mean() > 0.8
            if found
            else False
        )
        inner = pairs[[joint not in firsts for joint in found]]  # To be turned as a whole is not to be posed.
        posed = alike and (abs(np.diff(turns_in(inner[..., :3, :3]), axis=1)).max((1, 2, 3)) > _POSED).any()
        return found if posed else {}

    @cached_property
    def rest(self) -> np.ndarray:
        """(J, 4, 4) in the world, as it was modelled."""
        locals_ = [self._bound.get(joint, own) for joint, own in enumerate(self._locals)]
        return np.concatenate(self._worlds(locals_)) if self._bound else self.shown

    @cached_property
    def rig(self) -> Rig:
        document, (turns, shifts) = self.gltf.document, rigid(self.parents, list(self.rest[:, None]))
        names = [str(document["nodes"][node].get("name") or f"node {node}") for node in self.nodes]
        bones = {
            self.joint[node] for skin in document.get("skins", ()) for node in skin["joints"] if node in self.joint
        }
        declared = {name: self.joint[node] for name, node in declared_bones(document).items() if node in self.joint}
        return Rig(names, self.parents, np.concatenate(shifts), np.concatenate(turns), frozenset(bones), declared, True)

    @cached_property
    def clips(self) -> dict[str, dict[str, Any]]:
        """The animations that move a node, by name."""
        found: dict[str, dict[str, Any]] = {}
        for number, own in enumerate(self.gltf.document.get("animations", ()), 1):
            name, targets = str(own.get("name") or f"animation {number}"), (each["target"] for each in own["channels"])
            if any(each["path"] in PATHS and each.get("node") in self.joint for each in targets):
                found[f"{name} {number}" if name in found else name] = own
        return found

    def clip_named(self, name: str | None) -> str:
        """The first, or the one with this name, in any case and with or without its armature's: "Rig|Walk"."""
        if not self.clips:
            raise UserError("it has no animation; to put a motion on a rigged model, give that model as the rig")
        loosely = (
            own for own in self.clips if name is None or name.lower() in (own.lower(), own.lower().rpartition("|")[2])
        )
        if not (found := name if name in self.clips else next(loosely, "")):
            raise UserError(f"it has no animation {str(name)[:80]!r}; it has {', '.join(self.clips)}")
        return found

    def notes(self, clip: str) -> dict[str, Any]:
        return own if isinstance(own := self.clips[clip].get("extras"), dict) else {}

    def moving(self, clip: str) -> tuple[dict[int, Transform], int, float]:
        """What an animation sets of each joint, at each of its frames; how many those are, and their rate."""
        keys = [each for each in keys_of(self.gltf, self.clips[clip]) if each.node in self.joint]
        first_s, last_s = min(each.times_s[0] for each in keys), max(each.times_s[-1] for each in keys)
        fps = float(self.notes(clip).get("fps") or rate_of(keys))
        check_length(frames := round((last_s - first_s) * fps) + 1, fps, len(self.nodes))
        clock, found = first_s + np.arange(frames) / fps, dict[int, Transform]()
        for each in keys:
            found.setdefault(self.joint[each.node], {})[each.path] = each.at(clock)
        return found, frames, fps

    def capture(self, name: str | None = None) -> Capture:
        moving, frames, fps = self.moving(self.clip_named(name))
        locals_ = [
            _matrices(self.transforms[joint] | moving[joint]) if joint in moving else own
            for joint, own in enumerate(self._locals)
        ]
        return Capture(self.rig, *rigid(self.parents, self._worlds(locals_)), frames, fps)

    def channels(self, tracks: Sequence[Track]) -> Iterator[Channel]:
        """A bone that has no track, and that the file has posed, is put back to its rest."""
        rig, turns = self.rig, self.rig.rest[0]
        unposed = (Track(joint, rig.turns[[joint]]) for joint in self._bound.keys() - {each.joint for each in tracks})
        # What a rigid joint leaves out of its node's matrix: the scale, and any mirroring.
        leftovers = np.concatenate([turns.swapaxes(1, 2) @ self.rest[:, :3, :3], np.eye(3)[None]])
        for joint, own, shifts, keys in (*tracks, *unposed):
            undone = np.linalg.pinv(leftovers[self.parents[joint]])
            turned = (
                undone @ own @ (leftovers[joint] / np.where((scale := self.transforms[joint]["scale"]) == 0, 1, scale))
            )
            yield Channel(self.nodes[joint], "rotation", to_quaternions(turns_in(turned)[:, None])[:, 0], keys)
            if shifts is not None or joint in self._bound:
                yield Channel(
                    self.nodes[joint], "translation", (rig.offsets[[joint]] if shifts is None else shifts) @ undone.T
                )

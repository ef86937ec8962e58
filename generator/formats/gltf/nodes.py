"""A glTF file's nodes as a rig, and its animations as captures."""

from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from lamogen.generator.errors import UserError
from lamogen.generator.formats.gltf.container import Gltf
from lamogen.generator.formats.gltf.setting import setting_nodes
from lamogen.generator.limits import MAX_JOINTS, check_length, check_size, tidy_fps
from lamogen.generator.retarget.capture import Capture, Rig
from lamogen.generator.signals import sample

_SPARSE_FPS = 30


class Scene:
    def __init__(self, gltf: Gltf) -> None:
        self.gltf, nodes = gltf, gltf.document.get("nodes", [])
        if len(nodes) > MAX_JOINTS:
            raise UserError(f"it has more than {MAX_JOINTS} nodes")
        parent_of = {child: index for index, node in enumerate(nodes) for child in node.get("children", ())}
        self.nodes = sorted({*range(len(nodes))} - {*parent_of} - setting_nodes(gltf))
        """The file's node of each of the rig's joints. An export's things and further figures are left out."""
        for index in self.nodes:
            self.nodes += [child for child in nodes[index].get("children", ()) if parent_of[child] == index][
                : len(nodes)
            ]
            if len(self.nodes) > len(nodes):
                raise UserError("its nodes do not form a tree")
        if not self.nodes:
            raise UserError("it has no skeleton")
        self.joint = {node: joint for joint, node in enumerate(self.nodes)}
        parents = [self.joint.get(parent_of.get(node, -1), -1) for node in self.nodes]
        shifts, turns, scales = map(np.array, zip(*(_transform(nodes[node]) for node in self.nodes), strict=True))
        self.scales = np.ones(len(parents))
        """What the nodes above each joint scale its translation by."""
        for joint, parent in enumerate(parents):
            self.scales[joint] = self.scales[parent] * scales[parent] if parent >= 0 else 1
        names = [str(nodes[node].get("name", "")) for node in self.nodes]
        self.rig = Rig(names, parents, shifts * self.scales[:, None], turns)

    def capture(self, name: str | None = None) -> Capture:
        """The first animation, or the one with this name, which may leave out an armature's: "Rig|Walk"."""
        animations = [(str(each.get("name", "")), each) for each in self.gltf.document.get("animations", ())]
        if not animations:
            raise UserError("it has no animation; to put a motion on a rigged model, give that model as the rig")
        named = (each for own, each in animations if name in (None, own, own.rpartition("|")[2]))
        if not (animation := next(named, None)):
            raise UserError(f"it has no animation {name!r}; it has {', '.join(own for own, _ in animations)}")
        channels, numbers = [], 0
        for channel in animation["channels"]:
            target, sampler = channel["target"], animation["samplers"][channel["sampler"]]
            if target["path"] in ("rotation", "translation") and target.get("node") in self.joint:
                values = self.gltf.array(sampler["output"])
                check_size(4 * (numbers := numbers + values.size))
                values = values[1::3] if sampler.get("interpolation") == "CUBICSPLINE" else values
                channels.append((self.joint[target["node"]], self.gltf.array(sampler["input"])[:, 0], values))
        if not channels:
            raise UserError("its animation moves no joint")
        densest = max((times for _, times, _ in channels), key=len)
        first_s, last_s = min(times[0] for _, times, _ in channels), max(times[-1] for _, times, _ in channels)
        gaps = np.diff(densest)
        even = len(gaps) > 1 and gaps.min() > 0 and gaps.std() < 0.02 * gaps.mean() and gaps.mean() < 0.2
        fps = tidy_fps(1 / gaps.mean()) if even else _SPARSE_FPS
        frames = round((last_s - first_s) * fps) + 1
        check_length(frames, fps, len(self.nodes))
        clock = first_s + np.arange(frames) / fps
        turns, shifts = list(self.rig.turns[:, None]), list(self.rig.offsets[:, None])
        for joint, times, values in channels:
            if values.shape[1] == 3:
                shifts[joint] = sample(clock, times, values) * self.scales[joint]
            else:
                values[1:] *= np.cumprod(np.where((values[1:] * values[:-1]).sum(1) < 0, -1, 1))[:, None]
                turns[joint] = Rotation.from_quat(sample(clock, times, values)).as_matrix()
        return Capture(self.rig, turns, shifts, frames, fps)


def _transform(node: dict[str, Any]) -> tuple[np.ndarray, np.ndarray, float]:
    if "matrix" in node:
        matrix = np.array(node["matrix"], float).reshape(4, 4).T
        scale = float(np.cbrt(np.linalg.det(matrix[:3, :3]))) or 1.0
        return matrix[:3, 3], matrix[:3, :3] / scale, scale
    turn = Rotation.from_quat(node.get("rotation", (0, 0, 0, 1))).as_matrix()
    return np.array(node.get("translation", (0, 0, 0)), float), turn, float(np.mean(node.get("scale", 1)))

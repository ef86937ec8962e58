"""What a file shows around its first figure: the further figures and the things."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any

import numpy as np

from lamogen.generator.body.hands import with_fingers
from lamogen.generator.body.loops import closed
from lamogen.generator.formats.animation import Animation
from lamogen.generator.formats.gltf.container import SETTING, Gltf
from lamogen.generator.formats.gltf.skins import Skins, figure_channels, root_of
from lamogen.generator.formats.gltf.tracks import Channel, rotations
from lamogen.generator.render.colours import linear
from lamogen.generator.render.meshes import mesh_of
from lamogen.generator.rotations import to_quaternions
from lamogen.generator.scene.props import Prop


def setting_nodes(gltf: Gltf) -> set[int]:
    """Those that a `Setting` added to a file."""
    nodes, found = gltf.document.get("nodes", []), set[int]()
    waiting = [at for at, node in enumerate(nodes) if node.get("extras") == SETTING]
    while waiting:
        if (at := waiting.pop()) not in found:
            found.add(at)
            waiting += nodes[at].get("children", ())
    return found


def drop_setting(gltf: Gltf) -> None:
    """Take out that of an earlier export, if it is still the last of the file's nodes."""
    document, dropped = gltf.document, setting_nodes(gltf)
    if not dropped or min(dropped) + len(dropped) != len(document["nodes"]):
        return
    del document["nodes"][min(dropped) :]
    while document.get("skins") and dropped.issuperset(document["skins"][-1]["joints"]):
        document["skins"].pop()
    for at, own in enumerate(document.get("animations", ())):
        channels = [each for each in own["channels"] if each["target"].get("node") not in dropped]
        document["animations"][at] = own | {"channels": channels}
    for scene in document.get("scenes", ()):
        scene["nodes"] = [node for node in scene.get("nodes", ()) if node not in dropped]


def _likeness(prop: Prop) -> Hashable:
    return prop.name, prop.colour, *((shape, *centre, *size) for shape, centre, size in prop.solids)


class Setting:
    """Animations share a figure of one name, and a thing of one name and shape."""

    def __init__(self, gltf: Gltf, animations: Sequence[Animation], skins: Skins | None, **placing: Any) -> None:
        """`placing` takes metres to the file's own world: a node's scale, rotation and translation."""
        self._gltf, self._shared = gltf, len(animations) > 1
        self._figures: dict[str, tuple[int, int]] = {}
        self._props: dict[Hashable, int] = {}
        bodies = []
        for animation in animations:
            for name, motion in animation.others.items():
                if name not in self._figures:
                    skins = skins or Skins(gltf, "smpl")
                    pelvis, armature, body = skins.add(with_fingers(motion.skeleton), len(self._figures) + 1, name)
                    self._figures[name] = pelvis, armature
                    gltf.document["nodes"][body]["extras"] = SETTING
                    bodies.append(body)
            for prop in animation.props:
                if _likeness(prop) not in self._props:
                    self._props[_likeness(prop)] = self._add(prop)
        if children := [*(armature for _, armature in self._figures.values()), *self._props.values()]:
            gltf.show(gltf.append("nodes", name="Setting", children=children, extras=SETTING, **placing), *bodies)

    def _add(self, prop: Prop) -> int:
        gltf, (vertices, normals, faces) = self._gltf, mesh_of(prop)
        primitive = {
            "attributes": gltf.surface(vertices, normals),
            "indices": gltf.triangles(faces.astype(np.uint32)),
            "material": gltf.material(prop.name, linear(prop.colour)),
        }
        return gltf.append(
            "nodes",
            name=prop.name,
            mesh=gltf.append("meshes", name=prop.name, primitives=[primitive]),
            translation=prop.places[0].tolist(),
            rotation=to_quaternions(prop.turns[:1])[0, 0].tolist(),
        )

    def channels(self, animation: Animation) -> Iterator[Channel]:
        """Among several animations, each places all that it has, and scales the rest to nothing."""
        for name, motion in animation.others.items():
            yield from figure_channels(closed(motion), self._figures[name][0])
        present = {self._props[_likeness(prop)]: prop for prop in animation.props}
        for node, prop in present.items():
            if prop.moves or self._shared:
                yield from (*rotations([node], prop.turns[:, None]), Channel(node, "translation", prop.places))
        if self._shared:
            shown = {node: node in present for node in self._props.values()}
            shown |= {root_of(pelvis): name in animation.others for name, (pelvis, _) in self._figures.items()}
            yield from (Channel(node, "scale", np.full((1, 3), float(is_shown))) for node, is_shown in shown.items())

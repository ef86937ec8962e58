"""What moves on the stage, packed for the page: a figure's joints, and a thing's place."""

from base64 import b64encode
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from lamogen.generator.body.hands import FINGERED
from lamogen.generator.body.loops import closed
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import NAMES, PARENTS
from lamogen.generator.formats.gltf.rigged import Rigged
from lamogen.generator.formats.gltf.skins import figure_channels
from lamogen.generator.formats.gltf.tracks import Channel
from lamogen.generator.rotations import to_quaternions
from lamogen.generator.scene.props import Prop

View = dict[str, Any]


def _packed(values: np.ndarray, kind: str = "<f4") -> str:
    return b64encode(values.astype(kind).tobytes()).decode()


def _packed_turns(quaternions: np.ndarray) -> str:
    """As 16-bit integers."""
    return _packed(np.rint(quaternions * 32767), "<i2")


def _table(channels: Sequence[Channel], rows: int) -> np.ndarray:
    columns = [np.broadcast_to(each.values, (rows, each.values.shape[1])) for each in channels]
    return np.stack(columns, 1) if columns else np.zeros(0)


def _joint_nodes(rig: Rigged | None) -> Sequence[int]:
    return [rig.nodes.nodes[joint] for joint in rig.character.body.sources] if rig else range(len(NAMES))


def _sticks(rig: Rigged | None, fingers: Sequence[int]) -> list[tuple[int, int, bool, str]]:
    """The two nodes of each bone that is drawn, whether it is a finger's, and its side."""
    nodes = _joint_nodes(rig)
    above = {
        node: rig.nodes.nodes[rig.nodes.parents[rig.nodes.joint[node]]] if rig else FINGERED.parents[node]
        for node in fingers
    }
    body = (
        (nodes[parent], nodes[joint], False, NAMES[joint].rpartition("_")[0])
        for joint, parent in enumerate(PARENTS)
        if joint
    )
    return [
        *(each for each in body if each[0] != each[1]),
        *((parent, node, True, "") for node, parent in above.items()),
    ]


def clip_view(motion: Motion, rig: Rigged | None = None) -> View:
    """The nodes of the body's GLB that move. The fingers are apart, since they are keyed only where they move.

    With a rig, the motion is one that has been fitted to it.
    """
    motion, own = closed(motion), rig and rig.character
    channels = list(
        rig.nodes.channels(rig.character.tracks(motion)) if rig else figure_channels(motion, 0, rooted=False)
    )
    turned, shifted = (
        [each for each in channels if each.path == path and each.keys is None] for path in ("rotation", "translation")
    )
    fingers = [each for each in channels if each.keys is not None and each.path == "rotation"]
    keys = next((each.keys.tolist() for each in fingers if each.keys is not None), [0])
    back = Rotation.from_matrix(own.turn.T if own else np.eye(3))
    return {
        "fps": motion.fps,
        "frames": len(motion),
        "nodes": [each.node for each in turned],
        "turns": _packed_turns(_table(turned, len(motion))),
        "carriers": [each.node for each in shifted],
        "shifts": _packed(_table(shifted, len(motion))),
        "pelvis": _packed(motion.root),
        "frame": {
            "scale": own.metres if own else 1,
            "turn": back.as_quat().tolist(),
            "lift": -own.origin[1] * own.metres if own else 0,
        },
        "joints": dict(zip(NAMES, _joint_nodes(rig), strict=True)),
        "sticks": _sticks(rig, [each.node for each in fingers]),
        "fingers": {
            "nodes": [each.node for each in fingers],
            "keys": keys,
            "turns": _packed_turns(_table(fingers, len(keys))),
        },
    }


def flight_view(prop: Prop) -> View:
    """Keyed at the first frame and at each in which it has moved, so a thing at rest costs nothing."""
    poses = np.hstack([prop.places, prop.turns.reshape(-1, 9)]).round(4)
    keys = np.flatnonzero(np.r_[True, (poses[1:] != poses[:-1]).any(1)])
    return {
        "keys": keys.tolist(),
        "places": _packed(prop.places[keys]),
        "turns": _packed_turns(to_quaternions(prop.turns[keys])),
    }

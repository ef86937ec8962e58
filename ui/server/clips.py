"""What moves on the stage, packed for the page: a figure's joints, and a thing's place."""

from base64 import b64encode
from typing import Any

import numpy as np

from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import NAMES
from lamogen.generator.formats.gltf.mannequin import finger_tracks
from lamogen.generator.formats.gltf.rigged import Rigged
from lamogen.generator.rotations import to_quaternions
from lamogen.generator.scene.props import Prop

View = dict[str, Any]


def _packed(values: np.ndarray, kind: str = "<f4") -> str:
    return b64encode(values.astype(kind).tobytes()).decode()


def _packed_turns(turns: np.ndarray) -> str:
    """As quaternions of 16-bit integers."""
    return _packed(np.rint(to_quaternions(turns) * 32767), "<i2") if turns.size else ""


def clip_view(motion: Motion, rig: Rigged | None = None) -> View:
    """The nodes of the body's GLB that move. The fingers are apart, since they are keyed only where they move."""
    nodes, turns, shifts = rig.tracks(motion) if rig else (list(range(len(NAMES))), motion.rotations, {0: motion.root})
    ((carrier, shift),) = shifts.items()
    fingers = (rig.finger_tracks if rig else finger_tracks)(motion)
    return {
        "fps": motion.fps,
        "frames": len(motion),
        "nodes": nodes,
        "turns": _packed_turns(turns),
        "carrier": carrier,
        "shifts": _packed(shift),
        "pelvis": _packed(motion.root),
        "scale": rig.metres if rig else 1,
        "fingers": {"nodes": fingers.nodes, "keys": fingers.keys.tolist(), "turns": _packed_turns(fingers.turns)},
    }


def flight_view(prop: Prop) -> View:
    """Keyed at the first frame and at each in which it has moved, so a thing at rest costs nothing."""
    poses = np.hstack([prop.places, prop.turns.reshape(-1, 9)]).round(4)
    keys = np.flatnonzero(np.r_[True, (poses[1:] != poses[:-1]).any(1)])
    return {"keys": keys.tolist(), "places": _packed(prop.places[keys]), "turns": _packed_turns(prop.turns[keys])}

"""A motion as CSV: time, the pelvis's path, foot contacts, LingoMotion's angles and the fingers' curls."""

import io

import numpy as np

from lamogen.generator.body.angles import CHANNELS, angles_of
from lamogen.generator.body.contacts import planted
from lamogen.generator.body.hands import FINGERS, curls_deg, held_keys, keyed
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import SIDES


def csv_bytes(motion: Motion) -> bytes:
    times = np.arange(len(motion)) / motion.fps
    names = ["time_s", "pelvis_x_m", "pelvis_y_m", "pelvis_z_m", "heading_left_deg", "left_contact", "right_contact"]
    keys, poses = keyed(motion.fingers)
    angles = np.hstack([angles_of(motion), curls_deg(poses).reshape(len(keys), -1)[held_keys(keys, len(motion))]])
    table = np.column_stack([times, motion.root, np.degrees(motion.heading), planted(motion), angles])
    curls = [f"{side}_{finger}_curl" for side in SIDES for finger in FINGERS]
    header = ",".join([*names, *(f"{name}_deg" for name in (*CHANNELS, *curls))])
    np.savetxt(buffer := io.BytesIO(), table.round(4) + 0.0, "%.10g", ",", header=header, comments="")
    return buffer.getvalue()

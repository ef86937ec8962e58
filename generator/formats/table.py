"""A motion as CSV: time, the pelvis's path, foot contacts and LingoMotion's angles."""

import io

import numpy as np

from lamogen.generator.body.angles import CHANNELS, angles_of
from lamogen.generator.body.contacts import planted
from lamogen.generator.body.motion import Motion


def csv_bytes(motion: Motion) -> bytes:
    times = np.arange(len(motion)) / motion.fps
    names = ["time_s", "pelvis_x_m", "pelvis_y_m", "pelvis_z_m", "heading_left_deg", "left_contact", "right_contact"]
    table = np.column_stack([times, motion.root, np.degrees(motion.heading), planted(motion), angles_of(motion)])
    header = ",".join([*names, *(f"{name}_deg" for name in CHANNELS)])
    np.savetxt(buffer := io.BytesIO(), table.round(4) + 0.0, "%.10g", ",", header=header, comments="")
    return buffer.getvalue()

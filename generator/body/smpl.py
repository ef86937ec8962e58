"""The user's own SMPL or SMPL-X body, as the figure."""

import contextlib
import io
from functools import cache
from pathlib import Path

import numpy as np

from lamogen.generator.body.figure import Figure, strongest_four
from lamogen.generator.body.hands import FINGER_NAMES, FINGERED
from lamogen.generator.body.skeleton import NAMES
from lamogen.generator.errors import UserError
from lamogen.generator.limits import reading

_NEEDED = ("v_template", "f", "weights", "J_regressor", "kintree_table", "shapedirs", "posedirs")


@cache
def smpl_figure(path: Path) -> Figure:
    """Its limbs are fitted to the skeleton's, so that the feet stay on the floor."""
    try:
        import smplx
        from smplx.lbs import vertices2joints
        from smplx.utils import Struct
    except ImportError:
        raise UserError("LAMOGEN_BODY needs the smplx extra. In the clone: uv sync --extra smplx") from None
    import trimesh

    with reading(path):
        if path.suffix.lower() != ".npz":
            raise UserError("LAMOGEN_BODY must be an .npz model, as a .pkl could run code when it is opened")
        with np.load(path, allow_pickle=False) as file, contextlib.redirect_stdout(io.StringIO()):
            model = smplx.SMPL(str(path), data_struct=Struct(**{key: file[key] for key in _NEEDED}))
    joints = vertices2joints(model.J_regressor, model.v_template[None])[0].numpy()
    weights = model.lbs_weights.numpy().astype(float)
    # SMPL-H's and SMPL-X's last joints are the fingers. SMPL has none, and its hands stay as they are modelled.
    count = weights.shape[1]
    kept = [*range(len(NAMES)), *(range(count - len(FINGER_NAMES), count) if count >= len(FINGERED.names) else ())]
    for joint in sorted({*range(count)} - {*kept}, reverse=True):
        weights[:, int(model.parents[joint])] += weights[:, joint]
    weights = weights[:, kept]
    # The hips and the pelvis lie differently in SMPL, so the trunk moves as one piece with the hips.
    shifts = FINGERED.rest_m[: len(kept)] - joints[kept]
    shifts[:3] = shifts[1:3].mean(0)
    vertices, faces = model.v_template.numpy() + weights @ shifts, model.faces.astype(np.uint32)
    normals = trimesh.Trimesh(vertices, faces, process=False).vertex_normals
    return Figure(vertices, np.array(normals), {"skin": faces}, *strongest_four(weights), "The user's own SMPL model.")

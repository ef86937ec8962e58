"""Reading an FBX in a process of its own, since a fault in ufbx's young Python binding would end ours."""

import subprocess
import sys
from pathlib import Path

from lamogen.generator.errors import UserError
from lamogen.generator.formats.gltf.container import Gltf
from lamogen.generator.formats.gltf.reading import parsed
from lamogen.generator.jobs import job
from lamogen.generator.limits import check_size

REFUSED = 3
"""The status with which it ends after it has printed a cause."""
_LOADED_GROWTH, _PATIENCE_S = 30, 300


def read_fbx(path: Path, meshes: bool = True) -> Gltf:
    """Without `meshes`, it has only nodes and animations."""
    job().reserve(_LOADED_GROWTH * path.stat().st_size)
    command = [sys.executable, "-P", "-m", f"{__package__}.conversion", str(path.absolute()), *["meshes"] * meshes]
    done = subprocess.run(command, capture_output=True, timeout=_PATIENCE_S, check=False)
    if done.returncode:
        raise UserError(done.stdout.decode() if done.returncode == REFUSED else "it is truncated or damaged")
    check_size(len(done.stdout))
    return parsed(done.stdout, path, meshes)

"""Read and write motion files. The extension picks the format."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lamogen.generator.errors import UserError
from lamogen.generator.formats.bones import Bones
from lamogen.generator.formats.bvh import bvh_bytes, read_bvh
from lamogen.generator.formats.limits import check_size
from lamogen.generator.formats.retarget import onto_skeleton
from lamogen.generator.formats.take import Take
from lamogen.generator.home import replacing
from lamogen.generator.motion import Motion

READABLE = (".bvh",)
WRITABLE = (".bvh",)


@dataclass(frozen=True)
class Options:
    fps: float | None = None
    bones: Bones = "smpl"
    rig: Path | None = None


def read_motion(path: Path | str) -> Motion:
    path = Path(path)
    try:
        check_size(path.stat().st_size)
        return onto_skeleton(read_bvh(path))
    except (UserError, OSError) as error:
        raise UserError(f"Cannot read {path.name}: {error}.") from None


def write_motion(what: Motion | Take | Sequence[Take], path: Path | str, options: Options = Options()) -> None:
    motion = what if isinstance(what, Motion) else what.motion if isinstance(what, Take) else what[0].motion
    with replacing(Path(path)) as scratch:
        scratch.write_bytes(bvh_bytes(motion.resampled(options.fps or motion.fps), options.bones))

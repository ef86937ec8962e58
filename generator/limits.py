"""How large a motion file may be, and the checks that every reader makes before it does any work."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from lamogen.generator.errors import UserError
from lamogen.generator.jobs import WRITTEN_FRAME_BYTES, Busy, Stopped, job

MAX_FILE_BYTES = 256 * 2**20
MAX_DURATION_S = 3600
MAX_FRAMES = MAX_DURATION_S * 120
MAX_FILM_FRAMES = 6000
MAX_JOINTS = 2000
MIN_FPS, MAX_FPS = 1, 2000
_JOINT_FRAME_BYTES = 130


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise UserError(
            f"it holds {size / 2**20:.0f} MB, and the limit is {MAX_FILE_BYTES // 2**20} MB; cut it into parts"
        )
    job().reserve(4 * size)


def check_length(frames: int, fps: float, joints: int = 0) -> None:
    """`joints` is how many the file's own rig has."""
    if frames < 1:
        raise UserError("it has no frames")
    if not MIN_FPS <= fps <= MAX_FPS:
        raise UserError(f"{fps:g} frames a second is not between {MIN_FPS} and {MAX_FPS}")
    if frames - 1 > MAX_DURATION_S * fps:
        raise UserError(f"it lasts {frames / fps / 60:.1f} minutes, and the limit is an hour; cut it into parts")
    if frames - 1 > MAX_FRAMES:
        raise UserError(f"it has {frames:,} frames, and the limit is {MAX_FRAMES:,}; lower the frame rate")
    job().reserve(frames * (WRITTEN_FRAME_BYTES + _JOINT_FRAME_BYTES * joints))


def check_finite(frames: np.ndarray) -> None:
    """`frames` is (T, ...)."""
    good = (np.abs(frames) < 1e12).reshape(len(frames), -1).all(1)
    if not good.all():
        raise UserError(f"frame {np.argmin(good) + 1} holds a NaN or an infinite number")


def tidy_fps(fps: float) -> float:
    """Undo the rounding of a stored frame time: 1 / 0.008333 is 120, and 29.97 stays as it is."""
    return float(round(fps)) if abs(fps - round(fps)) < 5e-4 * fps else float(fps)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Refuse a file that is too large, and turn whatever a damaged one raises into one line that names it."""
    try:
        check_size(path.stat().st_size)
        yield
    except (Stopped, Busy):
        raise
    except UserError as error:
        raise UserError(f"Cannot read {path.name}: {error}.") from None
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror or error}.") from None
    except Exception as error:  # A damaged file can make a parser raise anything, a MemoryError included.
        cause = (
            "it holds pickled objects, which are never opened"
            if "pickle" in str(error).lower()
            else "it is truncated or damaged"
        )
        raise UserError(f"Cannot read {path.name}: {cause} ({type(error).__name__}).") from None

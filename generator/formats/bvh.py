"""Biovision hierarchy files. Those written here are Y-up, in centimetres, with a T-pose at rest."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import msgspec
import numpy as np

from lamogen.generator.body.bones import BONE_NAMES, TIPS_M, Bones
from lamogen.generator.body.hands import FINGER_NAMES, POINTS_M, held_keys, keyed, with_fingers
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import NAMES, Skeleton
from lamogen.generator.errors import UserError
from lamogen.generator.home import read_text
from lamogen.generator.limits import MAX_JOINTS, check_finite, check_length, tidy_fps
from lamogen.generator.retarget.capture import Capture, Rig
from lamogen.generator.rotations import from_rotvec, smooth_euler_deg

_TIMING = re.compile(r"\bMOTION\s+Frames\s*:?\s*(\d{1,12})\s+Frame\s*Time\s*:?\s*(\S+)", re.IGNORECASE)
_JOINT_CHARS, _CONVERTED_AT_ONCE = 5000, 200_000
_CHANNELS = {axis + kind for axis in "xyz" for kind in ("position", "rotation", "scale")}
_ENDS_M = TIPS_M | dict(zip(FINGER_NAMES, np.diff(POINTS_M, axis=2).reshape(-1, 3), strict=True))


def read_bvh(path: Path) -> Capture:
    text = read_text(path)
    if not re.search(r"\bHIERARCHY\b", text[:4096], re.IGNORECASE):
        raise UserError("it is not a BVH file: it does not begin with HIERARCHY")
    timing = _TIMING.search(text)
    if not timing:
        raise UserError("it is truncated, or lacks the lines MOTION, Frames and Frame Time")
    frames, frame_s = int(timing[1]), _number(timing[2])
    if frame_s <= 0:
        raise UserError(f"its Frame Time is {timing[2]}, and must be above 0")
    fps = tidy_fps(1 / frame_s)
    if timing.start() > _JOINT_CHARS * MAX_JOINTS:
        raise UserError(f"its hierarchy is too long for {MAX_JOINTS} joints, which is the limit")
    rig, channels = _hierarchy(text[: timing.start()])
    check_length(frames, fps, len(channels))
    table = _table(text[timing.end() :], frames, sum(map(len, channels)))

    turns, shifts = list(rig.turns[:, None]), list(rig.offsets[:, None])
    by_order: dict[str, dict[int, list[int]]] = defaultdict(dict)
    first = 0
    for joint, own in enumerate(channels):
        columns = list(enumerate(own, first))
        first += len(own)
        order = "".join(name[0] for name in own if name.endswith("rotation"))
        by_order[order][joint] = [column for column, name in columns if name.endswith("rotation")]
        if moved := {"xyz".index(name[0]): column for column, name in columns if name.endswith("position")}:
            shifts[joint] = np.repeat(shifts[joint], frames, 0)
            shifts[joint][:, list(moved)] = table[:, list(moved.values())]
            if rig.parents[joint] >= 0 and np.abs(shifts[joint]).max() < 0.1 * np.abs(rig.offsets[joint]).max():
                shifts[joint] += rig.offsets[joint]  # Some writers store a joint's shift from its offset.
    size = max(_CONVERTED_AT_ONCE // frames, 1)
    for order, joints in by_order.items():
        for start in range(0, len(joints) * bool(order), size):
            some = list(joints)[start : start + size]
            radians = np.radians(table.T[np.array([joints[joint] for joint in some]).T])
            for joint, matrices in zip(some, _from_euler(order, radians), strict=True):
                turns[joint] = matrices
    return Capture(rig, turns, shifts, frames, fps)


def _number(word: str) -> float:
    try:
        number = float(word)
    except ValueError:
        raise UserError(f"it has {word[:40]!r} where a number should be") from None
    if not abs(number) < 1e12:
        raise UserError("its header holds a NaN or an infinite number")
    return number


def _hierarchy(header: str) -> tuple[Rig, list[list[str]]]:
    """The joints, with End Sites as nameless ones, and each one's channels."""
    names: list[str] = []
    parents: list[int] = []
    offsets: list[list[float]] = []
    channels: list[list[str]] = []
    inside = [-1]
    words = iter(header.replace("{", " { ").replace("}", " } ").split())
    for word in words:
        keyword = word.upper()
        if keyword in ("ROOT", "JOINT", "END"):
            name = " ".join(iter(lambda: next(words, "{"), "{"))
            if len(names) == MAX_JOINTS:
                raise UserError(f"it has more than {MAX_JOINTS} joints")
            names.append("" if keyword == "END" else name)
            parents.append(inside[-1])
            offsets.append([0.0, 0.0, 0.0])
            channels.append([])
            inside.append(len(names) - 1)
        elif keyword in ("OFFSET", "CHANNELS", "}") and len(inside) == 1:
            raise UserError(f"its hierarchy has {word} outside any joint")
        elif keyword == "OFFSET":
            offsets[inside[-1]] = [_number(next(words, "")) for _ in range(3)]
        elif keyword == "CHANNELS":
            channels[inside[-1]] = [next(words, "").lower() for _ in range(min(9, int(_number(next(words, "")))))]
            if unknown := set(channels[inside[-1]]) - _CHANNELS:
                raise UserError(f"joint {names[inside[-1]]!r} has the unknown channel {min(unknown)[:40]!r}")
        elif keyword == "}":
            inside.pop()
    if len(inside) > 1 or not any(channels):
        raise UserError("its hierarchy is incomplete: a brace is missing, or no joint has channels")
    return Rig(names, parents, np.array(offsets), np.tile(np.eye(3), (len(names), 1, 1))), channels


def _table(text: str, frames: int, width: int) -> np.ndarray:
    try:
        numbers = np.fromstring(text.strip(), sep=" ")
    except ValueError:
        for word in re.finditer(r"\S+(?=\s)", text):
            _number(word[0])
        raise UserError("it is truncated: its last number is incomplete") from None
    rows, spare = divmod(len(numbers), width)
    if rows < frames:
        raise UserError(f"it is truncated: it announces {frames} frames and holds {rows}")
    if spare or rows > frames + 1:  # Several writers count the frames from 0.
        raise UserError(f"it holds {len(numbers)} numbers, which is not its {frames} frames of {width} channels")
    table = numbers.reshape(rows, width)[:frames]
    check_finite(table)
    return table


def _from_euler(order: str, radians: np.ndarray) -> np.ndarray:
    """(..., 3, 3) from intrinsic (len(order), ...) angles. It is several times faster than SciPy's."""
    columns = np.zeros((3, 3, *radians.shape[1:]))
    columns[range(3), range(3)] = 1
    for axis, cos, sin in zip(map("xyz".index, order), np.cos(radians), np.sin(radians), strict=True):
        a, b = (axis + 1) % 3, (axis + 2) % 3
        columns[a], columns[b] = cos * columns[a] + sin * columns[b], cos * columns[b] - sin * columns[a]
    return np.ascontiguousarray(np.moveaxis(columns, (0, 1), (-1, -2)))


def bvh_bytes(motion: Motion, bones: Bones = "smpl") -> bytes:
    hierarchy, order = _written_hierarchy(motion.skeleton, bones)
    keys, poses = keyed(motion.fingers)
    body, hands = (
        smooth_euler_deg(each, "ZXY") for each in (motion.rotations, from_rotvec(poses.reshape(len(keys), -1, 3)))
    )
    held, columns = held_keys(keys, len(motion)).tolist(), [_spelled(100 * motion.root)]
    for are_fingers, run in groupby(order, lambda joint: joint >= len(NAMES)):
        joints = np.array([*run])
        rows = _spelled(hands[:, joints - len(NAMES)] if are_fingers else body[:, joints])
        columns.append([rows[key] for key in held] if are_fingers else rows)
    header = f"HIERARCHY\n{hierarchy}\nMOTION\nFrames: {len(motion)}\nFrame Time: {1 / motion.fps:.9g}"
    return b"\n".join([header.encode(), *map(b" ".join, zip(*columns, strict=True)), b""])


def _spelled(table: np.ndarray) -> list[bytes]:
    """Each row. JSON's encoder spells numbers five times as fast as Python does."""
    rows = (table.reshape(len(table), -1).round(3) + 0.0).tolist()
    return msgspec.json.encode(rows)[2:-2].replace(b",", b" ").split(b"] [")


@lru_cache(maxsize=8)
def _written_hierarchy(skeleton: Skeleton, bones: Bones) -> tuple[str, list[int]]:
    """With the fingers. Also the order that it gives the joints."""
    order: list[int] = []
    return "\n".join(_joint_lines(with_fingers(skeleton), 0, BONE_NAMES[bones], order)), order


def _joint_lines(skeleton: Skeleton, joint: int, names: tuple[str, ...], order: list[int]) -> Iterator[str]:
    def offset(metres: np.ndarray) -> str:
        return "OFFSET " + " ".join(f"{value:.2f}" for value in 100 * metres + 0.0)

    order.append(joint)
    yield from (f"{'JOINT' if joint else 'ROOT'} {names[joint]}", "{", "  " + offset(skeleton.offsets_m[joint]))
    yield f"  CHANNELS {'3' if joint else '6 Xposition Yposition Zposition'} Zrotation Xrotation Yrotation"
    for child, parent in enumerate(skeleton.parents):
        if parent == joint:
            yield from ("  " + line for line in _joint_lines(skeleton, child, names, order))
    if joint not in skeleton.parents:
        yield from (
            "  End Site",
            "  {",
            "    " + offset(np.array(_ENDS_M[skeleton.names[joint]])),
            "  }",
        )
    yield "}"

"""A motion as a letters file, and back."""

from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np
from msgspec import Meta, Struct
from scipy.spatial.transform import Rotation

from lamogen.generator.body.angles import CHANNELS, angles_of, motion_of
from lamogen.generator.body.motion import Motion
from lamogen.generator.errors import UserError
from lamogen.generator.home import read_text, writing
from lamogen.generator.limits import MAX_FRAMES, check_length, check_size
from lamogen.generator.lingo.alphabet import Alphabet, current_alphabet, symbol
from lamogen.generator.lingo.letters import Letters, read, spell

_FORMAT, _VERSION = "lamogen-letters", 1
_Number = Annotated[float, Meta(ge=-1e6, le=1e6)]
_Letter = tuple[str, Annotated[float, Meta(ge=0, le=1e6)], _Number, Annotated[int, Meta(ge=0, le=MAX_FRAMES)]]


class _Header(Struct):
    format: str = ""
    version: int = 0
    alphabet: str = ""


class _Root(Struct, forbid_unknown_fields=True):
    position_m: list[tuple[_Number, _Number, _Number]]
    orientation_xyzw: list[tuple[_Number, _Number, _Number, _Number]]


class _Document(_Header, kw_only=True, forbid_unknown_fields=True):
    fps: float
    channels: dict[str, list[_Letter]]
    """Letter, scale, bias and length."""
    root: _Root


def encode(motion: Motion, alphabet: Alphabet | None = None) -> bytes:
    """JSON, with a line for each channel."""
    alphabet = alphabet or current_alphabet()
    letters = spell(angles_of(motion), alphabet)
    channels: dict[str, list[_Letter]] = {name: [] for name in CHANNELS}
    columns = letters.channel, letters.letter, letters.scale, letters.bias, letters.length
    for channel, letter, scale, bias, length in zip(*(column.tolist() for column in columns), strict=True):
        channels[CHANNELS[channel]].append((symbol(letter), scale, bias, length))
    orientation = Rotation.from_matrix(motion.rotations[:, 0]).as_quat()
    root = _Root(motion.root.astype(float).round(4).tolist(), orientation.round(5).tolist())
    document = _Document(_FORMAT, _VERSION, alphabet.name, fps=float(motion.fps), channels=channels, root=root)
    return msgspec.json.encode(document).replace(b']],"', b']],\n"').replace(b':{"', b':{\n"') + b"\n"


def decode(data: bytes | str, alphabet: Alphabet | None = None) -> Motion:
    alphabet = alphabet or current_alphabet()
    try:
        _check_header(msgspec.json.decode(data, type=_Header), alphabet)
        document = msgspec.json.decode(data, type=_Document)
    except msgspec.DecodeError as error:
        raise UserError(f"it is not a valid letters file ({error})") from None
    position, orientation = np.array(document.root.position_m), np.array(document.root.orientation_xyzw)
    check_length(len(position), document.fps)
    if len(orientation) != len(position) or np.abs(orientation).max(1).min() < 1e-3:
        raise UserError(f"the root needs one unit quaternion for each of its {len(position)} positions")
    angles = read(_letters(document.channels, len(position), alphabet), alphabet)
    return motion_of(angles, position, Rotation.from_quat(orientation).as_matrix(), document.fps)


def _check_header(header: _Header, alphabet: Alphabet) -> None:
    if header.format != _FORMAT:
        raise UserError("it is not a letters file; `lamogen lingo encode` writes one")
    if header.version != _VERSION:
        raise UserError(f"it is a letters file of version {header.version}, and this program reads {_VERSION}")
    if header.alphabet != alphabet.name:
        raise UserError(
            f"it is spelled in {header.alphabet!r}, and the alphabet in use is {alphabet.name!r}; "
            "encode the motion again, or set LAMOGEN_LINGO to the folder with its alphabet"
        )


def _letters(channels: dict[str, list[_Letter]], frames: int, alphabet: Alphabet) -> Letters:
    if odd := sorted(channels.keys() ^ set(CHANNELS)):
        raise UserError(f"channel {odd[0]!r} is {'missing' if odd[0] in CHANNELS else 'unknown'}")
    rows = []
    for channel, name in enumerate(CHANNELS):
        known = {symbol(letter): letter for letter in range(alphabet.sizes[channel])}
        if (total := sum(length for *_, length in channels[name])) != frames - 1 or not channels[name]:
            raise UserError(f"the lengths of {name} add up to {total}, and {frames} frames need {frames - 1}")
        for letter, *attributes in channels[name]:
            if letter not in known:
                raise UserError(f"{name} has no letter {letter!r}; its letters are {''.join(known)}")
            rows.append((channel, known[letter], *attributes))
    return Letters(*map(np.array, zip(*rows, strict=True)))


def write_letters(motion: Motion, path: Path) -> None:
    if path.suffix.lower() != ".json":
        raise UserError(f"Cannot write {path.name}: letters go in a .json file.")
    data = encode(motion)
    with writing(path) as scratch:
        scratch.write_bytes(data)


def read_letters(path: Path | str) -> Motion:
    path, alphabet = Path(path), current_alphabet()
    try:
        check_size(path.stat().st_size)
        return decode(read_text(path), alphabet)
    except (UserError, OSError) as error:
        raise UserError(f"Cannot read {path.name}: {getattr(error, 'strerror', error)}.") from None

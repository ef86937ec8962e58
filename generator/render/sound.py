"""A film's sound: the user's music, and a metronome."""

from pathlib import Path

import av
import numpy as np

from lamogen.generator.errors import UserError

RATE = 48_000
_KINDS = "mp3,wav,flac,ogg,mov,aac,aiff,matroska"
"""No playlist is among them, since one would open other files and addresses."""
_CLICK_S, _PITCHES_HZ, _LOUD = 0.04, (1000, 1500), 0.5


def _music(path: Path, first: int, count: int) -> np.ndarray:
    """(2, up to `count`) samples."""
    resampler, pieces, read = av.AudioResampler("fltp", "stereo", RATE), list[np.ndarray](), 0
    try:
        with path.open("rb") as file, av.open(file, "r", options={"format_whitelist": _KINDS}) as music:
            for piece in (own.to_ndarray() for frame in music.decode(audio=0) for own in resampler.resample(frame)):
                pieces += [piece[:, max(first - read, 0) :]] * (read + piece.shape[1] > first)
                if (read := read + piece.shape[1]) >= first + count:
                    break
    except (av.FFmpegError, IndexError):
        raise UserError(f"Cannot read {path.name}: it is no MP3, WAV, FLAC, Ogg, AAC or AIFF sound.") from None
    if read <= first:
        raise UserError(f"The music ends at {read / RATE:.1f} s, so it cannot start from {first / RATE:g} s.")
    return np.hstack(pieces)[:, :count]


def sound_track(duration_s: float, music: Path | None, from_s: float, bpm: float | None) -> np.ndarray:
    """(2, N) samples. The metronome's first count of each four is higher."""
    samples = np.zeros((2, count := round(duration_s * RATE)), np.float32)
    if music:
        own = _music(music, round(from_s * RATE), count)
        samples[:, : own.shape[1]] = own
    since_s = np.arange(round(_CLICK_S * RATE)) / RATE
    clicks = _LOUD * np.sin(2 * np.pi * np.outer(_PITCHES_HZ, since_s)) * (1 - since_s / _CLICK_S)
    for beat, first in enumerate(np.arange(0, count, 60 * RATE / bpm).astype(int) if bpm else ()):
        samples[:, first : first + len(since_s)] += clicks[int(beat % 4 == 1), : count - first]
    return samples.clip(-1, 1, out=samples)

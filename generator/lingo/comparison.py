"""Two takes, joint by joint."""

from dataclasses import dataclass

import numpy as np

from lamogen.generator.body.angles import CHANNEL, MAIN, angles_of, hinged, label
from lamogen.generator.body.motion import Motion
from lamogen.generator.body.skeleton import CORPUS_FPS

_COMPARED = (*MAIN, "left_wrist_flexion", "right_wrist_flexion", "neck_flexion", "neck_bend", "neck_rotation")
_NOTICEABLE_DEG = 2.0
_MOST_LINES = 6
_MOST_FRAMES = 2000


@dataclass(frozen=True)
class Difference:
    channel: str
    rms_deg: float
    """Between frames that correspond."""
    bias_deg: float
    """How much higher the second take's angle is on average."""
    swing_a_deg: float
    swing_b_deg: float

    @property
    def text(self) -> str:
        notes = [f"{self.rms_deg:.0f}° apart"]
        if abs(self.bias_deg) >= _NOTICEABLE_DEG:
            notes.append(f"{abs(self.bias_deg):.0f}° {'more' if self.bias_deg > 0 else 'less'} on average")
        if abs(self.swing_b_deg - self.swing_a_deg) >= 2 * _NOTICEABLE_DEG:
            notes.append(f"swings {self.swing_b_deg:.0f}° instead of {self.swing_a_deg:.0f}°")
        return f"{label(self.channel)}: {', '.join(notes)}"


@dataclass(frozen=True)
class Comparison:
    seconds: tuple[float, float]
    channels: tuple[Difference, ...]
    """The most different first."""

    @property
    def text(self) -> str:
        first, second = self.seconds
        same = f"Both last {first:.1f} s."
        lines = [same if abs(first - second) < 0.05 else f"The second lasts {second:.1f} s, the first {first:.1f} s."]
        differing = [channel for channel in self.channels if channel.rms_deg >= _NOTICEABLE_DEG]
        if not differing:
            return f"{lines[0]} Timing apart, every joint angle agrees to within {_NOTICEABLE_DEG:g}°."
        lines[0] += f" {len(differing)} of {len(self.channels)} joint angles differ. In the second:"
        lines += [f"- {channel.text}" for channel in differing[:_MOST_LINES]]
        if rest := differing[_MOST_LINES:]:
            lines.append(f"The others are within {np.ceil(rest[0].rms_deg):.0f}°.")
        return "\n".join(lines)


def compare(a: Motion, b: Motion) -> Comparison:
    """Takes of different lengths are first aligned in time, so a slower copy has the same angles."""
    fps = min(CORPUS_FPS, _MOST_FRAMES / max(a.duration_s, b.duration_s))
    columns = [CHANNEL[name] for name in _COMPARED]
    first, second = (angles_of(hinged(motion.resampled(fps)))[:, columns] for motion in (a, b))
    gaps = second - first if len(first) == len(second) else _aligned_gaps(first, second)
    swings = (np.ptp(np.percentile(angles, [2, 98], axis=0), axis=0) for angles in (first, second))
    figures = np.c_[np.sqrt(np.square(gaps).mean(0)), gaps.mean(0), *swings].round(1).tolist()
    channels = [Difference(name, *row) for name, row in zip(_COMPARED, figures, strict=True)]
    return Comparison((a.duration_s, b.duration_s), tuple(sorted(channels, key=lambda channel: -channel.rms_deg)))


def _aligned_gaps(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Second less first, by dynamic time warping: each frame of the shorter meets a later frame of the longer."""
    if len(first) > len(second):
        return -_aligned_gaps(second, first)
    steps = np.linspace(0, len(second) - 1, 4 * len(second) - 3)
    fine = np.stack([np.interp(steps, np.arange(len(second)), curve) for curve in second.T], 1)
    totals = np.zeros((len(first) + 1, len(fine)))
    for frame, pose in enumerate(first):
        totals[frame + 1] = np.abs(fine - pose).mean(1) + np.minimum.accumulate(totals[frame])
    matches = [len(fine) - 1]
    for row in totals[:0:-1]:
        matches.append(int(row[: matches[-1] + 1].argmin()))
    return fine[matches[:0:-1]] - first

"""Whether counted parts last their counts, and their accents land on the beat."""

from bisect import bisect
from collections.abc import Iterator

import numpy as np

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.labanlite.layout.music.accents import Accent
from lamogen.generator.labanlite.layout.music.timing import beat_s
from lamogen.generator.labanlite.layout.score import accents_of
from lamogen.generator.labanlite.model.plan import LIMBS, Part
from lamogen.generator.labanlite.model.validation import spoken
from lamogen.generator.metrics.traces import COLUMNS, TRACED
from lamogen.generator.rotations import length
from lamogen.tools.check.reading import Reading, named, overlaid

_OFF_S = 1.6 / CORPUS_FPS
"""A footfall is seen only to the nearest frame, so this is a frame's error and that rounding."""
_STROKE_S = 1.0
"""How far back a stroke is followed."""
_SOFT = 0.15
"""A slow stroke has a soft accent, which may be off by this share of its time."""
_NEARLY = 0.8
"""An eased move creeps up to its end, so score and motion are both timed at this share of the way."""
_LEAST_M, _LEAST_TILT = 0.06, 0.2
"""A smaller stroke cannot be timed against a body's sway. A tilt's matrix moves this far in 8°."""
_FEEBLE = 0.35


def _length_fault(reading: Reading, part: Part) -> str | None:
    take, beat = reading.take, beat_s(reading.take.plan)
    if not part.beats:
        return None
    counts = len(take.motion.root[take.frames(part.id)]) / take.motion.fps / beat
    if part is take.plan.sections[-1] and take.plan.layers:  # It waits for a layer that outlasts it.
        counts = min(counts, part.beats)
    if abs(counts - part.beats) * beat > max(_OFF_S, 1 / take.motion.fps):
        return f"was to last {part.beats:g} counts, and I measure {counts:.3g}"
    return None


def _footfall_s(reading: Reading, accent: Accent) -> float:
    """The landing nearest to the accent, of either foot."""
    falls = reading.facts.footfalls
    index = bisect(falls, (accent.time_s,))
    near = (time_s for time_s, _ in falls[max(index - 1, 0) : index + 1])
    return min(near, key=lambda time_s: abs(time_s - accent.time_s), default=np.inf)


def _reaching(way: np.ndarray, level: float, peak: int) -> float:
    """The fractional frame at which a curve last rises through a level before its peak."""
    below = np.flatnonzero(way[:peak] < level)
    return below[-1] + (level - way[below[-1]]) / (way[below[-1] + 1] - way[below[-1]]) if len(below) else -np.inf


def _stroke_s(reading: Reading, accent: Accent, since_s: float, until_s: float) -> float | None:
    """When the motion arrives, allowing it the ease that the score has. None if the stroke is too small to time."""
    fps, columns, last = reading.take.motion.fps, COLUMNS[accent.track], len(reading.asked) - 1
    first, at, stop = (min(round(time_s * fps), last) for time_s in (since_s, accent.time_s, until_s))
    asked, measured = (trace[first : stop + 1, columns] for trace in (reading.asked, reading.measured))
    at -= first
    source = int(length(asked[: at + 1] - asked[at]).argmax())
    stroke = asked[at] - asked[source]
    small = length(stroke) < (_LEAST_M if accent.track in LIMBS or abs(stroke[0]) > _LEAST_M else _LEAST_TILT)
    plan = reading.take.plan  # A touch also takes a limb off its waypoints, but not off its time.
    if small or ((plan.constraints or plan.adjustments) and reading.moved[first + at, TRACED.index(accent.track)]):
        return None
    meant, done = ((trace[source:] - trace[source]) @ stroke / (stroke @ stroke) for trace in (asked, measured))
    at -= source
    # Where the track goes further the same way after the accent, only the way up to the accent counts.
    done = done[: at + 1 + int(np.r_[meant[at:] > 1.05, True].argmax())]
    peak = int(done.argmax())
    low = done[: peak + 1].min()
    if done[peak] - low < _FEEBLE:
        return np.inf
    level = low + _NEARLY * (done[peak] - low)
    return accent.time_s + (_reaching(done, level, peak) - _reaching(meant, _NEARLY, at)) / fps


def lags_s(reading: Reading, part: Part) -> Iterator[tuple[Accent, float, float]]:
    """How late each accent is that can be timed, or infinity if it is not there at all, and how far off it may be."""
    take, hidden = reading.take, overlaid(reading.take, part)
    accents, span, beat = accents_of(take.plan)[part.id], take.score.spans[part.id], beat_s(take.plan)
    times = [span.start_s, *(accent.time_s for accent in accents), np.inf]
    for accent, before_s, after_s in zip(accents, times, times[2:], strict=False):
        if accent.track in hidden:
            continue
        # A foot that is set down slowly, or only shuffles, has no clear landing, and is timed as a stroke is.
        if accent.place is None and abs(lag_s := _footfall_s(reading, accent) - accent.time_s) < _OFF_S:
            yield accent, lag_s, _OFF_S
            continue
        until_s = accent.time_s + min(after_s - accent.time_s, beat) / 2
        since_s = max(before_s, accent.time_s - _STROKE_S)
        if (time_s := _stroke_s(reading, accent, since_s, until_s)) is not None:
            yield accent, time_s - accent.time_s, max(_OFF_S, _SOFT * (accent.time_s - since_s))


def _accent_fault(reading: Reading, part: Part) -> str | None:
    off = [(accent, lag_s) for accent, lag_s, allowed_s in lags_s(reading, part) if abs(lag_s) > allowed_s]
    if not off:
        return None
    (accent, lag_s), beat = off[0], beat_s(reading.take.plan)
    found = "no accent there" if abs(lag_s) > beat else f"it {abs(lag_s):.2f} s {'late' if lag_s > 0 else 'early'}"
    others = f", the first of {len(off)} off the beat" * (len(off) > 1)
    return (
        f"was to bring the {spoken(accent.track)} in on count {accent.time_s / beat:.5g}, and I measure {found}{others}"
    )


def beat_faults(reading: Reading) -> Iterator[str]:
    """A length for the whole stretches counts as it does seconds, unless a tempo says how long a count is."""
    plan = reading.take.plan
    for part in (*plan.sections, *plan.layers) if plan.bpm or not plan.duration_s else ():
        if fault := _length_fault(reading, part) or _accent_fault(reading, part):
            yield f"The {named(part)} {fault}."

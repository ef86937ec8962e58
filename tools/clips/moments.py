"""One vocabulary for a point in time: "1.5s", "frame 16", "40%", "step 3", "repeat 2", "top", "landing 2", "end"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.phrases import INSTANT_S
from lamogen.generator.labanlite.model.plan import Layer, Part
from lamogen.generator.labanlite.text.quantities import NUMBER
from lamogen.tools.clips.events import EVENTS, footfalls, occurrences
from lamogen.tools.clips.footage import Footage
from lamogen.tools.targets import ORDINALS

VALID = f"1.5s, frame 16, 40%, step 3, repeat 2, start, end, or an event: {', '.join(EVENTS)} (top 2, last landing)"
_SAME = {
    **dict.fromkeys(("", "s", "sec", "secs", "second", "seconds"), "seconds"),
    **dict.fromkeys(("f", "frame", "frames"), "frame"),
    **dict.fromkeys(("%", "percent"), "share"),
    **dict.fromkeys(("rep", "repeat", "count"), "repeat"),
    **dict.fromkeys(("take off", "liftoff", "lift off"), "takeoff"),
    **dict.fromkeys(("land", "touchdown"), "landing"),
    **dict.fromkeys(("apex", "peak", "highest", "highest point"), "top"),
    **dict.fromkeys(("lowest", "lowest point"), "bottom"),
    **dict.fromkeys(("contact", "impact"), "touch"),
    **{name: name for name in (*EVENTS, "step", "start", "end")},
}
_PLACES = {"last": -1} | {word: index for index, word in enumerate(ORDINALS, 1)}
_STRONG = 0.6


class Moment(NamedTuple):
    kind: str
    number: float | None = None
    """A negative one counts from the end."""

    @property
    def is_event(self) -> bool:
        return self.kind in EVENTS


def moment_of(text: str) -> Moment:
    words = re.sub(r"\b(the|every|each)\b|(?<=[a-z])-(?=[a-z])|_", " ", text.lower()[:80])
    numbers = [float(number) for number in re.findall(NUMBER, words)]
    names = re.sub(NUMBER, " ", words).split()
    if not numbers and len(names) > 1 and names[0] in _PLACES:
        numbers = [_PLACES[names.pop(0)]]
    if names == ["middle"]:
        return Moment("share", 50)
    kind = _SAME.get(" ".join(names), "")
    least, most = (0, 0) if kind in ("start", "end") else (kind not in EVENTS, 1)
    if not kind or not least <= len(numbers) <= most:
        raise UserError(f"{text[:40]!r} is no moment. Use {VALID}.")
    if numbers and kind not in ("seconds", "share") and (numbers[0] % 1 or not (numbers[0] or kind == "frame")):
        raise UserError(f"{text[:40]!r} needs a whole number. Frames count from 0, and everything else from 1.")
    return Moment(kind, *numbers)


def length_s(text: str, fps: float) -> float:
    """ "2s" or "32 frames", as whole frames."""
    try:
        kind, number = moment_of(text)
    except UserError:
        kind, number = "", None
    frames = round((number or 0) * (fps if kind == "seconds" else kind == "frame"))
    if frames < 1:
        raise UserError(f"{text[:40]!r} is no length. Give one of a frame or more, such as 2s or 32 frames.")
    return frames / fps


@dataclass(frozen=True)
class Finder:
    """Finds moments within some parts of a plan. Its times are the whole's, and fall on frames."""

    footage: Footage
    parts: Sequence[Part]
    fps: float

    @property
    def span(self) -> tuple[float, float]:
        if len(self.parts) >= self.footage.asked:
            return 0.0, self.footage.duration_s
        spans = [self.footage.spans[part.id] for part in self.parts]
        return min(span.start_s for span in spans), max(span.end_s for span in spans)

    @property
    def name(self) -> str:
        return self.parts[0].name.removeprefix("the ") if len({part.name for part in self.parts}) == 1 else "motion"

    def snapped(self, time_s: float) -> float:
        end_s = self.footage.duration_s
        return end_s if time_s > end_s - 0.5 / self.fps else round(time_s * self.fps + 1e-6) / self.fps

    def having(self, event: str) -> dict[str, list[tuple[float, float]]]:
        """By id, the parts that have an event most, and when."""
        found = {part.id: occurrences(event, *self.footage.own(part), part.action.tracks) for part in self.parts}
        most = (
            max(each.strength for each in found.values() if each.spans) if any(f.spans for f in found.values()) else 0
        )
        if not most:
            raise UserError(f"The {self.name} has no {event}. Use another moment: {VALID}.")
        starts = {id: self.footage.spans[id].start_s for id in found}
        return {
            id: [(starts[id] + first, starts[id] + last) for first, last in each.spans]
            for id, each in found.items()
            if each.spans and each.strength >= _STRONG * most
        }

    def _counts(self, kind: str) -> list[tuple[float, float]]:
        found = []
        sections = [part for part in self.parts if not isinstance(part, Layer)]
        parts = sections if kind == "step" else [p for p in self.parts if self.footage.spans[p.id].count > 1]
        for part in parts or self.parts:
            if part.action.gait or kind == "repeat":
                found += self.footage.counts_s(part)
            else:
                start_s = self.footage.spans[part.id].start_s
                ends = [start_s + time for time in footfalls(*self.footage.own(part))]
                found += zip([start_s, *ends], ends, strict=False)
        return found

    def every(self, moment: Moment) -> list[tuple[float, float]]:
        """The start and end of each time that a moment may mean. Only a step, a repeat or a frame has a length."""
        kind, number, (first_s, last_s) = moment.kind, moment.number or 0, self.span
        if moment.is_event:
            spans = sorted(span for own in self.having(kind).values() for span in own)
            # Where the body is before it has moved is no event.
            found = [(first, first) for first, _ in spans if first > first_s + INSTANT_S] or [(first_s, first_s)]
        elif kind in ("step", "repeat"):
            found = sorted(self._counts(kind))
        else:
            length = last_s - first_s
            by = {"seconds": number, "frame": number / self.fps, "share": number / 100 * length, "end": length}
            time_s = by.get(kind, 0) + (last_s if number < 0 else first_s)
            if not first_s - INSTANT_S < time_s < last_s + 0.5 / min(self.fps, CORPUS_FPS):
                frames = f"frames 0 to {round(length * self.fps) - 1} at {self.fps:g} fps"
                said = f"frame {number:g}" if kind == "frame" else f"{number:g}{'%' if kind == 'share' else ' s'}"
                raise UserError(f"The {self.name} lasts {length:.3g} s ({frames}), so it has no {said}.")
            return [(self.snapped(time_s), self.snapped(time_s + (kind == "frame") / self.fps))]
        if abs(number) > len(found):
            raise UserError(f"The {self.name} has no {kind} {number:g}: it has {len(found)}.")
        found = [found[int(number) - (number > 0)]] if number else found
        return [(self.snapped(first), self.snapped(last)) for first, last in found]

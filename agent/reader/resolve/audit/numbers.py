"""Whether a stated amount is in some calls, or in the plan that they leave."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import isclose, tau

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.script import Call
from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.labanlite.layout.music.timing import DEFAULT_BPM
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.tools.draft import Draft

ARGUMENTS = {
    "count": ("count", "times", "more", "n"),
    "sets": ("times", "count", "more"),
    "time": ("seconds", "delay", "from_s", "to_s", "hold", "beats", "rest"),
    "rest": ("rest", "seconds"),
    "dist": ("metres",),
    "angle": ("degrees", "bearing", "fixed"),
    "pace": ("pace",),
}
"""The arguments that can carry each kind of amount."""
_WORDED = ("pose", "at", "to", "length", "target")
_RELATIVE = ("more", "less", "longer", "shorter", "further", "closer", "higher", "lowered", "up")


def _in_calls(tag: str, calls: Sequence[Call]) -> Iterator[float]:
    """It may have been split, or be for each side."""
    values = (arguments.get(name) for _, arguments in calls for name in ARGUMENTS[tag])
    given = [abs(float(value)) for value in values if value is not None]
    yield from (*given, sum(given), *(value * share for value in given for share in (0.5, 2) if tag == "count"))
    worded = " ".join(str(arguments.get(name, "")) for _, arguments in calls for name in _WORDED)
    yield from map(float, re.findall(r"(?<![a-z\d])\d+(?:\.\d+)?", worded))
    yield from (pose.count(">") + 1 for _, arguments in calls if tag == "count" and (pose := arguments.get("pose")))


def _in_plan(tag: str, draft: Draft) -> Sequence[float]:
    if not draft.plan:
        return ()
    score, sections = compile_plan(draft.plan), draft.plan.sections
    names = [part.name for part in draft.parts]
    planned: dict[str, Sequence[float]] = {
        "count": [*(span.count for span in score.spans.values()), *map(names.count, names)],
        "sets": list(map(names.count, names)),
        "time": [score.duration_s, *(span.end_s - span.start_s for span in score.spans.values())],
        "dist": [section.distance_m or 0 for section in sections],
        "angle": [abs(section.turn_deg or 0) for section in sections],
    }
    return planned.get(tag, ())


def _forms(span: Span, rates: Mapping[str, float]) -> list[float]:
    """In the words' own unit, and in the tools'."""
    assert span.amount
    value, unit = abs(span.amount.value), span.amount.unit
    factor = {"frames": 1 / rates.get("fps", CORPUS_FPS), "beats": 60 / rates.get("bpm", DEFAULT_BPM)}
    factor |= {"metres": 100, "share": 360, "turns": 360}
    return [form for form in (value, value * factor.get(unit, 1), value * tau * (span.tag == "dist")) if form]


def lost_amounts(
    frame: Frame, rates: Mapping[str, float], calls: Sequence[Call], draft: Callable[[], Draft]
) -> list[Span]:
    """`rates` may have "fps" and "bpm". The draft is fetched, and laid out, only for what no call has."""

    def among(span: Span, values: Sequence[float]) -> bool:
        return any(isclose(form, each, rel_tol=0.02) for each in values for form in _forms(span, rates))

    def multiplies(span: Span) -> bool:
        """Two circles are 720°."""
        each = next((angle.amount.value for angle in frame.find("angle") if angle.amount), 1)
        turns = (degrees / (each if each > 4 else 360 * each) for degrees in _in_calls("angle", calls) if each)
        return span.tag == "count" and among(span, [*turns])

    stated = (span for span in frame.find(*ARGUMENTS) if span.amount and span.amount.stated and span.amount.value)
    outright = (span for span in stated if span.tag == "count" or not frame.has(*_RELATIVE))
    uncalled = (span for span in outright if not (among(span, [*_in_calls(span.tag, calls)]) or multiplies(span)))
    return [span for span in uncalled if not among(span, _in_plan(span.tag, draft()))]

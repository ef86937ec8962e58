"""Which qualities a call can be the doing of."""

from collections.abc import Iterator, Sequence

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.resolve.script import Call

_PAIRS = "faster slower, higher lowered, deeper shallower, wider narrower, bigger smaller, longer shorter"
_PAIRS += ", further closer, later earlier, more less, stronger lighter, snappier smoother, windup less"
_OPPOSITE = {one: other for pair in _PAIRS.split(",")[::-1] for one, other in (pair.split(), pair.split()[::-1])}
_RAISED = {
    "speed": "faster shorter earlier more",
    "height": "higher bigger further shallower more",
    "depth": "deeper lowered bigger closer further more",
    "width": "wider further bigger more",
    "stride": "bigger longer further wider more",
    "size": "stronger bigger wider further deeper higher longer more",
    "scale": "stronger bigger wider further deeper more",
    "more": "longer further later more",
    "delay": "later",
    "force": "stronger more",
    "snap": "snappier more",
    "degree": "more",
}
"""What comes of raising an argument over its default. Lowering it has the opposites."""
_ADDED = ("more", "delay")
_OF_TIME, _OF_SPACE = "faster longer later more", "higher deeper wider bigger longer further more"
_SET = {
    **dict.fromkeys(("seconds", "beats", "hold", "length", "rest", "on_beat"), _OF_TIME),
    **dict.fromkeys(("count", "times"), "longer further more"),
    **dict.fromkeys(("metres", "degrees"), "bigger wider longer further more"),
    **dict.fromkeys(("pose", "channel"), _OF_SPACE),
    **dict.fromkeys(("pace", "bpm"), "faster more"),
    **dict.fromkeys(("manner", "fps"), "more"),
    "anticipation": "windup faster longer more",
    **dict.fromkeys(("force", "snap", "degree"), "more"),
    "direction": "higher",
    "to": "later more",
}
"""These give a value outright, which may be either way from the last."""


def _both_ways(tags: str) -> Iterator[str]:
    return (each for tag in tags.split() for each in (tag, _OPPOSITE[tag]))


def _done_by(calls: Sequence[Call]) -> Iterator[str]:
    for name, value in (each for _, arguments in calls for each in arguments.items()):
        if name in _RAISED and value != (default := int(name not in _ADDED)):
            yield from (tag if value > default else _OPPOSITE[tag] for tag in _RAISED[name].split())
        yield from _both_ways(_SET.get(name, ""))


def lost_qualities(frame: Frame, calls: Sequence[Call]) -> list[Span]:
    """Beside another quality, "more" and "less" only say which way that one goes."""
    spans = frame.find(*_OPPOSITE)
    done, own = {*_done_by(calls)} if spans else set(), [span for span in spans if span.tag not in ("more", "less")]
    if frame.says_only("more", "less", "bit", "very", "it") and done:
        return []  # Alone, they go the way of the last change.
    if not frame.action and any(name == "add" for name, _ in calls):  # A record stands for the pose.
        done.update(_both_ways(_OF_SPACE))
    if (own and frame.has("less")) or frame.has("factor", "tall"):  # "Half as fast", "40 cm high".
        done |= {_OPPOSITE[tag] for tag in done}
    return [span for span in own or spans if span.tag not in done]

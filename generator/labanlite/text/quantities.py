"""Numbers with units, and places in words, as plan text writes them: "0.5 s", "(11 cm left, 30 cm forward)"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import LIMBS, Point, Track
from lamogen.generator.labanlite.model.validation import point_fault, spoken

NUMBER = r"[-+]?(?:\d{1,20}(?:\.\d{0,20})?|\.\d{1,20})(?:e[-+]?\d{1,2})?"
_NUMBER_WORDS = {
    **{
        word: n
        for n, word in enumerate(["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 1)
    },
    "a quarter of a": 0.25,
    "half a": 0.5,
    "a": 1,
}
AMOUNT = rf"(?:\d{{1,4}}[,/]\d{{1,4}}|{NUMBER}|(?:{'|'.join(_NUMBER_WORDS)})\b)"

UNITS: dict[str, dict[str, float]] = {
    "s": dict.fromkeys(("s", "sec", "secs", "second", "seconds"), 1.0)
    | dict.fromkeys(("ms", "milliseconds"), 0.001)
    | dict.fromkeys(("min", "minute", "minutes"), 60.0),
    "m": dict.fromkeys(("m", "metre", "metres", "meter", "meters"), 1.0) | {"cm": 0.01, "mm": 0.001},
    "deg": dict.fromkeys(("°", "deg", "degree", "degrees"), 1.0),
}
TIME = rf"{AMOUNT} ?(?:(?:{'|'.join(UNITS['s'])})\b)?"
_QUANTITY = re.compile(rf"(?P<before>[a-z ]*?) ?(?<![a-z])(?P<amount>{AMOUNT}) ?(?P<unit>°|[a-z]*)(?P<after>[a-z ]*)")


class Axis(NamedTuple):
    unit: str
    positive: str
    negative: str


LEFT, UP, FORWARD = Axis("m", "left", "right"), Axis("m", "up", "down"), Axis("m", "forward", "backward")
_ANGLES = (
    Axis("deg", "forward", "backward"),
    Axis("deg", "twist left", "twist right"),
    Axis("deg", "tilt right", "tilt left"),
)
_AXES: dict[Track, tuple[Axis, ...]] = {
    **dict.fromkeys(LIMBS, (LEFT, UP, FORWARD)),
    "travel": (LEFT, FORWARD, Axis("deg", "turn left", "turn right")),
    "pelvis": (UP, *_ANGLES),
    "torso": _ANGLES,
    "head": _ANGLES,
}
_NEUTRAL = "neutral"


def figure(value: float, decimals: int = 3) -> str:
    """A number with no trailing zeros."""
    return f"{round(value, decimals) + 0.0:.{decimals}f}".rstrip("0").removesuffix(".")


def _amount(text: str) -> float:
    if text in _NUMBER_WORDS:
        return _NUMBER_WORDS[text]
    top, _, bottom = text.replace(",", ".").partition("/")
    return float(top) / (float(bottom or 1) or float("nan"))


def read_quantity(text: str, unit: str) -> tuple[float, str]:
    """The amount in `unit` ("s", "m" or "deg", which a bare number is taken to be in), and the words around it."""
    found = _QUANTITY.fullmatch(text.strip().lower()[:100])
    if not found:
        raise UserError(f"{text.strip()[:40]!r} is not an amount such as '2 {unit}'")
    scale, after = UNITS[unit].get(found["unit"]), found["after"]
    if scale is None:
        scale, after = 1.0, found["unit"] + after
    return round(_amount(found["amount"]) * scale, 9), " ".join(f"{found['before']} {after}".split())


def read_amount(text: str, unit: str) -> float:
    value, words = read_quantity(text, unit)
    if words:
        raise UserError(f"{words!r} is not one of the units {', '.join(UNITS[unit])}")
    return value


def rounded(track: Track, point: Point) -> Point:
    """A place as it is printed: to the millimetre and the tenth of a degree."""
    return tuple(round(v, 3 if axis.unit == "m" else 1) + 0.0 for v, axis in zip(point, _AXES[track], strict=True))


def place_text(track: Track, point: Point) -> str:
    parts = [
        f"{figure(100 * abs(value), 1) + ' cm' if axis.unit == 'm' else figure(abs(value), 1) + '°'} "
        f"{axis.positive if value > 0 else axis.negative}"
        for value, axis in zip(rounded(track, point), _AXES[track], strict=True)
        if value
    ]
    return f"({', '.join(parts) or _NEUTRAL})"


def named_amounts(axes: Sequence[Axis], parts: Sequence[str], what: str) -> dict[int, float]:
    """Parts such as "30 cm left", by the index of their axis."""
    values: dict[int, float] = {}
    for part in parts:
        for index, axis in enumerate(axes):
            value, words = read_quantity(part, axis.unit)
            words = re.sub(r"\bback\b", "backward", words.replace("wards", "ward"))
            if words and words in (axis.positive, axis.negative) and index not in values:
                values[index] = (value if words == axis.positive else -value) + 0.0
                break
        else:
            ways = (" or ".join(filter(None, (axis.positive, axis.negative))) for axis in axes)
            choices = "; ".join(f"{'cm' if a.unit == 'm' else '°'} {way}" for a, way in zip(axes, ways, strict=True))
            raise UserError(f"{part.strip()[:40]!r} is not part of {what}, which takes one each of: {choices}")
    return values


def read_place(track: Track, text: str) -> Point:
    """What is between the brackets: named amounts, or the bare numbers of `plan.Point`."""
    parts = [part.strip().lower() for part in text.split(",")]
    if all(re.fullmatch(NUMBER, part) for part in parts):
        point = tuple(map(float, parts))
    else:
        found = named_amounts(_AXES[track], [] if parts == [_NEUTRAL] else parts, f"a place for the {spoken(track)}")
        point = tuple(found.get(index, 0.0) for index in range(len(_AXES[track])))
    if fault := point_fault(track, point):
        raise UserError(fault)
    return point

"""The settings of a scene that are more than a number or a word: places, sizes, ways, courses and poses."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple, get_args

from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Aim, Figure, Fit, Pin, Relation, Via
from lamogen.generator.labanlite.text.quantities import FORWARD, LEFT, NUMBER, UP, Axis, figure, named_amounts
from lamogen.generator.labanlite.text.words import QUOTED, WORD, unquoted, word
from lamogen.generator.scene.things import Thing

_ORIGIN = "origin"
_VIA = re.compile(
    rf'(?:(?P<relation>{"|".join(get_args(Relation))}) )?(?P<name>{QUOTED}|[^"]+?)(?: (?P<side>left|right))?'
    r"(?: by (?P<gap>\d*\.?\d+) ?m)?",
    re.I,
)


class Spelling(NamedTuple):
    text: Callable[[Any], str]
    read: Callable[[str], Any]


def _inside(text: str) -> str:
    return text.removeprefix("(").removesuffix(")").strip()


def _numbers_text(numbers: tuple[float, ...]) -> str:
    return " ".join(figure(number, 4) for number in numbers)


def _numbers(text: str) -> list[float] | None:
    """None if there is anything else."""
    items = _inside(text).replace(",", " ").split()
    return list(map(float, items)) if all(re.fullmatch(NUMBER, item) for item in items) else None


def _metres(what: str, *axes: Axis, whole: bool = False) -> Spelling:
    """An axis that is left out is 0, unless it must be `whole`."""

    def text(values: tuple[float, ...]) -> str:
        said = (
            f"{figure(abs(value), 4)} m {axis.positive if value > 0 else axis.negative}"
            for value, axis in zip(values, axes, strict=True)
            if round(value, 4)
        )
        return f"({', '.join(said) or _ORIGIN})"

    def read(text: str) -> Any:
        if (numbers := _numbers(text)) and len(numbers) == len(axes):
            return numbers
        inside = _inside(text).lower().replace("ahead", "forward")
        found = named_amounts(axes, [] if inside == _ORIGIN else re.split(r"(?<!\d),|,(?!\d)", inside), what)
        if whole and len(found) < len(axes):
            raise UserError(f"{what} needs one each of: {', '.join(axis.positive for axis in axes)}")
        return [found.get(index, 0.0) for index in range(len(axes))]

    return Spelling(text, read)


def _vias_text(vias: tuple[Via, ...]) -> str:
    said = ((via.relation, word(via.target), via.side, f"by {via.gap_m:g} m" if via.gap_m else "") for via in vias)
    return f"({', '.join(' '.join(filter(None, each)) for each in said)})"


def _via(text: str) -> Via:
    if not (found := _VIA.fullmatch(text.strip())):
        raise UserError(f"{text.strip()[:40]!r} is not a way such as 'around pillar left'")
    relation: Any = (found["relation"] or "through").lower()
    side: Any = found["side"] and found["side"].lower()
    return Via(unquoted(found["name"]), relation, side, float(found["gap"]) if found["gap"] else None)


def _after(text: str) -> list[str]:
    if len(names := re.findall(WORD, text)) != 2:
        raise UserError(f"{text[:40]!r} is not a figure and the id of its section, such as 'second s1'")
    return list(map(unquoted, names))


def _pose(text: str) -> list[float]:
    if (numbers := _numbers(text)) is None:
        raise UserError("a pose is numbers only")
    return numbers


def _course(text: str) -> list[list[float]]:
    spots = [_numbers(spot) or [] for spot in _inside(text).split(";")]
    if any(len(spot) != 2 for spot in spots):
        raise UserError("a course is spots of two numbers, such as (0 0; 0.5 2). The whole Fit line can be deleted")
    return spots


_PLACE = _metres("a place", LEFT, UP, FORWARD)
SPELLINGS: dict[tuple[type, str], Spelling] = {
    (Thing, "place"): _PLACE,
    (Thing, "size"): _metres("a size", *(Axis("m", way, "") for way in ("wide", "high", "deep")), whole=True),
    (Thing, "handle"): _metres("a handle's place", LEFT, UP),
    (Figure, "place"): _metres("a figure's place", LEFT, FORWARD),
    (Aim, "via"): Spelling(_vias_text, lambda text: list(map(_via, re.findall(rf"(?:{QUOTED}|[^,])+", _inside(text))))),
    (Aim, "pose"): Spelling(lambda pose: f"({_numbers_text(pose)})", _pose),
    (Pin, "after"): Spelling(lambda names: " ".join(map(word, names)), _after),
    (Fit, "course"): Spelling(lambda course: f"({'; '.join(map(_numbers_text, course))})", _course),
    (Fit, "point"): _PLACE,
    (Fit, "lands"): _PLACE,
}
"""By the value's type and its field."""

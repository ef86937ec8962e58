"""The numbers of a clause, in the tools' units."""

from dataclasses import dataclass, field
from math import radians

from lamogen.agent.builtin.clauses import Clause
from lamogen.agent.builtin.lexis.tokens import Token
from lamogen.generator.body.skeleton import CORPUS_FPS
from lamogen.generator.errors import UserError

_DEFAULT_BPM = 120
_BEATS_A_BAR = 4


@dataclass
class Amounts:
    values: dict[str, float] = field(default_factory=dict)
    """By unit: count, seconds, metres, degrees, set, rest, delay, from, to, bpm..."""
    relative: dict[str, float] = field(default_factory=dict)
    """By unit, what is to be added: "two more steps", "a second shorter"."""
    factor: float | None = None
    """How many times a quality is to be multiplied: "twice as fast", "20% higher"."""
    percent: bool = False
    bare: float | None = None
    """A number with no unit, and no action after it."""


def _next(tokens: list[Token], at: int) -> Token | None:
    return next((token for token in tokens[at + 1 :] if token.tag != "filler"), None)


def _quantities(clause: Clause) -> list[tuple[int, float, int | None]]:
    """Each number's position and value, and the position of its unit."""
    tokens, found = clause.tokens, []
    taken: set[int] = set()
    for at, token in enumerate(tokens):
        if token.tag == "number":
            unit = at - 1 if at and tokens[at - 1].word.text == "x" and at - 1 not in taken else None
            for index in range(at + 1, min(at + 6, len(tokens))):
                if tokens[index].tag == "unit":
                    unit = index
                if tokens[index].tag not in (
                    "filler",
                    "quality",
                    "degree",
                    "side",
                    "direction",
                    "manner",
                    "comparative",
                ):
                    break
            following = _next(tokens, at)
            if (
                unit is None
                and following
                and (following.tag == "limb" or (tokens[at - 1].tag == "order" and token.number == 1))
            ):
                continue
            sign = -1 if at and tokens[at - 1].word.text == "-" else 1
            found.append((at, sign * token.number, unit))
            taken |= {unit} if unit is not None else set()
        elif token.tag == "unit" and at not in taken:
            lead = at
            while (
                lead
                and not tokens[lead].article
                and tokens[lead - 1].tag
                in ("quality", "filler", "direction", "side", "degree", "manner", "comparative")
            ):
                lead -= 1
            another = any(each.word.text == "another" for each in tokens[lead:at])
            single = token.is_a("unit", "step") and token.word.text in ("step", "stepped") and not clause.has("action")
            if (
                (
                    token.kind == "circle"
                    and not (
                        tokens[lead].article == "the" and (clause.has("comparative") or clause.has("verb", "make"))
                    )
                )
                or (token.kind != "circle" and (tokens[lead].article == "a" or another) and not token.word.plural)
                or (single and not clause.has("number"))
            ) and token.word.text != "pace":
                found.append((lead, 1.0, at))
    return found


def _role(clause: Clause, at: int, unit: int) -> str:
    """What a time is: a length, a delay, a rest, or an end of a span."""
    tokens = clause.tokens
    before = next((token for token in reversed(tokens[:at]) if token.tag != "filler"), None)
    after = _next(tokens, unit)
    if before and before.is_a("order", "first", "last"):
        return before.value
    if before and before.is_a("mark", "from", "at"):
        return "from"
    if before and before.is_a("mark", "to") and before.word.text != "up":
        spans = before.word.text in ("until", "till") or any(token.is_a("mark", "from") for token in tokens[:at])
        return "to" if spans else "seconds"
    if any(token.is_a("mark", "rest") for token in tokens[unit : unit + 4]) or (
        after and after.is_a("light", "pause") and clause.has("unit", "set")
    ):
        return "rest"
    return "seconds"


def amounts_of(clause: Clause) -> Amounts:
    found, tokens = Amounts(), clause.tokens
    quantities = _quantities(clause)
    for order, (at, value, unit_at) in enumerate(quantities):
        if unit_at is None and order + 1 < len(quantities) and tokens[at + 1].is_a("mark", "to"):
            unit_at = quantities[order + 1][2]
        unit = tokens[unit_at] if unit_at is not None else None
        end = max(at, unit_at or 0)
        after, before = _next(tokens, end), tokens[at - 1] if at else None
        kind = unit.kind if unit else ""
        compared = after and (after.is_a("degree", "as") or after.tag == "comparative" or after.is_a("quality", "many"))
        if kind == "percent" or (
            kind in ("count", "")
            and ((compared and clause.has("quality") + clause.has("comparative")) or _of_speed(tokens, end))
        ):
            found.factor, found.percent = value / 100 if kind == "percent" else value, kind == "percent"
            continue
        value *= unit.number if unit and " " in unit.value else 1
        if (
            kind == "count"
            and unit
            and unit.word.text == "x"
            and order + 1 < len(quantities)
            and quantities[order + 1][0] == end + 1
        ):
            kind = "set"
        elif kind == "count" and "count" in found.values:
            kind = "again"
        elif kind == "metres" and (size := next((t.value for t in clause.all("mark", "radius", "diameter")), None)):
            kind, value = "radius", value / (2 if size == "diameter" else 1)
        elif kind == "seconds" and unit_at is not None:
            kind = _role(clause, at, unit_at)
        elif not kind and value == 0.5 and before and before.tag == "order":
            kind = f"{before.value} half"
        elif (
            not kind
            and not any(token.tag == "action" for token in tokens[at:])
            and not any(t and t.is_a("degree", "more", "less") for t in (before, after))
        ):
            found.bare = value
            continue
        kind = {"": "count", "step": "count", "circle": "degrees"}.get(kind, kind)
        near = [*tokens[max(at - 1, 0) : end], *filter(None, [after])]
        if change := next(
            (
                t
                for t in near
                if t.is_a("degree", "more", "less")
                or (t.is_a("comparative", "length", "reach", "delay") and t is after)
            ),
            None,
        ):
            sign = -1 if change.value == "less" or (change.tag == "comparative" and change.number < 1) else 1
            if change.kind == "delay":
                found.values["delay"] = sign * value
            else:
                found.relative[kind] = sign * value
        elif before and before.is_a("mark", "by") and (by := clause.all("comparative", "length", "reach")):
            found.relative[kind] = value * (1 if by[0].number > 1 else -1)
        elif kind == "seconds" and (later := clause.all("comparative", "delay")):
            found.values["delay"] = value * later[0].number
        elif kind == "beat" and at and tokens[at - 1].tag == "number":  # "Two 8-counts."
            found.values[kind], found.bare = value * tokens[at - 1].number, None
            found.values.pop("count", None)
        elif not (unit and unit.kind == "circle" and kind in found.values):
            found.values[kind] = value
    _convert(found.values, clause)
    return found


def _of_speed(tokens: list[Token], end: int) -> bool:
    return any(token.word.text in ("speed", "tempo") for token in tokens[end + 1 : end + 2])


def _convert(values: dict[str, float], clause: Clause) -> None:
    """The units of each trade, as seconds and metres."""
    if not all(values.get(rate, 1) > 0 for rate in ("fps", "bpm", "pace")):
        raise UserError("A frame rate, a tempo or a speed must be above 0.")
    if "frame" in values:
        values["seconds"] = values.pop("frame") / values.get("fps", CORPUS_FPS)
    beats = values.pop("beat", 0) + _BEATS_A_BAR * values.pop("bar", 0)
    if beats or ("bpm" in values and "count" in values and "seconds" not in values):
        values["seconds"] = (beats or values["count"]) * 60 / values.pop("bpm", _DEFAULT_BPM)
    elif "bpm" in values and "seconds" in values:
        values["count"] = round(values["seconds"] * values.pop("bpm") / 60)
    if radius := values.pop("radius", None):
        values["metres"] = radius * radians(abs(values.get("degrees", 360)))
    if (degrees := list(clause.all("unit", "degrees"))) and clause.has("unit", "circle"):
        at = clause.tokens.index(degrees[0])
        values["degrees"] = clause.tokens[at - 1].number if clause.tokens[at - 1].tag == "number" else values["degrees"]

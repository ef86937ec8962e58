"""What a clause's sides, directions, qualities and amounts come to, as a tool's settings."""

from itertools import pairwise
from typing import Any, cast

from lamogen.agent.builtin.amounts import Amounts
from lamogen.agent.builtin.clauses import Clause
from lamogen.agent.builtin.lexis.words import stem, vocabulary
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Action
from lamogen.knowledge_base.record import Record
from lamogen.tools.arguments import Limb
from lamogen.tools.traits import flight_m, moves_feet

Settings = dict[str, Any]
Call = tuple[str, Settings]

_WAY_ROUND = {"clockwise": "right", "counterclockwise": "left", "back": "backward"}
_LIMBS = {"arm": "arm", "elbow": "arm", "shoulder": "arm", "leg": "leg", "knee": "leg", "hip": "leg"}
_SMALLEST_BARE_ANGLE = 10
_LOWEST_JUMP_M, _HIGHEST_JUMP_M = 0.07, 1.0


def side_and_way(clause: Clause, record: Record | None) -> tuple[str | None, list[str]]:
    """Which limb does it, and where it goes. "Left" is the first before a limb or an action that has a side."""
    side, ways = None, [_WAY_ROUND.get(token.value, token.value) for token in clause.all("direction")]
    for token in clause.all("side"):
        rest = [
            each for each in clause.tokens[clause.tokens.index(token) + 1 :] if each.tag not in ("filler", "quality")
        ]
        of_limb = bool(rest) and (
            (rest[0].tag == "limb" and rest[0].value != "side") or rest[0].word.stem in ("arm", "hand")
        )
        of_action = bool(rest and rest[0].tag == "action" and record and record.side)
        of_action = of_action or bool(record and record.side and record.category == "martial arts")
        earlier = [each for each in clause.tokens[: clause.tokens.index(token)] if each.tag != "filler"]
        means = bool(earlier) and earlier[-1].is_a("mark", "with") and not (rest and rest[0].is_a("limb", "side"))
        if token.value not in SIDES or of_limb or of_action or means:
            side = (
                token.value
                if side in (None, token.value) or (token.value not in SIDES and side != "alternate")
                else "alternate"
            )
        else:
            ways.append(token.value)
    limb = clause.limb
    if limb and limb.value in _LIMBS and not side and (not record or record.side):
        side = "alternate" if clause.has("mark", "each") else "both" if limb.word.plural else None
    return side, ways


def limb_of(clause: Clause, side: str | None) -> Limb | None:
    if not (limb := clause.limb):
        return None
    kind = _LIMBS.get(limb.value)
    return cast(Limb, limb.value if not kind else f"{side} {kind}" if side in SIDES else f"{kind}s")


def strength(clause: Clause) -> float:
    """How much of the usual change is wanted: "a bit" halves it, and "less" or "not so" turns it round."""
    power = next((token.number for token in clause.all("degree") if token.value[0].isdigit()), 1.0)
    return -power if clause.has("degree", "less") or clause.has("verb", "not") else power


def qualities(clause: Clause, amounts: Amounts) -> dict[str, float]:
    """Factors, by setting; "length", "reach" and "delay" are for the caller to make sense of."""
    found: dict[str, float] = {}
    for token in clause.all("quality") + clause.all("comparative"):
        at, kind = clause.tokens.index(token), token.kind
        after = clause.tokens[at + 1 : at + 3]
        measured = (
            at
            and clause.tokens[at - 1].tag == "unit"
            and not clause.tokens[at - 1].is_a("unit", "step", "count", "percent", "circle")
        )
        if (
            (measured and kind != "speed")
            or token is clause.named_by
            or (token.word.stem == "lower" and clause.record and clause.named_by is clause.limb)
        ):
            continue
        if kind == "delay":
            found[kind] = token.number * abs(strength(clause))
            continue
        factor = token.number ** strength(clause)
        if amounts.factor is not None:
            grows = token.number > 1
            if amounts.percent and token.tag == "comparative":
                factor = 1 + amounts.factor if grows else max(1 - amounts.factor, 0.05)
            else:
                factor = amounts.factor if grows else 1 / max(amounts.factor, 1e-6)
        of_steps = any(
            each.is_a("unit", "step")
            for each in (*after, *clause.tokens[max(at - 2, 0) : at] * (not clause.has("number")))
        )
        kind = "stride" if of_steps and kind in ("size", "length", "reach") else kind
        found[kind] = found.get(kind, 1) * (factor**0.8 if kind == "stride" and amounts.factor is None else factor)
    if amounts.factor is not None and (not found or ("speed" in found and clause.has("mark", "to"))):
        found["speed"] = amounts.factor
    return found


def says_height(clause: Clause) -> bool:
    """Whether its metres are how high, as in "half a metre high", "higher by 20 cm" and "to a height of 1 m"."""
    content = clause.content
    after = (then for unit, then in pairwise(content) if unit.is_a("unit", "metres"))
    return clause.has("unit", "metres") and (
        any(token.is_a("quality", "height") or token.is_a("comparative", "height") for token in after)
        or (clause.has("comparative", "height") and clause.has("mark", "by"))
        or any(token.word.text in ("height", "tall") for token in clause.tokens)
    )


def height_factor(name: str, action: Action, metres: float) -> float:
    """The `height` setting that makes a jump so high."""
    if not (now_m := flight_m(action)):
        raise UserError(f'Only a jump takes a height in metres. For the {name}, say "higher" or "lower".')
    if metres > _HIGHEST_JUMP_M:
        raise UserError(f"No body can do that: the limit for a jump from standing is {_HIGHEST_JUMP_M:g} m.")
    return max(metres, _LOWEST_JUMP_M) / now_m


def settings_of(clause: Clause, amounts: Amounts, record: Record | None) -> Settings:
    """The settings that mean the same in a request and in an edit."""
    values: Settings = {
        name: amounts.values[name]
        for name in ("count", "seconds", "metres", "pace", "degrees", "delay")
        if name in amounts.values
    }
    if amounts.bare is not None and record:
        turns = record.category in ("turn", "jump") and abs(amounts.bare) >= _SMALLEST_BARE_ANGLE * (
            1 + 8 * (record.category == "jump")
        )
        values.setdefault("degrees" if turns else "count", amounts.bare)
    if (
        values.get("count", 0) >= 45
        and values["count"] % 45 == 0
        and record
        and record.category in ("turn", "jump")
        and not clause.has("unit", "count")
        and not (clause.named_by and clause.named_by.word.plural)
    ):
        values["degrees"] = values.pop("count")
    for name in ("count", "seconds", "metres"):
        if values.get(name, 1) <= 0:
            raise UserError(
                f"{values[name]:g} {name if name != 'count' else 'times'} is nothing to animate. Give a number above 0."
            )
    found: Settings = dict(values)
    if record and record.category == "turn" and clause.has("unit", "step"):
        found.pop("count", None)  # A turn takes the steps that it needs.
    if "count" in found and "degrees" in found and record and record.category == "turn":
        found["degrees"] *= found.pop("count")
    if "count" in found:
        if (
            found["count"] % 1
            and record
            and (record.category == "turn" or (record.action.gait and not clause.has("unit", "step", "count")))
        ):
            found["degrees"] = 360 * found.pop("count")
        elif found["count"] % 1 and not (
            found["count"] > 1 and found["count"] % 1 == 0.5 and clause.has("unit", "step")
        ):
            raise UserError(f"I can do a whole number of steps or repeats, and {found['count']:g} is not one.")
        else:
            found["count"] = int(min(found["count"], 1e15))
    if (
        record
        and record.action.gait
        and clause.has("unit", "circle")
        and clause.has("unit", "count")
        and not clause.has("unit", "step")
        and "count" in found
    ):
        found["degrees"] = found.get("degrees", 360) * found.pop("count")
    if record and clause.has("unit", "circle") and not moves_feet(record.action):
        found.pop("degrees", None)  # It is the hand that goes round.
    if "count" in found and clause.has("unit", "step") and not clause.has("unit", "count"):
        found["in_steps"] = not record or clause.light or not record.action.gait or None
    side, ways = side_and_way(clause, record)
    lateral = next((way for way in ways if way in SIDES), None)
    along = next((way for way in ways if way in ("forward", "backward")), None)
    upright = next((way for way in ways if way in ("up", "down")), None)
    if "sideways" in ways or ("out" in ways and not along and not upright and clause.limb):
        lateral = lateral or (side if side in SIDES else record.side if record and record.side in SIDES else "left")
    goes = record is None or record.category in ("gait", "manner", "jump")
    if goes and "degrees" not in found and ("diagonal" in ways or (lateral and along and "sideways" not in ways)):
        swing = (45 if lateral != "right" else -45) * (-1 if along == "backward" else 1)
        found |= {"bearing": swing, "direction": along or "forward"}
    elif "degrees" in found:
        found["degrees"] = abs(found["degrees"]) * (-1 if lateral == "right" else 1) if lateral else found["degrees"]
        found["direction"] = along if goes and along == "backward" else lateral if record is None else None
    else:
        found["direction"] = lateral or along or upright
        if record and record.category == "turn" and along == "backward":
            found |= {"degrees": -180 if lateral == "right" else 180, "direction": None}
    found |= {"side": side, "manner": clause.value("manner")}
    return {name: value for name, value in found.items() if value is not None}


def adjustment_of(clause: Clause, amounts: Amounts) -> Settings | None:
    """The `adjust` call that the clause may stand for, as "bend the knees more" does."""
    joints = {" ".join(map(stem, key.split())): value for key, value in vocabulary()["joints"].items()}
    side, ways = side_and_way(clause, None)
    verbs = [*clause.verbs, *([clause.record.name.split()[0]] if clause.record else [])]
    if clause.record and clause.record.direction and not ways:
        ways = [clause.record.direction]
    parts = [*(stem(token.value) for token in clause.all("limb")), *ways, ""]
    key = next((key for verb in verbs for part in parts if (key := f"{stem(verb)} {part}".strip()) in joints), None)
    if not key:
        return None
    channel, mode, amount = joints[key].split()
    sized = [token.number for token in clause.all("comparative") + clause.all("quality") if token.kind != "speed"]
    power = strength(clause) * (-1 if sized and sized[0] < 1 else 1)
    if mode == "scale":
        value = amounts.factor + amounts.percent if amounts.factor else float(amount) ** power
        value = 0 if clause.has("verb", "not", "stop", "remove") and not clause.has("degree") else value
    elif "degrees" in amounts.values | amounts.relative:
        value = abs((amounts.values | amounts.relative)["degrees"]) * (1 if float(amount) * power >= 0 else -1)
        mode = "fixed" if clause.has("mark", "to", "at") and clause.limb else "degrees"
    else:
        value = float(amount) * power
    sided = side in SIDES and not channel.startswith("trunk")
    return {"channel": f"{side}_{channel}" if sided else channel, mode: round(value, 2)}

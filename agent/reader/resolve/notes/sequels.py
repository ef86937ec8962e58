"""A bare "more" or "too much" is said of the last change: it goes on with that, or takes half of it back."""

from collections.abc import Iterator

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.resolve.script import Call, Script, Settings
from lamogen.agent.reader.resolve.settings import strength
from lamogen.generator.labanlite.model.plan import EFFORTS, Layer, Part, Plan
from lamogen.tools.reshaping import resized

_SIZES = {"higher": "height", "deeper": "depth", "wider": "width", "longer stride": "stride", "bigger": "size"}
_PINS = {"duration_s": "seconds", "distance_m": "metres", "turn_deg": "degrees"}
_USUAL, _MOST = 1.35, 1.6
"""The factor of a change that no one measure stands for, and the greatest that is made again."""


def _factors(old: Part, new: Part) -> dict[str, float]:
    found = {name: getattr(new, name) / getattr(old, name) for name in ("speed", *EFFORTS, "degree")}
    alike = old.name == new.name and (old.manner, old.degree, old.side) == (new.manner, new.degree, new.side)
    for each in resized(old.action, new.action) if alike and old.action != new.action else ():
        if each.of in _SIZES:
            factor = each.ratio or _USUAL ** (1 if each.words == each.of else -1)
            found[_SIZES[each.of]] = min(max(factor, 1 / _MOST), _MOST)
    return {name: factor for name, factor in found.items() if factor != 1}


def _again(old: Part, new: Part, share: float) -> Settings:
    """The settings that add a share of the difference."""
    found: Settings = {name: round(factor**share, 3) for name, factor in _factors(old, new).items()}
    if old.manner != new.manner and new.manner:
        return {"degree": round(_MOST**share, 3)}
    for field, name in _PINS.items() if "speed" not in found else ():
        if (was := getattr(old, field, None)) and (now := getattr(new, field, None)) and was * now > 0 and was != now:
            found[name] = round(now * (now / was) ** share, 2)
    return found


def _calls(before: Plan, after: Plan, share: float) -> Iterator[Call]:
    old = {part.id: part for part in (*before.sections, *before.layers)}
    for part in (*after.sections, *after.layers):
        if part.id in old and (settings := _again(old[part.id], part, share)):
            yield "change", settings | {"target": part.id}
        elif part.id not in old and isinstance(part, Layer):
            yield "change", {"target": part.id, "size": round(_MOST**share, 3)}
    for each in after.adjustments[len(before.adjustments) :]:
        if each.fixed_deg is None and each.scale:
            how = {"degrees": round(each.bias_deg * share, 1), "scale": round(each.scale**share, 3)}
            yield "adjust", how | {"channel": each.channel, "target": ",".join(each.over) or "all"}


def sequel(frame: Frame, script: Script) -> bool:
    """Makes the calls, if the frame is such a note and the last turn changed something by degrees."""
    bare = frame.has("more", "less") and frame.says_only("more", "less", "bit", "very", "it")
    if not bare or script.calls or any(span.plural for span in frame.spans):
        return False
    if not (earlier := script.opening.earlier()) or not script.opening.focus + script.draft.current.adjustments:
        return False
    share = -0.5 if frame.has("less") else strength(frame)
    if calls := list(_calls(earlier.plan, script.draft.current, share)):
        frame.taken.update(frame.spans)
        script.calls += calls
    return bool(calls)

"""Notes on when a part of the plan is done."""

from itertools import pairwise

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.resolve.script import Script
from lamogen.agent.reader.resolve.targets import now, parts_of
from lamogen.agent.reader.schema import PARTS, QUALITIES
from lamogen.generator.labanlite.model.plan import Layer
from lamogen.tools.traits import is_gesture


def throughout(frame: Frame, script: Script, target: str) -> bool:
    """For "keep it up the whole time", of a layer that has only part of it."""
    layers = [p for p in parts_of(target, script.draft) if isinstance(p, Layer) and (p.delay_s or p.duration_s)]
    if not (layers and frame.has("put.during")) or frame.has(*QUALITIES):
        return False
    frame.take("put.during", "up", "raise", *PARTS)
    script.call("change", target=layers[-1].id, delay=-layers[-1].delay_s or None, seconds=script.total_s)
    return True


def sooner(delay_s: float, script: Script, target: str) -> bool:
    """What follows a gait comes earlier by that gait's taking fewer steps."""
    sections, first = script.draft.current.sections, parts_of(target or "it", script.draft)[0]
    before = next((one for one, other in pairwise(sections) if other is first), None)
    if delay_s >= 0 or not (before and before.action.gait) or is_gesture(first.action):
        return False
    steps, length_s = now(script.draft, before, "count"), now(script.draft, before, "seconds")
    script.call("change", target=before.id, more=-min(max(round(-delay_s * steps / length_s), 1), int(steps) - 1))
    return True

"""Frames that take actions out, or put them in another order."""

from lamogen.agent.reader.resolve.body.limbs import is_of_a_limb
from lamogen.agent.reader.resolve.groups import Group
from lamogen.agent.reader.resolve.notes.limbs import limb_parts
from lamogen.agent.reader.resolve.notes.stillness import still
from lamogen.agent.reader.resolve.script import Refused, Script
from lamogen.agent.reader.resolve.settings import whole
from lamogen.agent.reader.resolve.targets import beside, ids, in_plan, is_capture, parts_of, target_of
from lamogen.agent.reader.schema import PARTS, QUALITIES, WAYS
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Layer, Section
from lamogen.tools.targets import Unclear
from lamogen.tools.traits import is_gesture

NO_PAUSE = (
    'The plan has no pause to take out. To tighten it, say "faster", "less anticipation", "cut the first half second" '
    'or "end mid-stride".'
)
_NO_WIND_UP = 0.3
_KEYED = {"hand": "wrist", "arm": "wrist", "foot": "ankle", "leg": "ankle", "hips": "pelvis", "head": "head"}
_SWITCHED_OFF = {"loop": "no loop", "travel": "in place", "inplace": "travel", "noloop": "no loop", "mirror": "mirror"}


def _scope(group: Group, script: Script) -> str:
    """The target that a note on a limb is about."""
    scope = next((frame for frame in group.linked("while") if frame.op == "ref"), None)
    if scope and is_of_a_limb(scope):
        scope.taken.update(scope.spans)
        return ""
    own = target_of(scope or group.main, script.planned, group.others)
    return own or ("last" if not script.editing and group.main.link == "while" else "")


def hold_still(group: Group, script: Script) -> None:
    still(group.main, script, _scope(group, script))


def remove(group: Group, script: Script) -> None:
    frame, draft = group.main, script.planned
    if keys := frame.take("keypose"):
        limbs = frame.take(*_KEYED)
        said = [word for span in limbs for word in (span.side * (span.side in SIDES), _KEYED[span.tag]) if word]
        said += frame.values("side.left", "side.right")
        frame.take("all", "it")
        script.call("arrange", target=" ".join([*said, "keys" if keys[0].plural else "key"]), to="remove")
        return
    if not frame.action and (unknown := frame.find("x", "name")):
        raise UserError(f'The motion has nothing that I know as "{unknown[0].text}".')
    if not frame.action and frame.has("hold", "ev.") and not is_of_a_limb(frame):
        raise UserError("I cannot take out a moment by its name. Say which seconds to cut.")
    if frame.has("m."):
        frame.take("m.")
        script.call("change", target=target_of(frame, draft) or "all", manner="normal")
    elif frame.take("windup"):
        script.call("change", target=target_of(frame, draft), anticipation=_NO_WIND_UP)
    elif switch := frame.value(*_SWITCHED_OFF):
        script.call("change", do=_SWITCHED_OFF[switch])
    elif is_of_a_limb(frame) and not frame.has("step"):
        hold_still(group, script)
    elif frame.action and not script.editing and not (in_plan(frame, draft) and frame.action == "stand still"):
        frame.taken.update(frame.spans)  # What a new motion is not to have, it has not.
    elif frame.action and not in_plan(frame, draft) and any(is_capture(part, draft) for part in draft.parts):
        raise UserError(f"I cannot tell where the {frame.action} is in this capture. Say which seconds to cut.")
    elif frame.action == "stand still" and not in_plan(frame, draft):
        raise Refused(NO_PAUSE)
    elif frame.has("go") and not frame.has("nth", "put.") and len(in_plan(frame, draft)) == len(draft.current.sections):
        frame.take("go", "forward")
        script.call("change", do="in place")
    elif frame.action == "turn" and all(part.action.gait or part.action.verbatim for part in in_plan(frame, draft)):
        script.call("change", target=target_of(frame, draft), degrees=0)
    elif (count := frame.amount("count")) or (frame.has("step") and frame.has("nth")):
        place = next((span.place for span in frame.take("nth") if span.place), None)
        fewer = whole(count.value) if count else place.many if place else 1
        frame.take("step", "less")
        script.call("change", target=target_of(frame.without("nth"), draft), more=-fewer)
    else:
        target = beside(frame, target_of(frame, draft, group.others), group.others, draft) or ",".join(draft.chosen)
        if not target and not frame.has("it"):
            raise Unclear(draft.parts, "What should I remove")
        frame.take("thing", "step", "put.between", "put.during", *PARTS, *QUALITIES, *WAYS)
        script.call("arrange", target=target or "it", to="remove")


def only(group: Group, script: Script) -> None:
    frame, draft = group.main, script.planned
    if is_of_a_limb(frame):
        kept = limb_parts(frame, script)
        frame.taken.update(frame.spans)
    else:
        kept = parts_of(target_of(frame, draft, group.others) or "it", draft)
    if not kept:
        raise UserError(f'The motion has nothing that is "{frame.text}".')
    if rest := [part for part in draft.parts if part not in kept]:
        script.call("arrange", target=ids(rest), to="remove")


def order(group: Group, script: Script) -> None:
    frame, draft = group.main, script.planned
    place = frame.value("put.start", "put.end", "put.swap", "put.during", "put.middle", "earlier", "later")
    target = ids(limb_parts(frame, script)) if is_of_a_limb(frame) else target_of(frame, draft)
    anchors = {
        each.link: target_of(each, draft)
        for each in group.others
        if each.link != "instead" and (each.action or each.has("nth", "it", "step"))
    }
    for each in (frame, *group.others):
        each.taken.update(each.find("put.", "reverse") if each.link != "instead" else each.spans)
    link = next((link for link in ("after", "before", "while") if anchors.get(link)), "")
    if place == "swap" and len(draft.current.sections) == 1 < len(draft.parts) + (draft.parts[0].side == "both"):
        script.call("change", target="all", do="mirror")  # What two limbs do at once has no order.
    elif place == "swap" or not (place or link):
        other = anchors.get("also", "")
        script.call(
            "arrange", target=target if (other and target) or "," in target else "all", to=f"swap {other}".strip()
        )
    elif link:
        script.call("arrange", target=target or "it", to=f"{link.replace('while', 'during')} {anchors[link]}")
    elif place == "during":
        gestures = [part for part in draft.parts if not isinstance(part, Layer) and is_gesture(part.action)]
        own = (
            target
            if target not in ("", "all") and "also" not in anchors
            else ids(gestures[len(gestures) == len(draft.parts) :])
        )
        script.call("arrange", target=own or "last", to="during all")
    elif place == "middle":
        rest = [part for part in draft.parts if isinstance(part, Section) and part not in parts_of(target, draft)]
        script.call("arrange", target=target or "it", to=f"after {rest[(len(rest) - 1) // 2].id}" if rest else "end")
    else:
        script.call("arrange", target=target or "it", to={"earlier": "start", "later": "end"}.get(place, place))

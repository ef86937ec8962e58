"""What a message means for the motion that is shown: does it start a new one, add to it, go over it or change it?"""

from collections.abc import Sequence
from dataclasses import replace

from lamogen.agent.reader.frames import Frame, Span
from lamogen.agent.reader.parse.amounts import Amount, Place
from lamogen.agent.reader.parse.labels import is_named
from lamogen.agent.reader.resolve.body.limbs import OF_A_LIMB, TRUNK, is_of_a_limb, part_of
from lamogen.agent.reader.resolve.ellipses import MOVES_A_PART
from lamogen.agent.reader.resolve.groups import MAKING, Group
from lamogen.agent.reader.resolve.kinds import is_a_run
from lamogen.agent.reader.resolve.notes.limbs import limb_parts
from lamogen.agent.reader.resolve.script import Script, limb_kind
from lamogen.agent.reader.resolve.settings import side_of
from lamogen.agent.reader.resolve.targets import in_plan, now, way_back
from lamogen.agent.reader.schema import ACTION, PARTS, QUALITIES, SWITCHES, UNKNOWN, WAYS
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.labanlite.model.plan import FEET, Layer, Part, Section
from lamogen.generator.labanlite.model.poses import poses_of
from lamogen.knowledge_base.library import Library
from lamogen.tools.draft import Draft
from lamogen.tools.traits import is_gesture

_NOT_A_NOTE = (*MAKING, "rounds", "start", "end", "teach", "forget")
_OF_A_PLACE = ("higher", "lowered", "wider", "narrower", "further", "closer")
_OF_FORM = ("straighten", "bend", "together", "apart", "pointed", "flexed", "turnout", "turnin")
_LIFTED_M = 0.1
_CONTINUING = (
    "put.",
    "until",
    "too",
    "more",
    "less",
    "side.other",
    "earlier",
    "later",
    "at",
    "first",
    "last",
    "retake",
)


def is_upper(frame: Frame, library: Library) -> bool:
    """Whether it is a gesture or a move that another action can go on under."""
    if frame.action:
        action = library.get(frame.action).action if frame.action != UNKNOWN else None
        return bool(action and action.starts == "any" and action.tracks)
    return limb_kind(part_of(frame) or "arm") not in ("leg", "pelvis")


def goes_over(frame: Frame, draft: Draft) -> bool:
    """Whether what is asked with no place given is meant to be done at the same time as the plan."""
    if not (frame.action and is_upper(frame, draft.library)):
        return is_upper(frame, draft.library)
    action, last = draft.library.get(frame.action).action, draft.current.sections[-1].action
    moving = any(section.action.starts != "any" for section in draft.current.sections)
    free = not any({*action.tracks} & {*part.action.tracks} for part in draft.parts)
    if action.held and last.held and is_gesture(last) and {*action.tracks} & {*last.tracks}:
        return False
    return action.held or ((moving or free) and last.ends in ("stand", "any", last.starts))


def _is_the_way_back(frame: Frame, draft: Draft) -> bool:
    return any("way" in span.text.split() for span in frame.find("return")) and bool(way_back(frame, draft))


def _refers(frame: Frame, first: Group, made: set[str], draft: Draft) -> bool:
    there = bool(in_plan(frame, draft))
    if frame.link == "instead" or _is_the_way_back(frame, draft):
        return True
    if (frame.op == "ref" and frame.has("p.")) or (frame.says_only("flow") and in_plan(first.main, draft)):
        return True
    if frame is first.main and is_of_a_limb(frame) and not part_of(frame):
        return True
    if frame in first.frames and (frame.has("nth", "all") or (frame.op == "ref" and frame.has("it"))):
        return True
    if frame in first.others and frame.link in ("before", "after") and not frame.has("count"):
        return there
    if frame in first.others and frame.link == "while" and frame.says_only(ACTION, "go"):
        return there
    return there and frame.op not in _NOT_A_NOTE and frame.action not in made


def _kind_of(frame: Frame, draft: Draft) -> list[Part]:
    """What a bare note names a kind of, as an overhead clap is of a clap. A request replaces only a gesture so."""
    how = ("above", *QUALITIES, "bit", "very") * (frame.op == "change")
    named = frame.op in ("do", "change") and not frame.follows and frame.says_only(ACTION, *how)
    own = (part for part in draft.parts if named and frame.action.startswith(f"{part.name} "))
    return [part for part in own if frame.op == "change" or is_gesture(part.action)]


def _goes_on(requests: Sequence[Frame], draft: Draft) -> bool:
    """Whether requests that say nothing of the plan can only be meant to follow it, or to go over it."""
    asked, posture = requests[0], draft.current.sections[-1].action.ends
    record, down = draft.library.find(asked.action), posture not in ("stand", "any")
    if record and down and (record.action.ends == "stand" != record.action.starts or record.action.starts == posture):
        return True
    if asked.action == "stand still" and (down or any(in_plan(each, draft) for each in requests[1:])):
        return True
    if len(requests) == 1 and _kind_of(asked, draft):
        return True
    if not (asked.action or asked.has(*OF_A_LIMB)):
        return asked.has(*SWITCHES, *QUALITIES, "time", "hold", "count", "side.", "m.")
    moving = (each for each in requests if not each.says_only("hold", "it", "put.during"))
    if all(map(is_of_a_limb, moving)) or (asked.action == "stand still" and len(requests) == 1):
        return True
    last = draft.parts[-1]
    held = bool(record and record.action.held) or (last.action.held and not draft.library.find(last.name))
    return all(is_upper(each, draft.library) for each in requests) and (down or held or goes_over(asked, draft))


def builds_on_plan(groups: Sequence[Group], draft: Draft) -> bool:
    """A message that continues, refers, compares or asks cannot start a new motion."""
    frames = [frame for group in groups for frame in group.frames]
    requests = [frame for frame in frames if frame.op in MAKING]
    if not (draft.plan and requests) or groups[0].main.op not in _NOT_A_NOTE or requests[0].op == "add":
        return bool(draft.plan)
    if groups[0].main.follows:
        return True
    if any(_refers(frame, groups[0], {each.action for each in requests}, draft) for frame in frames):
        return True
    asked = requests[0]
    compares = asked.has("opposite") or any(span.compares for span in asked.spans)
    if asked.has(*_CONTINUING) or (compares and in_plan(asked, draft)):
        listed = asked.has("put.start") or (asked.has("at") and requests[-1].has("at"))
        return not (listed and len(requests) > 1)
    return not any(each.op in ("start", "rounds") for each in frames) and _goes_on(requests, draft)


def _is_a_pose(frame: Frame, script: Script) -> bool:
    """Whether a change to a limb compares nothing, and has nothing of that limb's to change or a time of its own."""
    if not is_of_a_limb(frame) or not frame.has(*MOVES_A_PART) or side_of(frame) == "other" or not script.has_plan:
        return False
    if frame.has("at", "first", "last"):
        return not frame.has(*QUALITIES)
    compares = frame.has(*(tag for tag in QUALITIES if tag != "later"), "bit")
    return frame.has("raise") and frame.has("arm", "hand") and not (compares or limb_parts(frame, script))


def _says_how(frame: Frame) -> bool:
    return frame.says_only(ACTION, *WAYS, *PARTS, *QUALITIES, "side.", "m.", "bit", "very") and len(frame.spans) > 1


def _of_what_is_there(group: Group, script: Script) -> bool:
    """Whether a request names an action of the plan only to change it."""
    frame, draft = group.main, script.opening
    there, follows = in_plan(frame, draft) if frame.action else [], frame.op == "add" and not frame.has("too")
    if frame.has("side.other") and not follows and (there or frame.has("too")):
        return True
    if not there or frame.has("put.start", "put.end", "put.between"):
        return False
    if frame.has("retake") and not follows:
        return True
    if frame.has("more", "less") and frame.has("count") and not group.others:
        return there[-1] is draft.current.sections[-1] or frame.op == "do"
    if not script.several and restates([group], draft):
        return True
    if frame.op == "do" and not (frame.follows or group.others) and _says_how(frame):
        return True
    rejects = any(each.action in ("", frame.action) for each in group.linked("instead"))
    compares = frame.has("opposite") or any(span.compares for span in frame.spans)
    return rejects or (frame.op == "do" and not (group.others or frame.follows) and compares)


def _lowering(frame: Frame, script: Script) -> str:
    """What lowers a limb takes off the layer that raised it, follows a pose that holds it up, or is a note."""
    own = limb_parts(frame, script)
    if own and (isinstance(own[-1], Layer) or (own[-1].side == "both" and script.limb and script.limb.side != "both")):
        return "remove"
    posed = frame.says_only("relax", "it") and script.draft.parts[-1].action.held
    return "add" if posed or (own and own[-1].action.held) else "change"


def restates(groups: Sequence[Group], draft: Draft) -> bool:
    """Whether the message only names an action that the plan has, with another number or another way to do it."""
    frame = groups[0].main if len(groups) == 1 and draft.plan else None
    counted = frame and frame.op == "do" and sorted(span.tag for span in frame.spans) == [ACTION, "count"]
    there = in_plan(frame, draft) if frame and frame.op == "do" and frame.action else []
    if frame and there and not counted:
        return _says_how(frame) and len(draft.parts) > 1 and not (frame.follows or groups[0].others)
    count = next((span.amount for span in frame.find("count")), None) if frame else None
    return bool(there and count and (len(draft.parts) > 1 or (count.stated and count.value != there[0].count)))


def _of_both_sides(frame: Frame, script: Script) -> bool:
    """Whether it asks for a held pose on the other side as well."""
    said = frame.op in ("repeat", "change") and frame.has("too") and frame.has("side.", "mirror") and script.editing
    return bool(said) and script.draft.parts[-1].action.held and is_gesture(script.draft.parts[-1].action)


def _names_another(frame: Frame, script: Script) -> bool:
    """Whether "it" is to become a gait that the plan has not."""
    if not (frame.op == "change" and frame.has("it") and script.editing):
        return False
    record = script.library.find(frame.action)
    names = {each.family or each.name for part in script.draft.parts if (each := script.library.find(part.name))}
    plain = frame.says_only(ACTION, "it", "count", "faster", "slower", "put.instead")
    return bool(record and record.category == "gait" and record.name not in names and plain)


def _in_another_gait(group: Group, script: Script) -> Group | None:
    """A note that says "run" where the plan walks, or "walk" where it runs, asks for that in its place."""
    frame, library = group.main, script.library
    if not (frame.op == "change" and script.editing and frame.action) or frame.has(*PARTS, "step") or group.others:
        return None
    runs, back = is_a_run(frame.action, library), way_back(frame, script.draft)
    gaits = [part for part in back or in_plan(frame, script.draft) if part.action.gait]
    if not (gaits and (runs or frame.action == "walk")) or any(is_a_run(p.name, library) == runs for p in gaits):
        return None
    which = ("nth", "put.start", "put.end", *("back", "return") * bool(back))
    old = replace(frame, op="ref", link="instead", action=gaits[0].name, spans=tuple(frame.find(*which)))
    far = [Span("dist", "", amount=Amount(round(now(script.draft, part, "metres"), 2), "metres")) for part in back]
    new = frame.without(*which).plus(far * (not frame.has("dist", "count", "time")))
    return Group(replace(new, op="do"), [old])


def _sets_off(group: Group, script: Script) -> str:
    """The gait that is meant when one that is done in place is told to go somewhere."""
    frame = group.main
    note = frame.op == "change" or any(each.has("inplace") for each in group.linked("instead"))
    goes = script.editing and note and frame.has("forward", "back", "travel") and not frame.has(*PARTS)
    name, asked = script.draft.parts[-1].name if goes else "", frame.action * frame.has(ACTION)
    return name.removesuffix(" in place") if name.endswith(" in place") and name.startswith(asked) else ""


def _is_of_how(frame: Frame, script: Script) -> bool:
    """Whether what a limb is to do is said of the action that there is, and is no pose to follow it."""
    last = script.draft.current.sections[-1].action
    asks = frame.op == "do" or (frame.follows == "and" and bool(script.calls))  # It goes on with a note.
    if not asks or frame.follows == "then" or not is_of_a_limb(frame) or frame.has("count", "time"):
        return False
    if frame.has("raise", "lower") and frame.has("angle") and not frame.has(*WAYS):
        return bool(limb_parts(frame, script))
    legs, upright = limb_kind(part_of(frame)) == "leg", last.starts == last.ends == "stand"
    if legs and upright and last.held and script.library.find(script.draft.current.sections[-1].name):
        return any(part.side in SIDES for part in limb_parts(frame, script))
    if not (frame.has(*_OF_FORM) and frame.says_only(*_OF_FORM, *PARTS, "hold", "put.during", "bit", "very", "angle")):
        return False
    if frame.has("elbow") and frame.has("bend", "straighten"):
        return frame.has("straighten") or bool(limb_parts(frame, script))
    one = side_of(frame) != "both" and frame.has("bend", "straighten") and not frame.has("knee")
    return legs and upright and not (last.held or one or (frame.has("bend") and side_of(frame) != "both"))


def _lifts_a_foot(part: Part) -> bool:
    """Whether it ends with its own side's foot in the air."""
    return part.side in SIDES and poses_of(part.action)[-1][FEET[SIDES.index(part.side)]][1] > _LIFTED_M


def _comes_down(frame: Frame, script: Script) -> Frame | None:
    """A note on the way down asks for one if the plan ends with a limb held up, and else is on the lowering."""
    last = script.draft.parts[-1] if script.editing and frame.op == "change" and frame.has("ev.down") else None
    if not (last and isinstance(last, Section) and last.action.held and last.side):
        return None
    if not (limb := "arm" if is_gesture(last.action) else "leg" * _lifts_a_foot(last)):
        return None
    if last.name == "lower arm":
        return frame.without("ev.down", "it").plus([Span("nth", "", place=Place(-1))])
    spans = Span("lower", ""), Span(limb, "", last.side)
    return replace(frame.without("ev.down", "it", "relax").plus(spans), op="add", follows="then")


def _is_apart(group: Group, draft: Draft) -> bool:
    """Whether the plan has a gesture just before or after the action that it is asked to go with."""
    own = [part for part in in_plan(group.main, draft) if isinstance(part, Section) and is_gesture(part.action)]
    under = [part for each in group.linked("while") if each.op == "ref" for part in in_plan(each, draft)]
    return len(own) == len(under) == 1 and own != under and len(draft.parts) == 2


def as_meant(group: Group, script: Script) -> Group:
    """With this plan, a request may be a note on it, and a note a request."""
    frame = group.main
    if _of_both_sides(frame, script):
        both = frame.without("side.", "mirror", "too", "raise", "up").plus([Span("side.both", "")])
        return Group(both, group.others).as_op("change")
    if _names_another(frame, script):
        other = frame.without("faster", "slower").plus([Span("put.instead", "")])
        return Group(other, group.others).as_op("do")
    if lowering := _comes_down(frame, script):
        return Group(lowering, group.others)
    if frame.op == "add" and frame.says_only("side.") and script.editing and not script.steps:
        return Group(frame.plus([Span("nth", "", place=Place(-1))]), group.others).as_op("repeat")
    lacks = frame.op == "change" and script.editing and frame.action and not in_plan(frame, script.draft)
    if lacks and (old := _kind_of(frame, script.draft)):
        return Group(
            replace(frame.without("above"), op="do"), [Frame("ref", "instead", frame.text, old[-1].name), *group.others]
        )
    opens = lacks and is_named(frame.action, " ".join(span.text for span in frame.find(ACTION)))
    if (
        opens
        and frame.says_only(ACTION, "time")
        and frame.text.startswith(frame.spans[0].text)
        and " in " in frame.text
    ):
        return group.as_op("do")
    if frame.op == "do" and script.editing and _is_the_way_back(frame, script.draft):
        return as_meant(group.as_op("change"), script)
    if replacing := _in_another_gait(group, script):
        return replacing
    if gait := _sets_off(group, script):
        return Group(replace(frame.plus([Span("put.instead", "")]), op="do", action=gait), group.others)
    if frame.op == "change":
        return group.as_op("do") if _is_a_pose(frame, script) else group
    if frame.op not in MAKING or not script.has_plan:
        return group
    if frame.spans and not (frame.action or frame.has(*OF_A_LIMB)):
        return group.as_op("change")
    if script.steps or not script.editing:
        return group
    if frame.op == "do" and frame.says_only(ACTION) and frame.spans[0].plural and group.linked("before", "after"):
        return group.as_op("order") if in_plan(frame, script.opening) else group
    if frame.op == "do" and frame.says_only(ACTION) and group.linked("while") and _is_apart(group, script.draft):
        return group.as_op("order")
    if old := _kind_of(frame, script.draft):
        return Group(frame, [Frame("ref", "instead", frame.text, old[-1].name), *group.others])
    if _of_what_is_there(group, script) or _is_of_how(frame, script):
        return group.as_op("change")
    lowers = frame.has("lower", "relax") or (frame.has("down") and frame.says_only("down", "hold", *PARTS))
    placed = frame.has("to.", "count", "at", "shoulder", "palm.", "shape.") or part_of(frame) in TRUNK
    if is_of_a_limb(frame) and frame.op == "do" and lowers and not placed:
        return group.as_op(_lowering(frame, script))
    compares = any(span.compares for span in frame.find(*_OF_A_PLACE))
    return (
        group.as_op("change")
        if is_of_a_limb(frame) and compares and frame.op == "do" and not frame.has("to.")
        else group
    )

"""Which parts of the plan a frame is about, and what they come to at present."""

from collections.abc import Sequence

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.resolve.kinds import GENERAL, is_a
from lamogen.agent.reader.resolve.settings import first_side
from lamogen.agent.reader.schema import ACTION, PARTS, UNKNOWN
from lamogen.generator.body.skeleton import SIDES
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.layout.score import compile_plan
from lamogen.generator.labanlite.model.plan import FEET, Layer, Part, Section, Track
from lamogen.generator.metrics.facts import facts_of
from lamogen.tools.draft import Draft
from lamogen.tools.scopes import rounds
from lamogen.tools.scopes.pieces import runs
from lamogen.tools.targets import ORDINALS, Unclear, likeliest, named, targeted
from lamogen.tools.traits import extremes, flight_m, is_gesture, led_by_legs, moves_feet, travels

POSTURES = {"floor": "sit_floor", "fours": "all_fours", "back": "lie", "front": "lie_front"}
"""The tools' names, where they differ from the tags'."""
_WAYS = {"back": "backward", "forward": "forward", "left": "left", "right": "right"}


def ids(parts: Sequence[Part]) -> str:
    return ",".join(part.id for part in parts)


def is_capture(part: Part, draft: Draft) -> bool:
    """Whether nothing tells what is done in it."""
    return part.action.verbatim and not draft.library.find(part.name)


def is_a_pose(part: Part) -> bool:
    """Whether it is only taken up and kept."""
    return part.action.held and not part.count


def in_plan(frame: Frame, draft: Draft) -> list[Part]:
    """The parts that are the frame's action, or else the only ones of its kind."""
    if not draft.plan:
        return []
    if not frame.action:
        return named(draft, "steps") if frame.has("go", "step") else []
    words = " ".join(span.text for span in frame.find(ACTION))
    if frame.action == UNKNOWN:
        return named(draft, words)
    name = "rest" if frame.action == "stand still" else frame.action
    alike = [part for part in draft.parts if is_a(part.name, name, draft.library)]
    last = any(span.place and span.place.number == -1 for span in frame.find("nth"))
    if alike and name in GENERAL and (last or frame.has("all", "each") or any(s.plural for s in frame.find(ACTION))):
        return alike
    if found := (words and draft.library.find(words) and named(draft, words)) or named(draft, name):
        return found
    if alike and name != "punch":
        return alike
    if short := [part for part in draft.parts if part.name.endswith(f" {words.lower()}")]:  # "The chop", of a sword.
        return short
    category = draft.library.get(frame.action).category
    if category == "turn":
        return [part for part in draft.parts if isinstance(part, Section) and part.turn_deg]
    if category == "posture":
        ends = draft.library.get(frame.action).action.ends[:3]
        return [p for p in draft.parts if p.action.ends[:3] == ends and p.action.starts != p.action.ends]
    kin = [part for part in draft.parts if (its := draft.library.find(part.name)) and its.category == category]
    general = frame.action in ("dance", "punch", "kick")  # "The last hit" is whatever blow there is.
    return [part for part in kin if frame.action != "punch" or not led_by_legs(part.action)] if general else []


def way_back(frame: Frame, draft: Draft) -> list[Part]:
    """The gait after the half turn, if the frame says "back" of a plan that goes there and back."""
    if not (frame.has("return") or any(span.loose for span in frame.find("back"))) or frame.has(*PARTS, "go"):
        return []
    went, turned = False, False
    for part in draft.current.sections:
        if part.action.gait and went and turned:
            return [part]
        went, turned = went or part.action.gait, turned or (went and abs(part.turn_deg or 0) == 180)
    return []


def _picked(frame: Frame, parts: list[Part], draft: Draft) -> list[Part]:
    """Of several, those that a side or a direction tells apart: "the left jab", "the backward part"."""
    if frame.op != "ask" and (back := way_back(frame, draft)) and (not parts or back[0] in parts):
        frame.take("back", "return")
        return back
    side, ways = first_side(frame), [span.tag for span in frame.find(*_WAYS)]
    own = [part for part in parts if (side and part.side == side) or (ways and part.direction == _WAYS[ways[0]])]
    if not len(parts) > len(own) > 0 and not (own and frame.op == "ref"):
        return parts
    frame.take("side.left", "side.right", *ways[:1])
    return own


def _placed(frame: Frame, draft: Draft, parts: list[Part]) -> str:
    place = next((span.place for span in frame.find("nth") if span.place), None)
    edge = frame.value("put.start", "put.end") if frame.op in ("remove", "change", "ref") and parts else ""
    if not place:
        return ids(list(runs(parts).values())[-(edge == "end")]) if edge else ids(parts)
    frame.take("nth")
    number, name = place.number, parts[0].name if parts else "step" if place.of == "step" else ""
    word = {None: "middle", 0: "other", -1: "last"}.get(number) or (0 < number <= 10 and ORDINALS[number - 1]) or ""  # type: ignore[operator]
    if place.of in ("round", "set") and any(rounds.path_of(part) for part in draft.parts):
        return f"{name} in " * bool(name) + (f"{word} {place.of}" if word else f"{place.of} {number}")
    actions = list(runs(parts or [part for part in draft.parts if isinstance(part, Section)]).values())
    done = [run for run in actions if not is_a_pose(run[0])]
    repeated = len(done) == 1 and (done[0][0].count or 0) >= max(number or 0, 2) and not done[0][0].action.gait
    if not parts and place.of != "step" and number and (place.of == "rep" or len(actions) == 1 or repeated):
        parts = [done[0][0] if repeated else the_part(draft, "", "count")]
        name, actions = parts[0].name, [parts]
    if number and (place.many > 1 or not word or (parts and len(actions) > 1)):
        first = number - 1 if number > 0 else len(actions) + number - place.many + 1
        if len(actions) == 1 and parts:
            first = first if number > 0 else number - place.many + 1
            return ",".join(f"{name} #{n + (number > 0)}" for n in range(first, first + place.many))
        if not 0 <= first <= len(actions) - place.many:
            raise UserError(f'The plan has no "{frame.find("nth")[0].text}": it has {len(actions)} of those.')
        return ids([part for run in actions[first : first + place.many] for part in run])
    return f"{word} {'step' if frame.has('step') and not frame.action else name}".strip()


def target_of(frame: Frame, draft: Draft, others: Sequence[Frame] = ()) -> str:
    """In the tools' words; "" leaves it to them. `others` may add targets, or except some."""
    parts, everything = in_plan(frame, draft), frame.take("all", "each")
    frame.take(ACTION, "it", "go", *["step"] * (frame.op in ("ref", "order", "only", "repeat")))
    if frame.action and not parts and not any(is_capture(part, draft) for part in draft.parts):
        name = frame.find(ACTION)[0].text if frame.action == UNKNOWN else frame.action
        raise UserError(f"The motion has no {name}. It has: {', '.join(dict.fromkeys(p.name for p in draft.parts))}.")
    if not parts and frame.op == "ref" and (posture := frame.value("p.")):
        parts = [part for part in draft.parts if part.action.ends == POSTURES.get(posture, posture)]
    if frame.has("nth") and not parts and len(frame.find(*_WAYS)) == 1:
        parts = [p for p in draft.parts if p.direction == _WAYS[frame.find(*_WAYS)[0].tag]]
    own = _placed(frame, draft, _picked(frame, parts, draft)) or "all" * bool(everything)
    own = ",".join(filter(None, [own, *(target_of(each, draft) for each in others if each.link == "also")]))
    excepted = ",".join(filter(None, (target_of(each, draft) for each in others if each.link == "except")))
    return f"{own or 'all'} but {excepted}" if excepted else own


def beside(frame: Frame, target: str, others: Sequence[Frame], draft: Draft) -> str:
    """Of a target's sections, that which a linked frame puts before or after another: "the pause before the jump"."""
    for anchor in (each for each in others if each.op == "ref" and each.link in ("before", "after")):
        order = [part.id for part in draft.parts if isinstance(part, Section)]
        places = [order.index(p.id) for p in parts_of(target_of(anchor, draft), draft) if p.id in order] or [0]
        near = order[: places[0]][::-1] if anchor.link == "before" else order[places[-1] + 1 :]
        own = {part.id for part in parts_of(target, draft)}
        if not (found := next((id for id in near if id in own), "")) and frame.action:
            raise UserError(f'The motion has no {frame.action.replace("stand still", "pause")} "{anchor.text}".')
        target = target if frame.has("nth") else found or target
    return target


def parts_of(target: str, draft: Draft) -> list[Part]:
    """Of one repeat, the action that it is in."""
    names = ",".join(each.partition(" #")[0] for each in target.split(","))
    try:
        return targeted(draft, names or "all")
    except UserError:
        return targeted(draft, names.partition(" ")[2] or names)


def the_part(draft: Draft, target: str, prefer: str = "") -> Part:
    """The one that has most to do with an amount: "count", "degrees", "metres" or "height"."""

    def rank(part: Part) -> float:
        turning = isinstance(part, Section) and bool(part.turn_deg)
        fits = {"count": bool(part.count), "degrees": turning, "metres": travels(part.action)}
        jumps = prefer == "height" and bool(flight_m(part.action))
        return 0.3 + 0.7 * (fits | {"height": jumps}).get(prefer, isinstance(part, Section))

    found = likeliest(draft, parts_of(target, draft), rank, alone=True)
    if draft.chosen and len({part.name for part in found}) > 1:
        raise Unclear(found, "I can change that for one at a time")
    return found[0]


def now(draft: Draft, part: Part, unit: str) -> float:
    """How long, how far or how many a part comes to at present."""
    span = compile_plan(draft.current).spans[part.id]
    if unit == "metres" and isinstance(part, Section):
        take = None if part.distance_m else draft.take(draft.current)
        return facts_of(take.motion[take.frames(part.id)]).path_m if take else part.distance_m or 0
    if unit == "degrees":
        return abs(part.turn_deg or 0) if isinstance(part, Section) else 0
    return span.count if unit == "count" else span.end_s - span.start_s


def led_by(parts: Sequence[Part], tracks: Sequence[Track]) -> list[Part]:
    """Those that are a limb's own doing, as a wave is an arm's, and a walk is not."""
    legs = any("foot" in track for track in tracks)
    return [
        part
        for part in parts
        if {*part.action.tracks} & {*tracks}
        and (is_gesture(part.action) or isinstance(part, Layer) or (part.side and moves_feet(part.action) == legs))
    ]


def sinks(parts: Sequence[Part]) -> bool:
    """Whether "lower" is said of a squat, and not of a jump or an arm."""
    actions = [part.action for part in parts]
    bends = any(extremes(a, ("pelvis",), 0)[0] < -0.15 or extremes(a, ("pelvis",), 1)[1] > 25 for a in actions)
    bends |= any(
        not part.side and not part.action.gait and extremes(part.action, ("torso",), 0)[1] > 25 for part in parts
    )
    return bends and not any(extremes(each, FEET, 1)[1] > 0.15 and not each.gait for each in actions)


def last_side(draft: Draft) -> str:
    """The side of what was last done with one limb."""
    parts = [part for part in draft.parts if part.side in SIDES] if draft.plan else []
    return str(max(reversed(parts), key=lambda part: part.id in draft.focus).side) if parts else ""

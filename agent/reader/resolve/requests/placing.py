"""Where each thing that a message asks for goes: in a new plan, after, before, over or in place of another."""

from collections.abc import Sequence
from dataclasses import replace

from lamogen.agent.reader.frames import Frame
from lamogen.agent.reader.resolve.body.limbs import is_of_a_limb
from lamogen.agent.reader.resolve.body.moves import moved
from lamogen.agent.reader.resolve.groups import MAKING, Group
from lamogen.agent.reader.resolve.intents import goes_over, is_upper
from lamogen.agent.reader.resolve.notes.limbs import change_limb, limb_parts
from lamogen.agent.reader.resolve.requests.steps import step_of
from lamogen.agent.reader.resolve.requests.together import together
from lamogen.agent.reader.resolve.script import Refused, Script, Step
from lamogen.agent.reader.resolve.settings import delay_of, span_of
from lamogen.agent.reader.resolve.targets import ids, in_plan, is_capture, now, parts_of, target_of
from lamogen.agent.reader.schema import ACTION, PARTS, QUALITIES
from lamogen.generator.errors import UserError
from lamogen.generator.labanlite.model.plan import Part, Section
from lamogen.tools.scopes.pieces import runs
from lamogen.tools.traits import is_gesture, layerable

_TIMED = ("at", "until", "first", "last")
_LOW = ("to.knee", "to.thigh", "to.foot", "to.floor")
"""These are in reach only once the figure is down."""


def _refers(frame: Frame, script: Script) -> bool:
    """Whether a linked frame only points at something in the plan."""
    if frame.op == "ref" or not script.editing:
        return frame.op == "ref" and script.has_plan
    return bool(frame.action and in_plan(frame, script.opening)) and not frame.has("count", "time", "dist")


def _replaced(group: Group, script: Script) -> str | None:
    """The target that it takes the place of. What is rejected and was never there is no target."""
    olds, said = group.linked("instead"), group.main.take("put.instead")
    for old in olds if script.editing else ():
        parts = limb_parts(old, script) if is_of_a_limb(old) else in_plan(old, script.draft)
        if parts or old.has("nth", "it"):
            target = ids(parts) if is_of_a_limb(old) else target_of(old, script.draft)
            old.taken.update(old.spans)
            return target
        if old.action and any(is_capture(part, script.draft) for part in script.draft.parts):
            return ""
        if old.action:
            target_of(old, script.draft)
    for old in olds:
        old.taken.update(old.spans)
    return "" if script.editing and said and (olds or not group.main.has("put.end", "put.start")) else None


def _gaps(frame: Frame, script: Script, steps: list[Step], among: str) -> None:
    """Between each two actions, or between the repeats of a single one."""
    actions = list(runs([part for part in parts_of(among, script.draft) if isinstance(part, Section)]).values())
    pause = steps[0].record and not steps[0].record.action.tracks
    if len(actions) == 1 and pause:
        script.call("change", target=among or "all", rest=steps[0].settings.get("seconds", 1))
    elif len(actions) == 1:
        script.call("clip", do="split", target=among, at="50%")
        script.add(steps, f"after {parts_of(among, script.draft)[0].id}")
    else:
        for run in actions[:-1] if frame.has("put.between") else [actions[(len(actions) - 1) // 2]]:
            script.add(steps, f"after {run[-1].id}")


def _after_each(steps: list[Step], where: str, script: Script) -> bool:
    """One action that is repeated becomes rounds of it and the steps."""
    first, *others = parts_of(where.removeprefix("after "), script.draft)
    if (
        others
        or first.action.gait
        or not isinstance(first, Section)
        or (times := now(script.draft, first, "count")) < 2
    ):
        return False
    script.call("change", target=first.id, count=1)
    script.add(steps, f"after {first.id}")
    script.call("change", target=",".join((first.id, *script.draft.focus)), times=int(times))
    return True


def _takes_over(frame: Frame, script: Script) -> bool:
    """Whether it has to wait for the plan's end, as a new pose does for a limb that is held in another."""
    last = script.draft.parts[-1]
    if last.action.starts != last.action.ends and frame.has(*_LOW):
        return True
    if isinstance(last, Section) and last.action.held and frame.says_only("relax", "it"):
        return True
    posed = isinstance(last, Section) and last.action.held and is_gesture(last.action) and not frame.has(*_TIMED)
    return posed and is_of_a_limb(frame) and last in limb_parts(frame, replace(script))


def _where(group: Group, script: Script, anchors: dict[str, Frame]) -> str:
    main, end = group.main, "end" if script.has_plan else "new"
    if (old := _replaced(group, script)) is not None:
        return f"instead of {old}".strip()
    if link := next((link for link in ("after", "before", "while") if link in anchors), None):
        if link == "after" and "before" in anchors:
            target_of(anchors["before"], script.draft)
        main.take("put.")
        own = limb_parts(anchors[link], script) if anchors[link].says_only(*PARTS) and script.editing else []
        anchors[link].take(*PARTS * bool(own))
        target = ids(own) or target_of(anchors[link], script.planned, group.others)
        if link == "while" and anchors[link].has("p.") and (main.has(*_LOW) or not is_upper(main, script.library)):
            link = "after"  # A posture lasts until the figure gets up.
        elif link == "while" and anchors[link].has("p.") and script.posture != "stand" and anchors[link].follows:
            return "end"
        return f"during {target or 'all'}" if link == "while" else f"{link} {target or 'it'}"
    edge = main.value("put.start", "put.end", "put.during")
    if edge == "during" and _goes_under(main, script):
        return end
    if edge == "during" and script.has_plan:
        return "during all" if not script.steps or main.has("all") else "during last"
    if edge == "start" and script.has_plan:
        return "start"
    upper = all(is_upper(each, script.library) for each in (main, *group.linked("while")) if each.op in MAKING)
    over = script.editing and not script.steps and not edge and upper and not _takes_over(main, script)
    if over and (
        main.has(*_TIMED, "all", "put.middle")
        or (
            goes_over(main, script.draft)
            and (
                main.has("too") or (main.op == "do" and not main.follows) or not (main.action or main.follows == "then")
            )
        )
    ):
        return "during all"
    return "after it" if script.inside and main.op == "do" and not (edge or main.has(*_TIMED)) else end


def _staying(frame: Frame, script: Script, where: str) -> Frame:
    """To take a posture for some time, where the figure is in it already, is to wait there."""
    record, (place, _, target) = script.library.find(frame.action), where.partition(" ")
    if not (record and record.category == "posture" and script.has_plan and frame.has("time", "hold")):
        return frame
    anchors = [part.action for part in parts_of(target, script.draft)]
    posture = {"before": anchors[0].starts, "after": anchors[-1].ends}.get(place) or script.posture
    same = posture != "stand" and posture[:3] == record.action.ends[:3]
    return replace(frame, action="stand still") if same else frame


def _timed(steps: list[Step], frame: Frame, script: Script, where: str) -> str:
    """Sets when the first step starts and ends. What starts before the plan's end goes over it."""
    settings, at = steps[0].settings, next((span.amount for span in frame.find("at") if span.amount), None)
    if at and script.in_beats(at) and not where.startswith("during") and not frame.has("until"):
        frame.take("at")
        script.unit = "beats"
        settings |= {"on_beat": at.value} | ({} if {"beats", "seconds", "count"} & {*settings} else {"beats": 1})
        if steps[0].record and steps[0].record.action.held:
            settings["count"] = 1
        return where
    first_s, last_s = span_of(frame, script)
    if first_s is None and where.startswith("during") and frame.take("put.middle"):
        first_s = script.total_s * 0.4
    if last_s is not None:
        settings["seconds"] = last_s - (first_s or (0 if where.startswith("during") else script.total_s))
        if settings["seconds"] <= 0:
            raise Refused(f"It would start after {last_s:.3g} s, which is when it is to end.")
    if first_s and where == "end" and not (at and at.onward):
        record = steps[0].record
        if first_s >= script.total_s - 0.05:
            first_s = max(first_s - script.total_s, 0)
        elif layerable(record.action) if record else is_upper(frame, script.library):
            where = "during all"
        else:
            script.call("clip", do="split", at=f"{first_s:.3f}s")
            spans = script.draft.take(script.draft.current).score.spans
            ended = [part for part in script.draft.current.sections if spans[part.id].end_s < first_s + 0.1]
            return f"after {ended[-1].id}" if ended else "start"
    if first_s:
        settings["delay"] = first_s
    return where


def _laid_over(frames: Sequence[Frame], run: Sequence[Sequence[Frame]], script: Script, where: str) -> None:
    """What the legs do is a change to what is under it, and so is a turn."""
    target = where.removeprefix("during ")
    walks = all(part.action.gait for part in parts_of(target, script.draft))
    moves = [
        f
        for each in run
        for f in each
        if not f.action and is_upper(f, script.library) and not (walks and f.has("swing"))
    ]
    upper = [[frame for frame in each if frame in moves] for each in run]
    for frame in (frame for each in run for frame in each if frame not in moves):
        if frame.has("swing") and walks and not frame.has(*QUALITIES) and not frame.action and script.several:
            frame.taken.update(frame.spans)  # It goes on as it did.
        elif not frame.action:
            change_limb(frame, script, target)
        elif (step := step_of(frame, script)).record and step.record.category == "turn":
            turn = step.settings.get("degrees", 90) * (-1 if step.settings.get("direction") == "right" else 1)
            script.call("change", target=target.replace("all", ""), degrees=turn)
        else:
            script.add([step], _timed([step], frame, script, where))
    if any(upper) and (steps := moved([each for each in upper if each], script)):
        if len(steps) > 1:  # An arm that is raised and lowered again over something.
            steps = [replace(steps[0], settings={"seconds": 2} | steps[0].settings)]
        script.add(steps, _timed(steps, frames[0], script, where))


def _goes_under(frame: Frame, script: Script) -> Part | None:
    """The plan's one action, if it needs no legs and they are to sway, tap or walk meanwhile."""
    if not script.editing or script.steps or frame.follows == "then" or frame.has("put.end", "time", "count", *_TIMED):
        return None
    part, *others = script.draft.parts
    goes_on = is_of_a_limb(frame) and (frame.has("tap") or (frame.has("shift") and frame.has("side.alt")))
    goes_on |= bool((record := script.library.find(frame.action)) and record.action.gait and frame.has("put.during"))
    return part if goes_on and layerable(part.action) and not (others or part.action.held) else None


def request(groups: Sequence[Group], script: Script) -> None:
    """One group, or a run of them that are the poses of one move."""
    group, main = groups[0], groups[0].main
    anchors = {frame.link: frame for frame in group.others if frame.link != "instead" and _refers(frame, script)}
    own = [
        [g.main, *(f for f in g.linked("while", "also") if f.op in MAKING and f not in anchors.values())]
        for g in groups
    ]
    if not main.action and not is_of_a_limb(main):
        raise UserError(f'I find no action or part of the body in "{main.text}".')
    delay_s = delay_of(main, script)
    main = main.without("time") if delay_s and main.has("time") else main
    where = _where(group, script, anchors)
    own[0][0] = main = _staying(main, script, where) if where.startswith(("before", "after", "end")) else main
    main.take("all")
    if where.startswith("during"):
        _laid_over([main], own, script, where)
        return
    if where == "end" and (upper := _goes_under(main, script)) and len(steps := together(own, script)) == 1:
        steps[0].settings |= {"seconds": round(now(script.draft, upper, "seconds"), 2)}
        script.add(steps, where)
        script.call("arrange", target=upper.id, to=f"during {script.draft.focus[-1]}")
        return
    linked = [
        frame for frame in group.linked("after", "before") if frame.op in MAKING and frame not in anchors.values()
    ]
    early, late = ([[[frame]] for frame in linked if frame.link == link] for link in ("after", "before"))
    for run in (*early, own, *late):
        steps = together(run, script)
        if steps and run is own:
            where = _timed(steps, main, script, where)
            steps[0].settings |= {"delay": delay_s} if delay_s and delay_s > 0 else {}
            if script.has_plan and main.take("put.between", "put.middle"):
                among = [*group.linked("also"), *anchors.values()]
                _gaps(main, script, steps, target_of(among[0], script.draft) if among else "")
                continue
        if run is own and "after" in anchors and anchors["after"].has("each") and _after_each(steps, where, script):
            continue
        script.add(steps, where)
        where = "end" if where in ("new", "end") else "after it"
    main.take(ACTION)
